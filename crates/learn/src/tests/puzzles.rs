use std::collections::{BTreeSet, HashSet};

use fairdeal_engine::{DealNumber, Game, Position};

use super::{GAMES, puzzles, wins};
use crate::explore::{Oracle, after};
use crate::idea::Idea;
use crate::mine::level;
use crate::puzzle::{digest, id_of};
use crate::{Asset, Puzzle, Puzzles, Theme, Wish, mine};
use fairdeal_coach::natural::appeal;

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
    for game in GAMES {
        let all = puzzles(game).all().to_vec();
        let lines: Vec<String> = all.iter().map(Puzzle::to_string).collect();
        assert!(Asset::Puzzles(game).text().lines().skip(1).eq(&lines));
        assert_eq!(
            all.iter().map(|p| &p.id).collect::<HashSet<_>>().len(),
            all.len()
        );
        assert!(all.iter().all(|p| p.position.rules() == game.rules()));
        all.iter().for_each(prove);
    }
}

/// Links and saved progress hold IDs. New puzzles go at the end, and these figures stay.
#[test]
fn published_ids_keep_their_positions_and_goals() {
    let published = [(327, 0xdb2d_fa97_39c6_1ddb), (340, 0x9be1_c158_d3ec_21a1)];
    for (game, (count, pinned)) in GAMES.into_iter().zip(published) {
        let all = puzzles(game).all().to_vec();
        let named = |p: &Puzzle| format!("{} {} {}", p.id, p.goal, p.position);
        let text: String = all[..count].iter().map(named).collect();
        assert_eq!(digest(&text), pinned, "{game}");
    }
}

#[test]
fn there_are_plenty_of_every_theme_and_level() {
    for game in GAMES {
        let all = puzzles(game).all().to_vec();
        assert!(all.len() >= 300);
        for &theme in Theme::of(game) {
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
            assert_eq!(puzzles.find(&puzzle.id), Some(puzzle));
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
    let mut tried: Vec<String> = puzzles.all().iter().map(|p| p.id.clone()).collect();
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
    assert_eq!(puzzles.next(&wish).unwrap().id, "vmtz8n");
    let avoid = &["vmtz8n".to_owned()];
    let next = puzzles.next(&Wish { avoid, ..wish }).unwrap();
    assert_eq!((next.lesson(), next.level), (Some(2), 2));
}

#[test]
fn what_is_not_a_file_of_puzzles_is_refused() {
    for file in [
        "",
        "<!doctype html>\n<p>Not found",
        "canfield\nabc 1 threes up-é 7/é/ x",
    ] {
        assert_eq!(Puzzles::read(file), None);
    }
}
