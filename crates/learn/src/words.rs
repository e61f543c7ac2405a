//! Puts tasks and judgements into words. Nothing here decides anything.

use fairdeal_coach::words::{cause_of_loss, refutation};
use fairdeal_engine::{Game, Move, Pile};
use fairdeal_words::{Phrase, say};

use crate::asset::teacher;
use crate::demonstration::Demonstration;
use crate::goal::{Goal, home};
use crate::idea::Idea;
use crate::judgement::{Judgement, Objection, Outcome, Praise, Progress};
use crate::task::{Plot, Saying, Task, TaskKind};

pub fn lesson_title(game: Game, number: u8) -> Phrase {
    Phrase::named(&format!("lesson-{}-{number}-title", teacher(game)))
}

pub fn lesson_summary(game: Game, number: u8) -> Phrase {
    Phrase::named(&format!("lesson-{}-{number}-summary", teacher(game)))
}

/// What to say once so many of the demonstration's moves have been made.
pub fn caption(demonstration: &Demonstration, moves_made: usize) -> Phrase {
    match demonstration.captions.get(moves_made) {
        Some(message) => Phrase::named(message),
        None => Phrase::default(),
    }
}

/// `Puzzle rated 1,240`.
pub fn title(task: &Task) -> Phrase {
    match task.kind {
        TaskKind::Lesson {
            number,
            stage,
            stages,
        } => {
            let title = lesson_title(task.game(), number);
            say!(task_title_lesson, number, title, stage = stage + 1, stages)
        }
        TaskKind::Puzzle { rating, .. } => say!(task_title_puzzle, rating),
        TaskKind::Retry { .. } => say!(task_title_retry),
    }
}

/// What the player is asked to do.
pub fn prompt(task: &Task) -> Phrase {
    match (&task.plot, &task.kind) {
        (Plot::Scripted(script), _) => scripted(&script.prompt),
        (_, TaskKind::Retry { mistake, .. }) => {
            Phrase::sentences([what_lost(*mistake), say!(retry_find_better), pointer(task)])
        }
        _ if task.hides_goal() => say!(puzzle_names_no_card),
        _ => Phrase::sentences([goal(task), say!(puzzle_has_trap)]),
    }
}

/// A hint, given the words for its move. It names the card that the prompt does not.
pub fn hint(task: &Task, instruction: Phrase) -> Phrase {
    if !task.hides_goal() {
        return instruction;
    }
    Phrase::sentences([
        say!(hint_card_in_danger, card = task.goal.card()),
        instruction,
    ])
}

/// What to say of the moves made. If it is empty, the prompt stays.
pub fn judgement(task: &Task, judgement: &Judgement) -> Phrase {
    match &judgement.outcome {
        Outcome::Open { progress, .. } => match progress {
            Progress::AsPrompted => Phrase::default(),
            Progress::Scripted(saying) => scripted(saying),
            Progress::KeepsTheWin if task.hides_goal() => say!(task_keeps_win_in_danger),
            Progress::KeepsTheWin => Phrase::sentences([say!(task_keeps_win), goal(task)]),
            Progress::Undecided => say!(task_undecided),
        },
        Outcome::Solved(praise) if task.hides_goal() => {
            let (praise, card) = (solved(task, praise), task.goal.card());
            if praise.cards().contains(&card) {
                return praise;
            }
            Phrase::sentences([praise, say!(solved_card_in_danger, card)])
        }
        Outcome::Solved(praise) => solved(task, praise),
        Outcome::Wrong { objection, .. } => match objection {
            Objection::Scripted(saying) => scripted(saying),
            Objection::Refuted {
                harm,
                dead_end,
                misses_goal,
            } => {
                let says_so = dead_end.cards().contains(&task.goal.card());
                let because = if *misses_goal && !says_so {
                    Phrase::sentences([cause_of_loss(*harm, dead_end), missed_goal(task)])
                } else {
                    refutation(*harm, dead_end)
                };
                Phrase::sentences([say!(task_move_loses), because])
            }
            Objection::LostByNow => say!(task_lost_by_now),
        },
    }
}

fn scripted(saying: &Saying) -> Phrase {
    Phrase::named(&saying.message).about(&saying.cards)
}

fn goal(task: &Task) -> Phrase {
    let card = task.goal.card();
    match (task.goal, home(&task.position, card)) {
        (Goal::Up(_), _) => say!(goal_up, card),
        (_, Pile::Column(index)) => say!(goal_off_column, card, column = index + 1),
        (_, Pile::Reserve) => say!(goal_off_reserve, card),
        _ => say!(goal_into_play, card),
    }
}

fn missed_goal(task: &Task) -> Phrase {
    match task.goal {
        Goal::Up(card) => say!(task_never_up, card),
        Goal::Off(card) => say!(task_never_off, card),
    }
}

fn what_lost(mistake: Move) -> Phrase {
    match mistake {
        Move::Draw => say!(retry_drawing_lost),
        Move::ToFoundation(card) => say!(retry_sending_up_lost, card),
        Move::ToColumn(card, index) => say!(retry_moving_lost, card, column = index + 1),
    }
}

fn pointer(task: &Task) -> Phrase {
    match task.lesson() {
        Some(number) => say!(retry_lesson, title = lesson_title(task.game(), number)),
        None => Phrase::default(),
    }
}

fn solved(task: &Task, praise: &Praise) -> Phrase {
    match *praise {
        Praise::Scripted(ref saying) => scripted(saying),
        Praise::Found(idea) => found(idea),
        Praise::OwnWay(theme) => match theme.lesson(task.game()) {
            Some(number) => say!(solved_own_way, title = lesson_title(task.game(), number)),
            None => say!(solved_plain),
        },
        Praise::Plain => say!(solved_plain),
    }
}

fn found(idea: Idea) -> Phrase {
    match idea {
        Idea::Parent { card, parent } => say!(solved_parent, card, parent),
        Idea::Uncovered { card, cover } => say!(solved_uncovered, card, cover),
        Idea::Space { card } => say!(solved_space, card),
        Idea::Swap { card, parent } => say!(solved_swap, card, parent),
        Idea::HoldBack { card, parent } => say!(solved_hold_back, card, parent),
        Idea::TakeBack { card } => say!(solved_take_back, card),
        Idea::Regroup { wanted } => say!(solved_regroup, wanted),
        Idea::KeepInStep { wanted } => say!(solved_keep_in_step, wanted),
        Idea::BeforeDrawing { card } => say!(solved_before_drawing, card),
        Idea::Leave { card, wanted } => say!(solved_leave, card, wanted),
    }
}
