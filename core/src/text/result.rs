//! A finished game in words.

use chrono::NaiveDate;

use super::catalog::{DateStyle, date, t};
use super::{modes, play};
use crate::controller::{Action, GameDetails, GameResult, Origin};
use crate::game::{Miss, Mode, Order, Outcome, Pad, Score, Scoring};
use crate::records::{DuelResult, Mark, Name, NoPoint, Standing, Summary, Verdict, daily};

/// What the result means, in one line.
pub fn headline(result: &GameResult) -> String {
    let summary = &result.summary;
    let rules = summary.variant.rules();
    let is_new_best = result.is_new_best() && summary.longest > 0;
    match (summary.outcome, &result.duel, &result.details) {
        _ if rules.seats > 1 => party_headline(result),
        (_, Some(duel), _) if duel.no_point != Some(NoPoint::Quit) => verdict(duel),
        (Outcome::Won, _, Some(details)) if rules.miss == Miss::PadOut => {
            let pads = details.pads_left.iter();
            t!("result.pads_win", pads = modes::pads(pads, &rules), count = details.pads_left.iter().count())
        }
        _ if result.origin == Origin::Replay => t!("state.over"),
        (Outcome::Won, ..) if is_new_best => t!("result.won_best"),
        (Outcome::Won, ..) => t!("result.won"),
        _ if is_new_best => t!("result.new_best"),
        _ if summary.longest == 0 => t!("result.nothing"),
        _ => match result.standing {
            Standing::Behind { best } => behind(summary, best),
            _ => t!("result.unranked"),
        },
    }
}

/// What the large number counts.
pub fn unit(result: &GameResult) -> Option<String> {
    (result.summary.longest > 1).then(|| t!("result.unit"))
}

/// The score, where it says more than the length does.
pub fn score(result: &GameResult) -> Option<String> {
    let summary = &result.summary;
    let mode = summary.variant.mode();
    match (&result.duel, mode.scoring()) {
        (Some(DuelResult { scores: [ours, theirs], .. }), _) => {
            Some(t!("duel.scores", ours = modes::score(*ours, mode), theirs = modes::score(*theirs, mode)))
        }
        (None, Scoring::MeanSpan) => Some(t!("result.mean_span", score = modes::score(summary.score, mode))),
        _ if summary.score.0 == summary.longest || mode == Mode::Party => None,
        _ => Some(t!("result.score", score = modes::score(summary.score, mode))),
    }
}

/// What lost the game.
pub fn cause(result: &GameResult) -> Option<String> {
    let slip = result.details.as_ref()?.slip;
    slip.filter(|_| result.summary.outcome == Outcome::Lost).map(play::cause)
}

/// Why the game does not count in full, and whether it was saved.
pub fn notes(result: &GameResult) -> Vec<String> {
    let summary = &result.summary;
    let mode = summary.variant.mode();
    let standing = match (result.duel.as_ref().map(|duel| duel.no_point), summary.mark, summary.ranked) {
        _ if result.origin == Origin::Replay => Some(t!("note.replay")),
        (Some(Some(NoPoint::Quit)), ..) => Some(t!("note.duel_quit")),
        (Some(Some(NoPoint::Assisted)), ..) => Some(t!("note.duel_assisted")),
        (Some(Some(NoPoint::Repeat)), ..) => Some(t!("note.duel_repeat")),
        (Some(None), ..) | (_, None, _) => None,
        _ if mode == Mode::Party => None,
        (_, Some(Mark::Known), _) if mode == Mode::Daily => Some(t!("note.daily_practice")),
        (_, Some(Mark::Known), _) => Some(t!("note.known")),
        (_, Some(Mark::Assisted), Some(ranked)) => {
            Some(t!("note.assisted_from", score = modes::score(ranked, mode)))
        }
        (_, Some(Mark::Assisted), None) => Some(t!("note.assisted")),
        (_, Some(Mark::Partial), _) => Some(t!("note.partial")),
    };
    let span = (mode == Mode::Span && summary.mark.is_none()).then(|| t!("note.span"));
    [standing, span, (!result.is_saved).then(|| t!("note.unsaved"))].into_iter().flatten().collect()
}

