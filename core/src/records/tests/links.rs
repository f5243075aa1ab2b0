//! Fragments, as written and as they come back from a chat app.

use percent_encoding::{NON_ALPHANUMERIC, utf8_percent_encode};

use crate::game::tests::driver::*;
use crate::game::*;
use crate::records::*;

fn opening(key: &str, next: NextGame) -> Link {
    Link { variant: Some(variant(key)), next, ..Link::default() }
}

fn challenge(by: &str) -> NextGame {
    NextGame::Seed(42, Some(Challenge { score: Score(7), by: Name::new(by), ..Challenge::default() }))
}

/// The third move of a duel.
fn rematch(by: &str) -> NextGame {
    let (tally, last) = (Some([Score(1), Score(0)]), Some([Score(11), Score(9)]));
    NextGame::Seed(
        42,
        Some(Challenge { score: Score(15), by: Name::new(by), tally, last, ..Challenge::default() }),
    )
}

/// The same, as it is written today.
fn third_move(to: &str) -> NextGame {
    let NextGame::Seed(_, Some(released)) = rematch("BOB") else { unreachable!() };
    let (to, duel, no_point) = (Name::new(to), Id::parse("0mkfedmo000007"), Some(NoPoint::Quit));
    NextGame::Seed(516_849_227, Some(Challenge { to, duel, number: 3, no_point, assisted: true, ..released }))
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
        assert_eq!(
            Link::parse(&format!("#mode=span&seed={seed}")),
            opening("span", NextGame::Seed(seed, None))
        );
    }
    assert_eq!(Link::parse("#seed=007"), opening("classic", NextGame::Seed(7, None)));
}

#[test]
fn case_encoding_unknown_keys_and_closing_punctuation_do_no_harm() {
    let replay = NextGame::Replay(finished("leap-2-1", 1, 2).record(), vec![Name::new("ANN!")]);
    for next in [
        NextGame::Fresh,
        NextGame::Seed(42, None),
        challenge("A&B = 100%41!"),
        rematch("ZO李 B."),
        third_move("?A=B!"),
        replay,
    ] {
        let fragment = Link::fragment(variant("leap-2-1"), &next);
        let mut forms = vec![
            fragment.to_uppercase(),
            format!("#{}", utf8_percent_encode(&fragment[1..], NON_ALPHANUMERIC)),
            fragment.replace('&', "&amp;"),
            format!("{fragment}?utm_source=chat&utm_medium=x"),
            format!("#utm_source=chat&{}&fbclid=x", &fragment[1..]),
        ];
        forms.extend(
            [".", ").", "!?", "\"", ">", "…", "。", "%29", "%20", "*_"].map(|end| fragment.clone() + end),
        );
        for form in forms {
            assert_eq!(Link::parse(&form), opening("leap-2-1", next.clone()), "{form}");
        }
    }
}

