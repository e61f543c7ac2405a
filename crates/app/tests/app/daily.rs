//! The daily deal: its offer, its button, its win card, its trophies, and sharing it.

use fairdeal_app::*;
use fairdeal_engine::Move;
use fairdeal_player::{DailyState, Variant};
use fairdeal_questions::{Answered, CoachGame, Played, Question, Report};

use crate::browser::{Browser, DAY, Tab, plain, widgets, work};
use crate::solution;

const OFFER: &str = "Today's deal is ready";
const TUESDAY: &str = "#british-canister/daily/2026-03-10";

/// Stores a win of the British Canister daily for each of these days of a month.
fn store_wins(browser: &Browser, month: u8, days: impl IntoIterator<Item = u8>) {
    for day in days {
        let deal = 100 * u32::from(month) + u32::from(day);
        let data = format!(
            r#"{{"deal":{deal},"game":"british-canister","daily":"2026-{month:02}-{day:02}","at":{deal},"win":{{"seconds":99,"moves":99}}}}"#
        );
        let entry = format!(r#"{{"version":2,"data":{data}}}"#);
        let key = format!("fairdeal:record:{deal}");
        browser.entries.borrow_mut().insert(key, entry);
    }
}

fn names(tab: &Tab) -> Vec<String> {
    let scene = tab.scene();
    let all = widgets(&scene).into_iter();
    all.map(|widget| plain(&widget.name)).collect()
}

/// Answers the worker's questions until it is asked to play the deal.
fn until_coach_plays(tab: &mut Tab) -> (u32, CoachGame) {
    loop {
        let (number, question) = tab.asked.take().expect("the coach is asked to play");
        if let Question::CoachGame(game) = question {
            return (number, game);
        }
        let report = work(&question);
        tab.send(Event::Reported { number, report });
    }
}

fn coach_loses(tab: &mut Tab) {
    let (number, game) = until_coach_plays(tab);
    let played = Played {
        won: false,
        cards_up: 23,
        moves: Vec::new(),
    };
    let report = Report::Done(Answered::CoachGame(game, played).to_bytes());
    tab.send(Event::Reported { number, report });
}

#[test]
fn a_returning_player_is_offered_todays_deal_and_their_game_waits() {
    let browser = Browser::new();
    let mut tab = browser.tab("");
    let begun = solution(&tab.position())[..2].to_vec();
    tab.omits(OFFER).play(&begun).reloaded().omits(OFFER);

    browser.wait(DAY);
    let mut tab = browser.tab("");
    assert_eq!(tab.says(OFFER).says("This game will wait").played(), begun);
    tab.press("Play today's deal").omits(OFFER).win();
    assert_eq!(tab.address(), "#british-canister/daily/2026-03-11");
    assert_eq!(tab.press("Back to your game").omits(OFFER).played(), begun);
}

#[test]
fn a_move_or_not_today_ends_the_offer_until_tomorrow() {
    let mut tab = Browser::new().tab("#canfield/7");
    tab.play(&[Move::Draw]).wait(DAY).says(OFFER);
    tab.press("Not today").omits(OFFER);
    let mut tab = tab.reloaded();
    tab.omits(OFFER).wait(DAY).says(OFFER).play(&[Move::Draw]);
    tab.omits(OFFER).reloaded().omits(OFFER);
}

#[test]
fn the_offer_is_of_the_game_with_a_streak_going() {
    let mut tab = Browser::new().tab(TUESDAY);
    tab.win();
    tab.visit("#canister/7")
        .wait(DAY)
        .says("ready: British Canister. Day streak: 1.")
        .wait(DAY)
        .says("ready: Canister.")
        .omits("Day streak");
}

#[test]
fn the_button_follows_todays_deal_of_the_game_on_the_table() {
    let mut tab = Browser::new().tab(TUESDAY);
    let line = solution(&tab.position());
    assert_eq!(tab.daily_state(), DailyState::New);
    assert_eq!(tab.play(&line[..1]).daily_state(), DailyState::Started);
    assert_eq!(tab.press("New game").daily_state(), DailyState::Started);
    assert_eq!(tab.visit("#canfield").daily_state(), DailyState::New);
    tab.visit(TUESDAY).play(&line[1..]);
    assert_eq!(tab.reloaded().daily_state(), DailyState::Won);
    assert_eq!(tab.wait(DAY).daily_state(), DailyState::New);
}

#[test]
fn every_listed_variant_has_a_daily_of_its_own() {
    let mut tab = Browser::new().tab("");
    for variant in Variant::all() {
        tab.press("Daily")
            .says("Tuesday 10 March | Easy")
            .send(DialogIntent::Browse(variant))
            .press("Play today's deal")
            .says("Daily, 10 Mar 2026");
        assert_eq!(tab.attempt().rules(), variant.rules());
        assert_eq!(tab.daily_state(), DailyState::New);
        let first = solution(&tab.position())[0];
        assert_eq!(tab.play(&[first]).daily_state(), DailyState::Started);
    }
}

#[test]
fn the_win_card_has_the_streak_and_the_week_and_opens_a_day_that_was_missed() {
    let browser = Browser::new();
    store_wins(&browser, 3, [7, 8]);
    let mut tab = browser.tab(TUESDAY);
    tab.win();
    tab.says("1 | Day streak")
        .says("win is known")
        .omits("coach");
    assert!(names(&tab).contains(&"10 March 2026, won".into()));
    assert_eq!(tab.control("11 March 2026"), None);
    tab.press("9 March 2026").win();
    tab.says("4 | Day streak");
}

#[test]
fn the_last_deal_of_a_month_earns_its_trophy_however_late() {
    let browser = Browser::new();
    store_wins(&browser, 2, (1..=28).filter(|&day| day != 9));
    store_wins(&browser, 3, [1, 2]);
    let mut tab = browser.tab("");
    tab.press("Daily")
        .says("0 | Trophies")
        .press("Previous month");
    tab.press("9 February 2026").win();
    tab.says("February 2026: every deal won")
        .press("Daily")
        .says("1 | Trophies");
    let mut trophies = names(&tab);
    trophies.retain(|name| name.starts_with("Trophy"));
    let to_come = "Trophy for March 2026, still to earn: 2 of 31 days won";
    assert_eq!(trophies, [to_come, "Trophy for February 2026"]);
}

#[test]
fn a_canfield_win_is_set_beside_the_coachs_own_game() {
    let mut tab = Browser::new().tab("#canfield/daily/2026-03-09&rules=draw=1");
    tab.is_patient = false;
    tab.win();
    let (number, game) = until_coach_plays(tab.says("The coach is playing"));
    assert_eq!(game.deal, *tab.attempt().start());
    let question = Question::from(game);
    let report = work(&question);
    let Report::Done(reply) = &report else {
        unreachable!()
    };
    let Some(Answered::CoachGame(_, played)) = question.answered(reply) else {
        unreachable!()
    };
    assert!(played.won, "a Monday's deal is easy");
    let count = played.moves.len();
    tab.send(Event::Reported { number, report })
        .says(&format!("The coach, without peeking, won in {count} moves"));
    assert_eq!(tab.says("won unaided").asked, None);
}

#[test]
fn the_card_does_without_the_coach_when_the_worker_is_down() {
    let mut tab = Browser::new().tab("#canfield/daily/2026-03-09");
    tab.is_patient = false;
    tab.win();
    for _ in 0..3 {
        tab.send(Event::WorkerFailed);
    }
    tab.says("You won!").omits("The coach");
    let mut tab = tab.blank_reload();
    tab.send(Event::Painted);
    coach_loses(&mut tab);
    tab.says("lost with 23 of 52 cards up");
}

#[test]
fn a_lost_daily_gets_the_yardstick_too() {
    let mut tab = Browser::new().tab("#canfield/daily/2026-03-08");
    tab.is_patient = false;
    let mut rng = fastrand::Rng::with_seed(1);
    for _ in 0..600 {
        if tab.scene().table.status == Status::Stuck {
            break;
        }
        tab.play(&[rng.choice(tab.position().legal_moves()).unwrap()]);
    }
    coach_loses(tab.says("You are stuck").omits("The coach"));
    tab.says("You are stuck. The coach lost this one too. Shortest win known: ");
    tab.press("Reset").omits("The coach");
}

#[test]
fn share_gives_a_few_lines_and_keeps_the_moves_for_a_second_step() {
    let browser = Browser::new();
    store_wins(&browser, 3, [8, 9]);
    let mut tab = browser.tab(TUESDAY);
    let count = tab.win().len();
    let time = format!("{}:{:02}", (count - 1) / 60, (count - 1) % 60);
    tab.press("Share").omits("Send…").press("Copy message");
    let Some(Effect::Copy(copied)) = tab.effects.last() else {
        panic!("nothing was copied");
    };
    let lines = [
        "Fairdeal · British Canister · Daily, 10 Mar 2026",
        &format!("Won unaided in {time}, {count} moves"),
        "●●○○○○○ 3 days running",
        &format!("https://example.org/{TUESDAY}"),
    ];
    assert_eq!(plain(copied), lines.join("\n"));
    let text = tab.text();
    let (first_step, second_step) = text.split_once("or with its moves").unwrap();
    assert!(!first_step.contains("&moves=") && second_step.contains("&moves="));
}

#[test]
fn a_device_with_a_share_sheet_is_handed_the_lines() {
    let mut browser = Browser::new();
    browser.has_share_sheet = true;
    let mut tab = browser.tab(TUESDAY);
    tab.win();
    assert_eq!(tab.press("Share").panel(), None);
    let sent = tab.effects.pop().unwrap();
    assert!(matches!(&sent, Effect::Share(text) if plain(text).ends_with(TUESDAY)));
    tab.send(Event::ShareFailed)
        .says("Copy it instead")
        .press("Send…");
    assert_eq!(tab.effects.pop(), Some(sent));
}
