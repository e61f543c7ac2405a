//! The analysis board loses nothing, and takes no card that would make its table impossible.

use fairdeal_app::{AnalyseIntent, Gesture, Intent, Panel};
use fairdeal_engine::{Card, DealNumber, Game, Knowledge, Move, Pile, PlayerView, Position, Suit};

use crate::browser::{Browser, Tab};
use crate::{link, scene, solution};

fn canfield(number: u64) -> Position {
    Position::deal(Game::Canfield.rules(), DealNumber::new(number).unwrap())
}

fn card(text: &str) -> Card {
    text.parse().unwrap()
}

fn board(game: &str) -> Tab {
    let mut tab = Browser::new().tab(&format!("#{game}"));
    tab.visit("#analysis");
    tab
}

impl Tab {
    fn paste(&mut self, text: impl ToString) -> &mut Tab {
        self.press("Paste").type_text(text).press("Analyse")
    }

    /// Presses the keypad's key for each card.
    fn place(&mut self, cards: &str) -> &mut Tab {
        for text in cards.split(' ') {
            self.press(&card(text).name());
        }
        self
    }

    fn aim(&mut self, pile: Pile) -> &mut Tab {
        self.send(Gesture::TapPile(pile))
    }

    /// What Share gives as the position's text.
    fn on_board(&mut self) -> String {
        let text = self.send(Panel::Share).text();
        self.send(Intent::Uncover);
        let from = text.find("Game: ").unwrap();
        text[from..].split(" | ").next().unwrap().into()
    }
}

#[test]
fn a_whole_deal_is_entered_card_by_card_across_reloads() {
    let deal = canfield(5);
    let mut tab = board("canfield");
    let base = Suit::ALL.map(|suit| deal.cards(Pile::Foundation(suit)));
    for card in deal.columns().flatten().chain(&base.concat()) {
        tab.press(&card.name());
    }
    tab.press("Next pile");
    for card in [deal.reserve(), deal.stock()].concat() {
        tab = tab.press(&card.name()).reloaded();
    }
    assert_eq!(tab.says("All 52 cards").on_board(), deal.to_string());
    tab.press("Undo").says("1 card to go").press("Redo");
    assert_eq!(tab.press("Analyse").on_board(), deal.to_string());
}

#[test]
fn whatever_replaces_a_long_game_can_be_undone_even_after_a_reload() {
    let start = scene("whole-game");
    let line = solution(&start);
    let replacements: [fn(&mut Tab) -> &mut Tab; 5] = [
        |tab| tab.paste(canfield(7)).says("Undo brings back"),
        |tab| tab.press("Close").press("Coach").press("Analyse this"),
        |tab| tab.press("Place cards"),
        |tab| tab.press("Place cards").press("Clear").press("Undo"),
        |tab| tab.press("Place cards").press("Canfield").press("Undo"),
    ];
    for replace in replacements {
        let mut tab = board("canfield");
        let before = tab.paste(&start).play(&line[..30]).on_board();
        replace(&mut tab);
        let mut tab = tab.reloaded();
        assert_eq!(tab.press("Undo").says("30 moves").on_board(), before);
        assert_eq!(tab.press("Reset").on_board(), start.to_string());
    }
}

#[test]
fn a_long_line_survives_a_new_move_or_an_edit_made_before_it() {
    let start = canfield(5);
    let mut tab = board("canfield");
    let draws = [Move::Draw; 9];
    let end = tab.paste(&start).play(&draws).on_board();
    tab.press("Reset").press("Undo").place("KS").press("Redo");
    for _ in draws {
        tab.press("Redo");
    }
    assert_eq!(tab.on_board(), end);

    let line = solution(&scene("whole-game"));
    let mut others = scene("whole-game").legal_moves();
    others.retain(|&mv| mv != line[0]);
    let end = tab.paste(link(&scene("whole-game"), &line[..9])).on_board();
    tab.press("Reset").play(&others[..1]);
    tab.press("Undo").press("Undo");
    for _ in 0..9 {
        tab.press("Redo");
    }
    assert_eq!(tab.on_board(), end);
}

#[test]
fn closing_the_paste_box_changes_nothing_and_it_reopens_ready() {
    let mut tab = board("canfield");
    let before = tab.paste(canfield(5)).play(&[Move::Draw; 3]).on_board();
    tab.press("Paste").type_text(canfield(7)).press("Close");
    assert_eq!(tab.says("3 moves").on_board(), before);
    tab.press("Paste").type_text(canfield(7)).back();
    assert_eq!(tab.on_board(), before);

    tab.reloaded().press("Paste").says("Ready to analyse");
    let after = tab.press("Paste").press("Analyse").on_board();
    assert_eq!(after, canfield(7).to_string());
}

