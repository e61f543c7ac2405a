//! Being stuck, and finishing without thought.

use fairdeal_app::Status;

use crate::browser::{Browser, Tab};
use crate::{link, scene};

fn at(name: &str) -> Tab {
    Browser::new().tab(&link(&scene(name), &[]))
}

#[test]
fn stuck_is_exact() {
    for (name, status) in [
        ("stuck", Status::Stuck),
        ("stuck-british", Status::Stuck),
        ("only-by-drawing", Status::Playing),
        ("whole-game", Status::Playing),
        ("false-finish-british", Status::Playing),
    ] {
        // The search goes on by a slice at each tick.
        let mut tab = at(name);
        assert_eq!(tab.wait_seconds(100).scene().table.status, status, "{name}");
    }
}

#[test]
fn a_finish_is_offered_only_when_it_wins() {
    for name in ["finish", "finish-british"] {
        assert!(at(name).press("Auto-complete").position().is_won());
    }
    for name in ["false-finish", "false-finish-british", "whole-game"] {
        at(name).omits("Auto-complete");
    }
}
