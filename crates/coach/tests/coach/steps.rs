//! Whatever a step claims comes true, as the engine alone can show.

use std::collections::BTreeSet;

use fairdeal_coach::{Action, Effect, Gain, Landing, Step, steps, words};
use fairdeal_engine::{Card, Move, Pile, Position};

use crate::common::{Table, wins};

/// The line from some step on.
struct Future<'a> {
    /// Before each move, and after the last.
    tables: &'a [Table],
    moves: &'a [Move],
}

impl Future<'_> {
    /// The first move of `card` after this step's first move, and the position before it.
    fn next_move(&self, card: Card, suits: impl Fn(&Position, Move) -> bool) -> bool {
        let later = self.tables.iter().zip(self.moves).skip(1);
        (later.filter(|(_, mv)| mv.card() == Some(card))).any(|(t, &mv)| suits(&t.position, mv))
    }

    fn builds(&self, guest: Card, host: Option<Card>) -> bool {
        self.next_move(guest, |position, mv| {
            matches!(mv, Move::ToColumn(..)) && position.top(mv.destination()) == host
        })
    }
}

fn is_top(position: &Position, card: Card) -> bool {
    position.top(position.locate(card).0) == Some(card)
}

fn tops(position: &Position) -> Vec<Card> {
    let last = position.columns().filter_map(<[Card]>::last);
    last.copied().collect()
}

fn comes_round(position: &Position, card: Card) -> bool {
    let passes = std::iter::successors(Some(position.clone()), |p| p.play(Move::Draw).ok());
    passes.take(80).any(|p| p.top(Pile::Waste) == Some(card))
}

fn effect_holds(step: &Step, future: &Future) -> bool {
    let (start, end) = (&future.tables[0], &future.tables[step.moves]);
    let (before, after, mv) = (&start.position, &end.position, future.moves[0]);
    let moves_later = |card| future.next_move(card, |_, _| true);
    let fewer_reserved = after.reserve().len() + 1 == before.reserve().len();
    let top = after.top(Pile::Waste);
    let next = future.moves.get(step.moves).copied();
    match step.effect {
        Effect::Frees(card) => {
            !is_top(before, card) && after.can_lift(card).is_ok() && moves_later(card)
        }
        Effect::Opens { host, guest } => {
            !is_top(before, host) && is_top(after, host) && future.builds(guest.card, Some(host))
        }
        Effect::Hosts(guest) => {
            let host = mv.card();
            !tops(before).contains(&host.unwrap()) && future.builds(guest.card, host)
        }
        Effect::MakesSpace(guest) => {
            tops(after).len() <= tops(before).len() && future.builds(guest.card, None)
        }
        Effect::LetsUp { next, at_once } => {
            let suit = next.card.suit();
            mv.destination() == Pile::Foundation(suit)
                && at_once == after.legal_moves().contains(&Move::ToFoundation(next.card))
                && next.card.rank().above(after.base()) == after.height(suit)
                && future.moves.contains(&Move::ToFoundation(next.card))
        }
        Effect::BringsRound(next) => {
            !comes_round(before, next.card)
                && comes_round(after, next.card)
                && moves_later(next.card)
        }
        Effect::Shifts(next) => !comes_round(before, next.card) && moves_later(next.card),
        Effect::Prepares => start.knowledge.unseen().any(moves_later),
        Effect::TakesReserve { last } => {
            before.top(Pile::Reserve) == mv.card() && last == after.reserve().is_empty()
        }
        Effect::Refills { card, last } => {
            fewer_reserved && tops(after).contains(&card) && last == after.reserve().is_empty()
        }
        Effect::Fetches { card, to } => {
            let goes = match to {
                Landing::Foundation => Move::ToFoundation(card),
                Landing::On { column, .. } | Landing::Space { column } => {
                    Move::ToColumn(card, column)
                }
            };
            top == Some(card) && next == Some(goes)
        }
        Effect::FetchesUnseen => {
            !start.knowledge.has_seen(top.unwrap()) && next.and_then(Move::card) == top
        }
        Effect::Looks { .. } => start.knowledge != end.knowledge,
        Effect::Finishes => {
            let builds = future
                .moves
                .iter()
                .any(|mv| matches!(mv, Move::ToColumn(..)));
            !builds && future.tables.last().unwrap().position.is_won()
        }
        Effect::Spare => Card::all()
            .filter(|&other| before.builds_on(other, mv.card().unwrap()))
            .all(|other| matches!(before.locate(other).0, Pile::Foundation(_))),
        Effect::Readies(next) => {
            let card = mv.card().unwrap();
            let due = Card::new(card.rank().up(1), card.suit());
            mv == Move::ToFoundation(card)
                && next.map_or(!start.knowledge.has_seen(due), |next| next.card == due)
        }
        Effect::Uncovers(card) => !is_top(before, card) && is_top(after, card),
        Effect::Empties(column) => after.column(column.into()).is_empty(),
        Effect::Regroups => before.top(Pile::Waste) == mv.card(),
        Effect::Advances => true,
    }
}

