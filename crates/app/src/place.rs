//! What can have the table, as data. Asking for something and coming back to it after a reload
//! are the same step: a mode is opened at a [`Place`].

use fairdeal_bank::{Date, Difficulty};
use fairdeal_engine::{Game, Move, Rules};
use fairdeal_player::{Address, Attempt, Origin, Score, Variant};
use fairdeal_questions::{Retry, Sight};
use serde::{Deserialize, Serialize};
use serde_with::{As, DisplayFromStr};

use crate::intent::Focus;

/// A mode, and all that it needs to carry on where it was.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Place {
    Play,
    Watch {
        subject: Subject,
        /// How many of its moves have been shown, unless it has yet to begin.
        cursor: Option<usize>,
    },
    Analyse(Arrival),
    Learn {
        exercise: Exercise,
        work: Work,
    },
}

/// Something to watch.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Subject {
    /// A review of the player's game.
    Review(Bookmark),
    /// A win from the player's game as it stood after so many moves.
    Solution {
        after: usize,
        line: Vec<Move>,
    },
    /// A win from the position on the analysis board.
    BoardSolution {
        start: Box<Sight>,
        line: Vec<Move>,
    },
    Demonstration(#[serde(with = "As::<DisplayFromStr>")] Game),
}

/// Where the player is in a review.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Bookmark {
    /// Whether it may look at unseen cards, once that is settled.
    pub may_peek: Option<bool>,
    pub focus: Focus,
    /// How many moves of its line Show me has played, if it is at one.
    pub shown: Option<usize>,
}

/// What the player brings to the analysis board. What is on it already is in storage.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Arrival {
    EmptyHanded,
    /// The game to lay out, if the board is bare.
    #[serde(skip)]
    Game(Game),
    #[serde(skip)]
    Position {
        start: Box<Sight>,
        moves: Vec<Move>,
    },
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Exercise {
    Lesson {
        #[serde(with = "As::<DisplayFromStr>")]
        game: Game,
        number: u8,
        /// Which of its tasks, from 0. With `None` it is the first that is still to be solved.
        stage: Option<u8>,
    },
    Puzzle {
        #[serde(with = "As::<DisplayFromStr>")]
        game: Game,
        pick: Pick,
        series: Series,
    },
    /// A second try at the move that lost a game.
    Retry(Box<Retry>),
}

/// Which puzzle.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Pick {
    /// Whichever its series has next.
    Next,
    Id(String),
    Daily(#[serde(with = "As::<DisplayFromStr>")] Date),
    /// A losing move from the player's queue, with its packed task.
    Mistake {
        id: String,
        task: String,
    },
}

/// A run of puzzles, one after another.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Series {
    /// The lesson whose theme it keeps to, if it keeps to one.
    pub lesson: Option<u8>,
    /// Whether all that is due to come back comes first.
    pub is_of_queue: bool,
    /// How many puzzles came before this one.
    pub done: u32,
    /// The latest of those, which are not to come again yet.
    pub recent: Vec<String>,
}

impl Series {
    pub fn on(lesson: Option<u8>) -> Series {
        Series {
            lesson,
            ..Series::default()
        }
    }

    pub fn of_queue() -> Series {
        Series {
            is_of_queue: true,
            ..Series::default()
        }
    }
}

/// What has been done in an exercise.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Work {
    pub moves: Vec<Move>,
    pub cursor: usize,
    /// Whether there has been a wrong move or a hint.
    pub has_slipped: bool,
    /// What a puzzle has counted for, once it has.
    pub score: Option<Score>,
}

impl Place {
    pub fn watch(subject: Subject) -> Place {
        let cursor = None;
        Place::Watch { subject, cursor }
    }

    pub fn review() -> Place {
        Place::watch(Subject::Review(Bookmark::default()))
    }

    pub fn learn(exercise: Exercise) -> Place {
        let work = Work::default();
        Place::Learn { exercise, work }
    }

