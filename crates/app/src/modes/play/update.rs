//! Moves, Undo and Redo, the time played, and keeping in step with storage.

use fairdeal_engine::{Game, Move, Rules};
use fairdeal_player::{Address, Attempt, Outcome, Speed, Variant, safe_moves};
use fairdeal_questions::Question;
use fairdeal_words::say;

use super::state::{Note, Play, Request};
use super::{casino, invitation, view};
use crate::effect::Effect;
use crate::intent::{Choice, Gesture, PlayIntent, Switch, TableIntent};
use crate::messages::{moves, titles};
use crate::modes::mode::{Mode, ModeView, Shared};
use crate::place::{Place, Wanted};
use crate::scene::TableScene;
use crate::services::Services;
use crate::table::{Depth, Hand, Standing};

/// With a game this long, or one won, a player has something to lose.
const MOVES_WORTH_KEEPING: usize = 250;
/// After this many moves a player needs no welcome.
const WELCOME_MOVES: usize = 12;

/// The welcome goes between games, as the room that it frees would move the stock in mid-play.
fn dismiss_welcome_after(attempt: &Attempt, services: &mut Services) {
    let is_under_way = attempt.is_played() && attempt.history().len() >= WELCOME_MOVES;
    if is_under_way && !services.settings().tip_dismissed {
        let dismissal = Choice::Switch(Switch::WelcomeDismissed, true);
        services.saves.set(dismissal);
    }
}

/// The risk to storage is told at a deal after the first win, and never beside a win or an offer.
fn check_storage_at(attempt: &Attempt, services: &mut Services) {
    let mut earlier = services.saves.library.attempts().iter();
    if earlier.any(|saved| saved.outcome() == Outcome::Won)
        && !attempt.is_over()
        && invitation::offered(attempt, services).is_none()
    {
        services.saves.check_whether_kept(&mut services.outbox);
    }
}

impl Play {
    /// Makes `attempt` the player's game, in place of `earlier`.
    pub fn open(mut attempt: Attempt, earlier: Option<&Play>, services: &mut Services) -> Play {
        let now = services.now();
        casino::end_if_spent(&mut attempt);
        services.saves.open(&mut attempt, &services.clock);
        services.coach.verdicts.forget_if_full();
        if let Some(earlier) = earlier {
            dismiss_welcome_after(&earlier.attempt, services);
        }
        dismiss_welcome_after(&attempt, services);
        check_storage_at(&attempt, services);

        let rules = attempt.rules();
        let deal = titles::origin(attempt.origin);
        services.outbox.say(say!(dealt, game = rules.game(), deal));
        // Plain "Canister" is a name that people give to several games.
        let needs_rules = rules.game() == Game::Canister || Variant::listed(rules).is_none();
        Play {
            hand: Hand::default(),
            standing: Standing::new(attempt.history()),
            request: None,
            note: (needs_rules && !attempt.is_casino()).then_some(Note::Rules),
            moved_at: now,
            attempt,
        }
    }

    pub fn update(&mut self, intent: PlayIntent, services: &mut Services) -> Option<Wanted> {
        match intent {
            PlayIntent::AutoComplete => {
                let finish = self.finish(services)?.to_vec();
                self.hand.clear();
                self.play(&finish, services);
            }
            PlayIntent::SendUpSafeCards => self.send_up_safe_cards(services),
            PlayIntent::DrawToIt => {
                let draws = vec![Move::Draw; self.adviser(services).prompt()?.draws];
                self.hand.clear();
                self.play(&draws, services);
                self.request = Some(Request::Hint(Depth::Move));
            }
            PlayIntent::CashOut => self.cash_out(services),
            // These are all about a win.
            PlayIntent::WayBack | PlayIntent::Review | PlayIntent::Analyse
                if self.attempt.is_casino() => {}
            PlayIntent::WayBack => self.ask(Request::WayBack, services),
            PlayIntent::Solution { after } if after > self.history().len() => {}
            PlayIntent::Solution { after } => self.ask(Request::Solution { after }, services),
            PlayIntent::DeclineDaily => services.saves.end_daily_offer(&services.clock),
            PlayIntent::Review => return Some(self.review()),
            PlayIntent::Analyse => return Some(self.analyse(services)),
        }
        None
    }

    /// Leaves nothing held, asked for or said.
    pub fn clear(&mut self) {
        self.hand.clear();
        self.request = None;
        self.note = None;
    }

    pub fn add_time(&mut self, millis: u64) {
        self.attempt.add_time(millis);
    }

    pub fn save_time(&mut self, services: &mut Services) {
        services.saves.library.save_time(&mut self.attempt);
    }

    /// When the time on show next changes, if the clock is running.
    pub fn next_second(&self, services: &Services) -> Option<u64> {
        let wait = 1000 - self.attempt.millis() % 1000;
        services.clock.is_running().then(|| services.now() + wait)
    }

    /// Any save may take with it one of the game's that was waiting, and change the game's id.
    pub fn follow_own_save(&mut self, services: &Services) {
        services.saves.library.follow_own_save(&mut self.attempt);
    }

