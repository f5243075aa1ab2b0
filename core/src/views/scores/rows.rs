//! The high-score board, and the list of every game.

use crate::controller::{Dialog, OpenEvent, State};
use crate::game::{Mode, Outcome, Variant};
use crate::records::{Best, Count, Counter, Entry, Group, Id, PlayerId, Records, Statistics, Summary};
use crate::text::{DateStyle, date, dotted, duel, modes, number, result, t};
use crate::views::controls::ButtonView;

#[derive(Clone, Debug, PartialEq)]
pub struct GameRow {
    /// The length reached, or in Span the mean span.
    pub figure: String,
    pub when: String,
    /// "longest", on the game that holds the best.
    pub badge: Option<String>,
    /// Such as "Ann · 51 points".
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
    player: PlayerId,
    group: Group,
    games: Vec<Id>,
    bests: Vec<Id>,
}

impl GameRow {
    pub(super) fn high_scores(
        state: &State,
        player: PlayerId,
        variant: Variant,
        scores: &[Best],
    ) -> Vec<Self> {
        let records = state.records();
        let counter = records.counter(player);
        let row = |&Best { score, id }| {
            let entry = records.entry(id)?;
            let game = &entry.summary;
            let name = records.name_of(game);
            let remarks = dotted([
                (!name.is_empty()).then(|| t!("player.name", name = name)),
                result::points(score, variant),
                records.duel_result(id, game).as_ref().map(duel::remark),
                mark(game, counter.count(id, game)),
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
            badge: None,
            remarks,
            watch: entry
                .has_replay
                .then(|| ButtonView::new(watch, "watch-stored", OpenEvent::Replay(entry.id))),
            share: ButtonView::opening(share, "share-stored", Dialog::Share(entry.id)),
        }
    }
}

impl GameList {
    /// `None` if the high scores have every game, since the list would only say it all again.
    pub(super) fn of(player: PlayerId, group: Group, statistics: Statistics) -> Option<Self> {
        let Statistics { games, best_games, high_scores, .. } = statistics;
        if games.iter().all(|&id| high_scores.iter().any(|best| best.id == id)) {
            return None;
        }
        let heading = t!("scores.all_games", number = games.len());
        Some(Self { heading, total: games.len(), player, group, games, bests: best_games })
    }

    /// The latest `count` games.
    pub fn rows(&self, state: &State, count: usize) -> Vec<GameRow> {
        let counter = state.records().counter(self.player);
        let entries = self.games.iter().take(count).filter_map(|&id| state.records().entry(id));
        entries.map(|entry| self.row(state, entry, &counter)).collect()
    }

    fn row(&self, state: &State, entry: &Entry, counter: &Counter) -> GameRow {
        let records = state.records();
        let game = &entry.summary;
        let count = counter.count(entry.id, game);
        let remarks = if game.is_drill() {
            dotted([Some(t!("drill.name")), winner(records, game), result::slips(game)])
        } else {
            dotted([
                self.group.is_mixed().then(|| modes::options(game.variant)),
                party_seats(records, game),
                winner(records, game),
                records.duel_result(entry.id, game).as_ref().map(duel::remark),
                mark(game, count),
                result::slips(game),
            ])
        };
        let holds_best = self.bests.contains(&entry.id) && count.is_whole;
        let badge = if game.variant.mode() == Mode::Span { t!("scores.best") } else { t!("scores.longest") };
        GameRow {
            badge: holds_best.then_some(badge),
            ..GameRow::new(state, entry, number(game.number()), remarks)
        }
    }
}

/// Why a game is not on the chart, if it is not. Practice and Party have no chart, so a quit goes unremarked.
fn mark(game: &Summary, count: Count) -> Option<String> {
    let has_chart = !matches!(game.variant.mode(), Mode::Party | Mode::Practice);
    result::mark(game, count).or_else(|| (has_chart && game.was_quit()).then(|| t!("mark.partial")))
}

/// The names in a Party's seats, as they are now. `None` for a game for one.
fn party_seats(records: &Records, game: &Summary) -> Option<String> {
    let mut names = Vec::new();
    for (index, seat) in game.seats.iter().enumerate() {
        let name = records.seated(seat).map_or(seat.name(), |player| &player.name);
        names.push(t!("player.name", name = &modes::seat(name, index)));
    }
    (!names.is_empty()).then(|| modes::list(names))
}

/// "won", or for a Party "Ann wins!". `None` if the game was not won.
fn winner(records: &Records, game: &Summary) -> Option<String> {
    let name = records.name_of(game);
    let is_named_party = game.is_party() && !name.is_empty();
    (game.outcome == Outcome::Won)
        .then(|| if is_named_party { t!("party.wins", name = name) } else { t!("share.won") })
}
