//! Animation. A card is always put in its true place first, and only appears to travel there.

use fairdeal_draw::Point;
use js_sys::{Array, JSON};
use wasm_bindgen::prelude::*;
use web_sys::HtmlElement;

#[derive(Clone, Copy, PartialEq)]
pub enum Motion {
    None,
    Glide,
    Deal,
}

// web-sys has the Web Animations API only behind an unstable flag.
#[wasm_bindgen]
extern "C" {
    type Animatable;
    #[wasm_bindgen(method)]
    fn animate(this: &Animatable, keyframes: &JsValue, options: &JsValue) -> Animation;
    #[wasm_bindgen(method, getter)]
    fn flight(this: &Animatable) -> Option<Animation>;
    #[wasm_bindgen(method, setter)]
    fn set_flight(this: &Animatable, flight: Option<Animation>);

    type Animation;
    #[wasm_bindgen(method)]
    fn cancel(this: &Animation);
}

/// Ends the card's flight, if it has one.
pub fn stop(element: &HtmlElement) {
    let element: &Animatable = element.unchecked_ref();
    if let Some(flight) = element.flight() {
        flight.cancel();
        element.set_flight(None);
    }
}

fn fly(element: &HtmlElement, (x, y): Point, also: &str, delay: usize) {
    stop(element);
    let json = |text: String| JSON::parse(&text).unwrap_throw();
    let first = json(format!(r#"{{"offset":0,"translate":"{x}px {y}px"{also}}}"#));
    let timing = json(format!(
        r#"{{"duration":200,"delay":{delay},"fill":"backwards","easing":"cubic-bezier(.2,.7,.3,1)"}}"#
    ));
    let element: &Animatable = element.unchecked_ref();
    element.set_flight(Some(element.animate(&Array::of1(&first), &timing)));
}

/// Glides in from `from` away, turning face up on the way if it `flips`, after `turn` others.
pub fn glide(element: &HtmlElement, from: Point, flips: bool, turn: usize) {
    fly(
        element,
        from,
        if flips { r#","scale":"0.05 1""# } else { "" },
        turn * 22,
    );
}

pub fn deal(element: &HtmlElement, from: Point, turn: usize) {
    fly(element, from, r#","opacity":0"#, turn * 6);
}
