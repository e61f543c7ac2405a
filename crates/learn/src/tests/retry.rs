use fairdeal_engine::{Game, Move, Position, Rules};
use fairdeal_solver::sift;

use super::{GAMES, course, english, first_published, follow_hints, puzzles};
use crate::explore::{Oracle, options, trail};
use crate::table::id_of;
use crate::{Outcome, Task, Theme, judge, retry, words};

/// A late position of some winnable deal, a move that loses there, and a line that wins.
fn mistake_under(rules: Rules) -> (Position, Move, Vec<Move>) {
    let mut oracle = Oracle::new(u64::MAX, 5_000);
    let found = sift(rules, 490_000..500_000)
        .into_iter()
        .find_map(|number| {
            let deal = Position::deal(rules, number);
            let line = oracle.line(&deal)?;
            let mut positions = trail(&deal, &line).into_iter().enumerate().rev();
            positions.find_map(|(turn, now)| {
                let (mistake, _) = options(&now).find(|(_, next)| oracle.loses(next))?;
                Some((now, mistake, line[turn..].to_vec()))
            })
        });
    found.unwrap_or_else(|| panic!("no move loses under {rules:?}"))
}

#[test]
fn a_mistake_becomes_a_task_in_every_game_and_under_house_rules() {
    let cases = [
        (Game::BritishCanister, "spaces=kings"),
        (Game::AmericanCanister, "returns=yes"),
        (Game::Canister, "returns=no"),
        (Game::Canfield, "draw=3"),
        (Game::Canfield, "draw=1"),
        (Game::Canfield, "redeals=2"),
    ];
    for (game, rule) in cases {
        let (position, mistake, line) = mistake_under(game.rules().with(rule).unwrap());
        let task = retry(&position, mistake, &line);
        assert_eq!(task.position, position);
        assert_eq!(Task::unpack(&task.pack().unwrap()).as_ref(), Some(&task));
        if let Some(number) = task.lesson() {
            let title = english(&words::lesson_title(game, number));
            assert!(english(&words::prompt(&task)).contains(&title));
        }
        let wrong = judge(&task, &[mistake]);
        assert!(matches!(wrong.outcome, Outcome::Wrong { .. }), "{task:?}");
        assert_eq!(wrong.kept, 0);
        assert!(line.starts_with(&follow_hints(&task, &[])));
    }
}

#[test]
fn the_lesson_is_read_from_the_line() {
    let mut oracle = Oracle::new(u64::MAX, 1_000_000);
    for game in GAMES {
        let short = puzzles(game).all().into_iter().take(first_published(game));
        let mut sample: Vec<_> = short.step_by(8).collect();
        // For these, a second try names the harm that the trap does instead.
        sample.retain(|found| found.theme != Theme::Threes);
        let agreeing = sample.iter().filter(|found| {
            let end = trail(&found.position, &found.solution).pop().unwrap();
            let line = [found.solution.clone(), oracle.line(&end).unwrap()].concat();
            let task = retry(&found.position, found.trap, &line);
            assert!(found.solution.starts_with(&follow_hints(&task, &[])));
            task.lesson() == found.lesson()
        });
        // A second try may end sooner than the puzzle, before a later idea shows.
        let (agreeing, all) = (agreeing.count(), sample.len());
        assert!(agreeing * 10 >= all * 8, "{agreeing} of {all}");
    }
}

#[test]
fn a_trap_of_a_lesson_points_back_to_that_lesson() {
    for game in GAMES {
        for number in 3..=7 {
            for written in (0..2).filter_map(|stage| course(game).task(number, stage)) {
                let traps = &written.script().unwrap().traps;
                if let Some(&[mistake]) = traps.first().map(|trap| trap.moves.as_slice()) {
                    let task = retry(&written.position, mistake, &written.line);
                    assert_eq!(task.lesson(), Some(number), "{task:?}");
                }
            }
        }
    }
}

#[test]
fn without_a_line_the_solver_supplies_the_hints() {
    let found = puzzles(Game::BritishCanister).all()[0].clone();
    let task = retry(&found.position, found.trap, &[]);
    assert!(!follow_hints(&task, &[]).is_empty());
}

/// Its praise once said that the threes were worked for a card that was on top of the waste.
#[test]
fn a_second_try_at_a_draw_praises_playing_the_card_that_was_showing() {
    let lesson = course(Game::Canfield).task(6, 1).unwrap();
    let start = trail(&lesson.position, &lesson.line[..2]).pop().unwrap();
    let task = retry(&start, Move::Draw, &lesson.line[2..]);
    let praise = words::judgement(&task, &judge(&task, &follow_hints(&task, &[])));
    let expected = "Solved. You played the 10 of hearts before you drew.";
    assert_eq!(english(&praise), expected);
}

/// Players' saves hold lines like this one.
const PACKED: &str = "canfield,redeals=2 1 leave up-4S K/2CAD2H/JD/3DQHTCQC9H4S/KS3S/\
    QSJHTS9D8S7H6S5H4C3H2S/JSTH9C8H7S6H5S4D/8C7D6C5D/QDJCTD9S8D7C6D5C4H3C2DAS \
    3S-2 draw draw draw draw 4S-3 3S-2 KS-F AS-F 2S-F 3S-F 4S-F";

#[test]
fn a_packed_mistake_is_read_as_it_was_written() {
    let task = Task::unpack(PACKED).unwrap();
    assert_eq!(task.position.redeals_left(), Some(1));
    assert_eq!(task.theme(), Some(Theme::Leave));
    assert_eq!(id_of(&task.position), "hhtmr7");
    assert_eq!(task.pack().unwrap(), PACKED);
    let themeless = PACKED.replace("leave", "-");
    assert_eq!(Task::unpack(&themeless).unwrap().pack(), Some(themeless));
    assert_eq!(puzzles(Game::Canfield).all()[0].task().pack(), None);
}

#[test]
fn a_damaged_mistake_is_refused() {
    let faults = [
        ("canfield", "klondike"),
        ("redeals=2", "redeals=9"),
        (" 1 ", " 7 "),
        ("leave", "space"),
        ("up-4S", "up-é"),
        ("/JD/", "/JS/"),
        ("AS 3S-2", "AS 3S-F"),
        ("KS-F ", ""),
        (" 4S-F", ""),
    ];
    for (sound, damaged) in faults {
        let line = PACKED.replacen(sound, damaged, 1);
        assert_eq!(Task::unpack(&line), None, "{line}");
    }
    assert_eq!(Task::unpack(""), None);
}
