//! Results, streaks, bankrolls and lessons, counted from what the player did and from nothing stored.

use std::collections::{BTreeMap, BTreeSet, HashSet};

use fairdeal_app::{DialogIntent, Intent, Scene, TableIntent, WatchIntent};
use fairdeal_engine::{Game, Move, Position};
use fairdeal_player::{Address, Attempt, Variant, Win};
use serde_json::Value;

use super::casino::CasinoAccount;
use super::checks::{Before, is_opening, is_saving};
use super::dailies::Dailies;
use crate::browser::{Browser, Tab, plain, widgets};
use crate::learn::course;

struct Deal {
    variant: Variant,
    is_won: bool,
    most_up: Option<u8>,
}

/// A move in a deal that had not been won.
struct Turn {
    deal: u64,
    wins: bool,
}

#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Lesson {
    game: Game,
    number: u8,
    tasks: usize,
}

#[derive(Default)]
pub struct Account {
    pub casino: CasinoAccount,
    pub dailies: Dailies,
    /// The deals that have had a move, and have not been removed since.
    deals: BTreeMap<u64, Deal>,
    turns: Vec<Turn>,
    /// The deals that had a hint before they were won.
    hinted: BTreeSet<u64>,
    /// Each win and whether it had help, as it was first stored.
    stored_wins: BTreeMap<u64, (Win, bool)>,
    /// Every start of a line whose moves the player has made themselves, with its deal.
    by_hand: HashSet<(u64, Vec<Move>)>,
    /// The attempts in which the player made the first move, and has been lent none since.
    own_attempts: BTreeSet<u64>,
    /// Variants played while full storage kept the tabs from knowing whose move came last.
    out_of_order: Vec<Variant>,
    /// The titles of the tasks solved in each lesson.
    tasks: BTreeMap<Lesson, BTreeSet<String>>,
}

fn is_whole_canfield_deal(start: &Position) -> bool {
    start.reserve().len() == 13 && start.stock().len() == 34 && start.cards_up() == 1
}

/// The address of what has the table, which the address bar does not show at the rules.
fn table_address(tab: &Tab) -> String {
    let entry: Value = serde_json::from_str(&tab.history[tab.at].state).unwrap_or_default();
    entry["stop"]["fragment"]
        .as_str()
        .unwrap_or_default()
        .into()
}

pub fn money(amount: i64) -> String {
    format!("{amount:+}").replace('-', "−")
}

impl Account {
    pub fn wins(&self) -> usize {
        self.deals.values().filter(|deal| deal.is_won).count()
    }

    pub fn remove(&mut self, deal: u64) {
        self.deals.remove(&deal);
        self.dailies.remove(deal);
        self.stored_wins.remove(&deal);
        self.turns.retain(|turn| turn.deal != deal);
    }

    fn is_won(&self, deal: u64) -> bool {
        self.deals.get(&deal).is_some_and(|deal| deal.is_won)
    }

    /// Notes what `intent` did to the game. With `has_moved`, the player made a move in it by hand.
    pub fn note(
        &mut self,
        intent: &Intent,
        before: &Before,
        has_moved: bool,
        tab: &Tab,
        other: &Tab,
    ) {
        let attempt = tab.attempt();
        let is_lent = *intent == WatchIntent::PlayFromHere.into()
            && before.scene.mode == "watching"
            && attempt.is_played()
            && attempt.history() != before.attempt.history();
        if is_lent {
            self.own_attempts.remove(&attempt.id());
        }
        if matches!(intent, Intent::Dialog(DialogIntent::OpenFile(_))) {
            self.own_attempts.clear();
        }
        let is_own =
            has_moved && self.note_moves_by_hand(before.attempt.history().cursor(), attempt);
        self.casino
            .note(intent, before, [has_moved, is_own], [tab, other]);
        if attempt.is_casino() {
            return;
        }
        let is_hint = *intent == TableIntent::Hint.into() && before.scene.mode == "playing";
        if is_hint && !attempt.is_won() && !self.is_won(attempt.deal()) {
            self.hinted.insert(attempt.deal());
        }
        if !has_moved && !is_lent {
            return;
        }
        self.dailies.note(attempt, tab.browser.today());
        let variant = Variant::of(attempt.rules());
        if !is_saving(&other.scene()) {
            self.out_of_order.push(variant);
        }
        let deal = self.deals.entry(attempt.deal()).or_insert(Deal {
            variant,
            is_won: false,
            most_up: None,
        });
        if deal.is_won {
            return;
        }
        deal.is_won = attempt.is_won();
        if is_own && is_whole_canfield_deal(attempt.start()) {
            deal.most_up = deal
                .most_up
                .max(Some(attempt.history().position().cards_up()));
        }
        self.turns.push(Turn {
            deal: attempt.deal(),
            wins: attempt.is_won(),
        });
    }

