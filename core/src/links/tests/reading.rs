//! What a fragment opens, and what is said of one that is wrong.

use super::samples::*;
use crate::game::tests::driver::*;
use crate::game::*;
use crate::links::*;
use crate::records::*;

/// A challenge to beat 7 in Classic on seed 42, which names no game.
fn typed_challenge(by: &str) -> NextGame {
    let (by, seed, score) = (Name::new(by), 42, Score(7));
    let game = Move::id_for(variant("classic"), &by, Default::default(), seed, score);
    let message = Message::Challenge(Move { game, seed, score, assisted: false });
    NextGame::Duel(Box::new(DuelLink { message, tally: Tally::default(), by, to: Name::default() }))
}

#[test]
fn a_mode_opens_with_its_default_options_or_those_given() {
    for (fragment, key) in [
        ("#mode=classic", "classic"),
        ("#mode=goal", "goal-10"),
        ("#mode=goal&to=20", "goal-20"),
        ("#mode=leap", "leap-1-0"),
        ("#timer=1&mode=leap&add=3", "leap-3-1"),
        ("#mode=encore", "encore-0"),
        ("#mode=encore&strict=1", "encore-1"),
        ("#mode=party", "party-2-1-0"),
        ("#mode=party&players=4&timer=1", "party-4-1-1"),
        ("#mode=party&lives=3", "party-2-1-0-3"),
        ("#mode=practice", "practice"),
        ("#mode=practice&pads=3&to=5&pace=slow&lives=0", "practice-1-1-5-slow-0-0-0-3"),
        ("#mode=1978", "1978-1-1"),
        ("#mode=1978&game=3&skill=4", "1978-3-4"),
        ("#mode=twist", "twist-rewind"),
        ("#mode=twist&twist=ear", "twist-ear"),
    ] {
        assert_eq!(Link::parse(fragment), opening(key, NextGame::Fresh), "{fragment}");
    }
}

#[test]
fn a_fragment_that_names_no_game_chooses_nothing() {
    for fragment in ["", "#", "#top", "#utm_source=chat", "#&&="] {
        assert_eq!(Link::parse(fragment), Link::default());
    }
}

#[test]
fn a_seed_is_any_32_bit_number() {
    for seed in [0, 42, u32::MAX] {
        assert_eq!(Link::parse(&format!("#mode=span&seed={seed}")), opening("span", NextGame::Seed(seed)));
    }
    assert_eq!(Link::parse("#seed=007"), opening("classic", NextGame::Seed(7)));
}

#[test]
fn a_bad_value_is_named_and_the_rest_of_the_link_holds() {
    for (fragment, named, key, next) in [
        ("#mode=Chess", "mode=Chess", "classic", NextGame::Fresh),
        ("#mode=goal&to=15&seed=3", "to=15", "goal-10", NextGame::Seed(3)),
        ("#mode=leap&add=&timer=1", "add=", "leap-1-1", NextGame::Fresh),
        ("#mode=span&seed=4294967296", "seed=4294967296", "span", NextGame::Fresh),
        ("#mode=span&seed=-1", "seed=-1", "span", NextGame::Fresh),
        ("#mode=span&seed=1.5", "seed=1.5", "span", NextGame::Fresh),
        ("#mode=span&seed=0x10", "seed=0x10", "span", NextGame::Fresh),
        ("#mode=practice&from=0&add=2", "from=0", "practice-1-2", NextGame::Fresh),
        ("#mode=practice&from=5&to=100", "to=100", "practice-5", NextGame::Fresh),
        ("#mode=practice&pace=quick", "pace=quick", "practice", NextGame::Fresh),
        ("#mode=party&lives=0", "lives=0", "party", NextGame::Fresh),
        ("#mode=classic&tally=10000-0&beat=7&seed=42", "tally=10000-0", "classic", typed_challenge("")),
        (
            "#mode=classic&tally=99999999999-0&beat=7&seed=42",
            "tally=99999999999-0",
            "classic",
            typed_challenge(""),
        ),
        ("#mode=classic&tally=-1-0&beat=7&seed=42", "tally=-1-0", "classic", typed_challenge("")),
        ("#mode=classic&tally=1-2-3&beat=7&seed=42", "tally=1-2-3", "classic", typed_challenge("")),
        ("#mode=classic&last=11&beat=7&seed=42", "last=11", "classic", typed_challenge("")),
        ("#mode=daily&seed=1", "seed=1", "daily", NextGame::Fresh),
        ("#mode=classic&beat=lots&seed=1", "beat=lots", "classic", NextGame::Seed(1)),
    ] {
        let link = Link::parse(fragment);
        assert!(
            matches!(&link.problems[..], [LinkProblem::BadValue { field, .. }] if field == named),
            "{link:?}"
        );
        assert_eq!((link.variant, link.next), (Some(variant(key)), next));
    }
}

