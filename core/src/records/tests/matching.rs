//! Who gets the games of each person in an imported file.

use super::support::*;
use crate::game::tests::driver::*;
use crate::records::*;

/// Checks that importing the file again changes nothing.
fn bring(to: &mut Archive, file: &str) -> Imported {
    let report = import_into(to, file).unwrap();
    let after = to.export();
    assert_eq!((import_into(to, file).unwrap().received, to.export()), (vec![], after));
    report
}

#[test]
fn people_are_matched_by_typed_name_or_as_the_only_player_and_otherwise_added() {
    for (here, there, wanted) in [
        (&["Mum", "Dad", "Kit"][..], &["kit"][..], &[("Mum", 1), ("Dad", 1), ("Kit", 2)][..]),
        (&["Ann", "Bob"], &["BOB", "Cy"], &[("Ann", 1), ("Bob", 2), ("Cy", 1)]),
        (&["Zoë"], &["Bob", "Zoe\u{308}"], &[("Zoë", 2), ("Bob", 1)]),
        (&[""], &[""], &[("", 2)]),
        (&[""], &["Bob"], &[("Bob", 2)]),
        (&["Ann"], &["Joueur 1"], &[("Ann", 2)]),
        (&["Ann"], &["Bob"], &[("Ann", 1), ("Bob", 1)]),
        (&[""], &["Bob", "Cy"], &[("Player 1", 1), ("Bob", 1), ("Cy", 1)]),
        (&["Ann", "Bob"], &[""], &[("Ann", 1), ("Bob", 1), ("Player 1", 1)]),
        (&["", "Bob"], &["", "Cy"], &[("Player 1", 1), ("Bob", 1), ("Player 2", 1), ("Cy", 1)]),
        (&["Al", "Jo (2)"], &["Jo (2)"], &[("Al", 1), ("Jo (2)", 1), ("Jo (3)", 1)]),
    ] {
        let (mut here, there) = (device(1, here), device(2, there));
        bring(&mut here, &there.export());
        assert_eq!(roster(&here), wanted);
        let pictures = here.history().players().iter().map(|player| player.picture);
        assert_eq!(pictures.collect::<std::collections::BTreeSet<_>>().len(), wanted.len());
    }
}

#[test]
fn release_1s_file_goes_to_the_player_of_its_name_and_the_report_says_so() {
    let mut tablet = device(1, &["Mum", "Dad", "Zoë"]);
    let (player, name) = (named(&tablet, "Zoë"), Name::new("Zoë"));
    assert_eq!(
        bring(&mut tablet, EXPORT).received,
        [Received { player, name, is_new: false, added: 9, paused: 1 }]
    );
    assert_eq!(roster(&tablet), [("Mum", 1), ("Dad", 1), ("Zoë", 11)]);
}

#[test]
fn a_person_with_no_id_is_known_by_their_games_after_a_rename() {
    let mut tablet = device(1, &["Mum", "Zoë"]);
    bring(&mut tablet, EXPORT);
    let zoe = named(&tablet, "Zoë");
    rename(&mut tablet, zoe, "Zed");
    bring(&mut tablet, EXPORT);
    assert_eq!(roster(&tablet), [("Mum", 1), ("Zed", 11)]);
}

#[test]
fn an_owner_with_no_name_keeps_their_assists_their_mode_and_their_turn() {
    let storage = Memory::new();
    let mut archive = storage.archive();
    change_player(&mut archive, FIRST, |player| player.aids.spoken = true);
    archive.remember(FIRST, variant("span"));
    let report = bring(&mut archive, PLAYERS_EXPORT);
    assert_eq!(report.received.iter().filter(|received| received.is_new).count(), 3);
    let archive = storage.archive();
    assert_eq!(roster(&archive), [("Player 1", 0), ("Zoë", 2), ("李", 1), ("Bob", 4)]);
    assert!(archive.history().player(FIRST).aids.spoken);
    assert_eq!((archive.settings().player, archive.last_played(FIRST)), (FIRST, variant("span")));
}

#[test]
fn a_namesake_of_a_renamed_player_is_somebody_else_in_party_too() {
    let mut here = device(0, &["Ann", "Sam"]);
    let mut there = import(&here.export()).unwrap().archive();
    let sam = named(&there, "Sam");
    rename(&mut there, sam, "Samuel");
    let player = add_player(&mut there, "Sam");
    finish(&mut there, &finished("classic", 1, 2), &GameMeta { player, ..meta(50) });
    finish_party(&mut there, FIRST, ["Sam", "Samuel"], 51);
    bring(&mut here, &there.export());
    assert_eq!(roster(&here), [("Ann", 1), ("Sam", 1), ("Sam (2)", 1)]);
    assert_eq!(here.history().games[&id(51)].summary.seats, ["Sam (2)", "Sam"].map(Name::new));
}

#[test]
fn people_who_were_merged_stay_one_and_their_new_games_follow() {
    let (mut here, mut there) = (device(1, &["Ann", "Bob"]), device(2, &["Rob", "Bobby"]));
    add_player(&mut there, "B");
    bring(&mut here, &there.export());
    for name in ["Rob", "Bobby", "B"] {
        here.merge_players(named(&here, name), named(&here, "Bob"));
    }
    finish(&mut there, &finished("classic", 1, 2), &meta(50));
    bring(&mut here, &there.export());
    assert_eq!(roster(&here), [("Ann", 1), ("Bob", 4)]);
}

#[test]
fn a_merge_on_another_device_joins_nobody_here_and_moves_no_game() {
    let mut here = device(0, &["Ann", "Bob"]);
    let mut there = import(&here.export()).unwrap().archive();
    let bob = named(&here, "Bob");
    here.save_unfinished(unfinished(&under_way(1), &GameMeta { player: bob, ..meta(50) }));
    there.merge_players(bob, FIRST);
    finish(&mut there, &finished("classic", 1, 4), &meta(50));
    assert_eq!(bring(&mut here, &there.export()).added, 1);
    assert_eq!(roster(&here), [("Ann", 1), ("Bob", 2)]);
}

#[test]
fn a_player_who_brings_no_games_is_announced_and_an_unused_devices_file_adds_nobody() {
    let (mut here, mut there) = (device(1, &["Ann", "Bob"]), Memory::new().archive());
    assert_eq!(bring(&mut here, &there.export()).received, []);
    there.remember(FIRST, variant("span"));
    assert_eq!(bring(&mut here, &there.export()).received, []);
    rename(&mut there, FIRST, "Cy");
    let report = bring(&mut here, &there.export());
    assert!(
        matches!(&report.received[..], [Received { name, is_new: true, added: 0, .. }] if &**name == "Cy")
    );
}

#[test]
fn an_import_may_bring_the_players_up_to_forty_and_no_further() {
    let names: Vec<String> = (0..40).map(|number| format!("Pupil {number}")).collect();
    let mut class = device(1, &names.iter().map(String::as_str).collect::<Vec<_>>());
    assert_eq!(bring(&mut device(2, &["Pupil 7"]), &class.export()).added, 40);

    let mut teacher = device(2, &["Teacher"]);
    let before = teacher.export();
    assert_eq!(import_into(&mut teacher, &class.export()), Err(ImportError::TooManyPlayers));
    assert_eq!(teacher.export(), before);

    class.remove_player(FIRST);
    add_player(&mut class, "Newcomer");
    assert_stored(&class, &import(&class.export()).unwrap());
}
