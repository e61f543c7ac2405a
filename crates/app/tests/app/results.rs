//! A result is fixed at the win, and help belongs to the deal from the first look at it.

use fairdeal_app::*;
use fairdeal_engine::Move;

use crate::browser::{Browser, DAY, Tab};
use crate::{link, scene, solution, written};

const HELP: [&str; 2] = ["Won unaided", "Won with help"];

#[test]
fn nothing_after_an_unaided_win_makes_it_a_helped_one() {
    let mut tab = Browser::new().tab("#british-canister/daily/2026-03-10");
    tab.win();
    tab.press("Review")
        .press("Close")
        .switch_on(Switch::Outlook)
        .press("Undo")
        .press("Redo");
    tab.says("won unaided")
        .press("Share")
        .says("Won unaided in")
        .press("Close");
    assert_eq!(tab.reloaded().says("won unaided").figures(HELP), ["1", "0"]);
}

#[test]
fn help_before_the_first_move_is_remembered() {
    let looks: [fn(&mut Tab); 5] = [
        |tab| _ = tab.send(PlayIntent::Solution { after: 0 }).press("Close"),
        |tab| _ = tab.press("Hint"),
        |tab| {
            let text = tab.position().to_string().to_lowercase();
            tab.visit("#analysis")
                .press("Paste")
                .type_text(text)
                .press("Analyse");
        },
        |tab| {
            let line = solution(&tab.position());
            tab.visit(&format!(
                "#british-canister/easy/2&moves={}",
                written(&line)
            ));
        },
        |tab| {
            let line = solution(&tab.position());
            let midway = tab.play(&line[..3]).position().to_string();
            tab.visit("#canfield")
                .visit("#analysis")
                .press("Paste")
                .type_text(midway)
                .press("Analyse");
        },
    ];
    for look in looks {
        let browser = Browser::new();
        let mut tab = browser.tab("#british-canister/easy/2");
        look(&mut tab);
        tab.visit("#british-canister/easy/3");
        let mut tab = browser.tab("#british-canister/easy/2");
        tab.win();
        assert_eq!(tab.says("won with help").figures(HELP), ["0", "1"]);
    }
}

#[test]
fn the_first_win_stands_through_imports_either_way() {
    let (mut first, mut later) = (
        Browser::new().tab("#british-canister/easy/1"),
        Browser::new().tab(""),
    );
    first.win();
    let time = first.figures(["Best time"]);
    let helped = later.wait(DAY).press("Hint").export();
    later
        .play(&solution(&later.position())[..1])
        .wait(4000)
        .win();
    let (unaided, won_later) = (first.export(), later.export());
    for tab in [
        first.import(&helped).import(&won_later),
        later.import(&unaided),
    ] {
        assert_eq!(tab.press("Close").figures(HELP), ["1", "0"]);
        assert_eq!(tab.figures(["Best time"]), time);
    }
}

#[test]
fn only_games_played_from_the_deal_set_records_and_a_result_can_be_removed() {
    const RECORDS: [&str; 3] = ["Won", "Best time", "Fewest moves"];
    let line = solution(&scene("whole-game"));
    let mut tab = Browser::new().tab(&link(&scene("whole-game"), &line));
    tab.says("A finished game")
        .press("Undo")
        .play(&line[line.len() - 1..]);
    tab.visit(&link(&scene("finish-british"), &[]))
        .press("Auto-complete");
    assert_eq!(tab.figures(RECORDS), ["2", "–", "–"]);

    let moves = tab.visit("#british-canister/easy/1").win().len();
    assert_eq!(tab.figures(RECORDS)[2], moves.to_string());
    tab.press("Statistics")
        .press("Remove Easy deal")
        .press("Really remove");
    assert_eq!(tab.figures(RECORDS), ["2", "–", "–"]);
}

