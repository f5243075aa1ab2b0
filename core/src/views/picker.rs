//! The picker: every mode, and below them the options of the one that is being chosen.

use super::controls::{ButtonView, Choice, Choices};
use super::share::Message;
use crate::controller::{Dialog, State};
use crate::game::{Mode, ModeOption, OptionKey, Task, Values, Variant};
use crate::links::{Link, NextGame};
use crate::text::{modes, t};

#[derive(Clone, Debug, PartialEq)]
pub struct PickerView {
    pub tiles: Vec<ModeTile>,
    /// The mode that is being chosen, with its options so far. The board changes only on Done.
    pub draft: Variant,
    /// Practice's named tasks, each with a line about it.
    pub tasks: Vec<(Choice<Variant>, String)>,
    /// Empty if the mode opens at once.
    pub options: Vec<OptionView>,
    /// Explains the chosen game, in a mode whose choices are different games.
    pub note: Option<String>,
    /// Opens the list of duels, if the player has any.
    pub duels: Option<ButtonView>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct ModeTile {
    pub mode: Mode,
    pub name: String,
    pub blurb: String,
    pub is_chosen: bool,
    pub has_paused_game: bool,
    /// What the tile offers.
    pub variant: Variant,
    /// The mode has no options to ask for.
    pub opens_at_once: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub enum OptionView {
    Radios(Choices<Variant>),
    Number { label: String, key: OptionKey, least: u8, most: u8, value: String },
}

impl PickerView {
    /// `draft` is `None` until the player has chosen something.
    pub fn of(state: &State, draft: Option<Variant>) -> Self {
        let draft = draft.or(state.board.drill().map(|drill| drill.from)).unwrap_or(state.variant());
        let (mode, paused) = (draft.mode(), state.paused_variants());
        let tile = |own: Mode| {
            let variant =
                if own == mode && own.asks_for_options() { draft } else { state.suggested(own, &paused) };
            ModeTile {
                mode: own,
                name: modes::name(own),
                blurb: modes::blurb(own),
                is_chosen: own == mode,
                has_paused_game: paused.iter().any(|it| it.with_strict(false) == variant.with_strict(false)),
                variant,
                opens_at_once: !own.asks_for_options(),
            }
        };
        let task = |task: Task| {
            let choice =
                Choice::new(task.key(), modes::task_name(task), task.variant() == draft, task.variant());
            (choice, modes::task_blurb(task))
        };
        let options = if mode.asks_for_options() { mode.options() } else { &[] };
        Self {
            tiles: Mode::ALL.map(tile).into(),
            draft,
            tasks: if mode == Mode::Practice { Task::ALL.map(task).into() } else { Vec::new() },
            options: options.iter().map(|option| option_view(option, draft)).collect(),
            note: matches!(mode, Mode::Twist | Mode::Original).then(|| modes::hint(draft)),
            duels: (!state.cache.duels.is_empty())
                .then(|| ButtonView::opening(t!("duel.title"), "picker-duels", Dialog::Duels)),
        }
    }

    /// The draft with a number that was typed, or else why that number will not do.
    pub fn with_number(&self, key: OptionKey, typed: &str) -> Result<Variant, String> {
        let mode = self.draft.mode();
        let Some(option) = mode.options().iter().find(|option| option.key == key) else {
            return Ok(self.draft);
        };
        option.parse(typed).map(|value| self.draft.with(key, value)).ok_or_else(|| {
            let [least, most] =
                [option.choices().min(), option.choices().max()].map(|end| u32::from(end.unwrap_or(0)));
            t!("picker.out_of_range", option = modes::option_name(mode, key), least = least, most = most)
        })
    }

    /// Why the draft cannot be opened.
    pub fn problem(&self) -> Option<String> {
        let rules = self.draft.rules();
        rules.goal.is_some_and(|goal| goal < rules.first).then(|| t!("picker.goal_below_start"))
    }

    /// A link to the task, from the page at `address`. A seed gives everybody the same lights.
    pub fn task_message(&self, address: &str, seed: Option<u32>) -> Message {
        let fragment = Link::to(self.draft, seed.map_or(NextGame::Fresh, NextGame::Seed)).to_send();
        Message::new(t!("title.mode", mode = modes::title(self.draft)), address, &fragment)
    }
}

fn option_view(option: &ModeOption, draft: Variant) -> OptionView {
    let (key, label) = (option.key, modes::option_name(draft.mode(), option.key));
    if let Values::Range(least, most) = option.values {
        return OptionView::Number { label, key, least, most, value: draft.text(key) };
    }
    let mut values: Vec<u8> = option.choices().collect();
    // The default comes first in the table, but numbers read better in order, with endless lives last.
    values.sort_unstable_by_key(|&value| (key == OptionKey::Lives && value == 0, value));
    let choice = |value| {
        let is_chosen = draft.value(key) == Some(value);
        Choice::new(option.text(value), modes::choice(option, value), is_chosen, draft.with(key, value))
    };
    OptionView::Radios(Choices { label, name: key.name(), choices: values.into_iter().map(choice).collect() })
}
