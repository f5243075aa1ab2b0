//! The friends whose Dailies have come by link. They belong to the device, as its chats do.

use chrono::NaiveDate;
use serde::{Deserialize, Serialize};

use crate::records::storage::{Stored, VERSION, require, to_json, whole};
use crate::records::{Archive, Id, Key, Name, PlayerId, Summary};

/// For each date.
pub const MAX_FRIENDS: usize = 50;
/// How many days before today a Daily may lie, and be kept.
const DAYS_BEHIND: i64 = 7;
/// A friend's date can be this many days ahead, since time zones span 26 hours.
const DAYS_AHEAD: i64 = 2;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Friend {
    pub day: NaiveDate,
    pub name: Name,
    #[serde(deserialize_with = "whole")]
    pub length: u32,
    /// The friend's game, which tells apart those who gave no name.
    pub game: Id,
}

#[derive(Serialize, Deserialize)]
pub(crate) struct Friends {
    #[serde(deserialize_with = "whole")]
    v: u32,
    pub friends: Vec<Friend>,
}

impl Stored for Friends {
    fn validate(&self) -> Result<(), &'static str> {
        require("v", self.v == VERSION)
    }
}

impl Archive {
    /// The friends of one date, other than the player, with the longest first.
    pub fn friends(&self, player: PlayerId, day: NaiveDate) -> Vec<Friend> {
        let name = &self.history.player(player).name;
        let others =
            self.history.friends.iter().filter(|friend| friend.day == day && !friend.name.matches(name));
        others.filter(|friend| !self.is_own_daily(player, friend)).cloned().collect()
    }

    /// The place of a Daily, and how many have played that day. Equal lengths share a place.
    pub fn place_among_friends(&self, game: &Summary) -> Option<(usize, usize)> {
        let friends = self.friends(self.history.player(game.player).id(), game.day);
        let ahead = friends.iter().filter(|friend| friend.length > game.longest).count();
        (!friends.is_empty()).then_some((ahead + 1, friends.len() + 1))
    }

    /// A friend's first length for a date stands. Returns `false` if that date has no room for another.
    pub fn keep_friend(&mut self, friend: Friend, today: NaiveDate) -> bool {
        // Another tab may have added one.
        self.read(Key::Friends);
        let mut friends = self.history.friends.clone();
        let is_known = |other: &Friend| {
            other.name.matches(&friend.name)
                || (other.game == friend.game && !other.name.conflicts_with(&friend.name))
        };
        let count = friends.iter().filter(|other| other.day == friend.day).count();
        match friends.iter_mut().find(|other| other.day == friend.day && is_known(other)) {
            Some(known) if known.name.is_empty() => known.name = friend.name,
            Some(_) => {}
            None if count >= MAX_FRIENDS => return false,
            None => friends.insert(friends.partition_point(|other| other.length >= friend.length), friend),
        }
        friends.retain(|friend| (-DAYS_BEHIND..=DAYS_AHEAD).contains(&(friend.day - today).num_days()));
        if friends != self.history.friends && !self.is_unreadable(Key::Friends) {
            self.write(Key::Friends, to_json(&Friends { v: VERSION, friends }));
            self.read(Key::Friends);
        }
        true
    }

    fn is_own_daily(&self, player: PlayerId, friend: &Friend) -> bool {
        self.history.entry(friend.game).is_some_and(|game| {
            self.history.player(game.summary.player).id() == player && game.summary.longest == friend.length
        })
    }
}
