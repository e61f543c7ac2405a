//! The style sheets, joined so that a page waits for one request.

/// In the order in which they override one another.
const FIRST: [&str; 10] = [
    include_str!("../styles/base.css"),
    include_str!("../styles/frame.css"),
    include_str!("../styles/messages.css"),
    include_str!("../styles/controls.css"),
    include_str!("../styles/chips.css"),
    include_str!("../styles/screens.css"),
    include_str!("../styles/table.css"),
    include_str!("../styles/daily.css"),
    include_str!("../styles/reading.css"),
    include_str!("../styles/art.css"),
];

const PANELS: [&str; 2] = [
    include_str!("../styles/panels.css"),
    include_str!("../styles/learn.css"),
];

/// The name and text of each sheet. `panels.css` is fetched once the game is up.
pub fn files() -> [(&'static str, String); 2] {
    [
        ("style.css", FIRST.concat()),
        ("panels.css", PANELS.concat()),
    ]
}
