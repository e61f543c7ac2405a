//! Pasting a position for the analysis board. The board changes only when Analyse is pressed.

use fairdeal_engine::{MAX_POSITION_BYTES, Move, PlayerView, Position, Rules};
use fairdeal_player::{Address, History, Variant};
use fairdeal_questions::Sight;
use fairdeal_words::{Phrase, say};

use super::contents::{Behind, Contents};
use crate::intent::DialogIntent;
use crate::messages::{Delay, Failure, titles};
use crate::place::{Arrival, Place, Wanted};
use crate::scene::widget::*;
use crate::services::{Assets, Services};
use crate::table::menus;

#[derive(Clone)]
struct Pasted {
    start: Sight,
    moves: Vec<Move>,
}

pub struct PasteDialog {
    /// The rules for a text that names no game.
    rules: Rules,
    typed: String,
    /// `None` until `typed` has been read, which for a link may need a file.
    reading: Option<Result<Pasted, Failure>>,
}

/// The fragment of a link, if that is what `text` is.
fn link_in(text: &str) -> Option<&str> {
    let text = text.trim();
    let (before, fragment) = text.split_once('#')?;
    let is_link = before.is_empty() || before.starts_with("http");
    (is_link && !text.contains([' ', '\n'])).then_some(fragment)
}

fn with_all_known(position: Position) -> Sight {
    let unseen = Vec::new();
    Sight { position, unseen }
}

fn read_position(text: &str, rules: Rules) -> Result<Sight, Delay> {
    if let Ok(position) = Position::read_under(text, rules) {
        return Ok(with_all_known(position));
    }
    let view = PlayerView::read_under(text, rules)?;
    Ok(Sight::new(view.position(), view.knowledge()))
}

fn read(text: &str, rules: Rules, assets: &mut Assets) -> Result<Pasted, Delay> {
    let Some(fragment) = link_in(text) else {
        let (start, moves) = (read_position(text, rules)?, Vec::new());
        return Ok(Pasted { start, moves });
    };
    let (start, moves) = match fragment.parse().map_err(Failure::Address)? {
        Address::Position { text, moves } => (read_position(&text, rules)?, moves),
        Address::Deal {
            rules,
            origin,
            moves,
        } => (with_all_known(assets.deal(rules, origin)?.position), moves),
        _ => return Err(Failure::NoPositionInLink.into()),
    };
    History::of(start.position.clone(), &moves).map_err(Failure::Moves)?;
    Ok(Pasted { start, moves })
}

impl PasteDialog {
    pub fn new(rules: Rules, services: &Services) -> PasteDialog {
        PasteDialog {
            rules,
            typed: services.saves.library.workbench().typed.clone(),
            reading: None,
        }
    }

    /// What is typed is kept, whether or not it is a position yet.
    fn take(&mut self, text: String, services: &mut Services) {
        if text.len() <= MAX_POSITION_BYTES {
            let library = &mut services.saves.library;
            library.change_workbench(|bench| bench.typed.clone_from(&text));
        }
        self.typed = text;
        self.reading = None;
    }
}

impl Contents for PasteDialog {
    fn title(&self) -> Phrase {
        say!(analysis_board)
    }

    fn update(&mut self, intent: DialogIntent, services: &mut Services) -> Option<Wanted> {
        match intent {
            DialogIntent::Type(text) | DialogIntent::OpenFile(Ok(text)) => {
                self.take(text, services)
            }
            DialogIntent::OpenFile(Err(fault)) => self.reading = Some(Err(Failure::File(fault))),
            DialogIntent::Browse(variant) => {
                self.rules = variant.rules();
                self.reading = None;
            }
            DialogIntent::Submit => {
                let Pasted { start, moves } = self.reading.clone()?.ok()?;
                let start = Box::new(start);
                let arrival = Arrival::Position { start, moves };
                return Some(Wanted::place(Place::Analyse(arrival)));
            }
            _ => {}
        }
        None
    }

    fn settle(&mut self, services: &mut Services) {
        if self.reading.is_some() || self.typed.trim().is_empty() {
            return;
        }
        self.reading = match read(&self.typed, self.rules, &mut services.assets) {
            Ok(pasted) => Some(Ok(pasted)),
            Err(Delay::Failed(failure)) => Some(Err(failure)),
            Err(Delay::Fetching | Delay::Asking(_)) => None,
        };
    }

    fn view(&self, _: &Behind, _: &Services) -> Vec<Widget> {
        let area = Kind::TextArea {
            value: self.typed.clone(),
            on_input: |text| DialogIntent::Type(text).into(),
        };
        let file = Kind::File {
            most_bytes: MAX_POSITION_BYTES,
            on_open: |file| DialogIntent::OpenFile(file).into(),
        };
        let games = menus::variants(Variant::all(), Variant::of(self.rules), |variant| {
            DialogIntent::Browse(variant).into()
        });
        let is_read = matches!(self.reading, Some(Ok(_)));
        vec![
            Widget::new(area, say!(paste_a_position)),
            aside(say!(about_pasting)),
            group("row fill")
                .with(games)
                .with(Widget::new(file, say!(open_a_file))),
            primary(say!(analyse), DialogIntent::Submit).enabled(is_read),
        ]
    }

    fn note(&self) -> Phrase {
        match &self.reading {
            Some(Ok(Pasted { start, .. })) => {
                let game = titles::variant(Variant::of(start.position.rules()));
                say!(position_is_read, game)
            }
            Some(Err(failure)) => failure.phrase(),
            None => Phrase::default(),
        }
    }
}
