//! What is counted, and what is not.

use fairdeal_bank::Date;
use fairdeal_engine::{DealNumber, Game, Move, Position};
use fairdeal_player::{Archive, Credit, Learning, Library, Now, Origin, Outcome, Records};

use crate::browser::*;
use crate::scene;

/// Deals that can still be won after a first draw.
fn deals<const N: usize>() -> [Position; N] {
    let mut deals = winnable().filter(|deal| solution(&deal.play(Move::Draw).unwrap()).is_some());
    std::array::from_fn(|_| deals.next().unwrap())
}

/// The streak and the best streak, which a reload must not change.
fn streaks(browser: &Browser, tab: &Library) -> [u32; 2] {
    let statistics = tab.figures().statistics(canfield());
    assert_eq!(browser.statistics(), statistics);
    [statistics.streak, statistics.best_streak]
}

#[test]
fn the_first_win_stands_however_often_the_deal_is_replayed() {
    let browser = Browser::default();
    let mut tab = browser.tab();
    let mut attempt = open_and_win(&mut tab, scene("finish"));
    attempt.seek(0);
    tab.save(&mut attempt, NOW);
    win(&mut tab, &mut attempt);
    assert_eq!(tab.figures().credit(&attempt), Credit::EarlierWinStands);
    open_and_win(&mut tab, scene("finish"));
    let figures = browser.statistics();
    assert_eq!(
        [
            figures.played,
            figures.unaided,
            figures.aided,
            figures.streak
        ],
        [1, 1, 0, 1]
    );
}

#[test]
fn a_streak_ends_only_when_a_game_is_left_for_a_move_in_another() {
    let (browser, [first, second, third]) = (Browser::default(), deals());
    let mut tab = browser.tab();
    open_and_win(&mut tab, first);
    begin(&mut tab, second);
    open(&mut tab, third.clone());
    open_and_win(&mut tab, scene("finish-british"));
    assert_eq!(streaks(&browser, &tab), [1, 1]);
    begin(&mut tab, third);
    assert_eq!(streaks(&browser, &tab), [0, 1]);
}

#[test]
fn a_break_is_dated_by_when_the_game_was_left() {
    let (browser, [first, left, next, last]) = (Browser::default(), deals());
    let mut tab = browser.tab();
    begin(&mut tab, first.clone());
    begin(&mut tab, left.clone());
    open_and_win(&mut tab, first);
    open_and_win(&mut tab, next);
    assert_eq!(streaks(&browser, &tab), [2, 2]);

    let left = begin(&mut tab, left);
    open_and_win(&mut tab, last);
    assert_eq!(streaks(&browser, &tab), [1, 2]);
    let copy = Browser::default();
    copy.tab().import(tab.export()).unwrap();
    assert_eq!(copy.statistics(), browser.statistics());

    tab.remove_result(left.deal());
    assert_eq!(streaks(&browser, &tab), [3, 3]);
}

#[test]
fn the_bankroll_is_staked_by_the_first_move_and_keeps_the_most_cards_up() {
    let (mut tab, [start]) = (Browser::default().tab(), deals());
    let line = solution(&start).unwrap();
    let first_up = line
        .iter()
        .position(|mv| matches!(mv, Move::ToFoundation(_)));
    let mut attempt = open(&mut tab, start);
    assert_eq!(tab.figures().bankroll(canfield()), 0);
    play(&mut tab, &mut attempt, &line[..=first_up.unwrap()]);
    attempt.seek(0);
    tab.save(&mut attempt, NOW);
    assert_eq!(tab.figures().bankroll(canfield()), -42);
    play(&mut tab, &mut attempt, &line);
    assert_eq!(tab.figures().bankroll(canfield()), 208);
}

#[test]
fn borrowed_moves_count_against_a_win_only_while_they_are_in_it() {
    let [start] = deals();
    let line = solution(&start).unwrap();
    for (back_to, is_own) in [(0, true), (1, false)] {
        let mut tab = Browser::default().tab();
        let mut attempt = open_link(&mut tab, start.clone(), None, &line[..5]);
        attempt.seek(back_to);
        play(&mut tab, &mut attempt, &line[back_to..]);
        let statistics = tab.figures().statistics(canfield());
        assert_eq!(
            (statistics.aided, statistics.best_seconds.is_some()),
            (1, is_own)
        );
        assert_eq!(tab.figures().bankroll(canfield()) == 208, is_own);
    }

    let mut tab = Browser::default().tab();
    let mut attempt = open(&mut tab, start);
    play(&mut tab, &mut attempt, &line[..5]);
    attempt.borrow_moves(&line[5..9]).unwrap();
    tab.save(&mut attempt, NOW);
    let mut attempt = tab.load(attempt.id()).unwrap();
    assert!(!attempt.is_staked());
    attempt.seek(5);
    play(&mut tab, &mut attempt, &line[5..]);
    assert_eq!(tab.figures().bankroll(canfield()), 208);
}

#[test]
fn a_friends_finished_game_is_not_the_players_win() {
    let (mut tab, [start]) = (Browser::default().tab(), deals());
    let shared = open_link(&mut tab, start.clone(), None, &solution(&start).unwrap());
    assert_eq!(tab.attempts()[0].outcome(), Outcome::SharedWin);
    assert_eq!(tab.figures().credit(&shared), Credit::Shared);
    assert_eq!(tab.figures().statistics(canfield()).played, 0);
    assert_eq!(tab.won(&start), None);
}

