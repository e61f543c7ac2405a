//! Hints that were once false, unkind or unfair.

use fairdeal_bank::{Difficulty, List, Shelf, data};
use fairdeal_coach::cues::{Action, Cue, Effect, Manner, Technique, cues};
use fairdeal_coach::words::hints;
use fairdeal_coach::{Effort, Guide, GuideJob, Purpose, plan};
use fairdeal_engine::{Card, Game, Move, PlayerView, Position};
use fairdeal_solver::{Budget, Verdict, solve};
use fairdeal_words::Catalogue;

use crate::common::{Table, canfield, deal, finish};

fn list(game: Game, shelf: Shelf) -> List<'static> {
    List::new(game, shelf, data(game, shelf))
}

fn graded(game: Game, grade: Difficulty, place: usize) -> Position {
    list(game, Shelf::Graded(grade))
        .get(place - 1)
        .unwrap()
        .position
}

fn solution(position: &Position) -> Vec<Move> {
    match solve(position, Budget::states(1_000_000)) {
        Verdict::Winnable(line) => line,
        other => panic!("{other:?}"),
    }
}

fn job(table: &Table) -> GuideJob {
    let win = solution(&table.position);
    GuideJob::to_win(&table.position, table.knowledge, &win, Effort::LEAST)
}

fn text(cue: &Cue) -> String {
    Catalogue::english().plain(&hints::hint(cue))
}

/// Each cue on the way to the win, with its table.
fn whole_game(start: &Position) -> Vec<(Table, Cue)> {
    let (mut table, mut shown) = (Table::new(start), Vec::new());
    while !table.position.is_won() {
        let Guide { line, cues, .. } = job(&table).finish();
        for (mv, cue) in line.into_iter().zip(cues) {
            shown.push((table.clone(), cue));
            table = table.after(&[mv]);
        }
    }
    shown
}

#[test]
fn a_base_card_that_the_first_draw_shows_is_taken_or_its_wait_is_explained() {
    let dailies = list(Game::Canfield, Shelf::Daily);
    let start = dailies.on("2026-12-29".parse().unwrap()).unwrap().position;
    let table = Table::new(&start).after(&[Move::Draw]);
    assert_eq!(
        text(&job(&table).finish().cues[0]),
        "Send 5 of diamonds up."
    );
    let fair = GuideJob::fair(&table.view(), Effort::LEAST).finish();
    assert_eq!(
        text(&fair.cues[0]),
        "Plan: see the stock (2 of 12). Draw. Look first: 5 of diamonds will come round again."
    );
}

#[test]
fn the_next_pass_is_not_spoken_of_once_the_waste_has_been_turned() {
    let mut spoken = 0;
    for (table, cue) in whole_game(&graded(Game::Canfield, Difficulty::Easy, 2)) {
        if text(&cue).contains("next pass") {
            assert!(!table.position.waste().is_empty(), "{cue:?}");
            spoken += 1;
        }
    }
    assert!(spoken > 0);
}

#[test]
fn with_no_redeal_left_no_move_changes_the_next_pass() {
    let regroups = |redeals| {
        let rules = Game::Canfield
            .rules()
            .with_value("redeals", redeals)
            .unwrap();
        let from_waste = |number| {
            let table = Table::new(&deal(rules, number)).after(&[Move::Draw]);
            let top = table.position.waste().last().copied();
            let mut moves = table.position.legal_moves().into_iter();
            let mv = moves.find(|mv| matches!(mv, Move::ToColumn(..)) && mv.card() == top)?;
            cues(&table.position, table.knowledge, &[mv])[0].effect
        };
        (1..50).any(|number| from_waste(number) == Some(Effect::Regroups))
    };
    assert!(regroups("1") && !regroups("0"));
}

#[test]
fn a_card_that_goes_up_and_comes_back_is_parked_and_is_not_its_own_reason() {
    let start = graded(Game::BritishCanister, Difficulty::Hard, 3);
    let mut parked = 0;
    for cue in cues(&start, Table::new(&start).knowledge, &solution(&start)) {
        let Action::Play { card, manner, .. } = cue.action else {
            panic!("{cue:?}");
        };
        assert!(!hints::reason(&cue).cards().contains(&card), "{cue:?}");
        if manner == Manner::Park {
            assert!(text(&cue).contains("Park ") && cue.technique() == Some(Technique::Park));
            parked += 1;
        }
    }
    assert!(parked > 0);
}

#[test]
fn a_hint_that_does_not_say_that_it_peeks_is_the_same_whatever_is_hidden() {
    let mut compared = 0;
    for (number, draws) in [(680, 0), (680, 12), (3, 12), (5, 12)] {
        let table = Table::new(&canfield(number)).after(&vec![Move::Draw; draws]);
        let guide = job(&table).finish();
        let mut order: Vec<Card> = table.knowledge.unseen().collect();
        for _ in 0..4 {
            order.rotate_left(1);
            let position = table.view().arranged(&order).unwrap();
            let Some(win) = crate::common::win(&position) else {
                continue;
            };
            let other = GuideJob::to_win(&position, table.knowledge, &win, Effort::LEAST).finish();
            if !guide.peeks && !other.peeks {
                assert_eq!(guide.cues, other.cues);
                compared += 1;
            }
        }
    }
    assert!(compared > 4, "{compared}");
}

#[test]
fn a_game_with_no_legal_move_has_no_chance() {
    let view: PlayerView = "Game: canfield
        Rules: spaces=any build-on-base=no redeals=2
        Base: 4
        Foundations: 7C 5D 4H 7S
        Reserve: ?? ?? ?? ?? ?? ?? ?? ?? ?? 9C
        Stock:
        Waste: JD QC KD 8C QH QS TS 7H 5H 8S 3H 3D KC AC AH 9D KH 8D ?? 2H 6D 2C 6H
        Redeals used: 2
        1: 7D
        2: 2S AD
        3: 3C
        4: QD JS TH 9S"
        .parse()
        .unwrap();
    let plan = plan(&view, Effort::LEAST);
    assert_eq!((plan.chance, plan.purpose), (0.0, Purpose::Blocked));
}

#[test]
fn a_guide_does_not_depend_on_the_slices() {
    let canister = Table::new(&graded(Game::BritishCanister, Difficulty::Hard, 3));
    for table in [canister, Table::new(&canfield(3)).after(&[Move::Draw; 12])] {
        let mut sliced = job(&table);
        assert_eq!(finish(|| sliced.step(200)), job(&table).finish());
    }
}

#[test]
fn the_cues_end_where_a_line_turns_illegal() {
    let start = canfield(1);
    let line = [
        Move::Draw,
        Move::ToFoundation(start.reserve()[0]),
        Move::Draw,
    ];
    assert_eq!(cues(&start, Table::new(&start).knowledge, &line).len(), 1);
}
