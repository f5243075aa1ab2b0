//! Keeps the records in the browser's storage, and in exported files.
//!
//! Start with [`Archive`], whose [`commit`](Archive::commit) is the one way to change anything.

mod archive;
mod backend;
mod commit;
mod export;
mod file;
mod import;
mod keys;
mod pasted;
mod refusal;
mod room;
mod values;
mod writer;

#[cfg(test)]
pub mod tests;

pub use archive::{Archive, LostReplays};
pub use backend::{Storage, StorageError};
pub use file::MAX_IMPORT_BYTES;
pub use pasted::{PastedExport, find_export};
pub use refusal::{Fault, ImportError, Item};
