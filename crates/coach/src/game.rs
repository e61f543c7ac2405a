//! A whole deal, played blind from its start, with no undo.

use fairdeal_engine::{Knowledge, Move, PlayerView, Position};
use serde::{Deserialize, Serialize};

use crate::fair::{Effort, Goal, Plan, PlanJob};
use crate::thumb::rule_of_thumb;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Player {
    Coach(Goal, Effort),
    /// No search and no memory: the first move that it can make, in a fixed order of kinds.
    RuleOfThumb,
}

/// How a game went.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Played {
    pub won: bool,
    pub cards_up: u8,
    pub moves: Vec<Move>,
}

/// A game in progress.
struct Sitting {
    position: Position,
    knowledge: Knowledge,
    moves: Vec<Move>,
}

impl Sitting {
    fn new(deal: &Position) -> Sitting {
        Sitting {
            position: deal.clone(),
            knowledge: Knowledge::at(deal),
            moves: Vec::new(),
        }
    }

    fn view(&self) -> PlayerView {
        PlayerView::new(&self.position, self.knowledge)
    }

    /// Plays a plan, and says whether the game goes on. Each plan shows a card or gets one up, so
    /// every game ends.
    fn follow(&mut self, plan: &Plan) -> bool {
        for &mv in plan.line() {
            (self.position.apply(mv)).expect("a plan is legal whatever the unseen cards are");
            self.knowledge = self.knowledge.after(&self.position);
            self.moves.push(mv);
        }
        !plan.line().is_empty() && !self.position.is_won()
    }

    /// Plays to the end, or until it has turned the waste over twice with no card played between.
    fn play_by_thumb(&mut self) {
        let mut idle_redeals = 0;
        while let Some(mv) = rule_of_thumb(&self.position) {
            idle_redeals = match mv {
                Move::Draw => idle_redeals + u8::from(self.position.stock().is_empty()),
                _ => 0,
            };
            if idle_redeals == 2 {
                return;
            }
            self.position.apply(mv).expect("the move is legal");
            self.moves.push(mv);
        }
    }

    fn result(&self) -> Played {
        Played {
            won: self.position.is_won(),
            cards_up: self.position.cards_up(),
            moves: self.moves.clone(),
        }
    }
}

/// Plays a deal in slices. The game is the same on every machine, however it is sliced.
pub struct GameJob {
    player: Player,
    sitting: Sitting,
    thinking: Option<PlanJob>,
    is_over: bool,
}

impl GameJob {
    pub fn new(deal: &Position, player: Player) -> GameJob {
        GameJob {
            player,
            sitting: Sitting::new(deal),
            thinking: None,
            is_over: false,
        }
    }

    /// Does up to about `work` more, and gives the game once it is over.
    pub fn step(&mut self, work: u64) -> Option<Played> {
        match self.player {
            _ if self.is_over => {}
            Player::RuleOfThumb => {
                self.sitting.play_by_thumb();
                self.is_over = true;
            }
            Player::Coach(goal, effort) => {
                let begin = || PlanJob::new(&self.sitting.view(), effort).for_goal(goal);
                let plan = self.thinking.get_or_insert_with(begin).step(work)?;
                self.thinking = None;
                self.is_over = !self.sitting.follow(&plan);
            }
        }
        self.is_over.then(|| self.sitting.result())
    }

    /// The game, in one go.
    pub fn finish(mut self) -> Played {
        loop {
            if let Some(played) = self.step(u64::MAX) {
                return played;
            }
        }
    }
}

/// Plays `deal` by the plans that `advise` gives. That is shown only what a player would see, and
/// may break off with `None`.
pub fn play_game(
    deal: &Position,
    mut advise: impl FnMut(&PlayerView) -> Option<Plan>,
) -> Option<Played> {
    let mut sitting = Sitting::new(deal);
    while sitting.follow(&advise(&sitting.view())?) {}
    Some(sitting.result())
}
