//! A proof in words.

mod headline;
mod phrases;
mod steps;

pub use headline::{cave_titles, events, headline, not_proved};
pub use phrases::count_rule;
pub use steps::{claim, meanings, step};
