//! The analysis board: entering a position, and keeping whatever has been entered.

use fairdeal_engine::{Card, PlayerView, Rules};
use fairdeal_player::{Address, Placement};
use fairdeal_questions::Sight;

use super::opening::Delay;
use super::{Model, Wanted};
use crate::intent::FileFault;
use crate::message::{Failure, Note};
use crate::state::{Analysis, Mode, Stage};

/// The fragment of a link, if that is what `text` is.
fn link_in(text: &str) -> Option<&str> {
    let (before, fragment) = text.trim().split_once('#')?;
    let is_link = before.is_empty() || before.starts_with("http");
    (is_link && !text.trim().contains([' ', '\n'])).then_some(fragment)
}

impl Model {
    pub(crate) fn analysis(&self) -> Option<&Analysis> {
        match &self.mode {
            Mode::Analysing(analysis) => Some(analysis),
            _ => None,
        }
    }

    fn analysis_mut(&mut self) -> Option<&mut Analysis> {
        match &mut self.mode {
            Mode::Analysing(analysis) => Some(analysis),
            _ => None,
        }
    }

    /// Opens the board as it was left.
    pub(super) fn analyse(&mut self) {
        let analysis = Analysis::restore(self.library.workbench().clone(), self.attempt.rules());
        self.enter(Mode::Analysing(Box::new(analysis)));
    }

    pub(super) fn analyse_table(&mut self) {
        let history = self.attempt.history();
        let mut sight = Sight::new(history.position(), history.knowledge());
        if self.settings.no_peeking {
            let view = PlayerView::new(history.position(), history.knowledge());
            sight.position = view.position().clone();
        } else {
            sight.unseen.clear();
        }
        self.note_help();
        self.analyse();
        self.analysis_mut()
            .into_iter()
            .for_each(|a| a.explore(&sight, &[]));
    }

    pub(super) fn type_position(&mut self, text: String) {
        let Some(analysis) = self.analysis_mut() else {
            return;
        };
        analysis.typed.clone_from(&text);
        (self.opener.opening, self.dialogs.note) = (None, None);
        if !text.trim().is_empty() {
            self.want(Wanted::Analyse(text));
        }
    }

    pub(super) fn position_file(&mut self, file: Result<String, FileFault>) {
        match file {
            Ok(text) => self.type_position(text),
            Err(why) => self.tell(Note::Failed(Failure::File(why))),
        }
    }

    pub(super) fn try_analysing(&mut self, text: &str) -> Result<(), Delay> {
        let Some(game) = self.analysis().map(|a| a.placement.rules().game()) else {
            return Ok(());
        };
        let (sight, moves) = match link_in(text).map(str::parse) {
            None => (self.read(text, Some(game))?, Vec::new()),
            Some(Ok(Address::Position { text, moves })) => (self.read(&text, Some(game))?, moves),
            Some(Ok(Address::Deal {
                rules,
                origin,
                moves,
            })) => {
                let position = self.dealt(rules, origin, &moves)?.start().clone();
                let unseen = Vec::new();
                (Sight { position, unseen }, moves)
            }
            Some(Ok(_)) => return Err(Failure::NoPositionInLink.into()),
            Some(Err(why)) => return Err(Failure::Address(why).into()),
        };
        self.clear_table();
        let Some(analysis) = self.analysis_mut() else {
            return Ok(());
        };
        analysis.explore(&sight, &moves);
        // Cards half placed by hand are kept. A whole table gives way to the new one.
        if matches!(analysis.placement.missing(), 0 | 52) {
            analysis.placement = analysis
                .as_placement()
                .unwrap_or(Placement::new(game.rules()));
        }
        let reached = self.history().position().clone();
        self.library.note_analysis(&sight.position, self.now.millis);
        if !moves.is_empty() {
            self.library.note_analysis(&reached, self.now.millis);
        }
        self.tell(Note::OnTheTable(sight.position.rules().game()));
        self.note = None;
        Ok(())
    }

    /// Changes the game or the rules of what is being entered. Nothing entered is dropped.
    pub(super) fn analyse_as(&mut self, rules: Rules) {
        let is_pasting = self.dialogs.panel.is_some();
        let Some(analysis) = self.analysis_mut() else {
            return;
        };
        if !analysis.placement.change_rules(rules) {
            if !matches!(analysis.placement.missing(), 0 | 52) {
                return self.tell(Note::OtherLayout);
            }
            analysis.placement = Placement::new(rules);
        }
        if is_pasting {
            let typed = analysis.typed.clone();
            self.type_position(typed);
        }
    }

    pub(super) fn start_placing(&mut self) {
        self.clear_table();
        if let Some(analysis) = self.analysis_mut() {
            if analysis.placement.missing() == 0
                && let Some(placement) = analysis.as_placement()
            {
                analysis.placement = placement;
            }
            analysis.stage = Stage::Placing;
        }
    }

    pub(super) fn edit_placement(&mut self, edit: &dyn Fn(&mut Placement)) {
        self.note = None;
        if let Some(analysis) = self.analysis_mut().filter(|a| a.stage == Stage::Placing) {
            edit(&mut analysis.placement);
        }
    }

    pub(super) fn place(&mut self, card: Option<Card>) {
        self.edit_placement(&|placement| placement.place(card));
        if let (Some(analysis), Some(card)) = (self.analysis_mut(), card) {
            analysis.name(card);
        }
    }

    /// Analyses the cards placed or, if they are not all there, goes back to the last position.
    pub(super) fn finish_placing(&mut self) {
        match self.analysis_mut() {
            Some(analysis) if analysis.placement.missing() == 0 => {
                let text = analysis.placement.to_string();
                self.want(Wanted::Analyse(text));
            }
            Some(analysis) if analysis.history.is_some() => analysis.stage = Stage::Exploring,
            _ => {}
        }
    }
}
