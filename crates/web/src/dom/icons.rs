//! Line icons, 24 units square.

use fairdeal_app::Icon;

use super::tree::{Node, node};
use crate::faces::{Faces, suit_class};

pub fn icon(icon: Icon, faces: &Faces) -> Node {
    let path = match icon {
        Icon::Suit(suit) => {
            return node("i")
                .class(&["suit ", suit_class(suit)].concat())
                .markup(faces.suit_icon(suit));
        }
        Icon::Undo => "M8 5 3 10l5 5M3 10h11a5.5 5.5 0 0 1 0 11h-3",
        Icon::Redo => "m16 5 5 5-5 5M21 10H10a5.5 5.5 0 0 0 0 11h3",
        Icon::Hint => "M9.5 21h5M9 17.5c0-3-3.5-3.7-3.5-8a6.5 6.5 0 0 1 13 0c0 4.3-3.5 5-3.5 8z",
        Icon::Reset => "M4 4v5.5h5.5M4.5 9.5A8 8 0 1 1 4.5 15",
        Icon::New => {
            "M7 3h10a2 2 0 0 1 2 2v14a2 2 0 0 1-2 2H7a2 2 0 0 1-2-2V5a2 2 0 0 1 2-2zM12 8.5v7M8.5 12h7"
        }
        Icon::Rules => {
            "M12 6C10 4.5 6 4.3 3 5v13.5c3-.7 7-.5 9 1 2-1.5 6-1.7 9-1V5c-3-.7-7-.5-9 1v13.5"
        }
        Icon::Daily => "M4 6h16v14H4zM4 10.5h16M8 3.5V7M16 3.5V7M8.5 15h2",
        Icon::DailyWon => "M4 6h16v14H4zM8 3.5V7M16 3.5V7M8.5 13.5 11 16l4.5-5",
        Icon::Learn => "m2 9 10-5 10 5-10 5zM6 11.5V17c3 3 9 3 12 0v-5.5M22 9v6",
        Icon::Coach => "M12 3a9 9 0 1 0 .01 0zM15.5 8.5l-2 5-5 2 2-5z",
        Icon::Statistics => "M6 20v-7M12 20V4M18 20V9",
        Icon::Settings => {
            "M4 7h8M17 7h3M4 17h3M12 17h8M14.5 4.5a2.5 2.5 0 1 0 .01 0zM9.5 14.5a2.5 2.5 0 1 0 .01 0z"
        }
        Icon::More => "M4 7h16M4 12h16M4 17h16",
        Icon::Close => "M6 6l12 12M18 6 6 18",
        Icon::Back => "m15 5-7 7 7 7",
        Icon::Forward => "m9 5 7 7-7 7",
        Icon::Play => "M7 4.5v15L19 12z",
        Icon::Pause => "M8 5v14M16 5v14",
    };
    let svg = format!(r#"<svg viewBox="0 0 24 24" aria-hidden="true"><path d="{path}"/></svg>"#);
    node("i").class("icon").markup(svg)
}
