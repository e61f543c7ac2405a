use std::cell::{Cell, RefCell};
use std::collections::BTreeMap;
use std::rc::Rc;

use fairdeal_bank::{Date, Difficulty};
use fairdeal_engine::{DealNumber, Game, Move, Position};
use fairdeal_player::{
    Archive, Attempt, BadArchive, DailyWins, History, Library, Origin, Statistics, Storage, Theme,
    Trouble, Variant, finish,
};
use proptest::prelude::*;

use crate::{scene, seeded};

/// One browser's storage. Each `tab` sees the same entries.
#[derive(Clone, Default)]
pub struct Browser {
    pub entries: Rc<RefCell<BTreeMap<String, String>>>,
    most_entries: Rc<Cell<Option<usize>>>,
    tabs: Rc<Cell<u32>>,
}

impl Storage for Browser {
    fn get(&self, key: &str) -> Option<String> {
        self.entries.borrow().get(key).cloned()
    }

    fn set(&mut self, key: &str, value: &str) -> bool {
        let full = self
            .most_entries
            .get()
            .is_some_and(|most| self.keys("").len() >= most);
        let fits = !full || self.get(key).is_some();
        if fits {
            self.entries.borrow_mut().insert(key.into(), value.into());
        }
        fits
    }

    fn remove(&mut self, key: &str) {
        self.entries.borrow_mut().remove(key);
    }

    fn keys(&self, prefix: &str) -> Vec<String> {
        self.snapshot()
            .into_keys()
            .filter(|key| key.starts_with(prefix))
            .collect()
    }
}

impl Browser {
    pub fn tab(&self) -> Library {
        self.tabs.set(self.tabs.get() + 1);
        Library::new(Box::new(self.clone()), self.tabs.get())
    }

    pub fn snapshot(&self) -> BTreeMap<String, String> {
        self.entries.borrow().clone()
    }

    fn game_key(&self) -> String {
        self.keys("fairdeal:game:").remove(0)
    }
}

fn open(tab: &mut Library, start: Position, origin: Option<Origin>) -> Attempt {
    let mut attempt = tab.resumed(Attempt::new(History::new(start), origin, None));
    tab.open(&mut attempt, 1000);
    attempt
}

fn open_canfield(tab: &mut Library, number: u64) -> Attempt {
    let deal = Position::deal(Game::Canfield.rules(), DealNumber::new(number).unwrap());
    open(tab, deal, None)
}

fn play(tab: &mut Library, attempt: &mut Attempt, moves: &[Move]) {
    attempt.play(moves, false).unwrap();
    tab.save(attempt, 1000);
}

fn win(tab: &mut Library, attempt: &mut Attempt) {
    play(tab, attempt, &finish(attempt.history().position()).unwrap());
}

fn canfield() -> Variant {
    Variant::of(Game::Canfield.rules())
}

fn figures(browser: &Browser) -> Statistics {
    Statistics::of(&browser.tab().results(&[]), canfield(), &|_| true)
}

#[test]
fn a_displaced_game_is_kept_with_its_undone_moves_and_an_untouched_one_is_not() {
    let browser = Browser::default();
    let mut tab = browser.tab();
    let mut first = open_canfield(&mut tab, 1);
    play(&mut tab, &mut first, &[Move::Draw; 15]);
    first.seek(3);
    tab.save(&mut first, 1000);
    open_canfield(&mut tab, 2);
    open_canfield(&mut tab, 3);
    assert_eq!(tab.attempts().len(), 2);
    assert_eq!(
        open_canfield(&mut browser.tab(), 1).history(),
        first.history()
    );
}

#[test]
fn two_tabs_in_one_game_keep_both_lines_and_count_once() {
    let browser = Browser::default();
    let (mut left, mut right) = (browser.tab(), browser.tab());
    let mut ours = open_canfield(&mut left, 1);
    let mut theirs = open_canfield(&mut right, 1);
    play(&mut right, &mut theirs, &[Move::Draw; 2]);
    let mut follower = ours.clone();
    left.follow(&mut follower);
    assert_eq!(follower, theirs);
    play(&mut left, &mut ours, &[Move::Draw]);
    let mut lengths: Vec<usize> = left.attempts().iter().map(|saved| saved.cursor).collect();
    lengths.sort();
    assert_eq!(lengths, [1, 2]);
    assert_eq!(figures(&browser).played, 1);
}

