//! Hands each event to the part that deals with it, lets the other parts follow, and then saves and answers.

use std::rc::Rc;

use rand::SeedableRng;
use rand::rngs::Xoshiro128PlusPlus;

use super::board::{OpenEvent, StartEvent};
use super::context::{Context, Now};
use super::data::{DataEvent, DataStatus};
use super::duels::DuelEvent;
use super::event::{Command, Event};
use super::navigation::{Destination, Dialog, Navigation, NavigationEvent};
use super::paste::Pasted;
use super::players::PlayerEvent;
use super::state::State;
use super::{duels, gamepad};
use crate::game::{Input, Stage};
use crate::links::{Link, NextGame};
use crate::records::{Id, PlayerId};
use crate::storage::{Archive, Storage};

pub struct Controller {
    state: State,
}

impl Controller {
    /// Reads storage and opens the link `fragment`. Send an [`Event::Tick`] next, to get the first commands.
    ///
    /// `tab_player` is who played in this tab before it was reloaded. Without one, the page opens as whoever
    /// played last on the device.
    pub fn new(
        storage: Rc<dyn Storage>,
        fragment: &str,
        tab_player: Option<PlayerId>,
        entropy: u64,
        now: Now,
    ) -> Self {
        let archive = Archive::open(storage, PlayerId(Id::new(now.unix_millis, entropy as u32)));
        let records = archive.records();
        let player = tab_player.and_then(|id| records.player(id)).unwrap_or(records.last_player()).id;
        let random = Xoshiro128PlusPlus::seed_from_u64(entropy);
        let state = State {
            context: Context {
                archive,
                player_id: player,
                notices: Default::default(),
                refusal: None,
                now,
                random,
            },
            board: Default::default(),
            picker: Default::default(),
            players: Default::default(),
            data: Default::default(),
            navigation: Navigation::at(fragment),
            cache: Default::default(),
        };
        let mut controller = Self { state };
        controller.follow_address(fragment);
        controller.state.update_derived();
        controller
    }

    pub fn state(&self) -> &State {
        &self.state
    }

    /// Everything that is stored, as the text of a file.
    pub fn export(&mut self) -> String {
        self.state.context.archive.export()
    }

    /// Deals with one event, and returns what the browser should do next.
    pub fn handle(&mut self, event: Event, now: Now) -> Vec<Command> {
        if let Event::GamepadButton(button) = event {
            return self.handle_gamepad(button, now);
        }
        // 1. Time comes first, so that a press which arrives after its deadline finds the turn over.
        let event = self.catch_up(event, now);
        let saving = Saving::after(&event);
        let is_choice = event.chooses_a_game();

        // 2. The event goes to the part that deals with it.
        self.apply(event);

        // 3. A game of By ear that cannot be heard is paused, before it is saved as paused.
        self.state.board.follow_sound(&mut self.state.context);

        // 4. The game is saved before its result is made, because a result is compared with stored games.
        let mut commands = Vec::from_iter(self.save(saving));
        commands.extend(self.show_result());

        // 5. The board is now final, so the address bar and the cached figures can follow it.
        commands.extend(self.update_history(is_choice));
        self.state.update_derived();
        commands
    }

    /// A gamepad's button either moves the focus or stands for another event.
    fn handle_gamepad(&mut self, button: u32, now: Now) -> Vec<Command> {
        let is_dialog_open = self.state.dialog().is_some();
        if let Some(focus_move) = gamepad::focus_move(button, is_dialog_open) {
            return vec![Command::MoveFocus(focus_move)];
        }
        let event = gamepad::event(button, is_dialog_open, &self.state.view());
        self.handle(event.unwrap_or(Event::Tick), now)
    }

    /// Moves time on to `now`, and returns the event to apply: `event`, or a mere tick if midnight has
    /// outdated it.
    fn catch_up(&mut self, event: Event, now: Now) -> Event {
        // A save moves no time, so that the game it writes is the one on the screen.
        if event == Event::Save {
            return event;
        }
        let State { context, board, navigation, .. } = &mut self.state;
        let is_new_day = now.today != context.now.today;
        context.now = Now { moment: now.moment.max(context.now.moment), ..now };
        board.advance(context.now.moment);

        let has_replaced_result = is_new_day && board.begin_new_day(context);
        if !has_replaced_result {
            return event;
        }
        navigation.dialog.take_if(|dialog| *dialog == Dialog::ShareResult);
        // The button was on yesterday's result, so it must not spend the first go at today's Daily.
        if matches!(event, Event::Start(_)) { Event::Tick } else { event }
    }

