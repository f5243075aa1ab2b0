//! The one native dialog, and what can be in it.

mod help;

use leptos::html;
use leptos::prelude::*;
use simon_core::controller::{Dialog, Event};
use simon_core::text::t;

use super::action_bar::MoreActions;
use super::duels::DuelList;
use super::picker::Picker;
use super::scores::Scores;
use super::settings::{Players, SettingsForm};
use super::share::Share;
use super::widgets::{IconButton, icons, redraw};
use crate::browser::{focus, page};
use crate::store::GameStore;
use help::Help;

#[component]
pub fn Dialogs() -> impl IntoView {
    let store = expect_context::<GameStore>();
    let element = NodeRef::<html::Dialog>::new();
    let dialog = Memo::new(move |_| store.page.read().dialog);
    let close = move || store.send(Event::CloseDialog);
    // A drag that begins or ends inside, such as one that selects text, also gives the backdrop a click.
    let stays_on_backdrop = StoredValue::new(false);
    Effect::new(move || match (element.get(), dialog.get()) {
        (Some(element), Some(_)) => {
            if !element.open() {
                _ = element.show_modal();
            } else if focus::is_lost() {
                focus::step(1);
            }
            element.set_scroll_top(0);
        }
        (Some(element), None) => element.close(),
        (None, _) => {}
    });
    view! {
        <dialog
            node_ref=element
            aria-labelledby="dialog-title"
            // A file field that is cancelled sends this event too.
            on:cancel=move |event: web_sys::Event| {
                if is_own(&event) {
                    close();
                }
            }
            // The browser may close it with no `cancel`. This event comes late, when another may have opened.
            on:close=move |_| {
                if element.get_untracked().is_some_and(|element| !element.open()) {
                    close();
                }
            }
            on:pointerdown=move |event| stays_on_backdrop.set_value(is_own(&event))
            on:pointerup=move |event| stays_on_backdrop.update_value(|stays| *stays &= is_own(&event))
            // A click on the backdrop closes it, unless that is the second half of a double click.
            on:click=move |event| {
                if stays_on_backdrop.get_value() && is_own(&event) && event.detail() == 1 {
                    close();
                }
            }
        >
            <div class="dialog-head">
                <h2
                    id="dialog-title"
                    prop:textContent=move || dialog.get().map(title).unwrap_or_default()
                ></h2>
                <IconButton icon=icons::CLOSE label=t!("dialog.close") test_id="close" on:click=move |_| close() />
            </div>
            <div class="dialog-body">{redraw(move || dialog.get().map(content))}</div>
        </dialog>
    }
}

fn is_own(event: &web_sys::Event) -> bool {
    page::target(event).is_some_and(|target| target.local_name() == "dialog")
}

pub fn title(dialog: Dialog) -> String {
    match dialog {
        Dialog::Modes => t!("picker.title"),
        Dialog::Scores => t!("scores.title"),
        Dialog::Help => t!("help.title"),
        Dialog::Settings => t!("settings.title"),
        Dialog::Players => t!("players.title"),
        Dialog::Share(_) | Dialog::ShareResult | Dialog::ShareDuel(_) => t!("share.share"),
        Dialog::Duels => t!("duel.title"),
        Dialog::More => t!("result.more"),
    }
}

fn content(dialog: Dialog) -> AnyView {
    match dialog {
        Dialog::Modes => view! { <Picker /> }.into_any(),
        Dialog::Scores => view! { <Scores /> }.into_any(),
        Dialog::Help => view! { <Help /> }.into_any(),
        Dialog::Settings => view! { <SettingsForm /> }.into_any(),
        Dialog::Players => view! { <Players /> }.into_any(),
        Dialog::Share(_) | Dialog::ShareResult | Dialog::ShareDuel(_) => {
            view! { <Share dialog /> }.into_any()
        }
        Dialog::Duels => view! { <DuelList /> }.into_any(),
        Dialog::More => view! { <MoreActions /> }.into_any(),
    }
}
