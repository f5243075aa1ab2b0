//! What sounds round a game.

use super::person::*;
use crate::game::{Chime, Moment, Tone};
use crate::views::SoundView;

fn sound(tab: &Tab) -> SoundView {
    SoundView::of(tab.state(), tab.state().view())
}

/// The chime after each of eight rounds.
fn chimes_between_rounds(fragment: &str) -> [Option<Chime>; 8] {
    let mut tab = Tab::playing(fragment, 0);
    [(); 8].map(|()| {
        tab.play(1);
        sound(&tab).chime.map(|(chime, _)| chime)
    })
}

#[test]
fn nothing_sounds_between_ordinary_rounds() {
    let mut expected = [None; 8];
    expected[7] = Some(Chime::Highlight);
    assert_eq!(chimes_between_rounds(""), expected);
}

#[test]
fn the_toy_has_no_chimes() {
    assert_eq!(sound(&Tab::playing("#mode=1978", 0)).chime, None);
    assert_eq!(chimes_between_rounds("#mode=1978&skill=2"), [None; 8]);
}

#[test]
fn every_chime_and_finale_is_on_the_notes_of_its_modes_pads() {
    for (fragment, rounds) in [("#mode=goal", 10), ("#mode=encore", 20), ("#mode=practice&to=1", 1)] {
        let mut tab = Tab::playing(fragment, rounds);
        while sound(&tab).cues.0.is_empty() {
            tab.wait_for_deadline();
        }
        let rules = tab.state().rules();
        let chimes = [Chime::Tick(3), Chime::Highlight, Chime::Celebration];
        let cues = chimes.into_iter().flat_map(|chime| chime.cues(rules.scale(), Moment(0)).0);
        for tone in cues.chain(sound(&tab).cues.0).filter_map(|cue| cue.tone) {
            let (Tone::Pitch(hertz) | Tone::Bell { hertz, .. }) = tone else { panic!("{tone:?}") };
            assert!(
                rules.pitches.iter().any(|pad| [2.0, 4.0, 8.0].contains(&(hertz / pad))),
                "{fragment}: {hertz} Hz"
            );
        }
    }
}

#[test]
fn in_practice_only_the_slip_that_ends_the_game_buzzes() {
    let mut tab = Tab::playing("#mode=practice", 1);
    let slips = [(); 3].map(|()| {
        tab.slip();
        let sound = sound(&tab);
        (sound.cues.0[0].tone.unwrap(), sound.has_missed)
    });
    let gentle = (Tone::Bell { hertz: 418.0, level: 0.4 }, false);
    assert_eq!(slips, [gentle, gentle, (Tone::Razz, true)]);
}

#[test]
fn sound_is_in_use_only_while_a_game_a_recall_or_a_press_lasts() {
    let mut tab = Tab::open("#mode=1978");
    assert!(!sound(&tab).is_in_use);
    tab.send(PlayEvent::Press(Pad::Red, Source::Click));
    assert!(sound(&tab).is_in_use);
    tab.start();
    tab.play(1);
    tab.wait_for_turn();
    assert!(sound(&tab).is_in_use);
    tab.send(PlayEvent::Pause);
    assert!(!sound(&tab).is_in_use);
    tab.send(PlayEvent::Quit);
    assert!(!sound(&tab).is_in_use);
    tab.send(PlayEvent::Recall(crate::controller::Recall::Last));
    assert!(sound(&tab).is_in_use);
    tab.wait(5_000);
    assert!(!sound(&tab).is_in_use);
}
