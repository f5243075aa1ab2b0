//! Duels and the Daily's friends in words. They speak of lengths, and of points only where those break a tie.

use super::catalog::{DateStyle, date, dotted, number, sentences, t};
use super::modes::{self, figure};
use crate::game::{Growth, Mode, Score, Variant};
use crate::records::{
    Arrival, Duel, DuelResult, DuelState, Friend, Name, NoPoint, Player, Position, Verdict,
};

pub fn got(name: &Name, length: String) -> String {
    t!("duel.got", name = name, length = length)
}

/// Whether `score` can be matched, and not beaten.
fn reaches_goal(score: Score, variant: Variant) -> bool {
    let rules = variant.rules();
    rules.length_at(score).zip(rules.goal).is_some_and(|(length, goal)| length as usize >= goal)
}

/// Asks for the length after the one that `score` stands for.
pub fn dare(score: Score, variant: Variant) -> String {
    let rules = variant.rules();
    match (rules.length_at(score), rules.growth) {
        _ if reaches_goal(score, variant) => t!("duel.dare_match"),
        (Some(0), _) => t!("duel.dare", length = rules.first),
        (Some(length), Growth::By(step)) => t!("duel.dare", length = length.saturating_add(step as u32)),
        _ => t!("duel.dare_span"),
    }
}

/// The words of the screen on which a duel's link opens.
pub struct Intro {
    pub heading: String,
    pub hint: Option<String>,
    pub notes: String,
    /// Says that the link was meant for somebody else.
    pub warning: Option<String>,
}

/// `player` is the person who is reading.
pub fn intro(arrival: &Arrival, player: &Player) -> Intro {
    let (duel, hint) = match arrival {
        Arrival::OwnChallenge => {
            return Intro {
                heading: t!("duel.own_link"),
                hint: Some(t!("duel.own_hint")),
                notes: String::new(),
                warning: None,
            };
        }
        Arrival::Old(duel) => (duel, Some(t!("duel.old_link"))),
        Arrival::Own(duel) => (duel, Some(t!("duel.own_link"))),
        Arrival::Current(duel) | Arrival::ForAnother(duel) => (duel, None),
    };
    let (Duel { link, variant, .. }, rival) = (duel, modes::rival(&duel.position.rival));
    let is_offered = duel.state == DuelState::Answer && hint.is_none();
    let is_assisted = is_offered && (link.assisted || player.aids.count_as_assisted(&variant.rules()));
    let was_assisted = duel.position.no_point == Some(NoPoint::Assisted);
    let news = [
        last_move(&duel.position, *variant).filter(|_| !(is_assisted && was_assisted)),
        is_assisted.then(|| no_point(NoPoint::Assisted)),
    ];
    let notes = [
        (is_offered && player.name.is_empty() && !link.to.is_empty())
            .then(|| t!("duel.for", name = &link.to)),
        Some(sentences(news.into_iter().flatten())).filter(|news| !news.is_empty()),
    ];
    Intro {
        heading: match duel.state {
            _ if is_offered => got(&rival, figure(link.score, *variant)),
            DuelState::Answer | DuelState::Rematch | DuelState::Send(_) => t!("duel.your_move"),
            DuelState::Sent(_) | DuelState::Answered => t!("duel.waiting_for", name = &rival),
        },
        hint: hint.or(match duel.state {
            DuelState::Answer => Some(dare(link.score, *variant)),
            DuelState::Rematch | DuelState::Send(_) => Some(status(duel)),
            DuelState::Sent(_) | DuelState::Answered => None,
        }),
        notes: dotted(notes),
        warning: matches!(arrival, Arrival::ForAnother(_)).then(|| t!("duel.for_another", name = &link.to)),
    }
}

fn last_move(position: &Position, variant: Variant) -> Option<String> {
    let scores = position.last?;
    let [ours, theirs] = scores.map(|score| figure(score, variant));
    Some(match (position.no_point, Verdict::of(scores)) {
        (Some(NoPoint::Assisted), _) => t!("duel.last_assisted"),
        (Some(NoPoint::Quit), _) => t!("duel.last_quit"),
        (None, Verdict::Tied) => t!("duel.last_tied", length = ours),
        (None, Verdict::Won) if ours == theirs => t!("duel.last_won_points", length = ours),
        (None, Verdict::Lost) if ours == theirs => t!("duel.last_lost_points", length = ours),
        (None, Verdict::Won) => t!("duel.last_won", ours = ours, theirs = theirs),
        (None, Verdict::Lost) => t!("duel.last_lost", ours = ours, theirs = theirs),
    })
}

/// What a duel is waiting for, and its mode unless that is plain Classic.
pub fn row(duel: &Duel) -> String {
    match duel.variant {
        variant if variant == Mode::Classic.into() => status(duel),
        variant => format!("{} · {}", modes::title(variant), status(duel)),
    }
}

