//! What is on the board, and the stored steps that led to it. Every tab shares the one board.

use fairdeal_engine::{Card, Position, Rules};
use fairdeal_player::{BoardStep, Library, Workbench};
use fairdeal_questions::Sight;

use super::exploration::Exploration;
use super::placement::Placement;
use super::placement_text;

/// Past this many steps, the oldest placing of a card can no longer be undone by itself.
const MOST_STEPS: usize = 200;

#[derive(Clone, Debug, PartialEq)]
pub enum Sheet {
    Placing(Placement),
    Exploring(Exploration),
}

impl Sheet {
    fn read(step: &BoardStep) -> Option<Sheet> {
        match step {
            BoardStep::Placing { cards } => placement_text::read(cards).map(Sheet::Placing),
            BoardStep::Exploring {
                start,
                unseen,
                moves,
                cursor,
            } => {
                let unseen = unseen.iter().map(|card| Card::from_canonical(card));
                let mut exploration = Exploration::new(&Sight {
                    position: Position::from_canonical(start)?,
                    unseen: unseen.collect::<Option<_>>()?,
                });
                exploration.history = exploration.history.read(moves, *cursor).ok()?;
                Some(Sheet::Exploring(exploration))
            }
        }
    }

    fn written(&self) -> BoardStep {
        match self {
            Sheet::Placing(placement) => BoardStep::Placing {
                cards: placement_text::stored(placement),
            },
            Sheet::Exploring(Exploration {
                history,
                has_stand_ins,
                ..
            }) => {
                let unseen = history.knowledge_at(0).unseen().filter(|_| *has_stand_ins);
                BoardStep::Exploring {
                    start: history.at(0).to_string(),
                    unseen: unseen.map(|card| card.to_string()).collect(),
                    moves: history.written(),
                    cursor: history.cursor(),
                }
            }
        }
    }

    pub fn rules(&self) -> Rules {
        match self {
            Sheet::Placing(placement) => placement.rules,
            Sheet::Exploring(exploration) => exploration.history.at(0).rules(),
        }
    }

    pub fn is_bare(&self) -> bool {
        matches!(self, Sheet::Placing(placement) if placement.is_bare())
    }
}

fn is_placing(step: &BoardStep) -> bool {
    matches!(step, BoardStep::Placing { .. })
}

/// Puts `step` on the board. Placings that were undone are dropped, but never a whole position.
fn add(bench: &mut Workbench, step: BoardStep) {
    let place = (bench.at + 1).min(bench.steps.len());
    while bench.steps.get(place).is_some_and(is_placing) {
        bench.steps.remove(place);
    }
    bench.steps.insert(place, step);
    bench.at = place;

    // A placing that another follows holds nothing that the later one was not made from.
    let is_spare = |pair: &[BoardStep]| pair.iter().all(is_placing);
    if bench.steps.len() > MOST_STEPS
        && let Some(oldest) = bench.steps[..place].windows(2).position(is_spare)
    {
        bench.steps.remove(oldest);
        bench.at -= 1;
    }
}

pub struct Board {
    sheet: Sheet,
    /// The step that `sheet` was read from, or last written as.
    stored: Option<BoardStep>,
}

impl Board {
    /// The board as it was left, or a bare one laid out for `rules`.
    pub fn open(rules: Rules, library: &Library) -> Board {
        let mut board = Board {
            sheet: Sheet::Placing(Placement::new(rules)),
            stored: None,
        };
        board.follow(library);
        board
    }

    pub fn sheet(&self) -> &Sheet {
        &self.sheet
    }

    /// Takes up whatever storage has on the board, and says whether that is something else.
    pub fn follow(&mut self, library: &Library) -> bool {
        let bench = library.workbench();
        let step = bench.steps.get(bench.at);
        if step == self.stored.as_ref() {
            return false;
        }
        let bare = || Sheet::Placing(Placement::new(self.sheet.rules()));
        self.sheet = step.and_then(Sheet::read).unwrap_or_else(bare);
        self.stored = step.cloned();
        true
    }

    /// Makes a change that Undo takes back as one.
    pub fn change_to(&mut self, sheet: Sheet, library: &mut Library) {
        if sheet == self.sheet {
            return;
        }
        let (before, after) = (self.sheet.written(), sheet.written());
        library.change_workbench(|bench| {
            if bench.steps.is_empty() {
                add(bench, before);
            }
            add(bench, after.clone());
        });
        self.sheet = sheet;
        self.stored = Some(after);
    }

    /// Stores a change that needs no step of its own: a move, which its history can undo, or an aim.
    pub fn amend_to(&mut self, sheet: Sheet, library: &mut Library) {
        let after = sheet.written();
        let is_readable = self.stored.as_ref().and_then(Sheet::read).is_some();
        library.change_workbench(|bench| match bench.steps.get_mut(bench.at) {
            // Another tab may have put something else there meanwhile, and that must stay.
            Some(step) if is_readable && Some(&*step) == self.stored.as_ref() => {
                *step = after.clone();
            }
            _ => add(bench, after.clone()),
        });
        self.sheet = sheet;
        self.stored = Some(after);
    }

    pub fn has_earlier_step(library: &Library) -> bool {
        library.workbench().at > 0
    }

    pub fn has_later_step(library: &Library) -> bool {
        let bench = library.workbench();
        bench.at + 1 < bench.steps.len()
    }

    pub fn step_back(&mut self, library: &mut Library) {
        library.change_workbench(|bench| bench.at = bench.at.saturating_sub(1));
        self.follow(library);
    }

    pub fn step_forward(&mut self, library: &mut Library) {
        library.change_workbench(|bench| {
            bench.at = (bench.at + 1).min(bench.steps.len().saturating_sub(1));
        });
        self.follow(library);
    }
}
