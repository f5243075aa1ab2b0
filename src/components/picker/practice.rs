//! Practice's named tasks, with the dials behind them.

use leptos::prelude::*;
use simon_core::game::{Task, Variant};
use simon_core::records::{Link, NextGame};
use simon_core::text::{modes, t};

use super::options::Options;
use crate::browser::history;
use crate::components::share::SendButton;
use crate::components::widgets::Status;

#[component]
pub fn PracticeOptions(draft: RwSignal<Variant>) -> impl IntoView {
    let status = RwSignal::new(String::new());
    let message = Signal::derive(move || {
        let link = history::link(&Link::fragment(draft.get(), &NextGame::Fresh));
        format!("{}\n{link}", t!("title.mode", mode = modes::title(draft.get())))
    });
    let task = |task: Task| {
        view! {
            <label class="task">
                <input
                    type="radio"
                    name="task"
                    value=task.key()
                    prop:checked=move || draft.get() == task.variant()
                    on:change=move |_| draft.set(task.variant())
                />
                <b>{modes::task_name(task)}</b>
                <span class="quiet">{modes::task_blurb(task)}</span>
            </label>
        }
    };
    view! {
        <div class="tasks" role="radiogroup" aria-label=t!("picker.tasks")>
            {Task::ALL.map(task)}
        </div>
        <details open=Task::of(draft.get_untracked()).is_none()>
            <summary data-testid="dials">{t!("picker.dials")}</summary>
            <Options draft />
        </details>
        <SendButton message status label=t!("picker.send_task") />
        <Status text=status />
    }
}
