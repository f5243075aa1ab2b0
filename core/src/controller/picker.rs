//! The picker's draft: the options that the player is choosing. The board changes only when Done opens them.

use rand::Rng;

use super::board::{BoardController, OpenEvent};
use super::context::Context;
use crate::game::{Mode, ModeOption, OptionKey, Task, Variant};
use crate::links::{Link, NextGame};

/// The lives that the picker suggests for a player's first Party. A link that names none gives one.
const FIRST_PARTY_LIVES: u8 = 3;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum PickerEvent {
    /// Turns to the page with this mode's options.
    ShowOptions(Mode),
    /// Turns back to the page of games, and forgets the draft.
    ShowGames,
    /// Sets all of Practice's options to those of a named task.
    ChooseTask(Task),
    /// A radio button was chosen, or a number typed. The text is as a link writes it, such as `slow` or `12`.
    SetOption(OptionKey, String),
    /// The switch "Same lights for everyone" was turned on or off.
    SetSameLights(bool),
}

#[derive(Default)]
pub(crate) struct Picker {
    /// `None` on the page of games.
    pub draft: Option<Draft>,
}

pub(crate) struct Draft {
    pub variant: Variant,
    /// The lights of a set task. `None` while "Same lights for everyone" is off.
    pub seed: Option<u32>,
    /// Each field that holds something its option cannot take, such as `120` for `from`, with that text.
    /// `variant` keeps the option's last good value, which must not be opened while the field shows another.
    pub bad_fields: Vec<(&'static ModeOption, String)>,
}

impl Picker {
    pub fn handle(&mut self, event: PickerEvent, board: &BoardController, context: &mut Context) {
        match (event, &mut self.draft) {
            (PickerEvent::ShowOptions(mode), _) => {
                let variant = board.suggested(mode, context);
                let seed = board.set_task_seed(variant, context);
                self.draft = Some(Draft { variant, seed, bad_fields: Vec::new() });
            }
            (PickerEvent::ShowGames, _) => self.draft = None,
            (PickerEvent::ChooseTask(task), Some(draft)) => {
                draft.variant = task.variant();
                draft.bad_fields.clear();
            }
            (PickerEvent::SetOption(key, text), Some(draft)) => draft.set_option(key, text),
            (PickerEvent::SetSameLights(is_on), Some(draft)) => {
                draft.seed = is_on.then(|| context.random.next_u32());
            }
            (_, None) => {}
        }
    }
}

impl Draft {
    /// The event that puts the draft on the board.
    pub fn open_event(&self) -> OpenEvent {
        match self.variant.mode() {
            Mode::Practice => OpenEvent::Task { variant: self.variant, seed: self.seed },
            _ => OpenEvent::Mode(self.variant),
        }
    }

    /// The link that opens the same on another device.
    pub fn link(&self) -> Link {
        Link::to(self.variant, self.seed.map_or(NextGame::Fresh, NextGame::Seed))
    }

    fn set_option(&mut self, key: OptionKey, text: String) {
        let Some(option) = self.variant.mode().option(key) else { return };
        self.bad_fields.retain(|(other, _)| other.key != key);
        match option.parse(&text) {
            Some(value) => self.variant = self.variant.with(key, value),
            None => self.bad_fields.push((option, text)),
        }
    }
}

impl BoardController {
    /// The options with which the picker offers `mode`: those on the board, or else those of the player's
    /// latest paused game of that mode, or else those that the player last used in it.
    pub fn suggested(&self, mode: Mode, context: &Context) -> Variant {
        if !mode.asks_for_options() {
            return Variant::from(mode);
        }
        let is_of_mode = |variant: &Variant| variant.mode() == mode;
        let on_board = self.link().variant.filter(is_of_mode);
        let unfinished = context.records().unfinished_of(context.player_id);
        let paused = unfinished.rev().map(|game| game.variant()).find(is_of_mode);
        let last_used = context.player().remembered(mode);
        let first_time = Variant::from(mode).with(OptionKey::Lives, FIRST_PARTY_LIVES);
        on_board.or(paused).or(last_used).unwrap_or(first_time)
    }

    /// The seed of the set task with these options, if one is on the board or is the latest that is paused.
    fn set_task_seed(&self, variant: Variant, context: &Context) -> Option<u32> {
        if variant.mode() != Mode::Practice {
            return None;
        }
        let link = self.link();
        if link.variant != Some(variant) {
            let paused = context.records().unfinished_in(context.player_id, variant).next()?;
            return paused.summary.task_seed();
        }
        match link.next {
            NextGame::Seed(seed) => Some(seed),
            _ => None,
        }
    }
}
