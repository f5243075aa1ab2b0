//! Practise this.

use super::person::*;

#[test]
fn it_drills_the_sequence_that_was_missed_and_sets_no_best() {
    let mut tab = Tab::open("");
    let missed = tab.play_game(4).details.unwrap().expected;
    tab.send(Event::Practise);
    assert_eq!((tab.stage(), tab.address()), (Stage::Countdown, "#mode=practice&from=5&group=3"));
    tab.wait_for_turn();
    missed.into_iter().for_each(|pad| tab.tap(pad));
    assert_eq!((tab.score(), tab.best()), (5, None));
}

#[test]
fn back_returns_to_the_mode_that_was_lost() {
    let device = Tab::playing("#mode=goal", 2).device;
    let mut tab = Tab::open_on(&device, "");
    tab.lose();
    tab.send(Event::Practise);
    tab.back();
    assert_eq!(tab.state().variant(), variant("goal"));
}

#[test]
fn it_needs_a_sequence_dealt_forwards_on_four_pads() {
    for mode in ["twist&twist=rewind", "1978&game=2", "party", "practice&pads=3", "span"] {
        assert_eq!(Tab::open(&format!("#mode={mode}")).play_game(2).practice_task(), None, "{mode}");
    }
}

#[test]
fn a_drill_of_the_daily_does_not_give_its_seed_away() {
    let mut tab = Tab::open("#mode=daily");
    tab.play_game(2);
    tab.send(Event::Practise);
    tab.lose();
    assert_eq!((tab.result().challenge(), tab.result().replay_fragment()), (None, None));
}
