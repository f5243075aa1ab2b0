//! Goal and Leap.

use super::driver::*;
use crate::game::*;

#[test]
fn goal_is_won_at_10_or_20_at_a_steady_pace() {
    for (key, goal) in [("goal", 10), ("goal-20", 20)] {
        let mut table = Table::start(key, 1);
        for length in 1..=goal {
            assert_eq!(table.game().outcome(), None);
            assert_eq!(table.tempo(), even(length, 1_000, 600));
            assert_eq!(table.view().score, Score(length as u32));
        }
        table.until(Stage::Over);
        assert_eq!(table.view().prompt, Prompt::Finished(Outcome::Won));
    }
}

#[test]
fn all_lights_flash_to_a_tune_when_goal_is_won() {
    let mut table = Table::start("goal-10", 1);
    table.rounds(10);
    table.until_view(|view| view.prompt == Prompt::Finished(Outcome::Won));
    assert!(table.view().green && tones(&table).len() >= 4);
    assert!(table.view().cues.0.iter().all(|cue| cue.lights == PadSet::ALL && cue.tone != Some(Tone::Razz)));
}

#[test]
fn a_slip_loses_with_the_rounds_completed() {
    for key in ["goal-10", "leap-1-0", "leap-3-1"] {
        let mut table = Table::start(key, 1);
        table.rounds(3);
        table.watch();
        table.tap(table.due());
        table.slip();
        assert_eq!(
            (table.game().outcome(), table.game().ranked_score()),
            (Some(Outcome::Lost), Some(Score(3)))
        );
    }
}

#[test]
fn untimed_modes_wait_for_ever() {
    for key in ["goal", "leap", "party", "span"] {
        let mut table = Table::start(key, 1);
        table.watch();
        table.wait(86_400_000);
        assert_eq!((table.view().stage, table.view().timer), (Stage::Listening, None), "{key}");
    }
}

#[test]
fn leap_and_party_open_with_one_light_and_add_one_two_or_three() {
    for (add, lengths) in [(1, [1, 2, 3]), (2, [1, 3, 5]), (3, [1, 4, 7])] {
        for key in [format!("leap-{add}"), format!("party-2-{add}")] {
            let mut table = Table::start(&key, 1);
            for length in lengths {
                assert_eq!(table.tempo(), even(length, 750, 500), "{key}");
            }
            assert_eq!(table.sequence(), dealt(1, lengths[2]));
        }
    }
}

#[test]
fn leap_is_never_won() {
    let mut table = Table::start("leap-3-0", 1);
    table.rounds(35);
    assert_eq!((table.watch().len(), table.game().outcome()), (106, None));
}

#[test]
fn the_round_timer_allows_two_seconds_and_one_a_light_for_the_whole_answer() {
    for key in ["leap-3-1", "party-2-3-1"] {
        let mut table = Table::start(key, 1);
        table.rounds(1);
        table.watch();
        let end = Moment(table.now() + 6_000);
        assert_eq!(
            table.view().timer,
            Some(Timer { allowed: Millis(6_000), seconds_left: 6, ends: Some(end) })
        );
        for _ in 0..3 {
            table.wait(1_500);
            table.tap(table.due());
        }
        table.until(Stage::Between);
        assert_eq!((table.console.now(), table.game().slip().unwrap().pressed), (end, None));
    }
}
