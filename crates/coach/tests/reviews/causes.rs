//! Checks harms, dead ends and endings, with nothing but the engine's legal moves.

use std::collections::HashSet;

use fairdeal_coach::refutation::{DeadEnd, Ending, Harm, Jam, Parent, Passed, Seat};
use fairdeal_engine::{Card, Move, Pile, Position};
use fastrand::Rng;

/// Some of the positions that can follow `start`: the nearest, and those of a few long walks.
fn futures(start: &Position) -> Vec<Position> {
    let mut met = HashSet::from([start.clone()]);
    let mut all = vec![start.clone()];
    let mut next = 0;
    while next < all.len() && all.len() < 300 {
        for mv in all[next].legal_moves() {
            let position = all[next].play(mv).unwrap();
            if met.insert(position.clone()) {
                all.push(position);
            }
        }
        next += 1;
    }
    let mut rng = Rng::with_seed(0);
    for _ in 0..5 {
        let mut position = start.clone();
        for _ in 0..150 {
            let Some(mv) = rng.choice(position.legal_moves()) else {
                break;
            };
            position.apply(mv).unwrap();
            all.push(position.clone());
        }
    }
    all
}

/// The cards over `card` in its column, the nearest first.
fn over(position: &Position, card: Card) -> Vec<Card> {
    let column = position.columns().find(|column| column.contains(&card));
    let from_card = column
        .unwrap_or_default()
        .iter()
        .skip_while(|&&other| other != card);
    from_card.skip(1).copied().collect()
}

fn is_up(position: &Position, card: Card) -> bool {
    matches!(position.locate(card).0, Pile::Foundation(_))
}

fn is_in_talon(position: &Position, card: Card) -> bool {
    position.stock().contains(&card) || position.waste().contains(&card)
}

fn is_bare(position: &Position, card: Card) -> bool {
    position
        .columns()
        .any(|column| column.last() == Some(&card))
}

/// Whether drawing alone brings `card` to the top of the waste.
fn comes_round(position: &Position, card: Card) -> bool {
    let drawn = std::iter::successors(Some(position.clone()), |now| now.play(Move::Draw).ok());
    drawn.take(80).any(|now| now.top(Pile::Waste) == Some(card))
}

#[track_caller]
pub fn check_dead_end(end: &DeadEnd, start: &Position) {
    if let DeadEnd::Jammed(jam) = end {
        assert!(has_every_parent(jam, start), "{end:?}\n{start}");
    }
    for later in futures(start) {
        let holds = match *end {
            DeadEnd::Jammed(ref jam) => jam_holds(jam, &later),
            DeadEnd::NeverDrawn { card, has_redeal } => {
                let has_threes = start.rules().draw() == 3;
                let is_one = match card {
                    Some(card) => is_in_talon(&later, card) && later.top(Pile::Waste) != Some(card),
                    None => later.stock().len() + later.waste().len() > 1,
                };
                is_one
                    && has_redeal == (start.redeals_left() != Some(0))
                    && (has_threes || !has_redeal)
            }
            DeadEnd::ReserveResists { best } => (1..=start.reserve().len()).contains(&best),
            DeadEnd::BeyondReserve => {
                let is_covered =
                    |card: Card| card.rank() == later.base() && !over(&later, card).is_empty();
                let has_talon = !later.stock().is_empty() || !later.waste().is_empty();
                !later.reserve().is_empty() || has_talon || Card::all().any(is_covered)
            }
            DeadEnd::StaysDown(card) => !is_up(&later, card),
            DeadEnd::ReserveStalls { left } => left > 0 && later.reserve().len() >= left,
            DeadEnd::Everywhere => !later.is_won(),
        };
        assert!(holds, "{end:?}\n{start}\n{later}");
    }
}

fn has_every_parent(jam: &Jam, start: &Position) -> bool {
    let parents: Vec<Card> = Card::all()
        .filter(|&parent| start.builds_on(jam.card, parent))
        .collect();
    let is_seat = |&parent: &Card| over(start, parent).first() == Some(&jam.card);
    let others = parents.iter().copied().filter(|parent| !is_seat(parent));
    let are_up = jam
        .parents
        .iter()
        .all(|parent| matches!(parent, Parent::Up(_)) == is_up(start, parent.card()));
    let is_whole =
        jam.parents.is_empty() || jam.parents.iter().map(|parent| parent.card()).eq(others);
    are_up && is_whole && jam.lacks_parents == parents.is_empty()
}

