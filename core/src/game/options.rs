//! A mode's options: the values that each can take, and what they do to the rules.

use super::rules::Rules;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum OptionKey {
    Add,
    Clock,
    From,
    Game,
    Group,
    Lives,
    Pace,
    Pads,
    Players,
    Skill,
    Strict,
    Timer,
    To,
    Twist,
}

impl OptionKey {
    /// As links and `locales/` write it.
    pub fn name(self) -> &'static str {
        match self {
            Self::Add => "add",
            Self::Clock => "clock",
            Self::From => "from",
            Self::Game => "game",
            Self::Group => "group",
            Self::Lives => "lives",
            Self::Pace => "pace",
            Self::Pads => "pads",
            Self::Players => "players",
            Self::Skill => "skill",
            Self::Strict => "strict",
            Self::Timer => "timer",
            Self::To => "to",
            Self::Twist => "twist",
        }
    }
}

/// One thing that can be chosen about a mode, such as Leap's `add`, which is 1, 2 or 3.
#[derive(Debug)]
pub struct ModeOption {
    pub key: OptionKey,
    pub values: Values,
    /// Links and keys leave it out at its default, so adding such an option changes no existing one.
    pub is_optional: bool,
    /// Changes the mode's rules to suit a value.
    apply: fn(&mut Rules, usize),
}

/// The first value is the default.
#[derive(Debug)]
pub enum Values {
    Listed(&'static [u8]),
    /// Both ends are included.
    Range(u8, u8),
    /// The value is the word's position.
    Words(&'static [&'static str]),
}

impl ModeOption {
    pub(super) const fn new(key: OptionKey, values: Values, apply: fn(&mut Rules, usize)) -> Self {
        Self { key, values, is_optional: false, apply }
    }

    pub(super) const fn optional(key: OptionKey, values: Values, apply: fn(&mut Rules, usize)) -> Self {
        Self { key, values, is_optional: true, apply }
    }

    /// Every value, the default first.
    pub fn choices(&self) -> impl Iterator<Item = u8> {
        (0..).map_while(|position| self.value_at(position))
    }

    /// A value as links and storage write it.
    pub fn text(&self, value: u8) -> String {
        match self.values {
            Values::Words(words) => words[usize::from(value)].to_owned(),
            _ => value.to_string(),
        }
    }

    /// Such as `pace=slow`.
    pub fn assignment(&self, value: u8) -> String {
        format!("{}={}", self.key.name(), self.text(value))
    }

    /// The reverse of [`Self::text`]. `None` if `text` is none of the option's values.
    pub fn parse(&self, text: &str) -> Option<u8> {
        match self.values {
            Values::Words(words) => self.choices().find(|&value| words[usize::from(value)] == text),
            Values::Listed(_) | Values::Range(..) => {
                let number: u8 = text.parse().ok()?;
                self.choices().find(|&value| value == number)
            }
        }
    }

    /// The value at this position, from 0: in `Listed(&[10, 20])`, position 1 is 20. `None` past the last.
    pub(super) fn value_at(&self, position: u8) -> Option<u8> {
        match self.values {
            Values::Listed(numbers) => numbers.get(usize::from(position)).copied(),
            Values::Range(least, most) => (least..=most).nth(position.into()),
            Values::Words(words) => (usize::from(position) < words.len()).then_some(position),
        }
    }

    pub(super) fn apply(&self, rules: &mut Rules, value: u8) {
        (self.apply)(rules, value.into());
    }
}
