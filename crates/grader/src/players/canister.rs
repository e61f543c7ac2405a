//! How the grading player, and the thoughtless ones, play a Canister.
//!
//! Every move that they consider makes progress, so a game cannot go round in circles. They never
//! take a card back from a foundation.

use super::board::{CanisterBoard, Step, members};
use super::mood::Mood;
use crate::dice::Dice;

/// How a move is chosen from those that make progress.
#[derive(Clone, Copy)]
pub(super) enum Manner {
    Weighing(Mood),
    Random,
    FromLeft,
    FromRight,
}

/// A step, and the one that it was made for if it gains nothing by itself.
#[derive(Clone, Copy)]
struct Plan(Step, Option<Step>);

impl CanisterBoard {
    /// Plays one game, and returns how many cards were left when it stuck: 0 for a win.
    pub(super) fn play_out(&self, manner: Manner, dice: &mut Dice) -> u8 {
        self.play_telling(manner, dice, |_, _| ())
    }

    /// Tells each move up to the point where foundation moves alone would finish the game.
    fn play_telling(
        &self,
        manner: Manner,
        dice: &mut Dice,
        mut tell: impl FnMut(&CanisterBoard, Step),
    ) -> u8 {
        let mut board = self.clone();
        while board.blockers() > 0 {
            let Some(Plan(first, second)) = board.choose(manner, dice) else {
                return board.left();
            };
            for step in [first].into_iter().chain(second) {
                tell(&board, step);
                board.play(step);
            }
        }
        0
    }

    fn choose(&self, manner: Manner, dice: &mut Dice) -> Option<Plan> {
        let mut ready = members(self.tops() & self.due());
        let hasty = !matches!(manner, Manner::Weighing(mood) if mood.patient);
        if let Some(card) = ready.find(|&card| hasty || self.children(card) == 0) {
            return Some(Plan(step_up(self.home(card)), None));
        }
        let mut best = (i32::MIN, None);
        self.each_plan(|plan| {
            if hasty && plan.1.is_some_and(|sequel| sequel.to.is_some()) {
                return;
            }
            let appeal = match manner {
                Manner::Weighing(mood) => self.worth(plan) + dice.roll(mood.whim) as i32,
                Manner::Random => dice.roll(1 << 16) as i32,
                Manner::FromLeft => -i32::from(plan.0.from),
                Manner::FromRight => i32::from(plan.0.from),
            };
            if appeal > best.0 {
                best = (appeal, Some(plan));
            }
        });
        best.1
    }

    fn each_plan(&self, mut offer: impl FnMut(Plan)) {
        for from in 0..8 {
            if self.due() >> self.slot(from, 0).card & 1 == 1 {
                offer(Plan(step_up(from), None));
            }
            for count in 1..=self.reach(from) {
                let moved = self.slot(from, count - 1);
                let targets = self.targets(moved.card, count < self.height(from));
                for to in targets.map(Some) {
                    let step = Step { from, count, to };
                    if moved.run == 1 {
                        offer(Plan(step, None));
                    } else if let Some(next) = self.sequel(step) {
                        offer(Plan(step, Some(next)));
                    }
                }
            }
        }
    }

    /// The columns that would take `card`, with one empty column if `spaces` are of any use.
    fn targets(&self, card: u8, spaces: bool) -> impl Iterator<Item = u8> {
        let parents = members(self.parents(card) & self.tops()).map(|parent| self.home(parent));
        parents.chain(spaces.then(|| self.space_for(card)).flatten())
    }

    /// The progress that breaking a run allows: the card beneath goes up, or leaves a card that
    /// it does not belong on.
    fn sequel(&self, Step { from, count, to }: Step) -> Option<Step> {
        let under = self.slot(from, count);
        if self.due() >> under.card & 1 == 1 {
            return Some(step_up(from));
        }
        if under.run > 1 || self.reach(from) > count {
            return None;
        }
        let mut targets = self.targets(under.card, count + 1 < self.height(from));
        let to = Some(targets.find(|&other| Some(other) != to)?);
        Some(Step { from, count: 1, to })
    }

