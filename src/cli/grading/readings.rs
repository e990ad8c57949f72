//! A mark is sure only if every way to read the hand-in earns it, and nothing else is in doubt.

use std::time::{Duration, Instant};

/// No more ways than this are tried for the agent, or for the axioms.
pub const MOST_READINGS: usize = 8;

/// One way to read a hand-in, and what it earns.
pub struct Reading<Report> {
    /// Such as "solution/agent.py".
    pub way: String,
    pub mark: f64,
    pub report: Option<Report>,
    /// What went wrong, in sentences.
    pub notes: Vec<String>,
    /// Sentences that say why the mark may not be the student's own doing.
    pub doubts: Vec<String>,
}

impl<Report> Reading<Report> {
    pub fn new(way: String) -> Self {
        Self { way, mark: 0.0, report: None, notes: Vec::new(), doubts: Vec::new() }
    }
}

/// The readings of the agent, or those of the axioms. With none, that part earns 0.
pub struct Part<Report> {
    pub readings: Vec<Reading<Report>>,
    /// Sentences that say why there may be another reading.
    pub doubts: Vec<String>,
}

impl<Report> Default for Part<Report> {
    fn default() -> Self {
        Self { readings: Vec::new(), doubts: Vec::new() }
    }
}

impl<Report> Part<Report> {
    /// Our own work has failed, most likely for something odd about this one submission.
    pub fn failed(cause: anyhow::Error) -> Self {
        Self { doubts: vec![format!("It could not be graded: {cause:#}.")], ..Self::default() }
    }

    pub fn all_doubts(&self) -> impl Iterator<Item = &String> {
        self.doubts.iter().chain(self.readings.iter().flat_map(|reading| &reading.doubts))
    }

    pub fn least_mark(&self) -> f64 {
        self.readings.iter().map(|reading| reading.mark).reduce(f64::min).unwrap_or(0.0)
    }

    pub fn is_ambiguous(&self) -> bool {
        self.readings.iter().any(|reading| reading.mark != self.least_mark())
    }

    pub fn sure_mark(&self) -> Option<f64> {
        (!self.is_ambiguous() && self.all_doubts().next().is_none()).then(|| self.least_mark())
    }

    /// The report of the first reading, if the mark is sure.
    pub fn sure_report(&self) -> Option<&Report> {
        self.sure_mark().and(self.readings.first()?.report.as_ref())
    }

    /// Drops all but the first few ways, and makes a doubt of it if there were more.
    pub fn limit<Way>(&mut self, ways: &mut Vec<Way>) {
        if ways.len() > MOST_READINGS {
            self.doubts.push(format!("It can be read in more than {MOST_READINGS} ways."));
            ways.truncate(MOST_READINGS);
        }
    }
}

/// The moment by which one submission must have been graded.
#[derive(Clone, Copy)]
pub struct Deadline(pub Instant);

impl Deadline {
    pub fn left(self) -> Duration {
        self.0.saturating_duration_since(Instant::now())
    }

    /// An even share of the time that is left, for the first of so many things.
    pub fn share(self, things: usize) -> Self {
        Self(Instant::now() + self.left() / things.max(1) as u32)
    }
}
