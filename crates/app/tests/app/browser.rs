//! Stands in for the browser: shared storage, tabs, a clock, the site's files and the worker.

use std::cell::{Cell, RefCell};
use std::collections::BTreeMap;
use std::path::Path;
use std::rc::Rc;

use fairdeal_app::{
    Choice, Effect, Intent, Kind, Model, Moment, Panel, Scene, Site, Switch, Widget,
};
use fairdeal_engine::{Card, Move, Pile, Position};
use fairdeal_player::{Attempt, SavedAttempt, Storage};
use fairdeal_questions::{Job, Question, Report};

pub type Entries = BTreeMap<String, String>;

/// Noon on 10 March 2026.
pub const START: u64 = 1_773_144_000_000;
pub const DAY: u64 = 86_400_000;

#[derive(Clone)]
pub struct Browser {
    pub entries: Rc<RefCell<Entries>>,
    /// How many characters storage takes.
    pub quota: Rc<Cell<usize>>,
    pub now: Rc<Cell<u64>>,
    tabs: Rc<Cell<u64>>,
}

impl Storage for Browser {
    fn get(&self, key: &str) -> Option<String> {
        self.entries.borrow().get(key).cloned()
    }

    fn set(&mut self, key: &str, value: &str) -> bool {
        let freed = self.get(key).map_or(0, |old| key.len() + old.len());
        let needed = key.len() + value.len();
        let fits = needed <= freed
            || self.quota.get() == usize::MAX
            || self.size() - freed + needed <= self.quota.get();
        fits && self
            .entries
            .borrow_mut()
            .insert(key.into(), value.into())
            .is_none_or(|_| true)
    }

    fn remove(&mut self, key: &str) {
        self.entries.borrow_mut().remove(key);
    }

    fn keys(&self, prefix: &str) -> Vec<String> {
        self.entries
            .borrow()
            .keys()
            .filter(|key| key.starts_with(prefix))
            .cloned()
            .collect()
    }
}

pub fn saved_in(entries: &Entries) -> Vec<SavedAttempt> {
    let attempts = entries
        .iter()
        .filter(|(key, _)| key.starts_with("fairdeal:game:"));
    let data = |text: &str| serde_json::from_str::<serde_json::Value>(text).unwrap()["data"].take();
    attempts
        .map(|(_, text)| serde_json::from_value(data(text)).unwrap())
        .collect()
}

impl Browser {
    pub fn new() -> Browser {
        Browser {
            entries: Rc::default(),
            quota: Rc::new(Cell::new(usize::MAX)),
            now: Rc::new(Cell::new(START)),
            tabs: Rc::default(),
        }
    }

    pub fn size(&self) -> usize {
        self.entries
            .borrow()
            .iter()
            .map(|(key, text)| key.len() + text.len())
            .sum()
    }

    pub fn snapshot(&self) -> Entries {
        self.entries.borrow().clone()
    }

    pub fn wait(&self, millis: u64) {
        self.now.set(self.now.get() + millis);
    }

    pub fn attempts(&self) -> Vec<Attempt> {
        saved_in(&self.snapshot())
            .iter()
            .map(|saved| saved.replay().unwrap())
            .collect()
    }

    /// Whether some saved attempt has just these moves played.
    pub fn keeps(&self, moves: &[Move]) -> bool {
        self.attempts()
            .iter()
            .any(|attempt| attempt.history().played() == moves)
    }

    /// A tab that has been sent to `address`, and has had no answer from the network or the worker.
    pub fn blank_tab(&self, address: &str, remembered: Option<u64>) -> Tab {
        self.tabs.set(self.tabs.get() + 1);
        let site = Site {
            root: "https://example.org/".into(),
            ..Site::default()
        };
        let mut tab = Tab {
            model: Model::new(Box::new(self.clone()), site, self.tabs.get() << 12),
            browser: self.clone(),
            asked: None,
            fetches: Vec::new(),
            address: (String::new(), 0),
            effects: Vec::new(),
            is_patient: false,
        };
        tab.send(Intent::Visit(address.into(), remembered));
        tab
    }

    /// A tab at `address`, in which everything asked for is answered at once.
    pub fn tab(&self, address: &str) -> Tab {
        self.blank_tab(address, None).answered()
    }

