//! Ignore double taps drops a press that comes within 100 ms of that pad's release.

use super::person::*;
use crate::game::Input;

/// Presses and releases a pad in one of the four ways.
type Hand = fn(&mut Tab, Pad);

const HANDS: [Hand; 4] = [
    |tab, pad| press_and_release(tab, PlayEvent::Press(pad, Source::Pointer(1)), Source::Pointer(1)),
    |tab, pad| {
        let key = Source::Key("KeyQ".into());
        press_and_release(
            tab,
            PlayEvent::PressPlace(tab.state().view().layout.place_of(pad), key.clone()),
            key,
        );
    },
    |tab, pad| {
        let button = [0, 1, 3, 2][pad as usize];
        press_and_release(tab, Event::GamepadButton(button), Source::GamepadButton(button));
    },
    |tab, pad| tab.send(PlayEvent::Press(pad, Source::Click)),
];

fn press_and_release(tab: &mut Tab, press: impl Into<Event>, source: Source) {
    tab.send(press);
    tab.wait(20);
    tab.send(PlayEvent::Release(source));
}

/// At the start of a turn of three lights.
fn at_a_turn(ignores: bool) -> Tab {
    let mut tab = Tab::open("");
    tab.send(PlayerEvent::IgnoreDoubleTaps(ignores));
    tab.start();
    tab.play(2);
    tab.wait_for_turn();
    tab
}

fn presses_recorded(tab: &Tab) -> usize {
    let inputs = &tab.state().board.live().unwrap().record().inputs;
    inputs.iter().filter(|(_, input)| matches!(input, Input::Press(_))).count()
}

#[test]
fn only_a_press_within_100_ms_is_dropped_and_only_with_the_switch_on() {
    for (index, tap) in HANDS.into_iter().enumerate() {
        for (ignores, gap, counted) in [(true, 60, 1), (true, 100, 1), (true, 101, 2), (false, 60, 2)] {
            let mut tab = at_a_turn(ignores);
            let (pad, before) = (tab.due(), presses_recorded(&tab));
            tap(&mut tab, pad);
            tab.wait(gap);
            tap(&mut tab, pad);
            assert_eq!(presses_recorded(&tab) - before, counted, "hand {index}, {ignores}, {gap} ms");
        }
    }
}

#[test]
fn a_dropped_press_has_no_light_or_tone() {
    let mut tab = at_a_turn(true);
    let pad = tab.due();
    tab.tap(pad);
    tab.wait(60);
    tab.send(Event::Tick);
    let before = tab.state().view();
    tab.send(PlayEvent::Press(pad, Source::Pointer(1)));
    assert_eq!(tab.state().view(), before);
}

#[test]
fn another_pad_may_follow_at_once() {
    let mut tab = at_a_turn(true);
    let (pad, before) = (tab.due(), presses_recorded(&tab));
    tab.tap(pad);
    tab.tap(Pad::ALL.into_iter().find(|&other| other != pad).unwrap());
    assert_eq!(presses_recorded(&tab) - before, 2);
}

#[test]
fn it_is_the_players_own_switch_and_no_assist() {
    let mut tab = at_a_turn(true);
    tab.lose();
    assert_eq!((tab.result().summary.mark, tab.result().with_assists), (None, false));
    tab.reload();
    assert!(tab.state().player().ignores_double_taps);
    tab.add_player("Bob");
    assert!(!tab.state().player().ignores_double_taps);
}
