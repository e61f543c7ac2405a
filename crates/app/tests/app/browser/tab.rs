//! A tab: a model, its history, and what a player can do in it.

use std::rc::Rc;

use fairdeal_app::{
    Choice, DialogIntent, Effect, Event, Gesture, HistoryEntry, Intent, Model, Moment,
    NoticeIntent, Panel, Site, Switch, Visit,
};
use fairdeal_bank::Date;
use fairdeal_engine::{Card, Move, Pile};
use fairdeal_questions::Question;
use fairdeal_words::Language;

use super::reading::ENGLISH;
use super::storage::TabStorage;
use super::{Browser, asset, work};

pub struct Tab {
    pub model: Model,
    pub browser: Browser,
    /// The question that the worker has, with its number.
    pub asked: Option<(u32, Question)>,
    pub fetches: Vec<String>,
    /// Every effect so far but those that the tab carries out itself.
    pub effects: Vec<Effect>,
    /// Whether each intent is followed by the answers to whatever it asks for.
    pub is_patient: bool,
    /// An entry that the page has not written to has an empty state.
    pub history: Vec<HistoryEntry>,
    /// The index in `history` of the entry on show.
    pub at: usize,
    /// The date when the model last read the clock.
    pub today: Date,
    /// Tells this load of the page from every other.
    page: u64,
    writes_heard: usize,
}

impl Tab {
    pub(super) fn load(browser: &Browser, history: Vec<HistoryEntry>, at: usize) -> Tab {
        let page = browser.pages_loaded.get() + 1;
        browser.pages_loaded.set(page);
        let site = Site {
            root: "https://example.org/".into(),
            game: history[at].page,
            feedback: None,
            has_share_sheet: browser.has_share_sheet,
            odds: Vec::new(),
            language: Language::ENGLISH,
            browser_language: browser.language.get(),
        };
        let storage = Box::new(TabStorage::new(browser, page));
        let mut tab = Tab {
            model: Model::new(storage, site, ENGLISH.with(Rc::clone), page << 12),
            browser: browser.clone(),
            asked: None,
            fetches: Vec::new(),
            effects: Vec::new(),
            is_patient: false,
            history,
            at,
            today: browser.today(),
            page,
            writes_heard: browser.writes.borrow().len(),
        };
        tab.send(tab.arrival());
        tab
    }

    /// Answers all that it has asked for, and from now on whatever it asks for.
    pub fn answered(mut self) -> Tab {
        self.is_patient = true;
        self.answer_all();
        self.send(Event::Painted);
        self
    }

    pub fn answer_all(&mut self) {
        for _ in 0..500 {
            if let Some(name) = self.fetches.pop() {
                let bytes = asset(&name);
                self.update(Event::Fetched { name, bytes }.into());
            } else if let Some((number, question)) = self.asked.take() {
                let report = work(&question);
                self.update(Event::Reported { number, report }.into());
            } else {
                return;
            }
        }
        panic!("the model never stops asking: {:?}", self.asked);
    }

    pub fn send(&mut self, intent: impl Into<Intent>) -> &mut Tab {
        self.update(intent.into());
        if self.is_patient {
            self.answer_all();
        }
        self
    }

    fn update(&mut self, intent: Intent) {
        let now = Moment {
            millis: self.browser.now.get(),
            offset_minutes: 0,
        };
        self.today = self.browser.today();
        let mut has_gone_back = false;
        for effect in self.model.update(intent, now) {
            match effect {
                Effect::Ask { number, question } => {
                    self.asked = question.map(|question| (number, *question));
                }
                Effect::StopWorker => self.asked = None,
                Effect::Fetch(name) => self.fetches.push(name),
                Effect::PushEntry(entry) => self.push(entry),
                Effect::ReplaceEntry(entry) => self.history[self.at] = entry,
                Effect::GoBack => has_gone_back = true,
                Effect::Timer(_) => {}
                other => self.effects.push(other),
            }
        }
        if has_gone_back {
            self.at = self
                .at
                .checked_sub(1)
                .expect("the page has sent the browser off the site");
            self.update(self.arrival().into());
        }
    }

    fn push(&mut self, entry: HistoryEntry) {
        self.at += 1;
        self.history.truncate(self.at);
        self.history.push(entry);
    }

    /// What the browser reports on coming to the entry on show.
    pub fn arrival(&self) -> Event {
        let entry = self.history[self.at].clone();
        Event::Visited(Visit {
            fragment: entry.fragment,
            state: Some(entry.state).filter(|state| !state.is_empty()),
        })
    }

    /// The fragment in the address bar.
    pub fn address(&self) -> &str {
        &self.history[self.at].fragment
    }

