//! "How to play": the current mode's rules, then what holds in every mode, then the other modes.

use leptos::prelude::*;

use crate::components::widgets::{Line, Section};
use crate::game::{MODES, Place};
use crate::store::{Controls, GameStore};

const BASICS: &[&str] = &[
    "Press START. After the countdown, Simon lights the pads in a sequence. When it stops, press the same pads in \
     the same order. Between games the pads are free to try.",
    "You can pause at any time. Resuming shows the round again: the first such look is free, and later ones mark \
     the game as assisted. Scores are saved on this device as you earn them.",
];

const GAMEPAD: &str = "On a gamepad, use the face buttons or the D-pad: down for the top left pad, right for top \
                       right, up for bottom left and left for bottom right. Start plays and pauses; Select quits \
                       a paused game.";

#[component]
pub fn Help() -> impl IntoView {
    let (game, controls) = (GameStore::here(), Controls::here());
    let current = game.variant.get_untracked().mode();
    let keys = untrack(|| Place::ALL.map(|place| controls.key_legend(place)).join(", "));
    let keyboard = format!(
        "Tap or click the pads, or use the keys {keys} (or 1 to 4), from top left to bottom right. Enter or Space \
         starts, P pauses and M mutes. Settings can change the keys or switch them off."
    );
    let mut topics = vec![
        topic(current.name, current.help),
        topic("In every mode", BASICS),
        topic("Controls", &[&keyboard, GAMEPAD]),
    ];
    topics
        .extend(MODES.iter().filter(|mode| mode.key != current.key).map(|mode| topic(mode.name, mode.help)));
    topics
}

pub fn topic(title: &'static str, paragraphs: &[&str]) -> AnyView {
    let lines: Vec<AnyView> = paragraphs.iter().map(|&text| view! { <Line text /> }.into_any()).collect();
    view! { <Section title>{lines}</Section> }.into_any()
}
