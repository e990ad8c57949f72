//! A proof in words.

mod headline;
mod phrases;
mod steps;
mod summary;

pub use headline::{cave_titles, events, headline, not_proved};
pub use phrases::count_rule;
pub use steps::{claim, meanings, step};
pub use summary::{summary_headline, summary_steps};
