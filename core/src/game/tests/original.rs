//! The 1978 machine's three games.

use super::driver::*;
use crate::game::*;

#[test]
fn the_skill_levels_of_each_game_are_won_at_8_14_20_and_31() {
    for game in 1..=3 {
        for (skill, goal) in (1..).zip([8, 14, 20, 31]) {
            let mut table = Table::start(&format!("1978-{game}-{skill}"), 2);
            table.rounds(goal - 1);
            assert_eq!(table.game().outcome(), None);
            table.rounds(1);
            assert_eq!(
                (table.game().outcome(), table.view().score),
                (Some(Outcome::Won), Score(goal as u32))
            );
            assert_eq!((table.game().in_play(), table.game().sequence().len()), (PadSet::ALL, goal));
        }
    }
}

#[test]
fn tones_shorten_at_6_and_14_with_gaps_of_50_and_a_repeat_waits_for_340() {
    let mut table = Table::start("1978-1-4", 0);
    for length in 1..=31 {
        let lit = match length {
            1..=5 => 420,
            6..=13 => 320,
            _ => 220,
        };
        let tempo = table.tempo();
        let mut wanted = even(length, lit + 50, lit);
        for (light, pair) in wanted.iter_mut().zip(table.sequence().windows(2)) {
            if pair[0] == pair[1] {
                light.0 = light.0.max(Some(340));
            }
        }
        assert_eq!(tempo, wanted);
    }
}

#[test]
fn rounds_are_800_apart() {
    let mut table = Table::start("1978", 1);
    table.rounds(1);
    assert_eq!(table.until(Stage::Showing), 800);
}

/// Goes to the end, checking that the show is six beeps of `pad` under one steady light.
fn assert_beeps(table: &mut Table, pad: Pad) {
    table.until_view(|view| view.prompt == Prompt::Finished(Outcome::Won));
    let (start, beeps) = (table.now(), tones(table));
    let pitch = table.game().rules().tone(pad);
    assert_eq!(beeps.iter().map(|beep| beep.2).collect::<Vec<_>>(), [pitch; 6]);
    table.until(Stage::Over);
    let [light] = table.played_since(start)[..] else { panic!("{:?}", table.played_since(start)) };
    assert!(light.pad == pad && light.on == start && light.off >= start + beeps[5].0 + beeps[5].1);
}

#[test]
fn a_win_is_six_beeps_of_the_last_colour_under_a_steady_light() {
    for seed in 0..4 {
        let mut table = Table::start("1978-1-1", seed);
        table.rounds(8);
        let last = table.sequence()[7];
        assert_beeps(&mut table, last);
    }
}

#[test]
fn a_recital_plays_only_between_games_and_one_at_a_time() {
    let sequence = [Pad::Blue, Pad::Blue, Pad::Green];
    let mut table = finished("1978", 1, 2);
    let start = table.now();
    table.with(|console| console.play_recall(&sequence));
    table.wait(500);
    table.with(|console| console.play_recall(&[Pad::Red]));
    assert!(!table.tap(Pad::Red));
    table.wait(5_000);
    assert_eq!(table.played_since(start).iter().map(|light| light.pad).collect::<Vec<_>>(), sequence);
    assert!(table.is_still() && table.view().stage == Stage::Over);

    table.with(|console| console.play_recall(&sequence));
    let start = table.now();
    assert!(table.press_start(1));
    table.with(|console| console.play_recall(&sequence));
    table.wait(2_999);
    assert_eq!(table.played_since(start), []);
}

#[test]
fn in_game_2_the_machine_gives_one_light_and_the_player_adds_the_rest() {
    let mut table = Table::start("1978-2-1", 1);
    let mut sequence = table.watch();
    for added in [Pad::Blue, Pad::Blue, Pad::Green, Pad::Yellow] {
        for &pad in &sequence {
            assert_eq!(table.view().prompt, Prompt::Repeat);
            table.tap(pad);
        }
        assert_eq!((table.view().prompt, table.view().score), (Prompt::AddOne, Score(sequence.len() as u32)));
        table.tap(added);
        sequence.push(added);
        assert_eq!(table.until(Stage::Listening), 800);
    }
    assert_eq!((table.game().sequence(), table.played_since(0).len()), (&sequence[..], 1));
}

#[test]
fn in_game_2_adding_has_the_same_time_limit() {
    let mut table = Table::start("1978-2-1", 1);
    table.watch();
    table.apply(Input::Press(table.due()));
    assert_eq!(table.until(Stage::Between), 5_000);
    assert_eq!(table.game().slip(), Some(Slip { due: None, pressed: None }));
    assert_eq!((table.game().outcome(), table.view().score), (Some(Outcome::Lost), Score(1)));
}

