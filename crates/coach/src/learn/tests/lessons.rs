use fairdeal_engine::{Card, Position, Setup};

use super::{FILES, follow_hints, wins};
use crate::learn::explore::{after, future};
use crate::learn::goal::Goal;
use crate::learn::script::{Script, read_moves, values};
use crate::learn::words::{Saying, lesson_titles};
use crate::learn::{Outcome, Task, judge, lesson, lessons};
use crate::table::drawable;

fn tasks() -> impl Iterator<Item = (Task, Script)> {
    FILES.iter().flat_map(|files| {
        (1..=lessons(files.lessons).len() as u8).flat_map(move |number| {
            let stages = lesson(files.lessons, number, 0)
                .expect("a first task")
                .stages;
            (0..stages).map(move |stage| {
                let task = lesson(files.lessons, number, stage)
                    .unwrap_or_else(|| panic!("{} {number}.{stage} is unreadable", files.game));
                assert_eq!(task.position.rules(), files.game.rules());
                let script = Script::read(&task.script).unwrap();
                (task, script)
            })
        })
    })
}

#[test]
fn every_line_meets_its_goal_and_keeps_the_win() {
    for (task, script) in tasks() {
        let Script { start, line, .. } = &script;
        let cut = script.goal.cut(start, start, line);
        assert_eq!(cut.as_ref(), Some(line), "{}", task.script);
        assert!(wins(&after(start, line).unwrap()), "{}", task.script);
        assert_eq!(&follow_hints(&task, &[]), line);
    }
}

#[test]
fn every_trap_loses_by_its_last_move() {
    for (task, script) in tasks() {
        for trap in &script.traps {
            let kept = trap.moves.len() - 1;
            let position = |moves| after(&script.start, moves).expect(&task.script);
            assert!(wins(&position(&trap.moves[..kept])), "{}", task.script);
            assert!(!wins(&position(&trap.moves)), "{}", task.script);
            let judgement = judge(&task.script, &trap.moves);
            assert_eq!((judgement.outcome, judgement.kept), (Outcome::Wrong, kept));
        }
    }
}

/// Each fact of a kind: the position that its moves lead to, and the words after the bar.
fn facts<'a>(task: &'a Task, key: &'a str) -> impl Iterator<Item = (Position, Vec<&'a str>)> {
    values(&task.script, key).map(|fact| {
        let (moves, words) = fact.split_once('|').expect(fact);
        let position = after(&task.position, &read_moves(moves).expect(fact)).expect(fact);
        (position, words.split_whitespace().collect())
    })
}

#[test]
fn whatever_is_said_never_to_happen_never_does() {
    let mut untrue = Vec::new();
    for (task, script) in tasks() {
        for (position, goals) in facts(&task, "never") {
            let future = future(&position, 200_000).expect(&task.script);
            for goal in goals.into_iter().map(|goal| Goal::read(goal).expect(goal)) {
                let is_met = |now| goal.is_met(&script.start, now);
                if future.iter().any(is_met) {
                    untrue.push(format!("{}: {goal}", task.prompt));
                }
            }
        }
        for trap in &script.traps {
            let lost = after(&script.start, &trap.moves).unwrap();
            let is_backed = facts(&task, "never").any(|(position, _)| position == lost);
            assert!(is_backed, "no fact backs: {}", trap.text);
        }
    }
    assert!(untrue.is_empty(), "{untrue:#?}");
}

#[test]
fn the_other_facts_hold() {
    for (task, script) in tasks() {
        for (position, cards) in facts(&task, "drawn") {
            let drawn: Vec<String> = drawable(&position).iter().map(Card::to_string).collect();
            assert_eq!(drawn, cards, "{}", task.script);
        }
        for rule in values(&task.script, "lost-under") {
            let mut setup = Setup::from(&task.position);
            setup.rules = setup.rules.with(rule).unwrap();
            assert!(!wins(&setup.validate().unwrap()), "{}", task.script);
        }
        for prompt in &script.prompts {
            assert!(wins(&after(&script.start, &prompt.moves).unwrap()));
            let judgement = judge(&task.script, &prompt.moves);
            assert_eq!(judgement.text, Saying::of(&prompt.text).text);
        }
    }
}

#[test]
fn every_line_of_a_task_is_understood_and_fits_a_phone() {
    const KEYS: [&str; 9] = [
        "task",
        "goal",
        "line",
        "after",
        "trap",
        "done",
        "never",
        "drawn",
        "lost-under",
    ];
    for (task, script) in tasks() {
        assert!(!script.done.is_empty(), "{}", task.script);
        for line in (task.script.lines()).filter(|line| line.starts_with(char::is_lowercase)) {
            let (key, value) = line.split_once(':').expect(line);
            assert!(KEYS.contains(&key), "{line}");
            let text = value.rsplit('|').next().unwrap();
            let mut named = text.split(['{', '}']).skip(1).step_by(2);
            assert!(
                named.all(|card| Card::from_canonical(card).is_some()),
                "{line}"
            );
            assert!(Saying::of(text).text.len() <= 170, "{line}");
        }
    }
}

#[test]
fn the_lessons_are_those_that_a_second_try_names() {
    for files in FILES {
        let titles: Vec<String> = lessons(files.lessons).into_iter().map(|l| l.0).collect();
        assert_eq!(titles, lesson_titles(files.game));
        for number in 1..=7 {
            let stages = lesson(files.lessons, number, 0).unwrap().stages;
            assert!((2..=4).contains(&stages));
            assert_eq!(lesson(files.lessons, number, stages), None);
        }
        assert_eq!(lesson(files.lessons, 0, 0), None);
        assert_eq!(lesson(files.lessons, 8, 0), None);
    }
}

#[test]
fn a_file_with_windows_line_ends_reads_the_same() {
    let file = FILES[1].lessons;
    let task = lesson(&file.replace('\n', "\r\n"), 3, 1);
    assert!(task.is_some() && task == lesson(file, 3, 1));
}
