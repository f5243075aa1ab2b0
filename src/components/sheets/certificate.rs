//! A picture of a win or a new best, to save or share.

use leptos::prelude::*;
use leptos::task::spawn_local;
use web_sys::File;

use super::settings::Signature;
use super::share::send;
use crate::browser::canvas::{self, Canvas};
use crate::browser::files::FileAddress;
use crate::browser::share::Parcel;
use crate::components::widgets::{Button, Status};
use crate::game::Outcome;
use crate::store::{GameResult, GameStore, effect};

const WIDTH: u32 = 1200;
const HEIGHT: u32 = 900;
const NIGHT: &str = "#101116";
const GOLD: &str = "#e8c466";
const PAPER: &str = "#f6f3ea";
const GREY: &str = "#aeb0ba";
/// Clockwise from the bottom right.
const LAMPS: [&str; 4] = ["#3d9bff", "#ffd52e", "#2fe06a", "#ff4545"];
const DIGITS: &str = "700 96px Orbitron, sans-serif";

#[derive(Clone, PartialEq)]
struct Wording {
    name: String,
    feat: &'static str,
    mode: String,
    score: String,
    date: String,
}

impl Wording {
    fn of(result: &GameResult) -> Self {
        let summary = &result.summary;
        Self {
            name: if summary.name.is_empty() { "A fine player".into() } else { summary.name.clone() },
            feat: if summary.outcome == Outcome::Won { "won at" } else { "set a new best at" },
            mode: summary.mode.title()
                + &summary.mark.map(|mark| format!(" ({})", mark.name())).unwrap_or_default(),
            score: summary.score_text(),
            date: summary.day.spelt(),
        }
    }

    fn sentence(&self) -> String {
        let Self { name, feat, mode, score, date } = self;
        format!("{name} {feat} {mode}, scoring {score}, on {date}.")
    }

    async fn draw(&self) -> Option<File> {
        canvas::load_font(DIGITS).await;
        let canvas = Canvas::new(WIDTH, HEIGHT, NIGHT)?;
        let middle = f64::from(WIDTH) / 2.0;
        let write = |text: &str, y: f64, room: f64, font: &str, colour: &str| {
            canvas.text(text, (middle, y), room, font, colour);
        };
        canvas.frame(30.0, 5.0, GOLD);
        canvas.frame(44.0, 1.5, GOLD);
        write("S I M O N", 132.0, 900.0, "700 44px Orbitron, sans-serif", GOLD);
        write(&self.name, 624.0, 1000.0, "italic 80px Georgia, serif", PAPER);
        write(self.feat, 682.0, 1000.0, "36px Georgia, serif", GREY);
        write(&self.mode, 750.0, 1000.0, "56px Georgia, serif", GOLD);
        write(&self.date, 814.0, 1000.0, "34px Georgia, serif", GREY);
        write(&self.score, 380.0, 180.0, DIGITS, PAPER);
        canvas.glow(36.0);
        for (quarter, lamp) in (0..).map(f64::from).zip(LAMPS) {
            canvas.arc(
                (middle, 345.0),
                142.0,
                58.0,
                (quarter / 4.0 + 0.008, (quarter + 1.0) / 4.0 - 0.008),
                lamp,
            );
        }
        canvas.into_png("simon-certificate.png").await
    }
}

#[component]
pub fn Certificate() -> impl IntoView {
    let game = GameStore::here();
    let status = RwSignal::new(String::new());
    let picture = RwSignal::new_local(None::<(File, FileAddress)>);
    let wording = move || game.result().as_ref().map(Wording::of);
    effect(move || {
        let Some(drawn) = wording() else { return };
        spawn_local(async move {
            let made =
                drawn.draw().await.and_then(|file| FileAddress::of(&file).map(|address| (file, address)));
            // The name may have changed again meanwhile.
            if untrack(wording) == Some(drawn) {
                status.try_set(
                    if made.is_some() { "" } else { "This browser cannot draw the certificate." }.into(),
                );
                picture.try_set(made);
            }
        });
    });

    let save = move || picture.read_untracked().iter().for_each(|(_, address)| address.download());
    let share = move || {
        for (file, _) in picture.read_untracked().iter() {
            send(&Parcel::file(file), status, "Sharing failed. Save the picture instead.");
        }
    };
    let preview = move || {
        let picture = picture.read();
        let Some((file, address)) = picture.as_ref() else { return ().into_any() };
        let sendable = Parcel::file(file).can_be_sent();
        let sentence = untrack(wording).as_ref().map(Wording::sentence).unwrap_or_default();
        view! {
            <img class="certificate" src=address.url.clone() alt=sentence />
            <div class="actions">
                <Button label="Save picture" testid="save-certificate" tone="primary" on_press=save />
                {sendable.then(|| view! { <Button label="Share…" testid="send" on_press=share /> }.into_any())}
            </div>
        }
        .into_any()
    };
    let named = untrack(|| game.result()).is_some_and(|result| result.rules.ranks());
    view! {
        {named.then(|| view! { <Signature sign_result=true /> }.into_any())}
        {preview}
        <Status text=status testid="share-status" />
    }
}
