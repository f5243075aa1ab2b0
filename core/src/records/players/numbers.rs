//! The number in an unnamed player's label, as in "Player 2". It stays when others come and go.

use crate::records::{Change, Player, PlayerId, Records};

/// Players with their numbers, as [`Records::player_numbers`] gives them.
pub type PlayerNumbers = Vec<(PlayerId, u32)>;

impl Records {
    /// The numbers that players have stored, and one for each unnamed player who has none stored.
    pub fn player_numbers(&self) -> PlayerNumbers {
        self.numbers_keeping(Vec::new())
    }

    /// The changes that store each unnamed player's number, after the list of players has changed. Whoever
    /// had a number `before` keeps it: if an import brings a second "Player 2", the newcomer is renumbered.
    pub fn store_player_numbers(&self, before: PlayerNumbers) -> Vec<Change> {
        let numbers = self.numbers_keeping(before);
        let mut changes = Vec::new();
        for player in self.players.values() {
            let number = numbers.iter().find(|&&(id, _)| id == player.id).map_or(0, |&(_, number)| number);
            // A device's first player is listed first whoever else comes, so their 1 needs no storing.
            let is_implied = player.first && number == 1 && player.number == 0;
            if player.number != number && !is_implied {
                changes.push(Change::Player(Player { number, ..player.clone() }));
            }
        }
        changes
    }

    /// Extends `numbers` to everybody else. A stored number holds unless it is taken. An unnamed player who
    /// is still without one gets their place in the list, or the next number that is free.
    fn numbers_keeping(&self, mut numbers: PlayerNumbers) -> PlayerNumbers {
        let has_number = |numbers: &PlayerNumbers, id| numbers.iter().any(|&(other, _)| other == id);
        let is_free = |numbers: &PlayerNumbers, number| numbers.iter().all(|&(_, other)| other != number);
        numbers.retain(|(id, _)| self.players.contains_key(id));

        let mut everybody = self.players();
        everybody.extend(self.players.values().filter(|player| self.resolve(player.id) != player.id));
        for player in &everybody {
            if player.number != 0 && !has_number(&numbers, player.id) && is_free(&numbers, player.number) {
                numbers.push((player.id, player.number));
            }
        }
        for (mut number, player) in (1..).zip(everybody) {
            if player.name.is_empty() && !has_number(&numbers, player.id) {
                while !is_free(&numbers, number) {
                    number += 1;
                }
                numbers.push((player.id, number));
            }
        }
        numbers
    }
}
