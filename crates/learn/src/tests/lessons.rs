use std::collections::BTreeSet;

use fairdeal_coach::drawable;
use fairdeal_engine::{DealNumber, Game, Position, Setup};
use fairdeal_words::{Catalogue, Phrase, Span};

use super::{Fact, GAMES, course, english, follow_hints, wins};
use crate::explore::{after, future};
use crate::judgement::{Objection, Progress};
use crate::{Course, Outcome, Task, Theme, judge, words};

/// Every task of every lesson, with what its words claim.
fn tasks() -> Vec<(Task, Vec<Fact>)> {
    let mut all = Vec::new();
    for game in GAMES {
        let course = course(game);
        for lesson in course.lessons() {
            for (stage, written) in (0..).zip(&lesson.tasks) {
                let task = course.task(lesson.number, stage).unwrap();
                assert_eq!(task.position.rules(), game.rules());
                all.push((task, written.facts.clone()));
            }
        }
    }
    all
}

#[test]
fn every_line_meets_its_goal_and_keeps_the_win() {
    for (task, _) in tasks() {
        let Task { position, line, .. } = &task;
        let cut = task.goal.cut(position, position, line);
        assert_eq!(cut.as_ref(), Some(line), "{task:?}");
        assert!(wins(&after(position, line).unwrap()), "{task:?}");
        assert_eq!(&follow_hints(&task, &[]), line);
    }
}

#[test]
fn every_trap_loses_by_its_last_move_and_has_a_fact_behind_it() {
    for (task, facts) in tasks() {
        for trap in &task.script().unwrap().traps {
            let kept = trap.moves.len() - 1;
            let position = |moves| after(&task.position, moves).unwrap();
            assert!(wins(&position(&trap.moves[..kept])), "{trap:?}");
            assert!(!wins(&position(&trap.moves)), "{trap:?}");
            let judgement = judge(&task, &trap.moves);
            assert_eq!(judgement.kept, kept);
            let Outcome::Wrong { objection, .. } = judgement.outcome else {
                panic!("{trap:?} stands");
            };
            assert_eq!(objection, Objection::Scripted(trap.say.clone()));
            let backs =
                |fact: &Fact| matches!(fact, Fact::Never { after, .. } if *after == trap.moves);
            assert!(facts.iter().any(backs), "no fact backs {trap:?}");
        }
    }
}

#[test]
fn every_fact_holds() {
    for (task, facts) in tasks() {
        let start = &task.position;
        for fact in &facts {
            let holds = match fact {
                Fact::Never { after: moves, goal } => {
                    let future = future(&after(start, moves).unwrap(), 200_000).unwrap();
                    !future.iter().any(|now| goal.is_met(start, now))
                }
                Fact::Drawn {
                    after: moves,
                    cards,
                } => drawable(&after(start, moves).unwrap()) == *cards,
                Fact::LostUnder(rule) => {
                    let mut setup = Setup::from(start);
                    setup.rules = setup.rules.with(rule).unwrap();
                    !wins(&setup.validate().unwrap())
                }
            };
            assert!(holds, "{fact:?} in {:?}", task.kind);
        }
    }
}

#[test]
fn every_further_prompt_is_given_in_a_winnable_position() {
    for (task, _) in tasks() {
        for cue in &task.script().unwrap().after {
            assert!(wins(&after(&task.position, &cue.moves).unwrap()));
            let Outcome::Open { progress, .. } = judge(&task, &cue.moves).outcome else {
                panic!("{cue:?} ends the task");
            };
            assert_eq!(progress, Progress::Scripted(cue.say.clone()));
        }
    }
}

#[test]
fn every_message_is_there_names_its_cards_and_fits_a_phone() {
    let catalogue = Catalogue::english();
    for (task, _) in tasks() {
        let script = task.script().unwrap();
        let cued = script.after.iter().chain(&script.traps).map(|cue| &cue.say);
        for saying in cued.chain([&script.prompt, &script.done]) {
            assert!(catalogue.has(&saying.message), "{saying:?}");
            let phrase = Phrase::named(&saying.message);
            let mut named = BTreeSet::new();
            for span in catalogue.spans(&phrase) {
                if let Span::Card(card) = span {
                    named.insert(card);
                }
            }
            assert_eq!(named, saying.cards.iter().copied().collect(), "{saying:?}");
            assert!(catalogue.plain(&phrase).len() <= 170, "{saying:?}");
        }
    }
}

#[test]
fn each_game_has_eight_lessons_and_the_last_follows_its_themes() {
    for game in GAMES {
        let course = course(game);
        let numbers: Vec<u8> = course.lessons().iter().map(|l| l.number).collect();
        assert_eq!(numbers, [1, 2, 3, 4, 5, 6, 7, 8]);
        for lesson in course.lessons() {
            assert!((2..=4).contains(&lesson.stages()));
            assert_eq!(course.task(lesson.number, lesson.stages()), None);
            assert!(!english(&words::lesson_title(game, lesson.number)).starts_with("lesson-"));
            assert!(english(&words::lesson_summary(game, lesson.number)).ends_with('.'));
        }
        assert_eq!((course.task(0, 0), course.task(9, 0)), (None, None));
        assert_eq!(Theme::of(game).last().unwrap().lesson(game), Some(7));
    }
    assert_eq!(
        english(&words::lesson_title(Game::Canister, 2)),
        "Count the parents"
    );
}

#[test]
fn the_last_lesson_has_fresh_deals() {
    let shape = |position: &Position| {
        let piles = position
            .columns()
            .chain([position.reserve(), position.stock()]);
        piles.map(<[_]>::len).collect::<Vec<_>>()
    };
    for game in GAMES {
        let deal = Position::deal(game.rules(), DealNumber::new(1).unwrap());
        for stage in 0..3 {
            let task = course(game).task(8, stage).unwrap();
            assert_eq!(shape(&task.position), shape(&deal));
        }
    }
}

#[test]
fn what_is_not_a_file_of_lessons_is_refused() {
    assert_eq!(Course::read("<!doctype html>\n<p>Not found"), None);
}