fn status(duel: &Duel) -> String {
    match duel.state {
        DuelState::Answer => t!("duel.row_answer", length = figure(duel.link.score, duel.variant)),
        DuelState::Rematch => t!("duel.set_next"),
        DuelState::Send(unsent) => t!("duel.row_unsent", length = figure(unsent.score, duel.variant)),
        DuelState::Sent(_) | DuelState::Answered => {
            t!("duel.row_waiting", date = date(duel.day, DateStyle::DayAndMonth))
        }
    }
}

/// The line of meaning for a duel's game that scored `score`.
pub fn headline(duel: &DuelResult, score: Score, variant: Variant) -> String {
    let name = modes::rival(&duel.position.rival);
    let Some(scores) = duel.scores else {
        return match reaches_goal(score, variant) {
            true => t!("duel.set_match", length = figure(score, variant), name = &name),
            false => t!("duel.set", length = figure(score, variant), name = &name),
        };
    };
    let [ours, theirs] = scores.map(|score| figure(score, variant));
    match Verdict::of(scores) {
        _ if !duel.counts() => t!("duel.both", ours = ours, name = &name, theirs = theirs),
        Verdict::Tied => t!("duel.tied", name = &name, length = ours),
        Verdict::Won if ours == theirs => t!("duel.won_points", name = &name),
        Verdict::Lost if ours == theirs => t!("duel.lost_points", name = &name),
        Verdict::Won => t!("duel.won", name = &name, ours = ours, theirs = theirs),
        Verdict::Lost => t!("duel.lost", name = &name, ours = ours, theirs = theirs),
    }
}

/// What the headline leaves unexplained, or else what comes next.
pub fn note(duel: &DuelResult, variant: Variant) -> Option<String> {
    let next = duel.kept.as_ref().and_then(|kept| match kept.state {
        DuelState::Rematch => Some(t!("duel.set_next")),
        DuelState::Send(_) => Some(t!("duel.unsent")),
        DuelState::Sent(_) => Some(t!("duel.waiting_for", name = &modes::rival(&kept.position.rival))),
        DuelState::Answer | DuelState::Answered => None,
    });
    let reason = duel.is_repeat.then(|| t!("note.duel_repeat")).or(duel.no_point.map(no_point));
    reason.or(duel.scores.and_then(|scores| tie_break(scores, variant))).or(next)
}

fn no_point(why: NoPoint) -> String {
    match why {
        NoPoint::Quit => t!("note.duel_quit"),
        NoPoint::Assisted => t!("note.duel_assisted"),
    }
}

fn tie_break([ours, theirs]: [Score; 2], variant: Variant) -> Option<String> {
    let both = figure(ours, variant);
    (ours != theirs && both == figure(theirs, variant))
        .then(|| t!("duel.points", length = both, ours = ours.0, theirs = theirs.0))
}

pub fn tally([ours, theirs]: [Score; 2]) -> String {
    t!("duel.tally", ours = ours.0, theirs = theirs.0)
}

/// For a game's row in Scores.
pub fn remark(position: &Position) -> String {
    let [ours, theirs] = position.tally;
    t!("duel.in_scores", name = &modes::rival(&position.rival), ours = ours.0, theirs = theirs.0)
}

/// Whom a duel's link should be sent to.
pub fn addressee(duel: &Duel) -> String {
    t!("duel.for", name = &modes::rival(&duel.position.rival))
}

/// The text that goes with [`Duel::reply`]: whom it is for, the move or the verdict, and the tally.
pub fn message(duel: &Duel) -> String {
    let (Position { rival, tally: [ours, theirs], last, no_point: why, .. }, variant) =
        (&duel.position, duel.variant);
    let news = match duel.state {
        DuelState::Send(it) | DuelState::Sent(it) => vec![
            Some(t!("share.move", length = figure(it.score, variant))),
            Some(dare(it.score, variant)),
            it.assisted.then(|| no_point(NoPoint::Assisted)),
        ],
        _ => vec![
            last.map(|[ours, theirs]| {
                t!("share.answer", ours = figure(ours, variant), theirs = figure(theirs, variant))
            }),
            match why {
                Some(_) => last_move(&duel.position, variant),
                None => last.and_then(|scores| tie_break(scores, variant)),
            },
        ],
    };
    let lines = [
        Some(t!("title.mode", mode = modes::title(variant))),
        (!rival.is_empty()).then(|| addressee(duel)),
        Some(sentences(news.into_iter().flatten())),
        Some(t!("share.tally", ours = ours.0, theirs = theirs.0)),
    ];
    lines.into_iter().flatten().collect::<Vec<_>>().join("\n")
}

pub fn friend_name(name: &Name) -> Name {
    if name.is_empty() { Name::new(&t!("friends.unnamed")) } else { name.clone() }
}

/// Such as "Ann got 11".
pub fn friend(friend: &Friend) -> String {
    got(&friend_name(&friend.name), number(friend.length.into()))
}

/// The player's place among `total` people who have played a Daily.
pub fn place((place, total): (usize, usize)) -> String {
    match place {
        1 => t!("friends.first", total = total),
        2 => t!("friends.second", total = total),
        3 => t!("friends.third", total = total),
        _ => t!("friends.place", place = place, total = total),
    }
}
