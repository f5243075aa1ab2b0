//! Writes the fragments of Simon's own links. A name is never last, where its own punctuation would be
//! taken for a chat app's.

use super::fields::encode;
use super::link::{DIGITS, Link, NextGame};
use crate::game::{Mode, Score, Scoring, Variant};
use crate::records::{Challenge, Friend, Name, NoPoint};

impl Link {
    pub fn fragment(variant: Variant, next: &NextGame) -> String {
        let mut fields = variant_fields(variant);
        match next {
            NextGame::Fresh => {}
            NextGame::Seed(seed, None) => fields.push(format!("seed={seed}")),
            NextGame::Seed(seed, Some(challenge)) => {
                fields.extend(challenge_fields(challenge, variant.mode().scoring()));
                // A link of release 1 or 2 stays in the address bar as it came.
                match challenge.number {
                    0 => fields.push(format!("seed={seed}")),
                    _ => close(&mut fields, "seed", *seed),
                }
            }
            NextGame::Replay(record, names) => {
                fields = vec![format!("replay={record}")];
                fields.extend((1..).zip(names).filter_map(|(seat, it)| name(&format!("name{seat}"), it)));
                if fields.len() > 1 {
                    close(&mut fields, "players", names.len() as u32);
                }
            }
        }
        format!("#{}", fields.join("&"))
    }

    /// A Practice task with the same lights for everybody, to be sent.
    pub fn task_fragment(variant: Variant, seed: u32) -> String {
        let mut fields = variant_fields(variant);
        close(&mut fields, "seed", seed);
        format!("#{}", fields.join("&"))
    }

    /// The Daily, with the sender's result.
    pub fn daily_fragment(sender: &Friend) -> String {
        let mut fields = vec![format!("mode={}", Mode::Daily.key()), format!("day={}", sender.day)];
        fields.extend(name("by", &sender.name));
        fields.push(format!("id={}", sender.game));
        close(&mut fields, "got", sender.length);
        format!("#{}", fields.join("&"))
    }
}

fn variant_fields(variant: Variant) -> Vec<String> {
    let options = variant.link_options().map(|(option, value)| option.assignment(value));
    [format!("mode={}", variant.mode().key())].into_iter().chain(options).collect()
}

/// Adds the last field, and the one that shows whether it has arrived whole.
fn close(fields: &mut Vec<String>, key: &str, value: u32) {
    fields.insert(1, format!("{DIGITS}={}", value.to_string().len()));
    fields.push(format!("{key}={value}"));
}

fn challenge_fields(challenge: &Challenge, scoring: Scoring) -> impl Iterator<Item = String> {
    let pair = |key: &str, scoring: Scoring, [sender, receiver]: [Score; 2]| {
        format!("{key}={}-{}", scoring.text(sender), scoring.text(receiver))
    };
    let fields = [
        challenge.game.map(|id| format!("id={id}")),
        challenge.duel.map(|id| format!("duel={id}&move={}", challenge.number)),
        name("for", &challenge.to),
        challenge
            .no_point
            .map(|why| format!("void={}", if why == NoPoint::Quit { "quit" } else { "assisted" })),
        challenge.assisted.then(|| "assisted=1".into()),
        name("by", &challenge.by),
        challenge.tally.map(|tally| pair("tally", Scoring::Rounds, tally)),
        challenge.last.map(|last| pair("last", scoring, last)),
        (!challenge.is_verdict).then(|| format!("beat={}", scoring.text(challenge.score))),
    ];
    fields.into_iter().flatten()
}

fn name(key: &str, name: &Name) -> Option<String> {
    (!name.is_empty()).then(|| format!("{key}={}", encode(name)))
}
