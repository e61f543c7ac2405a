//! The coach's guide, kept for as long as the player follows it, so that hints cannot waver.

use fairdeal_coach::cues::{Cue, Objection};
use fairdeal_engine::{Knowledge, Move};
use fairdeal_player::History;
use fairdeal_questions::{Goal, Guide, Sight};

pub struct Guidance {
    history: History,
    pub guide: Guide,
    /// Whether it was asked for without peeking.
    pub is_blind: bool,
    pub goal: Goal,
}

/// What a guide says at one position.
#[derive(Clone, Copy)]
pub struct Prompt {
    pub mv: Move,
    pub cue: Cue,
    /// How many draws come next, this move included.
    pub draws: usize,
    pub peeks: bool,
}

impl Guidance {
    pub fn peeking(sight: &Sight, guide: Guide) -> Guidance {
        let start = History::knowing(sight.position.clone(), sight.knowledge());
        let own = guide.line.get(..guide.cues.len()).unwrap_or_default();
        Guidance {
            // A guide whose line does not replay is taken for one with no line.
            history: start.clone().followed_by(own).unwrap_or(start),
            guide,
            is_blind: false,
            goal: Goal::Win,
        }
    }

    pub fn blind(sight: &Sight, goal: Goal, mut guide: Guide) -> Guidance {
        if goal == Goal::Cards {
            // No move loses a game that is played for cards up, even with all 52 in sight.
            for cue in &mut guide.cues {
                cue.warning
                    .take_if(|warning| warning.objection == Objection::Loses);
            }
        }
        Guidance {
            is_blind: true,
            goal,
            ..Guidance::peeking(sight, guide)
        }
    }

    /// How far along the guide a player with `knowledge` is, if they are on it and short of its end.
    pub fn place(&self, game: &History, knowledge: Knowledge) -> Option<usize> {
        let here = game.fingerprint_at(game.cursor());
        (0..self.history.len().max(1)).rfind(|&count| {
            self.history.fingerprint_at(count) == here
                && self.history.knowledge_at(count) == knowledge
        })
    }

    pub fn prompt(&self, place: usize) -> Option<Prompt> {
        let ahead = self.history.moves().skip(place);
        Some(Prompt {
            mv: self.history.move_from(place)?,
            cue: *self.guide.cues.get(place)?,
            draws: ahead.take_while(|&mv| mv == Move::Draw).count(),
            peeks: self.guide.peeks,
        })
    }
}
