//! Practise is a detour, a won task leads to the next, and a set task is handed in as a report.

use super::person::*;
use crate::game::{TaskStep, Technique};

/// A drill that has just begun, after a game of Leap that was lost at 7 with `right` presses made.
fn drill(right: usize) -> (Tab, Vec<Pad>) {
    let mut tab = Tab::playing("#mode=leap&add=3", 2);
    tab.wait_for_turn();
    (0..right).for_each(|_| tab.tap(tab.due()));
    tab.lose();
    let missed = tab.result().details.unwrap().expected;
    tab.send(Event::Practise);
    (tab, missed)
}

#[test]
fn the_first_countdown_shows_the_missed_lights_with_a_technique_that_suits_the_slip() {
    let (mut tab, missed) = drill(3);
    assert_eq!(lesson(&tab), Some((missed, "Think in threes".into())));
    tab.wait_for_turn();
    tab.send(Event::Pause);
    tab.send(Event::Resume);
    assert_eq!(lesson(&tab), None);

    assert_eq!(lesson(&drill(6).0).unwrap().1, "Watch for the new light");
    assert_eq!(Technique::for_slip(0, 4), Technique::Hum);
}

#[test]
fn every_way_of_playing_again_repeats_the_lights_and_keeps_the_way_back() {
    let (mut tab, missed) = drill(0);
    for event in [Event::PlayAgain, Event::Start, Event::Proceed, Event::Practise] {
        tab.lose();
        assert_eq!(tab.state().drill().map(|drill| drill.from), Some(variant("leap-3-0")));
        tab.send(event.clone());
        assert_eq!(lesson(&tab).unwrap().0, missed, "{event:?}");
    }
}

#[test]
fn a_drill_survives_a_reload_and_is_never_the_mode_last_played() {
    let (mut tab, _) = drill(0);
    tab.play(1);
    tab.reload();
    assert_eq!(
        (tab.stage(), tab.state().drill().map(|drill| drill.from)),
        (Stage::Paused, Some(variant("leap-3-0")))
    );
    tab.lose();
    assert_eq!(Tab::open_on(&tab.device, "").state().variant(), variant("leap-3-0"));
}

#[test]
fn a_won_task_leads_to_one_more_pad_and_then_to_a_longer_goal() {
    let mut tab = Tab::open("#mode=practice&to=2&pads=2");
    let steps = ["Next: 3 pads", "Next: 4 pads", "Next: 5 in a row"].map(|label| {
        tab.start();
        tab.play(5);
        tab.wait_until(Stage::Over);
        assert_eq!(tab.buttons()[0].label, label);
        tab.send(Event::NextTask);
        assert_eq!(tab.stage(), Stage::Countdown);
        (tab.state().rules().pads, tab.state().rules().goal.unwrap())
    });
    assert_eq!(steps, [(3, 2), (4, 2), (4, 5)]);
    tab.lose();
    assert_eq!(tab.buttons()[0].event, Event::PlayAgain);
    assert_eq!(TaskStep::after(variant("practice-1-1-99")), None);
}

#[test]
fn a_set_task_counts_its_slips_and_is_shared_with_its_lights_and_no_score_to_beat() {
    let mut tab = Tab::playing("#mode=practice&to=2&seed=7", 1);
    tab.slip();
    tab.slip();
    tab.play(1);
    tab.wait_until(Stage::Over);
    assert_eq!(tab.result().summary.slips, Some(Score(2)));
    assert_eq!(tab.result().fragment(), "#mode=practice&digits=1&to=2&seed=7");
    assert!(tab.state().archive().history().csv().ends_with(",to=2,2\r\n"));
}

/// The lesson's lights and its heading.
fn lesson(tab: &Tab) -> Option<(Vec<Pad>, String)> {
    let lesson = tab.play_view().lesson?;
    let pad = |name| Pad::ALL.into_iter().find(|pad| pad.name() == name).unwrap();
    Some((lesson.lights.into_iter().map(pad).collect(), lesson.heading))
}
