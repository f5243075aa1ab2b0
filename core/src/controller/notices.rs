//! Messages for the player. Each goes when it is dismissed or its cause has gone.

use chrono::NaiveDate;

use crate::records::{Archive, Friend, LinkProblem, StorageError};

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
    /// The language of this name could not be fetched.
    LanguageMissing(&'static str),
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
    pub missing_language: Option<&'static str>,
}

impl Notices {
    pub fn all(&self, archive: &Archive, is_playing: bool) -> Vec<Notice> {
        let errors = archive.errors().filter(|error| !self.dismissed.contains(error));
        let removed = Some(archive.replays_removed())
            .filter(|&count| count > 0 && !is_playing && !self.is_removal_dismissed);
        errors
            .map(Notice::Storage)
            .chain(removed.map(Notice::ReplaysRemoved))
            .chain(self.current.iter().cloned())
            .chain(self.missing_language.map(Notice::LanguageMissing))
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

    pub fn dismiss(&mut self, archive: &Archive, is_playing: bool) {
        self.is_removal_dismissed |= !is_playing && archive.replays_removed() > 0;
        self.clear();
        self.missing_language = None;
        self.dismissed.extend(archive.errors());
    }
}
