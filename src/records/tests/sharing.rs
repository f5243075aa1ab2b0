//! Share text, names, and the CSV.

use super::support::*;
use crate::game::tests::driver::*;
use crate::game::*;
use crate::history::*;

fn text(table: &Table, known: bool, streak: u32) -> String {
    share_text(&summary(table, &Ticket { known, ..ticket(0) }), streak)
}

#[test]
fn a_result_is_shared_as_one_plain_sentence() {
    for (key, rounds, sentence) in [
        ("classic", 1, "I scored 1 in Simon (Classic), repeating 1 signal."),
        ("leap-2-1", 3, "I scored 3 in Simon (Leap · Hard · Timed), repeating 5 signals."),
        ("goal-10", 10, "I won at Simon (Goal · Normal) with a score of 10."),
        ("span", 14, "My mean span in Simon is 16.50."),
        ("party-3", 2, "We got as far as 2 signals in Simon (Party · 3 players · Classic · Untimed)."),
    ] {
        assert_eq!(text(&finished(key, 1, rounds), false, 0), sentence);
    }
}

#[test]
fn a_party_is_shared_under_its_winners_name() {
    let mut table = Table::start("party", 1);
    table.slip();
    table.rounds(1);
    assert!(text(&table, false, 0).starts_with("李 won at Simon"));
}

#[test]
fn a_score_that_does_not_rank_says_why() {
    assert!(text(&finished("classic", 1, 2), true, 0).ends_with("(known sequence)."));
    assert!(text(&finished("daily", 1, 2), true, 0).contains("(practice)."));
    assert!(text(&finished("span", 1, 2), false, 0).ends_with("(unfinished)."));
}

#[test]
fn the_daily_opens_with_a_sentence_and_reads_the_same_whatever_the_colours() {
    let wanted =
        "I scored 6 in the Simon Daily of 15 Jan 2026, repeating 3 signals.\n⬜⬜⬜⬛\n4 days in a row.";
    for seed in 0..8 {
        assert_eq!(text(&finished("daily", seed, 3), false, 4), wanted);
    }
    assert_eq!(Link::fragment(variant("daily"), &Offer::Fresh), "#mode=daily");
}

#[test]
fn names_stay_as_typed_up_to_twenty_characters() {
    for name in ["<b>Zoë</b>", "李", "O’Neil & \"Co\""] {
        assert_eq!(tidy_name(name), name);
    }
    assert_eq!(tidy_name(" \u{7} Ann\r\n"), "Ann");
    assert_eq!(tidy_name(&"é".repeat(25)), "é".repeat(20));
}

#[test]
fn the_csv_has_a_mark_for_excel_a_header_and_a_row_for_each_game() {
    let csv = sample().archive().csv();
    let rows: Vec<&str> = csv.split_terminator("\r\n").collect();
    assert_eq!(rows.len(), 11);
    assert_eq!(rows[0], "\u{feff}date,started_utc,mode,name,score,longest,outcome,ranked_score,mark");
    assert_eq!(rows[2], "2026-01-15,2026-01-15T12:00:01Z,Classic,\"Zoë\",15,5,lost,,known sequence");
    assert_eq!(rows[10], "2026-01-15,2026-01-15T12:00:09Z,Span,\"Zoë\",6.45,7,ended,6.45,");
}

#[test]
fn no_name_becomes_a_formula_or_breaks_a_row() {
    for (name, cell) in [
        ("=1+1", "\"'=1+1\""),
        ("+1", "\"'+1\""),
        ("-1", "\"'-1\""),
        ("@sum", "\"'@sum\""),
        ("\t=1", "\"'\t=1\""),
        ("a\",=1", "\"a\"\",=1\""),
        ("Jo-Ann", "\"Jo-Ann\""),
    ] {
        let (shelf, mut archive) = played("classic", &[]);
        let ticket = Ticket { players: vec![name.into()], ..ticket(0) };
        file(&mut archive, &shelf, &finished("classic", 1, 1), &ticket).unwrap();
        assert!(archive.csv().contains(&format!(",Classic,{cell},1,")), "{name}");
    }
}

#[test]
fn no_mode_title_needs_quoting_in_the_csv() {
    assert!(every_variant().into_iter().map(Variant::title).all(|title| !title.contains([',', '"'])));
}
