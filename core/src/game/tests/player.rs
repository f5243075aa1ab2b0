//! Generated players, and the runner that the property tests share.

use std::cell::RefCell;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::LazyLock;

use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed, TestRunner};

use super::driver::*;
use crate::game::*;

/// How many games of each variant are played. It is enough to reach every ending.
pub const GAMES: u32 = 60;

/// Runs `test` on the same `cases` values every time, and shrinks any that fails.
pub fn check<S: Strategy>(cases: u32, values: S, test: impl Fn(S::Value)) {
    let rng_seed = RngSeed::Fixed(1978);
    let config =
        Config { cases, rng_seed, failure_persistence: None, max_shrink_iters: 200, ..Config::default() };
    let outcome = TestRunner::new(config).run(&values, |value| {
        test(value);
        Ok(())
    });
    outcome.unwrap_or_else(|failure| panic!("{failure}"));
}

/// Generated games of each mode and difficulty, played to their results once for all the tests.
static PLAYED: LazyLock<Vec<Table>> = LazyLock::new(|| {
    let tables = RefCell::new(Vec::new());
    for variant in every_variant() {
        check(GAMES, player(), |player| tables.borrow_mut().push(player.play(variant)));
    }
    tables.into_inner()
});

/// Runs `test` on each generated game. A failure names the game by its record, which a replay link opens.
pub fn check_games(test: impl Fn(&Table)) {
    for table in PLAYED.iter() {
        let outcome = catch_unwind(AssertUnwindSafe(|| test(table)));
        assert!(outcome.is_ok(), "in the game #replay={}", table.record());
    }
}

#[derive(Clone, Debug)]
pub struct Player {
    seed: u32,
    aids: Aids,
    /// Slips begin at this length, so that some players get deep into a game and some win it.
    span: usize,
    /// Never waits, and answers the instant that it can.
    hasty: bool,
    /// The player repeats this list from its start.
    moves: Vec<Move>,
    /// Quits after this many moves.
    stamina: usize,
}

#[derive(Clone, Copy, Debug)]
enum Move {
    /// Waits, presses the right pad, and holds it.
    Answer(i64, i64),
    Slip,
    Doze,
    /// Waits and then does this, whatever is going on.
    Meddle(i64, Input),
}

pub fn aids() -> impl Strategy<Value = Aids> {
    let patience = prop::sample::select(&[Patience::Normal, Patience::Tenfold, Patience::Endless][..]);
    (patience, any::<bool>(), any::<bool>()).prop_map(|(patience, slow, spoken)| Aids {
        patience,
        slow,
        spoken,
    })
}

pub fn input() -> impl Strategy<Value = Input> {
    prop_oneof![
        8 => prop::sample::select(&Pad::ALL[..]).prop_map(Input::Press),
        8 => prop::sample::select(&[Input::Release, Input::Pause, Input::Resume, Input::Ready][..]),
        2 => any::<bool>().prop_map(Input::Strict),
        2 => aids().prop_map(Input::Aids),
        1 => Just(Input::Quit),
    ]
}

pub fn player() -> impl Strategy<Value = Player> {
    let step = prop_oneof![
        20 => (0..400_i64, 0..400_i64).prop_map(|(wait, hold)| Move::Answer(wait, hold)),
        1 => Just(Move::Answer(0, 3_200)),
        2 => Just(Move::Slip),
        1 => Just(Move::Doze),
        3 => (0..3_000_i64, input()).prop_map(|(wait, input)| Move::Meddle(wait, input)),
    ];
    let aids = prop_oneof![4 => Just(Aids::default()), 1 => aids()];
    let span = prop_oneof![3 => 0..8_usize, 2 => 8..20_usize, 2 => Just(32)];
    let stamina = prop_oneof![1 => 0..30_usize, 5 => Just(900)];
    (any::<u32>(), aids, span, any::<bool>(), prop::collection::vec(step, 20..60), stamina).prop_map(
        |(seed, aids, span, hasty, moves, stamina)| Player { seed, aids, span, hasty, moves, stamina },
    )
}

impl Player {
    pub fn play(&self, variant: Variant) -> Table {
        let mut table = Table::aided(&variant.key(), self.seed, self.aids);
        for &next in self.moves.iter().cycle().take(self.stamina) {
            if table.view().stage == Stage::Over {
                break;
            }
            self.make(next, &mut table);
        }
        table.apply(Input::Quit);
        table
    }

    fn make(&self, next: Move, table: &mut Table) {
        let fallible = table.view().length >= self.span;
        let take = |millis| if self.hasty { 0 } else { millis };
        if let Move::Meddle(wait, input) = next {
            table.wait(if fallible || table.view().stage != Stage::Listening { wait } else { 0 });
            let harmless = !matches!(input, Input::Press(_) | Input::Quit | Input::Pause);
            if table.view().stage != Stage::Over && (fallible || harmless) {
                table.apply(input);
            }
            return;
        }
        while table.view().stage != Stage::Listening {
            match table.view().prompt {
                _ if table.view().stage == Stage::Over => return,
                Prompt::Paused(_) => _ = table.apply(Input::Resume),
                Prompt::HandOver => _ = table.apply(Input::Ready),
                _ => table.step(),
            }
        }
        match next {
            Move::Slip if fallible => _ = table.slip(),
            Move::Doze if fallible => table.wait(40_000),
            Move::Answer(wait, hold) => {
                table.wait(take(wait));
                table.apply(Input::Press(table.due()));
                table.wait(take(hold));
                table.apply(Input::Release);
            }
            _ => {}
        }
    }
}
