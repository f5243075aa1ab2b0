//! Merging two players, and separating them again.

use super::support::*;
use crate::game::tests::driver::*;
use crate::game::{Aids, Patience, Score};
use crate::records::*;
use crate::storage::*;

fn ids<const N: usize>(archive: &Archive, names: [&str; N]) -> [PlayerId; N] {
    names.map(|name| named(archive, name))
}

#[test]
fn a_merge_moves_games_and_seats_in_either_direction_and_separate_undoes_it() {
    for (from_name, into_name) in [("Ann", "Annie"), ("Annie", "Ann")] {
        let (storage, mut archive) = copy_of(device(0, &["Ann", "Annie", "Bob"]));
        let [from, into, bob] = ids(&archive, [from_name, into_name, "Bob"]);
        finish_party(&mut archive, [from, bob], 50);
        let before = storage.items();
        merge(&mut archive, from, into);
        assert_eq!(roster(&archive), [(into_name, 2), ("Bob", 1)]);
        let (records, party) = (archive.records(), archive.records().summary(id(50)).unwrap());
        assert_eq!(
            (records.seated(&party.seats[0]).unwrap().id, &**records.name_of(party)),
            (into, into_name)
        );
        assert_stored(&archive, &storage);
        separate(&mut archive, from);
        assert_eq!(storage.items(), before);
    }
}

#[test]
fn games_played_since_a_merge_stay_with_the_player_who_played_them() {
    let mut archive = device(0, &["Ann", "Bob"]);
    let [ann, bob] = ids(&archive, ["Ann", "Bob"]);
    merge(&mut archive, bob, ann);
    finish(&mut archive, &finished("classic", 1, 1), &GameMeta { player: ann, ..meta(50) });
    separate(&mut archive, bob);
    assert_eq!(roster(&archive), [("Ann", 2), ("Bob", 1)]);
}

#[test]
fn a_player_comes_back_with_those_who_were_merged_into_them_and_a_picture_of_their_own() {
    let mut archive = device(0, &["Ann", "Bob", "Rob"]);
    let [ann, bob, rob] = ids(&archive, ["Ann", "Bob", "Rob"]);
    merge(&mut archive, rob, bob);
    merge(&mut archive, bob, ann);
    assert_eq!((roster(&archive), archive.records().merged_players(ann).len()), (vec![("Ann", 3)], 2));
    add_player(&mut archive, "Cy");
    separate(&mut archive, bob);
    assert_eq!(roster(&archive), [("Ann", 1), ("Bob", 2), ("Cy", 0)]);
    assert_eq!(archive.records().players().iter().map(|it| it.picture).collect::<Vec<_>>(), [0, 2, 1]);
}

#[test]
fn nobody_is_merged_into_themselves_or_a_stranger_or_separated_unless_merged() {
    let mut archive = device(0, &["Ann", "Bob"]);
    let [ann, bob] = ids(&archive, ["Ann", "Bob"]);
    merge(&mut archive, bob, ann);
    let records = archive.records();
    assert_eq!([ann, bob, FIRST].map(|into| records.merge(ann, into)), [None, None, None]);
    assert_eq!([ann, FIRST].map(|id| records.separate(id)), [[], []]);
}

#[test]
fn a_merge_that_storage_refuses_did_not_happen_there() {
    let (storage, mut archive) = copy_of(device(0, &["Ann", "Bob", "Rob"]));
    let ([bob, rob], before) = (ids(&archive, ["Bob", "Rob"]), storage.items());
    storage.room.set(Some(0));
    assert_eq!(archive.commit(archive.records().merge(rob, bob)), Err(StorageError::Full));
    assert_eq!(storage.items(), before);
}

#[test]
fn a_game_in_a_tab_that_has_not_heard_of_a_merge_goes_to_the_player_that_its_own_became() {
    let (storage, mut left) = copy_of(device(0, &["Mum", "Kid", "Kiddo"]));
    let (mut right, [kid, kiddo]) = (storage.archive(), ids(&left, ["Kid", "Kiddo"]));
    merge(&mut left, kiddo, kid);
    finish(&mut right, &finished("classic", 1, 5), &GameMeta { player: kiddo, ..meta(50) });
    assert_eq!(roster(&storage.archive()), [("Mum", 1), ("Kid", 3)]);
}

