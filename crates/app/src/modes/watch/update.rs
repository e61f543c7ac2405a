//! Stepping through what is on show, and taking it up.

use fairdeal_engine::Rules;
use fairdeal_player::{Address, Attempt, History};
use fairdeal_questions::Question;

use super::state::{Show, Watch};
use super::view;
use crate::effect::Sound;
use crate::intent::{Gesture, TableIntent, WatchIntent};
use crate::messages::{Delay, moves};
use crate::modes::mode::{Mode, ModeView, Shared};
use crate::place::{Arrival, Exercise, Place, Seat, Subject, Wanted};
use crate::services::Services;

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
        if matches!(watch.show, Show::Review { .. }) {
            services.saves.note_help(game, &services.clock);
        }
        if let Some(count) = cursor {
            watch.seek(count);
        } else if matches!(watch.show, Show::Demonstration { .. }) {
            watch.play_on(services);
        }
        Ok(watch)
    }

    pub fn update(&mut self, intent: WatchIntent, services: &mut Services) -> Option<Wanted> {
        self.has_refused = false;
        match intent {
            WatchIntent::Seek(count) => self.seek(count),
            WatchIntent::TogglePlayback => self.toggle_playback(services),
            WatchIntent::PlayFromHere => return Some(self.take_up()),
            WatchIntent::TryAgain => {
                let (_, retry) = self.review(services)?.retry.clone()?;
                return Some(Wanted::place(Place::learn(Exercise::Retry(retry))));
            }
            WatchIntent::Close => return Some(self.close()),
        }
        None
    }

    fn seek(&mut self, count: usize) {
        self.history.seek(count);
        self.next_step = None;
        self.has_refused = false;
        if let Show::Review { has_begun, .. } = &mut self.show {
            *has_begun = true;
        }
    }

    fn toggle_playback(&mut self, services: &Services) {
        if self.next_step.take().is_some() {
            return;
        }
        if self.history.cursor() == self.history.len() {
            self.seek(0);
        }
        self.play_on(services);
    }

    /// Takes the next step when its caption has had time to be read, or stops at the end.
    fn play_on(&mut self, services: &Services) {
        let caption = view::caption(self, services).text;
        let letters = services.site.words.plain(&caption).chars().count() as u64;
        let pace = match self.show {
            Show::Demonstration { .. } => 1500 + 40 * letters,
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

    /// The position on show as the player's game. Unless that only adds to the game, it is a new
    /// attempt beside it.
    fn take_up(&self) -> Wanted {
        let shown = self.history.played();
        let attempt = match &self.show {
            Show::Review { game, .. } => {
                let mut copy = game.copy();
                copy.seek(shown.len());
                copy
            }
            Show::Solution { game, after, .. } => {
                let only_adds = *after == game.history().len() && !game.is_won();
                let mut taken = if only_adds {
                    Attempt::clone(game)
                } else {
                    game.copy()
                };
                taken.seek(*after);
                taken.borrow_moves(&shown).expect("they have been replayed");
                taken
            }
            Show::BoardSolution { .. } | Show::Demonstration { .. } => {
                let history = History::of(self.history.at(0).clone(), &shown);
                Attempt::new(history.expect("they have been replayed"), None, None)
            }
        };
        let is_the_game = match &self.show {
            Show::Review { game, .. } | Show::Solution { game, .. } => {
                attempt.history().played() == game.history().played()
            }
            _ => false,
        };
        if is_the_game {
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
            TableIntent::Undo => self.seek(self.history.undo_point()),
            TableIntent::Redo => self.seek(self.history.redo_point()),
            TableIntent::Reset => self.seek(0),
            TableIntent::Cancel => return Some(self.close()),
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
            self.seek(self.history.redo_point());
            self.play_on(services);
        }
        if let Show::Review { has_begun, .. } = self.show
            && !has_begun
            && let Some(review) = self.review(services)
        {
            let first = review.remarks.first();
            self.seek(first.map_or(self.history.cursor(), |remark| remark.at));
        }
        None
    }

    fn question(&self, services: &Services) -> Option<Question> {
        let coach = &services.coach;
        if let Show::Review { question, .. } = &self.show
            && coach.reviews.reply_to(question).is_none()
        {
            return Some(question.clone().into());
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
        let is_waiting = matches!(self.show, Show::Review { has_begun, .. } if !has_begun);
        Place::Watch {
            subject: self.show.subject(),
            cursor: (!is_waiting).then_some(self.history.cursor()),
        }
    }

    fn address(&self) -> Option<Address> {
        match self.show {
            Show::Review { .. } | Show::Solution { .. } => None,
            Show::BoardSolution { .. } => Some(Address::Analysis),
            Show::Demonstration { game, .. } => Some(Address::Demo(game)),
        }
    }

    fn shared(&self) -> Shared<'_> {
        let position = self.history.position();
        let (attempt, mut so_far) = match &self.show {
            Show::Review { game, .. } => (game, game.address(0)),
            Show::Solution { game, after, .. } => (game, game.address(*after)),
            _ => return Shared::position(position),
        };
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
