use std::collections::{BTreeSet, HashSet};

use fairdeal_engine::Game;

use super::{GAMES, puzzles};
use crate::{Theme, Wish};

const ANY: Wish = Wish {
    level: 1,
    lesson: None,
    tried: &[],
    avoid: &[],
    seed: 7,
};

#[test]
fn the_next_puzzle_is_new_and_varied() {
    for game in GAMES {
        let puzzles = puzzles(game);
        let (mut tried, mut themes) = (Vec::new(), BTreeSet::new());
        for seed in 0..14 {
            let wish = Wish {
                level: 2,
                tried: &tried,
                seed,
                ..ANY
            };
            let puzzle = puzzles.next(&wish).unwrap();
            assert!(puzzle.level == 2 && !tried.contains(&puzzle.id));
            assert_eq!(puzzles.entry(&puzzle.id), Some(puzzle));
            themes.insert(puzzle.theme);
            tried.push(puzzle.id.clone());
        }
        assert_eq!(themes.len(), Theme::of(game).len());
        let first = |seed| &puzzles.next(&Wish { seed, ..ANY }).unwrap().id;
        assert!((0..20).map(first).collect::<HashSet<_>>().len() > 12);
    }
}

#[test]
fn the_next_puzzle_keeps_to_a_lesson_and_never_runs_out() {
    let puzzles = puzzles(Game::Canfield);
    let next = |level, lesson, tried: &[String]| {
        puzzles
            .next(&Wish {
                level,
                lesson,
                tried,
                ..ANY
            })
            .unwrap()
    };
    assert!((3..=7).all(|lesson| next(1, Some(lesson), &[]).lesson() == Some(lesson)));
    assert_eq!(next(3, Some(1), &[]).level, 3);
    let mut tried: Vec<String> = puzzles.entries().iter().map(|p| p.id.clone()).collect();
    assert_eq!(next(2, None, &tried).level, 2);
    let last = tried.pop().unwrap();
    assert_eq!(next(1, None, &tried).id, last);
}

#[test]
fn a_skipped_puzzle_does_not_come_next_though_it_alone_fits() {
    let puzzles = puzzles(Game::BritishCanister);
    let wish = Wish {
        level: 3,
        lesson: Some(2),
        ..ANY
    };
    let fitting = puzzles.entries().iter();
    let fitting = fitting.filter(|entry| (entry.lesson(), entry.level) == (Some(2), 3));
    let avoid: &Vec<String> = &fitting.map(|entry| entry.id.clone()).collect();
    assert!(avoid.contains(&puzzles.next(&wish).unwrap().id));
    let next = puzzles.next(&Wish { avoid, ..wish }).unwrap();
    assert_eq!((next.lesson(), next.level), (Some(2), 2));
}
