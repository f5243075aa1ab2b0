//! Export, import and erase.

use leptos::prelude::*;
use leptos::task::spawn_local;
use web_sys::HtmlInputElement;

use crate::browser::files::{self, Download};
use crate::browser::ios::{self, Ios};
use crate::components::widgets::{Button, Confirm, Status, icons};
use crate::controller::Event;
use crate::records::{Archive, ImportError, MAX_IMPORT_BYTES};
use crate::store::GameStore;
use crate::text::{problems, t};

#[component]
pub fn YourData() -> impl IntoView {
    let game = expect_context::<GameStore>();
    let status = RwSignal::new(String::new());
    Effect::watch(
        move || game.import_report.get(),
        move |report, _, _| report.iter().for_each(|report| status.set(problems::import(report))),
        false,
    );
    let import = move |input: HtmlInputElement| {
        let Some(file) = input.files().and_then(|files| files.get(0)) else { return };
        // Otherwise choosing the same file again would be no change.
        input.set_value("");
        status.set(t!("data.importing"));
        spawn_local(async move {
            if file.size() > MAX_IMPORT_BYTES as f64 {
                return game.import_report.set(Some(Err(ImportError::TooLarge)));
            }
            match files::read(&file).await {
                Some(bytes) => game.send(Event::Import(bytes)),
                None => game.import_report.set(Some(Err(ImportError::Unreadable))),
            }
        });
    };
    let erase = move || {
        game.send(Event::Erase);
        game.import_report.set(None);
        status.set(t!("data.erased"));
    };
    view! {
        <section>
            <h3 class="eyebrow">{t!("data.title")}</h3>
            <p class="note">{t!("data.note")}</p>
            {(ios::detect() == Some(Ios::BrowserTab)).then(|| view! { <p class="note">{t!("data.ios_note")}</p> })}
            <div class="actions">
                <ExportButton label=t!("data.export") format=JSON attr:data-testid="export-json" />
                <ExportButton label=t!("data.export_csv") format=CSV attr:data-testid="export-csv" />
                <label class="button">
                    {t!("data.import")}
                    <input
                        class="visually-hidden"
                        type="file"
                        accept=".json,application/json"
                        data-testid="import"
                        on:change:target=move |event| import(event.target())
                    />
                </label>
            </div>
            <Confirm label=t!("data.erase") id="erase" question=t!("data.erase_question") answer=t!("data.erase_answer") on_confirm=erase />
            <Status text=status attr:data-testid="data-status" />
        </section>
    }
}

pub struct Format {
    extension: &'static str,
    media_type: &'static str,
    write: fn(&Archive) -> String,
}

pub const JSON: Format = Format { extension: "json", media_type: "application/json", write: Archive::export };
const CSV: Format =
    Format { extension: "csv", media_type: "text/csv", write: |archive| archive.history().csv() };

#[component]
pub fn ExportButton(label: String, format: Format) -> impl IntoView {
    let game = expect_context::<GameStore>();
    let offered = StoredValue::new_local(None);
    let export = move |_| {
        let name = format!("simon-{}.{}", game.today.get_untracked(), format.extension);
        let content = game.ask(|state| (format.write)(state.archive()));
        let download = files::make(&name, format.media_type, &content.into()).and_then(Download::of);
        download.iter().for_each(Download::save);
        offered.set_value(download);
    };
    view! { <Button icon=icons::DOWNLOAD label on:click=export /> }
}
