//! Merges an export into what is already here.

use std::collections::HashMap;

use super::export::{Export, ExportedGame, ImportError};
use crate::records::storage::to_json;
use crate::records::{
    Archive, Id, Key, MAX_PLAYERS, Player, PlayerId, Settings, StorageError, Summary, UnfinishedGame,
};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Imported {
    /// Games that were new, or had got further in the file.
    pub added: usize,
    pub already_here: usize,
    /// Games that were not added because storage was full or blocked.
    pub refused: usize,
    /// The file's settings differ from those chosen on this device, which were kept.
    pub kept_settings: bool,
}

impl Archive {
    /// Nothing is written unless the whole file is valid. `new_id` is called if the first player has yet
    /// to be stored.
    pub fn import(&mut self, bytes: &[u8], new_id: impl FnOnce() -> Id) -> Result<Imported, ImportError> {
        let file = Export::read(bytes)?;
        self.retry();
        let (newcomers, local_ids) = self.match_players(file.players)?;
        let is_in_use = self.is_in_use();
        let local_id = |id: PlayerId| local_ids.get(&id).copied().unwrap_or(id);
        let mut report =
            Imported { kept_settings: self.import_settings(file.settings), ..Imported::default() };
        if is_in_use && newcomers.first().is_some_and(|player| !player.first) {
            self.store_first_player(new_id);
        }
        newcomers.into_iter().for_each(|player| self.put_player(player));

        let mut replays = Vec::new();
        for ExportedGame { id, mut summary, replay } in file.games {
            summary.player = local_id(summary.player);
            if self.wants_result(id, &summary) {
                report.count(|| self.import_result(id, summary.clone()));
            } else {
                report.already_here += 1;
            }
            let ending = |game: &Summary| (game.score, game.longest, game.outcome);
            let is_our_copy =
                self.history.entry(id).is_some_and(|ours| ending(&ours.summary) == ending(&summary));
            replays.extend(replay.filter(|_| is_our_copy).map(|replay| (id, replay)));
        }
        for mut game in file.unfinished {
            game.summary.player = local_id(game.summary.player);
            if self.wants_unfinished(&game) {
                report.count(|| self.import_unfinished(game));
            } else {
                report.already_here += 1;
            }
        }
        self.import_replays(replays);
        self.revision += 1;
        Ok(report)
    }

    /// Whether anybody has played or given a name on this device.
    fn is_in_use(&self) -> bool {
        let has_games = !self.history.games.is_empty() || !self.history.unfinished.is_empty();
        has_games || !self.stored_players.is_empty() || !self.settings.name.is_empty()
    }

    /// Returns the file's players who are new here, and the id on this device of each of its players.
    fn match_players(
        &self,
        mut players: Vec<Player>,
    ) -> Result<(Vec<Player>, HashMap<PlayerId, PlayerId>), ImportError> {
        let (mut newcomers, mut local_ids) = (Vec::new(), HashMap::new());
        players.sort_by_key(|player| !player.first);
        for mut player in players {
            let id_in_file = player.id();
            let here = self.stored_players.get(&player.uid).or(self.history.player_named(&player.name));
            if let Some(here) = here {
                local_ids.insert(id_in_file, here.id());
                continue;
            }
            // The file's first player takes the place of this device's only if nobody has named that one.
            player.first &= self.stored_players.is_empty() && self.settings.name.is_empty();
            local_ids.insert(id_in_file, player.id());
            newcomers.push(player);
        }
        let is_replaced = !self.is_in_use() || newcomers.iter().any(|player| player.first);
        let staying = self.history.players.len() - usize::from(is_replaced);
        if staying + newcomers.len() > MAX_PLAYERS {
            return Err(ImportError::TooManyPlayers);
        }
        Ok((newcomers, local_ids))
    }

    /// Takes the file's settings unless some were chosen here. Returns whether different ones were kept.
    fn import_settings(&mut self, from_file: Settings) -> bool {
        let is_untouched = self.settings.has_same_choices(&Settings::default());
        let has_one_player = self.stored_players.is_empty();
        self.change_settings(|settings| {
            if is_untouched {
                *settings = from_file.clone();
            } else if settings.name.is_empty() && has_one_player {
                settings.name = from_file.name.clone();
            }
        });
        !self.settings.has_same_choices(&from_file)
    }

    /// Of two copies of a game, the one that got further stands. A value that cannot be read is left alone.
    fn wants_result(&self, id: Id, theirs: &Summary) -> bool {
        match (self.history.entry(id), self.history.unfinished(id)) {
            (Some(ours), _) if !self.is_saved(id) => theirs.reach() >= ours.summary.reach(),
            (Some(ours), _) => theirs.reach() > ours.summary.reach(),
            (None, Some(ours)) => theirs.reach() >= ours.summary.reach(),
            (None, None) => self.writer.get(Key::Game(id)).is_none(),
        }
    }

    fn wants_unfinished(&self, theirs: &UnfinishedGame) -> bool {
        let progress = |game: &UnfinishedGame| (game.summary.reach(), game.record.len());
        match (self.history.entry(theirs.id), self.history.unfinished(theirs.id)) {
            (Some(ours), _) => theirs.summary.reach() > ours.summary.reach(),
            (None, Some(ours)) => progress(theirs) > progress(ours),
            (None, None) => {
                [Key::Game, Key::Unfinished].iter().all(|key| self.writer.get(key(theirs.id)).is_none())
            }
        }
    }

    fn import_result(&mut self, id: Id, summary: Summary) -> Result<(), StorageError> {
        self.writer.write_now(Key::Game(id), &to_json(&summary), &mut self.history)?;
        if self.history.entry(id).is_some_and(|ours| ours.summary != summary) {
            self.remove(Key::Replay(id));
        }
        self.put_game(id, summary);
        Ok(())
    }

    fn import_unfinished(&mut self, game: UnfinishedGame) -> Result<(), StorageError> {
        self.writer.write_now(Key::Unfinished(game.id), &to_json(&game), &mut self.history)?;
        self.remove(Key::Replay(game.id));
        self.remove(Key::Game(game.id));
        self.history.unfinished.insert(game.id, game);
        Ok(())
    }

    /// Replays take what room is left: those of bests first, then the latest.
    fn import_replays(&mut self, mut replays: Vec<(Id, String)>) {
        replays.retain(|(id, _)| self.history.entry(*id).is_some_and(|entry| !entry.has_replay));
        let bests = self.history.best_games();
        replays.sort_by_key(|(id, _)| (bests.contains(id), *id));
        for (id, replay) in replays.into_iter().rev() {
            let is_best = bests.contains(&id);
            let written = match is_best {
                true => self.writer.write_now(Key::Replay(id), &replay, &mut self.history),
                false => self.writer.storage().set(&Key::Replay(id).to_string(), &replay),
            };
            match written {
                Ok(()) => self.history.set_has_replay(id, true),
                Err(_) if is_best => {}
                Err(_) => break,
            }
        }
    }
}

impl Imported {
    /// After one game is refused no more are tried, since each try searches the history for room.
    fn count(&mut self, add: impl FnOnce() -> Result<(), StorageError>) {
        if self.refused == 0 && add().is_ok() {
            self.added += 1;
        } else {
            self.refused += 1;
        }
    }
}
