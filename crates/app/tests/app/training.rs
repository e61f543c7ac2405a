//! The rating, the queue, the day's puzzle and Learn's screens.

use fairdeal_app::*;
use fairdeal_engine::{Game, Move};
use fairdeal_learn::{Asset, Puzzles, Theme};

use crate::browser::{Browser, DAY, Tab, plain, widgets};
use crate::learn::{current_puzzle, solve_by_hints};
use crate::{blunder, link, scene};

const GAME: Game = Game::Canfield;

fn at_a_puzzle() -> Tab {
    let mut tab = Browser::new().tab("#canfield");
    tab.press("Learn").press("Solve a puzzle");
    tab
}

fn solve(tab: &mut Tab) -> &mut Tab {
    let solution = current_puzzle(tab, GAME).solution;
    tab.play(&solution)
}

fn rating(tab: &Tab) -> i32 {
    let library = tab.browser.library();
    library.training(GAME).rating().unwrap().points
}

fn solve_by_retry(tab: &mut Tab) -> &mut Tab {
    while tab.control("Play on").is_none() {
        let hint = tab.press("Hint").scene().table.hint.unwrap();
        tab.play(&[hint]);
    }
    tab
}

/// The title of the step that the open dialog suggests. There is just one.
fn suggestion(tab: &Tab) -> String {
    let scene = tab.scene();
    let mut steps = widgets(&scene);
    steps.retain(|widget| widget.key == "next-step");
    assert_eq!(steps.len(), 1);
    plain(&steps[0].text)
}

#[test]
fn puzzles_get_harder_after_solves_and_easier_after_misses() {
    let mut tab = at_a_puzzle();
    let first = current_puzzle(&tab, GAME).rating;
    for _ in 0..4 {
        solve(&mut tab).says("Your rating is now").says(" (+");
        tab.press("Next puzzle");
    }
    let (high, harder) = (rating(&tab), current_puzzle(&tab, GAME).rating);
    assert!(high > 1500 && harder > first + 200, "{high} {harder}");
    for _ in 0..6 {
        tab.press("Hint").says(" (−").press("Skip");
    }
    assert!(rating(&tab) < high && current_puzzle(&tab, GAME).rating < harder);

    let mut other = Browser::new().tab("#canfield");
    other.import(&tab.export()).press("Close").press("Learn");
    assert_eq!(rating(&other), rating(&tab));
    other.press("Your progress").says("4 of 10 solved");
}

#[test]
fn a_puzzle_is_scored_once_through_undo_a_reload_and_back() {
    let mut tab = at_a_puzzle();
    let said = solve(&mut tab).text();
    let stored = tab.browser.library().training(GAME).clone();
    let mut tab = tab.reloaded();
    assert_eq!(tab.text(), said);
    assert_eq!(tab.back().forward().text(), said);
    tab.press("Undo").press("Hint");
    assert_eq!(*tab.browser.library().training(GAME), stored);
}

#[test]
fn a_missed_puzzle_is_listed_and_comes_back_after_three_days() {
    let mut tab = at_a_puzzle();
    let (missed, trap) = (tab.address().to_owned(), current_puzzle(&tab, GAME).trap);
    tab.play(&[trap]).press("Take it back");
    solve(&mut tab).says("comes back in 3 days");
    let after_miss = rating(&tab);
    tab.wait(2 * DAY).press("Learn").says("1 for later");
    tab.press("To try again").says("Back tomorrow");
    tab.wait(DAY).says("Ready now").press("Back");
    assert_eq!(suggestion(&tab), "Try 1 puzzle again");

    assert_eq!(tab.press("Try 1 puzzle again").address(), missed);
    solve(tab.says("Another try")).says("off your list");
    assert_eq!(rating(&tab), after_miss);
    assert_ne!(tab.press("Next puzzle").address(), missed);
    tab.press("Learn").says("Nothing waiting");
    assert_eq!(tab.press("To try again").press("Try it").address(), missed);
}

#[test]
fn what_is_due_comes_third_among_new_puzzles() {
    let mut tab = at_a_puzzle();
    let missed = tab.press("Hint").address().to_owned();
    tab.wait(3 * DAY).press("Learn").press("Solve a puzzle");
    assert_ne!(tab.address(), missed);
    assert_ne!(tab.press("Skip").address(), missed);
    assert_eq!(tab.press("Skip").address(), missed);
}

#[test]
fn a_losing_move_that_a_review_finds_becomes_a_puzzle() {
    let start = scene("whole-game");
    let (game, lost) = (start.rules().game(), blunder(&start));
    let mut tab = Browser::new().tab(&link(&start, &[]));
    let before = tab.play(&lost[..lost.len() - 1]).cards();
    tab.play(&lost[lost.len() - 1..]).send(PlayIntent::Review);
    let stored = tab.browser.library().training(game).clone();
    assert_eq!((stored.queue().len(), stored.reviews().len()), (1, 1));
    solve_by_retry(tab.press("Try it again")).says("comes back in 3 days");
    let mut tab = tab.back().wait(3 * DAY).reloaded();
    assert_eq!(*tab.browser.library().training(game), stored);

    tab.press("Learn").press("Try 1 puzzle again");
    let mut tab = tab.says("From a reviewed game").reloaded();
    assert_eq!(tab.says("lost the game here").cards(), before);
    solve_by_hints(&mut tab);
    tab.says("comes back in 3 days").press("Next puzzle");
    assert!(tab.address().contains("/puzzle/"));
    assert_eq!(tab.played(), lost);
    assert_eq!(tab.browser.library().training(game).rating(), None);
}

