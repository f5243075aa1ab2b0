//! The text of a record, and of the modes and scores in it.

use proptest::prelude::*;

use super::driver::*;
use super::player::*;
use crate::game::*;

#[test]
fn a_record_reads_as_documented() {
    assert_eq!(finished("classic", 42, 1).record().to_string(), "1.classic.42.3700y100u2400g2500z");
}

#[test]
fn any_inputs_round_trip_as_text_that_chat_apps_leave_alone() {
    let steps = prop::collection::vec((0..100_000_i64, input()), 0..40);
    check(500, (prop::sample::select(every_variant()), any::<u32>(), steps), |(variant, seed, steps)| {
        let mut record = Record::new(variant, seed);
        for (wait, input) in steps {
            record.length = record.length + Millis(wait);
            record.inputs.push((record.length, input));
        }
        let text = record.to_string();
        assert!(text.chars().all(|letter| matches!(letter, 'a'..='z' | '0'..='9' | '.' | '-')));
        assert_eq!(Record::parse(&text), Ok(record));
    });
}

#[test]
fn a_record_cut_anywhere_says_so() {
    let text = finished("leap-2-1", 42, 2).record().to_string();
    for end in 1..text.len() {
        assert_eq!(Record::parse(&text[..end]), Err(RecordError::CutShort), "{}", &text[..end]);
    }
}

#[test]
fn newer_and_damaged_records_are_told_apart() {
    assert_eq!(Record::parse("2.whatever comes next"), Err(RecordError::Newer));
    for text in [
        "0.classic.1.0z",
        "one.classic.1.0z",
        "1.chess.1.0z",
        "1.goal-15.1.0z",
        "1.classic-1.1.0z",
        "1.classic.4294967296.0z",
        "1.classic.1.5x0z",
        "1.classic.1.-5g0z",
        "1.classic.1.0am0z",
        "1.classic.1.0az",
        "1.classic.1.99999999999999999999999999z",
        "1.classic.1.999999999999p999999999999c0z",
    ] {
        assert_eq!(Record::parse(text), Err(RecordError::Damaged), "{text}");
    }
}

#[test]
fn a_record_of_moves_that_the_game_would_refuse_is_damaged() {
    for text in ["1.classic.1.100g0z", "1.classic.1.0q0q0z", "1.classic.1.0s0z", "1.classic.1.99999r0z"] {
        assert_eq!(Record::parse(text).unwrap().rebuild(Moment(0)), Err(RecordError::Damaged), "{text}");
    }
}

#[test]
fn a_game_left_alone_for_thirty_years_comes_to_rest() {
    for variant in every_variant() {
        let record = Record::parse(&format!("1.{}.1.999999999999z", variant.key())).unwrap();
        assert_eq!(record.rebuild(Moment(0)).unwrap().deadlines().earliest(), None);
    }
}

#[test]
fn every_variant_is_read_back_from_its_key() {
    for variant in every_variant() {
        assert_eq!(Variant::from_key(&variant.key()), Some(variant));
    }
}

#[test]
fn a_key_that_names_no_variant_is_refused_and_not_taken_for_another() {
    for key in ["", "Classic", "goal-15", "goal-10-1", "twist-0", "practice-100", "leap--1", "span-"] {
        assert_eq!(Variant::from_key(key), None, "{key}");
    }
}

#[test]
fn scores_round_trip_as_text_and_nothing_else_is_a_score() {
    for scoring in [Scoring::Presses, Scoring::MeanSpan] {
        check(200, prop_oneof![0..2_000_u32, any::<u32>()], |score| {
            assert_eq!(scoring.parse(&scoring.text(Score(score))), Some(Score(score)));
        });
        for text in ["", "-1", "+1", "1e3", "6.456", "1,5", "4294967296"] {
            assert_eq!(scoring.parse(text), None, "{text}");
        }
    }
}

#[test]
fn a_score_tells_the_length_reached_except_in_span() {
    for variant in every_variant().into_iter().filter(|variant| variant.rules().is_solo()) {
        for rounds in [0, 1, 2] {
            let table = finished(&variant.key(), 1, rounds);
            let length = (variant.mode() != Mode::Span).then_some(table.game().longest().len() as u32);
            assert_eq!(variant.rules().length_at(table.game().score()), length, "{}", variant.key());
        }
    }
}
