//! Keeps the history and the settings in step with storage.

mod archive;
mod keys;
mod number;
mod room;
mod settings;
mod short_list;
mod writer;

pub use archive::Archive;
pub use keys::{Key, Storage, StorageError};
pub(crate) use keys::{Stored, VERSION, from_json, is_default, is_newer, require, to_json};
pub(crate) use number::whole;
pub use settings::{Settings, Skin};
pub(crate) use short_list::short_list;
