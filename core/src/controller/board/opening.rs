//! Opens a mode or a link on an unfinished game, on a result, or on a board that waits for START.

use super::live_game::LiveGame;
use super::state::{Board, BoardState};
use crate::controller::context::Context;
use crate::controller::duels;
use crate::controller::notices::Notice;
use crate::controller::result::GameResult;
use crate::game::{Input, Mode, RecordError, Variant};
use crate::links::{Link, LinkProblem, NextGame};
use crate::records::{Duel, Id, LinkMeaning, Seat, Summary};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum OpenEvent {
    /// A mode was picked, which is a step that the browser's Back undoes.
    Mode(Variant),
    /// A Practice task was picked. With a seed it is a set task, and with none each game has new lights.
    Task {
        variant: Variant,
        seed: Option<u32>,
    },
    /// A switch was moved to another variant of its mode.
    Switch(Variant),
    /// By its `uid`.
    Duel(Id),
    /// Leaves a drill for where it came from.
    Back,
    /// Replays a stored game.
    Replay(Id),
    ReplayResult,
}

impl Board {
    pub fn handle_open(&mut self, event: OpenEvent, context: &mut Context) {
        match event {
            OpenEvent::Mode(variant) | OpenEvent::Switch(variant) => self.choose(variant, context),
            OpenEvent::Task { variant, seed } => self.choose_task(variant, seed, context),
            OpenEvent::Duel(uid) => {
                if let Some(link) = context.records().duel(uid).map(address) {
                    self.open(link, context);
                }
            }
            OpenEvent::Back => self.open(self.link(), context),
            OpenEvent::Replay(id) => self.replay(GameResult::stored(&context.archive, id), context),
            OpenEvent::ReplayResult => self.replay(self.result().cloned(), context),
        }
    }

    /// Pauses and keeps the game on the board, and opens `link` in its place.
    pub fn open(&mut self, link: Link, context: &mut Context) {
        self.put_away(Input::Pause, context);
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

    /// What the duel's link on the board means for the player.
    pub fn link_meaning(&self, context: &Context) -> Option<LinkMeaning> {
        let NextGame::Duel(link) = &self.next else { return None };
        Some(context.records().link_meaning(context.player, self.variant(), link, context.now.today))
    }

    /// Whether what is on the board is there for anybody: a set task, or a link that has yet to be played.
    pub fn is_for_anybody(&self, context: &Context) -> bool {
        let link = self.link();
        match link.next {
            NextGame::Seed(_) | NextGame::Replay(..) => true,
            NextGame::Duel(_) => self.is_waiting(),
            NextGame::Fresh => {
                let own = context.player().last_played();
                self.is_empty() && self.variant().with_strict(false) != own.with_strict(false)
            }
        }
    }

    /// Makes the board the current player's, after anything that may have changed who that is or what is theirs.
    pub fn follow_player(&mut self, is_new: bool, keeps_link: bool, context: &mut Context) {
        let records = context.records();
        let game = self.playing().map(|live| live.meta.id).or(self.result().map(|result| result.id));
        let owner = game.and_then(|id| records.owner(records.summary(id)?));
        if is_new || owner.is_some_and(|owner| owner.id != context.player) {
            self.open(if keeps_link { self.link() } else { Link::default() }, context);
        }
    }

    /// The date has changed, so a Daily that is not being played gives way to the new day's. Nothing is
    /// ended, since another tab may be playing across midnight. Returns whether a result was taken away.
    pub fn begin_new_day(&mut self, context: &mut Context) -> bool {
        if self.variant().mode() != Mode::Daily || self.console().view().stage.under_way() {
            return false;
        }
        let (had_result, replay) = (!self.is_empty(), self.replay.take());
        *self = Self { replay, ..Self::showing(self.variant(), self.next.clone(), context) };
        had_result
    }

    /// The board with the player's own game, finished or not, that belongs to `variant` and `next`.
    fn showing(variant: Variant, next: NextGame, context: &mut Context) -> Self {
        let mut board = Self::waiting(variant, next, context.now.moment);
        let duel = match board.link_meaning(context) {
            Some(LinkMeaning::Latest(duel)) => duels::keep(duel, context),
            // This one is not stored yet, but its first game may be paused in its countdown.
            Some(LinkMeaning::Open(duel) | LinkMeaning::Claimable(duel)) => Some(duel),
            _ => None,
        };
        let (records, player) = (context.records(), context.player);
        let mut waiting =
            records.waiting(player, variant).filter(|it| !is_earlier_daily(&it.summary, context));
        let game = match board.next {
            NextGame::Fresh if variant.mode() == Mode::Daily => {
                waiting.next().map(|game| game.id).or(records.dailies(player, context.now.today).attempt)
            }
            NextGame::Fresh => waiting.next().map(|game| game.id),
            NextGame::Seed(seed) => {
                waiting.find(|it| it.summary.task_seed() == Some(seed)).map(|game| game.id)
            }
            NextGame::Duel(_) => duel.and_then(|duel| records.latest_game_in(&duel)),
            NextGame::Replay(..) => None,
        };
        if let Some(id) = game {
            board.show_stored(id, context);
        }
        board
    }

    /// Puts the player's stored game `id` on the board: paused if it is unfinished, and otherwise its result.
    pub(super) fn show_stored(&mut self, id: Id, context: &Context) {
        let records = context.records();
        if let Some(saved) = records.unfinished(id)
            && let Some(mut live) = LiveGame::restore(saved, context.now.moment)
        {
            let duel = live.meta.duel.as_ref().and_then(|part| records.duel_of(context.player, id, part));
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
            let mut paused = context.records().waiting(context.player, variant);
            if let Some(game) = paused.find(|game| game.summary.task_seed().is_none()) {
                self.show_stored(game.id, context);
            }
        }
        context.remember(variant);
    }

    /// An Encore that was on stays on, and its Strict button follows the choice.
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

    fn replay(&mut self, result: Option<GameResult>, context: &mut Context) {
        let Some(GameResult { details: Some(details), summary, .. }) = result else {
            return context.notices.replace([Notice::Link(LinkProblem::Replay(RecordError::Damaged))]);
        };
        // With nothing of the player's own to come back to, the board moves to the replay's mode.
        if self.is_empty() {
            self.open(Link::to(details.record.variant, NextGame::Fresh), context);
            if self.is_empty() {
                self.console_mut().set_power(true);
            }
        }
        let seats = if summary.is_party() { summary.seats } else { vec![Seat::Guest(summary.name)] };
        self.watch(details.record, seats);
    }
}

/// A duel's address is the latest link that was opened in it, so that a reload, or a chat app's "Open in
/// browser", comes back to that duel.
pub(super) fn address(duel: &Duel) -> Link {
    Link::to(duel.variant, NextGame::Duel(duel.link.clone().into()))
}

/// Ends the player's unfinished Dailies of earlier dates, each with its score so far, and says so.
fn end_earlier_dailies(context: &mut Context) {
    let unfinished = context.records().unfinished_of(context.player);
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
