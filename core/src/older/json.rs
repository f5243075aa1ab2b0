//! Two small ways to build one JSON value from another.

use serde_json::{Map, Value};

/// The fields of `old`, with those of `new` added or put in their place.
pub(super) fn with(old: &Value, new: Value) -> Value {
    let fields = [old, &new].into_iter().filter_map(Value::as_object).flat_map(Map::clone);
    Value::Object(fields.collect())
}

/// `value`, or `default` if it is absent or null.
pub(super) fn or(value: &Value, default: Value) -> Value {
    if value.is_null() { default } else { value.clone() }
}
