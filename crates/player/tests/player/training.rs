//! The rating, the queue and the strengths, and how they are kept.

use fairdeal_engine::Game;
use fairdeal_player::{
    Archive, BadArchive, Challenge, Library, Now, RatedPuzzle, ReviewedGame, Score, Standing,
    Trend, Trouble,
};

use crate::browser::{Browser, NOW};

const GAME: Game = Game::Canfield;
const KEY: &str = "fairdeal:training:canfield";

/// So many minutes after the start of the first day.
fn at(minutes: u64) -> Now {
    Now {
        millis: 1_767_225_600_000 + minutes * 60_000,
        today: NOW.today.plus((minutes / DAY) as i32),
    }
}
const DAY: u64 = 24 * 60;

fn puzzle(id: impl ToString, theme: &'static str, rating: u16) -> RatedPuzzle {
    RatedPuzzle {
        id: id.to_string(),
        theme,
        rating,
        deviation: 100,
    }
}

fn score(tab: &mut Library, id: &str, is_clean: bool, minutes: u64) -> Score {
    tab.score_puzzle(GAME, puzzle(id, "bury", 1400), is_clean, at(minutes))
}

fn tried(tab: &Library) -> Vec<String> {
    let puzzles = tab.training(GAME).puzzles();
    puzzles.map(|(puzzle, _)| puzzle.id.clone()).collect()
}

fn lose_and_review(tab: &mut Library, deal: u64, theme: &str) {
    let review = ReviewedGame {
        at: at(deal).millis,
        deal,
        moves: 20,
        mistakes: 1,
    };
    tab.note_review(GAME, review);
    let (id, task) = (format!("own-{deal}"), "a task of several words".into());
    tab.note_mistake(
        GAME,
        Challenge::mistake(id, Some(theme), deal, task, at(deal)),
    );
}

fn import(tab: &mut Library, file: &str) {
    tab.import(Archive::read(file).unwrap()).unwrap();
}

#[test]
fn one_solve_moves_the_rating_as_glickmans_formulas_say() {
    let mut tab = Browser::default().tab();
    assert_eq!(tab.training(GAME).rating(), None);
    score(&mut tab, "a", true, 0);
    // g = 0.9531, E = 0.6338 and v = 4.743, for 1500 ± 350 against 1400 ± 100.
    let rating = tab.training(GAME).rating().unwrap();
    assert_eq!((rating.points, rating.deviation), (1633, 257));
    assert!(rating.is_provisional());
}

#[test]
fn the_rating_finds_a_players_strength_and_they_solve_two_in_three() {
    for strength in [900, 1500, 2100] {
        let (mut tab, mut random) = (Browser::default().tab(), fastrand::Rng::with_seed(22));
        let mut solved = 0;
        for index in 0..150 {
            let offered = tab.training(GAME).rating().unwrap_or_default().suits();
            let odds = 10f64.powf(f64::from(strength - offered) / 400.0);
            let is_clean = random.f64() < odds / (1.0 + odds);
            let puzzle = puzzle(index, "bury", offered as u16);
            tab.score_puzzle(GAME, puzzle, is_clean, at(index));
            solved += u32::from(is_clean);
            let rating = tab.training(GAME).rating().unwrap();
            assert!(index < 25 || !rating.is_provisional());
        }
        let rating = tab.training(GAME).rating().unwrap();
        assert!((rating.points - strength).abs() < 120, "{rating:?}");
        assert!((90..120).contains(&solved), "{solved} at {strength}");
    }
}

#[test]
fn a_miss_comes_back_until_it_is_solved_on_a_later_day_and_is_rated_once() {
    let mut tab = Browser::default().tab();
    let due = |tab: &Library| tab.training(GAME).find("a").unwrap().due;
    assert_eq!(score(&mut tab, "a", false, 0), Score::Rated);
    let rating = tab.training(GAME).rating();
    assert_eq!(score(&mut tab, "a", true, 1), Score::Unrated);
    assert_eq!(due(&tab), Some(at(3 * DAY).today));
    assert_eq!(score(&mut tab, "a", false, 3 * DAY), Score::Unrated);
    assert_eq!(due(&tab), Some(at(6 * DAY).today));
    assert_eq!(score(&mut tab, "a", true, 6 * DAY), Score::PutRight);
    assert_eq!(due(&tab), None);
    assert_eq!(tab.training(GAME).put_right().len(), 1);
    assert_eq!(tab.training(GAME).rating(), rating);
}

#[test]
fn two_tabs_keep_each_others_results_even_at_one_instant_or_with_storage_full() {
    let browser = Browser::default();
    let (mut left, mut right) = (browser.tab(), browser.tab());
    browser.most_entries.set(Some(0));
    score(&mut left, "a", true, 0);
    assert!(!left.is_saving());
    browser.most_entries.set(None);
    score(&mut right, "b", false, 1);
    assert_eq!(score(&mut left, "b", true, 2), Score::Unrated);
    browser.at_once(
        || _ = score(&mut left, "c", true, 3),
        || _ = score(&mut right, "d", true, 4),
    );
    left.refresh(Some(KEY));
    right.refresh(Some(KEY));
    for tab in [&left, &right, &browser.tab()] {
        assert_eq!(tried(tab), ["a", "b", "c", "d"]);
        assert_eq!(tab.training(GAME), left.training(GAME));
    }
}