#[test]
fn in_game_2_a_pause_before_adding_comes_back_to_adding() {
    let mut table = Table::start("1978-2-1", 1);
    table.watch();
    table.tap(table.due());
    table.apply(Input::Pause);
    table.apply(Input::Resume);
    table.until(Stage::Listening);
    assert_eq!(table.view().prompt, Prompt::AddOne);
    table.rounds(2);
    assert_eq!((table.view().score, table.played_since(0).len()), (Score(2), 1));
}

#[test]
fn in_game_3_a_wrongly_pressed_colour_goes_out_and_is_dark_and_ignored() {
    let mut table = Table::start("1978-3-2", 1);
    table.rounds(3);
    let (out, start) = (table.slip(), table.now());
    assert_eq!(table.view().in_play, PadSet::ALL.without(PadSet::only(out)));
    assert_eq!(table.watch().len(), 1);
    assert!(!table.tap(out));
    table.rounds(14);
    table.until(Stage::Over);
    assert!(table.lights.iter().all(|light| light.pad != out || light.off <= start));
    assert_eq!((table.game().outcome(), table.game().in_play().iter().count()), (Some(Outcome::Won), 3));
}

#[test]
fn in_game_3_a_timeout_puts_out_the_colour_that_was_due() {
    let mut table = Table::start("1978-3-1", 1);
    table.rounds(2);
    let sequence = table.watch();
    table.tap(sequence[0]);
    table.until(Stage::Between);
    assert_eq!(table.view().in_play, PadSet::ALL.without(PadSet::only(sequence[1])));
}

#[test]
fn in_game_3_the_last_colour_wins() {
    let mut table = Table::start("1978-3-1", 1);
    let out = [(); 3].map(|()| table.slip());
    let survivor = Pad::ALL.into_iter().find(|pad| !out.contains(pad)).unwrap();
    assert_beeps(&mut table, survivor);
    assert_eq!((table.game().in_play(), table.view().in_play), (PadSet::only(survivor), PadSet::ALL));
}

/// Game 2 at the moment that the player lets go of the pad they added, with the two pads now due.
fn after_adding() -> (Table, [Pad; 2]) {
    let mut table = Table::start("1978-2-1", 1);
    let first = table.watch()[0];
    table.tap(first);
    table.tap(Pad::Blue);
    (table, [first, Pad::Blue])
}

#[test]
fn in_game_2_a_press_anywhere_in_the_gap_counts_when_the_turn_opens() {
    for wait in [0, 150, 600, 799] {
        let (mut table, [first, _]) = after_adding();
        let opens = table.now() + 800;
        table.wait(wait);
        assert!(table.apply(Input::Press(first)), "{wait}");
        table.until(Stage::Listening);
        assert_eq!((table.now(), table.view().answered), (opens, 1), "{wait}");
        assert!(table.view().lit.contains(first));
    }
}

#[test]
fn in_game_2_early_presses_keep_their_order_and_the_record_replays() {
    let (mut table, pads) = after_adding();
    table.wait(400);
    assert!(table.tap(pads[0]) && table.tap(pads[1]));
    table.wait(300);
    assert_eq!((table.view().prompt, table.view().score), (Prompt::AddOne, Score(2)));
    table.until(Stage::Over);
    let record = Record::parse(&table.record().to_string()).unwrap();
    let mut viewer = Table::watching(&record);
    viewer.until(Stage::Over);
    assert_eq!((viewer.game(), &record.rebuild(Moment(0)).unwrap()), (table.game(), table.game()));
}

#[test]
fn in_game_2_an_early_wrong_pad_loses_and_a_pause_forgets_it() {
    let (mut table, [first, _]) = after_adding();
    table.wait(600);
    table.tap(Pad::ALL.into_iter().find(|&pad| pad != first).unwrap());
    let mut paused = table.clone();
    table.wait(100);
    assert_eq!(table.game().outcome(), Some(Outcome::Lost));

    assert!(paused.apply(Input::Pause) && paused.apply(Input::Resume));
    paused.rounds(2);
    assert_eq!((paused.game().outcome(), paused.view().score), (None, Score(3)));
}

#[test]
fn a_press_before_a_playback_is_not_held() {
    let mut table = Table::start("1978-1-1", 1);
    table.rounds(1);
    table.wait(600);
    assert!(!table.tap(table.due()));
    table.watch();
    assert_eq!(table.view().answered, 0);
}
