use fairdeal_bank::{Difficulty, List, Shelf, data};
use fairdeal_engine::{Card, DealNumber, Game, Move, Pile, Position};
use fairdeal_player::{Advice, Answer, Findings, History, Outlook, WayBack};
use fairdeal_solver::{Budget, Verdict, solve};

use crate::scene;

fn ask(findings: &mut Findings, position: &Position) {
    let answer = match solve(position, Budget::states(2_000_000)) {
        Verdict::Winnable(line) => Answer::Winnable(line),
        Verdict::Unwinnable(why) => Answer::Unwinnable(why.to_string(), why.blocked().to_vec()),
        Verdict::Unknown => Answer::Unknown,
    };
    findings.learn(position, answer);
}

fn advice(findings: &mut Findings, history: &History) -> Advice {
    if findings.outlook_now(history) == Outlook::Thinking {
        assert_eq!(Advice::at(history, findings), None);
        ask(findings, history.position());
    }
    Advice::at(history, findings).unwrap()
}

fn hidden(position: &Position, card: Card) -> bool {
    match position.locate(card) {
        (Pile::Stock, _) => true,
        (Pile::Reserve, index) => index + 1 < position.reserve().len(),
        (Pile::Waste, index) => index + 3 < position.waste().len(),
        _ => false,
    }
}

#[test]
fn hints_alone_win_with_or_without_auto_play_and_name_no_hidden_card() {
    for (&game, grade) in Game::ALL
        .iter()
        .flat_map(|g| Difficulty::ALL.map(|d| (g, d)))
    {
        let shelf = Shelf::Graded(grade);
        let list = List::new(game, shelf, data(game, shelf));
        for index in 0..4 {
            let mut history = History::new(list.get(index).unwrap().position);
            let mut findings = Findings::default();
            while !history.position().is_won() {
                let hint = advice(&mut findings, &history);
                assert_eq!(
                    findings.outlook_now(&history),
                    Outlook::Winnable,
                    "{game} {grade} {index}"
                );
                for card in Card::all().filter(|&card| hidden(history.position(), card)) {
                    assert!(!hint.text.contains(&card.name()), "{}", hint.text);
                }
                history.play(hint.mv.unwrap()).unwrap();
                if index % 2 == 1 {
                    history.play_safe_cards();
                }
                assert!(
                    history.len() < 600,
                    "{game} {grade} {index} goes in circles"
                );
            }
        }
    }
}

#[test]
fn the_way_back_is_the_move_before_the_loss() {
    let mut history = History::new(scene("whole-game"));
    let mut oracle = Findings::default();
    let loses = |oracle: &mut Findings, position: &Position, mv| {
        let next = position.play(mv).unwrap();
        ask(oracle, &next);
        oracle.outlook(&next) == Outlook::Unwinnable
    };
    let blunder = loop {
        let position = history.position().clone();
        match position
            .legal_moves()
            .into_iter()
            .find(|&mv| loses(&mut oracle, &position, mv))
        {
            Some(blunder) => break blunder,
            None => history
                .play(advice(&mut oracle, &history).mv.unwrap())
                .unwrap(),
        }
    };
    let count = history.cursor();
    history.play(blunder).unwrap();
    for _ in 0..5 {
        if let Some(&mv) = history.position().legal_moves().first() {
            history.play(mv).unwrap();
        }
    }

    let mut findings = Findings::default();
    assert!(advice(&mut findings, &history).way_back);
    while let WayBack::Ask(index) = findings.way_back(&history, history.len()) {
        ask(&mut findings, history.at(index));
    }
    assert_eq!(
        findings.way_back(&history, history.len()),
        WayBack::Found { count, exact: true }
    );
}

#[test]
fn without_an_answer_a_hint_is_only_a_suggestion() {
    let history = History::new(scene("only-by-drawing"));
    let mut findings = Findings::default();
    findings.learn(history.position(), Answer::Unknown);
    let hint = Advice::at(&history, &findings).unwrap();
    assert_eq!(hint.mv, Some(Move::Draw));
    assert!(hint.text.contains("Only a suggestion"));
}

#[test]
fn a_line_that_does_not_win_is_not_believed() {
    let position = scene("refill");
    let mut findings = Findings::default();
    findings.learn(&position, Answer::Winnable(vec![Move::Draw]));
    assert_eq!(findings.outlook(&position), Outlook::Unknown);
}

#[test]
fn auto_play_never_loses_a_winnable_game() {
    let house_rules = [
        (Game::AmericanCanister, "returns=no"),
        (Game::AmericanCanister, "returns=yes"),
        (Game::Canister, "spaces=kings"),
        (Game::Canfield, "draw=3"),
        (Game::Canfield, "groups=column build-on-base=no returns=yes"),
        (Game::Canfield, "build=any-suit"),
    ];
    let budget = Budget::states(20_000);
    for (game, settings) in house_rules {
        let rules = game.rules().with(settings).unwrap();
        let deals = (1..).map(|number| Position::deal(rules, DealNumber::new(number).unwrap()));
        let wins = deals.filter_map(|deal| match solve(&deal, budget) {
            Verdict::Winnable(line) => History::of(deal, &line).ok(),
            _ => None,
        });
        let mut tried = 0;
        for win in wins.take(6) {
            for count in 0..win.len() {
                let mut history = History::new(win.at(count).clone());
                history.play_safe_cards();
                if !history.is_empty() {
                    tried += 1;
                    let verdict = solve(history.position(), budget);
                    assert!(
                        !matches!(verdict, Verdict::Unwinnable(_)),
                        "{}",
                        win.at(count)
                    );
                }
            }
        }
        assert!(tried > 50, "{game} {settings}");
    }
}
