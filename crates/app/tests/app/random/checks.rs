//! What must hold after every step, judged from storage, the scene and a count kept apart from both.

use std::collections::{BTreeMap, BTreeSet};

use fairdeal_app::{Effect, Intent, Removal, Scene};
use fairdeal_engine::{Card, Move, Pile};
use fairdeal_player::{Attempt, Library, Variant};
use serde_json::Value;

use crate::browser::{Browser, Entries, Tab, widgets};

/// What the test itself has seen happen to one deal.
#[derive(Clone, Default)]
struct Deal {
    variant: Option<Variant>,
    is_played: bool,
    is_won: bool,
    /// Whether it had had a hint by the time that it was won.
    is_hinted: bool,
}

#[derive(Clone, Default)]
pub struct Ledger {
    deals: BTreeMap<u64, Deal>,
    /// Lines whose undone moves the player has replaced, which they are free to do.
    abandoned: BTreeSet<Line>,
}

/// A start, and every move from it, undone or not.
type Line = (String, Vec<String>);

fn data(text: &str) -> Value {
    serde_json::from_str::<Value>(text).unwrap()["data"].take()
}

fn line_of(attempt: &Attempt) -> Line {
    (
        attempt.start().to_string(),
        attempt.history().moves().map(|mv| mv.to_string()).collect(),
    )
}

fn stored_line(saved: &Value) -> Line {
    let moves = saved["moves"]
        .as_str()
        .unwrap()
        .split_whitespace()
        .map(|mv| mv.replace('+', ""));
    (saved["start"].as_str().unwrap().into(), moves.collect())
}

fn holds(longer: &Line, line: &Line) -> bool {
    longer.0 == line.0 && longer.1.starts_with(&line.1)
}

pub fn is_saving(tab: &Tab) -> bool {
    !tab.scene()
        .after
        .iter()
        .flat_map(|widget| &widget.children)
        .any(|widget| widget.text == "Not being saved")
}

fn selected(scene: &Scene) -> Option<Card> {
    scene
        .table
        .piles
        .iter()
        .flat_map(|pile| &pile.cards)
        .find(|shown| shown.is_selected)
        .map(|shown| shown.card)
}

/// Whether `mv` is what the player asked for by `intent`.
fn was_asked_for(mv: Move, intent: &Intent, before: &Scene) -> bool {
    let (held, one_tap) = (selected(before), before.settings.one_tap);
    let top = |pile| {
        before
            .table
            .piles
            .iter()
            .find(|scene| scene.pile == pile)?
            .cards
            .last()
            .map(|shown| shown.card)
    };
    let by_tap = |pile, card: Option<Card>| match mv {
        Move::Draw => pile == Pile::Stock,
        Move::ToFoundation(_) if card == held && held.is_some() => mv.card() == held,
        _ => (mv.card() == held && mv.destination() == pile) || (one_tap && mv.card() == card),
    };
    match *intent {
        Intent::Draw => mv == Move::Draw,
        Intent::Drop { card, on } => mv.card() == Some(card) && mv.destination() == on,
        Intent::Tap { pile, card, .. } => by_tap(pile, card),
        Intent::TapPile(pile) => by_tap(pile, top(pile)),
        Intent::MoveByMenu => {
            let chosen = |value: &str| widgets(before).iter().any(|w| w.is_on && w.detail == value);
            mv.to_string().split('-').all(chosen)
        }
        Intent::AutoComplete => !matches!(mv, Move::ToColumn(..)),
        _ => false,
    }
}

fn check_nothing_unseen_is_named(tab: &Tab, said: &[Effect]) {
    let scene = tab.scene();
    if scene.mode != "playing" {
        return;
    }
    let mut text = format!("{said:?}");
    for widget in widgets(&scene) {
        text = text + &widget.text + &widget.name + &widget.detail + " ";
    }
    for pile in &scene.table.piles {
        text = text + &pile.name + &pile.place_name + " ";
        for shown in &pile.cards {
            text = text + &shown.card.name() + &shown.description + " ";
        }
    }
    text.extend(scene.table.hint.and_then(Move::card).map(Card::name));
    for card in tab.model.attempt().history().knowledge().unseen() {
        // What a foundation needs next says nothing of where that card is.
        let mut mentions = text
            .match_indices(&card.name())
            .map(|(at, _)| &text[..at])
            .collect::<Vec<_>>();
        mentions.retain(|before| !before.ends_with("needs the "));
        assert!(mentions.is_empty(), "{card} is given away: {text}");
    }
}

