//! Feature detection. web-sys binds every API as if it existed, so the optional ones are checked first.

use js_sys::{Function, Object, Promise, Reflect};
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::Navigator;

/// Reads a property that may be absent, or that web-sys has no binding for. `None` if it is null or undefined.
pub fn property(object: &JsValue, name: &str) -> Option<JsValue> {
    Reflect::get(object, &name.into()).ok().filter(|value| !value.is_null_or_undefined())
}

/// Calls a method that may be absent, or that web-sys has no binding for, and promises its result. `None` if
/// it is absent or throws.
pub fn call(object: &JsValue, method: &str, arguments: &[JsValue]) -> Option<Promise> {
    let method: Function = property(object, method)?.dyn_into().ok()?;
    Some(Promise::resolve(&method.apply(object, &arguments.iter().collect()).ok()?))
}

/// A JavaScript object with one property, such as `{ block: "nearest" }`.
pub fn object(name: &str, value: JsValue) -> JsValue {
    let object = Object::new();
    _ = Reflect::set(&object, &name.into(), &value);
    object.into()
}

/// The navigator, if it has this feature.
pub fn navigator_with(feature: &str) -> Option<Navigator> {
    let navigator = leptos::prelude::window().navigator();
    property(&navigator, feature).map(|_| navigator)
}

/// Lets a promise run on, with no report in the console if it is rejected.
pub fn ignore(promise: Result<Promise, JsValue>) {
    if let Ok(promise) = promise {
        spawn_local(async { _ = JsFuture::from(promise).await });
    }
}

/// Such as "QuotaExceededError". Empty if what was thrown has no name.
pub fn error_name(error: &JsValue) -> String {
    property(error, "name").and_then(|name| name.as_string()).unwrap_or_default()
}

pub fn is_firefox_for_android() -> bool {
    let agent = leptos::prelude::window().navigator().user_agent().unwrap_or_default();
    agent.contains("Android") && agent.contains("Firefox")
}
