//! The rules, tested on virtual time.
