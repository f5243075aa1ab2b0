//! JSON, as far as the stored forms need it.
//!
//! serde and serde_json would not fit the byte budget (`docs/performance.md`), partly because of
//! floating point, which no stored form has. The tests hold this module to serde_json's answers.

mod fields;
mod parse;

use std::borrow::Cow;
use std::fmt::{self, Write};

pub(super) use fields::{Field, Member, json_names, json_object, json_text, object};
pub use parse::SyntaxError;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Json<'a> {
    Null,
    Bool(bool),
    Whole(u64),
    /// A negative number, a fraction or an exponent: valid, but of use to no field.
    OtherNumber(&'a str),
    Text(Cow<'a, str>),
    List(Vec<Self>),
    Object(Vec<(Cow<'a, str>, Self)>),
}

impl Json<'_> {
    /// A missing member reads as `null`.
    pub fn member(&self, name: &str) -> &Self {
        match self {
            Self::Object(members) => members.iter().rfind(|member| member.0 == name).map(|member| &member.1),
            _ => None,
        }
        .unwrap_or(&Json::Null)
    }

    pub fn as_str(&self) -> Option<&str> {
        if let Self::Text(text) = self { Some(text) } else { None }
    }

    /// Whether an optional member can be left out.
    pub fn is_blank(&self) -> bool {
        matches!(self, Self::Null)
            || self.as_str() == Some("")
            || matches!(self, Self::List(items) if items.is_empty())
    }
}

impl fmt::Display for Json<'_> {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let comma = |index| if index == 0 { "" } else { "," };
        match self {
            Self::Null => out.write_str("null"),
            Self::Bool(flag) => flag.fmt(out),
            Self::Whole(number) => number.fmt(out),
            Self::OtherNumber(number) => out.write_str(number),
            Self::Text(text) => quote(text, out),
            Self::List(items) => {
                out.write_char('[')?;
                for (index, item) in items.iter().enumerate() {
                    write!(out, "{}{item}", comma(index))?;
                }
                out.write_char(']')
            }
            Self::Object(members) => {
                out.write_char('{')?;
                for (index, (name, value)) in members.iter().enumerate() {
                    out.write_str(comma(index))?;
                    quote(name, out)?;
                    write!(out, ":{value}")?;
                }
                out.write_char('}')
            }
        }
    }
}

fn quote(text: &str, out: &mut fmt::Formatter<'_>) -> fmt::Result {
    out.write_char('"')?;
    for letter in text.chars() {
        match letter {
            '"' | '\\' => write!(out, "\\{letter}"),
            '\0'..' ' => write!(out, "\\u{:04x}", u32::from(letter)),
            _ => out.write_char(letter),
        }?;
    }
    out.write_char('"')
}
