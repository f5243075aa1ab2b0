//! Sets up a game: its seed, and whether it can rank.

use rand::Rng;

use super::autosave::SaveSlot;
use super::event::Now;
use super::highlight::Highlights;
use super::result::GameResult;
use super::seating;
use super::session::{Session, SessionState};
use crate::game::{Drill, Millis, Mode, Moment, Technique, Variant};
use crate::records::{Archive, Duel, GameMeta, Id, NextGame, PlayerId, daily};

/// An early START counts for no more than this, so that its first light is never missed.
const MAX_HEAD_START: Millis = Millis(2_900);

pub(super) struct NewGame {
    pub variant: Variant,
    /// `None` leaves it to chance, or in the Daily to the date.
    pub seed: Option<u32>,
    pub duel: Option<Duel>,
    pub drill: Option<Drill>,
    /// When START was pressed, if that was before the app had loaded.
    pub pressed: Option<Moment>,
}

impl NewGame {
    pub fn fresh(variant: Variant) -> Self {
        Self { variant, seed: None, duel: None, drill: None, pressed: None }
    }

    /// The game, counting down.
    pub fn start(self, archive: &Archive, player: PlayerId, random: &mut impl Rng, now: Now) -> Session {
        let history = archive.history();
        let (seed, known) = match (self.seed, self.variant.mode()) {
            (Some(seed), _) => (seed, true),
            (None, Mode::Daily) => {
                (daily::seed(now.today), history.dailies(player, now.today).attempt.is_some())
            }
            (None, _) => (random.next_u32(), false),
        };
        let seats = self.variant.rules().seats;
        let meta = GameMeta {
            id: Id::new(now.unix_millis, random.next_u32()),
            player,
            unix_millis: now.unix_millis,
            day: now.today,
            known,
            names: seating::names(archive, player, seats),
            duel: self.duel,
            drill: self.drill,
        };
        let mut session = Session::waiting(self.variant, NextGame::Fresh, now.moment);
        session.console.set_aids(seating::aids(history, player, &meta.names, seats));
        let pressed = self.pressed.unwrap_or(now.moment);
        session.console.start(seed, pressed.max(now.moment - MAX_HEAD_START));
        session.state = SessionState::Playing(Box::new(SaveSlot::new(meta)), Highlights::default());
        session
    }
}

/// A new sequence, or in a drill the same one. A rematch that was quit before its first light is still to be played.
pub(super) fn play_again(result: &GameResult, fresh: NewGame) -> Option<NewGame> {
    if let (Some(drill), Some(details)) = (result.drill, &result.details) {
        return Some(NewGame { seed: Some(details.record.seed), drill: Some(drill), ..fresh });
    }
    let duel = result.rematch().filter(|_| !result.was_played()).cloned().map(Duel::Rematch);
    Some(NewGame { duel, ..fresh })
}

/// The result's sequence again. An answer to a challenge remains one.
pub(super) fn retry(result: &GameResult, fresh: NewGame) -> Option<NewGame> {
    let duel = result.summary.duel.as_deref().filter(|duel| duel.challenge().is_some()).cloned();
    Some(NewGame { seed: Some(result.open_seed()?), duel, ..fresh })
}

/// Practice on the sequence that was missed.
pub(super) fn practise(result: &GameResult, fresh: NewGame) -> Option<NewGame> {
    let (variant, seed) = result.practice_task()?;
    let details = result.details.as_ref()?;
    let drill = Drill {
        from: result.drill.map_or(fresh.variant, |drill| drill.from),
        technique: Technique::for_slip(details.answered, details.expected.len()),
    };
    Some(NewGame { variant, seed: Some(seed), drill: Some(drill), ..fresh })
}

/// The step after a task that was won.
pub(super) fn next_task(result: &GameResult, fresh: NewGame) -> Option<NewGame> {
    Some(NewGame { variant: result.next_task()?, ..fresh })
}

/// A new sequence that carries the result's duel on.
pub(super) fn rematch(result: &GameResult, fresh: NewGame) -> Option<NewGame> {
    Some(NewGame { duel: Some(Duel::Rematch(result.duel.as_ref()?.next.clone())), ..fresh })
}
