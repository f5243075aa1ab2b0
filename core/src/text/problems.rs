//! What was wrong with a link.

use super::catalog::{Argument, t};
use super::modes;
use crate::game::RecordError;
use crate::links::{Expected, LinkProblem};
use crate::records::MAX_NAME_CHARS;

pub fn link(problem: &LinkProblem) -> String {
    match problem {
        LinkProblem::TooLong => t!("link.too_long"),
        LinkProblem::CutShort => t!("link.cut_short"),
        LinkProblem::NameTooLong => t!("link.long_name", limit = MAX_NAME_CHARS),
        LinkProblem::Replay(RecordError::Newer) => t!("link.replay_newer"),
        LinkProblem::Replay(RecordError::CutShort) => t!("link.replay_cut"),
        LinkProblem::Replay(RecordError::Damaged) => t!("link.replay_damaged"),
        LinkProblem::BadValue { field, expected } => {
            t!("link.bad_value", field = Argument::Name(field.clone()), reason = reason(expected))
        }
        LinkProblem::Spoilt { field, expected } => {
            t!("link.spoilt", field = Argument::Name(field.clone()), reason = reason(expected))
        }
    }
}

/// Why a value is bad, as the end of a sentence.
fn reason(expected: &Expected) -> String {
    match expected {
        Expected::Mode => t!("link.expected_mode"),
        Expected::OneOf(values) => t!("link.expected_one_of", values = modes::list(values.clone())),
        Expected::Range(least, most) => {
            t!("link.expected_range", least = least.to_string(), most = most.to_string())
        }
        Expected::NoSeed => t!("link.expected_no_seed"),
        Expected::Score => t!("link.expected_score"),
        Expected::Date => t!("link.expected_date"),
        Expected::AsWritten => t!("link.expected_as_written"),
        Expected::Pair => t!("link.expected_pair"),
    }
}
