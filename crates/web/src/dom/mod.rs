//! Elements, trees of them that are brought up to date in place, and the tree for each widget.

mod element;
mod icons;
mod tree;
mod widgets;

pub use element::El;
pub use tree::{Action, Node, node};
pub use widgets::nodes;