#[test]
fn a_bad_value_is_named_and_the_rest_of_the_link_holds() {
    for (fragment, named, key, next) in [
        ("#mode=Chess", "mode=Chess", "classic", NextGame::Fresh),
        ("#mode=goal&to=15&seed=3", "to=15", "goal-10", NextGame::Seed(3, None)),
        ("#mode=leap&add=&timer=1", "add=", "leap-1-1", NextGame::Fresh),
        ("#mode=span&seed=4294967296", "seed=4294967296", "span", NextGame::Fresh),
        ("#mode=span&seed=-1", "seed=-1", "span", NextGame::Fresh),
        ("#mode=span&seed=1.5", "seed=1.5", "span", NextGame::Fresh),
        ("#mode=span&seed=0x10", "seed=0x10", "span", NextGame::Fresh),
        ("#mode=practice&from=0&add=2", "from=0", "practice-1-2", NextGame::Fresh),
        ("#mode=practice&from=5&to=100", "to=100", "practice-5", NextGame::Fresh),
        ("#mode=practice&pace=quick", "pace=quick", "practice", NextGame::Fresh),
        ("#mode=party&lives=0", "lives=0", "party", NextGame::Fresh),
        ("#mode=classic&tally=10000-0&beat=7&seed=42", "tally=10000-0", "classic", challenge("")),
        ("#mode=classic&tally=99999999999-0&beat=7&seed=42", "tally=99999999999-0", "classic", challenge("")),
        ("#mode=classic&tally=-1-0&beat=7&seed=42", "tally=-1-0", "classic", challenge("")),
        ("#mode=classic&tally=1-2-3&beat=7&seed=42", "tally=1-2-3", "classic", challenge("")),
        ("#mode=classic&last=11&beat=7&seed=42", "last=11", "classic", challenge("")),
        ("#mode=daily&seed=1", "seed=1", "daily", NextGame::Fresh),
        ("#mode=classic&beat=lots&seed=1", "beat=lots", "classic", NextGame::Seed(1, None)),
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
    assert_eq!(link.next, challenge(&"李".repeat(40)));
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
fn links_are_written_as_documented() {
    let classic = Link::fragment(variant("classic"), &rematch("Bob"));
    assert_eq!(classic, "#mode=classic&by=Bob&tally=1-0&last=11-9&beat=15&seed=42");
    assert!(
        Link::fragment(variant("span"), &rematch("Bob")).contains("&tally=1-0&last=0.11-0.09&beat=0.15&")
    );
    for (variant, fragment) in [
        (variant("daily"), "#mode=daily"),
        (variant("party"), "#mode=party&players=2&add=1&timer=0"),
        (variant("party-2-1-0-3"), "#mode=party&players=2&add=1&timer=0&lives=3"),
        (Task::NoPressure.variant(), "#mode=practice"),
        (Task::FirstSteps.variant(), "#mode=practice&to=5&pace=slow&lives=0&pads=3"),
    ] {
        assert_eq!(Link::fragment(variant, &NextGame::Fresh), fragment);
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
            opening("classic", challenge("Zoë B"))
        );
    }
}

#[test]
fn a_challenge_cut_before_its_seed_says_so_and_opens_the_mode() {
    for by in ["Bob", ""] {
        let fragment = Link::fragment(variant("leap-2-1"), &rematch(by));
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
fn a_party_replay_keeps_each_name_in_its_seat() {
    let record = finished("party-3-1-0-2", 1, 2).record();
    let next = NextGame::Replay(record.clone(), ["Zoë & Co", "", "Jr."].map(Name::new).to_vec());
    let fragment = Link::fragment(record.variant, &next);
    assert_eq!(
        fragment,
        format!("#replay={record}&digits=1&name1=Zo%C3%AB%20%26%20Co&name3=Jr%2E&players=3")
    );
    assert_eq!(Link::parse(&(fragment + ").")), opening("party-3-1-0-2", next));
}

#[test]
fn a_link_that_is_written_to_be_sent_says_so_wherever_it_is_cut() {
    let first = Challenge { score: Score(7), number: 1, ..Challenge::default() };
    let verdict = Challenge { duel: Id::parse("0mkfedmo000007"), is_verdict: true, ..first.clone() };
    let friend =
        Friend {
            day: "2026-12-25".parse().unwrap(), name: Name::new("李"), length: 11, game: Id::new(1, 1)
        };
    let links = [third_move("Zoë"), NextGame::Seed(u32::MAX, Some(first)), NextGame::Seed(0, Some(verdict))];
    let links = links.map(|next| Link::fragment(variant("leap-2-1"), &next));
    for whole in links
        .into_iter()
        .chain([Link::daily_fragment(&friend), Link::task_fragment(variant("practice-7"), 42)])
    {
        assert_eq!(Link::parse(&whole).problems, []);
        let first = whole.find('&').unwrap();
        // A cut at the first `&` leaves a plain link to the mode, which nothing can tell from a whole one.
        for end in (2..whole.len()).filter(|&end| end != first && end != first + 1) {
            let Link { next, friend, problems, .. } = Link::parse(&whole[..end]);
            assert_eq!(
                (next, friend, problems),
                (NextGame::Fresh, None, vec![LinkProblem::CutShort]),
                "{}",
                &whole[..end]
            );
        }
    }
}

#[test]
fn a_duels_link_with_a_bad_field_offers_no_move() {
    let whole = Link::fragment(variant("classic"), &third_move("Ann"));
    for (good, bad) in
        [("tally=1-0", "tally=1e9-0"), ("move=3", "move=100000"), ("duel=0mk", "duel=<b>"), ("=quit", "=x")]
    {
        let link = Link::parse(&whole.replace(good, bad));
        assert!(
            matches!((&link.next, &link.problems[..]), (NextGame::Fresh, [LinkProblem::BadValue { .. }])),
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
