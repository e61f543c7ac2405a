//! Plays moves that are named by their purpose, so that they outlive changes to the moves before.

use fairdeal_engine::{Card, Move, Pile, Position};

/// What a card lies on.
#[derive(Clone, Copy, PartialEq)]
pub enum Support {
    Card(Card),
    Foundation,
    /// The foot of a column, or a reserve from which cards reach the foot by themselves.
    Ground,
    /// A reserve that refills no column.
    Reserve,
    Talon,
}

/// A move with no column number, and with the draws that it needs left unsaid.
#[derive(Clone, Copy)]
pub struct Action {
    pub card: Card,
    pub onto: Support,
}

impl Action {
    /// What `mv` does in `position`, unless it is a draw.
    pub fn of(mv: Move, position: &Position) -> Option<Action> {
        let onto = match mv.destination() {
            column @ Pile::Column(_) => position.top(column).map_or(Support::Ground, Support::Card),
            _ => Support::Foundation,
        };
        mv.card().map(|card| Action { card, onto })
    }

    fn hash(self) -> u64 {
        let support = match self.onto {
            Support::Card(parent) => parent.index(),
            Support::Foundation => 52,
            Support::Ground => 53,
            Support::Talon => 54,
            Support::Reserve => 55,
        };
        let mix = |bits: u64| (bits ^ bits >> 29).wrapping_mul(0x9E37_79B9_7F4A_7C15);
        mix(mix(mix(
            u64::from(self.card.index()) << 8 | u64::from(support)
        )))
    }
}

/// What tells two positions apart: the hash, the size of the waste, and the redeals used.
pub type Outline = (u64, usize, u8);

/// A position part of the way along a line, with what each card lies on.
#[derive(Clone)]
pub struct Replay {
    pub position: Position,
    supports: [Support; 52],
    /// A hash of the supports, which is blind to draws and to the order of the columns.
    pub hash: u64,
}

impl Replay {
    pub fn new(position: &Position) -> Replay {
        let support = |card: Card| match position.locate(card) {
            (Pile::Foundation(_), _) => Support::Foundation,
            (Pile::Stock | Pile::Waste, _) => Support::Talon,
            (Pile::Reserve, _) if !position.rules().refills() => Support::Reserve,
            (Pile::Column(column), index @ 1..) => {
                Support::Card(position.column(column.into())[index - 1])
            }
            _ => Support::Ground,
        };
        let mut supports = [Support::Ground; 52];
        for (slot, card) in supports.iter_mut().zip(Card::all()) {
            *slot = support(card);
        }
        Replay {
            position: position.clone(),
            supports,
            hash: 0,
        }
    }

    pub fn support(&self, card: Card) -> Support {
        self.supports[usize::from(card.index())]
    }

    pub fn outline(&self) -> Outline {
        let position = &self.position;
        (self.hash, position.waste().len(), position.redeals_used())
    }

    pub fn hash_after(&self, action: Action) -> u64 {
        let onto = self.support(action.card);
        self.hash ^ action.hash() ^ Action { onto, ..action }.hash()
    }

    /// Plays `action` and appends its moves to `line`. If it is illegal, only draws are played.
    pub fn perform(&mut self, action: Action, line: &mut Vec<Move>) -> Option<()> {
        let Action { card, onto } = action;
        let column_ending = |top: Option<&Card>| {
            let column = self
                .position
                .columns()
                .position(|cards| cards.last() == top)?;
            Some(Move::ToColumn(card, column as u8))
        };
        let mv = match onto {
            Support::Card(parent) => column_ending(Some(&parent))?,
            Support::Ground => column_ending(None)?,
            _ => Move::ToFoundation(card),
        };
        if self.support(card) == Support::Talon {
            self.draw_to(card, line)?;
        }
        self.position.apply(mv).ok()?;
        line.push(mv);
        self.hash = self.hash_after(action);
        self.supports[usize::from(card.index())] = onto;
        Some(())
    }

    /// Draws until `card` shows, which it does in this pass or the next if it ever does.
    fn draw_to(&mut self, card: Card, line: &mut Vec<Move>) -> Option<()> {
        let mut redealt = false;
        while self.position.waste().last() != Some(&card) {
            if self.position.stock().is_empty() && std::mem::replace(&mut redealt, true) {
                return None;
            }
            self.position.apply(Move::Draw).ok()?;
            line.push(Move::Draw);
        }
        Some(())
    }
}
