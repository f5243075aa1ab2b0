//! Adding, renaming, merging and removing players.

use super::name::Name;
use super::player::{MAX_MERGED, MAX_PLAYERS, PICTURES, Player, PlayerError, PlayerId};
use crate::records::storage::{from_json, to_json};
use crate::records::{Archive, Duel, History, Id, Key};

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

    /// `wanted`, or if a player has that picture, the first that nobody has.
    pub(crate) fn free_picture(&self, wanted: usize) -> usize {
        let is_free = |&picture: &usize| self.players.iter().all(|player| player.picture != picture);
        [wanted].into_iter().chain(0..PICTURES.len()).find(is_free).unwrap_or(wanted)
    }

    /// `wanted`, or if it is empty or taken, a name with a number that nobody has.
    pub(crate) fn free_name(&self, wanted: &Name, placeholder: Placeholder) -> Name {
        let numbered = |number| {
            if wanted.is_placeholder() { placeholder(number) } else { wanted.with_number(number + 1) }
        };
        let mut names = [wanted.clone()].into_iter().chain((1..=MAX_PLAYERS).map(numbered));
        names.find(|name| !name.is_empty() && self.player_named(name).is_none()).unwrap_or_default()
    }

    /// The player who has no name, if there is one, with a placeholder for a name.
    pub(crate) fn name_the_unnamed(&self, placeholder: Placeholder) -> Option<Player> {
        let mut player = self.players.iter().find(|player| player.name.is_empty())?.clone();
        player.name = self.free_name(&player.name, placeholder);
        Some(player)
    }
}

/// Writes "Player 1", "Player 2" and so on in the page's language.
pub type Placeholder = fn(usize) -> Name;

impl Archive {
    /// Party seats players by name, so a first player who has none is given a placeholder.
    pub fn add_player(&mut self, name: Name, placeholder: Placeholder) -> Result<PlayerId, PlayerError> {
        self.history.check_name(&name, None)?;
        let player = Player::new(self.new_id(), name, self.history.free_picture(0));
        self.save_player(player.clone());
        if let Some(named) = self.history.name_the_unnamed(placeholder) {
            self.save_player(named);
        }
        Ok(player.id())
    }

    /// Stores a change to a player. A new name also goes to their seats in Party.
    pub fn save_player(&mut self, mut player: Player) {
        self.store_first_player();
        let mut renaming = None;
        if let Some(old) = self.history.find_player(player.id()).cloned() {
            player.uid = old.uid;
            renaming =
                (old.name != player.name).then(|| self.rename_seats(old.id(), &old.name, &player.name));
        }
        self.put_player(&player);
        self.renaming = renaming;
    }

    /// Removes a player with their own games and duels. Every Party stays, and so does the last player.
    pub fn remove_player(&mut self, id: PlayerId) {
        let Some(player) = self.history.find_player(id).filter(|_| self.history.players.len() > 1).cloned()
        else {
            return;
        };
        let games = self.history.own_ids(id);
        if self.is_still_named(id, &games) {
            return;
        }
        self.remove_duels_of(id);
        for game in games {
            [Key::Unfinished, Key::Replay, Key::Game].into_iter().for_each(|key| self.remove(key(game)));
        }
        self.unseat(&player.name);
        self.remove(Key::Player(player.uid));
        self.change_settings(|settings| *settings = settings.without_player());
    }

    /// Gives the games, duels and seats of `from` to `to`, and removes `from`.
    pub fn merge_players(&mut self, from: PlayerId, to: PlayerId) {
        let [Some(leaving), Some(mut staying)] = [from, to].map(|id| self.history.find_player(id).cloned())
        else {
            return;
        };
        if from == to {
            return;
        }
        staying.merged.extend(leaving.merged.iter().chain([&leaving.uid]));
        staying.merged.drain(..staying.merged.len().saturating_sub(MAX_MERGED));
        self.put_player(&staying);

        let games = self.history.own_ids(from);
        games.iter().for_each(|&game| self.history.set_player(game, to));
        self.revision += 1;
        games.iter().for_each(|&game| self.write_game(game));
        if self.settings.seats.iter().any(|seat| seat.matches(&staying.name)) {
            self.unseat(&leaving.name);
        }
        self.hand_over_duels(from, to);
        self.rename_seats(from, &leaving.name, &staying.name);
        self.remove_player(from);
    }

    /// Whether storage has refused to give one of the player's games to the player they were merged into.
    /// If they went now, that game would pass to the first in the list.
    fn is_still_named(&self, player: PlayerId, own_games: &[Id]) -> bool {
        self.writer.pending_keys().any(|key| match key {
            Key::Game(id) | Key::Unfinished(id) if !own_games.contains(&id) => {
                self.stored_summary(id).is_some_and(|stored| stored.player == player && !stored.is_party())
            }
            Key::Duel(uid) if self.stored_duels(player).all(|duel| duel.uid != uid) => {
                let stored = self.writer.storage().get(&key.to_string());
                stored.is_some_and(|json| from_json::<Duel>(&json).is_ok_and(|duel| duel.player == player))
            }
            _ => false,
        })
    }

    pub(super) fn store_first_player(&mut self) {
        if self.history.players[0].is_stored() {
            return;
        }
        // Another tab may have stored one a moment ago.
        self.stored_keys()
            .into_iter()
            .flatten()
            .filter(|key| matches!(key, Key::Player(_)))
            .for_each(|key| self.read(key));
        let mut first = self.history.players[0].clone();
        if !first.is_stored() {
            first.uid = self.new_id();
            self.put_player(&first);
        }
    }

    fn put_player(&mut self, player: &Player) {
        let key = Key::Player(player.uid);
        self.write(key, to_json(player));
        self.read(key);
        if player.first && !self.writer.is_pending(key) {
            self.change_settings(|settings| *settings = settings.without_player());
        }
    }
}
