//! The steps of a lesson as they are written, and the words for its verdict.

use super::{
    Entailment, Settings, Stage,
    sketch::{Mention, Sketch},
};
use crate::{
    data::view_type,
    error::Result,
    game::{narrate::Said, scene::Label},
};

view_type! {
    pub struct LessonStep {
        pub words: Said,
        /// The symbols that it speaks of, on their squares.
        pub labels: Vec<Label>,
        /// The indexes of the stage's lines or clauses that it speaks of.
        pub lines: Vec<usize>,
        /// The index of the algorithm's line that it carries out.
        pub algorithm_line: usize,
    }
}

#[derive(Default)]
pub struct Script {
    pub sketch: Option<Sketch>,
    pub steps: Vec<LessonStep>,
    pub algorithm: &'static [&'static str],
    /// The line of the algorithm that the next steps carry out.
    pub line: usize,
    pub step_count: usize,
    pub notes: Vec<Said>,
    pub game: Option<String>,
}

impl Script {
    /// Some lessons have too many steps, or follow a drag too closely, to be written whole. Such a
    /// lesson says how many it has, and gets the index of the only one that it need tell.
    pub fn choose_step(&mut self, settings: &Settings, count: usize) -> usize {
        self.step_count = count;
        settings.text("step").parse().unwrap_or(0).min(count - 1)
    }

    /// Adds a step, and gives its index.
    pub fn say(&mut self, words: Said, mentions: impl IntoIterator<Item = Mention>) -> usize {
        self.point(words, mentions, Vec::new())
    }

    /// Adds a step that points at some lines.
    pub fn point(
        &mut self,
        words: Said,
        mentions: impl IntoIterator<Item = Mention>,
        lines: Vec<usize>,
    ) -> usize {
        let labels = self.sketch.as_ref().map(|sketch| sketch.labels(mentions)).unwrap_or_default();
        self.steps.push(LessonStep { words, labels, lines, algorithm_line: self.line });
        self.steps.len() - 1
    }
}

/// A method's stage and its verdict, if it gives one.
pub type StageAndVerdict = Result<(Stage, Option<Entailment>)>;

pub fn headline(verdict: Entailment) -> &'static str {
    match verdict {
        Entailment::Yes => "The knowledge base entails α.",
        Entailment::No => "The knowledge base entails ¬α.",
        Entailment::Unknown => "The knowledge base entails neither α nor ¬α.",
        Entailment::Inconsistent => "The knowledge base is inconsistent.",
    }
}

/// The last step of a lesson that counts: α is true in `holding` of the `models`.
pub fn conclusion(models: usize, holding: usize, noun: &str) -> (Said, Entailment) {
    let verdict = Entailment::of(holding > 0, holding < models);
    let all = match models {
        1 => format!("the only {noun}"),
        2 => format!("both {noun}s"),
        _ => format!("all {models} {noun}s"),
    };
    let why = match verdict {
        Entailment::Yes => format!("α is true in {all}, so it follows."),
        Entailment::No => format!("α is false in {all}, so it must be false."),
        Entailment::Unknown => format!(
            "α is true in {holding} of the {models} {noun}s and false in {}, so nobody can tell.",
            models - holding
        ),
        Entailment::Inconsistent => {
            format!(
                "There is no {noun}: its sentences contradict each other, and so entail anything."
            )
        }
    };
    (Said::new(headline(verdict), format!(" {why}")), verdict)
}
