//! Practice: each of its options, and its named tasks.

use super::driver::*;
use crate::game::*;
use crate::links::Link;

/// The task that a link's options describe, such as `from=3&add=2`.
fn task(options: &str) -> Variant {
    let link = Link::parse(&format!("#mode=practice&{options}"));
    assert_eq!(link.problems, []);
    link.variant.unwrap()
}

fn start(options: &str, seed: u32) -> Table {
    Table::start(&task(options).key(), seed)
}

#[test]
fn the_options_are_in_link_order_with_the_default_first() {
    let range = |least: u8| (least..=99).map(|number| number.to_string()).collect::<Vec<_>>().join(" ");
    let wanted = [
        ("from", &range(1)[..]),
        ("add", "1 2 3 4"),
        ("to", &range(0)),
        ("pace", "classic slow steady fast"),
        ("group", "0 3 4"),
        ("lives", "3 1 5 0"),
        ("clock", "0 1"),
        ("pads", "4 3 2"),
    ];
    let choices = |option: &ModeOption| option.choices().map(|value| option.text(value)).collect::<Vec<_>>();
    let options =
        Mode::Practice.options().iter().map(|option| (option.key.name(), choices(option).join(" ")));
    assert_eq!(options.collect::<Vec<_>>(), wanted.map(|(key, choices)| (key, choices.to_owned())));
}

#[test]
fn every_value_of_every_option_survives_in_a_key() {
    for option in Mode::Practice.options() {
        for value in option.choices() {
            let task = task(&option.assignment(value));
            assert_eq!((Variant::from_key(&task.key()), task.value(option.key)), (Some(task), Some(value)));
        }
    }
    assert_eq!(["", "add=2"].map(|options| task(options).key()), ["practice", "practice-1-2"]);
}

#[test]
fn the_spread_of_tasks_in_the_property_tests_has_every_listed_value() {
    let tasks: Vec<_> = every_variant().into_iter().filter(|task| task.mode() == Mode::Practice).collect();
    for option in Mode::Practice.options().iter().filter(|it| !matches!(it.values, Values::Range(..))) {
        for value in option.choices() {
            assert!(
                tasks.iter().any(|task| task.value(option.key) == Some(value)),
                "{:?}={value}",
                option.key
            );
        }
    }
}

#[test]
fn rounds_begin_at_from_and_grow_by_add_with_the_lights_of_classic() {
    let classic = dealt(42, 107);
    for (from, add) in [(1, 1), (3, 3), (7, 2), (99, 4)] {
        let mut table = start(&format!("from={from}&add={add}"), 42);
        for length in [from, from + add, from + 2 * add] {
            assert_eq!(table.watch(), classic[..length]);
            table.rounds(1);
            assert_eq!(table.view().score, Score(length as u32));
        }
    }
}

#[test]
fn completing_at_least_the_goal_wins_and_a_goal_of_0_is_endless() {
    for (options, rounds, score) in [("to=5", 5, 5), ("add=3&to=5", 3, 7), ("from=9&to=2", 1, 9)] {
        let mut table = start(options, 1);
        table.rounds(rounds - 1);
        assert_eq!(table.game().outcome(), None);
        table.rounds(1);
        assert_eq!((table.game().outcome(), table.view().score), (Some(Outcome::Won), Score(score)));
    }
    let mut table = start("from=99&to=0", 1);
    table.rounds(2);
    assert_eq!(table.game().outcome(), None);
}

#[test]
fn each_pace_has_its_interval_and_lit_time() {
    for length in [2, 5, 9, 13] {
        for (pace, interval, lit) in [("slow", 1_500, 900), ("steady", 1_000, 600), ("fast", 400, 250)] {
            assert_eq!(start(&format!("from={length}&pace={pace}"), 1).tempo(), even(length, interval, lit));
        }
        let mut classic = Table::start("classic", 1);
        classic.rounds(length - 1);
        assert_eq!(start(&format!("from={length}"), 1).tempo(), classic.tempo());
    }
}

#[test]
fn a_playback_shorter_than_its_notice_is_still_announced() {
    let mut table = start("pace=fast", 1);
    table.wait(2_999);
    assert!(matches!(tones(&table)[..], [(1, 250, _)]));
}

#[test]
fn half_an_interval_more_follows_each_group() {
    for (group, intervals) in [
        (0, [1_000, 1_000, 1_000, 1_000, 1_000, 1_000, 1_000]),
        (3, [1_000, 1_000, 1_500, 1_000, 1_000, 1_500, 1_000]),
        (4, [1_000, 1_000, 1_000, 1_500, 1_000, 1_000, 1_000]),
    ] {
        let mut table = start(&format!("from=8&pace=steady&group={group}"), 1);
        assert_eq!(table.view().playback, Millis(intervals.iter().sum::<i64>() + 1_000));
        assert_eq!(table.tempo().iter().filter_map(|light| light.0).collect::<Vec<_>>(), intervals);
    }
}