#[test]
fn removing_a_player_removes_those_merged_into_them() {
    let (storage, mut archive) = copy_of(device(0, &["Ann", "Bob", "Rob"]));
    let [bob, rob] = ids(&archive, ["Bob", "Rob"]);
    merge(&mut archive, rob, bob);
    remove_player(&mut archive, bob);
    assert_eq!((roster(&archive), archive.records().players.len()), (vec![("Ann", 1)], 1));
    assert_eq!(storage.games().len(), 2);
    assert_stored(&archive, &storage);
}

/// Two tabs have merged Ann and Bob into each other.
fn looped() -> std::rc::Rc<Memory> {
    let (storage, mut left) = copy_of(device(0, &["Ann", "Bob"]));
    let (mut right, [ann, bob]) = (storage.archive(), ids(&left, ["Ann", "Bob"]));
    merge(&mut left, ann, bob);
    merge(&mut right, bob, ann);
    storage
}

#[test]
fn in_a_loop_of_merges_the_oldest_id_stands_and_the_export_can_be_imported() {
    assert_eq!(roster(&looped().archive()), [("Ann", 2)]);
    assert_eq!(roster(&copy_of(looped().archive()).1), [("Ann", 2)]);
}

#[test]
fn players_in_a_loop_of_merges_can_be_separated() {
    let storage = looped();
    let mut archive = storage.archive();
    let bob = archive.records().merged_players(first_player(&archive))[0].id;
    separate(&mut archive, bob);
    assert_eq!(roster(&archive), [("Ann", 1), ("Bob", 1)]);
    assert_stored(&archive, &storage);
}

#[test]
fn of_merged_players_dailies_of_one_date_the_earliest_ranks_until_they_are_separated() {
    let (_, mut archive) = played("daily", &[3]);
    let bob = add_player(&mut archive, "Bob");
    finish(&mut archive, &finished("daily", 1, 5), &GameMeta { player: bob, ..meta(1) });
    merge(&mut archive, bob, FIRST);
    let records = archive.records();
    let lights =
        |records: &Records| [0, 1].map(|it| records.count(id(it), records.summary(id(it)).unwrap()).lights);
    assert_eq!(lights(records), [Lights::New, Lights::Repeat]);
    assert_eq!(best_in(&archive, variant("daily")), Some(Score(6)));
    assert_eq!(records.standing(id(1), records.summary(id(1)).unwrap()), Standing::Unranked);
    assert_eq!(records.dailies(FIRST, DAY).attempt, Some(id(0)));
    assert!(records.csv().contains(",15,5,lost,,known sequence,"));

    separate(&mut archive, bob);
    assert_eq!(lights(archive.records()), [Lights::New; 2]);
    assert_eq!(
        archive.records().best(bob, variant("daily"), None),
        Some(Best { score: Score(15), id: id(1) })
    );
}

#[test]
fn the_same_person_takes_the_name_and_assists_only_where_they_have_none() {
    let slow = Aids { slow: true, ..Aids::default() };
    let patient = Aids { patience: Patience::Tenfold, ..Aids::default() };
    for (name, aids, wanted) in
        [("", Aids::default(), ("Eli", slow)), ("Elijah", patient, ("Elijah", patient))]
    {
        let mut archive = device(0, &[name, "Eli"]);
        let [here, added] = ids(&archive, [name, "Eli"]);
        change_player(&mut archive, here, |player| player.aids = aids);
        change_player(&mut archive, added, |player| player.aids = slow);
        archive.commit(archive.records().same_person(added, here).unwrap()).unwrap();
        assert_eq!((roster(&archive), archive.records().last_player().aids), (vec![(wanted.0, 2)], wanted.1));
    }
}
