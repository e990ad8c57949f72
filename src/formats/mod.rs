//! What people store and type: cave files, links, lists of moves. `docs/formats.md` defines them.

pub mod cave_file;
pub mod dimacs;
mod draft;
pub mod link;
pub mod moves;
mod packed;
pub mod presets;
mod record;
mod rows;
pub mod settings;
pub mod text;
pub mod uci;
pub mod wsu;

pub use draft::Draft;
pub use record::{Record, Viewpoint};
