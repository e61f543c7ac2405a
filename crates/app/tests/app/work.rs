//! A won game never changes, and nothing that a player made is overwritten.

use fairdeal_app::*;
use fairdeal_engine::{Game, Move};

use crate::browser::{Browser, plain, widgets};
use crate::{link, moves, scene, solution, written};

const DRAWS: [Move; 20] = [Move::Draw; 20];

#[test]
fn a_won_game_survives_replay_undo_and_a_solution() {
    let browser = Browser::new();
    let mut tab = browser.tab("#british-canister/easy/1");
    let line = tab.win();
    let key = format!("fairdeal:game:{}", tab.attempt().id());
    let (won, id) = (browser.snapshot()[&key].clone(), tab.attempt().id());

    tab.press("Undo").press("Redo");
    assert_eq!((tab.attempt().id(), browser.attempts().len()), (id, 1));
    tab.press("Reset").play(&line[..1]);
    tab.press("Statistics")
        .says("Won · ")
        .send(Open::Replay(id))
        .play(&line[..2]);
    tab.wait(90_000_000)
        .send(Open::Resume(id))
        .press("Coach")
        .press("Show a solution from the deal");
    tab.press("Step forward").press("Play from here");
    assert_eq!(tab.played().len(), 1);
    assert_eq!(browser.snapshot()[&key], won);
}

#[test]
fn playing_on_from_a_solution_or_a_review_keeps_the_players_moves() {
    let browser = Browser::new();
    let mut tab = browser.tab("#canfield/easy/1");
    tab.play(&DRAWS[..14])
        .send(PlayIntent::Solution { after: 0 })
        .press("Step forward")
        .press("Play from here");
    assert!(browser.keeps(&DRAWS[..14]) && tab.played().len() < 14);

    tab.visit("#canfield/easy/1");
    assert_eq!(tab.played(), DRAWS[..14]);
    tab.is_patient = false;
    tab.send(PlayIntent::Review)
        .send(WatchIntent::Seek(3))
        .press("Play from here")
        .play(&DRAWS[..1]);
    assert!(browser.keeps(&DRAWS[..14]) && browser.keeps(&DRAWS[..4]));
}

#[test]
fn a_friends_link_does_not_take_the_place_of_todays_game() {
    let mut tab = Browser::new().tab("#canfield/daily/2026-03-10");
    tab.play(&DRAWS[..2])
        .visit("#canfield/daily/2026-03-10&moves=draw,draw,draw,draw");
    assert_eq!(tab.played().len(), 4);
    tab.play(&DRAWS[..1])
        .press("Daily")
        .press("Continue today's deal");
    assert_eq!(tab.played().len(), 2);

    tab.visit("#canfield/daily/2026-03-09&moves=draw")
        .visit("#canfield/daily/2026-03-09");
    assert_eq!(tab.played(), []);
}

#[test]
fn play_this_position_opens_the_position_on_show() {
    let (browser, start) = (Browser::new(), scene("stuck"));
    let mut tab = browser.tab(&link(&start, &[]));
    tab.play(&DRAWS[..3]).visit("#analysis").press("Paste");
    tab.type_text(start.to_string())
        .press("Analyse")
        .press("Play this position");
    assert_eq!((tab.position(), tab.scene().mode), (start, "playing"));
    assert!(browser.keeps(&DRAWS[..3]));
}

#[test]
fn an_unfinished_entry_is_never_dropped() {
    let typo = scene("whole-game").to_string().replace("8H", "8X");
    let mut tab = Browser::new().tab("#analysis");
    tab.press("King of spades")
        .press("2 of hearts")
        .press("Paste")
        .type_text(typo.clone());
    tab.says("“8X” is not a card")
        .press("American Canister")
        .says("“8X” is not a card")
        .press("Canfield");
    tab.says("“8X” is not a card")
        .press("Close")
        .send(TableIntent::Cancel)
        .tap("KS")
        .press("Close");

    let mut tab = tab.visit("#analysis").reloaded();
    assert_eq!(tab.scene().table.piles[4].cards.len(), 2);
    tab.says("50 cards to go").press("Paste").says(&typo);
}

