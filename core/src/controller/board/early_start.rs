//! An early START is one that was pressed on the static board in `index.html`, before the app had loaded.
//!
//! Its game begins in two steps, so that no light comes while a slow device is still drawing the page. With
//! START pressed at 0 s and the app loaded at 3.5 s, the countdown first stands on 1. When the page has been
//! painted, at 3.7 s, the rest of that second is skipped and the first light comes on.

use super::live_game::LiveGame;
use super::state::{BoardController, BoardState};
use crate::controller::context::{Audio, Context};
use crate::game::{COUNTDOWN, Input, Millis, Moment};

/// If the app arrives more than this long after the countdown should have ended, the player may have stopped
/// watching. `web/shell.js` offers START again at the same moment.
const LONGEST_DELAY: Millis = Millis(2_000);

/// Whether a START that was `pressed` early is too long ago to begin a game.
pub(super) fn has_lapsed(pressed: Moment, now: Moment) -> bool {
    now - pressed > COUNTDOWN + LONGEST_DELAY
}

/// The moment to count down from until the page has been painted: the press, but no longer ago than leaves
/// the countdown its last second.
pub(super) fn provisional_start(pressed: Moment, now: Moment) -> Moment {
    pressed.max(now + Millis::SECOND - COUNTDOWN)
}

impl BoardController {
    /// Call once the page has been painted. Makes the first light of an early START due three seconds after the
    /// press, or now if that has passed. Any other game is left alone.
    pub(super) fn catch_up_with_early_start(&mut self, context: &Context) {
        let BoardState::Playing(live) = &mut self.state else { return };
        let Some(pressed) = live.early_start.take() else { return };
        let awaits_sound = live.game().rules().by_ear && context.now.audio != Audio::Running;
        if is_in_first_countdown(live) && !awaits_sound {
            let seed = live.record().seed;
            live.console.start(seed, pressed.max(context.now.moment - COUNTDOWN));
        }
    }
}

/// Whether no light has been shown yet, and the game has never been paused or quit.
fn is_in_first_countdown(live: &LiveGame) -> bool {
    let is_untouched = live.record().inputs.iter().all(|(_, input)| matches!(input, Input::Aids(_)));
    is_untouched && live.game().sequence().is_empty()
}
