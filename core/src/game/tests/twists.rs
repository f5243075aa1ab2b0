//! Rewind, Bounce, Surprise and By ear.

use super::driver::*;
use crate::game::*;

#[test]
fn every_twist_deals_and_scores_as_classic() {
    for twist in ["rewind", "bounce", "surprise", "ear"] {
        let table = finished(&format!("twist-{twist}"), 42, 5);
        assert_eq!((table.sequence(), table.view().score), (dealt(42, 6), Score(15)), "{twist}");
        assert_eq!(table.game().outcome(), Some(Outcome::Lost));
    }
}

#[test]
fn rewind_is_answered_backwards() {
    let mut table = Table::start("twist-rewind", 42);
    table.rounds(1);
    assert_eq!(table.watch(), [Pad::Yellow, Pad::Red]);
    assert_eq!(table.game().expected(), [Pad::Red, Pad::Yellow]);
    let mut forwards = table.clone();
    forwards.tap(Pad::Yellow);
    assert_eq!(forwards.game().outcome(), Some(Outcome::Lost));
    table.tap(Pad::Red);
    table.tap(Pad::Yellow);
    assert_eq!(table.view().prompt, Prompt::Correct);
}

#[test]
fn in_bounce_every_pad_moves_for_600_after_each_playback_and_then_presses_count() {
    let mut table = Table::start("twist-bounce", 1);
    for _ in 0..12 {
        table.until(Stage::Showing);
        let before = table.view().layout;
        table.until_view(|view| view.prompt == Prompt::PadsMoving);
        assert_eq!(table.lights.last().unwrap().off, table.now());
        let after = table.view().layout;
        for pad in Pad::ALL {
            assert_ne!(after.place_of(pad), before.place_of(pad));
            assert_eq!(after.pad_at(after.place_of(pad)), pad);
        }
        assert!(!table.apply(Input::Press(table.due())));
        assert_eq!(table.until(Stage::Listening), 600);
        table.rounds(1);
    }
    table.apply(Input::Quit);
    assert_eq!(table.view().layout, Table::open("twist-bounce").view().layout);
}

#[test]
fn in_surprise_all_pads_share_one_tone() {
    let mut table = Table::start("twist-surprise", 1);
    table.rounds(5);
    table.until(Stage::Showing);
    let rules = table.game().rules();
    assert!(rules.pads_alike);
    assert_eq!(tones(&table).iter().map(|tone| tone.2).collect::<Vec<_>>(), [rules.tone(Pad::Green); 6]);
}

#[test]
fn by_ear_playback_has_tones_and_no_lights_but_presses_light() {
    let mut table = Table::start("twist-ear", 1);
    table.rounds(4);
    assert_eq!((table.played_since(0), table.view().score), (vec![], Score(10)));
    assert_eq!(table.view().lit, PadSet::only(table.sequence()[3]));
}
