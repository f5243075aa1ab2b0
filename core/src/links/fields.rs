//! The keys and values of a fragment, with the damage that chat apps do to links undone.

use percent_encoding::{NON_ALPHANUMERIC, percent_decode_str, utf8_percent_encode};

/// Decoded values under lower-case keys.
pub(super) struct Fields(Vec<(String, String)>);

impl Fields {
    /// Splits a fragment such as `#mode=goal&to=20`. A part that has no `=` is ignored.
    pub fn of(fragment: &str) -> Self {
        // Mail and web pages write `&` in these ways.
        let mut fragment = fragment.to_owned();
        for escape in ["&#38;", "&#038;", "&#x26;", "&#X26;"] {
            fragment = fragment.replace(escape, "&");
        }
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

    /// The first value under `key`, as it came. `None` if the key is absent.
    pub fn raw(&self, key: &str) -> Option<&str> {
        self.0.iter().find(|(other, _)| other == key).map(|(_, value)| value.as_str())
    }

    /// The same in lower case, and without the punctuation of the sentence that the link stood in: `Goal).`
    /// becomes `goal`.
    pub fn get(&self, key: &str) -> Option<String> {
        let value = self.raw(key)?.trim_start();
        Some(value.trim_end_matches(|letter: char| !letter.is_ascii_alphanumeric()).to_ascii_lowercase())
    }
}

/// Whether the field with this key holds a person's name.
pub(super) fn is_name(key: &str) -> bool {
    key == "by" || key == "for" || key.starts_with("name")
}

/// Drops a query, such as `?utm_source=chat`, that an app has added after the last field.
fn without_query(part: &str) -> &str {
    part.split_once('?').filter(|(_, query)| query.contains('=')).map_or(part, |(field, _)| field)
}

pub(super) fn encode(text: &str) -> String {
    utf8_percent_encode(text, NON_ALPHANUMERIC).to_string()
}

pub(super) fn decode(text: &str) -> String {
    percent_decode_str(text).decode_utf8_lossy().into_owned()
}

/// Decodes a name. An app may have written a space as `+`, or encoded our encoding of a space or an accent once more.
fn decode_name(text: &str) -> String {
    let once = decode(&text.replace('+', " "));
    let twice = decode(&once);
    let was_encoded_twice = encode(&twice) == once && (!twice.is_ascii() || twice.contains(' '));
    if was_encoded_twice { twice } else { once }
}

/// A key in lower case, and without the `amp;` that is left where mail wrote `&` as `&amp;`.
fn plain_key(key: &str) -> String {
    key.trim().to_ascii_lowercase().trim_start_matches("amp;").to_owned()
}
