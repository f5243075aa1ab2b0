//! The keys and values of a fragment, with the damage that chat apps do to links undone.

use std::iter::successors;

use percent_encoding::{NON_ALPHANUMERIC, percent_decode_str, utf8_percent_encode};

/// Decoded values under lower-case keys.
pub(super) struct Fields(Vec<(String, String)>);

impl Fields {
    pub fn of(fragment: &str) -> Self {
        // Mail and web pages write `&` in these ways.
        let escapes = ["&#38;", "&#038;", "&#x26;", "&#X26;"];
        let fragment = escapes.iter().fold(fragment.to_owned(), |text, escape| text.replace(escape, "&"));
        let mut fields = Vec::new();
        for part in fragment.trim_start_matches('#').split('&').map(without_query) {
            match part.split_once('=').map(|(key, value)| (plain_key(key), value)) {
                // A name may hold `&` and `=` of its own.
                Some((key, name)) if is_name(&key) => fields.push((key, decode_name(name))),
                // An app may have encoded the separators too.
                _ => {
                    for (key, value) in decode(part).split('&').filter_map(|part| part.split_once('=')) {
                        fields.push((plain_key(key), decode(value)));
                    }
                }
            }
        }
        Self(fields)
    }

    pub fn raw(&self, key: &str) -> Option<&str> {
        self.0.iter().find(|field| field.0 == key).map(|field| field.1.as_str())
    }

    /// In lower case, and without the punctuation of the sentence that the link stood in.
    pub fn get(&self, key: &str) -> Option<String> {
        let value = self.raw(key)?.trim_start();
        Some(value.trim_end_matches(|letter: char| !letter.is_ascii_alphanumeric()).to_ascii_lowercase())
    }
}

pub(super) fn is_name(key: &str) -> bool {
    key == "by" || key == "for" || key.starts_with("name")
}

/// The fragment of the first of Simon's links in a message. A mail scanner may have wrapped the link in
/// one of its own, and percent-encoded it once or more.
pub fn find_fragment(message: &str) -> Option<String> {
    const MOST_LAYERS: usize = 4;
    let fragment_in = |word: &str| {
        let (_, fragment) = word.split_once('#').or_else(|| word.split_once("%23"))?;
        let fields = Fields::of(fragment);
        ["mode", "seed", "replay"].iter().any(|key| fields.raw(key).is_some()).then(|| format!("#{fragment}"))
    };
    let layers = |word: &str| successors(Some(word.to_owned()), |word| Some(decode(word))).take(MOST_LAYERS);
    let words = message.split(|letter: char| letter.is_whitespace() || matches!(letter, '<' | '>' | '"'));
    words.flat_map(layers).find_map(|word| fragment_in(&word))
}

/// An app may have added a query, such as `?utm_source=chat`, after the fragment.
fn without_query(part: &str) -> &str {
    part.split_once('?').filter(|(_, query)| query.contains('=')).map_or(part, |(field, _)| field)
}

pub(super) fn encode(text: &str) -> String {
    utf8_percent_encode(text, NON_ALPHANUMERIC).to_string()
}

fn decode(text: &str) -> String {
    percent_decode_str(text).decode_utf8_lossy().into_owned()
}

/// An app may have written a space as `+`, or encoded our encoding of a space or an accent once more.
fn decode_name(text: &str) -> String {
    let once = decode(&text.replace('+', " "));
    let twice = decode(&once);
    let was_encoded_twice = encode(&twice) == once && (!twice.is_ascii() || twice.contains(' '));
    if was_encoded_twice { twice } else { once }
}

fn plain_key(key: &str) -> String {
    // `&` comes back from some mail as `&amp;`.
    key.trim().to_ascii_lowercase().trim_start_matches("amp;").to_owned()
}
