//! Checks what a cue claims against the position on which it is shown, with the engine alone.

use fairdeal_coach::Landing;
use fairdeal_coach::cues::{Action, Aim, Cue, Effect, Manner, Objection, Warning};
use fairdeal_engine::{Card, Move, Pile, Position};
use fairdeal_solver::{Budget, Verdict, solve};

use crate::common::Table;

/// A guide's line from one move on.
pub struct Future<'a> {
    /// Before each move, and after the last.
    pub tables: &'a [Table],
    pub moves: &'a [Move],
}

fn is_top(position: &Position, card: Card) -> bool {
    position.top(position.locate(card).0) == Some(card)
}

fn is_up(position: &Position, card: Card) -> bool {
    matches!(position.locate(card).0, Pile::Foundation(_))
}

fn spaces(position: &Position) -> usize {
    position.columns().filter(|cards| cards.is_empty()).count()
}

/// The positions that draws alone lead to, for more than two passes.
fn drawing(position: &Position) -> impl Iterator<Item = Position> + use<> {
    std::iter::successors(Some(position.clone()), |now| now.play(Move::Draw).ok()).take(80)
}

fn comes_round(position: &Position, card: Card) -> bool {
    drawing(position).any(|now| now.top(Pile::Waste) == Some(card))
}

/// The cards of the stock that the next pass would bring to the top of the waste.
fn next_pass(position: &Position) -> Vec<Card> {
    let pass = drawing(position)
        .skip(1)
        .skip_while(|now| !now.waste().is_empty());
    let tops = pass.skip(1).map_while(|now| now.top(Pile::Waste));
    tops.filter(|card| position.stock().contains(card))
        .collect()
}

fn move_of(card: Card, to: Landing) -> Move {
    match to {
        Landing::Foundation => Move::ToFoundation(card),
        Landing::On { column, .. } | Landing::Space { column } => Move::ToColumn(card, column),
    }
}

fn lands(position: &Position, mv: Move, to: Landing) -> bool {
    match (mv, to) {
        (Move::ToFoundation(_), Landing::Foundation) => true,
        (Move::ToColumn(..), Landing::On { parent, .. }) => {
            position.top(mv.destination()) == Some(parent)
        }
        (Move::ToColumn(..), Landing::Space { .. }) => position.top(mv.destination()).is_none(),
        _ => false,
    }
}

fn on(parent: Card) -> Landing {
    Landing::On { parent, column: 0 }
}

/// Makes the cards' moves of `line` with whatever draws they need, passing over any that is made
/// already. Gives the number of draws, or the card that could not be drawn or played.
fn replay(mut position: Position, line: &[Move]) -> Result<usize, (Card, Box<Position>)> {
    let mut draws = 0;
    for &mv in line {
        let Some(card) = mv.card() else { continue };
        if position.locate(card).0 == mv.destination() {
            continue;
        }
        let shows = |now: &Position| now.top(Pile::Waste) == Some(card);
        if let Some((count, drawn)) = drawing(&position).enumerate().find(|(_, now)| shows(now)) {
            draws += count;
            position = drawn;
        }
        if position.apply(mv).is_err() {
            return Err((card, Box::new(position)));
        }
    }
    Ok(draws)
}

