//! Decides what the solver should think about, and acts on the player's requests when it knows.

use crate::view::*;
use fairdeal_engine::Position;
use fairdeal_player::{Advice, Findings, History, Outlook, WayBack};

use super::solver::SolverLink;
use super::{App, Panel, Showing, Viewer};

/// Something that the player has asked of the coach. Any move withdraws it.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Request {
    Hint,
    WayBack,
    /// A solution from the position after this many moves.
    Solution(usize),
}

/// The analysed position, or else the first of its successors, that is still undecided.
fn analysis_question(position: &Position, findings: &Findings) -> Option<Position> {
    if findings.outlook(position) == Outlook::Unwinnable {
        return None;
    }
    let successors = (position.legal_moves().into_iter()).filter_map(|mv| position.play(mv).ok());
    (std::iter::once(position.clone()).chain(successors))
        .find(|position| findings.outlook(position) == Outlook::Thinking)
}

impl App {
    pub fn ask(self, request: Request) {
        self.clear_table();
        self.panel.set(None);
        self.mark_aided();
        self.request.set(Some(request));
    }

    pub fn mark_aided(self) {
        if !self.sitting.read_untracked().aided {
            self.change_game(|sitting| sitting.aided = true);
        }
    }

    /// The position whose verdict is wanted most, if any is.
    fn question(self) -> Option<Position> {
        let findings = self.findings.read();
        if self.panel.get() == Some(Panel::Analysis) {
            return analysis_question(self.analysed.read().as_ref()?, &findings);
        }
        let reviewing = matches!(&*self.viewer.read(), Some(v) if v.showing == Showing::Review);
        let (request, outlook) = (self.request.get(), self.outlook.get());
        self.with_history(|history| {
            let bisect = |count| match findings.way_back(history, count) {
                WayBack::Ask(count) => Some(count),
                _ => None,
            };
            let requested = match request {
                Some(Request::WayBack) => bisect(history.cursor()),
                Some(Request::Solution(count)) => Some(count),
                _ if reviewing => bisect(history.len()),
                _ => None,
            };
            let current = (outlook == Outlook::Thinking).then_some(history.cursor());
            (requested
                .into_iter()
                .chain(current)
                .map(|count| history.at(count)))
            .find(|position| findings.outlook(position) == Outlook::Thinking)
            .cloned()
        })
    }

    fn conclude(self, note: String) {
        self.cancel();
        self.note.set(Some(note));
    }

    fn try_way_back(self) {
        let sitting = self.sitting.read();
        let (cursor, disclosure) = (
            sitting.history.cursor(),
            Advice::disclosure(sitting.history.position()),
        );
        let way = self.findings.read().way_back(&sitting.history, cursor);
        drop(sitting);
        let text = match way {
            WayBack::Ask(_) => return,
            WayBack::Found { count, .. } if count == cursor => "This game can still be won.".into(),
            WayBack::Found { count, exact } => {
                untrack(|| self.travel(|history| history.seek(count)));
                let last = if exact {
                    "that can be won"
                } else {
                    "that is known to be winnable"
                };
                format!(
                    "Back at the last position {last}, before move {}.",
                    count + 1
                )
            }
            WayBack::NeverWinnable => "This deal could never be won.".into(),
            WayBack::Unknown => "The solver can't tell where this game could be won.".into(),
        };
        self.conclude(text + disclosure);
    }

    fn try_solution(self, count: usize) {
        let start = self.sitting.read().history.at(count).clone();
        let findings = self.findings.read();
        let text = match (findings.line(&start), findings.outlook(&start)) {
            (Some(line), _) => {
                let history = History::of(start, &line).expect("the line was replayed");
                return self.watch(Viewer::new(history, Showing::Solution(Some(count))));
            }
            (None, Outlook::Thinking) => return,
            (None, Outlook::Unwinnable) => "There is no solution from there.",
            (None, _) => "The solver could not find a solution, and can't tell if there is one.",
        };
        self.conclude([text, Advice::disclosure(&start)].concat());
    }

    pub fn start_coach(self) {
        let link = SolverLink::new(move |position, answer| {
            self.findings
                .update(|findings| findings.learn(&position, answer));
        });
        effect(move || link.ask(self.question()));
        effect(move || match self.request.get() {
            Some(Request::WayBack) => self.try_way_back(),
            Some(Request::Solution(count)) => self.try_solution(count),
            _ => {}
        });
        self.run_viewer();
    }
}
