//! A cue as a player reads it.

use fairdeal_engine::Card;
use fairdeal_words::{Phrase, say};

use crate::Landing;
use crate::cues::{Action, Aim, Cue, Effect, Manner, Objection, Stage, Technique, Warning};

/// The plan, the move and one thing more, which is all that two lines hold. A warning goes before
/// a reason, since the heading already says what the move is for.
pub fn hint(cue: &Cue) -> Phrase {
    let is_seeing_stock = cue.stage.is_some_and(|stage| stage.aim == Aim::SeeStock);
    let more = match (cue.warning, cue.effect) {
        (Some(against), _) => warning(against),
        // The heading has said it.
        (None, Some(Effect::Looks { free: false })) if is_seeing_stock => Phrase::default(),
        (None, _) => reason(cue),
    };
    Phrase::sentences([heading(cue), instruction(cue), more])
}

/// The move with both its reason and its warning, for where there is room.
pub fn in_full(cue: &Cue) -> Phrase {
    let warning = cue.warning.map(warning).unwrap_or_default();
    Phrase::sentences([instruction(cue), reason(cue), warning])
}

/// The aim without the move.
pub fn idea(cue: &Cue) -> Phrase {
    let aim = match (cue.effect, cue.action) {
        (Some(Effect::Frees(card) | Effect::Uncovers(card)), _) => say!(idea_free, card),
        (Some(Effect::Opens { child: card, .. } | Effect::Parents(card)), _) => {
            say!(idea_find_parent, card)
        }
        (Some(Effect::MakesSpace(_) | Effect::Empties | Effect::Refills(_)), _) => {
            say!(idea_make_space)
        }
        (Some(Effect::BringsRound(card) | Effect::Shifts(card)), _) => say!(idea_bring_round, card),
        (Some(Effect::TakesReserve { .. } | Effect::TakesOpenReserve(_)), _) => say!(idea_reserve),
        (Some(Effect::Fetches(_)), _) => say!(idea_fetch),
        (Some(Effect::Looks { .. } | Effect::FetchesUnseen), _) => say!(idea_look),
        (Some(Effect::Finishes), _) => say!(idea_finish),
        (_, Action::Play { to, manner, .. }) => match (to, manner) {
            (Landing::Foundation, _) => say!(idea_up),
            (_, Manner::Back) => say!(idea_back),
            _ => say!(idea_build),
        },
        _ => say!(idea_stock),
    };
    Phrase::sentences([heading(cue), aim])
}

/// `Plan: free A♦ (2 of 5).`, or nothing.
pub fn heading(cue: &Cue) -> Phrase {
    let Some(Stage { aim, step, steps }) = cue.stage else {
        return Phrase::default();
    };
    match aim {
        Aim::Free(card) => say!(plan_free, card, step, steps),
        Aim::SendUp(card) => say!(plan_send_up, card, step, steps),
        Aim::PlayReserve(card) => say!(plan_play_reserve, card, step, steps),
        Aim::SpaceFor(card) => say!(plan_space_for, card, step, steps),
        Aim::SeeStock => say!(plan_see_stock, step, steps),
    }
}

/// The move alone: `9♣ on 10♥.`
pub fn instruction(cue: &Cue) -> Phrase {
    match cue.action {
        Action::Draw => say!(hint_draw),
        Action::TurnOver => say!(hint_turn_over),
        Action::DrawTo {
            card, next_pass, ..
        } if next_pass => say!(hint_draw_to_next_pass, card),
        Action::DrawTo { card, .. } => say!(hint_draw_to, card),
        Action::Play { card, to, manner } => play(card, to, manner),
    }
}

fn play(card: Card, to: Landing, manner: Manner) -> Phrase {
    match (to, manner) {
        (Landing::Foundation, Manner::Park) => say!(hint_park, card),
        (Landing::Foundation, _) => say!(hint_send_up, card),
        (Landing::On { parent, .. }, Manner::Run) => say!(hint_build_run, card, parent),
        (Landing::On { parent, .. }, Manner::Across) => {
            say!(hint_build_across, card, parent)
        }
        (Landing::On { parent, .. }, Manner::Back) => say!(hint_build_back, card, parent),
        (Landing::On { parent, .. }, _) => say!(hint_build, card, parent),
        (Landing::Space { .. }, Manner::Run) => say!(hint_fill_run, card),
        (Landing::Space { .. }, Manner::Back) => say!(hint_fill_back, card),
        (Landing::Space { .. }, _) => say!(hint_fill, card),
    }
}

