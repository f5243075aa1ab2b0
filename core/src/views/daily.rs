//! The Daily: its button, its number, the streak, and the week or the day's table of friends.

use chrono::NaiveDate;

use super::controls::ButtonView;
use crate::controller::{OpenEvent, Origin, State};
use crate::game::Mode;
use crate::records::Friend;
use crate::text::{DateStyle, date, duel, modes, result, t};

/// What the Daily's first screen and its result have in common.
#[derive(Clone, Debug, PartialEq)]
pub struct DailyView {
    title: String,
    /// The game on the board ran past midnight.
    is_past: bool,
    pub streak: StreakView,
    /// The friends who have played this Daily, and the player among them. The longest comes first.
    pub table: Vec<TableRow>,
    /// Shown if the table is empty, since there is room for only one of the two.
    pub week: Vec<DayView>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct StreakView {
    pub days: u32,
    /// Today's attempt has been finished.
    pub is_done: bool,
    pub in_words: String,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TableRow {
    pub name: String,
    pub is_own: bool,
    pub length: u32,
    pub mark: Option<String>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct DayView {
    pub letter: String,
    pub in_words: String,
    pub reached: Option<u32>,
}

impl DailyView {
    /// `None` unless the Daily is on the board.
    pub(super) fn of(state: &State) -> Option<Self> {
        let day = |&(day, reached): &(NaiveDate, Option<u32>)| {
            let missed = if reached.is_none() { t!("daily.not_played") } else { String::new() };
            let in_words = format!("{} {missed}", date(day, DateStyle::DayAndMonth));
            DayView { letter: date(day, DateStyle::WeekdayLetter), in_words, reached }
        };
        is_on_board(state).then(|| Self {
            title: result::daily_title(state.day()),
            is_past: state.day() != state.today(),
            streak: streak(state),
            table: table(state),
            week: state.cache.dailies.week.iter().map(day).collect(),
        })
    }

    /// The Daily's number, and the time until the next.
    pub fn label(&self, minutes_left: u32) -> String {
        let title = self.title.clone();
        if self.is_past {
            return t!("daily.next_is_ready", title = title);
        }
        t!("daily.next_in", title = title, hours = minutes_left / 60, minutes = minutes_left % 60)
    }
}

/// Opens the Daily from another mode's first screen.
#[derive(Clone, Debug, PartialEq)]
pub struct DailyButton {
    /// It is the primary button while a streak waits for today's game.
    pub button: ButtonView,
    pub streak: StreakView,
    /// Outside Classic the player has chosen something else, so it is only a word unless a streak waits.
    pub is_quiet: bool,
}

impl DailyButton {
    /// `None` on the Daily's own first screen, and on that of a duel's link.
    pub(super) fn of(state: &State) -> Option<Self> {
        if !Mode::Daily.is_offered() || is_on_board(state) || state.cache.link_meaning.is_some() {
            return None;
        }
        let streak = streak(state);
        let is_at_stake = streak.days > 0 && !streak.is_done;
        let button =
            ButtonView::new(modes::name(Mode::Daily), "open-daily", OpenEvent::Mode(Mode::Daily.into()));
        Some(Self {
            button: ButtonView { is_primary: is_at_stake && !state.is_set_task(), ..button },
            streak,
            is_quiet: state.variant().mode() != Mode::Classic && !is_at_stake,
        })
    }
}

/// Whether the player has finished their first go at today's Daily.
pub(super) fn is_done(state: &State) -> bool {
    state.cache.dailies.attempt.is_some_and(|id| state.records().entry(id).is_some())
}

/// The friend whose link opened the Daily.
pub(super) fn sender(state: &State) -> Option<Friend> {
    let sender = state.board.sender.as_ref()?;
    friends(state).into_iter().find(|friend| friend.game == sender.game)
}

fn friends(state: &State) -> Vec<Friend> {
    state.records().friends(state.player().id, state.day())
}

fn is_on_board(state: &State) -> bool {
    let is_replay =
        state.offers_replay() || state.result().is_some_and(|result| result.origin == Origin::Replay);
    state.variant().mode() == Mode::Daily && !is_replay
}

fn streak(state: &State) -> StreakView {
    let days = state.cache.dailies.streak;
    let is_done = is_done(state);
    let today = if is_done { t!("daily.done") } else { t!("daily.to_play") };
    let in_words = if days == 0 { today } else { modes::list([t!("daily.streak", count = days), today]) };
    StreakView { days, is_done, in_words }
}

fn table(state: &State) -> Vec<TableRow> {
    let row = |name, is_own, length, is_assisted: bool| TableRow {
        name,
        is_own,
        length,
        mark: is_assisted.then(|| t!("mark.assisted")),
    };
    let friends_row =
        |it: Friend| row(duel::friend_name(&it.name).to_string(), false, it.length, it.assisted);
    let mut rows: Vec<_> = friends(state).into_iter().map(friends_row).collect();
    let finished = state.cache.dailies.attempt.filter(|&id| state.records().entry(id).is_some());
    // A game that ran past midnight is no longer today's attempt, but its result has its own day's table.
    let on_board = state.result().filter(|result| result.place.is_some()).map(|result| result.id);
    if let Some(id) = on_board.or(finished)
        && let Some(game) = state.records().summary(id)
        && !rows.is_empty()
    {
        let place = rows.partition_point(|row| row.length > game.longest);
        rows.insert(place, row(t!("comparison.you"), true, game.longest, game.is_assisted()));
    }
    rows
}
