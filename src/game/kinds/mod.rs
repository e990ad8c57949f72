//! The games. Each has a module with its [`Descriptor`], and a row in the table below.

mod chase;
pub mod classic;
mod descriptor;
mod duel;
pub mod exploration;
mod position;
pub mod slippery;
mod table;
mod traits;
mod wumplus;

pub use descriptor::{Descriptor, Measure};
pub use exploration::Exploration;
pub use traits::{Fault, Inspection, Playable, SafeSquares, Solvable};

use crate::world::engine::{Chase, Environment, Slippery};

// Links store a game's place in this table, so rows are only ever added, at the end.
table::games! {
    Classic = "classic", described by classic::CLASSIC, played on Exploration;
    Wumplus = "wumplus", described by wumplus::WUMPLUS, played on Exploration;
    Duel = "duel", described by duel::DUEL, played on Environment;
    Chase = "chase", described by chase::CHASE, played on Chase;
    Slippery = "slippery", described by slippery::SLIPPERY, played on Slippery;
}
