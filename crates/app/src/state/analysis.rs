//! The analysis board: a position of the player's choosing, entered or being entered.

use fairdeal_engine::{Card, IllegalMove, Move, Position, Rules, Setup};
use fairdeal_player::{BoardStep, History, Placement, Workbench};
use fairdeal_questions::Sight;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Stage {
    Placing,
    Exploring,
    /// This move turns up unseen cards, of which the player has named so many.
    Naming(Move, usize),
}

pub struct Analysis {
    pub stage: Stage,
    /// What has been typed or pasted, whether or not it is a position.
    pub typed: String,
    pub placement: Placement,
    /// The last whole position given, and the moves made from it.
    pub history: Option<History>,
    /// Whether that position had `??`, so that only the fair coach can answer.
    pub blind: bool,
}

fn history_of(sight: &Sight) -> History {
    match sight.unseen.is_empty() {
        true => History::new(sight.position.clone()),
        false => History::knowing(sight.position.clone(), sight.knowledge()),
    }
}

impl Analysis {
    pub fn restore(bench: Workbench, rules: Rules) -> Analysis {
        let (mut history, mut placement, mut blind) = (None, None, false);
        for step in &bench.steps {
            match step {
                BoardStep::Placing { cards } => placement = Placement::read(cards),
                BoardStep::Exploring {
                    start,
                    unseen,
                    moves,
                    cursor,
                } => {
                    blind = !unseen.is_empty();
                    let unseen = unseen
                        .iter()
                        .filter_map(|c| Card::from_canonical(c))
                        .collect();
                    history = Position::from_canonical(start).and_then(|position| {
                        history_of(&Sight { position, unseen })
                            .read(moves, *cursor)
                            .ok()
                    });
                }
            }
        }
        let is_placing = history.is_none() || placement.as_ref().is_some_and(|p| p.missing() > 0);
        Analysis {
            stage: if is_placing {
                Stage::Placing
            } else {
                Stage::Exploring
            },
            typed: bench.typed,
            placement: placement.unwrap_or(Placement::new(rules)),
            history,
            blind,
        }
    }

    pub fn workbench(&self) -> Workbench {
        let mut bench = Workbench {
            typed: self.typed.clone(),
            steps: vec![BoardStep::Placing {
                cards: self.placement.to_string(),
            }],
            at: 0,
        };
        if let Some(history) = &self.history {
            let unseen = history.knowledge_at(0).unseen().filter(|_| self.blind);
            bench.steps.push(BoardStep::Exploring {
                start: history.at(0).to_string(),
                unseen: unseen.map(|card| card.to_string()).collect(),
                moves: history.written(),
                cursor: history.cursor(),
            });
            bench.at = 1;
        }
        bench
    }

    /// Puts a whole position on the board, with any moves from it that are legal.
    pub fn explore(&mut self, sight: &Sight, moves: &[Move]) {
        let start = history_of(sight);
        self.history = Some((start.clone().followed_by(moves)).unwrap_or(start));
        (self.blind, self.stage) = (!sight.unseen.is_empty(), Stage::Exploring);
    }

    /// The position on the board, as cards that can be edited.
    pub fn as_placement(&self) -> Option<Placement> {
        let history = self.history.as_ref()?;
        let knowledge = self.blind.then(|| history.knowledge());
        Some(Placement::of(history.position(), knowledge))
    }

    /// The unseen cards that `mv` would turn up, in the order turned.
    fn turned_by(&self, mv: Move) -> Result<Vec<Card>, IllegalMove> {
        let Some(history) = self.history.as_ref().filter(|_| self.blind) else {
            return Ok(Vec::new());
        };
        let (next, before) = (history.position().play(mv)?, history.knowledge());
        let after = before.after(&next);
        let face_up = next.waste().iter().chain(next.reserve()).copied();
        Ok((face_up.filter(|&card| after.has_seen(card) && !before.has_seen(card))).collect())
    }

    /// Plays `mv`, or first has the player name the cards that it turns up.
    pub fn play(&mut self, mv: Move) -> Result<(), IllegalMove> {
        if !self.turned_by(mv)?.is_empty() {
            self.stage = Stage::Naming(mv, 0);
        } else if let Some(history) = &mut self.history {
            history.play(mv)?;
        }
        Ok(())
    }

    /// How many cards have been named for the move that waits, and how many it turns up.
    pub fn naming(&self) -> Option<(usize, usize)> {
        let Stage::Naming(mv, named) = self.stage else {
            return None;
        };
        Some((named, self.turned_by(mv).ok()?.len()))
    }

    /// Whether `card` could be the next one turned up.
    pub fn could_turn(&self, card: Card) -> bool {
        let (Stage::Naming(mv, named), Some(history)) = (self.stage, &self.history) else {
            return false;
        };
        let turned = self.turned_by(mv).unwrap_or_default();
        !history.knowledge().has_seen(card) && !turned.iter().take(named).any(|&c| c == card)
    }

    /// Says which card turned up. Unseen cards stand in for each other, so two change places.
    pub fn name(&mut self, card: Card) -> Option<()> {
        let Stage::Naming(mv, named) = self.stage else {
            return None;
        };
        let turned = self.turned_by(mv).ok().filter(|_| self.could_turn(card))?;
        let (stand_in, history) = (*turned.get(named)?, self.history.as_mut()?);
        let mut setup = Setup::from(history.at(0));
        for pile in [&mut setup.reserve, &mut setup.stock, &mut setup.waste] {
            for place in pile.iter_mut().filter(|c| [card, stand_in].contains(c)) {
                *place = if *place == card { stand_in } else { card };
            }
        }
        let start = History::knowing(setup.validate().ok()?, history.knowledge_at(0));
        *history = start.followed_by(&history.played()).ok()?;
        self.stage = Stage::Naming(mv, named + 1);
        if named + 1 == turned.len() {
            self.stage = Stage::Exploring;
            history.play(mv).ok()?;
        }
        Some(())
    }
}
