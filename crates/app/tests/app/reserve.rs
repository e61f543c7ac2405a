//! An open reserve, and spaces that it does not refill.

use fairdeal_app::{AnalyseIntent, Effect, Gesture, Status, TableIntent};
use fairdeal_engine::{Card, Game, Pile, Position, Setup};

use crate::browser::{Browser, Tab, plain};
use crate::{link, scene, solution};

fn under(rules: &str, position: &Position) -> Position {
    let mut setup = Setup::from(position);
    setup.rules = setup.rules.with(rules).unwrap();
    setup.validate().unwrap()
}

fn shown_reserve(tab: &Tab) -> Vec<Card> {
    let mut piles = tab.scene().table.piles.into_iter();
    let reserve = piles.find(|scene| scene.pile == Pile::Reserve).unwrap();
    reserve.cards.iter().map(|shown| shown.card).collect()
}

#[test]
fn the_picker_lays_the_reserve_of_a_graded_deal_face_up() {
    let hidden = Browser::new().tab("#canfield/easy/2").position();
    let browser = Browser::new();
    let mut tab = browser.tab("#canfield");
    assert_eq!(shown_reserve(&tab).len(), 1);
    tab.press("Canfield, choose a game")
        .press("Face up")
        .says("proven winnable")
        .omits("Standard rules")
        .press("Deal Canfield");
    assert_eq!(tab.address(), "#canfield/easy/2&rules=reserve=open");

    let mut tab = tab.reloaded();
    assert_eq!(shown_reserve(&tab), hidden.reserve());
    tab.says("Open reserve · Easy deal 2").win();
    assert_eq!(tab.figures(["Won"]), ["1"]);
    assert_eq!(shown_reserve(&browser.tab("#canfield")).len(), 13);
}

#[test]
fn an_open_reserve_is_read_out_whole_and_only_its_top_can_be_picked_up() {
    let mut tab = Browser::new().tab("#superior-canfield/1");
    let reserve = tab.position().reserve().to_vec();
    let names: Vec<String> = reserve.iter().rev().map(|card| card.name()).collect();
    tab.send(TableIntent::ReadOut(Pile::Reserve));
    let reads_all = |effect: &Effect| matches!(effect, Effect::Say(said) if plain(said).contains(&names.join(", ")));
    assert!(tab.effects.iter().any(reads_all));

    tab.tap(&reserve[5].to_string()).says("is covered");
    assert_eq!(tab.selected(), None);
    assert_eq!(
        tab.tap(&reserve[12].to_string()).selected(),
        Some(reserve[12])
    );
}

#[test]
fn auto_complete_need_not_wait_for_an_open_reserve() {
    let hidden: Position = "Game: canfield\nBase: A\nFoundations: KC KD KH 7S\nReserve: 9S 8S\n\
                            1: TS\n2: JS\n3: QS\n4: KS"
        .parse()
        .unwrap();
    Browser::new()
        .tab(&link(&hidden, &[]))
        .omits("Auto-complete");
    let mut tab = Browser::new().tab(&link(&under("reserve=open", &hidden), &[]));
    assert!(tab.press("Auto-complete").position().is_won());
}

#[test]
fn a_space_that_nothing_can_enter_is_no_progress() {
    let refilled = "Game: canfield\nRules: spaces=kings\nBase: A\nFoundations: KC KD 9H 9S\n\
                    Reserve: TH TS KH QS\n1: KS\n2: QH\n3: JH\n4: JS";
    let refilled: Position = refilled.parse().unwrap();
    let status = |position| {
        Browser::new()
            .tab(&link(position, &[]))
            .scene()
            .table
            .status
    };
    assert_eq!(status(&refilled), Status::Playing);
    assert_eq!(status(&under("refill=no", &refilled)), Status::Stuck);
}

#[test]
fn superior_canfield_keeps_its_own_game_and_statistics() {
    let browser = Browser::new();
    let mut tab = browser.tab("#canfield");
    tab.press("Canfield, choose a game")
        .press("Superior Canfield");
    assert_eq!(tab.address(), "#superior-canfield/easy/1");
    let line = solution(&tab.position());
    let mut tab = tab.play(&line[..5]).reloaded();
    assert!(tab.play(&line[5..]).position().is_won());
    assert_eq!(tab.figures(["Won"]), ["1"]);
    assert_eq!(browser.tab("#canfield").figures(["Won"]), ["0"]);
}

#[test]
fn the_analysis_board_takes_a_space_beside_an_open_reserve_and_no_unseen_card_in_it() {
    let mut space = Setup::from(&scene("refill"));
    space.rules = Game::SuperiorCanfield.rules();
    space.stock.append(&mut space.columns[0]);
    let space = space.validate().unwrap();

    let mut tab = Browser::new().tab("#superior-canfield");
    tab.visit("#analysis").send(Gesture::TapPile(Pile::Reserve));
    tab.send(AnalyseIntent::Unseen).says("lies face up");
    tab.press("Paste").type_text(&space).press("Analyse");
    tab.press("Place cards").press("Analyse");
    assert_eq!(shown_reserve(&tab), space.reserve());
    tab.omits("would be left empty").omits("cards to go");
}
