//! Practise is a detour that drills the sequence that was missed.

use super::person::*;
use crate::game::Technique;
use crate::records::tests::support::stored_fixture;
use crate::storage::Storage;

const LEAP: &str = "#mode=leap&add=3";

/// A drill that has just begun, after a game of Leap that was lost at 7 with `right` presses made.
fn drill(right: usize) -> (Tab, Vec<Pad>) {
    let mut tab = Tab::playing(LEAP, 2);
    tab.wait_for_turn();
    (0..right).for_each(|_| tab.tap(tab.due()));
    tab.lose();
    let missed = tab.result().details.unwrap().expected;
    tab.send(StartEvent::Practise);
    (tab, missed)
}

/// The lights that the first countdown leads to.
fn lights(tab: &Tab) -> Option<Vec<Pad>> {
    tab.state().board.live()?.game().opening_sequence()
}

#[test]
fn it_is_won_by_repeating_the_missed_sequence_once_and_sets_no_best() {
    let (mut tab, missed) = drill(0);
    tab.wait_for_turn();
    missed.into_iter().for_each(|pad| tab.tap(pad));
    tab.wait_until(Stage::Over);
    let result = tab.result();
    assert_eq!((result.summary.outcome, result.summary.longest), (Outcome::Won, 7));
    assert_eq!((tab.best(), result.next_task()), (None, None));
}

#[test]
fn its_technique_suits_the_slip() {
    let technique = |right| drill(right).0.state().board.drill().unwrap().technique;
    assert_eq!([technique(3), technique(6)], [Technique::Group, Technique::Newest]);
    assert_eq!(Technique::for_slip(0, 4), Technique::Hum);
}

#[test]
fn every_way_of_playing_again_repeats_the_lights_and_keeps_the_way_back() {
    let (mut tab, missed) = drill(0);
    for event in [StartEvent::PlayAgain, StartEvent::Start, StartEvent::Proceed] {
        tab.lose();
        tab.send(event);
        assert_eq!(lights(&tab), Some(missed.clone()), "{event:?}");
    }
    tab.back();
    assert_eq!((tab.state().variant(), tab.stage()), (variant("leap-3-0"), Stage::Idle));
}

#[test]
fn start_works_during_its_ending() {
    let (mut tab, missed) = drill(0);
    tab.play(1);
    assert!(!tab.has_result());
    tab.send(StartEvent::Start);
    assert_eq!((lights(&tab), tab.state().board.drill().is_some()), (Some(missed), true));
}

#[test]
fn back_or_a_reload_at_any_point_gives_the_mode_and_keeps_no_unfinished_drill() {
    let points: [fn(&mut Tab); 4] = [|_| (), Tab::slip, |tab| tab.send(PlayEvent::Pause), |tab| tab.lose()];
    let ways: [fn(&mut Tab); 3] = [Tab::back, Tab::reload, |tab| tab.send(OpenEvent::Back)];
    for reach in points {
        for leave in ways {
            let (mut tab, _) = drill(0);
            reach(&mut tab);
            leave(&mut tab);
            assert_eq!((tab.state().variant(), tab.stage()), (variant("leap-3-0"), Stage::Idle));
            assert!(tab.device.stored().unfinished.is_empty());
            assert_eq!(Tab::open_on(&tab.device, "").state().variant(), variant("leap-3-0"));
        }
    }
}

#[test]
fn back_or_a_reload_gives_the_duel_that_it_came_from() {
    let ways: [fn(&mut Tab); 3] = [Tab::back, Tab::reload, |tab| tab.send(OpenEvent::Back)];
    for leave in ways {
        let mut tab = Tab::open("#mode=classic&by=Ann&beat=3&seed=42");
        let answer = tab.play_game(3).id;
        tab.send(StartEvent::Practise);
        tab.play(1);
        leave(&mut tab);
        assert!(tab.result().id == answer && tab.result().leads_to_rematch());
    }
}

#[test]
fn closing_a_dialog_with_back_does_not_leave_it() {
    let (mut tab, _) = drill(0);
    tab.send(NavigationEvent::OpenDialog(Dialog::Help));
    tab.back();
    assert_eq!((tab.stage(), tab.state().board.drill().is_some()), (Stage::Paused, true));
}

#[test]
fn it_needs_a_sequence_dealt_forwards_on_four_pads() {
    for mode in ["twist&twist=rewind", "1978&game=2", "party", "practice&pads=3", "span"] {
        assert_eq!(Tab::open(&format!("#mode={mode}")).play_game(2).drill_task(), None, "{mode}");
    }
}

#[test]
fn a_drill_of_the_daily_does_not_give_its_seed_away() {
    let mut tab = Tab::open("#mode=daily");
    tab.play_game(2);
    tab.send(StartEvent::Practise);
    tab.lose();
    assert!(!tab.share().contains("seed") && tab.result().replay_fragment().is_none());
}

#[test]
fn one_that_release_3_stored_still_opens_and_can_be_finished() {
    let device = Device::numbered(0);
    let items = stored_fixture("v1-unnamed").items();
    items.iter().for_each(|(key, value)| device.storage.set(key, value).unwrap());
    let mut tab = Tab::open_on(&device, "");
    let stored = tab.offered_in_picker(Mode::Practice);
    tab.send(OpenEvent::Mode(stored));
    tab.assert_paused_at(5);
    assert_eq!(tab.state().board.drill().unwrap().from, variant("classic"));
    tab.play(1);
    tab.lose();
    assert_eq!((tab.score(), tab.state().paused_variants().contains(&stored)), (6, false));
    tab.send(OpenEvent::Back);
    assert_eq!(tab.state().variant(), variant("classic"));
}
