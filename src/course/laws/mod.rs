//! The laws of the cave: a student writes ten in first-order logic, and is shown what is wrong with each.

mod agent;
mod mistakes;
mod picture;
mod table;
mod verdict;

pub use agent::{CAVES, Ending, Run, Trial};
pub use mistakes::usual_mistake;
pub use picture::{facts_in_cave, picture_of};
pub use table::{LAWS, Law};
pub use verdict::{LawState, LawVerdict, LawsView};
