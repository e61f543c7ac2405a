//! Each game's results in puzzles and reviews.

use fairdeal_bank::Date;
use fairdeal_engine::Game;

use super::Library;
use crate::format::decode;
use crate::key::{Key, Profile};
use crate::learning::Learning;
use crate::result::Now;
use crate::store::Entry;
use crate::training::{Challenge, RatedPuzzle, ReviewedGame, Score, Training};

impl Library {
    pub fn training(&self, game: Game) -> &Training {
        &self.training[game.index()]
    }

    /// Notes a try at a puzzle. It `is_clean` if it was solved with no wrong move and no hint.
    pub fn score_puzzle(
        &mut self,
        game: Game,
        puzzle: RatedPuzzle,
        is_clean: bool,
        now: Now,
    ) -> Score {
        let training = self.latest_training(game);
        let score = training.try_again(&puzzle.id, is_clean, now);
        if score.is_none() {
            training.add(Challenge::first_try(puzzle, is_clean, now));
        }
        self.write_training(game);
        score.unwrap_or(Score::Rated)
    }

    /// Notes a try at one of the player's own mistakes.
    pub fn score_mistake(&mut self, game: Game, id: &str, is_clean: bool, now: Now) -> Score {
        let score = self.latest_training(game).try_again(id, is_clean, now);
        self.write_training(game);
        score.unwrap_or(Score::Unrated)
    }

    /// Puts a losing move in the queue, unless it has been there before.
    pub fn note_mistake(&mut self, game: Game, mistake: Challenge) {
        let training = self.latest_training(game);
        if training.find(&mistake.id).is_none() {
            training.add(mistake);
            self.write_training(game);
        }
    }

    /// Reading the same review again changes nothing.
    pub fn note_review(&mut self, game: Game, review: ReviewedGame) {
        let training = self.latest_training(game);
        let is_the_same = |old: &ReviewedGame| {
            ReviewedGame {
                at: old.at,
                ..review
            } == *old
        };
        if !training.reviews().iter().any(is_the_same) {
            training.add_review(review);
            self.write_training(game);
        }
    }

    /// Rates the tries that a release without ratings has stored. `find` gives a puzzle by its ID.
    pub fn carry_over(
        &mut self,
        game: Game,
        today: Date,
        find: &dyn Fn(&str) -> Option<RatedPuzzle>,
    ) {
        if self.unrated_tries(game, today, find).is_empty() {
            return;
        }
        // Another tab may have reset them, or rated them, since they were read.
        self.latest_training(game);
        self.read_profile(Profile::Learning(game));
        for challenge in self.unrated_tries(game, today, find) {
            self.training[game.index()].add(challenge);
        }
        self.write_training(game);
    }

    fn unrated_tries(
        &self,
        game: Game,
        today: Date,
        find: &dyn Fn(&str) -> Option<RatedPuzzle>,
    ) -> Vec<Challenge> {
        let (learning, training) = (self.learning(game), self.training(game));
        let mut tries = Vec::new();
        for (id, place) in learning.tried.iter().zip(1..) {
            if training.find(id).is_none()
                && let Some(puzzle) = find(id).filter(|puzzle| puzzle.id == *id)
            {
                let was_solved = learning.solved.contains(id);
                tries.push(Challenge::undated(puzzle, was_solved, place, today));
            }
        }
        tries
    }

    /// Forgets the game's lessons, puzzles and reviews, in every tab. An import brings them back.
    pub fn reset_progress(&mut self, game: Game, now: u64) {
        self.change_learning(game, Learning::clear);
        self.latest_training(game).reset(now);
        self.write_training(game);
    }

    /// The results as they are in storage, with any that another tab has added.
    fn latest_training(&mut self, game: Game) -> &mut Training {
        self.catch_up();
        self.read_training(game);
        &mut self.training[game.index()]
    }

    fn write_training(&mut self, game: Game) {
        let training = &mut self.training[game.index()];
        training.trim();
        self.store.write(Entry::new(Key::Training(game), training));
    }

    /// If two tabs wrote at once, the one whose result was overwritten puts it back here.
    pub(super) fn read_training(&mut self, game: Game) {
        let key = Key::Training(game);
        let ours = std::mem::take(&mut self.training[game.index()]);
        let Some(stored) = self.store.read::<Training>(&key) else {
            return;
        };
        let mut merged = stored.clone();
        if ours != stored && ours != Training::default() {
            merged.absorb(ours);
        }
        if merged != stored {
            self.store.write(Entry::new(key, &merged));
        }
        self.training[game.index()] = merged;
    }

    /// The entry that adds an export's `text` to what is here. `Archive::read` has checked it.
    pub(super) fn entry_adding_training(&self, game: Game, text: &str) -> Entry {
        let mut training = self.training(game).clone();
        training.import(decode(text).unwrap_or_default());
        Entry::new(Key::Training(game), &training)
    }
}
