//! Fetches the player's language, and makes it the one that `t!` speaks.

use gloo_timers::callback::Timeout;
use leptos::prelude::*;
use leptos::task::spawn_local;
use simon_core::controller::NoticeEvent;
use simon_core::text::languages::{self, ENGLISH, Language};
use simon_core::text::{self, Messages};

use super::game::GameStore;
use crate::browser::intl::{self, Locale};
use crate::browser::{files, page, worker};

/// If a download takes longer, the game goes on in another language until it arrives.
const LONGEST_WAIT_MILLIS: u32 = 5_000;

#[derive(Clone, Copy)]
pub struct LanguageStore {
    current: RwSignal<Option<&'static Language>>,
    wanted: Memo<&'static Language>,
    store: GameStore,
}

impl LanguageStore {
    pub(super) fn new(store: GameStore) -> Self {
        let wanted = store.app.part(|app| choose(app.language.as_deref()));
        let this = Self { current: RwSignal::new(None), wanted, store };
        Effect::new(move || spawn_local(this.load(wanted.get())));
        for name in ["online", "visibilitychange"] {
            page::listen(name, move |_: &web_sys::Event| spawn_local(this.try_again()));
        }
        this
    }

    /// `None` until the first has arrived, so that no English is shown in the meantime.
    pub fn current(self) -> ReadSignal<Option<&'static Language>> {
        self.current.read_only()
    }

    async fn load(self, language: &'static Language) {
        if self.current.get_untracked() == Some(language) {
            return self.store.send(NoticeEvent::LanguageArrived);
        }
        let _deadline = Timeout::new(LONGEST_WAIT_MILLIS, move || self.give_up(language));
        if let Some(messages) = fetch(language).await {
            return self.arrive(language, messages);
        }
        // Offline, the browser's own language may be at hand from an earlier visit.
        let second_best = choose(None);
        if self.current.get_untracked().is_none()
            && second_best != language
            && let Some(messages) = fetch(second_best).await
        {
            self.switch_to(second_best, messages);
        }
        self.give_up(language);
    }

    async fn try_again(self) {
        let language = self.wanted.get_untracked();
        if self.current.get_untracked().is_some_and(|current| current != language)
            && let Some(messages) = fetch(language).await
        {
            self.arrive(language, messages);
        }
    }

    fn arrive(self, language: &'static Language, messages: Messages) {
        // The player may have chosen again meanwhile.
        if self.wanted.get_untracked() == language {
            self.store.send(NoticeEvent::LanguageArrived);
            self.switch_to(language, messages);
        }
    }

    /// The page keeps the language that it has, or else takes English.
    fn give_up(self, language: &'static Language) {
        if self.wanted.get_untracked() == language {
            self.store.send(NoticeEvent::LanguageFailed(language.name));
            if self.current.get_untracked().is_none() {
                self.switch_to(ENGLISH, Messages::new());
            }
        }
    }

    fn switch_to(self, language: &'static Language, messages: Messages) {
        if self.current.get_untracked() != Some(language) {
            let locale = Locale::new(languages::with_region(language, &intl::preferred_languages()));
            text::use_language(language, messages, Box::new(locale));
            self.store.publish_all();
            self.current.set(Some(language));
        }
    }
}

/// The language chosen in Settings, or else the browser's.
fn choose(chosen: Option<&str>) -> &'static Language {
    languages::choose(chosen.into_iter().chain(intl::preferred_languages().iter().map(String::as_str)))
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
