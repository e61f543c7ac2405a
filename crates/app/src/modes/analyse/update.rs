//! Placing cards, moving them, and undoing either.

use fairdeal_engine::{Card, Move, Pile, Rules};
use fairdeal_player::{Address, Attempt, History};
use fairdeal_questions::{Question, Sight};

use super::board::{Board, Sheet};
use super::exploration::Exploration;
use super::placement::{FOUNDATIONS, Placement, Slot};
use super::state::{Analyse, Note};
use super::{exploring_view, placement_text, placing_view};
use crate::effect::Sound;
use crate::intent::{AnalyseIntent, Gesture, TableIntent};
use crate::messages::moves;
use crate::modes::mode::{Mode, ModeView, Shared};
use crate::place::{Arrival, Place, Seat, Subject, Wanted};
use crate::scene::Outlook;
use crate::services::Services;
use crate::table::{Adviser, Hand, Standing};

/// A new move drops this many undone ones at most. A longer line is kept as a step of its own.
const MOST_DROPPED: usize = 3;

impl Analyse {
    /// A board that has never been used is laid out for `rules`.
    pub fn open(arrival: Arrival, rules: Rules, services: &mut Services) -> Analyse {
        let mut analyse = Analyse {
            board: Board::open(rules, &services.saves.library),
            hand: Hand::default(),
            selected: None,
            standing: None,
            wants_hint: false,
            note: None,
        };
        let is_bare = analyse.board.sheet().is_bare();
        match arrival {
            Arrival::Game(game) if is_bare && analyse.rules().game() != game => {
                let bare = Sheet::Placing(Placement::new(game.rules()));
                analyse.board.amend_to(bare, &mut services.saves.library);
            }
            Arrival::Position { start, moves } => {
                let before = analyse.board.sheet().clone();
                analyse.explore(&start, &moves, services);
                if !is_bare && *analyse.board.sheet() != before {
                    analyse.note = Some(Note::Replaced);
                }
            }
            Arrival::Game(_) | Arrival::EmptyHanded => {}
        }
        analyse
    }

    pub fn update(&mut self, intent: AnalyseIntent, services: &mut Services) -> Option<Wanted> {
        self.note = None;
        match self.board.sheet().clone() {
            Sheet::Placing(placement) => {
                self.update_placing(intent, placement, services);
                None
            }
            Sheet::Exploring(exploration) => self.update_exploring(intent, exploration, services),
        }
    }

    /// Leaves nothing held, asked for or said.
    fn clear(&mut self) {
        self.hand.clear();
        self.selected = None;
        self.wants_hint = false;
        self.note = None;
    }

    fn change_to(&mut self, sheet: Sheet, services: &mut Services) {
        self.clear();
        self.board.change_to(sheet, &mut services.saves.library);
    }

    /// Puts a whole position on the board. Any game that has passed through it has now had help.
    fn explore(&mut self, start: &Sight, moves: &[Move], services: &mut Services) {
        let mut exploration = Exploration::new(start);
        if let Ok(history) = exploration.history.clone().followed_by(moves) {
            exploration.history = history;
        }
        let now = services.now();
        let library = &mut services.saves.library;
        library.note_analysis(&start.position, now);
        if !moves.is_empty() {
            library.note_analysis(exploration.history.position(), now);
        }
        self.change_to(Sheet::Exploring(exploration), services);
    }

    fn update_placing(
        &mut self,
        intent: AnalyseIntent,
        before: Placement,
        services: &mut Services,
    ) {
        let mut placement = before.clone();
        match (intent, self.selected) {
            (AnalyseIntent::Card(card), Some(slot)) => placement.replace(slot, Some(card)),
            (AnalyseIntent::Card(card), None) if placement.slot_of(card).is_some() => return,
            (AnalyseIntent::Card(card), None) => placement.add(Some(card)),
            (AnalyseIntent::Unseen, Some(slot)) => placement.replace(slot, None),
            (AnalyseIntent::Unseen, None) => placement.add(None),
            (AnalyseIntent::FillUnseen, _) => placement.fill_unseen(),
            (AnalyseIntent::Remove, slot) => placement.remove(slot),
            (AnalyseIntent::ChooseRules(rules), _) => placement = placement.under(rules),
            (AnalyseIntent::Clear, _) => placement = Placement::new(placement.rules),
            (AnalyseIntent::NextPile, _) => {
                placement.aim_at_next_pile();
                return self.aim(placement.target(), None, services);
            }
            (AnalyseIntent::Select { pile, index }, selected) => {
                let slot = Slot { pile, index };
                return self.aim(
                    pile,
                    Some(slot).filter(|_| selected != Some(slot)),
                    services,
                );
            }
            (AnalyseIntent::FinishPlacing, _) => {
                return match placement.sight() {
                    Ok(start) => self.explore(&start, &[], services),
                    Err(fault) => self.refuse(Note::Refused(fault), services),
                };
            }
            _ => return,
        }
        // A table that an earlier release let go wrong must still be open to mending.
        if let Err(fault) = placement.check()
            && before.check().is_ok()
        {
            return self.refuse(Note::Refused(fault), services);
        }
        let is_wiped = placement.is_bare() && !before.is_bare() && intent != AnalyseIntent::Remove;
        self.change_to(Sheet::Placing(placement), services);
        if is_wiped {
            self.note = Some(Note::Cleared);
        }
    }

