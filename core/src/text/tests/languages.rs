//! Which language a player gets.

use crate::text::languages::{LANGUAGES, choose, with_region};

fn chosen(preferred: &[&str]) -> &'static str {
    choose(preferred.iter().copied()).tag
}

#[test]
fn each_language_is_chosen_by_its_own_tag() {
    for language in LANGUAGES {
        assert_eq!(choose([language.tag]), language);
    }
}

#[test]
fn region_and_case_make_no_difference() {
    for (tag, expected) in
        [("es-MX", "es"), ("es-419", "es"), ("pt", "pt-BR"), ("pt-PT", "pt-BR"), ("DE-at", "de")]
    {
        assert_eq!(chosen(&[tag]), expected, "{tag}");
    }
}

#[test]
fn a_language_that_is_lacking_gives_way_to_the_next_and_then_to_english() {
    assert_eq!(chosen(&["sv-SE", "fr-CA", "de"]), "fr");
    assert_eq!(chosen(&["en-GB", "de"]), "en");
    assert_eq!(chosen(&["sv", "est", "", "-"]), "en");
    assert_eq!(chosen(&[]), "en");
}

#[test]
fn simplified_chinese_is_not_given_to_readers_of_traditional() {
    for tag in ["zh", "zh-CN", "zh-SG", "zh-Hans-HK"] {
        assert_eq!(chosen(&[tag, "ja"]), "zh-Hans", "{tag}");
    }
    for tag in ["zh-TW", "zh-HK", "zh-Hant", "zh-Hant-CN"] {
        assert_eq!(chosen(&[tag, "ja"]), "ja", "{tag}");
    }
}

#[test]
fn numbers_and_dates_follow_the_players_region() {
    let preferred = ["en-US@posix", "es-419", "fr", "fr-CA", "zh-TW"].map(String::from);
    let tags = ["es", "fr", "en", "zh-Hans", "de"].map(|tag| with_region(choose([tag]), &preferred));
    assert_eq!(tags, ["es-419", "fr-CA", "en", "zh-Hans", "de"]);
}