#[test]
fn a_long_bad_value_or_name_is_shortened() {
    let link = Link::parse(&format!("#mode={0}&by={0}&beat=7&seed=42", "李".repeat(5_000)));
    let bad_mode =
        LinkProblem::BadValue { field: format!("mode={}…", "李".repeat(40)), expected: Expected::Mode };
    assert_eq!(link.problems, [bad_mode, LinkProblem::NameTooLong]);
    assert_eq!(link.next, typed_challenge(&"李".repeat(40)));
}

#[test]
fn a_replay_that_cannot_be_shown_says_why() {
    for (text, cause) in [
        ("1.classic.42.3700y100u24", RecordError::CutShort),
        ("1.classic.42.3700y100u0z", RecordError::CutShort),
        ("1.classic.42.100y9999z", RecordError::Damaged),
        ("nonsense", RecordError::Damaged),
        ("2.classic.42.0q0z", RecordError::Newer),
    ] {
        let problems = vec![LinkProblem::Replay(cause)];
        assert_eq!(Link::parse(&format!("#replay={text}")), Link { problems, ..Link::default() });
    }
}

#[test]
fn a_link_may_be_64_kb_and_no_more() {
    let mut fragment = String::from("#mode=span&padding=");
    fragment += &"x".repeat(64 * 1024 - fragment.len());
    assert!(Link::fits(&fragment));
    assert_eq!(Link::parse(&fragment), opening("span", NextGame::Fresh));
    fragment.push('x');
    let link = Link::parse(&fragment);
    assert!(!Link::fits(&fragment) && link.variant.is_none() && link.problems == [LinkProblem::TooLong]);
}

#[test]
fn the_busiest_links_that_fit_open_and_play_to_an_end() {
    for (key, step) in
        [("encore-0", "0s0t"), ("encore-0", "99999c"), ("span", "3001p0c"), ("classic", "0ab0aa")]
    {
        let link = Link::parse(&format!("#replay=1.{key}.1.{}0q0z", step.repeat(65_000 / step.len())));
        let NextGame::Replay(record, _) = link.next else { panic!("{step}: {:?}", link.problems) };
        let mut viewer = Table::watching(&record);
        viewer.with(|console| console.advance(Moment(i64::from(i32::MAX))));
        assert_eq!(viewer.view().stage, Stage::Over);
    }
}

#[test]
fn a_bad_option_says_what_was_expected() {
    let problems = Link::parse("#mode=practice&from=0&group=2").problems;
    let bad = |field: &str, expected| LinkProblem::BadValue { field: field.into(), expected };
    let groups = Expected::OneOf(["0", "3", "4"].map(String::from).to_vec());
    assert_eq!(problems, [bad("from=0", Expected::Range(1, 99)), bad("group=2", groups)]);
}

#[test]
fn a_name_survives_a_plus_for_a_space_and_being_encoded_again() {
    for by in ["Zo%C3%AB%20B", "Zo%C3%AB+B", "Zoë B", "Zo%25C3%25AB%2520B"] {
        assert_eq!(
            Link::parse(&format!("#mode=classic&by={by}&beat=7&seed=42")),
            opening("classic", typed_challenge("Zoë B"))
        );
    }
}

#[test]
fn a_challenge_with_no_check_that_is_cut_before_its_seed_says_so_and_opens_the_mode() {
    for by in ["by=Bob&", ""] {
        let fragment = format!("#mode=leap&add=2&timer=1&{by}tally=1-0&last=11-9&beat=15&seed=42");
        let first_value = "#mode=leap&add=2&timer=1&tally=".len();
        for end in first_value..=fragment.len() - "42".len() {
            let link = Link::parse(&fragment[..end]);
            assert_eq!((link.variant, link.next), (Some(variant("leap-2-1")), NextGame::Fresh));
            assert_eq!(link.problems.len(), 1, "{}", &fragment[..end]);
        }
    }
    assert_eq!(Link::parse("#mode=classic&by=Bob&beat=7").problems, [LinkProblem::CutShort]);
}

#[test]
fn a_duels_link_with_a_bad_field_offers_no_move() {
    let whole = "#mode=classic&duel=0mkfedmo000007&move=3&void=quit&tally=1-0&beat=15&seed=42";
    assert_eq!(Link::parse(whole).problems, []);
    for (good, bad) in
        [("tally=1-0", "tally=1e9-0"), ("move=3", "move=100000"), ("duel=0mk", "duel=<b>"), ("=quit", "=x")]
    {
        let link = Link::parse(&whole.replace(good, bad));
        assert!(
            matches!((&link.next, &link.problems[..]), (NextGame::Fresh, [LinkProblem::Spoilt { .. }])),
            "{link:?}"
        );
    }
}

#[test]
fn a_dailys_link_with_a_bad_field_adds_no_friend() {
    for fields in ["day=2026-13-01&got=3", "day=%2B99999-01-01&got=3", "day=2026-12-25&got=1000"] {
        let link = Link::parse(&format!("#mode=daily&digits=1&by=Ann&id=0mkfedmo000007&{fields}"));
        assert_eq!(
            (link.variant, link.friend, link.problems.len()),
            (Some(variant("daily")), None, 1),
            "{fields}"
        );
    }
}
