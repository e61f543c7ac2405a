//! The verdict on a whole position, and the worth of each move from it.

use fairdeal_engine::{Card, Move, Pile, Position};
use fairdeal_words::{Phrase, say};

use super::board::Board;
use super::exploration::{Exploration, Naming};
use super::placing_view::{keypad, note_phrase};
use super::state::Analyse;
use crate::intent::{AnalyseIntent, Open, Panel};
use crate::messages::figures;
use crate::messages::moves::instruction;
use crate::modes::mode::{ModeView, Tools};
use crate::scene::widget::*;
use crate::scene::{Outlook, TableScene};
use crate::services::Services;
use crate::table::{Adviser, Depth, Message, cards, meter, mover, strips};

/// What comes of one legal move.
#[derive(Clone, Copy)]
struct Worth {
    mv: Move,
    outlook: Outlook,
}

pub fn view(analyse: &Analyse, exploration: &Exploration, services: &Services) -> ModeView {
    let (history, position) = (&exploration.history, exploration.history.position());
    let adviser = Adviser::new(&services.coach, history, !exploration.is_blind());
    let is_naming = exploration.naming.is_some();

    let mut message = match exploration.naming {
        Some(Naming { named, turned, .. }) => {
            Message::new(say!(name_turned_card, number = named + 1, turned))
        }
        None if analyse.wants_hint || adviser.is_blind => adviser.hint(Depth::Move),
        None => verdict(adviser, position, services),
    };
    if let Some(refusal) = analyse.hand.refusal() {
        message.text = refusal;
    }
    let message = message.after(analyse.note.as_ref().map(note_phrase));

    let hand = Some(&analyse.hand).filter(|_| !is_naming);
    let mut table = cards::table(history, hand, &message, adviser.outlook());
    if let Some(standing) = &analyse.standing {
        table.status = standing.status(history, adviser.is_blind);
    }
    if !adviser.is_blind {
        let worths = worths(position, adviser.outlook(), services);
        mark_worths(&mut table, position, &worths, analyse.hand.selected());
    }

    let mut shown = vec![meter::moves(history)];
    shown.extend(meter::base(position));
    if let Some(percent) = adviser.chance().filter(|_| adviser.is_blind) {
        shown.push(text(figures::chance(percent)).style("task"));
    }

    let mut controls = group("controls");
    if is_naming {
        controls.add(keypad(|card| exploration.could_turn(card)));
    } else {
        let strips = if adviser.is_blind {
            strips::seen_stock(position, history.knowledge(), &message.marks())
        } else {
            strips::all_face_down(position, &message.marks())
        };
        controls = controls.with_all(strips).with(ways_on(adviser, position));
    }

    let (along, library) = (Tools::along(history), &services.saves.library);
    ModeView {
        style: "analysing",
        subtitle: say!(analysis_board),
        table,
        meter: shown,
        message,
        mover: Some(mover::unfolded(&analyse.hand, position, services)),
        controls: vec![controls],
        result: None,
        tools: Tools {
            can_undo: along.can_undo || is_naming || Board::has_earlier_step(library),
            can_redo: along.can_redo || Board::has_later_step(library),
            can_hint: !is_naming && !position.is_won(),
            ..along
        },
    }
}

fn verdict(adviser: Adviser, position: &Position, services: &Services) -> Message {
    let text = match adviser.outlook() {
        Outlook::Winnable if position.is_won() => say!(position_won),
        Outlook::Winnable => {
            let line = services.coach.verdicts.line(position);
            say!(position_winnable, count = line.map_or(0, |line| line.len()))
        }
        Outlook::Unwinnable => return adviser.explain_loss(say!(position_lost)),
        Outlook::Thinking => say!(thinking),
        Outlook::Unknown if services.coach.worker.is_down() => say!(solver_is_down),
        Outlook::Unknown => say!(position_undecided),
    };
    Message::new(text)
}

fn worths(position: &Position, here: Outlook, services: &Services) -> Vec<Worth> {
    if position.is_won() {
        return Vec::new();
    }
    let worth = |mv| {
        let outlook = match position.play(mv) {
            Ok(next) if here != Outlook::Unwinnable => services.coach.verdicts.outlook(&next),
            _ => Outlook::Unwinnable,
        };
        Worth { mv, outlook }
    };
    position.legal_moves().into_iter().map(worth).collect()
}

/// The best outlook among the moves that `is_meant` picks out.
fn best(worths: &[Worth], is_meant: impl Fn(Move) -> bool) -> Option<Outlook> {
    let best_first = [
        Outlook::Winnable,
        Outlook::Thinking,
        Outlook::Unknown,
        Outlook::Unwinnable,
    ];
    best_first.into_iter().find(|&outlook| {
        let mut alike = worths.iter().filter(|worth| worth.outlook == outlook);
        alike.any(|worth| is_meant(worth.mv))
    })
}

fn describe(position: &Position, worth: &Worth) -> Phrase {
    let outlook: &str = worth.outlook.into();
    Phrase::sentences([instruction(position, worth.mv), say!(move_worth, outlook)])
}

/// Marks each card with its best move or, once one is picked up, each pile that it can go to.
fn mark_worths(table: &mut TableScene, position: &Position, worths: &[Worth], held: Option<Card>) {
    let described = |card| {
        let own = worths.iter().filter(|worth| worth.mv.card() == card);
        Phrase::sentences(own.map(|worth| describe(position, worth)))
    };
    for scene in &mut table.piles {
        for shown in &mut scene.cards {
            shown.description = described(Some(shown.card));
            if held.is_none() {
                shown.worth = best(worths, |mv| mv.card() == Some(shown.card));
            }
        }
        scene.worth = best(worths, |mv| {
            mv.card() == held && cards::landing(mv) == scene.pile
        });
        if scene.pile == Pile::Stock && scene.worth.is_some() {
            scene.name = Phrase::list([scene.name.clone(), described(None)]);
        }
    }
}

fn ways_on(adviser: Adviser, position: &Position) -> Widget {
    let has_solution = adviser.outlook() == Outlook::Winnable && !position.is_won();
    let play = button(say!(play), AnalyseIntent::PlayFromHere).named(say!(play_this_position));
    group("row")
        .with(button(say!(place_cards), AnalyseIntent::StartPlacing))
        .with(button(say!(paste), Panel::Paste))
        .with(button(say!(solution), AnalyseIntent::Solution).enabled(has_solution))
        .with(play.enabled(!adviser.is_blind))
        .with(round(say!(close), Icon::Close, Open::MyGame))
}
