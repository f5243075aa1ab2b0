//! The names of modes, options, settings, pads and players.

use super::catalog::{Argument, dotted, number, t};
use crate::game::{
    Growth, LEVELS, Mode, ModeOption, OptionKey, Pad, Patience, Place, Rules, Score, Scoring, Task, Variant,
};
use crate::records::{Name, Player, Records, Skin};

pub fn name(mode: Mode) -> String {
    t!(format!("mode.{}.name", mode.key()))
}

/// One line for the picker.
pub fn blurb(mode: Mode) -> String {
    t!(format!("mode.{}.blurb", mode.key()))
}

/// A paragraph for Help.
pub fn rules(mode: Mode) -> String {
    t!(format!("mode.{}.rules", mode.key()))
}

/// The label of one of a mode's options, such as "Lives".
pub fn option_name(mode: Mode, key: OptionKey) -> String {
    // Practice's `to` is a number field, in which 0 means that there is no goal.
    let name = if (mode, key) == (Mode::Practice, OptionKey::To) { "goal" } else { key.name() };
    t!(format!("option.{name}"))
}

/// The label of a value, such as "3" or "Endless", where the option's name stands beside it.
pub fn choice(option: &ModeOption, value: u8) -> String {
    match option.key {
        OptionKey::To | OptionKey::Players | OptionKey::Add | OptionKey::Pads => value.to_string(),
        OptionKey::Lives | OptionKey::Group if value != 0 => value.to_string(),
        OptionKey::Skill => LEVELS[usize::from(value) - 1].to_string(),
        key => t!(format!("option.{}.{}", key.name(), option.text(value))),
    }
}

/// The options in a few words, such as "2 new lights each round · timed". Those that say nothing are left out.
pub fn options(variant: Variant) -> String {
    if let Some(task) = Task::of(variant) {
        return task_name(task);
    }
    dotted(variant.link_options().map(|(option, value)| phrase(variant, option, value)))
}

/// One option's part of [`options`], such as "3 players". `None` for a value that goes without saying.
fn phrase(variant: Variant, option: &ModeOption, value: u8) -> Option<String> {
    let phrase = match (option.key, u32::from(value)) {
        (OptionKey::Pace | OptionKey::Twist | OptionKey::Game | OptionKey::Strict, _) => {
            choice(option, value)
        }
        (OptionKey::Add, 1) | (OptionKey::Timer, 0) => return None,
        (OptionKey::Timer | OptionKey::Clock, _) => t!("summary.timed"),
        (OptionKey::To | OptionKey::Skill, _) => t!("summary.to", length = variant.rules().goal?),
        (OptionKey::From, length) => t!("summary.from", length = length),
        (OptionKey::Lives, 0) => t!("summary.endless_lives"),
        (key, count) => t!(format!("summary.{}", key.name()), count = count),
    };
    Some(phrase)
}

/// The mode and its options, such as "Twist · By ear".
pub fn title(variant: Variant) -> String {
    let options = options(variant);
    if options.is_empty() {
        return name(variant.mode());
    }
    format!("{} · {options}", name(variant.mode()))
}

/// What to do in this variant, in one line.
pub fn hint(variant: Variant) -> String {
    let rules = variant.rules();
    let goal = rules.goal.unwrap_or_default();
    let timed = (variant.value(OptionKey::Timer) == Some(1)).then(|| t!("summary.timed"));
    match variant.mode() {
        Mode::Classic if variant.is_quick() => t!("hint.quick"),
        Mode::Twist => t!(format!("hint.{}", variant.text(OptionKey::Twist))),
        Mode::Original => t!(format!("hint.game_{}", variant.text(OptionKey::Game)), length = goal),
        Mode::Encore if rules.is_strict() => t!("hint.strict"),
        Mode::Goal => t!("hint.goal", length = goal),
        Mode::Leap if let Growth::By(step) = rules.growth => {
            dotted([Some(t!("summary.add", count = step)), timed.or(Some(t!("summary.untimed")))])
        }
        Mode::Party => dotted([Some(blurb(Mode::Party)), timed]),
        Mode::Practice => Task::of(variant).map_or_else(|| blurb(Mode::Practice), task_blurb),
        mode => blurb(mode),
    }
}

pub fn task_name(task: Task) -> String {
    t!(format!("task.{}.name", task.key()))
}

pub fn task_blurb(task: Task) -> String {
    t!(format!("task.{}.blurb", task.key()))
}

pub fn skin(skin: Skin) -> String {
    t!(format!("skin.{}", skin.key()))
}

pub fn patience(patience: Patience) -> String {
    t!(format!("patience.{}", patience.key()))
}

pub fn place(place: Place) -> String {
    t!(format!("place.{}", place.name()))
}

/// What a pad is called: its colour or, where the pads are alike, its place.
pub fn pad(pad: Pad, pads_alike: bool) -> String {
    if pads_alike { place(pad.home()) } else { t!(format!("pad.{}", pad.name())) }
}

pub fn pads(pads: impl IntoIterator<Item = Pad>, rules: &Rules) -> String {
    list(pads.into_iter().map(|it| pad(it, rules.pads_alike)))
}

pub fn list(items: impl IntoIterator<Item = String>) -> String {
    items.into_iter().collect::<Vec<_>>().join(&t!("list_separator"))
}

/// The name in the seat at `index`, or "Player 2" for the second seat if it has none.
pub fn seat(name: &Name, index: usize) -> Name {
    if name.is_empty() { Name::new(&t!("player.unnamed", number = index + 1)) } else { name.clone() }
}

/// The player's name, or a label such as "Player 2" if they have none.
pub fn player(records: &Records, player: &Player) -> Name {
    if !player.name.is_empty() {
        return player.name.clone();
    }
    let numbered = records.player_numbers().into_iter().find(|&(id, _)| id == player.id);
    Name::new(&t!("player.unnamed", number = numbered.map_or(1, |(_, number)| number)))
}

/// The player's picture and name, for a menu.
pub fn pictured(records: &Records, person: &Player) -> String {
    format!("{} {}", person.picture(), &*player(records, person))
}

/// A list of names for a message. A Hebrew or Arabic one does not reorder those beside it.
pub fn names(names: impl IntoIterator<Item = Name>) -> Argument {
    list(names.into_iter().map(|name| t!("player.name", name = &name))).into()
}

/// A list of keys, such as "Q, W, A, S". They are treated as names, so that they stay in order in a
/// right-to-left sentence.
pub fn keys(legends: Vec<String>) -> Argument {
    names(legends.iter().map(|legend| Name::new(legend)))
}

/// The length that was completed for `score`, or in Span the mean span.
pub fn figure(score: Score, variant: Variant) -> String {
    let rules = variant.rules();
    number(rules.number_at(measured(score, rules.scoring)))
}

/// Span's formula gives 0.50 when no trial was right. That measures nothing, so it is shown as 0.
pub fn measured(score: Score, scoring: Scoring) -> Score {
    if scoring == Scoring::MeanSpan && score == Score(50) { Score(0) } else { score }
}
