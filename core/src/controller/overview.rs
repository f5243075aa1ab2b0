//! What the page shows that depends on the whole history. Working it out reads every game, so it is
//! kept until something that it depends on changes, and a press costs the same however many there are.

use chrono::NaiveDate;

use super::board::Board;
use super::event::Now;
use super::result::GameResult;
use crate::game::{Game, Mode, Score, Variant};
use crate::records::daily::Dailies;
use crate::records::{Archive, GameMeta, History, Id, PlayerId};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Overview {
    /// The best of the mode on the board, leaving out a game that is still being played.
    pub best: Option<Score>,
    pub dailies: Dailies,
    pub result: Option<GameResult>,
    /// The player has yet to finish a game.
    pub is_newcomer: bool,
    /// A game is being played whose score can become the best.
    pub(super) can_set_best: bool,
    basis: Option<Basis>,
}

/// What an overview was worked out from.
#[derive(Clone, Debug, PartialEq)]
struct Basis {
    revision: u64,
    player: PlayerId,
    today: NaiveDate,
    variant: Variant,
    game: Option<Id>,
    stored_result: Option<Id>,
    is_over: bool,
    is_replay: bool,
}

impl Overview {
    pub(super) fn update(&mut self, board: &Board, archive: &Archive, player: PlayerId, now: Now) {
        let shown = board.shown();
        // A game in which Strict was ever off competes with the forgiving ones, whatever the lamp says now.
        let variant =
            shown.game().map_or(shown.variant(), |game| shown.variant().with_strict(game.always_strict()));
        let basis = Basis {
            revision: archive.revision(),
            player,
            today: now.today,
            variant,
            game: board.slot.as_ref().map(|slot| slot.meta.id),
            stored_result: board.stored_result,
            is_over: shown.game().is_some_and(Game::is_over),
            is_replay: board.replay.is_some(),
        };
        if self.basis.as_ref() == Some(&basis) {
            return;
        }
        let history = archive.history();
        let playing = board.live().filter(|_| !basis.is_over).map(|(_, slot)| &slot.meta);
        *self = Self {
            best: history.best(player, variant, playing.map(|meta| meta.id)).map(|best| best.score),
            dailies: history.dailies(player, now.today),
            result: GameResult::on_board(board, archive, now),
            is_newcomer: history.games_of(player).next().is_none(),
            can_set_best: playing.is_some_and(|meta| is_first_attempt(history, variant, meta)),
            basis: Some(basis),
        };
    }
}

/// Two tabs or devices can each begin a day's Daily, and then only the earlier game is the attempt.
fn is_first_attempt(history: &History, variant: Variant, meta: &GameMeta) -> bool {
    let is_days_attempt =
        || history.dailies(history.player(meta.player).id(), meta.day).attempt == Some(meta.id);
    !meta.known && (variant.mode() != Mode::Daily || is_days_attempt())
}
