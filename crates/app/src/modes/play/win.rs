//! What a win meant, and one good thing to do next.

use fairdeal_bank::{Date, Difficulty};
use fairdeal_engine::Layout;
use fairdeal_player::{Attempt, Credit, DailyState, Origin, Outcome, Records, Variant};
use fairdeal_words::{Phrase, say};

use super::yardstick;
use crate::daily::{self, calendar, trophies};
use crate::intent::{Intent, Open, Panel, PlayIntent};
use crate::messages::{figures, titles};
use crate::scene::widget::*;
use crate::services::Services;
use crate::sharing;

/// After this many wins in a row at one grade, the next is suggested.
const READY_FOR_MORE: u32 = 3;

pub fn card(attempt: &Attempt, services: &Services) -> Option<Widget> {
    if !attempt.is_won() {
        return None;
    }
    let credit = services.saves.library.figures().credit(attempt);
    let deal = titles::deal(attempt.origin, attempt.rules());
    let (headline, how) = match credit {
        Credit::Shared => (say!(shared_win), deal),
        Credit::Counted { aided, .. } => (say!(you_won), say!(won_how, deal, aided)),
        Credit::EarlierWinStands | Credit::Uncounted => {
            let aided = attempt.is_aided();
            (say!(you_won), say!(won_how, deal, aided))
        }
    };
    let mut card = group("win")
        .named(say!(result))
        .with(Widget::new(Kind::Heading { level: 2 }, headline))
        .with(aside(how));
    let (variant, day) = (Variant::of(attempt.rules()), day_won(attempt, services));
    let wins = services.saves.library.figures().daily_wins(variant);
    match day {
        Some(date) => {
            let days = figures::number(wins.streak(services.clock.today()) as u32);
            card.add(effort(attempt, services).with(figure(days, say!(day_streak))));
            card.add(calendar::week(variant, date, services));
        }
        None => card.add(totals(attempt, credit, services)),
    }
    if let Some(date) = day.filter(|&date| wins.has_month(date)) {
        card.add(trophies::award(date));
    }
    let ways = match day {
        Some(_) => ways_on_from_daily(attempt, services),
        None => ways_on(attempt, services),
    };
    Some(card.with(meaning(attempt, credit, services)).with(ways))
}

/// The day whose deal this is, if the player has won it as that day's.
fn day_won(attempt: &Attempt, services: &Services) -> Option<Date> {
    let all = services.saves.library.figures();
    let wins = all.daily_wins(Variant::of(attempt.rules()));
    daily::date_of(attempt).filter(|&date| attempt.is_played() && wins.has(date))
}

fn effort(attempt: &Attempt, services: &Services) -> Widget {
    let moves = figures::number(attempt.history().cursor() as u32);
    let mut shown = group("figures").with(figure(moves, say!(moves)));
    if services.settings().timer && attempt.is_played() {
        shown.add(figure(figures::time(attempt.seconds()), say!(time)));
    }
    shown
}

fn totals(attempt: &Attempt, credit: Credit, services: &Services) -> Widget {
    let mut shown = effort(attempt, services);
    if matches!(credit, Credit::Counted { .. }) {
        let (all, variant) = (
            services.saves.library.figures(),
            Variant::of(attempt.rules()),
        );
        let streak = figures::number(all.statistics(variant).streak);
        shown.add(figure(streak, say!(streak)));
        if attempt.rules().layout() == Layout::Canfield {
            shown.add(figure(
                figures::money(all.bankroll(variant)),
                say!(bankroll),
            ));
        }
    }
    shown
}

fn achievements(records: Records) -> Vec<Phrase> {
    let mut lines = Vec::new();
    if records.first_win {
        lines.push(say!(first_win));
    }
    if records.best_time {
        lines.push(say!(best_time_yet));
    }
    if records.fewest_moves {
        lines.push(say!(fewest_moves_yet));
    }
    lines
}

fn meaning(attempt: &Attempt, credit: Credit, services: &Services) -> Widget {
    let item = |line| Widget::new(Kind::Item, line);
    let mut list = Widget::bare(Kind::List).style("meant");
    match credit {
        Credit::Counted { records, .. } => {
            for line in achievements(records) {
                list.add(item(line).style("best"));
            }
        }
        Credit::EarlierWinStands => list.add(item(say!(first_win_stands))),
        Credit::Shared | Credit::Uncounted => {}
    }
    list.with_all(yardstick::for_win(attempt, services).into_iter().map(item))
}

fn suggestion(attempt: &Attempt, services: &Services) -> Option<Widget> {
    let (all, variant) = (
        services.saves.library.figures(),
        Variant::of(attempt.rules()),
    );
    let harder = match attempt.origin {
        Some(Origin::Bank { grade, .. }) => Difficulty::ALL.into_iter().find(|&g| g > grade),
        _ => None,
    };
    let is_ready = all.statistics_at(variant, attempt.grade).streak >= READY_FOR_MORE
        && services.settings().difficulty == attempt.grade;
    if let Some(grade) = harder
        && is_ready
    {
        let label = say!(try_grade, grade = grade.id());
        return Some(primary(label, Open::NewGameAt(grade)));
    }
    todays_deal(attempt, services)
}

/// The way to today's deal, unless that has been won.
fn todays_deal(attempt: &Attempt, services: &Services) -> Option<Widget> {
    let variant = daily::variant_for(attempt.rules());
    let is_won = daily::state_today(variant, services) == DailyState::Won;
    (!is_won).then(|| daily::todays_button(variant, services))
}

fn ways_on(attempt: &Attempt, services: &Services) -> Widget {
    let next_deal = button(say!(next_deal), Open::NewGame);
    let row = match suggestion(attempt, services) {
        Some(suggestion) => group("row").with(suggestion).with(next_deal),
        None => group("row").with(next_deal.style("primary")),
    };
    row.with(button(say!(review), PlayIntent::Review))
        .with(button(say!(share), Panel::Share))
}

/// The game that the player left for this one, or else the next deal.
fn way_out(attempt: &Attempt, services: &Services) -> Widget {
    let mut others = services.saves.library.attempts().iter();
    let deal = attempt.deal();
    match others.find(|saved| saved.played && saved.deal() != deal) {
        Some(left) if left.outcome() == Outcome::Unfinished => {
            button(say!(back_to_your_game), Open::Resume(left.id))
        }
        _ => button(say!(next_deal), Open::NewGame),
    }
}

fn ways_on_from_daily(attempt: &Attempt, services: &Services) -> Widget {
    let share = if services.site.has_share_sheet {
        let message = sharing::message(attempt, attempt.history().position(), services);
        button(say!(share), Intent::Share(message))
    } else {
        button(say!(share), Panel::Share)
    };
    let review = button(say!(review), PlayIntent::Review);
    let ways = match todays_deal(attempt, services) {
        Some(today) => [today, review, share],
        None => [share.style("primary"), way_out(attempt, services), review],
    };
    group("row").with_all(ways)
}
