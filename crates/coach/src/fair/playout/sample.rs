//! Plays a line out on sampled orders of the unseen cards.

use fairdeal_engine::{Move, PlayerView};

use super::policy::{Playouts, Policy};
use super::world::{Order, Step, World};
use crate::fair::board::Frame;
use crate::fair::openings::played;
use crate::fair::random::Dice;
use crate::fair::sets::{Set, each};
use crate::table::until_news;

/// The order of the `unseen` cards that `seed` selects.
pub fn order(unseen: Set, seed: u64) -> Order {
    let mut order: Order = std::array::from_fn(|card| card as u8);
    let (mut dice, mut cards) = (Dice::new(seed), [0; 64]);
    for (count, card) in (1..).zip(each(unseen)) {
        cards[usize::from(count - 1)] = usize::from(card);
        order.swap(card.into(), cards[usize::from(dice.below(count))]);
    }
    order
}

/// Where a line leads, short of any card that it shows.
pub struct Outset {
    world: World,
    /// The step that shows an unseen card.
    last: Option<Step>,
}

impl Outset {
    /// Only the last of `moves` may show an unseen card.
    pub fn after(frame: &Frame, view: &PlayerView, moves: &[Move]) -> Outset {
        let (start, knowledge) = (view.position(), view.knowledge());
        let known = until_news(start, knowledge, moves).map_or(moves.len(), |count| count - 1);
        let world = World::new(&played(start.clone(), &moves[..known]), knowledge);
        let last = moves.get(known).map(|&mv| world.step_of(frame, mv));
        Outset { world, last }
    }

    pub fn unseen(&self) -> Set {
        self.world.unseen
    }

    /// How many cards the policy gets up, with the unseen cards in `order`.
    pub fn play_out(&self, frame: &Frame, order: &Order, playouts: &mut Playouts) -> u8 {
        let mut world = self.world.arranged(order);
        if let Some(step) = self.last {
            world.make(frame, step);
        }
        playouts.finish(Policy::trained(), frame, &mut world)
    }
}
