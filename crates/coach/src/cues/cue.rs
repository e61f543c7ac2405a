//! What the coach says about one move, as types. Each claim is true of the position before it.

use fairdeal_engine::Card;
use serde::{Deserialize, Serialize};

use crate::table::Landing;

/// One move of a line, and why. It names only cards that its player can see.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Cue {
    pub action: Action,
    pub effect: Option<Effect>,
    /// The plan that it is part of, unless it stands alone.
    pub stage: Option<Stage>,
    /// Why not to make a more inviting move.
    pub warning: Option<Warning>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Action {
    Draw,
    TurnOver,
    /// The next of so many `draws`, which end on `card`.
    DrawTo {
        card: Card,
        draws: usize,
        next_pass: bool,
    },
    Play {
        card: Card,
        to: Landing,
        manner: Manner,
    },
}

/// What is special about a card's move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Manner {
    Plain,
    /// Other cards go with it.
    Run,
    /// It leaves one of its parents for the other.
    Across,
    /// It goes up, and the line brings it down again.
    Park,
    /// It comes down from its foundation.
    Back,
}

/// What a move achieves.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Effect {
    /// Uncovers a card that later moves.
    Frees(Card),
    /// Comes back from its foundation, so that the card under it can too.
    FreesNextBack,
    /// Uncovers `parent`, on which `child` is later built.
    Opens { parent: Card, child: Card },
    /// Brings into the columns a card on which this one is later built.
    Parents(Card),
    /// Empties a column that this card later enters.
    MakesSpace(Card),
    /// Goes up, so that this card can later follow.
    LetsUp(Card),
    /// Regroups the threes so that this card, which draws could not reach, comes round.
    BringsRound(Card),
    /// Shifts this card, which draws cannot reach, by one of the places that it needs.
    Shifts(Card),
    /// Matters only for a card that the player has yet to see.
    Prepares,
    /// Plays the reserve's top, which turns up another unless it is the `last`.
    TakesReserve { last: bool },
    /// Plays the top of an open reserve, in which this card is next.
    TakesOpenReserve(Card),
    /// Empties a column, which takes this card from the reserve.
    Refills(Card),
    /// The draws end on a card that then goes here.
    Fetches(Landing),
    /// The draws end on a card that the player has yet to see, and which is then played.
    FetchesUnseen,
    /// The draws show new cards. If `free`, they give nothing up.
    Looks { free: bool },
    /// From here, cards only go up, until the game is won.
    Finishes,
    /// Uncovers a card, for which the line has no further use.
    Uncovers(Card),
    /// Leaves a column empty, for which the line has no further use.
    Empties,
    /// Changes which cards the next pass brings round.
    Regroups,
}

/// How far a plan has come. A run of draws is one step.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Stage {
    pub aim: Aim,
    /// From 1.
    pub step: usize,
    pub steps: usize,
}

/// What the last step of a plan does.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Aim {
    /// Sends up this card, which lay buried in a column.
    Free(Card),
    /// Sends up this card, which did not.
    SendUp(Card),
    /// Plays this card from the reserve.
    PlayReserve(Card),
    /// Empties a column, which takes this card from the reserve.
    SpaceFor(Card),
    /// Turns the last of the stock. Here each draw is a step.
    SeeStock,
}

/// A legal move of `card` that the line does not make now.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Warning {
    pub card: Card,
    pub to: Landing,
    pub objection: Objection,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Objection {
    /// It would go up, and the line builds this card on it.
    NeededAsParent(Card),
    /// The line puts this card in the same place.
    PlaceNeeded(Card),
    /// It would cover this card, which the line moves.
    Buries(Card),
    /// Draws would no longer reach this card when the line plays it.
    LosesDraw(Card),
    /// The line would take more draws.
    CostsDraws,
    /// The line has another place for it.
    WantedElsewhere(Landing),
    /// The solver has proven that it loses, and no simpler cause is known.
    Loses,
    /// The stock can be looked through at no cost, and the move can be made afterwards.
    LookFirst { in_waste: bool },
    /// It would go up, and this card, which is not up, could be built on it.
    MayBeParent(Card),
    /// It would change which cards the next pass brings round.
    Regroups,
    /// It would cover this card. The line needs neither.
    Covers(Card),
    /// The line does not move it.
    NotNeeded,
    /// The line plays it later.
    TooSoon,
}

/// A way of playing that has a name.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Technique {
    CountParents,
    LookBeforeCovering,
    MakeSpace,
    ChangeParents,
    MoveColumn,
    HoldBack,
    Park,
    TakeBack,
    Regroup,
    LeaveInWaste,
}

impl Cue {
    /// Whether it is one of a run of draws that ends on a card to play.
    pub fn fetches(&self) -> bool {
        matches!(
            self.effect,
            Some(Effect::Fetches(_) | Effect::FetchesUnseen)
        )
    }

    pub fn technique(&self) -> Option<Technique> {
        let of_warning = self.warning.and_then(Warning::technique);
        let of_effect = match self.effect {
            Some(Effect::BringsRound(_) | Effect::Shifts(_)) => Some(Technique::Regroup),
            Some(Effect::MakesSpace(_)) => Some(Technique::MakeSpace),
            _ => None,
        };
        let Action::Play { manner, .. } = self.action else {
            return of_warning;
        };
        match manner {
            Manner::Park => Some(Technique::Park),
            Manner::Back => Some(Technique::TakeBack),
            Manner::Across => of_warning.or(Some(Technique::ChangeParents)),
            Manner::Run if matches!(self.effect, Some(Effect::Refills(_))) => {
                of_warning.or(Some(Technique::MoveColumn))
            }
            Manner::Run | Manner::Plain => of_warning.or(of_effect),
        }
    }
}

impl Warning {
    fn technique(self) -> Option<Technique> {
        match (self.objection, self.to) {
            (Objection::NeededAsParent(_), _) => Some(Technique::HoldBack),
            (Objection::PlaceNeeded(_), Landing::Space { .. }) => Some(Technique::MakeSpace),
            (Objection::PlaceNeeded(_), _) => Some(Technique::CountParents),
            (Objection::Buries(_), _) => Some(Technique::LookBeforeCovering),
            (Objection::LosesDraw(_), _) => Some(Technique::LeaveInWaste),
            _ => None,
        }
    }
}
