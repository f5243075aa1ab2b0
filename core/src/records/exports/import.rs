//! Merges an export into what is already here.

use super::export::{Export, ExportedGame, ImportError};
use crate::game::Aids;
use crate::records::storage::to_json;
use crate::records::{
    Archive, Id, Key, MAX_PLAYERS, PlayerId, Settings, StorageError, Summary, UnfinishedGame,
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
    /// Nothing is written unless the whole file is valid.
    pub fn import(&mut self, bytes: &[u8]) -> Result<Imported, ImportError> {
        let file = Export::read(bytes)?;
        self.retry();
        let local_ids = self.import_players(&file)?;
        let local_id = |id| local_ids.iter().find(|(theirs, _)| *theirs == id).map_or(id, |&(_, ours)| ours);
        let mut report =
            Imported { kept_settings: self.import_settings(&file.settings), ..Imported::default() };

        let mut replays = Vec::new();
        for ExportedGame { id, mut summary, replay } in file.games {
            summary.player = local_id(summary.player);
            if self.wants(id, &summary, self.history.entry(id).is_none() || !self.is_saved(id)) {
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
            let ours = self.history.unfinished(game.id);
            if self.wants(
                game.id,
                &game.summary,
                ours.is_some_and(|ours| game.record.len() > ours.record.len()),
            ) {
                report.count(|| self.import_unfinished(game));
            } else {
                report.already_here += 1;
            }
        }
        self.import_replays(replays);
        self.revision += 1;
        Ok(report)
    }

    /// Adds the file's players who are new here. Returns each one's id in the file and on this device.
    fn import_players(&mut self, file: &Export) -> Result<Vec<(PlayerId, PlayerId)>, ImportError> {
        let ours = self.history.players[0].clone();
        let is_unnamed = self.history.players.len() == 1 && ours.first && ours.name.is_empty();
        let mut only = file.settings.first_player();
        if file.players.is_empty() && is_unnamed && only != Settings::default().first_player() {
            only.aids = if ours.aids == Aids::default() { only.aids } else { ours.aids };
            self.save_player(only);
        }
        let (mut newcomers, mut local_ids) = (Vec::new(), Vec::new());
        for theirs in &file.players {
            let same_id = self.history.players.iter().find(|player| player.uid == theirs.uid);
            let here = same_id.or(self.history.player_named(&theirs.name));
            let mut newcomer = theirs.clone();
            // The file's first player takes the place of this device's only if nobody has named that one.
            newcomer.first &= is_unnamed;
            local_ids.push((theirs.id(), here.unwrap_or(&newcomer).id()));
            newcomers.extend(here.is_none().then_some(newcomer));
        }
        let is_unused = is_unnamed && self.history.games.is_empty() && self.history.unfinished.is_empty();
        let is_replaced = !newcomers.is_empty() && is_unused || newcomers.iter().any(|player| player.first);
        if self.history.players.len() - usize::from(is_replaced) + newcomers.len() > MAX_PLAYERS {
            return Err(ImportError::TooManyPlayers);
        }
        if is_replaced {
            self.remove(Key::Player(ours.uid));
        } else if !newcomers.is_empty() {
            self.store_first_player();
        }
        newcomers.into_iter().for_each(|player| self.put_player(player));
        Ok(local_ids)
    }

    /// Takes the file's settings unless some were chosen here. Returns whether different ones were kept.
    fn import_settings(&mut self, from_file: &Settings) -> bool {
        if self.settings.has_same_choices(&Settings::default()) {
            self.change_settings(|settings| *settings = from_file.without_player());
        }
        !self.settings.has_same_choices(from_file)
    }

    /// Of two copies of a game, the one that got further stands. A value that cannot be read is left alone.
    fn wants(&self, id: Id, theirs: &Summary, wins_a_tie: bool) -> bool {
        match self.history.summary(id) {
            Some(ours) => theirs.got_further_than(ours) || wins_a_tie && !ours.got_further_than(theirs),
            None => [Key::Game, Key::Unfinished].iter().all(|key| self.writer.get(key(id)).is_none()),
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
        let (of_bests, others): (Vec<_>, Vec<_>) =
            replays.into_iter().rev().partition(|(id, _)| bests.binary_search(id).is_ok());
        for (id, replay) in of_bests.into_iter().chain(others) {
            let is_best = bests.binary_search(&id).is_ok();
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
