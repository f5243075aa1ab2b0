//! The address bar, Back and Forward.

use super::person::*;

#[test]
fn a_choice_is_one_step_with_or_without_the_picker() {
    let mut tab = Tab::open("");
    tab.choose("daily");
    tab.send(OpenEvent::Mode(variant("span")));
    assert_eq!(tab.steps, ["#mode=classic", "#mode=daily", "#mode=span"]);
    assert_eq!(tab.state().dialog(), None);
}

#[test]
fn leaving_the_picker_changes_nothing() {
    for leave in [Event::from(NavigationEvent::CloseDialog), OpenEvent::Mode(variant("classic")).into()] {
        let mut tab = Tab::open("#mode=span");
        tab.choose("classic");
        tab.start();
        tab.play(2);
        tab.send(NavigationEvent::OpenDialog(Dialog::Modes));
        tab.send(leave);
        tab.assert_paused_at(3);
        tab.back();
        assert_eq!(tab.state().variant(), variant("span"));
    }
}

#[test]
fn back_closes_a_dialog_and_keeps_the_result_under_it() {
    let mut tab = Tab::open("");
    let result = tab.play_game(2);
    tab.send(NavigationEvent::OpenDialog(Dialog::Scores));
    tab.send(NavigationEvent::OpenDialog(Dialog::ShareResult));
    assert_eq!(tab.steps.len(), 2);
    tab.back();
    assert_eq!((tab.state().dialog(), tab.result()), (None, result));
}

#[test]
fn a_seed_lasts_for_one_game() {
    let mut tab = Tab::open("#MODE=classic&seed=42.");
    assert_eq!(tab.address(), "#MODE=classic&seed=42.");
    assert_eq!(tab.play_game(1).shareable_seed(), Some(42));
    assert_eq!(tab.steps, ["#mode=classic"]);
    assert_ne!(tab.play_game(1).shareable_seed(), Some(42));
}

#[test]
fn no_fragment_opens_the_mode_last_played() {
    let mut tab = Tab::playing("#mode=goal&to=20", 1);
    tab.follow("#mode=leap");
    tab.play_game(1);
    assert_eq!(Tab::open_on(&tab.device, "").state().variant(), variant("leap"));
    tab.back();
    tab.play(1);
    assert_eq!(Tab::open_on(&tab.device, "").state().variant(), variant("goal-20"));
}

#[test]
fn the_picker_remembers_each_modes_options() {
    let mut tab = Tab::open("");
    tab.choose("leap-3-1");
    tab.choose("classic");
    tab.reload();
    assert_eq!(tab.offered_in_picker(Mode::Leap), variant("leap-3-1"));
}

#[test]
fn the_board_and_the_address_agree_about_strict() {
    let mut tab = Tab::playing("#mode=encore", 2);
    tab.reload();
    tab.choose("encore-1");
    tab.assert_paused_at(2);
    assert_eq!((tab.state().rules().is_strict(), tab.address()), (true, "#mode=encore&strict=1"));
    tab.follow("#mode=encore&strict=0");
    assert_eq!((tab.state().rules().is_strict(), tab.address()), (true, "#mode=encore&strict=1"));
}

#[test]
fn back_pauses_a_seeded_game_although_the_step_before_has_the_same_address() {
    let mut tab = Tab::open("#mode=classic");
    tab.follow("#mode=classic&seed=42");
    tab.start();
    tab.play(1);
    tab.back();
    tab.assert_paused_at(1);
}

#[test]
fn the_picker_shows_the_options_on_the_board_and_a_waiting_games_strict_button() {
    let mut tab = Tab::playing("#mode=twist&twist=rewind", 1);
    tab.follow("#mode=twist&twist=bounce");
    assert_eq!(tab.offered_in_picker(Mode::Twist), variant("twist-bounce"));

    tab.choose("encore-0");
    tab.start();
    tab.play(1);
    tab.send(PlayEvent::ToggleStrict);
    tab.choose("classic");
    assert_eq!(tab.offered_in_picker(Mode::Encore), variant("encore-1"));
}

#[test]
fn closing_share_from_a_row_of_scores_leaves_scores_open() {
    let mut tab = Tab::open("#mode=span");
    tab.choose("classic");
    let id = tab.play_game(1).id;
    tab.send(NavigationEvent::OpenDialog(Dialog::Scores));
    tab.send(NavigationEvent::OpenDialog(Dialog::Share(id)));
    for dialog in [Some(Dialog::Scores), None] {
        tab.send(NavigationEvent::CloseDialog);
        assert_eq!(tab.state().dialog(), dialog);
    }
    tab.back();
    assert_eq!(tab.state().variant(), variant("span"));
}

#[test]
fn the_options_that_the_picker_offers_for_a_paused_game_open_that_game() {
    let mut tab = Tab::playing("#mode=1978&skill=2", 2);
    tab.choose("1978-1-3");
    tab.choose("classic");
    tab.send(OpenEvent::Mode(tab.offered_in_picker(Mode::Original)));
    tab.assert_paused_at(2);
}
