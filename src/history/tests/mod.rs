//! Stored and shared forms, tested against a storage in memory.
