//! The assists, and announced colours.

use super::driver::*;
use crate::game::*;

const USUAL: Aids = Aids { patience: Patience::Normal, slow: false, spoken: false };
const TENFOLD: Aids = Aids { patience: Patience::Tenfold, ..USUAL };
const ENDLESS: Aids = Aids { patience: Patience::Endless, ..USUAL };
const SLOW: Aids = Aids { slow: true, ..USUAL };
const SPOKEN: Aids = Aids { spoken: true, ..USUAL };

#[test]
fn time_limits_can_be_ten_times_as_long() {
    for (key, allowed) in [("classic", 51_000), ("leap-1-1", 30_000)] {
        let mut table = Table::aided(key, 1, TENFOLD);
        table.watch();
        assert_eq!(table.until(Stage::Between), allowed);
    }
}

#[test]
fn nothing_times_out_with_limits_off_or_colours_announced() {
    for aids in [ENDLESS, SPOKEN] {
        for key in ["classic", "leap-1-1"] {
            let mut table = Table::aided(key, 1, aids);
            table.watch();
            table.wait(3_600_000);
            assert_eq!((table.view().stage, table.view().timer), (Stage::Listening, None));
        }
    }
}

#[test]
fn the_slower_pace_is_half_as_long_again() {
    let mut table = Table::aided("classic", 1, SLOW);
    table.rounds(2);
    assert_eq!(table.tempo(), even(3, 1_500, 600));
}

#[test]
fn an_assist_sets_no_best_but_announced_colours_cost_nothing() {
    for (aids, ranked) in [(TENFOLD, None), (ENDLESS, None), (SLOW, None), (SPOKEN, Some(Score(3)))] {
        let mut table = Table::aided("classic", 1, aids);
        table.rounds(2);
        assert_eq!((table.game().ranked_score(), table.game().assisted()), (ranked, ranked.is_none()));
    }
}

#[test]
fn colours_are_announced_only_when_asked_for_and_after_the_tones() {
    let mut table = Table::aided("classic", 1, SPOKEN);
    table.rounds(2);
    table.until(Stage::Showing);
    assert_eq!(table.view().spoken, []);
    assert_eq!(table.watch(), table.view().spoken);

    let mut table = Table::start("classic", 1);
    table.watch();
    assert_eq!(table.view().spoken, []);
}

#[test]
fn an_assist_chosen_mid_game_applies_from_the_resume_and_cannot_be_taken_back() {
    let mut table = Table::start("classic", 1);
    table.rounds(2);
    for (aids, tempo) in [(SLOW, even(3, 1_500, 600)), (USUAL, even(4, 1_000, 400))] {
        table.apply(Input::Pause);
        table.with(|console| console.set_aids([aids; MAX_SEATS]));
        table.apply(Input::Resume);
        assert_eq!(table.tempo(), tempo);
        assert_eq!((table.game().assisted(), table.game().ranked_score()), (true, Some(Score(3))));
    }
}

#[test]
fn longer_time_limits_are_no_assist_in_a_mode_without_any() {
    for (aids, is_assisted) in [(TENFOLD, false), (ENDLESS, false), (SLOW, true)] {
        let mut table = Table::aided("goal", 1, aids);
        table.rounds(2);
        assert_eq!(table.game().assisted(), is_assisted);
    }
}