#[test]
fn the_first_win_stands_however_often_the_deal_is_replayed() {
    let browser = Browser::default();
    let mut tab = browser.tab();
    let mut attempt = open(&mut tab, scene("finish"), None);
    win(&mut tab, &mut attempt);
    attempt.seek(0);
    tab.save(&mut attempt, 2000);
    win(&mut tab, &mut attempt);
    let mut again = open(&mut tab, scene("finish"), None);
    win(&mut tab, &mut again);
    let figures = figures(&browser);
    assert_eq!(
        (
            figures.played,
            figures.unaided,
            figures.aided,
            figures.streak
        ),
        (1, 1, 0, 1)
    );
}

#[test]
fn a_streak_ends_only_when_a_game_is_left_for_another() {
    let browser = Browser::default();
    let mut tab = browser.tab();
    let day = Date::new(2026, 12, 24).unwrap();
    let mut daily = open(&mut tab, scene("finish"), Some(Origin::Daily(day)));
    win(&mut tab, &mut daily);
    for (number, streak) in [(1, 1), (2, 0)] {
        let mut attempt = open_canfield(&mut tab, number);
        attempt.play(&[Move::Draw], false).unwrap();
        tab.save(&mut attempt, 2000 * number);
        assert_eq!(
            (figures(&browser).streak, figures(&browser).best_streak),
            (streak, 1)
        );
    }
    let wins = DailyWins::of(&tab.results(&[]), Game::Canfield);
    assert_eq!(
        [0, 1, 2].map(|later| wins.streak(day.plus(later))),
        [1, 1, 0]
    );
}

#[test]
fn deals_do_not_repeat_until_forgotten() {
    let mut tab = Browser::default().tab();
    for (place, name) in [(1, "finish"), (3, "refill")] {
        open(
            &mut tab,
            scene(name),
            Some(Origin::Bank(Difficulty::Hard, place)),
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
        let mut attempt = open_canfield(&mut browser.tab(), 1);
        play(&mut browser.tab(), &mut attempt, &[Move::Draw]);
        let damaged = damage(&browser.get(&browser.game_key()).unwrap());
        browser.set(&browser.game_key(), &damaged);

        let mut tab = browser.tab();
        assert_eq!(tab.in_progress(Game::Canfield), None);
        assert_eq!(tab.troubles(), [Trouble::Damaged]);
        open_canfield(&mut tab, 1);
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
    let newer = r#"{"version":3,"data":["anything"]}"#;
    browser.set("fairdeal:settings", newer);
    let mut tab = browser.tab();
    tab.change_settings(&|settings| settings.theme = Theme::Dark);
    assert_eq!(tab.settings().theme, Theme::Dark);
    assert_eq!(tab.troubles(), [Trouble::Newer]);
    assert_eq!(browser.get("fairdeal:settings").unwrap(), newer);
    assert_eq!(Archive::read(newer), Err(BadArchive::Newer));
}

#[test]
fn full_storage_is_reported_and_caught_up_with() {
    let browser = Browser::default();
    browser.most_entries.set(Some(0));
    let mut tab = browser.tab();
    let mut attempt = open_canfield(&mut tab, 1);
    play(&mut tab, &mut attempt, &[Move::Draw]);
    open_canfield(&mut tab, 2);
    assert!(!tab.is_saving());
    browser.most_entries.set(None);
    open_canfield(&mut tab, 3);
    assert!(tab.is_saving());
    assert_eq!(open_canfield(&mut browser.tab(), 1).history().cursor(), 1);
}

fn version_1() -> String {
    std::fs::read_to_string(fairdeal_cases::path("saves/export-1.json")).unwrap()
}

#[test]
fn an_import_is_whole_or_nothing_and_can_be_repeated() {
    let browser = Browser::default();
    let mut tab = browser.tab();
    let mut attempt = open_canfield(&mut tab, 77);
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
    assert_eq!(figures(&browser).played, 3);
    let endless = Archive::read(&version_1().replacen("draw", &"draw ".repeat(200_001), 1));
    assert_eq!(endless, Err(BadArchive::LongGame(1)));
    let illegal = Archive::read(&version_1().replacen("draw", "KS-9", 1));
    assert!(
        matches!(illegal, Err(BadArchive::BadGame(..))),
        "{illegal:?}"
    );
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
