//! Stepping through what is on show, and taking it up.

use fairdeal_engine::Rules;
use fairdeal_player::{Address, Attempt, History};
use fairdeal_questions::Question;

use super::state::{Show, Watch};
use super::view;
use crate::effect::Sound;
use crate::intent::{Focus, Gesture, ReviewIntent, TableIntent, WatchIntent};
use crate::messages::{Delay, moves};
use crate::modes::mode::{Mode, ModeView, Shared};
use crate::place::{Arrival, Exercise, Place, Seat, Subject, Wanted};
use crate::services::Services;
use crate::table::sequel;

impl Watch {
    /// `game` is the player's. With a `cursor` it is being come back to, and waits there.
    pub fn open(
        subject: Subject,
        cursor: Option<usize>,
        game: &Attempt,
        services: &mut Services,
    ) -> Result<Watch, Delay> {
        let (show, history) = Show::of(subject, game, services)?;
        let mut watch = Watch {
            show,
            history,
            next_step: None,
            has_refused: false,
        };
        if let Some(count) = cursor {
            watch.history.seek(count);
        } else if matches!(watch.show, Show::Demonstration { .. }) {
            watch.play_on(services);
        }
        if watch.show.reviewing().is_some() {
            services.coach.worker.revive();
            services.saves.note_help(game, &services.clock);
        }
        Ok(watch)
    }

    pub fn update(&mut self, intent: WatchIntent, services: &mut Services) -> Option<Wanted> {
        self.has_refused = false;
        match intent {
            WatchIntent::Seek(count) => self.seek(count, services),
            WatchIntent::TogglePlayback => self.toggle_playback(services),
            WatchIntent::PlayFromHere => return Some(self.take_up()),
            WatchIntent::Review(intent) => return self.update_review(intent, services),
            WatchIntent::Close => return Some(self.close()),
        }
        None
    }

    fn update_review(&mut self, intent: ReviewIntent, services: &Services) -> Option<Wanted> {
        let Show::Review(reviewing) = &mut self.show else {
            return None;
        };
        self.next_step = None;
        match intent {
            ReviewIntent::Ask { may_peek } => {
                reviewing.ask(may_peek);
                reviewing.focus = Focus::Verdict;
            }
            ReviewIntent::Read(focus) => {
                reviewing.focus = focus;
                if let Some(detour) = reviewing.detour.take() {
                    self.history = reviewing.game.history().clone();
                    self.history.seek(detour.after);
                }
            }
            ReviewIntent::ShowMe => {
                self.history = reviewing.take_detour(reviewing.review(services)?)?;
                self.play_on(services);
            }
            ReviewIntent::TryAgain => {
                let retry = reviewing.retry(reviewing.review(services)?)?;
                return Some(Wanted::place(Place::learn(Exercise::Retry(Box::new(
                    retry,
                )))));
            }
        }
        None
    }

    fn seek(&mut self, count: usize, services: &Services) {
        self.history.seek(count);
        self.next_step = None;
        self.has_refused = false;
        if let Show::Review(reviewing) = &mut self.show
            && reviewing.detour.is_none()
        {
            reviewing.look_at(self.history.cursor(), services);
        }
    }

    fn toggle_playback(&mut self, services: &Services) {
        if self.next_step.take().is_some() {
            return;
        }
        if self.history.cursor() == self.history.len() {
            self.seek(0, services);
        }
        self.play_on(services);
    }

    /// Takes the next step when its caption has had time to be read, or stops at the end.
    fn play_on(&mut self, services: &Services) {
        let caption = view::caption(self, services).text;
        let letters = services.words.catalogue().plain(&caption).chars().count() as u64;
        let pace = match &self.show {
            Show::Demonstration { .. } => 1500 + 40 * letters,
            Show::Review(reviewing) if reviewing.detour.is_some() => sequel::PACE,
            Show::Review(reviewing) if reviewing.focus != Focus::Move => 1500 + 40 * letters,
            _ => 500 + 12 * letters,
        };
        let has_more = self.history.cursor() < self.history.len();
        self.next_step = has_more.then_some(services.now() + pace);
    }

    fn close(&self) -> Wanted {
        match self.show {
            Show::BoardSolution { .. } => Wanted::place(Place::Analyse(Arrival::EmptyHanded)),
            _ => Wanted::place(Place::Play),
        }
    }

    /// Leaves a detour, or else leaves altogether.
    fn cancel(&mut self, services: &Services) -> Option<Wanted> {
        match self.show.reviewing() {
            Some(reviewing) if reviewing.detour.is_some() => {
                self.update_review(ReviewIntent::Read(reviewing.focus), services)
            }
            _ => Some(self.close()),
        }
    }

