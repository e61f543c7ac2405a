//! The real coach, but for the searches that would make a long run slow.

use std::sync::{LazyLock, OnceLock};

use fairdeal_coach::{GameJob, Player};
use fairdeal_engine::{Move, Position};
use fairdeal_questions::{
    Advice, Answered, DeadEnd, Decision, Explain, Job, Question, Report, Review,
};
use fairdeal_solver::{Budget, MostUp, Verdict, solve};

use crate::browser::work;
use crate::{blunder, scene};

pub const SMALL_BUDGET: Budget = Budget::states(3_000);

/// The one game that gets a real review.
pub static LOST_GAME: LazyLock<(Position, Vec<Move>)> =
    LazyLock::new(|| (scene("whole-game"), blunder(&scene("whole-game"))));

fn is_of_the_lost_game(review: &Review) -> bool {
    let (start, moves) = &*LOST_GAME;
    review.may_peek && review.start.position == *start && review.moves == *moves
}

pub fn quick_reply(question: &Question) -> Report {
    let answered = match question.clone() {
        Question::Decide(asked) => {
            let decision = match solve(&asked.position, SMALL_BUDGET) {
                Verdict::Winnable(line) => Decision::Winnable { line },
                Verdict::Unwinnable(why) => Decision::Unwinnable {
                    cause: DeadEnd::of(&asked.position, why.cause()),
                },
                Verdict::Unknown => Decision::Unknown,
            };
            Answered::Decide(asked, decision)
        }
        Question::Hint(asked) if asked.known_win.is_none() => {
            Answered::Hint(asked, Advice::Unknown)
        }
        Question::Hint(asked) => {
            let explain = Question::from(Explain {
                sight: asked.sight.clone(),
                line: asked.known_win.clone().unwrap(),
            });
            let reply = Job::new(explain.clone()).finish();
            let Some(Answered::Explain(_, guide)) = explain.answered(&reply) else {
                unreachable!()
            };
            Answered::Hint(asked, Advice::Follow(guide))
        }
        Question::FairHint(asked) => Answered::FairHint(asked, Default::default()),
        Question::CoachGame(asked) => {
            let played = GameJob::new(&asked.deal, Player::RuleOfThumb).finish();
            Answered::CoachGame(asked, played)
        }
        Question::MostUp(asked) => {
            let score = MostUp::new(&asked.position, SMALL_BUDGET).step(u64::MAX);
            Answered::MostUp(asked, score.unwrap().into())
        }
        Question::Review(asked) if is_of_the_lost_game(&asked) => {
            static REPLY: OnceLock<Report> = OnceLock::new();
            return REPLY.get_or_init(|| work(question)).clone();
        }
        Question::Review(asked) => Answered::Review(asked, Default::default()),
        Question::FindDeal(asked) => Answered::FindDeal(asked, None),
        other => return work(&other),
    };
    Report::Done(answered.to_bytes())
}
