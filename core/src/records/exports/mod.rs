//! Files that leave the device and come back: the JSON export, its import, and the CSV.

mod csv;
mod export;
mod import;
mod matching;

pub use export::{ImportError, MAX_IMPORT_BYTES};
pub use import::{Imported, Received};
