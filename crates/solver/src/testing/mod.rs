//! What the tests share. The integration tests include these files by path.

pub mod plain;
pub mod sweep;
