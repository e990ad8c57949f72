//! A lesson as data: what is drawn, and a sentence for each step.

use super::{
    Entailment, Problem, Texts, cnf, dpll, resolution,
    sketch::{Mention, Sketch},
    table, worlds,
};
use crate::{
    error::Result,
    named::named_enum,
    narrate::Said,
    scene::{Board, Label, view_type},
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

    pub struct LessonStep {
        pub words: Said,
        /// The symbols that it speaks of, on their squares.
        pub labels: Vec<Label>,
        /// The indexes of the stage's lines or clauses that it speaks of.
        pub lines: Vec<usize>,
    }

    /// Each field that ends in `at` is the index of a step.
    #[serde(tag = "method", rename_all_fields = "camelCase")]
    pub enum Stage {
        Worlds { worlds: Vec<worlds::World>, asked_at: usize },
        /// The column of the knowledge base's first sentence comes at step 1, and so on.
        Table { symbols: Vec<String>, rows: Vec<table::Row>, models_at: usize, asked_at: usize },
        Cnf { lines: Vec<ShownLine> },
        Resolution { lines: Vec<ShownLine> },
        Dpll { clauses: Vec<Vec<String>>, nodes: Vec<dpll::ShownNode> },
    }

    pub struct ShownLine {
        pub text: String,
        /// Where it comes from.
        pub source: String,
        pub at: usize,
    }
}

/// The steps of a lesson, as they are written.
pub struct Script {
    pub sketch: Option<Sketch>,
    steps: Vec<LessonStep>,
}

impl Script {
    /// Adds a step, and gives its index.
    pub fn say(&mut self, words: Said, mentions: impl IntoIterator<Item = Mention>) -> usize {
        self.point(words, mentions, Vec::new())
    }

    /// The same, for a step that points at some lines.
    pub fn point(
        &mut self,
        words: Said,
        mentions: impl IntoIterator<Item = Mention>,
        lines: Vec<usize>,
    ) -> usize {
        let labels = self.sketch.as_ref().map(|sketch| sketch.labels(mentions)).unwrap_or_default();
        self.steps.push(LessonStep { words, labels, lines });
        self.steps.len() - 1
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
            Method::Worlds => worlds::tell(&problem, &over, &mut script),
            Method::Table => table::tell(&problem, &mut script),
            Method::Cnf => cnf::tell(&problem, &mut script),
            Method::Resolution => resolution::tell(&problem, &mut script),
            Method::Dpll => dpll::tell(&problem, &mut script),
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

/// A method's stage and its verdict, if it gives one.
pub type Told = Result<(Stage, Option<Entailment>)>;

pub fn headline(verdict: Entailment) -> &'static str {
    match verdict {
        Entailment::Yes => "The knowledge base entails α.",
        Entailment::No => "The knowledge base entails ¬α.",
        Entailment::Unknown => "The knowledge base entails neither α nor ¬α.",
        Entailment::Inconsistent => "The knowledge base is inconsistent.",
    }
}

/// The last step of a lesson that counts: of so many models, α is true in so many.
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
