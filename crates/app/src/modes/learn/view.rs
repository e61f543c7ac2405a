//! The prompt or the judge's answer, and the ways on.

use fairdeal_learn::{TaskKind, teacher, words};
use fairdeal_player::Address;
use fairdeal_words::{Phrase, say};

use super::state::{Learn, Phase};
use crate::intent::{LearnIntent, Open};
use crate::messages::moves::instruction;
use crate::modes::mode::{ModeView, Tools};
use crate::scene::widget::*;
use crate::services::Services;
use crate::table::{Adviser, Message, cards, meter, mover, sequel, strips};

pub fn view(learn: &Learn, services: &Services) -> ModeView {
    let history = learn.shown();
    let position = history.position();
    let adviser = Adviser::new(&services.coach, history, true);
    let message = if learn.wants_hint {
        hint(learn, adviser, services)
    } else {
        commentary(learn, services)
    };
    let message = message.after(learn.hand.refusal());

    let is_open = learn.phase == Phase::Open;
    let hand = is_open.then_some(&learn.hand);
    let mut shown = vec![text(learn.title(services)).style("task")];
    shown.extend(meter::base(position));
    let controls = group("controls")
        .with_all(strips::all_face_down(position, &message.marks()))
        .with(ways_on(learn, services));
    ModeView {
        style: "learning",
        subtitle: learn.subtitle(services),
        table: cards::table(history, hand, &message, adviser.outlook()),
        meter: shown,
        message,
        mover: Some(mover::unfolded(&learn.hand, position, services)),
        controls: vec![controls],
        result: None,
        tools: Tools {
            can_hint: is_open,
            can_redo: is_open && learn.history.cursor() < learn.history.len(),
            ..Tools::along(&learn.history)
        },
    }
}

fn hint(learn: &Learn, adviser: Adviser, services: &Services) -> Message {
    let is_waiting = learn.judgement.is_none() && !services.coach.worker.is_down();
    let mut message = match learn.way_on() {
        Some(mv) => {
            let instruction = instruction(learn.history.position(), mv);
            Message::new(words::hint(&learn.task, instruction)).featuring(Some(mv))
        }
        None if is_waiting => Message::new(say!(thinking)),
        None => adviser.guess(),
    };
    message.is_hint = true;
    message
}

fn commentary(learn: &Learn, services: &Services) -> Message {
    let task = &learn.task;
    if let Some(playing_out) = &learn.playing_out {
        return sequel::caption(&playing_out.history, playing_out.ending);
    }
    let said = match &learn.judgement {
        Some(judgement) => words::judgement(task, judgement),
        None if services.coach.worker.is_down() => say!(solver_is_down),
        None => Phrase::default(),
    };
    match learn.phase {
        Phase::Solved => {
            let upshot = learn.upshot(services).unwrap_or_default();
            Message::new(Phrase::sentences([said, upshot])).right()
        }
        Phase::Wrong => Message::new(said).wrong(),
        Phase::Open => {
            let note = learn.has_taken_back.then(|| say!(taken_back));
            Message::new(if said.is_empty() {
                words::prompt(task)
            } else {
                said
            })
            .after(note)
        }
    }
}

fn ways_on(learn: &Learn, services: &Services) -> Widget {
    let (task, game) = (&learn.task, teacher(learn.task.game()));
    let is_solved = learn.phase == Phase::Solved;
    let next = |label| {
        if is_solved {
            primary(label, LearnIntent::Next).key("next")
        } else {
            button(say!(skip), LearnIntent::Next).key("next")
        }
    };
    let lesson_link = task.lesson().map(|number| {
        let lesson = Open::Address(Address::Lesson { game, number });
        button(say!(lesson_teaches_this, number), lesson)
    });
    let row = match task.kind {
        _ if learn.phase == Phase::Wrong => group("row")
            .with(button(say!(show_me), LearnIntent::ShowMe))
            .with(primary(say!(take_it_back), LearnIntent::TakeBack)),
        TaskKind::Lesson {
            number,
            stage,
            stages,
        } => {
            let is_finished = services.saves.library.learning(game).has_finished(number);
            let lesson = Some(number);
            let puzzles = button(say!(puzzles), Open::Puzzle { game, lesson });
            group("row")
                .with(next(say!(next)))
                .with_if(is_solved && is_finished && stage + 1 == stages, puzzles)
        }
        _ if learn.pick().is_some() => group("row")
            .with(next(say!(next_puzzle)))
            .with_all(lesson_link.filter(|_| is_solved)),
        _ => group("row")
            .with_if(
                is_solved,
                primary(say!(play_on_from_retry), LearnIntent::PlayOn),
            )
            .with_all(lesson_link),
    };
    row.with(button(say!(back_to_my_game), Open::MyGame))
}
