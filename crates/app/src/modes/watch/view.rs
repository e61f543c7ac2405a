//! Captions, the timeline and the playback buttons.

use fairdeal_engine::Layout;
use fairdeal_questions::GameReview;
use fairdeal_words::{Phrase, say};

use super::state::{Show, Watch};
use crate::intent::{TableIntent, WatchIntent};
use crate::messages::moves::instruction;
use crate::messages::{Failure, figures};
use crate::modes::mode::{ModeView, Tools};
use crate::scene::widget::*;
use crate::services::Services;
use crate::table::{Adviser, Message, cards, meter, strips};

/// A longer game shows several moves to a mark.
const MOST_MARKS: usize = 120;

pub fn view(watch: &Watch, services: &Services) -> ModeView {
    let history = &watch.history;
    let refusal = watch.has_refused.then(|| say!(refuse_while_watching));
    let message = caption(watch, services).after(refusal);
    let outlook = Adviser::new(&services.coach, history, true).outlook();

    let mut shown = vec![meter::moves(history)];
    if let Some(&chance) = chances(watch, services).get(history.cursor()) {
        shown.push(text(figures::chance(chance)).style("task"));
    }
    shown.extend(meter::base(history.position()));

    let mut controls = group("controls").named(say!(playback));
    let is_review = matches!(watch.show, Show::Review { .. });
    if is_review && history.position().rules().layout() == Layout::Canfield {
        let strip = strips::seen_stock(history.position(), history.knowledge(), &message.marks());
        controls = controls.with_all(strip);
    }
    ModeView {
        style: "watching",
        subtitle: say!(watching),
        table: cards::table(history, None, &message, outlook),
        meter: shown,
        message,
        mover: None,
        controls: vec![
            controls
                .with(timeline(watch, services))
                .with(buttons(watch)),
        ],
        result: None,
        tools: Tools::along(history),
    }
}

fn chances<'a>(watch: &Watch, services: &'a Services) -> &'a [u8] {
    watch.review(services).map_or(&[], |review| &review.chances)
}

/// Where the line has got to. `reason` says what its next step is for, if that is known.
fn next_in_line(watch: &Watch, reason: Option<Phrase>) -> Phrase {
    let history = &watch.history;
    let (cursor, total) = (history.cursor(), history.len());
    let Some(mv) = history.move_from(cursor) else {
        return say!(end_of_line, total);
    };
    let what = reason.unwrap_or_else(|| instruction(history.position(), mv));
    say!(move_in_line, number = cursor + 1, total, what)
}

pub fn caption(watch: &Watch, services: &Services) -> Message {
    let history = &watch.history;
    let next_move = history.move_from(history.cursor());
    match &watch.show {
        Show::Demonstration { script, .. } => {
            Message::new(fairdeal_learn::words::caption(script, history.cursor()))
        }
        Show::Review { .. } => match watch.review(services) {
            Some(review) => review_caption(watch, review),
            None if services.coach.worker.is_down() => Message::new(Failure::NoSolver.phrase()),
            None => Message::new(say!(reviewing, percent = services.coach.worker.progress())),
        },
        Show::Solution { .. } | Show::BoardSolution { .. } => {
            let reason = watch
                .cue(services)
                .map(fairdeal_coach::words::hints::in_full);
            let mut sentences = vec![next_in_line(watch, reason)];
            if history.cursor() == 0 && history.knowledge().unseen().next().is_some() {
                sentences.push(say!(solver_sees_hidden_cards));
            }
            Message::new(Phrase::sentences(sentences)).featuring(next_move)
        }
    }
}

fn review_caption(watch: &Watch, review: &GameReview) -> Message {
    let cursor = watch.history.cursor();
    let played = watch.history.move_from(cursor);
    let here = review.remarks.iter().position(|remark| remark.at == cursor);
    let mut message = match here.map(|index| &review.remarks[index]) {
        Some(remark) => Message::new(Phrase::verbatim(&remark.text))
            .marking(&remark.marks)
            .featuring(remark.better.or(played)),
        None => {
            let summary = Phrase::verbatim(&review.summary);
            Message::new(Phrase::sentences([next_in_line(watch, None), summary])).featuring(played)
        }
    };
    if review.retry.as_ref().is_some_and(|(at, _)| *at == cursor) {
        message = message.offering(primary(say!(try_it_again), WatchIntent::TryAgain));
    }
    let following = here.map_or(0, |index| index + 1);
    match review.remarks.iter().cycle().nth(following) {
        Some(next) if next.at != cursor => {
            message.offering(button(say!(next_point), WatchIntent::Seek(next.at)).repeating())
        }
        _ => message,
    }
}

fn timeline(watch: &Watch, services: &Services) -> Widget {
    let (history, chances) = (&watch.history, chances(watch, services));
    let mut marks = group("marks");
    let mut spoken = vec![say!(after_move, count = history.cursor())];
    if matches!(watch.show, Show::Review { .. }) {
        let outlooks = services.coach.verdicts.timeline(history);
        let moves_a_mark = history.len().div_ceil(MOST_MARKS).max(1);
        for moves in outlooks[1..].chunks(moves_a_mark) {
            marks.add(group(meter::outlook_style(moves[moves.len() - 1])).key("mark"));
        }
        spoken.push(match chances.get(history.cursor()) {
            Some(&chance) => figures::chance(chance),
            None => meter::outlook_label(outlooks[history.cursor()]),
        });
    }
    let graph = Widget::bare(Kind::Graph {
        percentages: chances.into(),
    });
    let slider = Widget::bare(Kind::Slider {
        place: history.cursor(),
        length: history.len(),
        spoken_place: Phrase::list(spoken),
        on_slide: |count| WatchIntent::Seek(count).into(),
    });
    group("timeline")
        .with_if(!chances.is_empty(), graph.named(say!(chance_graph)))
        .with(marks)
        .with(slider.named(say!(timeline)))
}

fn buttons(watch: &Watch) -> Widget {
    let toggle = match watch.next_step {
        Some(_) => round(say!(pause), Icon::Pause, WatchIntent::TogglePlayback),
        None => round(say!(play), Icon::Play, WatchIntent::TogglePlayback),
    };
    group("row")
        .with(round(say!(step_back), Icon::Back, TableIntent::Undo).repeating())
        .with(toggle.key("toggle"))
        .with(round(say!(step_forward), Icon::Forward, TableIntent::Redo).repeating())
        .with(primary(say!(play_from_here), WatchIntent::PlayFromHere))
        .with(round(say!(close), Icon::Close, WatchIntent::Close))
}
