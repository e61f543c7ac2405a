//! Opens addresses, new games and saved ones. Whatever fails leaves the table as it was.
//!
//! An opening that lacks a file or the worker's reply is tried again from the start when one comes.

use fairdeal_bank::{Date, Difficulty};
use fairdeal_engine::{DealNumber, Game, Move, PlayerView, Position, Rules};
use fairdeal_player::{Address, Attempt, History, Origin, Variant};
use fairdeal_questions::{Answered, FindDeal, Question, Sight};

use super::Model;
use crate::intent::{Choice, Panel, Switch};
use crate::message::{Failure, Note, Notice, Speech};
use crate::state::{Mode, Purpose, Show};

/// The address of the rules below the table on a game's own page.
const RULES_ANCHOR: &str = "#rules";
/// After this many moves a player needs no welcome.
const WELCOME_MOVES: usize = 12;

#[derive(Clone, Debug, PartialEq)]
pub enum Wanted {
    /// With the attempt that the browser remembers showing at this address.
    Address(Address, Option<u64>),
    /// A new deal of a grade, or else a plain shuffle.
    Deal(Rules, Option<Difficulty>),
    Daily(Game, Date),
    /// The list of a game's lessons.
    Lessons(Game),
    /// A lesson, and a stage of it.
    Lesson(Game, u8, u8),
    Puzzle(Game, Option<u8>),
    /// The question that makes a task of a mistake.
    Retry(Game, Box<Question>),
    /// Text or a link for the analysis board.
    Analyse(String),
}

pub struct Opening {
    pub wanted: Wanted,
    /// What it waits for, and what it has been told.
    pub(super) file: String,
    pub question: Option<Question>,
    pub(super) reply: Option<Answered>,
}

pub(super) enum Delay {
    File(String),
    Worker,
    Failed(Failure),
}

impl From<Failure> for Delay {
    fn from(why: Failure) -> Delay {
        Delay::Failed(why)
    }
}

pub struct Opener {
    /// Only the latest is kept, so a slow one cannot replace a later one.
    pub(super) opening: Option<Opening>,
    /// Each asset that has been sent for, with its bytes once they have come.
    pub(super) files: Vec<(String, Option<Vec<u8>>)>,
    pub has_seated: bool,
    /// Whether this visit began at the bare root, with nothing saved.
    pub is_first_visit: bool,
    chance: u64,
}

impl Opener {
    pub(super) fn new(seed: u64) -> Opener {
        Opener {
            opening: None,
            files: Vec::new(),
            has_seated: false,
            is_first_visit: false,
            chance: seed,
        }
    }

    /// Any deal number. The shuffle does the mixing, so steps of one odd size are random enough.
    pub(super) fn any_number(&mut self) -> DealNumber {
        self.chance = self.chance.wrapping_add(0x9e37_79b9_7f4a_7c15);
        DealNumber::from_random(self.chance)
    }
}

impl Model {
    pub(super) fn want(&mut self, wanted: Wanted) {
        self.coach.link.revive();
        self.opener.opening = Some(Opening {
            wanted,
            file: String::new(),
            question: None,
            reply: None,
        });
    }

    /// The game of this page, else the one played last.
    fn home_game(&mut self) -> Game {
        let latest = || self.library.attempts().first().map(|saved| saved.game);
        (self.site.game.or_else(latest)).unwrap_or(Game::BritishCanister)
    }

    pub(super) fn visit(&mut self, fragment: &str, remembered: Option<u64>) {
        if !matches!(fragment, "" | "#" | RULES_ANCHOR) {
            self.keeper.forget_address();
            return match fragment.parse() {
                Ok(address) => self.want(Wanted::Address(address, remembered)),
                Err(why) => self.give_up(Failure::Address(why)),
            };
        }
        if !self.opener.has_seated {
            self.opener.is_first_visit = self.site.game.is_none() && !self.settings.tip_dismissed;
            let game = self.home_game();
            self.want(Wanted::Address(Address::Game(game), remembered));
        }
    }

