//! How cards seem to travel. Each is already in its place, so no animation holds anything up.

use fairdeal_draw::Point;
use wasm_bindgen::{JsCast, JsValue};

use crate::browser::{call, from_json, property, set_property};
use crate::dom::El;
use crate::sys::Array;

const GLIDE: usize = 190;
const FLIGHT: usize = 300;
/// Where an element keeps its animations. Asking the browser for them would force a restyle.
const RUNNING: &str = "running";

#[derive(Clone, Copy, PartialEq)]
pub enum Motion {
    None,
    Glide,
    Deal,
}

pub fn stop(element: &El) {
    if let Ok(running) = property(element, RUNNING).dyn_into::<Array>() {
        while let Some(animation) = running.pop() {
            call(&animation, "cancel", &[]);
        }
    }
}

fn animate(element: &El, frames: &str, duration: usize, delay: usize) -> JsValue {
    let timing = format!(
        r#"{{"duration":{duration},"delay":{delay},"fill":"backwards","easing":"cubic-bezier(.2,.7,.3,1)"}}"#
    );
    call(
        element,
        "animate",
        &[&from_json(frames), &from_json(&timing)],
    )
}

/// `pose` is how the card is held as it sets off, and `ease` how it lies at the end.
fn fly(
    element: &El,
    (from, to): (Point, Point),
    (pose, ease): (&str, &str),
    duration: usize,
    delay: usize,
) -> Array {
    stop(element);
    let at = |(x, y): Point| format!("translate({x}px,{y}px)");
    let frames = format!(
        r#"{{"transform":["{}{pose}","{}{ease}"]}}"#,
        at(from),
        at(to)
    );
    let running = Array::of(&[&animate(element, &frames, duration, delay)]);
    set_property(element, RUNNING, &running);
    running
}

const FLAT: (&str, &str) = ("", "");
const TURNING: (&str, &str) = ("scaleX(0)", "scaleX(1)");

pub fn glide(element: &El, from: Point, to: Point) {
    fly(element, (from, to), FLAT, GLIDE, 0);
}

/// Turns face up on the way, after `place` others in the same draw.
pub fn turn(element: &El, from: Point, to: Point, place: usize) {
    fly(element, (from, to), TURNING, GLIDE + 50, place * 35);
}

pub fn deal(element: &El, from: Point, to: Point, place: usize) {
    fly(
        element,
        (from, to),
        ("rotate(-25deg)scale(0)", "rotate(0deg)scale(1)"),
        FLIGHT,
        place * 9,
    );
}

/// One of many that go up in turn. Until its turn it keeps its old place in its old pile.
pub fn go_up(
    element: &El,
    way: (Point, Point),
    place: usize,
    old_height: usize,
    is_face_down: bool,
) {
    let delay = place * 32;
    let running = fly(
        element,
        way,
        if is_face_down { TURNING } else { FLAT },
        FLIGHT,
        delay,
    );
    running.push(&animate(
        element,
        &format!(r#"{{"zIndex":[{old_height},{old_height}]}}"#),
        delay,
        0,
    ));
}
