//! Notices and refusals.

use super::catalog::{Argument, DateStyle, date, t};
use super::{duel, modes, result};
use crate::controller::Notice;
use crate::game::{ModeOption, RecordError, Variant};
use crate::records::{
    Expected, Friend, LinkProblem, MAX_DUELS, MAX_FRIENDS, MAX_NAME_CHARS, MAX_PLAYERS, PlayerError,
    StorageError,
};

pub fn notice(notice: &Notice) -> String {
    match notice {
        Notice::Storage(StorageError::Blocked) => t!("notice.storage_blocked"),
        Notice::Storage(StorageError::Full) => t!("notice.storage_full"),
        Notice::Storage(StorageError::Damaged) => t!("notice.storage_damaged"),
        Notice::Storage(StorageError::Newer) => t!("notice.storage_newer"),
        Notice::ReplaysRemoved(count) => t!("notice.replays_removed", count = *count),
        Notice::Link(problem) => link(problem),
        Notice::MovedToOtherTab => t!("notice.other_tab"),
        Notice::DailyEnded { day, longest } => {
            t!("notice.daily_ended", date = date(*day, DateStyle::DayAndMonth), length = *longest)
        }
        Notice::OtherDaily(Friend { day, name, length, .. }) => t!(
            "notice.other_daily",
            name = &duel::friend_name(name),
            length = *length,
            title = result::daily_title(*day),
            date = date(*day, DateStyle::DayAndMonth)
        ),
        Notice::LanguageMissing(name) => t!("notice.language", language = Argument::Name((*name).into())),
        Notice::TooManyDuels => t!("notice.too_many_duels", limit = MAX_DUELS),
        Notice::TooManyFriends => t!("notice.too_many_friends", limit = MAX_FRIENDS),
        Notice::SoundIsOff => t!("notice.sound_off"),
        Notice::SoundIsMissing => t!("notice.sound_missing"),
        Notice::SoundHasStopped => t!("notice.sound_stopped"),
    }
}

fn link(problem: &LinkProblem) -> String {
    match problem {
        LinkProblem::TooLong => t!("link.too_long"),
        LinkProblem::CutShort => t!("link.cut_short"),
        LinkProblem::NameTooLong => t!("link.long_name", limit = MAX_NAME_CHARS),
        LinkProblem::Replay(RecordError::Newer) => t!("link.replay_newer"),
        LinkProblem::Replay(RecordError::CutShort) => t!("link.replay_cut"),
        LinkProblem::Replay(RecordError::Damaged) => t!("link.replay_damaged"),
        LinkProblem::BadValue { field, expected } => {
            let reason = match expected {
                Expected::Mode => t!("link.expected_mode"),
                Expected::OneOf(values) => t!("link.expected_one_of", values = modes::list(values.clone())),
                Expected::Range(least, most) => {
                    t!("link.expected_range", least = least.to_string(), most = most.to_string())
                }
                Expected::NoSeed => t!("link.expected_no_seed"),
                Expected::Score => t!("link.expected_score"),
                Expected::Date => t!("link.expected_date"),
                Expected::AsWritten => t!("link.expected_as_written"),
                Expected::Pair => t!("link.expected_pair"),
            };
            t!("link.bad_value", field = Argument::Name(field.clone()), reason = reason)
        }
    }
}

/// Why the picker cannot open `task`. `bad_number` is an option whose field holds none of its values.
pub fn task(task: Variant, bad_number: Option<&ModeOption>) -> Option<String> {
    let rules = task.rules();
    let out_of_range = bad_number.and_then(|option| {
        let (least, most) = (u32::from(option.choices().min()?), u32::from(option.choices().max()?));
        Some(t!(
            "picker.out_of_range",
            option = modes::option_name(task.mode(), option.key),
            least = least,
            most = most
        ))
    });
    out_of_range
        .or_else(|| rules.goal.filter(|&goal| goal < rules.first).map(|_| t!("picker.goal_below_start")))
}

pub fn player(error: PlayerError) -> String {
    match error {
        PlayerError::NoName => t!("player.no_name"),
        PlayerError::NameTaken => t!("player.name_taken"),
        PlayerError::NameTooLong => t!("player.name_too_long", limit = MAX_NAME_CHARS),
        PlayerError::TooMany => t!("player.no_room", limit = MAX_PLAYERS),
    }
}
