//! The casino game: its end, its hints, and what counts for its bankroll.

use fairdeal_app::{Event, Intent, Open, Panel, PlayIntent, Switch};
use fairdeal_engine::{Game, Move, Pile, Position};
use fairdeal_player::{Variant, casino_score};
use fairdeal_questions::{Answered, BestLine, Played, Question, Report};
use fairdeal_solver::{Budget, MostUp};

use crate::browser::{Browser, Tab};
use crate::written;

const DEAL: &str = "#canfield/casino/11";

/// A card up, else the reserve's or the waste's to a column, else a draw.
pub fn plain_move(position: &Position) -> Option<Move> {
    let rank = |mv: Move| match mv {
        Move::ToFoundation(_) => Some(0),
        Move::ToColumn(card, _) if matches!(position.locate(card).0, Pile::Column(_)) => None,
        Move::ToColumn(..) => Some(1),
        Move::Draw => Some(2),
    };
    let moves = position.legal_moves().into_iter();
    moves
        .filter(|&mv| rank(mv).is_some())
        .min_by_key(|&mv| rank(mv))
}

/// A tab whose worker answers only when it is told to.
fn at(browser: &Browser, address: &str) -> Tab {
    let mut tab = browser.blank_tab(address);
    tab.send(Event::Painted).switch_on(Switch::WelcomeDismissed);
    tab
}

fn play_until(tab: &mut Tab, cards_up: u8) {
    while tab.position().cards_up() < cards_up {
        assert!(!tab.attempt().is_over());
        tab.play(&[plain_move(&tab.position()).unwrap()]);
    }
}

fn bankroll(browser: &Browser) -> i64 {
    browser.library().casino().totals().bankroll
}

#[test]
fn one_tap_deals_it_and_it_ends_beside_the_coach_and_the_most_possible() {
    let browser = Browser::new();
    let mut tab = at(&browser, "#canister/1");
    tab.send(Panel::Games).press("Casino game").says("One pass");
    assert!(tab.address().starts_with("#canfield/casino/"));
    assert_eq!(bankroll(&browser), 0);

    tab.visit(DEAL);
    while !tab.attempt().is_over() {
        let position = tab.position();
        let mv = plain_move(&position).or(position.legal_moves().pop());
        tab.play(&[mv.unwrap()]);
    }
    let (up, line) = (tab.position().cards_up(), tab.played());
    tab.says("No more can go up").says("Thinking").answer_all();
    let result = browser.library().casino().latest().next().unwrap();
    assert_eq!(result.cards_up, up);
    assert_eq!(bankroll(&browser), i64::from(casino_score(up)));
    let coach = result.coach.unwrap();
    tab.says(&format!("You | {up} |"))
        .says(&format!("without peeking | {coach} |"))
        .omits("or more");

    let card = tab.text();
    tab.press("Show the best line").answer_all();
    tab.send(fairdeal_app::WatchIntent::Seek(usize::MAX));
    let most = tab.cards()[..4].concat().len() as u8;
    assert!(most >= up.max(coach));
    assert!(card.contains(&format!("every card | {most} |")), "{card}");
    tab.says(&format!("The end, with {most} cards up."));
    tab.press("Close").press("Next deal").says("One pass");
    tab.back().says("No more can go up");
    let mut tab = tab.blank_reload();
    assert_eq!(tab.says("No more can go up").played(), line);

    let draw_one = Variant {
        game: Game::Canfield,
        draw_one: true,
    };
    assert_eq!(browser.library().figures().statistics(draw_one).played, 0);
    tab.send(Panel::Statistics)
        .says(&format!("Average cards up | {up}.0 | {coach}.0"))
        .press("Remove ")
        .press("Really remove");
    assert_eq!(bankroll(&browser), 0);
}

#[test]
fn a_most_that_is_not_proven_says_so_and_a_failed_worker_leaves_the_players_own() {
    let browser = Browser::new();
    let mut tab = at(&browser, DEAL);
    play_until(&mut tab, 4);
    tab.press("Cash out").says("Cashed out");
    for _ in 0..3 {
        tab.send(Event::WorkerFailed);
    }
    tab.says("You | 4 | −32").says("every card | Can't tell");

    tab.press("Show the best line");
    let Some((number, Question::MostUp(asked))) = tab.asked.take() else {
        panic!("the best line was not asked for");
    };
    let best = BestLine {
        line: Vec::new(),
        cards_up: 1,
        is_proven: false,
    };
    let report = Report::Done(Answered::MostUp(asked, best).to_bytes());
    tab.send(Event::Reported { number, report })
        .says("every card | 4 or more | −32 or more")
        .says("can't tell if there is one");
}

