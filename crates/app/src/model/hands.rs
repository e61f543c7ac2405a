//! What pointing at the table means, by finger, mouse, key or menu alike, and playing the move.

use fairdeal_engine::{Card, Move, Pile, Position, Suit};

use super::{Model, Request};
use crate::intent::{Effect, Sound, Source};
use crate::message::{Note, Refusal, Speech};
use crate::state::{Mode, Phase, Stage};

/// With a game this long, or one won, a player has something to lose.
const MOVES_WORTH_KEEPING: usize = 250;

#[derive(Default)]
pub struct Hand {
    /// What is held. The From menu shows it, so the menus and the table always agree.
    pub source: Source,
    /// The To menu's column, or `None` for the foundation.
    pub target: Option<u8>,
    /// Whether the last tap played a card by itself.
    tap_played: bool,
}

impl Hand {
    pub fn selected(&self) -> Option<Card> {
        match self.source {
            Source::Card(card) => Some(card),
            _ => None,
        }
    }
}

/// The move that would take `card` to `pile`. The engine may yet refuse it.
pub fn move_to(card: Card, pile: Pile) -> Result<Move, Refusal> {
    match pile {
        Pile::Column(column) => Ok(Move::ToColumn(card, column)),
        Pile::Foundation(suit) if suit == card.suit() => Ok(Move::ToFoundation(card)),
        Pile::Foundation(_) => Err(Refusal::WrongSuit(pile)),
        Pile::Reserve | Pile::Stock | Pile::Waste => Err(Refusal::TakesNoCards(pile)),
    }
}

/// Where one tap sends `card`: its foundation, else another card, else an empty column.
fn best_move(position: &Position, card: Card) -> Option<Move> {
    let heads_column = matches!(position.locate(card), (Pile::Column(_), 0));
    (position.legal_moves().into_iter())
        .filter(|mv| mv.card() == Some(card))
        .filter_map(|mv| match (mv, position.top(mv.destination())) {
            (Move::ToFoundation(_), _) => Some((0, mv)),
            (_, Some(_)) => Some((1, mv)),
            (_, None) => (!heads_column).then_some((2, mv)),
        })
        .min_by_key(|(rank, _)| *rank)
        .map(|(_, mv)| mv)
}

/// Every card that can be picked up, whether or not it has somewhere to go.
pub fn sources(position: &Position) -> Vec<Card> {
    let mut cards: Vec<Card> = Vec::new();
    for column in position.columns() {
        cards.extend(column.iter().rev());
    }
    cards.extend(
        [Pile::Reserve, Pile::Waste]
            .iter()
            .filter_map(|&pile| position.top(pile)),
    );
    cards.extend(
        Suit::ALL
            .iter()
            .filter_map(|&suit| position.top(Pile::Foundation(suit))),
    );
    cards.retain(|&card| position.can_lift(card).is_ok());
    cards
}

impl Model {
    /// Whether cards on the table can be moved just now.
    pub(crate) fn is_live(&self) -> bool {
        match &self.mode {
            Mode::Playing => !self.attempt.is_won(),
            Mode::Watching(_) => false,
            Mode::Analysing(analysis) => analysis.stage == Stage::Exploring,
            Mode::Learning(exercise) => !matches!(exercise.phase, Phase::Refuting { .. }),
        }
    }

    /// Whether the table takes the input. If it does not, the mode answers in its own way.
    fn takes_input(&mut self) -> bool {
        let is_live = self.is_live();
        match &mut self.mode {
            _ if is_live => {}
            Mode::Watching(_) => self.refuse(Refusal::Watching),
            Mode::Analysing(analysis) if analysis.stage != Stage::Placing => {
                self.refuse(Refusal::NamingFirst);
            }
            Mode::Learning(exercise) => exercise.take_back(),
            Mode::Playing | Mode::Analysing(_) => {}
        }
        is_live
    }

    fn refuse(&mut self, why: Refusal) {
        self.sound(Sound::Refusal);
        self.note = Some(Note::Refused(why));
    }

