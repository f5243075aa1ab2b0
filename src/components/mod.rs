//! The page. Components read the stores from context and decide nothing about the game.

mod app;
mod board;
mod focus;
mod header;
mod panel;
mod result;
mod scores;
mod sheets;
mod widgets;
mod words;

pub use app::App;
