//! What an import did, and what it left out.

use super::{Change, PlayerId, Records, Summary};

/// The report of an import. Each item of the file was added, was here already, or is counted as left out.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Imported {
    /// Finished games that were new, or had got further in the file.
    pub added: usize,
    /// The same for games that are paused.
    pub paused: usize,
    /// Who got those games. The rest of them are Parties, which are nobody's.
    pub received: Vec<Received>,
    /// Duels that were new, or had got further in the file.
    pub duels: usize,
    /// Friends' Dailies that were new.
    pub friends: usize,
    /// The players who had no name here, and took the one in the file.
    pub named: Vec<PlayerId>,
    /// The file's finished games that this device had already.
    pub already_here: usize,
    /// What took the place of a damaged stored value. These games count among those `added` too.
    pub repaired: ItemCounts,
    /// What was left out because storage was full or blocked.
    pub no_room: ItemCounts,
    /// What was left out because this device has a damaged value under the same key, which stays.
    pub damaged_here: ItemCounts,
    /// The same, where a later release wrote that value.
    pub newer_here: ItemCounts,
    /// Friends' Dailies that were left out because their date has as many as it may.
    pub friends_over_limit: usize,
    /// The device was unused, and now has the file's players and settings in place of its own.
    pub is_whole: bool,
    /// The file was saved in an encoding that the browser could not read every letter of.
    pub is_garbled: bool,
}

/// What an import brought one player.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Received {
    pub player: PlayerId,
    /// The import added the player too.
    pub is_new: bool,
    /// The number of finished games.
    pub added: usize,
    /// The number of paused games.
    pub paused: usize,
}

/// How many of a file's items there are of each kind.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct ItemCounts {
    pub players: usize,
    pub games: usize,
    pub paused: usize,
    pub duels: usize,
    pub friends: usize,
    pub replays: usize,
    pub has_settings: bool,
}

impl ItemCounts {
    /// Counts the items that `change` would add to `records`.
    pub(crate) fn count(&mut self, change: &Change, records: &Records) {
        match change {
            Change::Player(_) => self.players += 1,
            Change::Game(..) => self.games += 1,
            Change::Unfinished(_) => self.paused += 1,
            Change::Duel(_) => self.duels += 1,
            // All friends are one stored value, which an import only adds to.
            Change::Friends(all) => self.friends += all.len() - records.friends.len(),
            Change::Settings(_) => self.has_settings = true,
            Change::Replay(..) => self.replays += 1,
            Change::Remove(_) => {}
        }
    }
}

impl Imported {
    /// Counts a change that storage has taken. `records` are as they were just before it.
    pub(crate) fn count_written(&mut self, change: &Change, records: &Records) {
        let owner = |game: &Summary| (!game.is_party()).then(|| records.resolve(game.player));
        match change {
            // A merged player is not listed, and their games count for whom they were merged into.
            Change::Player(player) if player.merged_into.is_some() => {}
            // A name is all that an import changes of a player who is here.
            Change::Player(player) if records.players.contains_key(&player.id) => self.named.push(player.id),
            Change::Player(player) => self.received_by(player.id).is_new = true,
            Change::Game(_, game) => {
                self.added += 1;
                if let Some(player) = owner(game) {
                    self.received_by(player).added += 1;
                }
            }
            Change::Unfinished(game) => {
                self.paused += 1;
                if let Some(player) = owner(&game.summary) {
                    self.received_by(player).paused += 1;
                }
            }
            Change::Duel(_) => self.duels += 1,
            Change::Friends(all) => self.friends += all.len() - records.friends.len(),
            Change::Settings(_) | Change::Replay(..) | Change::Remove(_) => {}
        }
    }

    /// The player's line in `received`, which is added if they have none yet.
    fn received_by(&mut self, player: PlayerId) -> &mut Received {
        let index = self.received.iter().position(|line| line.player == player).unwrap_or_else(|| {
            self.received.push(Received { player, ..Received::default() });
            self.received.len() - 1
        });
        &mut self.received[index]
    }
}