fn jam_holds(jam: &Jam, later: &Position) -> bool {
    let card = jam.card;
    let stays = match jam.seat {
        Seat::On { under, shut_in } => {
            over(later, under).first() == Some(&card) && over(later, shut_in).contains(&card)
        }
        Seat::OnBase(base) => {
            base.rank() == later.base() && over(later, base).first() == Some(&card)
        }
        Seat::Bottom => later.columns().any(|column| column.first() == Some(&card)),
        Seat::Reserve => later.reserve().contains(&card),
        Seat::Stock => is_in_talon(later, card),
    };
    let cannot_be_played = later.legal_moves().iter().all(|mv| mv.card() != Some(card));
    let parents_hold = jam.parents.iter().all(|&parent| match parent {
        Parent::Buried { parent, lid } => over(later, parent).contains(&lid),
        Parent::Taken { parent, by } => over(later, parent).first() == Some(&by),
        Parent::InStock(parent) => is_in_talon(later, parent),
        Parent::InReserve(parent) => later.reserve().contains(&parent),
        Parent::Up(_) | Parent::Late(_) => true,
    });
    stays && cannot_be_played && parents_hold
}

/// Checks what can be seen of `harm` in the move itself.
#[track_caller]
pub fn check_harm(harm: Harm, before: &Position, mv: Move) {
    let after = before.play(mv).unwrap();
    let is_built =
        |card, parent| mv.card() == Some(card) && over(&after, parent).first() == Some(&card);
    let fits =
        |child: Option<Card>, parent| child.is_none_or(|child| before.builds_on(child, parent));
    let holds = match harm {
        Harm::TakesParent {
            card,
            parent,
            rival,
        } => is_built(card, parent) && rival != Some(card) && fits(rival, parent),
        Harm::TakesSpace { card, rival } => {
            matches!(mv, Move::ToColumn(..))
                && mv.card() == Some(card)
                && rival != Some(card)
                && before.top(mv.destination()).is_none()
        }
        Harm::Covers {
            card,
            covered: parent,
        }
        | Harm::Joins { card, parent } => is_built(card, parent),
        Harm::SendsUpParent { card, child } => mv == Move::ToFoundation(card) && fits(child, card),
        Harm::Regroups { card, wanted } => {
            let has_threes = before.rules().draw() == 3 && before.redeals_left() != Some(0);
            let is_taken = mv.card() == Some(card) && before.top(Pile::Waste) == Some(card);
            has_threes && is_taken && wanted.is_none_or(|wanted| is_in_talon(&after, wanted))
        }
        Harm::DrawsPast { card, passed } => {
            let fate = match passed {
                Passed::ForGood => after.redeals_left() == Some(0) && !comes_round(&after, card),
                Passed::OutOfStep => {
                    before.rules().draw() == 3
                        && before.redeals_left() != Some(0)
                        && !comes_round(&after, card)
                }
                Passed::CostsRedeal => before.redeals_left().is_some() && comes_round(&after, card),
            };
            mv == Move::Draw && before.top(Pile::Waste) == Some(card) && fate
        }
    };
    assert!(holds, "{mv}: {harm:?}\n{before}");
}

/// Checks that `win` does need what `harm` takes.
#[track_caller]
pub fn check_need(harm: Harm, before: &Position, win: &[Move]) {
    let mut position = before.clone();
    let mut plays = Vec::new();
    for &mv in win {
        plays.push((mv, position.top(mv.destination())));
        position.apply(mv).unwrap();
    }
    let moves = |card: Option<Card>| {
        plays
            .iter()
            .any(|(mv, _)| card.is_none() || mv.card() == card)
    };
    let builds = |card: Option<Card>, parent: Option<Card>| {
        plays.iter().any(|&(mv, onto)| {
            matches!(mv, Move::ToColumn(..))
                && onto == parent
                && (card.is_none() || mv.card() == card)
        })
    };
    let holds = match harm {
        Harm::TakesParent { parent, rival, .. } => builds(rival, Some(parent)),
        Harm::TakesSpace { rival, .. } => builds(rival, None),
        Harm::SendsUpParent { card, child } => builds(child, Some(card)),
        Harm::Covers { covered: card, .. } | Harm::Joins { card, .. } => moves(Some(card)),
        Harm::Regroups { wanted, .. } => moves(wanted),
        Harm::DrawsPast { card, .. } => {
            let mut before_drawing = win.iter().take_while(|&&mv| mv != Move::Draw);
            before_drawing.any(|mv| mv.card() == Some(card))
        }
    };
    assert!(holds && position.is_won(), "{harm:?}\n{win:?}\n{before}");
}

#[track_caller]
pub fn check_ending(ending: Ending, end: &Position) {
    let holds = match ending {
        Ending::NoParent(card) => {
            Card::all().all(|parent| !end.builds_on(card, parent) || !is_bare(end, parent))
        }
        Ending::NoSpace(_) => end.columns().all(|column| !column.is_empty()),
        Ending::Covered { card, by } => over(end, card).first() == Some(&by),
        Ending::OutOfReach(Some(card)) => is_in_talon(end, card) && !comes_round(end, card),
        Ending::OutOfReach(None) => !end.stock().is_empty(),
        Ending::StuckReserve(card) => futures(end)
            .iter()
            .all(|later| later.top(Pile::Reserve) == Some(card)),
        Ending::Standstill => !end
            .legal_moves()
            .iter()
            .any(|mv| matches!(mv, Move::ToFoundation(_))),
    };
    assert!(holds && !end.is_won(), "{ending:?}\n{end}");
}