#[test]
fn someone_elses_game_does_not_count_towards_accuracy() {
    let start = scene("whole-game");
    let mut tab = Browser::new().tab(&link(&start, &blunder(&start)));
    tab.send(PlayIntent::Review).says("lost the game");
    let library = tab.browser.library();
    assert_eq!(library.training(start.rules().game()).reviews(), []);
}

#[test]
fn each_day_has_a_puzzle_with_an_address() {
    let puzzles = Puzzles::read(Asset::Puzzles(GAME).text()).unwrap();
    let todays = puzzles.daily("2026-03-10".parse().unwrap()).unwrap();
    let mut tab = Browser::new().tab("#canfield");
    tab.press("Learn").press("Today's puzzle");
    assert_eq!(tab.address(), "#canfield/puzzle/daily/2026-03-10");
    let mut linked = Browser::new().tab(tab.address());
    assert_eq!(linked.says("Today's puzzle").cards(), tab.cards());
    linked.wait(DAY).says("Puzzle of 10 March 2026");

    tab.play(&todays.puzzle().unwrap().solution).press("Learn");
    tab.says("Today's puzzle | Solved").wait(DAY);
    tab.says("Today's puzzle | New").press("Today's puzzle");
    assert_ne!(tab.cards(), linked.cards());
    tab.visit("#canfield/puzzle/daily/2026-02-30")
        .says("like 2026-12-25");
}

#[test]
fn a_chosen_theme_is_kept_to_and_a_weak_one_is_suggested() {
    let mut tab = Browser::new().tab("#british-canister");
    tab.press("Learn").press("Canfield").press("Your progress");
    tab.says("too little to go on")
        .says("once you have played 5");
    assert_eq!(suggestion(&tab), "Lesson 1: First moves");

    tab.press("Back").press("Themes").press("Never bury");
    for _ in 0..6 {
        assert_eq!(current_puzzle(&tab, GAME).theme, Theme::Bury);
        solve(&mut tab).press("Next puzzle");
    }
    tab.press("Learn").press("Themes").press("Regroup");
    for _ in 0..6 {
        assert_eq!(current_puzzle(&tab, GAME).theme, Theme::Threes);
        tab.press("Hint").press("Skip");
    }
    tab.press("Learn").press("Your progress");
    tab.says("6 of 6 solved | Strength")
        .says("0 of 6 solved | Weakness");
    assert_eq!(suggestion(&tab), "Lesson 6: Regroup the threes");
}

#[test]
fn wins_have_a_trend_once_there_are_enough_deals() {
    let mut tab = Browser::new().tab("#canfield/easy/1");
    tab.win();
    for number in 1..5 {
        tab.visit(&format!("#canfield/{number}"))
            .play(&[Move::Draw]);
    }
    tab.press("Learn").press("Your progress");
    tab.says("20% | Deals won | In your last 5.");
}

#[test]
fn a_reset_asks_first_and_leaves_the_games() {
    let mut tab = Browser::new().tab("#canfield/7");
    tab.play(&[Move::Draw])
        .press("Learn")
        .press("Solve a puzzle");
    solve(&mut tab).press("Learn").press("Your progress");
    tab.press("Reset progress")
        .press("Keep")
        .says("1 of 1 solved");
    tab.press("Reset progress").press("Really reset");
    tab.says("has been reset").says("Your first puzzle gives");
    let mut tab = tab.press("Close").reloaded();
    tab.press("Learn").says("No rating yet").press("Close");
    assert_eq!(tab.figures(["Played"]), ["1"]);
}

#[test]
fn the_puzzles_of_earlier_saves_give_a_rating_and_a_queue() {
    for sample in ["2-played", "3"] {
        let read = |kind| {
            let path = fairdeal_cases::path(&format!("saves/{kind}-{sample}.json"));
            std::fs::read_to_string(path).unwrap()
        };
        let kept = Browser::new();
        kept.entries
            .replace(serde_json::from_str(&read("storage")).unwrap());
        let mut imported = Browser::new().tab("#canfield");
        imported.import(&read("export")).visit("#canfield");
        for mut tab in [kept.tab("#canfield"), imported] {
            tab.press("Learn").says("Rating ").press("Your progress");
            tab.says("1 of 2 solved").press("Try 1 puzzle again");
            assert_eq!(tab.address(), "#canfield/puzzle/pzg5kz");
        }
    }
}

#[test]
fn learn_says_when_its_files_do_not_come_and_tries_again() {
    let mut tab = Browser::new().blank_tab("#canfield");
    assert_eq!(suggestion(tab.press("Learn")), "Loading…");
    while let Some(name) = tab.fetches.pop() {
        tab.send(Event::Fetched { name, bytes: None });
    }
    tab.says("did not arrive").omits("Loading");
    tab.press("Try again").answer_all();
    assert_eq!(suggestion(&tab), "Lesson 1: First moves");
}
