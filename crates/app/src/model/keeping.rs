//! Keeps the game, the clock, the settings and the address bar in step with storage and other tabs.

use fairdeal_player::{Address, Archive, BadArchive, Workbench};

use super::Model;
use crate::intent::{Choice, Effect, FileFault, Moment};
use crate::message::{Note, Notice};
use crate::state::{Mode, Purpose, Showing};

/// A longer gap between readings of a running clock means that the device was asleep.
const LONGEST_TICK: u64 = 5000;
/// With nothing else due, the model still wakes this often, to notice midnight.
const IDLE_TICK: u64 = 30_000;

#[derive(Default)]
pub struct Keeper {
    pub(super) has_painted: bool,
    is_hidden: bool,
    is_clock_running: bool,
    /// When the page will next send a tick.
    tick_due: u64,
    /// What the address bar was last given.
    address: Option<(Address, u64)>,
    /// The fingerprint of the deal that was last noted as having had help.
    helped: u64,
    troubles_told: usize,
    was_failing_to_save: bool,
    /// The analysis board as this tab last stored it, so that an idle tab overwrites nothing.
    bench: Workbench,
    has_asked_to_keep: bool,
}

impl Keeper {
    pub(super) fn forget_address(&mut self) {
        self.address = None;
    }
}

impl Model {
    /// Adds the time played since the last reading, and says whether the page slept meanwhile.
    pub(super) fn read_clock(&mut self, now: Moment) -> bool {
        let elapsed = now.millis.saturating_sub(self.now.millis);
        if self.keeper.is_clock_running {
            self.attempt.add_time(elapsed.min(LONGEST_TICK));
        }
        self.now = now;
        elapsed > LONGEST_TICK
    }

    pub(super) fn tick(&mut self) {
        self.keeper.tick_due = 0;
        match &mut self.mode {
            Mode::Watching(show) => {
                let has_stepped = show.tick(self.now.millis);
                self.note.take_if(|_| has_stepped);
            }
            Mode::Learning(exercise) => exercise.tick(self.now.millis),
            Mode::Playing | Mode::Analysing(_) => {}
        }
    }

    /// Asks for a tick when the next thing is due.
    pub(super) fn schedule(&mut self) {
        let now = self.now.millis;
        let in_mode = match &self.mode {
            Mode::Watching(show) => show.due,
            Mode::Learning(exercise) => exercise.due(),
            Mode::Playing => self.pause_ends(),
            Mode::Analysing(_) => None,
        };
        let wait = match () {
            () if self.standing.is_searching() && self.opener.has_seated => 0,
            () if self.keeper.is_clock_running => 1000 - self.attempt.millis() % 1000,
            () if self.coach.link.is_busy() => 1000,
            () => IDLE_TICK,
        };
        let due = in_mode.unwrap_or(u64::MAX).clamp(now, now + wait);
        if self.keeper.tick_due == 0 || due < self.keeper.tick_due {
            self.keeper.tick_due = due;
            self.effects.push(Effect::Timer((due - now) as u32));
        }
    }

    pub(super) fn painted(&mut self) {
        self.keeper.has_painted = true;
        self.fetch_ahead();
    }

    pub(super) fn set_visible(&mut self, visible: bool) {
        self.keeper.is_hidden = !visible;
        self.library.save_time(&self.attempt);
    }

    /// The one place where the game on the table is marked as having had help.
    pub(super) fn note_help(&mut self) {
        let deal = self.attempt.history().fingerprint_at(0);
        if std::mem::replace(&mut self.keeper.helped, deal) != deal {
            self.library.note_help(&self.attempt, self.now.millis);
        }
    }

    /// The address of whatever has the table.
    pub(crate) fn address(&self) -> Address {
        match &self.mode {
            Mode::Analysing(_) => Address::Analysis,
            Mode::Watching(show) if matches!(show.showing, Showing::AnalysedSolution(_)) => {
                Address::Analysis
            }
            Mode::Learning(exercise) => match exercise.purpose {
                Purpose::Lesson(_) => Address::Lesson {
                    game: exercise.game,
                    number: exercise.lesson(),
                },
                Purpose::Puzzle(_) => Address::Puzzle {
                    game: exercise.game,
                    id: exercise.id().into(),
                },
                Purpose::Retry => self.attempt.address(0),
            },
            Mode::Playing | Mode::Watching(_) => self.attempt.address(0),
        }
    }

