//! A game as it is kept, and the lists of a player's games.

mod counting;
mod lists;
mod meta;
mod summary;
mod unfinished;

pub use counting::{Count, Counter, Lights};
pub use meta::GameMeta;
pub use summary::{Entry, Mark, Seed, Summary};
pub use unfinished::UnfinishedGame;
