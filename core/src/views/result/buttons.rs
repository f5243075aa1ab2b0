//! Which buttons a result offers, and which of them leads.

use crate::controller::{Dialog, Event, Origin, State};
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
    let share_leads = result.has_unsent_move() || result.is_days_attempt();

    let mut buttons = offered([
        (share.clone(), can_share && share_leads),
        (ButtonView::new(t!("duel.rematch"), "rematch", Event::Rematch), result.leads_to_rematch()),
        (ButtonView::new(again, "again", Event::PlayAgain), true),
        (
            ButtonView::new(t!("result.practise"), "practise", Event::Practise),
            result.practice_task().is_some(),
        ),
        (share, can_share && !share_leads),
        (ButtonView::opening(t!("result.more"), "more", Dialog::More), !more_buttons(state).is_empty()),
    ]);
    if let Some(step) = result.next_step() {
        let step = match step {
            TaskStep::Pads(pads) => t!("summary.pads", count = u32::from(pads)),
            TaskStep::Goal(goal) => result::in_a_row(goal.into()),
        };
        buttons.insert(0, ButtonView::new(t!("result.next", step = step), "next", Event::NextTask));
    }
    buttons[0].is_primary = true;
    buttons
}

/// The buttons of the More dialog.
pub fn more_buttons(state: &State) -> Vec<ButtonView> {
    let Some(result) = state.result() else { return Vec::new() };
    let variant = result.summary.variant;
    let pace = if variant.is_quick() { t!("result.to_normal") } else { t!("result.to_quick") };
    let pace = ButtonView::new(pace, "switch-pace", Event::MoveSwitch(Variant::classic(!variant.is_quick())));
    let can_retry = result.open_seed().is_some() && result.drill.is_none() && !result.is_duel_move();
    let can_watch = result.was_played() && result.details.is_some();
    let is_daily_waiting =
        !daily::is_done(state) && (variant.mode() != Mode::Daily || state.day() != state.now.today);
    offered([
        (ButtonView::new(t!("result.retry"), "retry", Event::Retry), can_retry),
        (ButtonView::new(t!("result.watch"), "watch", Event::WatchResult), can_watch),
        (pace, variant.mode() == Mode::Classic),
        (
            ButtonView::new(t!("result.daily"), "play-daily", Event::Choose(Mode::Daily.into())),
            is_daily_waiting,
        ),
        (ButtonView::opening(t!("duel.title"), "open-duels", Dialog::Duels), !state.duels.all.is_empty()),
    ])
}
