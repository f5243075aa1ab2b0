//! Messages about a link, storage, sound, the language or an update.

use super::controls::ButtonView;
use super::screen::Screen;
use super::transfer::BackupButtons;
use crate::controller::{Notice, NoticeEvent, State};
use crate::records::{Friend, MAX_DUELS, MAX_FRIENDS};
use crate::storage::StorageError;
use crate::text::{Argument, DateStyle, date, duel, import, problems, result, sentences, t};

#[derive(Clone, Debug, PartialEq)]
pub struct NoticesView {
    pub message: String,
    pub offers_update: bool,
    /// Export and Copy everything, if the scores may be lost.
    pub backup: Option<BackupButtons>,
    pub dismiss: ButtonView,
}

impl NoticesView {
    /// `None` if there is nothing to say.
    pub fn of(state: &State, is_update_waiting: bool) -> Option<Self> {
        let screen = Screen::of(state);
        // An update reloads the page, so it waits for the game to end and for everything to be saved.
        let offers_update =
            is_update_waiting && !screen.is_under_way() && !state.archive().has_unsaved_games();
        let message =
            sentences(state.notices().iter().map(words).chain(offers_update.then(|| t!("notice.update"))));
        let label = if offers_update { t!("notice.later") } else { t!("notice.ok") };
        let dismiss = ButtonView::new(label, "dismiss", NoticeEvent::Dismiss);
        // During a game, the round and the cost of resuming need the room that these buttons would take.
        let backup = state.notices().iter().find_map(backup_buttons).filter(|_| !screen.is_under_way());
        (!message.is_empty()).then_some(Self { message, offers_update, backup, dismiss })
    }
}

/// The buttons that save a copy, for a notice that says the scores may be lost. It has both, since a chat app's
/// browser often ignores a download.
fn backup_buttons(notice: &Notice) -> Option<BackupButtons> {
    match notice {
        Notice::Storage(StorageError::Blocked | StorageError::Full) => {
            Some(BackupButtons { export_id: "unsaved-export", copy_id: "unsaved-copy" })
        }
        Notice::KeepScores | Notice::KeepScoresOnIos => {
            Some(BackupButtons { export_id: "keep-copy", copy_id: "keep-copy-everything" })
        }
        _ => None,
    }
}

/// The sentence for one notice.
pub(super) fn words(notice: &Notice) -> String {
    match notice {
        Notice::Storage(StorageError::Blocked) => t!("notice.storage_blocked"),
        Notice::Storage(StorageError::Full) => t!("notice.storage_full"),
        Notice::Storage(StorageError::Damaged) => t!("notice.storage_damaged"),
        Notice::Storage(StorageError::Newer) => t!("notice.storage_newer"),
        Notice::ReplaysRemoved(count) => t!("notice.replays_removed", count = *count),
        Notice::ReplaysNotSaved(count) => t!("notice.replays_not_saved", count = *count),
        Notice::Link(problem) => problems::link(problem),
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
        Notice::LanguageNeedsUpdate(name) => {
            t!("notice.language_update", language = Argument::Name((*name).into()))
        }
        Notice::KeepScores => t!("notice.keep_scores"),
        Notice::KeepScoresOnIos => t!("notice.keep_scores_ios"),
        Notice::FriendsKept(count) => t!("notice.friends_kept", items = import::friends(*count)),
        Notice::FriendsLeftOut(count) => {
            t!("notice.friends_left_out", items = import::friends(*count), limit = MAX_FRIENDS)
        }
        Notice::MoreWasPasted => t!("notice.more_pasted"),
        Notice::TooManyDuels => t!("notice.too_many_duels", limit = MAX_DUELS),
        Notice::TooManyFriends => t!("notice.too_many_friends", limit = MAX_FRIENDS),
        Notice::SoundIsOff => t!("notice.sound_off"),
        Notice::SoundIsMissing => t!("notice.sound_missing"),
        Notice::SoundHasStopped => t!("notice.sound_stopped"),
    }
}
