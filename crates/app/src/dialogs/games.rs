//! Choosing a game, a grade, a deal number or house rules, and going back to an unfinished game.

use fairdeal_bank::Difficulty;
use fairdeal_engine::{DealNumber, Game, Rules};
use fairdeal_player::{Address, Origin, Outcome, SavedAttempt, Variant};
use fairdeal_words::{Phrase, errors, names, say};

use super::contents::{Behind, Contents};
use super::listing::{Labels, Listing, action, attempt_row, attempt_title};
use crate::intent::{Choice, DialogIntent, Open, Removal};
use crate::messages::titles;
use crate::modes::Shared;
use crate::place::{Seat, Wanted};
use crate::scene::widget::*;
use crate::services::Services;

pub struct GamesDialog {
    game: Game,
    /// The deal number, as typed.
    number: String,
    is_number_refused: bool,
    unfinished: Listing,
}

impl GamesDialog {
    pub fn new(game: Game) -> GamesDialog {
        GamesDialog {
            game,
            number: String::new(),
            is_number_refused: false,
            unfinished: Listing::default(),
        }
    }

    fn number(&self) -> Option<DealNumber> {
        self.number.trim().parse().ok()
    }

    /// Every way of dealing comes here, so none of them can ignore a number that has been typed.
    fn deal(&mut self, services: &Services) -> Option<Wanted> {
        let rules = services.saves.own_rules(self.game);
        if self.number.trim().is_empty() {
            let grade = services.settings().difficulty;
            return Some(Wanted::game(Seat::New { rules, grade }));
        }
        self.is_number_refused = self.number().is_none();
        Some(Wanted::game(Seat::Linked {
            rules,
            origin: Origin::Numbered(self.number()?),
            moves: Vec::new(),
        }))
    }

    fn custom(&self, rules: Rules) -> Widget {
        let mut fields = group("fields");
        for (key, chosen) in rules.settings() {
            if has_plain_choices(rules) && matches!(key, "draw" | "reserve") {
                continue;
            }
            let label = fairdeal_words::rules::label(key);
            let mut menu = Widget::new(Kind::Menu, label);
            for value in rules.values(key) {
                let name = fairdeal_words::rules::value(value);
                menu.add(option(
                    name,
                    value,
                    value == chosen,
                    choose(rules, key, value),
                ));
            }
            fields.add(menu);
        }
        let number = Kind::NumberField {
            value: self.number.clone(),
            on_input: |text| DialogIntent::Type(text).into(),
        };
        fields.add(Widget::new(number, say!(deal_number)).sends(DialogIntent::Submit));
        Widget::new(Kind::Details, say!(custom_game))
            .with(fields)
            .with(aside(say!(numbered_is_plain)))
            .with(button(say!(deal_custom), DialogIntent::Submit))
    }

    fn unfinished_row(&self, saved: &SavedAttempt, services: &Services) -> Widget {
        let (title, removal) = (attempt_title(saved), Removal::Attempt(saved.id));
        let resume = action(say!(resume), &title, Open::Resume(saved.id));
        let labels = Labels {
            ask: say!(discard),
            confirm: say!(really_discard),
        };
        attempt_row(saved, services)
            .with_if(!self.unfinished.is_confirming(removal), resume)
            .with_all(self.unfinished.removal_buttons(removal, labels, &title))
    }
}

fn choose(rules: Rules, key: &str, value: &str) -> Choice {
    Choice::Rules(rules.with_value(key, value).unwrap_or(rules))
}

/// Whether the game has graded deals for either draw and either reserve. If not, those are house rules.
fn has_plain_choices(rules: Rules) -> bool {
    rules.game() == Game::Canfield
}

fn reserves(rules: Rules) -> Widget {
    let choice = |value, is_open| {
        let name = fairdeal_words::rules::value(value);
        let is_chosen = rules.open_reserve() == is_open;
        radio(name, is_chosen, choose(rules, "reserve", value))
    };
    Widget::new(Kind::Choices, fairdeal_words::rules::label("reserve"))
        .with_all([choice("hidden", false), choice("open", true)])
}

/// The game's own rules, with the plain choices kept.
fn without_house_rules(rules: Rules) -> Rules {
    let standard = Variant::of(rules).rules();
    let open = standard.with_value("reserve", "open");
    open.filter(|_| rules.open_reserve()).unwrap_or(standard)
}

