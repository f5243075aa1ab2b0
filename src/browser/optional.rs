//! Reaches features that may be absent or may throw, which web-sys's bindings assume they never do.

use js_sys::{Array, Function, Promise, Reflect};
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::JsFuture;

pub fn property(object: &JsValue, name: &str) -> Option<JsValue> {
    Reflect::get(object, &name.into()).ok().filter(|value| !value.is_null_or_undefined())
}

pub fn call(object: &JsValue, method: &str, arguments: &[&JsValue]) -> Result<JsValue, JsValue> {
    let function: Function = property(object, method).unwrap_or_default().dyn_into()?;
    function.apply(object, &arguments.iter().collect::<Array>())
}

/// Waits for what a call returned, which need not be a promise.
pub async fn settled(outcome: Result<JsValue, JsValue>) -> Result<JsValue, JsValue> {
    JsFuture::from(Promise::resolve(&outcome?)).await
}

/// Lets a promise run on, with no report if it is rejected.
pub fn disregard(outcome: Result<JsValue, JsValue>) {
    wasm_bindgen_futures::spawn_local(async { _ = settled(outcome).await });
}

pub fn navigator() -> JsValue {
    leptos::prelude::window().navigator().into()
}

pub fn error_name(error: &JsValue) -> String {
    property(error, "name").and_then(|name| name.as_string()).unwrap_or_default()
}
