//! What importing a file changes. It guesses nothing: only ids say that a person or a game is here already.

use super::{Change, Duel, Id, Key, MAX_PLAYERS, Player, PlayerId, Records, Settings, Summary, friends};
use crate::game::Aids;

/// What an import did.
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
    /// What was not added because storage was full or blocked.
    pub refused: usize,
    pub players_refused: usize,
    pub duels_refused: usize,
    pub replays_refused: usize,
    /// The device was unused, and now has the file's players and settings in place of its own.
    pub is_whole: bool,
    /// The file was saved in an encoding that the browser could not read every letter of.
    pub is_garbled: bool,
}

/// What an import brought one player.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Received {
    pub player: PlayerId,
    pub is_new: bool,
    pub added: usize,
    pub paused: usize,
}

impl Imported {
    /// Counts one of the import's changes. `records` have all that came before it.
    pub(crate) fn count(&mut self, change: &Change, is_written: bool, records: &Records) {
        let owner = |game: &Summary| records.owner(game).map(|player| player.id);
        match (change, is_written) {
            (Change::Player(player), true) if player.merged_into.is_none() => {
                self.received_by(player.id).is_new = true;
            }
            (Change::Game(_, game), true) => {
                self.added += 1;
                owner(game).inspect(|&id| self.received_by(id).added += 1);
            }
            (Change::Unfinished(game), true) => {
                self.paused += 1;
                owner(&game.summary).inspect(|&id| self.received_by(id).paused += 1);
            }
            (Change::Duel(_), true) => self.duels += 1,
            (Change::Player(_), false) => self.players_refused += 1,
            (Change::Game(..) | Change::Unfinished(_), false) => self.refused += 1,
            (Change::Duel(_), false) => self.duels_refused += 1,
            (Change::Replay(..), false) => self.replays_refused += 1,
            _ => {}
        }
    }

    fn received_by(&mut self, player: PlayerId) -> &mut Received {
        let index =
            self.received.iter().position(|received| received.player == player).unwrap_or_else(|| {
                self.received.push(Received { player, ..Received::default() });
                self.received.len() - 1
            });
        &mut self.received[index]
    }
}

impl Records {
    /// Whether nobody has played, given a name or chosen an assist.
    pub fn is_unused(&self) -> bool {
        let is_blank = |player: &Player| player.name.is_empty() && player.aids == Aids::default();
        let has_played = self.summaries().next().is_some() || !self.duels.is_empty();
        !has_played && self.players.len() == 1 && self.players.values().all(is_blank)
    }

    /// The changes that importing `file` makes, in the order to make them when room is short: players go
    /// before their games, and replays come afterwards. `None` if there would be too many players.
    pub(crate) fn import(&self, file: &Self) -> Option<Vec<Change>> {
        let mut changes = if self.is_unused() { self.take_whole(file)? } else { self.new_players(file)? };
        changes.extend(self.new_games(file));
        changes.extend(file.duels.values().filter_map(|duel| self.further_duel(duel)).map(Change::Duel));

        let mut all_friends = self.friends.clone();
        for friend in &file.friends {
            if all_friends.iter().all(|known| known.game != friend.game) {
                friends::add(&mut all_friends, friend.clone());
            }
        }
        changes.extend((all_friends != self.friends).then_some(Change::Friends(all_friends)));
        Some(changes)
    }

    /// The file's players and settings take the place of this device's.
    fn take_whole(&self, file: &Self) -> Option<Vec<Change>> {
        // Whether a browser keeps its storage is no part of a file.
        let keep_notice_shown = self.settings.keep_notice_shown;
        // Once a player is stored the device is in use, and a second try would leave the settings out.
        let mut changes = vec![Change::Settings(Settings { keep_notice_shown, ..file.settings.clone() })];
        changes.extend(self.players.keys().map(|&blank| Change::Remove(Key::Player(blank))));
        changes.extend(Self::default().to_add(file, |_| true).into_iter().cloned().map(Change::Player));
        (file.players().len() <= MAX_PLAYERS).then_some(changes)
    }