#[test]
fn paste_reads_a_text_that_names_no_game_under_the_chosen_rules() {
    let bare = canfield(12).to_string().replace("Game: canfield\n", "");
    let mut tab = board("canfield");
    tab.paste(&bare).says("Not winnable");
    tab.press("Paste")
        .press("Canfield, draw one")
        .says("Ready to analyse: Canfield, draw one")
        .press("Analyse")
        .says("Winnable, in");
}

#[test]
fn two_tabs_share_the_board_and_neither_overwrites_the_other() {
    let browser = Browser::new();
    let mut left = browser.tab("#analysis");
    let mut right = browser.tab("#analysis");
    let played = left.paste(canfield(5)).play(&[Move::Draw]).on_board();
    right.place("KS");
    assert_eq!(left.hear_other_tabs().on_board(), right.on_board());
    assert_eq!(left.press("Undo").on_board(), played);
}

#[test]
fn the_board_is_exported() {
    let mut tab = board("canfield");
    let before = tab.paste(canfield(5)).play(&[Move::Draw; 3]).on_board();
    let mut other = Browser::new().tab("");
    other.import(&tab.export()).press("Close");
    assert_eq!(other.visit("#analysis").on_board(), before);
}

#[test]
fn the_foundations_keep_the_aim_after_the_base_card() {
    let mut tab = board("canfield");
    let text = tab.place("2C 3C 4C 5C 7H 8S").on_board();
    assert!(
        text.contains("Base: 7\nFoundations: 7H 8S\nReserve:\n"),
        "{text}"
    );
}

#[test]
fn a_card_that_cannot_lie_there_is_refused_at_the_tap() {
    let mut tab = board("british-canister");
    let before = tab
        .place("5H")
        .aim(Pile::Foundation(Suit::Hearts))
        .on_board();
    tab.place("6H")
        .says("holds the 5 of hearts too, and that is in Column 1");
    assert_eq!(tab.on_board(), before);

    let mut tab = board("canfield");
    tab.place("9H").aim(Pile::Column(0)).place("8D");
    tab.says("The 8 of diamonds cannot lie on the 9 of hearts");
    assert!(tab.place("8C").on_board().contains("1: 9H 8C\n"));
}

#[test]
fn the_last_cards_must_leave_a_whole_table() {
    let deal = canfield(5);
    let view = PlayerView::new(&deal, Knowledge::at(&deal));
    let unseen = deal.stock()[0].name();
    let mut tab = board("canfield");
    tab.paste(&view).press("Place cards").aim(Pile::Stock);
    tab.press(&unseen).says("more than 52 cards");

    tab.aim(Pile::Column(2)).press("Remove").aim(Pile::Stock);
    tab.press(&unseen).says("Column 3 would be left empty");
    tab.press("Undo").aim(Pile::Reserve).press("Remove");
    tab.send(AnalyseIntent::Unseen)
        .says("The reserve's top card is face up");
    assert_eq!(tab.omits("Line").press("Undo").on_board(), view.to_string());
}

#[test]
fn a_card_in_the_middle_of_a_pile_is_replaced_swapped_or_removed() {
    let mut tab = board("british-canister");
    tab.place("2C 3C 4C 5C").tap("3C").says("take the place of");
    assert!(tab.place("KH").on_board().contains("1: 2C KH 4C 5C\n"));
    assert!(
        tab.tap("2C")
            .place("4C")
            .on_board()
            .contains("1: 4C KH 2C 5C\n")
    );
    assert!(
        tab.tap("KH")
            .press("Remove")
            .on_board()
            .contains("1: 4C 2C 5C\n")
    );

    let mut tab = board("canfield");
    tab.aim(Pile::Stock).place("2C 3C 4C");
    tab.press("Change the 3 of clubs").place("KH");
    assert!(tab.on_board().contains("Stock: 2C KH 4C\n"));
}

#[test]
fn a_position_can_be_played_once_its_last_unseen_card_is_named() {
    let start = scene("finish");
    let hidden = start.stock()[start.stock().len() - 1];
    let text = start.to_string().replace(&hidden.to_string(), "??");
    let mut tab = board("canfield");
    assert_eq!(tab.paste(text).control("Play this position"), None);
    tab.play(&[Move::Draw]).press(&hidden.name());
    tab.press("Play this position");
    assert_eq!(tab.position(), start.play(Move::Draw).unwrap());
}

#[test]
fn a_bare_board_is_laid_out_for_the_game_that_learn_shows() {
    let mut tab = board("british-canister");
    tab.press("Learn").press("Canfield").press("Analysis board");
    assert!(tab.on_board().starts_with("Game: canfield"));
    tab.place("KS").press("Learn").press("British Canister");
    assert!(tab.press("Analysis board").on_board().contains("1: KS"));
}
