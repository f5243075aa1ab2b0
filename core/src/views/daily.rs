//! The Daily: its button, its number, the streak, and the week or the day's table of friends.

use chrono::NaiveDate;

use super::controls::ButtonView;
use super::duels;
use crate::controller::{Event, Origin, State};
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
            is_past: state.day() != state.now.today,
            streak: streak(state),
            table: table(state),
            week: state.dailies().week.iter().map(day).collect(),
        })
    }

    /// The Daily's number, and the time until the next.
    pub fn label(&self, minutes_left: u32) -> String {
        let title = self.title.clone();
        match self.is_past {
            true => t!("daily.next_is_ready", title = title),
            false => {
                t!("daily.next_in", title = title, hours = minutes_left / 60, minutes = minutes_left % 60)
            }
        }
    }
}

/// Opens the Daily from another mode's first screen. It is lit while a streak waits for today's game.
pub(super) fn button(state: &State) -> Option<(ButtonView, StreakView)> {
    let streak = streak(state);
    let button = ButtonView::new(modes::name(Mode::Daily), "open-daily", Event::Choose(Mode::Daily.into()));
    let button = ButtonView { is_primary: streak.days > 0 && !streak.is_done, ..button };
    (!is_on_board(state) && duels::arrival(state).is_none()).then_some((button, streak))
}

pub(super) fn is_done(state: &State) -> bool {
    state.dailies().attempt.is_some_and(|id| state.archive().history().entry(id).is_some())
}

/// The friend whose link opened the Daily.
pub(super) fn sender(state: &State) -> Option<&Friend> {
    let sender = state.sender.as_ref()?;
    state
        .duels
        .friends
        .iter()
        .find(|friend| sender.game == friend.game && !sender.name.conflicts_with(&friend.name))
}

fn is_on_board(state: &State) -> bool {
    let is_replay =
        state.offers_replay() || state.result().is_some_and(|result| result.origin == Origin::Replay);
    state.variant().mode() == Mode::Daily && !is_replay
}

fn streak(state: &State) -> StreakView {
    let (days, is_done) = (state.dailies().streak, is_done(state));
    let today = if is_done { t!("daily.done") } else { t!("daily.to_play") };
    StreakView { days, is_done, in_words: modes::list([t!("daily.streak", count = days), today]) }
}

fn table(state: &State) -> Vec<TableRow> {
    let row = |it: &Friend| TableRow {
        name: duel::friend_name(&it.name).to_string(),
        is_own: false,
        length: it.length,
    };
    let mut rows: Vec<_> = state.duels.friends.iter().map(row).collect();
    let attempt = state.dailies().attempt.and_then(|id| state.archive().history().entry(id));
    let past_midnight = state.result().filter(|result| result.place.is_some()).map(|result| &result.summary);
    if let Some(game) = past_midnight.or(attempt.map(|entry| &entry.summary))
        && !rows.is_empty()
    {
        let place = rows.partition_point(|row| row.length > game.longest);
        rows.insert(place, TableRow { name: t!("comparison.you"), is_own: true, length: game.longest });
    }
    rows
}
