//! Fragments, as written and as they come back from a chat app.

use percent_encoding::{NON_ALPHANUMERIC, utf8_percent_encode};

use super::support::*;
use crate::game::tests::driver::*;
use crate::game::*;
use crate::history::*;

fn opening(key: &str, offer: Offer) -> Link {
    Link { variant: Some(variant(key)), offer, problems: Vec::new() }
}

fn challenge(by: &str) -> Offer {
    Offer::Seed(42, Some(Challenge { score: Score(7), by: by.into() }))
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
        ("#mode=1978", "1978-1-1"),
        ("#mode=1978&game=3&skill=4", "1978-3-4"),
        ("#mode=twist", "twist-rewind"),
        ("#mode=twist&twist=ear", "twist-ear"),
    ] {
        assert_eq!(Link::parse(fragment), opening(key, Offer::Fresh), "{fragment}");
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
        assert_eq!(Link::parse(&format!("#mode=span&seed={seed}")), opening("span", Offer::Seed(seed, None)));
    }
    assert_eq!(Link::parse("#seed=007"), opening("classic", Offer::Seed(7, None)));
}

#[test]
fn case_encoding_unknown_keys_and_closing_punctuation_do_no_harm() {
    let replay = Offer::Replay(finished("leap-2-1", 1, 2).record());
    for offer in [Offer::Fresh, Offer::Seed(42, None), challenge("A&B = 100%41!"), replay] {
        let fragment = Link::fragment(variant("leap-2-1"), &offer);
        let mut forms = vec![
            fragment.to_uppercase(),
            format!("#{}", utf8_percent_encode(&fragment[1..], NON_ALPHANUMERIC)),
            fragment.replace('&', "&amp;"),
            format!("#utm_source=chat&{}&fbclid=x", &fragment[1..]),
        ];
        forms.extend(
            [".", ").", "!?", "\"", ">", "…", "。", "%29", "%20", "*_"].map(|end| fragment.clone() + end),
        );
        for form in forms {
            assert_eq!(Link::parse(&form), opening("leap-2-1", offer.clone()), "{form}");
        }
    }
}

#[test]
fn a_bad_value_is_named_and_the_rest_of_the_link_holds() {
    for (fragment, named, key, offer) in [
        ("#mode=Chess", "mode=Chess", "classic", Offer::Fresh),
        ("#mode=goal&to=15&seed=3", "to=15", "goal-10", Offer::Seed(3, None)),
        ("#mode=leap&add=&timer=1", "add=", "leap-1-1", Offer::Fresh),
        ("#mode=span&seed=4294967296", "seed=4294967296", "span", Offer::Fresh),
        ("#mode=span&seed=-1", "seed=-1", "span", Offer::Fresh),
        ("#mode=span&seed=1.5", "seed=1.5", "span", Offer::Fresh),
        ("#mode=span&seed=0x10", "seed=0x10", "span", Offer::Fresh),
        ("#mode=daily&seed=1", "seed=1", "daily", Offer::Fresh),
        ("#mode=classic&beat=lots&seed=1", "beat=lots", "classic", Offer::Seed(1, None)),
    ] {
        let link = Link::parse(fragment);
        assert!(
            matches!(&link.problems[..], [problem] if problem.contains(&format!("“{named}”"))),
            "{link:?}"
        );
        assert_eq!((link.variant, link.offer), (Some(variant(key)), offer));
    }
}

#[test]
fn a_long_bad_value_or_name_is_shortened() {
    let link = Link::parse(&format!("#mode={0}&by={0}&beat=7&seed=42", "李".repeat(5_000)));
    assert!(link.problems[0].chars().count() < 120);
    assert_eq!(link.offer, challenge(&"李".repeat(20)));
}

#[test]
fn a_replay_that_cannot_be_shown_says_why() {
    for (text, cause) in [
        ("1.classic.42.3700y100u24", "cut short"),
        ("1.classic.42.3700y100u0z", "cut short"),
        ("1.classic.42.100y9999z", "damaged"),
        ("nonsense", "damaged"),
        ("2.classic.42.0q0z", "from a newer version of Simon"),
    ] {
        let problems = vec![format!("This replay is {cause}, so it cannot be shown.")];
        assert_eq!(Link::parse(&format!("#replay={text}")), Link { problems, ..Link::default() });
    }
}

#[test]
fn a_link_may_be_64_kb_and_no_more() {
    let mut fragment = String::from("#mode=span&padding=");
    fragment += &"x".repeat(64 * 1024 - fragment.len());
    assert!(Link::fits(&fragment));
    assert_eq!(Link::parse(&fragment), opening("span", Offer::Fresh));
    fragment.push('x');
    let link = Link::parse(&fragment);
    assert!(!Link::fits(&fragment) && link.variant.is_none() && link.problems[0].contains("64 KB"));
}

#[test]
fn the_busiest_links_that_fit_open_and_play_to_an_end() {
    for (key, step) in
        [("encore-0", "0s0t"), ("encore-0", "99999c"), ("span", "3001p0c"), ("classic", "0ab0aa")]
    {
        let link = Link::parse(&format!("#replay=1.{key}.1.{}0q0z", step.repeat(65_000 / step.len())));
        let Offer::Replay(record) = link.offer else { panic!("{step}: {:?}", link.problems) };
        let mut viewer = Table::watching(&record);
        viewer.with(|console| console.advance(Moment(i64::from(i32::MAX))));
        assert_eq!(viewer.view().stage, Stage::Over);
    }
}

#[test]
fn a_running_game_remembers_its_challenge() {
    let ticket = Ticket { challenge: Some(Challenge { score: Score(7), by: "李".into() }), ..ticket(0) };
    let (shelf, mut archive) = played("classic", &[]);
    archive.save_run(&shelf, run(&Table::start("classic", 42), &ticket)).unwrap();
    assert_eq!(shelf.archive().runs()[0].reopen().unwrap().1, ticket);
}
