//! Classic at the toy's tempo.

use super::person::*;
use crate::game::Rules;

#[test]
fn quick_is_classic_with_the_toys_tempo_and_rest() {
    let (classic, toy) = (variant("classic").rules(), variant("1978").rules());
    let quick = Tab::open("#mode=classic&pace=quick").state().rules();
    assert_eq!(quick, Rules { tempo: toy.tempo, rest: toy.rest, ..classic });
    assert_eq!(Tab::open("#mode=daily&pace=quick").state().rules(), classic);
}

#[test]
fn it_has_its_own_best_and_the_picker_offers_the_pace_last_used() {
    let mut tab = Tab::open("");
    tab.play_game(3);
    tab.send(Event::MoveSwitch(variant("classic-quick")));
    assert_eq!((tab.address(), tab.best()), ("#mode=classic&pace=quick", None));
    tab.play_game(1);
    assert_eq!(Tab::open_on(&tab.device, "").state().variant(), variant("classic-quick"));
    assert_eq!(tab.device.stored().settings().mode, variant("classic"), "release 2 can read the settings");
    tab.choose("span");
    tab.reload();
    assert_eq!(tab.state().suggested(Mode::Classic), variant("classic-quick"));
    assert!(!Mode::Classic.asks_for_options());
}

#[test]
fn the_switch_is_on_the_first_screen_from_the_fourth_game_on() {
    let mut tab = Tab::open("");
    let offered = [(); 4].map(|()| {
        tab.reload();
        let is_offered = tab.intro().pace.is_some();
        tab.play_game(0);
        is_offered
    });
    assert_eq!(offered, [false, false, false, true]);
    assert!(Tab::open("#mode=classic&pace=quick").intro().pace.is_some());
    tab.follow("#mode=classic&seed=42");
    assert!(tab.intro().pace.is_none());
}