    fn refuse(&mut self, note: Note, services: &mut Services) {
        services.sound(Sound::Refusal);
        self.note = Some(note);
    }

    fn aim(&mut self, pile: Pile, selected: Option<Slot>, services: &mut Services) {
        if let Sheet::Placing(placement) = self.board.sheet() {
            let mut aimed = placement.clone();
            aimed.aim(pile);
            let library = &mut services.saves.library;
            self.board.amend_to(Sheet::Placing(aimed), library);
            self.selected = selected;
        }
    }

    /// A tap aims at a pile. It picks out the card that it hits, unless that is the top of another
    /// pile and there are cards still to add.
    fn tap_placed(&mut self, pile: Pile, hit: Option<Card>, services: &mut Services) {
        let Sheet::Placing(placement) = self.board.sheet() else {
            return;
        };
        let slot = hit.and_then(|card| placement.slot_of(card));
        let is_top = placement.cards(pile).last() == Some(&hit);
        let only_aims = is_top && placement.target() != pile && placement.missing() > 0;
        let selected = slot.filter(|_| !only_aims && slot != self.selected);
        self.note = None;
        match pile {
            Pile::Foundation(_) => self.aim(FOUNDATIONS, None, services),
            _ => self.aim(pile, selected, services),
        }
    }

    fn update_exploring(
        &mut self,
        intent: AnalyseIntent,
        mut exploration: Exploration,
        services: &mut Services,
    ) -> Option<Wanted> {
        let history = &exploration.history;
        match intent {
            AnalyseIntent::StartPlacing => {
                self.change_to(Sheet::Placing(exploration.as_placement()), services);
            }
            AnalyseIntent::Card(card) => {
                exploration.name(card);
                self.store_move(exploration, services);
            }
            AnalyseIntent::Solution if !exploration.is_blind() => {
                let line = services.coach.verdicts.line(history.position())?;
                let start = Sight::new(history.position(), history.knowledge());
                let subject = Subject::BoardSolution {
                    start: Box::new(start),
                    line,
                };
                return Some(Wanted::place(Place::watch(subject)));
            }
            AnalyseIntent::PlayFromHere if !exploration.is_blind() => {
                let played = History::of(history.at(0).clone(), &history.played()).ok()?;
                let attempt = Attempt::new(played, None, None);
                return Some(Wanted::game(Seat::Given(Box::new(attempt))));
            }
            _ => {}
        }
        None
    }

    fn point(&mut self, gesture: Gesture, services: &mut Services) {
        match (self.board.sheet(), gesture) {
            (Sheet::Placing(_), Gesture::Tap { pile, card, .. }) => {
                self.tap_placed(pile, card, services);
            }
            (Sheet::Placing(_), Gesture::TapPile(pile)) => self.tap_placed(pile, None, services),
            (Sheet::Placing(_), Gesture::LetGo) => self.selected = None,
            (Sheet::Placing(_), _) => {}
            (Sheet::Exploring(exploration), _) if exploration.naming.is_some() => {
                self.refuse(Note::NameFirst, services);
            }
            (Sheet::Exploring(exploration), _) => {
                self.note = None;
                if let Some(mv) = self.hand.follow(gesture, &exploration.history, services) {
                    let mut played = exploration.clone();
                    played.play(mv);
                    self.store_move(played, services);
                }
            }
        }
    }

    /// Stores `after`, in which a move has been made or begun.
    fn store_move(&mut self, after: Exploration, services: &mut Services) {
        let Sheet::Exploring(Exploration { history, .. }) = self.board.sheet() else {
            return;
        };
        let from = history.cursor();
        let has_moved = after.history.cursor() > from;
        let drops_long_line =
            after.history.len() < history.len() && history.len() - from > MOST_DROPPED;
        if has_moved {
            Hand::announce(&after.history, from, services);
        }
        self.wants_hint = false;
        let library = &mut services.saves.library;
        if drops_long_line {
            self.board.change_to(Sheet::Exploring(after), library);
        } else {
            self.board.amend_to(Sheet::Exploring(after), library);
        }
    }

