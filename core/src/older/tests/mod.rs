//! What releases 1 to 3 wrote, from `fixtures/`. Players hold data like it, so when a test here fails, mend
//! the code.

mod converting;
mod duels;
mod links;
mod stored;
