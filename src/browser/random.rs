//! Fresh seeds. They need to differ, not to be secret.

pub fn number() -> u32 {
    (js_sys::Math::random() * (f64::from(u32::MAX) + 1.0)) as u32
}
