//! Watching a record.

use super::driver::*;
use crate::game::*;

/// Slow enough that nothing is held back.
fn unhurried_game() -> Table {
    let mut table = Table::start("classic", 42);
    for hesitation in (450..).step_by(77).take(10) {
        table.watch();
        table.wait(hesitation);
        table.tap(table.due());
    }
    table.watch();
    table.until(Stage::Over);
    table
}

#[test]
fn a_replay_keeps_the_players_own_timing() {
    let table = unhurried_game();
    let mut viewer = Table::watching(&table.record());
    assert_eq!(viewer.until(Stage::Over), table.now());
    assert_eq!(viewer.lights, table.lights);
}

#[test]
fn the_viewer_cannot_change_a_replay() {
    let table = unhurried_game();
    let mut viewer = Table::watching(&table.record());
    while viewer.view().stage != Stage::Over {
        let before = viewer.view().clone();
        viewer.apply(Input::Press(Pad::Blue));
        viewer.apply(Input::Release);
        assert_eq!(*viewer.view(), before);
        viewer.step();
    }
    assert_eq!((viewer.game(), viewer.record()), (table.game(), table.record()));
}

#[test]
fn a_replay_can_be_paused_and_goes_on_from_the_same_place() {
    let table = unhurried_game();
    let mut viewer = Table::watching(&table.record());
    viewer.wait(3_100);
    viewer.apply(Input::Pause);
    viewer.wait(60_000);
    assert!(viewer.is_still() && viewer.view().stage == Stage::Paused);
    viewer.apply(Input::Resume);
    assert_eq!(tones(&viewer)[0].0, -100);
    assert_eq!(viewer.until(Stage::Over), table.now() - 3_100);
}

#[test]
fn long_waits_and_pauses_are_shortened() {
    let mut table = Table::start("goal", 1);
    table.apply(Input::Pause);
    table.wait(86_400_000);
    table.apply(Input::Resume);
    table.watch();
    table.wait(86_400_000);
    table.slip();
    table.until(Stage::Over);
    let mut viewer = Table::watching(&table.record());
    assert_eq!(viewer.view().stage, Stage::Between);
    assert_eq!(viewer.until(Stage::Over), 1_000 + 3_600 + 10_000 + 2_500);
}
