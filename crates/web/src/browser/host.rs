//! What `boot.js` hands to the page.

use fairdeal_app::RoundOdds;
use fairdeal_engine::Game;
use fairdeal_player::Variant;
use fairdeal_words::Language;
use js_sys::{Function, Promise, Uint8Array};
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    #[derive(Clone)]
    pub type Host;

    #[wasm_bindgen(method, getter)]
    pub fn root(this: &Host) -> String;
    #[wasm_bindgen(method, getter)]
    pub fn assets(this: &Host) -> String;
    #[wasm_bindgen(method, getter, js_name = game)]
    fn game_id(this: &Host) -> String;
    #[wasm_bindgen(method, getter, js_name = language)]
    fn language_id(this: &Host) -> String;
    #[wasm_bindgen(method, getter)]
    pub fn name(this: &Host) -> String;
    #[wasm_bindgen(method, js_name = keepOffline)]
    pub fn keep_offline(this: &Host);
    #[wasm_bindgen(method, getter)]
    pub fn feedback(this: &Host) -> Option<String>;
    #[wasm_bindgen(method)]
    fn odds(this: &Host, variant: &str) -> Option<Vec<u32>>;
    #[wasm_bindgen(method)]
    fn load(this: &Host, name: &str) -> Promise;
    #[wasm_bindgen(method, js_name = onUpdate)]
    pub fn on_update(this: &Host, callback: &Function);
    #[wasm_bindgen(method, js_name = applyUpdate)]
    pub fn apply_update(this: &Host);
}

impl Host {
    /// The game whose own page was loaded, or `None` for the front page.
    pub fn game(&self) -> Option<Game> {
        Game::from_id(&self.game_id())
    }

    /// The language of the page that was loaded.
    pub fn language(&self) -> Language {
        Language::of(&self.language_id()).unwrap_or(Language::ENGLISH)
    }

    /// The odds of each variant that has been surveyed.
    pub fn round_odds(&self) -> Vec<RoundOdds> {
        let mut all = Vec::new();
        for variant in Variant::all() {
            if let Some(&[won, shuffles]) = self.odds(&variant.to_string()).as_deref() {
                let rules = variant.rules();
                all.push(RoundOdds {
                    rules,
                    won,
                    shuffles,
                });
            }
        }
        all
    }

    /// An asset's bytes, if they come and are this release's.
    pub fn fetch(&self, name: &str) -> impl Future<Output = Option<Vec<u8>>> + use<> {
        let loading = self.load(name);
        async {
            let bytes: Uint8Array = loading.await.ok()?.unchecked_into();
            Some(bytes.to_vec())
        }
    }
}
