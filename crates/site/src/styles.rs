//! The style sheets, joined so that a page waits for one request.

const FIRST: [&str; 5] = [
    include_str!("../styles/1-base.css"),
    include_str!("../styles/2-screen.css"),
    include_str!("../styles/3-table.css"),
    include_str!("../styles/5-reading.css"),
    include_str!("../styles/6-art.css"),
];

/// The name and text of each sheet. `panels.css` is fetched once the game is up.
pub fn files() -> [(&'static str, String); 2] {
    [
        ("style.css", FIRST.concat()),
        ("panels.css", include_str!("../styles/4-panels.css").into()),
    ]
}
