//! The buttons and fields that view models are made of. Each holds the event that it sends.

use crate::controller::{Dialog, Event, NavigationEvent};

#[derive(Clone, Debug, PartialEq)]
pub struct ButtonView {
    pub label: String,
    pub test_id: &'static str,
    pub event: Event,
    /// It is the filled button, which the player most likely wants.
    pub is_primary: bool,
}

impl ButtonView {
    pub fn new(label: String, test_id: &'static str, event: impl Into<Event>) -> Self {
        Self { label, test_id, event: event.into(), is_primary: false }
    }

    /// A button that opens `dialog`.
    pub(super) fn opening(label: String, test_id: &'static str, dialog: Dialog) -> Self {
        Self::new(label, test_id, NavigationEvent::OpenDialog(dialog))
    }

    pub(super) fn primary(self) -> Self {
        Self { is_primary: true, ..self }
    }
}

/// A button for something that cannot be undone, which asks before it sends its event.
#[derive(Clone, Debug, PartialEq)]
pub struct ConfirmView {
    pub button: ButtonView,
    pub question: String,
    /// The label of the answer that goes ahead.
    pub answer: String,
    /// Whether that answer can be pressed. Merge's cannot until a player has been chosen.
    pub is_ready: bool,
}

/// Radio buttons or a menu. `T` is what a choice gives: an event, or a value that its dialog keeps.
#[derive(Clone, Debug, PartialEq)]
pub struct Choices<T = Event> {
    pub label: String,
    /// The field's name in the form.
    pub name: &'static str,
    pub choices: Vec<Choice<T>>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Choice<T = Event> {
    /// Its value in the form.
    pub value: String,
    pub label: String,
    pub is_chosen: bool,
    /// What choosing it sends to the store, or hands to its dialog.
    pub gives: T,
}

impl<T> Choice<T> {
    pub(super) fn new(value: impl Into<String>, label: String, is_chosen: bool, gives: impl Into<T>) -> Self {
        Self { value: value.into(), label, is_chosen, gives: gives.into() }
    }
}

/// One line of a form.
#[derive(Clone, Debug, PartialEq)]
pub enum FieldView {
    /// `event` moves it to its other position.
    Switch {
        label: String,
        name: &'static str,
        is_on: bool,
        event: Event,
    },
    Radios(Choices),
    Note(String),
}

/// The items that are paired with `true`, in order.
pub(super) fn offered<T>(items: impl IntoIterator<Item = (T, bool)>) -> Vec<T> {
    items.into_iter().filter_map(|(item, is_offered)| is_offered.then_some(item)).collect()
}
