//! Randomness for seeds and ids, which need to differ but not to be secret.

pub fn entropy() -> u64 {
    js_sys::Math::random().to_bits()
}
