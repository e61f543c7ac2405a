//! Captions, the timeline and the playback buttons.

use fairdeal_coach::review::GameReview;
use fairdeal_engine::Layout;
use fairdeal_words::{Phrase, say};

use super::review;
use super::state::{Show, Watch};
use crate::intent::{TableIntent, WatchIntent};
use crate::messages::figures;
use crate::modes::mode::{ModeView, Tools};
use crate::scene::widget::*;
use crate::services::Services;
use crate::table::{Adviser, Message, cards, meter, sequel, strips};

/// A longer game shows several moves to a mark.
const MOST_MARKS: usize = 120;

pub fn view(watch: &Watch, services: &Services) -> ModeView {
    let history = &watch.history;
    let refusal = watch.has_refused.then(|| say!(refuse_while_watching));
    let message = caption(watch, services).after(refusal);
    let reviewing = watch.show.reviewing();
    let outlook = match reviewing {
        Some(reviewing) => reviewing.outlook(history.cursor(), services),
        None => Adviser::new(&services.coach, history, true).outlook(),
    };
    let controls = match reviewing {
        Some(_) => review_controls(watch, &message, services),
        None => group("controls").with(timeline(watch, services)),
    };
    ModeView {
        style: if reviewing.is_some() {
            "watching reviewing"
        } else {
            "watching"
        },
        subtitle: if reviewing.is_some() {
            say!(review_subtitle)
        } else {
            say!(watching)
        },
        table: cards::table(history, None, &message, outlook),
        meter: running_figures(watch, services),
        message,
        mover: None,
        controls: vec![controls.named(say!(playback)).with(buttons(watch))],
        result: None,
        tools: Tools::along(history),
    }
}

pub fn caption(watch: &Watch, services: &Services) -> Message {
    let history = &watch.history;
    match &watch.show {
        Show::Demonstration { script, .. } => {
            Message::new(fairdeal_learn::words::caption(script, history.cursor()))
        }
        Show::Review(reviewing) => review::caption(reviewing, history, services),
        Show::Solution { game, .. } if game.is_casino() && history.cursor() == history.len() => {
            let count = history.position().cards_up();
            Message::new(say!(casino_end_of_line, count))
        }
        Show::Solution { .. } | Show::BoardSolution { .. } => {
            let reason = watch
                .cue(services)
                .map(fairdeal_coach::words::hints::in_full);
            let mut sentences = vec![sequel::next_in_line(history, reason)];
            if history.cursor() == 0 && history.knowledge().unseen().next().is_some() {
                sentences.push(say!(solver_sees_hidden_cards));
            }
            Message::new(Phrase::sentences(sentences))
                .featuring(history.move_from(history.cursor()))
        }
    }
}

/// The review, if it has come and the moves on show are the game's own.
fn review_of_moves<'a>(watch: &Watch, services: &'a Services) -> Option<&'a GameReview> {
    let reviewing = watch.show.reviewing()?;
    reviewing
        .review(services)
        .filter(|_| reviewing.detour.is_none())
}

/// How many of the game's moves come before a detour from its review.
fn moves_before(watch: &Watch) -> usize {
    let detour = watch
        .show
        .reviewing()
        .and_then(|reviewing| reviewing.detour);
    detour.map_or(0, |detour| detour.after)
}

fn chances<'a>(watch: &Watch, services: &'a Services) -> &'a [u8] {
    review_of_moves(watch, services).map_or(&[], |review| &review.chances)
}

fn running_figures(watch: &Watch, services: &Services) -> Vec<Widget> {
    let history = &watch.history;
    let mut shown = vec![text(figures::moves(moves_before(watch) + history.cursor()))];
    if let Some(&chance) = chances(watch, services).get(history.cursor()) {
        shown.push(text(say!(review_chance, chance)).style("task"));
    }
    shown.extend(meter::base(history.position()));
    shown.extend(review_of_moves(watch, services).and_then(review::accuracy_button));
    shown
}

fn review_controls(watch: &Watch, message: &Message, services: &Services) -> Widget {
    let history = &watch.history;
    let mut controls = group("controls");
    if history.position().rules().layout() == Layout::Canfield {
        let strip = strips::seen_stock(history.position(), history.knowledge(), &message.marks());
        controls = controls.with_all(strip);
    }
    let points = review_of_moves(watch, services).map_or(&[][..], |review| &review.points);
    controls
        .with(timeline(watch, services))
        .with(review::move_list(history, moves_before(watch), points))
}

fn timeline(watch: &Watch, services: &Services) -> Widget {
    let (history, chances) = (&watch.history, chances(watch, services));
    let mut marks = group("marks");
    let mut spoken = vec![say!(after_move, count = history.cursor())];
    if let Some(reviewing) = watch.show.reviewing() {
        let moves_a_mark = history.len().div_ceil(MOST_MARKS).max(1);
        for first in (0..history.len()).step_by(moves_a_mark) {
            let outlook = reviewing.outlook((first + moves_a_mark).min(history.len()), services);
            marks.add(group(meter::outlook_style(outlook)).key("mark"));
        }
        spoken.push(match chances.get(history.cursor()) {
            Some(&chance) => say!(review_chance, chance),
            None => meter::outlook_label(reviewing.outlook(history.cursor(), services)),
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
    // In a review, the message has the main button.
    let style = if watch.show.reviewing().is_some() {
        ""
    } else {
        "primary"
    };
    group("row")
        .with(round(say!(step_back), Icon::Back, TableIntent::Undo).repeating())
        .with(toggle.key("toggle"))
        .with(round(say!(step_forward), Icon::Forward, TableIntent::Redo).repeating())
        .with(button(say!(play_from_here), WatchIntent::PlayFromHere).style(style))
        .with(round(say!(close), Icon::Close, WatchIntent::Close))
}
