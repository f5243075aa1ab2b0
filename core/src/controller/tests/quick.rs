//! Classic at the toy's tempo.

use super::person::*;

#[test]
fn it_has_its_own_best_and_the_next_visit_opens_on_it() {
    let mut tab = Tab::open("");
    tab.play_game(3);
    tab.send(OpenEvent::Switch(variant("classic-quick")));
    assert_eq!((tab.address(), tab.best()), ("#mode=classic&pace=quick", None));
    tab.play_game(1);
    assert_eq!(Tab::open_on(&tab.device, "").state().variant(), variant("classic-quick"));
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

#[test]
fn it_plays_faster_than_classic_and_the_daily_has_no_such_pace() {
    let interval = |fragment| Tab::playing(fragment, 1).state().view().interval;
    assert!(interval("#mode=classic&pace=quick") < interval("#mode=classic"));
    assert_eq!(interval("#mode=daily&pace=quick"), interval("#mode=classic"));
}
