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

/// A region makes no difference, except that some read Chinese in the traditional script.
fn matching(tag: &str) -> Option<&'static Language> {
    let tag = tag.to_ascii_lowercase();
    let parts: Vec<&str> = tag.split('-').collect();
    if matches!(parts[..], ["zh", "hant" | "tw" | "hk" | "mo", ..]) {
        return None;
    }
    LANGUAGES.iter().find(|language| language.tag.split('-').next() == Some(parts[0]))
}
