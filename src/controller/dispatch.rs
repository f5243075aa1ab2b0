//! Turns each event into a change of the state.

use std::rc::Rc;

use rand::rngs::Xoshiro128PlusPlus;
use rand::{Rng, SeedableRng};

use super::board::Board;
use super::event::{Command, Event, Now, Recall};
use super::new_game::NewGame;
use super::result::GameResult;
use super::seating;
use super::state::State;
use super::{actions, players};
use crate::game::{Input, Mode, Prompt, Stage};
use crate::records::{Archive, Duel, Id, PlayerId, Storage};

pub struct Controller {
    state: State,
    /// Draws seeds and ids.
    random: Xoshiro128PlusPlus,
}

impl Controller {
    /// Reads storage and opens the link `fragment`. Send an [`Event::Tick`] next, to get the first commands.
    pub fn new(storage: Rc<dyn Storage>, fragment: &str, entropy: u64, now: Now) -> Self {
        let archive = Archive::open(storage);
        let mut state = State {
            player: archive.history().player(archive.settings().player).id(),
            archive,
            board: Board::default(),
            navigation: Default::default(),
            notices: Default::default(),
            overview: Default::default(),
            now,
        };
        state.navigation.arrive(fragment);
        actions::follow_link(&mut state, fragment);
        Self { state, random: Xoshiro128PlusPlus::seed_from_u64(entropy) }
    }

    pub fn state(&self) -> &State {
        &self.state
    }

    pub fn handle(&mut self, event: Event, now: Now) -> Vec<Command> {
        let is_urgent = matches!(event, Event::Tick | Event::Press(..) | Event::Release(_));
        let is_step = matches!(event, Event::Choose(_) | Event::Practise);
        let retries_storage = !is_urgent && event != Event::Save;

        // A save moves no time, so that the game it writes is the one on the screen.
        if event != Event::Save {
            self.catch_up(now);
        }
        let mut commands = Vec::from_iter(self.apply(event));

        let state = &mut self.state;
        state.board.remove_spent_replay();
        actions::mind_the_sound(state);
        if !is_urgent || state.view().stage == Stage::Over {
            state.board.autosave(&mut state.archive, now.unix_millis);
            actions::yield_to_other_tab(state);
        } else if state.board.needs_saving() {
            commands.push(Command::SaveAfterRender);
        }
        if retries_storage {
            state.archive.retry();
        }
        self.update_derived();
        commands.extend(self.state.navigation.sync(self.state.board.fragment(), is_step));
        commands
    }

    /// Moves time on. A Daily that is not being played turns over with the date.
    fn catch_up(&mut self, now: Now) {
        let state = &mut self.state;
        let is_new_day = now.today != state.now.today;
        state.now = Now { moment: now.moment.max(state.now.moment), ..now };
        state.board.advance(state.now.moment);
        let is_daily = state.board.console.variant().mode() == Mode::Daily;
        if is_new_day && is_daily && !state.board.has_unfinished_game() && !state.view().stage.under_way() {
            actions::reopen(state);
        }
    }