impl Future<'_> {
    fn now(&self) -> &Position {
        &self.tables[0].position
    }

    fn plays(&self) -> impl Iterator<Item = (&Position, Move)> {
        let positions = self.tables.iter().map(|table| &table.position);
        positions.zip(self.moves.iter().copied())
    }

    fn moves_later(&self, card: Card) -> bool {
        self.moves[1..].iter().any(|mv| mv.card() == Some(card))
    }

    fn puts(&self, card: Card, to: Landing) -> bool {
        self.plays()
            .any(|(position, mv)| mv.card() == Some(card) && lands(position, mv, to))
    }

    fn draws(&self) -> usize {
        self.moves
            .iter()
            .take_while(|&&mv| mv == Move::Draw)
            .count()
    }

    fn looks_for_free(&self) -> bool {
        let comes_back = drawing(self.now())
            .skip(1)
            .any(|later| later == *self.now());
        comes_back && self.tables[self.draws()].knowledge != self.tables[0].knowledge
    }

    /// On the table, or among the seen cards of the stock and the waste.
    pub fn shows(&self, card: Card) -> bool {
        match self.now().locate(card).0 {
            Pile::Column(_) => true,
            Pile::Stock | Pile::Waste => self.tables[0].knowledge.has_seen(card),
            Pile::Reserve if self.now().rules().open_reserve() => true,
            Pile::Reserve | Pile::Foundation(_) => is_top(self.now(), card),
        }
    }

    pub fn action_holds(&self, action: Action) -> bool {
        let (now, mv) = (self.now(), self.moves[0]);
        match action {
            Action::Draw => mv == Move::Draw && !now.stock().is_empty(),
            Action::TurnOver => mv == Move::Draw && now.stock().is_empty(),
            Action::DrawTo {
                card,
                draws,
                next_pass,
            } => {
                let mut this_pass = drawing(now).skip(1).map_while(|p| p.top(Pile::Waste));
                let first_seen = drawing(now).position(|p| p.top(Pile::Waste) == Some(card));
                draws == self.draws()
                    && first_seen == Some(draws)
                    && self.moves[draws].card() == Some(card)
                    && next_pass != this_pass.any(|top| top == card)
            }
            Action::Play { card, to, manner } => {
                mv == move_of(card, to) && lands(now, mv, to) && self.manner_holds(card, manner)
            }
        }
    }

    fn manner_holds(&self, card: Card, manner: Manner) -> bool {
        let (now, goes_up) = (self.now(), self.moves[0] == Move::ToFoundation(card));
        let (pile, index) = now.locate(card);
        match manner {
            Manner::Plain if goes_up => !self.moves_later(card),
            Manner::Plain => is_top(now, card) && !is_up(now, card),
            Manner::Run => !is_top(now, card),
            Manner::Across => !goes_up && now.builds_on(card, now.cards(pile)[index - 1]),
            Manner::Park => goes_up && self.moves_later(card),
            Manner::Back => is_up(now, card),
        }
    }

    pub fn effect_holds(&self, effect: Effect) -> bool {
        let (before, after, mv) = (self.now(), &self.tables[1].position, self.moves[0]);
        let (known, draws) = (self.tables[0].knowledge, self.draws());
        let uncovers = |card| !is_top(before, card) && is_top(after, card);
        let drawn = self.tables[draws].position.top(Pile::Waste);
        match effect {
            Effect::Frees(card) => {
                let lets_lift = before.can_lift(card).is_err() && after.can_lift(card).is_ok();
                (uncovers(card) || lets_lift) && self.moves_later(card)
            }
            Effect::FreesNextBack => {
                let pile = before.locate(mv.card().unwrap()).0;
                matches!(pile, Pile::Foundation(_)) && self.moves_later(after.top(pile).unwrap())
            }
            Effect::Opens { parent, child } => {
                uncovers(parent) && mv.card() != Some(child) && self.puts(child, on(parent))
            }
            Effect::Parents(child) => self.puts(child, on(mv.card().unwrap())),
            Effect::MakesSpace(card) => {
                let source = before.locate(mv.card().unwrap()).0;
                after.top(source).is_none() && self.puts(card, Landing::Space { column: 0 })
            }
            Effect::LetsUp(next) => {
                let card = mv.card().unwrap();
                mv == Move::ToFoundation(card)
                    && next == Card::new(card.rank().up(1), card.suit())
                    && self.puts(next, Landing::Foundation)
            }
            Effect::BringsRound(card) => {
                !comes_round(before, card) && comes_round(after, card) && self.moves_later(card)
            }
            Effect::Shifts(card) => {
                let regroups = next_pass(before) != next_pass(after);
                regroups && !comes_round(before, card) && self.moves_later(card)
            }
            Effect::Prepares => known.unseen().any(|card| self.moves_later(card)),
            Effect::TakesReserve { last } => {
                let turns_one = known != self.tables[1].knowledge;
                before.top(Pile::Reserve) == mv.card()
                    && last == after.reserve().is_empty()
                    && last != turns_one
            }
            Effect::TakesOpenReserve(next) => {
                before.top(Pile::Reserve) == mv.card() && after.top(Pile::Reserve) == Some(next)
            }
            Effect::Refills(card) => {
                before.top(Pile::Reserve) == Some(card)
                    && mv.card() != Some(card)
                    && after.columns().any(|cards| cards == [card])
            }
            Effect::Fetches(to) => {
                let fetch = move_of(drawn.unwrap(), to);
                draws > 0 && self.moves[draws] == fetch && lands(before, fetch, to)
            }
            Effect::FetchesUnseen => {
                !known.has_seen(drawn.unwrap()) && self.moves[draws].card() == drawn
            }
            Effect::Looks { free: true } => self.looks_for_free(),
            Effect::Looks { free: false } => known != self.tables[draws].knowledge,
            Effect::Finishes => {
                let builds = self.moves.iter().any(|mv| matches!(mv, Move::ToColumn(..)));
                !builds && self.tables.last().unwrap().position.is_won()
            }
            Effect::Uncovers(card) => uncovers(card),
            Effect::Empties => after.top(before.locate(mv.card().unwrap()).0).is_none(),
            Effect::Regroups => next_pass(before) != next_pass(after),
        }
    }

    pub fn warning_holds(
        &self,
        Warning {
            card,
            to,
            objection,
        }: Warning,
    ) -> bool {
        let (now, mv) = (self.now(), move_of(card, to));
        let Ok(after) = now.play(mv) else {
            return false;
        };
        let goes_up = to == Landing::Foundation;
        let holds = match objection {
            Objection::NeededAsParent(child) => goes_up && self.puts(child, on(card)),
            Objection::PlaceNeeded(rival) => {
                let is_only_place = matches!(to, Landing::On { .. }) || spaces(now) == 1;
                rival != card && is_only_place && self.puts(rival, to)
            }
            Objection::Buries(parent) => {
                let moves = self.moves.iter().any(|mv| mv.card() == Some(parent));
                moves && lands(now, mv, on(parent))
            }
            Objection::LosesDraw(wanted) => replay(after, self.moves)
                .is_err_and(|(failed, then)| failed == wanted && !comes_round(&then, wanted)),
            Objection::CostsDraws => {
                let draws = self.moves.iter().filter(|&&mv| mv == Move::Draw).count();
                replay(after, self.moves).is_ok_and(|more| more > draws)
            }
            Objection::WantedElsewhere(place) => !lands(now, mv, place) && self.puts(card, place),
            Objection::Loses => {
                matches!(
                    solve(&after, Budget::states(100_000)),
                    Verdict::Unwinnable(_)
                )
            }
            Objection::LookFirst { in_waste } => {
                self.looks_for_free() && in_waste == (now.top(Pile::Waste) == Some(card))
            }
            Objection::MayBeParent(child) => {
                goes_up && now.builds_on(child, card) && !is_up(now, child)
            }
            Objection::Regroups => next_pass(now) != next_pass(&after),
            Objection::Covers(parent) => lands(now, mv, on(parent)),
            Objection::NotNeeded => !self.moves_later(card),
            Objection::TooSoon => self.moves_later(card),
        };
        holds && mv != self.moves[0] && lands(now, mv, to)
    }

    /// Whether the plan of the first of `cues` counts its steps truly, and ends on its aim.
    pub fn plan_holds(&self, cues: &[Cue]) -> bool {
        let Some(stage) = cues[0].stage else {
            return true;
        };
        let (now, after, mv) = (self.now(), &self.tables[1].position, self.moves[0]);
        if stage.aim == Aim::SeeStock {
            let left = drawing(now).take_while(|p| !p.stock().is_empty()).count();
            return self.tables[1].knowledge != self.tables[0].knowledge
                && stage.step + left == stage.steps + 1;
        }
        if let Aim::Free(card) = stage.aim
            && stage.step == 1
            && self.tables[0].position.top(now.locate(card).0) == Some(card)
        {
            return false;
        }
        if stage.step < stage.steps {
            let goes_on_drawing = self.draws() > 1;
            let next = cues.get(1).and_then(|cue| cue.stage);
            return next.is_some_and(|next| {
                (next.aim, next.steps) == (stage.aim, stage.steps)
                    && next.step == stage.step + usize::from(!goes_on_drawing)
            });
        }
        match stage.aim {
            Aim::Free(card) | Aim::SendUp(card) => mv == Move::ToFoundation(card),
            Aim::PlayReserve(card) => {
                mv.card() == Some(card) && now.top(Pile::Reserve) == Some(card)
            }
            Aim::SpaceFor(card) => {
                now.top(Pile::Reserve) == Some(card) && after.columns().any(|cards| cards == [card])
            }
            Aim::SeeStock => false,
        }
    }

    /// Whether the first move draws while the waste's top, or any card that can go up, waits.
    pub fn passes_a_card(&self) -> bool {
        let is_playable = |mv: &Move| {
            let is_from_waste = mv.card().is_some() && mv.card() == self.now().top(Pile::Waste);
            is_from_waste || matches!(mv, Move::ToFoundation(_))
        };
        self.moves[0] == Move::Draw && self.now().legal_moves().iter().any(is_playable)
    }
}
