//! Homework by link. The class gets one link, each student gets questions of their own, and the
//! lecturer has the answers marked afresh.
//!
//! Links name the questions, so the way that they are drawn can never change. Golden tests pin it.

mod hand_ins;
mod marking;
mod paper;
mod view;

pub use hand_ins::Upload;
pub use marking::MarkedClass;
pub use paper::{Paper, Set};
pub use view::HomeworkView;
