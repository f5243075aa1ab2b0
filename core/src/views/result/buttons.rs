//! Which buttons a result offers, and which of them leads.

use crate::controller::{Dialog, GameResult, NextTask, OpenEvent, Origin, StartEvent, State};
use crate::game::{Mode, Outcome, TaskStep, Variant};
use crate::text::{result, t};
use crate::views::controls::{ButtonView, offered};
use crate::views::{daily, pause, share};

/// Beside More, the screen has room for the primary button and two quiet ones.
const ROOM: usize = 3;

/// The primary button, and then those of the quiet row.
pub fn shown(state: &State) -> Vec<ButtonView> {
    let Some(result) = state.result() else { return Vec::new() };
    let mut buttons = most_wanted(state, result);
    buttons.truncate(ROOM);
    buttons[0].is_primary = true;
    if !more_buttons(state).is_empty() {
        buttons.push(ButtonView::opening(t!("result.more"), "more", Dialog::More));
    }
    buttons
}

/// The buttons of the More dialog: any that the screen had no room for, and then those seldom wanted.
pub fn more_buttons(state: &State) -> Vec<ButtonView> {
    let Some(result) = state.result() else { return Vec::new() };
    let overflow = most_wanted(state, result).into_iter().skip(ROOM);
    overflow.chain(seldom_wanted(state, result)).collect()
}

/// What the player is likely to want next, the likeliest first.
fn most_wanted(state: &State, result: &GameResult) -> Vec<ButtonView> {
    let again = Some(again(result));
    let can_share = result.was_played() && result.origin != Origin::Replay;
    let share = can_share.then(|| ButtonView::opening(share::label(result), "share", Dialog::ShareResult));
    let drill =
        result.drill_task().map(|_| ButtonView::new(t!("result.practise"), "practise", StartEvent::Practise));

    let buttons = if result.drill.is_some() {
        let back = pause::back_button(state);
        if result.summary.outcome == Outcome::Won {
            vec![back, again, share]
        } else {
            vec![again, back, share]
        }
    } else if is_played_daily(result) {
        let classic =
            Some(ButtonView::new(t!("result.play_classic"), "play-classic", StartEvent::PlayClassic));
        // The day's first go is played to be shared.
        if result.is_days_attempt { vec![share, classic, drill] } else { vec![classic, drill, share] }
    } else if result.leads_to_rematch() {
        let rematch = Some(ButtonView::new(t!("duel.rematch"), "rematch", StartEvent::Accept));
        vec![rematch, share, again, drill]
    } else if result.has_unsent_move() {
        vec![share, again, drill]
    } else {
        vec![result.next_task().map(next), again, drill, share]
    };
    buttons.into_iter().flatten().collect()
}

fn seldom_wanted(state: &State, result: &GameResult) -> Vec<ButtonView> {
    let variant = result.summary.variant;
    let is_todays_daily = variant.mode() == Mode::Daily && state.day() == state.today();

    let second_go = ButtonView::new(t!("result.retry"), "again", StartEvent::PlayAgain);
    let retry = ButtonView::new(t!("result.retry"), "retry", StartEvent::Retry);
    let watch = ButtonView::new(t!("result.watch"), "watch", OpenEvent::ReplayResult);
    let other_pace = if variant.is_quick() { t!("result.to_normal") } else { t!("result.to_quick") };
    let pace =
        ButtonView::new(other_pace, "switch-pace", OpenEvent::Switch(Variant::classic(!variant.is_quick())));
    let daily = ButtonView::new(t!("result.daily"), "play-daily", OpenEvent::Mode(Mode::Daily.into()));
    let duels = ButtonView::opening(t!("duel.title"), "open-duels", Dialog::Duels);
    offered([
        (second_go, is_played_daily(result) && is_todays_daily),
        (retry, result.shareable_seed().is_some() && result.drill.is_none() && !result.is_duel_move()),
        (watch, result.was_played() && result.details.is_some()),
        (pace, variant.mode() == Mode::Classic),
        (daily, Mode::Daily.is_offered() && !daily::is_done(state) && !is_todays_daily),
        (duels, !state.cache.duels.is_empty()),
    ])
}

/// Whether it is the player's own game of a Daily. One that was quit before any press has used up nothing.
fn is_played_daily(result: &GameResult) -> bool {
    result.summary.variant.mode() == Mode::Daily && result.is_kept
}

fn again(result: &GameResult) -> ButtonView {
    let label = if result.drill.is_some() {
        t!("drill.again")
    } else if result.origin == Origin::Replay || result.duel.is_some() {
        t!("result.play")
    } else {
        t!("result.again")
    };
    ButtonView::new(label, "again", StartEvent::PlayAgain)
}

/// Plays the task that follows one that was won. Its label says what is harder, as in "Next: 4 pads".
pub fn next(next: NextTask) -> ButtonView {
    let harder = match next.step {
        TaskStep::Pads(pads) => t!("summary.pads", count = u32::from(pads)),
        TaskStep::Goal(goal) => result::in_a_row(goal.into()),
    };
    ButtonView::new(t!("result.next", step = harder), "next", StartEvent::NextTask(next.task))
}
