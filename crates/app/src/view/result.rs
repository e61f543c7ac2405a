//! What a win meant, and one good thing to do next.

use fairdeal_bank::Difficulty;
use fairdeal_engine::Layout;
use fairdeal_player::{DailyWins, DealResult, Origin, Statistics, Variant};

use crate::intent::{Intent, Panel};
use crate::model::Model;
use crate::scene::widget::*;
use crate::words;

/// After this many wins in a row at one grade, the next is suggested.
const READY_FOR_MORE: u32 = 3;

/// The records that `result` set among the others of its grade.
fn bests(results: &[DealResult], result: &DealResult) -> Vec<&'static str> {
    let is_earlier = |other: &DealResult| {
        other.grade == result.grade && other.deal != result.deal && other.at <= result.at
    };
    let before = Statistics::of(results, result.variant(), &is_earlier);
    let mut bests = Vec::new();
    if let Some(win) = result.win.filter(|win| win.is_ranked()) {
        bests.extend((before.won() == 0).then_some(words::FIRST_WIN));
        let beats = |best: Option<u32>, ours| best.is_some_and(|best| ours < best);
        bests.extend(beats(before.best_seconds, win.seconds).then_some(words::BEST_TIME_YET));
        bests.extend(beats(before.fewest_moves, win.moves).then_some(words::FEWEST_MOVES_YET));
    }
    bests
}

fn next_step(model: &Model, results: &[DealResult], dailies: &DailyWins) -> Option<Widget> {
    let (attempt, variant) = (&model.attempt, Variant::of(model.attempt.rules()));
    let at_grade = Statistics::of(results, variant, &|result| result.grade == attempt.grade);
    let harder = match attempt.origin {
        Some(Origin::Bank(Difficulty::Easy, _)) => Some(Difficulty::Medium),
        Some(Origin::Bank(Difficulty::Medium, _)) => Some(Difficulty::Hard),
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
    let results = &model.keeper.overview.as_ref()?.results;
    let (moves, variant, deal) = (
        attempt.history().cursor(),
        Variant::of(attempt.rules()),
        attempt.deal(),
    );
    let stands = results
        .iter()
        .find(|result| result.deal == deal && result.win.is_some());
    let is_this = |result: &&DealResult| {
        (result.win)
            .is_some_and(|win| (win.moves as usize, win.seconds) == (moves, attempt.seconds()))
    };
    let own = stands.filter(is_this).filter(|_| attempt.is_played());
    let all = Statistics::of(results, variant, &|_| true);
    let dailies = DailyWins::of(results, variant.game);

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
            figure(&words::money(all.bankroll), words::BANKROLL),
        );
    let mut meant = Widget::new(Kind::List, "").style("meant");
    let mut add = |line: &str, style| meant.add(Widget::new(Kind::Item, line).style(style));
    for best in own.map(|result| bests(results, result)).unwrap_or_default() {
        add(best, "best");
    }
    if let Some(date) = own.and_then(|result| result.daily) {
        let streak = dailies.streak(model.now.today());
        if dailies.has_month(date.plus(1 - i32::from(date.day()))) {
            add(words::MONTH_WON, "best");
        }
        if streak > 1 {
            add(&words::daily_streak(streak), "best");
        }
    }
    if attempt.is_played() && stands.is_some() && own.is_none() {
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
            words::won_how(&title, own.map_or(attempt.is_aided(), |r| r.aided)),
        ),
        false => (words::SHARED_WIN, title),
    };
    let again = button(words::DEAL_AGAIN, Intent::NewGame);
    let ways = match next_step(model, results, &dailies) {
        Some(step) => group("row").with(step).with(again),
        None => group("row").with(again.style("primary")),
    };
    let ways = (ways.with(button(words::REVIEW, Intent::Review)))
        .with(button(words::SHARE, Intent::Show(Panel::Share)));
    let card = (group("win").named(words::RESULT)).with(Widget::new(Kind::Heading(2), headline));
    Some(card.with(aside(&how)).with(figures).with(meant).with(ways))
}
