//! Long seeded runs of random intents across two tabs. After every step, nothing is lost or untrue.
//!
//! `RANDOM_RUNS=500 cargo test -p fairdeal-app random` runs more seeds than the usual few.

mod checks;

use fairdeal_app::{Intent, Panel, Removal};
use fairdeal_engine::{Move, Pile};
use fairdeal_questions::{Advice, Answered, DeadEnd, Decision, Explain, Job, Question, Report};
use fairdeal_solver::{Budget, Verdict, solve};
use fastrand::Rng;

use crate::browser::{Browser, DAY, Tab, asset, widgets, work};
use crate::{link, scene, written};
use checks::Ledger;

const STEPS: usize = 500;
const SMALL_BUDGET: Budget = Budget::states(3_000);

struct Run {
    rng: Rng,
    browser: Browser,
    tabs: [Tab; 2],
    /// Questions that were withdrawn before their replies, which may still come.
    late: [Vec<(u32, Question)>; 2],
    exports: Vec<(String, Ledger)>,
    ledger: Ledger,
}

/// The real coach, but for the searches that would make a long run slow.
fn quick_reply(question: &Question) -> Report {
    let answered = match question.clone() {
        Question::Decide(asked) => {
            let decision = match solve(&asked.position, SMALL_BUDGET) {
                Verdict::Winnable(line) => Decision::Winnable { line },
                Verdict::Unwinnable(why) => Decision::Unwinnable {
                    cause: DeadEnd::of(why.cause()),
                },
                Verdict::Unknown => Decision::Unknown,
            };
            Answered::Decide(asked, decision)
        }
        Question::Hint(asked) => {
            let explain = Question::from(Explain {
                sight: asked.sight.clone(),
                line: asked.known_win.clone().unwrap(),
            });
            let reply = Job::new(explain.clone()).finish();
            let Some(Answered::Explain(_, guide)) = explain.answered(&reply) else {
                unreachable!()
            };
            Answered::Hint(asked, Advice::Follow(guide))
        }
        Question::FairHint(asked) => Answered::FairHint(asked, Default::default()),
        Question::Review(asked) => Answered::Review(asked, Default::default()),
        Question::FindDeal(asked) => Answered::FindDeal(asked, None),
        other => return work(&other),
    };
    Report::Done(answered.to_bytes())
}

impl Run {
    fn new(seed: u64) -> Run {
        let browser = Browser::new();
        let tabs = ["#canfield/easy/1", ""].map(|address| browser.blank_tab(address, None));
        let (rng, late, ledger) = (Rng::with_seed(seed), Default::default(), Ledger::default());
        let mut run = Run {
            rng,
            browser,
            tabs,
            late,
            exports: Vec::new(),
            ledger,
        };
        (0..2).for_each(|tab| run.send(tab, Intent::Painted));
        run
    }

    /// Every intent goes through here, and is checked.
    fn send(&mut self, index: usize, intent: Intent) {
        let tab = &mut self.tabs[index];
        self.late[index].extend(tab.asked.clone().filter(|_| self.rng.u8(..) < 20));
        let is_export = matches!(intent, Intent::Export);
        self.ledger.send_and_check(tab, intent);
        if is_export && self.tabs.iter().all(checks::is_saving) {
            self.exports
                .push((self.tabs[index].export(), self.ledger.clone()));
        }
    }

