//! Storage that works, is blocked, is damaged, or is shared with another tab or app.

use super::support::*;
use crate::game::tests::driver::*;
use crate::game::*;
use crate::history::*;

fn best(archive: &Archive) -> Option<Score> {
    archive.best(variant("classic"), None)
}

fn under_way(rounds: usize) -> Table {
    let mut table = Table::start("classic", 1);
    table.rounds(rounds);
    table
}

#[test]
fn a_finished_game_leaves_a_summary_and_a_replay_and_no_run() {
    let (shelf, mut archive) = played("classic", &[]);
    archive.save_run(&shelf, run(&under_way(2), &ticket(0))).unwrap();
    assert_eq!(shelf.keys().unwrap(), ["simon:run:0mkfedmo000000"]);
    file(&mut archive, &shelf, &finished("classic", 1, 3), &ticket(0)).unwrap();
    assert_eq!(shelf.keys().unwrap(), ["simon:replay:0mkfedmo000000", "simon:game:0mkfedmo000000"]);
    assert_eq!(shelf.archive(), archive);
}

#[test]
fn a_result_can_be_filed_again_under_another_name() {
    let (shelf, mut archive) = played("classic", &[3]);
    let signed = Ticket { players: vec!["Ann".into()], ..ticket(0) };
    file(&mut archive, &shelf, &finished("classic", 0, 3), &signed).unwrap();
    assert_eq!((archive.games.len(), archive.games[0].summary.name.as_str()), (1, "Ann"));
    assert_eq!(shelf.archive(), archive);
}

