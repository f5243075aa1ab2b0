//! The parts of Help that come from the game's own tables.

use crate::controller::State;
use crate::game::{LEVELS, Mode, Technique};
use crate::text::{modes, speech, t};

pub struct HelpView {
    /// The name and the rules of the mode on the board.
    pub current: (String, String),
    /// The same for each other mode.
    pub others: Vec<(String, String)>,
    /// Says at which lengths the four levels are reached.
    pub levels: String,
    /// The ways to hold a sequence in mind that a drill suggests.
    pub techniques: [String; 3],
}

impl HelpView {
    pub fn of(state: &State) -> Self {
        let current = state.variant().mode();
        let explain = |mode| (modes::name(mode), modes::rules(mode));
        let others = Mode::OFFERED.iter().copied().filter(|&mode| mode != current);
        let [first, second, third, fourth] = LEVELS;
        Self {
            current: explain(current),
            others: others.map(explain).collect(),
            levels: t!("help.levels", first = first, second = second, third = third, fourth = fourth),
            techniques: [Technique::Hum, Technique::Group, Technique::Newest].map(technique),
        }
    }
}

/// Such as "Hum it" and "A tune is easier to remember."
pub(super) fn technique_and_how(technique: Technique) -> (String, String) {
    match technique {
        Technique::Group => (t!("drill.group"), t!("drill.group_how")),
        Technique::Hum => (t!("drill.hum"), t!("drill.hum_how")),
        Technique::Newest => (t!("drill.newest"), t!("drill.newest_how")),
    }
}

/// Those two as one line.
pub(super) fn technique(technique: Technique) -> String {
    let (name, how) = technique_and_how(technique);
    speech([Some(name), Some(how)])
}
