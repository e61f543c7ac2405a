//! A game's statistics by grade, as a chart and a table, and the games behind them.

use fairdeal_bank::Difficulty;
use fairdeal_engine::Layout;
use fairdeal_player::{SavedAttempt, Statistics};

use super::lists::{action, attempt_row, attempts, confirmed, paged, row};
use crate::intent::{Intent, Removal};
use crate::model::Model;
use crate::scene::widget::*;
use crate::view::modes::variant_menu;
use crate::words;

type Figure = fn(&Statistics) -> Option<u32>;

const FIGURES: [(&str, Figure); 8] = [
    (words::PLAYED, |s| Some(s.played)),
    (words::WON, |s| Some(s.won())),
    (words::WON_UNAIDED, |s| Some(s.unaided)),
    (words::WON_WITH_HELP, |s| Some(s.aided)),
    (words::STREAK, |s| Some(s.streak)),
    (words::BEST_STREAK, |s| Some(s.best_streak)),
    (words::BEST_TIME, |s| s.best_seconds),
    (words::FEWEST_MOVES, |s| s.fewest_moves),
];

fn chart(columns: &[(String, Statistics)]) -> Widget {
    let mut chart = Widget::new(Kind::Picture, "")
        .named(words::ABOUT_CHART)
        .style("chart");
    for (name, figures) in columns {
        let bar = |count: u32| Widget::new(Kind::Bar(count * 100 / figures.played.max(1)), "");
        let bars = (group("bar").with(bar(figures.unaided).style("unaided")))
            .with(bar(figures.aided).style("aided"));
        chart = (chart.with(text(name)).with(bars))
            .with(text(&words::percent(figures.won(), figures.played)));
    }
    let legend = group("legend")
        .with(aside(words::WON_UNAIDED))
        .with(aside(words::WON_WITH_HELP));
    chart.with(legend)
}

fn table(columns: &[(String, Statistics)]) -> Widget {
    let mut grades = Widget::new(Kind::Row, "").with(Widget::new(Kind::Cell, ""));
    for (name, _) in columns {
        grades.add(Widget::new(Kind::ColumnHeading, name));
    }
    let mut table = Widget::new(Kind::Table, "").with(grades);
    for (name, figure) in FIGURES {
        let mut row = Widget::new(Kind::Row, "").with(Widget::new(Kind::RowHeading, name));
        for (_, figures) in columns {
            let cell = match figure(figures) {
                Some(seconds) if name == words::BEST_TIME => words::clock(seconds),
                Some(number) => number.to_string(),
                None => words::NO_FIGURE.into(),
            };
            row.add(Widget::new(Kind::Cell, &cell));
        }
        table.add(row);
    }
    Widget::new(Kind::Scroller, "")
        .named(words::BY_GRADE)
        .style("figures-table")
        .with(table)
}

fn recent(model: &Model, saved: &SavedAttempt) -> Widget {
    let (row, title) = attempt_row(model, saved);
    (row.with(action(words::REPLAY, &title, Intent::Replay(saved.id)))).with(action(
        words::REVIEW,
        &title,
        Intent::ReviewSaved(saved.id),
    ))
}

/// The results that can be struck out: those that hold a record first, then the latest.
fn removable(model: &Model) -> Widget {
    let ordered = model.library.figures().removable(model.browsed());
    let mut rows = ordered.map(|result| {
        let title = words::result_title(result, model.now.date_at(result.at()));
        let row = row(&title, &words::result_detail(result));
        confirmed(
            model,
            row,
            Removal::Result(result.deal),
            (words::REMOVE, words::REALLY_REMOVE),
            &title,
        )
    });
    Widget::new(Kind::Details, words::REMOVE_RESULTS).with(paged(
        model,
        words::NO_RECENT,
        &mut rows,
    ))
}

pub fn panel(model: &Model, body: Widget) -> Widget {
    let (variant, results) = (model.browsed(), model.library.figures());
    let all = results.statistics(variant);
    let mut columns = vec![(words::ALL.to_owned(), all)];
    for grade in Difficulty::ALL.map(Some).into_iter().chain([None]) {
        let figures = results.statistics_at(variant, grade);
        columns.push((words::grade_column(grade), figures));
    }
    let has_bankroll = variant.game.layout() == Layout::Canfield;
    let figures = group("figures")
        .with(figure(&all.won().to_string(), words::WON))
        .with(figure(&all.streak.to_string(), words::STREAK))
        .with_if(
            has_bankroll,
            figure(
                &words::money(results.bankroll(variant) as i32),
                words::BANKROLL,
            ),
        );
    let about = words::sentences(&[
        words::ABOUT_STATISTICS,
        if has_bankroll {
            words::ABOUT_BANKROLL
        } else {
            ""
        },
    ]);
    let kept = attempts(model)
        .iter()
        .filter(|saved| saved.is_worth_keeping());
    body.with(variant_menu(variant, &|_| true, Intent::Browse))
        .with(figures)
        .with(chart(&columns))
        .with(table(&columns))
        .with(aside(&about))
        .with(heading(words::RECENT))
        .with(paged(
            model,
            words::NO_RECENT,
            &mut kept.map(|saved| recent(model, saved)),
        ))
        .with(removable(model))
}
