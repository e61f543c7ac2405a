//! Follows hints through whole games, and holds each to the table on which it is shown.

use std::collections::BTreeSet;

use fairdeal_bank::{List, Shelf, data};
use fairdeal_coach::cues::{Action, Cue, Manner};
use fairdeal_coach::words::hints;
use fairdeal_coach::{Effort, Guide, GuideJob, Landing};
use fairdeal_engine::{Game, Move, Position, Rules};

use super::claims::Future;
use crate::common::{Table, canfield, canfield_rules, canfield_with, deal, stock_rules, win};

/// What the games of one test came across.
#[derive(Default)]
struct Tally {
    games: usize,
    fair_guides: usize,
    peeking_guides: usize,
    builds: usize,
    builds_with_no_reason: usize,
    /// The names of the variants in its cues.
    kinds: BTreeSet<String>,
}

impl Tally {
    /// Checks every cue, and gives the table after their moves.
    fn follow(&mut self, start: &Table, guide: &Guide) -> Table {
        // The reasons of a guide that does not peek may not rest on the moves beyond it.
        let told = if guide.peeks {
            guide.line.len()
        } else {
            guide.cues.len()
        };
        let mut tables = vec![start.clone()];
        for (at, &mv) in guide.line[..told].iter().enumerate() {
            tables.push(tables[at].after(&[mv]));
        }
        for (at, cue) in guide.cues.iter().enumerate() {
            let future = Future {
                tables: &tables[at..],
                moves: &guide.line[at..told],
            };
            if let Some(fault) = fault(&future, &guide.cues[at..]) {
                let (moves, position) = (future.moves, &tables[at].position);
                panic!("{fault}: {cue:?}\n{moves:?}\n{position}");
            }
            self.count(cue);
        }
        tables.swap_remove(guide.cues.len())
    }

    fn count(&mut self, cue: &Cue) {
        if let Action::Play { to, manner, .. } = cue.action
            && (to != Landing::Foundation || manner == Manner::Park)
        {
            self.builds += 1;
            self.builds_with_no_reason += usize::from(cue.effect.is_none());
        }
        let text = format!("{cue:?}");
        let words = text.split(|letter: char| !letter.is_ascii_alphabetic());
        self.kinds.extend(words.map(String::from));
    }

    fn win_by_hints(&mut self, start: &Position, mut line: Vec<Move>) {
        let mut table = Table::new(start);
        while !table.position.is_won() {
            let guide =
                GuideJob::to_win(&table.position, table.knowledge, &line, Effort::LEAST).finish();
            assert!(table.after(&guide.line).position.is_won());
            let next = self.follow(&table, &guide);
            // There are only so many unseen cards, so this cannot go on for ever.
            assert!(next.knowledge != table.knowledge || next.position.is_won());
            self.peeking_guides += usize::from(guide.peeks);
            self.fair_guides += usize::from(!guide.peeks);
            table = next;
            line = guide.line[guide.cues.len()..].to_vec();
        }
        self.games += 1;
    }

    fn play_without_peeking(&mut self, start: &Position) {
        let mut table = Table::new(start);
        loop {
            let guide = GuideJob::fair(&table.view(), Effort::LEAST).finish();
            assert!(!guide.peeks && guide.cues.len() == guide.line.len());
            if guide.cues.is_empty() {
                break;
            }
            table = self.follow(&table, &guide);
        }
        self.games += 1;
    }

    fn assert_met(&self, kinds: &str) {
        println!("{} games", self.games);
        for kind in kinds.split_whitespace() {
            assert!(self.kinds.contains(kind), "no cue had {kind}");
        }
        let (bare, builds) = (self.builds_with_no_reason, self.builds);
        assert!(bare * 10 < builds, "{bare} of {builds} give no reason");
    }
}

fn fault(future: &Future, cues: &[Cue]) -> Option<&'static str> {
    let cue = &cues[0];
    let phrases = [hints::hint(cue), hints::idea(cue), hints::in_full(cue)];
    let mut named = phrases.iter().flat_map(|phrase| phrase.cards());
    if !future.action_holds(cue.action) {
        Some("the move is misdescribed")
    } else if !cue.effect.is_none_or(|effect| future.effect_holds(effect)) {
        Some("the reason is false")
    } else if !cue
        .warning
        .is_none_or(|warning| future.warning_holds(warning))
    {
        Some("the warning is false")
    } else if !future.plan_holds(cues) {
        Some("the plan does not keep to its aim")
    } else if future.passes_a_card() && cue.warning.is_none() {
        Some("a card is passed without a word")
    } else if !named.all(|card| future.shows(card)) {
        Some("a card that is named cannot be seen")
    } else {
        None
    }
}

