//! The twelve court figures, put together from the drawings in `art/courts.txt`.

use fairdeal_engine::{Card, Rank};

use super::path::{Place, placed};

const DRAWINGS: &str = include_str!("../../art/courts.txt");

/// The scale of the drawings on a narrow card.
const SIZE: f64 = 0.8;
const NARROW: Place = Place::new(59.0, 36.0, SIZE);

const GOLD: &str = "#efbd45";
/// The second colour of each suit's dress.
const LININGS: [&str; 4] = ["#2f8069", "#e2782f", "#3a62b0", "#3a62b0"];
const OUTLINE: &str = r##"stroke="#25203a" stroke-linejoin="round" stroke-linecap="round""##;

/// The mantle of both ends, and a frame that leaves room for the indices.
const MANTLE: &str = "M-90 116Q-84 95-62 94Q-40 94-18 86H18Q40 94 62 94Q84 95 90 116V164Q84 185 62 186Q40 186 18 194H-18Q-40 186-62 186Q-84 185-90 164Z";
const FRAME: &str = "M-50 9H90M90 9V186M50 271H-90M-90 271V94";
const BUST: &str = "M-44 118Q-44 92-16 88H16Q44 92 44 118Z";

/// The ring round an Ace's pip.
pub const WREATH: &str = r##"<g fill="none" stroke="#c9992e"><circle cx="50" cy="70" r="30" stroke-width=".8"/><circle cx="50" cy="70" r="33.4" stroke-width="2" stroke-linecap="round" stroke-dasharray="0 4.372"/></g>"##;

/// The lines under the heading `[name]`, each a keyword and the rest.
fn section(name: &str) -> impl Iterator<Item = (&'static str, &'static str)> {
    let heading = format!("[{name}]");
    (DRAWINGS
        .lines()
        .skip_while(move |line| *line != heading)
        .skip(1))
    .take_while(|line| !line.starts_with('['))
    .filter_map(|line| line.split_once(' '))
}

/// The path data of one colour in a drawing, with that of the drawings which it includes.
fn layer(name: &str, colour: &str, place: Place) -> String {
    let part = |(keyword, rest): (&str, &str)| match keyword {
        "with" => rest
            .split(' ')
            .map(|name| layer(name, colour, place))
            .collect(),
        _ if keyword == colour => placed(rest, place),
        _ => String::new(),
    };
    section(name).map(part).collect()
}

/// One path for each colour in the `parts` of a figure, back to front.
fn paint(card: Card, parts: &[&str]) -> String {
    let colours = [
        ("lining", LININGS[card.suit() as usize]),
        ("skin", "#fbe0c4"),
        ("white", "#fff"),
        ("gold", GOLD),
        ("line", "none"),
    ];
    let path = |(colour, fill)| {
        let data: String = (parts.iter())
            .map(|part| layer(&format!("{card}-{part}"), colour, NARROW))
            .collect();
        (!data.is_empty()).then(|| format!(r#"<path fill="{fill}" d="{data}"/>"#))
    };
    colours.into_iter().filter_map(path).collect()
}

/// 1 if a court faces left on a wide card and -1 if right. Other cards face nowhere.
fn facing(card: Card) -> Option<f64> {
    let (_, side) = section(&format!("{card}-head")).find(|(keyword, _)| *keyword == "faces")?;
    Some(if side == "right" { -1.0 } else { 1.0 })
}

/// The picture on a wide Jack, Queen or King.
///
/// It is the narrow card's drawing made smaller, so that the head's text repeats and compresses away.
pub fn double_ended(card: Card) -> Option<String> {
    let sign = facing(card)?;
    let half = paint(card, &["head", "dress"]);
    let frame = placed(
        FRAME,
        Place {
            scale: (sign * SIZE, SIZE),
            ..NARROW
        },
    );
    let mantle = placed(MANTLE, NARROW);
    let ((x, y), down) = (NARROW.at, 0.5 / SIZE);
    let (across, waist) = (sign * down, y + 140.0 * SIZE);
    Some(format!(
        r#"<g {OUTLINE} transform="translate(50)scale({across} {down})translate(-{x} -{y})"><path d="{mantle}{frame}"/>{half}<g transform="rotate(180 {x} {waist})">{half}</g></g>"#
    ))
}

/// The head and shoulders on a narrow Jack, Queen or King.
pub fn portrait(card: Card) -> Option<String> {
    facing(card)?;
    let (bust, head) = (placed(BUST, NARROW), paint(card, &["head"]));
    Some(format!(
        r#"<g {OUTLINE} stroke-width="1.2"><path d="{bust}"/>{head}</g>"#
    ))
}

/// The headgear over a large-print court's letter. Other ranks have none.
pub fn emblem(rank: Rank) -> String {
    let data = layer(&format!("{rank}-emblem"), "gold", Place::HERE);
    match data.is_empty() {
        true => data,
        false => format!(r#"<path fill="{GOLD}" {OUTLINE} stroke-width="1.5" d="{data}"/>"#),
    }
}
