//! The languages that there are, and which of them a player gets.

#[derive(Debug, PartialEq, Eq)]
pub struct Language {
    /// Its messages are in `locales/<tag>.json`.
    pub tag: &'static str,
    /// In the language itself.
    pub name: &'static str,
    pub is_right_to_left: bool,
}

pub const ENGLISH: &Language = &LANGUAGES[0];

pub static LANGUAGES: &[Language] = &[
    Language { tag: "en", name: "English", is_right_to_left: false },
    Language { tag: "es", name: "Español", is_right_to_left: false },
    Language { tag: "pt-BR", name: "Português (Brasil)", is_right_to_left: false },
    Language { tag: "fr", name: "Français", is_right_to_left: false },
    Language { tag: "de", name: "Deutsch", is_right_to_left: false },
    Language { tag: "ja", name: "日本語", is_right_to_left: false },
    Language { tag: "zh-Hans", name: "简体中文", is_right_to_left: false },
    Language { tag: "ar", name: "العربية", is_right_to_left: true },
];

/// The first of the `preferred` tags that there is a language for, or else English.
pub fn choose<'a>(preferred: impl IntoIterator<Item = &'a str>) -> &'static Language {
    preferred.into_iter().find_map(matching).unwrap_or(ENGLISH)
}

/// The player's own tag for `language`, such as `en-GB` or `es-419`, whose region decides how numbers and
/// dates are written. Only a well-formed tag is taken, because `Intl` throws on any other. If `preferred` has
/// none, it is the language's plain tag.
pub fn with_region<'a>(language: &'a Language, preferred: &'a [String]) -> &'a str {
    let is_region = |part: &str| match part.len() {
        2 => part.bytes().all(|byte| byte.is_ascii_alphabetic()),
        3 => part.bytes().all(|byte| byte.is_ascii_digit()),
        _ => false,
    };
    let is_regional = |tag: &str| tag.split_once('-').is_some_and(|(_, rest)| is_region(rest));
    let own = preferred.iter().find(|tag| matching(tag) == Some(language) && is_regional(tag));
    own.map_or(language.tag, String::as_str)
}

/// The language for a browser's tag, going by its first part: `pt-PT` gets `pt-BR`. `None` if there is none,
/// as for the regions that read Chinese in the traditional script.
fn matching(tag: &str) -> Option<&'static Language> {
    let tag = tag.to_ascii_lowercase();
    let parts: Vec<&str> = tag.split('-').collect();
    if matches!(parts[..], ["zh", "hant" | "tw" | "hk" | "mo", ..]) {
        return None;
    }
    LANGUAGES.iter().find(|language| language.tag.split('-').next() == Some(parts[0]))
}