#[test]
fn a_miss_costs_a_life_and_plays_the_same_sequence_and_the_last_life_loses() {
    for lives in [1, 3, 5] {
        let mut table = start(&format!("from=2&lives={lives}"), 1);
        table.rounds(1);
        for left in (0..lives).rev() {
            assert_eq!((table.watch(), table.game().outcome()), (dealt(1, 3), None));
            table.slip();
            assert_eq!(table.view().seats[0].lives, Some(left));
        }
        assert_eq!(
            (table.game().outcome(), table.game().ranked_score()),
            (Some(Outcome::Lost), Some(Score(2)))
        );
    }
}

#[test]
fn a_completed_round_gives_no_life_back() {
    let mut table = start("", 1);
    table.slip();
    table.rounds(2);
    assert_eq!((table.view().seats[0].lives, table.view().score), (Some(2), Score(2)));
}

#[test]
fn unlimited_lives_never_lose_and_three_timeouts_in_a_row_pause() {
    let mut table = start("lives=0&clock=1", 1);
    for _ in 0..20 {
        table.slip();
    }
    table.wait(600_000);
    assert_eq!((table.view().stage, table.view().seats[0].lives), (Stage::Paused, None));
}

#[test]
fn only_the_clock_limits_a_press_and_it_does_so_as_in_classic() {
    let mut table = start("", 1);
    table.watch();
    table.wait(3_600_000);
    assert_eq!((table.view().stage, table.view().timer), (Stage::Listening, None));

    let mut table = start("from=2&clock=1", 1);
    table.watch();
    assert_eq!(table.until(Stage::Between), 6_000);
    table.watch();
    table.apply(Input::Press(table.due()));
    assert_eq!((table.until(Stage::Between), table.view().seats[0].lives), (5_000, Some(1)));
}

#[test]
fn pads_beyond_the_first_few_are_never_dealt_stay_dark_and_are_ignored() {
    for count in [2, 3] {
        let (used, dark) = Pad::ALL.split_at(count);
        let key = task(&format!("from=40&pads={count}")).key();
        assert!(dark.iter().all(|&pad| !Table::open(&key).tap(pad)));
        let mut table = Table::start(&key, 1);
        let sequence = table.watch();
        assert!(used.iter().all(|pad| sequence.contains(pad)));
        assert!(dark.iter().all(|&pad| !table.tap(pad)));
        assert_eq!((table.view().stage, table.view().seats[0].lives), (Stage::Listening, Some(3)));
        for _ in 0..3 {
            table.slip();
        }
        table.until(Stage::Over);
        assert_eq!(table.view().in_play.iter().collect::<Vec<_>>(), used);
        assert!(table.lights.iter().all(|light| used.contains(&light.pad)));
    }
}

#[test]
fn the_show_for_a_win_leaves_unused_pads_dark() {
    let mut table = start("to=1&pads=2", 1);
    table.rounds(1);
    let start = table.now();
    table.until(Stage::Over);
    assert!(table.played_since(start).len() > 2);
    assert!(table.lights.iter().all(|light| matches!(light.pad, Pad::Green | Pad::Red)));
}

#[test]
fn the_named_tasks_have_their_options() {
    let options = ["to=5&pace=slow&lives=0&pads=3", "", "from=3&add=3&group=3&pace=steady"];
    assert_eq!(options.map(|options| Task::of(task(options))), Task::ALL.map(Some));
    assert_eq!([task("from=2"), variant("classic")].map(Task::of), [None; 2]);
}

#[test]
fn a_drill_plays_the_missed_sequence_in_groups_of_three() {
    assert_eq!([13, 150].map(drill_task), [task("from=13&to=13&group=3"), task("from=99&to=99&group=3")]);
    for variant in every_variant().into_iter().filter(|variant| variant.rules().can_be_practised()) {
        let table = finished(&variant.key(), 7, 3);
        if table.game().outcome() == Some(Outcome::Lost) {
            let missed = table.game().expected();
            assert_eq!(Table::start(&drill_task(missed.len()).key(), 7).watch(), missed, "{}", variant.key());
        }
    }
    let keys = ["classic", "leap-3-0", "twist-rewind", "1978-2", "1978-3", "party", &task("pads=3").key()];
    assert_eq!(
        keys.map(|key| variant(key).rules().can_be_practised()),
        [true, true, false, false, false, false, false]
    );
}
