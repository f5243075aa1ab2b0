//! A link of each kind that Simon writes.

use crate::game::tests::driver::*;
use crate::game::*;
use crate::links::*;
use crate::records::tests::support::{DAY, id};
use crate::records::*;

pub fn opening(key: &str, next: NextGame) -> Link {
    Link::to(variant(key), next)
}

/// In Leap, with a tally unless it is a challenge.
fn duel(message: Message, by: &str, to: &str) -> Link {
    let tally = Tally { points: [Score(1), Score(0)], last: Some([Score(11), Score(9)]), no_point: None };
    let tally = if message.reply().is_some() { tally } else { Tally::default() };
    opening(
        "leap-2-1",
        NextGame::Duel(Box::new(DuelLink { message, tally, by: Name::new(by), to: Name::new(to) })),
    )
}

fn offered() -> Move {
    Move { game: id(3), seed: 516_849_227, score: Score(15), assisted: false }
}

pub fn challenge(by: &str) -> Link {
    duel(Message::Challenge(offered()), by, "")
}

pub fn third_move(by: &str, to: &str) -> Link {
    duel(Message::Move(Reply { duel: id(1), number: 3, re: Some(id(2)) }, offered()), by, to)
}

pub fn verdict(by: &str, to: &str) -> Link {
    duel(Message::Verdict(Reply { duel: id(1), number: 2, re: Some(id(2)) }), by, to)
}

pub fn daily(name: &str) -> Link {
    let friend = Friend { game: id(4), day: DAY, name: Name::new(name), length: 11, assisted: true };
    Link { friend: Some(friend), ..opening("daily", NextGame::Fresh) }
}

pub fn task() -> Link {
    opening("practice-7-1-9-slow", NextGame::Seed(42))
}

pub fn replay(key: &str, rounds: usize, names: &[&str]) -> Link {
    let names = names.iter().map(|name| Name::new(name)).collect();
    opening(key, NextGame::Replay(finished(key, 1, rounds).record(), names))
}

/// Each kind with names and without, and a Classic move with every field that a move can have.
pub fn every_kind() -> Vec<Link> {
    let mut void = Link { variant: Some(variant("classic")), ..third_move("A&B = 100%41!", "?A=B!") };
    if let NextGame::Duel(link) = &mut void.next {
        link.tally.no_point = Some(NoPoint::Assisted);
        link.message = Message::Move(link.message.reply().unwrap(), Move { assisted: true, ..offered() });
    }
    let in_classic = |link| Link { variant: Some(variant("classic")), ..link };
    vec![
        challenge("ZO李 B."),
        in_classic(challenge("")),
        third_move("BOB", "ANN"),
        third_move("", ""),
        void,
        verdict("BOB", "ANN"),
        in_classic(verdict("", "")),
        daily("ANN"),
        daily(""),
        task(),
        replay("classic", 2, &[]),
        replay("party-2-1-0", 1, &["ANN!", "李"]),
    ]
}
