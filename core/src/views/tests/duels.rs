//! A duel's sentences speak of lengths, and of points only to explain a tie in length.

use super::support::*;
use crate::text::duel;
use crate::views::result::words as result;

/// The heading, the hint and the notes on which a link opens.
fn intro(fields: &str) -> [String; 3] {
    speak("en");
    let intro = Tab::open(&format!("#mode={fields}&by=Ann&seed=42")).intro();
    [intro.heading, intro.hint, intro.note.unwrap()]
}

#[test]
fn a_challenge_asks_for_the_next_length() {
    for (fields, heading, dare) in [
        ("classic&beat=40", "Ann got 8 in a row", "Can you get 9?"),
        ("classic&beat=0", "Ann got 0 in a row", "Can you get 1?"),
        ("leap&add=3&beat=2", "Ann got 4 in a row", "Can you get 7?"),
        ("goal&beat=10", "Ann got 10 in a row", "Can you match that?"),
        ("span&beat=6.45", "Ann got 6.45", "Can you beat that mean span?"),
    ] {
        assert_eq!(intro(fields), [heading, &format!("Same lights. {dare}"), ""]);
    }
}

#[test]
fn a_move_tells_how_the_last_one_went() {
    for (fields, note) in [
        ("last=40-28", "You lost the last one, 7 to 8."),
        ("last=37-40", "You took the last one on points, at 8 each."),
        ("last=40-40&assisted=1", "The last one was a tie at 8. Assisted, so nobody wins this one."),
        ("last=40-28&void=assisted", "The last one was assisted, so nobody won it."),
        ("last=40-28&void=assisted&assisted=1", "Assisted, so nobody wins this one."),
    ] {
        assert_eq!(intro(&format!("classic&tally=1-1&{fields}&beat=3"))[2], note);
    }
}

#[test]
fn a_result_gives_both_lengths() {
    speak("en");
    for (beat, headline, note) in [
        (3, "You beat Ann, 3 to 2", "Rematch: you play new lights, for Ann to beat."),
        (6, "You tied with Ann at 3", "Rematch: you play new lights, for Ann to beat."),
        (8, "Ann takes it on points", "3 each, and 6 to 8 on points."),
        (10, "Ann takes it, 4 to 3", "Rematch: you play new lights, for Ann to beat."),
    ] {
        let played = Tab::open(&format!("#mode=classic&by=Ann&beat={beat}&seed=42")).play_game(3);
        assert_eq!((&*result::headline(&played), result::notes(&played)), (headline, vec![note.to_owned()]));
    }
}

#[test]
fn a_message_names_the_rival_and_gives_the_tally() {
    speak("en");
    let mut tab = Tab::open("#mode=classic&by=Ann&tally=3-1&beat=3&seed=42");
    tab.play_game(3);
    let opening = format!("{} Simon · Classic\nFor Ann", tab.duels()[0].own_picture());
    assert_eq!(tab.shared_message().text, format!("{opening}\nI got 3 to your 2.\nWins: me 2, you 3."));
    tab.play_game(4);
    assert_eq!(
        tab.shared_message().text,
        format!("{opening}\nI got 4 in a row. Same lights. Can you get 5?\nWins: me 2, you 3.")
    );
}

#[test]
fn a_player_with_an_assist_is_told_before_accepting() {
    speak("en");
    let mut tab = Tab::open("#mode=classic&by=Ann&beat=3&seed=42");
    tab.set_slow(true);
    assert_eq!(tab.intro().note.unwrap(), "Assisted, so nobody wins this one.");
}

#[test]
fn a_rematch_that_reaches_the_goal_can_only_be_matched() {
    speak("en");
    let mut tab = Tab::open("#mode=goal&by=Ann&beat=3&seed=42");
    tab.play_game(1);
    tab.start();
    tab.play(10);
    tab.wait_until(crate::game::Stage::Over);
    assert_eq!(result::headline(&tab.result()), "You got 10 in a row. Can Ann match it?");
}

#[test]
fn a_row_names_any_game_but_plain_classic() {
    speak("en");
    for (mode, row) in [
        ("classic", "Got 2. Your move."),
        ("classic&pace=quick", "Classic · Quick (faster) · Got 2. Your move."),
    ] {
        let mut tab = Tab::open(&format!("#mode={mode}&by=Ann&beat=3&seed=42"));
        tab.click("accept");
        tab.wait_for_turn();
        assert_eq!(duel::row(&tab.duels()[0]), row);
    }
}
