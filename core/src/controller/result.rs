//! Everything that the page tells about a finished game, and what can be done with it next.

use super::next_task::NextTask;
use super::seating::{self, SeatedPlayer};
use crate::game::{
    Drill, Game, LEVELS, Millis, Mode, Moment, Order, Outcome, Pad, PadSet, Placing, Record, Slip, Trial,
    Variant, drill_task, level_at,
};
use crate::records::{
    Count, DuelResult, DuelState, GameMeta, Id, Key, Lights, Meaning, Standing, Summary, daily,
};
use crate::storage::Archive;

/// A finished game, with all that has been worked out about it from the player's other games.
#[derive(Clone, Debug, PartialEq)]
pub struct GameResult {
    pub id: Id,
    pub origin: Origin,
    pub summary: Summary,
    pub count: Count,
    pub standing: Standing,
    pub meaning: Meaning,
    /// The length of the player's best in this variant, this game included.
    pub best_length: Option<u32>,
    /// For the first go at a Daily, the days in a row that end with it. Otherwise 0.
    pub streak: u32,
    pub drill: Option<Drill>,
    /// Present if the game was played in a duel.
    pub duel: Option<DuelResult>,
    /// Of a Daily that friends have played too: the player's place, and how many have played.
    pub place: Option<(usize, usize)>,
    pub seats: Vec<SeatedPlayer>,
    /// Absent if the game's replay has been removed to make room.
    pub details: Option<GameDetails>,
    /// The game is among the records. A replay is not, and nor is a game in which nothing was played.
    pub is_kept: bool,
    /// Storage has not refused it.
    pub is_saved: bool,
    /// It is the attempt that counts for its Daily.
    pub is_days_attempt: bool,
    /// The player has assists on, so their assisted games count.
    pub with_assists: bool,
}

/// How a result came to be on the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Origin {
    JustPlayed,
    /// It was read from storage, as today's Daily is on a later visit.
    Stored,
    /// A replay has played to its end.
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
    /// Whether Encore's Strict lamp was lit at the end.
    pub ended_strict: bool,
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
            ended_strict: game.rules().is_strict(),
            paces: game.paces().to_vec(),
        }
    }
}

impl GameResult {
    /// The result of the finished game `id`, read from storage. `None` if there is no such game.
    pub fn stored(archive: &Archive, id: Id) -> Option<Self> {
        let summary = archive.records().entry(id)?.summary.clone();
        let record = archive.replay(id).and_then(|text| Record::parse(&text).ok());
        let details =
            record.and_then(|record| Some(GameDetails::of(&record.rebuild(Moment(0)).ok()?, &record)));
        Some(Self::new(archive, id, Origin::Stored, summary, details))
    }

    /// The result of `game`, which has just been played or replayed, and ended at `unix_millis`.
    pub(super) fn of_game(
        game: &Game,
        record: &Record,
        meta: &GameMeta,
        origin: Origin,
        archive: &Archive,
        unix_millis: u64,
    ) -> Self {
        let summary = Summary::of(game, record.variant, meta, unix_millis);
        Self {
            drill: meta.drill,
            ..Self::new(archive, meta.id, origin, summary, Some(GameDetails::of(game, record)))
        }
    }

    /// Works out everything that depends on the player's other games again, after the records have changed.
    pub(super) fn refresh(&mut self, archive: &Archive) {
        let fresh = Self::new(archive, self.id, self.origin, self.summary.clone(), self.details.take());
        *self = Self { drill: self.drill, ..fresh };
    }

    /// Works out the result of game `id`. `played` is its summary as this tab knows it. The stored summary is
    /// used instead if it has the same score, since storing can add to it, as when it marks a repeat.
    fn new(archive: &Archive, id: Id, origin: Origin, played: Summary, details: Option<GameDetails>) -> Self {
        let records = archive.records();
        let stored =
            records.entry(id).map(|entry| &entry.summary).filter(|stored| stored.score == played.score);
        let mut summary = stored.cloned().unwrap_or(played);
        summary.name = records.name_of(&summary).clone();
        let rules = summary.variant.rules();
        let count = records.count(id, &summary);
        let is_days_attempt =
            summary.variant.mode() == Mode::Daily && stored.is_some() && count.lights == Lights::New;
        let best = records.best(summary.player, summary.variant, None);
        Self {
            id,
            origin,
            count,
            standing: records.standing(id, &summary),
            meaning: records.meaning(id, &summary),
            best_length: best.and_then(|best| rules.length_at(best.score)),
            streak: if is_days_attempt { records.streak_until(summary.player, summary.day) } else { 0 },
            drill: None,
            duel: records.duel_result(id, &summary),
            place: if is_days_attempt { records.place_among_friends(&summary) } else { None },
            seats: seating::seated(records, &summary.seats, rules.seats),
            is_kept: records.entry(id).is_some(),
            is_saved: archive.is_saved(Key::Game(id)),
            is_days_attempt,
            with_assists: records.owner(&summary).is_some_and(|player| rules.is_assisted_by(player.aids)),
            summary,
            details,
        }
    }

    /// Whether to announce a new best. A first game in a variant sets the best, but is not announced.
    pub fn is_new_best(&self) -> bool {
        matches!(self.meaning, Meaning::NewBest { .. } | Meaning::Won { is_new_best: true })
    }

    /// Whether the player has won or has a new best, which is shown in gold. A replay never is.
    pub fn is_feat(&self) -> bool {
        (self.is_new_best() || self.summary.outcome == Outcome::Won) && self.origin != Origin::Replay
    }

