//! Carries out what the model asks for, and sends back what came of it.

use fairdeal_app::{Effect, Event, Sound};
use fairdeal_questions::{Question, Report};
use fairdeal_words::Catalogue;
use js_sys::futures::spawn_local;
use js_sys::{Array, Function, Uint8Array};
use wasm_bindgen::JsValue;
use web_sys::{MessageEvent, Worker, WorkerOptions, WorkerType};

use crate::browser::{self, Host, document, files, history, share_sheet, window};
use crate::dom::El;
use crate::inbox::Inbox;

pub struct Effects {
    host: Host,
    inbox: Inbox,
    worker: Option<Worker>,
    tick: Function,
    timer: Option<i32>,
}

/// A report is a number and some bytes. Anything else is the worker failing.
fn read_report(event: MessageEvent) -> Event {
    let message = Array::from(&event.data());
    let bytes = Uint8Array::new(&message.get(1)).to_vec();
    match (message.get(0).as_f64(), Report::from_bytes(&bytes)) {
        (Some(number), Some(report)) => Event::Reported {
            number: number as u32,
            report,
        },
        _ => Event::WorkerFailed,
    }
}

/// What `flourish.js` calls a sound.
fn sound_name(sound: Sound) -> &'static str {
    match sound {
        Sound::Place => "place",
        Sound::Foundation => "foundation",
        Sound::Refusal => "refusal",
        Sound::Win => "win",
    }
}

impl Effects {
    pub fn new(host: Host, inbox: &Inbox) -> Effects {
        Effects {
            host,
            inbox: inbox.clone(),
            worker: None,
            tick: inbox.callback(|| Event::Tick.into()),
            timer: None,
        }
    }

    pub fn carry_out(&mut self, effect: Effect, words: &Catalogue) {
        let inbox = self.inbox.clone();
        match effect {
            Effect::Ask { number, question } => {
                if self.ask(number, question.as_deref()).is_err() {
                    inbox.send(Event::WorkerFailed);
                }
            }
            Effect::StopWorker => {
                if let Some(worker) = self.worker.take() {
                    worker.terminate();
                }
            }
            Effect::Fetch(name) => {
                let bytes = self.host.fetch(&name);
                inbox.send_later(async {
                    Event::Fetched {
                        name,
                        bytes: bytes.await,
                    }
                });
            }
            Effect::Sound(sound) => browser::announce("fairdeal:sound", sound_name(sound)),
            Effect::Timer(millis) => self.set_timer(millis),
            // Safari rations these, and the model writes the entry again at the next change.
            Effect::PushEntry(entry) => _ = history::push(&entry, &self.host.root()),
            Effect::ReplaceEntry(entry) => _ = history::replace(&entry, &self.host.root()),
            Effect::GoBack => _ = history::go_back(),
            Effect::Download { name, text } => _ = files::download(&name, &text),
            Effect::Copy(phrase) => {
                let text = words.plain(&phrase);
                inbox.send_later(async move { Event::Copied(files::copy(&text).await) });
            }
            Effect::Share(phrase) => {
                let text = words.plain(&phrase);
                spawn_local(async move {
                    if !share_sheet::offer(&text).await {
                        inbox.send(Event::ShareFailed);
                    }
                });
            }
            Effect::CheckStorage { ask } => {
                let is_kept = browser::is_storage_kept(ask);
                inbox.send_later(async { Event::StorageKept(is_kept.await) });
            }
            Effect::Update => self.host.apply_update(),
            // These need what is on screen, so the page sees to them.
            Effect::Say(_) | Effect::Celebrate | Effect::FetchDeck => {}
        }
    }

    fn set_timer(&mut self, millis: u32) {
        if let Some(timer) = self.timer {
            window().clear_timeout_with_handle(timer);
        }
        self.timer = browser::set_timeout(&self.tick, millis);
    }

    fn ask(&mut self, number: u32, question: Option<&Question>) -> Result<(), JsValue> {
        let worker = match &self.worker {
            Some(worker) => worker,
            None => self.worker.insert(self.spawn()?),
        };
        let bytes = match question {
            Some(question) => Uint8Array::new_from_slice(&question.to_bytes()).into(),
            None => JsValue::NULL,
        };
        worker.post_message(&Array::of2(&number.into(), &bytes))
    }

    fn spawn(&self) -> Result<Worker, JsValue> {
        let options = WorkerOptions::new();
        options.set_type(WorkerType::Module);
        let worker = Worker::new_with_options(&(self.host.assets() + "worker.js"), &options)?;
        self.inbox.listen(&worker, "message", read_report);
        self.inbox
            .listen(&worker, "error", |event: web_sys::Event| {
                event.prevent_default();
                Event::WorkerFailed
            });
        Ok(worker)
    }

    /// The cascade and the sounds are a script of their own, which no first game waits for.
    pub fn load_flourishes(&self) {
        let script = El::new("script");
        script.set("type", "module");
        script.set("src", &(self.host.assets() + "flourish.js"));
        if let Some(body) = document().body() {
            _ = body.append_child(&script);
        }
    }
}
