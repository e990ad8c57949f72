//! Grades each decision of a game by what its player knew, not by how it turned out.

pub mod words;

use super::Game;
use crate::{
    error::Result,
    game::{
        kinds::{Fault, Inspection, Position},
        scene::Advice,
    },
    named::named_enum,
    world::engine::{Move, Step},
};

/// Values this close are equal but for rounding.
const ROUNDING: f64 = 1e-9;
/// Where values are chances, a win is graded as if it were worth this much.
const POINTS_FOR_A_WIN: f64 = 1000.0;

named_enum! {
    /// Says how good a move was.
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
    /// The move that should have been made instead, if there was one.
    pub better: Option<Advice>,
    pub inspection: Inspection,
    /// The value after the move less the value that was expected of it, where the game is solved.
    pub luck: f64,
}

/// The score split into three parts that add up to it. In a duel each part counts for player 1.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct ScoreParts {
    pub deal: f64,
    pub decisions: f64,
    /// The sum, over all moves, of the value after the move less the value that was expected of it.
    pub luck: f64,
}

/// Holds a judgement of each move of a game.
#[derive(Debug, Clone, PartialEq)]
pub struct Review {
    pub judgements: Vec<Judgement>,
    /// The expected final score before each move and after the last. Empty where nothing is solved.
    pub expected: Vec<f64>,
    /// Only for a solved cave that was not picked to be fair.
    pub split: Option<ScoreParts>,
    /// Why the game is not solved, if it is not.
    pub unsolved: Option<String>,
}

impl Review {
    /// Reviews the moves up to the game's present position.
    pub fn of(game: &Game) -> Self {
        Self::exact(game).unwrap_or_else(|cause| Self::by_logic(game, cause.to_string()))
    }

    fn exact(game: &Game) -> Result<Self> {
        let cave = game.cave();
        let mut position = Position::new(cave.clone());
        let mut solution = position.solve()?;
        let deal = position.solvable().value_before_looking()?;
        let mut split = ScoreParts { deal, decisions: 0.0, luck: solution.value - deal };
        let (mut judgements, mut expected) = (Vec::new(), vec![solution.value]);
        for step in game.steps() {
            let chosen = solution.after(step.made);
            let regret = (solution.value - chosen).abs();
            let regret = if regret > ROUNDING { regret } else { 0.0 };
            let judgement = Judgement::by_regret(&position, step, regret)?;
            split.decisions += chosen - solution.value;
            position.play(step.made)?;
            solution = position.solve()?;
            split.luck += solution.value - chosen;
            judgements.push(Judgement { luck: solution.value - chosen, ..judgement });
            expected.push(solution.value);
        }
        let split = (!cave.needs_no_guess()).then_some(split);
        Ok(Self { judgements, expected, split, unsolved: None })
    }

    fn by_logic(game: &Game, unsolved: String) -> Self {
        let mut position = Position::new(game.cave().clone());
        let judge = |step: &Step| {
            let judgement = Judgement::by_logic(&position, step);
            position.play(step.made).expect("a game's moves are legal");
            judgement
        };
        let judgements = game.steps().iter().map(judge).collect();
        Self { judgements, expected: Vec::new(), split: None, unsolved: Some(unsolved) }
    }
}

impl Judgement {
    /// Returns the best move, which is the move that was made unless there was a better one.
    pub fn best(&self) -> Move {
        self.better.as_ref().map_or(self.step.made, |better| better.choice)
    }

    fn by_regret(before: &Position, step: &Step, regret: f64) -> Result<Self> {
        let mut inspection = before.solvable().inspect(step);
        // The solver's values assume a plain deal, so they may favour a gamble even in a cave that
        // is promised to need no guess. In such a cave a fault counts even if it has no regret.
        if inspection.fault.is_some() && before.cave().needs_no_guess() {
            let by_logic = Self::by_logic(before, step);
            let grade = by_logic.grade.max(Grade::of_regret(regret, before));
            return Ok(Self { grade, regret: Some(regret), ..by_logic });
        }
        inspection.fault = inspection.fault.filter(|_| regret > 0.0);
        let best_agent = before.descriptor().best_agent;
        let better = (regret > 0.0).then(|| before.advise(best_agent, false)).transpose()?;
        let grade = match inspection.fault {
            Some(fault @ Fault::NeedlessRisk) => Grade::of_fault(fault),
            _ => Grade::of_regret(regret, before),
        };
        Ok(Self { step: *step, grade, regret: Some(regret), better, inspection, luck: 0.0 })
    }

    fn by_logic(before: &Position, step: &Step) -> Self {
        let mut inspection = before.solvable().inspect(step);
        let advice = inspection.fault.and_then(|_| before.hint().ok());
        let better = advice.filter(|advice| advice.choice != step.made);
        // The agents have their own habits, so a move that the adviser would make too is no fault.
        // But a game that runs out of time, or loses a fair cave, has gone wrong whoever played it.
        let is_undeniable =
            before.cave().needs_no_guess() || inspection.fault == Some(Fault::RanOutOfTime);
        inspection.fault = inspection.fault.filter(|_| better.is_some() || is_undeniable);
        let grade = inspection.fault.map_or(Grade::Ungraded, Grade::of_fault);
        Self { step: *step, grade, regret: None, better, inspection, luck: 0.0 }
    }
}

impl Grade {
    fn of_regret(regret: f64, position: &Position) -> Self {
        let is_chance = position.descriptor().measure.is_chance;
        let points = if is_chance { regret * POINTS_FOR_A_WIN } else { regret };
        // A wasted action costs exactly one point, and rounding must not make it a good move.
        match points + ROUNDING {
            _ if regret == 0.0 => Self::Best,
            ..1.0 => Self::Good,
            ..25.0 => Self::Inaccuracy,
            ..100.0 => Self::Mistake,
            _ => Self::Blunder,
        }
    }

    fn of_fault(fault: Fault) -> Self {
        match fault {
            Fault::NeedlessRisk => Self::Blunder,
            Fault::DidNothing => Self::Inaccuracy,
            _ => Self::Mistake,
        }
    }
}
