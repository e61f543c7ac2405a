//! The end of a casino game: the player beside the coach, and the most that was possible.

use fairdeal_engine::DealNumber;
use fairdeal_player::{Attempt, CasinoResult};
use fairdeal_words::{Phrase, say};

use super::ending::is_spent;
use super::questions::{coach_cards, most_up};
use crate::intent::{Open, Panel, PlayIntent};
use crate::messages::figures;
use crate::scene::widget::*;
use crate::services::Services;

pub fn card(attempt: &Attempt, number: DealNumber, services: &Services) -> Option<Widget> {
    if !attempt.is_over() {
        return None;
    }
    let position = attempt.history().position();
    let (headline, style) = if attempt.is_won() {
        (say!(casino_all_up), "win casino")
    } else if is_spent(position) {
        (say!(casino_spent), "win casino spent")
    } else {
        (say!(casino_cashed_out), "win casino")
    };
    let book = services.saves.library.casino();
    let bankroll = figures::money(book.totals().bankroll);
    let standing = Phrase::sentences([
        what_counts(position.cards_up(), book.result(number)),
        say!(casino_bankroll_is, bankroll),
    ]);
    let best_line = button(say!(casino_show_best), PlayIntent::Solution { after: 0 });
    let ways_on = group("row")
        .with(primary(say!(next_deal), Open::NewGame))
        .with(best_line)
        .with(button(say!(share), Panel::Share));
    let card = group(style)
        .named(say!(result))
        .with(Widget::new(Kind::Heading { level: 2 }, headline))
        .with(comparison(attempt, services))
        .with_all(praise(attempt, book.result(number), services).map(|it| text(it).style("best")))
        .with(text(standing))
        .with(ways_on);
    Some(card)
}

/// Nothing, if the bankroll has just the cards that are on the table.
fn what_counts(on_table: u8, result: CasinoResult) -> Phrase {
    if !result.counts() {
        return say!(casino_not_counted);
    }
    if result.cards_up == on_table {
        return Phrase::default();
    }
    let (count, score) = (result.cards_up, figures::winnings(result.cards_up));
    say!(casino_counted, count, score)
}

/// Only for cards that count.
fn praise(attempt: &Attempt, result: CasinoResult, services: &Services) -> Option<Phrase> {
    let own = attempt.history().position().cards_up();
    if !result.counts() || result.cards_up != own {
        return None;
    }
    let most = most_up(attempt.start(), services);
    if own > coach_cards(attempt, services)? {
        Some(say!(casino_beat_the_coach))
    } else if most.is_some_and(|most| most.is_proven && most.cards_up == own) {
        Some(say!(casino_got_the_most))
    } else {
        None
    }
}

fn comparison(attempt: &Attempt, services: &Services) -> Widget {
    let own = attempt.history().position().cards_up();
    let coach = coach_cards(attempt, services);
    let most = match most_up(attempt.start(), services) {
        Some(most) if most.is_proven => cells(most.cards_up),
        // A search that was cut short may have found less than someone has got.
        Some(most) => at_least(most.cards_up.max(own).max(coach.unwrap_or(0))),
        None => awaited(services),
    };
    let heading = |name| Widget::new(Kind::ColumnHeading, name);
    let headings = Widget::bare(Kind::Row)
        .with(Widget::bare(Kind::Cell))
        .with(heading(say!(casino_cards_up)))
        .with(heading(say!(casino_money)));
    let coach = coach.map_or_else(|| awaited(services), cells);
    Widget::bare(Kind::Table).with_all([
        headings,
        row(say!(casino_you), Phrase::default(), cells(own)).style("own"),
        row(say!(casino_coach), say!(casino_coach_how), coach),
        row(say!(casino_most), say!(casino_most_how), most),
    ])
}

fn row(who: Phrase, how: Phrase, cells: [Phrase; 2]) -> Widget {
    Widget::bare(Kind::Row)
        .with(Widget::bare(Kind::RowHeading).with(text(who).detail(how)))
        .with_all(cells.map(|cell| Widget::new(Kind::Cell, cell)))
}

fn cells(cards_up: u8) -> [Phrase; 2] {
    [figures::number(cards_up), figures::winnings(cards_up)]
}

fn at_least(cards_up: u8) -> [Phrase; 2] {
    cells(cards_up).map(|figure| say!(casino_at_least, figure))
}

fn awaited(services: &Services) -> [Phrase; 2] {
    if services.coach.worker.is_down() {
        return [say!(outlook_unknown), say!(no_figure)];
    }
    [say!(thinking), say!(no_figure)]
}
