//! The result of a game: one large number, one line on what it means, and the pictures that go with them.

pub(super) mod buttons;
mod pictures;
pub(super) mod words;

use super::daily::DailyView;
use super::duels::VersusView;
use crate::controller::{GameResult, Origin, State};
use crate::game::{Mode, Panel};
use crate::records::DuelResult;
use crate::text::{dotted, number, result, t};
pub use buttons::more_buttons;
pub use pictures::*;

#[derive(Clone, Debug, PartialEq)]
pub struct ResultView {
    /// The result's `data-outcome`.
    pub outcome: &'static str,
    pub is_feat: bool,
    pub has_won_duel: bool,
    /// Goal's number pulses.
    pub is_target: bool,
    pub daily: Option<DailyView>,
    pub lead: Lead,
    pub headline: String,
    /// The length reached, where the lead does not give it.
    pub length: Option<String>,
    pub notes: Vec<String>,
    pub track: Option<TrackView>,
    pub comparison: Option<ComparisonView>,
    pub trials: Option<TrialsView>,
}

/// What a result leads with.
#[derive(Clone, Debug, PartialEq)]
pub enum Lead {
    Number(NumberView),
    Versus(VersusView),
    Podium(Vec<PodiumStep>),
}

#[derive(Clone, Debug, PartialEq)]
pub struct NumberView {
    pub figure: String,
    pub test_id: &'static str,
    pub unit: String,
    pub small_print: String,
    /// For a screen reader only, since the board shows a wrong pad by outlining the one that was due.
    pub unseen_cause: Option<String>,
}

impl ResultView {
    /// `None` unless a result is on the board.
    pub fn of(state: &State) -> Option<Self> {
        let result = state.result()?;
        let summary = &result.summary;
        let lead = match &result.duel {
            Some(duel) => Lead::Versus(VersusView::of_result(duel)),
            None if !result.ranking().is_empty() => Lead::Podium(PodiumStep::list(result)),
            None => Lead::Number(NumberView::of(result)),
        };
        let is_number = matches!(lead, Lead::Number(_));
        // The track gives its room to a table of friends, and to the lights that show a newcomer their mistake.
        let has_track = is_number
            && result.place.is_none()
            && result.origin != Origin::Replay
            && !words::needs_the_rule(state, result);
        // People post the Daily's result, so it does not give the day's sequence away.
        let shows_lights =
            result.was_played() && result.seats.len() == 1 && summary.variant.mode() != Mode::Daily;
        Some(Self {
            outcome: summary.outcome.name(),
            is_feat: result.is_feat(),
            has_won_duel: result.is_celebrated()
                && result.duel.as_ref().is_some_and(DuelResult::takes_the_point),
            is_target: summary.variant.rules().panel == Panel::Target,
            daily: DailyView::of(state),
            lead,
            headline: words::leading_line(state, result),
            length: (!is_number || summary.mean_span().is_some()).then(|| result::in_a_row(summary.longest)),
            notes: words::small_lines(state, result),
            track: if has_track { TrackView::of(result) } else { None },
            comparison: if shows_lights { ComparisonView::of(result) } else { None },
            trials: TrialsView::of(result),
        })
    }
}

impl NumberView {
    fn of(result: &GameResult) -> Self {
        let summary = &result.summary;
        let is_timeout = words::is_timeout(result);
        let seen_cause = words::cause(result).filter(|_| is_timeout);
        let is_span = summary.mean_span().is_some();
        Self {
            figure: number(summary.number()),
            test_id: if is_span { "mean-span" } else { "reached" },
            unit: if is_span { t!("result.unit_span") } else { t!("result.unit") },
            small_print: dotted([
                result::points(summary.score, summary.variant),
                words::aside(summary),
                seen_cause,
            ]),
            unseen_cause: words::cause(result).filter(|_| !is_timeout),
        }
    }
}
