//! Storage that works, is blocked, is damaged, or is shared with another tab or app.

use super::support::*;
use crate::game::tests::driver::*;
use crate::game::*;
use crate::records::*;

fn best(archive: &Archive) -> Option<Score> {
    best_in(archive, variant("classic"))
}

#[test]
fn a_finished_game_leaves_a_summary_and_a_replay_and_no_unfinished_game() {
    let (storage, mut archive) = played("classic", &[]);
    archive.save_unfinished(unfinished(&under_way(2), &meta(0)));
    assert_eq!(storage.keys().unwrap(), ["simon:run:0mkfedmo000000"]);
    finish(&mut archive, &finished("classic", 1, 3), &meta(0));
    assert_eq!(storage.keys().unwrap(), ["simon:replay:0mkfedmo000000", "simon:game:0mkfedmo000000"]);
    assert_stored(&archive, &storage);
}

#[test]
fn a_result_can_be_signed_with_another_name() {
    let (storage, mut archive) = played("classic", &[3]);
    archive.sign(id(0), Name::new("Ann"));
    assert_eq!((archive.history().games.len(), &*archive.history().games[&id(0)].summary.name), (1, "Ann"));
    assert_stored(&archive, &storage);
}

#[test]
fn loading_never_writes() {
    let mut items = sample().items();
    items.insert(Key::Game(id(50)).to_string(), "{".into());
    items.insert(Key::Unfinished(id(0)).to_string(), "left over".into());
    items.insert(Key::Replay(id(51)).to_string(), "of no game".into());
    items.insert(Key::Settings(0).to_string(), r#"{"v":2}"#.into());
    for storage in [Memory::new(), sample(), Memory::holding(&items)] {
        storage.archive().load();
        assert_eq!(storage.writes.get(), 0);
    }
}

#[test]
fn with_storage_blocked_games_still_count_until_the_page_closes() {
    let storage = Memory::new();
    storage.blocked.set(true);
    let mut archive = storage.archive();
    assert_eq!(errors(&archive), [StorageError::Blocked]);
    archive.save_unfinished(unfinished(&under_way(2), &meta(0)));
    assert_eq!((best(&archive), archive.has_unsaved_games()), (Some(Score(3)), true));
    finish(&mut archive, &finished("classic", 1, 3), &meta(0));
    archive.change_settings(|settings| settings.volume = 10);
    storage.blocked.set(false);
    archive.load();
    assert_eq!((best(&archive), archive.is_saved(id(0))), (Some(Score(6)), false));
    assert_eq!((errors(&archive), archive.settings().volume), (vec![StorageError::Blocked], 10));
    assert_eq!(import(&archive.export()).unwrap().archive().history().games, archive.history().games);
}

#[test]
fn once_storage_is_unblocked_a_retry_saves_what_waited_and_reads_what_was_there() {
    let (storage, _) = played("classic", &[5]);
    storage.blocked.set(true);
    let mut archive = storage.archive();
    finish(&mut archive, &finished("classic", 1, 3), &meta(1));
    storage.blocked.set(false);
    archive.retry();
    assert_eq!((best(&archive), errors(&archive), archive.is_saved(id(1))), (Some(Score(15)), vec![], true));
    assert_stored(&archive, &storage);
}

#[test]
fn a_result_that_cannot_be_written_leaves_its_saved_game_in_storage() {
    let (storage, mut archive) = played("classic", &[]);
    archive.save_unfinished(unfinished(&under_way(3), &meta(0)));
    storage.room.set(Some(0));
    finish(&mut archive, &finished("classic", 1, 4), &meta(0));
    assert_eq!((best(&archive), best(&storage.archive())), (Some(Score(10)), Some(Score(6))));
    storage.room.set(None);
    archive.retry();
    assert_eq!(storage.keys().unwrap(), [Key::Replay, Key::Game].map(|key| key(id(0)).to_string()));
    assert_stored(&archive, &storage);
}

#[test]
fn a_report_of_damage_ends_when_another_tab_removes_the_value() {
    let (storage, key) = (Memory::new(), Key::Game(id(0)));
    storage.set(&key.to_string(), "{").unwrap();
    let mut archive = storage.archive();
    assert_eq!(errors(&archive), [StorageError::Damaged]);
    storage.archive().erase();
    archive.refresh(key);
    assert_eq!(errors(&archive), []);
}

#[test]
fn damaged_and_newer_values_are_reported_and_left_alone_and_the_rest_counts() {
    let valid = sample().get(&Key::Game(id(0)).to_string()).unwrap();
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
        (valid.replace("\"v\":1", "\"v\":2"), StorageError::Newer),
        (r#"{"v":7,"shape":["unknown"]}"#.into(), StorageError::Newer),
    ];
    for (value, error) in values {
        for key in [Key::Game(id(50)), Key::Unfinished(id(50))] {
            let (storage, mut archive) = played("classic", &[3]);
            storage.set(&key.to_string(), &value).unwrap();
            archive.load();
            assert_eq!(errors(&archive), [error], "{value}");
            assert_eq!(best(&archive), Some(Score(6)));
            finish(&mut archive, &finished("classic", 1, 4), &meta(1));
            assert_eq!(storage.get(&key.to_string()).as_ref(), Some(&value));
        }
    }
}

#[test]
fn unreadable_settings_are_left_alone_and_new_ones_are_kept_beside_them() {
    for (value, error) in [
        ("{", StorageError::Damaged),
        (r#"{"v":1,"volume":101}"#, StorageError::Damaged),
        (r#"{"v":2}"#, StorageError::Newer),
    ] {
        let storage = Memory::new();
        storage.set("simon:settings", value).unwrap();
        let mut archive = storage.archive();
        assert_eq!((archive.settings(), errors(&archive)), (&Settings::default(), vec![error]));
        for volume in [10, 20] {
            archive.change_settings(|settings| settings.volume = volume);
        }
        assert_eq!(storage.archive().settings().volume, 20);
        assert_eq!((storage.get("simon:settings").unwrap().as_str(), storage.items().len()), (value, 2));
    }
}

#[test]
fn missing_settings_take_their_defaults() {
    let storage = Memory::new();
    storage.set("simon:settings", r#"{"v":1,"muted":true,"unheard_of":3}"#).unwrap();
    let settings = storage.archive().settings().clone();
    assert_eq!(
        (settings.loudness(), settings.volume, settings.first_player().aids),
        (0.0, 70, Aids::default())
    );
}

#[test]
fn a_game_finished_in_each_of_two_tabs_is_kept_and_both_show_the_better() {
    let (storage, mut left) = played("classic", &[]);
    let mut right = storage.archive();
    finish(&mut left, &finished("classic", 1, 4), &meta(0));
    finish(&mut right, &finished("classic", 1, 2), &meta(1));
    for key in [Key::Game, Key::Replay] {
        left.refresh(key(id(1)));
        right.refresh(key(id(0)));
    }
    assert_eq!((best(&right), right.history().games.len()), (Some(Score(10)), 2));
    assert_eq!(left.history(), right.history());
}

#[test]
fn one_game_resumed_in_two_tabs_counts_once_and_the_first_result_stands() {
    let (storage, mut left) = played("classic", &[]);
    left.save_unfinished(unfinished(&under_way(1), &meta(0)));
    let mut right = storage.archive();
    finish(&mut left, &finished("classic", 1, 5), &meta(0));
    let stored = storage.items();

    right.save_unfinished(unfinished(&under_way(2), &meta(0)));
    assert_eq!(storage.items(), stored);
    finish(&mut right, &finished("classic", 1, 2), &meta(0));
    assert_eq!(storage.items(), stored);
    assert_eq!(right.history(), left.history());
}

#[test]
fn a_tab_follows_anothers_unfinished_game_and_its_erasing() {
    let (storage, mut left) = played("classic", &[1]);
    let mut right = storage.archive();
    left.save_unfinished(unfinished(&under_way(3), &meta(1)));
    right.refresh(Key::Unfinished(id(1)));
    assert_eq!(best(&right), Some(Score(6)));
    let keys = storage.keys().unwrap();
    left.erase();
    keys.iter().for_each(|key| right.refresh(Key::parse(key).unwrap()));
    assert_stored(&right, &Memory::new());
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
    assert_stored(&archive, &Memory::new());
}

#[test]
fn a_tab_that_is_behind_in_a_game_does_not_write_over_the_other() {
    let (storage, mut left) = played("classic", &[]);
    let mut right = storage.archive();
    left.save_unfinished(unfinished(&under_way(5), &meta(0)));
    right.save_unfinished(unfinished(&under_way(2), &meta(0)));
    finish(&mut right, &finished("classic", 1, 2), &meta(0));
    assert_eq!((best(&storage.archive()), right.history()), (Some(Score(15)), left.history()));
}

#[test]
fn the_game_waiting_in_a_mode_is_found_whichever_way_strict_is_set() {
    let (_, mut archive) = played("classic", &[]);
    archive.save_unfinished(unfinished(&Table::start("encore-1", 1), &meta(0)));
    let waiting = |key| archive.history().waiting(FIRST, variant(key)).map(|game| game.id);
    assert_eq!(["encore-0", "encore-1", "classic"].map(waiting), [Some(id(0)), Some(id(0)), None]);
}

#[test]
fn each_player_has_their_own_last_mode_and_options() {
    let (storage, mut archive) = played("classic", &[]);
    let bob = add_player(&mut archive, "Bob");
    archive.remember(bob, variant("classic"));
    for key in ["leap-3-1", "goal-20", "leap-2-0", "practice-5"] {
        archive.remember(FIRST, variant(key));
    }
    archive.remember(bob, variant("goal-10"));
    let archive = storage.archive();
    let options = |id| [Mode::Leap, Mode::Goal, Mode::Twist].map(|mode| archive.remembered(id, mode));
    assert_eq!(options(FIRST), [Some(variant("leap-2-0")), Some(variant("goal-20")), None]);
    assert_eq!(options(bob), [None, Some(variant("goal-10")), None]);
    assert_eq!([FIRST, bob].map(|id| archive.last_played(id)), ["practice-5", "goal-10"].map(variant));
    assert_eq!((archive.settings().player, archive.settings().mode), (bob, variant("goal-10")));
}

#[test]
fn release_2s_extras_count_until_the_settings_are_next_written() {
    let storage = players_sample();
    let mut archive = storage.archive();
    archive.change_settings(|settings| settings.language = Some("de".into()));
    assert_eq!((storage.get("simon:extras"), archive.settings().mode), (None, practice_task(7)));
    assert_stored(&archive, &storage);
}

#[test]
fn ids_sort_by_starting_time_whatever_their_random_part() {
    let ids = [(35, u32::MAX), (36, 0), (1_768_478_400_000, 7)].map(|(time, random)| Id::new(time, random));
    assert!(ids.is_sorted());
    assert_eq!(ids.map(|id| Id::parse(&id.to_string())), ids.map(Some));
    assert_eq!(["", "0MKFEDMO000000", "0mkfedmo0000000"].map(Id::parse), [None; 3]);
}