/// What the move achieves, or nothing if it speaks for itself.
pub fn reason(cue: &Cue) -> Phrase {
    let Some(effect) = cue.effect else {
        return Phrase::default();
    };
    match effect {
        Effect::Frees(card) => say!(why_frees, card),
        Effect::FreesNextBack => say!(why_frees_next_back),
        Effect::Opens { parent, child } => say!(why_opens, parent, child),
        Effect::Parents(child) => say!(why_parents, child),
        Effect::MakesSpace(card) => say!(why_makes_space, card),
        Effect::LetsUp(card) => say!(why_lets_up, card),
        Effect::BringsRound(card) => say!(why_brings_round, card),
        Effect::Shifts(card) => say!(why_shifts, card),
        Effect::Prepares => say!(why_prepares),
        Effect::TakesReserve { last: false } => say!(why_turns_reserve),
        Effect::TakesReserve { last: true } => say!(why_clears_reserve),
        Effect::Refills(card) => say!(why_refills, card),
        Effect::Fetches(Landing::Foundation) => say!(why_fetches_up),
        Effect::Fetches(Landing::On { parent, .. }) => say!(why_fetches_on, parent),
        Effect::Fetches(Landing::Space { .. }) => say!(why_fetches_to_space),
        Effect::FetchesUnseen => say!(why_fetches_unseen),
        Effect::Looks { free: true } => say!(why_looks_free),
        Effect::Looks { free: false } => say!(why_looks),
        Effect::Finishes => say!(why_finishes),
        Effect::Uncovers(card) | Effect::TakesOpenReserve(card) => say!(why_uncovers, card),
        Effect::Empties => say!(why_empties),
        Effect::Regroups => say!(why_regroups),
    }
}

fn warning(warning: Warning) -> Phrase {
    let Warning {
        card,
        to,
        objection,
    } = warning;
    match (objection, to.parent()) {
        (Objection::NeededAsParent(child), _) => say!(not_needed_as_parent, card, child),
        (Objection::PlaceNeeded(rival), Some(parent)) => {
            say!(not_parent_needed, card, parent, rival)
        }
        (Objection::PlaceNeeded(rival), None) => say!(not_space_needed, card, rival),
        (Objection::Buries(parent), _) => say!(not_buries, card, parent),
        (Objection::LosesDraw(wanted), _) => say!(not_loses_draw, card, wanted),
        (Objection::CostsDraws, _) => say!(not_costs_draws, card),
        (Objection::WantedElsewhere(place), _) => match place {
            Landing::Foundation => say!(not_wanted_up, card),
            Landing::On { parent, .. } => say!(not_wanted_on, card, parent),
            Landing::Space { .. } => say!(not_wanted_in_space, card),
        },
        (Objection::Loses, _) => match to {
            Landing::Foundation => say!(not_loses_up, card),
            Landing::On { parent, .. } => say!(not_loses_on, card, parent),
            Landing::Space { .. } => say!(not_loses_in_space, card),
        },
        (Objection::LookFirst { in_waste: true }, _) => say!(not_look_first_waste, card),
        (Objection::LookFirst { in_waste: false }, _) => say!(not_look_first, card),
        (Objection::MayBeParent(child), _) => say!(not_may_be_parent, card, child),
        (Objection::Regroups, _) => say!(not_regroups, card),
        (Objection::Covers(parent), _) => say!(not_covers, card, parent),
        (Objection::NotNeeded, _) => say!(not_needed, card),
        (Objection::TooSoon, _) => say!(not_too_soon, card),
    }
}

/// The label of a link to the lesson on a technique.
pub fn lesson(technique: Technique) -> Phrase {
    match technique {
        Technique::CountParents => say!(technique_count_parents),
        Technique::LookBeforeCovering => say!(technique_covering),
        Technique::MakeSpace => say!(technique_make_space),
        Technique::ChangeParents => say!(technique_change_parents),
        Technique::MoveColumn => say!(technique_move_column),
        Technique::HoldBack => say!(technique_hold_back),
        Technique::Park => say!(technique_park),
        Technique::TakeBack => say!(technique_take_back),
        Technique::Regroup => say!(technique_regroup),
        Technique::LeaveInWaste => say!(technique_leave),
    }
}