    fn worth(&self, Plan(first, second): Plan) -> i32 {
        let card = self.slot(first.from, first.count - 1).card;
        let landed = self.landing(card, first.to);
        let Some(second) = second else {
            return landed + self.uncovering(first.from, first.count);
        };
        let next = self.slot(first.from, first.count).card;
        landed + self.landing(next, second.to) + self.uncovering(first.from, first.count + 1) - 10
    }

    /// What is gained by taking `count` cards off a column.
    fn uncovering(&self, column: u8, count: u8) -> i32 {
        let left = self.height(column) - count;
        if left == 0 {
            return 40;
        }
        let under = self.slot(column, count);
        let goes_up = self.due() >> under.card & 1 == 1;
        let moves_on = under.run == 1 && self.parents(under.card) & self.tops() != 0;
        let takes_a_card = self.children(under.card) & self.tops() != 0;
        let was_blocked = self.slot(column, 0).blockers > 0;
        25 * i32::from(goes_up)
            + 15 * i32::from(moves_on)
            + 10 * i32::from(takes_a_card)
            + i32::from(was_blocked) * (30 - 2 * i32::from(under.lowest) - 2 * i32::from(left))
    }

    /// What is gained, or more often given up, by putting `card` down.
    fn landing(&self, card: u8, to: Option<u8>) -> i32 {
        let Some(to) = to else {
            let stranded = members(self.children(card) & self.tops())
                .any(|child| self.slot(self.home(child), 0).run == 1);
            return if stranded { -15 } else { 30 };
        };
        if self.height(to) == 0 {
            return 4 * i32::from(card / 4) - 48;
        }
        let parent = self.slot(to, 0);
        if parent.blockers == 0 {
            return 25;
        }
        let could_leave = parent.run == 1 && self.parents(parent.card) & self.tops() != 0;
        let could_go_up = self.due() >> parent.card & 1 == 1;
        -30 * i32::from(could_leave) - 15 * i32::from(could_go_up) - 3 * i32::from(parent.blockers)
    }
}

fn step_up(from: u8) -> Step {
    let (count, to) = (1, None);
    Step { from, count, to }
}

#[cfg(test)]
mod tests {
    use fairdeal_bank::{Difficulty, Shelf};
    use fairdeal_engine::{Card, Game, Move, Position};

    use super::*;
    use crate::Lists;

    fn play_up_everything(position: &mut Position) {
        let goes_up = |mv: &Move| matches!(mv, Move::ToFoundation(_));
        while let Some(mv) = position.legal_moves().into_iter().find(goes_up) {
            position.apply(mv).unwrap();
        }
    }

    #[test]
    fn the_engine_agrees_with_every_move_and_result() {
        let mut dice = Dice::new(1);
        for game in [
            Game::BritishCanister,
            Game::AmericanCanister,
            Game::Canister,
        ] {
            let (lists, mut wins) = (Lists::shipped(game), 0);
            for (deal, turn) in lists.deals(Shelf::Graded(Difficulty::Medium)).zip(0..200) {
                let mut position = deal.position;
                let board = CanisterBoard::new(game.rules(), position.columns());
                let manner = Manner::Weighing(Mood::of_game(turn));
                let left = board.play_telling(manner, &mut dice, |board, step| {
                    let card =
                        Card::from_index(board.slot(step.from, step.count - 1).card).unwrap();
                    let mv = step
                        .to
                        .map_or(Move::ToFoundation(card), |to| Move::ToColumn(card, to));
                    position.apply(mv).unwrap();
                });
                play_up_everything(&mut position);
                assert_eq!(52 - position.cards_up(), left);
                wins += u32::from(left == 0);
            }
            assert!((20..180).contains(&wins), "{game} was won {wins} times");
        }
    }
}
