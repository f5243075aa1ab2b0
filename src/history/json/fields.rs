//! How values become JSON and back.

use super::Json;
use crate::game::{Outcome, Patience, Score, Variant};

/// The name of the member that is missing or wrong; empty until an object supplies it.
pub type Misfit = &'static str;

pub trait Field: Sized {
    fn to_json(&self) -> Json<'_>;
    fn from_json(json: &Json) -> Result<Self, Misfit>;

    /// Reads the member `name` of `object`, or takes `default` where it is absent.
    fn from_member(object: &Json, name: &'static str, default: Option<Self>) -> Result<Self, Misfit> {
        match (object.member(name), default) {
            (Json::Null, Some(default)) => Ok(default),
            (json, _) => Self::from_json(json).map_err(|inner| if inner.is_empty() { name } else { inner }),
        }
    }
}

/// Stores a struct as an object. A member with `= default` may be absent; one after `optional:` is
/// left out when it is blank.
macro_rules! json_object {
    ($type:ty { $($name:ident $(= $default:expr)?),* $(; optional: $($optional:ident),*)? }) => {
        impl $crate::history::json::Field for $type {
            fn to_json(&self) -> $crate::history::json::Json<'_> {
                let members: &[(&str, &dyn $crate::history::json::Member)] = &[$((stringify!($name), &self.$name)),*];
                $crate::history::json::object(members, &[$($((stringify!($optional), &self.$optional)),*)?])
            }

            fn from_json(json: &$crate::history::json::Json) -> Result<Self, &'static str> {
                use $crate::history::json::Field;
                Ok(Self {
                    $($name: Field::from_member(json, stringify!($name), None $(.or(Some($default)))?)?,)*
                    $($($optional: Field::from_member(json, stringify!($optional), Some(Default::default()))?,)*)?
                })
            }
        }
    };
}

/// Stores a value as the text that `write` gives and `read` takes.
macro_rules! json_text {
    ($type:ty, $write:expr, $read:expr) => {
        impl $crate::history::json::Field for $type {
            fn to_json(&self) -> $crate::history::json::Json<'_> {
                let write: fn(&Self) -> String = $write;
                $crate::history::json::Json::Text(write(self).into())
            }

            fn from_json(json: &$crate::history::json::Json) -> Result<Self, &'static str> {
                json.as_str().and_then($read).ok_or("")
            }
        }
    };
}

/// Stores a plain enum by name. The variants must be listed in their own order.
macro_rules! json_names {
    ($type:ident { $($variant:ident = $name:literal),* }) => {
        $crate::history::json::json_text!(
            $type,
            |&value| [$($name),*][value as usize].into(),
            |text| [$($name),*].iter().position(|&name| name == text).map(|index| [$($type::$variant),*][index])
        );
    };
}

pub(crate) use {json_names, json_object, json_text};

/// A [`Field`] of any type, so that all objects are written by one function.
pub trait Member {
    fn json(&self) -> Json<'_>;
}

impl<T: Field> Member for T {
    fn json(&self) -> Json<'_> {
        self.to_json()
    }
}

type Members<'a, 'list> = &'list [(&'static str, &'a dyn Member)];

pub fn object<'a>(always: Members<'a, '_>, optional: Members<'a, '_>) -> Json<'a> {
    let mut members = Vec::new();
    for (index, &(name, value)) in always.iter().chain(optional).enumerate() {
        let json = value.json();
        if index < always.len() || !json.is_blank() {
            members.push((name.into(), json));
        }
    }
    Json::Object(members)
}

json_text!(String, String::clone, |text: &str| Some(text.to_owned()));
json_text!(Variant, |variant| variant.key(), Variant::from_key);
json_names!(Outcome { Won = "won", Lost = "lost", Ended = "ended" });
json_names!(Patience { Normal = "normal", Tenfold = "tenfold", Endless = "endless" });

impl Field for bool {
    fn to_json(&self) -> Json<'_> {
        Json::Bool(*self)
    }

    fn from_json(json: &Json) -> Result<Self, Misfit> {
        if let Json::Bool(flag) = json { Ok(*flag) } else { Err("") }
    }
}

impl Field for u64 {
    fn to_json(&self) -> Json<'_> {
        Json::Whole(*self)
    }

    fn from_json(json: &Json) -> Result<Self, Misfit> {
        if let Json::Whole(number) = json { Ok(*number) } else { Err("") }
    }
}

impl Field for u32 {
    fn to_json(&self) -> Json<'_> {
        Json::Whole((*self).into())
    }

    fn from_json(json: &Json) -> Result<Self, Misfit> {
        u64::from_json(json)?.try_into().map_err(|_| "")
    }
}

impl Field for Score {
    fn to_json(&self) -> Json<'_> {
        self.0.to_json()
    }

    fn from_json(json: &Json) -> Result<Self, Misfit> {
        u32::from_json(json).map(Self)
    }
}

impl<T: Field> Field for Option<T> {
    fn to_json(&self) -> Json<'_> {
        self.as_ref().map_or(Json::Null, T::to_json)
    }

    fn from_json(json: &Json) -> Result<Self, Misfit> {
        if matches!(json, Json::Null) { Ok(None) } else { T::from_json(json).map(Some) }
    }
}

impl<T: Field> Field for Vec<T> {
    fn to_json(&self) -> Json<'_> {
        let mut items = Vec::new();
        self.iter().for_each(|item| items.push(item.to_json()));
        Json::List(items)
    }

    fn from_json(json: &Json) -> Result<Self, Misfit> {
        let Json::List(items) = json else { return Err("") };
        let mut values = Self::new();
        for item in items {
            values.push(T::from_json(item)?);
        }
        Ok(values)
    }
}
