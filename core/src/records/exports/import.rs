//! Adds what an export holds to what is already here. It never removes anything to make room.

use super::export::{Export, ExportedGame, ImportError};
use super::matching::{self, Person};
use crate::game::Aids;
use crate::records::storage::to_json;
use crate::records::{
    Archive, Duel, Id, Key, MAX_PLAYERS, Name, Placeholder, Player, PlayerId, Settings, Summary,
    UnfinishedGame,
};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Imported {
    /// Finished games that were new, or had got further in the file.
    pub added: usize,
    /// The same for games that are paused.
    pub paused: usize,
    /// Who got them. The rest of those added are Parties.
    pub received: Vec<Received>,
    /// Duels that were new, or had got further in the file.
    pub duels: usize,
    pub already_here: usize,
    /// Games and players that were not added because storage was full or blocked.
    pub refused: usize,
    pub players_refused: usize,
    pub duels_refused: usize,
    pub replays_refused: usize,
    /// The file's settings differ from those chosen on this device, which were kept.
    pub kept_settings: bool,
    /// The device was unused, and now has the file's players in place of its own.
    pub is_whole: bool,
    /// The file was saved in an encoding that the browser could not read every letter of.
    pub is_garbled: bool,
}

/// What an import brought one player.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Received {
    pub player: PlayerId,
    pub name: Name,
    /// The player was added beside those who were here.
    pub is_new: bool,
    pub added: usize,
    pub paused: usize,
}

struct Import<'a> {
    archive: &'a mut Archive,
    people: Vec<Person>,
    report: Imported,
    /// Once storage has refused a value, no more are tried.
    is_full: bool,
}

impl Archive {
    /// Nothing is written unless the whole file is valid.
    pub fn import(&mut self, text: &str, placeholder: Placeholder) -> Result<Imported, ImportError> {
        let file = Export::read(text)?;
        self.retry();
        let report =
            Imported { is_garbled: text.contains(char::REPLACEMENT_CHARACTER), ..Imported::default() };
        let mut import = Import { people: self.people_in(&file), archive: self, report, is_full: false };
        if import.archive.is_unused() && !import.people.is_empty() {
            import.take_whole(&file.settings);
        } else {
            import.join(&file, placeholder)?;
        }
        import.report.kept_settings =
            !import.is_full && !import.archive.settings.has_same_choices(&file.settings);
        let replays = file.games.into_iter().filter_map(|game| import.add_result(game)).collect();
        file.unfinished.into_iter().for_each(|game| import.add_unfinished(game));
        file.duels.into_iter().for_each(|duel| import.add_duel(duel));
        import.add_replays(replays);
        import.archive.revision += 1;
        Ok(import.report)
    }

    /// Whether nobody has played, given a name or chosen an assist.
    fn is_unused(&self) -> bool {
        let is_blank = |player: &Player| player.name.is_empty() && player.aids == Aids::default();
        matches!(self.history.players(), [only] if is_blank(only))
            && self.history.all_summaries().next().is_none()
    }

    /// In the order of a device's list.
    fn people_in(&mut self, file: &Export) -> Vec<Person> {
        let mut players = file.players.clone();
        let oldest_game = file.summaries().map(|(id, _)| id).min();
        if players.is_empty() {
            // This person has no id. That of their oldest game is the same at every import.
            let mut only = file.settings.first_player();
            only.uid = oldest_game.filter(|&id| id != Id::NONE).unwrap_or_else(|| self.new_id());
            players.push(only);
        }
        // A lone player with no name and no games is nobody, unless an unused device can take their assists.
        let is_nobody =
            |only: &Player| only.name.is_empty() && (only.aids == Aids::default() || !self.is_unused());
        if oldest_game.is_none() && file.duels.is_empty() && matches!(&players[..], [only] if is_nobody(only))
        {
            players.clear();
        }
        if let Some(first) = (0..players.len()).min_by_key(|&position| players[position].id()) {
            players[..=first].rotate_right(1);
        }
        players.into_iter().map(|in_file| Person { in_file, here: None }).collect()
    }
}