    /// Goes to another of the position's moves, and gives up any naming.
    fn seek(&mut self, count: usize, services: &mut Services) {
        let Sheet::Exploring(exploration) = self.board.sheet() else {
            return;
        };
        let mut after = exploration.clone();
        let from = after.history.cursor();
        after.naming = None;
        after.history.seek(count);
        if count != from {
            services.outbox.say(moves::travelled(&after.history, from));
        }
        let library = &mut services.saves.library;
        self.board.amend_to(Sheet::Exploring(after), library);
    }

    fn undo(&mut self, services: &mut Services) {
        self.clear();
        match self.board.sheet() {
            Sheet::Exploring(exploration) if exploration.naming.is_some() => {
                self.seek(exploration.history.cursor(), services);
            }
            Sheet::Exploring(Exploration { history, .. }) if history.cursor() > 0 => {
                self.seek(history.undo_point(), services);
            }
            _ => self.board.step_back(&mut services.saves.library),
        }
    }

    fn redo(&mut self, services: &mut Services) {
        self.clear();
        match self.board.sheet() {
            Sheet::Exploring(Exploration { history, .. }) if history.cursor() < history.len() => {
                self.seek(history.redo_point(), services);
            }
            _ => self.board.step_forward(&mut services.saves.library),
        }
    }

    fn exploration(&self) -> Option<&Exploration> {
        match self.board.sheet() {
            Sheet::Exploring(exploration) => Some(exploration),
            Sheet::Placing(_) => None,
        }
    }
}

impl Mode for Analyse {
    fn handle(&mut self, intent: TableIntent, services: &mut Services) -> Option<Wanted> {
        match intent {
            TableIntent::Gesture(gesture) => self.point(gesture, services),
            TableIntent::Undo => self.undo(services),
            TableIntent::Redo => self.redo(services),
            TableIntent::Reset => {
                self.clear();
                self.seek(0, services);
            }
            TableIntent::Hint => {
                self.clear();
                self.wants_hint = self.exploration()?.naming.is_none();
                services.coach.worker.revive();
            }
            TableIntent::Cancel => {
                self.hand.let_go(services);
                self.clear();
                let exploration = self.exploration().filter(|e| e.naming.is_some())?;
                self.seek(exploration.history.cursor(), services);
            }
            TableIntent::ReadOut(pile) => {
                let contents = moves::pile_contents(&self.exploration()?.history, pile);
                services.outbox.say(contents);
            }
        }
        None
    }

    fn settle(&mut self, services: &mut Services) -> Option<Wanted> {
        if self.board.follow(&services.saves.library) {
            self.clear();
        }
        match self.board.sheet() {
            Sheet::Exploring(Exploration { history, .. }) => {
                let standing = self.standing.get_or_insert_with(|| Standing::new(history));
                standing.advance(history);
            }
            Sheet::Placing(_) => self.standing = None,
        }
        None
    }

    fn question(&self, services: &Services) -> Option<Question> {
        let exploration = self.exploration()?;
        let (position, verdicts) = (exploration.history.position(), &services.coach.verdicts);
        let adviser = Adviser::new(
            &services.coach,
            &exploration.history,
            !exploration.is_blind(),
        );
        if adviser.is_blind || (self.wants_hint && adviser.is_thinking()) {
            return adviser.hint_question();
        }
        if let Some(question) = verdicts.question(position) {
            return Some(question);
        }
        if adviser.outlook() == Outlook::Unwinnable {
            return None;
        }
        // The first move whose worth is not yet known.
        let mut moves = position.legal_moves().into_iter();
        moves.find_map(|mv| verdicts.question(&position.play(mv).ok()?))
    }

    fn due(&self, services: &Services) -> Option<u64> {
        let is_searching = self.standing.as_ref()?.is_searching();
        is_searching.then(|| services.now())
    }

    fn rules(&self) -> Rules {
        self.board.sheet().rules()
    }

    fn place(&self) -> Place {
        Place::Analyse(Arrival::EmptyHanded)
    }

    fn address(&self) -> Option<Address> {
        Some(Address::Analysis)
    }

    fn shared(&self) -> Shared<'_> {
        let placement = match self.board.sheet() {
            Sheet::Placing(placement) => placement.clone(),
            Sheet::Exploring(exploration) => exploration.as_placement(),
        };
        Shared::Position {
            text: placement_text::shared(&placement),
            is_whole: placement.sight().is_ok_and(|sight| sight.unseen.is_empty()),
        }
    }

    fn view(&self, services: &Services) -> ModeView {
        match self.board.sheet() {
            Sheet::Placing(placement) => placing_view::view(self, placement, services),
            Sheet::Exploring(exploration) => exploring_view::view(self, exploration, services),
        }
    }
}
