//! The changes that add, merge, separate and remove players. Each function only returns them, for `storage`
//! to commit.

use super::name::Name;
use super::player::{PICTURES, Player};
use crate::records::{Change, Key, PlayerId, Records};

impl Records {
    /// The picture for a player who is about to be listed, as a position in [`PICTURES`]. It is `wanted`,
    /// unless a listed player has that one and another is free.
    pub(crate) fn free_picture(&self, wanted: usize) -> usize {
        let free = self.free_pictures();
        if free.contains(&wanted) { wanted } else { free.first().copied().unwrap_or(wanted) }
    }

    /// The positions in [`PICTURES`] that no unmerged player has, lowest first.
    pub(super) fn free_pictures(&self) -> Vec<usize> {
        let players = self.players();
        (0..PICTURES.len())
            .filter(|&picture| players.iter().all(|player| player.picture != picture))
            .collect()
    }

    /// Adds a player, who starts in the mode that was last played on the device.
    pub fn add_player(&self, id: PlayerId, name: Name) -> Change {
        let picture = self.free_picture(0);
        let modes = vec![self.settings.mode];
        Change::Player(Player { id, name, picture, modes, ..Player::default() })
    }

    /// Merges `from` into `into`. `None` if either has been removed, or if they are one player already.
    pub fn merge(&self, from: PlayerId, into: PlayerId) -> Option<Change> {
        let from = self.player(from)?;
        let into = self.player(into)?;
        (from.id != into.id).then(|| Change::Player(Player { merged_into: Some(into.id), ..from.clone() }))
    }

    /// "Same person as…": merges a player whom an import `added` into one who was `here`. If that one has no
    /// name, or no assists, they borrow the added player's until [`Self::separate`]. `None` if either has been
    /// removed, or if they are one player already.
    pub fn same_person(&self, added: PlayerId, here: PlayerId) -> Option<[Change; 2]> {
        let mut added = self.player(added)?.clone();
        let mut here = self.player(here)?.clone();
        if added.id == here.id {
            return None;
        }
        added.merged_into = Some(here.id);
        added.lent_name = here.name.is_empty();
        added.lent_assists = here.assists() == Default::default();
        if added.lent_name {
            here.name = added.name.clone();
        }
        if added.lent_assists {
            here.aids = added.aids;
            here.ignores_double_taps = added.ignores_double_taps;
        }
        Some([Change::Player(added), Change::Player(here)])
    }

    /// Undoes the merge of `id`, and gives no changes if they are not merged. The player whom they leave gives
    /// up the name and the assists that were borrowed from them, unless these have been changed since.
    pub fn separate(&self, id: PlayerId) -> Vec<Change> {
        let Some(leaver) = self.players.get(&id).filter(|_| self.resolve(id) != id) else {
            return Vec::new();
        };
        let Some(host) = leaver.merged_into.and_then(|host| self.players.get(&host)) else {
            return Vec::new();
        };

        let picture = self.free_picture(leaver.picture);
        let apart =
            Player { merged_into: None, lent_name: false, lent_assists: false, picture, ..leaver.clone() };
        let mut changes = vec![Change::Player(apart)];

        let mut restored = host.clone();
        if leaver.lent_name && host.name == leaver.name {
            restored.name = Name::default();
        }
        if leaver.lent_assists && host.assists() == leaver.assists() {
            restored.aids = Default::default();
            restored.ignores_double_taps = false;
        }
        if restored != *host {
            changes.push(Change::Player(restored));
        }
        changes
    }

    /// Removes a player and those merged into them. Their games and duels go first, so that a removal
    /// that is cut short leaves none without its player. Every Party stays.
    pub fn remove_player(&self, id: PlayerId) -> Vec<Change> {
        let mut keys = Vec::new();
        for (game, summary) in self.summaries_of(id) {
            if !summary.is_party() {
                keys.extend([Key::Replay(game), Key::Unfinished(game), Key::Game(game)]);
            }
        }
        keys.extend(self.stored_duels(id).map(|duel| Key::Duel(duel.local_id)));
        keys.extend(self.merged_players(id).into_iter().map(|player| Key::Player(player.id)));
        keys.push(Key::Player(id));
        keys.into_iter().map(Change::Remove).collect()
    }
}
