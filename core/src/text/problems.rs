//! Notices, refusals and reports.

use super::catalog::{Argument, DateStyle, date, sentences, t};
use super::languages::Language;
use super::modes;
use crate::controller::Notice;
use crate::game::RecordError;
use crate::records::{
    Expected, ImportError, Imported, LinkProblem, MAX_NAME_CHARS, MAX_PLAYERS, PlayerError, StorageError,
};

pub fn notice(notice: &Notice) -> String {
    match notice {
        Notice::Storage(StorageError::Blocked) => t!("notice.storage_blocked"),
        Notice::Storage(StorageError::Full) => t!("notice.storage_full"),
        Notice::Storage(StorageError::Damaged) => t!("notice.storage_damaged"),
        Notice::Storage(StorageError::Newer) => t!("notice.storage_newer"),
        Notice::Link(problem) => link(problem),
        Notice::MovedToOtherTab => t!("notice.other_tab"),
        Notice::DailyEnded { day, longest } => {
            t!("notice.daily_ended", date = date(*day, DateStyle::DayAndMonth), length = *longest)
        }
        Notice::SoundIsOff => t!("notice.sound_off"),
        Notice::SoundIsMissing => t!("notice.sound_missing"),
        Notice::SoundHasStopped => t!("notice.sound_stopped"),
    }
}

/// For a language that could not be fetched.
pub fn language(language: &Language) -> String {
    t!("notice.language", language = Argument::Name(language.name.into()))
}

fn link(problem: &LinkProblem) -> String {
    match problem {
        LinkProblem::TooLong => t!("link.too_long"),
        LinkProblem::NoSeed => t!("link.no_seed"),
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
                Expected::Pair => t!("link.expected_pair"),
            };
            t!("link.bad_value", field = Argument::Name(field.clone()), reason = reason)
        }
    }
}

pub fn import(outcome: &Result<Imported, ImportError>) -> String {
    let parts = match outcome {
        Ok(report) => vec![
            Some(t!("import.added", count = report.added)),
            (report.already_here > 0).then(|| t!("import.already_here", count = report.already_here)),
            (report.refused > 0).then(|| t!("import.refused", count = report.refused)),
            report.kept_settings.then(|| t!("import.kept_settings")),
        ],
        Err(error) => vec![Some(refusal(error)), Some(t!("import.unchanged"))],
    };
    sentences(parts.into_iter().flatten())
}

fn refusal(error: &ImportError) -> String {
    match error {
        ImportError::TooLarge => t!("import.too_large"),
        ImportError::Unreadable => t!("import.unreadable"),
        ImportError::Empty => t!("import.empty"),
        ImportError::NotText => t!("import.not_text"),
        ImportError::Csv => t!("import.csv"),
        ImportError::Foreign => t!("import.foreign"),
        ImportError::CutShort => t!("import.cut_short"),
        ImportError::Newer => t!("import.newer"),
        ImportError::Malformed(line) => t!("import.malformed", line = line.to_string()),
        ImportError::BadField(path) => t!("import.bad_field", field = Argument::Name(path.clone())),
        ImportError::TooManyPlayers => t!("player.no_room", limit = MAX_PLAYERS),
    }
}

pub fn player(error: PlayerError) -> String {
    match error {
        PlayerError::NoName => t!("player.no_name"),
        PlayerError::NameTaken => t!("player.name_taken"),
        PlayerError::TooMany => t!("player.no_room", limit = MAX_PLAYERS),
    }
}
