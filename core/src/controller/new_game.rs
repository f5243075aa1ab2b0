//! Sets up a game: its seed, and whether it can rank.

use rand::Rng;

use super::autosave::SaveSlot;
use super::event::Now;
use super::highlight::Highlights;
use super::result::GameResult;
use super::seating;
use super::session::{Session, SessionState};
use crate::game::{Drill, Millis, Mode, Moment, Technique, Variant};
use crate::records::{Archive, DuelGame, GameMeta, Id, NextGame, PlayerId, daily};

/// An early START counts for no more than this, so that its first light is never missed.
const MAX_HEAD_START: Millis = Millis(2_900);

pub(crate) struct NewGame {
    pub variant: Variant,
    /// `None` leaves it to chance, or in the Daily to the date.
    pub seed: Option<u32>,
    pub duel: Option<DuelGame>,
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

/// A new sequence, or in a drill the same one.
pub(crate) fn play_again(result: &GameResult, fresh: NewGame) -> Option<NewGame> {
    if let (Some(drill), Some(details)) = (result.drill, &result.details) {
        return Some(NewGame { seed: Some(details.record.seed), drill: Some(drill), ..fresh });
    }
    Some(fresh)
}

/// The result's sequence again. A second answer to a move is still shown against it, and takes no point.
pub(crate) fn retry(result: &GameResult, fresh: NewGame) -> Option<NewGame> {
    let kept = result.duel.as_ref().and_then(|duel| duel.kept.as_ref()).filter(|_| result.leads_to_rematch());
    let duel = kept.map(|duel| DuelGame::Answer { seed: duel.seed, challenge: duel.link.clone() });
    let seed = kept.map(|duel| duel.seed).or(result.open_seed())?;
    Some(NewGame { seed: Some(seed), duel, ..fresh })
}

/// Practice on the sequence that was missed.
pub(crate) fn practise(result: &GameResult, fresh: NewGame) -> Option<NewGame> {
    let (variant, seed) = result.practice_task()?;
    let details = result.details.as_ref()?;
    let drill = Drill {
        from: result.drill.map_or(fresh.variant, |drill| drill.from),
        technique: Technique::for_slip(details.answered, details.expected.len()),
    };
    Some(NewGame { variant, seed: Some(seed), drill: Some(drill), ..fresh })
}

/// The step after a task that was won.
pub(crate) fn next_task(result: &GameResult, fresh: NewGame) -> Option<NewGame> {
    Some(NewGame { variant: result.next_step()?.applied_to(result.summary.variant), ..fresh })
}
