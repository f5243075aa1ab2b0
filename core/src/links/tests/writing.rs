//! The links that Simon writes, and that each reads back as it was written.

use proptest::prelude::*;
use proptest::sample::select;

use super::samples::*;
use crate::game::tests::driver::*;
use crate::game::tests::player::*;
use crate::game::*;
use crate::links::*;
use crate::records::tests::strategies::{any_id, duel_link, name};
use crate::records::tests::support::day;
use crate::records::*;

#[track_caller]
fn assert_round_trip(link: &Link) {
    assert_eq!(&Link::parse(&link.to_send()), link);
    assert_eq!(&Link::parse(&link.address()), link);
    assert_eq!(
        find_links(&format!("Look: https://example.org/{}", link.to_send())),
        std::slice::from_ref(link)
    );
}

#[test]
fn a_mode_or_a_seed_in_the_address_has_no_check() {
    for (variant, fragment) in [
        (variant("daily"), "#mode=daily"),
        (variant("party"), "#mode=party&players=2&add=1&timer=0"),
        (variant("party-2-1-0-3"), "#mode=party&players=2&add=1&timer=0&lives=3"),
        (Task::NoPressure.variant(), "#mode=practice"),
        (Task::FirstSteps.variant(), "#mode=practice&to=5&pace=slow&lives=0&pads=3"),
    ] {
        let link = Link::to(variant, NextGame::Fresh);
        assert_eq!([link.address(), link.to_send()], [fragment; 2]);
    }
    assert_eq!(task().address(), "#mode=practice&from=7&to=9&pace=slow&seed=42");
}

#[test]
fn a_link_to_be_sent_has_its_check_second_and_no_name_last() {
    for link in every_kind() {
        let fragment = link.to_send();
        let keys: Vec<&str> = fragment.split('&').map(|field| field.split_once('=').unwrap().0).collect();
        assert_eq!(keys[1], "check", "{fragment}");
        assert!(!["by", "for", "name1", "name2"].contains(keys.last().unwrap()), "{fragment}");
    }
}

#[test]
fn scores_are_written_as_their_mode_shows_them() {
    let in_mode = |key| Link { variant: Some(variant(key)), ..third_move("Bob", "") }.to_send();
    assert!(in_mode("classic").ends_with("&by=Bob&tally=1-0&last=11-9&beat=15&seed=516849227"));
    assert!(in_mode("span").contains("&tally=1-0&last=0.11-0.09&beat=0.15&"));
}

#[test]
fn a_party_replay_keeps_each_name_in_its_seat() {
    let link = replay("party-3-1-0-2", 2, &["Zoë & Co", "", "Jr."]);
    assert!(link.to_send().ends_with("&name1=Zo%C3%AB%20%26%20Co&name3=Jr%2E&players=3"));
    assert_round_trip(&link);
}

#[test]
fn a_long_replay_has_no_long_run_of_letters_and_digits() {
    let link = replay("classic", 22, &[]);
    let longest_run =
        link.to_send().split(|letter: char| !letter.is_ascii_alphanumeric()).map(str::len).max();
    assert_eq!(longest_run, Some(200));
    assert_round_trip(&link);
}

#[test]
fn any_mode_and_seed_round_trip() {
    check(300, (select(every_variant()), any::<u32>()), |(mode, seed)| {
        assert_round_trip(&Link::to(mode, NextGame::Fresh));
        if mode.mode() != Mode::Daily {
            assert_round_trip(&Link::to(mode, NextGame::Seed(seed)));
        }
    });
}

#[test]
fn any_challenge_move_or_verdict_round_trips() {
    let modes: Vec<Variant> = every_variant().into_iter().filter(|mode| mode.has_duels()).collect();
    check(1_000, (select(modes), duel_link()), |(mode, link)| {
        assert_round_trip(&Link::to(mode, NextGame::Duel(Box::new(link))));
    });
}

#[test]
fn any_daily_round_trips() {
    check(300, (any_id(), -9_999..9_999_i64, name(), 0..=999_u32, any::<bool>()), |fields| {
        let (game, offset, name, length, assisted) = fields;
        assert_round_trip(&Link {
            friend: Some(Friend { game, day: day(offset), name, length, assisted }),
            ..daily("")
        });
    });
}

#[test]
fn any_replay_round_trips() {
    for mode in every_variant() {
        check(2, (player(), prop::collection::vec(name(), mode.rules().seats)), |(player, names)| {
            let names = if names.iter().all(|name| name.is_empty()) { Vec::new() } else { names };
            assert_round_trip(&Link::to(mode, NextGame::Replay(player.play(mode).record(), names)));
        });
    }
}
