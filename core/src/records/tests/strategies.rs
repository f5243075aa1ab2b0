//! Generated values for the property tests.

use proptest::prelude::*;
use proptest::sample::{Index, select};

use crate::game::Score;
use crate::records::*;

/// Noise, or one of the samples with a few stretches replaced.
pub fn damaged(samples: Vec<String>) -> impl Strategy<Value = Vec<u8>> {
    let words =
        ["", "0", "9", "-1", "4294967295", "99999999999", "1e308", "null", "\"", "%", "&", ".", "p", "李"];
    let patch = prop_oneof![4 => select(words.to_vec()).prop_map(Vec::from), 1 => any::<[u8; 1]>().prop_map(Vec::from)];
    let edits = prop::collection::vec((any::<Index>(), 0..3_usize, patch), 1..3);
    let edited = (select(samples), edits).prop_map(|(sample, edits)| {
        let mut bytes = sample.into_bytes();
        for (at, length, patch) in edits {
            let at = at.index(bytes.len());
            bytes.splice(at..bytes.len().min(at + length), patch);
        }
        bytes
    });
    prop_oneof![6 => edited, 1 => any::<Vec<u8>>(), 1 => any::<String>().prop_map(Vec::from)]
}

pub fn name() -> impl Strategy<Value = Name> {
    let letter = prop_oneof![any::<char>(), select(&['&', '=', '%', '#', '+', '"', ' ', '.', '2', '6'][..])];
    prop::collection::vec(letter, 0..45).prop_map(|letters| Name::new(&String::from_iter(letters)))
}

pub fn any_id() -> impl Strategy<Value = Id> {
    (0..4_000_000_000_000_u64, any::<u32>()).prop_map(|(time, random)| Id::new(time, random))
}

/// A challenge, a move or a verdict.
pub fn duel_link() -> impl Strategy<Value = DuelLink> {
    let offered = || {
        let fields = (any_id(), any::<u32>(), any::<u32>().prop_map(Score), any::<bool>());
        fields.prop_map(|(game, seed, score, assisted)| Move { game, seed, score, assisted })
    };
    let reply = |first| {
        let fields = (any_id(), first..=MAX_MOVES, prop::option::of(any_id()));
        fields.prop_map(|(duel, number, re)| Reply { duel, number, re })
    };
    let message = prop_oneof![
        offered().prop_map(Message::Challenge),
        (reply(2), offered()).prop_map(|(reply, offered)| Message::Move(reply, offered)),
        reply(1).prop_map(Message::Verdict),
    ];
    let pair = |most: u32| [0..=most, 0..=most].prop_map(|pair| pair.map(Score));
    let no_point = select(&[None, Some(NoPoint::Assisted), Some(NoPoint::Quit)][..]);
    let tally = (pair(MAX_POINTS.0), prop::option::of(pair(u32::MAX)), no_point)
        .prop_map(|(points, last, no_point)| Tally { points, last, no_point });
    let fields = (message, prop_oneof![Just(Tally::default()), tally], name(), name());
    fields.prop_map(|(message, tally, by, to)| DuelLink { message, tally, by, to })
}