/// The latter part of a standard game, under `rules`. Few whole deals can be won in one pass.
fn ending(rules: Rules, number: u64) -> Option<Position> {
    let start = canfield(number);
    let line = win(&start)?;
    let late = Table::new(&start).after(&line[..line.len() / 2]).position;
    let overrides = format!("\nRules: {}\n", rules.overrides().join(" "));
    late.to_string().replacen('\n', &overrides, 1).parse().ok()
}

#[test]
fn hints_in_the_canisters_are_true() {
    let mut tally = Tally::default();
    for game in [
        Game::BritishCanister,
        Game::AmericanCanister,
        Game::Canister,
    ] {
        let dailies = List::new(game, Shelf::Daily, data(game, Shelf::Daily));
        for start in (0..40).map(|index| dailies.get(index).unwrap().position) {
            if let Some(line) = win(&start) {
                tally.win_by_hints(&start, line);
            }
        }
    }
    assert!(tally.games > 100 && tally.peeking_guides == 0);
    tally.assert_met(
        "Free SendUp Park Back Across Run Frees Opens Parents MakesSpace Finishes \
         NeededAsParent PlaceNeeded Buries Loses",
    );
}

#[test]
fn default_hints_in_canfield_are_true_and_win() {
    let mut tally = Tally::default();
    for (rules, first) in stock_rules().into_iter().zip((1..).step_by(100)) {
        let with_win = |start: Position| Some((win(&start)?, start));
        let deals = (first..first + 12).map(|number| deal(rules, number));
        let endings = (first..first + 40).filter_map(|number| ending(rules, number));
        let games = tally.games;
        let deals = deals.filter_map(with_win).take(5);
        for (line, start) in deals.chain(endings.filter_map(with_win).take(5)) {
            tally.win_by_hints(&start, line);
        }
        assert!(tally.games > games, "no game under {rules:?}");
    }
    for rules in canfield_rules() {
        let start = deal(rules, 5);
        if let Some(line) = win(&start) {
            tally.win_by_hints(&start, line);
        }
    }
    assert!(tally.peeking_guides > 0 && tally.fair_guides > 3 * tally.peeking_guides);
    tally.assert_met(
        "SeeStock PlayReserve SpaceFor DrawTo BringsRound Shifts LetsUp Refills \
         FetchesUnseen LosesDraw WantedElsewhere LookFirst",
    );
}

#[test]
fn hints_without_peeking_are_true() {
    let mut tally = Tally::default();
    for (rules, first) in stock_rules().into_iter().zip((1_001..).step_by(100)) {
        for number in first..first + 10 {
            tally.play_without_peeking(&deal(rules, number));
        }
    }
    for settings in [
        "reserve=open refill=no spaces=any",
        "reserve=open redeals=1",
        "refill=no spaces=any",
    ] {
        tally.play_without_peeking(&deal(canfield_with(settings), 1));
        tally.play_without_peeking(&deal(canfield_with(settings), 2));
    }
    tally
        .assert_met("TakesOpenReserve SeeStock LookFirst LosesDraw Regroups MayBeParent NotNeeded");
}

#[test]
fn hints_with_an_open_reserve_or_no_refill_are_true() {
    let (mut tally, superior) = (Tally::default(), Game::SuperiorCanfield.rules());
    let others = [
        "draw=1",
        "spaces=kings",
        "spaces=waste",
        "reserve=hidden",
        "refill=yes",
    ];
    let others = others.map(|rule| (superior.with(rule).unwrap(), 4));
    for (rules, count) in [(superior, 20)].into_iter().chain(others) {
        for start in (1..=count).map(|number| deal(rules, number)) {
            if let Some(line) = win(&start) {
                tally.win_by_hints(&start, line);
            }
        }
        tally.play_without_peeking(&deal(rules, count + 1));
    }
    assert!(tally.games >= 25);
    tally.assert_met("PlayReserve TakesOpenReserve MakesSpace Space PlaceNeeded SeeStock");
}