    /// Hands the event to its part. While this tab's player has been removed and nobody is chosen, anything
    /// that would be done in a player's name opens the list of players instead.
    fn apply(&mut self, event: Event) {
        let State { context, board, picker, players, navigation, .. } = &mut self.state;
        if players.must_choose && event.needs_player() {
            navigation.dialog = Some(Dialog::Players);
            return;
        }
        match event {
            Event::Tick | Event::Save | Event::GamepadButton(_) => {}
            Event::Play(event) => board.handle_play(event, context),
            Event::Start(event) => self.start(event),
            Event::Open(event) => {
                navigation.dialog = None;
                board.handle_open(event, context);
            }
            Event::Picker(event) => picker.handle(event, board, context),
            Event::Duel(event) => self.change_duel(event),
            Event::Player(event) => self.change_players(event),
            Event::Data(event) => self.change_data(event),
            Event::Navigation(event) => self.navigate(event),
            Event::Notice(event) => {
                context.notices.handle(event, &context.archive, board.playing().is_some())
            }
        }
    }

    /// Lets the board start or resume a game. If one is then on show, any dialog closes and the address bar
    /// gets the game's full address.
    fn start(&mut self, event: StartEvent) {
        let State { context, board, navigation, .. } = &mut self.state;
        board.handle_start(event, context);
        if board.live().is_some() {
            navigation.dialog = None;
            navigation.tidy_address();
        }
    }

    /// Marks a duel as sent or removes it. Removing the last one closes the open dialog, which is their list.
    fn change_duel(&mut self, event: DuelEvent) {
        let State { context, board, navigation, .. } = &mut self.state;
        let removes_link = match (event, board.link().next) {
            (DuelEvent::Remove(local_id), NextGame::Duel(link)) => {
                context.records().duel(local_id).is_some_and(|duel| duel.link.message == link.message)
            }
            _ => false,
        };
        duels::handle(event, context);
        // Left on the board, the link of a duel that is removed would offer it again.
        if removes_link {
            board.open(Link { next: NextGame::Fresh, ..board.link() }, context);
        }
        navigation.dialog.take_if(|_| context.records().duels_of(context.player_id).is_empty());
    }

    /// Makes a change to the players, and keeps the numbers of those who have no name as they were.
    fn change_players(&mut self, event: PlayerEvent) {
        let is_merge = matches!(event, PlayerEvent::MergeInto(_) | PlayerEvent::SamePerson { .. });
        if matches!(event, PlayerEvent::Switch(_)) {
            self.state.navigation.dialog = None;
        }
        let numbers = self.state.records().player_numbers();
        self.change_records(|state| state.players.handle(event, &mut state.context));

        let State { context, board, .. } = &mut self.state;
        context.commit(context.records().store_player_numbers(numbers));
        // The other player may have today's Daily, a paused game of this mode, or this link's duel.
        if is_merge && board.is_waiting() {
            board.open(board.link(), context);
        }
    }

    /// Handles the settings, an import, a paste, an erasure or another tab's write, and then opens any link
    /// that was pasted.
    fn change_data(&mut self, event: DataEvent) {
        let is_erasure = event == DataEvent::Erase;
        let may_import = matches!(event, DataEvent::Import(_) | DataEvent::Paste(_));
        let numbers = self.state.records().player_numbers();
        let mut pasted = Pasted::default();
        self.change_records(|state| {
            if is_erasure {
                state.board.erase(&state.context);
            }
            pasted = state.data.handle(event, &mut state.context);
        });
        let State { context, board, data, navigation, .. } = &mut self.state;
        let has_imported = may_import && matches!(data.status, Some(DataStatus::Imported(Ok(_))));
        if has_imported {
            let numbered = context.records().store_player_numbers(numbers);
            context.archive.commit_what_fits(numbered);
        }
        if let Some(link) = pasted.link {
            navigation.dialog = None;
            board.open(link, context);
        } else if has_imported && board.is_waiting() {
            // A file may hold an unfinished game of this mode, or the duel that this link belongs to.
            board.open(board.link(), context);
        }
        context.notices.extend(pasted.notices);
    }

