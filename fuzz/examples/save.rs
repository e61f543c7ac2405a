//! Any text is refused, or is an export that can be imported, opened and exported again.
#![no_main]

use std::collections::BTreeMap;

use fairdeal_bank::Date;
use fairdeal_player::{Archive, Library, Now, Storage, Variant};

const NOW: Now = Now {
    millis: 1,
    today: Date::FIRST_DAILY,
};

#[derive(Default)]
struct Memory(BTreeMap<String, String>);

impl Storage for Memory {
    fn get(&self, key: &str) -> Option<String> {
        self.0.get(key).cloned()
    }

    fn set(&mut self, key: &str, value: &str) -> bool {
        self.0.insert(key.into(), value.into());
        true
    }

    fn remove(&mut self, key: &str) {
        self.0.remove(key);
    }

    fn keys(&self, prefix: &str) -> Vec<String> {
        let keys = self.0.keys().filter(|key| key.starts_with(prefix));
        keys.cloned().collect()
    }
}

libfuzzer_sys::fuzz_target!(|text: &str| {
    let Ok(archive) = Archive::read(text) else {
        return;
    };
    assert_eq!(Archive::read(&archive.to_json()).as_ref(), Ok(&archive));
    let mut library = Library::new(Box::<Memory>::default(), 1);
    library.import(archive).expect("there is room");
    for saved in library.attempts().to_vec() {
        let mut attempt = library.load(saved.id).expect("an imported game opens");
        library.open(&mut attempt, NOW);
        if let Some(&mv) = attempt.history().position().legal_moves().first() {
            attempt.play(&[mv], false).expect("it is legal");
            library.save(&mut attempt, NOW);
        }
    }
    for variant in Variant::all() {
        let figures = library.figures();
        let statistics = figures.statistics(variant);
        assert!(statistics.best_streak <= statistics.won());
        assert_eq!(
            figures.removable(variant).count(),
            statistics.played as usize
        );
        let dailies = figures.daily_wins(variant);
        assert!(dailies.best_streak() <= dailies.total());
    }
    assert!(Archive::read(&library.export().to_json()).is_ok());
    assert_eq!(library.troubles(), []);
});
