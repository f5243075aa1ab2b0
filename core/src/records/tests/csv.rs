//! The history as a spreadsheet.

use super::support::*;
use crate::game::tests::driver::*;
use crate::game::*;
use crate::records::*;

#[test]
fn the_csv_has_a_mark_for_excel_a_header_and_a_row_for_each_game() {
    let csv = sample().archive().records().csv();
    let rows: Vec<&str> = csv.split_terminator("\r\n").collect();
    assert_eq!(rows.len(), 11);
    assert_eq!(
        rows[0],
        "\u{feff}date,started_utc,mode,name,score,longest,outcome,ranked_score,mark,player,task,slips,seed,player_id"
    );
    assert_eq!(
        rows[2],
        "2026-01-15,2026-01-15T12:00:01Z,Classic,\"Zoë\",15,5,lost,,known sequence,\"Zoë\",,,,0mkfedmo000000"
    );
    assert_eq!(
        rows[10],
        "2026-01-15,2026-01-15T12:00:09Z,Span,\"Zoë\",6.45,7,ended,6.45,,\"Zoë\",,,,0mkfedmo000000"
    );
}

#[test]
fn no_name_becomes_a_formula_or_breaks_a_row() {
    for (name, cell) in [
        ("=1+1", "\"'=1+1\""),
        ("+1", "\"'+1\""),
        ("-1", "\"'-1\""),
        ("@sum", "\"'@sum\""),
        ("\t=1", "\"'=1\""),
        ("a\",=1", "\"a\"\",=1\""),
        ("x;=1+1;y", "\"x;'=1+1;y\""),
        ("x; \"@y", "\"x;' \"\"@y\""),
        ("Jo-Ann", "\"Jo-Ann\""),
    ] {
        let (_, mut archive) = played("classic", &[]);
        let meta = GameMeta { seats: guests(&[name]), ..meta(0) };
        finish(&mut archive, &finished("classic", 1, 1), &meta);
        change_player(&mut archive, FIRST, |player| player.name = Name::new(name));
        assert!(
            archive
                .records()
                .csv()
                .ends_with(&format!(",Classic,{cell},1,1,lost,1,,{cell},,,,0mkfedmo000000\r\n")),
            "{name}"
        );
    }
}

/// The cells of the row for one game of `key`.
fn row(key: &str) -> Vec<String> {
    played(key, &[1]).1.records().csv().lines().nth(1).unwrap().split(',').map(String::from).collect()
}

#[test]
fn every_variant_can_be_told_from_the_others_and_needs_no_quoting() {
    let rows: Vec<_> = every_variant().iter().map(|variant| row(&variant.key())).collect();
    for cells in &rows {
        assert!(cells.len() == 14 && !cells[2].contains('"') && !cells[10].contains('"'), "{cells:?}");
        assert_eq!(rows.iter().filter(|other| (&other[2], &other[10]) == (&cells[2], &cells[10])).count(), 1);
    }
}

#[test]
fn modes_keep_their_released_titles_and_practice_names_its_task() {
    for (key, mode, task) in [
        ("classic-quick", "Classic · Quick", ""),
        ("goal-10", "Goal · Normal", ""),
        ("goal-20", "Goal · Hard", ""),
        ("leap-2-1", "Leap · Hard · Timed", ""),
        ("leap-3-0", "Leap · Insane · Untimed", ""),
        ("encore-0", "Encore · Forgiving", ""),
        ("1978-2-4", "1978 · Game 2 · Skill 4", ""),
        ("twist-ear", "Twist · By ear", ""),
        ("party-3", "Party · 3 players · Classic · Untimed", ""),
        ("party-2-1-0-3", "Party · 2 players · Classic · Untimed · 3 lives", ""),
        ("practice", "Practice", "No pressure"),
        (&Task::FirstSteps.variant().key(), "Practice", "First steps"),
        (&drill_task(13).key(), "Practice", "from=13 to=13 group=3"),
    ] {
        let cells = row(key);
        assert_eq!((&*cells[2], &*cells[10]), (mode, task));
    }
}

#[test]
fn the_player_column_follows_a_renaming_and_the_name_column_does_not() {
    let (_, mut archive) = played("classic", &[]);
    let player = add_player(&mut archive, "Bob");
    finish(
        &mut archive,
        &finished("classic", 1, 1),
        &GameMeta { player, seats: guests(&["Bob"]), ..meta(0) },
    );
    change_player(&mut archive, player, |player| player.name = Name::new("Robert"));
    assert!(
        archive
            .records()
            .csv()
            .ends_with(&format!(",Classic,\"Bob\",1,1,lost,1,,\"Robert\",,,,{}\r\n", player.0))
    );
}

#[test]
fn the_seed_column_has_the_seed_of_a_set_task() {
    let (_, mut archive) = played("practice", &[]);
    finish(&mut archive, &finished("practice", 42, 1), &GameMeta { known: true, seed: Some(42), ..meta(0) });
    assert!(archive.records().csv().ends_with(",No pressure,1,42,0mkfedmo000000\r\n"));
    assert_eq!(row("practice")[12], "");
}

#[test]
fn player_id_tells_two_sams_apart_follows_a_merge_and_is_empty_for_a_party() {
    let mut archive = device(0, &["Sam", "Sam"]);
    let [first, second] = [0, 1].map(|index| archive.records().players()[index].id);
    finish_party(&mut archive, [first, second], 50);
    let ids = |records: &Records| -> Vec<String> {
        records.csv().lines().skip(1).map(|row| row.rsplit(',').next().unwrap().into()).collect()
    };
    assert_eq!(ids(archive.records()), [first.0.to_string(), second.0.to_string(), String::new()]);
    merge(&mut archive, first, second);
    assert_eq!(ids(archive.records()), [second.0.to_string(), second.0.to_string(), String::new()]);
}
