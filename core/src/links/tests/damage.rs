//! No link that was changed on its way is misread in silence.

use std::cell::Cell;

use percent_encoding::{NON_ALPHANUMERIC, utf8_percent_encode};

use super::samples::*;
use crate::game::tests::driver::*;
use crate::game::tests::player::check;
use crate::game::*;
use crate::links::*;
use crate::records::Name;
use crate::records::tests::strategies::damaged;
use crate::records::tests::support::{FIXTURES, fixture};

/// What a link says apart from names.
fn without_names(mut link: Link) -> Link {
    match &mut link.next {
        NextGame::Duel(duel) => (duel.by, duel.to) = Default::default(),
        NextGame::Replay(_, names) => names.clear(),
        NextGame::Fresh | NextGame::Seed(_) => {}
    }
    link.friend.iter_mut().for_each(|friend| friend.name = Name::default());
    link.problems.retain(|problem| *problem != LinkProblem::NameTooLong);
    link
}

/// Whether `fragment` reads as `link` does, names aside, or else gets a notice and offers nothing to play.
fn is_read_or_refused(fragment: &str, link: &Link) -> bool {
    let read = without_names(Link::parse(fragment));
    read == *link || !read.problems.is_empty() && (read.next, read.friend) == (NextGame::Fresh, None)
}

#[test]
fn any_one_character_changed_inserted_or_removed_is_harmless_or_gets_a_notice() {
    let letters: Vec<String> = "0159adekzA&=%#?.-+;/ 李".chars().map(String::from).collect();
    for link in every_kind() {
        let (whole, link) = (link.to_send(), without_names(link));
        // A link with no `#` has no fragment, so the changes begin after it.
        for at in 1..=whole.len() {
            let (start, rest) = whole.split_at(at);
            for end in [rest, rest.get(1..).unwrap_or_default()] {
                for letter in letters.iter().map(String::as_str).chain([""]) {
                    let fragment = [start, letter, end].concat();
                    assert!(is_read_or_refused(&fragment, &link), "{fragment}: {:?}", Link::parse(&fragment));
                }
            }
        }
    }
}

#[test]
fn a_link_says_so_wherever_it_is_cut() {
    for link in every_kind().into_iter().filter(|link| !matches!(link.next, NextGame::Replay(..))) {
        let whole = link.to_send();
        let first = whole.find('&').unwrap();
        // A cut at the first `&` leaves a plain link to the mode, which nothing can tell from a whole one.
        for cut in (2..whole.len()).filter(|&end| end != first && end != first + 1).map(|end| &whole[..end]) {
            let Link { next, friend, problems, .. } = Link::parse(cut);
            assert_eq!(
                (next, friend, problems),
                (NextGame::Fresh, None, vec![LinkProblem::CutShort]),
                "{cut}"
            );
        }
    }
}

#[test]
fn a_replay_that_is_cut_says_so_or_loses_only_its_names() {
    let link = replay("party-2-1-0", 1, &["Ann", "Bob"]);
    let (whole, nameless) = (link.to_send(), without_names(link));
    for cut in ("#replay=".len()..whole.len()).map(|end| &whole[..end]) {
        let read = Link::parse(cut);
        assert!(read == nameless || read.next == NextGame::Fresh && !read.problems.is_empty(), "{cut}");
    }
}

#[test]
fn case_encoding_unknown_keys_and_closing_punctuation_do_no_harm() {
    for link in every_kind().into_iter().chain([opening("leap-2-1", NextGame::Fresh)]) {
        let fragment = link.to_send();
        let mut forms = vec![
            fragment.to_uppercase(),
            format!("#{}", utf8_percent_encode(&fragment[1..], NON_ALPHANUMERIC)),
            format!("{fragment}?utm_source=chat&utm_medium=x"),
            format!("#utm_source=chat&{}&fbclid=x", &fragment[1..]),
        ];
        forms.extend(["&amp;", "&#38;", "&#038;", "&#x26;"].map(|escape| fragment.replace('&', escape)));
        forms.extend(
            [".", ").", "!?", "\"", ">", "…", "。", "%29", "%20", "*_"].map(|end| fragment.clone() + end),
        );
        for form in forms {
            assert_eq!(Link::parse(&form), link, "{form}");
        }
    }
}

#[test]
fn a_damaged_link_of_any_release_is_refused_or_opens_something_playable() {
    let files = FIXTURES.iter().filter(|folder| !["v1-merged", "v1-quick", "v2-numbered"].contains(folder));
    let text: String = files.map(|folder| fixture(folder, "links")).collect();
    let samples = text.split('"').filter(|text| text.starts_with('#')).map(String::from).collect();
    let watched = Cell::new(0);
    check(6_000, damaged(samples), |bytes| {
        let link = Link::parse(&String::from_utf8_lossy(&bytes));
        if link.variant.is_some() {
            assert_eq!(Link::parse(&link.address()).problems, []);
        }
        if let NextGame::Replay(record, _) = link.next {
            let mut viewer = Table::watching(&record);
            viewer.until(Stage::Over);
            assert_eq!(viewer.game().score(), record.rebuild(Moment(0)).unwrap().score());
            watched.update(|count| count + 1);
        }
    });
    assert!(watched.get() > 50, "{}", watched.get());
}
