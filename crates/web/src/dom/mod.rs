//! Elements, trees of them that are brought up to date in place, and the tree for each widget.

mod action;
mod element;
mod fields;
mod icons;
mod text;
mod tree;
mod widgets;

pub use action::Action;
pub use element::El;
pub use tree::{Node, node};
pub use widgets::nodes;
