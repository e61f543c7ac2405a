use std::collections::{BTreeSet, HashSet};

use fairdeal_bank::Date;
use fairdeal_engine::Game;

use super::{GAMES, puzzles};
use crate::table::digest;
use crate::{Puzzles, Theme, Topic, Want};

const ANY: Want = Want {
    rating: 1300,
    topic: Topic::Any,
    tried: &[],
    avoid: &[],
    seed: 7,
};

#[test]
fn the_next_puzzle_is_new_varied_and_near_the_rating() {
    for game in GAMES {
        let puzzles = puzzles(game);
        let (mut tried, mut themes) = (Vec::new(), BTreeSet::new());
        for seed in 0..14 {
            let want = Want {
                tried: &tried,
                seed,
                ..ANY
            };
            let entry = puzzles.choose(&want).unwrap();
            assert!(entry.rating.abs_diff(1300) < 75 && !tried.contains(&entry.id));
            themes.insert(entry.theme);
            tried.push(entry.id.clone());
        }
        assert_eq!(themes.len(), Theme::of(game).len());
        let first = |seed| &puzzles.choose(&Want { seed, ..ANY }).unwrap().id;
        assert!((0..20).map(first).collect::<HashSet<_>>().len() > 12);
    }
}

#[test]
fn a_rating_off_the_scale_gets_a_puzzle_from_its_end() {
    let puzzles = puzzles(Game::Canfield);
    let ratings = || puzzles.entries().iter().map(|entry| entry.rating);
    for (rating, end) in [(-500, ratings().min()), (9000, ratings().max())] {
        let chosen = puzzles.choose(&Want { rating, ..ANY }).unwrap();
        assert!(chosen.rating.abs_diff(end.unwrap()) < 75);
    }
}

#[test]
fn a_topic_is_kept_to_and_never_runs_out() {
    let puzzles = puzzles(Game::Canfield);
    let topic = Topic::Theme(Theme::Leave);
    let next = |tried: &[String], avoid: &[String]| {
        let want = Want {
            topic,
            tried,
            avoid,
            ..ANY
        };
        puzzles.choose(&want).unwrap()
    };
    let fitting = puzzles.entries().iter().filter(|entry| topic.has(entry));
    let all: Vec<String> = fitting.map(|entry| entry.id.clone()).collect();
    assert_eq!(next(&all, &all).theme, Theme::Leave);
    assert_eq!(next(&all[1..], &[]).id, all[0]);
    assert_ne!(next(&all[1..], &all[..1]).id, all[0]);
}

#[test]
fn each_lesson_has_its_topic() {
    let topics = [2, 3, 7, 8].map(|number| Topic::of_lesson(Game::Canfield, number));
    let [bury, leave] = [Theme::Bury, Theme::Leave].map(Topic::Theme);
    assert_eq!(topics, [Topic::Any, bury, leave, Topic::NoTarget]);
}

#[test]
fn the_days_puzzle_gets_harder_through_the_week() {
    let monday = Date::new(2026, 12, 21).unwrap();
    for game in GAMES {
        let puzzles = puzzles(game);
        let levels = [0, 1, 2, 3, 4, 5].map(|day| puzzles.daily(monday.plus(day)).unwrap().level);
        assert_eq!(levels, [1, 1, 2, 2, 3, 3]);
        assert!(!puzzles.daily(monday.plus(6)).unwrap().names_goal);
        let of_year = (0..364).map(|day| &puzzles.daily(monday.plus(day)).unwrap().id);
        assert_eq!(of_year.collect::<HashSet<_>>().len(), 364);
        for days in [i32::MIN, i32::MAX] {
            assert!(puzzles.daily(monday.plus(days)).is_some());
        }
    }
    assert_eq!(Puzzles::read("canfield").unwrap().daily(monday), None);
}

/// Links hold dates, so these figures stay when puzzles are added or rated again.
#[test]
fn each_date_keeps_its_puzzle() {
    for (game, pinned) in GAMES
        .into_iter()
        .zip([0x90ea_958f_f3a5_27b4, 0x72bb_8074_eeb9_f580])
    {
        let puzzles = puzzles(game);
        let on = |day| {
            puzzles
                .daily(Date::FIRST_DAILY.plus(day))
                .unwrap()
                .id
                .as_str()
        };
        let ids: String = (0..2_000).map(on).collect();
        assert_eq!(digest(&ids), pinned, "{game}");
    }
}
