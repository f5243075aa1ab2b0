//! Release 3's links have no checksum. Their second field, `digits`, is the length of their last value.

/// Whether a link of release 3 has lost any of its end, as `#mode=classic&digits=2&beat=3&seed=4` has.
/// `field` gives the value under a key of `fragment`.
pub fn is_cut_short(fragment: &str, field: impl Fn(&str) -> Option<String>) -> bool {
    let Some(digits) = field("digits") else { return stops_in_the_word_digits(fragment) };
    let last_value =
        if field("replay").is_some() { field("players") } else { field("seed").or_else(|| field("got")) };
    last_value.is_none_or(|value| value.len() < digits.parse().unwrap_or(1))
}

/// Whether the fragment is like `#mode=classic&dig`.
fn stops_in_the_word_digits(fragment: &str) -> bool {
    let Some((first, rest)) = fragment.trim_matches(['#', '&']).split_once('&') else { return false };
    first.starts_with("mode=") && "digits".starts_with(rest)
}
