//! Hands each event to the code that deals with it, and then saves and answers.

use std::rc::Rc;

use rand::SeedableRng;
use rand::rngs::Xoshiro128PlusPlus;

use super::event::{Command, Event, Now};
use super::result::{GameResult, Origin};
use super::state::State;
use super::stored_data::DataStatus;
use super::{by_ear, duels, gamepad, new_game, opening, players, playing, stored_data};
use crate::game::{Input, Stage};
use crate::records::{Archive, Id, Storage};

/// Firefox puts a request for lasting storage to the player, so it waits until they have this many games.
const GAMES_WORTH_KEEPING: usize = 5;

pub struct Controller {
    state: State,
    /// Draws seeds and ids.
    random: Xoshiro128PlusPlus,
    has_requested_persistence: bool,
}

impl Controller {
    /// Reads storage and opens the link `fragment`. Send an [`Event::Tick`] next, to get the first commands.
    pub fn new(storage: Rc<dyn Storage>, fragment: &str, entropy: u64, now: Now) -> Self {
        let mut state = State::new(Archive::open(storage, Id::new(now.unix_millis, entropy as u32)), now);
        state.navigation.arrive(fragment);
        opening::follow_link(&mut state, fragment);
        state.update_derived();
        Self { state, random: Xoshiro128PlusPlus::seed_from_u64(entropy), has_requested_persistence: false }
    }

    pub fn state(&self) -> &State {
        &self.state
    }

    pub fn handle(&mut self, event: Event, now: Now) -> Vec<Command> {
        if let Event::GamepadButton(button) = event {
            return match gamepad::focus_move(button, self.state.dialog().is_some()) {
                Some(focus_move) => vec![Command::MoveFocus(focus_move)],
                None => self.handle(gamepad::event(button, &self.state).unwrap_or(Event::Tick), now),
            };
        }
        let changes_lights = matches!(
            event,
            Event::Tick | Event::Press(..) | Event::PressPlace(..) | Event::Release(_) | Event::ReleaseAll
        );
        let is_save = event == Event::Save;
        // Trying refused writes again is slow. Two tabs that tried at each other's writes would never stop.
        let retries_writes = !changes_lights && !is_save && !matches!(event, Event::StorageChanged(_));
        let is_history_step = matches!(event, Event::Choose(_) | Event::Practise | Event::OpenDuel(_));
        let mut commands = Vec::new();

        // A save moves no time, so that the game it writes is the one on the screen.
        let is_new_daily = !is_save && self.catch_up(now);
        // The player pressed this for more practice, so it must not spend the new day's attempt.
        let is_outdated = is_new_daily && matches!(event, Event::Start | Event::Proceed | Event::PlayAgain);
        if !is_outdated {
            self.apply(event);
        }

        let state = &mut self.state;
        by_ear::withdraw_notices(state);
        by_ear::pause_if_unheard(state);

        // A light must not wait for storage. A result must, because it is compared with the stored games.
        if !changes_lights || (state.session.slot().is_some() && state.view().stage == Stage::Over) {
            state.session.autosave(&mut state.archive, now.unix_millis);
            if retries_writes {
                state.archive.retry();
            }
            stored_data::drop_overtaken_game(state);
        } else if state.session.needs_saving() {
            commands.push(Command::SaveAfterRender);
        }

        state.session.show_result_if_over(&state.archive, state.now);
        duels::forget_unplayed_game(state);
        state.update_derived();
        let changes = state.navigation.sync(state.fragment(), is_history_step);
        commands.extend(changes.into_iter().map(Command::Navigate));

        let has_just_played = state.result().is_some_and(|result| result.origin == Origin::JustPlayed);
        if has_just_played
            && state.cache.finished_games >= GAMES_WORTH_KEEPING
            && !self.has_requested_persistence
        {
            self.has_requested_persistence = true;
            commands.push(Command::RequestPersistence);
        }
        commands
    }

