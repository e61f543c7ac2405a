//! Every screen gives the same figure, and it is the one that a player would count.

use fairdeal_app::*;
use fairdeal_engine::Move;

use crate::browser::{Browser, DAY, Tab};
use crate::learn::{lessons_finished, solve_by_hints};
use crate::{moves, solution, written};

/// Opens a deal, and makes the first move of a win.
fn begin<'a>(tab: &'a mut Tab, deal: &str) -> &'a mut Tab {
    let line = solution(&tab.visit(&format!("#british-canister/{deal}")).position());
    tab.play(&line[..1])
}

fn win<'a>(tab: &'a mut Tab, deal: &str) -> &'a mut Tab {
    tab.visit(&format!("#british-canister/{deal}")).win();
    tab
}

#[test]
fn the_clock_neither_runs_nor_goes_back_while_the_table_is_out_of_view() {
    let mut tab = Browser::new().tab("british-canister/");
    begin(&mut tab, "easy/1").wait_seconds(25).says("0:25");
    tab.press("Rules").wait_seconds(9).back().says("0:25");
    tab.press("Pause the clock")
        .says("stopped at 0:25")
        .wait_seconds(9)
        .press("Resume");
    tab.send(Event::TableInView(false))
        .wait_seconds(9)
        .send(Event::TableInView(true));
    tab.wait_seconds(1)
        .visit("#british-canister/easy/1")
        .says("0:26");
    let mut tab = tab.wait_seconds(1).reloaded();
    let seconds = 27 + tab.win().len();
    assert_eq!(
        tab.figures(["Best time"]),
        [format!("{}:{:02}", seconds / 60, seconds % 60)]
    );
}

#[test]
fn a_streak_is_broken_when_a_game_is_left_and_not_when_the_next_began() {
    let mut tab = Browser::new().tab("");
    begin(&mut tab, "daily/2026-03-10");
    begin(&mut tab, "easy/1");
    win(&mut tab, "daily/2026-03-10");
    assert_eq!(
        win(&mut tab, "easy/2")
            .says("2 | Streak")
            .figures(["Streak"]),
        ["2"]
    );
    begin(&mut tab, "easy/1");
    win(&mut tab, "easy/3").says("1 | Streak");
    assert_eq!(
        tab.reloaded().figures(["Streak", "Best streak"]),
        ["1", "2"]
    );
}

#[test]
fn the_table_and_statistics_agree_on_the_bankroll_after_an_undo() {
    let mut tab = Browser::new().tab("#canfield/easy/1");
    tab.switch_on(Switch::CasinoScore)
        .play(&moves("8D-F"))
        .press("Undo");
    tab.says("Score −47 · Bankroll −42")
        .press("Statistics")
        .says("−42 | Bankroll");
}

#[test]
fn reopening_a_game_of_the_first_release_charges_nothing() {
    let browser = Browser::new();
    let stored = std::fs::read_to_string(fairdeal_cases::path("saves/storage-1-played.json"));
    browser
        .entries
        .replace(serde_json::from_str(&stored.unwrap()).unwrap());
    let mut tab = browser.tab("#canfield");
    assert!(tab.attempt().is_played());
    tab.switch_on(Switch::CasinoScore).says("Bankroll +0");
    tab.reloaded().press("Statistics").says("+0 | Bankroll");
}

#[test]
fn a_link_that_is_reset_and_won_by_hand_counts_in_full() {
    let mut tab = Browser::new().tab("#canfield/easy/1&moves=draw,draw");
    let line = tab.press("Reset").win();
    assert_eq!(
        tab.says("+208 | Bankroll").figures(["Fewest moves"]),
        [line.len().to_string()]
    );
    assert_ne!(tab.figures(["Best time"]), ["–"]);
}

#[test]
fn a_solution_taken_up_at_its_end_is_saved_as_a_win_with_help() {
    for draws in [0, 1] {
        let mut tab = Browser::new().tab("#canfield/easy/1");
        tab.play(&vec![Move::Draw; draws])
            .send(PlayIntent::Solution { after: draws });
        tab.send(WatchIntent::Seek(usize::MAX))
            .press("Play from here")
            .says("won with help");
        let mut tab = tab.reloaded();
        assert_eq!(
            tab.says("You won").figures(["Won with help", "Best time"]),
            ["1", "–"]
        );
    }
}

#[test]
fn a_friends_finished_game_is_not_listed_as_won() {
    let mut tab = Browser::new().tab("#canfield/easy/1");
    let line = solution(&tab.position());
    tab.visit(&format!("#canfield/easy/1&moves={}", written(&line)));
    tab.press("Statistics")
        .says("Someone else's win · ")
        .omits("Won · ");
    assert_eq!(tab.figures(["Played"]), ["0"]);
}

#[test]
fn results_can_be_told_apart_and_a_removed_one_stays_removed() {
    let mut tab = Browser::new().tab("#canfield/7");
    tab.play(&[Move::Draw])
        .visit("#canfield/8")
        .play(&[Move::Draw])
        .press("Statistics");
    tab.says("Deal 7, 10 Mar 2026 at 12:00")
        .press("Remove Deal 8")
        .press("Really remove");
    let mut tab = tab.reloaded();
    assert_eq!((tab.address(), tab.played().len()), ("#canfield/8", 1));
    assert_eq!(tab.reloaded().figures(["Played"]), ["1"]);
}

#[test]
fn tomorrows_daily_counts_only_when_it_is_won_on_the_day() {
    let mut tab = Browser::new().tab("");
    win(&mut tab, "daily/2026-03-11").wait(DAY);
    tab.press("Daily")
        .says("0 | Day streak")
        .press("Play today's deal")
        .win();
    tab.press("Daily").says("1 | Day streak");
}

#[test]
fn two_wins_of_three_are_67_percent() {
    let mut tab = Browser::new().tab("");
    win(win(&mut tab, "easy/1"), "easy/2");
    begin(&mut tab, "easy/3")
        .press("Statistics")
        .says("All | 67%");
}

#[test]
fn a_friends_house_rules_do_not_become_the_players() {
    let mut tab = Browser::new().tab("#canfield/9&rules=draw=1,redeals=2");
    assert_eq!(tab.press("New game").address(), "#canfield/easy/1");
    assert_eq!(
        tab.reloaded().press("New game").address(),
        "#canfield/easy/2"
    );
}

#[test]
fn a_lesson_with_tasks_skipped_is_not_finished() {
    let mut tab = Browser::new().tab("#british-canister/lesson/1");
    solve_by_hints(tab.press("Skip").press("Skip"));
    assert_eq!(lessons_finished(&mut tab), 0);
    let mut tab = tab.browser.tab("#british-canister/lesson/1");
    solve_by_hints(&mut tab);
    assert_eq!(lessons_finished(&mut tab), 0);
    solve_by_hints(tab.press("Next"));
    assert_eq!(lessons_finished(&mut tab), 1);
}
