//! What is on show, and how far it has come.

use fairdeal_coach::cues::Cue;
use fairdeal_engine::{Game, Move};
use fairdeal_learn::{Asset, Demonstration};
use fairdeal_player::{Attempt, History};
use fairdeal_questions::{Explain, GameReview, Review, Sight};

use crate::messages::{Delay, Failure};
use crate::place::Subject;
use crate::services::Services;

pub(super) enum Show {
    Review {
        game: Box<Attempt>,
        question: Review,
        /// Whether it has gone to its first point, or the player has begun to look for themselves.
        has_begun: bool,
    },
    /// A win from the player's game as it stood after so many moves.
    Solution {
        game: Box<Attempt>,
        after: usize,
        question: Explain,
    },
    BoardSolution {
        question: Explain,
    },
    Demonstration {
        game: Game,
        script: Box<Demonstration>,
    },
}

pub struct Watch {
    pub(super) show: Show,
    pub(super) history: History,
    /// When it takes its next step, while it plays.
    pub(super) next_step: Option<u64>,
    /// Whether the player has just tried to move a card.
    pub(super) has_refused: bool,
}

fn sight_of_start(history: &History) -> Sight {
    Sight::new(history.at(0), history.knowledge_at(0))
}

/// `line` from `start`, with each run of draws as one step.
fn in_steps(mut start: History, line: &[Move]) -> Result<History, Failure> {
    for step in line.chunk_by(|&a, &b| a == Move::Draw && b == Move::Draw) {
        start.play_together(step).or(Err(Failure::NoLongerKept))?;
    }
    start.seek(0);
    Ok(start)
}

impl Show {
    /// What `subject` shows, and its moves. `game` is the player's.
    pub(super) fn of(
        subject: Subject,
        game: &Attempt,
        services: &mut Services,
    ) -> Result<(Show, History), Delay> {
        match subject {
            Subject::Review => {
                let history = game.history().clone();
                let question = Review {
                    start: sight_of_start(&history),
                    moves: history.moves().collect(),
                };
                let show = Show::Review {
                    game: Box::new(game.clone()),
                    question,
                    has_begun: false,
                };
                Ok((show, history))
            }
            Subject::Solution { after, .. } if after > game.history().len() => {
                Err(Failure::NoLongerKept.into())
            }
            Subject::Solution { after, line } => {
                let history = in_steps(game.history().branch(after), &line)?;
                let sight = sight_of_start(&history);
                let show = Show::Solution {
                    game: Box::new(game.clone()),
                    after,
                    question: Explain { sight, line },
                };
                Ok((show, history))
            }
            Subject::BoardSolution { start, line } => {
                let known = History::knowing(start.position.clone(), start.knowledge());
                let history = in_steps(known, &line)?;
                let question = Explain { sight: start, line };
                Ok((Show::BoardSolution { question }, history))
            }
            Subject::Demonstration(game) => {
                let asset = Asset::Demonstration(game);
                let script = Box::new(services.assets.read(asset, Demonstration::read)?);
                let mut history =
                    History::of(script.start.clone(), &script.moves).map_err(Failure::Moves)?;
                history.seek(0);
                Ok((Show::Demonstration { game, script }, history))
            }
        }
    }

    pub(super) fn subject(&self) -> Subject {
        match self {
            Show::Review { .. } => Subject::Review,
            Show::Solution {
                after, question, ..
            } => Subject::Solution {
                after: *after,
                line: question.line.clone(),
            },
            Show::BoardSolution { question } => Subject::BoardSolution {
                start: question.sight.clone(),
                line: question.line.clone(),
            },
            Show::Demonstration { game, .. } => Subject::Demonstration(*game),
        }
    }

    /// For a solution, the question that gives each step its reason.
    pub(super) fn explanation(&self) -> Option<&Explain> {
        match self {
            Show::Solution { question, .. } | Show::BoardSolution { question } => Some(question),
            Show::Review { .. } | Show::Demonstration { .. } => None,
        }
    }
}

impl Watch {
    /// The review on show, once it has come.
    pub(super) fn review<'a>(&self, services: &'a Services) -> Option<&'a GameReview> {
        match &self.show {
            Show::Review { question, .. } => services.coach.reviews.reply_to(question),
            _ => None,
        }
    }

    /// What a solution's next move is for, once that has come.
    pub(super) fn cue<'a>(&self, services: &'a Services) -> Option<&'a Cue> {
        let question = self.show.explanation()?;
        let guide = services.coach.explanations.reply_to(question)?;
        guide.cues.get(self.history.cursor())
    }
}