#[test]
fn a_streak_that_has_ended_does_not_come_back() {
    let mut tab = Browser::new().tab("#british-canister/easy/1");
    tab.win();
    let left = solution(&tab.press("Next deal").position());
    tab.play(&left[..1]);
    assert_eq!(tab.figures(["Streak"]), ["1"]);
    tab.press("New game").win();
    tab.visit("#british-canister/easy/2").win();
    assert_eq!(
        tab.figures(["Won", "Streak", "Best streak"]),
        ["3", "2", "2"]
    );
}

#[test]
fn a_won_daily_reopens_from_the_calendar_with_its_date() {
    let mut tab = Browser::new().tab("#british-canister/daily/2026-03-10");
    let line = tab.win();
    tab.press("Next deal")
        .wait(3 * DAY)
        .press("Daily")
        .press("10 March 2026, won");
    assert_eq!(tab.played(), line);
    tab.press("Share")
        .says("10 Mar 2026\nWon unaided in")
        .press("Close");
    tab.press("Statistics")
        .says("moves · 10 Mar 2026")
        .omits("13 Mar");
}

#[test]
fn the_daily_panel_left_open_overnight_plays_the_new_day() {
    let mut tab = Browser::new().tab("");
    tab.press("Daily").browser.wait(DAY);
    assert_eq!(
        tab.press("Play today's deal").address(),
        "#british-canister/daily/2026-03-11"
    );
}

#[test]
fn a_win_says_what_it_meant_once_and_suggests_what_next() {
    let mut tab = Browser::new().tab("#british-canister/easy/1");
    let line = solution(&tab.position());
    tab.play(&line[..1]);
    tab.wait_seconds(400);
    tab.play(&line[1..])
        .says("Your first win")
        .says("Play today's deal")
        .says("win is known");
    tab.press("Next deal").win();
    tab.says("Your best time yet").press("Next deal").win();
    tab.says("3 | Streak").press("Undo").press("Redo");
    assert_eq!(
        tab.effects
            .iter()
            .filter(|effect| **effect == Effect::Celebrate)
            .count(),
        3
    );
    assert!(!tab.reloaded().effects.contains(&Effect::Celebrate));
    assert_eq!(
        tab.press("Try a medium deal").address(),
        "#british-canister/medium/1"
    );
}

#[test]
fn the_bankroll_carries_over() {
    let mut tab = Browser::new().tab("#canfield/7");
    tab.switch_on(Switch::CasinoScore)
        .play(&[Move::Draw])
        .says("Score −47 · Bankroll −47");
    tab.visit("#canfield/easy/1").says("Bankroll −47").win();
    tab.says("+161 | Bankroll")
        .reloaded()
        .press("Statistics")
        .says("+161 | Bankroll");
}

#[test]
fn the_calendar_marks_a_finished_month() {
    let browser = Browser::new();
    for day in 1..=28 {
        let data = format!(
            r#"{{"deal":{day},"game":"canfield","daily":"2026-02-{day:02}","at":{day},"win":{{"seconds":99,"moves":99}}}}"#
        );
        let entry = format!(r#"{{"version":2,"data":{data}}}"#);
        browser
            .entries
            .borrow_mut()
            .insert(format!("fairdeal:record:{day}"), entry);
    }
    let mut tab = browser.tab("#canfield");
    tab.press("Daily")
        .omits("every deal won")
        .press("Previous month")
        .says("February 2026: every deal won");
}

#[test]
fn the_clock_stops_while_the_page_is_hidden_or_the_coach_is_awaited() {
    let mut tab = Browser::new().tab("#canfield/easy/1");
    tab.wait(3000).play(&[Move::Draw]).wait(2000).says("0:02");
    tab.send(Event::PageVisible(false))
        .wait(3000)
        .send(Event::PageVisible(true))
        .wait(1000)
        .says("0:03");
    tab.is_patient = false;
    tab.press("Undo")
        .press("Hint")
        .says("Thinking…")
        .wait(4000)
        .says("0:03");
}