    /// Adds the people whose ids are not known here, unless they bring nothing new.
    fn new_players(&self, file: &Self) -> Option<Vec<Change>> {
        let games = file.summaries().filter(|(_, game)| !game.is_party());
        let games = games.map(|(id, game)| (game.player, self.summary(id).is_none()));
        let duels = file.duels.values().map(|duel| (duel.player, self.copy_of(duel).is_none()));
        // For each game and duel in the file: its player, and whether it is new here.
        let mut items: Vec<(PlayerId, bool)> = games.chain(duels).collect();
        items.dedup();
        let brings_news = |player: &Player| {
            let is_own = |id| id == player.id || player.former_ids.contains(&id);
            let ids = file.ids_of(player.id);
            // Somebody who has a name and has yet to play is news in themselves.
            items.iter().any(|&(id, is_new)| is_new && is_own(id))
                || !player.name.is_empty() && !items.iter().any(|(id, _)| ids.contains(id))
        };
        let (mut roster, mut changes) = (Self::default(), Vec::new());
        self.players.values().for_each(|player| roster.apply(Change::Player(player.clone())));
        for theirs in self.to_add(file, brings_news) {
            let player =
                Player { first: false, picture: roster.free_picture(theirs.picture), ..theirs.clone() };
            roster.apply(Change::Player(player.clone()));
            changes.push(Change::Player(player));
        }
        (roster.players().len() <= MAX_PLAYERS.max(self.players().len())).then_some(changes)
    }

    /// The file's wanted players who are not here. Each comes after those whom they were merged into, so an
    /// import that stops leaves no merge half made.
    fn to_add<'a>(&self, file: &'a Self, is_wanted: impl Fn(&Player) -> bool) -> Vec<&'a Player> {
        let mut players: Vec<&Player> = Vec::new();
        for player in file.players.values().filter(|player| is_wanted(player)) {
            let (place, mut next) = (players.len(), Some(player));
            while let Some(player) = next.filter(|it| self.player(it.id).is_none() && !players.contains(it)) {
                players.insert(place, player);
                next = player.merged_into.and_then(|id| file.players.get(&id));
            }
        }
        players
    }

    /// Of two copies of a game, the one that got further stands. A game that is here keeps its player.
    fn new_games(&self, file: &Self) -> Vec<Change> {
        let mut changes = Vec::new();
        for (id, theirs) in file.summaries() {
            let (ours, their_run) = (self.summary(id), file.unfinished(id));
            let wins_a_tie = self.unfinished(id).is_some_and(|our_run| {
                their_run.is_none_or(|their_run| their_run.record.len() > our_run.record.len())
            });
            if ours.is_none_or(|ours| {
                theirs.got_further_than(ours) || wins_a_tie && !ours.got_further_than(theirs)
            }) {
                let summary = Summary { player: ours.unwrap_or(theirs).player, ..theirs.clone() };
                changes.push(match their_run.cloned() {
                    Some(mut run) => {
                        run.summary = summary;
                        Change::Unfinished(run)
                    }
                    None => Change::Game(id, summary),
                });
                if self.entry(id).is_some() {
                    changes.push(Change::Remove(Key::Replay(id)));
                    changes.extend(their_run.map(|_| Change::Remove(Key::Game(id))));
                }
            }
        }
        changes
    }

    /// What to store for a duel in a file. `None` if the copy here has got as far.
    fn further_duel(&self, theirs: &Duel) -> Option<Duel> {
        let Some(ours) = self.copy_of(theirs) else { return Some(theirs.clone()) };
        theirs.got_further_than(ours).then(|| Duel { uid: ours.uid, player: ours.player, ..theirs.clone() })
    }

    fn copy_of(&self, duel: &Duel) -> Option<&Duel> {
        self.duel(duel.uid).or_else(|| self.find_duel(duel.player, duel.id, duel.side()))
    }

    /// The replays that are missing here. They take what room is left: those of bests first, then the latest.
    pub(crate) fn new_replays(&self, file: &Self, mut replays: Vec<(Id, String)>) -> Vec<Change> {
        let ending = |game: &Summary| (game.score, game.longest, game.outcome);
        replays.retain(|&(id, _)| {
            let ours = self.entry(id).filter(|ours| !ours.has_replay);
            ours.is_some_and(|ours| Some(ending(&ours.summary)) == file.summary(id).map(ending))
        });
        let bests = self.best_games();
        let (of_bests, others): (Vec<_>, Vec<_>) =
            replays.into_iter().rev().partition(|(id, _)| bests.contains(id));
        of_bests.into_iter().chain(others).map(|(id, text)| Change::Replay(id, text)).collect()
    }
}
