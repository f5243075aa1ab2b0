//! Keeps a player's name up to date in Party, which seats people by name.

use super::name::Name;
use super::player::PlayerId;
use crate::records::{Archive, Key};

/// Where a player's name stood when they began to type a new one. A half-typed name may be a guest's,
/// or empty, so it cannot be searched for again.
pub(crate) struct Renaming {
    player: PlayerId,
    /// Each stored value that holds the name, with its positions among that value's names.
    places: Vec<(Key, Vec<usize>)>,
}

impl Archive {
    /// Changes `old` to `new` in the next Party's seats and in every stored Party.
    pub(super) fn rename_seats(&mut self, player: PlayerId, old: &Name, new: &Name) -> Renaming {
        let ongoing = self.renaming.take().filter(|renaming| renaming.player == player);
        let places = ongoing.map_or_else(|| self.places_of(old), |renaming| renaming.places);
        for (key, positions) in &places {
            let names = self.names_in(*key).into_iter().enumerate();
            names
                .filter(|(position, _)| positions.contains(position))
                .for_each(|(_, name)| name.clone_from(new));
            match *key {
                Key::Game(id) | Key::Unfinished(id) => self.write_game(id),
                _ => self.write_settings(),
            }
        }
        Renaming { player, places }
    }

    /// Frees the seat that bears `name` in the next Party.
    pub(super) fn unseat(&mut self, name: &Name) {
        self.change_settings(|settings| {
            settings
                .seats
                .iter_mut()
                .filter(|seat| seat.matches(name))
                .for_each(|seat| *seat = Name::default());
        });
    }

    fn places_of(&mut self, name: &Name) -> Vec<(Key, Vec<usize>)> {
        let parties = self.history.all_summaries().filter(|(_, summary)| summary.is_party());
        let keys: Vec<Key> =
            parties.map(|(id, _)| self.history.key_of(id)).chain([self.settings_key()]).collect();
        let place = |key| {
            let names = self.names_in(key);
            let positions: Vec<_> =
                (0..names.len()).filter(|&position| names[position].matches(name)).collect();
            (!positions.is_empty()).then_some((key, positions))
        };
        keys.into_iter().filter_map(place).collect()
    }

    fn names_in(&mut self, key: Key) -> Vec<&mut Name> {
        match key {
            Key::Game(id) => self.history.games.get_mut(&id).map(|entry| entry.summary.party_names()),
            Key::Unfinished(id) => self.history.unfinished.get_mut(&id).map(|game| game.party_names()),
            _ => Some(self.settings.seats.iter_mut().collect()),
        }
        .unwrap_or_default()
    }
}
