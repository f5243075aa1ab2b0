//! Puts a mode or a link on the board. If the player has a stored game that belongs to it, that game comes
//! back, paused or as its result. Otherwise the board waits for START.
//!
//! `self.next` is what the link on the board offers: new lights (`Fresh`), a seed, a duel or a replay.

use super::live_game::LiveGame;
use super::state::{BoardController, BoardState};
use crate::controller::context::Context;
use crate::controller::duels;
use crate::controller::notices::Notice;
use crate::controller::result::GameResult;
use crate::game::{Input, Mode, RecordError, Variant};
use crate::links::{Link, LinkProblem, NextGame};
use crate::records::{Duel, Id, LinkMeaning, Seat, Summary};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum OpenEvent {
    /// A mode was chosen in the picker. The browser's Back undoes that.
    Mode(Variant),
    /// A Practice task was picked. With a seed it is a set task, and with none each game has new lights.
    Task { variant: Variant, seed: Option<u32> },
    /// A switch on the page chose another variant of the same mode, such as Quick. Back does not undo that.
    Switch(Variant),
    /// Opens the player's duel with this `local_id`, at its latest link.
    Duel(Id),
    /// Leaves a drill for where it came from.
    Back,
    /// Replays a stored game.
    Replay(Id),
    /// Replays the game whose result is on the board.
    ReplayResult,
}

impl BoardController {
    pub fn handle_open(&mut self, event: OpenEvent, context: &mut Context) {
        match event {
            OpenEvent::Mode(variant) | OpenEvent::Switch(variant) => self.choose(variant, context),
            OpenEvent::Task { variant, seed } => self.choose_task(variant, seed, context),
            OpenEvent::Duel(local_id) => {
                if let Some(link) = context.records().duel(local_id).map(address) {
                    self.open(link, context);
                }
            }
            OpenEvent::Back => self.open(self.link(), context),
            OpenEvent::Replay(id) => self.replay(GameResult::stored(&context.archive, id), context),
            OpenEvent::ReplayResult => self.replay(self.result().cloned(), context),
        }
    }

    /// Opens `link` in place of whatever is on the board. A game under way is paused and saved first, so it
    /// can be resumed later.
    ///
    /// A link that names no mode opens the one that the player last played. Each of the link's problems, such
    /// as a bad value, becomes a notice. A friend's Daily result in the link is stored. Opening the Daily
    /// ends any Daily of an earlier date that was left unfinished.
    pub fn open(&mut self, link: Link, context: &mut Context) {
        self.stop_and_save(Input::Pause, context);
        context.notices.replace(link.problems.into_iter().map(Notice::Link));
        let variant = link.variant.unwrap_or(context.player().last_played());
        if variant.mode() == Mode::Daily && link.next == NextGame::Fresh {
            end_earlier_dailies(context);
        }
        *self = Self::showing(variant, link.next, context);
        if let Some(friend) = link.friend {
            self.sender = Some(friend.clone());
            duels::meet_friend(friend, context);
        }
    }

    /// What the duel's link on the board is to the current player: their own, a move to answer, somebody
    /// else's, and so on. `None` if the board has no such link. It stores nothing.
    pub fn link_meaning(&self, context: &Context) -> Option<LinkMeaning> {
        let NextGame::Duel(link) = &self.next else { return None };
        Some(context.records().link_meaning(context.player_id, self.variant(), link, context.now.today))
    }

    /// Whether the board should keep its link when another player takes over the device.
    ///
    /// A seed, such as a set task's, and a replay always stay. A duel's link stays until its game is started.
    /// A plain mode stays only if nothing has been played on it and it is not the current player's last mode,
    /// which shows that a link brought it.
    pub fn is_for_anybody(&self, context: &Context) -> bool {
        let link = self.link();
        match link.next {
            NextGame::Seed(_) | NextGame::Replay(..) => true,
            NextGame::Duel(_) => self.is_waiting(),
            NextGame::Fresh => {
                let own = context.player().last_played();
                self.has_nothing_to_return_to() && self.variant().with_strict(false) != own.with_strict(false)
            }
        }
    }

