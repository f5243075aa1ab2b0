//! What holds for every mode, whatever the player does and however time arrives.

use std::cell::RefCell;
use std::collections::BTreeSet;

use proptest::prelude::*;

use super::driver::*;
use super::player::*;
use crate::game::*;

fn ending(game: &Game) -> &'static str {
    let everybody_out = game.seats().ranking().iter().all(|placing| placing.seat.out_in.is_some());
    match game.outcome().unwrap() {
        Outcome::Won if game.in_play().iter().count() == 1 => "last colour",
        Outcome::Won => "won",
        Outcome::Lost if game.slip().unwrap().pressed.is_some() => "wrong pad",
        Outcome::Lost => "out of time",
        Outcome::Ended if everybody_out => "drawn",
        Outcome::Ended if game.trials().len() == TRIALS => "measured",
        Outcome::Ended => "quit",
    }
}

/// The other properties play these same games, so this shows what they cover.
#[test]
fn the_generated_players_reach_deep_rounds_and_every_ending() {
    let reached = RefCell::new(BTreeSet::new());
    check_games(|table| {
        let (game, key) = (table.game(), table.record().variant.key());
        let deep = game.longest().len() >= game.rules().goal.unwrap_or(14);
        reached
            .borrow_mut()
            .extend([(key.clone(), ending(game)), (key, if deep { "deep" } else { "short" })]);
    });
    let reached = reached.into_inner();
    for variant in every_variant() {
        let rules = variant.rules();
        let timed = rules.time_allowed(1, Aids::default()).is_some();
        let can_lose = rules.miss == Miss::Loses || (rules.miss == Miss::CostsLife && rules.lives.is_some());
        let endings = [
            ("deep", true),
            ("quit", true),
            ("won", rules.goal.is_some() || rules.seats > 1),
            ("wrong pad", can_lose),
            ("out of time", can_lose && timed),
            ("drawn", rules.miss == Miss::SeatOut),
            ("last colour", rules.miss == Miss::PadOut),
            ("measured", rules.miss == Miss::NextTrial),
        ];
        for (ending, possible) in endings {
            assert_eq!(reached.contains(&(variant.key(), ending)), possible, "{}: {ending}", variant.key());
        }
    }
}

/// Makes a record's moves on a new console, and lets `pass` bring the time up to each.
fn repeat(record: &Record, mut pass: impl FnMut(&mut Console, Moment)) -> Console {
    let mut console = Console::default();
    console.open(record.variant);
    console.start(record.seed, Moment(0));
    for &(at, input) in &record.inputs {
        pass(&mut console, Moment(0) + at);
        if let Input::Aids(aids) = input {
            console.set_aids([aids; MAX_SEATS]);
        }
        assert!(console.apply(input));
    }
    pass(&mut console, Moment(0) + record.length + Millis(7_777));
    console
}

#[test]
fn any_slicing_of_time_gives_the_same_game() {
    for variant in every_variant() {
        check(GAMES, (player(), prop::collection::vec(50..2_000_i64, 1..6)), |(player, slices)| {
            let table = player.play(variant);
            let mut slices = slices.into_iter().cycle();
            let leaping = repeat(&table.record(), Console::advance);
            let creeping = repeat(&table.record(), |console, end| {
                while console.now() < end {
                    console.advance(end.min(console.now() + Millis(slices.next().unwrap())));
                    console.advance(console.now() - Millis(5));
                }
            });
            assert_eq!(leaping, creeping);
            assert_eq!((leaping.game(), leaping.record()), (table.console.game(), table.console.record()));
        });
    }
}

/// Goes from deadline to deadline, checking that each lies ahead and that nothing changes before it.
fn pass_watchfully(console: &mut Console, end: Moment) {
    loop {
        let view = console.view();
        let due = view.deadlines.earliest();
        assert!(due.is_none_or(|due| due > console.now()), "{view:?}");
        console.advance(due.map_or(end, |due| end.min(due - Millis(1))));
        assert_eq!(console.view(), view);
        match due.filter(|&due| due <= end) {
            Some(due) => console.advance(due),
            None => return,
        }
    }
}

#[test]
fn deadlines_lie_ahead_and_the_view_holds_still_between_them() {
    check_games(|table| {
        assert_eq!(repeat(&table.record(), pass_watchfully).view().deadlines.earliest(), None);
    });
}

#[test]
fn a_record_survives_as_text_and_rebuilds_the_live_game() {
    check_games(|table| {
        let record = Record::parse(&table.record().to_string()).unwrap();
        assert_eq!(record, table.record());
        assert_eq!(&record.rebuild(Moment(0)).unwrap(), table.game());
    });
}

#[derive(Clone, Debug)]
enum Handling {
    Input(Input),
    Answer,
    Start(u32),
    Power(bool),
    Aids(Aids),
    Recite(Pad),
    Reload,
}

fn handling() -> impl Strategy<Value = Handling> {
    prop_oneof![
        12 => input().prop_map(Handling::Input),
        20 => Just(Handling::Answer),
        6 => any::<u32>().prop_map(Handling::Start),
        1 => prop::bool::weighted(0.7).prop_map(Handling::Power),
        1 => aids().prop_map(Handling::Aids),
        1 => prop::sample::select(&Pad::ALL[..]).prop_map(Handling::Recite),
        1 => Just(Handling::Reload),
    ]
}

fn handle(console: &mut Console, handling: Handling) {
    let answered = console.view().answered;
    let due = console.game().and_then(|game| game.expected().get(answered).copied());
    match (handling, console.record().cloned()) {
        (Handling::Input(input), _) => _ = console.apply(input),
        (Handling::Answer, _) => _ = console.apply(Input::Press(due.unwrap_or(Pad::Blue))),
        (Handling::Start(seed), _) if console.can_start() => console.start(seed, console.now()),
        (Handling::Power(on), _) => console.set_power(on),
        (Handling::Aids(aids), _) => console.set_aids([aids; MAX_SEATS]),
        (Handling::Recite(pad), _) => console.play_recall(&[pad; 3]),
        (Handling::Reload, Some(record)) => console.restore(record).unwrap(),
        _ => {}
    }
}

#[test]
fn a_console_handled_at_random_keeps_its_deadlines_and_a_true_record() {
    let wait = prop_oneof![Just(0_i64), 0..500_i64, 0..4_000_i64];
    let script = prop::collection::vec((wait, handling()), 0..150);
    for variant in every_variant() {
        check(12, &script, |script| {
            let mut console = Table::open(&variant.key()).console;
            for (wait, handling) in script {
                let (end, mut leaping) = (console.now() + Millis(wait), console.clone());
                pass_watchfully(&mut console, end);
                leaping.advance(end);
                assert_eq!(leaping, console);
                handle(&mut console, handling);
                if let Some((game, record)) = console.game().zip(console.record()) {
                    assert_eq!(&record.rebuild(game.now() - record.length).unwrap(), game);
                }
            }
        });
    }
}