    /// The rules that New game deals by: those chosen for this game, or else those on the table.
    pub(crate) fn chosen_rules(&self) -> Rules {
        let on_table = self.attempt.rules();
        self.settings.rules_for(on_table.game()).unwrap_or(on_table)
    }

    pub(super) fn new_game(&mut self, grade: Option<Difficulty>) {
        // While a lesson has the table, a new game is one of the kind being learnt.
        let game = self.history().position().rules().game();
        let rules = match game == self.attempt.rules().game() {
            true => self.chosen_rules(),
            false => self.settings.rules_for(game).unwrap_or(game.rules()),
        };
        if self.settings.rules_for(game).unwrap_or(game.rules()) != rules {
            self.set(Choice::Rules(rules));
        }
        self.dialogs.close();
        self.want(Wanted::Deal(rules, grade));
    }

    pub(super) fn deal_at(&mut self, grade: Option<Difficulty>) {
        self.set(Choice::Grade(grade));
        self.mode = Mode::Playing;
        self.new_game(grade);
    }

    pub(super) fn deal_custom(&mut self) {
        match self.dialogs.number.trim() {
            "" => self.deal_at(self.settings.difficulty),
            text => match text.parse() {
                Ok(number) => {
                    let address = Address::Deal {
                        rules: self.chosen_rules(),
                        origin: Origin::Numbered(number),
                        moves: vec![],
                    };
                    self.want(Wanted::Address(address, None));
                }
                Err(why) => self.tell(Note::BadNumber(why.to_string())),
            },
        }
    }

    /// Whether the attempt could be read, and is now on the table.
    pub(super) fn resume(&mut self, id: u64) -> bool {
        self.library
            .load(id)
            .map(|attempt| self.seat(attempt))
            .is_some()
    }

    /// Another try from the deal, beside the saved one. Like Reset, it counts as help.
    pub(super) fn replay(&mut self, id: u64) {
        if let Some(saved) = self.library.load(id) {
            self.seat(saved.beside(saved.history().branch(0)));
            self.note_help();
        }
    }

    /// Puts an attempt on the table. The one that was there is in storage already.
    pub(super) fn seat(&mut self, mut attempt: Attempt) {
        self.library.save_time(&self.attempt);
        self.library.open(&mut attempt, self.now.millis);
        let rules = attempt.rules();
        // The welcome goes between games, as the room that it frees would move the stock mid-play.
        let is_under_way =
            |game: &Attempt| game.is_played() && game.history().len() >= WELCOME_MOVES;
        if !self.settings.tip_dismissed && (is_under_way(&self.attempt) || is_under_way(&attempt)) {
            self.set(Choice::Switch(Switch::TipDismissed, true));
        }
        self.attempt = attempt;
        (self.opener.opening, self.opener.has_seated) = (None, true);
        self.coach.verdicts.forget_if_full();
        self.notices
            .retain(|notice| *notice != Notice::NotOpened(Failure::TooRare));
        self.enter(Mode::Playing);
        // Plain "Canister" is a name that people give to several games.
        if rules.game() == Game::Canister || Variant::listed(rules).is_none() {
            self.note = Some(Note::Rules(rules));
        }
        self.say(Speech::Dealt);
        if self.keeper.has_painted {
            self.fetch_ahead();
        }
    }

    pub(super) fn open_what_is_wanted(&mut self) {
        while let Some(wanted) = self.opening().map(|opening| opening.wanted.clone()) {
            match self.try_to_open(wanted) {
                Ok(()) => self.opener.opening = None,
                Err(Delay::Failed(why)) => self.give_up(why),
                Err(Delay::Worker) => return,
                Err(Delay::File(name)) => {
                    self.opener
                        .opening
                        .iter_mut()
                        .for_each(|o| o.file = name.clone());
                    return;
                }
            }
        }
    }

