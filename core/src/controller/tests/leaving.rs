//! Only the player's deliberate choice ends a game.

use super::person::*;

#[test]
fn back_and_forward_keep_a_game() {
    let mut tab = Tab::open("");
    tab.choose("daily");
    tab.start();
    tab.play(2);
    tab.back();
    assert_eq!((tab.state().variant(), tab.stage()), (variant("classic"), Stage::Idle));
    tab.forward();
    tab.assert_paused_at(3);
    assert!(tab.stored_scores().is_empty());
}

#[test]
fn every_mode_waits_while_another_is_open() {
    for mode in Mode::ALL {
        let mut tab = Tab::playing(&format!("#mode={}", mode.key()), 2);
        let (game, played) = (tab.unfinished_game(), tab.state().variant());
        tab.choose(if mode == Mode::Classic { "span" } else { "classic" });
        assert_eq!(tab.state().paused_variants(), [played]);
        tab.send(OpenEvent::Mode(tab.offered_in_picker(mode)));
        assert_eq!((tab.stage(), tab.unfinished_game()), (Stage::Paused, game), "{mode:?}");
    }
}

#[test]
fn any_link_keeps_a_game() {
    let replay = Tab::open("").play_game(1).replay_fragment().unwrap();
    for link in [&replay, "#mode=classic&seed=1", "#mode=classic&beat=3&seed=1", "#replay=x", "#top"] {
        let mut tab = Tab::playing("#mode=classic", 2);
        tab.follow(link);
        tab.back();
        tab.assert_paused_at(3);
    }
}

#[test]
fn a_game_comes_back_after_a_seeded_one_of_its_mode() {
    let mut tab = Tab::playing("#mode=classic", 3);
    tab.follow("#mode=classic&seed=1");
    tab.play_game(1);
    tab.choose("classic");
    tab.assert_paused_at(6);
}

#[test]
fn a_reload_keeps_every_press() {
    let mut tab = Tab::playing("", 2);
    tab.wait_for_turn();
    tab.tap(tab.due());
    tab.reload();
    tab.assert_paused_at(4);
}

#[test]
fn a_reload_does_not_undo_a_miss() {
    let mut tab = Tab::playing("", 2);
    tab.slip();
    tab.reload();
    assert_eq!((tab.stage(), tab.stored_scores()), (Stage::Idle, vec![3]));
}

#[test]
fn a_stall_pauses_instead_of_timing_out() {
    let mut tab = Tab::playing("", 2);
    tab.wait_for_turn();
    tab.device.sleep(60_000);
    tab.send(Event::Tick);
    tab.assert_paused_at(3);
}

#[test]
fn quitting_keeps_the_score_so_far() {
    let mut tab = Tab::playing("", 2);
    tab.send(PlayEvent::Pause);
    tab.send(PlayEvent::Quit);
    assert_eq!((tab.result().summary.outcome, tab.stored_scores()), (Outcome::Ended, vec![3]));
    assert_eq!(tab.state().paused_variants(), []);
}

#[test]
fn encores_switch_and_start_end_its_game() {
    for (event, stage) in
        [(Event::from(PlayEvent::TogglePower), Stage::Off), (StartEvent::Start.into(), Stage::Countdown)]
    {
        let mut tab = Tab::playing("#mode=encore", 2);
        tab.send(event);
        assert_eq!((tab.stage(), tab.stored_scores()), (stage, vec![2]));
    }
}

#[test]
fn neither_enter_nor_a_double_tap_restarts_encore() {
    let mut tab = Tab::playing("#mode=encore", 2);
    let game = tab.unfinished_game();
    for event in [
        Event::from(StartEvent::Proceed),
        PlayEvent::Pause.into(),
        StartEvent::Proceed.into(),
        StartEvent::Start.into(),
    ] {
        tab.send(event);
        tab.wait(100);
    }
    assert_eq!((tab.stage(), tab.unfinished_game()), (Stage::Countdown, game));
}

#[test]
fn a_switch_on_the_toy_keeps_its_game_and_adds_no_step() {
    let mut tab = Tab::playing("#mode=1978", 2);
    tab.send(OpenEvent::Switch(variant("1978-1-2")));
    assert_eq!(tab.steps, ["#mode=1978&game=1&skill=2"]);
    tab.send(OpenEvent::Switch(variant("1978-1-1")));
    tab.assert_paused_at(2);
}

#[test]
fn an_early_press_in_the_toys_second_game_is_held_for_the_turn() {
    let mut tab = Tab::open("#mode=1978&game=2");
    tab.start();
    tab.wait_for_turn();
    let first = tab.due();
    tab.play(1);
    tab.wait(600);
    tab.tap(first);
    tab.wait(200);
    assert_eq!(tab.state().view().answered, 1);
    tab.reload();
    tab.assert_paused_at(1);
}

#[test]
fn the_picker_offers_the_options_of_a_waiting_game_before_those_last_chosen() {
    let mut tab = Tab::open("#mode=leap&add=2");
    tab.start();
    tab.play(1);
    tab.follow("#mode=leap&add=3");
    tab.choose("classic");
    assert_eq!(tab.offered_in_picker(Mode::Leap).key(), "leap-2-0");
}
