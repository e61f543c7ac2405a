//! A game's statistics by grade, as a chart and a table, and the games behind them.

use fairdeal_bank::Difficulty;
use fairdeal_engine::{Layout, Rules};
use fairdeal_player::{DealResult, SavedAttempt, Statistics, Variant};
use fairdeal_words::{Phrase, names, say};

use super::casino;
use super::contents::{Behind, Contents};
use super::listing::{Labels, Listing, action, attempt_row, attempt_title, row};
use crate::intent::{DialogIntent, Open, Removal};
use crate::messages::{figures, titles};
use crate::place::Wanted;
use crate::scene::widget::*;
use crate::services::Services;
use crate::table::menus;

pub struct StatisticsDialog {
    variant: Variant,
    /// Whether it is turned to the casino game, in place of `variant`.
    is_casino: bool,
    listing: Listing,
}

/// The figures for one grade, or for all.
struct Column {
    name: Phrase,
    totals: Statistics,
}

fn grade_name(grade: Option<Difficulty>) -> Phrase {
    grade.map_or_else(|| say!(other_grade), names::grade)
}

fn chart(columns: &[Column]) -> Widget {
    let mut chart = Widget::bare(Kind::Picture)
        .named(say!(about_chart))
        .style("chart");
    for Column { name, totals } in columns {
        let bar = |count: u32| {
            let percent = count * 100 / totals.played.max(1);
            Widget::bare(Kind::Bar { percent })
        };
        let bars = group("bar")
            .with(bar(totals.unaided).style("unaided"))
            .with(bar(totals.aided).style("aided"));
        let share = match totals.percent_won() {
            Some(percent) => say!(percentage, percent),
            None => say!(no_figure),
        };
        chart = chart.with_all([text(name.clone()), bars, text(share)]);
    }
    let legend = [aside(say!(won_unaided)), aside(say!(won_with_help))];
    chart.with(group("legend").with_all(legend))
}

fn table(columns: &[Column]) -> Widget {
    let line = |name, figure: fn(&Statistics) -> Option<Phrase>| {
        let mut line = Widget::bare(Kind::Row).with(Widget::new(Kind::RowHeading, name));
        for column in columns {
            let shown = figure(&column.totals).unwrap_or_else(|| say!(no_figure));
            line.add(Widget::new(Kind::Cell, shown));
        }
        line
    };
    let mut grades = Widget::bare(Kind::Row).with(Widget::bare(Kind::Cell));
    for column in columns {
        grades.add(Widget::new(Kind::ColumnHeading, column.name.clone()));
    }
    let table = Widget::bare(Kind::Table).with_all([
        grades,
        line(say!(played), |s| Some(figures::number(s.played))),
        line(say!(won), |s| Some(figures::number(s.won()))),
        line(say!(won_unaided), |s| Some(figures::number(s.unaided))),
        line(say!(won_with_help), |s| Some(figures::number(s.aided))),
        line(say!(streak), |s| Some(figures::number(s.streak))),
        line(say!(best_streak), |s| Some(figures::number(s.best_streak))),
        line(say!(best_time), |s| s.best_seconds.map(figures::time)),
        line(say!(fewest_moves), |s| s.fewest_moves.map(figures::number)),
    ]);
    Widget::bare(Kind::Scroller)
        .named(say!(statistics_by_grade))
        .style("figures-table")
        .with(table)
}

fn recent_row(saved: &SavedAttempt, services: &Services) -> Widget {
    let title = attempt_title(saved);
    attempt_row(saved, services)
        .with(action(say!(replay), &title, Open::Replay(saved.id)))
        .with(action(say!(review), &title, Open::Review(saved.id)))
}

impl StatisticsDialog {
    pub fn new(rules: Rules) -> StatisticsDialog {
        StatisticsDialog {
            variant: Variant::of(rules),
            is_casino: false,
            listing: Listing::default(),
        }
    }

