//! Which games are whose.

use super::summary::{Entry, Summary};
use super::unfinished::UnfinishedGame;
use crate::game::Variant;
use crate::records::{Id, Name, Player, PlayerId, Records};

impl Records {
    /// The player whose game it is now, after any merge. `None` for a Party, which belongs to the device, and
    /// if the player has been removed.
    pub fn owner(&self, game: &Summary) -> Option<&Player> {
        if game.is_party() { None } else { self.player(game.player) }
    }

    /// Whether the game with this id is on this device, and is the player's.
    pub fn is_game_of(&self, player: PlayerId, game: Id) -> bool {
        self.summary(game).and_then(|game| self.owner(game)).is_some_and(|it| it.id == self.resolve(player))
    }

    /// The name to show with a game: that of its player, or of the player who led a Party, as it is now. If
    /// there is no such player, it is the name that was stored with the game.
    pub fn name_of<'a>(&'a self, game: &'a Summary) -> &'a Name {
        let player = self.owner(game).or_else(|| self.player(game.leader?));
        player.map_or(&game.name, |player| &player.name)
    }

    /// The finished games that a player sees, which are their own and every Party, oldest first.
    pub fn games_of(&self, player: PlayerId) -> impl DoubleEndedIterator<Item = &Entry> {
        let sees = self.seen_by(player);
        self.games.values().filter(move |entry| sees(&entry.summary))
    }

    /// A player's own finished games, oldest first.
    pub fn own_games(&self, player: PlayerId) -> impl DoubleEndedIterator<Item = &Entry> {
        self.games_of(player).filter(|entry| !entry.summary.is_party())
    }

    /// The unfinished games that a player sees, oldest first.
    pub fn unfinished_of(&self, player: PlayerId) -> impl DoubleEndedIterator<Item = &UnfinishedGame> {
        let sees = self.seen_by(player);
        self.unfinished.values().filter(move |game| sees(&game.summary))
    }

    /// The player's games and every Party, each with its id: the finished ones, and then the unfinished.
    pub(crate) fn summaries_of(&self, player: PlayerId) -> impl Iterator<Item = (Id, &Summary)> {
        let sees = self.seen_by(player);
        self.summaries().filter(move |(_, game)| sees(game))
    }

    /// The player's unfinished games of `variant`, latest first. Encore's Strict can be switched in mid-game,
    /// so it need not match.
    pub fn unfinished_in(&self, player: PlayerId, variant: Variant) -> impl Iterator<Item = &UnfinishedGame> {
        let wanted = variant.with_strict(false);
        self.unfinished_of(player).rev().filter(move |game| game.summary.variant.with_strict(false) == wanted)
    }

    /// A test for whether a game is among the player's: it is theirs or that of somebody merged with them, or
    /// it is a Party.
    fn seen_by(&self, player: PlayerId) -> impl Fn(&Summary) -> bool + use<> {
        let ids = self.ids_of(player);
        move |game| game.is_party() || ids.contains(&game.player)
    }
}
