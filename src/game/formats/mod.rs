//! What people store and type: cave files, links, lists of moves. `docs/reference/formats.md` defines them.

pub mod cave_file;
mod cell;
mod commentary;
mod delimited;
pub mod dimacs;
mod draft;
mod grid_file;
mod hcmus;
mod keys;
mod lesson_link;
pub mod link;
pub mod moves;
pub mod packed;
pub mod presets;
mod reader;
mod record;
mod remark;
mod rows;
pub mod settings;
pub mod spreadsheet;
pub mod text;
mod titles;
pub mod uci;
mod unknown;
pub mod wsu;

pub use commentary::Commentary;
pub use draft::Draft;
pub use lesson_link::Texts;
pub use record::{Record, Viewpoint};
