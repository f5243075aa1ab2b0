//! The parts of Help that depend on the mode.

use crate::controller::State;
use crate::game::Mode;
use crate::text::modes;

/// Each mode is given as its name and its rules.
pub struct HelpView {
    pub current: (String, String),
    pub others: Vec<(String, String)>,
}

impl HelpView {
    pub fn of(state: &State) -> Self {
        let (current, explain) = (state.variant().mode(), |mode| (modes::name(mode), modes::rules(mode)));
        let others = Mode::OFFERED.iter().copied().filter(|&mode| mode != current);
        Self { current: explain(current), others: others.map(explain).collect() }
    }
}
