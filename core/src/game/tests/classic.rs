//! Classic, and the shape of a game that every mode shares.

use super::driver::*;
use crate::game::*;

#[test]
fn the_board_opens_on_classic_with_each_colour_in_its_corner() {
    let console = Console::default();
    let view = console.view();
    assert_eq!((console.variant().key().as_str(), view.stage, view.green), ("classic", Stage::Idle, false));
    let corners = [Place::TopLeft, Place::TopRight, Place::BottomLeft, Place::BottomRight];
    assert_eq!(corners.map(|place| view.layout.pad_at(place).name()), ["green", "red", "yellow", "blue"]);
}

#[test]
fn scores_show_at_least_two_digits() {
    assert_eq!([0, 7, 1_234].map(|score| Scoring::Presses.digits(Score(score))), ["00", "07", "1234"]);
}

#[test]
fn start_turns_the_light_green_and_counts_three_seconds_to_the_first_light_in_every_mode() {
    for variant in every_variant() {
        let mut table = Table::start(&variant.key(), 1);
        assert!(table.view().green);
        for number in [3, 2, 1] {
            assert_eq!(table.view().prompt, Prompt::Countdown(number));
            table.wait(999);
            assert_eq!(table.view().prompt, Prompt::Countdown(number));
            table.wait(1);
        }
        assert_eq!((table.view().prompt, tones(&table)[0].0), (Prompt::Watch, 0), "{}", variant.key());
    }
}

#[test]
fn each_round_plays_the_whole_sequence_and_one_more() {
    let mut table = Table::start("classic", 5);
    let mut before = Vec::new();
    for round in 1..=30 {
        let sequence = table.watch();
        assert_eq!((table.view().round, table.view().length), (round, round as usize));
        assert_eq!(sequence[..sequence.len() - 1], before);
        before = sequence;
        table.rounds(1);
    }
    assert_eq!(table.game().outcome(), None);
}

#[test]
fn every_pair_of_pads_is_equally_likely_including_repeats() {
    let mut pairs = [[0; 4]; 4];
    for seed in 0..4_000 {
        let lights = dealt(seed, 2);
        pairs[lights[0] as usize][lights[1] as usize] += 1;
    }
    // 250 are expected, with a standard deviation of 15.
    assert!(pairs.as_flattened().iter().all(|count| (200..=300).contains(count)), "{pairs:?}");
}

#[test]
fn the_pace_picks_up_at_5_9_and_13() {
    for key in ["classic", "daily", "twist-rewind", "twist-bounce", "twist-surprise"] {
        let mut table = Table::start(key, 3);
        for length in 1..=16 {
            let (interval, lit) = [(1_000, 400), (800, 400), (600, 400), (400, 250)][(length - 1) / 4];
            assert_eq!(table.tempo(), even(length, interval, lit), "{key}");
            assert_eq!(table.view().interval, Millis(interval));
        }
    }
}

#[test]
fn the_next_round_begins_a_second_after_the_last_release() {
    let mut table = Table::start("classic", 1);
    table.watch();
    table.apply(Input::Press(table.due()));
    table.wait(2_000);
    table.apply(Input::Release);
    assert_eq!(table.view().stage, Stage::Between);
    assert_eq!(table.until(Stage::Showing), 1_000);
}

#[test]
fn each_correct_press_scores_as_it_goes_down() {
    let mut table = Table::start("classic", 1);
    table.rounds(3);
    assert_eq!(table.view().score, Score(6));
    table.watch();
    table.apply(Input::Press(table.due()));
    assert_eq!((table.view().score, table.view().answered), (Score(7), 1));
}