    /// Whether `card` is on show, as a card named by input that has come late may no longer be.
    fn is_on_show(&self, card: Card) -> bool {
        let position = self.history().position();
        match position.locate(card).0 {
            Pile::Stock => false,
            Pile::Reserve => position.top(Pile::Reserve) == Some(card),
            _ => self.history().knowledge().has_seen(card),
        }
    }

    pub(super) fn tap(&mut self, pile: Pile, hit: Option<Card>, again: bool) {
        if self.is_placing() {
            return self.edit_placement(&|placement| placement.aim(pile));
        }
        // Someone who taps twice out of habit means one move.
        let is_echo = std::mem::take(&mut self.hand.tap_played) && again;
        if is_echo || !self.takes_input() {
            return;
        }
        if pile == Pile::Stock {
            return self.draw();
        }
        let hit = hit.filter(|&card| self.is_on_show(card));
        let home = |card| self.history().position().locate(card).0;
        match self.hand.selected() {
            Some(card) if hit == Some(card) => {
                self.hand.source = Source::Nothing;
                match home_is_foundation(self.history().position(), card) {
                    true => self.say(Speech::Deselected),
                    false => _ = self.send(card, Pile::Foundation(card.suit())),
                }
            }
            Some(card) if home(card) != pile => {
                if self.send(card, pile) {
                    self.hand.tap_played = self.settings.one_tap;
                } else {
                    // A card aimed at a foundation was not meant to lift the one that is there.
                    let position = self.history().position();
                    let next = hit.filter(|&card| {
                        position.can_lift(card).is_ok() && !home_is_foundation(position, card)
                    });
                    self.hand.source = next.map_or(Source::Nothing, Source::Card);
                }
            }
            _ => self.pick_up(hit),
        }
    }

    fn pick_up(&mut self, hit: Option<Card>) {
        let Some(card) = hit else {
            return self.let_go();
        };
        let position = self.history().position();
        match best_move(position, card).filter(|_| self.settings.one_tap) {
            Some(mv) => self.hand.tap_played = self.play(&[mv]),
            None => self.lift(card),
        }
    }

    pub(super) fn lift(&mut self, card: Card) {
        if !self.takes_input() || !self.is_on_show(card) {
            return;
        }
        (self.hand.source, self.note) = (Source::Nothing, None);
        match self.history().position().can_lift(card) {
            Ok(()) => {
                self.hand.source = Source::Card(card);
                self.say(Speech::Selected(card));
            }
            Err(why) => self.refuse(Refusal::Illegal(why)),
        }
    }

    /// A drag counts only while its card is still held: anything else that happens lets go of it.
    pub(super) fn drop_card(&mut self, card: Card, on: Pile) {
        if self.hand.selected() == Some(card) {
            self.hand.source = Source::Nothing;
            self.send(card, on);
        }
    }

    pub(super) fn let_go(&mut self) {
        if std::mem::take(&mut self.hand.source) != Source::Nothing {
            self.say(Speech::Deselected);
        }
    }

    pub(super) fn tap_pile(&mut self, pile: Pile) {
        let position = self.history().position();
        match self.hand.selected() {
            Some(card) if position.locate(card).0 != pile => _ = self.send(card, pile),
            _ => self.tap(pile, position.top(pile), false),
        }
    }

    pub(super) fn choose_source(&mut self, source: Source) {
        match source {
            Source::Card(card) => self.lift(card),
            _ => self.hand.source = source,
        }
    }

    pub(super) fn move_by_menu(&mut self) {
        if self.hand.source != Source::Stock {
            return self.send_selected(self.hand.target);
        }
        self.draw();
        // The menu stays on the stock, since one draw is seldom the last.
        self.hand.source = Source::Stock;
    }

    pub(super) fn send_selected(&mut self, column: Option<u8>) {
        match self.hand.selected() {
            Some(card) => {
                self.send(
                    card,
                    column.map_or(Pile::Foundation(card.suit()), Pile::Column),
                );
            }
            None => self.refuse(Refusal::NothingChosen),
        }
    }

