//! What the page shows that depends on the whole history. Working it out reads every game, so it is
//! kept until something that it depends on changes, and a press costs the same however many there are.

use chrono::NaiveDate;

use super::board::Board;
use super::event::Now;
use super::result::GameResult;
use crate::game::{Game, Score, Variant};
use crate::records::daily::Dailies;
use crate::records::{Archive, Id, PlayerId};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Overview {
    /// The best of the mode on the board, leaving out a game that is still being played.
    pub best: Option<Score>,
    pub dailies: Dailies,
    pub result: Option<GameResult>,
    /// The player has yet to finish a game.
    pub is_newcomer: bool,
    source: Option<Source>,
}

#[derive(Clone, Debug, PartialEq)]
struct Source {
    revision: u64,
    player: PlayerId,
    today: NaiveDate,
    variant: Variant,
    game: Option<Id>,
    is_over: bool,
    is_replay: bool,
}

impl Overview {
    pub(super) fn update(&mut self, board: &Board, archive: &Archive, player: PlayerId, now: Now) {
        let shown = board.shown();
        // A game in which Strict was ever off competes with the forgiving ones, whatever the lamp says now.
        let variant =
            shown.game().map_or(shown.variant(), |game| shown.variant().with_strict(game.always_strict()));
        let source = Source {
            revision: archive.revision(),
            player,
            today: now.today,
            variant,
            game: board.slot.as_ref().map(|slot| slot.meta.id).or(board.stored_result),
            is_over: shown.game().is_some_and(Game::is_over),
            is_replay: board.replay.is_some(),
        };
        if self.source.as_ref() == Some(&source) {
            return;
        }
        let history = archive.history();
        let playing = board.live().filter(|_| !source.is_over).map(|(_, slot)| slot.meta.id);
        *self = Self {
            best: history.best(player, variant, playing).map(|best| best.score),
            dailies: history.dailies(player, now.today),
            result: GameResult::on_board(board, archive, now),
            is_newcomer: history.games_of(player).next().is_none(),
            source: Some(source),
        };
    }
}
