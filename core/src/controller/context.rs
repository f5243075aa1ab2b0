//! What every part of the controller works with.

use chrono::NaiveDate;
use rand::Rng;
use rand::rngs::Xoshiro128PlusPlus;

use super::notices::Notices;
use crate::game::{Moment, Variant};
use crate::records::{Change, Id, Player, PlayerId, Records, Settings};
use crate::storage::{Archive, StorageError};

/// The state of the world when an event happens.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Now {
    /// On the page's clock, which setting the device's clock does not move.
    pub moment: Moment,
    pub unix_millis: u64,
    /// The player's own date.
    pub today: NaiveDate,
    pub audio: Audio,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Audio {
    /// The browser has no Web Audio.
    Missing,
    /// It has yet to start, or has been interrupted.
    Stopped,
    Running,
}

pub(crate) struct Context {
    pub archive: Archive,
    /// Who is playing in this tab. [`Self::player`] gives the player themselves.
    pub player_id: PlayerId,
    pub notices: Notices,
    /// Why storage refused a change that was made in the open dialog.
    pub refusal: Option<StorageError>,
    /// The time of the latest event.
    pub now: Now,
    /// Draws seeds and ids.
    pub random: Xoshiro128PlusPlus,
}

impl Context {
    pub fn records(&self) -> &Records {
        self.archive.records()
    }

    /// Who is playing in this tab, after any merge. If they have been removed, it is whoever played last on
    /// the device.
    pub fn player(&self) -> &Player {
        self.records().player(self.player_id).unwrap_or_else(|| self.records().last_player())
    }

    pub fn new_id(&mut self) -> Id {
        Id::new(self.now.unix_millis, self.random.next_u32())
    }

    /// Makes the changes and stores them. One that storage refuses still holds until the page closes and is
    /// tried again later, and `refusal` then says why.
    pub fn commit(&mut self, changes: impl IntoIterator<Item = Change>) {
        self.refusal = self.archive.commit(changes).err().or(self.refusal);
    }

    /// Tries again whatever storage has refused, and clears `refusal` once nothing is wrong with storage.
    pub fn retry(&mut self) {
        self.archive.retry();
        if self.archive.errors().is_empty() {
            self.refusal = None;
        }
    }

    /// Applies `change` to the device's settings, and stores them if it altered anything.
    pub fn change_settings(&mut self, change: impl FnOnce(&mut Settings)) {
        let mut settings = self.records().settings.clone();
        change(&mut settings);
        if settings != self.records().settings {
            self.commit([Change::Settings(settings)]);
        }
    }

    /// Stores `variant` as the current player's last mode, and that player as the one whom the next visit
    /// opens with.
    pub fn remember(&mut self, variant: Variant) {
        let mut player = self.player().clone();
        let id = player.id;
        if player.last_played() != variant {
            player.remember(variant);
            self.commit([Change::Player(player)]);
        }
        self.change_settings(|settings| {
            settings.player = id;
            settings.mode = variant;
        });
    }
}
