//! Fetches the player's language, and makes it the one that `t!` speaks.

use gloo_timers::callback::Timeout;
use leptos::prelude::*;
use leptos::task::spawn_local;
use simon_core::controller::NoticeEvent;
use simon_core::text::languages::{self, ENGLISH, Language};
use simon_core::text::{self, Messages};

use super::game::GameStore;
use super::updates::Updates;
use crate::browser::intl::{self, Locale};
use crate::browser::{files, page, worker};

/// If a download takes longer, the game goes on in another language until it arrives.
const LONGEST_WAIT_MILLIS: u32 = 5_000;

#[derive(Clone, Copy)]
pub struct LanguageStore {
    /// The language that the page is in.
    current: RwSignal<Option<&'static Language>>,
    /// The language that it should be in.
    wanted: Memo<&'static Language>,
    /// The language that was wanted last, if its download has failed.
    missing: RwSignal<Option<&'static Language>>,
    store: GameStore,
}

impl LanguageStore {
    pub(super) fn new(store: GameStore, updates: Updates) -> Self {
        let wanted = store.app.part(|app| choose(app.language.as_deref()));
        let languages = Self { current: RwSignal::new(None), wanted, missing: RwSignal::new(None), store };
        Effect::new(move || spawn_local(languages.load(wanted.get())));
        for name in ["online", "visibilitychange"] {
            page::listen(name, move |_: &web_sys::Event| spawn_local(languages.try_again()));
        }

        // The first screen does without formatters, and a game's countdown has time to spare for them.
        let is_under_way = store.screen.part(|screen| screen.is_under_way());
        Effect::new(move || {
            if is_under_way.get() {
                spawn_local(async {
                    page::next_paint().await;
                    intl::warm_up();
                });
            }
        });

        // The service worker refuses a language file of any version but its own. So once the host has a newer
        // version, a language that is new to this device comes only with the update.
        Effect::new(move || {
            let Some(language) = languages.missing.get() else { return };
            if !updates.has_arrived() {
                updates.look();
            } else if page::is_online() {
                updates.offer_again();
                store.send(NoticeEvent::LanguageNeedsUpdate(language.name));
            }
        });
        languages
    }

    /// `None` until the first has arrived, so that no English is shown in the meantime.
    pub fn current(self) -> ReadSignal<Option<&'static Language>> {
        self.current.read_only()
    }

    /// Switches to `language` once it is downloaded, or says that it could not be.
    async fn load(self, language: &'static Language) {
        self.missing.set(None);
        if self.current.get_untracked() == Some(language) {
            return self.store.send(NoticeEvent::LanguageArrived);
        }
        // Returning from this function drops the timeout, which cancels it.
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

    /// Downloads the wanted language once more, if the page has had to make do with another.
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
            self.missing.set(None);
            self.store.send(NoticeEvent::LanguageArrived);
            self.switch_to(language, messages);
        }
    }

    /// Says that `language` is missing. The page keeps the language that it has, or else takes English.
    fn give_up(self, language: &'static Language) {
        if self.wanted.get_untracked() == language {
            self.store.send(NoticeEvent::LanguageFailed(language.name));
            self.missing.set(Some(language));
            if self.current.get_untracked().is_none() {
                self.switch_to(ENGLISH, Messages::new());
            }
        }
    }

    /// Makes `t!` speak `language`, and draws the page afresh in it.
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
    let of_browser = intl::preferred_languages();
    languages::choose(chosen.into_iter().chain(of_browser.iter().map(String::as_str)))
}

/// Downloads a language's messages, or returns `None` if that fails. English is built in, and needs none.
async fn fetch(language: &Language) -> Option<Messages> {
    if language == ENGLISH {
        return Some(Messages::new());
    }
    let path = format!("locales/{}.json", language.tag);
    let messages = serde_json::from_str(&files::fetch_text(&path).await?).ok()?;
    spawn_local(async move { _ = worker::keep_offline(&path).await });
    Some(messages)
}
