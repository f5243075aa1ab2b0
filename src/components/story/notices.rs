//! Messages about a link, storage, sound, the language or an update.

use leptos::prelude::*;
use simon_core::controller::Event;
use simon_core::text::{self, problems, t};

use crate::components::focus::Focus;
use crate::components::widgets::Button;
use crate::store::{GameStore, LanguageStore, Updates};

#[component]
pub fn Notices() -> impl IntoView {
    let game = expect_context::<GameStore>();
    let (updates, language) = (expect_context::<Updates>(), expect_context::<LanguageStore>());
    let focus = expect_context::<Focus>();
    // An update reloads the page, so it waits for the game to end and for everything to be saved.
    let offers_update = move || updates.is_waiting() && !game.is_under_way() && !game.has_unsaved_games.get();
    let message = Memo::new(move |_| {
        let mut sentences: Vec<String> = game.notices.read().iter().map(problems::notice).collect();
        sentences.extend(language.failed.get().map(problems::language));
        sentences.extend(offers_update().then(|| t!("notice.update")));
        text::sentences(sentences)
    });
    let dismiss = move |_| {
        if offers_update() {
            updates.postpone();
        }
        language.failed.set(None);
        game.send(Event::DismissNotices);
        focus.rest_if_lost();
    };
    view! {
        <div role="alert">
            <Show when=move || !message.read().is_empty()>
                <div class="notice" data-testid="notice">
                    <p prop:textContent=message></p>
                    <Show when=offers_update>
                        <Button
                            label=t!("notice.apply")
                            class:primary=true
                            attr:data-testid="update"
                            on:click=move |_| updates.apply()
                        />
                    </Show>
                    <button
                        class="button"
                        data-testid="dismiss"
                        on:click=dismiss
                        prop:textContent=move || {
                            if offers_update() { t!("notice.later") } else { t!("notice.ok") }
                        }
                    ></button>
                </div>
            </Show>
        </div>
    }
}
