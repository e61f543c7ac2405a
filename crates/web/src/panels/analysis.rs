//! The analysis board: any position, its verdict, and the worth of each move.

use fairdeal_engine::{Game, MAX_POSITION_BYTES, Move, Position};
use fairdeal_player::{Address, Advice, Draft, Findings, History, Outlook, words};
use leptos::prelude::*;

use super::editor::editor;
use crate::browser::link;
use crate::game::{App, Showing, Viewer};
use crate::screen::widgets::{button, copyable, file_button, game_menu};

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

fn move_row(position: &Position, mv: Move, findings: &Findings) -> AnyView {
    let outlook = match (findings.outlook(position), position.play(mv)) {
        (Outlook::Unwinnable, _) | (_, Err(_)) => Outlook::Unwinnable,
        (_, Ok(next)) => findings.outlook(&next),
    };
    let worth = match outlook {
        Outlook::Winnable => "Keeps the win",
        Outlook::Unwinnable => "Loses",
        _ => outlook.name(),
    };
    view! {
        <li>
            <div>{words::instruction(position, mv)}</div>
            <span class=format!("outlook {}", outlook.id())>{worth}</span>
        </li>
    }
    .into_any()
}

fn results(app: App, position: Position) -> impl IntoView {
    let address = Address::Position(Box::new(position.clone()), Vec::new());
    let link = link(&address.to_string());
    let (text, rules) = (position.to_string(), position.rules());
    let position = StoredValue::new(position);
    let line = move || {
        app.findings
            .read()
            .line(&position.read_value())
            .filter(|line| !line.is_empty())
    };
    let watch = move || {
        if let Some(Ok(history)) = line().map(|line| History::of(position.get_value(), &line)) {
            app.watch(Viewer::new(history, Showing::Solution(None)));
        }
    };
    let rows = move || {
        let (position, findings) = (position.read_value(), app.findings.read());
        let row = |mv| move_row(&position, mv, &findings);
        position.legal_moves().into_iter().map(row).collect_view()
    };
    let solution = Memo::new(move |_| {
        line().map(|line| {
            line.iter()
                .map(Move::to_string)
                .collect::<Vec<_>>()
                .join(" ")
        })
    });
    view! {
        <p class="verdict" role="status">{move || verdict(&position.read_value(), &app.findings.read())}</p>
        <p class="aside">{format!("{}. {}", rules.game().name(), rules.summary())}</p>
        <div class="row fill">
            {button("Play this position", move || app.open(address.clone())).class("primary").view()}
            {button("Step through the solution", watch).enabled(move || solution.read().is_some()).view()}
        </div>
        <ul class="list" aria-label="Legal moves">{rows}</ul>
        {copyable("Position as text", text)}
        {copyable("Link to the position", link)}
        {move || solution.get().map(|moves| copyable("Solution", moves))}
    }
}

pub fn panel(app: App) -> impl IntoView {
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
    let analysed = Memo::new(move |_| app.analysed.get());
    view! {
        <div class="analysis">
            <div>
                <div class="row fill">
                    {game_menu(move || entry.game(), move |game| entry.choose(game))}
                    {button("Use the table", from_table).view()}
                    {file_button("Open a file", MAX_POSITION_BYTES, from_file)}
                </div>
                <div class="field">
                    <label for="position-text">"Paste a position"</label>
                    <textarea
                        id="position-text"
                        rows="6"
                        spellcheck="false"
                        autocapitalize="off"
                        prop:value=move || entry.text.get()
                        on:input=move |event| entry.read(event_target_value(&event))
                    />
                </div>
                <p class="problem" role="alert">{entry.problem}</p>
                <details>
                    <summary>"Enter it card by card"</summary>
                    {editor(entry.draft, move || entry.read_draft())}
                </details>
            </div>
            <div>
                {move || match analysed.get() {
                    Some(position) => results(app, position).into_any(),
                    None => view! { <p class="aside">"Give a whole position to see whether it can be won. Boards from Freecell Solver, PySolFC and Solvitaire are read too."</p> }.into_any(),
                }}
            </div>
        </div>
    }
}
