//! Lessons, puzzles and the analysis board, on the same table as play.

use fairdeal_app::{Intent, Outlook};
use fairdeal_engine::{Card, DealNumber, Game, Knowledge, Move, Pile, PlayerView, Position};
use fairdeal_learn as learn;

use crate::browser::{Browser, Tab};
use crate::{link, scene};

const MAIN_GAMES: [Game; 2] = [Game::BritishCanister, Game::Canfield];

fn is_solved(tab: &Tab) -> bool {
    !tab.text().contains("Skip")
}

fn solve_by_hints(tab: &mut Tab) {
    for _ in 0..80 {
        if is_solved(tab) {
            return;
        }
        let mv = tab
            .press("Hint")
            .scene()
            .table
            .hint
            .unwrap_or_else(|| panic!("{}", tab.text()));
        tab.play(&[mv]);
    }
    panic!("hints do not end the task: {}", tab.text());
}

fn current_puzzle(tab: &Tab, game: Game) -> learn::Puzzle {
    let id = tab.address.0.rsplit('/').next().unwrap();
    let puzzles = learn::Puzzles::read(learn::Asset::Puzzles(game).text()).unwrap();
    puzzles.find(id).unwrap().clone()
}

#[test]
fn every_lesson_can_be_finished_and_leads_on_to_the_puzzles() {
    for game in MAIN_GAMES {
        let mut tab = Browser::new().tab(&format!("#{game}"));
        tab.press("First lesson");
        while tab.address.0.contains("/lesson/") {
            solve_by_hints(&mut tab);
            tab.press("Next");
        }
        assert!(tab.address.0.contains("/puzzle/"), "{}", tab.text());
        let scene = tab.reloaded().press("Learn").scene();
        let lessons: Vec<_> = crate::browser::widgets(&scene)
            .into_iter()
            .filter(|w| w.style == "finished")
            .collect();
        assert!(lessons.len() >= 6);
        assert_eq!(tab.press("Back to my game").figures(["Played"]), ["0"]);
    }
}

#[test]
fn a_wrong_move_is_played_out_and_taken_back() {
    for game in MAIN_GAMES {
        let mut tab = Browser::new().tab(&format!("#{game}"));
        tab.press("Learn").press("Solve a puzzle");
        let (puzzle, table) = (current_puzzle(&tab, game), |tab: &Tab| {
            let piles = tab.scene().table.piles.into_iter();
            piles
                .map(|pile| pile.cards.iter().map(|shown| shown.card).collect())
                .collect::<Vec<Vec<Card>>>()
        });
        let before = table(&tab);
        assert_ne!(
            table(tab.play(&[puzzle.trap]).says("That move loses")),
            before
        );
        (0..20).for_each(|_| _ = tab.wait(3000));
        assert_eq!(table(tab.says("taken back")), before);
        assert!(is_solved(tab.play(&puzzle.solution)));
        tab.press("Learn").says("0 of 1 solved");
    }
}

#[test]
fn results_move_a_player_between_levels_and_are_exported() {
    let mut tab = Browser::new().tab("#canfield");
    tab.press("Learn").press("Solve a puzzle");
    for _ in 0..3 {
        let solution = current_puzzle(&tab, Game::Canfield).solution;
        tab.says("level 1").play(&solution).press("Next puzzle");
    }
    let mut other = Browser::new().tab("#canfield");
    other
        .import(&tab.says("level 2").export())
        .press("Learn")
        .says("Level 2 of 3. 3 of 3 solved");
    for _ in 0..2 {
        tab.press("Hint").press("Skip");
    }
    tab.says("level 1");
}

#[test]
fn the_analysis_board_marks_the_cards_and_keeps_its_place() {
    let start = scene("whole-game");
    let lost = crate::blunder(&start);
    let (good, bad) = (&lost[..lost.len() - 1], lost[lost.len() - 1]);
    let mut tab = Browser::new().tab("#analysis");
    let pasted = format!("https://example.org/{}\n", link(&start, good));
    tab.press("Paste")
        .send(Intent::TypePosition(pasted))
        .press("Analyse")
        .says("Winnable, in");
    let table = tab.send(Intent::Lift(bad.card().unwrap())).scene().table;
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
        .send(Intent::LetGo)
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
                && card.description.contains("keeps the win"))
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
    tab.send(Intent::FillUnseen)
        .press(&deal.top(Pile::Reserve).unwrap().name())
        .send(Intent::FillUnseen);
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
