//! Fragments, as written and as they come back from a chat app.

mod damage;
mod finding;
mod reading;
mod samples;
mod writing;
