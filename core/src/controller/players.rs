//! Adding, naming, switching, merging and removing players.

use super::context::Context;
use super::seating;
use crate::game::Aids;
use crate::records::{Change, Name, Player, PlayerId, Seat, Settings};

/// Those that name nobody are about the current player.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum PlayerEvent {
    /// With the name as it was typed. The new player becomes the current one.
    Add(String),
    Switch(PlayerId),
    Rename(String),
    /// A position in [`PICTURES`](crate::records::PICTURES).
    ChoosePicture(usize),
    SetAids(Aids),
    IgnoreDoubleTaps(bool),
    MergeInto(PlayerId),
    /// Somebody whom an import `added` is the player who was `here`.
    SamePerson {
        added: PlayerId,
        here: PlayerId,
    },
    Separate(PlayerId),
    Remove,
    /// Fills the next Party's seat with this index.
    Seat(usize, Seat),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PlayerError {
    NoName,
    NameTooLong,
    TooMany,
}

#[derive(Default)]
pub(crate) struct Players {
    /// Why the latest change in the open dialog was not made.
    pub error: Option<PlayerError>,
    /// This tab's player was removed elsewhere, so nothing is done in anybody's name until somebody is chosen.
    pub must_choose: bool,
}

impl Players {
    pub fn handle(&mut self, event: PlayerEvent, context: &mut Context) {
        self.must_choose &= !matches!(event, PlayerEvent::Add(_) | PlayerEvent::Switch(_));
        self.error = apply(event, context).err();
    }

    /// Follows the current player to whomever they were merged into. Returns whether they have just been
    /// removed elsewhere, so that somebody has to be chosen.
    pub fn follow(&mut self, context: &mut Context) -> bool {
        let is_gone = context.records().player(context.player).is_none();
        // A device with nobody on it has nobody to ask about.
        let is_nobody = |player| context.archive.is_new_player(player);
        self.must_choose |= is_gone && !is_nobody(context.player);
        self.must_choose &= !is_nobody(context.player().id);
        context.player = context.player().id;
        is_gone && self.must_choose
    }
}

fn apply(event: PlayerEvent, context: &mut Context) -> Result<(), PlayerError> {
    if let PlayerEvent::SamePerson { added, .. } = event {
        // A later choice takes the place of an earlier one.
        context.commit(context.records().separate(added));
    }
    let (new_id, current) = (PlayerId(context.new_id()), context.player().clone());
    let records = context.archive.records();
    let changed = |player: Player| Vec::from_iter((player != current).then_some(Change::Player(player)));
    let mut next_player = None;
    let changes = match event {
        PlayerEvent::Add(_) | PlayerEvent::Separate(_) if !records.has_room_for_player() => {
            return Err(PlayerError::TooMany);
        }
        PlayerEvent::Add(typed) => {
            let name = Some(name(&typed)?).filter(|name| !name.is_empty()).ok_or(PlayerError::NoName)?;
            next_player = Some(new_id);
            vec![records.add_player(new_id, name)]
        }
        PlayerEvent::Switch(id) => {
            next_player = records.player(id).map(|player| player.id);
            Vec::new()
        }
        PlayerEvent::Rename(typed) => changed(Player { name: name(&typed)?, ..current.clone() }),
        PlayerEvent::ChoosePicture(picture) => changed(Player { picture, ..current.clone() }),
        PlayerEvent::SetAids(aids) => changed(Player { aids, ..current.clone() }),
        PlayerEvent::IgnoreDoubleTaps(on) => changed(Player { ignores_double_taps: on, ..current.clone() }),
        PlayerEvent::MergeInto(id) => Vec::from_iter(records.merge(current.id, id)),
        PlayerEvent::SamePerson { added, here } => {
            next_player = Some(current.id);
            records.same_person(added, here).into_iter().flatten().collect()
        }
        PlayerEvent::Separate(id) => {
            // The settings may still name the one who leaves, and the next visit would then open as them.
            next_player = Some(current.id);
            records.separate(id)
        }
        PlayerEvent::Remove => {
            let other = records.players().into_iter().find(|other| other.id != current.id);
            next_player = other.map(|other| other.id);
            other.map(|_| records.remove_player(current.id)).unwrap_or_default()
        }
        PlayerEvent::Seat(index, seat) => {
            // A player has one seat, so they leave any other.
            let is_theirs = |other: &Seat| seat.player().is_some() && other.player() == seat.player();
            let mut seats =
                seating::party_seats(records).map(|it| if is_theirs(&it) { Seat::default() } else { it });
            seats[index] = seat;
            vec![Change::Settings(Settings { seats: Some(seats), ..records.settings.clone() })]
        }
    };
    context.commit(changes);
    if let Some(player) = next_player {
        context.player = player;
        context.remember(context.player().last_played());
    }
    Ok(())
}

fn name(typed: &str) -> Result<Name, PlayerError> {
    if Name::fits(typed) { Ok(Name::new(typed)) } else { Err(PlayerError::NameTooLong) }
}
