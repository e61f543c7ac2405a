//! What a win meant, and one good thing to do next.

use fairdeal_bank::Difficulty;
use fairdeal_engine::Layout;
use fairdeal_player::{Credit, DailyWins, Figures, Origin, Records, Variant};

use crate::intent::{Intent, Panel};
use crate::model::Model;
use crate::scene::widget::*;
use crate::words;

/// After this many wins in a row at one grade, the next is suggested.
const READY_FOR_MORE: u32 = 3;

fn bests(records: Records) -> Vec<&'static str> {
    let mut bests = Vec::new();
    bests.extend(records.first_win.then_some(words::FIRST_WIN));
    bests.extend(records.best_time.then_some(words::BEST_TIME_YET));
    bests.extend(records.fewest_moves.then_some(words::FEWEST_MOVES_YET));
    bests
}

fn next_step(model: &Model, results: &Figures, dailies: &DailyWins) -> Option<Widget> {
    let (attempt, variant) = (&model.attempt, Variant::of(model.attempt.rules()));
    let at_grade = results.statistics_at(variant, attempt.grade);
    let harder = match attempt.origin {
        Some(Origin::Bank {
            grade: Difficulty::Easy,
            ..
        }) => Some(Difficulty::Medium),
        Some(Origin::Bank {
            grade: Difficulty::Medium,
            ..
        }) => Some(Difficulty::Hard),
        _ => None,
    };
    let is_ready = at_grade.streak >= READY_FOR_MORE && model.settings.difficulty == attempt.grade;
    if let Some(grade) = harder.filter(|_| is_ready) {
        return Some(primary(
            &words::try_grade(grade),
            Intent::DealAt(Some(grade)),
        ));
    }
    let daily = primary(words::TODAYS_DAILY, Intent::Daily(variant.game, None));
    (!dailies.has(model.now.today())).then_some(daily)
}

pub fn card(model: &Model) -> Option<Widget> {
    let attempt = Some(&model.attempt).filter(|attempt| attempt.is_won() && model.is_playing())?;
    let results = model.library.figures();
    let (moves, variant) = (attempt.history().cursor(), Variant::of(attempt.rules()));
    let credit = results.credit(attempt);
    let own = match credit {
        Credit::Counted { aided, records } => Some((aided, records)),
        _ => None,
    };
    let all = results.statistics(variant);
    let dailies = results.daily_wins(variant);

    let figures = (group("figures").with(figure(&moves.to_string(), words::MOVES)))
        .with_if(
            model.settings.timer && attempt.is_played(),
            figure(&words::clock(attempt.seconds()), words::TIME),
        )
        .with_if(
            own.is_some(),
            figure(&all.streak.to_string(), words::STREAK),
        )
        .with_if(
            own.is_some() && variant.game.layout() == Layout::Canfield,
            figure(
                &words::money(results.bankroll(variant) as i32),
                words::BANKROLL,
            ),
        );
    let mut meant = Widget::new(Kind::List, "").style("meant");
    let mut add = |line: &str, style| meant.add(Widget::new(Kind::Item, line).style(style));
    for best in own.map(|own| bests(own.1)).unwrap_or_default() {
        add(best, "best");
    }
    if let Some(Origin::Daily(date)) = attempt.origin
        && own.is_some()
        && dailies.has(date)
    {
        let streak = dailies.streak(model.now.today());
        if dailies.has_month(date.plus(1 - i32::from(date.day()))) {
            add(words::MONTH_WON, "best");
        }
        if streak > 1 {
            add(&words::daily_streak(streak), "best");
        }
    }
    if credit == Credit::EarlierWinStands {
        add(words::FIRST_WIN_STANDS, "");
    }
    add(
        &words::against_shortest(moves, model.coach.verdicts.shortest_win(attempt.history())),
        "",
    );

    let title = words::deal_title(attempt.origin, attempt.rules());
    let (headline, how) = match attempt.is_played() {
        true => (
            words::YOU_WON,
            words::won_how(&title, own.map_or(attempt.is_aided(), |own| own.0)),
        ),
        false => (words::SHARED_WIN, title),
    };
    let again = button(words::DEAL_AGAIN, Intent::NewGame);
    let ways = match next_step(model, results, dailies) {
        Some(step) => group("row").with(step).with(again),
        None => group("row").with(again.style("primary")),
    };
    let ways = (ways.with(button(words::REVIEW, Intent::Review)))
        .with(button(words::SHARE, Intent::Show(Panel::Share)));
    let card = (group("win").named(words::RESULT)).with(Widget::new(Kind::Heading(2), headline));
    Some(card.with(aside(&how)).with(figures).with(meant).with(ways))
}
