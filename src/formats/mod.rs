//! What people store and type: cave files, links, lists of moves. `docs/formats.md` defines them.

pub mod cave_file;
pub mod dimacs;
pub mod link;
pub mod moves;
mod packed;
pub mod presets;
mod record;
pub mod text;

pub use record::{Record, Viewpoint};
