//! Storage that works, is blocked, is damaged, or is shared with another tab or app.

use crate::game::tests::driver::*;
use crate::game::*;
use crate::records::tests::support::*;
use crate::records::*;
use crate::storage::*;

fn best(archive: &Archive) -> Option<Score> {
    best_in(archive, variant("classic"))
}

#[test]
fn a_finished_game_leaves_a_summary_and_a_replay_and_no_unfinished_game() {
    let (storage, mut archive) = played("classic", &[]);
    save_unfinished(&mut archive, &under_way(2), &meta(0));
    assert_eq!(storage.keys().unwrap(), ["simon:run:0mkfedmo000000", "simon:player:0mkfedmo000000"]);
    finish(&mut archive, &finished("classic", 1, 3), &meta(0));
    assert_eq!(
        storage.keys().unwrap(),
        ["simon:replay:0mkfedmo000000", "simon:player:0mkfedmo000000", "simon:game:0mkfedmo000000"]
    );
    assert_stored(&archive, &storage);
}

#[test]
fn loading_never_writes() {
    let mut items = sample().items();
    items.insert(key_name(Key::Game(id(50))), "{".into());
    items.insert(key_name(Key::Unfinished(id(0))), "left over".into());
    items.insert(key_name(Key::Replay(id(51))), "of no game".into());
    items.insert(key_name(Key::Settings), r#"{"v":3}"#.into());
    for storage in FIXTURES.map(stored_fixture).into_iter().chain([Memory::new(), Memory::holding(&items)]) {
        let mut archive = storage.archive();
        archive.load();
        archive.refresh(&storage.keys().unwrap());
        assert_eq!(storage.writes.get(), 0);
    }
}

#[test]
fn with_storage_blocked_games_still_count_until_the_page_closes() {
    let storage = Memory::new();
    storage.blocked.set(true);
    let mut archive = storage.first_tab();
    assert_eq!(archive.errors(), [StorageError::Blocked]);
    save_unfinished(&mut archive, &under_way(2), &meta(0));
    assert_eq!((best(&archive), archive.has_unsaved_games()), (Some(Score(3)), true));
    finish(&mut archive, &finished("classic", 1, 3), &meta(0));
    change_settings(&mut archive, |settings| settings.volume = 10);
    storage.blocked.set(false);
    archive.load();
    assert_eq!((best(&archive), archive.is_saved(Key::Game(id(0)))), (Some(Score(6)), false));
    assert_eq!((archive.errors(), archive.records().settings.volume), (vec![StorageError::Blocked], 10));
    assert_eq!(import(&archive.export()).unwrap().archive().records().games, archive.records().games);
}

#[test]
fn storage_that_is_blocked_during_a_visit_takes_away_nothing_that_was_read() {
    let (storage, mut archive) = played("classic", &[5]);
    storage.blocked.set(true);
    archive.load();
    assert_eq!((best(&archive), archive.errors()), (Some(Score(15)), vec![StorageError::Blocked]));
}

#[test]
fn once_storage_is_unblocked_a_retry_saves_what_waited_and_reads_what_was_there() {
    let (storage, _) = played("classic", &[5]);
    storage.blocked.set(true);
    let mut archive = storage.archive();
    let player = first_player(&archive);
    finish(&mut archive, &finished("classic", 1, 3), &GameMeta { player, ..meta(1) });
    storage.blocked.set(false);
    archive.retry();
    assert_eq!(
        (best(&archive), archive.errors(), archive.is_saved(Key::Game(id(1)))),
        (Some(Score(15)), vec![], true)
    );
    assert_stored(&archive, &storage);
}

#[test]
fn a_result_that_cannot_be_written_leaves_its_saved_game_in_storage() {
    let (storage, mut archive) = played("classic", &[]);
    save_unfinished(&mut archive, &under_way(3), &meta(0));
    storage.room.set(Some(0));
    finish(&mut archive, &finished("classic", 1, 4), &meta(0));
    assert_eq!((best(&archive), best(&storage.archive())), (Some(Score(10)), Some(Score(6))));
    storage.room.set(None);
    archive.retry();
    assert_eq!(
        storage.keys().unwrap(),
        [Key::Replay(id(0)), Key::Player(FIRST), Key::Game(id(0))].map(key_name)
    );
    assert_stored(&archive, &storage);
}

#[test]
fn a_report_of_damage_ends_when_another_tab_removes_the_value() {
    let (storage, key) = (Memory::new(), Key::Game(id(0)));
    storage.set(&key_name(key), "{").unwrap();
    let mut archive = storage.archive();
    assert_eq!(archive.errors(), [StorageError::Damaged]);
    storage.archive().erase();
    archive.refresh(&[key_name(key)]);
    assert_eq!(archive.errors(), []);
}

#[test]
fn damaged_and_newer_values_are_reported_and_left_alone_and_the_rest_counts() {
    let valid = sample().get(&key_name(Key::Game(id(0)))).unwrap();
    let values = [
        (String::new(), StorageError::Damaged),
        ("null".into(), StorageError::Damaged),
        (valid[..40].into(), StorageError::Damaged),
        (valid.replace("\"ranked\":6", "\"ranked\":999"), StorageError::Damaged),
        (valid.replace("\"score\":6", "\"score\":-6"), StorageError::Damaged),
        (valid.replace("2026-01-15", "2026-02-30"), StorageError::Damaged),
        (valid.replace("2026-01-15", "2100-02-29"), StorageError::Damaged),
        (valid.replace("2026-01-15", "0000-01-01"), StorageError::Damaged),
        (valid.replace("2026-01-15", "2026-01"), StorageError::Damaged),
        (valid.replace("\"v\":1", "\"v\":3"), StorageError::Newer),
        (r#"{"v":7,"shape":["unknown"]}"#.into(), StorageError::Newer),
    ];
    for (value, error) in values {
        for key in [Key::Game(id(50)), Key::Unfinished(id(50))] {
            let (storage, mut archive) = played("classic", &[3]);
            storage.set(&key_name(key), &value).unwrap();
            archive.load();
            assert_eq!(archive.errors(), [error], "{value}");
            assert_eq!(best(&archive), Some(Score(6)));
            finish(&mut archive, &finished("classic", 1, 4), &meta(1));
            assert_eq!(storage.get(&key_name(key)).as_ref(), Some(&value));
        }
    }
}

#[test]
fn unreadable_settings_are_left_alone_and_new_ones_are_kept_beside_them() {
    for (value, error) in [
        ("{", StorageError::Damaged),
        (r#"{"v":1,"volume":101}"#, StorageError::Damaged),
        (r#"{"v":3}"#, StorageError::Newer),
    ] {
        let storage = Memory::new();
        storage.set("simon:settings", value).unwrap();
        let mut archive = storage.archive();
        assert_eq!((&archive.records().settings, archive.errors()), (&Settings::default(), vec![error]));
        for volume in [10, 20] {
            change_settings(&mut archive, |settings| settings.volume = volume);
        }
        assert_eq!(storage.archive().records().settings.volume, 20);
        assert_eq!((storage.get("simon:settings").unwrap().as_str(), storage.items().len()), (value, 3));
    }
}

#[test]
fn one_game_resumed_in_two_tabs_counts_once_and_the_first_result_stands() {
    let (storage, mut left) = played("classic", &[]);
    save_unfinished(&mut left, &under_way(1), &meta(0));
    let mut right = storage.archive();
    finish(&mut left, &finished("classic", 1, 5), &meta(0));
    let stored = storage.items();

    save_unfinished(&mut right, &under_way(2), &meta(0));
    assert_eq!(storage.items(), stored);
    finish(&mut right, &finished("classic", 1, 2), &meta(0));
    assert_eq!(storage.items(), stored);
    assert_eq!(right.records(), left.records());
}

#[test]
fn a_tab_follows_anothers_unfinished_game_and_its_erasing() {
    let (storage, mut left) = played("classic", &[1]);
    let mut right = storage.archive();
    save_unfinished(&mut left, &under_way(3), &meta(1));
    right.refresh(&[key_name(Key::Unfinished(id(1)))]);
    assert_eq!(best(&right), Some(Score(6)));
    let keys = storage.keys().unwrap();
    left.erase();
    right.refresh(&keys);
    assert_eq!(roster(&right), [("", 0)]);
}

#[test]
fn erasing_removes_every_key_of_this_app_and_no_other() {
    let storage = sample();
    for key in ["other-app", "simone", "simon:game:damaged", "simon:settings:3"] {
        storage.set(key, "x").unwrap();
    }
    let mut archive = storage.archive();
    archive.erase();
    assert_eq!(storage.keys().unwrap(), ["simone", "other-app"]);
    assert_eq!((roster(&archive), &archive.records().settings), (vec![("", 0)], &Settings::default()));
}

#[test]
fn a_tab_that_is_behind_in_a_game_does_not_write_over_the_other() {
    let (storage, mut left) = played("classic", &[]);
    rename(&mut left, FIRST, "Ann");
    let mut right = storage.archive();
    save_unfinished(&mut left, &under_way(5), &meta(0));
    save_unfinished(&mut right, &under_way(2), &meta(0));
    finish(&mut right, &finished("classic", 1, 2), &meta(0));
    assert_eq!((best(&storage.archive()), right.records()), (Some(Score(15)), left.records()));
}

#[test]
fn the_game_waiting_in_a_mode_is_found_whichever_way_strict_is_set() {
    let (_, mut archive) = played("classic", &[]);
    save_unfinished(&mut archive, &Table::start("encore-1", 1), &meta(0));
    let waiting = |key| archive.records().unfinished_in(FIRST, variant(key)).next().map(|game| game.id);
    assert_eq!(["encore-0", "encore-1", "classic"].map(waiting), [Some(id(0)), Some(id(0)), None]);
}

#[test]
fn ids_sort_by_starting_time_whatever_their_random_part() {
    let ids = [(35, u32::MAX), (36, 0), (1_768_478_400_000, 7)].map(|(time, random)| Id::new(time, random));
    assert!(ids.is_sorted());
    assert_eq!(ids.map(|id| Id::parse(&id.to_string())), ids.map(Some));
    assert_eq!(["", "0MKFEDMO000000", "0mkfedmo0000000"].map(Id::parse), [None; 3]);
}

#[test]
fn missing_settings_take_their_defaults() {
    for version in [1, 2] {
        let storage = Memory::new();
        storage.set("simon:settings", &format!(r#"{{"v":{version},"muted":true,"unheard_of":3}}"#)).unwrap();
        let archive = storage.archive();
        let (settings, player) = (&archive.records().settings, archive.records().last_player());
        assert_eq!((settings.loudness(), settings.volume, player.aids), (0.0, 70, Aids::default()));
    }
}

#[test]
fn a_game_finished_in_each_of_two_tabs_is_kept_and_both_show_the_better() {
    let (storage, mut left) = played("classic", &[1]);
    let (mut right, before) = (storage.archive(), storage.items());
    finish(&mut left, &finished("classic", 1, 4), &meta(1));
    finish(&mut right, &finished("classic", 1, 2), &meta(2));
    [&mut left, &mut right].into_iter().for_each(|tab| catch_up(tab, &storage, &before));
    assert_eq!((best(&right), right.records().games.len()), (Some(Score(10)), 3));
    assert_eq!(left.records(), right.records());
}

#[test]
fn an_unplayed_game_is_discarded_unless_another_tab_has_played_it_since() {
    for is_played in [false, true] {
        let (storage, mut left) = played("classic", &[]);
        save_unfinished(&mut left, &under_way(0), &meta(0));
        if is_played {
            save_unfinished(&mut storage.archive(), &under_way(2), &meta(0));
        }
        left.discard(unfinished(&under_way(0), &meta(0)));
        assert_eq!(left.records().unfinished(id(0)).is_some(), is_played);
        assert_stored(&left, &storage);
    }
}
