//! A game that has been played.

use fairdeal_engine::{Knowledge, Move, PlayerView, Position};

pub struct Record {
    pub moves: Vec<Move>,
    /// The start, and the position after each move.
    pub positions: Vec<Position>,
    /// What had been seen at each of them.
    pub knowledge: Vec<Knowledge>,
}

impl Record {
    /// As much of `moves` as is legal.
    pub fn new(start: &Position, known: Knowledge, moves: &[Move]) -> Record {
        let mut position = start.clone();
        let mut known = known.after(start);
        let mut record = Record {
            moves: Vec::new(),
            positions: vec![start.clone()],
            knowledge: vec![known],
        };
        for &mv in moves {
            if position.apply(mv).is_err() {
                break;
            }
            known = known.after(&position);
            record.moves.push(mv);
            record.positions.push(position.clone());
            record.knowledge.push(known);
        }
        record
    }

    pub fn is_won(&self) -> bool {
        self.positions[self.moves.len()].is_won()
    }

    /// What the player knew after `count` moves.
    pub fn view(&self, count: usize) -> PlayerView {
        PlayerView::new(&self.positions[count], self.knowledge[count])
    }
}
