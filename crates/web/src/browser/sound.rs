//! Quiet tones, made on the spot so that there is nothing to download.

use wasm_bindgen::JsValue;
use web_sys::AudioContext;

const VOLUME: f32 = 0.06;
const NOTE_SECONDS: f64 = 0.12;

thread_local! {
    static CONTEXT: Option<AudioContext> = AudioContext::new().ok();
}

#[derive(Clone, Copy)]
pub enum Sound {
    Place,
    Foundation,
    Refusal,
    Win,
}

impl Sound {
    fn pitches(self) -> &'static [f32] {
        match self {
            Sound::Place => &[330.0],
            Sound::Foundation => &[659.0],
            Sound::Refusal => &[165.0],
            Sound::Win => &[523.0, 659.0, 784.0, 1047.0],
        }
    }

    pub fn play(self) {
        CONTEXT.with(|context| context.as_ref().map(|context| self.schedule(context)));
    }

    fn schedule(self, context: &AudioContext) -> Result<(), JsValue> {
        let mut start = context.current_time();
        for &pitch in self.pitches() {
            let (tone, fade) = (context.create_oscillator()?, context.create_gain()?);
            let end = start + NOTE_SECONDS;
            tone.frequency().set_value(pitch);
            fade.gain().set_value_at_time(VOLUME, start)?;
            fade.gain().exponential_ramp_to_value_at_time(0.001, end)?;
            tone.connect_with_audio_node(&fade)?;
            fade.connect_with_audio_node(&context.destination())?;
            tone.start_with_when(start)?;
            tone.stop_with_when(end)?;
            start = end;
        }
        Ok(())
    }
}
