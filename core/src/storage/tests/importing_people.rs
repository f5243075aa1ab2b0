//! Who gets the games of each person in an imported file.

use std::collections::BTreeSet;

use crate::game::tests::driver::*;
use crate::records::tests::support::*;
use crate::records::*;
use crate::storage::*;

/// Imports the file, and checks that importing it again changes nothing.
fn bring(to: &mut Archive, file: &str) -> Imported {
    let report = to.import(file).unwrap();
    let after = to.export();
    assert_eq!((to.import(file).unwrap().received, to.export()), (vec![], after));
    report
}

#[test]
fn no_name_and_no_lack_of_one_makes_two_people_one() {
    for (here, there) in [
        (&[""][..], &[""][..]),
        (&[""], &["Eli"]),
        (&["Ann"], &[""]),
        (&["Ann"], &["Ann"]),
        (&["Mum", "Kit", ""], &["Kit", ""]),
    ] {
        let mut archive = device(1, here);
        let report = bring(&mut archive, &device(2, there).export());
        assert_eq!(roster(&archive), here.iter().chain(there).map(|&name| (name, 1)).collect::<Vec<_>>());
        let received: Vec<_> = report.received.iter().map(|it| (it.is_new, it.added, it.paused)).collect();
        assert_eq!(received, vec![(true, 1, 0); there.len()]);
        let pictures: BTreeSet<_> = archive.records().players().iter().map(|player| player.picture).collect();
        assert_eq!(pictures.len(), here.len() + there.len());
    }
}

#[test]
fn an_unused_device_takes_the_file_whole_whatever_mode_or_volume_was_chosen() {
    let (storage, mut archive) = played("classic", &[]);
    change_player(&mut archive, FIRST, |player| player.remember(variant("leap-2-1")));
    change_settings(&mut archive, |settings| settings.volume = 10);
    assert!(bring(&mut archive, PLAYERS_EXPORT).is_whole);
    assert_eq!(&*archive.records().last_player().name, "Bob");
    assert_same(&storage, &players_sample());
}

#[test]
fn a_device_with_a_name_an_assist_or_a_game_keeps_its_player_and_its_settings() {
    let uses: [fn(&mut Archive); 3] = [
        |archive| rename(archive, FIRST, "Teacher"),
        |archive| change_player(archive, FIRST, |player| player.aids.spoken = true),
        |archive| save_unfinished(archive, &under_way(1), &meta(0)),
    ];
    let mut pupil = device(1, &["Eli"]);
    change_settings(&mut pupil, |settings| (settings.language, settings.muted) = (Some("ja".into()), true));
    for use_device in uses {
        let (storage, mut archive) = played("classic", &[]);
        use_device(&mut archive);
        let before = storage.items();
        assert!(!bring(&mut archive, &pupil.export()).is_whole);
        assert!(before.iter().all(|(key, value)| storage.get(key).as_ref() == Some(value)));
        assert_eq!(archive.records().settings, Settings::default());
        assert_eq!((archive.records().last_player().id, roster(&archive)[1]), (FIRST, ("Eli", 1)));
    }
}

#[test]
fn a_known_id_stays_as_it_is_here_and_gets_its_new_games() {
    let (mut here, mut there) = (device(1, &["Mum"]), device(2, &["Sam"]));
    let player = first_player(&there);
    bring(&mut here, &there.export());
    rename(&mut here, player, "Samuel");
    change_player(&mut there, player, |player| player.aids.slow = true);
    finish(&mut there, &finished("classic", 1, 2), &GameMeta { player, ..meta(50) });
    let report = bring(&mut here, &there.export());
    assert_eq!(report.received, [Received { player, is_new: false, added: 1, paused: 0 }]);
    assert_eq!(roster(&here), [("Mum", 1), ("Samuel", 2)]);
    assert!(!here.records().player(player).unwrap().aids.slow);
}

#[test]
fn people_who_were_merged_here_stay_one_and_their_new_games_follow() {
    let (mut here, mut there) = (device(1, &["Ann", "Bob"]), device(2, &["Rob"]));
    let (player, bob) = (first_player(&there), named(&here, "Bob"));
    bring(&mut here, &there.export());
    merge(&mut here, player, bob);
    finish(&mut there, &finished("classic", 1, 2), &GameMeta { player, ..meta(50) });
    assert_eq!(
        bring(&mut here, &there.export()).received.iter().map(|it| it.player).collect::<Vec<_>>(),
        [bob]
    );
    assert_eq!(roster(&here), [("Ann", 1), ("Bob", 3)]);
}

