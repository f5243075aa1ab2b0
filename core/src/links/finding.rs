//! Finds Simon's links in a pasted message, among words, other links and a chat's own mark-up.

use super::fields::{Fields, decode, is_name};
use super::link::Link;

/// A mail scanner wraps a link in one of its own, and percent-encodes it. This many wrappings are undone.
const MOST_WRAPPINGS: usize = 3;

/// Every link of Simon's in `message`, in order. One that comes twice, as in a quoted reply, is listed once.
pub fn find_links(message: &str) -> Vec<Link> {
    let mut links = Vec::new();
    for word in message.split(|letter: char| letter.is_whitespace() || matches!(letter, '<' | '>' | '"')) {
        for fragment in addresses_in(without_label(word)).into_iter().filter_map(fragment_of) {
            let link = Link::parse(&fragment);
            if !links.contains(&link) {
                links.push(link);
            }
        }
    }
    links
}

/// Drops the label that a chat shows in place of a link, which may be the same link cut short. Markdown writes
/// `[label](address)`, and Slack `<address|label>`.
fn without_label(word: &str) -> &str {
    let word = word.split_once("](").map_or(word, |(_, address)| address);
    match word.split_once("|http") {
        Some((address, _)) if address.contains('#') => address,
        _ => word,
    }
}

/// Splits a word before each `://`, since two links may have only a comma between them.
fn addresses_in(word: &str) -> Vec<&str> {
    word.split("://").map(|part| part.trim_end_matches("https").trim_end_matches("http")).collect()
}

/// The fragment of `address`, with its `#`. `None` unless it is one of Simon's.
fn fragment_of(address: &str) -> Option<String> {
    let mut address = address.to_owned();
    for _ in 0..=MOST_WRAPPINGS {
        if let Some((_, rest)) = address.split_once('#').or_else(|| address.split_once("%23")) {
            let fragment = up_to_mark_up(rest);
            let fields = Fields::of(fragment);
            if ["mode", "seed", "replay"].iter().any(|key| fields.raw(key).is_some()) {
                return Some(format!("#{fragment}"));
            }
        }
        address = decode(&address);
    }
    None
}

/// Cuts a fragment where the text round it begins: `seed=42|Play` and `seed=42)and` both become `seed=42`.
fn up_to_mark_up(fragment: &str) -> &str {
    let mut start = 0;
    for field in fragment.split('&') {
        let is_last = start + field.len() == fragment.len();
        let holds_name = field.split_once('=').is_some_and(|(key, _)| is_name(&key.to_ascii_lowercase()));
        // An app may have decoded a name, which can then hold anything. Simon never writes one last.
        let end = match (holds_name, is_last) {
            (true, false) => None,
            (true, true) => field.find(['|', ']']),
            (false, _) => field.find(is_mark_up),
        };
        // A mark with no word after it may be a stray one inside the link, such as the `\` of `\&`.
        if let Some(end) = end
            && field[end..].contains(char::is_alphanumeric)
        {
            return &fragment[..start + end];
        }
        start += field.len() + "&".len();
    }
    fragment
}

/// Whether a character is a chat's mark-up, a quote, or of Chinese or Japanese, which put no space after a link.
fn is_mark_up(letter: char) -> bool {
    "|()[]{}*~`'\\“”‘’«»，！？（）".contains(letter) || ('\u{3000}'..='\u{9fff}').contains(&letter)
}
