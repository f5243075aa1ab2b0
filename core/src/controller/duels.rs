//! Keeps the duels and the friends that links bring.

use super::context::Context;
use super::notices::Notice;
use crate::records::{Change, Duel, Friend, Id, MAX_DUELS};

/// Each names a duel by its `local_id`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DuelEvent {
    /// Its link has been handed to another app, or copied.
    Sent(Id),
    /// Its games stay.
    Remove(Id),
}

/// Marks a duel's move as sent, or removes the duel.
pub(super) fn handle(event: DuelEvent, context: &mut Context) {
    let records = context.records();
    match event {
        DuelEvent::Sent(local_id) => {
            let sent = records.duel(local_id).and_then(|duel| duel.after_sending(context.now.today));
            context.commit(sent.map(Change::Duel));
        }
        DuelEvent::Remove(local_id) => context.commit(records.remove_duel(local_id)),
    }
}

/// Whether `duel` is stored already, or the player has room for another. If not, a notice says so.
pub(super) fn has_room_or_says_so(duel: &Duel, context: &mut Context) -> bool {
    let records = context.records();
    let has_room =
        records.duel(duel.local_id).is_some() || records.duels_of(context.player_id).len() < MAX_DUELS;
    if !has_room {
        context.notices.replace([Notice::TooManyDuels]);
    }
    has_room
}

/// Stores a duel that is new or has changed, and returns it as stored. A new one gets its `local_id` here. `None`,
/// with a notice, if the player has as many duels as they may.
pub(super) fn store(mut duel: Duel, context: &mut Context) -> Option<Duel> {
    if !has_room_or_says_so(&duel, context) {
        return None;
    }
    if context.records().duel(duel.local_id).is_none() {
        duel.local_id = context.new_id();
    }
    if context.records().duel(duel.local_id) != Some(&duel) {
        context.commit([Change::Duel(duel.clone())]);
    }
    Some(duel)
}

/// Stores the friend's result that a link to the Daily carries. A notice says if it is for another date than
/// today, and if that date's table has no room for it.
pub(super) fn meet_friend(friend: Friend, context: &mut Context) {
    if friend.day != context.now.today {
        context.notices.extend([Notice::OtherDaily(friend.clone())]);
    }
    match context.records().keep_friend(friend, context.now.today) {
        Some(Change::Friends(friends)) if friends == context.records().friends => {}
        Some(change) => context.commit([change]),
        None => context.notices.extend([Notice::TooManyFriends]),
    }
}
