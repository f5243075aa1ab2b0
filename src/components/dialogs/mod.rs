//! The one native dialog, and what can be in it.

mod duels;
mod help;
mod picker;
mod players;
mod scores;
mod settings;
mod share;

use leptos::html;
use leptos::prelude::*;
use simon_core::controller::{Dialog, NavigationEvent};
use simon_core::text::t;
use simon_core::views::{ButtonView, more_buttons};

use super::widgets::{EventButton, IconButton, ImportButton, LinkField, icons, redraw};
use crate::browser::{focus, page};
use crate::store::GameStore;
use {
    duels::DuelList,
    help::Help,
    picker::Picker,
    players::Players,
    scores::{Scores, ScoresPlace},
    settings::SettingsForm,
    share::Share,
};

#[component]
pub fn Dialogs() -> impl IntoView {
    let store = expect_context::<GameStore>();
    let element = NodeRef::<html::Dialog>::new();
    let dialog = store.app.part(|app| app.dialog);
    let close = move || {
        page::leave_text_field();
        store.send(NavigationEvent::CloseDialog);
    };
    let close_button = ButtonView::new(t!("dialog.close"), "close", NavigationEvent::CloseDialog);
    let place = ScoresPlace::default();
    let problem = move || store.app.read().dialog_problem.clone();
    // A drag that begins or ends inside, such as one that selects text, also gives the backdrop a click.
    let stays_on_backdrop = StoredValue::new(false);
    // Opens and closes the element to follow the view model.
    Effect::new(move || match (element.get(), dialog.get()) {
        (Some(element), Some(dialog)) => {
            if !element.open() {
                _ = element.show_modal();
            } else if focus::is_lost() {
                focus::step(1);
            }
            element.set_scroll_top(if dialog == Dialog::Scores { place.scrolled.get_value() } else { 0 });
        }
        (Some(element), None) => {
            element.close();
            place.reset();
        }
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
            // Any click in Scores may be the one that opens Share over it.
            on:click:capture=move |_| {
                if let (Some(element), Some(Dialog::Scores)) = (element.get_untracked(), dialog.get_untracked()) {
                    place.scrolled.set_value(element.scroll_top());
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
                <h2 id="dialog-title" prop:textContent=move || store.app.read().dialog_title.clone()></h2>
                <IconButton icon=icons::CLOSE button=close_button />
            </div>
            <div class="dialog-body">
                {redraw(move || dialog.get().map(|dialog| content(dialog, place)))}
                {move || problem().map(|problem| view! { <p class="status dialog-foot" role="alert">{problem}</p> })}
            </div>
        </dialog>
    }
}

/// Whether the event happened to the dialog element itself, which includes its backdrop, and not to its content.
fn is_own(event: &web_sys::Event) -> bool {
    page::target(event).is_some_and(|target| target.local_name() == "dialog")
}

fn content(dialog: Dialog, place: ScoresPlace) -> AnyView {
    match dialog {
        Dialog::Modes => view! { <Picker /> }.into_any(),
        Dialog::Scores => view! { <Scores place /> }.into_any(),
        Dialog::Help => view! { <Help /> }.into_any(),
        Dialog::Settings => view! { <SettingsForm /> }.into_any(),
        Dialog::Players => view! { <Players /> }.into_any(),
        Dialog::Share(_) | Dialog::ShareResult | Dialog::ShareDuel(_) => view! { <Share /> }.into_any(),
        Dialog::Duels => view! { <DuelList /> }.into_any(),
        Dialog::PlayedBefore => view! { <PlayedBefore /> }.into_any(),
        Dialog::More => view! { <More /> }.into_any(),
    }
}

/// A result's remaining buttons.
#[component]
fn More() -> impl IntoView {
    let buttons = expect_context::<GameStore>().read(more_buttons);
    buttons.into_iter().map(|button| view! { <EventButton button is_guarded=true /> }).collect_view()
}

#[component]
fn PlayedBefore() -> impl IntoView {
    view! {
        <p>{t!("transfer.how")}</p>
        <div class="actions"><ImportButton /></div>
        <LinkField />
    }
}
