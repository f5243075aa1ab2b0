//! Puts the players right in memory, after they have been read from storage or from a file.

use super::player::Player;
use crate::records::{Change, PlayerId, Records};

impl Records {
    /// Makes sure that there is a player, that only one is the device's first, and that the player of every
    /// game and duel exists. `new_id` is for the first player, if there is nobody at all.
    pub(crate) fn complete_players(&mut self, new_id: PlayerId) {
        self.merge_first_players();
        self.add_missing_players();
        if self.players.is_empty() {
            self.apply(Change::Player(Player::first(new_id)));
        }
    }

    /// Two tabs can merge Ann into Bob and Bob into Ann. This drops the merge of the oldest player in each such
    /// loop, whom the others' ids mean, and returns those players.
    pub(crate) fn end_merge_loops(&mut self) -> Vec<PlayerId> {
        let ends_a_loop = |player: &&Player| {
            self.players.merge_target(player).is_some() && self.resolve(player.id) == player.id
        };
        let oldest: Vec<PlayerId> =
            self.players.values().filter(ends_a_loop).map(|player| player.id).collect();
        for player in self.players.edit().values_mut().filter(|player| oldest.contains(&player.id)) {
            player.merged_into = None;
        }
        oldest
    }

    /// Two tabs that open on empty storage each make a first player. The later is merged into the earlier.
    fn merge_first_players(&mut self) {
        let mut firsts = self.players.edit().values_mut().filter(|player| player.first);
        let earliest = firsts.next().map(|player| player.id);
        for later in firsts {
            later.first = false;
            later.merged_into = later.merged_into.or(earliest);
        }
    }

    /// Adds a player with no name under each id that a game or a duel names and that nobody has. So no game
    /// passes to somebody else because its own player's value was lost. A Party is nobody's, and needs none.
    fn add_missing_players(&mut self) {
        let of_games = self.summaries().filter(|(_, game)| !game.is_party()).map(|(_, game)| game.player);
        let of_duels = self.duels.values().map(|duel| duel.player);
        let missing: Vec<PlayerId> =
            of_games.chain(of_duels).filter(|&id| self.player(id).is_none()).collect();
        let mut free_pictures = self.free_pictures().into_iter();
        for id in missing {
            self.players.edit().entry(id).or_insert_with(|| {
                let picture = free_pictures.next().unwrap_or(0);
                Player { id, picture, modes: vec![self.settings.mode], ..Player::default() }
            });
        }
    }
}
