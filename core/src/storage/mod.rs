//! Keeps the records in the browser's storage, and in exported files.
//!
//! Start with [`Archive`], whose [`commit`](Archive::commit) is the one way to change anything.

mod archive;
mod backend;
mod commit;
mod export;
mod import;
mod keys;
mod room;
mod values;
mod writer;

#[cfg(test)]
pub mod tests;

pub use archive::Archive;
pub use backend::{Storage, StorageError};
pub use export::{ImportError, MAX_IMPORT_BYTES};
