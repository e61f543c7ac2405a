//! The things that the random player, and the world around them, can do.

use fairdeal_app::{
    Choice, DialogIntent, Event, Gesture, Intent, LearnIntent, NoticeIntent, Open, Panel,
    PlayIntent, Removal, Switch, TableIntent, WatchIntent,
};
use fairdeal_engine::{Move, Position};
use fairdeal_solver::{Verdict, solve};

use super::run::Run;
use super::worker::{SMALL_BUDGET, quick_reply};
use crate::browser::{DAY, Tab, widgets};
use crate::{link, scene, written};

const SCENES: [&str; 6] = [
    "finish",
    "finish-british",
    "false-finish",
    "return",
    "stuck",
    "refill",
];
const PLACES: [&str; 16] = [
    "#canfield",
    "#canfield/7",
    "#canfield/easy/1",
    "#canfield/easy/2",
    "#canfield/easy/3",
    "#canfield/easy/1&rules=draw=1",
    "#british-canister/easy/1",
    "#british-canister/daily/2026-03-10",
    "#canfield/easy/2&rules=reserve=open",
    "#superior-canfield/easy/1",
    "#canfield/lesson/1",
    "#british-canister/lesson/1",
    "#canfield/puzzle/8k6p3m",
    "#british-canister/puzzle/daily/2026-03-10",
    "#canister/demo",
    "#analysis",
];

impl Run {
    pub fn step(&mut self) {
        let index = self.rng.usize(..2);
        self.browser.wait(self.rng.u64(1..3000));
        // A browser tells a tab at once. Only for results does it matter to the account.
        self.hear(index, "fairdeal:results:");
        match self.rng.u8(..132) {
            0..3 => self.borrow_a_solution(index),
            3..28 => self.press_something(index),
            28..38 => self.point(index),
            38..54 => self.play_on(index),
            54..68 => self.answer_or_fail(index),
            68..78 => self.follow_a_link(index),
            78..86 => self.use_a_control(index),
            86..90 => self.hear(index, ""),
            90..96 => self.reload(index),
            96..98 => self.clash(),
            98..101 => self.back_and_forward(index),
            101..104 => self.wander_through_history(index),
            104..107 => self.look_away(index),
            107..110 => self.change_the_board(index),
            110..112 => self.remove_a_result(index),
            112 => self.browser.wait(DAY),
            113 => self.send(index, NoticeIntent::Export),
            114 | 115 => self.import(index),
            116 => {
                let room = self.rng.usize(..300);
                self.browser.quota.set(self.browser.size() + room);
            }
            123..126 => self.visit_the_casino(index),
            117..120 => self.study(index),
            126..130 => self.train(index),
            130 | 131 => self.play_a_daily(index),
            _ => self.browser.quota.set(usize::MAX),
        }
        if self.is_all_saved() {
            self.account.check_storage(&self.browser);
            self.results.check_storage(&self.browser);
            self.hear(index, "fairdeal:results:");
            self.hear(index, "fairdeal:casino:");
            self.account.check_screen(&self.tabs[index]);
        }
    }

    fn any_scene(&mut self) -> Position {
        scene(self.rng.choice(SCENES).unwrap())
    }

    fn follow_a_link(&mut self, index: usize) {
        let start = self.any_scene();
        let address = match self.rng.u8(..14) {
            0..2 => link(&start, &[]),
            2..4 => match solve(&start, SMALL_BUDGET) {
                Verdict::Winnable(line) => link(&start, &line[..self.rng.usize(..=line.len())]),
                _ => "#nonsense".into(),
            },
            4 | 5 => {
                let deal = self.rng.choice(["7", "easy/2"]).unwrap();
                let draws = vec![Move::Draw; self.rng.usize(1..4)];
                format!("#canfield/{deal}&moves={}", written(&draws))
            }
            _ => self.rng.choice(PLACES).unwrap().into(),
        };
        let arrival = self.tabs[index].follow_link(&address);
        self.send(index, arrival);
    }

    fn point(&mut self, index: usize) {
        let table = self.tabs[index].scene().table;
        let [from, to] = [(); 2].map(|()| self.rng.choice(&table.piles).unwrap());
        let card = if self.rng.bool() {
            from.cards.last()
        } else {
            self.rng.choice(&from.cards)
        };
        match (card.map(|shown| shown.card), self.rng.u8(..4)) {
            (Some(card), 0) => {
                self.send(index, Gesture::Lift(card));
                self.send(index, Gesture::Drop { card, on: to.pile });
            }
            (_, 1) => self.send(index, Gesture::TapPile(from.pile)),
            (card, _) => {
                let (pile, again) = (from.pile, self.rng.bool());
                self.send(index, Gesture::Tap { pile, card, again });
            }
        }
    }

