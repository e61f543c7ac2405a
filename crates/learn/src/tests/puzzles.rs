use std::collections::HashSet;

use fairdeal_engine::{DealNumber, Game, Position};

use super::{GAMES, puzzles, wins};
use crate::explore::{Oracle, after};
use crate::idea::Idea;
use crate::mine::{level, needs_no_target};
use crate::table::{digest, id_of};
use crate::{Asset, Puzzle, Puzzles, Seam, Theme, mine};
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
    assert!(
        puzzle.names_goal || needs_no_target(puzzle, &mut oracle),
        "{puzzle}"
    );
}

#[test]
fn every_puzzle_is_what_it_says() {
    for game in GAMES {
        let all = puzzles(game).all();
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
    let published = [
        [(327, 0xdb2d_fa97_39c6_1ddb), (340, 0x9be1_c158_d3ec_21a1)],
        [
            (1_118, 0x65ea_3939_3091_e7ae),
            (1_148, 0x4198_bae5_0309_4534),
        ],
    ];
    for (game, (count, pinned)) in published
        .into_iter()
        .flat_map(|row| GAMES.into_iter().zip(row))
    {
        let all = puzzles(game).all();
        let named = |p: &Puzzle| format!("{} {} {}", p.id, p.goal, p.position);
        let text: String = all[..count].iter().map(named).collect();
        assert_eq!(digest(&text), pinned, "{game}");
    }
}

#[test]
fn there_are_plenty_of_every_theme_and_level() {
    for game in GAMES {
        let all = puzzles(game).all();
        assert!(all.len() >= 1_000);
        for &theme in Theme::of(game) {
            assert!(
                all.iter().filter(|p| p.theme == theme).count() >= 25,
                "{theme:?}"
            );
        }
        for level in 1..=3 {
            assert!(
                all.iter().filter(|p| p.level == level).count() >= 60,
                "{level}"
            );
        }
        for seam in [Seam::Long, Seam::NoTarget] {
            assert!(all.iter().filter(|p| Seam::of(p) == seam).count() >= 100);
        }
    }
}

#[test]
fn the_miner_finds_sound_puzzles() {
    let deal = |game: Game, number| Position::deal(game.rules(), DealNumber::new(number).unwrap());
    let british = [1_174_335, 1_933_456, 2_085_416, 2_428_951];
    let british: Vec<Puzzle> = (british.into_iter())
        .flat_map(|number| mine(&deal(Game::BritishCanister, number), Seam::Short))
        .collect();
    let canfield = (1..5_000).flat_map(|number| mine(&deal(Game::Canfield, number), Seam::Short));
    let canfield: Vec<Puzzle> = canfield.take(3).collect();
    assert!(!british.is_empty() && canfield.len() == 3);
    british.iter().chain(&canfield).for_each(prove);
    assert_eq!(mine(&deal(Game::BritishCanister, 1), Seam::Short), []);
}

#[test]
fn the_miner_finds_long_puzzles_and_those_with_no_target() {
    for (seam, number) in [(Seam::Long, 920_288_168), (Seam::NoTarget, 930_005_804)] {
        let deal = Position::deal(Game::Canfield.rules(), DealNumber::new(number).unwrap());
        let found = mine(&deal, seam);
        assert!(!found.is_empty() && found.iter().all(|p| Seam::of(p) == seam));
        found.iter().for_each(prove);
    }
}

#[test]
fn the_list_agrees_with_the_puzzles() {
    for game in GAMES {
        let puzzles = puzzles(game);
        for (entry, p) in puzzles.entries().iter().zip(puzzles.all()) {
            let listed = (entry.level, entry.rating, entry.theme, entry.names_goal);
            assert_eq!(listed, (p.level, p.rating, p.theme, p.names_goal));
            assert_eq!(puzzles.entry(&p.id.to_uppercase()), Some(entry));
        }
    }
}

#[test]
fn what_is_not_a_file_of_puzzles_is_refused() {
    for file in [
        "",
        "<!doctype html>\n<p>Not found",
        "canfield\nabc 1 space up-é 7/é/ x",
    ] {
        assert_eq!(Puzzles::read(file), None);
    }
    let damaged = Puzzles::read("canfield\nabc 1 threes up-é 7/é/ x 1500").unwrap();
    assert_eq!(damaged.find("abc"), None);
}
