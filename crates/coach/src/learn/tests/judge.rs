use fairdeal_engine::Move;

use super::{FILES, follow_hints, wins};
use crate::learn::explore::after;
use crate::learn::judge::judge_within;
use crate::learn::puzzles::digest;
use crate::learn::script::read_moves;
use crate::learn::{Outcome, Puzzle, Task, judge, lesson, puzzle, puzzles};

/// One puzzle in every `stride`, of both games.
fn sample(stride: usize) -> impl Iterator<Item = (Puzzle, Task)> {
    FILES.iter().flat_map(move |files| {
        (puzzles(files.puzzles).into_iter().step_by(stride))
            .map(|found| (puzzle(files.puzzles, &found.id).unwrap(), found))
            .map(|(task, found)| (found, task))
    })
}

fn moves(text: &str) -> Vec<Move> {
    read_moves(text).unwrap()
}

/// Seeded moves from the task's position, with no thought behind them.
fn wander(task: &Task, length: usize) -> Vec<Move> {
    let mut line = Vec::new();
    for turn in 0..length {
        let legal = after(&task.position, &line).unwrap().legal_moves();
        let luck = digest(&format!("{turn}{}", task.id)) as usize;
        line.extend(legal.get(luck % legal.len().max(1)));
    }
    line
}

#[test]
fn hints_solve_a_puzzle_and_its_trap_is_refuted() {
    for (puzzle, task) in sample(3) {
        assert_eq!(follow_hints(&task, &[]), puzzle.solution);
        assert!(
            judge(&task.script, &puzzle.solution)
                .text
                .starts_with("Solved. You ")
        );
        let wrong = judge(&task.script, &[puzzle.trap]);
        assert_eq!((wrong.outcome, wrong.kept), (Outcome::Wrong, 0), "{puzzle}");
        assert!(
            wrong.marks.contains(&puzzle.goal.card()),
            "{puzzle} {wrong:?}"
        );
        assert!(
            wrong.text.contains(&puzzle.goal.card().name()),
            "{puzzle} {wrong:?}"
        );
        let lost = task.position.play(puzzle.trap).unwrap();
        assert!(after(&lost, &wrong.line).is_some() && wrong.line.len() <= 8);
    }
}

#[test]
fn exactly_the_moves_that_keep_the_win_stand() {
    let mut outcomes = Vec::new();
    for (_, task) in sample(12) {
        let line = wander(&task, 4);
        let judgement = judge(&task.script, &line);
        let wins_after = |count: usize| wins(&after(&task.position, &line[..count]).unwrap());
        assert!(wins_after(judgement.kept), "{} {line:?}", task.id);
        match judgement.outcome {
            Outcome::Wrong => assert!(!wins_after(judgement.kept + 1)),
            _ => drop(follow_hints(&task, &line[..judgement.kept])),
        }
        outcomes.push(judgement.outcome);
    }
    assert!(outcomes.contains(&Outcome::Open) && outcomes.contains(&Outcome::Wrong));
}

#[test]
fn a_move_that_is_not_decided_is_not_wrong() {
    let mut undecided = 0;
    for (_, task) in sample(12) {
        let line = wander(&task, 3);
        let judgement = judge_within(&task.script, &line, 0);
        if judgement.outcome == Outcome::Wrong {
            assert!(!wins(
                &after(&task.position, &line[..=judgement.kept]).unwrap()
            ));
        } else if judgement.line.is_empty() {
            undecided += usize::from(judgement.text.contains("cannot tell"));
        }
    }
    assert!(undecided > 0);
}

#[test]
fn the_goal_may_be_reached_in_any_order() {
    let task = lesson(FILES[0].lessons, 5, 1).unwrap();
    for line in ["9S-6 JH-5 TD-7 9D-F", "JH-5 9S-6 TD-7 9D-F"] {
        let judgement = judge(&task.script, &moves(line));
        assert_eq!((judgement.outcome, judgement.kept), (Outcome::Solved, 4));
    }
}

#[test]
fn moves_after_the_end_or_a_mistake_or_an_illegal_one_do_not_count() {
    let task = lesson(FILES[0].lessons, 3, 0).unwrap();
    let judged = |line| {
        let judgement = judge(&task.script, &moves(line));
        (judgement.outcome, judgement.kept)
    };
    assert_eq!(judged("9H-2 8C-F 9C-F TH-4"), (Outcome::Solved, 3));
    assert_eq!(judged("9H-2 8H-1 8C-F"), (Outcome::Wrong, 1));
    assert_eq!(judged("9H-2 9C-F 8C-F"), (Outcome::Open, 1));
}

#[test]
fn a_draw_can_be_the_wrong_move() {
    let task = lesson(FILES[1].lessons, 6, 1).unwrap();
    let judgement = judge(&task.script, &moves("draw TD-F draw draw"));
    assert_eq!((judgement.outcome, judgement.kept), (Outcome::Wrong, 2));
}

#[test]
fn a_script_that_cannot_be_read_says_so() {
    let judgement = judge("goal: none", &[Move::Draw]);
    assert_eq!((judgement.outcome, judgement.kept), (Outcome::Open, 0));
    assert!(judgement.text.contains("could not be read"));
}