/// The whole result, for the live region.
pub fn announcement(result: &GameResult) -> String {
    let tally = result.duel.as_ref().map(|duel| tally(duel.next.tally));
    let reached = in_a_row(result.summary.longest);
    let phrases =
        [Some(headline(result)), Some(reached), score(result), cause(result), tally].into_iter().flatten();
    play::speech(phrases.chain(notes(result)))
}

pub fn action(action: Action) -> String {
    match action {
        Action::PlayAgain => t!("result.again"),
        Action::NewGame => t!("result.play"),
        Action::Rematch => t!("duel.rematch"),
        Action::Share => t!("share.share"),
        Action::SendBack => t!("duel.send"),
        Action::Practise => t!("result.practise"),
        Action::Retry => t!("result.retry"),
        Action::Watch => t!("result.watch"),
        Action::More => t!("result.more"),
    }
}

pub fn in_a_row(length: u32) -> String {
    t!("result.in_a_row", count = length)
}

pub fn tally([ours, theirs]: [Score; 2]) -> String {
    t!("duel.tally", ours = ours.0, theirs = theirs.0)
}

/// Such as "Daily #48".
pub fn daily_title(day: NaiveDate) -> String {
    match daily::number(day) {
        Some(number) => t!("daily.numbered", number = number.to_string()),
        None => t!("daily.dated", date = date(day, DateStyle::Full)),
    }
}

pub fn mark(mark: Mark) -> String {
    match mark {
        Mark::Known => t!("mark.known"),
        Mark::Assisted => t!("mark.assisted"),
        Mark::Partial => t!("mark.partial"),
    }
}

/// The sequence and the player's presses, for those who cannot see the picture of them.
pub fn comparison(summary: &Summary, details: &GameDetails, pressed: &[Pad]) -> String {
    let rules = summary.variant.rules();
    let expected = modes::pads(details.expected.iter().copied(), &rules);
    let phrases = [
        Some(match rules.order {
            Order::Forwards => t!("comparison.sequence", pads = expected),
            Order::Backwards => t!("comparison.sequence_backwards", pads = expected),
        }),
        (!pressed.is_empty())
            .then(|| t!("comparison.pressed", pads = modes::pads(pressed.iter().copied(), &rules))),
        details.slip.map(|_| t!("comparison.slip", number = details.answered + 1)),
    ];
    play::speech(phrases.into_iter().flatten())
}

fn behind(summary: &Summary, best: Score) -> String {
    match summary.variant.rules().length_at(best) {
        _ if summary.score == best => t!("result.equal"),
        Some(length) if length > summary.longest => t!("result.short", count = length - summary.longest),
        Some(_) => t!("result.close"),
        None => t!("result.best_is", score = modes::score(best, summary.variant.mode())),
    }
}

fn verdict(duel: &DuelResult) -> String {
    let name = modes::rival(&duel.next.rival);
    match Verdict::of(duel.scores) {
        Verdict::Won => t!("duel.won", name = &name),
        Verdict::Tied => t!("duel.tied", name = &name),
        Verdict::Lost => t!("duel.lost", name = &name),
    }
}

fn party_headline(result: &GameResult) -> String {
    let ranking = result.details.as_ref().map_or(&[][..], |details| &details.ranking);
    let leaders = ranking.iter().filter(|placing| placing.rank == 1);
    let names: Vec<Name> =
        leaders.map(|placing| modes::player(&result.seats[placing.index].name, placing.index)).collect();
    let is_draw = !ranking.is_empty() && ranking.iter().all(|placing| placing.seat.out_in.is_some());
    match (result.summary.outcome, &names[..]) {
        (Outcome::Won, [winner]) => t!("party.wins", name = winner),
        // The ranking goes with the replay, but a winner's name is kept.
        (Outcome::Won, []) if !result.summary.name.is_empty() => {
            t!("party.wins", name = &result.summary.name)
        }
        _ if is_draw => t!("party.draw", names = modes::names(names)),
        _ => t!("state.over"),
    }
}