    fn apply(&mut self, event: Event) -> Option<Command> {
        let Self { state, random } = self;
        match event {
            Event::Tick | Event::Save => {}

            Event::Press(pad, source) => state.board.press(pad, source),
            Event::Release(source) => state.board.release(source),
            Event::Start => actions::press_start(state, None, random),
            Event::StartedEarly(_) if state.board.has_unfinished_game() => {}
            Event::StartedEarly(pressed) => actions::press_start(state, Some(pressed), random),
            Event::Proceed => match state.view() {
                view if view.stage == Stage::Paused => actions::resume(state),
                view if view.prompt == Prompt::HandOver => _ = state.board.apply(Input::Ready),
                _ if state.board.has_unfinished_game() => {}
                _ => actions::press_start(state, None, random),
            },
            Event::Pause => _ = state.board.apply(Input::Pause),
            Event::Resume => actions::resume(state),
            Event::Quit => _ = state.board.apply(Input::Quit),
            Event::Ready => _ = state.board.apply(Input::Ready),
            Event::TogglePower => actions::toggle_power(state),
            Event::ToggleStrict => _ = state.board.apply(Input::Strict(!state.rules().is_strict())),
            Event::Recall(recall) => {
                let sequence = match recall {
                    Recall::Last => state.archive.history().last_sequence(state.player),
                    Recall::Longest => state.archive.history().longest_sequence(state.player),
                };
                state.board.recite(&sequence.unwrap_or_default());
            }

            Event::PlayAgain | Event::Retry | Event::Practise | Event::Rematch => {
                let game = sequel(&event, state.overview.result.as_ref()?, NewGame::fresh(state.variant()))?;
                actions::start(state, game, random);
            }
            Event::Watch(id) => {
                let result = id.map_or(state.overview.result.clone(), |id| state.stored_result(id));
                state.navigation.dialog = None;
                actions::watch(state, result);
            }

            Event::Choose(variant) | Event::MoveSwitch(variant) => {
                state.navigation.dialog = None;
                actions::choose(state, variant);
            }
            Event::OpenDialog(dialog) => {
                state.board.apply(Input::Pause);
                state.navigation.dialog = Some(dialog);
            }
            Event::CloseDialog => state.navigation.dialog = None,
            Event::AddressChanged(fragment) => {
                if state.navigation.arrive(&fragment) {
                    actions::follow_link(state, &fragment);
                }
            }
            Event::StorageChanged(key) => {
                match key {
                    Some(key) => state.archive.refresh(key),
                    None => state.archive.load(),
                }
                actions::yield_to_other_tab(state);
                players::switch(state, state.player);
            }
            Event::DismissNotices => state.notices.dismiss(&state.archive),

            Event::ChangeSettings(changed) => state.archive.change_settings(|settings| *settings = *changed),
            Event::AddPlayer(name) => players::add(state, name, random),
            Event::ChangePlayer(player) => players::change(state, player, random),
            Event::SwitchPlayer(id) => {
                state.navigation.dialog = None;
                players::switch(state, id);
            }
            Event::RemovePlayer(id) => {
                state.archive.remove_player(id);
                actions::yield_to_other_tab(state);
                players::switch(state, state.player);
            }
            Event::Sign(id, name) => {
                state.archive.sign(id, name.clone());
                let mut player = state.player().clone();
                player.name = name;
                players::change(state, player, random);
            }
            Event::Import(bytes) => {
                let now = state.now.unix_millis;
                let report = state.archive.import(&bytes, || Id::new(now, random.next_u32()));
                // The file may hold an unfinished game of this mode, or a copy of this one that got further.
                actions::yield_to_other_tab(state);
                if report.is_ok() && state.board.is_empty() {
                    actions::reopen(state);
                }
                players::switch(state, state.player);
                return Some(Command::ReportImport(report));
            }
            Event::Erase => {
                state.board = Board::new(state.board.console.variant(), Default::default(), state.now.moment);
                state.archive.erase();
                state.player = PlayerId::FIRST;
            }
        }
        None
    }

    /// Updates what follows from the rest of the state.
    fn update_derived(&mut self) {
        let state = &mut self.state;
        let aids = seating::aids(state.archive.history(), state.player, &state.seat_names());
        state.board.console.set_aids(aids);
        state.overview.update(&state.board, &state.archive, state.player, state.now);

        let rival = state.challenge().map(|challenge| challenge.score);
        let Board { console, slot, highlights, .. } = &mut state.board;
        if let Some((game, slot)) = console.game().zip(slot.as_ref()) {
            highlights.follow(
                game,
                game.view().prompt,
                state.overview.best.filter(|_| !slot.meta.known),
                rival,
            );
        }
    }
}

/// The game that one of a result's buttons starts.
fn sequel(event: &Event, result: &GameResult, fresh: NewGame) -> Option<NewGame> {
    Some(match event {
        Event::Retry => {
            let duel = result.summary.duel.as_deref().filter(|duel| duel.challenge().is_some()).cloned();
            NewGame { seed: Some(result.open_seed()?), duel, ..fresh }
        }
        Event::Practise => {
            let (task, seed) = result.drill()?;
            NewGame { seed: Some(seed), ..NewGame::fresh(task) }
        }
        Event::Rematch => NewGame { duel: Some(Duel::Rematch(result.duel.as_ref()?.next.clone())), ..fresh },
        _ => fresh,
    })
}
