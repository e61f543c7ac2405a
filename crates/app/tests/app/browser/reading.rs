//! What a player can read and see in a tab.

use std::rc::Rc;

use fairdeal_app::{Intent, Kind, Panel, Scene, Widget};
use fairdeal_engine::{Card, Move, Pile, Position};
use fairdeal_player::{Attempt, DailyState};
use fairdeal_words::{Catalogue, Phrase};

use super::Tab;

thread_local! {
    pub static ENGLISH: Rc<Catalogue> = Rc::new(Catalogue::english());
}

pub fn plain(phrase: &Phrase) -> String {
    ENGLISH.with(|english| english.plain(phrase))
}

/// Every widget of the open dialog, or else of the page, in reading order.
pub fn widgets(scene: &Scene) -> Vec<&Widget> {
    let mut to_visit: Vec<&Widget> = match &scene.dialog {
        Some(dialog) => dialog.widgets.iter().collect(),
        None => scene
            .header
            .iter()
            .chain(&scene.before)
            .chain(&scene.result)
            .chain(&scene.after)
            .chain([&scene.navigation])
            .collect(),
    };
    let mut ordered = Vec::new();
    to_visit.reverse();
    while let Some(widget) = to_visit.pop() {
        ordered.push(widget);
        to_visit.extend(widget.children.iter().rev());
    }
    ordered
}

fn field_value(widget: &Widget) -> String {
    match &widget.kind {
        Kind::NumberField { value, .. } | Kind::TextArea { value, .. } => value.clone(),
        Kind::Copyable { value } => plain(value),
        _ => String::new(),
    }
}

impl Tab {
    pub fn scene(&self) -> Scene {
        self.model.scene().expect("a game is open")
    }

    /// What can be read: the open dialog, or else the page.
    pub fn text(&self) -> String {
        let mut parts = Vec::new();
        for widget in widgets(&self.scene()) {
            parts.extend([
                plain(&widget.text),
                plain(&widget.detail),
                field_value(widget),
            ]);
        }
        parts.retain(|part| !part.is_empty());
        parts.join(" | ")
    }

    #[track_caller]
    pub fn says(&mut self, words: &str) -> &mut Tab {
        let text = self.text();
        assert!(text.contains(words), "{words:?} is not in: {text}");
        self
    }

    #[track_caller]
    pub fn omits(&mut self, words: &str) -> &mut Tab {
        let text = self.text();
        assert!(!text.contains(words), "{words:?} is in: {text}");
        self
    }

    /// What the first enabled control with this name sends, or failing that one whose name starts so.
    pub fn control(&self, name: &str) -> Option<Intent> {
        let mut nearly = None;
        for widget in widgets(&self.scene()) {
            let Some(intent) = &widget.intent else {
                continue;
            };
            let labels = [plain(&widget.text), plain(&widget.name)];
            if labels.iter().any(|label| label == name) {
                return Some(intent.clone());
            }
            if nearly.is_none() && labels.iter().any(|label| label.starts_with(name)) {
                nearly = Some(intent.clone());
            }
        }
        nearly
    }

    /// What the Daily button shows.
    pub fn daily_state(&self) -> DailyState {
        let state = |button: &Widget| match button.kind {
            Kind::DailyButton { state, .. } => Some(state),
            _ => None,
        };
        let buttons = &self.scene().navigation.children;
        buttons.iter().find_map(state).unwrap()
    }

    pub fn panel(&self) -> Option<Panel> {
        self.scene().dialog.map(|dialog| dialog.panel)
    }

    /// The face-up cards of each pile, whichever mode has the table.
    pub fn cards(&self) -> Vec<Vec<Card>> {
        let piles = self.model.table().expect("a game is open").piles;
        let cards = piles
            .iter()
            .map(|pile| pile.cards.iter().map(|shown| shown.card));
        cards.map(Iterator::collect).collect()
    }

    pub fn place_of(&self, card: Card) -> Pile {
        let piles = self.scene().table.piles;
        let found = piles
            .iter()
            .find(|pile| pile.cards.iter().any(|shown| shown.card == card));
        found
            .unwrap_or_else(|| panic!("{card} is not on the table"))
            .pile
    }

    pub fn selected(&self) -> Option<Card> {
        let mut cards = self
            .scene()
            .table
            .piles
            .into_iter()
            .flat_map(|pile| pile.cards);
        cards
            .find(|shown| shown.is_selected)
            .map(|shown| shown.card)
    }

    /// The player's game, whether or not it has the table.
    pub fn attempt(&self) -> &Attempt {
        self.model.attempt().expect("a game is open")
    }

    pub fn position(&self) -> Position {
        self.attempt().history().position().clone()
    }

    pub fn played(&self) -> Vec<Move> {
        self.attempt().history().played()
    }

    /// The "All" column of the statistics on show, opening them for the table's game if none are.
    /// It closes them again.
    pub fn figures<const N: usize>(&mut self, names: [&str; N]) -> [String; N] {
        if self.panel().is_none() {
            self.send(Panel::Statistics);
        }
        let scene = self.scene();
        let mut rows = widgets(&scene);
        rows.retain(|widget| matches!(widget.kind, Kind::Row));
        self.send(Intent::Uncover);
        names.map(|name| {
            let row = rows.iter().find(|row| plain(&row.children[0].text) == name);
            plain(&row.unwrap().children[1].text)
        })
    }
}
