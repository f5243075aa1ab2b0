//! "Open a link": what becomes of the links in pasted text.

use super::context::Context;
use super::notices::Notice;
use crate::game::Mode;
use crate::links::{Link, NextGame};
use crate::records::Friend;

/// What the board is to do after a paste.
#[derive(Default)]
pub(crate) struct Pasted {
    /// The link to open, if any.
    pub link: Option<Link>,
    /// To be shown after that, since opening a link clears the notices.
    pub notices: Vec<Notice>,
}

/// Keeps every friend's Daily among `links`, and picks the first other link to open, or else the Daily.
pub(super) fn take_links(mut links: Vec<Link>, context: &mut Context) -> Pasted {
    // A link by itself opens just as if it had been followed, and a Daily then shows who sent it.
    if links.len() <= 1 {
        return Pasted { link: links.pop(), notices: Vec::new() };
    }
    let mut notices = keep_friends(&links, context);
    let mut others = links.into_iter().filter(|link| link.friend.is_none());
    let link = others.next().unwrap_or(Link::to(Mode::Daily.into(), NextGame::Fresh));
    if others.next().is_some() {
        notices.push(Notice::MoreWasPasted);
    }
    Pasted { link: Some(link), notices }
}

/// Keeps the friends' Dailies that `links` carry. Returns notices of how many were kept, and how many were not
/// because of their date or its limit.
pub(super) fn keep_friends(links: &[Link], context: &mut Context) -> Vec<Notice> {
    let sent = links.iter().filter_map(|link| link.friend.clone());
    // A group's chat has the player's own message too.
    let friends: Vec<Friend> =
        sent.filter(|friend| !context.records().is_game_of(context.player_id, friend.game)).collect();
    for friend in &friends {
        context.commit(context.records().keep_friend(friend.clone(), context.now.today));
    }
    let is_kept = |friend: &&Friend| context.records().friends.iter().any(|kept| kept.game == friend.game);
    let kept = friends.iter().filter(is_kept).count();
    let left_out = friends.len() - kept;

    let mut notices = Vec::new();
    if kept > 0 {
        notices.push(Notice::FriendsKept(kept));
    }
    if left_out > 0 {
        notices.push(Notice::FriendsLeftOut(left_out));
    }
    notices
}
