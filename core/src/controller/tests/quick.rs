//! Classic at the toy's tempo.

use super::person::*;

#[test]
fn it_has_its_own_best_and_the_picker_offers_the_pace_last_used() {
    let mut tab = Tab::open("");
    tab.play_game(3);
    tab.send(OpenEvent::Switch(variant("classic-quick")));
    assert_eq!((tab.address(), tab.best()), ("#mode=classic&pace=quick", None));
    tab.play_game(1);
    assert_eq!(Tab::open_on(&tab.device, "").state().variant(), variant("classic-quick"));
    tab.choose("span");
    tab.reload();
    assert_eq!(tab.offered_in_picker(Mode::Classic), variant("classic-quick"));
}

#[test]
fn it_plays_faster_than_classic_and_the_daily_has_no_such_pace() {
    let interval = |fragment| Tab::playing(fragment, 1).state().view().interval;
    assert!(interval("#mode=classic&pace=quick") < interval("#mode=classic"));
    assert_eq!(interval("#mode=daily&pace=quick"), interval("#mode=classic"));
}
