//! A running mean, with its uncertainty.

/// A 95% interval is this many standard errors each way.
const Z: f64 = 1.959_964;

#[derive(Debug, Clone, Copy, PartialEq, serde::Serialize)]
#[cfg_attr(feature = "page", derive(tsify::Tsify))]
pub struct Estimate {
    pub mean: f64,
    pub standard_error: f64,
    /// Of 95% confidence.
    pub interval: (f64, f64),
}

#[derive(Debug, Clone, Copy, Default)]
pub struct Tally {
    /// How many values in a row make one sample, as the two seats of a duel do.
    group: u64,
    values: u64,
    total: f64,
    pending: f64,
    /// Welford's mean and sum of squares, over the samples.
    mean: f64,
    squares: f64,
}

impl Tally {
    pub fn new(group: usize) -> Self {
        Self { group: group as u64, ..Self::default() }
    }

    pub fn add(&mut self, value: f64) {
        self.values += 1;
        self.total += value;
        self.pending += value;
        if self.values.is_multiple_of(self.group) {
            let sample = std::mem::take(&mut self.pending) / self.group as f64;
            let surprise = sample - self.mean;
            self.mean += surprise / (self.values / self.group) as f64;
            self.squares += surprise * (sample - self.mean);
        }
    }

    pub fn is_empty(&self) -> bool {
        self.values == 0
    }

    pub fn estimate(&self) -> Estimate {
        let samples = (self.values / self.group).max(2) as f64;
        let (mean, standard_error) = (
            self.total / self.values.max(1) as f64,
            (self.squares / (samples - 1.0) / samples).sqrt(),
        );
        Estimate {
            mean,
            standard_error,
            interval: (mean - Z * standard_error, mean + Z * standard_error),
        }
    }
}
