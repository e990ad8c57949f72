//! The games as people play, watch and share them.
//!
//! `narrate` and `scene` make the sentences and the pictures, from which each of the `kinds` of game
//! is put together. `formats` reads and writes caves and links, and `puzzle` has the puzzles. `play`
//! keeps a game's timeline, `view` gathers what is drawn of it, and `api` is the step/observe API.
//! Each of those uses only the ones before it. This wing may use `logic`, `world`, `textbook` and
//! `reasoning`, and knows nothing of the course.

pub mod api;
pub mod formats;
pub mod kinds;
pub mod narrate;
pub mod play;
pub mod puzzle;
pub mod scene;
pub mod view;
