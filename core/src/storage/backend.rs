//! What the app has to supply to keep anything.

/// Text under keys: `localStorage` in the page, a map in the tests.
pub trait Storage {
    fn keys(&self) -> Result<Vec<String>, StorageError>;
    fn get(&self, key: &str) -> Option<String>;
    fn set(&self, key: &str, value: &str) -> Result<(), StorageError>;
    fn remove(&self, key: &str);
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum StorageError {
    /// The browser allows no storage at all.
    Blocked,
    Full,
    /// A stored value cannot be read.
    Damaged,
    /// A later release wrote the value.
    Newer,
}
