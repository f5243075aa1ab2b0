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
    /// The browser may clear its storage, so the player should install the app or keep a copy.
    KeepScores,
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
    /// Says why the language that was chosen is not shown.
    missing_language: Option<Notice>,
}

impl Notices {
    pub fn all(&self, archive: &Archive, is_playing: bool) -> Vec<Notice> {
        let errors = archive.errors().into_iter().filter(|error| !self.dismissed.contains(error));
        let tells_of_removal = archive.replays_removed() > 0 && !is_playing && !self.is_removal_dismissed;
        errors
            .map(Notice::Storage)
            .chain(tells_of_removal.then(|| Notice::ReplaysRemoved(archive.replays_removed())))
            .chain(self.current.iter().cloned())
            .chain(self.missing_language.clone())
            .collect()
    }

    pub fn replace(&mut self, notices: impl IntoIterator<Item = Notice>) {
        self.current = notices.into_iter().collect();
    }

    pub fn extend(&mut self, notices: impl IntoIterator<Item = Notice>) {
        self.current.extend(notices);
    }

    pub fn remove(&mut self, notice: &Notice) {
        self.current.retain(|other| other != notice);
    }

    pub fn clear(&mut self) {
        self.current.clear();
    }

    pub fn handle(&mut self, event: NoticeEvent, archive: &Archive, is_playing: bool) {
        match event {
            NoticeEvent::LanguageFailed(name) => self.missing_language = Some(Notice::LanguageMissing(name)),
            NoticeEvent::LanguageNeedsUpdate(name) => {
                self.missing_language = Some(Notice::LanguageNeedsUpdate(name))
            }
            NoticeEvent::LanguageArrived => self.missing_language = None,
            NoticeEvent::Dismiss => {
                self.is_removal_dismissed |= !is_playing && archive.replays_removed() > 0;
                self.clear();
                self.missing_language = None;
                self.dismissed.extend(archive.errors());
            }
        }
    }
}
