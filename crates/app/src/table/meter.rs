//! Running figures that several modes show.

use fairdeal_engine::{Layout, Position};
use fairdeal_player::History;
use fairdeal_words::{Phrase, say};

use crate::messages::figures;
use crate::scene::Outlook;
use crate::scene::widget::{Widget, text};

pub fn moves(history: &History) -> Widget {
    text(figures::moves(history.cursor()))
}

/// The base rank, where the deal sets it.
pub fn base(position: &Position) -> Option<Widget> {
    let has_base = position.rules().layout() == Layout::Canfield;
    has_base.then(|| text(say!(base_rank, rank = position.base())))
}

pub fn outlook_label(outlook: Outlook) -> Phrase {
    match outlook {
        Outlook::Thinking => say!(thinking),
        Outlook::Winnable => say!(outlook_winnable),
        Outlook::Unwinnable => say!(outlook_unwinnable),
        Outlook::Unknown => say!(outlook_unknown),
    }
}

pub fn outlook_style(outlook: Outlook) -> &'static str {
    match outlook {
        Outlook::Winnable => "outlook winnable",
        Outlook::Unwinnable => "outlook unwinnable",
        Outlook::Thinking | Outlook::Unknown => "outlook",
    }
}
