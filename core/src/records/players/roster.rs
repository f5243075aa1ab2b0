//! Adding, renaming and removing players.

use super::name::Name;
use super::player::{MAX_PLAYERS, PICTURES, Player, PlayerError, PlayerId};
use crate::records::storage::to_json;
use crate::records::{Archive, History, Key};

impl History {
    pub fn player_named(&self, name: &Name) -> Option<&Player> {
        self.players.iter().find(|player| player.name.matches(name))
    }

    /// Checks a name for a new player, or with `player` for one who is being renamed.
    pub fn check_name(&self, name: &Name, player: Option<PlayerId>) -> Result<(), PlayerError> {
        match self.player_named(name) {
            Some(other) if Some(other.id()) != player => Err(PlayerError::NameTaken),
            // A player who has no name yet, or is alone on the device, needs none.
            _ if player.is_some_and(|id| self.players.len() == 1 || self.player(id).name.is_empty()) => {
                Ok(())
            }
            _ if name.is_empty() => Err(PlayerError::NoName),
            _ if player.is_some() => Ok(()),
            _ if self.players.len() >= MAX_PLAYERS => Err(PlayerError::TooMany),
            _ => Ok(()),
        }
    }

    /// The first picture that no player has.
    pub fn free_picture(&self) -> usize {
        (0..PICTURES.len())
            .find(|&picture| self.players.iter().all(|player| player.picture != picture))
            .unwrap_or(0)
    }
}

impl Archive {
    /// Adds a player or changes one.
    pub fn save_player(&mut self, mut player: Player) {
        self.store_first_player();
        if player.first {
            player.uid = self.history.players[0].uid;
        }
        self.put_player(player);
    }

    /// Removes a player and their games. The last player cannot be removed.
    pub fn remove_player(&mut self, id: PlayerId) {
        let player = self.history.player(id);
        if player.id() != id || self.history.players.len() == 1 {
            return;
        }
        let finished = self
            .history
            .games_of(id)
            .flat_map(|entry| [Key::Unfinished, Key::Replay, Key::Game].map(|key| key(entry.id)));
        let unfinished = self.history.unfinished_of(id).map(|game| Key::Unfinished(game.id));
        let keys: Vec<Key> = finished.chain(unfinished).chain([Key::Player(player.uid)]).collect();
        keys.into_iter().for_each(|key| self.remove(key));
    }

    pub(crate) fn store_first_player(&mut self) {
        if !self.history.players[0].is_stored() {
            let mut first = self.history.players[0].clone();
            first.uid = self.new_id();
            self.put_player(first);
        }
    }

    pub(crate) fn put_player(&mut self, player: Player) {
        let key = Key::Player(player.uid);
        self.write(key, to_json(&player));
        self.read(key);
        if player.first && !self.writer.is_pending(key) {
            self.change_settings(|settings| *settings = settings.without_player());
        }
    }
}