    pub fn lesson(game: Game, number: u8, stage: Option<u8>) -> Place {
        Place::learn(Exercise::Lesson {
            game,
            number,
            stage,
        })
    }

    pub fn puzzle(game: Game, pick: Pick, series: Series) -> Place {
        Place::learn(Exercise::Puzzle { game, pick, series })
    }

    /// Whether it counts its moves from the player's game, and so ends if that changes.
    pub fn rests_on_the_game(&self) -> bool {
        let Place::Watch { subject, .. } = self else {
            return false;
        };
        matches!(subject, Subject::Review(_) | Subject::Solution { .. })
    }
}

/// Which attempt is to be the player's game.
#[derive(Clone, Debug, PartialEq)]
pub enum Seat {
    /// The one that is there. A page that has none yet takes one of this game, or of any.
    Kept(Option<Game>),
    /// The one in progress, else a new one.
    InProgress(Game),
    Linked {
        rules: Rules,
        origin: Origin,
        moves: Vec<Move>,
    },
    /// A position's text, in any form.
    Written {
        text: String,
        moves: Vec<Move>,
    },
    /// A new deal of a grade, or else a plain shuffle.
    New {
        rules: Rules,
        grade: Option<Difficulty>,
    },
    Daily {
        variant: Variant,
        date: Date,
    },
    /// The casino game in progress, else a new one.
    Casino,
    NewCasino,
    Saved(u64),
    /// Another try at a saved attempt's deal.
    Replayed(u64),
    Given(Box<Attempt>),
}

impl Seat {
    /// The game that it asks for, where it names one.
    pub fn game(&self) -> Option<Game> {
        match self {
            Seat::Kept(game) => *game,
            Seat::InProgress(game) => Some(*game),
            Seat::Daily { variant, .. } => Some(variant.game),
            Seat::Linked { rules, .. } | Seat::New { rules, .. } => Some(rules.game()),
            _ => None,
        }
    }
}

/// Something to open: the player's game, and what is to have the table.
#[derive(Clone, Debug, PartialEq)]
pub struct Wanted {
    pub seat: Seat,
    /// The attempt that an entry of the browser's history was showing. If it is still kept, it
    /// takes the seat.
    pub remembered: Option<u64>,
    pub place: Place,
    pub leaves_dialog_open: bool,
}

impl Wanted {
    pub fn game(seat: Seat) -> Wanted {
        Wanted {
            seat,
            remembered: None,
            place: Place::Play,
            leaves_dialog_open: false,
        }
    }

    /// `place`, while the player's game stays as it is.
    pub fn place(place: Place) -> Wanted {
        Wanted::game(Seat::Kept(None)).at(place)
    }

    pub fn at(self, place: Place) -> Wanted {
        Wanted { place, ..self }
    }

    pub fn address(address: Address) -> Wanted {
        let beside = |game| Wanted::game(Seat::Kept(Some(game)));
        let puzzle = |game, pick| beside(game).at(Place::puzzle(game, pick, Series::default()));
        match address {
            Address::Game(game) => Wanted::game(Seat::InProgress(game)),
            Address::Casino => Wanted::game(Seat::Casino),
            Address::Deal {
                rules,
                origin,
                moves,
            } => Wanted::game(Seat::Linked {
                rules,
                origin,
                moves,
            }),
            Address::Position { text, moves } => Wanted::game(Seat::Written { text, moves }),
            Address::Demo(game) => beside(game).at(Place::watch(Subject::Demonstration(game))),
            Address::Lesson { game, number } => beside(game).at(Place::lesson(game, number, None)),
            Address::Puzzle { game, id } => puzzle(game, Pick::Id(id)),
            Address::DailyPuzzle { game, date } => puzzle(game, Pick::Daily(date)),
            Address::Analysis => Wanted::place(Place::Analyse(Arrival::EmptyHanded)),
        }
    }
}