    /// The position on show as the player's game. Unless that only adds to the game, it is a new
    /// attempt beside it.
    fn take_up(&self) -> Wanted {
        let shown = self.history.played();
        let attempt = if let Some((game, after)) = self.show.branch() {
            let only_adds = after == game.history().len() && !game.is_won();
            let mut taken = if only_adds { game.clone() } else { game.copy() };
            taken.seek(after);
            taken.borrow_moves(&shown).expect("they have been replayed");
            taken
        } else if let Some(game) = self.show.game() {
            let mut copy = game.copy();
            copy.seek(shown.len());
            copy
        } else {
            let history = History::of(self.history.at(0).clone(), &shown);
            Attempt::new(history.expect("they have been replayed"), None, None)
        };
        let is_the_game = |game: &Attempt| attempt.history().played() == game.history().played();
        if self.show.game().is_some_and(is_the_game) {
            return Wanted::place(Place::Play);
        }
        Wanted::game(Seat::Given(Box::new(attempt)))
    }
}

impl Mode for Watch {
    fn handle(&mut self, intent: TableIntent, services: &mut Services) -> Option<Wanted> {
        match intent {
            TableIntent::Gesture(Gesture::LetGo | Gesture::Drop { .. }) | TableIntent::Hint => {}
            TableIntent::Gesture(_) => {
                self.has_refused = true;
                services.sound(Sound::Refusal);
            }
            TableIntent::Undo => self.seek(self.history.undo_point(), services),
            TableIntent::Redo => self.seek(self.history.redo_point(), services),
            TableIntent::Reset => self.seek(0, services),
            TableIntent::Cancel => return self.cancel(services),
            TableIntent::ReadOut(pile) => {
                services
                    .outbox
                    .say(moves::pile_contents(&self.history, pile));
            }
        }
        None
    }

    fn settle(&mut self, services: &mut Services) -> Option<Wanted> {
        if self.next_step.is_some_and(|due| due <= services.now()) {
            self.seek(self.history.redo_point(), services);
            self.play_on(services);
        }
        if let Show::Review(reviewing) = &mut self.show {
            reviewing.note(services);
            if let Some(detour) = reviewing.resume_detour(services) {
                self.history = detour;
            }
        }
        // The table shows whatever is being read, as soon as the review has come.
        if let Some(reviewing) = self.show.reviewing()
            && reviewing.detour.is_none()
            && let Some(review) = reviewing.review(services)
            && let Some(count) = reviewing.place_of_focus(review)
        {
            self.history.seek(count);
        }
        None
    }

    fn question(&self, services: &Services) -> Option<Question> {
        let coach = &services.coach;
        if let Some(reviewing) = self.show.reviewing() {
            if let Some(retry) = reviewing.task_to_make(services) {
                return Some(retry.into());
            }
            let is_awaited = reviewing.review(services).is_none();
            return reviewing
                .question
                .as_ref()
                .filter(|_| is_awaited)
                .cloned()
                .map(Question::from);
        }
        if let Some(question) = self.show.explanation()
            && coach.explanations.reply_to(question).is_none()
        {
            return Some(question.clone().into());
        }
        coach.verdicts.question(self.history.position())
    }

    fn due(&self, _: &Services) -> Option<u64> {
        self.next_step
    }

    fn rules(&self) -> Rules {
        self.history.position().rules()
    }

    fn place(&self) -> Place {
        let detour = self.show.reviewing().and_then(|reviewing| reviewing.detour);
        Place::Watch {
            subject: self.show.subject(self.history.cursor()),
            cursor: Some(detour.map_or(self.history.cursor(), |detour| detour.after)),
        }
    }

    fn address(&self) -> Option<Address> {
        match self.show {
            Show::Review(_) | Show::Solution { .. } => None,
            Show::BoardSolution { .. } => Some(Address::Analysis),
            Show::Demonstration { game, .. } => Some(Address::Demo(game)),
        }
    }

    fn shared(&self) -> Shared<'_> {
        let position = self.history.position();
        let Some(attempt) = self.show.game() else {
            return Shared::position(position);
        };
        let mut so_far = attempt.address(self.show.branch().map_or(0, |(_, after)| after));
        if let Address::Deal { moves, .. } | Address::Position { moves, .. } = &mut so_far {
            moves.extend(self.history.played());
        }
        Shared::Game {
            attempt,
            so_far,
            position,
        }
    }

    fn view(&self, services: &Services) -> ModeView {
        view::view(self, services)
    }
}