    /// Adds the entry that a link to `fragment` makes, and gives what the page is to be told.
    pub fn follow_link(&mut self, fragment: &str) -> Event {
        let entry = HistoryEntry {
            page: self.history[self.at].page,
            fragment: fragment.into(),
            state: String::new(),
        };
        if fragment == self.address() {
            self.history[self.at] = entry;
        } else {
            self.push(entry);
        }
        self.arrival()
    }

    pub fn visit(&mut self, fragment: &str) -> &mut Tab {
        let arrival = self.follow_link(fragment);
        self.send(arrival)
    }

    #[track_caller]
    pub fn back(&mut self) -> &mut Tab {
        self.at = self.at.checked_sub(1).expect("Back leaves the site");
        self.send(self.arrival())
    }

    #[track_caller]
    pub fn forward(&mut self) -> &mut Tab {
        assert!(self.at + 1 < self.history.len(), "Forward leads nowhere");
        self.at += 1;
        self.send(self.arrival())
    }

    /// The same tab loaded again, with nothing answered yet. This one is not to be played on.
    pub fn blank_reload(&mut self) -> Tab {
        self.send(Event::PageVisible(false));
        Tab::load(&self.browser, self.history.clone(), self.at)
    }

    pub fn reloaded(&mut self) -> Tab {
        self.blank_reload().answered()
    }

    /// The storage events that other tabs' writes have raised since this was last asked.
    pub fn storage_events(&mut self) -> Vec<Event> {
        let writes = self.browser.writes.borrow();
        let mut keys: Vec<&String> = Vec::new();
        for write in &writes[self.writes_heard..] {
            if write.page != self.page && !keys.contains(&&write.key) {
                keys.push(&write.key);
            }
        }
        self.writes_heard = writes.len();
        keys.into_iter()
            .map(|key| Event::Stored(Some(key.clone())))
            .collect()
    }

    pub fn hear_other_tabs(&mut self) -> &mut Tab {
        for event in self.storage_events() {
            self.send(event);
        }
        self
    }

    pub fn wait(&mut self, millis: u64) -> &mut Tab {
        self.browser.wait(millis);
        self.send(Event::Tick)
    }

    /// Lets time pass with the page awake.
    pub fn wait_seconds(&mut self, seconds: u32) -> &mut Tab {
        for _ in 0..seconds {
            self.wait(1000);
        }
        self
    }

    pub fn switch_on(&mut self, switch: Switch) -> &mut Tab {
        self.send(Choice::Switch(switch, true))
    }

    /// Presses the first control with this name, or failing that one whose name starts so.
    #[track_caller]
    pub fn press(&mut self, name: &str) -> &mut Tab {
        match self.control(name) {
            Some(intent) => self.send(intent),
            None => panic!("no {name:?} in: {}", self.text()),
        }
    }

    /// Fills in the open dialog's field.
    pub fn type_text(&mut self, text: impl ToString) -> &mut Tab {
        self.send(DialogIntent::Type(text.to_string()))
    }

    pub fn tap(&mut self, card: &str) -> &mut Tab {
        let card: Card = card.parse().unwrap();
        self.send(Gesture::Tap {
            pile: self.place_of(card),
            card: Some(card),
            again: false,
        })
    }

    /// A drag, or a tap on the stock.
    pub fn gestures(mv: Move) -> Vec<Gesture> {
        let on = mv.destination();
        match mv.card() {
            Some(card) => vec![Gesture::Lift(card), Gesture::Drop { card, on }],
            None => vec![Gesture::Tap {
                pile: Pile::Stock,
                card: None,
                again: false,
            }],
        }
    }

    /// Makes each move, a second apart.
    pub fn play(&mut self, moves: &[Move]) -> &mut Tab {
        for &mv in moves {
            self.browser.wait(1000);
            for gesture in Tab::gestures(mv) {
                self.send(gesture);
            }
        }
        self
    }

    pub fn win(&mut self) -> Vec<Move> {
        let line = crate::solution(&self.position());
        self.play(&line);
        line
    }

    pub fn export(&mut self) -> String {
        self.send(NoticeIntent::Export);
        self.downloaded().expect("a file has been saved")
    }

    /// The last file that the page has saved.
    pub fn downloaded(&self) -> Option<String> {
        self.effects.iter().rev().find_map(|effect| match effect {
            Effect::Download { text, .. } => Some(text.clone()),
            _ => None,
        })
    }

    /// Opens Settings and chooses a file there. They stay open.
    pub fn import(&mut self, file: &str) -> &mut Tab {
        self.send(Panel::Settings)
            .send(DialogIntent::OpenFile(Ok(file.into())))
    }
}
