//! Export, import and erase.

use leptos::prelude::*;
use leptos::task::spawn_local;
use web_sys::{Event, File, HtmlInputElement};

use crate::browser::files::FileAddress;
use crate::components::focus;
use crate::components::widgets::{Button, Line, Section, Status};
use crate::store::{GameStore, Saves};

#[component]
pub fn YourData() -> impl IntoView {
    let saves = Saves::here();
    let status = RwSignal::new(String::new());
    let offered = StoredValue::new_local(None);
    let download = move |file: Option<File>| {
        let address = file.as_ref().and_then(FileAddress::of);
        match &address {
            Some(address) => address.download(),
            None => status.set("This browser cannot make the file.".into()),
        }
        offered.set_value(address);
    };
    let import = move |event: Event| {
        let input: HtmlInputElement = event_target(&event);
        let Some(file) = input.files().and_then(|files| files.get(0)) else { return };
        // Otherwise choosing the same file again would be no change.
        input.set_value("");
        status.set("Importing…".into());
        spawn_local(async move { _ = status.try_set(saves.import(file).await) });
    };
    view! {
        <Section title="Your data">
            <Line class="quiet" text="Everything stays on this device. Export it to keep a copy or to move to another." />
            <div class="actions">
                <Button label="Export JSON" testid="export-json" on_press=move || download(saves.export_json()) />
                <Button label="Export CSV" testid="export-csv" on_press=move || download(saves.export_csv()) />
                <label class="button">
                    "Import"
                    <input class="unseen" type="file" accept=".json,application/json" data-testid="import" on:change=import />
                </label>
                <Erase status />
            </div>
            <Status text=status testid="data-status" />
        </Section>
    }
}

#[component]
fn Erase(status: RwSignal<String>) -> impl IntoView {
    let game = GameStore::here();
    let asking = RwSignal::new(false);
    let ask = move |again: bool| {
        asking.set(again);
        focus::move_to(if again { "erase-cancel" } else { "erase" });
    };
    let erase = move || {
        game.erase_everything();
        status.set("Everything has been erased.".into());
        ask(false);
    };
    let warning = "Erase every score, replay and setting on this device? This cannot be undone.";
    move || match asking.get() {
        false => view! { <Button label="Erase…" testid="erase" on_press=move || ask(true) /> }.into_any(),
        true => view! {
            <div class="actions confirm" role="group" aria-label=warning>
                <Line text=warning />
                <Button label="Keep it" testid="erase-cancel" on_press=move || ask(false) />
                <Button label="Erase everything" testid="erase-confirm" tone="danger" on_press=erase />
            </div>
        }
        .into_any(),
    }
}
