//! A lesson as data: what is drawn, its algorithm, and a sentence for each step.

use super::{
    Entailment, Problem, Stage, chaining_lesson, cnf, dpll, hard_region, hybrid, odds, planning,
    resolution, saturation,
    script::{LessonStep, Script},
    sketch::Sketch,
    table, walksat, worlds,
};
use crate::{
    data::view_type,
    error::{Result, require},
    game::{
        formats::{Record, Texts},
        kinds::{Exploration, GameKind},
        scene::Board,
    },
    named::named_enum,
    world::engine::Move,
};

named_enum! {
    /// The lessons that work on sentences.
    pub enum Method as "method" {
        Worlds = "worlds",
        Table = "table",
        Cnf = "cnf",
        Resolution = "resolution",
        Saturation = "saturation",
        Forward = "forward",
        Backward = "backward",
        Dpll = "dpll",
        WalkSat = "walksat",
    }
}

named_enum! {
    /// The lessons that need no sentences. All but the first work on a game.
    pub enum Subject as "lesson" {
        HardRegion = "hard-region",
        Hybrid = "hybrid",
        Planning = "planning",
        Odds = "odds",
    }
}

/// What a lesson on a game is given, as it was typed. All but the game may be empty.
#[derive(Debug, Clone, Default, serde::Deserialize)]
#[cfg_attr(feature = "page", derive(tsify::Tsify))]
pub struct CaveSettings {
    /// The game's link.
    pub cave: String,
    /// The goal of a plan, or the square whose odds are asked.
    pub square: String,
    /// The chance of a pit.
    pub chance: String,
    /// The families of axioms that a plan does without, between commas.
    pub without: String,
}

view_type! {
    pub struct Lesson {
        /// The sentences in the book's notation. The first is called R1.
        pub knowledge: Vec<String>,
        pub question: String,
        /// That a name may be misspelt.
        pub caution: Option<String>,
        /// In plain words. A line that begins with a space is within the loop above it.
        pub algorithm: Vec<String>,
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
        let mut script = Script { sketch: Sketch::of(&problem), ..Script::default() };
        let (stage, verdict) = match method {
            Method::Worlds => worlds::write_steps(&problem, &over, &mut script),
            Method::Table => table::write_steps(&problem, &mut script),
            Method::Cnf => cnf::write_steps(&problem, &mut script),
            Method::Resolution => resolution::write_steps(&problem, &mut script),
            Method::Saturation => saturation::write_steps(&problem, &mut script),
            Method::Forward => chaining_lesson::write_forward(&problem, &mut script),
            Method::Backward => chaining_lesson::write_backward(&problem, &mut script),
            Method::Dpll => dpll::write_steps(&problem, &mut script),
            Method::WalkSat => walksat::write_steps(&problem, &mut script),
        }?;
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

    /// The record is that of the settings' link.
    pub fn about(subject: Subject, record: &Record, settings: &CaveSettings) -> Result<Self> {
        let mut script = Script::default();
        let stage = match subject {
            Subject::HardRegion => hard_region::write_steps(&mut script),
            Subject::Hybrid => hybrid::write_steps(start_of(record)?, &mut script)?,
            Subject::Planning => {
                planning::write_steps(&position_of(record)?, settings, &mut script)?
            }
            Subject::Odds => odds::write_steps(&position_of(record)?, settings, &mut script)?,
        };
        Ok(Self::written(script, stage))
    }

    fn written(script: Script, stage: Stage) -> Self {
        Self {
            knowledge: Vec::new(),
            question: String::new(),
            caution: None,
            algorithm: script.algorithm.iter().map(|&line| line.to_owned()).collect(),
            board: script.sketch.map(|sketch| sketch.board(&[])),
            steps: script.steps,
            stage,
            verdict: None,
        }
    }
}

pub(super) fn start_of(record: &Record) -> Result<Exploration> {
    let is_classic = GameKind::of(record.cave.rules.game) == GameKind::Classic;
    require!(is_classic, Unsupported, "this lesson needs a game of Classic, as the book has it");
    Ok(Exploration::new(record.cave.clone()))
}

fn position_of(record: &Record) -> Result<Exploration> {
    let mut game = start_of(record)?;
    for &made in record.moves.iter().take(record.at) {
        if let (Move::Act(action), false) =
            (made, game.knowledge.history().player.outcome.is_over())
        {
            game.act(action);
        }
    }
    let is_over = game.knowledge.history().player.outcome.is_over();
    require!(!is_over, Unsupported, "that game is over: take a move back, and try again");
    Ok(game)
}
