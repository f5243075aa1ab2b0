//! Files that leave the device and come back: the JSON export, its import, and the CSV.

mod csv;
mod encoding;
mod export;
mod import;

pub use export::{ImportError, MAX_IMPORT_BYTES};
pub use import::Imported;