#[test]
fn a_merge_on_another_device_joins_nobody_here_and_a_game_that_is_here_keeps_its_player() {
    let (_, mut here) = copy_of(device(0, &["Ann", "Bob"]));
    let mut there = import(&here.export()).unwrap().archive();
    let [ann, bob] = ["Ann", "Bob"].map(|name| named(&here, name));
    save_unfinished(&mut here, &under_way(1), &GameMeta { player: bob, ..meta(50) });
    merge(&mut there, bob, ann);
    finish(&mut there, &finished("classic", 1, 4), &GameMeta { player: ann, ..meta(50) });
    assert_eq!(bring(&mut here, &there.export()).added, 1);
    assert_eq!(roster(&here), [("Ann", 1), ("Bob", 2)]);
}

/// The export of a device on which Bobby, who has a game, was merged into Bob, who has none.
fn bobby_merged_into_bob() -> String {
    let mut there = device(2, &["Bobby"]);
    let (bobby, bob) = (first_player(&there), add_player(&mut there, "Bob"));
    merge(&mut there, bobby, bob);
    there.export()
}

#[test]
fn a_new_id_comes_with_the_files_merge_for_it_and_can_be_separated() {
    let mut here = device(1, &["Ann"]);
    assert_eq!(bring(&mut here, &bobby_merged_into_bob()).received.len(), 1);
    assert_eq!(roster(&here), [("Ann", 1), ("Bob", 1)]);
    let bobby = here.records().summary(id(200)).unwrap().player;
    separate(&mut here, bobby);
    assert_eq!(roster(&here), [("Ann", 1), ("Bobby", 1), ("Bob", 0)]);
}

#[test]
fn a_second_try_brings_the_merge_wherever_the_first_stopped() {
    let file = bobby_merged_into_bob();
    for room in (0..900).step_by(50) {
        for storage in [Memory::new(), copy_of(device(1, &["Ann"])).0] {
            storage.room.set(Some(storage.used() + room));
            storage.archive().import(&file).unwrap();
            storage.room.set(None);
            storage.archive().import(&file).unwrap();
            let archive = storage.archive();
            assert!(matches!(roster(&archive)[..], [("Bob", 1)] | [("Ann", 1), ("Bob", 1)]), "with {room}");
        }
    }
}

#[test]
fn a_person_who_brings_nothing_new_is_not_added() {
    let (mut here, mut there) = (device(1, &["Ann"]), Memory::new().archive());
    assert_eq!(bring(&mut here, &there.export()).received, []);
    assert_eq!(bring(&mut here, &device(1, &["Annie"]).export()).received, []);

    let cy = first_player(&there);
    rename(&mut there, cy, "Cy");
    let announced = Received { player: cy, is_new: true, added: 0, paused: 0 };
    assert_eq!(bring(&mut here, &there.export()).received, [announced]);
    assert_eq!(roster(&here), [("Ann", 1), ("Cy", 0)]);
}

#[test]
fn release_1s_file_adds_its_player_under_the_id_of_their_oldest_game() {
    let mut tablet = device(1, &["Mum", "Zoë"]);
    let received = Received { player: FIRST, is_new: true, added: 9, paused: 1 };
    assert_eq!(bring(&mut tablet, EXPORT).received, [received]);
    rename(&mut tablet, FIRST, "Zed");
    bring(&mut tablet, &sample().archive().export());
    assert_eq!(roster(&tablet), [("Mum", 1), ("Zed", 10), ("Zoë", 1)]);
}

#[test]
fn an_import_may_bring_the_players_up_to_forty_and_no_further() {
    let class = device(1, &["Pupil"; 39]).export();
    assert_eq!(bring(&mut device(2, &["Teacher"]), &class).added, 39);

    let (storage, mut teachers) = copy_of(device(2, &["Teacher", "Head"]));
    let before = storage.items();
    assert_eq!((teachers.import(&class), storage.items()), (Err(ImportError::TooManyPlayers), before));
}

#[test]
fn a_known_player_with_no_name_takes_the_files() {
    let mut teacher = device(1, &["Teacher"]);
    let mut pupil = device(2, &[""]);
    let player = first_player(&pupil);
    bring(&mut teacher, &pupil.export());
    rename(&mut pupil, player, "Sam");
    assert_eq!(bring(&mut teacher, &pupil.export()).named, [player]);
    rename(&mut pupil, player, "Sammy");
    assert_eq!(bring(&mut teacher, &pupil.export()).named, []);
    assert_eq!(roster(&teacher), [("Teacher", 1), ("Sam", 1)]);
}

#[test]
fn a_name_that_comes_after_same_person_is_lent_until_separate() {
    let mut app = device(1, &[""]);
    let mut browser = device(2, &[""]);
    let added = first_player(&browser);
    bring(&mut app, &browser.export());
    app.commit(app.records().same_person(added, first_player(&app)).unwrap()).unwrap();
    rename(&mut browser, added, "Ann");
    bring(&mut app, &browser.export());
    assert_eq!(roster(&app), [("Ann", 2)]);
    separate(&mut app, added);
    assert_eq!(roster(&app), [("", 1), ("Ann", 1)]);
}
