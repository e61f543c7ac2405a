//! The cards and piles, with whatever is lit up among them. A face-down card is only counted.

use fairdeal_engine::{Card, Layout, Move, Pile, Rank, Rules, Suit};
use fairdeal_player::{Placement, Status};

use super::controls::is_target;
use super::messages::Message;
use crate::model::Model;
use crate::scene::{CardScene, PileScene, Table};
use crate::state::{Outlook, Stage};
use crate::words;

/// Every pile, in reading order.
fn piles(rules: Rules) -> Vec<Pile> {
    let mut piles = Suit::ALL.map(Pile::Foundation).to_vec();
    piles.extend((0..rules.column_count() as u8).map(Pile::Column));
    if rules.layout() == Layout::Canfield {
        piles.extend([Pile::Reserve, Pile::Stock, Pile::Waste]);
    }
    piles
}

/// A pile with nothing lit up. `cards` are all of its cards, with `None` for one not seen.
fn plain_pile(pile: Pile, cards: &[Option<Card>], base: Rank) -> PileScene {
    let most_shown = match pile {
        Pile::Stock => 0,
        Pile::Reserve => 1,
        // Those on show, and as many again that have just been covered.
        Pile::Waste => 6,
        Pile::Column(_) | Pile::Foundation(_) => cards.len(),
    };
    let shown = cards.iter().rev().take(most_shown).map_while(|&card| card);
    let mut shown: Vec<CardScene> = shown
        .map(|card| CardScene {
            card,
            can_lift: false,
            is_selected: false,
            is_hinted: false,
            is_marked: false,
            worth: None,
            description: String::new(),
        })
        .collect();
    shown.reverse();
    let has_place = shown.is_empty();
    PileScene {
        pile,
        face_down: cards.len() - shown.len(),
        cards: shown,
        name: words::pile_label(pile, cards.len(), base),
        caption: words::pile_caption(pile, cards.len()),
        place_name: match (has_place, cards.is_empty()) {
            (false, _) => String::new(),
            (true, true) => words::empty_pile(pile),
            (true, false) => words::pile_title(pile),
        },
        badge: String::new(),
        can_turn_over: false,
        is_target: false,
        is_hinted: false,
        worth: None,
    }
}

fn being_placed(placement: &Placement) -> Vec<PileScene> {
    let is_foundation = |pile| matches!(pile, Pile::Foundation(_));
    let scene_of = |pile| PileScene {
        is_target: pile == placement.target()
            || is_foundation(pile) && is_foundation(placement.target()),
        ..plain_pile(pile, &placement.cards(pile), placement.base())
    };
    piles(placement.rules()).into_iter().map(scene_of).collect()
}

/// On the analysis board, what comes of each legal move.
fn worths(model: &Model) -> Vec<(Move, Outlook)> {
    let (position, verdicts) = (model.history().position(), &model.coach.verdicts);
    let is_exploring = model
        .analysis()
        .is_some_and(|analysis| analysis.stage == Stage::Exploring);
    if !is_exploring || model.is_blind() || position.is_won() {
        return Vec::new();
    }
    let worth = |mv| match (model.outlook(), position.play(mv)) {
        (Outlook::Unwinnable, _) | (_, Err(_)) => (mv, Outlook::Unwinnable),
        (_, Ok(next)) => (mv, verdicts.outlook(&next)),
    };
    position.legal_moves().into_iter().map(worth).collect()
}

/// The best outlook among the moves that `is_meant` picks out.
fn best(worths: &[(Move, Outlook)], is_meant: &dyn Fn(Move) -> bool) -> Option<Outlook> {
    let order = [
        Outlook::Winnable,
        Outlook::Thinking,
        Outlook::Unknown,
        Outlook::Unwinnable,
    ];
    (order.into_iter()).find(|outlook| {
        worths
            .iter()
            .any(|(mv, worth)| worth == outlook && is_meant(*mv))
    })
}

fn in_play(model: &Model, message: &Message, pile: Pile, worths: &[(Move, Outlook)]) -> PileScene {
    let (position, knowledge) = (model.history().position(), model.history().knowledge());
    let seen = |card| Some(card).filter(|&card| knowledge.has_seen(card));
    let cards: Vec<Option<Card>> = position.cards(pile).into_iter().map(seen).collect();
    let mut scene = plain_pile(pile, &cards, position.base());
    let (selected, featured) = (model.hand.selected(), message.featured);
    // A card carries those that lie on it.
    let (mut is_selected, mut is_hinted) = (false, false);
    for shown in &mut scene.cards {
        let card = Some(shown.card);
        is_selected |= selected == card;
        is_hinted |= featured.and_then(Move::card) == card;
        (shown.is_selected, shown.is_hinted) = (is_selected, is_hinted);
        shown.can_lift = model.is_live() && position.can_lift(shown.card).is_ok();
        shown.is_marked = message.marks.contains(&shown.card);
        shown.worth = best(worths, &|mv| mv.card() == card).filter(|_| selected.is_none());
        for &(mv, outlook) in worths.iter().filter(|(mv, _)| mv.card() == card) {
            let worth = words::worth(position, mv, outlook);
            shown.description = words::sentences(&[&shown.description, &worth]);
        }
    }
    let lands_here = |mv: Move| match mv {
        Move::Draw => pile == Pile::Stock,
        _ => mv.destination() == pile,
    };
    scene.is_target = is_target(model, pile);
    scene.is_hinted = featured.is_some_and(lands_here);
    scene.worth = best(worths, &|mv| mv.card() == selected && lands_here(mv));
    if pile == Pile::Stock {
        let left = position.redeals_left();
        scene.can_turn_over = cards.is_empty() && !position.waste().is_empty() && left != Some(0);
        scene.badge = left.map(words::redeals_left).unwrap_or_default();
        if scene.can_turn_over {
            scene.place_name = words::TURN_OVER.into();
        } else if !cards.is_empty() {
            scene.place_name = words::DRAW.into();
        }
        let worth = scene
            .worth
            .map(|worth| words::worth(position, Move::Draw, worth));
        scene.name = words::joined(
            &[&scene.name, &scene.badge, &worth.unwrap_or_default()],
            ", ",
        );
    }
    scene
}

pub fn table(model: &Model, message: &Message) -> Table {
    let history = model.history();
    let placement = model
        .analysis()
        .filter(|_| model.is_placing())
        .map(|a| &a.placement);
    let piles = placement.map_or_else(
        || {
            let (piles, worths) = (piles(history.position().rules()), worths(model));
            (piles
                .into_iter()
                .map(|pile| in_play(model, message, pile, &worths)))
            .collect()
        },
        being_placed,
    );
    let is_placed = placement.is_none();
    Table {
        name: words::TABLE,
        layout: model.game().layout(),
        base: placement.map_or(history.position().base(), Placement::base),
        piles,
        status: match is_placed {
            true => model.standing.status(history, model.is_blind()),
            false => Status::Playing,
        },
        outlook: if is_placed {
            model.outlook()
        } else {
            Outlook::Unknown
        },
        hint: message.featured.filter(|_| message.is_hint),
        deal: if is_placed {
            history.fingerprint_at(0)
        } else {
            0
        },
        is_fresh: model.is_playing() && history.is_empty() && model.attempt.origin.is_some(),
    }
}