    /// Whether the game's picture is a certificate. It is for a win or for the game that holds the best, even
    /// a first one, if at least one sequence was completed.
    pub fn earns_certificate(&self) -> bool {
        (self.is_feat() || self.standing == Standing::NewBest) && self.summary.longest > 0
    }

    /// The lengths of the levels to draw on the result's track, such as `[8, 14]`. They run to the first that
    /// lies beyond both this game and the best, and are at least two, but none lies past the mode's goal.
    /// A Party, a Span and a drill have none.
    pub fn levels(&self) -> Vec<usize> {
        let rules = self.summary.variant.rules();
        if !rules.ranks() || self.summary.variant.mode() == Mode::Span || self.drill.is_some() {
            return Vec::new();
        }
        let furthest = self.best_length.unwrap_or(0).max(self.summary.longest) as usize;
        let count = (level_at(furthest) + 1).max(2);
        LEVELS
            .into_iter()
            .take(count)
            .filter(|&length| rules.goal.is_none_or(|goal| length <= goal))
            .collect()
    }

    /// A Party's final ranking, best first. It is empty for a game for one, for a Party that was quit, and
    /// once the replay has been removed. In a draw, every seat has gone out.
    pub fn ranking(&self) -> &[Placing] {
        let ranking = self.details.as_ref().map_or(&[][..], |details| &details.ranking);
        let is_draw = ranking.iter().all(|placing| placing.seat.out_in.is_some());
        if ranking.len() > 1 && (is_draw || self.summary.outcome == Outcome::Won) { ranking } else { &[] }
    }

    /// What follows a Practice task that the player won, outside a duel or a drill.
    pub fn next_task(&self) -> Option<NextTask> {
        let is_own_task = self.origin != Origin::Replay && self.duel.is_none() && self.drill.is_none();
        let is_offered = is_own_task && self.summary.outcome == Outcome::Won;
        if is_offered { NextTask::after(self.summary.variant, self.summary.longest) } else { None }
    }

    /// Whether to play the fanfare: the game has just been played, and is a win, a new best or the winning
    /// answer in a duel.
    pub fn is_celebrated(&self) -> bool {
        let won_duel = self.duel.as_ref().is_some_and(DuelResult::takes_the_point);
        self.origin == Origin::JustPlayed && (self.is_feat() || won_duel)
    }

    /// Whether any of the game was played. One that was quit in its first countdown was not, and nor was a
    /// Daily in which no pad was pressed. Those are the games that are not kept.
    pub fn was_played(&self) -> bool {
        self.is_kept || self.origin == Origin::Replay
    }

    /// Whether the game answered a rival's move, and the player has yet to play the rematch that follows it.
    pub fn leads_to_rematch(&self) -> bool {
        let answer = self.duel.as_ref().filter(|duel| duel.part.answers.is_some());
        answer.and_then(|duel| duel.kept.as_ref()).is_some_and(|duel| duel.state == DuelState::Rematch)
    }

    /// Whether the game is a rematch in a duel that still exists. A rematch is played to be sent, as the next
    /// move.
    pub fn is_duel_move(&self) -> bool {
        self.duel.as_ref().is_some_and(|duel| duel.part.answers.is_none() && duel.kept.is_some())
    }

    /// Whether its duel has a move that has yet to be sent.
    pub fn has_unsent_move(&self) -> bool {
        let kept = self.duel.as_ref().and_then(|duel| duel.kept.as_ref());
        kept.is_some_and(|duel| matches!(duel.state, DuelState::Send(_)))
    }

    /// The game's seed, for a retry or a link. `None` if the replay has been removed, or if these are the
    /// Daily's lights, which must not be given away. A drill on the Daily has those lights too.
    pub fn shareable_seed(&self) -> Option<u32> {
        let seed = self.details.as_ref()?.record.seed;
        (self.summary.variant.mode() != Mode::Daily && seed != daily::seed(self.summary.day)).then_some(seed)
    }

    /// The Practice options and the seed for a drill on the sequence that lost the game. `None` unless the
    /// game was lost, in a mode whose sequence Practice can deal again, is not itself a drill, and still has its
    /// replay.
    pub fn drill_task(&self) -> Option<(Variant, u32)> {
        let details = self.details.as_ref()?;
        let is_offered = self.drill.is_none()
            && self.summary.outcome == Outcome::Lost
            && self.summary.variant.rules().can_be_practised();
        is_offered.then(|| (drill_task(details.expected.len()), details.record.seed))
    }

    /// Whether round 2 was lost by pressing only its new light, as somebody does who has not understood that the
    /// whole sequence is repeated. If the new light is the first one's pad, that is one press and then a timeout.
    /// It is true only of a game for one player, in which the sequence is repeated forwards.
    pub fn pressed_only_the_new_light(&self) -> bool {
        let Some(GameDetails { expected, answered, slip: Some(slip), .. }) = &self.details else {
            return false;
        };
        let [first, new, ..] = expected[..] else { return false };
        let rules = self.summary.variant.rules();
        let lost_round_2 = self.summary.outcome == Outcome::Lost && self.summary.longest == 1;
        let pressed_only_new = match slip.pressed {
            Some(pad) => *answered == 0 && pad == new,
            None => *answered == 1 && first == new,
        };
        lost_round_2 && pressed_only_new && rules.is_solo() && rules.order == Order::Forwards
    }

    /// Whether sharing the game sends a report of how it went, with a link to the same task, and no
    /// challenge. That is so for Practice outside a duel.
    pub fn is_report(&self) -> bool {
        self.summary.variant.mode() == Mode::Practice && self.summary.duel.is_none()
    }
}
