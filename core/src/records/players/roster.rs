//! Who is who: every stored player, and whom each of their ids means after any merges.

use std::cell::OnceCell;
use std::collections::{BTreeMap, HashMap};
use std::ops::Deref;

use super::player::{MAX_PLAYERS, Player, Seat};
use crate::records::{PlayerId, Records};

/// The most ids that a file may hold, or an import lead to: one for each player, merged or not, and their former ids.
pub const MAX_PLAYER_IDS: usize = 10 * MAX_PLAYERS;

/// Every stored player by their id, those who were merged into another included. It reads as that map does.
#[derive(Clone, Debug, Default, Eq)]
pub(crate) struct Roster {
    by_id: BTreeMap<PlayerId, Player>,
    /// For each known id, the player whom it means now. If Kit was merged into Ann, both their ids lead to
    /// Ann's. Every list of games asks this for each game, so it is worked out once after a change.
    meanings: OnceCell<HashMap<PlayerId, PlayerId>>,
}

impl Roster {
    /// The players, in order to change them.
    pub fn edit(&mut self) -> &mut BTreeMap<PlayerId, Player> {
        self.meanings.take();
        &mut self.by_id
    }

    /// How many ids are known: one for each player, merged or not, and their former ids.
    pub fn id_count(&self) -> usize {
        self.meanings().len()
    }

    /// The id of the player into whom `player` was merged directly. `None` if there is none, or if they have
    /// been removed.
    pub(super) fn merge_target(&self, player: &Player) -> Option<PlayerId> {
        player.merged_into.filter(|target| self.by_id.contains_key(target))
    }

    fn meanings(&self) -> &HashMap<PlayerId, PlayerId> {
        self.meanings.get_or_init(|| {
            let mut meanings = HashMap::new();
            for player in self.by_id.values() {
                let meaning = self.follow_merges(player.id, &mut meanings);
                // A former id that is also some player's own id means that player.
                for &former in player.former_ids.iter().filter(|id| !self.by_id.contains_key(id)) {
                    meanings.entry(former).or_insert(meaning);
                }
            }
            meanings
        })
    }

    /// Returns the id at the end of the merges that begin at the stored player `start`, and notes it in
    /// `meanings` for every player on the way. If the merges form a loop, that is the loop's oldest id.
    fn follow_merges(&self, start: PlayerId, meanings: &mut HashMap<PlayerId, PlayerId>) -> PlayerId {
        let mut path: Vec<PlayerId> = Vec::new();
        let mut current = start;
        let end = loop {
            if let Some(&known) = meanings.get(&current) {
                break known;
            }
            if let Some(loop_start) = path.iter().position(|&earlier| earlier == current) {
                break path[loop_start..].iter().fold(current, |oldest, &id| oldest.min(id));
            }
            path.push(current);
            match self.merge_target(&self.by_id[&current]) {
                Some(next) => current = next,
                None => break current,
            }
        };
        for id in path {
            meanings.insert(id, end);
        }
        end
    }
}

impl Deref for Roster {
    type Target = BTreeMap<PlayerId, Player>;

    fn deref(&self) -> &Self::Target {
        &self.by_id
    }
}

impl PartialEq for Roster {
    fn eq(&self, other: &Self) -> bool {
        self.by_id == other.by_id
    }
}

impl Records {
    /// Everybody who is not merged into another: the device's first player, then the rest from the oldest.
    pub fn players(&self) -> Vec<&Player> {
        let unmerged = self.players.values().filter(|player| self.resolve(player.id) == player.id);
        let (first, rest): (Vec<_>, Vec<_>) = unmerged.partition(|player| player.first);
        [first, rest].concat()
    }

    /// The player whom `id` means now, after any merges. `None` if they have been removed.
    pub fn player(&self, id: PlayerId) -> Option<&Player> {
        self.players.get(&self.resolve(id))
    }

    /// The player whom a visit opens with: whoever played last, or the first listed if they have been removed.
    pub fn last_player(&self) -> &Player {
        self.player(self.settings.player).unwrap_or_else(|| self.players()[0])
    }

    /// The id that `id` has become through merges. An id that is unknown or was never merged comes back as it is.
    pub fn resolve(&self, id: PlayerId) -> PlayerId {
        self.players.meanings().get(&id).copied().unwrap_or(id)
    }

    /// Every known id that means the same player as `id` does, that player's own included, in no particular order.
    pub(crate) fn ids_of(&self, id: PlayerId) -> Vec<PlayerId> {
        let player = self.resolve(id);
        let meanings = self.players.meanings().iter();
        meanings.filter(|&(_, &meaning)| meaning == player).map(|(&id, _)| id).collect()
    }

    /// Those who were merged into the player, directly or through another.
    pub fn merged_players(&self, id: PlayerId) -> Vec<&Player> {
        self.players.values().filter(|other| other.id != id && self.resolve(other.id) == id).collect()
    }

    /// A seat's player as they are now. A guest has none, and nor has the seat of a removed player.
    pub fn seated(&self, seat: &Seat) -> Option<&Player> {
        self.player(seat.player()?)
    }

    /// Whether another player may be added.
    pub fn has_room_for_player(&self) -> bool {
        self.players().len() < MAX_PLAYERS
    }
}
