//! Many years of play fit in storage, and nothing goes unasked when more does not.

use fairdeal_engine::Move;
use fairdeal_player::{Archive, Spare, Storage};

use crate::browser::*;
use crate::{long_life, scene};

/// Bytes, by whichever of UTF-16 and UTF-8 takes more. Browsers count no more than the first.
fn size(browser: &Browser) -> usize {
    let text: String = browser
        .snapshot()
        .into_iter()
        .flat_map(<[String; 2]>::from)
        .collect();
    text.len().max(2 * text.encode_utf16().count())
}

#[test]
fn a_hundred_thousand_results_fit_beside_500_games_and_survive_an_export() {
    let browser = Browser::default();
    let mut tab = browser.tab();
    let attempt = open_and_win(&mut tab, winnable().next().unwrap());
    let game = browser
        .get(&format!("fairdeal:game:{}", attempt.id()))
        .unwrap();
    tab.import(Archive::read(&long_life::export(100_000)).unwrap())
        .unwrap();
    let statistics = browser.statistics();
    assert_eq!([statistics.played, statistics.won()], [100_001, 75_001]);

    let copy = Browser::default();
    copy.tab()
        .import(Archive::read(&tab.export().to_json()).unwrap())
        .unwrap();
    assert_eq!(copy.statistics(), statistics);
    for id in 1..500 {
        browser
            .clone()
            .set(&format!("fairdeal:game:{id:016}"), &game);
    }
    assert!(size(&browser) < 5_000_000, "{}", size(&browser));
}

#[test]
fn results_are_gathered_into_few_entries_and_a_list_played_in_order_takes_no_room() {
    let browser = Browser::default();
    let mut tab = browser.tab();
    for place in 1..=600 {
        let grade = fairdeal_bank::Difficulty::Easy;
        let origin = fairdeal_player::Origin::Bank { grade, place };
        let mut attempt = open_link(&mut tab, deal(place.into()), Some(origin), &[]);
        play(&mut tab, &mut attempt, &[Move::Draw]);
        tab.discard(attempt.id());
    }
    assert_eq!(browser.statistics().played, 600);
    assert_eq!(browser.keys("fairdeal:results:").len(), 3);
    assert!(browser.get("fairdeal:dealt:canfield/easy").unwrap().len() < 60);
}

#[test]
fn version_2_is_migrated_in_storage_that_it_has_filled() {
    let mut browser = Browser::default();
    for deal in 1..=1000 {
        let record = format!(
            r#"{{"version":2,"data":{{"deal":{deal},"game":"canfield","at":{deal},"cards_up":12}}}}"#
        );
        browser.set(&format!("fairdeal:record:{deal}"), &record);
    }
    browser.most_entries.set(Some(1000));
    assert!(browser.tab().is_saving());
    assert_eq!(browser.keys("").len(), 54);
    assert_eq!(browser.tab().figures().bankroll(canfield()), 8000);
}

#[test]
fn room_is_made_only_as_offered_and_costs_no_result() {
    let browser = Browser::default();
    let mut tab = browser.tab();
    let won: Vec<_> = winnable()
        .take(6)
        .map(|deal| open_and_win(&mut tab, deal))
        .collect();
    for number in 101..=102 {
        begin(&mut tab, deal(number));
    }
    browser.most_entries.set(Some(browser.keys("").len()));
    open_and_win(&mut tab, scene("finish"));
    assert!(!tab.is_saving());
    assert_eq!(browser.tab().attempts().len(), 8);

    let offers = tab.room_to_make();
    let offered: Vec<_> = offers.iter().map(|room| (room.kind, room.count)).collect();
    assert_eq!(offered, [(Spare::OldWins, 3), (Spare::OldUnfinished, 1)]);
    tab.make_room(offers[0]);
    assert!(tab.is_saving());
    let kept: Vec<bool> = won
        .iter()
        .map(|won| browser.tab().load(won.id()).is_some())
        .collect();
    assert_eq!(kept, [false, false, false, true, true, true]);
    assert_eq!(
        [browser.statistics().played, browser.statistics().won()],
        [9, 7]
    );
}
