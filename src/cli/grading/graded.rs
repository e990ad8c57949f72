//! What came of one submission: a mark that is sure, or one that is held for the lecturer.

use std::collections::HashSet;

use super::{
    layouts::Student,
    readings::{Part, Reading},
    scale::to_tenths,
    submission::Submission,
};
use crate::{
    course::{arena::Report, axiom_check::AxiomReport},
    words::{listed, printable},
};

pub struct Graded {
    pub student: Student,
    pub play: Part<Report>,
    pub axioms: Part<AxiomReport>,
    /// The part of the total that the axioms earn, in per cent.
    pub axioms_share: u8,
    /// Sentences that say why it is not sure whose work this is.
    pub doubts: Vec<String>,
}

impl Graded {
    pub fn unfinished(submission: &Submission, axioms_share: u8) -> Self {
        let doubts = vec!["The grading was stopped before its games were over.".to_owned()];
        Self {
            student: submission.student.clone(),
            play: Part { doubts, ..Part::default() },
            axioms: Part::default(),
            axioms_share,
            doubts: submission.doubts.clone(),
        }
    }

    pub fn total_of(&self, axioms: f64, play: f64) -> f64 {
        let share = f64::from(self.axioms_share) / 100.0;
        to_tenths(share * axioms + (1.0 - share) * play)
    }

    /// The mark for the axioms if it is sure, and 0 if it does not count.
    fn counted_axioms(&self) -> Option<f64> {
        if self.axioms_share == 0 { Some(0.0) } else { self.axioms.sure_mark() }
    }

    fn counted_play(&self) -> Option<f64> {
        if self.axioms_share == 100 { Some(0.0) } else { self.play.sure_mark() }
    }

    /// There is none if the mark is held.
    pub fn total(&self) -> Option<f64> {
        let total = self.total_of(self.counted_axioms()?, self.counted_play()?);
        self.doubts.is_empty().then_some(total)
    }

    /// The mark for the axioms, if there are any and it is sure.
    pub fn axioms_mark(&self) -> Option<f64> {
        self.axioms.sure_mark().filter(|_| !self.axioms.readings.is_empty())
    }

    pub fn status(&self) -> &'static str {
        if self.total().is_some() { "marked" } else { "held" }
    }

    /// What the lecturer and the student should know, in sentences. For a mark that is held, these
    /// give the cause, and then what each reading earns.
    pub fn notes(&self) -> Vec<String> {
        let (axioms, play) = (self.counted_axioms(), self.counted_play());
        let mut notes = self.doubts.clone();
        notes.extend(say(&self.axioms, "the axioms", |mark| Some(self.total_of(mark, play?))));
        notes.extend(say(&self.play, "play", |mark| Some(self.total_of(axioms?, mark))));
        if self.axioms.readings.is_empty() && self.axioms.doubts.is_empty() && self.axioms_share > 0
        {
            notes.push("It has no axioms.py or axioms.txt.".to_owned());
        }
        if let (Some(axioms), Some(play), None) = (axioms, play, self.total()) {
            notes.push(format!("It earns a total of {}.", self.total_of(axioms, play)));
        }
        let mut said = HashSet::new();
        notes.retain(|note| said.insert(note.clone()));
        notes.iter().map(|note| printable(note)).collect()
    }
}

/// `total_with` gives the total that a mark for this part would lead to, if the other part is sure.
fn say<Report>(
    part: &Part<Report>,
    name: &str,
    total_with: impl Fn(f64) -> Option<f64>,
) -> Vec<String> {
    if part.sure_mark().is_some() {
        return part.readings.first().map(|reading| reading.notes.clone()).unwrap_or_default();
    }
    let mut notes: Vec<String> = part.all_doubts().cloned().collect();
    if notes.is_empty() {
        notes.push(format!("The mark for {name} depends on how the hand-in is read."));
    }
    let earns = |Reading { way, mark, .. }: &Reading<Report>| match total_with(*mark) {
        Some(total) if total != *mark => format!("{way} earns {mark} (a total of {total})"),
        _ => format!("{way} earns {mark}"),
    };
    let was_judged = |it: &&Reading<Report>| it.report.is_some() || it.doubts.is_empty();
    let readings = listed(part.readings.iter().filter(was_judged).map(earns), "and");
    notes.extend((!readings.is_empty()).then(|| format!("For {name}, {readings}.")));
    let undoubted = part.readings.iter().filter(|reading| reading.doubts.is_empty());
    notes.extend(undoubted.filter_map(|reading| reading.notes.first().cloned()));
    notes
}