fn draws(rules: Rules) -> Widget {
    let three = radio(
        say!(draw_three),
        rules.draw() == 3,
        choose(rules, "draw", "3"),
    );
    let one = radio(
        say!(draw_one),
        rules.draw() == 1,
        choose(rules, "draw", "1"),
    );
    Widget::new(Kind::Choices, say!(cards_turned)).with_all([three, one])
}

fn grades(chosen: Option<Difficulty>) -> Widget {
    let choice = |label, grade| radio(label, grade == chosen, Choice::Grade(grade));
    Widget::new(Kind::Choices, say!(difficulty))
        .with_all(Difficulty::ALL.map(|grade| choice(names::grade(grade), Some(grade))))
        .with(choice(say!(any_deal), None))
}

/// What is promised of the next deal.
fn promise(rules: Rules, services: &Services) -> Phrase {
    if services.settings().difficulty.is_some() {
        return match Variant::listed(rules) {
            Some(_) => say!(promise_graded),
            None => say!(promise_searched),
        };
    }
    let surveyed = Variant::listed(rules).map(Variant::rules);
    let mut all = services.site.odds.iter();
    match all.find(|odds| Some(odds.rules) == surveyed) {
        Some(odds) => say!(
            promise_odds,
            game = rules.game(),
            won = odds.won,
            shuffles = odds.shuffles
        ),
        None => say!(promise_nothing),
    }
}

impl Contents for GamesDialog {
    fn title(&self) -> Phrase {
        say!(games)
    }

    fn update(&mut self, intent: DialogIntent, services: &mut Services) -> Option<Wanted> {
        if let Some(Removal::Attempt(id)) = self.unfinished.update(&intent) {
            services.saves.library.discard(id);
        }
        match intent {
            DialogIntent::Type(text) => {
                self.number = text;
                self.is_number_refused = false;
                None
            }
            DialogIntent::Submit => self.deal(services),
            _ => None,
        }
    }

    fn view(&self, behind: &Behind, services: &Services) -> Vec<Widget> {
        let (game, rules) = (self.game, services.saves.own_rules(self.game));
        let is_casino =
            matches!(behind.shared, Shared::Game { attempt, .. } if attempt.is_casino());
        let marked = |is_current| if is_current { "current" } else { "" };
        let mut games = group("games");
        for &other in Game::ALL {
            let choice = button(names::game(other), Open::Address(Address::Game(other)));
            games.add(
                choice
                    .detail(titles::blurb(other))
                    .style(marked(other == game && !is_casino)),
            );
        }
        let casino = button(say!(casino_game), Open::Address(Address::Casino));
        games.add(casino.detail(say!(casino_blurb)).style(marked(is_casino)));
        let mut widgets = vec![games];
        if has_plain_choices(rules) {
            widgets.extend([draws(rules), reserves(rules)]);
        }
        let (promised, deal) = match self.number() {
            Some(number) => (
                say!(numbered_is_plain),
                say!(deal_game_number, game, number = number.to_string()),
            ),
            None => (promise(rules, services), say!(deal_game, game)),
        };
        widgets.extend([
            grades(services.settings().difficulty),
            aside(promised),
            primary(deal, DialogIntent::Submit).key("deal"),
            self.custom(rules),
        ]);
        if Variant::listed(rules).is_none() {
            let standard = Choice::Rules(without_house_rules(rules));
            widgets.push(
                group("house-rules")
                    .with(text(fairdeal_words::rules::summary(rules)))
                    .with(button(say!(standard_rules), standard)),
            );
        }
        let waits = |saved: &&SavedAttempt| {
            let is_unfinished = saved.is_worth_keeping() && saved.outcome() == Outcome::Unfinished;
            is_unfinished && saved.id != behind.attempt.id()
        };
        let waiting = services.saves.library.attempts().iter().filter(waits);
        let mut rows = waiting.map(|saved| self.unfinished_row(saved, services));
        widgets.push(heading(say!(unfinished_games)));
        widgets.push(self.unfinished.page(say!(no_unfinished_games), &mut rows));
        widgets
    }

    fn note(&self) -> Phrase {
        if self.is_number_refused {
            errors::bad_deal_number()
        } else {
            Phrase::default()
        }
    }
}