    pub(super) fn keep_in_step(&mut self) {
        if self.settings.outlook && self.is_playing() {
            self.note_help();
        }
        let bench = self.analysis().map(|analysis| analysis.workbench());
        if let Some(bench) = bench.filter(|bench| *bench != self.keeper.bench) {
            self.library
                .change_workbench(|stored| *stored = bench.clone());
            self.keeper.bench = bench;
        }
        let is_waiting = self.opening().is_some() || self.is_awaiting_coach();
        let is_in_play = self.attempt.is_played() && !self.attempt.is_won() && self.is_playing();
        let is_in_view = !self.keeper.is_hidden && self.dialogs.panel.is_none();
        self.keeper.is_clock_running = is_in_play && is_in_view && !is_waiting;

        let address = Some((self.address(), self.attempt.id()));
        if address != self.keeper.address && self.opening().is_none() {
            self.keeper.address = address;
            self.effects.push(Effect::Address(
                self.address().to_string(),
                self.attempt.id(),
            ));
        }
        self.report_storage();
    }

    fn report_storage(&mut self) {
        while let Some(&trouble) = self.library.troubles().get(self.keeper.troubles_told) {
            self.keeper.troubles_told += 1;
            self.notify(Notice::Trouble(trouble));
        }
        let is_failing = !self.library.is_saving();
        if is_failing && !self.keeper.was_failing_to_save {
            self.notify(Notice::NotSaving);
        } else if !is_failing {
            self.notices.retain(|notice| *notice != Notice::NotSaving);
        }
        self.keeper.was_failing_to_save = is_failing;
    }

    /// Takes up what another tab, or an import, has stored.
    pub(super) fn follow_storage(&mut self) {
        self.library.refresh(None);
        self.settings = self.library.settings().clone();
        let before = self.attempt.history().clone();
        self.library.follow(&mut self.attempt);
        if *self.attempt.history() == before {
            return;
        }
        match &self.mode {
            Mode::Playing => self.clear_table(),
            // What is on show counts its moves from a game that is no longer there.
            Mode::Watching(show)
                if matches!(show.showing, Showing::Solution(_) | Showing::Review(_)) =>
            {
                self.enter(Mode::Playing);
            }
            _ => {}
        }
    }

    pub(super) fn set(&mut self, choice: Choice) {
        self.library.change_settings(|settings| match choice {
            Choice::Switch(switch, on) => *switch.of(settings) = on,
            Choice::Theme(theme) => settings.theme = theme,
            Choice::Deck(deck) => settings.deck = deck,
            Choice::Back(back) => settings.back = back,
            Choice::Cloth(cloth) => settings.cloth = cloth,
            Choice::Grade(grade) => settings.difficulty = grade,
            Choice::Rules(rules) => settings.choose_rules(rules),
        });
        self.settings = self.library.settings().clone();
        if matches!(choice, Choice::Grade(_) | Choice::Rules(_)) {
            self.fetch_ahead();
        }
    }

    pub(super) fn export(&mut self) {
        self.library.save_time(&self.attempt);
        let name = format!("fairdeal-{}.json", self.now.today());
        let text = self.library.export().to_json();
        self.effects.push(Effect::Download(name.clone(), text));
        self.notices
            .retain(|notice| *notice != Notice::MayBeCleared);
        self.tell(Note::Exported(name));
    }

    pub(super) fn import(&mut self, file: Result<String, FileFault>) {
        let note = match file.map(|text| self.import_text(&text)) {
            Ok(Ok(deals)) => Note::Imported(deals),
            Ok(Err(why)) => Note::NotImported(why),
            Err(why) => Note::NotRead(why),
        };
        self.tell(note);
    }

    fn import_text(&mut self, text: &str) -> Result<usize, BadArchive> {
        let archive = Archive::read(text)?;
        let (deals, panel) = (archive.deals_played(), self.dialogs.panel);
        let in_progress = self.library.import(archive)?;
        self.follow_storage();
        in_progress.map(|id| self.resume(id));
        self.dialogs.panel = panel;
        Ok(deals)
    }

    /// Finds out, unless the player has been told before, whether their data may be cleared.
    pub(super) fn check_storage(&mut self) {
        if !self.settings.storage_warned {
            self.effects.push(Effect::CheckStorage { ask: false });
        }
    }

    /// Some browsers put up a prompt, so this is asked only when the player says to.
    pub(super) fn ask_to_keep_data(&mut self) {
        self.keeper.has_asked_to_keep = true;
        self.effects.push(Effect::CheckStorage { ask: true });
    }

    pub(super) fn storage_kept(&mut self, kept: bool) {
        if std::mem::take(&mut self.keeper.has_asked_to_keep) {
            self.notices
                .retain(|notice| *notice != Notice::MayBeCleared);
            self.tell(Note::StorageKept(kept));
        } else if !kept && !self.library.settings().storage_warned {
            self.library
                .change_settings(|settings| settings.storage_warned = true);
            self.settings.storage_warned = true;
            self.notify(Notice::MayBeCleared);
        }
    }

    /// An update reloads the page, so it waits while anything is held only in memory.
    pub(super) fn apply_update(&mut self) {
        self.library.save_time(&self.attempt);
        self.effects
            .extend(self.library.is_saving().then_some(Effect::Update));
    }
}
