//! Starts a game: which one, on which seed, and whether its lights are known.
//!
//! `self.next` is what the link on the board offers: new lights (`Fresh`), a seed, a duel or a replay.

use rand::Rng;

use super::live_game::LiveGame;
use super::state::{BoardController, BoardState, StartState};
use super::{by_ear, early_start, opening};
use crate::controller::context::Context;
use crate::controller::{duels, seating};
use crate::game::{Drill, Input, Mode, Moment, Prompt, Stage, Technique, Variant};
use crate::links::NextGame;
use crate::records::{Duel, DuelGame, GameMeta, LinkMeaning, Message, Seat, UnfinishedGame, daily};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum StartEvent {
    /// The START button.
    Start,
    /// START was pressed at this moment, before the app had loaded.
    StartedEarly(Moment),
    /// Starts the game that is due in the duel on the board, switching Encore on first if need be. Only this
    /// event claims a move.
    Accept,
    /// Enter or Space: start, resume or be ready, whichever the board is waiting for.
    Proceed,
    /// Starts a new sequence in the result's mode. A drill and a set task keep theirs.
    PlayAgain,
    /// Starts the result's sequence again.
    Retry,
    /// Starts a drill on the sequence that was missed.
    Practise,
    /// Plays this Practice task, which follows the one on the board.
    NextTask(Variant),
    /// Plays Classic, from the Daily's result.
    PlayClassic,
}

/// A game that is about to start.
#[derive(Default)]
struct NewGame {
    variant: Variant,
    /// `None` leaves it to chance, or in the Daily to the date.
    seed: Option<u32>,
    /// The player has played these lights before, as in a retry or a drill.
    is_repeat: bool,
    /// The game's part in a duel.
    duel: Option<DuelGame>,
    /// The duel to store at the first light, if the game answers a challenge or claims a move.
    begins: Option<Box<Duel>>,
    drill: Option<Drill>,
    /// What the link still offers during this game and after it: a duel or a set task, or else `Fresh`.
    next: NextGame,
}

impl BoardController {
    /// Works out which game the event asks for, if any, and starts it.
    pub fn handle_start(&mut self, event: StartEvent, context: &mut Context) {
        let view = self.view();
        let game = match event {
            StartEvent::Proceed if view.stage == Stage::Paused => return self.resume(context),
            StartEvent::Proceed if view.prompt == Prompt::HandOver => {
                self.apply(Input::Ready);
                None
            }
            // Neither a key nor a press that came before the app had loaded may end a game.
            StartEvent::Proceed | StartEvent::StartedEarly(_) if self.has_unfinished_game() => None,
            // The app came so late that the player may no longer be watching.
            StartEvent::StartedEarly(pressed) if early_start::has_lapsed(pressed, context.now.moment) => None,
            StartEvent::Start | StartEvent::StartedEarly(_) | StartEvent::Proceed
                if self.must_be_claimed(context) =>
            {
                self.refused_starts += 1;
                None
            }
            StartEvent::Accept if view.stage == Stage::Off => {
                self.toggle_power(context);
                self.press_start(context)
            }
            StartEvent::Start | StartEvent::StartedEarly(_) | StartEvent::Accept | StartEvent::Proceed => {
                self.press_start(context)
            }
            StartEvent::PlayAgain => self.result().map(|_| self.again()),
            StartEvent::Retry => self.retry(),
            StartEvent::Practise => self.new_drill(),
            StartEvent::NextTask(task) => self.resume_or_begin(task, context),
            StartEvent::PlayClassic => self.resume_or_begin(Mode::Classic.into(), context),
        };
        if let Some(game) = game {
            let pressed = if let StartEvent::StartedEarly(moment) = event { Some(moment) } else { None };
            self.start(game, pressed, context);
        }
    }

    /// Whether the board waits on a move that was sent to somebody whom this browser does not know.
    fn must_be_claimed(&self, context: &Context) -> bool {
        self.is_waiting() && matches!(self.link_meaning(context), Some(LinkMeaning::Claimable(_)))
    }

