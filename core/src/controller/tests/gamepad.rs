//! What each button of a gamepad does.

use super::person::*;

const SELECT: Event = Event::GamepadButton(8);
const START: Event = Event::GamepadButton(9);

#[test]
fn the_face_buttons_and_the_d_pad_press_the_four_places() {
    for (pad, buttons) in Pad::ALL.into_iter().zip([[0, 13], [1, 15], [3, 12], [2, 14]]) {
        for button in buttons {
            let mut tab = Tab::open("");
            tab.send(Event::GamepadButton(button));
            assert_eq!(tab.state().view().lit.iter().collect::<Vec<_>>(), [pad], "button {button}");
        }
    }
}

#[test]
fn start_switches_on_starts_pauses_and_resumes_and_select_quits_only_a_paused_game() {
    let mut tab = Tab::open("#mode=encore");
    let stages = [START, START, SELECT, START, START, START, SELECT].map(|event| {
        tab.send(event);
        tab.stage()
    });
    use Stage::*;
    assert_eq!(stages, [Idle, Countdown, Countdown, Paused, Countdown, Paused, Over]);
}

#[test]
fn in_a_dialog_the_buttons_move_the_focus_and_press_no_pad() {
    let mut tab = Tab::open("");
    tab.send(SELECT);
    [12, 13, 14, 15, 0, 3].into_iter().for_each(|button| tab.send(Event::GamepadButton(button)));
    use FocusMove::*;
    assert_eq!(tab.requests, [Step(-1), Step(1), Adjust(-1), Adjust(1), Activate].map(Command::MoveFocus));
    assert_eq!((tab.state().dialog(), tab.state().view().press), (Some(Dialog::Modes), None));
    tab.send(Event::GamepadButton(1));
    assert_eq!(tab.state().dialog(), None);
}