    /// Reopens the board for the current player, if somebody else now plays (`has_switched`) or if the game
    /// on it has become another's, as it can through Separate. With `keeps_link` it reopens the same link,
    /// and otherwise that player's last mode.
    pub fn follow_player(&mut self, has_switched: bool, keeps_link: bool, context: &mut Context) {
        let records = context.records();
        let game = self.playing().map(|live| live.meta.id).or(self.result().map(|result| result.id));
        let owner = game.and_then(|id| records.owner(records.summary(id)?));
        if has_switched || owner.is_some_and(|owner| owner.id != context.player_id) {
            self.open(if keeps_link { self.link() } else { Link::default() }, context);
        }
    }

    /// Call when the date has changed. If the Daily is on the board and no game is under way, the board shows
    /// the new day's instead. No game is ended, since another tab may be playing across midnight.
    ///
    /// Returns whether yesterday's result was on the board, and has now gone.
    pub fn begin_new_day(&mut self, context: &mut Context) -> bool {
        if self.variant().mode() != Mode::Daily || self.console().view().stage.under_way() {
            return false;
        }
        let had_result = !self.has_nothing_to_return_to();
        let replay = self.replay.take();
        *self = Self { replay, ..Self::showing(self.variant(), self.next.clone(), context) };
        had_result
    }

    /// A new board for `variant` and the link's offer `next`, with the player's stored game that belongs
    /// there, if any.
    ///
    /// For a plain mode that is their latest unfinished game, and in the Daily otherwise today's first go.
    /// For a seed it is their unfinished attempt at that set task, and for a duel its latest game. If the
    /// link moves one of their duels on, that duel is stored.
    fn showing(variant: Variant, next: NextGame, context: &mut Context) -> Self {
        let mut board = Self::waiting(variant, next, context.now.moment);
        let duel = match board.link_meaning(context) {
            Some(LinkMeaning::Latest(duel)) => duels::store(duel, context),
            // This one is not stored yet, but its first game may be paused in its countdown.
            Some(LinkMeaning::Open(duel) | LinkMeaning::Claimable(duel)) => Some(duel),
            _ => None,
        };
        let records = context.records();
        let player = context.player_id;
        let mut unfinished =
            records.unfinished_in(player, variant).filter(|game| !is_earlier_daily(&game.summary, context));
        let game = match board.next {
            NextGame::Fresh if variant.mode() == Mode::Daily => {
                unfinished.next().map(|game| game.id).or(records.dailies(player, context.now.today).attempt)
            }
            NextGame::Fresh => unfinished.next().map(|game| game.id),
            NextGame::Seed(seed) => {
                unfinished.find(|game| game.summary.task_seed() == Some(seed)).map(|game| game.id)
            }
            NextGame::Duel(_) => duel.and_then(|duel| records.latest_game_in(&duel)),
            NextGame::Replay(..) => None,
        };
        if let Some(id) = game {
            board.show_stored(id, context);
        }
        board
    }

    /// Puts the player's stored game `id` on the board: paused if it is unfinished, and otherwise as its
    /// result. An unfinished game brings back the link that it was played from, which is its duel's or its
    /// set task's.
    pub(super) fn show_stored(&mut self, id: Id, context: &Context) {
        let records = context.records();
        if let Some(saved) = records.unfinished(id)
            && let Some(mut live) = LiveGame::restore(saved, context.now.moment)
        {
            let duel = live.meta.duel.as_ref().and_then(|part| records.duel_of(context.player_id, id, part));
            // The duel has this game's result already, if storage took the duel and refused the game.
            live.meta.repeat |= duel.is_some_and(|duel| duel.game == Some(id));
            let duel = live.meta.begins.as_deref().or(duel);
            let task = saved.summary.task_seed().map(NextGame::Seed);
            self.next = duel.map(|duel| address(duel).next).or(task).unwrap_or_default();
            self.came_from = saved.drill.map(|drill| Link::to(drill.from, NextGame::Fresh));
            self.state = BoardState::Playing(Box::new(live));
        } else if let Some(result) = GameResult::stored(&context.archive, id) {
            self.show_result(result);
        }
    }

