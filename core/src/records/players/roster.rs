//! Who is who, and the changes that add, merge, separate and remove players.

use super::name::Name;
use super::player::{MAX_PLAYERS, PICTURES, Player, Seat};
use crate::records::{Change, Key, PlayerId, Records};

impl Records {
    /// Everybody who is not merged into another: the first player, then the rest from the oldest.
    pub fn players(&self) -> Vec<&Player> {
        let standing = self.players.values().filter(|player| self.resolve(player.id) == player.id);
        let (first, rest): (Vec<_>, Vec<_>) = standing.partition(|player| player.first);
        [first, rest].concat()
    }

    /// Who `id` is now, after any merges. `None` if they have been removed.
    pub fn player(&self, id: PlayerId) -> Option<&Player> {
        self.players.get(&self.resolve(id))
    }

    /// The player whom a visit opens with.
    pub fn last_player(&self) -> &Player {
        self.player(self.settings.player).unwrap_or_else(|| self.players()[0])
    }

    /// The id that `id` has become through merges. In a loop of merges, the oldest id stands.
    pub fn resolve(&self, id: PlayerId) -> PlayerId {
        let mut path = Vec::new();
        let mut current = id;
        while let Some(next) = self.merged_into(current) {
            path.push(current);
            if let Some(start) = path.iter().position(|&earlier| earlier == next) {
                return path[start..].iter().fold(next, |oldest, &id| oldest.min(id));
            }
            current = next;
        }
        current
    }

    fn merged_into(&self, id: PlayerId) -> Option<PlayerId> {
        match self.players.get(&id) {
            Some(player) => player.merged_into.filter(|target| self.players.contains_key(target)),
            None => self.players.values().find(|player| player.former_ids.contains(&id)).map(|it| it.id),
        }
    }

    /// Every id that stands for the same person as `id`.
    pub(crate) fn ids_of(&self, id: PlayerId) -> Vec<PlayerId> {
        let person = self.resolve(id);
        let all = self.players.values().flat_map(|player| player.former_ids.iter().chain([&player.id]));
        all.copied().filter(|&other| self.resolve(other) == person).collect()
    }

    /// Those who were merged into the player, directly or through another.
    pub fn merged_players(&self, id: PlayerId) -> Vec<&Player> {
        self.players.values().filter(|other| other.id != id && self.resolve(other.id) == id).collect()
    }

    /// A seat's player as they are now. A guest has none, and nor has the seat of a removed player.
    pub fn seated(&self, seat: &Seat) -> Option<&Player> {
        self.player(seat.player()?)
    }

    pub fn has_room_for_player(&self) -> bool {
        self.players().len() < MAX_PLAYERS
    }

    /// `wanted`, or if a player has that picture, the first that nobody has.
    pub(crate) fn free_picture(&self, wanted: usize) -> usize {
        let taken: Vec<usize> = self.players().iter().map(|player| player.picture).collect();
        [wanted].into_iter().chain(0..PICTURES.len()).find(|it| !taken.contains(it)).unwrap_or(wanted)
    }

    /// The new player starts in the mode that was last played on the device.
    pub fn add_player(&self, id: PlayerId, name: Name) -> Change {
        let (picture, modes) = (self.free_picture(0), vec![self.settings.mode]);
        Change::Player(Player { id, name, picture, modes, ..Player::default() })
    }

    /// Says that `from` is now `into`. `None` if either is gone, or if they are one already.
    pub fn merge(&self, from: PlayerId, into: PlayerId) -> Option<Change> {
        let (from, into) = (self.player(from)?, self.player(into)?);
        (from.id != into.id).then(|| Change::Player(Player { merged_into: Some(into.id), ..from.clone() }))
    }

    /// Merges an imported player into one who was here, who takes their name and assists where they have none.
    pub fn same_person(&self, added: PlayerId, here: PlayerId) -> Option<[Change; 2]> {
        let (theirs, mut ours) = (self.player(added)?, self.player(here)?.clone());
        let (lent_name, lent_assists) = (ours.name.is_empty(), ours.assists() == Default::default());
        if lent_name {
            ours.name = theirs.name.clone();
        }
        if lent_assists {
            (ours.aids, ours.ignores_double_taps) = theirs.assists();
        }
        let merged = Player { merged_into: Some(ours.id), lent_name, lent_assists, ..theirs.clone() };
        (merged.id != ours.id).then_some([Change::Player(merged), Change::Player(ours)])
    }

    /// Undoes the merge of `id`. What they lent comes back, unless it has been changed since.
    pub fn separate(&self, id: PlayerId) -> Vec<Change> {
        let merged = self.players.get(&id).filter(|_| self.resolve(id) != id);
        let Some((player, other)) = merged.and_then(|it| Some((it, self.players.get(&it.merged_into?)?)))
        else {
            return Vec::new();
        };
        let mut restored = other.clone();
        if player.lent_name && other.name == player.name {
            restored.name = Name::default();
        }
        if player.lent_assists && other.assists() == player.assists() {
            (restored.aids, restored.ignores_double_taps) = Default::default();
        }
        let picture = self.free_picture(player.picture);
        let apart =
            Player { merged_into: None, lent_name: false, lent_assists: false, picture, ..player.clone() };
        [Some(apart), (restored != *other).then_some(restored)]
            .into_iter()
            .flatten()
            .map(Change::Player)
            .collect()
    }

    /// Removes a player and those merged into them. Their games and duels go first, so that a removal
    /// that is cut short leaves none without its player. Every Party stays.
    pub fn remove_player(&self, id: PlayerId) -> Vec<Change> {
        let ids = self.ids_of(id);
        let games = self.summaries_of(id).filter(|(_, game)| !game.is_party());
        let games = games.flat_map(|(id, _)| [Key::Replay(id), Key::Unfinished(id), Key::Game(id)]);
        let duels = self.duels.values().filter(|duel| ids.contains(&duel.player));
        let merged = self.merged_players(id).into_iter().map(|player| player.id);
        let keys =
            games.chain(duels.map(|duel| Key::Duel(duel.uid))).chain(merged.chain([id]).map(Key::Player));
        keys.map(Change::Remove).collect()
    }

    /// Drops the merge of the player who stands in each loop of merges, and returns those players.
    pub(crate) fn end_merge_loops(&mut self) -> Vec<PlayerId> {
        let stands_in_a_loop = |&id: &PlayerId| self.merged_into(id).is_some() && self.resolve(id) == id;
        let standing: Vec<PlayerId> = self.players.keys().copied().filter(stands_in_a_loop).collect();
        for player in self.players.values_mut().filter(|player| standing.contains(&player.id)) {
            player.merged_into = None;
        }
        standing
    }

    /// Makes sure that there is a player, and that every game and duel has its own. Nobody is given
    /// another's: where a player is missing, one with no name stands in under the same id.
    pub(crate) fn complete_players(&mut self, new_id: PlayerId) {
        // Two tabs can each have made a first player.
        let mut firsts = self.players.values_mut().filter(|player| player.first);
        let earliest = firsts.next().map(|player| player.id);
        for later in firsts {
            (later.first, later.merged_into) = (false, later.merged_into.or(earliest));
        }

        let of_games = self.summaries().filter(|(_, game)| !game.is_party()).map(|(_, game)| game.player);
        let mut named: Vec<PlayerId> = of_games.chain(self.duels.values().map(|duel| duel.player)).collect();
        named.dedup();
        for id in named {
            if self.player(id).is_none() {
                self.apply(self.add_player(id, Name::default()));
            }
        }
        if self.players.is_empty() {
            self.apply(Change::Player(Player::first(new_id)));
        }
    }
}
