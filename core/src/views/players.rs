//! "Who's playing?": switching, adding, renaming, merging and removing players.

use super::controls::{ButtonView, Choice, Choices, ConfirmView};
use crate::controller::{Event, State};
use crate::records::{Name, PICTURES, Player, PlayerId};
use crate::text::{modes, problems, t};

#[derive(Clone, Debug, PartialEq)]
pub struct PlayersView {
    /// Each switches to a player, whose name is its label and whose picture is its value.
    pub players: Vec<Choice>,
    /// Why a new player was not added.
    pub add_problem: String,
    /// The player whom the fields below edit. A device's only player is named in Settings instead.
    pub edited: Option<PlayerId>,
    pub edit_label: String,
    pub name: Name,
    /// Why the player was not renamed.
    pub name_problem: String,
    pub pictures: Vec<Choice>,
    pub merge_into: Choices<PlayerId>,
    pub merge: ConfirmView,
    pub remove: ConfirmView,
}

impl PlayersView {
    /// `target` is the player who was picked in the menu of those to merge into.
    pub fn of(state: &State, target: Option<PlayerId>) -> Self {
        let (all, current) = (state.archive().history().players(), state.player());
        let name_of = |player: &Player| modes::player(&player.name, 0);
        let others = || all.iter().filter(|other| other.id() != current.id());
        let target = others().find(|other| Some(other.id()) == target).or(others().next()).unwrap_or(current);
        let switch = |it: &Player| {
            let event = Event::SwitchPlayer(it.id());
            Choice::new(PICTURES[it.picture], name_of(it).to_string(), it.id() == current.id(), event)
        };
        let picture = |(index, picture): (usize, &str)| {
            let mut changed = current.clone();
            changed.picture = index;
            Choice::new(picture, picture.into(), index == current.picture, Event::ChangePlayer(changed))
        };
        let other =
            |it: &Player| Choice::new(&*it.name, modes::pictured(it), it.id() == target.id(), it.id());
        Self {
            players: all.iter().map(switch).collect(),
            add_problem: state.naming.new_player.map(problems::player).unwrap_or_default(),
            edited: (all.len() > 1).then(|| current.id()),
            edit_label: t!("players.edit", name = &name_of(current)),
            name: current.name.clone(),
            name_problem: state.naming.current_player.map(problems::player).unwrap_or_default(),
            pictures: PICTURES.into_iter().enumerate().map(picture).collect(),
            merge_into: Choices {
                label: t!("players.merge_into"),
                name: "merge-into",
                choices: others().map(other).collect(),
            },
            merge: ConfirmView {
                button: ButtonView::new(t!("players.merge"), "merge-player", Event::MergeInto(target.id())),
                question: t!("players.merge_question", name = &name_of(current), other = &name_of(target)),
                answer: t!("players.merge_answer"),
            },
            remove: ConfirmView {
                button: ButtonView::new(
                    t!("players.remove"),
                    "remove-player",
                    Event::RemovePlayer(current.id()),
                ),
                question: t!("players.remove_question", name = &name_of(current)),
                answer: t!("players.remove_answer"),
            },
        }
    }
}