    /// Runs two actions as if at one instant: neither sees what the other stores, and the second's
    /// writes land last. Gives what each believed storage to hold.
    pub fn at_once(&self, first: impl FnOnce(), second: impl FnOnce()) -> [Entries; 2] {
        let before = self.snapshot();
        first();
        let firsts = self.entries.replace(before.clone());
        second();
        let seconds = self.entries.replace(firsts.clone());
        let mut entries = self.entries.borrow_mut();
        entries.retain(|key, _| seconds.contains_key(key) || !before.contains_key(key));
        entries.extend(
            seconds
                .clone()
                .into_iter()
                .filter(|(key, text)| before.get(key) != Some(text)),
        );
        [firsts, seconds]
    }
}

pub fn asset(name: &str) -> Option<Vec<u8>> {
    if let Some(asset) = fairdeal_learn::Asset::all()
        .iter()
        .find(|a| a.name() == name)
    {
        return Some(asset.text().into());
    }
    let crates = Path::new(env!("CARGO_MANIFEST_DIR")).join("..");
    ["bank/data", "site/assets"]
        .iter()
        .find_map(|folder| std::fs::read(crates.join(folder).join(name)).ok())
}

/// The real coach's reply, carried both ways as the page carries it.
pub fn work(question: &Question) -> Report {
    Report::Done(Job::new(Question::from_bytes(&question.to_bytes()).unwrap()).finish())
}

pub fn widgets(scene: &Scene) -> Vec<&Widget> {
    let mut all: Vec<&Widget> = match &scene.dialog {
        Some(dialog) => dialog.widgets.iter().collect(),
        None => (scene
            .header
            .iter()
            .chain(&scene.before)
            .chain(&scene.result))
        .chain(&scene.after)
        .chain([&scene.navigation])
        .collect(),
    };
    let mut ordered = Vec::new();
    all.reverse();
    while let Some(widget) = all.pop() {
        ordered.push(widget);
        all.extend(widget.children.iter().rev());
    }
    ordered
}

pub struct Tab {
    pub model: Model,
    pub browser: Browser,
    pub asked: Option<(u32, Question)>,
    pub fetches: Vec<String>,
    pub address: (String, u64),
    /// Every other effect so far.
    pub effects: Vec<Effect>,
    /// Whether each intent is followed by the answers to whatever it asks for.
    pub is_patient: bool,
}

impl Tab {
    pub fn answered(mut self) -> Tab {
        self.is_patient = true;
        self.answer_all();
        self.send(Intent::Painted);
        self
    }

    fn update(&mut self, intent: Intent) {
        let now = Moment {
            millis: self.browser.now.get(),
            offset_minutes: 0,
        };
        for effect in self.model.update(intent, now) {
            match effect {
                Effect::Ask(number, question) => {
                    self.asked = question.map(|question| (number, *question))
                }
                Effect::StopWorker => self.asked = None,
                Effect::Fetch(name) => self.fetches.push(name),
                Effect::Address(fragment, id) => self.address = (fragment, id),
                Effect::Timer(_) => {}
                other => self.effects.push(other),
            }
        }
    }

    pub fn answer_all(&mut self) {
        for _ in 0..500 {
            if let Some(name) = self.fetches.pop() {
                self.update(Intent::Fetched(name.clone(), asset(&name)));
            } else if let Some((number, question)) = self.asked.take() {
                self.update(Intent::Replied(number, work(&question)));
            } else {
                return;
            }
        }
        panic!("the model never stops asking: {:?}", self.asked);
    }

    pub fn send(&mut self, intent: Intent) -> &mut Tab {
        self.update(intent);
        if self.is_patient {
            self.answer_all();
        }
        self
    }

    pub fn visit(&mut self, address: &str) -> &mut Tab {
        self.send(Intent::Visit(address.into(), None))
    }

    pub fn reloaded(&mut self) -> Tab {
        self.send(Intent::Visible(false));
        self.browser
            .blank_tab(&self.address.0, Some(self.address.1))
            .answered()
    }

    pub fn wait(&mut self, millis: u64) -> &mut Tab {
        self.browser.wait(millis);
        self.send(Intent::Tick)
    }

    pub fn switch_on(&mut self, switch: Switch) -> &mut Tab {
        self.send(Intent::Set(Choice::Switch(switch, true)))
    }

