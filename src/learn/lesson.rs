//! A lesson as data: what is drawn, and a sentence for each step.

use super::{
    Entailment, Problem, Stage, Texts, cnf, dpll, resolution,
    script::{LessonStep, Script},
    sketch::Sketch,
    table, worlds,
};
use crate::{
    error::Result,
    named::named_enum,
    scene::{Board, view_type},
};

named_enum! {
    pub enum Method as "method" {
        Worlds = "worlds",
        Table = "table",
        Cnf = "cnf",
        Resolution = "resolution",
        Dpll = "dpll",
    }
}

view_type! {
    pub struct Lesson {
        /// The sentences in the book's notation. The first is called R1.
        pub knowledge: Vec<String>,
        pub question: String,
        /// That a name may be misspelt.
        pub caution: Option<String>,
        pub steps: Vec<LessonStep>,
        pub stage: Stage,
        /// The squares that the symbols are about, if any are.
        pub board: Option<Board>,
        pub verdict: Option<Entailment>,
    }
}

impl Lesson {
    pub fn of(method: Method, texts: &Texts) -> Result<Self> {
        let mut problem = Problem::read(&texts.kb, &texts.ask)?;
        let over = match method {
            Method::Worlds => worlds::choose(&mut problem, &texts.over)?,
            _ => Vec::new(),
        };
        let mut script = Script { sketch: Sketch::of(&problem), steps: Vec::new() };
        let (stage, verdict) = match method {
            Method::Worlds => worlds::write_steps(&problem, &over, &mut script),
            Method::Table => table::write_steps(&problem, &mut script),
            Method::Cnf => cnf::write_steps(&problem, &mut script),
            Method::Resolution => resolution::write_steps(&problem, &mut script),
            Method::Dpll => dpll::write_steps(&problem, &mut script),
        }?;
        Ok(Self {
            knowledge: problem.show_knowledge(),
            question: problem.show(&problem.question),
            board: script.sketch.map(|sketch| sketch.board(&[])),
            caution: problem.caution().filter(|_| method != Method::Cnf),
            steps: script.steps,
            stage,
            verdict,
        })
    }
}