    /// The game that START begins: what the link offers, or else one on new lights. `None` if START does
    /// nothing now, or if it has done something else, such as playing the link's replay.
    fn press_start(&mut self, context: &mut Context) -> Option<NewGame> {
        if self.start_state() == StartState::Unavailable || !self.console().can_start() {
            return None;
        }
        // Encore's START works during a game. In a duel it only ends that game, so that its result is seen.
        if self.stop_duel_game() {
            return None;
        }
        match self.next.clone() {
            NextGame::Replay(record, names) => {
                self.watch(record, names.into_iter().map(Seat::Guest).collect());
                None
            }
            NextGame::Duel(_) => self.due_in_duel(context),
            _ => Some(self.again()),
        }
    }

    /// The game that the duel's link on the board leads to: the answer or the rematch that is due. If none is
    /// due, as while the rival has the move, it is an ordinary game on new lights.
    ///
    /// `None` if the player has as many duels as they may, which a notice says, or if another tab has begun
    /// that game.
    fn due_in_duel(&mut self, context: &mut Context) -> Option<NewGame> {
        let ordinary = NewGame::of(self.variant());
        let (duel, is_players_already) = match self.link_meaning(context)? {
            // The latest link of a duel that the player has.
            LinkMeaning::Latest(duel) => (duel, true),
            // A challenge, which begins a duel.
            LinkMeaning::Open(duel) => (duel, false),
            // The button that claims a move is only on the link's first screen, and never on a result.
            LinkMeaning::Claimable(duel) if self.is_waiting() => (duel, false),
            // The player's own challenge is played again on its lights, as a retry.
            LinkMeaning::Own(_)
                if let NextGame::Duel(link) = &self.next
                    && let Message::Challenge(own) = link.message =>
            {
                return Some(NewGame { seed: Some(own.seed), is_repeat: true, ..ordinary });
            }
            // An old link, or somebody else's.
            _ => return Some(ordinary),
        };
        let Some(part) = duel.due() else { return Some(ordinary) };
        if !duels::has_room_or_says_so(&duel, context) {
            return None;
        }
        // The link may have moved the player's duel on, so it is stored now. A new one waits for the first light.
        let duel = if is_players_already { duels::store(duel, context)? } else { duel };
        let address = opening::address(&duel);
        if context.records().latest_game_in(&duel) != duel.game {
            // Another tab has an unfinished attempt at that game, so the board shows it and starts no second.
            self.open(address, context);
            return None;
        }
        Some(NewGame {
            variant: duel.variant,
            seed: part.answers.map(|rivals| rivals.seed),
            duel: Some(part),
            begins: (!is_players_already).then(|| Box::new(duel)),
            next: address.next,
            ..ordinary
        })
    }

    /// Resumes the player's paused game of `variant` if they have one outside a duel or a set task, and then
    /// returns `None`. Otherwise it returns a new game to start.
    fn resume_or_begin(&mut self, variant: Variant, context: &mut Context) -> Option<NewGame> {
        if self.playing().is_some() {
            return None;
        }
        let is_own =
            |game: &&UnfinishedGame| game.summary.duel.is_none() && game.summary.task_seed().is_none();
        let Some(paused) = context.records().unfinished_in(context.player_id, variant).find(is_own) else {
            return Some(NewGame::of(variant));
        };
        *self = Self::waiting(variant, NextGame::Fresh, context.now.moment);
        self.show_stored(paused.id, context);
        self.resume(context);
        None
    }

    /// Another game of the variant on the board. It has new lights, unless it is a drill, which keeps its
    /// own, or the link has a seed. That seed lasts for one game, except in a set task, which keeps it on
    /// offer.
    fn again(&self) -> NewGame {
        let fresh = NewGame::of(self.variant());
        if let Some(drill) = self.drill() {
            let seed = self.console().record().map(|record| record.seed);
            return NewGame { seed, is_repeat: true, drill: Some(drill), ..fresh };
        }
        let NextGame::Seed(seed) = self.next else { return fresh };
        let is_set_task = fresh.variant.mode() == Mode::Practice;
        let next = if is_set_task { NextGame::Seed(seed) } else { NextGame::Fresh };
        NewGame { seed: Some(seed), next, ..fresh }
    }