    pub fn make(&mut self, index: usize, mv: Move) {
        self.browser.wait(700);
        for gesture in Tab::gestures(mv) {
            self.send(index, gesture);
        }
    }

    /// Plays well for a while, so that games get won and tasks solved.
    pub fn play_on(&mut self, index: usize) {
        self.send(index, Intent::Uncover);
        if self.tabs[index].scene().mode == "learning" && self.rng.u8(..4) > 0 {
            return self.follow_a_tasks_hints(index);
        }
        self.send(index, Open::MyGame);
        let Verdict::Winnable(line) = solve(&self.tabs[index].position(), SMALL_BUDGET) else {
            return self.send(index, Gesture::Draw);
        };
        let length = if self.rng.u8(..4) == 0 { line.len() } else { 3 };
        for mv in line.into_iter().take(length) {
            self.make(index, mv);
        }
    }

    /// Does some of a lesson or a puzzle, and then comes back to it.
    fn study(&mut self, index: usize) {
        let exercises = PLACES
            .iter()
            .filter(|place| place.contains("lesson") || place.contains("puzzle"));
        let exercises: Vec<&&str> = exercises.collect();
        let arrival = self.tabs[index].follow_link(self.rng.choice(exercises).unwrap());
        self.send(index, arrival);
        self.settle(index);
        for _ in 0..self.rng.usize(..3) {
            self.send(index, LearnIntent::Next);
            self.settle(index);
        }
        self.follow_a_tasks_hints(index);
        if self.rng.bool() {
            self.reload(index);
        } else {
            self.back_and_forward(index);
        }
    }

    pub fn follow_a_tasks_hints(&mut self, index: usize) {
        for _ in 0..self.rng.usize(1..12) {
            self.send(index, TableIntent::Hint);
            self.settle(index);
            if let Some(mv) = self.tabs[index].scene().table.hint {
                self.make(index, mv);
            } else if let Some(next) = self.tabs[index].control("Next") {
                self.send(index, next);
            }
        }
    }

    /// Watches some or all of a solution, perhaps reloads, and takes it up.
    fn borrow_a_solution(&mut self, index: usize) {
        let cursor = self.tabs[index].played().len();
        let after = self.rng.choice([0, cursor]).unwrap();
        self.send(index, PlayIntent::Solution { after });
        self.settle(index);
        let shown = self.rng.choice([2, 2, usize::MAX]).unwrap();
        self.send(index, WatchIntent::Seek(shown));
        if self.rng.u8(..4) == 0 {
            self.reload(index);
        }
        self.send(index, WatchIntent::PlayFromHere);
    }

    pub fn press_something(&mut self, index: usize) {
        let scene = self.tabs[index].scene();
        let widgets = widgets(&scene).into_iter();
        let intents: Vec<&Intent> = widgets
            .filter_map(|widget| widget.intent.as_ref())
            .collect();
        let intent = self.rng.choice(intents).unwrap().clone();
        self.press(index, intent);
    }

    /// Whatever asks before it removes something is told to go on.
    fn press(&mut self, index: usize, intent: Intent) {
        if let Intent::Dialog(DialogIntent::Confirm(Some(Removal::Progress(game)))) = intent {
            return self.reset_and_restore(index, game);
        }
        self.send(index, intent.clone());
        if let Intent::Dialog(DialogIntent::Confirm(Some(removal))) = intent {
            if self.is_all_saved() {
                self.send(index, DialogIntent::Remove(removal));
            }
            self.send(index, DialogIntent::Confirm(None));
            // While a result's removal waits for room, another tab's moves in that deal do not count.
            if matches!(removal, Removal::Result(_)) && !self.is_all_saved() {
                self.browser.quota.set(usize::MAX);
                self.send(index, Open::MyGame);
            }
        }
    }

    fn remove_a_result(&mut self, index: usize) {
        self.send(index, Panel::Statistics);
        if let Some(remove) = self.tabs[index].control("Remove ") {
            self.press(index, remove);
        }
    }

