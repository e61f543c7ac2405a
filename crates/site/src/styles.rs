//! The style sheets, joined so that a page waits for one request.

const FIRST: [&str; 5] = [
    include_str!("../styles/1-base.css"),
    include_str!("../styles/2-screen.css"),
    include_str!("../styles/3-table.css"),
    include_str!("../styles/5-reading.css"),
    include_str!("../styles/6-art.css"),
];

/// `sheet` without its comments and line breaks.
fn squeeze(sheet: &str) -> String {
    let pieces = sheet.split("/*");
    let code: String =
        (pieces.map(|piece| piece.split_once("*/").map_or(piece, |(_, after)| after))).collect();
    let words: Vec<&str> = code.split_whitespace().collect();
    [
        (" {", "{"),
        ("{ ", "{"),
        ("; }", "}"),
        ("} ", "}"),
        ("; ", ";"),
        (": ", ":"),
    ]
    .iter()
    .fold(words.join(" "), |text, (loose, tight)| {
        text.replace(loose, tight)
    })
}

/// The name and text of each sheet. `panels.css` is fetched once the game is up.
pub fn files() -> [(&'static str, String); 2] {
    [
        ("style.css", squeeze(&FIRST.concat())),
        (
            "panels.css",
            squeeze(include_str!("../styles/4-panels.css")),
        ),
    ]
}

#[test]
fn squeezing_keeps_the_spaces_that_matter() {
    let sheet = "/* One,\n two. */\n* a :is(b, i) {\n  top: calc(1px +\n    2px);\n  left: 0;\n}\n";
    assert_eq!(squeeze(sheet), "* a :is(b, i){top:calc(1px + 2px);left:0}");
}
