//! The root: the stores, the document's head, and the layout of the page.

use leptos::prelude::*;
use leptos::task::spawn_local;
use leptos_meta::{Html, Meta, Title, provide_meta_context};
use simon_core::controller::{PlayEvent, StartEvent};
use simon_core::game::Moment;
use simon_core::records::Skin;

use super::action_bar::ActionBar;
use super::announcer::Announcer;
use super::board::Board;
use super::dialogs::Dialogs;
use super::focus::Focus;
use super::header::Header;
use super::info_panel::InfoPanel;
use super::widgets::redraw;
use crate::browser::shell::{self, Shell};
use crate::browser::{self, page};
use crate::store::{GameStore, LanguageStore, Sound, provide_stores};

#[component]
pub fn App() -> impl IntoView {
    provide_meta_context();
    provide_stores();
    let store = expect_context::<GameStore>();
    let language = expect_context::<LanguageStore>().current();
    let is_dark = RwSignal::new(false);
    page::watch_dark_mode(move |dark| is_dark.set(dark));

    // Until a language has arrived, the shell's language and direction stand.
    Effect::new(move || {
        if let Some(language) = language.get() {
            page::set_language(language.tag, language.is_right_to_left);
        }
    });

    let skin = move || store.app.read().skin;
    // Each skin's `--ground` in style/skins.css.
    let theme_colour = move || match skin() {
        Skin::Disc => "#0a0c11",
        Skin::Arcade if is_dark.get() => "#15161a",
        Skin::Arcade => "#f1ede4",
        Skin::Neon => "#07040f",
    };
    let title =
        move || if language.get().is_some() { store.app.read().title.clone() } else { "Simon".into() };
    view! {
        <Html attr:data-skin=move || skin().key() />
        <Title text=title />
        <Meta name="theme-color" content=theme_colour />
        // A new language draws the page afresh, so no component has to follow it. The stores live on.
        {redraw(move || language.get().map(|_| view! { <Page /> }))}
    }
}

#[component]
fn Page() -> impl IntoView {
    let store = expect_context::<GameStore>();
    let sound = expect_context::<Sound>();
    let focus = Focus::provide();

    // After a change of language, the page that this one replaces is still in the document.
    let bookmark = browser::focus::bookmark();

    Effect::new(move || match shell::remove() {
        Some(shell) => take_over(shell, store, sound, focus),
        None => focus.restore(bookmark.clone()),
    });

    view! {
        <div
            class="app"
            class:playing=move || store.is_under_way()
            class:has-plate=move || store.play.read().plate.is_some()
        >
            <Header />
            <main>
                <InfoPanel />
                <Board />
                <ActionBar />
                <Announcer />
            </main>
        </div>
        <Dialogs />
    }
}

/// Carries on from the static board in `index.html`, where START may have been pressed already.
fn take_over(shell: Shell, store: GameStore, sound: Sound, focus: Focus) {
    if let Some(pressed) = shell.started {
        sound.wake();
        store.send(StartEvent::StartedEarly(Moment(pressed.into())));
        spawn_local(async move {
            page::next_paint().await;
            store.send(PlayEvent::PagePainted);
        });
    }
    if page::is_hidden() {
        store.send(PlayEvent::Pause);
    }
    if shell.had_focus {
        focus.rest();
    }
}
