//! Whatever a refutation claims holds in the positions that follow.

use std::collections::HashSet;

use fairdeal_coach::{DeadEnd, Harm, Refutation, RefutationJob, words};
use fairdeal_engine::{Card, Move, Pile, Position};
use fairdeal_solver::{Verdict, solve};
use fairdeal_words::Catalogue;

use crate::common::{BUDGET, Table, finish, wins};

/// Up to 1,500 of the positions that can follow `start`.
fn futures(start: &Position) -> HashSet<Position> {
    let (mut met, mut open) = (HashSet::from([start.clone()]), vec![start.clone()]);
    while let Some(position) = open.pop().filter(|_| met.len() < 1_500) {
        let next = position
            .legal_moves()
            .into_iter()
            .map(|mv| position.play(mv).unwrap());
        open.extend(next.filter(|next| met.insert(next.clone())));
    }
    met
}

fn dead_end_holds(end: &DeadEnd, start: &Position, later: &Position) -> bool {
    let stays = |card: Card| later.locate(card) == start.locate(card);
    match end {
        DeadEnd::ShutIn(cards) => cards.iter().all(|trapped| {
            let (pile, index) = later.locate(trapped.card);
            let covers = |over| stays(over) && later.cards(pile)[index + 1..].contains(&over);
            !matches!(pile, Pile::Foundation(_)) && trapped.under.is_none_or(covers)
        }),
        DeadEnd::Immovable(cards) => cards.iter().all(|&card| stays(card)),
        DeadEnd::BuriedBase(card) => later.top(later.locate(*card).0) != Some(*card),
        DeadEnd::StuckReserve(card) => later.top(Pile::Reserve) == Some(*card),
        DeadEnd::ReserveStalls => !later.reserve().is_empty(),
        DeadEnd::Everywhere => !later.is_won(),
    }
}

fn harm_holds(harm: Harm, before: &Table, mv: Move, win: &[Move]) -> bool {
    let landed_on = before.position.top(mv.destination());
    let moves = |card| win.iter().any(|mv| mv.card() == Some(card));
    let builds = |guest, host| {
        (0..win.len())
            .filter(|&at| win[at].card() == Some(guest))
            .any(|at| before.after(&win[..at]).position.top(win[at].destination()) == host)
    };
    match harm {
        Harm::Covers(card) => landed_on == Some(card) && moves(card),
        Harm::TakesPlace { host, guest } => landed_on == host && builds(guest, host),
        Harm::LosesHost { host, guest } => {
            mv == Move::ToFoundation(host) && builds(guest, Some(host))
        }
        Harm::LosesDraw(card) => {
            let from_waste = mv.card() == before.position.top(Pile::Waste);
            (mv == Move::Draw || from_waste) && moves(card)
        }
        Harm::Misplaces { card, .. } => mv.card() == Some(card) && moves(card),
    }
}

fn refutation(table: &Table, mv: Move, win: &[Move]) -> Option<Refutation> {
    let Verdict::Unwinnable(reason) = solve(&table.position.play(mv).unwrap(), BUDGET) else {
        return None;
    };
    let mut job = RefutationJob::new(&table.position, table.knowledge, mv, reason.cause(), win)?;
    Some(finish(|| job.step(1_000)))
}

#[test]
fn every_refutation_holds_and_names_only_seen_cards() {
    let (mut count, mut explained) = (0, 0);
    for (start, line) in wins() {
        let along = (0..line.len()).step_by(7).take(3).flat_map(|at| {
            let table = Table::new(start).after(&line[..at]);
            let moves = table.position.legal_moves().into_iter();
            moves.map(move |mv| (table.clone(), mv, &line[at..]))
        });
        let mut losing =
            along.filter_map(|(t, mv, win)| Some((refutation(&t, mv, win)?, t, mv, win)));
        let Some((refutation, before, mv, win)) = losing.next() else {
            continue;
        };
        let after = before.after(&[mv]);
        let context = format!("{mv}: {refutation:?}\n{win:?}\n{}", before.position);
        for later in futures(&after.position) {
            assert!(
                dead_end_holds(&refutation.dead_end, &after.position, &later),
                "{context}"
            );
        }
        assert!(
            refutation
                .harm
                .is_none_or(|harm| harm_holds(harm, &before, mv, win)),
            "{context}"
        );
        after.assert_fair(&Catalogue::english().plain(&words::refutation(&refutation)));
        count += 1;
        explained += usize::from(!refutation.marks.is_empty());
    }
    assert!(
        count >= 20 && explained * 4 >= count * 3,
        "{explained} of {count} mark cards"
    );
}
