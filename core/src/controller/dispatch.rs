//! Hands each event to the part that deals with it, lets the other parts follow, and then saves and answers.

use std::rc::Rc;

use rand::SeedableRng;
use rand::rngs::Xoshiro128PlusPlus;

use super::board::{OpenEvent, StartEvent};
use super::context::{Context, Now};
use super::data::{DataEvent, DataStatus};
use super::duels::DuelEvent;
use super::event::{Command, Event};
use super::navigation::{Arrival, Dialog, Navigation, NavigationEvent};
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
    pub fn new(storage: Rc<dyn Storage>, fragment: &str, entropy: u64, now: Now) -> Self {
        let archive = Archive::open(storage, PlayerId(Id::new(now.unix_millis, entropy as u32)));
        let (player, random) =
            (archive.records().last_player().id, Xoshiro128PlusPlus::seed_from_u64(entropy));
        let state = State {
            context: Context { archive, player, notices: Default::default(), refusal: None, now, random },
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

    pub fn handle(&mut self, event: Event, now: Now) -> Vec<Command> {
        if let Event::GamepadButton(button) = event {
            let is_dialog_open = self.state.dialog().is_some();
            let event = gamepad::event(button, is_dialog_open, &self.state.view());
            return match gamepad::focus_move(button, is_dialog_open) {
                Some(focus_move) => vec![Command::MoveFocus(focus_move)],
                None => self.handle(event.unwrap_or(Event::Tick), now),
            };
        }
        // A save moves no time, so that the game it writes is the one on the screen.
        let is_new_daily = event != Event::Save && self.catch_up(now);
        // The player pressed this for more practice, so it must not spend the new day's attempt.
        let is_outdated = is_new_daily && matches!(event, Event::Start(_));
        let event = if is_outdated { Event::Tick } else { event };

        let changes_lights = event.changes_lights();
        // Trying refused writes again is slow. Two tabs that tried at each other's writes would never stop.
        let retries =
            !changes_lights && !matches!(event, Event::Save | Event::Data(DataEvent::StorageChanged(_)));
        let is_choice = matches!(
            event,
            Event::Open(OpenEvent::Mode(_) | OpenEvent::Task { .. } | OpenEvent::Duel(_))
                | Event::Data(DataEvent::Paste(_))
        );
        let was_drill = self.state.board.came_from.is_some();
        self.apply(event);

        let mut commands = self.save(changes_lights, retries);
        let State { board, navigation, .. } = &mut self.state;
        let address = board.link().address();
        let is_step = is_choice && navigation.has_moved(&address) || !was_drill && board.came_from.is_some();
        commands.extend(navigation.sync(address, is_step).into_iter().map(Command::Navigate));
        self.state.update_derived();
        commands
    }

    /// Moves time on. Returns whether a new day's Daily has taken the place of a result.
    fn catch_up(&mut self, now: Now) -> bool {
        let State { context, board, navigation, .. } = &mut self.state;
        let is_new_day = now.today != context.now.today;
        context.now = Now { moment: now.moment.max(context.now.moment), ..now };
        board.advance(context.now.moment);
        let is_new_daily = is_new_day && board.begin_new_day(context);
        navigation.dialog.take_if(|dialog| is_new_daily && *dialog == Dialog::ShareResult);
        is_new_daily
    }

    fn apply(&mut self, event: Event) {
        let State { context, board, picker, players, navigation, .. } = &mut self.state;
        match event {
            _ if players.must_choose && event.needs_player() => navigation.dialog = Some(Dialog::Players),
            Event::Tick | Event::Save | Event::GamepadButton(_) => {}
            Event::Play(event) => board.handle_play(event, context),
            Event::Start(event) => self.start(event),
            Event::Open(event) => {
                navigation.dialog = None;
                board.handle_open(event, context);
            }
            Event::Picker(event) => picker.handle(event, board, context),
            Event::Duel(event) => self.change_duel(event),
            Event::Player(event) => self.change_records(|state| {
                state.navigation.dialog.take_if(|_| matches!(event, PlayerEvent::Switch(_)));
                state.players.handle(event, &mut state.context);
            }),
            Event::Data(event) => self.change_data(event),
            Event::Navigation(event) => self.navigate(event),
            Event::Notice(event) => {
                context.notices.handle(event, &context.archive, board.playing().is_some())
            }
        }
    }

    fn start(&mut self, event: StartEvent) {
        let State { context, board, navigation, .. } = &mut self.state;
        board.handle_start(event, context);
        if board.live().is_some() {
            navigation.dialog = None;
            navigation.tidy_address();
        }
    }

    fn change_duel(&mut self, event: DuelEvent) {
        let State { context, board, navigation, .. } = &mut self.state;
        let removes_link = match (event, board.link().next) {
            (DuelEvent::Remove(uid), NextGame::Duel(link)) => {
                context.records().duel(uid).is_some_and(|duel| duel.link.message == link.message)
            }
            _ => false,
        };
        duels::handle(event, context);
        // Left on the board, the link of a duel that is removed would offer it again.
        if removes_link {
            board.open(Link { next: NextGame::Fresh, ..board.link() }, context);
        }
        navigation.dialog.take_if(|_| context.records().duels_of(context.player).is_empty());
    }

    fn change_data(&mut self, event: DataEvent) {
        let is_erasure = event == DataEvent::Erase;
        let may_import = matches!(event, DataEvent::Import(_) | DataEvent::Paste(_));
        let mut pasted = None;
        self.change_records(|state| {
            if is_erasure {
                state.board.erase(&state.context);
            }
            pasted = state.data.handle(event, &mut state.context);
        });
        let State { context, board, data, navigation, .. } = &mut self.state;
        let has_imported = may_import && matches!(data.status, Some(DataStatus::Imported(Ok(_))));
        if let Some(link) = pasted {
            navigation.dialog = None;
            board.open(link, context);
        } else if has_imported && board.is_waiting() {
            // A file may hold an unfinished game of this mode, or the duel that this link belongs to.
            board.open(board.link(), context);
        }
    }

    /// Makes a change that may affect who is playing or what is theirs, and lets the board follow.
    fn change_records(&mut self, change: impl FnOnce(&mut State)) {
        let before = self.state.context.player;
        let keeps_link = self.state.board.is_for_anybody(&self.state.context);
        change(&mut self.state);
        let State { context, board, players, navigation, .. } = &mut self.state;
        let has_switched = context.player != before;
        let was_removed = players.follow(context);
        if was_removed {
            navigation.dialog = Some(Dialog::Players);
        }
        board.drop_overtaken_game(context);
        board.follow_player(has_switched || was_removed, keeps_link, context);
    }

    fn navigate(&mut self, event: NavigationEvent) {
        let State { context, board, picker, players, data, navigation, .. } = &mut self.state;
        if event != NavigationEvent::CloseDialog {
            board.apply(Input::Pause);
            board.save(context);
        }
        (players.error, data.status, context.refusal) = (None, None, None);
        picker.draft = None;
        match navigation.handle(event) {
            Some(Arrival::NewAddress(fragment)) => self.follow_address(&fragment),
            // A drill has a step of its own, at the address that it came from.
            Some(Arrival::SameAddress) if board.came_from.is_some() => {
                board.handle_open(OpenEvent::Back, context)
            }
            Some(Arrival::SameAddress) | None => {}
        }
    }

    fn follow_address(&mut self, fragment: &str) {
        let State { context, board, navigation, .. } = &mut self.state;
        let link = Link::parse(fragment);
        // If the board opens on anything else, such as a game in a duel, its address is written back.
        let variant = link.variant.unwrap_or(context.player().last_played());
        navigation.accept(Link::to(variant, link.next.clone()).address());
        board.open(link, context);
    }

    /// Saves the game, and shows its result once it is over.
    fn save(&mut self, changes_lights: bool, retries: bool) -> Vec<Command> {
        let State { context, board, data, .. } = &mut self.state;
        let mut commands = Vec::new();
        board.follow_sound(context);
        // A light must not wait for storage. A result must, because it is compared with the stored games.
        if !changes_lights || board.playing().is_some() && board.view().stage == Stage::Over {
            board.save(context);
            if retries {
                context.retry();
            }
            board.drop_overtaken_game(context);
        } else if board.playing().is_some_and(|live| live.needs_saving()) {
            commands.push(Command::SaveAfterRender);
        }
        if board.show_result_if_over(context) && data.after_game(context) {
            commands.push(Command::RequestPersistence);
        }
        board.forget_unplayed_duel_game(context);
        commands
    }
}
