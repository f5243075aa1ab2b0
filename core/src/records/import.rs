//! What importing a file changes. It guesses nothing: only ids say that a person or a game is here already.
//!
//! Throughout, `self` and `ours` are this device's, and `file` and `theirs` are the file's.

use std::collections::{HashMap, HashSet};

use super::{
    Change, Duel, Id, Imported, Key, MAX_PLAYER_IDS, MAX_PLAYERS, Player, PlayerId, Records, Settings, Side,
    Summary, friends,
};
use crate::game::Aids;

impl Records {
    /// Whether nobody has played, given a name or chosen an assist.
    pub fn is_unused(&self) -> bool {
        let is_blank = |player: &Player| player.name.is_empty() && player.aids == Aids::default();
        let has_played = self.summaries().next().is_some() || !self.duels.is_empty();
        !has_played && self.players.len() == 1 && self.players.values().all(is_blank)
    }

    /// The changes that importing `file` makes, replays aside, with a report of what is known before any is
    /// written. Their order is the one to keep when room is short: players, games, duels, friends. `None` if
    /// there would be too many players.
    pub(crate) fn plan_import(&self, file: &Self) -> Option<(Vec<Change>, Imported)> {
        let mut report = Imported { is_whole: self.is_unused(), ..Imported::default() };
        let mut changes = if report.is_whole { self.take_whole(file)? } else { self.import_players(file)? };

        for (id, _) in file.summaries() {
            let of_game = self.import_game(file, id);
            if of_game.is_empty() && file.entry(id).is_some() {
                report.already_here += 1;
            }
            changes.extend(of_game);
        }
        changes.extend(self.import_duels(file));

        let mut all_friends = self.friends.clone();
        for friend in &file.friends {
            let is_new = all_friends.iter().all(|known| known.game != friend.game);
            if is_new && !friends::add(&mut all_friends, friend.clone()) {
                report.friends_over_limit += 1;
            }
        }
        if all_friends != self.friends {
            changes.push(Change::Friends(all_friends));
        }
        Some((changes, report))
    }

    /// For an unused device: the file's settings and players take the place of its own. `None` if the file has
    /// too many players.
    fn take_whole(&self, file: &Self) -> Option<Vec<Change>> {
        if file.players().len() > MAX_PLAYERS {
            return None;
        }
        // That notice was about the browser that the file came from, and this one may need it too.
        let keep_notice_shown = self.settings.keep_notice_shown;
        // The settings go first. Once a player is stored the device is in use, and a second try would skip them.
        let mut changes = vec![Change::Settings(Settings { keep_notice_shown, ..file.settings.clone() })];
        changes.extend(self.players.keys().map(|&blank| Change::Remove(Key::Player(blank))));
        let everybody = Self::default().unknown_players(file, file.players.values().collect());
        changes.extend(everybody.into_iter().cloned().map(Change::Player));
        Some(changes)
    }

    /// For a device in use: gives the file's names to known players who have none, and adds the unknown players
    /// who bring something. `None` if that would make too many.
    fn import_players(&self, file: &Self) -> Option<Vec<Change>> {
        // The players as they will be, so that each change is decided with the earlier ones made.
        let mut after = Self { players: self.players.clone(), ..Self::default() };
        let mut changes = Vec::new();
        for theirs in file.players.values() {
            for named in after.take_name(file, theirs) {
                after.apply(Change::Player(named.clone()));
                changes.push(Change::Player(named));
            }
        }
        for theirs in self.unknown_players(file, self.players_who_bring_something(file)) {
            let picture = after.free_picture(theirs.picture);
            let added = Player { first: false, picture, ..theirs.clone() };
            after.apply(Change::Player(added.clone()));
            changes.push(Change::Player(added));
        }
        // A device that is over a limit already can still import what takes it no further.
        let fits = after.players().len() <= MAX_PLAYERS.max(self.players().len())
            && after.players.id_count() <= MAX_PLAYER_IDS.max(self.players.id_count());
        fits.then_some(changes)
    }

    /// The players here who take the name of the file's player `theirs`, each with that name: the one with the
    /// same id if they have none, and a nameless player who was said to be the "same person" as them.
    fn take_name(&self, file: &Self, theirs: &Player) -> Vec<Player> {
        let Some(ours) = self.players.get(&theirs.id) else { return Vec::new() };
        if !ours.name.is_empty() || theirs.name.is_empty() {
            return Vec::new();
        }
        let has_no_name = |player: &Player| {
            player.name.is_empty() && file.players.get(&player.id).is_none_or(|copy| copy.name.is_empty())
        };
        let host = ours.merged_into.and_then(|id| self.players.get(&id));
        let borrower = host.filter(|host| ours.lent_name && has_no_name(host));
        let takers = borrower.into_iter().chain([ours]);
        takers.map(|player| Player { name: theirs.name.clone(), ..player.clone() }).collect()
    }

