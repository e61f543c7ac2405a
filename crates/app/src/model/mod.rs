//! The one model, and the one way to change it.

mod analysing;
mod coaching;
mod dialogs;
mod hands;
mod keeping;
mod keys;
mod learning;
mod lists;
mod opening;
mod watching;

use fairdeal_engine::{DealNumber, Game, Position};
use fairdeal_player::{Attempt, History, Library, Settings, Storage};

use crate::intent::{Effect, Intent, Moment, Site, Sound};
use crate::message::{Note, Notice, Speech};
use crate::state::{Mode, Stage, Standing};
use crate::words;
pub(crate) use coaching::{Advice, Coach, Request};
pub(crate) use dialogs::Dialogs;
pub(crate) use hands::{Hand, move_to, sources};
use keeping::Keeper;
pub(crate) use learning::teacher;
pub(crate) use lists::has_lessons;
pub(crate) use opening::Wanted;
use opening::{Opener, Opening};

pub struct Model {
    pub(crate) site: Site,
    pub(crate) now: Moment,
    pub(crate) library: Library,
    pub(crate) settings: Settings,
    /// The player's game. Until the first is opened it is a stand-in, which is never shown.
    pub(crate) attempt: Attempt,
    pub(crate) mode: Mode,
    pub(crate) standing: Standing,
    pub(crate) hand: Hand,
    pub(crate) coach: Coach,
    pub(crate) dialogs: Dialogs,
    pub(crate) opener: Opener,
    pub(crate) keeper: Keeper,
    pub(crate) note: Option<Note>,
    pub(crate) notices: Vec<Notice>,
    effects: Vec<Effect>,
}

impl Model {
    /// `seed` is the model's only source of chance. It shows nothing until an [`Intent::Visit`].
    pub fn new(storage: Box<dyn Storage>, site: Site, seed: u64) -> Model {
        let library = Library::new(storage, seed as u32 >> 12);
        let stand_in = History::new(Position::deal(Game::Canfield.rules(), DealNumber::MAX));
        Model {
            site,
            now: Moment::default(),
            settings: library.settings().clone(),
            library,
            standing: Standing::new(&stand_in),
            attempt: Attempt::new(stand_in, None, None),
            mode: Mode::Playing,
            hand: Hand::default(),
            coach: Coach::default(),
            dialogs: Dialogs::default(),
            opener: Opener::new(seed),
            keeper: Keeper::default(),
            note: None,
            notices: Vec::new(),
            effects: Vec::new(),
        }
    }

    /// Whatever this changes is in storage by the time that it returns, and so before it is drawn.
    pub fn update(&mut self, intent: Intent, now: Moment) -> Vec<Effect> {
        let slept = self.read_clock(now);
        self.effects.extend(self.coach.link.tick(now.millis, slept));
        self.dispatch(intent);
        self.settle();
        std::mem::take(&mut self.effects)
    }

    fn dispatch(&mut self, intent: Intent) {
        match intent {
            Intent::Tap { pile, card, again } => self.tap(pile, card, again),
            Intent::TapPile(pile) => self.tap_pile(pile),
            Intent::Lift(card) => self.lift(card),
            Intent::Drop { card, on } => self.drop_card(card, on),
            Intent::LetGo => self.let_go(),
            Intent::Cancel => self.cancel(),
            Intent::Draw => self.draw(),
            Intent::SendUp => self.send_selected(None),
            Intent::ReadOut(pile) => self.say(Speech::Pile(pile)),
            Intent::ChooseSource(source) => self.choose_source(source),
            Intent::ChooseTarget(column) => self.hand.target = column,
            Intent::MoveByMenu => self.move_by_menu(),
            Intent::AutoComplete => self.auto_complete(),

            Intent::Undo => self.undo(),
            Intent::Redo => self.seek(self.history().redo_point()),
            Intent::Reset => self.seek(0),
            Intent::Seek(count) => self.seek(count),

            Intent::Hint => self.hint(),
            Intent::WayBack => self.request(Request::WayBack),
            Intent::Solution(count) => self.request(Request::Solution(count)),
            Intent::Review => self.review(),
            Intent::TogglePlayback => self.toggle_playback(),
            Intent::PlayFromHere => self.play_from_here(),
            Intent::TryAgain(count) => self.try_again(count),
            Intent::Leave => self.leave(),

            Intent::Visit(fragment, attempt) => self.visit(&fragment, attempt),
            Intent::Open(address) => self.want(Wanted::Address(address, None)),
            Intent::NewGame => self.new_game(self.settings.difficulty),
            Intent::DealAt(grade) => self.deal_at(grade),
            Intent::Shuffle => self.new_game(None),
            Intent::DealCustom => self.deal_custom(),
            Intent::Daily(game, date) => {
                self.want(Wanted::Daily(game, date.unwrap_or(self.now.today())));
            }
            Intent::Resume(id) => _ = self.resume(id),
            Intent::Replay(id) => self.replay(id),
            Intent::ReviewSaved(id) => _ = self.resume(id).then(|| self.review()),

            Intent::NextTask => self.next_task(),
            Intent::Puzzle(game, lesson) => self.want(Wanted::Puzzle(game, lesson)),

            Intent::AnalyseTable => self.analyse_table(),
            Intent::TypePosition(text) => self.type_position(text),
            Intent::PositionFile(file) => self.position_file(file),
            Intent::AnalyseAs(rules) => self.analyse_as(rules),
            Intent::StartPlacing => self.start_placing(),
            Intent::Place(card) => self.place(card),
            Intent::FillUnseen => self.edit_placement(&|placement| placement.fill_unseen()),
            Intent::FinishPlacing => self.finish_placing(),

            Intent::Show(panel) => self.show(panel),
            Intent::ClosePanel => self.dialogs.close(),
            Intent::Browse(variant) => self.browse(variant),
            Intent::BrowseMonth(first) => self.dialogs.month = Some(first),
            Intent::ShowMore => self.dialogs.pages += 1,
            Intent::TypeNumber(text) => self.dialogs.number = text,
            Intent::Confirm(removal) => self.dialogs.confirming = removal,
            Intent::Remove(removal) => self.remove(removal),
            Intent::Set(choice) => self.set(choice),
            Intent::Export => self.export(),
            Intent::Import(file) => self.import(file),
            Intent::Copy(text) => self.effects.push(Effect::Copy(text)),
            Intent::Dismiss => self.notices.clear(),
            Intent::KeepData => self.ask_to_keep_data(),
            Intent::Update => self.apply_update(),

            Intent::Painted => self.painted(),
            Intent::Tick => self.tick(),
            Intent::Visible(visible) => self.set_visible(visible),
            Intent::Stored => self.follow_storage(),
            Intent::Fetched(name, bytes) => self.fetched(name, bytes),
            Intent::Replied(number, reply) => self.hear(number, reply),
            Intent::WorkerFailed => self.effects.push(self.coach.link.fail(self.now.millis)),
            Intent::Copied(done) => self.tell(Note::Copied(done)),
            Intent::StorageKept(kept) => self.storage_kept(kept),
            Intent::UpdateWaiting => self.notify(Notice::UpdateWaiting),
            Intent::DeckMissing => self.notify(Notice::DeckMissing),
        }
    }