    /// Makes a `change` that may alter who is playing or which games are theirs, and then brings the board
    /// into line: a game that storage no longer agrees with is dropped, and a new player gets their own
    /// board. If this tab's player has been removed, the list of players opens.
    fn change_records(&mut self, change: impl FnOnce(&mut State)) {
        let before = self.state.context.player_id;
        let keeps_link = self.state.board.is_for_anybody(&self.state.context);
        change(&mut self.state);
        let State { context, board, players, navigation, .. } = &mut self.state;
        let has_switched = context.player_id != before;
        let was_removed = players.follow(context);
        if was_removed {
            navigation.dialog = Some(Dialog::Players);
        }
        board.drop_overtaken_game(context);
        board.follow_player(has_switched || was_removed, keeps_link, context);
    }

    /// Opens or closes a dialog, or follows the browser to another address. Anything but closing a dialog
    /// pauses and saves the game first.
    fn navigate(&mut self, event: NavigationEvent) {
        let State { context, board, picker, players, data, navigation, .. } = &mut self.state;
        if event != NavigationEvent::CloseDialog {
            board.apply(Input::Pause);
            board.save(context);
        }
        // What was said or chosen in one dialog does not carry over into the next.
        players.error = None;
        data.status = None;
        context.refusal = None;
        picker.draft = None;
        match navigation.handle(event) {
            Some(Destination::NewAddress(fragment)) => self.follow_address(&fragment),
            // Back has left the step that a drill adds, at the address that it came from.
            Some(Destination::SameAddress) if board.came_from.is_some() => {
                board.handle_open(OpenEvent::Back, context)
            }
            Some(Destination::SameAddress) | None => {}
        }
    }

    /// Opens the link in the address bar's `fragment` on the board.
    fn follow_address(&mut self, fragment: &str) {
        let State { context, board, navigation, .. } = &mut self.state;
        let link = Link::parse(fragment);
        // If the board opens on anything else, such as a game in a duel, its address is written back.
        let variant = link.variant.unwrap_or(context.player().last_played());
        navigation.accept(Link { variant: Some(variant), ..link.clone() }.address());
        board.open(link, context);
    }

    /// Saves the game now, or asks to be told when the page has been drawn, so that a light does not wait
    /// for storage. A game that is over is always saved now.
    fn save(&mut self, saving: Saving) -> Option<Command> {
        let State { context, board, .. } = &mut self.state;
        let is_over = board.playing().is_some() && board.view().stage == Stage::Over;
        if saving == Saving::AfterRender && !is_over {
            return board
                .playing()
                .is_some_and(|live| live.needs_saving())
                .then_some(Command::SaveAfterRender);
        }
        board.save(context);
        if saving == Saving::NowWithRetry {
            context.retry();
        }
        // Writing is when this tab learns that another has taken the game further.
        board.drop_overtaken_game(context);
        None
    }

    /// Puts the result of a game that is over on the board.
    fn show_result(&mut self) -> Option<Command> {
        let State { context, board, data, .. } = &mut self.state;
        let asks_to_keep_storage = board.show_result_if_over(context) && data.after_game(context);
        board.forget_unplayed_duel_game(context);
        asks_to_keep_storage.then_some(Command::RequestPersistence)
    }

    /// Brings the browser's history into line with the board. `is_choice` says that the player chose what
    /// is on it, which Back should undo.
    fn update_history(&mut self, is_choice: bool) -> Vec<Command> {
        let State { board, navigation, .. } = &mut self.state;
        let is_drill = board.came_from.is_some();
        let changes = navigation.sync(board.link().address(), is_choice, is_drill);
        changes.into_iter().map(Command::Navigate).collect()
    }
}

/// When the game is saved after an event.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Saving {
    AfterRender,
    Now,
    /// Whatever storage has refused before is tried again too.
    NowWithRetry,
}

impl Saving {
    fn after(event: &Event) -> Self {
        if event.changes_lights() {
            return Self::AfterRender;
        }
        match event {
            // Trying again is too slow for every press, and two tabs that tried at each other's writes
            // would never stop.
            Event::Save | Event::Data(DataEvent::StorageChanged(_)) => Self::Now,
            _ => Self::NowWithRetry,
        }
    }
}
