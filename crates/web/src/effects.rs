//! Carries out what the model asks for, and sends back what came of it.

use fairdeal_app::{Effect, Intent, Sound};
use fairdeal_questions::{Question, Report};
use wasm_bindgen::JsValue;

use crate::browser::{self, Host, from_json, listen, property};
use crate::page::dispatch;
use crate::sys::{Array, Event, Function, Uint8Array, Worker, document, window};

pub struct Effects {
    pub host: Host,
    worker: Option<Worker>,
    tick: Function,
    timer: i32,
}

/// A reply is a number and some bytes. Anything else is the worker failing.
fn on_reply(event: Event) {
    let message = property(&event, "data");
    let number = property(&message, "0").as_f64();
    let bytes = Uint8Array::new(&property(&message, "1")).to_vec();
    dispatch(match (number, Report::from_bytes(&bytes)) {
        (Some(number), Some(reply)) => Intent::Replied(number as u32, reply),
        _ => Intent::WorkerFailed,
    });
}

impl Effects {
    pub fn new(host: Host) -> Effects {
        Effects {
            host,
            worker: None,
            tick: browser::callback(|_| dispatch(Intent::Tick)),
            timer: 0,
        }
    }

    pub fn carry_out(&mut self, effect: Effect) {
        match effect {
            Effect::Ask(number, question) => {
                if self.ask(number, question.as_deref()).is_err() {
                    dispatch(Intent::WorkerFailed);
                }
            }
            Effect::StopWorker => self.worker.take().iter().for_each(Worker::terminate),
            Effect::Fetch(name) => {
                let asset = name.clone();
                (self.host).fetch(&asset, move |bytes| {
                    dispatch(Intent::Fetched(name.clone(), bytes))
                });
            }
            Effect::Sound(sound) => browser::announce(
                "fairdeal:sound",
                match sound {
                    Sound::Place => "place",
                    Sound::Foundation => "foundation",
                    Sound::Refusal => "refusal",
                    Sound::Win => "win",
                },
            ),
            Effect::Timer(millis) => {
                window().clear_timeout(self.timer);
                self.timer = window().set_timeout(&self.tick, millis);
            }
            Effect::Address(fragment, attempt) => {
                _ = (window().history()).replace_state(attempt as f64, "", &fragment);
            }
            Effect::Download(name, text) => _ = browser::download(&name, &text),
            Effect::Copy(text) => browser::copy(&text),
            Effect::CheckStorage { ask } => browser::check_persistence(ask),
            Effect::Update => self.host.apply_update(),
            // These are the screen's, and come to nothing before there is one.
            Effect::Say(_) | Effect::Celebrate => {}
        }
    }

    fn ask(&mut self, number: u32, question: Option<&Question>) -> Result<(), JsValue> {
        let worker = match &self.worker {
            Some(worker) => worker,
            None => self.worker.insert(self.spawn()?),
        };
        let bytes = question.map_or(JsValue::NULL, |q| Uint8Array::copy_of(&q.to_bytes()).into());
        worker.post_message(&Array::of(&[&number.into(), &bytes]))
    }

    fn spawn(&self) -> Result<Worker, JsValue> {
        let options = from_json(r#"{"type":"module"}"#);
        let worker = Worker::new(&(self.host.assets() + "worker.js"), &options)?;
        listen(&worker, "message", on_reply);
        listen(&worker, "error", |event| {
            event.prevent_default();
            dispatch(Intent::WorkerFailed);
        });
        Ok(worker)
    }

    /// The cascade and the sounds are a script of their own, which no first game waits for.
    pub fn load_flourishes(&self) {
        let script = crate::dom::El::new("script");
        script.set("type", "module");
        script.set("src", &(self.host.assets() + "flourish.js"));
        document().body().inspect(|body| body.append(&script));
    }
}
