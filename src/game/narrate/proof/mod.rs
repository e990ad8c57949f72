//! A proof in words, or the two caves that leave a question open.

mod caves;
mod evidence;
mod headline;
mod notes;
mod phrases;
mod shot;
mod steps;
mod summary;

pub use caves::{cave_title, not_proved};
pub use headline::headline;
pub use notes::{Note, events, meanings};
pub use phrases::count_rule;
pub use steps::ProofWording;
pub use summary::{summary_headline, summary_steps};
