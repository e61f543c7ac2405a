//! What the site promises holds when the network, the worker or storage lets it down.

use fairdeal_app::*;
use fairdeal_engine::{Game, Move};
use fairdeal_questions::{Answered, Decision, Question, Report};

use crate::browser::{Browser, work};
use crate::{link, scene, solution};

fn reported(number: u32, report: Report) -> Event {
    Event::Reported { number, report }
}

#[test]
fn a_list_that_does_not_arrive_deals_nothing_and_forgets_nothing() {
    for bytes in [None, Some(Vec::new())] {
        let browser = Browser::new();
        browser
            .tab("#canfield/hard/1")
            .press("Canfield, choose a game")
            .press("Hard");
        let mut tab = browser.blank_tab("#canfield");
        let before = browser.snapshot();
        let name = tab
            .press("New game")
            .says("Loading…")
            .fetches
            .pop()
            .unwrap();
        tab.send(Event::Fetched { name, bytes })
            .says("did not arrive whole");
        assert_eq!(browser.snapshot(), before);
        tab.press("New game").answer_all();
        assert_eq!(tab.address(), "#canfield/hard/2");
    }
}

#[test]
fn a_first_game_needs_no_file_and_no_worker() {
    for address in ["", "#canfield", "#british-canister"] {
        let mut tab = Browser::new().blank_tab(address);
        assert!(tab.fetches.is_empty() && tab.asked.is_none());
        tab.says("Easy deal 1").says("Use one-tap moves");
        assert_eq!(tab.text().contains("Also called Demon"), address.is_empty());
    }
}

#[test]
fn every_demonstration_plays_to_a_position_that_can_be_won() {
    for game in Game::ALL {
        let mut tab = Browser::new().tab(&format!("#{game}/demo"));
        tab.send(WatchIntent::Seek(usize::MAX))
            .press("Play from here");
        assert!(!tab.played().is_empty());
        solution(&tab.position());
    }
}

#[test]
fn a_failed_worker_says_so_and_recovers() {
    let mut tab = Browser::new().blank_tab(&link(&scene("finish-british"), &[]));
    tab.send(Event::Painted).press("Hint");
    while tab.asked.is_some() {
        tab.send(Event::WorkerFailed);
    }
    tab.says("Only a suggestion: the solver could not be started");
    assert_eq!(tab.scene().table.outlook, Outlook::Unknown);
    assert!(tab.wait(61_000).asked.is_some());
    tab.send(Event::WorkerFailed).press("Hint").answer_all();
    assert_eq!(
        tab.omits("suggestion").scene().table.outlook,
        Outlook::Winnable
    );
}

#[test]
fn a_long_search_shows_progress_and_is_not_a_failure_but_silence_is() {
    let mut tab = Browser::new().blank_tab("#canfield/7");
    let (number, _) = tab
        .send(Event::Painted)
        .press("Hint")
        .asked
        .clone()
        .unwrap();
    for second in 1..200 {
        tab.wait(1000)
            .send(reported(number, Report::Working(second)));
    }
    assert_eq!(
        tab.says("199 thousand positions").asked.as_ref().unwrap().0,
        number
    );
    tab.wait_seconds(40);
    assert_ne!(tab.asked.unwrap().0, number);
}

#[test]
fn a_late_reply_is_not_taken_for_another_position() {
    let mut tab = Browser::new().blank_tab("#canfield/easy/1");
    let (number, question) = tab.send(Event::Painted).asked.clone().unwrap();
    tab.visit(&link(&scene("stuck"), &[]))
        .send(reported(number, work(&question)));
    assert_eq!(tab.scene().table.outlook, Outlook::Thinking);
}

#[test]
fn a_line_that_does_not_win_is_not_believed() {
    let mut tab = Browser::new().blank_tab("#canfield/7");
    let Some((number, Question::Decide(asked))) = tab.send(Event::Painted).asked.clone() else {
        panic!("nothing is being decided");
    };
    tab.send(reported(
        number,
        Report::Done(
            Answered::Decide(
                asked,
                Decision::Winnable {
                    line: vec![Move::Draw],
                },
            )
            .to_bytes(),
        ),
    ));
    assert_eq!(tab.scene().table.outlook, Outlook::Unknown);
}

#[test]
fn a_deal_that_could_never_be_won_says_so_and_why_after_any_move() {
    for number in [3, 2772] {
        let mut tab = Browser::new().blank_tab(&format!("#british-canister/{number}"));
        let first = tab.position().legal_moves()[0];
        tab.play(&[first]);
        let mut tab = tab.answered();
        tab.press("Hint")
            .says("This deal cannot be won. ")
            .omits("Back to the last");
        assert!(
            tab.scene()
                .table
                .piles
                .iter()
                .flat_map(|pile| &pile.cards)
                .any(|card| card.is_marked)
        );
    }
}