    fn address(&mut self) -> String {
        let scenes = [
            "finish",
            "finish-british",
            "false-finish",
            "return",
            "stuck",
            "refill",
        ];
        let start = scene(self.rng.choice(scenes).unwrap());
        match self.rng.u8(..12) {
            0..3 => link(&start, &[]),
            3..5 => match solve(&start, SMALL_BUDGET) {
                Verdict::Winnable(line) => link(&start, &line[..self.rng.usize(..=line.len())]),
                _ => "#nonsense".into(),
            },
            5 => format!(
                "#canfield/7&moves={}",
                written(&vec![Move::Draw; self.rng.usize(1..4)])
            ),
            _ => {
                let places = [
                    "#canfield",
                    "#canfield/7",
                    "#british-canister/easy/1",
                    "#canfield/easy/1",
                    "#analysis",
                    "#british-canister/daily/2026-03-10",
                    "#canfield/lesson/1",
                    "#canister/demo",
                ];
                self.rng.choice(places).unwrap().into()
            }
        }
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
                self.send(index, Intent::Lift(card));
                self.send(index, Intent::Drop { card, on: to.pile });
            }
            (_, 1) => self.send(index, Intent::TapPile(from.pile)),
            (card, _) => {
                let again = self.rng.bool();
                self.send(
                    index,
                    Intent::Tap {
                        pile: from.pile,
                        card,
                        again,
                    },
                );
            }
        }
    }

    /// Plays well for a while, so that games get won.
    fn play_on(&mut self, index: usize) {
        let Verdict::Winnable(line) = solve(&self.tabs[index].position(), SMALL_BUDGET) else {
            return self.send(index, Intent::Draw);
        };
        let length = if self.rng.u8(..4) == 0 { line.len() } else { 3 };
        self.send(index, Intent::Leave);
        for mv in line.into_iter().take(length) {
            self.browser.wait(700);
            match mv.card() {
                Some(card) => {
                    self.send(index, Intent::Lift(card));
                    self.send(
                        index,
                        Intent::Drop {
                            card,
                            on: mv.destination(),
                        },
                    );
                }
                None => self.send(
                    index,
                    Intent::Tap {
                        pile: Pile::Stock,
                        card: None,
                        again: false,
                    },
                ),
            }
        }
    }

    /// Watches some of a solution from the deal, and takes it up.
    fn borrow_a_solution(&mut self, index: usize) {
        self.send(index, Intent::Solution(0));
        self.answer(index);
        for intent in [Intent::Redo, Intent::Redo, Intent::PlayFromHere] {
            self.send(index, intent);
        }
    }

    fn press_something(&mut self, index: usize) {
        let scene = self.tabs[index].scene();
        let intents: Vec<&Intent> = widgets(&scene)
            .into_iter()
            .filter_map(|w| w.intent.as_ref())
            .collect();
        let intent = self.rng.choice(intents).unwrap().clone();
        self.send(index, intent.clone());
        if let Intent::Confirm(Some(removal @ (Removal::Attempt(_) | Removal::Result(_)))) = intent
            && self.tabs.iter().all(checks::is_saving)
        {
            self.send(index, Intent::Remove(removal));
        }
        self.send(index, Intent::Confirm(None));
    }

    /// The network and the worker answer, fail, or answer what is no longer wanted.
    fn answer(&mut self, index: usize) {
        let fails = self.rng.u8(..10) == 0;
        let intent = if let Some(name) = self.tabs[index].fetches.pop() {
            Intent::Fetched(name.clone(), asset(&name).filter(|_| !fails))
        } else if fails {
            Intent::WorkerFailed
        } else if let Some((number, question)) =
            self.late[index].pop().or(self.tabs[index].asked.take())
        {
            Intent::Replied(number, quick_reply(&question))
        } else {
            Intent::Tick
        };
        self.send(index, intent);
    }

    fn reload(&mut self, index: usize) {
        // What storage has refused is lost by a reload, as the page has warned.
        if checks::is_saving(&self.tabs[index]) {
            self.send(index, Intent::Visible(false));
            let (address, id) = self.tabs[index].address.clone();
            let mut tab = self.browser.blank_tab(&address, Some(id));
            while tab.model.scene().is_none() {
                tab.answer_all();
            }
            self.ledger.check_reload(&self.tabs[index], &tab);
            (self.tabs[index], self.late[index]) = (tab, Vec::new());
            self.send(index, Intent::Painted);
        }
    }

    fn clash(&mut self) {
        if self.browser.quota.get() < usize::MAX || !self.tabs.iter().all(checks::is_saving) {
            return;
        }
        self.send(1, Intent::Resume(self.tabs[0].model.attempt().id()));
        self.send(0, Intent::Stored);
        self.send(0, Intent::Leave);
        let intents = [(); 2].map(|()| {
            self.rng
                .choice([Intent::Draw, Intent::Undo, Intent::Redo])
                .unwrap()
        });
        self.ledger.clash_and_check(&mut self.tabs, intents);
    }

    fn step(&mut self) {
        let index = self.rng.usize(..2);
        self.browser.wait(self.rng.u64(1..3000));
        match self.rng.u8(..100) {
            0..3 => self.borrow_a_solution(index),
            3..28 => self.press_something(index),
            28..40 => self.point(index),
            40..50 => self.play_on(index),
            50..68 => self.answer(index),
            68..76 => {
                let address = self.address();
                self.send(index, Intent::Visit(address, None));
            }
            76..82 => {
                let intents = [
                    Intent::Undo,
                    Intent::Undo,
                    Intent::Cancel,
                    Intent::Show(Panel::Statistics),
                    Intent::Solution(0),
                    Intent::PlayFromHere,
                ];
                let intent = self.rng.choice(intents).unwrap();
                self.send(index, intent);
            }
            82..88 => self.send(index, Intent::Stored),
            88..91 => self.reload(index),
            91..93 => self.clash(),
            93 => self.browser.wait(DAY),
            94 => self.send(index, Intent::Export),
            95..97 if !self.exports.is_empty() => {
                let (file, then) = self.rng.choice(&self.exports).unwrap().clone();
                self.send(index, Intent::Import(Ok(file)));
                if !self.tabs[index].text().contains("was not imported") {
                    self.ledger.add(then);
                }
            }
            97 => self
                .browser
                .quota
                .set(self.browser.size() + self.rng.usize(..300)),
            _ => self.browser.quota.set(usize::MAX),
        }
        if self.tabs.iter().all(checks::is_saving) {
            self.ledger.check_statistics(&self.browser);
        }
    }
}

#[test]
fn nothing_is_lost_changed_miscounted_misplayed_or_given_away() {
    let runs = std::env::var("RANDOM_RUNS").map_or(8, |runs| runs.parse().unwrap());
    let mut wins = 0;
    for seed in 0..runs {
        let mut run = Run::new(seed);
        println!("seed {seed}");
        (0..STEPS).for_each(|_| run.step());
        wins += run.ledger.wins();
    }
    assert!(wins as u64 > 2 * runs, "only {wins} games were won");
}
