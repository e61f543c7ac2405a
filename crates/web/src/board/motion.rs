//! How cards seem to travel. Each is already in its place, so no animation holds anything up.

use fairdeal_layout::{Flight, Path, Point};
use fairdeal_player::Speed;
use js_sys::{Array, Object};
use wasm_bindgen::JsValue;
use web_sys::{Animation, FillMode, KeyframeEffect, KeyframeEffectOptions};

use crate::dom::El;

/// How a card is held as it sets off, and how it lies at the end.
type Poses = [&'static str; 2];
const FLAT: Poses = ["", ""];
const TURNING: Poses = ["scaleX(0)", "scaleX(1)"];
const SPINNING: Poses = ["rotate(-25deg)scale(0)", "rotate(0deg)scale(1)"];

/// In milliseconds.
#[derive(Clone, Copy)]
struct Timing {
    duration: usize,
    delay: usize,
}

/// How long a flight takes, as a percentage of its usual time.
fn percentage(speed: Speed) -> usize {
    match speed {
        Speed::Slow => 200,
        Speed::Normal => 100,
        Speed::Fast => 50,
        Speed::Instant => 0,
    }
}

pub fn translation(Point { x, y }: Point) -> String {
    format!("translate({x}px,{y}px)")
}

fn animate(
    element: &El,
    property: &str,
    values: [String; 2],
    timing: Timing,
) -> Result<Animation, JsValue> {
    let [first, last] = values.map(JsValue::from);
    let entry = Array::of2(&property.into(), &Array::of2(&first, &last));
    let frames = Object::from_entries(&Array::of1(&entry))?;
    let options = KeyframeEffectOptions::new();
    options.set_duration_f64(timing.duration as f64);
    options.set_delay(timing.delay as f64);
    options.set_fill(FillMode::Backwards);
    options.set_easing("cubic-bezier(.2,.7,.3,1)");
    let effect = KeyframeEffect::new_with_opt_element_and_keyframes_and_keyframe_effect_options(
        Some(element),
        Some(&frames),
        &options,
    )?;
    let animation = Animation::new_with_effect(Some(&effect))?;
    animation.play()?;
    Ok(animation)
}

pub fn fly(element: &El, flight: Flight, to: Point, speed: Speed) -> Vec<Animation> {
    let timing = |duration: usize, interval: usize| Timing {
        duration: duration * percentage(speed) / 100,
        delay: flight.order * interval * percentage(speed) / 100,
    };
    let ([setting_off, at_rest], timing) = match flight.path {
        Path::Glide => (FLAT, timing(190, 0)),
        Path::Turn => (TURNING, timing(240, 35)),
        Path::Deal => (SPINNING, timing(300, 9)),
        Path::GoUp { turns: true, .. } => (TURNING, timing(300, 32)),
        Path::GoUp { turns: false, .. } => (FLAT, timing(300, 32)),
    };
    let ends = [
        translation(flight.from) + setting_off,
        translation(to) + at_rest,
    ];
    let mut animations = Vec::from_iter(animate(element, "transform", ends, timing));
    if let Path::GoUp { old_layer, .. } = flight.path {
        let wait = Timing {
            duration: timing.delay,
            delay: 0,
        };
        let layers = [old_layer.to_string(), old_layer.to_string()];
        animations.extend(animate(element, "zIndex", layers, wait));
    }
    animations
}

pub fn glide(element: &El, from: Point, to: Point, speed: Speed) -> Vec<Animation> {
    let flight = Flight {
        path: Path::Glide,
        from,
        order: 0,
    };
    fly(element, flight, to, speed)
}
