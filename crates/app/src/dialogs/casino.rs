//! The casino game's statistics, and what the coach offers in it.

use fairdeal_player::{Address, Attempt, CasinoResult, CasinoTotals, Origin, casino_rules};
use fairdeal_words::{Phrase, names, say};

use super::listing::{Labels, Listing, action, row};
use super::settings::checkbox;
use crate::intent::{Open, PlayIntent, Removal, Switch};
use crate::messages::figures;
use crate::scene::widget::*;
use crate::services::Services;

pub fn coaching(attempt: &Attempt, services: &Services) -> Vec<Widget> {
    let best_line = |label, after| button(label, PlayIntent::Solution { after });
    let from_here = best_line(say!(casino_best_from_here), attempt.history().cursor());
    let offers = group("stack")
        .with(from_here.enabled(!attempt.is_won()))
        .with(best_line(say!(casino_best_from_the_deal), 0));
    vec![
        offers,
        aside(say!(casino_about_help)),
        checkbox(Switch::TwoStepHints, services.settings()),
    ]
}

pub fn statistics(listing: &Listing, services: &Services) -> Vec<Widget> {
    let book = services.saves.library.casino();
    let totals = book.totals();
    let headline = group("figures")
        .with(figure(figures::number(totals.deals), say!(played)))
        .with(figure(average(&totals), say!(casino_average_up)))
        .with(figure(figures::money(totals.bankroll), say!(bankroll)));
    let mut widgets = vec![headline, aside(say!(casino_about_statistics))];
    let [own, coach] = book.beside_the_coach();
    if own.deals > 0 {
        widgets.push(heading(say!(casino_beside_the_coach, count = own.deals)));
        widgets.push(comparison([own, coach]));
    }
    let mut rows = book
        .latest()
        .map(|result| result_row(result, listing, services));
    widgets.push(heading(say!(recent_games)));
    widgets.push(listing.page(say!(no_recent_games), &mut rows));
    widgets
}

/// The mean, to a tenth of a card.
fn average(totals: &CasinoTotals) -> Phrase {
    let deals = u64::from(totals.deals);
    if deals == 0 {
        return say!(no_figure);
    }
    let tenths = (10 * u64::from(totals.cards_up) + deals / 2) / deals;
    names::decimal(tenths, 1)
}

fn comparison(columns: [CasinoTotals; 2]) -> Widget {
    let line = |name, figure: fn(&CasinoTotals) -> Phrase| {
        Widget::bare(Kind::Row)
            .with(Widget::new(Kind::RowHeading, name))
            .with_all(columns.map(|totals| Widget::new(Kind::Cell, figure(&totals))))
    };
    let players = [say!(casino_you), say!(casino_coach)];
    let headings = Widget::bare(Kind::Row)
        .with(Widget::bare(Kind::Cell))
        .with_all(players.map(|name| Widget::new(Kind::ColumnHeading, name)));
    Widget::bare(Kind::Table).with_all([
        headings,
        line(say!(casino_average_up), average),
        line(say!(casino_best), |totals| figures::number(totals.best)),
        line(say!(casino_in_profit), |totals| {
            figures::number(totals.in_profit)
        }),
        line(say!(casino_money), |totals| figures::money(totals.bankroll)),
    ])
}

fn result_row(result: CasinoResult, listing: &Listing, services: &Services) -> Widget {
    let at = result.paid_at.unwrap_or(0);
    let date = names::short_date(services.clock.date_at(at));
    let title = say!(
        casino_played_at,
        date,
        time = services.clock.time_of_day_at(at)
    );
    let mut facts = vec![
        say!(casino_card_count, count = result.cards_up),
        figures::winnings(result.cards_up),
    ];
    facts.extend(result.coach.map(|count| say!(casino_coach_count, count)));
    let deal = Open::Address(Address::Deal {
        rules: casino_rules(),
        origin: Origin::Casino(result.number),
        moves: Vec::new(),
    });
    let labels = Labels {
        ask: say!(remove),
        confirm: say!(really_remove),
    };
    let removal = Removal::CasinoResult(result.number);
    let open = action(say!(casino_open), &title, deal);
    row(&title, Phrase::facts(facts))
        .with_if(!listing.is_confirming(removal), open)
        .with_all(listing.removal_buttons(removal, labels, &title))
}
