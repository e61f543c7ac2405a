//! Cuts a line into steps, and works out from the line itself what each is for.

mod needs;

use fairdeal_engine::{Card, Knowledge, Move, Pile, Position};

use self::needs::{Need, Trace};
use crate::table::{Landing, Sighted, face_up, is_news, looking_is_free};

/// One card's move, or a run of draws, with its reason. It names only cards that the player has
/// seen when it begins.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Step {
    /// How many moves of the line it covers.
    pub moves: usize,
    pub action: Action,
    pub effect: Effect,
    /// The progress that it leads to, unless it is such progress itself.
    pub goal: Option<Goal>,
    /// The face-up cards that the reason is about, apart from the one that moves.
    pub marks: Vec<Card>,
}

/// What a step does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    /// Draws, perhaps with the waste turned over among them.
    Draw { turns_over: bool },
    /// Moves a card, with `carried` others on it.
    Play {
        card: Card,
        from: Pile,
        to: Landing,
        carried: usize,
    },
}

/// What a step achieves at once.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Effect {
    /// Uncovers a card that later moves.
    Frees(Card),
    /// Uncovers `host`, on which `guest` is later built.
    Opens { host: Card, guest: Sighted },
    /// Brings into the columns a card on which this one is later built.
    Hosts(Sighted),
    /// Empties a column that this card later enters.
    MakesSpace(Sighted),
    /// Goes up, so that `next` can follow: `at_once`, or when it comes free.
    LetsUp { next: Sighted, at_once: bool },
    /// Regroups the stock's threes so that this card, which draws could not reach, comes round.
    BringsRound(Sighted),
    /// Shifts this card, which draws cannot reach, by one of the places that it needs.
    Shifts(Sighted),
    /// Matters only for a card that the player has yet to see.
    Prepares,
    /// Plays the reserve's top. `last` means that the reserve is then gone.
    TakesReserve { last: bool },
    /// Empties a column, which takes `card` from the reserve.
    Refills { card: Card, last: bool },
    /// The draws end on `card`, which is played next.
    Fetches { card: Card, to: Landing },
    /// The draws end on a card that the player has yet to see, and which is played next.
    FetchesUnseen,
    /// The draws show new cards. If `free`, they give nothing up.
    Looks { free: bool },
    /// From here, cards only go up, until the game is won.
    Finishes,
    /// Goes up, and no card that is left could lie on it.
    Spare,
    /// Goes up, so that its foundation waits for this card, or else for an unseen one. The line
    /// ends before that card follows.
    Readies(Option<Sighted>),
    /// Uncovers a card, for which the line has no further use.
    Uncovers(Card),
    /// Leaves a column empty, for which the line has no further use.
    Empties(u8),
    /// Changes what draws bring round, for which the line has no further use.
    Regroups,
    /// Does no more than the move itself says.
    Advances,
}

/// A piece of progress that depends on a step.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Goal {
    pub gain: Gain,
    /// Whether the card that the step's effect helps is the one that makes this progress.
    pub direct: bool,
}

/// Progress. While Canfield has a reserve, only a card off the reserve counts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Gain {
    /// This card reaches its foundation.
    Up(Card),
    /// This card is played from the reserve.
    Reserve(Card),
    /// This column empties, and takes a card from the reserve.
    Vacancy(u8),
}

/// The steps of `line`, as far as it is legal, for a player who has `knowledge` at `position`.
pub fn steps(position: &Position, knowledge: Knowledge, line: &[Move]) -> Vec<Step> {
    let trace = Trace::new(position, knowledge, line);
    let mut steps = Vec::new();
    let mut at = 0;
    while at < trace.moves.len() {
        let draws = trace.moves[at..].iter().take_while(|&&mv| mv == Move::Draw);
        let mut step = match draws.count() {
            0 => play(&trace, at),
            count => draw(&trace, at, count),
        };
        step.marks = step.named();
        let moving = trace.moves[at].card();
        (step.marks).retain(|&card| Some(card) != moving && face_up(&trace.positions[at], card));
        at += step.moves;
        steps.push(step);
    }
    steps
}

impl Step {
    /// The cards that its effect and its goal name.
    pub fn named(&self) -> Vec<Card> {
        let mut cards = match self.effect {
            Effect::Frees(card) | Effect::Uncovers(card) | Effect::Refills { card, .. } => {
                vec![card]
            }
            Effect::Opens { host, guest } => vec![host, guest.card],
            Effect::Hosts(other)
            | Effect::MakesSpace(other)
            | Effect::LetsUp { next: other, .. }
            | Effect::BringsRound(other)
            | Effect::Shifts(other)
            | Effect::Readies(Some(other)) => vec![other.card],
            Effect::Fetches { card, to } => [card].into_iter().chain(to.host()).collect(),
            _ => Vec::new(),
        };
        if let Some(Gain::Up(card) | Gain::Reserve(card)) = self.goal.map(|goal| goal.gain)
            && !cards.contains(&card)
        {
            cards.push(card);
        }
        cards
    }
}

