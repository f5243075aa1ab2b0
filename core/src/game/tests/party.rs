//! Party: turns, knock-outs and the ranking.

use super::driver::*;
use crate::game::*;

/// Plays a turn for each letter, `y` right and `n` wrong, and returns whose each was and its length.
fn turns(table: &mut Table, script: &str) -> Vec<(usize, usize)> {
    let turn = |letter| {
        let turn = (table.watch().len(), table.view().seat);
        if letter == 'y' {
            table.rounds(1);
        } else {
            table.slip();
        }
        (turn.1, turn.0)
    };
    script.chars().map(turn).collect()
}

/// Rank, seat and rounds completed.
fn ranking(table: &Table) -> Vec<(usize, usize, u32)> {
    table
        .game()
        .seats()
        .ranking()
        .iter()
        .map(|placing| (placing.rank, placing.index, placing.seat.rounds))
        .collect()
}

#[test]
fn each_round_of_one_sequence_goes_to_the_next_player() {
    for players in 2..=4 {
        let mut table = Table::start(&format!("party-{players}"), 1);
        assert_eq!(turns(&mut table, "yyyyy"), [0, 1, 2, 3, 4].map(|turn| (turn % players, turn + 1)));
        assert_eq!(table.sequence(), dealt(1, 5));
    }
}

#[test]
fn a_hand_over_waits_for_ready_and_playback_follows_a_second_later() {
    let mut table = Table::start("party-2-1-1", 1);
    assert!(!table.apply(Input::Ready));
    table.rounds(1);
    table.wait(600_000);
    assert_eq!((table.view().prompt, table.view().seat), (Prompt::HandOver, 1));
    assert!(!table.tap(Pad::Red) && table.apply(Input::Ready));
    table.wait(400);
    assert!(!table.apply(Input::Ready));
    assert_eq!(table.until(Stage::Showing), 600);
}

#[test]
fn a_miss_sounds_the_razz_lights_no_pad_and_moves_on_a_second_after_it() {
    for key in ["party-3", "span", "1978-3"] {
        let mut table = Table::start(key, 1);
        table.slip();
        let start = table.now();
        assert_eq!(tones(&table), [(0, 1_500, Tone::Razz)]);
        assert_eq!(table.until_view(|view| matches!(view.prompt, Prompt::HandOver | Prompt::Watch)), 2_500);
        assert!(table.lights.iter().all(|light| light.off <= start || light.on == table.now()), "{key}");
    }
}

#[test]
fn a_miss_knocks_the_player_out_and_the_next_gets_the_same_round() {
    let mut table = Table::start("party-3", 1);
    assert_eq!(turns(&mut table, "ynyyy"), [(0, 1), (1, 2), (2, 2), (0, 3), (2, 4)]);
    assert_eq!(table.sequence(), dealt(1, 4));
}

#[test]
fn the_last_one_left_wins_by_completing_the_round() {
    let mut table = Table::start("party-4", 1);
    turns(&mut table, "ynyynyn");
    assert_eq!(table.game().outcome(), None);
    turns(&mut table, "y");
    let start = table.now();
    table.until(Stage::Over);
    assert!(!table.played_since(start).is_empty());
    assert_eq!(table.game().outcome(), Some(Outcome::Won));
    assert_eq!(ranking(&table), [(1, 2, 3), (2, 3, 1), (3, 0, 1), (4, 1, 0)]);
}

#[test]
fn if_the_last_one_misses_too_all_who_missed_that_round_draw() {
    let mut table = Table::start("party-3", 1);
    turns(&mut table, "nyynn");
    table.until(Stage::Over);
    assert_eq!(table.game().outcome(), Some(Outcome::Ended));
    assert_eq!(ranking(&table), [(1, 1, 1), (1, 2, 1), (3, 0, 0)]);
}

#[test]
fn a_pause_at_any_point_of_a_hand_over_skips_nobody() {
    for (millis, ready) in [(0, false), (999, false), (1_000, false), (1_000, true)] {
        let mut table = Table::start("party-3", 1);
        table.rounds(1);
        table.wait(millis);
        assert!(!ready || table.apply(Input::Ready));
        table.apply(Input::Pause);
        table.apply(Input::Resume);
        assert_eq!(table.view().prompt, Prompt::HandOver);
        assert_eq!(turns(&mut table, "yy"), [(1, 2), (2, 3)]);
    }
}

#[test]
fn party_sets_no_best() {
    let mut table = Table::start("party-2", 1);
    turns(&mut table, "yyny");
    assert_eq!((table.game().score(), table.game().ranked_score()), (Score(2), None));
}

fn lives(table: &Table) -> Vec<usize> {
    table.view().seats.iter().map(|seat| seat.lives.unwrap()).collect()
}

#[test]
fn a_party_has_one_life_unless_told_otherwise_and_keeps_its_released_key() {
    let party = Variant::from(Mode::Party);
    assert_eq!((party.key(), lives(&Table::open("party"))), ("party-2-1-0".into(), vec![1, 1]));
    assert_eq!(party.with(OptionKey::Lives, 3).key(), "party-2-1-0-3");
    assert_eq!(lives(&Table::open("party-3-1-0-2")), [2, 2, 2]);
    assert_eq!(["party-2-1-0-0", "party-2-1-0-4"].map(Variant::from_key), [None; 2]);
}

#[test]
fn a_miss_costs_a_life_and_passes_the_same_round_on_and_the_last_life_knocks_out() {
    let mut table = Table::start("party-3-1-0-2", 1);
    assert_eq!(turns(&mut table, "ynyy"), [(0, 1), (1, 2), (2, 2), (0, 3)]);
    assert_eq!(lives(&table), [2, 1, 2]);
    assert_eq!(turns(&mut table, "nyyy"), [(1, 4), (2, 4), (0, 5), (2, 6)]);
    assert_eq!((lives(&table), table.view().seats[1].out_in), (vec![2, 0, 2], Some(4)));
}

#[test]
fn the_last_one_left_can_spend_their_lives_on_the_winning_round() {
    let mut table = Table::start("party-2-1-0-3", 1);
    assert_eq!(turns(&mut table, "nynynnn")[4..], [(0, 3), (1, 3), (1, 3)]);
    let mut drawn = table.clone();
    turns(&mut table, "y");
    assert_eq!((table.game().outcome(), ranking(&table)), (Some(Outcome::Won), vec![(1, 1, 3), (2, 0, 0)]));
    turns(&mut drawn, "n");
    assert_eq!((drawn.game().outcome(), ranking(&drawn)), (Some(Outcome::Ended), vec![(1, 0, 0), (1, 1, 2)]));
}

#[test]
fn each_seat_has_its_own_aids_on_its_own_turns_also_after_a_pause() {
    let helped = Aids { slow: true, patience: Patience::Endless, spoken: false };
    for seat in 0..2 {
        let mut aids = [Aids::default(); MAX_SEATS];
        aids[seat] = helped;
        let mut table = Table::open("party-2-1-1");
        table.with(|console| console.set_aids(aids));
        table.press_start(1);
        for turn in 0..6 {
            if turn >= 4 {
                assert!(table.apply(Input::Pause) && table.apply(Input::Resume));
            }
            table.watch();
            let wanted = if turn % 2 == seat { (Millis(1_125), false) } else { (Millis(750), true) };
            assert_eq!((table.view().interval, table.view().timer.is_some()), wanted, "turn {turn}");
            table.rounds(1);
        }
        assert_eq!(&table.record().rebuild(Moment(0)).unwrap(), table.game());
    }
}
