//! A button that downloads the player's data.

use leptos::prelude::*;
use simon_core::controller::State;
use simon_core::views::ExportFile;

use super::buttons::Button;
use super::icons;
use crate::browser::files::{self, Download};
use crate::store::GameStore;

#[component]
pub fn ExportButton(label: String, test_id: &'static str, file: fn(&State) -> ExportFile) -> impl IntoView {
    let store = expect_context::<GameStore>();
    let offered = StoredValue::new_local(None);
    let export = move |_| {
        let ExportFile { name, media_type, text } = store.read(file);
        offered.set_value(
            files::make(&name, media_type, &text.into()).and_then(Download::of).inspect(Download::save),
        );
    };
    view! { <Button icon=icons::DOWNLOAD label test_id on:click=export /> }
}