    /// The file's players who are worth adding: those with a game or a duel that is not here, and those who have
    /// a name and nothing else, such as a pupil who has yet to play. A Party belongs to the device, not to the
    /// player who started it, so it makes nobody worth adding.
    fn players_who_bring_something<'a>(&self, file: &'a Self) -> Vec<&'a Player> {
        let our_duels = DuelCopies::of(self);
        let games = file.summaries().filter(|(_, game)| !game.is_party());
        let games = games.map(|(id, game)| (game.player, self.summary(id).is_none()));
        let duels = file.duels.values().map(|duel| (duel.player, our_duels.copy_of(duel).is_none()));

        let mut have_played = HashSet::new();
        let mut have_something_new = HashSet::new();
        for (player, is_new) in games.chain(duels) {
            // Players who are merged have played if either has, but each brings only their own games.
            have_played.insert(file.resolve(player));
            if is_new {
                have_something_new.insert(player);
            }
        }
        let brings_something = |player: &&Player| {
            let mut own_ids = player.former_ids.iter().chain([&player.id]);
            let is_only_a_name = !player.name.is_empty() && !have_played.contains(&file.resolve(player.id));
            is_only_a_name || own_ids.any(|id| have_something_new.contains(id))
        };
        file.players.values().filter(brings_something).collect()
    }

    /// Those of the file's `wanted` players who are not here, with any others whom they were merged into. If Kit
    /// was merged into Ann, Ann comes first, so an import that stops leaves no merge half made.
    fn unknown_players<'a>(&self, file: &'a Self, wanted: Vec<&'a Player>) -> Vec<&'a Player> {
        let mut players: Vec<&Player> = Vec::new();
        for player in wanted {
            let place = players.len();
            let mut next = Some(player);
            while let Some(player) = next {
                if self.player(player.id).is_some() || players.iter().any(|listed| listed.id == player.id) {
                    break;
                }
                players.insert(place, player);
                next = player.merged_into.and_then(|id| file.players.get(&id));
            }
        }
        players
    }

    /// The changes that bring in the file's game `id`, finished or not. There are none if the copy here stands.
    fn import_game(&self, file: &Self, id: Id) -> Vec<Change> {
        let Some(theirs) = file.summary(id).filter(|_| self.is_behind(file, id)) else { return Vec::new() };
        // A game that is here keeps its player.
        let player = self.summary(id).unwrap_or(theirs).player;
        let summary = Summary { player, ..theirs.clone() };
        let mut changes = match file.unfinished(id).cloned() {
            Some(mut paused) => {
                paused.summary = summary;
                vec![Change::Unfinished(paused)]
            }
            None => vec![Change::Game(id, summary)],
        };
        // The result here is of a shorter game, so it goes, and its replay with it.
        if self.entry(id).is_some() {
            changes.push(Change::Remove(Key::Replay(id)));
            if file.unfinished(id).is_some() {
                changes.push(Change::Remove(Key::Game(id)));
            }
        }
        changes
    }

    /// Whether the file's game `id` should replace the copy here: there is none here, or the file's got
    /// further. Of two that got as far, a finished one beats a paused one, and of two paused ones the longer
    /// record wins.
    fn is_behind(&self, file: &Self, id: Id) -> bool {
        let (Some(ours), Some(theirs)) = (self.summary(id), file.summary(id)) else { return true };
        if theirs.got_further_than(ours) {
            return true;
        }
        if ours.got_further_than(theirs) {
            return false;
        }
        match (self.unfinished(id), file.unfinished(id)) {
            (None, _) => false,
            (Some(_), None) => true,
            (Some(ours), Some(theirs)) => theirs.record.len() > ours.record.len(),
        }
    }

    /// The changes that bring in the file's duels that are new, or have got further than the copy here.
    fn import_duels(&self, file: &Self) -> Vec<Change> {
        let our_duels = DuelCopies::of(self);
        let mut changes = Vec::new();
        for theirs in file.duels.values() {
            match our_duels.copy_of(theirs) {
                None => changes.push(Change::Duel(theirs.clone())),
                Some(ours) if theirs.got_further_than(ours) => {
                    changes.push(Change::Duel(Duel {
                        local_id: ours.local_id,
                        player: ours.player,
                        ..theirs.clone()
                    }));
                }
                Some(_) => {}
            }
        }
        changes
    }

    /// Those of the file's `replays` whose games are here now, and ended as the file's did. They are in the order
    /// in which they take what room is left: those of bests first, then the others from the latest.
    pub(crate) fn matching_replays(
        &self,
        file: &Self,
        mut replays: HashMap<Id, String>,
    ) -> Vec<(Id, String)> {
        let ending = |records: &Self, id| {
            let game = &records.entry(id)?.summary;
            Some((game.score, game.longest, game.outcome))
        };
        let bests = self.best_games();
        let mut of_bests = Vec::new();
        let mut others = Vec::new();
        for &id in file.games.keys().rev() {
            if let Some(text) = replays.remove(&id)
                && ending(self, id) == ending(file, id)
            {
                let list = if bests.contains(&id) { &mut of_bests } else { &mut others };
                list.push((id, text));
            }
        }
        of_bests.extend(others);
        of_bests
    }
}

/// Finds this device's copy of a duel in a file, without a search through all its duels.
struct DuelCopies<'a> {
    records: &'a Records,
    /// Each duel under [`side_key`]. Of two under one key, it has the one that got further.
    by_side: HashMap<(PlayerId, Id, Side), &'a Duel>,
}

impl<'a> DuelCopies<'a> {
    fn of(records: &'a Records) -> Self {
        let mut by_side = HashMap::new();
        for duel in records.duels.values() {
            let furthest = by_side.entry(side_key(duel)).or_insert(duel);
            if duel.got_further_than(furthest) {
                *furthest = duel;
            }
        }
        Self { records, by_side }
    }

    /// The duel here that has the same `local_id` as `theirs`, or else is the same player's side of the same duel.
    fn copy_of(&self, theirs: &Duel) -> Option<&'a Duel> {
        self.records.duel(theirs.local_id).or_else(|| self.by_side.get(&side_key(theirs)).copied())
    }
}

/// The player whom the duel names, the id that both its sides share, and which side this is. A merge is left
/// aside, so that a merged player's duel is not written over another's, and Separate can give it back.
fn side_key(duel: &Duel) -> (PlayerId, Id, Side) {
    (duel.player, duel.shared_id, duel.side())
}
