//! Shows a solution, a review or a demonstration on the table, leaving the game as it is.

use std::time::Duration;

use crate::view::*;
use fairdeal_engine::Move;
use fairdeal_player::{Address, Advice, Findings, History, WayBack, words};

use super::App;
use crate::browser::set_timeout;

#[derive(Clone, PartialEq)]
pub enum Showing {
    /// A win from the game's position after this many moves, or from the analysis board.
    Solution(Option<usize>),
    Review,
    Demo(Vec<String>),
}

#[derive(Clone)]
pub struct Viewer {
    pub history: History,
    pub showing: Showing,
    pub playing: bool,
}

impl Viewer {
    pub fn new(mut history: History, showing: Showing) -> Viewer {
        if showing != Showing::Review {
            history.seek(0);
        }
        Viewer {
            history,
            playing: matches!(showing, Showing::Demo(_)),
            showing,
        }
    }

    /// How long a position stays while playing. A caption takes a while to read.
    fn pace(&self) -> Duration {
        Duration::from_millis(match &self.showing {
            Showing::Demo(captions) => 1500 + 40 * captions[self.history.cursor()].len() as u64,
            _ => 700,
        })
    }

    /// In a review, how many moves came before the one that lost, and a move that wins there.
    pub fn turning_point(&self, findings: &Findings) -> Option<(usize, Move)> {
        let way = (self.showing == Showing::Review)
            .then(|| findings.way_back(&self.history, self.history.len()));
        match way? {
            WayBack::Found { count, exact: true } => {
                Some((count, *findings.line(self.history.at(count))?.first()?))
            }
            _ => None,
        }
    }

    fn next_move(&self) -> String {
        let (cursor, total) = (self.history.cursor(), self.history.len());
        match self.history.move_from(cursor) {
            Some(mv) => {
                let what = words::instruction(self.history.position(), mv);
                format!("Move {} of {total}: {what}.", cursor + 1)
            }
            None => format!("The end, after {}.", words::count(total, "move")),
        }
    }

    fn verdict(&self, findings: &Findings) -> String {
        let history = &self.history;
        if let Some((count, better)) = self.turning_point(findings) {
            let describe = |mv| words::instruction(history.at(count), mv);
            let played = history.move_from(count).map(describe).unwrap_or_default();
            return format!(
                "Move {} lost the game: {played}. Better: {}.",
                count + 1,
                describe(better)
            );
        }
        match findings.way_back(history, history.len()) {
            WayBack::Ask(_) => "Reviewing…".into(),
            WayBack::Found { count, .. } if count == history.len() => {
                "No move lost this game.".into()
            }
            WayBack::Found { count, .. } => {
                format!(
                    "It could be won after move {count}. The solver can't tell which move lost it, if any did."
                )
            }
            WayBack::NeverWinnable => "This deal could never be won.".into(),
            WayBack::Unknown => "The solver can't tell if this game could be won.".into(),
        }
    }

    pub fn caption(&self, findings: &Findings) -> String {
        let cursor = self.history.cursor();
        let disclosure = Advice::disclosure(self.history.position());
        match &self.showing {
            Showing::Demo(captions) => captions[cursor].clone(),
            Showing::Solution(_) => self.next_move() + disclosure,
            Showing::Review
                if self
                    .turning_point(findings)
                    .is_some_and(|(at, _)| at == cursor) =>
            {
                self.verdict(findings) + disclosure
            }
            Showing::Review => format!(
                "{} {}{disclosure}",
                self.next_move(),
                self.verdict(findings)
            ),
        }
    }

    /// The move to light up on the table.
    pub fn featured_move(&self, findings: &Findings) -> Option<Move> {
        let cursor = self.history.cursor();
        match (&self.showing, self.turning_point(findings)) {
            (Showing::Demo(_), _) => None,
            (_, Some((count, better))) if count == cursor => Some(better),
            _ => self.history.move_from(cursor),
        }
    }
}

impl App {
    pub fn watch(self, viewer: Viewer) {
        self.cancel();
        self.panel.set(None);
        self.viewer.set(Some(viewer));
    }

    pub fn stop_watching(self) {
        self.clear_table();
    }

    pub fn review(self) {
        self.mark_aided();
        let history = self.sitting.read_untracked().history.clone();
        self.watch(Viewer::new(history, Showing::Review));
    }

    pub fn toggle_playback(self) {
        self.note.set(None);
        if let Some(viewer) = &mut *self.viewer.write() {
            viewer.playing = !viewer.playing;
            if viewer.playing && viewer.history.cursor() == viewer.history.len() {
                viewer.history.seek(0);
            }
        }
    }

    /// Takes up the game at the position on show.
    pub fn play_from_here(self) {
        let Some(Viewer {
            history, showing, ..
        }) = self.viewer.get_untracked()
        else {
            return;
        };
        self.clear_table();
        match showing {
            Showing::Review => self.travel(|game| game.seek(history.cursor())),
            Showing::Solution(Some(count)) => self.change_game(|sitting| {
                sitting.history.seek(count);
                for mv in history.moves().take(history.cursor()) {
                    sitting.history.play(mv).expect("the solution starts here");
                    sitting.played = true;
                }
            }),
            Showing::Solution(None) | Showing::Demo(_) => {
                let moves = history.moves().take(history.cursor()).collect();
                self.open(Address::Position(Box::new(history.at(0).clone()), moves));
            }
        }
    }

    fn advance_viewer(self) {
        if let Some(viewer) = &mut *self.viewer.write() {
            viewer.history.seek(viewer.history.cursor() + 1);
            viewer.playing = viewer.history.cursor() < viewer.history.len();
        }
    }

    pub(super) fn run_viewer(self) {
        // Any change to the viewer outdates the step that was waiting.
        let changes = StoredValue::new(0u32);
        effect(move || {
            *changes.write_value() += 1;
            let change = changes.get_value();
            if let Some(viewer) = self.viewer.read().as_ref().filter(|viewer| viewer.playing) {
                let step =
                    move || _ = (changes.get_value() == change).then(|| self.advance_viewer());
                set_timeout(step, viewer.pace());
            }
        });
        // A review goes to the losing move as soon as that is known.
        let turning_point = Memo::new(move |_| {
            let found = self
                .viewer
                .read()
                .as_ref()?
                .turning_point(&self.findings.read());
            found.map(|(count, _)| count)
        });
        effect(move || {
            if let Some(count) = turning_point.get() {
                untrack(|| self.travel(|history| history.seek(count)));
            }
        });
    }
}
