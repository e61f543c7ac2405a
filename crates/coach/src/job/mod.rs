//! Works out the reply to any question, in slices, so that a newer question can cut it short.

mod review;

use fairdeal_engine::{Game, Knowledge, Move, PlayerView, Position};
use fairdeal_solver::{Budget, Solver, Verdict};

use crate::{DealSearch, Effort, Guide, HintJob, Line, PlanJob, Question, Remark, Reply, Sight};
use crate::{learn, steps, words};
use review::Reviewer;

/// A few seconds of search, in memory that a phone can spare.
const BUDGET: Budget = Budget::states(6_000_000).memory(160 << 20);
/// A few seconds of looking for a winnable shuffle.
const PATIENCE: u64 = 5_000_000;

enum Work {
    Deciding(Box<Solver>),
    Hinting(Box<Sight>, Box<HintJob>),
    Planning(Box<PlayerView>, Box<PlanJob>),
    Reviewing(Box<Reviewer>),
    Dealing(DealSearch),
    Done(Box<Reply>),
}

pub struct Job(Work);

fn percent(chance: f32) -> u8 {
    match chance {
        ..=0.0 => 0,
        1.0.. => 100,
        _ => ((chance * 100.0).round() as u8).clamp(1, 99),
    }
}

/// A guide to the first `own` moves of `line`, of which those from `fair` on rest on unseen cards.
fn guide(
    position: &Position,
    knowledge: Knowledge,
    line: Vec<Move>,
    own: usize,
    fair: usize,
) -> Guide {
    let (mut remarks, mut at) = (Vec::new(), 0);
    for step in steps(position, knowledge, &line) {
        let end = (at + step.moves).min(own);
        let disclosed = |text: String| match end > fair {
            true => format!("{text} {}", words::PEEKED),
            false => text,
        };
        remarks.extend((at < own).then(|| Remark {
            at,
            idea: disclosed(words::idea(&step)),
            text: disclosed(words::sentence(&step)),
            marks: step.marks.clone(),
            better: None,
        }));
        at += step.moves;
    }
    Guide {
        line: Line(line),
        own,
        steps: remarks,
        chance: None,
    }
}

/// Text that names no game is read as `game`, or else as whatever it fits.
fn read(text: &str, game: Option<Game>, allows_unseen: bool) -> Reply {
    let whole = Position::read(text, game).or_else(|_| Position::read(text, None));
    let sight = match whole {
        Ok(position) => Ok(Sight {
            position,
            unseen: Vec::new(),
        }),
        Err(_) if allows_unseen => (PlayerView::read(text, game)
            .or_else(|_| PlayerView::read(text, None)))
        .map(|view| Sight::new(view.position(), view.knowledge())),
        Err(why) => Err(why),
    };
    sight.map_or_else(|why| Reply::Unreadable(why.to_string()), Reply::Position)
}

fn verdict(verdict: Verdict) -> Reply {
    match verdict {
        Verdict::Winnable(line) => Reply::Winnable(Line(line)),
        Verdict::Unwinnable(why) => Reply::Unwinnable(Remark {
            text: why.to_string(),
            marks: why.blocked().to_vec(),
            ..Remark::default()
        }),
        Verdict::Unknown => Reply::Nothing,
    }
}

impl Job {
    pub fn new(question: Question) -> Job {
        let done = |reply| Work::Done(Box::new(reply));
        let task = |task: Option<learn::Task>| done(task.map_or(Reply::Nothing, Reply::Task));
        Job(match question {
            Question::Decide(position) => Work::Deciding(Box::new(Solver::new(&position, BUDGET))),
            Question::Hint(sight, win) => {
                let job = HintJob::new(&sight.position, sight.knowledge(), &win.0, Effort::DEFAULT);
                Work::Hinting(Box::new(sight), Box::new(job))
            }
            Question::FairHint(sight) => {
                let view = PlayerView::new(&sight.position, sight.knowledge());
                let job = PlanJob::new(&view, Effort::DEFAULT);
                Work::Planning(Box::new(view), Box::new(job))
            }
            Question::Explain(sight, Line(line)) => {
                let all = line.len();
                done(Reply::Guide(guide(
                    &sight.position,
                    sight.knowledge(),
                    line,
                    all,
                    all,
                )))
            }
            Question::Review(start, moves, turning) => {
                Work::Reviewing(Box::new(Reviewer::new(start, moves.0, turning)))
            }
            Question::Read {
                text,
                game,
                allows_unseen,
            } => done(read(
                &text,
                game.and_then(|id| Game::from_id(&id)),
                allows_unseen,
            )),
            Question::FindDeal(sample, first) => {
                Work::Dealing(DealSearch::new(sample.rules(), first))
            }
            Question::Lessons(file) => done(Reply::Lessons(learn::lessons(&file))),
            Question::Lesson(file, number, stage) => task(learn::lesson(&file, number, stage)),
            Question::Puzzle(file, id) => task(learn::puzzle(&file, &id)),
            Question::NextPuzzle {
                file,
                level,
                lesson,
                tried,
                seed,
            } => task(learn::next_puzzle(&file, level, lesson, &tried, seed)),
            Question::Retry(position, mistake, win) => {
                task(Some(learn::retry(&position, mistake, &win.0)))
            }
            Question::Judge(script, moves) => {
                done(Reply::Judgement(learn::judge(&script, &moves.0)))
            }
        })
    }

    /// Searches about `work` more positions, and gives the reply once there is one.
    pub fn step(&mut self, work: u64) -> Option<Reply> {
        Some(match &mut self.0 {
            Work::Deciding(solver) => verdict(solver.step(work)?),
            Work::Hinting(sight, job) => {
                let hint = job.step(work)?;
                Reply::Guide(guide(
                    &sight.position,
                    sight.knowledge(),
                    hint.line,
                    hint.own,
                    hint.fair,
                ))
            }
            Work::Planning(view, job) => {
                let plan = job.step(work)?;
                let all = plan.moves.len();
                let mut guide = guide(
                    view.position(),
                    view.knowledge(),
                    plan.moves.clone(),
                    all,
                    all,
                );
                guide.chance = Some(percent(plan.chance));
                if all == 0 {
                    guide.steps.push(Remark {
                        text: words::plan(&plan),
                        ..Remark::default()
                    });
                }
                Reply::Guide(guide)
            }
            Work::Reviewing(reviewer) => Reply::Review(reviewer.step(work)?),
            Work::Dealing(search) => {
                match search.step(work.min(PATIENCE.saturating_sub(search.spent()))) {
                    Some(number) => Reply::Deal(number.get()),
                    None => (search.spent() >= PATIENCE).then_some(Reply::Nothing)?,
                }
            }
            Work::Done(reply) => (**reply).clone(),
        })
    }

    /// Thousands of positions searched, shuffles tried, or the percentage of a review that is done.
    pub fn progress(&self) -> Reply {
        Reply::Working(match &self.0 {
            Work::Deciding(solver) => (solver.states() / 1000) as u32,
            Work::Reviewing(reviewer) => reviewer.progress(),
            Work::Dealing(search) => search.tried() as u32,
            Work::Hinting(..) | Work::Planning(..) | Work::Done(_) => 0,
        })
    }

    /// Gives the reply in one go.
    pub fn finish(mut self) -> Reply {
        loop {
            if let Some(reply) = self.step(1 << 20) {
                return reply;
            }
        }
    }
}
