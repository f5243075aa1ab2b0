//! Fetches the player's language, and makes it the one that `t!` speaks.

use gloo_timers::callback::Timeout;
use leptos::prelude::*;
use leptos::task::spawn_local;
use simon_core::text::languages::{self, ENGLISH, Language};
use simon_core::text::{self, Messages};

use super::game::GameStore;
use crate::browser::intl::{self, Locale};
use crate::browser::{files, worker};

/// A download that takes longer leaves the game in English until it arrives.
const LONGEST_WAIT_MILLIS: u32 = 5_000;

#[derive(Clone, Copy)]
pub struct LanguageStore {
    /// `None` until the first has arrived, so that no English is shown in the meantime.
    pub current: RwSignal<Option<&'static Language>>,
    /// A language that could not be fetched. English is used in its place.
    pub failed: RwSignal<Option<&'static Language>>,
    /// The language when the player used the menu, which takes the focus back if the page is redrawn in another.
    pub before_choice: StoredValue<Option<&'static Language>>,
}

impl LanguageStore {
    pub(super) fn new(store: GameStore) -> Self {
        let this = Self {
            current: RwSignal::new(None),
            failed: RwSignal::new(None),
            before_choice: StoredValue::new(None),
        };
        let wanted = Memo::new(move |_| {
            let chosen = store.page.read().settings.language.clone();
            languages::choose(chosen.iter().chain(&intl::preferred_languages()).map(String::as_str))
        });
        Effect::new(move || {
            let language = wanted.get();
            spawn_local(async move {
                // The player may have chosen again meanwhile.
                let show = move |messages: Option<Messages>| {
                    if wanted.get_untracked() == language {
                        this.failed.set(messages.is_none().then_some(language));
                        let shown = if messages.is_some() { language } else { ENGLISH };
                        this.switch_to(shown, messages.unwrap_or_default());
                    }
                };
                let _deadline = Timeout::new(LONGEST_WAIT_MILLIS, move || show(None));
                show(fetch(language).await);
            });
        });
        this
    }

    fn switch_to(self, language: &'static Language, messages: Messages) {
        // The browser's own tag for the language has its region, which decides how dates are written.
        let preferred = intl::preferred_languages();
        let regional = preferred.iter().find(|tag| tag.split('-').next() == language.tag.split('-').next());
        let regional = regional
            .filter(|tag| tag.len() <= "en-GB".len() && languages::choose([tag.as_str()]) == language);
        text::use_language(
            language,
            messages,
            Box::new(Locale::new(regional.map_or(language.tag, String::as_str))),
        );
        if self.current.get_untracked() != Some(language) {
            self.current.set(Some(language));
        }
    }
}

async fn fetch(language: &Language) -> Option<Messages> {
    if language == ENGLISH {
        return Some(Messages::new());
    }
    let path = format!("locales/{}.json", language.tag);
    let messages = serde_json::from_str(&files::fetch_text(&path).await?).ok()?;
    spawn_local(async move { _ = worker::keep_offline(&path).await });
    Some(messages)
}
