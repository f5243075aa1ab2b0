//! Players' names.

/// In characters.
pub const LONGEST_NAME: usize = 20;

/// A name as typed, less control characters, outer spaces and anything past the limit.
pub fn tidy_name(typed: &str) -> String {
    let name: String =
        typed.trim().chars().filter(|letter| !letter.is_control()).take(LONGEST_NAME).collect();
    name.trim().to_owned()
}

pub(super) fn fits(name: &str) -> bool {
    name.chars().count() <= LONGEST_NAME
}
