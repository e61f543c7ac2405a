//! Line icons, 24 units square.

pub const UNDO: &str = "M8 5 3 10l5 5M3 10h11a5.5 5.5 0 0 1 0 11h-3";
pub const REDO: &str = "m16 5 5 5-5 5M21 10H10a5.5 5.5 0 0 0 0 11h3";
pub const HINT: &str = "M9.5 21h5M9 17.5c0-3-3.5-3.7-3.5-8a6.5 6.5 0 0 1 13 0c0 4.3-3.5 5-3.5 8z";
pub const RESET: &str = "M4 4v5.5h5.5M4.5 9.5A8 8 0 1 1 4.5 15";
pub const NEW: &str =
    "M7 3h10a2 2 0 0 1 2 2v14a2 2 0 0 1-2 2H7a2 2 0 0 1-2-2V5a2 2 0 0 1 2-2zM12 8.5v7M8.5 12h7";
pub const DAILY: &str = "M4 6h16v14H4zM4 10.5h16M8 3.5V7M16 3.5V7M8.5 15h2";
pub const COACH: &str = "M12 3a9 9 0 1 0 .01 0zM15.5 8.5l-2 5-5 2 2-5z";
pub const STATISTICS: &str = "M6 20v-7M12 20V4M18 20V9";
pub const SETTINGS: &str =
    "M4 7h8M17 7h3M4 17h3M12 17h8M14.5 4.5a2.5 2.5 0 1 0 .01 0zM9.5 14.5a2.5 2.5 0 1 0 .01 0z";
pub const MORE: &str = "M4 7h16M4 12h16M4 17h16";
pub const RULES: &str =
    "M12 6C10 4.5 6 4.3 3 5v13.5c3-.7 7-.5 9 1 2-1.5 6-1.7 9-1V5c-3-.7-7-.5-9 1v13.5";
pub const CLOSE: &str = "M6 6l12 12M18 6 6 18";
pub const BACK: &str = "m15 5-7 7 7 7";
pub const FORWARD: &str = "m9 5 7 7-7 7";
pub const PLAY: &str = "M7 4.5v15L19 12z";
pub const PAUSE: &str = "M8 5v14M16 5v14";

pub fn svg(path: &str) -> String {
    format!(r#"<svg viewBox="0 0 24 24" aria-hidden="true"><path d="{path}"/></svg>"#)
}
