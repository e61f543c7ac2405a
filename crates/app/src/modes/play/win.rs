//! What a win meant, and one good thing to do next.

use fairdeal_bank::Difficulty;
use fairdeal_engine::Layout;
use fairdeal_player::{Attempt, Credit, Origin, Records, Variant};
use fairdeal_words::{Phrase, say};

use crate::intent::{Open, Panel, PlayIntent};
use crate::messages::{figures, titles};
use crate::scene::widget::*;
use crate::services::Services;

/// After this many wins in a row at one grade, the next is suggested.
const READY_FOR_MORE: u32 = 3;

pub fn card(attempt: &Attempt, services: &Services) -> Option<Widget> {
    if !attempt.is_won() {
        return None;
    }
    let credit = services.saves.library.figures().credit(attempt);
    let deal = titles::deal(attempt.origin, attempt.rules());
    let (headline, how) = match credit {
        Credit::Shared => (say!(shared_win), deal),
        Credit::Counted { aided, .. } => (say!(you_won), say!(won_how, deal, aided)),
        Credit::EarlierWinStands | Credit::Uncounted => {
            let aided = attempt.is_aided();
            (say!(you_won), say!(won_how, deal, aided))
        }
    };
    let card = group("win")
        .named(say!(result))
        .with(Widget::new(Kind::Heading { level: 2 }, headline))
        .with(aside(how))
        .with(totals(attempt, credit, services))
        .with(meaning(attempt, credit, services))
        .with(ways_on(attempt, services));
    Some(card)
}

fn totals(attempt: &Attempt, credit: Credit, services: &Services) -> Widget {
    let moves = figures::number(attempt.history().cursor() as u32);
    let mut shown = group("figures").with(figure(moves, say!(moves)));
    if services.settings().timer && attempt.is_played() {
        shown.add(figure(figures::time(attempt.seconds()), say!(time)));
    }
    if matches!(credit, Credit::Counted { .. }) {
        let (all, variant) = (
            services.saves.library.figures(),
            Variant::of(attempt.rules()),
        );
        let streak = figures::number(all.statistics(variant).streak);
        shown.add(figure(streak, say!(streak)));
        if attempt.rules().layout() == Layout::Canfield {
            shown.add(figure(
                figures::money(all.bankroll(variant)),
                say!(bankroll),
            ));
        }
    }
    shown
}

fn achievements(attempt: &Attempt, records: Records, services: &Services) -> Vec<Phrase> {
    let mut lines = Vec::new();
    if records.first_win {
        lines.push(say!(first_win));
    }
    if records.best_time {
        lines.push(say!(best_time_yet));
    }
    if records.fewest_moves {
        lines.push(say!(fewest_moves_yet));
    }
    let all = services.saves.library.figures();
    let dailies = all.daily_wins(Variant::of(attempt.rules()));
    if let Some(Origin::Daily(date)) = attempt.origin
        && dailies.has(date)
    {
        if dailies.has_month(date.plus(1 - i32::from(date.day()))) {
            lines.push(say!(month_won));
        }
        let days = dailies.streak(services.clock.today());
        if days > 1 {
            lines.push(say!(daily_streak, days));
        }
    }
    lines
}

fn meaning(attempt: &Attempt, credit: Credit, services: &Services) -> Widget {
    let item = |line| Widget::new(Kind::Item, line);
    let mut list = Widget::bare(Kind::List).style("meant");
    match credit {
        Credit::Counted { records, .. } => {
            for line in achievements(attempt, records, services) {
                list.add(item(line).style("best"));
            }
        }
        Credit::EarlierWinStands => list.add(item(say!(first_win_stands))),
        Credit::Shared | Credit::Uncounted => {}
    }
    let count = services.coach.verdicts.shortest_win(attempt.history());
    if count < attempt.history().cursor() {
        list.with(item(say!(shortest_win, count)))
    } else {
        list.with(item(say!(no_shorter_win)))
    }
}

fn suggestion(attempt: &Attempt, services: &Services) -> Option<Widget> {
    let (all, variant) = (
        services.saves.library.figures(),
        Variant::of(attempt.rules()),
    );
    let harder = match attempt.origin {
        Some(Origin::Bank { grade, .. }) => Difficulty::ALL.into_iter().find(|&g| g > grade),
        _ => None,
    };
    let is_ready = all.statistics_at(variant, attempt.grade).streak >= READY_FOR_MORE
        && services.settings().difficulty == attempt.grade;
    if let Some(grade) = harder
        && is_ready
    {
        let label = say!(try_grade, grade = grade.id());
        return Some(primary(label, Open::NewGameAt(grade)));
    }
    let game = attempt.rules().game();
    let dailies = all.daily_wins(Variant::of(game.rules()));
    if dailies.has(services.clock.today()) {
        return None;
    }
    Some(primary(
        say!(todays_daily),
        Open::Daily { game, date: None },
    ))
}

fn ways_on(attempt: &Attempt, services: &Services) -> Widget {
    let next_deal = button(say!(next_deal), Open::NewGame);
    let row = match suggestion(attempt, services) {
        Some(suggestion) => group("row").with(suggestion).with(next_deal),
        None => group("row").with(next_deal.style("primary")),
    };
    row.with(button(say!(review), PlayIntent::Review))
        .with(button(say!(share), Panel::Share))
}
