//! Writes the JSON file that holds everything. `file.rs` reads it back.

use serde::Serialize;

use super::archive::Archive;
use super::values::{Friends, to_json};
use crate::game::Record;
use crate::records::fields::Version;
use crate::records::{Duel, Id, Player, Settings, Summary, UnfinishedGame};

/// Under the key `app`, it marks a file as Simon's.
pub(super) const APP: &str = "simon";

/// Each item is the same JSON as its value in storage.
#[derive(Serialize)]
struct Export<'a> {
    app: &'a str,
    v: Version,
    settings: &'a Settings,
    players: Vec<&'a Player>,
    games: Vec<ExportedGame<'a>>,
    unfinished: Vec<&'a UnfinishedGame>,
    duels: Vec<&'a Duel>,
    friends: Friends,
}

#[derive(Serialize)]
struct ExportedGame<'a> {
    id: Id,
    summary: &'a Summary,
    /// The game's record. `None` if it was removed to make room, or cannot be read.
    replay: Option<String>,
}

impl Archive {
    /// The text of a file with all the records, even those that storage has refused.
    pub fn export(&mut self) -> String {
        // A first player who exists only in memory would get another id at the next visit. Once they are
        // stored, the id in the file is theirs for good.
        self.store_unstored();
        let records = &self.records;
        let games = records.games.values().map(|entry| ExportedGame {
            id: entry.id,
            summary: &entry.summary,
            replay: self.replay(entry.id).filter(|text| Record::parse(text).is_ok()),
        });
        to_json(&Export {
            app: APP,
            v: Version::default(),
            settings: &records.settings,
            players: records.players.values().collect(),
            games: games.collect(),
            unfinished: records.unfinished.values().collect(),
            duels: records.duels.values().collect(),
            friends: Friends::new(records.friends.clone()),
        })
    }
}