fn gain_comes(gain: Gain, future: &Future) -> bool {
    let mut plays = future.tables.windows(2).zip(future.moves).skip(1);
    plays.any(|(tables, &mv)| {
        let (before, after) = (&tables[0].position, &tables[1].position);
        match gain {
            Gain::Up(card) => mv == Move::ToFoundation(card),
            Gain::Reserve(card) => {
                future.tables[0].position.top(Pile::Reserve) == Some(card)
                    && mv.card() == Some(card)
            }
            Gain::Vacancy(column) => {
                (before.top(Pile::Reserve)).is_some_and(|c| after.column(column.into()) == [c])
            }
        }
    })
}

#[test]
fn every_claim_comes_true_and_names_only_seen_cards() {
    let mut kinds = BTreeSet::new();
    let (mut count, mut bare) = (0, 0);
    // A line that stops short of the win, as the fair coach's do, has reasons of other kinds.
    let whole_and_cut = wins()
        .iter()
        .flat_map(|(start, line)| [line.len(), line.len() / 2].map(|end| (start, &line[..end])));
    for (start, line) in whole_and_cut {
        let mut tables = vec![Table::new(start)];
        for (at, &mv) in line.iter().enumerate() {
            tables.push(tables[at].after(&[mv]));
        }
        let mut at = 0;
        for step in steps(start, tables[0].knowledge, line) {
            let future = Future {
                tables: &tables[at..],
                moves: &line[at..],
            };
            let context = format!("{step:?}\n{:?}\n{}", future.moves, tables[at].position);
            assert!(effect_holds(&step, &future), "{context}");
            assert!(
                step.goal.is_none_or(|goal| gain_comes(goal.gain, &future)),
                "{context}"
            );
            tables[at].assert_fair(&(words::idea(&step) + &words::sentence(&step)));
            assert!(
                step.marks
                    .iter()
                    .all(|&card| tables[at].knowledge.has_seen(card))
            );
            kinds.insert(
                format!("{:?}", step.effect)
                    .split([' ', '('])
                    .next()
                    .unwrap()
                    .to_owned(),
            );
            (count, bare) = (
                count + 1,
                bare + usize::from(step.effect == Effect::Advances),
            );
            at += step.moves;
        }
        assert_eq!(at, line.len());
    }
    assert!(kinds.len() >= 14, "{kinds:?}");
    assert!(bare * 20 < count, "{bare} of {count} steps give no reason");
}

#[test]
fn a_run_of_draws_is_one_step() {
    for (start, line) in wins() {
        let steps = steps(start, Table::new(start).knowledge, line);
        let draws = |step: &Step| matches!(step.action, Action::Draw { .. });
        assert!(!steps.windows(2).any(|pair| pair.iter().all(draws)));
        assert!(steps.iter().all(|step| draws(step) || step.moves == 1));
    }
}

#[test]
fn a_return_from_a_foundation_is_said_to_be_one() {
    let mut returns = 0;
    for (start, line) in wins() {
        let mut table = Table::new(start);
        let mut rest = line.as_slice();
        for step in steps(start, table.knowledge, line) {
            let from = rest[0].card().map(|card| table.position.locate(card).0);
            let comes_back = matches!(from, Some(Pile::Foundation(_)));
            assert_eq!(
                words::instruction(&step).contains("back from its foundation"),
                comes_back
            );
            returns += usize::from(comes_back);
            (table, rest) = (table.after(&rest[..step.moves]), &rest[step.moves..]);
        }
    }
    assert!(returns > 0);
}

#[test]
fn the_steps_end_where_a_line_turns_illegal() {
    let start = crate::common::canfield(1);
    let line = [
        Move::Draw,
        Move::ToFoundation(start.reserve()[0]),
        Move::Draw,
    ];
    let steps = steps(&start, Table::new(&start).knowledge, &line);
    assert_eq!(steps.iter().map(|step| step.moves).collect::<Vec<_>>(), [1]);
}
