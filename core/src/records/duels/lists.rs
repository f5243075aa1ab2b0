//! Which duels are whose.
//!
//! After a merge, one person can have two stored copies of the same side of a duel: Ann has it in her app, and
//! again from the browser where she once played a move. Both stay stored, so that Separate can part them,
//! but only one is listed and played on.

use std::collections::HashMap;

use super::duel::Duel;
use super::link::Side;
use crate::records::{Change, Id, Key, PlayerId, Records};

impl Records {
    /// The player's duels, one for each side that they play, in the order they began.
    pub fn duels_of(&self, player: PlayerId) -> Vec<&Duel> {
        let mut listed: Vec<&Duel> = Vec::new();
        let mut positions = HashMap::new();
        for duel in self.stored_duels(player) {
            let position = *positions.entry((duel.shared_id, duel.side())).or_insert(listed.len());
            match listed.get_mut(position) {
                Some(other) => *other = choose_listed(other, duel),
                None => listed.push(duel),
            }
        }
        listed
    }

    /// The one of [`Self::duels_of`] in which the player has this `side` of the duel `id`.
    pub fn find_duel(&self, player: PlayerId, id: Id, side: Side) -> Option<&Duel> {
        self.stored_duels(player)
            .filter(|duel| duel.shared_id == id && duel.side() == side)
            .reduce(choose_listed)
    }

    /// The changes that remove a listed duel, and any other copy that its player has of the same side.
    pub fn remove_duel(&self, local_id: Id) -> Vec<Change> {
        let Some(listed) = self.duel(local_id) else { return Vec::new() };
        self.stored_duels(listed.player)
            .filter(|duel| duel.shared_id == listed.shared_id && duel.side() == listed.side())
            .map(|duel| Change::Remove(Key::Duel(duel.local_id)))
            .collect()
    }

    /// Every stored duel of the player and of those merged with them, listed or not, oldest first.
    pub(crate) fn stored_duels(&self, player: PlayerId) -> impl Iterator<Item = &Duel> {
        let ids = self.ids_of(player);
        self.duels.values().filter(move |duel| ids.contains(&duel.player))
    }
}

/// Which of two stored copies of one side is the duel: the one that got further, or else the one with the earlier
/// game, or else the older.
fn choose_listed<'a>(older: &'a Duel, newer: &'a Duel) -> &'a Duel {
    let is_tie = !older.got_further_than(newer) && !newer.got_further_than(older);
    let has_earlier_game = newer.game.is_some_and(|game| older.game.is_none_or(|other| game < other));
    if newer.got_further_than(older) || is_tie && has_earlier_game { newer } else { older }
}
