//! Bests and progress of a player whose assists are on.

use super::support::*;
use crate::game::tests::driver::*;
use crate::game::*;
use crate::records::*;
use crate::storage::Archive;

const SLOW: Aids = Aids { patience: Patience::Normal, slow: true, spoken: false };

fn assisted(key: &str, rounds: usize) -> Table {
    let mut table = Table::aided(key, 1, SLOW);
    table.rounds(rounds);
    if table.game().outcome().is_none() {
        table.slip();
    }
    table
}

fn set_aids(archive: &mut Archive, aids: Aids) {
    change_player(archive, FIRST, |player| player.aids = aids);
}

/// In Classic: the best, the games with a high score, and those on the chart.
fn scores(archive: &Archive) -> (Option<Score>, Vec<Id>, Vec<Id>) {
    let Statistics { best, high_scores, charted, .. } =
        archive.records().statistics(FIRST, Group::of(variant("classic")));
    (best.map(|best| best.score), high_scores.iter().map(|best| best.id).collect(), charted)
}

#[test]
fn assisted_games_count_while_assists_are_on_and_no_longer() {
    let (_, mut archive) = played("classic", &[2]);
    finish(&mut archive, &assisted("classic", 4), &meta(1));
    finish(&mut archive, &assisted("classic", 9), &GameMeta { known: true, ..meta(2) });
    let standing =
        |archive: &Archive| archive.records().standing(id(1), archive.records().summary(id(1)).unwrap());
    let unassisted = ((Some(Score(3)), vec![id(0)], vec![id(0)]), Standing::Unranked);
    assert_eq!((scores(&archive), standing(&archive)), unassisted);

    set_aids(&mut archive, SLOW);
    assert_eq!(scores(&archive), (Some(Score(10)), vec![id(1), id(0)], vec![id(0), id(1)]));
    assert_eq!(standing(&archive), Standing::NewBest);

    set_aids(&mut archive, Aids::default());
    assert_eq!((scores(&archive), standing(&archive)), unassisted);
}

#[test]
fn a_game_that_became_assisted_counts_whole_with_assists_and_until_then_without() {
    let mut table = under_way(2);
    for input in [Input::Pause, Input::Aids(SLOW), Input::Resume] {
        table.apply(input);
    }
    table.rounds(2);
    let (_, mut archive) = played("classic", &[]);
    save_unfinished(&mut archive, &table, &meta(0));
    assert_eq!(best_in(&archive, variant("classic")), Some(Score(3)));
    set_aids(&mut archive, SLOW);
    assert_eq!(best_in(&archive, variant("classic")), Some(Score(10)));
}

#[test]
fn spoken_colours_and_another_players_assists_change_no_best() {
    let (_, mut archive) = played("classic", &[2]);
    finish(&mut archive, &assisted("classic", 4), &meta(1));
    let bob = add_player(&mut archive, "Bob");
    change_player(&mut archive, bob, |player| player.aids = SLOW);
    set_aids(&mut archive, Aids { spoken: true, ..Aids::default() });
    assert_eq!(best_in(&archive, variant("classic")), Some(Score(3)));
}

#[test]
fn with_assists_a_whole_span_has_a_best_and_part_of_one_or_a_party_has_none() {
    for (key, rounds, has_best) in
        [("span", 14, true), ("span", 5, false), ("party", 3, false), ("classic", 0, false)]
    {
        let (_, mut archive) = played(key, &[]);
        set_aids(&mut archive, SLOW);
        finish(&mut archive, &assisted(key, rounds), &meta(0));
        assert_eq!(best_in(&archive, variant(key)).is_some(), has_best, "{key} after {rounds}");
    }
}

#[test]
fn assisted_games_of_earlier_releases_count() {
    let mut archive = sample().archive();
    assert_eq!(best_in(&archive, variant("leap-2-1")), None);
    set_aids(&mut archive, SLOW);
    assert_eq!(best_in(&archive, variant("leap-2-1")), Some(Score(2)));
}

#[test]
fn the_replays_of_both_bests_are_kept_when_room_is_short() {
    let (_, mut archive) = played("classic", &[2, 1]);
    finish(&mut archive, &assisted("classic", 4), &meta(2));
    set_aids(&mut archive, SLOW);
    assert_eq!(archive.records().best_games(), [id(0), id(2)].into());
}
