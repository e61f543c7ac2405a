//! What must hold after every intent, judged from storage and the scene.

use std::collections::BTreeSet;

use fairdeal_app::{
    DialogIntent, Effect, Event, Gesture, Intent, Kind, NoticeIntent, PlayIntent, Removal, Scene,
    TableIntent, Widget,
};
use fairdeal_engine::{Card, Move, Pile};
use fairdeal_player::Attempt;
use fairdeal_words::Phrase;
use serde_json::Value;

use crate::browser::{Entries, Tab, plain, widgets};

/// A tab as it was before an intent.
pub struct Before {
    pub scene: Scene,
    pub attempt: Attempt,
    stored: Entries,
    /// Its place in the browser's history.
    at: usize,
}

impl Before {
    pub fn of(tab: &Tab) -> Before {
        Before {
            scene: tab.scene(),
            attempt: tab.attempt().clone(),
            stored: tab.browser.snapshot(),
            at: tab.at,
        }
    }
}

fn is_under_table(widgets: &[Widget], is_wanted: &dyn Fn(&Widget) -> bool) -> bool {
    widgets
        .iter()
        .any(|widget| is_wanted(widget) || is_under_table(&widget.children, is_wanted))
}

pub fn is_saving(scene: &Scene) -> bool {
    let warns =
        |widget: &Widget| widget.style == "warning" && plain(&widget.text) == "Not being saved";
    !is_under_table(&scene.after, &warns)
}

/// Whether something has been asked for that is yet to take the table.
pub fn is_opening(scene: &Scene) -> bool {
    is_under_table(&scene.after, &|widget| {
        widget.intent == Some(TableIntent::Cancel.into())
    })
}

/// Whether `mv` is what the player asked for by `intent`.
fn was_asked_for(mv: Move, intent: &Intent, before: &Scene) -> bool {
    let piles = &before.table.piles;
    let mut cards = piles.iter().flat_map(|pile| &pile.cards);
    let held = cards
        .find(|shown| shown.is_selected)
        .map(|shown| shown.card);
    let top = |pile| {
        Some(
            piles
                .iter()
                .find(|shown| shown.pile == pile)?
                .cards
                .last()?
                .card,
        )
    };
    let by_tap = |pile, card: Option<Card>| match mv {
        Move::Draw => pile == Pile::Stock,
        Move::ToFoundation(_) if card == held && held.is_some() => mv.card() == held,
        _ => {
            (mv.card() == held && mv.destination() == pile)
                || (before.settings.one_tap && mv.card() == card)
        }
    };
    let is_chosen = |part: &str| {
        let mut options = widgets(before).into_iter();
        options.any(|option| matches!(&option.kind, Kind::Option { value, is_chosen: true } if value == part))
    };
    match *intent {
        Intent::Table(TableIntent::Gesture(gesture)) => match gesture {
            Gesture::Draw => mv == Move::Draw,
            Gesture::Drop { card, on } => mv.card() == Some(card) && mv.destination() == on,
            Gesture::Tap { pile, card, .. } => by_tap(pile, card),
            Gesture::TapPile(pile) => by_tap(pile, top(pile)),
            Gesture::MoveByMenu => mv.to_string().split('-').all(is_chosen),
            _ => false,
        },
        Intent::Play(PlayIntent::AutoComplete) => !matches!(mv, Move::ToColumn(..)),
        Intent::Play(PlayIntent::SendUpSafeCards) => matches!(mv, Move::ToFoundation(_)),
        Intent::Play(PlayIntent::DrawToIt) => mv == Move::Draw,
        _ => false,
    }
}

/// Says whether the player has made a move in their game.
pub fn only_what_was_meant_is_played(intent: &Intent, before: &Before, after: &Attempt) -> bool {
    let (was, history) = (before.attempt.history(), after.history());
    let is_run = matches!(
        intent,
        Intent::Play(PlayIntent::AutoComplete | PlayIntent::DrawToIt | PlayIntent::SendUpSafeCards)
    );
    let is_input = is_run || matches!(intent, Intent::Table(TableIntent::Gesture(_)));
    if is_input && history != was && after.start() == before.attempt.start() {
        let from = was.cursor();
        let mv = history.move_from(from).unwrap();
        let is_meant = before.scene.mode == "playing" && was_asked_for(mv, intent, &before.scene);
        assert!(is_meant, "{intent:?} played {mv}");
        assert_eq!(history.played()[..from], was.played());
        let may_follow = is_run || before.scene.settings.auto_play;
        assert!(
            history.cursor() == from + 1 || may_follow,
            "{intent:?} played more than one move"
        );
        return true;
    }
    let changes_nothing = matches!(
        intent,
        Intent::Table(TableIntent::Cancel | TableIntent::Hint)
            | Intent::Event(Event::PageVisible(_) | Event::TableInView(_) | Event::Tick)
            | Intent::Set(_)
            | Intent::Show(_)
            | Intent::ShowRules
            | Intent::Uncover
            | Intent::Play(PlayIntent::Review)
            | Intent::Notice(NoticeIntent::Export)
    );
    if is_input || changes_nothing {
        assert_eq!(history, was, "{intent:?} changed the game");
    }
    false
}