    /// Moves `card` to `pile`, or says why not.
    fn send(&mut self, card: Card, pile: Pile) -> bool {
        match move_to(card, pile) {
            Ok(mv) => self.play(&[mv]),
            Err(why) => {
                self.refuse(why);
                false
            }
        }
    }

    pub(super) fn draw(&mut self) {
        let hint = self.coach.request.filter(|r| *r == Request::Hint(true));
        if self.play(&[Move::Draw])
            && self
                .guidance()
                .is_some_and(|g| g.is_mid_step(self.history()))
        {
            self.coach.request = hint;
        }
    }

    pub(crate) fn finish(&self) -> Option<&[Move]> {
        let finish = self.standing.finish(self.history(), self.is_blind());
        finish.filter(|_| self.is_playing())
    }

    pub(super) fn auto_complete(&mut self) {
        if let Some(line) = self.finish() {
            let line = line.to_vec();
            self.play(&line);
        }
    }

    /// Plays moves that one undo takes back, or says why not. Every move goes through here.
    fn play(&mut self, moves: &[Move]) -> bool {
        if !self.takes_input() {
            return false;
        }
        let from = self.history().cursor();
        let played = match &mut self.mode {
            Mode::Playing => self.attempt.play(moves, self.settings.auto_play),
            Mode::Analysing(analysis) => analysis.play(moves[0]),
            Mode::Learning(exercise) => exercise.history.play(moves[0]).map(|()| exercise.reopen()),
            Mode::Watching(_) => return false,
        };
        if let Err(why) = played {
            self.refuse(Refusal::Illegal(why));
            return false;
        }
        self.clear_table();
        if self.is_playing() {
            self.save_move();
        }
        self.sound(match moves[0] {
            _ if self.history().position().is_won() => Sound::Win,
            Move::ToFoundation(_) => Sound::Foundation,
            _ => Sound::Place,
        });
        self.say(Speech::Played(from));
        true
    }

    fn save_move(&mut self) {
        self.library.save(&mut self.attempt, self.now.into());
        if self.attempt.is_won() {
            self.effects.push(Effect::Celebrate);
        }
        if self.attempt.is_won() || self.attempt.history().len() == MOVES_WORTH_KEEPING {
            self.check_storage();
        }
    }

    pub(super) fn undo(&mut self) {
        match &mut self.mode {
            Mode::Analysing(analysis) if analysis.stage == Stage::Placing => {
                self.edit_placement(&|placement| placement.take_back());
            }
            Mode::Analysing(analysis) if analysis.stage != Stage::Exploring => {
                analysis.stage = Stage::Exploring;
            }
            Mode::Learning(exercise) if exercise.due().is_some() => exercise.take_back(),
            _ => self.seek(self.history().undo_point()),
        }
    }

    /// Moves the cursor of whichever history is on the table.
    pub(super) fn seek(&mut self, count: usize) {
        if let Mode::Learning(exercise) = &mut self.mode {
            exercise.take_back();
        }
        let (from, count) = (self.history().cursor(), count.min(self.history().len()));
        if count == from || self.is_placing() {
            return;
        }
        self.clear_table();
        match &mut self.mode {
            Mode::Playing => {
                self.attempt.seek(count);
                self.library.save(&mut self.attempt, self.now.into());
            }
            Mode::Watching(show) => {
                show.due = None;
                // Its caption is read out.
                return show.history.seek(count);
            }
            Mode::Analysing(analysis) => {
                analysis.stage = Stage::Exploring;
                analysis
                    .history
                    .iter_mut()
                    .for_each(|history| history.seek(count));
            }
            Mode::Learning(exercise) => {
                exercise.history.seek(count);
                exercise.reopen();
            }
        }
        self.say(Speech::Travelled(from));
    }
}

fn home_is_foundation(position: &Position, card: Card) -> bool {
    matches!(position.locate(card).0, Pile::Foundation(_))
}