    pub fn scene(&self) -> Scene {
        self.model.scene().expect("a game is open")
    }

    /// What can be read: the open dialog, or else the page.
    pub fn text(&self) -> String {
        let scene = self.scene();
        let parts = widgets(&scene)
            .into_iter()
            .flat_map(|widget| [&widget.text, &widget.detail]);
        parts
            .filter(|part| !part.is_empty())
            .cloned()
            .collect::<Vec<_>>()
            .join(" | ")
    }

    #[track_caller]
    pub fn says(&mut self, words: &str) -> &mut Tab {
        assert!(
            self.text().contains(words),
            "{words:?} is not in: {}",
            self.text()
        );
        self
    }

    #[track_caller]
    pub fn omits(&mut self, words: &str) -> &mut Tab {
        assert!(
            !self.text().contains(words),
            "{words:?} is in: {}",
            self.text()
        );
        self
    }

    /// Presses the first control with this name, or failing that one whose name starts so.
    #[track_caller]
    pub fn press(&mut self, name: &str) -> &mut Tab {
        let scene = self.scene();
        let controls: Vec<&Widget> = widgets(&scene)
            .into_iter()
            .filter(|w| w.intent.is_some())
            .collect();
        let found = (controls.iter().find(|w| w.text == name || w.name == name)).or_else(|| {
            controls
                .iter()
                .find(|w| w.name.starts_with(name) || w.text.starts_with(name))
        });
        let intent = found
            .unwrap_or_else(|| panic!("no {name:?} in: {}", self.text()))
            .intent
            .clone();
        self.send(intent.unwrap())
    }

    pub fn place_of(&self, card: Card) -> Pile {
        let piles = self.scene().table.piles;
        let found = piles
            .iter()
            .find(|pile| pile.cards.iter().any(|shown| shown.card == card));
        found
            .unwrap_or_else(|| panic!("{card} is not on the table"))
            .pile
    }

    pub fn selected(&self) -> Option<Card> {
        let cards = self
            .scene()
            .table
            .piles
            .into_iter()
            .flat_map(|pile| pile.cards);
        cards
            .filter(|shown| shown.is_selected)
            .map(|shown| shown.card)
            .next()
    }

    pub fn tap(&mut self, card: &str) -> &mut Tab {
        let card: Card = card.parse().unwrap();
        self.send(Intent::Tap {
            pile: self.place_of(card),
            card: Some(card),
            again: false,
        })
    }

    /// Drags each move, a second apart.
    pub fn play(&mut self, moves: &[Move]) -> &mut Tab {
        for &mv in moves {
            self.browser.wait(1000);
            match mv.card() {
                Some(card) => self.send(Intent::Lift(card)).send(Intent::Drop {
                    card,
                    on: mv.destination(),
                }),
                None => self.send(Intent::Tap {
                    pile: Pile::Stock,
                    card: None,
                    again: false,
                }),
            };
        }
        self
    }

    pub fn position(&self) -> Position {
        self.model.attempt().history().position().clone()
    }

    pub fn played(&self) -> Vec<Move> {
        self.model.attempt().history().played()
    }

    pub fn win(&mut self) -> Vec<Move> {
        let line = crate::solution(&self.position());
        self.play(&line);
        line
    }

    /// The "All" column of the statistics on show, opening them for the table's game if none are.
    pub fn figures<const N: usize>(&mut self, names: [&str; N]) -> [String; N] {
        if self.scene().dialog.is_none() {
            self.send(Intent::Show(Panel::Statistics));
        }
        let scene = self.scene();
        let rows: Vec<&Widget> = widgets(&scene)
            .into_iter()
            .filter(|w| matches!(w.kind, Kind::Row))
            .collect();
        self.send(Intent::ClosePanel);
        names.map(|name| {
            rows.iter()
                .find(|row| row.children[0].text == name)
                .unwrap()
                .children[1]
                .text
                .clone()
        })
    }

    pub fn export(&mut self) -> String {
        self.send(Intent::Export);
        let file = self.effects.iter().rev().find_map(|effect| match effect {
            Effect::Download(_, text) => Some(text.clone()),
            _ => None,
        });
        file.unwrap()
    }

    pub fn import(&mut self, file: &str) -> &mut Tab {
        self.send(Intent::Import(Ok(file.into())))
    }
}
