//! The signal in which the store publishes a view model.

use std::ops::Deref;

use leptos::prelude::*;

/// A signal that anybody can read, and that only the store can write.
pub struct Published<T>(ReadSignal<T>, WriteSignal<T>);

impl<T: PartialEq + Send + Sync + 'static> Published<T> {
    pub(super) fn new(value: T) -> Self {
        let (read, write) = signal(value);
        Self(read, write)
    }

    /// One part of the value, for a reader that must not run again when another part changes.
    pub fn part<U: PartialEq + Send + Sync + 'static>(self, pick: fn(&T) -> U) -> Memo<U> {
        Memo::new(move |_| pick(&self.read()))
    }

    /// `set` alone would notify the subscribers even when the value is the same.
    pub(super) fn publish(self, value: T) {
        if *self.0.read_untracked() != value {
            self.1.set(value);
        }
    }

    /// Notifies the subscribers whether or not the value is the same.
    pub(super) fn publish_again(self, value: T) {
        self.1.set(value);
    }
}

impl<T> Deref for Published<T> {
    type Target = ReadSignal<T>;

    fn deref(&self) -> &ReadSignal<T> {
        &self.0
    }
}

// Deriving these would require `T` itself to be `Copy`.
impl<T> Copy for Published<T> {}

impl<T> Clone for Published<T> {
    fn clone(&self) -> Self {
        *self
    }
}
