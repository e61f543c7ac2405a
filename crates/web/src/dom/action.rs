//! What using a control sends.

use fairdeal_app::{FileFault, Intent};

#[derive(Clone)]
pub enum Action {
    Press(Intent),
    /// In place of going where a link leads.
    Follow(Intent),
    Toggle(Intent),
    Choose(Vec<MenuOption>),
    Type {
        on_input: fn(String) -> Intent,
        on_enter: Option<Intent>,
    },
    Slide(fn(usize) -> Intent),
    Open {
        most_bytes: usize,
        on_open: fn(Result<String, FileFault>) -> Intent,
    },
}

#[derive(Clone)]
pub struct MenuOption {
    pub value: String,
    pub intent: Intent,
}
