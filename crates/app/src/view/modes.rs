//! The controls that watching, analysing and learning add under the table.

use fairdeal_engine::{Card, Game, Layout, Position, Rank, Suit};
use fairdeal_player::{Address, Variant};

use super::frame::outlook_style;
use super::panels::confirmed;
use crate::intent::{Intent, Panel, Removal};
use crate::model::Model;
use crate::scene::widget::*;
use crate::state::{Analysis, Exercise, Mode, Outlook, Phase, Purpose, Show, Showing, Stage};
use crate::words;

/// A longer game shows several moves to a mark.
const MOST_MARKS: usize = 120;

fn close() -> Widget {
    round(words::CLOSE, Icon::Close, Intent::Leave)
}

fn timeline(model: &Model, show: &Show) -> Widget {
    let history = &show.history;
    let chances = show.review().map_or(&[][..], |review| &review.chances);
    let mut marks = group("marks");
    let mut spoken = words::after_move(history.cursor());
    if matches!(show.showing, Showing::Review(_)) {
        let outlooks = model.coach.verdicts.timeline(history);
        for moves in outlooks[1..].chunks(history.len().div_ceil(MOST_MARKS).max(1)) {
            marks.add(group(outlook_style(moves[moves.len() - 1])).key("mark"));
        }
        let chance = chances
            .get(history.cursor())
            .map(|&chance| words::chance(chance));
        let outlook = words::outlook(outlooks[history.cursor()]);
        spoken = words::sentences(&[&spoken, &chance.unwrap_or(outlook.into())]);
    }
    let graph = Widget::new(Kind::Graph(chances.into()), "").named(words::CHANCE_GRAPH);
    let slider = Widget::new(Kind::Slider(history.cursor(), history.len()), "");
    group("timeline")
        .with_if(!chances.is_empty(), graph)
        .with(marks)
        .with(slider.named(words::TIMELINE).detail(&spoken))
}

fn playback(model: &Model, show: &Show) -> Widget {
    let (label, icon) = match show.due {
        Some(_) => (words::PAUSE, Icon::Pause),
        None => (words::PLAY, Icon::Play),
    };
    let buttons = group("row")
        .with(round(words::STEP_BACK, Icon::Back, Intent::Undo))
        .with(round(label, icon, Intent::TogglePlayback).key("toggle"))
        .with(round(words::STEP_FORWARD, Icon::Forward, Intent::Redo))
        .with(primary(words::PLAY_FROM_HERE, Intent::PlayFromHere))
        .with(close());
    (group("controls").named(words::PLAYBACK))
        .with(timeline(model, show))
        .with(buttons)
}

/// Makes `widget` a small picture of a card's index.
fn chip(widget: Widget, card: Card) -> Widget {
    widget.icon(Icon::Suit(card.suit())).named(&card.name())
}

/// Cards in a row, with the last of every `draw` of them, which a draw leaves on top, set off.
fn strip(name: &str, cards: &[Card], draw: usize, marks: &[Card]) -> Widget {
    let mut packets = group("packets");
    for packet in cards.chunks(draw) {
        let mut chips = group(if draw == 3 { "packet three" } else { "packet" });
        for &card in packet {
            let picture = Widget::new(Kind::Picture, words::rank_mark(card.rank()));
            let style = if marks.contains(&card) {
                "chip marked"
            } else {
                "chip"
            };
            chips.add(chip(picture, card).style(style));
        }
        packets.add(chips);
    }
    (group("strip").named(name)).with(aside(name)).with(packets)
}

/// The cards that are face down, for an exercise or an analysis in which nothing is a guess.
fn open_cards(position: &Position, marks: &[Card]) -> Option<Widget> {
    let next_first = |pile: &[Card]| pile.iter().rev().copied().collect::<Vec<Card>>();
    let (reserve, stock) = (next_first(position.reserve()), next_first(position.stock()));
    let next_pass = [position.waste(), &stock].concat();
    let draw = position.rules().draw();
    let comes_round = !position.waste().is_empty() && position.redeals_left() != Some(0);
    let lists = (Widget::new(Kind::Scroller, "")
        .named(words::FACE_DOWN)
        .style("open-cards"))
    .with_if(
        reserve.len() > 1,
        strip(words::UNDER_RESERVE, &reserve, 1, marks),
    )
    .with_if(
        !stock.is_empty(),
        strip(words::IN_STOCK, &stock, draw, marks),
    )
    .with_if(
        comes_round,
        strip(words::NEXT_PASS, &next_pass, draw, marks),
    );
    let has_any = !lists.children.is_empty();
    has_any.then(|| lists.with(aside(words::ABOUT_FACE_DOWN)))
}

fn keypad(is_free: &dyn Fn(Card) -> bool) -> Widget {
    let mut keypad = group("keypad").named(words::UNUSED_CARDS);
    for suit in Suit::ALL {
        for step in 0..13 {
            let card = Card::new(Rank::ACE.up(step), suit);
            let key = button(words::rank_mark(card.rank()), Intent::Place(Some(card)));
            keypad.add(chip(key, card).style("chip").enabled(is_free(card)));
        }
    }
    keypad
}