    fn menu(&self) -> Widget {
        let chosen = Some(self.variant).filter(|_| !self.is_casino);
        let browse = |variant| DialogIntent::Browse(variant).into();
        let casino = option(
            say!(casino_game),
            "casino",
            self.is_casino,
            DialogIntent::BrowseCasino,
        );
        menus::variants(Variant::all(), chosen, browse).with(casino)
    }

    fn columns(&self, services: &Services) -> Vec<Column> {
        let all = services.saves.library.figures();
        let mut columns = vec![Column {
            name: say!(all_grades),
            totals: all.statistics(self.variant),
        }];
        for grade in Difficulty::ALL.map(Some).into_iter().chain([None]) {
            columns.push(Column {
                name: grade_name(grade),
                totals: all.statistics_at(self.variant, grade),
            });
        }
        columns
    }

    fn result_row(&self, result: &DealResult, services: &Services) -> Widget {
        let deal = match (result.origin, result.grade) {
            (None, Some(grade)) => say!(some_graded_deal, grade = grade.id()),
            (origin, _) => titles::origin(origin),
        };
        let date = names::short_date(services.clock.date_at(result.at()));
        let time = services.clock.time_of_day_at(result.at());
        let title = say!(result_title, deal, date, time);
        let detail = match result.win {
            Some(win) => {
                let time = figures::time(win.seconds);
                say!(result_won, aided = result.aided, time, count = win.moves)
            }
            None => say!(result_not_won),
        };
        let labels = Labels {
            ask: say!(remove),
            confirm: say!(really_remove),
        };
        let removal = Removal::Result(result.deal);
        row(&title, detail).with_all(self.listing.removal_buttons(removal, labels, &title))
    }
}

impl Contents for StatisticsDialog {
    fn title(&self) -> Phrase {
        say!(statistics)
    }

    fn update(&mut self, intent: DialogIntent, services: &mut Services) -> Option<Wanted> {
        let library = &mut services.saves.library;
        match self.listing.update(&intent) {
            Some(Removal::Result(deal)) => library.remove_result(deal),
            Some(Removal::CasinoResult(number)) => library.remove_casino_result(number),
            _ => {}
        }
        if intent == DialogIntent::BrowseCasino {
            self.is_casino = true;
            self.listing = Listing::default();
        }
        if let DialogIntent::Browse(variant) = intent {
            *self = StatisticsDialog::new(variant.rules());
        }
        None
    }

    fn view(&self, _: &Behind, services: &Services) -> Vec<Widget> {
        if self.is_casino {
            return [
                vec![self.menu()],
                casino::statistics(&self.listing, services),
            ]
            .concat();
        }
        let (library, variant) = (&services.saves.library, self.variant);
        let columns = self.columns(services);
        let totals = &columns[0].totals;
        let mut headline = group("figures")
            .with(figure(figures::number(totals.won()), say!(won)))
            .with(figure(figures::number(totals.streak), say!(streak)));
        let mut about = vec![say!(about_statistics)];
        if variant.rules().layout() == Layout::Canfield {
            let bankroll = figures::money(library.figures().bankroll(variant));
            headline.add(figure(bankroll, say!(bankroll)));
            about.push(say!(about_bankroll));
        }

        let is_listed = |saved: &&SavedAttempt| {
            saved.is_worth_keeping() && saved.variant() == variant && !saved.is_casino()
        };
        let recent = library.attempts().iter().filter(is_listed);
        let mut recent = recent.map(|saved| recent_row(saved, services));
        let results = library.figures().removable(variant);
        let mut results = results.map(|result| self.result_row(result, services));
        vec![
            self.menu(),
            headline,
            chart(&columns),
            table(&columns),
            aside(Phrase::sentences(about)),
            heading(say!(recent_games)),
            self.listing.page(say!(no_recent_games), &mut recent),
            Widget::new(Kind::Details, say!(remove_a_result))
                .with(self.listing.page(say!(no_recent_games), &mut results)),
        ]
    }
}
