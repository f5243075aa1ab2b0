//! Keeps each player's duels in storage, and in step with their games.

use chrono::NaiveDate;

use super::challenge::DuelGame;
use super::duel::{Duel, DuelState};
use crate::game::{Record, Variant};
use crate::records::storage::to_json;
use crate::records::{Archive, Entry, Id, Key, PlayerId, Summary, UnfinishedGame};

/// A link adds no duel to a player who has this many.
pub const MAX_DUELS: usize = 100;

impl Archive {
    /// The player's duels, in the order they began.
    pub fn duels(&self, player: PlayerId) -> Vec<Duel> {
        let mut duels: Vec<Duel> =
            self.stored_duels(player).map(|duel| Duel { player, ..duel.clone() }).collect();
        let games = self.duel_games(player);
        self.add_released_duels(player, &games, &mut duels);
        duels.retain(|duel| !duel.removed);
        // An import, or a tab of release 2, can bring a game without its effect on the duel.
        duels.iter_mut().for_each(|duel| self.catch_up(duel, &games));
        duels
    }

    pub fn duel(&self, player: PlayerId, uid: Id) -> Option<Duel> {
        self.duels(player).into_iter().find(|duel| duel.uid == uid)
    }

    /// The duel in which game `id` was or is being played, unless it has been removed.
    pub fn duel_of(&self, player: PlayerId, id: Id, variant: Variant, part: &DuelGame) -> Option<Duel> {
        let (duels, began) = (self.duels(self.history.player(player).id()), part.position());
        let is_latest = |duel: &&Duel| duel.game == Some(id) || duel.awaits(id, variant, part);
        let is_earlier = |duel: &&Duel| match part {
            DuelGame::Answer { seed, challenge } if duel.has_link(*seed, challenge) => true,
            _ => duel.position.duel == began.duel && !duel.position.rival.conflicts_with(&began.rival),
        };
        duels.iter().find(is_latest).or_else(|| duels.iter().find(is_earlier)).cloned()
    }

    /// The unfinished attempt at the game that is due, or else the latest game that counted.
    pub fn latest_game_in(&self, duel: &Duel) -> Option<Id> {
        let is_due = |game: &&UnfinishedGame| {
            game.duel().is_some_and(|part| duel.awaits(game.id, game.summary.variant, &part))
        };
        self.history.unfinished_of(duel.player).find(is_due).map(|game| game.id).or(duel.game)
    }

    /// Stores the duel that a link has brought or moved on. Returns `None` if there is no room for it.
    pub fn keep_duel(&mut self, mut duel: Duel) -> Option<Duel> {
        if duel.uid == Id::NONE {
            if self.duels(duel.player).len() >= MAX_DUELS {
                return None;
            }
            duel.uid = self.new_id();
            duel.identify(duel.uid, if duel.link.tally.is_some() { 2 } else { 1 });
        }
        let games = self.duel_games(duel.player);
        self.catch_up(&mut duel, &games);
        self.put_duel(&duel);
        Some(duel)
    }

    /// Notes that the player's move has been handed to another app or copied.
    pub fn mark_sent(&mut self, player: PlayerId, uid: Id, today: NaiveDate) {
        if let Some(mut duel) = self.duel(player, uid)
            && let DuelState::Send(sent) = duel.state
        {
            (duel.state, duel.day) = (DuelState::Sent(sent), today);
            self.put_duel(&duel);
        }
    }

    /// Its games stay in the history.
    pub fn remove_duel(&mut self, player: PlayerId, uid: Id) {
        let Some(duel) = self.duel(player, uid) else { return };
        self.remove(Key::Duel(uid));
        if self.duel(player, uid).is_some() {
            self.put_duel(&Duel { removed: true, ..duel });
        }
    }

    /// What to store for a duel that comes from a file or another player. Of two copies the one that got
    /// further stands, so this is `None` if the player's own has got as far.
    pub(crate) fn merged_duel(&self, duel: Duel) -> Option<Duel> {
        match self.history.duels.iter().find(|ours| ours.is_copy_of(&duel)) {
            Some(ours) => duel.got_further_than(ours).then_some(Duel { uid: ours.uid, ..duel }),
            None => (!self.is_unreadable(Key::Duel(duel.uid))).then_some(duel),
        }
    }

