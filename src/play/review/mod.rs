//! Grades each decision of a game by what its player knew, not by how it turned out.

pub mod words;

use super::Game;
use crate::{
    cave::Prices,
    engine::{Move, Step},
    error::Result,
    games::{Fault, Inspection, Position},
    named::named_enum,
};

/// Values this close are equal but for rounding.
const ROUNDING: f64 = 1e-9;
/// The least regret, in points, of an inaccuracy, a mistake and a blunder.
const THRESHOLDS: [f64; 3] = [5.0, 25.0, 100.0];

named_enum! {
    pub enum Grade as "grade" {
        Best = "best",
        Good = "good",
        Inaccuracy = "inaccuracy",
        Mistake = "mistake",
        Blunder = "blunder",
        /// Nothing is solved here, and no fault could be shown.
        Ungraded = "ungraded",
    }
}

#[derive(Debug, Clone, PartialEq)]
pub struct Judgement {
    pub step: Step,
    pub grade: Grade,
    /// What the move gave away, for its player, where the game is solved.
    pub regret: Option<f64>,
    pub best: Move,
    /// The chance of death that the move ran.
    pub risk: f64,
    pub fault: Option<Fault>,
}

/// The score as a sum. In a duel each part counts for player 1.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Split {
    pub deal: f64,
    pub decisions: f64,
    /// The sum of each step's surprise.
    pub luck: f64,
}

#[derive(Debug, Clone, PartialEq)]
pub struct Review {
    pub judgements: Vec<Judgement>,
    /// The expected final score before each move and after the last. Empty where nothing is solved.
    pub expected: Vec<f64>,
    /// Only for a solved cave that was not picked to be fair.
    pub split: Option<Split>,
    /// Why the game is not solved, if it is not.
    pub unsolved: Option<String>,
}

impl Review {
    /// Of the moves up to the session's present position.
    pub fn of(session: &Game) -> Self {
        Self::exact(session).unwrap_or_else(|cause| Self {
            unsolved: Some(cause.to_string()),
            ..Self::by_logic(session)
        })
    }

    fn exact(session: &Game) -> Result<Self> {
        let cave = session.cave();
        let mut position = Position::new(cave.clone());
        let mut solution = position.solve()?;
        let deal = position.solvable().value_before_looking()?;
        let mut split = Split { deal, decisions: 0.0, luck: solution.value - deal };
        let mut review = Self {
            judgements: Vec::new(),
            expected: vec![solution.value],
            split: None,
            unsolved: None,
        };
        for step in session.steps() {
            let chosen = solution.after(step.made);
            let regret = Some((solution.value - chosen).abs())
                .filter(|&regret| regret > ROUNDING)
                .unwrap_or(0.0);
            let best = if regret > 0.0 {
                position.choose(position.descriptor().best_agent)?
            } else {
                step.made
            };
            let Inspection { risk, fault } = position.solvable().inspect(step);
            let points = if position.descriptor().measure.is_chance {
                regret * f64::from(Prices::GOLD)
            } else {
                regret
            };
            let fault =
                fault.filter(|&fault| regret > 0.0 || (cave.fair && fault == Fault::NeedlessRisk));
            let grade = match THRESHOLDS.iter().filter(|&&least| points >= least).count() {
                _ if fault == Some(Fault::NeedlessRisk) => Grade::Blunder,
                _ if regret == 0.0 => Grade::Best,
                passed => Grade::ALL[1 + passed],
            };
            review.judgements.push(Judgement {
                step: *step,
                grade,
                regret: Some(regret),
                best,
                risk,
                fault,
            });
            split.decisions += chosen - solution.value;
            position.play(step.made)?;
            solution = position.solve()?;
            split.luck += solution.value - chosen;
            review.expected.push(solution.value);
        }
        review.split = (!cave.needs_no_guess()).then_some(split);
        Ok(review)
    }

    fn by_logic(session: &Game) -> Self {
        let mut position = Position::new(session.cave().clone());
        let judge = |step: &Step| {
            let Inspection { risk, fault } = position.solvable().inspect(step);
            let advised = || position.hint().ok().map(|advice| advice.choice);
            let best = fault.and_then(|_| advised()).unwrap_or(step.made);
            // The agents have their own habits, so a move that one of them would make is no fault.
            let fault = fault.filter(|_| best != step.made);
            let grade = match fault {
                None => Grade::Ungraded,
                Some(Fault::NeedlessRisk) => Grade::Blunder,
                Some(Fault::DidNothing) => Grade::Inaccuracy,
                Some(_) => Grade::Mistake,
            };
            position.play(step.made).expect("a session's moves are legal");
            Judgement { step: *step, grade, regret: None, best, risk, fault }
        };
        Self {
            judgements: session.steps().iter().map(judge).collect(),
            expected: Vec::new(),
            split: None,
            unsolved: None,
        }
    }
}
