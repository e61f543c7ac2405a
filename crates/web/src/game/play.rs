//! Selecting, moving, and going back and forth through the history.

use crate::view::*;
use fairdeal_engine::{Card, Move, Pile};
use fairdeal_player::{History, Tap, best_move, move_to, words};

use super::App;
use crate::browser::{self, Sound};

/// After this many moves a player needs no tip.
const TIP_MOVES: usize = 3;

impl App {
    /// Lets go of the selection, the hint and the note.
    pub fn cancel(self) {
        self.selected.set(None);
        self.request.set(None);
        self.note.set(None);
    }

    pub(super) fn clear_table(self) {
        self.cancel();
        self.viewer.set(None);
    }

    pub fn refuse(self, why: String) {
        self.sound(Sound::Refusal);
        self.note.set(Some(format!("{why}.")));
    }

    /// Whether the table is the player's to play on. If it is not, they are told why.
    pub fn accepts_moves(self) -> bool {
        let viewing = self.viewer.read_untracked().is_some();
        if viewing {
            self.refuse("You are watching. Choose Play from here, or Close, to play".into());
        }
        !viewing
    }

    pub fn tap(self, pile: Pile, hit: Option<Card>) {
        if !self.accepts_moves() {
            return;
        }
        let position = self.shown.get_untracked();
        let held = self.selected.get_untracked();
        match Tap::on(&position, held, pile, hit) {
            Tap::Play(mv) => self.play(mv),
            Tap::Select(card, refusal) => {
                let one_tap = self.settings.get_untracked().one_tap && refusal.is_none();
                if let Some(mv) = card
                    .filter(|_| one_tap)
                    .and_then(|c| best_move(&position, c))
                {
                    return self.play(mv);
                }
                self.selected.set(card);
                self.note.set(None);
                match (refusal, card) {
                    (Some(why), _) => self.refuse(why),
                    (None, Some(card)) => self.say(format!("{} selected.", card.name())),
                    (None, None) if held.is_some() => self.say("Selection cleared.".into()),
                    (None, None) => {}
                }
            }
        }
    }

    /// Taps a pile as a whole, as its button or its number key does.
    pub fn tap_pile(self, pile: Pile) {
        match self.selected.get_untracked() {
            Some(card) if self.shown.read_untracked().locate(card).0 != pile => {
                self.send(card, pile)
            }
            _ => {
                let top = self.shown.read_untracked().top(pile);
                self.tap(pile, top);
            }
        }
    }

    /// Moves `card` to `pile`, or says why not.
    pub fn send(self, card: Card, pile: Pile) {
        let attempt = move_to(&self.shown.read_untracked(), card, pile);
        match attempt {
            Ok(mv) => self.play(mv),
            Err(why) => self.refuse(why),
        }
    }

    pub fn play(self, mv: Move) {
        self.play_together(&[mv]);
    }

    pub fn auto_complete(self) {
        if let Some(line) = self.finish.get_untracked() {
            self.play_together(&line);
        }
    }

    fn play_together(self, moves: &[Move]) {
        if !self.accepts_moves() {
            return;
        }
        let before = self.shown.get_untracked();
        if let Err(why) = before.play(moves[0]) {
            return self.refuse(why.to_string());
        }
        let settings = self.settings.get_untracked();
        let mut report = words::report(&before, moves[0]);
        self.cancel();
        self.change_game(|sitting| {
            let from = sitting.history.cursor();
            (sitting.history.play_together(moves)).expect("the moves were tried first");
            if settings.auto_play {
                sitting.history.play_safe_cards();
            }
            sitting.played = true;
            sitting.aided |= settings.outlook;
            if !sitting.history.position().is_won() {
                for count in from + 1..sitting.history.cursor() {
                    report = format!("{report} {}", report_of(&sitting.history, count));
                }
            }
        });
        let won = self.shown.read_untracked().is_won();
        self.sound(match moves[0] {
            _ if won => Sound::Win,
            Move::ToFoundation(_) => Sound::Foundation,
            _ => Sound::Place,
        });
        self.say(if won {
            format!("{report} You won!")
        } else {
            report
        });
        if !settings.tip_dismissed && self.sitting.read_untracked().history.cursor() >= TIP_MOVES {
            self.change_settings(|settings| settings.tip_dismissed = true);
        }
        browser::ask_to_persist();
    }

    pub fn undo(self) {
        self.travel(History::undo);
    }

    pub fn redo(self) {
        self.travel(History::redo);
    }

    pub fn reset(self) {
        self.travel(|history| history.seek(0));
    }

    /// Moves the cursor of whichever history the table is showing.
    pub fn travel(self, go: impl FnOnce(&mut History)) {
        self.cancel();
        if let Some(viewer) = &mut *self.viewer.write() {
            viewer.playing = false;
            return go(&mut viewer.history);
        }
        let from = self.sitting.read_untracked().history.cursor();
        self.change_game(|sitting| {
            go(&mut sitting.history);
            sitting.aided |= sitting.history.cursor() < from;
        });
        let history = &self.sitting.read_untracked().history;
        let to = history.cursor();
        if to > from {
            self.say(format!("Redone: {}", report_of(history, from)));
        } else if let Some(mv) = history.move_from(to).filter(|_| to < from) {
            let what = words::instruction(history.position(), mv);
            self.say(match from - to {
                1 => format!("Undone: {what}."),
                moves => format!("Went back {moves} moves, to before: {what}."),
            });
        }
    }
}

/// What the move after `count` moves did.
fn report_of(history: &History, count: usize) -> String {
    let report = |mv| words::report(history.at(count), mv);
    history.move_from(count).map(report).unwrap_or_default()
}
