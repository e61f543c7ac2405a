//! A deal as a line of JSON.

use std::io;

use serde::Serialize;

use crate::output::Output;

#[derive(Serialize)]
pub struct Row {
    pub number: Option<u64>,
    pub position: String,
    /// There for every winnable deal, and null for one that has no grade.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub difficulty: Option<Option<&'static str>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub date: Option<String>,
}

impl Row {
    pub fn print(&self, out: &mut Output) -> io::Result<()> {
        out.json(self)
    }
}