impl Ledger {
    pub fn wins(&self) -> usize {
        self.deals.values().filter(|deal| deal.is_won).count()
    }

    /// Takes in what had happened when a file that has now been imported was exported.
    pub fn add(&mut self, then: Ledger) {
        for (key, then) in then.deals {
            let deal = self.deals.entry(key).or_default();
            deal.is_hinted = match (deal.is_won, then.is_won) {
                (_, true) => then.is_hinted && (deal.is_hinted || !deal.is_won),
                (true, false) => deal.is_hinted,
                (false, false) => deal.is_hinted || then.is_hinted,
            };
            deal.variant = deal.variant.or(then.variant);
            deal.is_played |= then.is_played;
            deal.is_won |= then.is_won;
        }
    }

    fn check_storage(&self, before: &Entries, after: &Entries, intent: &Intent) {
        for (key, text) in before
            .iter()
            .filter(|(key, text)| after.get(*key) != Some(text))
        {
            let (was, now) = (data(text), after.get(key).map(|text| data(text)));
            if key.contains(":game:") {
                let is_discarded =
                    matches!(intent, Intent::Remove(Removal::Attempt(id)) if was["id"] == *id);
                assert!(was["won"] != true, "a won game changed on {intent:?}");
                let line = stored_line(&was);
                let mut stored = after.iter().filter(|(key, _)| key.contains(":game:"));
                let is_kept = line.1.is_empty()
                    || stored.any(|(_, text)| holds(&stored_line(&data(text)), &line))
                    || self.abandoned.iter().any(|dropped| holds(dropped, &line));
                assert!(
                    is_kept || is_discarded,
                    "moves were lost on {intent:?}: {was}"
                );
            } else if key.contains(":record:") && !was["win"].is_null() {
                let now = now.unwrap();
                let is_same = ["win", "aided", "at"]
                    .iter()
                    .all(|field| was[field] == now[field]);
                let is_removed =
                    matches!(intent, Intent::Remove(Removal::Result(deal)) if was["deal"] == *deal);
                let is_earlier_win =
                    !now["win"].is_null() && now["at"].as_u64() < was["at"].as_u64();
                assert!(
                    is_same || is_removed || is_earlier_win,
                    "a result changed on {intent:?}: {was} to {now}"
                );
            }
        }
    }

    /// Notes any new move in the game, and checks that it was the one meant.
    fn note_play(&mut self, intent: &Intent, scene: &Scene, before: &Attempt, after: &Attempt) {
        use Intent::*;
        let (from, history) = (before.history().cursor(), after.history());
        let is_input = matches!(
            intent,
            Tap { .. } | TapPile(_) | Drop { .. } | Draw | MoveByMenu | AutoComplete
        );
        let has_new_moves = after.is_played()
            && after.start() == before.start()
            && after.history() != before.history();
        if is_input && has_new_moves {
            let mv = history.move_from(from).unwrap();
            assert!(
                scene.mode == "playing" && was_asked_for(mv, intent, scene),
                "{intent:?} played {mv}"
            );
            assert_eq!(history.played()[..from], before.history().played());
            let may_follow = scene.settings.auto_play || matches!(intent, AutoComplete);
            assert!(
                history.cursor() == from + 1 || may_follow,
                "{intent:?} played more than one move"
            );
            if from < before.history().len() {
                self.abandoned.insert(line_of(before));
            }
        } else if matches!(
            intent,
            Lift(_) | LetGo | Cancel | Tick | Hint | Set(_) | Show(_) | Review | Export
        ) {
            assert_eq!(
                after.history(),
                before.history(),
                "{intent:?} changed the game"
            );
        }
        let deal = self.deals.entry(after.deal()).or_default();
        deal.variant = Some(Variant::of(after.rules()));
        deal.is_hinted |=
            matches!(intent, Hint) && scene.mode == "playing" && !deal.is_won && !after.is_won();
        let is_taken_up = matches!(intent, PlayFromHere)
            && after.is_played()
            && after.history() != before.history();
        if (is_input && has_new_moves) || is_taken_up {
            deal.is_played = true;
            deal.is_won |= after.is_won();
        }
    }