#[test]
fn a_reset_holds_against_a_tab_that_has_not_heard_and_an_import_undoes_it() {
    let browser = Browser::default();
    let mut tab = browser.tab();
    score(&mut tab, "a", true, 0);
    lose_and_review(&mut tab, 1, "bury");
    tab.change_learning(GAME, |learning| learning.solve_task(1, 0, 1));
    let (file, mut stale) = (tab.export().to_json(), browser.tab());

    tab.reset_progress(GAME, at(5).millis);
    score(&mut stale, "b", true, 6);
    let fresh = browser.tab();
    assert_eq!(tried(&fresh), ["b"]);
    assert!(fresh.training(GAME).queue().is_empty() && fresh.training(GAME).reviews().is_empty());
    assert_eq!(fresh.learning(GAME).lessons_finished(), 0);

    import(&mut tab, &file);
    let once = browser.snapshot();
    import(&mut tab, &file);
    stale.refresh(None);
    assert_eq!(browser.snapshot(), once);
    assert_eq!(tried(&stale), ["a", "b"]);
    assert_eq!(stale.training(GAME).queue().len(), 1);
    assert_eq!(stale.learning(GAME).lessons_finished(), 1);
}

#[test]
fn the_tries_of_an_earlier_release_are_rated_once_and_stay_reset() {
    let browser = Browser::default();
    let old = r#"{"version":2,"data":{"solved":["b"],"tried":["b","gone","a"],"level":2}}"#;
    let key = "fairdeal:learning:canfield".into();
    browser.entries.borrow_mut().insert(key, old.into());
    let find = |id: &str| (id != "gone").then(|| puzzle(id, "bury", 1400));
    let (mut tab, mut stale) = (browser.tab(), browser.tab());
    for _ in 0..2 {
        tab.carry_over(GAME, NOW.today, &find);
        assert_eq!(tried(&tab), ["b", "a"]);
    }
    assert!(tab.training(GAME).queue()[0].is_due(NOW.today));

    tab.reset_progress(GAME, at(0).millis);
    stale.carry_over(GAME, NOW.today, &find);
    assert_eq!(browser.tab().training(GAME).rating(), None);
}

#[test]
fn only_the_latest_mistakes_and_reviews_are_kept() {
    let mut tab = Browser::default().tab();
    for deal in 0..210 {
        lose_and_review(&mut tab, deal, "bury");
    }
    let training = tab.training(GAME);
    assert_eq!(
        (training.queue().len(), training.reviews().len()),
        (100, 200)
    );
    assert!(training.find("own-110").is_some() && training.reviews()[0].deal == 10);
}

#[test]
fn a_damaged_entry_is_set_aside_and_a_later_releases_line_is_kept() {
    let stored = |line: &str| {
        let browser = Browser::default();
        let text = format!(r#"{{"version":3,"data":["{line}"]}}"#);
        browser.entries.borrow_mut().insert(KEY.into(), text);
        let mut tab = browser.tab();
        score(&mut tab, "a", true, 0);
        assert_eq!(tried(&browser.tab()), ["a"]);
        let mut texts = browser.snapshot().into_values();
        assert!(texts.any(|text| text.contains(line)), "{line}");
        tab.troubles().to_vec()
    };
    assert_eq!(stored("streak 7"), []);
    assert_eq!(stored("puzzle b 5 0 - bury 9999 100 1"), [Trouble::Damaged]);
    assert_eq!(stored("review 5"), [Trouble::Damaged]);
}

#[test]
fn a_theme_stands_out_only_on_enough_evidence() {
    const THEMES: [&str; 4] = ["bury", "threes", "leave", "top-card"];
    let mut tab = Browser::default().tab();
    let standings = |tab: &Library| -> Vec<Standing> {
        let records = tab.training(GAME).by_theme(&THEMES);
        records.iter().map(|record| record.standing).collect()
    };
    for round in 0..12 {
        let results = [round % 6 == 5, true, round % 3 > 0, round % 3 > 0];
        for (theme, is_clean) in THEMES.into_iter().zip(results) {
            let puzzle = puzzle(format!("{theme}{round}"), theme, 1400);
            tab.score_puzzle(GAME, puzzle, is_clean, at(round));
        }
        assert!(round >= 4 || standings(&tab) == [Standing::TooFew; 4]);
    }
    use Standing::{Even, Strong, Weak};
    assert_eq!(standings(&tab), [Weak, Strong, Even, Even]);

    for deal in 0..3 {
        assert_eq!(standings(&tab)[2], Even);
        lose_and_review(&mut tab, deal, "leave");
    }
    assert_eq!(standings(&tab), [Weak, Strong, Weak, Even]);
}

#[test]
fn a_trend_sets_the_latest_games_beside_those_before() {
    assert_eq!(Trend::of_wins(&[true; 4]), None);
    let few = Trend::of_wins(&[true, false, true, true, true, false]).unwrap();
    assert_eq!((few.games, few.percent, few.before), (6, 66, None));
    let wins: Vec<bool> = (0..60).map(|deal| deal >= 35).collect();
    let many = Trend::of_wins(&wins).unwrap();
    assert_eq!((many.games, many.percent, many.before), (20, 100, Some(25)));
}

#[test]
fn the_stored_sample_is_read_and_written_as_it_stands() {
    let sample = std::fs::read_to_string(fairdeal_cases::path("saves/training-3.json")).unwrap();
    let browser = Browser::default();
    browser
        .entries
        .borrow_mut()
        .insert(KEY.into(), sample.clone());
    let mut tab = browser.tab();
    assert_eq!(tried(&tab), ["pzg5kz", "8k6p3m"]);
    assert_eq!(tab.training(GAME).queue().len(), 2);
    assert_eq!(tab.training(GAME).reviews()[0].moves, 31);

    let copy = Browser::default();
    import(&mut copy.tab(), &tab.export().to_json());
    assert_eq!(copy.snapshot()[KEY], sample.trim_end());
    let damaged = tab.export().to_json().replace("1240 100", "1240");
    assert_eq!(Archive::read(&damaged), Err(BadArchive::Damaged));
}