#[test]
fn loading_never_writes() {
    let mut items = sample().items();
    items.insert(Key::Game(id(50)).text(), "{".into());
    items.insert(Key::Run(id(0)).text(), "left over".into());
    items.insert(Key::Replay(id(51)).text(), "of no game".into());
    items.insert(Key::Settings(0).text(), r#"{"v":2}"#.into());
    for shelf in [Memory::default(), sample(), Memory::holding(&items)] {
        let _ = (Archive::default().load(&shelf), Settings::load(&shelf));
        assert_eq!(shelf.writes.get(), 0);
    }
}

#[test]
fn with_storage_blocked_games_still_count_until_the_page_closes() {
    let (shelf, mut archive) = played("classic", &[]);
    shelf.blocked.set(true);
    assert_eq!(archive.load(&shelf), Err(Trouble::Blocked));
    assert_eq!(archive.save_run(&shelf, run(&under_way(2), &ticket(0))), Err(Trouble::Blocked));
    assert_eq!(best(&archive), Some(Score(3)));
    assert_eq!(file(&mut archive, &shelf, &finished("classic", 1, 3), &ticket(0)), Err(Trouble::Blocked));
    assert_eq!(Settings::default().save(&shelf, &mut archive), Err(Trouble::Blocked));
    shelf.blocked.set(false);
    archive.load(&shelf).unwrap();
    assert_eq!((best(&archive), archive.entry(id(0)).unwrap().saved), (Some(Score(6)), false));
    let exported = archive.export(&shelf, &Settings::default());
    assert_eq!(best(&import(exported.as_bytes()).unwrap().archive()), Some(Score(6)));
}

#[test]
fn damaged_and_newer_values_are_reported_and_left_alone_and_the_rest_counts() {
    let sound = sample().get(&Key::Game(id(0)).text()).unwrap();
    let values = [
        (String::new(), Trouble::Damaged),
        ("null".into(), Trouble::Damaged),
        (sound[..40].into(), Trouble::Damaged),
        (sound.replace("\"ranked\":6", "\"ranked\":999"), Trouble::Damaged),
        (sound.replace("\"score\":6", "\"score\":-6"), Trouble::Damaged),
        (sound.replace("2026-01-15", "2026-02-30"), Trouble::Damaged),
        (sound.replace("\"v\":1", "\"v\":2"), Trouble::Newer),
        (r#"{"v":7,"shape":["unknown"]}"#.into(), Trouble::Newer),
    ];
    for (value, trouble) in values {
        for key in [Key::Game(id(50)), Key::Run(id(50))] {
            let (shelf, mut archive) = played("classic", &[3]);
            shelf.set(&key.text(), &value).unwrap();
            assert_eq!(archive.load(&shelf), Err(trouble), "{value}");
            assert_eq!(best(&archive), Some(Score(6)));
            file(&mut archive, &shelf, &finished("classic", 1, 4), &ticket(1)).unwrap();
            assert_eq!(shelf.get(&key.text()).as_ref(), Some(&value));
        }
    }
}

#[test]
fn unreadable_settings_are_left_alone_and_new_ones_are_kept_beside_them() {
    for (value, trouble) in [
        ("{", Trouble::Damaged),
        (r#"{"v":1,"volume":101}"#, Trouble::Damaged),
        (r#"{"v":2}"#, Trouble::Newer),
    ] {
        let (shelf, mut archive) = played("classic", &[]);
        shelf.set("simon:settings", value).unwrap();
        assert_eq!(Settings::load(&shelf), (None, Some(trouble)));
        let mut settings = Settings::default();
        for volume in [10, 20] {
            settings.volume = volume;
            settings.save(&shelf, &mut archive).unwrap();
        }
        assert_eq!(Settings::load(&shelf).0, Some(settings));
        assert_eq!((shelf.get("simon:settings").unwrap().as_str(), shelf.items().len()), (value, 2));
    }
}

#[test]
fn missing_settings_take_their_defaults() {
    let shelf = Memory::default();
    shelf.set("simon:settings", r#"{"v":1,"muted":true,"unheard_of":3}"#).unwrap();
    let settings = Settings::load(&shelf).0.unwrap();
    assert_eq!((settings.loudness(), settings.volume, settings.aids()), (0.0, 70, Aids::default()));
}

#[test]
fn a_game_finished_in_each_of_two_tabs_is_kept_and_both_show_the_better() {
    let (shelf, mut left) = played("classic", &[]);
    let mut right = shelf.archive();
    file(&mut left, &shelf, &finished("classic", 1, 4), &ticket(0)).unwrap();
    file(&mut right, &shelf, &finished("classic", 1, 2), &ticket(1)).unwrap();
    for key in [Key::Game, Key::Replay] {
        left.refresh(&shelf, key(id(1))).unwrap();
        right.refresh(&shelf, key(id(0))).unwrap();
    }
    assert_eq!((best(&right), right.games.len()), (Some(Score(10)), 2));
    assert_eq!(left, right);
}

#[test]
fn one_game_resumed_in_two_tabs_counts_once_and_the_first_result_stands() {
    let (shelf, mut left) = played("classic", &[]);
    left.save_run(&shelf, run(&under_way(1), &ticket(0))).unwrap();
    let mut right = shelf.archive();
    file(&mut left, &shelf, &finished("classic", 1, 5), &ticket(0)).unwrap();
    let stored = shelf.items();

    right.save_run(&shelf, run(&under_way(2), &ticket(0))).unwrap();
    assert_eq!(shelf.items(), stored);
    file(&mut right, &shelf, &finished("classic", 1, 2), &ticket(0)).unwrap();
    assert_eq!(shelf.items(), stored);
    assert_eq!(right, left);
}

#[test]
fn a_tab_follows_anothers_running_game_and_its_erasing() {
    let (shelf, mut left) = played("classic", &[1]);
    let mut right = shelf.archive();
    left.save_run(&shelf, run(&under_way(3), &ticket(1))).unwrap();
    right.refresh(&shelf, Key::Run(id(1))).unwrap();
    assert_eq!(best(&right), Some(Score(6)));
    let keys = shelf.keys().unwrap();
    left.erase(&shelf);
    keys.iter().for_each(|key| right.refresh(&shelf, Key::parse(key).unwrap()).unwrap());
    assert_eq!(right, Archive::default());
}

#[test]
fn erasing_removes_every_key_of_this_app_and_no_other() {
    let shelf = sample();
    for key in ["other-app", "simone", "simon:game:damaged", "simon:settings:3"] {
        shelf.set(key, "x").unwrap();
    }
    let mut archive = shelf.archive();
    archive.erase(&shelf);
    assert_eq!(shelf.keys().unwrap(), ["simone", "other-app"]);
    assert_eq!(archive, Archive::default());
}
