//! Starts a game: which one, on which seed, and whether it can rank.

use rand::Rng;

use super::live_game::LiveGame;
use super::state::{Board, BoardState, StartState};
use super::{by_ear, early_start, opening};
use crate::controller::context::Context;
use crate::controller::{duels, seating};
use crate::game::{Drill, Input, Mode, Moment, Prompt, Stage, TaskStep, Technique, Variant};
use crate::links::NextGame;
use crate::records::{Change, DuelGame, GameMeta, Key, LinkMeaning, Message, Seat, Seed, daily};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum StartEvent {
    Start,
    /// START was pressed at this moment, before the app had loaded.
    StartedEarly(Moment),
    /// Starts the game that is due in the duel on the board, switching Encore on first if need be.
    Accept,
    /// Enter or Space: start, resume or be ready, whichever the board is waiting for.
    Proceed,
    /// Starts a new sequence in the result's mode. A drill and a set task keep theirs.
    PlayAgain,
    /// Starts the result's sequence again.
    Retry,
    /// Starts a drill on the sequence that was missed.
    Practise,
    /// Starts this step after the Practice task on the board.
    NextTask(TaskStep),
}

#[derive(Default)]
struct NewGame {
    variant: Variant,
    /// `None` leaves it to chance, or in the Daily to the date.
    seed: Option<u32>,
    is_repeat: bool,
    duel: Option<DuelGame>,
    drill: Option<Drill>,
    /// The link that stays on the board.
    next: NextGame,
}

impl Board {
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
            StartEvent::StartedEarly(pressed) if early_start::has_lapsed(pressed, context.now.moment) => None,
            // An early press was made without seeing whose move it would claim.
            StartEvent::StartedEarly(_)
                if matches!(self.link_meaning(context), Some(LinkMeaning::Claimable(_))) =>
            {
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
            StartEvent::NextTask(step) => {
                self.playing().is_none().then(|| NewGame::of(step.applied_to(self.variant())))
            }
        };
        if let Some(game) = game {
            let pressed = if let StartEvent::StartedEarly(moment) = event { Some(moment) } else { None };
            self.start(game, pressed, context);
        }
    }

    /// The game that START begins: what the link offers, or else a new sequence.
    fn press_start(&mut self, context: &mut Context) -> Option<NewGame> {
        if self.start_state() == StartState::Unavailable
            || !self.console().can_start()
            || self.stop_duel_game()
        {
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

    /// The game that a duel's link leads to. A link that has none to offer does not lend its lights to another.
    fn due_in_duel(&mut self, context: &mut Context) -> Option<NewGame> {
        let fresh = NewGame::of(self.variant());
        let duel = match (self.link_meaning(context)?, &self.next) {
            (LinkMeaning::Latest(duel) | LinkMeaning::Open(duel) | LinkMeaning::Claimable(duel), _) => duel,
            (LinkMeaning::Own(_), NextGame::Duel(link)) if let Message::Challenge(own) = link.message => {
                return Some(NewGame { seed: Some(own.seed), is_repeat: true, ..fresh });
            }
            _ => return Some(fresh),
        };
        let Some(part) = duel.due() else { return Some(fresh) };
        let duel = duels::keep(duel, context)?;
        let address = opening::address(&duel);
        if context.records().latest_game_in(&duel) != duel.game {
            // Another tab has begun that game.
            self.open(address, context);
            return None;
        }
        let seed = part.answers.map(|rivals| rivals.seed);
        Some(NewGame { seed, duel: Some(part), next: address.next, ..NewGame::of(duel.variant) })
    }

    /// Another game like the one on the board. Only a drill and a seed that is on offer fix its lights.
    fn again(&self) -> NewGame {
        let fresh = NewGame::of(self.variant());
        match (self.drill(), &self.next) {
            (drill @ Some(_), _) => {
                NewGame { seed: self.console().record().map(|it| it.seed), is_repeat: true, drill, ..fresh }
            }
            (_, &NextGame::Seed(seed)) if fresh.variant.mode() == Mode::Practice => {
                NewGame { seed: Some(seed), next: NextGame::Seed(seed), ..fresh }
            }
            (_, &NextGame::Seed(seed)) => NewGame { seed: Some(seed), ..fresh },
            _ => fresh,
        }
    }

    /// A second answer to a move is still shown against it, and takes no point.
    fn retry(&self) -> Option<NewGame> {
        let result = self.result()?;
        let duel =
            result.duel.as_ref().filter(|duel| duel.part.answers.is_some()).map(|duel| duel.part.clone());
        let next =
            if matches!(self.next, NextGame::Replay(..)) { NextGame::Fresh } else { self.next.clone() };
        Some(NewGame {
            seed: Some(result.open_seed()?),
            is_repeat: true,
            duel,
            next,
            ..NewGame::of(self.variant())
        })
    }

    fn new_drill(&self) -> Option<NewGame> {
        let result = self.result()?;
        let ((variant, seed), details) = (result.drill_task()?, result.details.as_ref()?);
        let technique = Technique::for_slip(details.answered, details.expected.len());
        let drill = Some(Drill { from: self.link().variant?, technique });
        Some(NewGame { seed: Some(seed), is_repeat: true, drill, ..NewGame::of(variant) })
    }

    /// `pressed` is when START was pressed, if that was before the app had loaded. Only Encore lets a game
    /// start while another is unfinished, and that one ends with its score so far.
    fn start(&mut self, game: NewGame, pressed: Option<Moment>, context: &mut Context) {
        if let Some(notice) = by_ear::sound_problem(game.variant, context) {
            return context.notices.replace([notice]);
        }
        self.put_away(Input::Quit, context);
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

    /// A game that was quit before its first light has used up nothing, so its link comes back as it was.
    /// A duel that was kept only because of that game, for a challenge or a claim, goes again.
    pub fn forget_unplayed_duel_game(&mut self, context: &mut Context) {
        let Some(result) = self.result().filter(|it| it.duel.is_some() && !it.was_played()) else { return };
        let kept = result.duel.as_ref().and_then(|duel| duel.kept.as_ref());
        let begun = kept.filter(|duel| duel.uid.was_made_with(result.id) && duel.game.is_none());
        context.commit(begun.map(|duel| Change::Remove(Key::Duel(duel.uid))));
        self.open(self.link(), context);
    }
}

impl NewGame {
    fn of(variant: Variant) -> Self {
        Self { variant, ..Self::default() }
    }

    /// What is known of the game as it starts, and its seed.
    fn deal(self, context: &mut Context) -> (GameMeta, u32) {
        let (id, by_chance, today) = (context.new_id(), context.random.next_u32(), context.now.today);
        let (records, player) = (context.records(), context.player);
        let (seed, known) = match (self.seed, self.variant.mode()) {
            (Some(seed), _) => (seed, true),
            (None, Mode::Daily) => (daily::seed(today), records.dailies(player, today).attempt.is_some()),
            (None, _) => (by_chance, false),
        };
        let has_played = |seed| records.summaries_of(player).any(|(_, game)| game.seed == Some(Seed(seed)));
        let meta = GameMeta {
            id,
            player,
            unix_millis: context.now.unix_millis,
            day: today,
            known,
            repeat: self.is_repeat || self.duel.is_none() && self.seed.is_some_and(has_played),
            seed: if self.drill.is_some() { None } else { self.seed },
            seats: seating::seats(records, context.player(), self.variant.rules().seats),
            duel: self.duel,
            drill: self.drill,
        };
        (meta, seed)
    }
}