    /// Says why the opening failed. A page with no game yet goes on to find one.
    pub(super) fn give_up(&mut self, why: Failure) {
        let wanted = self.opener.opening.take().map(|opening| opening.wanted);
        if matches!(wanted, Some(Wanted::Analyse(_) | Wanted::Lessons(_))) {
            return self.tell(Note::Failed(why));
        }
        self.dialogs.close();
        self.notify(Notice::NotOpened(why));
        if !self.opener.has_seated {
            let game = self.home_game();
            self.want(match wanted {
                Some(Wanted::Address(Address::Game(game), _)) => Wanted::Deal(game.rules(), None),
                _ => Wanted::Address(Address::Game(game), None),
            });
        }
    }

    /// The worker's reply to `question`, of which an opening has at most one.
    pub(super) fn consult(&mut self, question: Question) -> Result<Answered, Delay> {
        let opening = self.opener.opening.as_mut().ok_or(Delay::Worker)?;
        match &opening.reply {
            Some(reply) => Ok(reply.clone()),
            None if self.coach.link.is_down() => Err(Failure::NoSolver.into()),
            None => {
                opening.question.get_or_insert(question);
                Err(Delay::Worker)
            }
        }
    }

    /// Text that names no game is read as the board's, or else as whatever it fits.
    pub(super) fn read(&mut self, text: &str, board: Option<Game>) -> Result<Sight, Delay> {
        let sight = match Position::read(text, board).or_else(|_| Position::read(text, None)) {
            Ok(position) => Ok(Sight {
                position,
                unseen: Vec::new(),
            }),
            Err(_) if board.is_some() => PlayerView::read(text, board)
                .or_else(|_| PlayerView::read(text, None))
                .map(|view| Sight::new(view.position(), view.knowledge())),
            Err(why) => Err(why),
        };
        sight.map_err(|why| Failure::Text(why.to_string()).into())
    }

    pub(super) fn dealt(
        &mut self,
        rules: Rules,
        origin: Origin,
        moves: &[Move],
    ) -> Result<Attempt, Delay> {
        let (start, grade) = match (origin, self.listed(rules, origin)?) {
            (Origin::Numbered(number), _) => (Position::deal(rules, number), None),
            (_, Some(deal)) => (deal.position, Some(deal.difficulty)),
            (_, None) => return Err(Failure::NoSuchDeal(rules.game(), origin).into()),
        };
        let history = History::of(start, moves).map_err(Failure::Moves)?;
        Ok(Attempt::new(history, Some(origin), grade))
    }

    fn next_deal(&mut self, rules: Rules, grade: Option<Difficulty>) -> Result<Attempt, Delay> {
        let mut number = self.opener.any_number();
        match (grade, Variant::listed(rules)) {
            (None, _) => {}
            (Some(grade), Some(variant)) => {
                let mut place = self.library.first_unseen(variant, grade);
                let is_listed = |model: &mut Model, place| {
                    model
                        .listed(rules, Origin::Bank { grade, place })
                        .map(|deal| deal.is_some())
                };
                if !is_listed(self, place)? && is_listed(self, 1)? {
                    self.library.forget_seen(variant, grade);
                    place = 1;
                }
                return self.dealt(rules, Origin::Bank { grade, place }, &[]);
            }
            (Some(_), None) => {
                let search = FindDeal {
                    rules,
                    first: number,
                }
                .into();
                let Answered::FindDeal(_, Some(found)) = self.consult(search)? else {
                    return Err(Failure::TooRare.into());
                };
                number = found;
            }
        }
        self.dealt(rules, Origin::Numbered(number), &[])
    }

    fn game_in_progress(&mut self, game: Game) -> Result<Attempt, Delay> {
        let rules = self.settings.rules_for(game).unwrap_or(game.rules());
        match self.library.in_progress(game) {
            Some(attempt) => Ok(attempt),
            None => self.next_deal(rules, self.settings.difficulty),
        }
    }

