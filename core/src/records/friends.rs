//! The friends whose Dailies have come by link. They belong to the device, as its chats do.

use chrono::NaiveDate;
use serde::{Deserialize, Serialize};

use super::fields::whole;
use super::{Change, Id, Name, PlayerId, Records, Summary};

/// The most friends' Dailies that are kept for one date.
pub const MAX_FRIENDS: usize = 50;
/// How many days before today a Daily may lie, and be kept.
const DAYS_BEHIND: i64 = 7;
/// A friend's date can be this many days ahead, since time zones span 26 hours.
const DAYS_AHEAD: i64 = 2;

/// One friend's result in one day's Daily.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Friend {
    /// The friend's game, which alone tells friends apart.
    pub game: Id,
    pub day: NaiveDate,
    pub name: Name,
    /// The longest sequence that they completed.
    #[serde(deserialize_with = "whole")]
    pub length: u32,
    #[serde(default)]
    pub assisted: bool,
}

impl Records {
    /// The friends of one date, with the longest first. The player's own game is no friend's.
    pub fn friends(&self, player: PlayerId, day: NaiveDate) -> Vec<Friend> {
        let others = self.friends.iter().filter(|it| it.day == day && !self.is_game_of(player, it.game));
        others.cloned().collect()
    }

    /// The place of the player's Daily among that day's, and how many there are with theirs: `(2, 4)` is second of
    /// four. Equal lengths share a place. `None` if no friend has played that day.
    pub fn place_among_friends(&self, game: &Summary) -> Option<(usize, usize)> {
        let friends = self.friends(game.player, game.day);
        let ahead = friends.iter().filter(|friend| friend.length > game.longest).count();
        (!friends.is_empty()).then_some((ahead + 1, friends.len() + 1))
    }

    /// The change that keeps a friend's Daily, or gives a known one its latest name. It also drops every Daily,
    /// this one included, whose date is too far from `today`. `None` if the date has no room for another.
    pub fn keep_friend(&self, friend: Friend, today: NaiveDate) -> Option<Change> {
        let mut friends = self.friends.clone();
        if let Some(known) = friends.iter_mut().find(|known| known.game == friend.game) {
            if !friend.name.is_empty() {
                known.name = friend.name;
            }
        } else if !add(&mut friends, friend) {
            return None;
        }
        friends.retain(|friend| (-DAYS_BEHIND..=DAYS_AHEAD).contains(&(friend.day - today).num_days()));
        Some(Change::Friends(friends))
    }
}

/// Puts a friend in the list, after all those who got as far. Returns false, and adds nothing, if their date
/// already has [`MAX_FRIENDS`].
pub(super) fn add(friends: &mut Vec<Friend>, friend: Friend) -> bool {
    if friends.iter().filter(|other| other.day == friend.day).count() >= MAX_FRIENDS {
        return false;
    }
    let place = friends.partition_point(|other| other.length >= friend.length);
    friends.insert(place, friend);
    true
}
