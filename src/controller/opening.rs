//! Decides what a mode or a link opens on: an unfinished game, a result, or a board that waits for START.

use super::board::Board;
use super::event::Now;
use super::notices::Notice;
use crate::game::{Mode, Variant};
use crate::records::{Archive, Duel, History, Id, NextGame, PlayerId};

pub(super) fn open(history: &History, player: PlayerId, variant: Variant, next: NextGame, now: Now) -> Board {
    let earlier = match &next {
        NextGame::Fresh => {
            let waiting = history.waiting(player, variant).map(|game| game.id);
            waiting.or_else(|| result_to_show(history, player, variant, now))
        }
        NextGame::Seed(seed, Some(challenge)) => {
            let duel = Duel::Answer { seed: *seed, challenge: challenge.clone() };
            history.first_answer(player, variant.mode(), &duel).map(|(id, _)| id)
        }
        _ => None,
    };
    let unfinished = earlier.and_then(|id| Board::restore_unfinished(history.unfinished(id)?, now.moment));
    unfinished.unwrap_or_else(|| {
        let mut board = Board::new(variant, next, now.moment);
        board.stored_result = earlier.filter(|&id| history.entry(id).is_some());
        board
    })
}

/// Today's Daily, or a duel's move if it is the player's latest game. Either may be waiting to be sent.
fn result_to_show(history: &History, player: PlayerId, variant: Variant, now: Now) -> Option<Id> {
    if variant.mode() == Mode::Daily {
        return history.dailies(player, now.today).attempt;
    }
    let latest = history.games_of(player).next_back()?;
    let is_this_variant = latest.summary.mode.with_strict(false) == variant.with_strict(false);
    (is_this_variant && latest.summary.duel.is_some()).then_some(latest.id)
}

/// Ends the player's unfinished Dailies of earlier dates, each with its score so far.
pub(super) fn end_earlier_dailies(archive: &mut Archive, player: PlayerId, now: Now) -> Vec<Notice> {
    let unfinished = archive.history().unfinished_of(player);
    let earlier =
        unfinished.filter(|game| game.summary.mode.mode() == Mode::Daily && game.summary.day < now.today);
    let mut notices = Vec::new();
    for game in earlier.cloned().collect::<Vec<_>>() {
        if let Some(mut board) = Board::restore_unfinished(&game, now.moment) {
            board.quit(archive, game.summary.ended_at());
            notices.push(Notice::DailyEnded { day: game.summary.day, longest: game.summary.longest });
        }
    }
    notices
}
