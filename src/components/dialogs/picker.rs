//! The picker: every mode, and below them the chosen one's options. The board changes only on Done.

use leptos::prelude::*;
use simon_core::game::{Mode, Variant};
use simon_core::text::t;
use simon_core::views::{Choice, ModeTile, OptionView, PickerView};

use crate::browser::{history, page};
use crate::components::focus::Focus;
use crate::components::widgets::{
    Button, EventButton, Icon, OpenLink, Radio, Segmented, SendButtons, Status, Switch, icons, redraw,
};
use crate::store::GameStore;

#[component]
pub fn Picker() -> impl IntoView {
    let focus = expect_context::<Focus>();
    let draft = RwSignal::new(None);
    let picker = expect_context::<GameStore>().view(move |state| PickerView::of(state, draft.get()));
    // Why what was typed in a number field will not do.
    let bad_number = RwSignal::new(None);
    let on_choose = Callback::new(move |variant| {
        draft.set(Some(variant));
        bad_number.set(None);
    });
    let tile = move |ModeTile { mode, name, blurb, is_chosen, has_paused_game, variant, opens_at_once }| {
        let choose = move |_| {
            if opens_at_once {
                focus.choose(variant);
            } else if !is_chosen {
                on_choose.run(variant);
                // The options appear below the fold on a phone.
                request_animation_frame(|| page::scroll_into_view(".tasks, .options:not(:has(.tasks))"));
            }
        };
        view! {
            <button
                class="mode-choice"
                data-mode=mode.key()
                aria-pressed=is_chosen.to_string()
                on:click=choose
            >
                <Icon icon=icon(mode) />
                <b>{name}</b>
                <span class="quiet">{blurb}</span>
                {has_paused_game.then(|| view! {
                    <span class="badge" data-testid="waiting">{t!("state.paused")}</span>
                })}
            </button>
        }
    };
    // Each mode has fields of its own, which are then updated in place.
    let mode = Memo::new(move |_| picker.read().draft.mode() as usize);
    let problem =
        Signal::derive(move || bad_number.get().or_else(|| picker.read().problem()).unwrap_or_default());
    let done = move |_| {
        if problem.read_untracked().is_empty() {
            let draft = picker.read_untracked().draft;
            focus.choose(draft);
        }
    };
    let options = move || {
        _ = mode.get();
        let (has_tasks, has_options) =
            picker.with_untracked(|it| (!it.tasks.is_empty(), !it.options.is_empty()));
        let fields = view! { <Options picker on_choose bad_number /> }.into_any();
        let fields =
            if has_tasks { view! { <Tasks picker on_choose>{fields}</Tasks> }.into_any() } else { fields };
        has_options.then(|| {
            view! {
                <div class="options">{fields}</div>
                <div class="dialog-foot">
                    <Status text=problem attr:data-testid="task-problem" />
                    <Button
                        label=t!("picker.done")
                        test_id="done"
                        is_primary=true
                        attr:aria-disabled=move || (!problem.read().is_empty()).to_string()
                        on:click=done
                    />
                </div>
            }
        })
    };
    view! {
        <div class="tiles">{move || picker.read().tiles.clone().into_iter().map(tile).collect_view()}</div>
        <OpenLink>{move || picker.read().duels.clone().map(|button| view! { <EventButton button /> })}</OpenLink>
        {redraw(options)}
    }
}

#[component]
fn Options(
    picker: Memo<PickerView>,
    on_choose: Callback<Variant>,
    bad_number: RwSignal<Option<String>>,
) -> impl IntoView {
    let field = move |option| match option {
        OptionView::Radios(choices) => view! { <Segmented choices on_choose /> }.into_any(),
        OptionView::Number { label, key, least, most, value } => {
            let read = move |typed: String| match picker.with_untracked(|it| it.with_number(key, &typed)) {
                Ok(variant) => on_choose.run(variant),
                Err(problem) => bad_number.set(Some(problem)),
            };
            view! {
                <label class="field">
                    {label}
                    <input
                        type="number"
                        name=key.name()
                        min=least
                        max=most
                        prop:value=value
                        on:input:target=move |event| read(event.target().value())
                    />
                </label>
            }
            .into_any()
        }
    };
    view! {
        {move || picker.read().options.clone().into_iter().map(field).collect_view()}
        {move || picker.read().note.clone().map(|note| view! { <p class="note" prop:textContent=note></p> })}
    }
}

/// Practice's named tasks. Its children are the dials behind them.
#[component]
fn Tasks(picker: Memo<PickerView>, on_choose: Callback<Variant>, children: Children) -> impl IntoView {
    let (status, seed) = (RwSignal::new(String::new()), RwSignal::new(None));
    let switch_lights = move || {
        seed.update(|seed| {
            *seed = seed.is_none().then(|| (js_sys::Math::random() * f64::from(u32::MAX)) as u32)
        });
    };
    let message = Signal::derive(move || picker.read().task_message(&history::address(), seed.get()));
    let task = move |(choice, blurb): (Choice<Variant>, String)| {
        let name = choice.label.clone();
        view! {
            <label class="task">
                <Radio name="task" choice on_choose /> <b>{name}</b> <span class="quiet">{blurb}</span>
            </label>
        }
    };
    let is_own_task = !picker.read_untracked().tasks.iter().any(|(task, _)| task.is_chosen);
    view! {
        <div class="tasks" role="radiogroup" aria-label=t!("picker.tasks")>
            {move || picker.read().tasks.clone().into_iter().map(task).collect_view()}
        </div>
        <details open=is_own_task>
            <summary data-testid="dials">{t!("picker.dials")}</summary>
            {children()}
        </details>
        <Switch label=t!("picker.same_lights") name="same-lights" is_on=false on_switch=switch_lights />
        <div class="actions">
            <SendButtons message status label=t!("picker.send_task") copy_label=t!("share.copy_link") />
        </div>
        <Status text=status />
    }
}

fn icon(mode: Mode) -> &'static str {
    match mode {
        Mode::Classic => icons::DISC,
        Mode::Daily => icons::CALENDAR,
        Mode::Party => icons::PEOPLE,
        Mode::Practice => icons::TARGET,
        Mode::Goal => icons::FLAG,
        Mode::Leap => icons::STAIRS,
        Mode::Encore => icons::POWER,
        Mode::Original => icons::STAR,
        Mode::Twist => icons::SHUFFLE,
        Mode::Span => icons::RULER,
    }
}
