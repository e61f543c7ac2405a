use std::collections::{BTreeSet, HashSet};

use fairdeal_engine::{DealNumber, Game, Position};

use super::{FILES, wins};
use crate::learn::explore::{Oracle, after};
use crate::learn::mine::level;
use crate::learn::natural::appeal;
use crate::learn::puzzles::{digest, id_of};
use crate::learn::theme::Idea;
use crate::learn::{Puzzle, Theme, mine, next_puzzle, puzzle, puzzles};

#[track_caller]
fn prove(puzzle: &Puzzle) {
    let (start, solution, trap) = (&puzzle.position, &puzzle.solution, puzzle.trap);
    let cut = puzzle.goal.cut(start, start, solution);
    assert_eq!(cut.as_ref(), Some(solution), "{puzzle}");
    assert!(wins(&after(start, solution).unwrap()), "{puzzle}");
    assert!(!wins(&start.play(trap).unwrap()), "{puzzle}");
    assert!(appeal(start, trap).is_some(), "{puzzle}");
    let theme = Idea::of(start, trap, solution).map(|idea| idea.theme(start.rules().game()));
    assert_eq!(theme, Some(puzzle.theme), "{puzzle}");
    let mut oracle = Oracle::new(u64::MAX, 1_000_000);
    assert_eq!(
        level(start, solution, &mut oracle),
        puzzle.level,
        "{puzzle}"
    );
    assert_eq!(id_of(start), puzzle.id, "{puzzle}");
}

#[test]
fn every_puzzle_is_what_it_says() {
    for files in FILES {
        let all = puzzles(files.puzzles);
        let lines: Vec<String> = all.iter().map(Puzzle::to_string).collect();
        assert!(files.puzzles.lines().skip(1).eq(&lines));
        assert_eq!(
            all.iter().map(|p| &p.id).collect::<HashSet<_>>().len(),
            all.len()
        );
        assert!(all.iter().all(|p| p.position.rules() == files.game.rules()));
        all.iter().for_each(prove);
    }
}

/// Links and saved progress hold IDs. New puzzles go at the end, and these figures stay.
#[test]
fn published_ids_keep_their_positions_and_goals() {
    let published = [(327, 0xdb2d_fa97_39c6_1ddb), (340, 0x9be1_c158_d3ec_21a1)];
    for (files, (count, pinned)) in FILES.iter().zip(published) {
        let all = puzzles(files.puzzles);
        let named = |p: &Puzzle| format!("{} {} {}", p.id, p.goal, p.position);
        let text: String = all[..count].iter().map(named).collect();
        assert_eq!(digest(&text), pinned, "{}", files.game);
    }
}

#[test]
fn there_are_plenty_of_every_theme_and_level() {
    for files in FILES {
        let all = puzzles(files.puzzles);
        assert!(all.len() >= 300);
        for &theme in Theme::of(files.game) {
            assert!(
                all.iter().filter(|p| p.theme == theme).count() >= 15,
                "{theme:?}"
            );
        }
        for level in 1..=3 {
            assert!(
                all.iter().filter(|p| p.level == level).count() >= 60,
                "{level}"
            );
        }
    }
}

#[test]
fn the_miner_finds_sound_puzzles() {
    let deal = |game: Game, number| Position::deal(game.rules(), DealNumber::new(number).unwrap());
    let british = [1_174_335, 1_933_456, 2_085_416, 2_428_951];
    let british: Vec<Puzzle> = (british.into_iter())
        .flat_map(|number| mine(&deal(Game::BritishCanister, number)))
        .collect();
    let canfield = (1..5_000).flat_map(|number| mine(&deal(Game::Canfield, number)));
    let canfield: Vec<Puzzle> = canfield.take(3).collect();
    assert!(!british.is_empty() && canfield.len() == 3);
    british.iter().chain(&canfield).for_each(prove);
    assert_eq!(mine(&deal(Game::BritishCanister, 1)), []);
}

#[test]
fn the_next_puzzle_is_new_and_varied() {
    for files in FILES {
        let (mut done, mut lessons) = (Vec::new(), BTreeSet::new());
        for seed in 0..14 {
            let task = next_puzzle(files.puzzles, 2, None, &done, seed).unwrap();
            assert!(task.level == 2 && !done.contains(&task.id));
            assert_eq!(puzzle(files.puzzles, &task.id).as_ref(), Some(&task));
            lessons.insert(task.lesson);
            done.push(task.id);
        }
        assert_eq!(lessons.len(), Theme::of(files.game).len());
        let first = |seed| next_puzzle(files.puzzles, 1, None, &[], seed).unwrap().id;
        assert!((0..20).map(first).collect::<HashSet<_>>().len() > 12);
    }
}

#[test]
fn the_next_puzzle_keeps_to_a_lesson_and_never_runs_out() {
    let file = FILES[1].puzzles;
    let next = |level, lesson, done: &[String]| next_puzzle(file, level, lesson, done, 7).unwrap();
    assert!((3..=7).all(|lesson| next(1, Some(lesson), &[]).lesson == lesson));
    assert_eq!(next(3, Some(1), &[]).level, 3);
    let mut done: Vec<String> = puzzles(file).into_iter().map(|p| p.id).collect();
    assert_eq!(next(2, None, &done).level, 2);
    let last = done.pop().unwrap();
    assert_eq!(next(1, None, &done).id, last);
}

#[test]
fn what_is_not_a_file_of_puzzles_has_none() {
    for file in [
        "",
        "<!doctype html>\n<p>Not found",
        "canfield\nabc 1 threes up-é 7/é/ x",
    ] {
        assert_eq!(next_puzzle(file, 1, None, &[], 0), None);
        assert_eq!(puzzle(file, "abc"), None);
    }
}
