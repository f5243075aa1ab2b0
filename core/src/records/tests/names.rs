//! What is kept of a name, however it arrives.

use super::support::*;
use crate::links::{Link, NextGame};
use crate::records::*;

#[test]
fn names_stay_as_typed_up_to_forty_characters() {
    for name in ["<b>Zoë</b>", "李", "O’Neil & \"Co\"", "Αλέξανδρος Παπαδόπουλος", "שרה", &"é".repeat(40)]
    {
        assert_eq!((&*Name::new(name), Name::fits(name)), (name, true));
    }
    let long = "é".repeat(41);
    assert_eq!((&*Name::new(&long), Name::fits(&long)), (&*"é".repeat(40), false));
}

#[test]
fn control_and_direction_characters_are_dropped_from_typed_linked_and_imported_names() {
    assert_eq!(&*Name::new(" \u{7} A\u{202e}nn\u{2067}\r\n"), "Ann");
    let link = Link::parse("#mode=classic&by=%07A%E2%80%AEnn%0A&beat=2&seed=42");
    assert!(matches!(link.next, NextGame::Duel(challenge) if &*challenge.by == "Ann"));
    let file = EXPORT.replace("Zoë", "Z\\u202eo\\u0007ë\\n");
    assert_same(&import(&file).unwrap(), &sample());
}

#[test]
fn a_pasted_tab_or_line_break_does_not_join_two_words() {
    assert_eq!(["Ann\tLee", "Ann\nLee"].map(Name::new), ["Ann Lee"; 2].map(Name::new));
}

#[test]
fn a_name_that_shows_nothing_is_empty_and_joiners_stay_in_one_that_does() {
    for blank in ["\u{200b}", "\u{3164}", "\u{2800} \u{feff}", "\u{ad}\u{fe0f}"] {
        assert!(Name::new(blank).is_empty(), "{blank:?}");
    }
    assert_eq!(&*Name::new("👩\u{200d}🚀"), "👩\u{200d}🚀");
}
