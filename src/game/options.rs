//! A mode's options: the values that each can take, and what they do to the rules.

use super::rules::Rules;

#[derive(Debug)]
pub struct ModeOption {
    pub key: &'static str,
    pub values: Values,
    /// Links and keys leave it out at its default, so adding such an option changes no existing one.
    pub is_optional: bool,
    /// Receives the chosen number, or the position of the chosen word.
    apply: fn(&mut Rules, usize),
}

/// The first value is the default.
#[derive(Debug)]
pub enum Values {
    Listed(&'static [u8]),
    /// Both ends are included.
    Range(u8, u8),
    Words(&'static [&'static str]),
}

impl ModeOption {
    pub(super) const fn new(key: &'static str, values: Values, apply: fn(&mut Rules, usize)) -> Self {
        Self { key, values, is_optional: false, apply }
    }

    pub(super) const fn optional(key: &'static str, values: Values, apply: fn(&mut Rules, usize)) -> Self {
        Self { key, values, is_optional: true, apply }
    }

    /// Every value as a link writes it.
    pub fn choices(&self) -> Vec<String> {
        match self.values {
            Values::Listed(numbers) => numbers.iter().map(u8::to_string).collect(),
            Values::Range(least, most) => (least..=most).map(|number| number.to_string()).collect(),
            Values::Words(words) => words.iter().map(|&word| word.to_owned()).collect(),
        }
    }

    /// The position of `value` among the choices.
    pub(super) fn index_of(&self, value: &str) -> Option<u8> {
        let index = match self.values {
            Values::Listed(numbers) => {
                let wanted: u8 = value.parse().ok()?;
                numbers.iter().position(|&number| number == wanted)?
            }
            Values::Range(least, most) => {
                let wanted: u8 = value.parse().ok()?;
                (least..=most).position(|number| number == wanted)?
            }
            Values::Words(words) => words.iter().position(|&word| word == value)?,
        };
        Some(index as u8)
    }

    pub(super) fn value(&self, index: u8) -> String {
        match self.values {
            Values::Words(words) => words[usize::from(index)].to_owned(),
            _ => self.number(index).to_string(),
        }
    }

    pub(super) fn apply(&self, rules: &mut Rules, index: u8) {
        (self.apply)(rules, self.number(index).into());
    }

    fn number(&self, index: u8) -> u8 {
        match self.values {
            Values::Listed(numbers) => numbers[usize::from(index)],
            Values::Range(least, _) => least + index,
            Values::Words(_) => index,
        }
    }
}
