//! The high-score board, and the list of every game.

use crate::controller::{Dialog, OpenEvent, State};
use crate::game::{Outcome, Variant};
use crate::records::{Best, Counter, Entry, Group, Id, PlayerId, Seat, Statistics};
use crate::text::{DateStyle, date, dotted, duel, modes, number, result, t};
use crate::views::controls::ButtonView;

#[derive(Clone, Debug, PartialEq)]
pub struct GameRow {
    pub figure: String,
    pub when: String,
    pub is_best: bool,
    pub remarks: String,
    /// Absent once the game's replay has been removed.
    pub watch: Option<ButtonView>,
    pub share: ButtonView,
}

/// Every game, latest first. There can be thousands, so only the rows that are shown are made.
#[derive(Clone, Debug, PartialEq)]
pub struct GameList {
    pub heading: String,
    pub total: usize,
    group: Group,
    games: Vec<Id>,
    bests: Vec<Id>,
    player: PlayerId,
}

impl GameRow {
    pub(super) fn high_scores(state: &State, variant: Variant, scores: &[Best]) -> Vec<Self> {
        let (records, rules) = (state.records(), variant.rules());
        let row = |&Best { score, id }| {
            let entry = records.entry(id)?;
            let name = records.name_of(&entry.summary);
            // Points are mentioned only to explain the order of two games of one length.
            let is_tied = scores
                .iter()
                .any(|it| it.score != score && rules.number_at(it.score) == rules.number_at(score));
            let remarks = dotted([
                (!name.is_empty()).then(|| t!("player.name", name = name)),
                is_tied.then(|| t!("scores.points", count = score.0)),
            ]);
            Some(Self::new(state, entry, modes::figure(score, variant), remarks))
        };
        scores.iter().filter_map(row).collect()
    }

    fn new(state: &State, entry: &Entry, figure: String, remarks: String) -> Self {
        let when = match (state.today() - entry.summary.day).num_days() {
            0 => t!("scores.today"),
            1 => t!("scores.yesterday"),
            _ => date(entry.summary.day, DateStyle::Full),
        };
        let watch = t!("scores.watch", figure = figure.clone(), date = when.clone());
        let share = t!("scores.share", figure = figure.clone(), date = when.clone());
        Self {
            figure,
            when,
            is_best: false,
            remarks,
            watch: entry
                .has_replay
                .then(|| ButtonView::new(watch, "watch-stored", OpenEvent::Replay(entry.id))),
            share: ButtonView::opening(share, "share-stored", Dialog::Share(entry.id)),
        }
    }
}

impl GameList {
    pub(super) fn new(
        player: PlayerId,
        group: Group,
        Statistics { games, best_games, .. }: Statistics,
    ) -> Self {
        Self {
            heading: t!("scores.games", count = games.len()),
            total: games.len(),
            group,
            games,
            bests: best_games,
            player,
        }
    }

    /// The latest `count` games.
    pub fn rows(&self, state: &State, count: usize) -> Vec<GameRow> {
        let entries = self.games.iter().take(count).filter_map(|&id| state.records().entry(id));
        let counter = state.records().counter(self.player);
        entries.map(|entry| self.row(state, entry, &counter)).collect()
    }

    fn row(&self, state: &State, entry: &Entry, counter: &Counter) -> GameRow {
        let records = state.records();
        let summary = &entry.summary;
        let count = counter.count(entry.id, summary);
        let seat = |(index, seat): (usize, &Seat)| {
            modes::seat(records.seated(seat).map_or(seat.name(), |it| &it.name), index)
        };
        let seats = summary.seats.iter().enumerate().map(seat).map(|name| t!("player.name", name = &name));
        // The chart leaves out a game that was quit, as it does those with a mark of their own.
        let is_uncharted = summary.was_quit() && !summary.is_party() && !self.group.is_mixed();
        let remarks = dotted([
            self.group.is_mixed().then(|| modes::options(summary.variant)),
            (!summary.seats.is_empty()).then(|| modes::list(seats)),
            (summary.outcome == Outcome::Won).then(|| {
                match records.name_of(summary).is_empty() || !summary.is_party() {
                    true => t!("share.won"),
                    false => t!("party.wins", name = records.name_of(summary)),
                }
            }),
            records.duel_result(entry.id, summary).as_ref().map(duel::remark),
            result::mark(summary, count).or_else(|| is_uncharted.then(|| t!("mark.partial"))),
            result::slips(summary),
        ]);
        let is_best = self.bests.contains(&entry.id) && count.is_whole;
        GameRow { is_best, ..GameRow::new(state, entry, number(summary.number()), remarks) }
    }
}
