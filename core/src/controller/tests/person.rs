//! What a person does in a [`Tab`], and what they see there.

pub use super::browser::{Device, Tab};
pub use crate::controller::*;
pub use crate::game::tests::driver::variant;
pub use crate::game::{Aids, Mode, Outcome, Pad, Prompt, Score, Stage, Variant};
pub use crate::records::{Id, Name, PlayerId, Settings, Standing};
pub use crate::storage::StorageError;

impl Tab {
    /// On a new device: starts a game and completes `rounds` of it.
    pub fn playing(fragment: &str, rounds: usize) -> Self {
        let mut tab = Self::open(fragment);
        tab.start();
        tab.play(rounds);
        tab
    }

    /// Presses START, after switching Encore on. A move that must be claimed is claimed.
    pub fn start(&mut self) {
        if self.stage() == Stage::Off {
            self.send(PlayEvent::TogglePower);
        }
        let must_claim = matches!(self.meaning(), Some(crate::records::LinkMeaning::Claimable(_)));
        self.send(if must_claim { StartEvent::Accept } else { StartEvent::Start });
    }

    /// Resumes or presses Ready if need be. Returns whether a turn came.
    pub fn wait_for_turn(&mut self) -> bool {
        if self.stage() == Stage::Paused {
            self.send(PlayEvent::Resume);
        }
        loop {
            let view = self.state().view();
            match view.stage {
                _ if self.state().is_watching() => return false,
                Stage::Listening => return true,
                Stage::Off | Stage::Idle | Stage::Paused | Stage::Over => return false,
                _ if view.prompt == Prompt::HandOver => self.send(PlayEvent::Ready),
                _ => self.wait_for_deadline(),
            }
        }
    }

    /// The right pad to press. Where the player adds one, it is green.
    pub fn due(&self) -> Pad {
        let awaited = self.state().board.console().game().and_then(|game| game.awaited());
        awaited.map_or(Pad::Green, |(pad, _)| pad)
    }

    pub fn tap(&mut self, pad: Pad) {
        self.send(PlayEvent::Press(pad, Source::Pointer(1)));
        self.wait(100);
        self.send(PlayEvent::Release(Source::Pointer(1)));
    }

    /// Completes `rounds`, or as many as the game has left, and stops at the last release.
    pub fn play(&mut self, rounds: usize) {
        for _ in 0..rounds {
            self.wait_for_turn();
            while self.stage() == Stage::Listening && !self.state().is_watching() {
                // With this on, one pad twice in a row needs a moment between the presses.
                if self.state().player().ignores_double_taps {
                    self.wait(101);
                }
                self.tap(self.due());
            }
        }
    }

    /// Opens the next turn with a wrong pad.
    pub fn slip(&mut self) {
        if self.wait_for_turn() {
            let wrong = self.state().view().in_play.iter().find(|&pad| pad != self.due());
            self.tap(wrong.unwrap());
        }
    }

    pub fn wait_until(&mut self, stage: Stage) {
        while self.stage() != stage {
            self.wait_for_deadline();
        }
    }

    /// Slips until the game is over.
    pub fn lose(&mut self) {
        while self.wait_for_turn() {
            self.slip();
        }
    }

    /// Starts a game, completes `rounds` and loses.
    pub fn play_game(&mut self, rounds: usize) -> GameResult {
        self.start();
        self.play(rounds);
        self.lose();
        self.result()
    }

    /// Starts a game that has a goal, and plays it until the result shows.
    pub fn win_game(&mut self) -> GameResult {
        self.start();
        while self.wait_for_turn() {
            self.play(1);
        }
        self.result()
    }

    /// Picks a mode in the picker.
    pub fn choose(&mut self, key: &str) {
        self.send(NavigationEvent::OpenDialog(Dialog::Modes));
        self.send(OpenEvent::Mode(variant(key)));
    }

    /// The options with which the picker offers `mode`.
    pub fn offered_in_picker(&self, mode: Mode) -> Variant {
        self.state().board.suggested(mode, &self.state().context)
    }

    pub fn change_settings(&mut self, change: impl FnOnce(&mut Settings)) {
        let mut settings = self.state().records().settings.clone();
        change(&mut settings);
        self.send(DataEvent::ChangeSettings(Box::new(settings)));
    }

    /// Turns the current player's slower pace on or off.
    pub fn set_slow(&mut self, slow: bool) {
        self.send(PlayerEvent::SetAids(Aids { slow, ..self.state().player().aids }));
    }

    pub fn rename(&mut self, name: &str) {
        self.send(PlayerEvent::Rename(name.into()));
    }

    pub fn add_player(&mut self, name: &str) -> PlayerId {
        // Players are listed by their ids, which begin with the time.
        self.device.sleep(1);
        self.send(PlayerEvent::Add(name.into()));
        self.player_id()
    }

    pub fn player_id(&self) -> PlayerId {
        self.state().player().id
    }

    pub fn stage(&self) -> Stage {
        self.state().view().stage
    }

    pub fn score(&self) -> u32 {
        self.state().view().score.0
    }

    pub fn best(&self) -> Option<u32> {
        self.state().best().map(|best| best.0)
    }

    pub fn has_result(&self) -> bool {
        self.state().result().is_some()
    }

    #[track_caller]
    pub fn result(&self) -> GameResult {
        self.state().result().cloned().expect("a result is on the board")
    }

    /// The player's own game, if it is on the board and has yet to end.
    pub fn unfinished_game(&self) -> Option<Id> {
        let board = &self.state().board;
        board.playing().filter(|_| board.has_unfinished_game()).map(|live| live.meta.id)
    }

    /// The scores of the current player's finished games in storage, oldest first.
    pub fn stored_scores(&self) -> Vec<u32> {
        let stored = self.device.stored();
        stored.games_of(self.player_id()).map(|game| game.summary.score.0).collect()
    }

    #[track_caller]
    pub fn assert_paused_at(&self, score: u32) {
        assert_eq!((self.stage(), self.score(), self.state().is_watching()), (Stage::Paused, score, false));
    }
}