#[test]
fn five_seconds_run_from_a_second_after_the_last_light() {
    for key in ["classic", "daily", "encore-0", "1978-1-1", "twist-rewind", "twist-ear"] {
        let mut table = Table::start(key, 1);
        table.watch();
        let mut shown = Vec::new();
        for wait in [0, 1_999, 1, 1_000, 1_000, 1_000, 999] {
            table.wait(wait);
            shown.push(table.view().timer.unwrap().seconds_left);
        }
        assert_eq!(shown, [5, 5, 4, 3, 2, 1, 1], "{key}");
        assert!(table.clone().tap(table.due()));
        table.wait(1);
        assert_eq!(table.game().slip(), Some(Slip { due: Some(table.due()), pressed: None }));
        assert_eq!(table.view().timer.unwrap().seconds_left, 0);
    }
}

#[test]
fn the_timer_starts_again_at_each_correct_press() {
    let mut table = Table::start("classic", 1);
    table.rounds(2);
    table.watch();
    for wait in [5_999, 4_999] {
        table.wait(wait);
        assert!(table.apply(Input::Press(table.due())));
    }
    assert_eq!(table.until(Stage::Between), 5_000);
    assert_eq!(table.game().outcome(), Some(Outcome::Lost));
}

#[test]
fn a_loss_is_a_red_light_the_razz_and_five_flashes() {
    for key in ["classic", "daily", "goal-10", "leap-3-0", "1978-1-1", "1978-2-1", "twist-ear"] {
        let mut table = Table::start(key, 1);
        table.watch();
        table.wait(500);
        table.slip();
        let start = table.now();
        assert!(!table.view().green);
        assert_eq!(tones(&table), [(0, 1_500, Tone::Razz)]);
        assert_eq!(table.until(Stage::Over), 2_500);
        let flashes: Vec<_> =
            table.played_since(start).iter().map(|light| (light.pad, light.on, light.off)).collect();
        let wanted =
            (0..5).map(|flash| start + 500 * flash).flat_map(|on| Pad::ALL.map(|pad| (pad, on, on + 250)));
        assert_eq!(flashes, wanted.collect::<Vec<_>>(), "{key}");
        assert_eq!(table.view().prompt, Prompt::Finished(Outcome::Lost));
        assert!(table.is_still() && table.console.can_start());
    }
}

#[test]
fn the_result_has_the_sequence_the_slip_and_the_longest_completed() {
    let mut table = Table::start("classic", 42);
    table.rounds(3);
    let sequence = table.watch();
    table.tap(sequence[0]);
    let wrong = table.slip();
    table.until(Stage::Over);
    let game = table.game();
    assert_eq!((game.expected(), game.longest()), (sequence.clone(), &sequence[..3]));
    assert_eq!(game.slip(), Some(Slip { due: Some(sequence[1]), pressed: Some(wrong) }));
    assert_eq!((table.view().answered, table.view().score), (1, Score(7)));
}

#[test]
fn each_light_sounds_its_pitch_for_as_long_as_it_is_lit() {
    for key in ["classic", "goal-10", "leap-1-0", "party-2-1-0", "1978-1-1", "span"] {
        let rules = variant(key).rules();
        assert_eq!(Pad::ALL.map(|pad| rules.tone(pad)), [415.0, 310.0, 252.0, 209.0].map(Tone::Pitch));
        let mut table = Table::start(key, 1);
        table.until(Stage::Showing);
        let heard = tones(&table);
        table.watch();
        let seen =
            table.lights.iter().map(|light| (light.on - 3_000, light.off - light.on, rules.tone(light.pad)));
        assert_eq!(heard, seen.collect::<Vec<_>>(), "{key}");
    }
}

#[test]
fn a_playback_is_announced_before_it_begins() {
    let mut table = Table::start("classic", 1);
    table.wait(2_700);
    let announced = table.view().cues.clone();
    assert_eq!(table.view().lit, PadSet::NONE);
    table.until(Stage::Showing);
    assert_eq!(table.view().cues, announced);
}

#[test]
fn the_daily_plays_as_classic() {
    assert_eq!(finished("daily", 9, 6).lights, finished("classic", 9, 6).lights);
}