#[test]
fn a_removed_result_stays_removed_until_the_deal_is_played_again() {
    let (browser, [start, other]) = (Browser::default(), deals());
    let mut tab = browser.tab();
    let won = open_and_win(&mut tab, other);
    let mut attempt = begin(&mut tab, start.clone());
    let (earlier, mut stale) = (tab.export().to_json(), browser.tab());
    tab.remove_result(won.deal());
    tab.remove_result(attempt.deal());
    assert_eq!(tab.figures().credit(&won), Credit::Uncounted);

    attempt.seek(0);
    tab.save(&mut attempt, NOW);
    open(&mut browser.tab(), start.clone());
    tab.import(Archive::read(&earlier).unwrap()).unwrap();
    stale.note_help(&attempt, NOW.millis);
    assert_eq!(browser.statistics().played, 0);

    open_and_win(&mut tab, start);
    let statistics = browser.statistics();
    assert_eq!([statistics.played, statistics.aided], [1, 1]);
}

#[test]
fn a_win_is_credited_with_the_records_that_it_set_and_listed_by_them() {
    let (mut tab, starts) = (Browser::default().tab(), deals::<3>());
    let mut credits = Vec::new();
    for (index, (start, delay)) in starts.into_iter().zip([500, 0, 900]).enumerate() {
        let origin = DealNumber::new(index as u64 + 1).map(Origin::Numbered);
        let mut attempt = open_link(&mut tab, start, origin, &[]);
        attempt.add_time(delay * 1000);
        // Thirteen draws go once round the stock, and change nothing.
        play(
            &mut tab,
            &mut attempt,
            &[Move::Draw; 13].repeat(delay as usize / 100),
        );
        win(&mut tab, &mut attempt);
        credits.push(tab.figures().credit(&attempt));
    }
    let counted = |first_win, is_best| Credit::Counted {
        aided: false,
        records: Records {
            first_win,
            best_time: is_best,
            fewest_moves: is_best,
        },
    };
    assert_eq!(
        credits,
        [
            counted(true, false),
            counted(false, true),
            counted(false, false)
        ]
    );
    let listed = tab.figures().removable(canfield());
    let listed: Vec<String> = listed
        .map(|result| result.origin.unwrap().to_string())
        .collect();
    assert_eq!(listed, ["2", "3", "1"]);
}

#[test]
fn a_share_of_wins_is_rounded_to_the_nearest() {
    let (browser, [first, second, third]) = (Browser::default(), deals());
    let mut tab = browser.tab();
    assert_eq!(browser.statistics().percent_won(), None);
    open_and_win(&mut tab, first);
    open_and_win(&mut tab, second);
    begin(&mut tab, third);
    assert_eq!(browser.statistics().percent_won(), Some(67));
}

fn win_daily(tab: &mut Library, start: Position, date: Date, today: Date) {
    let mut attempt = open_link(tab, start.clone(), Some(Origin::Daily(date)), &[]);
    attempt.play(&solution(&start).unwrap(), false).unwrap();
    tab.save(&mut attempt, Now { today, ..NOW });
}

#[test]
fn a_daily_counts_from_its_date_on() {
    let (browser, [first, second]) = (Browser::default(), deals());
    let (mut tab, day) = (browser.tab(), Date::new(2026, 12, 24).unwrap());
    let streaks = || {
        let tab = browser.tab();
        [0, 1, 2, 3].map(|later| tab.figures().daily_wins(canfield()).streak(day.plus(later)))
    };
    win_daily(&mut tab, first.clone(), day, day);
    win_daily(&mut tab, second.clone(), day.plus(1), day);
    assert_eq!(streaks(), [1, 1, 0, 0]);
    win_daily(&mut tab, second, day.plus(1), day.plus(1));
    assert_eq!(streaks(), [1, 2, 2, 0]);
    // The list has run out, and begun again.
    win_daily(&mut tab, first, day.plus(2), day.plus(2));
    assert_eq!(streaks(), [1, 2, 3, 3]);
    assert_eq!(tab.figures().daily_wins(canfield()).best_streak(), 3);
    assert_eq!(browser.statistics().won(), 2);
}

#[test]
fn a_lesson_is_finished_only_when_each_of_its_tasks_is_solved() {
    let mut learning = Learning::default();
    for (task, is_finished) in [(2, false), (0, false), (2, false), (1, true)] {
        learning.solve_task(4, task, 3);
        assert_eq!(learning.has_finished(4), is_finished);
    }
    assert_eq!(learning.lessons_finished(), 1);
}

#[test]
fn a_lesson_shared_between_two_browsers_is_finished_by_an_import() {
    let [mut here, mut there] = [0, 1].map(|task| {
        let mut tab = Browser::default().tab();
        tab.change_learning(Game::Canfield, |learning| learning.solve_task(4, task, 2));
        tab
    });
    here.import(there.export()).unwrap();
    assert!(here.learning(Game::Canfield).has_finished(4));
}
