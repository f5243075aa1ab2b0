//! Release 3's links have `digits` in place of `check`.

/// Holds the number of digits in the link's last value.
pub const DIGITS: &str = "digits";

/// Whether a link with `digits` has lost any of its end. `field` gives a value by its key.
pub fn is_cut_short(field: impl Fn(&str) -> Option<String>) -> bool {
    let Some(digits) = field(DIGITS) else { return false };
    let last =
        if field("replay").is_some() { field("players") } else { field("seed").or_else(|| field("got")) };
    last.is_none_or(|last| last.len() < digits.parse().unwrap_or(1))
}
