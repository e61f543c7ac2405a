use fairdeal_bank::Difficulty;
use fairdeal_engine::{Game, Move};
use fairdeal_player::{Archive, BadArchive, Origin, Storage, Theme, Trouble};
use proptest::prelude::*;

use crate::browser::*;
use crate::{scene, seeded};

#[test]
fn a_displaced_game_is_kept_with_its_undone_moves_and_an_untouched_one_is_not() {
    let browser = Browser::default();
    let mut tab = browser.tab();
    let mut first = open(&mut tab, deal(1));
    play(&mut tab, &mut first, &[Move::Draw; 15]);
    first.seek(3);
    tab.save(&mut first, NOW);
    open(&mut tab, deal(2));
    open(&mut tab, deal(3));
    assert_eq!(tab.attempts().len(), 2);
    assert_eq!(open(&mut browser.tab(), deal(1)).history(), first.history());
}

#[test]
fn stock_cards_seen_in_undone_moves_stay_seen_after_a_reload() {
    let browser = Browser::default();
    let mut tab = browser.tab();
    let mut attempt = open(&mut tab, deal(1));
    play(&mut tab, &mut attempt, &[Move::Draw; 4]);
    let seen = attempt.history().knowledge();
    attempt.seek(0);
    assert!(attempt.history().seen_so_far().unseen().eq(seen.unseen()));
    play(&mut tab, &mut attempt, &[Move::Draw]);
    let history = open(&mut browser.tab(), deal(1)).history().clone();
    assert!(history.seen_so_far().unseen().eq(seen.unseen()));
    assert_eq!(history.knowledge().unseen().count(), 43);
}

#[test]
fn deals_do_not_repeat_until_forgotten() {
    let mut tab = Browser::default().tab();
    for (place, name) in [(1, "finish"), (3, "refill")] {
        let grade = Difficulty::Hard;
        open_link(
            &mut tab,
            scene(name),
            Some(Origin::Bank { grade, place }),
            &[],
        );
    }
    assert_eq!(tab.first_unseen(canfield(), Difficulty::Hard), 2);
    tab.forget_seen(canfield(), Difficulty::Hard);
    assert_eq!(tab.first_unseen(canfield(), Difficulty::Hard), 1);
}

#[test]
fn a_damaged_save_is_set_aside_and_exported() {
    let damages: [fn(&str) -> String; 2] = [
        |text| text[..40].into(),
        |text| text.replace("draw", "KS-9"),
    ];
    for damage in damages {
        let mut browser = Browser::default();
        let mut attempt = open(&mut browser.tab(), deal(1));
        play(&mut browser.tab(), &mut attempt, &[Move::Draw]);
        let key = format!("fairdeal:game:{}", attempt.id());
        let damaged = damage(&browser.get(&key).unwrap());
        browser.set(&key, &damaged);

        let mut tab = browser.tab();
        assert_eq!(tab.in_progress(Game::Canfield), None);
        assert_eq!(tab.troubles(), [Trouble::Damaged]);
        open(&mut tab, deal(1));
        assert!(browser.snapshot().values().any(|value| *value == damaged));
        assert!(
            tab.export()
                .to_json()
                .contains(&serde_json::to_string(&damaged).unwrap())
        );
    }
}

#[test]
fn newer_data_is_left_intact() {
    let mut browser = Browser::default();
    let newer = r#"{"version":4,"data":["anything"]}"#;
    browser.set("fairdeal:settings", newer);
    let mut tab = browser.tab();
    tab.change_settings(|settings| settings.theme = Theme::Dark);
    assert_eq!(tab.settings().theme, Theme::Dark);
    assert_eq!(tab.troubles(), [Trouble::Newer]);
    assert_eq!(browser.get("fairdeal:settings").unwrap(), newer);
}

#[test]
fn full_storage_is_reported_and_caught_up_with() {
    let browser = Browser::default();
    browser.most_entries.set(Some(0));
    let mut tab = browser.tab();
    let mut attempt = open(&mut tab, deal(1));
    play(&mut tab, &mut attempt, &[Move::Draw]);
    open(&mut tab, deal(2));
    assert!(!tab.is_saving());
    browser.most_entries.set(None);
    open(&mut tab, deal(3));
    assert!(tab.is_saving());
    assert_eq!(open(&mut browser.tab(), deal(1)).history().cursor(), 1);
}

fn version_1() -> String {
    std::fs::read_to_string(fairdeal_cases::path("saves/export-1.json")).unwrap()
}

#[test]
fn an_import_is_whole_or_nothing_and_can_be_repeated() {
    let browser = Browser::default();
    let mut tab = browser.tab();
    let mut attempt = open(&mut tab, deal(77));
    play(&mut tab, &mut attempt, &[Move::Draw]);
    let before = browser.snapshot();
    browser.most_entries.set(Some(before.len() + 2));
    assert_eq!(
        tab.import(Archive::read(&version_1()).unwrap()),
        Err(BadArchive::NoRoom)
    );
    assert_eq!(browser.snapshot(), before);

    browser.most_entries.set(None);
    tab.import(Archive::read(&version_1()).unwrap()).unwrap();
    let once = browser.snapshot();
    tab.import(Archive::read(&version_1()).unwrap()).unwrap();
    assert_eq!(browser.snapshot(), once);
    assert_eq!(browser.statistics().played, 3);
    let endless = Archive::read(&version_1().replacen("draw", &"draw ".repeat(200_001), 1));
    assert_eq!(endless, Err(BadArchive::LongGame { number: 1 }));
    let illegal = Archive::read(&version_1().replacen("draw", "KS-9", 1));
    assert!(
        matches!(illegal, Err(BadArchive::BadGame { .. })),
        "{illegal:?}"
    );
}

#[test]
fn a_file_that_is_refused_has_its_cause() {
    let whole = version_1();
    let newer = r#"{"format":"fairdeal","version":4,"anything":[]}"#;
    for (text, cause) in [
        ("", BadArchive::NotAnExport),
        ("[1, 2]", BadArchive::NotAnExport),
        (r#"{"format":"other","version":9}"#, BadArchive::NotAnExport),
        (newer, BadArchive::Newer),
        (&whole[..whole.len() / 2], BadArchive::CutShort),
        (
            &whole.replace("\"games\"", "\"gamez\""),
            BadArchive::Damaged,
        ),
    ] {
        assert_eq!(Archive::read(text), Err(cause), "{text}");
    }
}

#[test]
fn a_damaged_pack_of_results_is_set_aside_and_not_counted() {
    let mut browser = Browser::default();
    begin(&mut browser.tab(), deal(1));
    let key = browser.keys("fairdeal:results:").remove(0);
    let mut text: Vec<char> = browser.get(&key).unwrap().chars().collect();
    let first = text.iter().position(|c| !c.is_ascii()).unwrap();
    text.swap(first + 1, first + 2);
    browser.set(&key, &String::from_iter(text));
    let tab = browser.tab();
    assert_eq!(tab.troubles(), [Trouble::Damaged]);
    assert_eq!(tab.figures().statistics(canfield()).played, 0);
    assert_eq!(browser.keys("fairdeal:set-aside:").len(), 1);
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn a_mangled_export_is_refused_or_imports_cleanly(at: prop::sample::Index, junk in "[ -~]{0,3}") {
        let mut text = version_1();
        let at = at.index(text.len());
        text.replace_range(at..=at, &junk);
        if let Ok(archive) = Archive::read(&text) {
            let mut tab = Browser::default().tab();
            prop_assert!(tab.import(archive).is_ok());
            tab.export();
            prop_assert_eq!(tab.troubles(), []);
        }
    }
}
