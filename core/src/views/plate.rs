//! The plates that carry Encore's switches and the 1978 toy's controls.

use super::controls::{ButtonView, Choice, Choices};
use crate::controller::{OpenEvent, PlayEvent, Recall, State};
use crate::game::{Mode, ModeOption, OptionKey, Outcome, Panel, Prompt, Stage, View};
use crate::text::{modes, t};

#[derive(Clone, Debug, PartialEq)]
pub enum PlateView {
    Encore(EncoreView),
    Toy(Box<ToyView>),
}

#[derive(Clone, Debug, PartialEq)]
pub struct EncoreView {
    pub is_on: bool,
    /// What the count window shows.
    pub count: String,
    /// The window's `data-blink`: `alarm` after a miss, `twice` in the countdown, and otherwise empty.
    pub blink: &'static str,
    pub is_strict_lit: bool,
    pub can_switch_strict: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub struct ToyView {
    /// LAST and LONGEST, each with whether it has something to play.
    pub recalls: [(ButtonView, bool); 2],
    /// The slide switches, each of which sets one of the mode's options.
    pub slides: Vec<Choices>,
    /// The switches cannot be moved while a game runs.
    pub is_locked: bool,
}

impl PlateView {
    /// `None` in a mode that has no plate.
    pub(super) fn of(state: &State, view: &View) -> Option<Self> {
        match state.rules().panel {
            Panel::Plain | Panel::Target => None,
            Panel::Switches => Some(Self::Encore(encore(state, view.prompt, view.length))),
            Panel::Recall => Some(Self::Toy(Box::new(toy(state, view.stage)))),
        }
    }
}

/// `length` is that of the sequence, which the count window shows during a game.
fn encore(state: &State, prompt: Prompt, length: usize) -> EncoreView {
    let count = match (prompt, length) {
        (Prompt::SwitchOn, _) => String::new(),
        (Prompt::Missed(_), _) => "!!".into(),
        (Prompt::Finished(Outcome::Won), _) => "WIN".into(),
        (Prompt::Start | Prompt::Countdown(_) | Prompt::Finished(_), _) | (_, 0) => "--".into(),
        _ => format!("{length:02}"),
    };
    let blink = match prompt {
        Prompt::Missed(_) => "alarm",
        Prompt::Countdown(_) => "twice",
        _ => "",
    };
    let is_on = prompt != Prompt::SwitchOn;
    let is_strict_lit = is_on && state.rules().is_strict();
    EncoreView { is_on, count, blink, is_strict_lit, can_switch_strict: state.board.can_switch_strict() }
}

fn toy(state: &State, stage: Stage) -> ToyView {
    let recall = |label, test_id, recall: Recall| {
        let can_play = state.cache.can_recall[recall as usize] && !stage.under_way();
        (ButtonView::new(label, test_id, PlayEvent::Recall(recall)), can_play)
    };
    // GAME is marked 1 to 3, and SKILL with the lengths that win.
    let slide = |option: &ModeOption| {
        let is_game = option.key == OptionKey::Game;
        let position = |value: u8| {
            let mark = if is_game { value.to_string() } else { modes::choice(option, value) };
            let variant = state.variant().with(option.key, value);
            Choice::new(option.text(value), mark, variant == state.variant(), OpenEvent::Switch(variant))
        };
        let label = if is_game { t!("plate.game") } else { t!("plate.skill") };
        let name = if is_game { "slide-game" } else { "slide-skill" };
        Choices { label, name, choices: option.choices().map(position).collect() }
    };
    ToyView {
        recalls: [
            recall(t!("plate.last"), "last", Recall::Last),
            recall(t!("plate.longest"), "longest", Recall::Longest),
        ],
        slides: Mode::Original.options().iter().map(slide).collect(),
        is_locked: stage.under_way() && stage != Stage::Paused,
    }
}
