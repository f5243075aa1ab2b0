//! The keys and values of a fragment, with the damage that chat apps do to links undone.

use percent_encoding::{NON_ALPHANUMERIC, percent_decode_str, utf8_percent_encode};

/// Decoded values under lower-case keys.
pub(crate) struct Fields(Vec<(String, String)>);

impl Fields {
    pub fn of(fragment: &str) -> Self {
        let mut fields = Vec::new();
        for part in fragment.trim_start_matches('#').split('&').map(without_query) {
            match part.split_once('=').map(|(key, value)| (plain_key(key), value)) {
                // A name may hold `&` and `=` of its own.
                Some((key, name)) if key == "by" || key == "for" || key.starts_with("name") => {
                    fields.push((key, decode_name(name)))
                }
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

/// An app may have added a query, such as `?utm_source=chat`, after the fragment.
fn without_query(part: &str) -> &str {
    part.split_once('?').filter(|(_, query)| query.contains('=')).map_or(part, |(field, _)| field)
}

pub(crate) fn encode(text: &str) -> String {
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