pub fn variant_menu(
    chosen: Variant,
    offered: &dyn Fn(Variant) -> bool,
    intent: fn(Variant) -> Intent,
) -> Widget {
    let mut menu = Widget::new(Kind::Menu, words::GAME).style("unlabelled");
    for variant in Variant::all()
        .into_iter()
        .filter(|&variant| offered(variant))
    {
        let (name, value) = (words::variant_name(variant), variant.to_string());
        menu.add(option(&name, &value, variant == chosen, intent(variant)));
    }
    menu
}

pub fn entry_menu(analysis: &Analysis) -> Widget {
    let chosen = Variant::of(analysis.placement.rules());
    variant_menu(chosen, &|_| true, |variant| {
        Intent::AnalyseAs(variant.rules())
    })
}

fn placing(model: &Model, analysis: &Analysis) -> Widget {
    let placement = &analysis.placement;
    let (has_stock, is_whole) = (
        model.game().layout() == Layout::Canfield,
        placement.missing() == 0,
    );
    let unseen = |label, name, intent| {
        button(label, intent)
            .named(name)
            .enabled(placement.takes_unseen())
    };
    let finish = match analysis.history.is_some() && !is_whole {
        true => button(words::BACK, Intent::FinishPlacing),
        false => primary(words::ANALYSE, Intent::FinishPlacing).enabled(is_whole),
    };
    let row = (group("row").with(entry_menu(analysis)))
        .with_if(
            has_stock,
            unseen(words::UNSEEN_MARK, words::UNSEEN_CARD, Intent::Place(None)),
        )
        .with_if(
            has_stock,
            unseen(
                words::FILL_UNSEEN,
                words::FILL_UNSEEN_NAME,
                Intent::FillUnseen,
            ),
        )
        .with(button(words::PASTE, Intent::Show(Panel::Paste)));
    let row = confirmed(
        model,
        row,
        Removal::Placement,
        (words::CLEAR, words::REALLY_CLEAR),
        "",
    );
    let row = row.with(finish.key("finish")).with(close());
    group("controls")
        .with(keypad(&|card| !placement.is_used(card)))
        .with(row)
}

fn analysing(model: &Model, analysis: &Analysis, marks: &[Card]) -> Widget {
    let history = model.history();
    let mut controls = group("controls");
    match analysis.stage {
        Stage::Placing => return placing(model, analysis),
        Stage::Naming(..) => return controls.with(keypad(&|card| analysis.could_turn(card))),
        Stage::Exploring if analysis.blind => {}
        Stage::Exploring => {
            (open_cards(history.position(), marks).into_iter())
                .for_each(|cards| controls.add(cards));
        }
    }
    let has_solution = model.outlook() == Outlook::Winnable && !history.position().is_won();
    let row = group("row")
        .with(button(words::PLACE_CARDS, Intent::StartPlacing))
        .with(button(words::PASTE, Intent::Show(Panel::Paste)))
        .with(button(words::SOLUTION, Intent::Solution(history.cursor())).enabled(has_solution))
        .with(
            button(words::PLAY, Intent::PlayFromHere)
                .named(words::PLAY_POSITION)
                .enabled(!analysis.blind),
        )
        .with(close());
    controls.with(row)
}

fn lesson_link(game: Game, number: u8) -> Widget {
    button(
        &words::lesson_link(number),
        Intent::Open(Address::Lesson { game, number }),
    )
}

fn learning(exercise: &Exercise, marks: &[Card]) -> Widget {
    let (game, lesson) = (exercise.game, exercise.lesson());
    let is_solved = exercise.phase == Phase::Solved;
    let next = |label| match is_solved {
        true => primary(label, Intent::NextTask).key("next"),
        false => button(words::SKIP, Intent::NextTask).key("next"),
    };
    let row = match exercise.purpose {
        Purpose::Lesson(stage) => {
            let is_finished = is_solved && stage + 1 == exercise.stages();
            (group("row").with(next(words::NEXT))).with_if(
                is_finished,
                button(words::PUZZLES, Intent::Puzzle(game, Some(lesson))),
            )
        }
        Purpose::Puzzle(_) => (group("row").with(next(words::NEXT_PUZZLE)))
            .with_if(is_solved && lesson > 0, lesson_link(game, lesson)),
        Purpose::Retry => group("row").with_if(lesson > 0, lesson_link(game, lesson)),
    };
    let mut controls = group("controls");
    (open_cards(exercise.history.position(), marks).into_iter())
        .for_each(|cards| controls.add(cards));
    controls.with(row.with(button(words::BACK_TO_GAME, Intent::Leave)))
}

pub fn controls(model: &Model, marks: &[Card]) -> Option<Widget> {
    match &model.mode {
        Mode::Playing => None,
        Mode::Watching(show) => Some(playback(model, show)),
        Mode::Analysing(analysis) => Some(analysing(model, analysis, marks)),
        Mode::Learning(exercise) => Some(learning(exercise, marks)),
    }
}
