//! The mode and options that each player comes back to.

use super::player::PlayerId;
use crate::game::{Mode, Variant};
use crate::records::{Archive, Key, Mark};

impl Archive {
    pub fn last_played(&self, player: PlayerId) -> Variant {
        self.modes_of(player).pop().unwrap_or_default()
    }

    /// `mode` with the options that the player last used in it.
    pub fn remembered(&self, player: PlayerId, mode: Mode) -> Option<Variant> {
        self.modes_of(player).into_iter().rfind(|variant| variant.mode() == mode)
    }

    /// Makes `variant` the player's mode last played, and them the one whom the next visit opens with.
    pub fn remember(&mut self, player: PlayerId, variant: Variant) {
        if self.history.player(player).modes.last() != Some(&variant) {
            self.store_first_player();
            // Another tab may have changed or removed the player a moment ago.
            self.read(Key::Player(self.history.player(player).uid));
            let Some(mut changed) = self.history.find_player(player).cloned() else { return };
            changed.modes = self.modes_of(player);
            move_to_end(&mut changed.modes, variant);
            self.save_player(changed);
        }
        // A tab of release 2 would take the settings for damaged if they named Quick.
        let mode = if variant.is_quick() { Mode::Classic.into() } else { variant };
        self.change_settings(|settings| (settings.player, settings.mode) = (player, mode));
    }

    /// A player who is new, or from release 1 or 2, starts from the device's modes and their own latest game.
    fn modes_of(&self, id: PlayerId) -> Vec<Variant> {
        let mut modes = self.history.player(id).modes.clone();
        if modes.is_empty() {
            let is_current = self.history.player(self.settings.player).id() == id;
            let own = self.history.own_games(id).map(|entry| &entry.summary);
            let latest = own.rev().find(|game| game.mark != Some(Mark::Known)).filter(|_| !is_current);
            for variant in self.settings.modes().chain(latest.map(|game| game.variant)) {
                move_to_end(&mut modes, variant);
            }
        }
        modes
    }
}

fn move_to_end(modes: &mut Vec<Variant>, variant: Variant) {
    modes.retain(|other| other.mode() != variant.mode());
    modes.push(variant);
}