    /// Opens a Practice task on the lights of `seed`, or with no seed on new lights.
    fn choose_task(&mut self, variant: Variant, seed: Option<u32>, context: &mut Context) {
        self.open(Link::to(variant, seed.map_or(NextGame::Fresh, NextGame::Seed)), context);
        // With no seed, `open` brings back the latest paused game, even one at a set task. That one stays
        // paused here, and the latest that is at no set task takes its place.
        if seed.is_none() && matches!(self.next, NextGame::Seed(_)) {
            *self = Self::waiting(variant, NextGame::Fresh, context.now.moment);
            let mut paused = context.records().unfinished_in(context.player_id, variant);
            if let Some(game) = paused.find(|game| game.summary.task_seed().is_none()) {
                self.show_stored(game.id, context);
            }
        }
        context.remember(variant);
    }

    /// Opens `variant` with no seed, and makes it the player's last mode. In Encore, a paused game takes the
    /// chosen Strict setting, and a console that was switched on stays on.
    fn choose(&mut self, variant: Variant, context: &mut Context) {
        let stays_on = self.variant().mode() == variant.mode() && self.console().is_on();
        self.open(Link::to(variant, NextGame::Fresh), context);
        match &mut self.state {
            BoardState::Playing(live) => _ = live.console.apply(Input::Strict(variant.rules().is_strict())),
            BoardState::Waiting(console) if stays_on => console.set_power(true),
            _ => {}
        }
        context.remember(variant);
    }

    /// Plays the replay of `result`'s game. If the game or its record is gone, a notice says so instead.
    fn replay(&mut self, result: Option<GameResult>, context: &mut Context) {
        let Some(GameResult { details: Some(details), summary, .. }) = result else {
            return context.notices.replace([Notice::Link(LinkProblem::Replay(RecordError::Damaged))]);
        };
        // If the board has no game, result or link to come back to, it moves to the replay's mode. Encore is
        // switched on for it, unless that mode has brought back a game of the player's own.
        if self.has_nothing_to_return_to() {
            self.open(Link::to(details.record.variant, NextGame::Fresh), context);
            if self.has_nothing_to_return_to() {
                self.console_mut().set_power(true);
            }
        }
        let seats = if summary.is_party() { summary.seats } else { vec![Seat::Guest(summary.name)] };
        self.watch(details.record, seats);
    }
}

/// The link that stands for `duel` in the address bar, which is the rival's latest. A reload, or a chat app's
/// "Open in browser", then comes back to that duel.
pub(super) fn address(duel: &Duel) -> Link {
    Link::to(duel.variant, NextGame::Duel(duel.link.clone().into()))
}

/// Ends the player's unfinished Dailies of earlier dates, each with its score so far, and says so.
fn end_earlier_dailies(context: &mut Context) {
    let unfinished = context.records().unfinished_of(context.player_id);
    let earlier: Vec<_> =
        unfinished.filter(|game| is_earlier_daily(&game.summary, context)).cloned().collect();
    for game in earlier {
        let Some(mut live) = LiveGame::restore(&game, context.now.moment) else { continue };
        live.console.apply(Input::Quit);
        live.save(context, game.summary.ended_at());
        // It has no result if no pad was pressed, or if another tab has played on in the meantime.
        if context.records().entry(game.id).is_some() {
            let Summary { day, longest, .. } = game.summary;
            context.notices.extend([Notice::DailyEnded { day, longest }]);
        }
    }
}

fn is_earlier_daily(game: &Summary, context: &Context) -> bool {
    game.variant.mode() == Mode::Daily && game.day < context.now.today
}
