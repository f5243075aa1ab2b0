//! The root: the stores, the document's head, and the layout.

use leptos::prelude::*;
use leptos_meta::{Meta, Title, provide_meta_context};

use super::board::Board;
use super::header::Header;
use super::panel::{ModeButton, Panel};
use super::sheets::Dialog;
use crate::browser::page;
use crate::game::Stage;
use crate::history::Skin;
use crate::store::{Controls, GameStore, Saves, effect, provide_stores};

#[component]
pub fn App() -> impl IntoView {
    provide_meta_context();
    provide_stores();
    view! {
        <Head />
        <div class="app">
            <Header />
            <main>
                <ModeButton />
                <Board />
                <Panel />
            </main>
        </div>
        <Dialog />
    }
}

#[component]
fn Head() -> impl IntoView {
    let (game, saves, controls) = (GameStore::here(), Saves::here(), Controls::here());
    let skin = move || saves.settings(|settings| settings.skin);
    effect(move || page::set_root_attribute("data-skin", skin().key()));

    let title = move || {
        let paused = if game.stage.get() == Stage::Paused { "Paused · " } else { "" };
        format!("{paused}Simon · {}", game.variant.get().mode().name)
    };
    // The colour behind the header, as the skins set it.
    let colour = move || match skin() {
        Skin::Arcade if controls.prefers_dark() => "#141518",
        Skin::Arcade => "#f3f0e8",
        Skin::Disc => "#14191f",
        Skin::Neon => "#0b0620",
    };
    view! {
        <Title text=title />
        <Meta name="theme-color" content=colour />
    }
}
