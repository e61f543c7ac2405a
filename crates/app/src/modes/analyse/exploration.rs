//! A whole position and the moves made from it. Cards given as `??` are named as they turn up.

use fairdeal_engine::{Card, Move, Setup};
use fairdeal_player::History;
use fairdeal_questions::Sight;

use super::placement::Placement;

/// A move that waits for the player to say which unseen cards it turns up.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Naming {
    mv: Move,
    pub named: usize,
    pub turned: usize,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Exploration {
    pub history: History,
    /// Whether it began with `??`, so that its face-down cards only stand in for the real ones.
    pub has_stand_ins: bool,
    pub naming: Option<Naming>,
}

impl Exploration {
    pub fn new(start: &Sight) -> Exploration {
        let has_stand_ins = !start.unseen.is_empty();
        let position = start.position.clone();
        Exploration {
            history: if has_stand_ins {
                History::knowing(position, start.knowledge())
            } else {
                History::new(position)
            },
            has_stand_ins,
            naming: None,
        }
    }

    /// Whether some card is still unknown, so that only the fair coach can answer.
    pub fn is_blind(&self) -> bool {
        self.has_stand_ins && self.history.knowledge().unseen().next().is_some()
    }

    /// The position at the cursor, as cards that can be edited.
    pub fn as_placement(&self) -> Placement {
        let knowledge = self.has_stand_ins.then(|| self.history.knowledge());
        Placement::of(self.history.position(), knowledge)
    }

    /// The stand-ins that `mv` would turn up, in the order turned.
    fn turned_by(&self, mv: Move) -> Vec<Card> {
        if !self.has_stand_ins {
            return Vec::new();
        }
        let next = self.history.position().play(mv).expect("the move is legal");
        let before = self.history.knowledge();
        let after = before.after(&next);
        let mut turned = [next.waste(), next.reserve()].concat();
        turned.retain(|&card| after.has_seen(card) && !before.has_seen(card));
        turned
    }

    /// Plays a legal move, or first has the player name the cards that it turns up.
    pub fn play(&mut self, mv: Move) {
        let turned = self.turned_by(mv).len();
        if turned > 0 {
            let named = 0;
            self.naming = Some(Naming { mv, named, turned });
        } else {
            self.history.play(mv).expect("the move is legal");
        }
    }

    /// Whether `card` could be the next one turned up.
    pub fn could_turn(&self, card: Card) -> bool {
        let Some(Naming { mv, named, .. }) = self.naming else {
            return false;
        };
        !self.history.knowledge().has_seen(card) && !self.turned_by(mv)[..named].contains(&card)
    }

    /// Says which card turned up. With the last of them, the move is made.
    pub fn name(&mut self, card: Card) {
        let Some(mut naming) = self.naming.filter(|_| self.could_turn(card)) else {
            return;
        };
        let stand_in = self.turned_by(naming.mv)[naming.named];
        let Some(history) = self.with_swapped(card, stand_in) else {
            return;
        };
        self.history = history;
        naming.named += 1;
        if naming.named < naming.turned {
            self.naming = Some(naming);
        } else {
            self.naming = None;
            self.history.play(naming.mv).expect("the move is legal");
        }
    }

    /// The same moves, from a start in which two unseen cards have changed places.
    fn with_swapped(&self, one: Card, other: Card) -> Option<History> {
        let mut setup = Setup::from(self.history.at(0));
        let piles = [&mut setup.reserve, &mut setup.stock, &mut setup.waste];
        for card in piles.into_iter().flatten() {
            if *card == one {
                *card = other;
            } else if *card == other {
                *card = one;
            }
        }
        let start = History::knowing(setup.validate().ok()?, self.history.knowledge_at(0));
        start.followed_by(&self.history.played()).ok()
    }
}
