//! Everything that the page tells about a finished game, and what can be done with it next.

use super::event::Now;
use super::seating::{self, SeatedPlayer};
use crate::game::{
    Game, Millis, Mode, Moment, Outcome, Pad, PadSet, Placing, Record, Replay, Slip, Trial, Variant,
    practice_task,
};
use crate::records::{
    Archive, Challenge, Duel, DuelResult, GameMeta, Id, Link, Name, NextGame, PlayerId, Rematch, Standing,
    Summary, Verdict, daily,
};

#[derive(Clone, Debug, PartialEq)]
pub struct GameResult {
    pub id: Id,
    pub origin: Origin,
    pub summary: Summary,
    pub standing: Standing,
    /// Present if the game answered a challenge.
    pub duel: Option<DuelResult>,
    pub seats: Vec<SeatedPlayer>,
    /// Absent if the game's replay has been evicted.
    pub details: Option<GameDetails>,
    pub is_saved: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Origin {
    JustPlayed,
    Stored,
    Replay,
}

/// What only a game's record tells.
#[derive(Clone, Debug, PartialEq)]
pub struct GameDetails {
    pub record: Record,
    /// The last sequence, in the order it had to be answered.
    pub expected: Vec<Pad>,
    /// How many of those were pressed correctly.
    pub answered: usize,
    pub slip: Option<Slip>,
    pub ranking: Vec<Placing>,
    pub trials: Vec<Trial>,
    pub pads_left: PadSet,
    /// For each round completed, the average time that a press took.
    pub paces: Vec<Millis>,
}

impl GameDetails {
    fn of(game: &Game, record: &Record) -> Self {
        Self {
            record: record.clone(),
            expected: game.expected(),
            answered: game.answered(),
            slip: game.slip(),
            ranking: game.seats().ranking(),
            trials: game.trials().to_vec(),
            pads_left: game.in_play(),
            paces: game.paces().to_vec(),
        }
    }
}

impl GameResult {
    pub fn stored(archive: &Archive, id: Id) -> Option<Self> {
        let summary = archive.history().entry(id)?.summary.clone();
        let record = archive.replay(id).and_then(|text| Record::parse(&text).ok());
        let details =
            record.and_then(|record| Some(GameDetails::of(&record.rebuild(Moment(0)).ok()?, &record)));
        Some(Self::new(archive, id, Origin::Stored, summary, details))
    }

    pub(super) fn of_game(
        game: &Game,
        record: &Record,
        meta: &GameMeta,
        origin: Origin,
        archive: &Archive,
        now: Now,
    ) -> Self {
        let summary = Summary::of(game, record.variant, meta, now.unix_millis);
        Self::new(archive, meta.id, origin, summary, Some(GameDetails::of(game, record)))
    }

    /// A replayed game is not stored and sets no best, so it needs no real id or player.
    pub(super) fn of_replay(replay: &Replay, names: Vec<Name>, archive: &Archive, now: Now) -> Self {
        let (id, player, Now { unix_millis, today, .. }) = (Id::new(0, 0), PlayerId::FIRST, now);
        let meta = GameMeta { id, player, unix_millis, day: today, known: true, names, duel: None };
        Self::of_game(replay.game(), replay.record(), &meta, Origin::Replay, archive, now)
    }

    /// Compares the result again with a history that has changed.
    pub(super) fn refresh(&mut self, archive: &Archive) {
        *self = Self::new(archive, self.id, self.origin, self.summary.clone(), self.details.take());
    }

    fn new(archive: &Archive, id: Id, origin: Origin, played: Summary, details: Option<GameDetails>) -> Self {
        let history = archive.history();
        // The stored copy may have had a seat renamed since the game was played.
        let stored = history.entry(id).map(|entry| &entry.summary);
        let mut summary = stored.filter(|stored| stored.score == played.score).cloned().unwrap_or(played);
        if origin != Origin::Replay {
            summary.name = history.name_of(&summary).clone();
        }
        Self {
            id,
            origin,
            standing: history.standing(id, &summary),
            duel: history.duel_result(id, &summary),
            seats: seating::seated(history, &summary.seats, summary.variant.rules().seats),
            is_saved: archive.is_saved(id),
            summary,
            details,
        }
    }

    pub fn is_new_best(&self) -> bool {
        self.standing == Standing::NewBest
    }

    /// A win, or a best for which at least one sequence was completed.
    pub fn earns_certificate(&self) -> bool {
        let is_feat = self.is_new_best() || self.summary.outcome == Outcome::Won;
        is_feat && self.summary.longest > 0 && self.origin != Origin::Replay
    }

    pub fn is_celebrated(&self) -> bool {
        let won_duel = self
            .duel
            .as_ref()
            .is_some_and(|duel| duel.no_point.is_none() && Verdict::of(duel.scores) == Verdict::Won);
        self.origin == Origin::JustPlayed && (self.earns_certificate() || won_duel)
    }

    /// Whether any of the game was played. One that was quit in its first countdown was not.
    pub fn was_played(&self) -> bool {
        self.details.as_ref().is_none_or(|details| !details.expected.is_empty())
    }

    /// Where the duel stands, if this game is its next challenge.
    pub fn rematch(&self) -> Option<&Rematch> {
        match self.summary.duel.as_deref()? {
            Duel::Rematch(rematch) => Some(rematch),
            Duel::Answer { .. } => None,
        }
    }

    /// The seed, where playing or sending it does not give a Daily away.
    pub fn open_seed(&self) -> Option<u32> {
        let seed = self.details.as_ref()?.record.seed;
        (self.summary.variant.mode() != Mode::Daily && seed != daily::seed(self.summary.day)).then_some(seed)
    }

    /// The task and the seed for Practise.
    pub fn practice_task(&self) -> Option<(Variant, u32)> {
        let details = self.details.as_ref()?;
        let is_offered =
            self.summary.outcome == Outcome::Lost && self.summary.variant.rules().can_be_practised();
        is_offered.then(|| (practice_task(details.expected.len()), details.record.seed))
    }

    /// The challenge that sharing this game sends.
    pub fn challenge(&self) -> Option<NextGame> {
        let seed = self.open_seed().filter(|_| self.summary.variant.rules().is_solo())?;
        let challenge = Challenge {
            score: self.summary.score,
            by: self.summary.name.clone(),
            tally: self.rematch().map(|rematch| rematch.tally),
            last: self.rematch().and_then(|rematch| rematch.last),
        };
        Some(NextGame::Seed(seed, Some(challenge)))
    }

    /// The link that goes with the shared text: a challenge where there can be one, or else the mode.
    pub fn fragment(&self) -> String {
        Link::fragment(self.summary.variant, &self.challenge().unwrap_or_default())
    }

    pub fn replay_fragment(&self) -> Option<String> {
        let record = self.open_seed().and(self.details.as_ref())?.record.clone();
        Some(Link::fragment(record.variant, &NextGame::Replay(record, self.summary.seats.clone())))
    }
}