    pub fn send_and_check(&mut self, tab: &mut Tab, intent: Intent) {
        let (scene, attempt, stored) = (
            tab.scene(),
            tab.model.attempt().clone(),
            tab.browser.snapshot(),
        );
        tab.effects.clear();
        tab.send(intent.clone());
        self.note_play(&intent, &scene, &attempt, tab.model.attempt());
        if let Intent::Remove(Removal::Result(deal)) = intent {
            self.deals.remove(&deal);
        }
        let now = tab.browser.snapshot();
        self.check_storage(&stored, &now, &intent);
        if is_saving(tab) && tab.model.attempt().history() != attempt.history() {
            let saved = data(&now[&format!("fairdeal:game:{}", tab.model.attempt().id())]);
            assert_eq!(
                stored_line(&saved),
                line_of(tab.model.attempt()),
                "{intent:?} was not saved"
            );
        }
        tab.effects
            .retain(|effect| matches!(effect, Effect::Say(_)));
        check_nothing_unseen_is_named(tab, &tab.effects);
    }

    /// A reload comes back to the same attempt, as storage has it.
    pub fn check_reload(&self, old: &Tab, new: &Tab) {
        let saved = old
            .browser
            .attempts()
            .into_iter()
            .find(|saved| saved.id() == old.address.1);
        if let Some(saved) = saved.filter(|saved| saved.address(0).to_string() == old.address.0) {
            assert_eq!(new.model.attempt().history(), saved.history());
        }
    }

    /// Both tabs act in one game at one instant, and then hear of each other. Neither action is lost.
    pub fn clash_and_check(&mut self, tabs: &mut [Tab; 2], intents: [Intent; 2]) {
        let ([left, right], [first, second]) = (&mut *tabs, intents);
        let (browser, ledger) = (left.browser.clone(), std::cell::RefCell::new(&mut *self));
        let before = [&left, &right].map(|tab| tab.model.attempt().history().clone());
        browser.at_once(
            || ledger.borrow_mut().send_and_check(left, first),
            || ledger.borrow_mut().send_and_check(right, second),
        );
        let made = tabs
            .each_ref()
            .map(|tab| tab.model.attempt().history().clone());
        tabs.iter_mut()
            .for_each(|tab| self.send_and_check(tab, Intent::Stored));
        for (made, _) in made
            .iter()
            .zip(&before)
            .filter(|(made, before)| made != before)
        {
            assert!(
                browser
                    .attempts()
                    .iter()
                    .any(|saved| saved.history() == made),
                "an action was lost"
            );
        }
    }

    pub fn check_statistics(&self, browser: &Browser) {
        let library = Library::new(Box::new(browser.clone()), 0);
        for variant in Variant::all() {
            let count = |is_counted: fn(&Deal) -> bool| {
                self.deals
                    .values()
                    .filter(|deal| deal.variant == Some(variant) && is_counted(deal))
                    .count() as u32
            };
            let figures = library.figures().statistics(variant);
            assert_eq!(
                (figures.played, figures.won()),
                (count(|d| d.is_played), count(|d| d.is_won)),
                "{variant}"
            );
            assert!(
                figures.aided >= count(|deal| deal.is_won && deal.is_hinted),
                "a hint was forgotten"
            );
            assert!(
                figures.fewest_moves.is_none_or(|moves| moves >= 51),
                "a record was not from a deal"
            );
        }
    }
}
