//! Every language has English's messages, with the same placeholders and its own plural forms.

use std::collections::BTreeSet;
use std::fs;

use super::support::*;
use crate::text::languages::LANGUAGES;
use crate::text::{Messages, t};

/// The forms that `Intl.PluralRules` has for the language. One that is not listed here must have every form
/// that it uses for any message.
fn plural_forms<'a>(tag: &str, messages: &'a Messages) -> BTreeSet<&'a str> {
    match tag {
        "ar" => ["zero", "one", "two", "few", "many", "other"].into(),
        "es" | "fr" | "pt-BR" => ["one", "many", "other"].into(),
        "de" | "en" => ["one", "other"].into(),
        "ja" | "zh-Hans" => ["other"].into(),
        _ => messages.keys().filter_map(|key| split_plural(key).1).chain(["other"]).collect(),
    }
}

#[test]
fn each_language_has_a_file_and_each_file_a_language() {
    let files = fs::read_dir(project("locales")).unwrap();
    let files: BTreeSet<_> = files.map(|file| file.unwrap().file_name().into_string().unwrap()).collect();
    assert_eq!(files, LANGUAGES.iter().map(|language| format!("{}.json", language.tag)).collect());
}

#[test]
fn each_language_has_every_key_in_every_plural_form_and_no_other() {
    let english = messages("en");
    for tag in LANGUAGES.iter().map(|language| language.tag) {
        let messages = messages(tag);
        let forms = plural_forms(tag, &messages);
        let keys_for = |key: &String| match split_plural(key) {
            (base, Some(_)) => forms.iter().map(|form| format!("{base}_{form}")).collect(),
            (_, None) => vec![key.clone()],
        };
        let needed: BTreeSet<String> = english.keys().flat_map(keys_for).collect();
        let missing: Vec<_> = needed.iter().filter(|key| !messages.contains_key(*key)).collect();
        let unused: Vec<_> = messages.keys().filter(|key| !needed.contains(*key)).collect();
        assert!(
            missing.is_empty() && unused.is_empty(),
            "{tag}.json lacks {missing:?}; nothing uses {unused:?}"
        );
    }
}

#[test]
fn each_message_has_the_placeholders_of_its_english() {
    let english = messages("en");
    for tag in LANGUAGES.iter().map(|language| language.tag) {
        for (key, message) in messages(tag) {
            let (base, form) = split_plural(&key);
            let original = english.get(&form.map_or(key.clone(), |_| format!("{base}_other")));
            let Some(mut expected) = original.map(|original| placeholders(original)) else { continue };
            let mut found = placeholders(&message);
            // These forms may say the number in a word.
            if matches!(form, Some("zero" | "one" | "two")) {
                expected.remove("count");
                found.remove("count");
            }
            assert_eq!(found, expected, "{key} in {tag}.json");
        }
    }
}

#[test]
fn a_count_picks_its_form_and_a_gap_is_filled_from_english() {
    speak("de");
    assert_eq!([1_u32, 2].map(|count| t!("import.count_games", count = count)), ["1 Spiel", "2 Spiele"]);
    speak("ja");
    assert_eq!(t!("import.count_games", count = 1_u32), "1ゲーム");
    speak_with("de", Messages::new());
    assert_eq!(t!("import.count_games", count = 1_u32), "1 game");
}

#[test]
fn each_language_picks_its_own_plural_forms() {
    for (tag, count, form) in
        [("fr", 0_u32, "one"), ("es", 0, "other"), ("ar", 2, "two"), ("ar", 103, "few"), ("ar", 11, "many")]
    {
        speak(tag);
        let message =
            messages(tag)[&format!("import.count_games_{form}")].replace("{{count}}", &count.to_string());
        assert_eq!(t!("import.count_games", count = count), message, "{count} in {tag}");
    }
}
