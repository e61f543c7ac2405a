use fairdeal_engine::{Game, Move};
use fairdeal_words::Phrase;

use super::{GAMES, course, english, first_published, follow_hints, puzzles, wins};
use crate::explore::after;
use crate::judge::judge_within;
use crate::judgement::Progress;
use crate::table::digest;
use crate::{Outcome, Puzzle, Task, judge, words};

/// One puzzle in every `stride` of both games' first, and a quarter as many of the later ones.
fn sample(stride: usize) -> Vec<Puzzle> {
    let mut sample = Vec::new();
    for game in GAMES {
        let all = puzzles(game).all();
        let (first, later) = all.split_at(first_published(game));
        sample.extend(first.iter().step_by(stride).cloned());
        sample.extend(later.iter().step_by(4 * stride).cloned());
    }
    sample
}

/// Seeded moves from the puzzle's position, with no thought behind them.
fn wander(puzzle: &Puzzle, length: usize) -> Vec<Move> {
    let mut line = Vec::new();
    for turn in 0..length {
        let legal = after(&puzzle.position, &line).unwrap().legal_moves();
        let luck = digest(&format!("{turn}{}", puzzle.id)) as usize;
        line.extend(legal.get(luck % legal.len().max(1)));
    }
    line
}

/// The kind of outcome, and how many of the moves stand.
fn judged(task: &Task, moves: &str) -> (&'static str, usize) {
    let moves: Vec<Move> = moves.split(' ').map(|mv| mv.parse().unwrap()).collect();
    let judgement = judge(task, &moves);
    let outcome = match judgement.outcome {
        Outcome::Open { .. } => "open",
        Outcome::Solved(_) => "solved",
        Outcome::Wrong { .. } => "wrong",
    };
    (outcome, judgement.kept)
}

#[test]
fn hints_solve_a_puzzle_and_its_trap_is_refuted() {
    for puzzle in sample(3) {
        let task = puzzle.task();
        assert_eq!(follow_hints(&task, &[]), puzzle.solution);
        let praise = words::judgement(&task, &judge(&task, &puzzle.solution));
        assert!(english(&praise).starts_with("Solved. You "), "{puzzle}");

        let wrong = judge(&task, &[puzzle.trap]);
        let Outcome::Wrong { sequel, .. } = &wrong.outcome else {
            panic!("{puzzle} {wrong:?}");
        };
        assert_eq!(wrong.kept, 0, "{puzzle}");
        let named = words::judgement(&task, &wrong).cards();
        assert!(named.contains(&puzzle.goal.card()), "{puzzle} {wrong:?}");
        let lost = task.position.play(puzzle.trap).unwrap();
        assert!(after(&lost, &sequel.moves).is_some());
    }
}

#[test]
fn exactly_the_moves_that_keep_the_win_stand() {
    let (mut wrong, mut standing) = (0, 0);
    for puzzle in sample(12) {
        let (task, line) = (puzzle.task(), wander(&puzzle, 4));
        let judgement = judge(&task, &line);
        let wins_after = |count: usize| wins(&after(&task.position, &line[..count]).unwrap());
        assert!(wins_after(judgement.kept), "{puzzle} {line:?}");
        if let Outcome::Wrong { .. } = judgement.outcome {
            assert!(!wins_after(judgement.kept + 1));
            wrong += 1;
        } else {
            follow_hints(&task, &line[..judgement.kept]);
            standing += 1;
        }
    }
    assert!(wrong > 0 && standing > 0);
}

#[test]
fn a_move_that_is_not_decided_is_not_wrong() {
    let mut undecided = 0;
    for puzzle in sample(12) {
        let line = wander(&puzzle, 3);
        let judgement = judge_within(&puzzle.task(), &line, 0);
        match judgement.outcome {
            Outcome::Wrong { .. } => {
                assert!(!wins(
                    &after(&puzzle.position, &line[..=judgement.kept]).unwrap()
                ));
            }
            Outcome::Open {
                progress: Progress::Undecided,
                ..
            } => undecided += 1,
            _ => {}
        }
    }
    assert!(undecided > 0);
}

#[test]
fn the_goal_may_be_reached_in_any_order() {
    let task = course(Game::BritishCanister).task(5, 1).unwrap();
    assert_eq!(judged(&task, "9S-6 JH-5 TD-7 9D-F"), ("solved", 4));
    assert_eq!(judged(&task, "JH-5 9S-6 TD-7 9D-F"), ("solved", 4));
}

#[test]
fn moves_after_the_end_or_a_mistake_or_an_illegal_one_do_not_count() {
    let task = course(Game::BritishCanister).task(3, 0).unwrap();
    assert_eq!(judged(&task, "9H-2 8C-F 9C-F TH-4"), ("solved", 3));
    assert_eq!(judged(&task, "9H-2 8H-1 8C-F"), ("wrong", 1));
    assert_eq!(judged(&task, "9H-2 9C-F 8C-F"), ("open", 1));
}

#[test]
fn a_draw_can_be_the_wrong_move() {
    let task = course(Game::Canfield).task(6, 1).unwrap();
    assert_eq!(judged(&task, "draw TD-F draw draw"), ("wrong", 2));
}

#[test]
fn a_puzzle_with_no_target_names_its_card_only_in_a_hint_or_at_the_end() {
    let unnamed: Vec<Puzzle> = sample(3).into_iter().filter(|p| !p.names_goal).collect();
    assert!(unnamed.len() > 20);
    for puzzle in unnamed {
        let (task, card) = (puzzle.task(), puzzle.goal.card());
        let said = |moves| words::judgement(&task, &judge(&task, moves));
        assert_eq!(words::prompt(&task).cards(), []);
        let going_on = said(&puzzle.solution[..puzzle.solution.len() - 1]);
        assert!(english(&going_on).starts_with("That keeps the win."));
        assert_eq!(going_on.cards(), []);
        assert_eq!(words::hint(&task, Phrase::default()).cards(), [card]);
        assert!(said(&puzzle.solution).cards().contains(&card), "{puzzle}");
    }
}