    /// Takes up what another tab has made of the game, and says whether its moves have changed.
    pub fn follow_storage(&mut self, services: &mut Services) -> bool {
        let (before, was_over) = (self.history().clone(), self.attempt.is_over());
        services.saves.library.follow(&mut self.attempt);
        let has_changed = *self.history() != before;
        if has_changed || self.attempt.is_over() != was_over {
            self.clear();
        }
        has_changed
    }

    fn point(&mut self, gesture: Gesture, services: &mut Services) {
        if self.attempt.is_over() {
            return;
        }
        if let Some(mv) = self.hand.follow(gesture, self.attempt.history(), services) {
            let was_hinted = self.request == Some(Request::Hint(Depth::Move));
            let prompt = self.adviser(services).prompt();
            self.play(&[mv], services);
            // A hint for a run of draws stays, and goes on to the card that they fetch.
            if was_hinted && mv == Move::Draw && prompt.is_some_and(|prompt| prompt.cue.fetches()) {
                self.request = Some(Request::Hint(Depth::Move));
            }
        } else if self.hand.selected().is_some() {
            self.note = None;
        }
    }

    fn send_up_safe_cards(&mut self, services: &mut Services) {
        if self.attempt.is_over() {
            return;
        }
        let moves = safe_moves(self.history().position());
        self.hand.clear();
        if moves.is_empty() {
            self.hand.refuse(say!(refuse_none_safe), services);
        }
        self.play(&moves, services);
    }

    /// Plays moves that one Undo takes back. Every move of the game goes through here.
    fn play(&mut self, moves: &[Move], services: &mut Services) {
        let from = self.history().cursor();
        let auto_play = services.settings().auto_play;
        if moves.is_empty()
            || self.attempt.is_over()
            || self.attempt.play(moves, auto_play).is_err()
        {
            return;
        }
        self.save(services);
        services.saves.end_daily_offer(&services.clock);
        if self.attempt.is_won() && services.settings().speed != Speed::Instant {
            services.outbox.push(Effect::Celebrate);
        }
        if !self.attempt.is_won() && self.history().len() == MOVES_WORTH_KEEPING {
            services.saves.check_whether_kept(&mut services.outbox);
        }
        Hand::announce(self.history(), from, services);
    }

    fn cash_out(&mut self, services: &mut Services) {
        if self.attempt.is_casino() && !self.attempt.is_over() && self.history().cursor() > 0 {
            self.hand.clear();
            self.attempt.end();
            self.save(services);
        }
    }

    fn save(&mut self, services: &mut Services) {
        self.request = None;
        self.note = None;
        self.moved_at = services.now();
        casino::end_if_spent(&mut self.attempt);
        services.saves.save(&mut self.attempt, &services.clock);
    }

    fn seek(&mut self, count: usize, services: &mut Services) {
        let from = self.history().cursor();
        if count == from {
            return;
        }
        self.hand.clear();
        self.attempt.seek(count);
        self.save(services);
        services.outbox.say(moves::travelled(self.history(), from));
    }
}

impl Mode for Play {
    fn handle(&mut self, intent: TableIntent, services: &mut Services) -> Option<Wanted> {
        match intent {
            TableIntent::Gesture(gesture) => self.point(gesture, services),
            TableIntent::Undo => self.seek(self.history().undo_point(), services),
            TableIntent::Redo => self.seek(self.history().redo_point(), services),
            TableIntent::Reset => self.seek(0, services),
            TableIntent::Hint => self.hint(services),
            TableIntent::Cancel => {
                self.hand.let_go(services);
                self.clear();
            }
            TableIntent::ReadOut(pile) => {
                services
                    .outbox
                    .say(moves::pile_contents(self.history(), pile));
            }
        }
        None
    }

    fn settle(&mut self, services: &mut Services) -> Option<Wanted> {
        if self.attempt.is_casino() {
            self.standing.advance(self.attempt.history());
            return self.settle_casino(services);
        }
        if services.settings().outlook {
            services.saves.note_help(&self.attempt, &services.clock);
        }
        if let Some((count, note)) = self.way_back(services) {
            self.seek(count, services);
            self.request = None;
            self.note = Some(note);
        }
        self.standing.advance(self.attempt.history());
        self.solution(services)
    }

    fn question(&self, services: &Services) -> Option<Question> {
        if self.attempt.is_casino() {
            return self.casino_question(services);
        }
        self.requested_question(services)
            .or_else(|| self.unasked_question(services))
    }

    fn due(&self, services: &Services) -> Option<u64> {
        if self.standing.is_searching() {
            return Some(services.now());
        }
        self.pause_ends(services)
    }

    fn rules(&self) -> Rules {
        self.attempt.rules()
    }

    fn place(&self) -> Place {
        Place::Play
    }

    fn address(&self) -> Option<Address> {
        None
    }

    fn shared(&self) -> Shared<'_> {
        Shared::Game {
            attempt: &self.attempt,
            so_far: self.attempt.address(self.history().cursor()),
            position: self.history().position(),
        }
    }

    fn view(&self, services: &Services) -> ModeView {
        view::view(self, services)
    }

    fn table(&self, services: &Services) -> TableScene {
        view::table(self, &view::message(self, services), services)
    }
}
