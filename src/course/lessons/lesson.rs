//! A lesson as data: what is drawn, its algorithm, and a sentence for each step.

use super::{
    Entailment, Method, Problem, Settings, Stage, Subject,
    script::{LessonStep, Script},
    sketch::Sketch,
    worlds,
};
use crate::{
    data::view_type,
    error::Result,
    game::{formats::Texts, narrate::Said, scene::Board},
};

view_type! {
    /// Holds the steps of one of the book's algorithms, ready to be shown in turn.
    pub struct Lesson {
        /// Each sentence in the book's notation, after its name.
        pub knowledge: Vec<(String, String)>,
        pub question: String,
        /// That a name may be misspelt.
        pub caution: Option<String>,
        /// In plain words. A line that begins with a space is within the loop above it.
        pub algorithm: Vec<String>,
        /// A lesson that is worked out afresh for each step has only the one that was asked for.
        pub steps: Vec<LessonStep>,
        pub step_count: usize,
        /// What holds at every step, and follows from the settings.
        pub notes: Vec<Said>,
        /// The link to a game in the lesson's cave, if that can be played.
        pub game: Option<String>,
        pub stage: Stage,
        /// The squares that the symbols are about, if any are.
        pub board: Option<Board>,
        pub verdict: Option<Entailment>,
    }
}

impl Lesson {
    /// Gives a lesson on these sentences.
    pub fn of(method: Method, texts: &Texts) -> Result<Self> {
        let mut problem = Problem::read(&texts.kb, &texts.ask)?;
        if method == Method::Worlds {
            problem.over = worlds::choose(&mut problem, &texts.over)?;
        }
        let mut script = Script { sketch: Sketch::of(&problem), ..Script::default() };
        let (stage, verdict) = method.script()(&problem, &mut script)?;
        Ok(Self {
            knowledge: problem.show_knowledge(),
            question: problem.show(&problem.question),
            caution: if method == Method::Cnf {
                problem.reading_caution()
            } else {
                problem.caution()
            },
            verdict,
            ..Self::written(script, stage)
        })
    }

    /// Gives a lesson that works on these settings.
    pub fn about(subject: Subject, settings: &Settings) -> Result<Self> {
        let mut script = Script::default();
        let stage = subject.script()(settings, &mut script)?;
        Ok(Self::written(script, stage))
    }

    fn written(script: Script, stage: Stage) -> Self {
        Self {
            knowledge: Vec::new(),
            question: String::new(),
            caution: None,
            algorithm: script.algorithm.iter().map(|&line| line.to_owned()).collect(),
            board: script.sketch.map(|sketch| sketch.board(&[])),
            step_count: script.step_count.max(script.steps.len()),
            notes: script.notes,
            game: script.game,
            steps: script.steps,
            stage,
            verdict: None,
        }
    }
}
