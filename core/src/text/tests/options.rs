//! Modes and their options in words.

use std::collections::BTreeMap;

use super::support::*;
use crate::game::tests::driver::every_variant;
use crate::text::languages::LANGUAGES;
use crate::text::modes;

#[test]
fn a_title_names_only_the_options_that_say_something() {
    speak("en");
    for (key, title) in [
        ("classic", "Classic"),
        ("leap-1-0", "Leap"),
        ("leap-2-1", "Leap · 2 new lights each round · timed"),
        ("goal-20", "Goal · win at 20"),
        ("encore-1", "Encore · Strict: start over"),
        ("1978-2-3", "1978 · Add your own · win at 20"),
        ("twist-ear", "Twist · By ear"),
        ("party-3-1-0-2", "Party · 3 players · 2 lives"),
        ("practice", "Practice · No pressure"),
        (
            "practice-9-1-12-fast-4-1-1-2",
            "Practice · start at 9 · win at 12 · Fast · groups of 4 · 1 life · timed · 2 pads",
        ),
    ] {
        assert_eq!(modes::title(variant(key)), title);
    }
}

#[test]
fn in_every_language_each_variant_has_a_title_of_its_own() {
    for language in LANGUAGES {
        speak(language.tag);
        let mut titles = BTreeMap::new();
        for variant in every_variant() {
            let title = modes::title(variant);
            assert_eq!(*titles.entry(title.clone()).or_insert(variant), variant, "{title}");
        }
    }
}

#[test]
fn in_every_language_each_variant_has_a_hint_and_shows_no_raw_key() {
    for language in LANGUAGES {
        speak(language.tag);
        for variant in every_variant() {
            for words in [modes::title(variant), modes::hint(variant)] {
                let has_key = words.as_bytes().windows(2).any(|pair| matches!(pair, [b'.', b'a'..=b'z']));
                assert!(!words.is_empty() && !has_key && !words.contains('{'), "{}: {words}", variant.key());
            }
        }
    }
}
