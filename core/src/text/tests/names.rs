//! A player's name is put into a sentence without changing the rest of it.

use super::support::*;
use crate::text::{modes, t};

#[test]
fn each_name_in_a_list_keeps_its_own_direction() {
    speak("en");
    let names = modes::names(["שרה", "ليلى", "Ann"].map(Name::new));
    assert_eq!(t!("party.draw", names = names), "A draw: \u{2068}שרה\u{2069}, \u{2068}ليلى\u{2069}, Ann");
}

#[test]
fn every_name_is_isolated_in_arabic() {
    speak("ar");
    assert!(t!("duel.passed", name = &Name::new("Ann 2")).ends_with("\u{2068}Ann 2\u{2069}"));
}

#[test]
fn a_name_that_looks_like_a_placeholder_stays_as_it_is() {
    speak("en");
    assert_eq!(t!("duel.got", name = &Name::new("{{length}}"), length = 7_u32), "{{length}} got 7");
}

#[test]
fn each_key_in_a_list_is_isolated_in_arabic() {
    speak("ar");
    let help = t!("help.pad_keys", keys = modes::keys(["A", "2", "←"].map(String::from).into()));
    assert!(help.contains("\u{2068}A\u{2069}، \u{2068}2\u{2069}، \u{2068}←\u{2069}"), "{help}");
}
