//! What the page shows that depends on the whole history. Working it out reads every game, so it is
//! kept until something that it depends on changes, and a press costs the same however many there are.

use chrono::NaiveDate;

use crate::game::{Mode, Score, Variant};
use crate::records::daily::Dailies;
use crate::records::{GameMeta, History, Id, PlayerId};

#[derive(Default)]
pub(crate) struct HistoryCache {
    /// The best of the mode on the board, leaving out a game that is still being played.
    pub best: Option<Score>,
    /// A game is being played whose score can become the best.
    pub can_set_best: bool,
    pub dailies: Dailies,
    pub finished_games: usize,
    /// Whether 1978's LAST and LONGEST have a sequence to play.
    pub can_recall: [bool; 2],
    pub key: Option<CacheKey>,
}

/// What the cache was worked out from.
#[derive(Clone, Copy, PartialEq)]
pub(crate) struct CacheKey {
    pub revision: u64,
    pub player: PlayerId,
    pub today: NaiveDate,
    pub variant: Variant,
    pub playing: Option<Id>,
}

impl HistoryCache {
    pub fn new(history: &History, key: CacheKey, playing: Option<&GameMeta>) -> Self {
        let CacheKey { player, today, variant, .. } = key;
        Self {
            best: history.best(player, variant, key.playing).map(|best| best.score),
            can_set_best: playing.is_some_and(|meta| is_first_attempt(history, variant, meta)),
            dailies: history.dailies(player, today),
            finished_games: history.own_games(player).count(),
            can_recall: [history.last_sequence(player).is_some(), history.longest_sequence(player).is_some()],
            key: Some(key),
        }
    }
}

/// Two tabs or devices can each begin a day's Daily, and then only the earlier game is the attempt.
fn is_first_attempt(history: &History, variant: Variant, meta: &GameMeta) -> bool {
    let is_days_attempt =
        || history.dailies(history.player(meta.player).id(), meta.day).attempt == Some(meta.id);
    !meta.known && (variant.mode() != Mode::Daily || is_days_attempt())
}