pub fn nothing_unseen_is_named(tab: &Tab, scene: &Scene) {
    let seen = tab.attempt().history().seen_so_far();
    if scene.mode != "playing" {
        return;
    }
    let mut phrases: Vec<&Phrase> = Vec::new();
    let mut cards: Vec<Card> = scene.table.hint.and_then(Move::card).into_iter().collect();
    for effect in &tab.effects {
        if let Effect::Say(phrase) = effect {
            phrases.push(phrase);
        }
    }
    for widget in widgets(scene) {
        phrases.extend([&widget.text, &widget.name, &widget.detail]);
    }
    for pile in &scene.table.piles {
        phrases.extend([&pile.name, &pile.place_name]);
        phrases.extend(pile.cards.iter().map(|shown| &shown.description));
        cards.extend(pile.cards.iter().map(|shown| shown.card));
    }
    for card in cards {
        assert!(seen.has_seen(card), "{card} is on show");
    }
    for phrase in phrases {
        for card in phrase
            .cards()
            .into_iter()
            .filter(|&card| !seen.has_seen(card))
        {
            // What a foundation needs next says nothing of where that card is.
            let text = plain(phrase).replace(&format!("needs the {}", card.name()), "");
            assert!(!text.contains(&card.name()), "{card} is given away: {text}");
        }
    }
}

pub fn the_address_is_the_tables(intent: &Intent, before: &Before, tab: &Tab, scene: &Scene) {
    if is_opening(scene) || is_opening(&before.scene) || scene.dialog.is_some() {
        return;
    }
    let game = tab.attempt().rules().game();
    if scene.shows_rules {
        assert_eq!(tab.address(), "#rules");
    } else if scene.mode == "playing" {
        assert_eq!(tab.address(), tab.attempt().address(0).to_string());
    }
    assert_eq!(tab.history[tab.at].page, scene.page);
    if scene.mode == "playing" {
        assert!(
            scene.page.is_none_or(|page| page == game),
            "another game's rules are below"
        );
    }
    let is_move = matches!(
        intent,
        Intent::Table(TableIntent::Gesture(_) | TableIntent::Undo | TableIntent::Redo)
    );
    assert!(
        !is_move || tab.at == before.at,
        "a move added to the history"
    );
}

/// A start, and every move from it, undone or not.
#[derive(PartialEq, Eq, PartialOrd, Ord, Debug)]
struct Line {
    start: String,
    moves: Vec<String>,
}

impl Line {
    fn of(attempt: &Attempt) -> Line {
        Line {
            start: attempt.start().to_string(),
            moves: attempt.history().moves().map(|mv| mv.to_string()).collect(),
        }
    }

    fn stored(saved: &Value) -> Line {
        let moves = saved["moves"].as_str().unwrap().split_whitespace();
        Line {
            start: saved["start"].as_str().unwrap().into(),
            moves: moves.map(|mv| mv.replace('+', "")).collect(),
        }
    }

    fn holds(&self, other: &Line) -> bool {
        self.start == other.start && self.moves.starts_with(&other.moves)
    }
}

fn data(text: &str) -> Value {
    serde_json::from_str::<Value>(text).unwrap()["data"].take()
}

fn games(entries: &Entries) -> impl Iterator<Item = (&String, &String)> {
    entries
        .iter()
        .filter(|(key, _)| key.starts_with("fairdeal:game:"))
}

/// The lines that the player has let go: by replacing undone moves, or by discarding a game.
#[derive(Default)]
pub struct Lines(BTreeSet<Line>);

impl Lines {
    pub fn none_is_lost(
        &mut self,
        intent: &Intent,
        before: &Before,
        has_moved: bool,
        tab: &Tab,
        scene: &Scene,
    ) {
        let (attempt, was) = (tab.attempt(), before.attempt.history());
        if has_moved && was.cursor() < was.len() {
            self.0.insert(Line::of(&before.attempt));
        }
        let stored = tab.browser.entries.borrow();
        for (key, text) in
            games(&before.stored).filter(|(key, text)| stored.get(*key) != Some(text))
        {
            let saved = data(text);
            let line = Line::stored(&saved);
            let is_discarded = match intent {
                Intent::Dialog(DialogIntent::Remove(Removal::Attempt(id))) => saved["id"] == *id,
                Intent::Dialog(DialogIntent::Remove(Removal::Spare(_))) => {
                    !stored.contains_key(key)
                }
                _ => false,
            };
            if is_discarded {
                self.0.insert(line);
                continue;
            }
            // A link to a position that is already won has no moves to keep.
            let is_a_win = saved["won"] == true && !line.moves.is_empty();
            assert!(!is_a_win, "a won game changed: {saved}");
            let is_kept = line.moves.is_empty()
                || self.0.iter().any(|dropped| dropped.holds(&line))
                || games(&stored).any(|(_, text)| Line::stored(&data(text)).holds(&line));
            assert!(is_kept, "moves were lost: {saved}");
        }
        if is_saving(scene) && attempt.history() != was {
            let id = attempt.id().to_string();
            let own = games(&stored).find(|(key, _)| key.rsplit([':', '/']).next() == Some(&id));
            let saved = data(own.expect("it has no entry").1);
            assert_eq!(Line::stored(&saved), Line::of(attempt), "it was not saved");
        }
    }
}
