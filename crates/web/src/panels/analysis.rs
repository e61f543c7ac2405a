//! The analysis board: any position, its verdict, and the worth of each move.

use crate::view::*;
use std::time::Duration;

use fairdeal_engine::{Game, MAX_POSITION_BYTES, Move, Position};
use fairdeal_player::{Address, Advice, Draft, Findings, History, Outlook, words};

use super::editor::editor;
use crate::browser::{link, set_timeout};
use crate::game::{App, Showing, Viewer};
use crate::screen::widgets::{
    aside, button, copyable, field, file_button, game_menu, problem_line, status,
};

/// The three forms of the position being analysed, kept in step.
#[derive(Clone, Copy)]
struct Entry {
    text: RwSignal<String>,
    draft: RwSignal<Draft>,
    position: RwSignal<Option<Position>>,
    problem: RwSignal<String>,
}

impl Entry {
    fn settle(self, position: Result<Position, String>) {
        self.problem.set(words::capitalised(
            position.as_ref().err().map_or("", String::as_str),
        ));
        self.position.set(position.ok());
    }

    fn game(self) -> Game {
        self.draft.read().rules().game()
    }

    /// Text that names no game is read as the one in the menu, or else as whatever it fits.
    fn read(self, text: String) {
        let read = Position::read(&text, Some(self.game())).or_else(|_| text.parse::<Position>());
        if let Ok(position) = &read {
            self.draft.set(Draft::of(position));
        }
        let blank = text.trim().is_empty();
        self.settle(read.map_err(|why| {
            if blank {
                String::new()
            } else {
                why.to_string()
            }
        }));
        self.text.set(text);
    }

    fn read_draft(self) {
        let draft = self.draft.get();
        let position = if draft.unused() == 0 {
            draft.position()
        } else {
            Err(String::new())
        };
        self.text.set(
            position
                .as_ref()
                .map(Position::to_string)
                .unwrap_or_default(),
        );
        self.settle(position);
    }

    fn choose(self, game: Game) {
        self.draft.update(|draft| draft.change_game(game));
        match Position::read(&self.text.get(), Some(game)) {
            Ok(_) => self.read(self.text.get()),
            Err(_) => self.read_draft(),
        }
    }
}

fn verdict(position: &Position, findings: &Findings) -> String {
    let verdict = match (findings.line(position), findings.loss(position)) {
        (Some(line), _) if line.is_empty() => "Already won.".into(),
        (Some(line), _) => format!("Winnable, in {}.", words::count(line.len(), "move")),
        (_, Some((reason, _))) => format!(
            "Not winnable. {}.",
            words::capitalised(reason.trim_end_matches('.'))
        ),
        _ if findings.outlook(position) == Outlook::Thinking => return "Thinking…".into(),
        _ => "Can't tell: the solver reached its limit.".into(),
    };
    verdict + Advice::disclosure(position)
}

fn move_row(position: &Position, mv: Move, findings: &Findings) -> El {
    let outlook = match (findings.outlook(position), position.play(mv)) {
        (Outlook::Unwinnable, _) | (_, Err(_)) => Outlook::Unwinnable,
        (_, Ok(next)) => findings.outlook(&next),
    };
    let worth = match outlook {
        Outlook::Winnable => "Keeps the win",
        Outlook::Unwinnable => "Loses",
        _ => outlook.name(),
    };
    el("li").children([
        el("div").text(&words::instruction(position, mv)),
        el("span")
            .class(&format!("outlook {}", outlook.id()))
            .text(worth),
    ])
}

fn results(app: App, position: Position) -> Vec<El> {
    let address = Address::Position(Box::new(position.clone()), Vec::new());
    let link = link(&address.to_string());
    let (text, rules) = (position.to_string(), position.rules());
    let position = StoredValue::new(position);
    let solution = Memo::new(move |_| {
        let line = app.findings.read().line(&position.read_value());
        line.filter(|line| !line.is_empty())
    });
    let watch = move || {
        if let Some(Ok(history)) = solution
            .get()
            .map(|line| History::of(position.get_value(), &line))
        {
            app.watch(Viewer::new(history, Showing::Solution(None)));
        }
    };
    let rows = move || {
        let (position, findings) = (position.read_value(), app.findings.read());
        let row = |mv| move_row(&position, mv, &findings);
        position.legal_moves().into_iter().map(row).collect()
    };
    let written = move || {
        let moves: Vec<String> = solution
            .read()
            .iter()
            .flatten()
            .map(Move::to_string)
            .collect();
        Vec::from_iter((!moves.is_empty()).then(|| copyable("Solution", &moves.join(" "))))
    };
    vec![
        status(move || verdict(&position.read_value(), &app.findings.read())).class("verdict"),
        aside(&format!("{}. {}", rules.game().name(), rules.summary())),
        div("row fill").children([
            button("Play this position", move || app.open(address.clone())).class("primary"),
            button("Step through the solution", watch).enabled(move || solution.read().is_some()),
        ]),
        el("ul")
            .class("list")
            .named("Legal moves")
            .live_children(rows),
        copyable("Position as text", &text),
        copyable("Link to the position", &link),
        el("div").live_children(written),
    ]
}

pub fn panel(app: App) -> Vec<El> {
    let earlier = app.analysed.get();
    let entry = Entry {
        text: RwSignal::new(
            earlier
                .as_ref()
                .map(Position::to_string)
                .unwrap_or_default(),
        ),
        draft: RwSignal::new(
            earlier
                .as_ref()
                .map_or(Draft::new(app.game().rules()), Draft::of),
        ),
        position: app.analysed,
        problem: RwSignal::new(String::new()),
    };
    let from_table = move || {
        app.mark_aided();
        entry.read(app.shown.read().to_string());
    };
    let from_file = move |text: Result<String, String>| match text {
        _ if entry.text.is_disposed() => {}
        Ok(text) => entry.read(text),
        Err(why) => entry.settle(Err(format!("that file was not opened: {why}"))),
    };
    let output = div("flow").live_children(move || match app.analysed.get() {
        Some(position) => results(app, position),
        None => vec![aside(
            "Give a whole position to see whether it can be won. \
             Boards from Freecell Solver, PySolFC and Solvitaire are read too.",
        )],
    });
    // On a phone the verdict is below the editor, so the last card brings it into view.
    let verdict = StoredValue::new_local(output.clone());
    let edited = move || {
        entry.read_draft();
        if entry.position.read().is_some() {
            set_timeout(
                move || _ = verdict.try_with_value(|v| v.scroll_into_view()),
                Duration::ZERO,
            );
        }
    };
    let paste = (el("textarea")
        .attr("rows", "6")
        .attr("spellcheck", "false")
        .attr("autocapitalize", "off"))
    .live(move |area| area.set_property("value", entry.text.get().into()))
    .on("input", move |area| entry.read(area.value()));
    let input = div("flow").children([
        div("row fill").children([
            game_menu(move || entry.game(), move |game| entry.choose(game)),
            button("Use the table", from_table),
            file_button("Open a file", MAX_POSITION_BYTES, from_file),
        ]),
        field("Paste a position", paste),
        problem_line(entry.problem),
        el("details").children([
            el("summary").text("Enter it card by card"),
            editor(entry.draft, edited),
        ]),
    ]);
    vec![div("analysis").children([input, output])]
}