    /// Notes the moves after the first `from`, and says whether the whole line is the player's own.
    fn note_moves_by_hand(&mut self, from: usize, attempt: &Attempt) -> bool {
        let (deal, line) = (attempt.deal(), attempt.history().played());
        if from == 0 {
            self.own_attempts.insert(attempt.id());
        } else if !self.by_hand.contains(&(deal, line[..from].to_vec())) {
            return false;
        }
        for count in from + 1..=line.len() {
            self.by_hand.insert((deal, line[..count].to_vec()));
        }
        // A link may lend just the moves that the player has made elsewhere, and then either is right.
        self.own_attempts.contains(&attempt.id()) || attempt.is_staked()
    }

    pub fn note_tasks(&mut self, tab: &Tab, scene: &Scene) {
        let on_table = scene.after.iter().flat_map(|area| &area.children);
        let styled = |style| on_table.clone().find(|widget| widget.style == style);
        if let Some(task) = styled("task")
            && styled("message right").is_some()
            && !is_opening(scene)
            && let Ok(Address::Lesson { game, number }) = table_address(tab).parse()
        {
            let tasks = course(game).lessons()[usize::from(number) - 1]
                .stages()
                .into();
            let lesson = Lesson {
                game,
                number,
                tasks,
            };
            self.tasks
                .entry(lesson)
                .or_default()
                .insert(plain(&task.text));
        }
    }

    /// The streak, and the best streak.
    fn streaks(&self, variant: Variant) -> [u32; 2] {
        let (mut streak, mut best, mut unfinished) = (0, 0, None);
        for turn in self
            .turns
            .iter()
            .filter(|turn| self.deals[&turn.deal].variant == variant)
        {
            if unfinished.is_some_and(|deal| deal != turn.deal) {
                streak = 0;
            }
            unfinished = Some(turn.deal);
            if turn.wins {
                unfinished = None;
                streak += 1;
                best = best.max(streak);
            }
        }
        [streak, best]
    }

    fn deals_of(&self, variant: Variant) -> impl Iterator<Item = &Deal> {
        self.deals
            .values()
            .filter(move |deal| deal.variant == variant)
    }

    fn bankroll(&self, variant: Variant) -> i64 {
        let stakes = self.deals_of(variant).filter_map(|deal| deal.most_up);
        stakes.map(|up| 5 * i64::from(up) - 52).sum()
    }

    /// A new tab finds what has been counted here.
    pub fn check_storage(&mut self, browser: &Browser) {
        let library = browser.library();
        let figures = library.figures();
        self.dailies.check_storage(&library);
        for variant in Variant::all() {
            let found = figures.statistics(variant);
            let won = self.deals_of(variant).filter(|deal| deal.is_won).count();
            assert_eq!(
                found.played as usize,
                self.deals_of(variant).count(),
                "{variant} played"
            );
            assert_eq!(found.won() as usize, won, "{variant} won");
            assert!(
                found.fewest_moves.is_none_or(|moves| moves >= 51),
                "a record was not from a deal"
            );
            if !self.out_of_order.contains(&variant) {
                assert_eq!(
                    [found.streak, found.best_streak],
                    self.streaks(variant),
                    "{variant} streak"
                );
                assert_eq!(
                    figures.bankroll(variant),
                    self.bankroll(variant),
                    "{variant} bankroll"
                );
            }
        }
        for (&deal, _) in self.deals.iter().filter(|(_, deal)| deal.is_won) {
            let result = figures.result(deal).unwrap();
            let now = (result.win.unwrap(), result.aided);
            assert_eq!(
                *self.stored_wins.entry(deal).or_insert(now),
                now,
                "a win changed"
            );
            let is_known = !self.out_of_order.contains(&result.variant);
            assert!(
                result.aided || !self.hinted.contains(&deal) || !is_known,
                "a hint was forgotten"
            );
        }
        for game in [Game::BritishCanister, Game::Canfield] {
            let mut finished = 0;
            for (lesson, solved) in &self.tasks {
                if lesson.game == game && solved.len() == lesson.tasks {
                    assert!(library.learning(game).has_finished(lesson.number));
                    finished += 1;
                }
            }
            assert_eq!(
                library.learning(game).lessons_finished(),
                finished,
                "{game} lessons"
            );
        }
    }

    /// The table and the win card show what has been counted here.
    pub fn check_screen(&self, tab: &Tab) {
        self.casino.check(tab);
        let (scene, variant) = (tab.scene(), Variant::of(tab.attempt().rules()));
        if tab.attempt().is_casino()
            || self.out_of_order.contains(&variant)
            || scene.dialog.is_some()
        {
            return;
        }
        self.dailies.check_screen(tab);
        let bankroll = money(self.bankroll(variant));
        for widget in widgets(&scene) {
            let text = plain(&widget.text).replace(',', "");
            if let Some((_, shown)) = text.split_once("· Bankroll ") {
                assert_eq!(shown, bankroll, "the table's bankroll");
            }
            match plain(&widget.detail).as_str() {
                "Bankroll" => assert_eq!(text, bankroll, "the win card's bankroll"),
                "Streak" => assert_eq!(text, self.streaks(variant)[0].to_string()),
                _ => {}
            }
        }
    }
}
