//! Messages for the player. Each goes when it is dismissed or its cause has gone.

use chrono::NaiveDate;

use crate::links::LinkProblem;
use crate::records::Friend;
use crate::storage::{Archive, StorageError};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum NoticeEvent {
    Dismiss,
    /// With the language's own name for itself.
    LanguageFailed(&'static str),
    /// The same, where the host has that language only for a newer version of the app.
    LanguageNeedsUpdate(&'static str),
    LanguageArrived,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Notice {
    Storage(StorageError),
    /// This many replays have made way for other data during this visit.
    ReplaysRemoved(usize),
    /// There was no room for the replays of this many new games.
    ReplaysNotSaved(usize),
    Link(LinkProblem),
    /// Another tab has resumed the game that was on the board.
    MovedToOtherTab,
    /// An unfinished Daily of an earlier date has been ended.
    DailyEnded {
        day: NaiveDate,
        longest: u32,
    },
    /// A link carries this result for a Daily other than today's.
    OtherDaily(Friend),
    TooManyDuels,
    TooManyFriends,
    /// This many friends' Dailies were kept from pasted text.
    FriendsKept(usize),
    /// This many were not, because of their dates or the limit for one date.
    FriendsLeftOut(usize),
    /// Pasted text had more links or exports than the one that was used.
    MoreWasPasted,
    /// The browser may clear its storage, so the player should install the app or keep a copy.
    KeepScores,
    /// The same on iOS, where an installed app starts empty, so the scores have to be copied into it.
    KeepScoresOnIos,
    /// The language of this name could not be fetched.
    LanguageMissing(&'static str),
    /// The language of this name comes with the update that is waiting.
    LanguageNeedsUpdate(&'static str),
    // By ear cannot be played, for one of these three reasons.
    SoundIsOff,
    SoundIsMissing,
    SoundHasStopped,
}

#[derive(Default)]
pub(crate) struct Notices {
    /// About what is on the board now.
    current: Vec<Notice>,
    /// A storage error is not shown again in the same visit.
    dismissed: Vec<StorageError>,
    /// Nor is the removal of replays, which goes on with every game once storage is full.
    is_removal_dismissed: bool,
    /// Nor that a new replay was not saved.
    is_unsaved_replay_dismissed: bool,
    /// Says why the language that was chosen is not shown.
    missing_language: Option<Notice>,
}

impl Notices {
    /// Every notice to show, with those about storage first. While a game `is_playing`, news of replays waits.
    pub fn all(&self, archive: &Archive, is_playing: bool) -> Vec<Notice> {
        let errors = archive.errors().into_iter().filter(|error| !self.dismissed.contains(error));
        let mut notices: Vec<Notice> = errors.map(Notice::Storage).collect();
        let lost = archive.lost_replays();
        if !is_playing && lost.removed > 0 && !self.is_removal_dismissed {
            notices.push(Notice::ReplaysRemoved(lost.removed));
        }
        if !is_playing && lost.not_saved > 0 && !self.is_unsaved_replay_dismissed {
            notices.push(Notice::ReplaysNotSaved(lost.not_saved));
        }
        notices.extend(self.current.iter().cloned());
        notices.extend(self.missing_language.clone());
        notices
    }

    /// Shows `notices` in place of those about what was on the board.
    pub fn replace(&mut self, notices: impl IntoIterator<Item = Notice>) {
        self.current = notices.into_iter().collect();
    }

    pub fn extend(&mut self, notices: impl IntoIterator<Item = Notice>) {
        self.current.extend(notices);
    }

    pub fn remove(&mut self, notice: &Notice) {
        self.current.retain(|other| other != notice);
    }

    /// Drops the notices about what is on the board. Those about storage and the language stay.
    pub fn clear(&mut self) {
        self.current.clear();
    }

    /// Shows or drops the notice about a language, or dismisses the notices. Dismissing hides only
    /// what [`Self::all`] lists for the same `archive` and `is_playing`.
    pub fn handle(&mut self, event: NoticeEvent, archive: &Archive, is_playing: bool) {
        match event {
            NoticeEvent::LanguageFailed(name) => self.missing_language = Some(Notice::LanguageMissing(name)),
            NoticeEvent::LanguageNeedsUpdate(name) => {
                self.missing_language = Some(Notice::LanguageNeedsUpdate(name))
            }
            NoticeEvent::LanguageArrived => self.missing_language = None,
            NoticeEvent::Dismiss => {
                if !is_playing {
                    self.is_removal_dismissed |= archive.lost_replays().removed > 0;
                    self.is_unsaved_replay_dismissed |= archive.lost_replays().not_saved > 0;
                }
                self.clear();
                self.missing_language = None;
                self.dismissed.extend(archive.errors());
            }
        }
    }
}
