//! The moves that a player makes without looking ahead.

use fairdeal_engine::{Move, Pile, Position};

/// How strongly a legal move invites playing, if it plainly makes progress at all.
pub fn appeal(position: &Position, mv: Move) -> Option<u8> {
    let (source, depth) = position.locate(mv.card()?);
    let Move::ToColumn(card, to) = mv else {
        return Some(4);
    };
    match source {
        Pile::Reserve => Some(3),
        Pile::Waste => Some(1),
        Pile::Column(_) if depth == 0 => position.top(Pile::Column(to)).map(|_| 2),
        Pile::Column(from) => {
            let under = position.column(usize::from(from))[depth - 1];
            (!position.builds_on(card, under)).then_some(2)
        }
        Pile::Foundation(_) | Pile::Stock => None,
    }
}

/// The natural moves, the most inviting first.
pub fn natural_moves(position: &Position) -> Vec<Move> {
    let mut moves = position.legal_moves();
    moves.retain(|&mv| appeal(position, mv).is_some());
    moves.sort_by_key(|&mv| std::cmp::Reverse(appeal(position, mv)));
    moves
}

/// The fewest draws after which `is_ready` holds, with the position then.
fn draw_until(
    position: &Position,
    is_ready: impl Fn(&Position) -> bool,
) -> Option<(usize, Position)> {
    // The rest of this pass and one whole pass show every card that can be reached.
    let pass = (position.stock().len() + position.waste().len()) / position.rules().draw() + 2;
    std::iter::successors(Some(position.clone()), |now| now.play(Move::Draw).ok())
        .take(2 * pass)
        .enumerate()
        .find(|(_, now)| is_ready(now))
}

/// Natural play from `start`, until nothing invites playing.
pub fn play_on(start: &Position) -> Vec<Move> {
    let (mut now, mut line) = (start.clone(), Vec::new());
    while let Some((draws, ready)) = draw_until(&now, |now| !natural_moves(now).is_empty()) {
        let mv = natural_moves(&ready)[0];
        line.extend(std::iter::repeat_n(Move::Draw, draws).chain([mv]));
        now = ready.play(mv).expect("a natural move is legal");
    }
    line
}