#[test]
fn auto_complete_waits_for_the_reserve_to_show() {
    let text = scene("finish")
        .to_string()
        .replace("Reserve: KS", "Reserve: AS KS")
        .replace(" AS\n", "\n");
    let mut tab = Browser::new().tab(&link(&text.parse().unwrap(), &[]));
    tab.omits("Auto-complete")
        .visit(&link(&scene("finish"), &[]))
        .says("Auto-complete");
}

#[test]
fn rare_rules_offer_a_plain_shuffle() {
    let rules = Game::BritishCanister.rules().with("groups=column").unwrap();
    let mut tab = Browser::new().blank_tab("");
    let (number, question) = tab
        .send(Choice::Rules(rules))
        .press("New game")
        .asked
        .clone()
        .unwrap();
    let Question::FindDeal(asked) = question else {
        panic!("{question:?}");
    };
    tab.send(reported(number, Report::Working(12_345)))
        .says("12,345 tried");
    tab.send(reported(
        number,
        Report::Done(Answered::FindDeal(asked, None).to_bytes()),
    ))
    .says("too rare")
    .press("Deal a plain shuffle");
    assert_eq!(tab.omits("too rare").position().rules(), rules);
}

#[test]
fn an_update_is_offered_and_waits_for_anything_unsaved() {
    let browser = Browser::new();
    let mut tab = browser.tab("#canfield/7");
    browser.quota.set(0);
    tab.play(&[Move::Draw])
        .send(Event::UpdateWaiting)
        .says("A new version is ready")
        .send(NoticeIntent::Update);
    assert!(!tab.effects.contains(&Effect::Update));
    browser.quota.set(usize::MAX);
    tab.play(&[Move::Draw])
        .omits("not being saved")
        .press("Update now");
    assert!(tab.effects.contains(&Effect::Update));
    assert_eq!(tab.reloaded().played().len(), 2);
}

#[test]
fn the_risk_to_storage_is_told_once_and_only_with_something_to_lose() {
    let checks = |tab: &crate::browser::Tab| -> Vec<bool> {
        let asks = tab.effects.iter().filter_map(|effect| match effect {
            Effect::CheckStorage { ask } => Some(*ask),
            _ => None,
        });
        asks.collect()
    };
    let mut tab = Browser::new().tab("#british-canister/easy/1");
    let line = solution(&tab.position());
    assert!(checks(tab.play(&line[..line.len() - 1])).is_empty());
    assert!(checks(tab.play(&line[line.len() - 1..])).is_empty());
    assert_eq!(checks(tab.press("Next deal")), [false]);
    tab.send(Event::StorageKept(false))
        .says("Browsers can clear")
        .win();
    tab.omits("Browsers can clear")
        .press("Next deal")
        .says("Browsers can clear")
        .says("Export")
        .press("Ask to keep them");
    tab.send(Event::StorageKept(true)).says("agreed to keep");
    assert_eq!(checks(&tab), [false, true]);
    tab.send(NoticeIntent::KeepData)
        .send(Event::StorageKept(false))
        .says("Home Screen, then import an export");

    let mut tab = tab.reloaded();
    tab.win();
    assert!(checks(tab.press("Next deal")).is_empty());
}

#[test]
fn a_bad_address_names_its_cause_and_leaves_the_game() {
    let mut tab = Browser::new().tab("#canfield/7");
    tab.play(&[Move::Draw]);
    for (address, cause) in [
        ("#klondike", "no such game"),
        ("#canfield/0", "from 1 to"),
        ("#canfield/easy/0", "a place in the bank"),
        ("#canfield/easy/999999", "Canfield has no easy deal 999999"),
        ("#canfield/daily/2026-02-30", "like 2026-12-25"),
        (
            "#canfield/daily/2026-02-01&rules=redeals=1",
            "under the rules",
        ),
        ("#canfield/1&moves=sideways", "not a move"),
        ("#canfield&moves=draw", "no deal"),
        ("#canfield/lesson/99", "no such lesson"),
        ("#canister/lesson/1", "no such lesson"),
        ("#canfield/puzzle/none", "no such lesson or puzzle"),
        ("#position=%FF", "UTF-8"),
        ("#position=Game:%20canister%0A1:%201X", "Line 2"),
        (&"x".repeat(100_001), "longer than"),
    ] {
        tab.visit(address).says(cause).press("Dismiss");
        assert_eq!((tab.address(), tab.played().len()), ("#canfield/7", 1));
    }
}
