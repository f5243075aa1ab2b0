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

/// The buttons that count as pressed, from readings that each list the buttons that are down.
fn presses(readings: &[&[u32]], has_focus: impl Fn(usize) -> bool) -> Vec<u32> {
    let bits = |down: &[u32]| down.iter().map(|button| 1 << button).sum();
    let mut buttons = GamepadButtons::holding(bits(readings[0]));
    let events =
        (0..readings.len()).flat_map(|frame| buttons.update(bits(readings[frame]), has_focus(frame)));
    events
        .filter_map(|event| if let Event::GamepadButton(button) = event { Some(button) } else { None })
        .collect()
}

#[test]
fn a_held_button_is_one_press_and_none_if_it_was_down_at_first() {
    assert_eq!(presses(&[&[9, 12], &[0, 9, 12], &[0, 1], &[], &[9]], |_| true), [0, 1, 9]);
}

#[test]
fn a_d_pad_that_rolls_over_a_diagonal_is_one_press() {
    assert_eq!(presses(&[&[], &[13], &[13, 15], &[15], &[], &[15]], |_| true), [13, 15]);
    assert_eq!(presses(&[&[], &[13, 15], &[15], &[13, 15], &[]], |_| true), [15]);
}

#[test]
fn a_press_in_a_window_without_the_focus_does_not_count_even_when_the_focus_comes() {
    assert_eq!(presses(&[&[], &[9, 12], &[9, 12], &[], &[0]], |frame| frame >= 2), [0]);
}