fn draw(trace: &Trace, at: usize, count: usize) -> Step {
    let (end, known) = (at + count, trace.knowledge[at]);
    let next = trace.moves.get(end).copied();
    let fetched = next.filter(|mv| mv.card() == trace.positions[end].top(Pile::Waste));
    let (effect, goal) = match fetched.and_then(|mv| Some((mv, mv.card()?))) {
        Some((mv, card)) if known.has_seen(card) => {
            let to = Landing::of(&trace.positions[end], mv);
            let goal = trace.leads_to[end].and_then(|gain| goal(trace, at, end, gain));
            (Effect::Fetches { card, to }, goal)
        }
        Some(_) => (Effect::FetchesUnseen, None),
        None if is_news(known, trace.knowledge[end]) => {
            let free = looking_is_free(&trace.positions[at]);
            (Effect::Looks { free }, None)
        }
        None => (Effect::Advances, None),
    };
    let turns_over = (trace.positions[at..end].iter()).any(|position| position.stock().is_empty());
    Step {
        moves: count,
        action: Action::Draw { turns_over },
        effect,
        goal,
        marks: Vec::new(),
    }
}

fn play(trace: &Trace, at: usize) -> Step {
    let (before, mv) = (&trace.positions[at], trace.moves[at]);
    let card = mv.card().expect("it is not a draw");
    let (from, index) = before.locate(card);
    let action = Action::Play {
        card,
        from,
        to: Landing::of(before, mv),
        carried: before.cards(from).len() - index - 1,
    };
    let (effect, goal) = if let Some(effect) = plain_progress(trace, at, from) {
        (effect, None)
    } else if let Some((effect, later)) = enabling(trace, at) {
        let gain = trace.leads_to[later].filter(|_| trace.gains[at].is_none());
        (effect, gain.and_then(|gain| goal(trace, at, later, gain)))
    } else {
        (leftover(trace, at, card), None)
    };
    Step {
        moves: 1,
        action,
        effect,
        goal,
        marks: Vec::new(),
    }
}

/// The effect of a move that needs no later one to explain it.
fn plain_progress(trace: &Trace, at: usize, from: Pile) -> Option<Effect> {
    let (before, after) = (&trace.positions[at], &trace.positions[at + 1]);
    let last = after.reserve().is_empty();
    if at >= trace.finish {
        Some(Effect::Finishes)
    } else if before.reserve().len() == after.reserve().len() {
        None
    } else if from == Pile::Reserve {
        Some(Effect::TakesReserve { last })
    } else {
        let card = before.top(Pile::Reserve)?;
        Some(Effect::Refills { card, last })
    }
}

/// What the move at `at` does for the later move that leads soonest to progress, and that move.
fn enabling(trace: &Trace, at: usize) -> Option<(Effect, usize)> {
    let (before, known) = (&trace.positions[at], trace.knowledge[at]);
    let worded = |&(later, need): &(usize, Need)| {
        let card = trace.moves[later].card().filter(|&c| known.has_seen(c))?;
        let guest = Sighted::at(before, card);
        let effect = match need {
            Need::Uncovered => Effect::Frees(card),
            Need::HostUncovered(host) => Effect::Opens { host, guest },
            Need::HostPlaced => Effect::Hosts(guest),
            Need::Space => Effect::MakesSpace(guest),
            Need::Predecessor => Effect::LetsUp {
                next: guest,
                at_once: trace.positions[at + 1]
                    .play(Move::ToFoundation(card))
                    .is_ok(),
            },
            Need::Reach => Effect::BringsRound(guest),
            Need::Shift => Effect::Shifts(guest),
        };
        Some((
            (
                need == Need::Shift,
                trace.leads_to[later].unwrap_or(usize::MAX),
            ),
            effect,
            later,
        ))
    };
    let best = (trace.needed_by[at].iter().filter_map(worded)).min_by_key(|&(order, ..)| order);
    best.map(|(_, effect, later)| (effect, later))
}

/// The goal of the step at `at`, which helps the move at `helped` towards the one at `gainer`.
fn goal(trace: &Trace, at: usize, helped: usize, gainer: usize) -> Option<Goal> {
    let gain = trace.gains[gainer]?;
    let nameable = match gain {
        Gain::Up(card) | Gain::Reserve(card) => trace.knowledge[at].has_seen(card),
        Gain::Vacancy(_) => true,
    };
    let direct = helped == gainer;
    nameable.then_some(Goal { gain, direct })
}

/// The effect of a move on which no later move of a seen card depends.
fn leftover(trace: &Trace, at: usize, card: Card) -> Effect {
    let (before, after) = (&trace.positions[at], &trace.positions[at + 1]);
    let goes_up = matches!(trace.moves[at], Move::ToFoundation(_));
    let is_up = |other| matches!(before.locate(other).0, Pile::Foundation(_));
    let from = before.locate(card).0;
    if goes_up && Card::all().all(|other| is_up(other) || !before.builds_on(other, card)) {
        return Effect::Spare;
    }
    match (from, after.top(from)) {
        _ if !trace.needed_by[at].is_empty() => Effect::Prepares,
        (Pile::Column(_), Some(under)) => Effect::Uncovers(under),
        (Pile::Column(column), None) => Effect::Empties(column),
        _ if goes_up && after.height(card.suit()) < 13 => {
            let next = Card::new(card.rank().up(1), card.suit());
            let seen = trace.knowledge[at].has_seen(next);
            Effect::Readies(seen.then(|| Sighted::at(before, next)))
        }
        (Pile::Waste, _) if before.rules().draw() > 1 => Effect::Regroups,
        _ => Effect::Advances,
    }
}
