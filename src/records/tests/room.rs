//! How much fits in storage, and what gives way when it is full.

use super::support::*;
use crate::game::tests::driver::*;
use crate::game::*;
use crate::history::*;

fn with_replays(shelf: &Memory, count: u32) -> Vec<u32> {
    (0..count).filter(|&number| Archive::replay(shelf, id(number)).is_some()).collect()
}

#[test]
fn the_oldest_replays_go_first_and_that_of_the_best_stays() {
    let mut rounds = [2; 40];
    rounds[3] = 5;
    let (shelf, mut archive) = played("classic", &rounds);
    shelf.fill();
    file(&mut archive, &shelf, &finished("classic", 1, 2), &ticket(40)).unwrap();
    assert_eq!(with_replays(&shelf, 41), [3].into_iter().chain(17..=40).collect::<Vec<_>>());
    assert_eq!((archive.games.len(), &archive), (41, &shelf.archive()));
}

#[test]
fn the_replay_of_a_best_gives_way_only_to_a_result() {
    let (shelf, mut archive) = played("classic", &[8]);
    shelf.fill();
    let table = finished("classic", 1, 1);
    assert_eq!(archive.save_run(&shelf, run(&table, &ticket(1))), Err(Trouble::Full));
    assert_eq!(Settings::default().save(&shelf, &mut archive), Err(Trouble::Full));
    assert_eq!(with_replays(&shelf, 1), [0]);
    file(&mut archive, &shelf, &table, &ticket(1)).unwrap();
    assert_eq!(with_replays(&shelf, 1), [0; 0]);
    assert_eq!(shelf.archive().best(variant("classic"), None), Some(Score(36)));
}

#[test]
fn a_result_with_no_room_is_reported_and_counts_in_memory_and_no_other_is_lost() {
    let (shelf, mut archive) = played("classic", &[1, 1]);
    shelf.fill();
    let table = finished("classic", 1, 9);
    assert_eq!(file(&mut archive, &shelf, &table, &ticket(2)), Err(Trouble::Full));
    archive.load(&shelf).unwrap();
    assert_eq!(archive.best(variant("classic"), None), Some(Score(45)));
    assert_eq!(archive.games.iter().map(|entry| entry.saved).collect::<Vec<_>>(), [true, true, false]);
}

#[test]
fn a_game_whose_run_was_saved_always_has_room_for_its_result() {
    let (shelf, mut archive) = played("classic", &[]);
    archive.save_run(&shelf, run(&Table::start("1978-1-4", 1), &ticket(0))).unwrap();
    shelf.fill();
    assert_eq!(file(&mut archive, &shelf, &finished("1978-1-4", 1, 31), &ticket(0)), Ok(()));
    assert_eq!(shelf.archive().best(variant("1978-1-4"), None), Some(Score(31)));
}

#[test]
fn ten_thousand_games_fit_in_two_and_a_half_million_characters() {
    let tables: Vec<Table> = every_variant().iter().map(|mode| finished(&mode.key(), 1, 8)).collect();
    let (shelf, mut archive) = played("classic", &[]);
    shelf.room.set(Some(2_500_000));
    for (number, table) in (0..10_000).zip(tables.iter().cycle()) {
        let ticket = Ticket { players: vec!["x".repeat(LONGEST_NAME); 4], ..ticket(number) };
        file(&mut archive, &shelf, table, &ticket).unwrap();
    }
    assert_eq!((archive.games.len(), &archive), (10_000, &shelf.archive()));
    let kept = with_replays(&shelf, 10_000);
    assert!(kept.starts_with(&[0, 1, 2]) && kept.ends_with(&(9_700..10_000).collect::<Vec<_>>()));
    let exported = archive.export(&shelf, &Settings::default());
    assert_eq!(import(exported.as_bytes()).unwrap().archive(), archive);
}

#[test]
fn an_import_into_too_little_room_keeps_results_before_replays_and_counts_the_rest() {
    let shelf = Memory::default();
    shelf.room.set(Some(1_000));
    let mut archive = Archive::default();
    let report = archive.import(&shelf, EXPORT.as_bytes()).unwrap();
    assert_eq!((report.added, report.refused), (6, 5));
    assert_eq!(shelf.archive(), archive);
}

#[test]
fn an_import_stops_trying_once_storage_is_full() {
    let (roomy, mut archive) = played("classic", &[]);
    let table = finished("classic", 1, 1);
    for number in 0..500 {
        file(&mut archive, &roomy, &table, &ticket(number)).unwrap();
        archive.save_run(&roomy, run(&table, &ticket(1_000 + number))).unwrap();
    }
    let exported = archive.export(&roomy, &Settings::default());
    let shelf = Memory::default();
    shelf.fill();
    assert_eq!(Archive::default().import(&shelf, exported.as_bytes()).unwrap().refused, 1_000);
    assert!(shelf.writes.get() < 5, "{} writes", shelf.writes.get());
}
