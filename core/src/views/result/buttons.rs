//! Which buttons a result offers, and which of them leads.

use crate::controller::{Dialog, OpenEvent, Origin, StartEvent, State};
use crate::game::{Mode, TaskStep, Variant};
use crate::text::{result, t};
use crate::views::controls::{ButtonView, offered};
use crate::views::daily;

/// The primary button, and then those of the quiet row.
pub fn shown(state: &State) -> Vec<ButtonView> {
    let Some(result) = state.result() else { return Vec::new() };
    let is_replay = result.origin == Origin::Replay;
    let again = if is_replay || result.duel.is_some() { t!("result.play") } else { t!("result.again") };
    let share = if result.has_unsent_move() { t!("duel.send") } else { super::words::share_label(result) };
    let share = ButtonView::opening(share, "share", Dialog::ShareResult);
    let can_share = result.was_played() && !is_replay;
    // A duel's move and the day's Daily are played to be sent.
    let share_leads = result.has_unsent_move() || result.is_days_attempt;

    let mut buttons = offered([
        (share.clone(), can_share && share_leads),
        (ButtonView::new(t!("duel.rematch"), "rematch", StartEvent::Accept), result.leads_to_rematch()),
        (ButtonView::new(again, "again", StartEvent::PlayAgain), true),
        (
            ButtonView::new(t!("result.practise"), "practise", StartEvent::Practise),
            result.drill_task().is_some(),
        ),
        (share, can_share && !share_leads),
        (ButtonView::opening(t!("result.more"), "more", Dialog::More), !more_buttons(state).is_empty()),
    ]);
    buttons.splice(..0, result.next_step().map(next));
    buttons[0].is_primary = true;
    buttons
}

/// Starts the step after a task that was won.
pub fn next(step: TaskStep) -> ButtonView {
    let harder = match step {
        TaskStep::Pads(pads) => t!("summary.pads", count = u32::from(pads)),
        TaskStep::Goal(goal) => result::in_a_row(goal.into()),
    };
    ButtonView::new(t!("result.next", step = harder), "next", StartEvent::NextTask(step))
}

/// The buttons of the More dialog.
pub fn more_buttons(state: &State) -> Vec<ButtonView> {
    let Some(result) = state.result() else { return Vec::new() };
    let variant = result.summary.variant;
    let pace = if variant.is_quick() { t!("result.to_normal") } else { t!("result.to_quick") };
    let pace = ButtonView::new(pace, "switch-pace", OpenEvent::Switch(Variant::classic(!variant.is_quick())));
    let can_retry = result.open_seed().is_some() && result.drill.is_none() && !result.is_duel_move();
    let can_watch = result.was_played() && result.details.is_some();
    let is_daily_waiting =
        !daily::is_done(state) && (variant.mode() != Mode::Daily || state.day() != state.today());
    offered([
        (ButtonView::new(t!("result.retry"), "retry", StartEvent::Retry), can_retry),
        (ButtonView::new(t!("result.watch"), "watch", OpenEvent::ReplayResult), can_watch),
        (pace, variant.mode() == Mode::Classic),
        (
            ButtonView::new(t!("result.daily"), "play-daily", OpenEvent::Mode(Mode::Daily.into())),
            is_daily_waiting && Mode::Daily.is_offered(),
        ),
        (ButtonView::opening(t!("duel.title"), "open-duels", Dialog::Duels), !state.cache.duels.is_empty()),
    ])
}
