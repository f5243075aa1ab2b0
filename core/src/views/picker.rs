//! The picker's two pages: the games, and then the options of the one that was chosen.

use super::controls::{ButtonView, Choice, Choices, FieldView};
use super::duels;
use super::share::ShareText;
use crate::controller::{Dialog, Draft, Event, OpenEvent, PickerEvent, State};
use crate::game::{Mode, ModeOption, OptionKey, Task, Values, Variant};
use crate::text::{dotted, modes, t};

/// The heading of the dialog: "Choose a game", and then the name of the game that was chosen.
pub(super) fn title(state: &State) -> String {
    match &state.picker.draft {
        Some(draft) => modes::name(draft.variant.mode()),
        None => t!("picker.title"),
    }
}

/// The first page.
#[derive(Clone, Debug, PartialEq)]
pub struct GamesView {
    pub tiles: Vec<GameTile>,
    /// Opens the list of duels, if the player has any.
    pub duels: Option<ButtonView>,
    /// That button has the same dot as the header, because a duel waits for the player.
    pub has_owed_move: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub struct GameTile {
    /// `None` on the tile for Quick, which is Classic at another pace.
    pub mode: Option<Mode>,
    pub name: String,
    pub blurb: String,
    pub is_on_board: bool,
    pub has_paused_game: bool,
    /// Opens the game, or turns to its options if it has any to ask for.
    pub event: Event,
}

impl GamesView {
    pub fn of(state: &State) -> Self {
        let mut tiles = Vec::new();
        for &mode in Mode::OFFERED {
            tiles.push(GameTile::of(state, state.board.suggested(mode, &state.context)));
            if mode == Mode::Classic {
                tiles.push(GameTile::of(state, Variant::classic(true)));
            }
        }
        let has_owed_move = duels::is_owed_elsewhere(state);
        let label = dotted([Some(t!("duel.title")), has_owed_move.then(|| t!("duel.your_move"))]);
        let has_duels = !state.cache.duels.is_empty();
        let duels = has_duels.then(|| ButtonView::opening(label, "picker-duels", Dialog::Duels));
        Self { tiles, duels, has_owed_move }
    }
}

impl GameTile {
    /// `variant` is what the tile opens, or the options that its page begins with.
    fn of(state: &State, variant: Variant) -> Self {
        let mode = variant.mode();
        // During a drill, the game that the drill came from counts as the one on the board.
        let on_board = state.board.drill().map_or(state.variant(), |drill| drill.from);
        // Strict can change during a game, so a paused Encore is found with it on or off.
        let is_same_game = |paused: &Variant| paused.with_strict(false) == variant.with_strict(false);
        let tile = Self {
            mode: Some(mode),
            name: modes::name(mode),
            blurb: modes::blurb(mode),
            is_on_board: on_board.mode() == mode && on_board.is_quick() == variant.is_quick(),
            has_paused_game: state.paused_variants().iter().any(is_same_game),
            event: if mode.asks_for_options() {
                PickerEvent::ShowOptions(mode).into()
            } else {
                OpenEvent::Mode(variant).into()
            },
        };
        if variant.is_quick() {
            return Self { mode: None, name: t!("picker.quick"), blurb: modes::hint(variant), ..tile };
        }
        tile
    }
}

/// The second page.
#[derive(Clone, Debug, PartialEq)]
pub struct OptionsView {
    pub mode: Mode,
    /// Practice's named tasks. Its `options` are then folded away under them.
    pub tasks: Option<DescribedChoices>,
    pub options: Vec<OptionView>,
    /// Practice's switch "Same lights for everyone", and the note that explains it.
    pub same_lights: Vec<FieldView>,
    /// A link to the Practice task that Done would open. Absent while there is a problem.
    pub message: Option<ShareText>,
    /// Why these options cannot be opened. Empty if they can.
    pub problem: String,
    pub back: ButtonView,
    /// What Done sends. Absent while there is a problem.
    pub done: Option<Event>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum OptionView {
    Radios(Choices),
    /// For an option whose values are different games, such as Twist's.
    Described(DescribedChoices),
    Number(NumberFieldView),
}

/// Radio buttons that each have a line of explanation.
#[derive(Clone, Debug, PartialEq)]
pub struct DescribedChoices {
    pub choices: Choices,
    /// In the order of the choices.
    pub descriptions: Vec<String>,
}

/// A field that sends [`PickerEvent::SetOption`] with its `key` and whatever is typed.
#[derive(Clone, Debug, PartialEq)]
pub struct NumberFieldView {
    pub label: String,
    pub key: OptionKey,
    pub least: u8,
    pub most: u8,
    /// What the field holds, even if the option cannot take it.
    pub text: String,
    pub is_bad: bool,
}

impl OptionsView {
    /// `address` is the page's own, without a fragment. `None` while the picker shows the games.
    pub fn of(state: &State, address: &str) -> Option<Self> {
        let draft = state.picker.draft.as_ref()?;
        let mode = draft.variant.mode();
        let is_practice = mode == Mode::Practice;
        let problem = problem(draft);
        Some(Self {
            mode,
            tasks: is_practice.then(|| tasks(draft)),
            options: mode.options().iter().map(|option| option_view(option, draft)).collect(),
            same_lights: if is_practice { same_lights(draft) } else { Vec::new() },
            message: (is_practice && problem.is_none()).then(|| message(draft, address)),
            back: ButtonView::new(t!("picker.back"), "picker-back", PickerEvent::ShowGames),
            done: problem.is_none().then(|| draft.open_event().into()),
            problem: problem.unwrap_or_default(),
        })
    }
}

/// Why the draft cannot be opened, or `None` if it can.
fn problem(draft: &Draft) -> Option<String> {
    if let Some((option, _)) = draft.bad_fields.first() {
        let name = modes::option_name(draft.variant.mode(), option.key);
        let least = u32::from(option.choices().min()?);
        let most = u32::from(option.choices().max()?);
        return Some(t!("picker.out_of_range", option = name, least = least, most = most));
    }
    let rules = draft.variant.rules();
    (rules.goal? < rules.first).then(|| t!("picker.goal_below_start"))
}

fn tasks(draft: &Draft) -> DescribedChoices {
    let choice = |task: Task| {
        let is_chosen = task.variant() == draft.variant && draft.bad_fields.is_empty();
        Choice::new(task.key(), modes::task_name(task), is_chosen, PickerEvent::ChooseTask(task))
    };
    DescribedChoices {
        choices: Choices { label: t!("picker.tasks"), name: "task", choices: Task::ALL.map(choice).into() },
        descriptions: Task::ALL.map(modes::task_blurb).into(),
    }
}

fn same_lights(draft: &Draft) -> Vec<FieldView> {
    let is_on = draft.seed.is_some();
    let event = PickerEvent::SetSameLights(!is_on).into();
    vec![
        FieldView::Switch { label: t!("picker.same_lights"), name: "same-lights", is_on, event },
        FieldView::Note(if is_on { t!("picker.same_lights_on") } else { t!("picker.same_lights_off") }),
    ]
}

fn message(draft: &Draft, address: &str) -> ShareText {
    let text = t!("title.mode", mode = modes::title(draft.variant));
    ShareText::new(text, address, &draft.link().to_send())
}

fn option_view(option: &ModeOption, draft: &Draft) -> OptionView {
    let key = option.key;
    let variant = draft.variant;
    let label = modes::option_name(variant.mode(), key);
    if let Values::Range(least, most) = option.values {
        let bad_field = draft.bad_fields.iter().find(|(other, _)| other.key == key);
        let text = bad_field.map_or_else(|| variant.text(key), |(_, typed)| typed.clone());
        return OptionView::Number(NumberFieldView {
            label,
            key,
            least,
            most,
            text,
            is_bad: bad_field.is_some(),
        });
    }

    // The table has the default first, but numbers read better in order, with endless lives (0) last.
    let mut values: Vec<u8> = option.choices().collect();
    values.sort_unstable();
    if key == OptionKey::Lives && values[0] == 0 {
        values.rotate_left(1);
    }
    let choice = |&value: &u8| {
        let is_chosen = variant.value(key) == Some(value);
        let event = PickerEvent::SetOption(key, option.text(value));
        Choice::new(option.text(value), modes::choice(option, value), is_chosen, event)
    };
    let choices = Choices { label, name: key.name(), choices: values.iter().map(choice).collect() };
    if !matches!(key, OptionKey::Twist | OptionKey::Game) {
        return OptionView::Radios(choices);
    }
    let descriptions = values.iter().map(|&value| modes::hint(variant.with(key, value))).collect();
    OptionView::Described(DescribedChoices { choices, descriptions })
}
