use super::super::explore::after;
use super::super::script::Script;
use super::super::{Outcome, Task, judge, lesson, lessons};
use super::{FILES, follow_hints, wins};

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