    /// A game on the same lights as the result on the board. `None` if there is no result, or if its seed is
    /// gone or is the Daily's. The retry of an answer in a duel is still shown against the rival's move, but
    /// cannot win it.
    fn retry(&self) -> Option<NewGame> {
        let result = self.result()?;
        let duel =
            result.duel.as_ref().filter(|duel| duel.part.answers.is_some()).map(|duel| duel.part.clone());
        let next =
            if matches!(self.next, NextGame::Replay(..)) { NextGame::Fresh } else { self.next.clone() };
        Some(NewGame {
            seed: Some(result.shareable_seed()?),
            is_repeat: true,
            duel,
            next,
            ..NewGame::of(self.variant())
        })
    }

    /// A drill on the sequence that lost the game whose result is on the board. It suggests the technique, or
    /// way to remember, that suits where the player went wrong. `None` if there is no result, if its mode
    /// allows no drill, or if its replay, which holds the sequence, has been removed.
    fn new_drill(&self) -> Option<NewGame> {
        let result = self.result()?;
        let (variant, seed) = result.drill_task()?;
        let details = result.details.as_ref()?;
        let technique = Technique::for_slip(details.answered, details.expected.len());
        let drill = Some(Drill { from: self.variant(), technique });
        Some(NewGame { seed: Some(seed), is_repeat: true, drill, ..NewGame::of(variant) })
    }

    /// Puts `game` on the board and begins its countdown, unless it is By ear and could not be heard. Only
    /// Encore lets a game start while another is unfinished, and that one ends with its score so far.
    ///
    /// `pressed` is when START was pressed, if that was before the app had loaded. The countdown is then
    /// partly over already.
    fn start(&mut self, game: NewGame, pressed: Option<Moment>, context: &mut Context) {
        if let Some(notice) = by_ear::sound_problem(game.variant, context) {
            return context.notices.replace([notice]);
        }
        self.stop_and_save(Input::Quit, context);
        // After an early START, nobody has had time to read the notices yet.
        if pressed.is_none() {
            context.notices.clear();
        }
        let now = context.now.moment;
        let came_from = game.drill.map(|_| self.link());
        *self = Self { came_from, ..Self::waiting(game.variant, game.next.clone(), now) };
        self.follow_aids(context);
        let (meta, seed) = game.deal(context);
        let start = pressed.map_or(now, |pressed| early_start::provisional_start(pressed, now));
        let mut live = LiveGame::start(self.console().clone(), meta, seed, start);
        live.early_start = pressed;
        self.state = BoardState::Playing(Box::new(live));
        self.remember_mode(context);
    }

    /// A duel's game that was quit before its first light has used up nothing, so its link comes back in
    /// place of the result.
    pub fn forget_unplayed_duel_game(&mut self, context: &mut Context) {
        if self.result().is_some_and(|result| result.duel.is_some() && !result.was_played()) {
            self.open(self.link(), context);
        }
    }
}

impl NewGame {
    fn of(variant: Variant) -> Self {
        Self { variant, ..Self::default() }
    }

    /// Gives the game its id and its seed, and returns the facts to store with it, together with that seed.
    /// Its lights are known if a link or a retry chose the seed, or if it is a second go at today's Daily.
    fn deal(self, context: &mut Context) -> (GameMeta, u32) {
        let id = context.new_id();
        let by_chance = context.random.next_u32();
        let today = context.now.today;
        let player = context.player_id;
        let records = context.records();
        let (seed, known) = match (self.seed, self.variant.mode()) {
            (Some(seed), _) => (seed, true),
            (None, Mode::Daily) => (daily::seed(today), records.has_played_daily(player, today)),
            (None, _) => (by_chance, false),
        };
        // In a duel, a repeat is a second attempt at the move, whatever else was played on its seed.
        let has_played_seed =
            self.duel.is_none() && self.seed.is_some_and(|seed| records.has_played_seed(player, seed));
        let meta = GameMeta {
            id,
            player,
            unix_millis: context.now.unix_millis,
            day: today,
            known,
            repeat: self.is_repeat || has_played_seed,
            // A drill's seed may be the Daily's, which the CSV must not give away.
            seed: if self.drill.is_some() { None } else { self.seed },
            seats: seating::seats(records, context.player(), self.variant.rules().seats),
            duel: self.duel,
            begins: self.begins,
            drill: self.drill,
        };
        (meta, seed)
    }
}