    /// Makes sure that a game waits under whatever is about to have the table.
    pub(super) fn seat_some_game(&mut self, game: Game) {
        if !self.opener.has_seated {
            let (rules, opening) = (game.rules(), self.opener.opening.take());
            // With no opening to wait in, a deal that is not at hand gives way to a shuffle.
            let attempt = self.game_in_progress(game);
            if let Ok(attempt) = attempt.or_else(|_| self.next_deal(rules, None)) {
                self.seat(attempt);
            }
            self.opener.opening = opening;
        }
    }

    fn try_address(&mut self, address: Address, remembered: Option<u64>) -> Result<(), Delay> {
        // An entry in the browser's history remembers which attempt it was showing.
        let shown = remembered
            .and_then(|id| self.library.load(id))
            .filter(|attempt| {
                address == attempt.address(0) || address == Address::Game(attempt.rules().game())
            });
        let attempt = match (shown, address) {
            (Some(attempt), _) => attempt,
            (_, Address::Game(game)) => self.game_in_progress(game)?,
            (
                _,
                Address::Deal {
                    rules,
                    origin,
                    moves,
                },
            ) => {
                let fresh = self.dealt(rules, origin, &moves)?;
                self.library.resumed(fresh)
            }
            (_, Address::Position { text, moves }) => {
                let history = History::of(self.read(&text, None)?.position, &moves);
                let fresh = Attempt::new(history.map_err(Failure::Moves)?, None, None);
                self.library.resumed(fresh)
            }
            (_, Address::Demo(game)) => {
                let script = self.text_file(fairdeal_learn::Asset::Demonstration(game).name())?;
                let mut show = Show::demo(&script).ok_or(Failure::NotFetched)?;
                show.play(self.now.millis);
                self.seat_some_game(game);
                self.watch(show);
                return Ok(());
            }
            (_, Address::Lesson { game, number }) => return self.try_lesson(game, number, 0),
            (_, Address::Puzzle { game, id }) => {
                let task = self.puzzles(game)?.find(&id).map(|puzzle| puzzle.task());
                return self.try_task(game, Purpose::Puzzle(None), task);
            }
            (_, Address::Analysis) => {
                let game = self.home_game();
                self.seat_some_game(game);
                self.analyse();
                return Ok(());
            }
        };
        self.seat(attempt);
        Ok(())
    }

    fn try_to_open(&mut self, wanted: Wanted) -> Result<(), Delay> {
        let attempt = match wanted {
            Wanted::Address(address, remembered) => return self.try_address(address, remembered),
            Wanted::Deal(rules, grade) => self.next_deal(rules, grade)?,
            Wanted::Daily(game, date) => {
                let fresh = self.dealt(game.rules(), Origin::Daily(date), &[])?;
                let has_win = self
                    .library
                    .figures()
                    .daily_wins(Variant::of(game.rules()))
                    .has(date);
                let won = self.library.won(fresh.start()).filter(|_| has_win);
                let mut attempt = won.unwrap_or_else(|| self.library.resumed(fresh));
                attempt.origin = Some(Origin::Daily(date));
                let is_only_result = has_win && !attempt.is_won();
                self.seat(attempt);
                if is_only_result {
                    self.show(Panel::Share);
                }
                return Ok(());
            }
            Wanted::Lessons(game) => return self.try_lessons(game),
            Wanted::Lesson(game, number, stage) => return self.try_lesson(game, number, stage),
            Wanted::Puzzle(game, lesson) => return self.try_puzzle(game, lesson),
            Wanted::Retry(game, question) => {
                let Answered::Retry(_, task) = self.consult(*question)? else {
                    return Err(Failure::NoSuchTask.into());
                };
                return self.try_task(game, Purpose::Retry, Some(task));
            }
            Wanted::Analyse(text) => return self.try_analysing(&text),
        };
        self.seat(attempt);
        Ok(())
    }
}
