//! A game's statistics by grade, as a chart and a table.

use fairdeal_bank::Difficulty;
use fairdeal_engine::Game;
use fairdeal_player::{Library, Record, Tally, words};
use leptos::prelude::*;

use super::saved;
use crate::game::App;
use crate::screen::widgets::game_menu;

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

fn chart(tallies: &[(String, Tally)]) -> impl IntoView + use<> {
    let bar = |(name, tally): &(String, Tally)| {
        let share = |count: u32| format!("{}%", count * 100 / tally.played.max(1));
        view! {
            <span>{name.clone()}</span>
            <div class="bar">
                <i class="unaided" style:width=share(tally.unaided) />
                <i class="aided" style:width=share(tally.aided) />
            </div>
            <span>{if tally.played == 0 { "–".into() } else { share(tally.won()) }}</span>
        }
    };
    view! {
        <div class="chart" role="img" aria-label="Chart of the share of games won at each grade. The table has the figures.">
            {tallies.iter().map(bar).collect_view()}
        </div>
        <p class="legend" aria-hidden="true"><i class="unaided" /> "Won unaided" <i class="aided" /> "Won with help"</p>
    }
}

fn table(tallies: &[(String, Tally)]) -> impl IntoView + use<> {
    let row = |(name, figure): (&'static str, Figure)| {
        let cell =
            |(_, tally): &(String, Tally)| view! { <td>{figure(tally).unwrap_or("–".into())}</td> };
        view! { <tr><th scope="row">{name}</th> {tallies.iter().map(cell).collect_view()}</tr> }
    };
    let heading = |(name, _): &(String, Tally)| view! { <th scope="col">{name.clone()}</th> };
    view! {
        <table>
            <thead><tr><td /> {tallies.iter().map(heading).collect_view()}</tr></thead>
            <tbody>{FIGURES.map(row)}</tbody>
        </table>
    }
}

pub fn panel(app: App) -> impl IntoView {
    let game = RwSignal::new(app.game());
    let records = Memo::new(move |_| app.watch_library(Library::records));
    let figures = move || {
        let tallies = tallies(&records.read(), game.get());
        (chart(&tallies), table(&tallies))
    };
    view! {
        {game_menu(move || game.get(), move |new| game.set(new))}
        {figures}
        <p class="aside">
            "A deal counts once, from your first move, and its first win stands. Help is a hint, the "
            "outlook, the coach, undo or reset. A streak ends when you leave a game unwon and play "
            "another. Other means plain shuffles and custom games."
        </p>
        <h3>"Recent games"</h3>
        {saved::recent(app)}
    }
}
