//! A game's statistics by grade, as a chart and a table.

use crate::view::*;
use fairdeal_bank::Difficulty;
use fairdeal_engine::Game;
use fairdeal_player::{Library, Record, Tally, words};

use super::saved;
use crate::game::App;
use crate::screen::widgets::{aside, game_menu};

type Figure = fn(&Tally) -> Option<String>;

const FIGURES: [(&str, Figure); 8] = [
    ("Played", |t| Some(t.played.to_string())),
    ("Won", |t| Some(t.won().to_string())),
    ("Won unaided", |t| Some(t.unaided.to_string())),
    ("Won with help", |t| Some(t.aided.to_string())),
    ("Streak", |t| Some(t.streak.to_string())),
    ("Best streak", |t| Some(t.best_streak.to_string())),
    ("Best time", |t| t.best_seconds.map(words::clock)),
    ("Fewest moves", |t| {
        t.fewest_moves.map(|moves| moves.to_string())
    }),
];

fn tallies(records: &[Record], game: Game) -> Vec<(String, Tally)> {
    let by_grade = Difficulty::ALL
        .map(Some)
        .into_iter()
        .chain([None])
        .map(|grade| {
            let name = words::capitalised(grade.map_or("other", Difficulty::id));
            (
                name,
                Tally::of(records, game, |record| record.grade == grade),
            )
        });
    let all = ("All".into(), Tally::of(records, game, |_| true));
    [all].into_iter().chain(by_grade).collect()
}

fn chart(tallies: &[(String, Tally)]) -> El {
    let bar = |(name, tally): &(String, Tally)| {
        let share = |count: u32| format!("{}%", count * 100 / tally.played.max(1));
        let part = |class, count| el("i").class(class).style("width", &share(count));
        let won = if tally.played == 0 {
            "–".into()
        } else {
            share(tally.won())
        };
        [
            el("span").text(name),
            div("bar").children([part("unaided", tally.unaided), part("aided", tally.aided)]),
            el("span").text(&won),
        ]
    };
    let about = "Chart of the share of games won at each grade. The table has the figures.";
    div("chart")
        .labelled("img", about)
        .children(tallies.iter().flat_map(bar))
}

fn legend() -> El {
    (el("p").class("legend").attr("aria-hidden", "true"))
        .child(el("i").class("unaided"))
        .text("Won unaided")
        .child(el("i").class("aided"))
        .text("Won with help")
}

fn table(tallies: &[(String, Tally)]) -> El {
    let heading = |scope, name| el("th").attr("scope", scope).text(name);
    let row = |(name, figure): (&'static str, Figure)| {
        let cell =
            |(_, tally): &(String, Tally)| el("td").text(figure(tally).as_deref().unwrap_or("–"));
        el("tr")
            .child(heading("row", name))
            .children(tallies.iter().map(cell))
    };
    let grades = tallies.iter().map(|(name, _)| heading("col", name));
    el("table").children([
        el("thead").child(el("tr").child(el("td")).children(grades)),
        el("tbody").children(FIGURES.map(row)),
    ])
}

pub fn panel(app: App) -> Vec<El> {
    let game = RwSignal::new(app.game());
    let figures = move || {
        let tallies = tallies(&app.watch_library(Library::records), game.get());
        vec![chart(&tallies), legend(), table(&tallies)]
    };
    vec![
        game_menu(move || game.get(), move |new| game.set(new)),
        div("flow").live_children(figures),
        aside(
            "A deal counts once, from your first move, and its first win stands. Help is a hint, the \
             outlook, the coach, undo or reset. A streak ends when you leave a game unwon and play \
             another. Other means plain shuffles and custom games.",
        ),
        el("h3").text("Recent games"),
        saved::recent(app),
    ]
}
