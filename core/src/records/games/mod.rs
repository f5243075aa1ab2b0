//! A game as it is kept, and the history of them all.

mod history;
mod id;
mod meta;
mod summary;
mod unfinished;

pub use history::{Entry, History};
pub use id::Id;
pub use meta::GameMeta;
pub use summary::{Mark, Summary};
pub use unfinished::UnfinishedGame;