#[test]
fn each_game_remembers_its_house_rules_and_shows_them() {
    let browser = Browser::new();
    let mut tab = browser.tab("#canfield");
    tab.press("Canfield, choose a game")
        .press("Draw one")
        .says("proven winnable")
        .press("Deal Canfield");
    assert_eq!(tab.address(), "#canfield/easy/1&rules=draw=1");
    tab.says("Draw one · Easy deal 1").win();
    assert_eq!(tab.figures(["Won"]), ["1"]);

    let mut tab = browser.tab("");
    assert_eq!(tab.address(), "#canfield/easy/2&rules=draw=1");
    tab.press("Daily").press("Play today's deal");
    assert_eq!(tab.address(), "#canfield/daily/2026-03-10&rules=draw=1");
    tab.visit("#canfield/daily/2026-03-10");
    assert_eq!(
        (tab.position().rules().draw(), tab.figures(["Won"])),
        (3, ["0".into()])
    );
    assert_eq!(tab.press("New game").position().rules().draw(), 1);

    let rules = Game::Canfield
        .rules()
        .with("draw=1 build-on-base=no redeals=2")
        .unwrap();
    tab.send(Choice::Rules(rules))
        .press("Canfield, choose a game");
    tab.says("shuffles until it proves one")
        .press("Any deal")
        .omits("proven winnable")
        .press("Easy");
    tab.press("Deal Canfield").says("House rules").says(
        "Draw one card at a time. Base-rank cards may not be built on. There are two redeals.",
    );
    assert_eq!(plain(&tab.scene().table.piles[9].badge), "2 redeals");
    assert_eq!(tab.reloaded().position(), tab.position());
    solution(&tab.position());
}

#[test]
fn an_import_opens_the_game_in_progress_with_its_redone_moves() {
    let (mut phone, mut laptop) = (Browser::new().tab("#canfield/7"), Browser::new().tab(""));
    let earlier = phone.play(&DRAWS[..5]).press("Reset").export();
    laptop
        .import(&earlier)
        .says("Imported your settings and 1 game.")
        .press("Close");
    assert_eq!(
        (laptop.address(), laptop.played().len()),
        ("#canfield/7", 0)
    );

    let later = phone.wait(1000).press("Redo").press("Redo").export();
    assert_eq!(laptop.import(&later).played().len(), 2);
    assert_eq!(laptop.import(&earlier).played().len(), 2);
}

#[test]
fn a_double_click_on_discard_keeps_the_game() {
    let browser = Browser::new();
    let mut tab = browser.tab("#canfield/7");
    tab.play(&DRAWS[..1]).press("New game").send(Panel::Games);
    for _ in 0..2 {
        let scene = tab.scene();
        let row = widgets(&scene)
            .into_iter()
            .find(|w| matches!(w.kind, Kind::Item))
            .unwrap();
        tab.send(row.children.last().unwrap().intent.clone().unwrap());
    }
    assert!(browser.keeps(&DRAWS[..1]));
    tab.press("Discard").press("Really discard");
    assert!(!browser.keeps(&DRAWS[..1]));
}

#[test]
fn two_tabs_follow_each_other_and_acting_at_once_lose_nothing() {
    let browser = Browser::new();
    let mut left = browser.tab("#canfield/7");
    left.play(&DRAWS[..2]);
    let mut right = browser.tab("#canfield/7");
    right.play(&DRAWS[..2]);
    assert_eq!(left.hear_other_tabs().played().len(), 4);

    browser.at_once(|| _ = left.play(&DRAWS[..1]), || _ = right.press("Undo"));
    left.hear_other_tabs();
    right.hear_other_tabs();
    assert_eq!(
        (
            left.reloaded().played().len(),
            right.reloaded().played().len()
        ),
        (5, 3)
    );
    assert_eq!(left.hear_other_tabs().figures(["Played"]), ["1"]);
}

#[test]
fn an_export_from_full_storage_imports_whole_into_an_empty_browser() {
    let (full, empty) = (Browser::new(), Browser::new());
    full.quota.set(20_000);
    empty.quota.set(20_000);
    let mut tab = full.blank_tab("");
    for number in 1..=60 {
        tab.visit(&format!("#canfield/{number}")).play(&DRAWS[..1]);
    }
    let file = tab.says("Not being saved").export();
    let mut other = empty.blank_tab("");
    other
        .import(&file)
        .says("Imported your settings and 60 games");
    assert_eq!(other.export().matches(r#""moves":"draw""#).count(), 60);
    assert_eq!(other.address(), "#canfield/60");
}

#[test]
fn a_link_with_moves_and_a_reload_come_back_to_the_same_place() {
    let line = solution(&scene("whole-game"));
    let mut tab = Browser::new().tab(&link(&scene("whole-game"), &line[..5]));
    assert_eq!(tab.reloaded().played(), line[..5]);
    tab.play(&line[5..]);
    assert_eq!(tab.reloaded().scene().table.status, Status::Won);
    tab.visit(&format!(
        "#canfield/7&moves={}",
        written(&moves("draw KS-9"))
    ))
    .says("move 2, KS-9, is illegal");
    assert_eq!(tab.played(), line);
}