    /// Moves time on. Returns whether a new day's Daily has taken the place of a result.
    fn catch_up(&mut self, now: Now) -> bool {
        let state = &mut self.state;
        let is_new_day = now.today != state.now.today;
        state.now = Now { moment: now.moment.max(state.now.moment), ..now };
        state.session.advance(state.now.moment);
        is_new_day && opening::begin_new_day(state)
    }

    fn apply(&mut self, event: Event) {
        let Self { state, random, .. } = self;
        match event {
            Event::Tick | Event::Save | Event::GamepadButton(_) => {}

            Event::Press(pad, source) => state.session.press(pad, source),
            Event::PressPlace(place, source) => {
                state.session.press(state.view().layout.pad_at(place), source)
            }
            Event::Release(source) => state.session.release(&source),
            Event::ReleaseAll => state.session.release_all(),
            Event::Start => playing::press_start(state, None, random),
            Event::StartedEarly(pressed) => playing::press_start(state, Some(pressed), random),
            Event::Accept => playing::accept(state, random),
            Event::Proceed => playing::proceed(state, random),
            Event::Pause => _ = state.session.apply(Input::Pause),
            Event::Resume => playing::resume(state),
            Event::TogglePause => playing::toggle_pause(state),
            Event::Quit => _ = state.session.apply(Input::Quit),
            Event::Ready => _ = state.session.apply(Input::Ready),
            Event::TogglePower => playing::toggle_power(state),
            Event::ToggleStrict => playing::toggle_strict(state),
            Event::Recall(recall) => playing::recall(state, recall),

            Event::PlayAgain => playing::start_from_result(state, new_game::play_again, random),
            Event::Retry => playing::start_from_result(state, new_game::retry, random),
            Event::Practise => playing::start_from_result(state, new_game::practise, random),
            Event::NextTask => playing::start_from_result(state, new_game::next_task, random),
            Event::Rematch => _ = duels::play(state, None, random),
            Event::OpenDuel(uid) => duels::open(state, uid),
            Event::Sent(uid) => state.archive.mark_sent(state.player, uid, state.now.today),
            Event::RemoveDuel(uid) => duels::remove(state, uid),
            Event::Watch(id) => playing::watch(state, GameResult::stored(&state.archive, id)),
            Event::WatchResult => playing::watch(state, state.result().cloned()),

            Event::Choose(variant) | Event::MoveSwitch(variant) => {
                state.navigation.dialog = None;
                opening::choose(state, variant);
            }
            Event::OpenDialog(dialog) => {
                state.data_status = None;
                state.session.apply(Input::Pause);
                state.navigation.dialog = Some(dialog);
            }
            Event::CloseDialog => state.navigation.dialog = None,
            Event::AddressChanged(fragment) => {
                // Two steps can have the same address, and leaving either pauses the game.
                state.session.apply(Input::Pause);
                if state.navigation.arrive(&fragment) {
                    opening::follow_link(state, &fragment);
                }
            }
            Event::StorageChanged(keys) => stored_data::refresh(state, keys),
            Event::ReloadStorage => stored_data::reload(state),
            Event::LanguageFailed(name) => state.notices.missing_language = Some(name),
            Event::LanguageArrived => state.notices.missing_language = None,
            Event::DismissNotices => state.notices.dismiss(&state.archive, state.session.slot().is_some()),

            Event::ChangeSettings(changed) => state.archive.change_settings(|settings| *settings = *changed),
            Event::AddPlayer(typed) => players::add(state, &typed),
            Event::RenamePlayer(name) => players::rename(state, name),
            Event::ChangePlayer(player) => players::change(state, player),
            Event::SwitchPlayer(id) => {
                state.navigation.dialog = None;
                players::switch(state, id);
            }
            Event::MergeInto(id) => players::merge(state, id),
            Event::RemovePlayer(id) => stored_data::remove_player(state, id),
            Event::Sign(id, name) => players::sign(state, id, name),
            Event::ImportBegan => state.data_status = Some(DataStatus::Importing),
            Event::Import(text) => stored_data::import(state, &text),
            Event::ImportFailed(error) => state.data_status = Some(DataStatus::Imported(Err(error))),
            Event::Erase => stored_data::erase(state),
        }
    }
}
