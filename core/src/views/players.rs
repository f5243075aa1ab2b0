//! "Who's playing?": switching, adding, renaming, merging, separating and removing players.

use super::controls::{ButtonView, Choice, Choices, ConfirmView};
use crate::controller::{PlayerError, PlayerEvent, State};
use crate::records::{MAX_NAME_CHARS, MAX_PLAYERS, Name, PICTURES, Player, PlayerId};
use crate::text::{modes, sentences, t};

#[derive(Clone, Debug, PartialEq)]
pub struct PlayersView {
    /// Each switches to a player, whose name is its label and whose picture is its value.
    pub players: Vec<Choice>,
    /// Why the latest change was not made.
    pub problem: String,
    /// Stands in place of `editor`.
    pub note: String,
    /// Absent where there is no current player, or only one, who is named in Settings instead.
    pub editor: Option<EditorView>,
}

/// What can be done to the current player.
#[derive(Clone, Debug, PartialEq)]
pub struct EditorView {
    pub player: PlayerId,
    pub label: String,
    pub name: Name,
    pub pictures: Vec<Choice>,
    /// A button for each player who was merged into this one.
    pub separate: Vec<ButtonView>,
    /// Merge and Remove are for a device with other players.
    pub has_others: bool,
    pub merge_into: Choices<Option<PlayerId>>,
    pub merge: ConfirmView,
    pub remove: ConfirmView,
}

impl PlayersView {
    /// `target` is the player who was picked in the menu of those to merge into.
    pub fn of(state: &State, target: Option<PlayerId>) -> Self {
        let records = state.records();
        let must_choose = state.players.must_choose;
        let switch = |it: &Player| {
            let name = modes::player(records, it).to_string();
            let is_current = it.id == state.player().id;
            Choice::new(it.picture(), name, is_current && !must_choose, PlayerEvent::Switch(it.id))
        };
        let editor = EditorView::of(state, target);
        Self {
            players: records.players().into_iter().map(switch).collect(),
            problem: match state.players.error {
                None => String::new(),
                Some(PlayerError::NoName) => t!("player.no_name"),
                Some(PlayerError::NameTooLong) => t!("player.name_too_long", limit = MAX_NAME_CHARS),
                Some(PlayerError::TooMany) => t!("player.no_room", limit = MAX_PLAYERS),
            },
            note: if must_choose { t!("players.removed_elsewhere") } else { t!("players.note") },
            editor: (!must_choose && (editor.has_others || !editor.separate.is_empty())).then_some(editor),
        }
    }
}

impl EditorView {
    fn of(state: &State, target: Option<PlayerId>) -> Self {
        let records = state.records();
        let current = state.player();
        let name = &modes::player(records, current);
        let merged = records.merged_players(current.id);
        let mut others = records.players();
        others.retain(|other| other.id != current.id);
        let target = others.iter().find(|other| Some(other.id) == target);

        let picture = |(index, picture): (usize, &str)| {
            Choice::new(picture, picture.into(), index == current.picture, PlayerEvent::ChoosePicture(index))
        };
        let pictured = |player: &Player| Name::new(&modes::pictured(records, player));
        let separate = |it: &&Player| {
            ButtonView::new(
                t!("players.separate", name = &pictured(it)),
                "separate-player",
                PlayerEvent::Separate(it.id),
            )
        };
        let other =
            |it: &&Player| Choice::new(&*it.name, modes::pictured(records, it), Some(it) == target, it.id);
        let nobody = Choice::new("", t!("players.choose"), target.is_none(), None);
        let also_removed = modes::names(merged.iter().map(|player| pictured(player)));
        let also_removed = (!merged.is_empty()).then(|| t!("players.remove_merged", names = also_removed));
        Self {
            player: current.id,
            label: t!("players.edit", name = name),
            name: current.name.clone(),
            pictures: PICTURES.into_iter().enumerate().map(picture).collect(),
            separate: merged.iter().map(separate).collect(),
            has_others: !others.is_empty(),
            merge_into: Choices {
                label: t!("players.merge_into"),
                name: "merge-into",
                choices: [nobody].into_iter().chain(others.iter().map(other)).collect(),
            },
            merge: ConfirmView {
                button: ButtonView::new(
                    t!("players.merge"),
                    "merge-player",
                    PlayerEvent::MergeInto(target.map_or(current.id, |it| it.id)),
                ),
                question: t!("players.merge_question", name = name),
                answer: t!("players.merge_answer"),
                is_ready: target.is_some(),
            },
            remove: ConfirmView {
                button: ButtonView::new(t!("players.remove"), "remove-player", PlayerEvent::Remove),
                question: sentences(
                    [t!("players.remove_question", name = name)].into_iter().chain(also_removed),
                ),
                answer: t!("players.remove_answer"),
                is_ready: true,
            },
        }
    }
}
