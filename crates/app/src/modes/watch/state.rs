//! What is on show, and how far it has come.

use fairdeal_coach::cues::Cue;
use fairdeal_engine::Game;
use fairdeal_learn::{Asset, Demonstration};
use fairdeal_player::{Attempt, History};
use fairdeal_questions::{Explain, Sight};

use super::review::Reviewing;
use crate::messages::{Delay, Failure};
use crate::place::Subject;
use crate::services::Services;
use crate::table::sequel::in_steps;

pub(super) enum Show {
    Review(Box<Reviewing>),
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

impl Show {
    /// What `subject` shows, and its moves. `game` is the player's.
    pub(super) fn of(
        subject: Subject,
        game: &Attempt,
        services: &mut Services,
    ) -> Result<(Show, History), Delay> {
        match subject {
            Subject::Review(bookmark) => {
                let reviewing = Reviewing::new(game, bookmark, services);
                Ok((Show::Review(Box::new(reviewing)), game.history().clone()))
            }
            Subject::Solution { after, .. } if after > game.history().len() => {
                Err(Failure::NoLongerKept.into())
            }
            Subject::Solution { after, line } => {
                let history =
                    in_steps(game.history().branch(after), &line).ok_or(Failure::NoLongerKept)?;
                let sight = Sight::new(history.at(0), history.knowledge_at(0));
                let show = Show::Solution {
                    game: Box::new(game.clone()),
                    after,
                    question: Explain { sight, line },
                };
                Ok((show, history))
            }
            Subject::BoardSolution { start, line } => {
                let known = History::knowing(start.position.clone(), start.knowledge());
                let history = in_steps(known, &line).ok_or(Failure::NoLongerKept)?;
                let question = Explain {
                    sight: *start,
                    line,
                };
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

    pub(super) fn subject(&self, cursor: usize) -> Subject {
        match self {
            Show::Review(reviewing) => Subject::Review(reviewing.bookmark(cursor)),
            Show::Solution {
                after, question, ..
            } => Subject::Solution {
                after: *after,
                line: question.line.clone(),
            },
            Show::BoardSolution { question } => Subject::BoardSolution {
                start: Box::new(question.sight.clone()),
                line: question.line.clone(),
            },
            Show::Demonstration { game, .. } => Subject::Demonstration(*game),
        }
    }

    /// For a solution, the question that gives each step its reason.
    pub(super) fn explanation(&self) -> Option<&Explain> {
        match self {
            // The reasons are those of a win, which a casino game's best line seldom is.
            Show::Solution { game, .. } if game.is_casino() => None,
            Show::Solution { question, .. } | Show::BoardSolution { question } => Some(question),
            Show::Review(_) | Show::Demonstration { .. } => None,
        }
    }

    pub(super) fn reviewing(&self) -> Option<&Reviewing> {
        match self {
            Show::Review(reviewing) => Some(reviewing),
            _ => None,
        }
    }

    /// If the moves on show branch off from the player's game: that game, and after how many moves.
    pub(super) fn branch(&self) -> Option<(&Attempt, usize)> {
        match self {
            Show::Review(reviewing) => Some((&reviewing.game, reviewing.detour?.after)),
            Show::Solution { game, after, .. } => Some((game, *after)),
            Show::BoardSolution { .. } | Show::Demonstration { .. } => None,
        }
    }

    /// The player's game, if it is the game or a branch of it that is on show.
    pub(super) fn game(&self) -> Option<&Attempt> {
        match self {
            Show::Review(reviewing) => Some(&reviewing.game),
            Show::Solution { game, .. } => Some(game),
            Show::BoardSolution { .. } | Show::Demonstration { .. } => None,
        }
    }
}

impl Watch {
    /// What a solution's next move is for, once that has come.
    pub(super) fn cue<'a>(&self, services: &'a Services) -> Option<&'a Cue> {
        let question = self.show.explanation()?;
        let guide = services.coach.explanations.reply_to(question)?;
        guide.cues.get(self.history.cursor())
    }
}
