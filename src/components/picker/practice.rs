//! Practice's named tasks, with the dials behind them.

use leptos::prelude::*;
use simon_core::game::{Task, Variant};
use simon_core::records::{Link, NextGame};
use simon_core::text::{modes, t};

use super::options::{BadNumber, Options};
use crate::components::share::{Message, SendButton};
use crate::components::widgets::{Status, Switch};

#[component]
pub fn PracticeOptions(draft: RwSignal<Variant>, bad_number: BadNumber) -> impl IntoView {
    let status = RwSignal::new(String::new());
    let seed = RwSignal::new(None);
    let fix_lights =
        move |is_on: bool| seed.set(is_on.then(|| (js_sys::Math::random() * f64::from(u32::MAX)) as u32));
    let message = Signal::derive(move || {
        let fragment = match seed.get() {
            Some(seed) => Link::task_fragment(draft.get(), seed),
            None => Link::fragment(draft.get(), &NextGame::Fresh),
        };
        Message::new(t!("title.mode", mode = modes::title(draft.get())), &fragment)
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
            <Options draft bad_number />
        </details>
        <Switch label=t!("picker.same_lights") name="same-lights" is_on=move || seed.get().is_some() on_switch=fix_lights />
        <SendButton message status label=t!("picker.send_task") />
        <Status text=status />
    }
}
