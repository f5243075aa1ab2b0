//! Keeps the keyboard's focus in the page, and in view, as controls come and go.

use leptos::html::{Button, Div};
use leptos::prelude::*;
use leptos::task::{spawn_local, tick};
use simon_core::controller::{Event, OpenEvent, StartState};
use simon_core::game::Variant;
use web_sys::MouseEvent;

use crate::browser::{focus, page};
use crate::store::GameStore;

/// The places where the focus can rest.
#[derive(Clone, Copy)]
pub struct Focus {
    pub start: NodeRef<Button>,
    pub board: NodeRef<Div>,
    /// Resume or Ready, while the game is waiting for one of them.
    pub proceed: NodeRef<Button>,
    store: GameStore,
}

impl Focus {
    pub fn provide() -> Self {
        let store = expect_context::<GameStore>();
        let focus = Self { start: NodeRef::new(), board: NodeRef::new(), proceed: NodeRef::new(), store };
        provide_context(focus);

        Effect::new(move || {
            if let Some(button) = focus.proceed.get() {
                _ = button.focus();
            }
        });
        // A change to any of these can take away the control that has the focus.
        let layout = Memo::new(move |_| (store.screen.get(), store.subject.get(), store.app.read().dialog));
        Effect::watch(move || layout.get(), move |_, _, _| focus.rest_if_lost(), false);

        // A new screen is read from its top, however far the last one was scrolled.
        let scroll_to_top = move || focus.after_render(focus::scroll_panels_to_top);
        Effect::watch(move || store.screen.get(), move |_, _, _| scroll_to_top(), false);
        // After a click on STRICT or on Mute, Enter starts the game, and does not flip that switch back.
        page::listen("click", move |click: &MouseEvent| {
            let is_by_pointer = click.detail() > 0;
            if is_by_pointer && page::closest(click, ".app [aria-pressed]").is_some() {
                focus.rest();
            }
        });
        // A press can add content above the control that was pressed, and zooming moves everything.
        for name in ["click", "resize"] {
            page::listen(name, |_: &web_sys::Event| {
                spawn_local(async {
                    page::next_task().await;
                    focus::scroll_into_view();
                });
            });
        }
        focus
    }

    /// Puts the focus on the next thing to press: Resume or Ready if one is shown, or else START. Where START
    /// would end the game that is under way, the board takes the focus instead.
    pub fn rest(self) {
        let start_would_restart = self.store.board.read_untracked().start == StartState::Restarts;
        if let Some(button) = self.proceed.get_untracked().filter(|button| button.is_connected()) {
            _ = button.focus();
        } else if start_would_restart {
            _ = self.board.get_untracked().map(|board| board.focus());
        } else {
            _ = self.start.get_untracked().map(|start| start.focus());
        }
    }

    /// Opens `variant` from a dialog, and leaves the focus ready to start it.
    pub fn choose(self, variant: Variant) {
        self.send_and_rest(OpenEvent::Mode(variant).into());
    }

    /// Sends an event that closes the dialog, and puts the focus where it rests, not on the dialog's opener.
    pub fn send_and_rest(self, event: Event) {
        self.store.send(event);
        self.after_render(move || self.rest());
    }

    /// Puts the focus back where it was before the page was drawn afresh, or else where it rests.
    pub fn restore(self, bookmark: Option<String>) {
        self.after_render(move || _ = bookmark.as_deref().map(focus::return_to));
        self.rest_if_lost();
    }

    /// If the control that had the focus has gone, gives it to the open dialog's first control, or else rests it.
    pub fn rest_if_lost(self) {
        spawn_local(async move {
            // A text field reports its change while the focus is on its way to whatever was pressed.
            page::next_task().await;
            if self.start.is_disposed() || !focus::is_lost() {
                return;
            }
            let dialog = self.store.app.read_untracked().dialog;
            match dialog {
                Some(_) => _ = focus::step(1),
                None => self.rest(),
            }
        });
    }

    /// Runs `act` once Leptos has updated the page.
    fn after_render(self, act: impl FnOnce() + 'static) {
        spawn_local(async move {
            tick().await;
            // A change of language may have replaced the page meanwhile.
            if !self.start.is_disposed() {
                act();
            }
        });
    }
}
