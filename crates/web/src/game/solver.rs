//! The line to the solver's worker. It has one question at a time, and a new one cancels the last.

use std::cell::RefCell;
use std::rc::Rc;
use std::time::Duration;

use crate::browser::set_timeout;
use fairdeal_engine::Position;
use fairdeal_player::Answer;
use js_sys::Array;
use wasm_bindgen::{JsCast, JsValue};
use web_sys::{Event, MessageEvent, Worker, WorkerOptions, WorkerType};

use crate::browser::{asset_url, listen};

/// A worker that has said nothing for this long has hung, or never loaded.
const PATIENCE: Duration = Duration::from_secs(30);
/// After this many failures, play goes on without the solver.
const MOST_FAILURES: u32 = 3;

#[derive(Default)]
struct State {
    worker: Option<Worker>,
    failures: u32,
    number: u32,
    question: Option<Position>,
}

#[derive(Clone)]
pub struct SolverLink {
    state: Rc<RefCell<State>>,
    deliver: Rc<dyn Fn(Position, Answer)>,
}

impl SolverLink {
    /// `deliver` gets each answer together with the position that it is about.
    pub fn new(deliver: impl Fn(Position, Answer) + 'static) -> SolverLink {
        SolverLink {
            state: Rc::default(),
            deliver: Rc::new(deliver),
        }
    }

    /// Sets the worker to `question`, or idle.
    pub fn ask(&self, question: Option<Position>) {
        let mut state = self.state.borrow_mut();
        if state.question == question {
            return;
        }
        let text = (question.as_ref()).map_or(JsValue::NULL, |p| p.to_string().into());
        state.number += 1;
        state.question = question;
        if state.worker.is_none() && state.failures < MOST_FAILURES {
            state.worker = self.spawn();
        }
        let number = state.number;
        let message = Array::of2(&number.into(), &text);
        let sent = (state.worker.as_ref()).is_some_and(|w| w.post_message(&message).is_ok());
        let link = self.clone();
        let wait = if sent { PATIENCE } else { Duration::ZERO };
        set_timeout(move || link.give_up_on(number), wait);
    }

    fn spawn(&self) -> Option<Worker> {
        let options = WorkerOptions::new();
        options.set_type(WorkerType::Module);
        let worker = Worker::new_with_options(&asset_url("worker.js"), &options).ok()?;
        let link = self.clone();
        listen(&worker, "message", move |event: MessageEvent| {
            let reply: Array = event.data().unchecked_into();
            let answer =
                (reply.get(1).as_string()).and_then(|json| serde_json::from_str(&json).ok());
            let current = reply.get(0).as_f64() == Some(link.state.borrow().number.into());
            match answer {
                Some(answer) if current => link.answer(answer),
                Some(_) => {}
                None => link.fail(),
            }
        });
        let link = self.clone();
        listen(&worker, "error", move |event: Event| {
            event.prevent_default();
            link.fail();
        });
        Some(worker)
    }

    fn answer(&self, answer: Answer) {
        let question = self.state.borrow_mut().question.take();
        if let Some(position) = question {
            (self.deliver)(position, answer);
        }
    }

    fn give_up_on(&self, number: u32) {
        let state = self.state.borrow();
        if state.number == number && state.question.is_some() {
            drop(state);
            self.fail();
        }
    }

    fn fail(&self) {
        let mut state = self.state.borrow_mut();
        if let Some(worker) = state.worker.take() {
            worker.terminate();
            state.failures += 1;
        }
        drop(state);
        self.answer(Answer::Unknown);
    }
}