    fn use_a_control(&mut self, index: usize) {
        let intents: [Intent; 10] = [
            PlayIntent::SendUpSafeCards.into(),
            TableIntent::Undo.into(),
            TableIntent::Undo.into(),
            TableIntent::Reset.into(),
            TableIntent::Cancel.into(),
            Panel::Statistics.into(),
            PlayIntent::Review.into(),
            PlayIntent::Solution { after: 0 }.into(),
            WatchIntent::PlayFromHere.into(),
            Choice::Switch(Switch::CasinoScore, true).into(),
        ];
        let intent = self.rng.choice(intents).unwrap();
        self.send(index, intent);
    }

    /// Leaves the table for a while, in one of the ways that stop the clock.
    fn look_away(&mut self, index: usize) {
        let ways: [[Intent; 2]; 4] = [
            [Intent::ShowRules, Intent::Uncover],
            [Panel::Pause.into(), Intent::Uncover],
            [false, true].map(|is_visible| Event::PageVisible(is_visible).into()),
            [false, true].map(|is_in_view| Event::TableInView(is_in_view).into()),
        ];
        let [leave, come_back] = self.rng.choice(ways).unwrap();
        for intent in [leave, Event::Tick.into(), come_back] {
            self.send(index, intent);
            self.browser.wait(self.rng.u64(1..4000));
        }
    }

    /// Pastes a position over whatever is on the analysis board, which Undo must bring back.
    fn change_the_board(&mut self, index: usize) {
        let arrival = self.tabs[index].follow_link("#analysis");
        self.send(index, arrival);
        self.settle(index);
        let before = self.tabs[index].cards();
        let text = self.any_scene().to_string();
        self.send(index, Panel::Paste);
        self.send(index, DialogIntent::Type(text));
        self.send(index, DialogIntent::Submit);
        let pasted = self.tabs[index].cards();
        if pasted != before && before.iter().any(|pile| !pile.is_empty()) {
            self.send(index, TableIntent::Undo);
            assert_eq!(self.tabs[index].cards(), before, "the board was lost");
            self.send(index, TableIntent::Redo);
        }
    }

    /// The network and the worker answer, fail, or answer what is no longer wanted.
    fn answer_or_fail(&mut self, index: usize) {
        if self.rng.u8(..5) == 0 {
            let failure = match self.tabs[index].fetches.pop() {
                Some(name) => Event::Fetched { name, bytes: None },
                None => Event::WorkerFailed,
            };
            self.send(index, failure);
        } else if let Some((number, question)) = self.late[index].pop() {
            let report = quick_reply(&question);
            self.send(index, Event::Reported { number, report });
        } else if !self.answer(index) {
            self.send(index, Event::Tick);
        }
    }

    /// An earlier export of this browser holds nothing new, so no figure may change.
    fn import(&mut self, index: usize) {
        if let Some(file) = self.rng.choice(&self.exports).cloned()
            && self.is_all_saved()
        {
            self.import_file(index, file);
        }
    }

    pub fn import_file(&mut self, index: usize, file: String) {
        self.send(index, Panel::Settings);
        self.send(index, DialogIntent::OpenFile(Ok(file)));
    }

    /// Both tabs act in one game at one instant, and then hear of each other. Neither action is lost.
    fn clash(&mut self) {
        if self.browser.quota.get() < usize::MAX || !self.is_all_saved() {
            return;
        }
        self.send(1, Open::Resume(self.tabs[0].attempt().id()));
        self.send(0, Open::MyGame);
        self.hear(0, "");
        self.hear(1, "");
        // A game that has had no move holds nothing of its own, and need not be kept.
        let [left, right] = self.tabs.each_ref().map(Tab::attempt);
        if left.id() != right.id() || !left.is_played() {
            return;
        }
        self.account.casino.doubt(&self.tabs[0]);
        let choices: [Intent; 3] = [
            Gesture::Draw.into(),
            TableIntent::Undo.into(),
            TableIntent::Redo.into(),
        ];
        let [first, second] = [(); 2].map(|()| self.rng.choice(&choices).unwrap().clone());
        let histories = |run: &Run| {
            run.tabs
                .each_ref()
                .map(|tab| tab.attempt().history().clone())
        };
        let (before, browser) = (histories(self), self.browser.clone());
        let run = std::cell::RefCell::new(&mut *self);
        browser.at_once(
            || run.borrow_mut().send(0, first),
            || run.borrow_mut().send(1, second),
        );
        let made = histories(self);
        self.hear(0, "");
        self.hear(1, "");
        let kept = browser.attempts();
        for (made, before) in made.iter().zip(&before) {
            let is_kept = kept.iter().any(|saved| saved.history() == made);
            assert!(is_kept || made == before, "an action was lost");
        }
    }
}