    /// Works out all that follows from the state, whichever intent changed it.
    fn settle(&mut self) {
        self.open_what_is_wanted();
        if self.opener.has_seated {
            self.meet_request();
            self.standing.advance(shown(&self.mode, &self.attempt));
            self.keep_in_step();
        }
        let question = self.question();
        (self.effects).extend(self.coach.link.ask(question, self.now.millis));
        self.schedule();
    }

    /// The player's game, whether or not it has the table.
    pub fn attempt(&self) -> &Attempt {
        &self.attempt
    }

    /// The history on the table: the game's, unless something else has the table.
    pub(crate) fn history(&self) -> &History {
        shown(&self.mode, &self.attempt)
    }

    pub(crate) fn is_playing(&self) -> bool {
        matches!(self.mode, Mode::Playing)
    }

    pub(crate) fn is_placing(&self) -> bool {
        matches!(&self.mode, Mode::Analysing(analysis) if analysis.stage == Stage::Placing)
    }

    /// Whether the coach must go by what the player has seen, and there is something else.
    pub(crate) fn is_blind(&self) -> bool {
        let wanted = match &self.mode {
            Mode::Playing => self.settings.no_peeking,
            Mode::Analysing(analysis) => analysis.blind,
            Mode::Watching(_) | Mode::Learning(_) => false,
        };
        wanted && self.has_unseen()
    }

    pub(crate) fn has_unseen(&self) -> bool {
        self.history().knowledge().unseen().next().is_some()
    }

    /// Hands the table to `mode`, with nothing held, asked for or in the way.
    fn enter(&mut self, mode: Mode) {
        self.mode = mode;
        self.clear_table();
        self.hand.target = None;
        self.dialogs.close();
    }

    fn clear_table(&mut self) {
        self.hand.source = Default::default();
        (self.coach.request, self.note) = (None, None);
    }

    /// Shows a note in the open dialog, or else under the table.
    fn tell(&mut self, note: Note) {
        match self.dialogs.panel {
            Some(_) => self.dialogs.note = Some(note),
            None => self.note = Some(note),
        }
    }

    fn notify(&mut self, notice: Notice) {
        self.notices.retain(|earlier| match earlier {
            Notice::NotOpened(_) => !matches!(notice, Notice::NotOpened(_)),
            _ => *earlier != notice,
        });
        self.notices.push(notice);
    }

    fn say(&mut self, speech: Speech) {
        let text = words::speech(speech, self.history(), self.attempt.origin);
        self.effects.push(Effect::Say(text));
    }

    fn sound(&mut self, sound: Sound) {
        (self.effects).extend(self.settings.sounds.then_some(Effect::Sound(sound)));
    }

    pub(crate) fn opening(&self) -> Option<&Opening> {
        self.opener.opening.as_ref()
    }
}

fn shown<'a>(mode: &'a Mode, attempt: &'a Attempt) -> &'a History {
    match mode {
        Mode::Playing => attempt.history(),
        Mode::Watching(show) => &show.history,
        Mode::Analysing(analysis) => analysis.history.as_ref().unwrap_or(attempt.history()),
        Mode::Learning(exercise) => &exercise.history,
    }
}
