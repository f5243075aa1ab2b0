//! Writes the fragments of Simon's own links. A name is never last, where its own punctuation would be
//! taken for a chat app's.

use super::fields::{encode, is_name};
use super::link::{Link, NextGame};
use crate::game::{Record, Score, Scoring, Variant};
use crate::records::{DuelLink, Friend, Name, NoPoint, hash};

/// The second field of a link that is written to be sent. It shows whether the link has arrived as it left.
pub(super) const CHECK: &str = "check";
/// Some chat apps break a link at a run of about 300 letters and digits, so a replay has a dot this often.
const LONGEST_RUN: usize = 200;

/// A key, and its value as it is written.
type Field = (String, String);

impl Link {
    /// A link that opens `next` in `variant`.
    pub fn to(variant: Variant, next: NextGame) -> Self {
        Self { variant: Some(variant), next, ..Self::default() }
    }

    /// The fragment for the address bar. A mode and a seed have no `check` there, so that people can edit them.
    pub fn address(&self) -> String {
        let is_plain = matches!(self.next, NextGame::Fresh | NextGame::Seed(_)) && self.friend.is_none();
        if is_plain { join(self.fields()) } else { self.to_send() }
    }

    /// The fragment for a message, with a `check` unless it only names a mode.
    pub fn to_send(&self) -> String {
        let mut fields = self.fields();
        if self.next != NextGame::Fresh || self.friend.is_some() {
            fields.insert(1, field(CHECK, self.check()));
        }
        join(fields)
    }

    /// A checksum of all that the link says, names aside.
    pub(super) fn check(&self) -> String {
        let mut fields = self.fields();
        fields.retain(|(key, _)| !is_name(key));
        format!("{:08x}", hash(&join(fields)) as u32)
    }

    /// The fields in the order in which they are written, without `check`.
    fn fields(&self) -> Vec<Field> {
        let variant = self.variant.unwrap_or_default();
        let options =
            variant.link_options().map(|(option, value)| field(option.key.name(), option.text(value)));
        let mut fields: Vec<Field> =
            [field("mode", variant.mode().key())].into_iter().chain(options).collect();
        match &self.next {
            NextGame::Fresh => fields.extend(self.friend.iter().flat_map(friend_fields)),
            NextGame::Seed(seed) => fields.push(field("seed", seed)),
            NextGame::Duel(link) => fields.extend(duel_fields(link, variant.mode().scoring())),
            NextGame::Replay(record, names) => fields = replay_fields(record, names),
        }
        fields
    }
}

fn friend_fields(sender: &Friend) -> impl Iterator<Item = Field> {
    let fields = [
        Some(field("day", sender.day)),
        name("by", &sender.name),
        Some(field("id", sender.game)),
        sender.assisted.then(|| field("assisted", 1)),
        Some(field("got", sender.length)),
    ];
    fields.into_iter().flatten()
}

fn duel_fields(link: &DuelLink, scoring: Scoring) -> impl Iterator<Item = Field> {
    let offered = link.message.offered();
    let reply = link.message.reply();
    let tally = link.tally;
    let pair = |scoring: Scoring, pair: [Score; 2]| pair.map(|score| scoring.text(score)).join("-");
    let fields = [
        // A derived id is left out, since the reader derives the same one from the other fields.
        offered.filter(|it| !it.game.is_derived()).map(|it| field("id", it.game)),
        reply.map(|it| field("duel", it.duel)),
        reply.map(|it| field("move", it.number)),
        reply.and_then(|it| it.re).map(|re| field("re", re)),
        name("for", &link.to),
        tally.no_point.map(|why| field("void", if why == NoPoint::Quit { "quit" } else { "assisted" })),
        offered.filter(|it| it.assisted).map(|_| field("assisted", 1)),
        name("by", &link.by),
        (reply.is_some() || tally != Default::default())
            .then(|| field("tally", pair(Scoring::Rounds, tally.points))),
        tally.last.map(|last| field("last", pair(scoring, last))),
        offered.map(|it| field("beat", scoring.text(it.score))),
        offered.map(|it| field("seed", it.seed)),
    ];
    fields.into_iter().flatten()
}

fn replay_fields(record: &Record, names: &[Name]) -> Vec<Field> {
    let text = record.to_string();
    let runs: Vec<_> = text.as_bytes().chunks(LONGEST_RUN).map(String::from_utf8_lossy).collect();
    let mut fields = vec![field("replay", runs.join("."))];
    fields.extend((1..).zip(names).filter_map(|(seat, it)| name(&format!("name{seat}"), it)));
    if fields.len() > 1 {
        fields.push(field("players", names.len()));
    }
    fields
}

/// The field for a name. `None` if the name is empty.
fn name(key: &str, name: &Name) -> Option<Field> {
    (!name.is_empty()).then(|| field(key, encode(name)))
}

fn field(key: &str, value: impl ToString) -> Field {
    (key.to_owned(), value.to_string())
}

/// Makes a fragment such as `#mode=goal&to=20`.
fn join(fields: Vec<Field>) -> String {
    let parts: Vec<String> = fields.iter().map(|(key, value)| format!("{key}={value}")).collect();
    format!("#{}", parts.join("&"))
}
