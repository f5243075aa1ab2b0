//! Adding, naming, switching, merging and removing players.

use super::context::Context;
use super::seating;
use crate::game::Aids;
use crate::records::{Change, Name, Player, PlayerId, Seat};

/// An event that names no player, such as `Rename`, is about the current one.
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
        if matches!(event, PlayerEvent::Add(_) | PlayerEvent::Switch(_)) {
            self.must_choose = false;
        }
        self.error = apply(event, context).err();
    }

    /// Call after the records have changed. If the current player was merged, the tab goes on as the player
    /// they were merged into. If they were removed, whoever played last on the device stands in. Returns `true` if
    /// they have just been removed and the page should ask who is playing.
    pub fn follow(&mut self, context: &mut Context) -> bool {
        // An empty device makes up a first player, who is not stored until something is.
        let is_made_up = |player| context.archive.is_new_player(player);
        let is_gone = context.records().player(context.player_id).is_none();
        // This follows merges, and falls back on whoever played last.
        let replacement = context.player().id;
        if is_made_up(replacement) {
            // Nobody is left on the device, so there is nobody to choose.
            self.must_choose = false;
        } else if is_gone && !is_made_up(context.player_id) {
            self.must_choose = true;
        }
        context.player_id = replacement;
        is_gone && self.must_choose
    }
}

/// Makes the change that `event` asks for, or says why it cannot be made.
fn apply(event: PlayerEvent, context: &mut Context) -> Result<(), PlayerError> {
    let current = context.player().clone();
    match event {
        PlayerEvent::Add(typed) => add(&typed, context)?,
        PlayerEvent::Switch(id) => switch_to(id, context),
        PlayerEvent::Rename(typed) => update(Player { name: checked_name(&typed)?, ..current }, context),
        PlayerEvent::ChoosePicture(picture) => update(Player { picture, ..current }, context),
        PlayerEvent::SetAids(aids) => update(Player { aids, ..current }, context),
        PlayerEvent::IgnoreDoubleTaps(on) => update(Player { ignores_double_taps: on, ..current }, context),
        PlayerEvent::MergeInto(id) => context.commit(context.records().merge(current.id, id)),
        PlayerEvent::SamePerson { added, here } => {
            // If the menu was used before, that merge is undone first.
            separate(added, context);
            context.commit(context.records().same_person(added, here).into_iter().flatten());
        }
        PlayerEvent::Separate(id) => {
            check_room(context)?;
            separate(id, context);
        }
        PlayerEvent::Remove => remove(current.id, context),
        PlayerEvent::Seat(index, seat) => fill_seat(index, seat, context),
    }
    Ok(())
}

/// Adds a player with the name that was `typed`, who becomes the current one.
fn add(typed: &str, context: &mut Context) -> Result<(), PlayerError> {
    check_room(context)?;
    let name = checked_name(typed)?;
    if name.is_empty() {
        return Err(PlayerError::NoName);
    }
    let id = PlayerId(context.new_id());
    context.commit([context.records().add_player(id, name)]);
    switch_to(id, context);
    Ok(())
}

/// Makes `id` the current player, and the one whom the next visit opens with. It does nothing if they have
/// been removed.
fn switch_to(id: PlayerId, context: &mut Context) {
    let Some(player) = context.records().player(id) else { return };
    let last_played = player.last_played();
    context.player_id = player.id;
    context.remember(last_played);
}

/// Stores `changed` in place of the current player, unless it is the same.
fn update(changed: Player, context: &mut Context) {
    if changed != *context.player() {
        context.commit([Change::Player(changed)]);
    }
}

/// Undoes the merge of `id`, if they are merged. The current player stays.
fn separate(id: PlayerId, context: &mut Context) {
    let current = context.player().id;
    context.commit(context.records().separate(id));
    // The settings may still name the one who leaves, and the next visit would then open as them.
    switch_to(current, context);
}

/// Removes a player and all that is theirs, and switches to the first of the others. The only player stays.
fn remove(id: PlayerId, context: &mut Context) {
    let records = context.records();
    let Some(other) = records.players().into_iter().map(|player| player.id).find(|&other| other != id) else {
        return;
    };
    context.commit(records.remove_player(id));
    switch_to(other, context);
}

/// Puts a player or a guest in the next Party's seat `index`. A player leaves any other seat that they had.
fn fill_seat(index: usize, seat: Seat, context: &mut Context) {
    let is_theirs = |other: &Seat| seat.player().is_some() && other.player() == seat.player();
    let mut seats = seating::party_seats(context.records())
        .map(|other| if is_theirs(&other) { Seat::default() } else { other });
    seats[index] = seat;
    context.change_settings(|settings| settings.seats = Some(seats));
}

fn check_room(context: &Context) -> Result<(), PlayerError> {
    if context.records().has_room_for_player() { Ok(()) } else { Err(PlayerError::TooMany) }
}

fn checked_name(typed: &str) -> Result<Name, PlayerError> {
    if Name::fits(typed) { Ok(Name::new(typed)) } else { Err(PlayerError::NameTooLong) }
}