impl Import<'_> {
    fn set(&mut self, key: Key, value: &str) -> bool {
        self.is_full = self.is_full || self.archive.writer.set(key, value).is_err();
        !self.is_full
    }

    fn set_player(&mut self, player: &Player) -> bool {
        let is_written = self.set(Key::Player(player.uid), &to_json(player));
        self.archive.read(Key::Player(player.uid));
        is_written
    }

    /// Takes the sound, look, keys and language from the file unless some were chosen here.
    fn set_settings(&mut self, rest: &Settings, in_file: &Settings) {
        let ours = &self.archive.settings;
        let settings =
            rest.with_choices_of(if ours.has_same_choices(&Settings::default()) { in_file } else { ours });
        if settings != *ours && self.set(self.archive.settings_key(), &to_json(&settings)) {
            self.archive.remove(Key::Extras);
        }
    }

    /// The file's players take the place of the blank one.
    fn take_whole(&mut self, settings: &Settings) {
        self.report.is_whole = true;
        self.set_settings(&settings.without_player(), settings);
        self.archive.remove(Key::Player(self.archive.history.players[0].uid));
        for position in 0..self.people.len() {
            self.add_player(position, &self.people[position].in_file.clone(), self.people.len() > 1);
        }
    }

    /// The file's people join the players here, who stay as they are.
    fn join(&mut self, file: &Export, placeholder: Placeholder) -> Result<(), ImportError> {
        matching::find_matches(&mut self.people, file, &self.archive.history);
        let newcomers = self.people.iter().filter(|person| person.here.is_none()).count();
        if self.archive.history.players.len() + newcomers > MAX_PLAYERS {
            return Err(ImportError::TooManyPlayers);
        }
        self.set_settings(&self.archive.settings.clone(), &file.settings);
        let mut first = self.archive.history.players[0].clone();
        let namesake = self
            .people
            .iter()
            .find(|person| person.here == Some(first.id()) && person.in_file.name.is_typed());
        if first.name.is_empty() {
            let fallback = (newcomers > 0).then(Name::default);
            let name = namesake.map(|person| person.in_file.name.clone()).or(fallback);
            first.name =
                name.map(|name| self.archive.history.free_name(&name, placeholder)).unwrap_or_default();
        }
        let is_needed = newcomers > 0 && (!first.is_stored() || self.archive.is_unsaved(&first));
        if is_needed || first != self.archive.history.players[0] {
            first.uid = if first.is_stored() { first.uid } else { self.archive.new_id() };
            self.set_player(&first);
        }
        for position in 0..self.people.len() {
            if let Person { in_file, here: None } = &self.people[position] {
                let mut player = in_file.clone();
                player.first = false;
                player.name = self.archive.history.free_name(&player.name, placeholder);
                player.picture = self.archive.history.free_picture(player.picture);
                self.add_player(position, &player, true);
            }
        }
        Ok(())
    }

    fn add_player(&mut self, position: usize, player: &Player, is_announced: bool) {
        if self.set_player(player) {
            self.people[position].here = Some(player.id());
            self.received_by(player.id()).is_new = is_announced;
        } else {
            self.report.players_refused += 1;
        }
    }

    fn received_by(&mut self, player: PlayerId) -> &mut Received {
        let all = &mut self.report.received;
        let position = all.iter().position(|received| received.player == player).unwrap_or_else(|| {
            let name = self.archive.history.player(player).name.clone();
            all.push(Received { player, name, is_new: false, added: 0, paused: 0 });
            all.len() - 1
        });
        &mut all[position]
    }

    /// Of two copies of a game, the one that got further stands. A value that cannot be read is left alone.
    fn wants(&self, id: Id, theirs: &Summary, wins_a_tie: bool) -> bool {
        match self.archive.history.summary(id) {
            Some(ours) => theirs.got_further_than(ours) || wins_a_tie && !ours.got_further_than(theirs),
            None => [Key::Game, Key::Unfinished].iter().all(|key| self.archive.writer.get(key(id)).is_none()),
        }
    }

    /// Whose game it is to be here, or `None` if that player is not saved. A game never changes hands.
    fn owner(&self, id: Id, game: &Summary) -> Option<PlayerId> {
        if game.is_party() {
            return Some(game.player);
        }
        let history = &self.archive.history;
        let matched = || self.people[matching::position_of(&self.people, game.player)].here;
        let player = history.player(history.summary(id).map(|ours| ours.player).or_else(matched)?);
        (player.first || !self.archive.is_unsaved(player)).then(|| player.id())
    }

    /// Gives a Party's seats the names that their people have here.
    fn rename(&self, names: Vec<&mut Name>) {
        for name in names {
            if let Some(here) = self
                .people
                .iter()
                .find(|person| person.in_file.name.matches(name))
                .and_then(|person| person.here)
            {
                name.clone_from(&self.archive.history.player(here).name);
            }
        }
    }

    /// Returns the game's replay, if that is one to add.
    fn add_result(&mut self, ExportedGame { id, mut summary, replay }: ExportedGame) -> Option<(Id, String)> {
        let ending = |game: &Summary| (game.score, game.longest, game.outcome);
        let ours = self.archive.history.entry(id);
        let (theirs, is_same_ending) =
            (ending(&summary), ours.map(|ours| ending(&ours.summary) == ending(&summary)));
        if self.wants(id, &summary, ours.is_none() || !self.archive.is_saved(id)) {
            let owner = self.owner(id, &summary);
            summary.player = owner.unwrap_or_default();
            self.rename(summary.party_names());
            if owner.is_none() || !self.set(Key::Game(id), &to_json(&summary)) {
                self.report.refused += 1;
                return None;
            }
            if is_same_ending == Some(false) {
                self.archive.remove(Key::Replay(id));
            }
            self.report.added += 1;
            if !summary.is_party() {
                self.received_by(summary.player).added += 1;
            }
            self.archive.put_game(id, summary);
        } else {
            self.report.already_here += 1;
        }
        let ours = self.archive.history.entry(id)?;
        Some((id, replay.filter(|_| !ours.has_replay && ending(&ours.summary) == theirs)?))
    }

    fn add_unfinished(&mut self, mut game: UnfinishedGame) {
        let is_longer = self
            .archive
            .history
            .unfinished(game.id)
            .is_some_and(|ours| game.record.len() > ours.record.len());
        if !self.wants(game.id, &game.summary, is_longer) {
            return;
        }
        let owner = self.owner(game.id, &game.summary);
        game.summary.player = owner.unwrap_or_default();
        self.rename(game.party_names());
        if owner.is_none() || !self.set(Key::Unfinished(game.id), &to_json(&game)) {
            self.report.refused += 1;
            return;
        }
        self.archive.remove(Key::Replay(game.id));
        self.archive.remove(Key::Game(game.id));
        self.report.paused += 1;
        if !game.summary.is_party() {
            self.received_by(game.summary.player).paused += 1;
        }
        self.archive.history.unfinished.insert(game.id, game);
    }

    /// A duel never changes hands either.
    fn add_duel(&mut self, mut duel: Duel) {
        let ours =
            self.archive.history.duels.iter().find(|ours| ours.uid == duel.uid).map(|ours| ours.player);
        let owner = ours.or_else(|| self.people.get(matching::position_of(&self.people, duel.player))?.here);
        duel.player = owner.unwrap_or_default();
        let Some(duel) = self.archive.merged_duel(duel) else { return };
        if owner.is_some() && self.set(Key::Duel(duel.uid), &to_json(&duel)) {
            self.archive.read(Key::Duel(duel.uid));
            self.report.duels += 1;
        } else {
            self.report.duels_refused += 1;
        }
    }

    /// Replays take what room is left: those of bests first, then the latest.
    fn add_replays(&mut self, replays: Vec<(Id, String)>) {
        let bests = self.archive.history.best_games();
        let (of_bests, others): (Vec<_>, Vec<_>) =
            replays.into_iter().rev().partition(|(id, _)| bests.binary_search(id).is_ok());
        for (id, replay) in of_bests.into_iter().chain(others) {
            if self.set(Key::Replay(id), &replay) {
                self.archive.history.set_has_replay(id, true);
            } else {
                self.report.replays_refused += 1;
            }
        }
    }
}
