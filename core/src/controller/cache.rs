//! What the page shows that depends on all the records. Working it out reads every game, so it is kept
//! until something that it depends on changes, and a press costs the same however many there are.

use chrono::NaiveDate;

use super::board::BoardController;
use super::context::Context;
use super::next_task::NextTask;
use crate::game::{Mode, Score, Variant};
use crate::links::NextGame;
use crate::records::daily::Dailies;
use crate::records::{Duel, Id, Lights, LinkMeaning, PlayerId};

#[derive(Default)]
pub(crate) struct Cache {
    /// The best of the mode on the board, leaving out a game that is still being played.
    pub best: Option<Score>,
    /// A game is being played whose score can become the best.
    pub can_set_best: bool,
    pub dailies: Dailies,
    pub finished_games: usize,
    /// The player has completed two lights in some game, and so knows to repeat them from the first.
    pub has_completed_two: bool,
    /// Whether 1978's LAST and LONGEST have a sequence to play.
    pub can_recall: [bool; 2],
    /// Where Next leads, if the player has won the task on the board.
    pub next_task: Option<NextTask>,
    /// The player's duels, in the order they began.
    pub duels: Vec<Duel>,
    /// What the link that waits on the board means.
    pub link_meaning: Option<LinkMeaning>,
    key: Option<CacheKey>,
}

/// What the cache was worked out from.
#[derive(PartialEq)]
struct CacheKey {
    /// Rises when the records change.
    revision: u64,
    player: PlayerId,
    today: NaiveDate,
    variant: Variant,
    /// The game that is being played.
    playing: Option<Id>,
    /// The duel's link that waits on the board.
    link: Option<NextGame>,
}

impl Cache {
    /// Works everything out again, unless the [`CacheKey`] is as it was. Returns whether the records
    /// themselves have changed since the last call, in which case a result on the board is out of date too.
    pub(super) fn update(&mut self, board: &BoardController, context: &Context) -> bool {
        // In Encore, a game in which Strict was ever off competes for the best without Strict, even if
        // Strict is on again.
        let variant = match (&board.replay, board.console().game()) {
            (Some(replay), _) => {
                replay.playback.record().variant.with_strict(replay.playback.game().always_strict())
            }
            (None, Some(game)) => board.variant().with_strict(game.always_strict()),
            (None, None) => board.variant(),
        };
        let records = context.records();
        let player = context.player_id;
        let today = context.now.today;
        let playing = board.live();
        let has_link = board.is_waiting() && matches!(board.next, NextGame::Duel(_));
        let key = CacheKey {
            revision: context.archive.revision(),
            player,
            today,
            variant,
            playing: playing.map(|live| live.meta.id),
            link: has_link.then(|| board.next.clone()),
        };
        if self.key.as_ref() == Some(&key) {
            return false;
        }
        let has_new_records = self.key.as_ref().is_none_or(|old| old.revision != key.revision);
        let is_task = variant.mode() == Mode::Practice;
        let can_recall =
            || [records.last_sequence(player).is_some(), records.longest_sequence(player).is_some()];
        *self = Self {
            best: records.best(player, variant, key.playing).map(|best| best.score),
            can_set_best: playing.is_some_and(|live| live.count(records).lights == Lights::New),
            dailies: records.dailies(player, today),
            finished_games: records.own_games(player).count(),
            has_completed_two: records.own_games(player).any(|entry| entry.summary.longest >= 2),
            can_recall: if variant.mode() == Mode::Original { can_recall() } else { [false; 2] },
            next_task: if is_task { NextTask::first_not_won(records, player, variant) } else { None },
            duels: records.duels_of(player).into_iter().cloned().collect(),
            link_meaning: if has_link { board.link_meaning(context) } else { None },
            key: Some(key),
        };
        has_new_records
    }
}
