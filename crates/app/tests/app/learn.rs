//! Lessons, puzzles and the analysis board, on the same table as play.

use fairdeal_app::*;
use fairdeal_engine::{DealNumber, Game, Knowledge, Move, Pile, PlayerView, Position};
use fairdeal_learn as learn;

use crate::browser::{Browser, Tab, plain, widgets};
use crate::{link, scene};

const MAIN_GAMES: [Game; 2] = [Game::BritishCanister, Game::Canfield];

/// Whether the task on the table says that it is solved, and offers the next.
fn is_solved(tab: &Tab) -> bool {
    let scene = tab.scene();
    let is_praised = widgets(&scene)
        .iter()
        .any(|widget| widget.style == "message right");
    assert_eq!(scene.mode, "learning");
    assert_eq!(tab.control("Next").is_some(), is_praised, "{}", tab.text());
    assert_eq!(tab.control("Skip").is_some(), !is_praised, "{}", tab.text());
    is_praised
}

pub fn solve_by_hints(tab: &mut Tab) {
    assert!(!is_solved(tab), "a task opens solved: {}", tab.text());
    for _ in 0..80 {
        let hint = tab.press("Hint").scene().table.hint;
        tab.play(&[hint.unwrap_or_else(|| panic!("{}", tab.text()))]);
        if is_solved(tab) {
            return;
        }
    }
    panic!("hints do not end the task: {}", tab.text());
}

pub fn course(game: Game) -> learn::Course {
    learn::Course::read(learn::Asset::Lessons(game).text()).unwrap()
}

/// How many lessons the Learn dialog marks as finished.
pub fn lessons_finished(tab: &mut Tab) -> usize {
    let scene = tab.press("Learn").scene();
    tab.press("Close");
    widgets(&scene)
        .iter()
        .filter(|widget| widget.style == "finished")
        .count()
}

pub fn current_puzzle(tab: &Tab, game: Game) -> learn::Puzzle {
    let id = tab.address().rsplit('/').next().unwrap();
    let puzzles = learn::Puzzles::read(learn::Asset::Puzzles(game).text()).unwrap();
    puzzles.find(id).unwrap()
}

#[test]
fn every_lesson_can_be_finished_and_leads_on_to_the_puzzles() {
    for game in MAIN_GAMES {
        let mut tab = Browser::new().tab(&format!("#{game}"));
        tab.press("First lesson");
        for (earlier, lesson) in course(game).lessons().iter().enumerate() {
            for _ in 0..lesson.stages() {
                assert_eq!(tab.address(), format!("#{game}/lesson/{}", lesson.number));
                assert_eq!(lessons_finished(&mut tab), earlier);
                solve_by_hints(&mut tab);
                tab.press("Next");
            }
        }
        assert!(tab.address().contains("/puzzle/"), "{}", tab.text());
        let mut tab = tab.reloaded();
        assert_eq!(lessons_finished(&mut tab), 8);
        assert_eq!(tab.press("Back to my game").figures(["Played"]), ["0"]);
    }
}

#[test]
fn a_wrong_move_is_played_out_and_taken_back() {
    for game in MAIN_GAMES {
        let mut tab = Browser::new().tab(&format!("#{game}"));
        tab.press("Learn").press("Solve a puzzle");
        let (puzzle, before) = (current_puzzle(&tab, game), tab.cards());
        assert_ne!(
            tab.play(&[puzzle.trap]).says("That move loses").cards(),
            before
        );
        let wrong = tab.cards();
        assert_eq!(tab.wait_seconds(60).cards(), wrong);
        assert_eq!(tab.press("Show me").cards(), before);
        assert_ne!(tab.wait_seconds(60).says("Here ").cards(), before);
        assert_eq!(tab.press("Take it back").says("Taken back").cards(), before);
        assert!(is_solved(tab.play(&puzzle.solution)));
        tab.press("Learn")
            .press("Your progress")
            .says("0 of 1 solved");
    }
}

#[test]
fn the_analysis_board_marks_the_cards_and_keeps_its_place() {
    let start = scene("whole-game");
    let lost = crate::blunder(&start);
    let (good, bad) = (&lost[..lost.len() - 1], lost[lost.len() - 1]);
    let mut tab = Browser::new().tab("#analysis");
    let pasted = format!("https://example.org/{}\n", link(&start, good));
    tab.press("Paste")
        .type_text(pasted)
        .press("Analyse")
        .says("Winnable, in");
    let table = tab.send(Gesture::Lift(bad.card().unwrap())).scene().table;
    assert_eq!(
        table
            .piles
            .iter()
            .find(|pile| pile.pile == bad.destination())
            .unwrap()
            .worth,
        Some(Outlook::Unwinnable)
    );
    let cards: Vec<_> = tab
        .send(Gesture::LetGo)
        .scene()
        .table
        .piles
        .into_iter()
        .flat_map(|pile| pile.cards)
        .collect();
    assert!(
        cards
            .iter()
            .any(|card| card.worth == Some(Outlook::Winnable)
                && plain(&card.description).contains("keeps the win"))
    );

    let mut tab = tab.play(&[bad]).says("Not winnable").reloaded();
    tab.says("Not winnable").press("Undo").says("Winnable, in");
}

#[test]
fn a_real_table_is_entered_with_unseen_cards_and_named_as_they_turn() {
    let deal = Position::deal(Game::Canfield.rules(), DealNumber::new(5).unwrap());
    let mut tab = Browser::new().tab("#canfield");
    tab.visit("#analysis");
    let base = fairdeal_engine::Suit::ALL
        .iter()
        .find_map(|&suit| deal.top(Pile::Foundation(suit)));
    for card in deal.columns().flatten().copied().chain(base) {
        tab.press(&card.name());
    }
    tab.send(AnalyseIntent::FillUnseen)
        .press(&deal.top(Pile::Reserve).unwrap().name())
        .send(AnalyseIntent::FillUnseen);
    tab.says("All 52 cards").press("Analyse").says("Chance ");
    assert_eq!(tab.scene().table.hint, Some(Move::Draw));

    let drawn = deal.play(Move::Draw).unwrap();
    tab.play(&[Move::Draw]).says("Which cards turned up?");
    for card in drawn.waste() {
        tab.press(&card.name());
    }
    let view = PlayerView::new(&drawn, Knowledge::at(&drawn));
    tab.reloaded()
        .press("More")
        .press("Share")
        .says(&view.to_string());
}