#[test]
fn hints_get_cards_up_with_no_word_of_a_win_and_none_of_those_count() {
    let browser = Browser::new();
    let mut tab = browser.tab(DEAL);
    tab.switch_on(Switch::Outlook);
    play_until(&mut tab, 2);
    while !tab.attempt().is_over() {
        tab.press("Hint");
        for words in ["winnable", "be won", "lost", "loses", "peeked", "Chance"] {
            tab.omits(words);
        }
        match tab.scene().table.hint {
            Some(mv) => tab.play(&[mv]),
            None => tab.says("no way to get another card up").press("Cash out"),
        };
    }
    assert!(tab.position().cards_up() > 4);
    tab.says("counts as −42: you had 2 cards up before any help");
    assert_eq!(bankroll(&browser), -42);
}

#[test]
fn no_card_counts_after_any_help_or_in_a_second_try() {
    type Help = fn(&mut Tab);
    let helps: [(&str, Help); 10] = [
        ("undo", |tab| _ = tab.press("Undo").press("Redo")),
        ("reset", |tab| _ = tab.press("Reset")),
        ("cashing out", |tab| _ = tab.press("Cash out").press("Undo")),
        ("the best line", |tab| {
            tab.send(PlayIntent::Solution { after: 0 });
        }),
        ("a hint in another tab", |tab| {
            at(&tab.browser, DEAL).press("Hint");
        }),
        ("a link with more moves", |tab| {
            let moves = written(&tab.played());
            at(&tab.browser, &format!("{DEAL}&moves={moves},draw"));
        }),
        ("the same shuffle elsewhere", |tab| {
            tab.visit("#canfield/11").play(&[Move::Draw]).visit(DEAL);
        }),
        ("a look at its reserve", |tab| {
            tab.visit("#canfield/11&rules=reserve=open").visit(DEAL);
        }),
        ("analysis", |tab| {
            let position = tab.position();
            tab.visit("#analysis").send(Panel::Paste);
            tab.type_text(position).press("Analyse").send(Open::MyGame);
        }),
        ("discarding the game", |tab| {
            tab.press("New game").send(Panel::Games);
            tab.press("Discard").press("Really discard");
            tab.send(Intent::Uncover).visit(DEAL);
        }),
    ];
    for (name, help) in helps {
        let browser = Browser::new();
        let mut tab = at(&browser, DEAL);
        play_until(&mut tab, 2);
        help(&mut tab);
        play_until(&mut tab, 4);
        assert_eq!(bankroll(&browser), -42, "{name}");
        tab.says("Final score −42");
    }
}

#[test]
fn praise_is_only_for_what_the_player_did_alone() {
    let start = at(&Browser::new(), DEAL).position();
    let best = MostUp::new(&start, Budget::states(1_000_000)).step(u64::MAX);
    let best = best.unwrap();
    for (has_hint, coach_is_behind) in [(false, true), (false, false), (true, true)] {
        let mut tab = at(&Browser::new(), DEAL);
        if has_hint {
            tab.press("Hint");
        }
        tab.play(&best.moves).send(PlayIntent::CashOut);
        let Some((number, Question::CoachGame(asked))) = tab.asked.take() else {
            panic!("the coach was not asked to play");
        };
        let played = Played {
            won: false,
            cards_up: best.cards_up - u8::from(coach_is_behind),
            moves: Vec::new(),
        };
        let report = Report::Done(Answered::CoachGame(asked, played).to_bytes());
        tab.send(Event::Reported { number, report }).answer_all();
        let praise = ["You beat the coach", "Nobody could have done better"];
        assert_eq!(
            praise.map(|words| tab.text().contains(words)),
            [!has_hint && coach_is_behind, !coach_is_behind]
        );
    }
}

#[test]
fn a_game_that_is_left_is_paid_for_and_waits_apart_from_canfield() {
    let browser = Browser::new();
    let mut tab = at(&browser, DEAL);
    play_until(&mut tab, 2);
    let line = tab.played();
    assert_eq!(at(&browser, "").played(), line);
    assert!(!browser.tab("#canfield").attempt().is_casino());
    let same_rules = "#canfield/11&rules=draw=1,redeals=0";
    assert_eq!(at(&browser, same_rules).played(), []);
    assert_eq!(bankroll(&browser), -42);

    let mut tab = at(&browser, "#canfield/casino");
    assert_eq!(tab.played(), line);
    play_until(&mut tab, 4);
    tab.says("Score −32 · Bankroll −32").press("Cash out");
    tab.visit("#canfield/casino").says("One pass");
    tab.send(Panel::Games).omits("Resume");
    tab.visit("#canister/casino")
        .says("Only Canfield has a casino game");
}