    pub(crate) fn hand_over_duels(&mut self, from: PlayerId, to: PlayerId) {
        for duel in self.stored_duels(from).cloned().collect::<Vec<_>>() {
            if let Some(merged) = self.merged_duel(Duel { player: to, ..duel }) {
                self.write_duel(&merged);
            }
        }
    }

    pub(crate) fn remove_duels_of(&mut self, player: PlayerId) {
        let keys: Vec<Key> = self.stored_duels(player).map(|duel| Key::Duel(duel.uid)).collect();
        keys.into_iter().for_each(|key| self.remove(key));
    }

    /// Call with a game that has just ended. Only the first attempt at what is due moves its duel on.
    pub(crate) fn advance_duel(&mut self, id: Id, game: &Summary, seed: u32) {
        let Some(part) = game.duel.as_deref() else { return };
        let duel = self.duel_of(game.player, id, game.variant, part);
        if let Some(mut duel) = duel.filter(|duel| duel.awaits(id, game.variant, part)) {
            duel.advance(id, game, seed);
            self.put_duel(&duel);
        }
    }

    pub(crate) fn stored_duels(&self, player: PlayerId) -> impl Iterator<Item = &Duel> {
        self.history.duels.iter().filter(move |duel| self.history.player(duel.player).id() == player)
    }

    pub(super) fn seed_of(&self, game: Id) -> Option<u32> {
        Some(Record::parse(&self.replay(game)?).ok()?.seed)
    }

    /// A copy that cannot be read is left alone, and so is one that another tab has taken as far.
    fn put_duel(&mut self, duel: &Duel) {
        let key = Key::Duel(duel.uid);
        self.read(key);
        let may_write = match self.history.duels.iter().find(|stored| stored.uid == duel.uid) {
            Some(stored) if stored.position.duel != duel.position.duel => true,
            Some(stored) => {
                duel.got_further_than(stored)
                    || (stored != duel && stored.state == duel.state && stored.game == duel.game)
            }
            None => !self.is_unreadable(key),
        };
        if may_write {
            self.write_duel(duel);
        }
    }

    fn write_duel(&mut self, duel: &Duel) {
        self.write(Key::Duel(duel.uid), to_json(duel));
        self.read(Key::Duel(duel.uid));
    }

    fn duel_games(&self, player: PlayerId) -> Vec<&Entry> {
        self.history.games_of(player).filter(|game| game.summary.duel.is_some()).collect()
    }

    fn catch_up(&self, duel: &mut Duel, games: &[&Entry]) {
        for Entry { id, summary, .. } in games {
            let seed = match summary.duel.as_deref().filter(|part| duel.awaits(*id, summary.variant, part)) {
                Some(DuelGame::Answer { seed, .. }) => Some(*seed),
                Some(DuelGame::Rematch(_)) => self.seed_of(*id),
                None => None,
            };
            if let Some(seed) = seed {
                duel.advance(*id, summary, seed);
            }
        }
    }

    /// Releases 1 and 2 stored games and no duels. The latest answer to each rival in each mode becomes a
    /// duel, which takes that game's id and is not stored until it changes.
    fn add_released_duels(&self, player: PlayerId, games: &[&Entry], duels: &mut Vec<Duel>) {
        let unfinished = self.history.unfinished_of(player).map(|game| (game.id, &game.summary, game.duel()));
        let finished =
            games.iter().map(|game| (game.id, &game.summary, game.summary.duel.as_deref().cloned()));
        let mut rivals = Vec::new();
        for (id, game, part) in finished.chain(unfinished).rev() {
            let Some(DuelGame::Answer { seed, challenge }) = part else { continue };
            let rival = (game.variant, challenge.by.clone());
            if challenge.duel.is_some()
                || !game.variant.has_duels()
                || rivals.contains(&rival)
                || rivals.len() == MAX_DUELS
            {
                continue;
            }
            rivals.push(rival);
            if !duels.iter().any(|duel| duel.uid == id || duel.has_link(seed, &challenge)) {
                let number = if challenge.tally.is_some() { 2 } else { 1 };
                let mut duel = Duel::received(player, game.variant, seed, challenge, game.day);
                duel.uid = id;
                duel.identify(id, number);
                duels.insert(0, duel);
            }
        }
    }
}
