//! Grades each decision of a game by what its player knew, not by how it turned out.

use super::{Exploration, Position, Session, Solution};
use crate::{
    agents::{Agent, Decision, Leaving, Reason},
    cave::{GameKind, Prices, Thing},
    engine::{Action, Effect, Engine, Move, Step},
    error::Result,
    grid::Route,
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

/// A fault that logic and odds can show.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Fault {
    /// A risk, while a safe way on was left or in a fair cave.
    NeedlessRisk,
    /// A risk that the odds speak against.
    BadRisk,
    WastedArrow,
    LeftGold,
    LeftEarly,
    DidNothing,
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
    pub fn of(session: &Session) -> Self {
        Self::exact(session).unwrap_or_else(|cause| Self {
            unsolved: Some(cause.to_string()),
            ..Self::by_logic(session)
        })
    }

    fn exact(session: &Session) -> Result<Self> {
        let cave = session.cave();
        let mut position = Position::new(cave.clone());
        let mut solution = Solution::of(&position)?;
        let deal = Solution::before_looking(cave)?;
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
                position.decide(Agent::best_for(cave))?.choice
            } else {
                step.made
            };
            let (risk, fault) = inspect(&position, step);
            let points = if cave.rules.game == GameKind::Chase {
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
            solution = Solution::of(&position)?;
            split.luck += solution.value - chosen;
            review.expected.push(solution.value);
        }
        review.split = (!cave.fair || cave.rules.game == GameKind::Duel).then_some(split);
        Ok(review)
    }

    fn by_logic(session: &Session) -> Self {
        let mut position = Position::new(session.cave().clone());
        let judge = |step: &Step| {
            let (risk, fault) = inspect(&position, step);
            let advised = || {
                position
                    .decide(Agent::adviser_for(session.cave(), false))
                    .ok()
                    .map(|decision| decision.choice)
            };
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

/// The risk that a step ran, and any fault that shows without solving.
fn inspect(before: &Position, step: &Step) -> (f64, Option<Fault>) {
    let idle = (step.effect == Effect::Nothing).then_some(Fault::DidNothing);
    match before {
        Position::Explore(exploration) => {
            let risk = risk(exploration, step);
            (risk, explorer_fault(before, exploration, step, risk).or(idle))
        }
        Position::Duel(_) if step.player.outcome.is_death() => (1.0, Some(Fault::NeedlessRisk)),
        _ => (0.0, idle),
    }
}

fn risk(Exploration { game, knowledge }: &Exploration, step: &Step) -> f64 {
    let ahead = game
        .player()
        .pose
        .ahead(game.cave().size())
        .filter(|_| step.made == Action::Forward.into());
    let unproved = ahead.filter(|&square| !knowledge.conclusions().safe.contains(square));
    unproved.map_or(0.0, |square| knowledge.odds().0.at(square).death)
}

fn explorer_fault(
    before: &Position,
    exploration: &Exploration,
    step: &Step,
    risk: f64,
) -> Option<Fault> {
    let (history, pose) = (exploration.knowledge.history(), exploration.game.player().pose);
    let known = || exploration.knowledge.conclusions();
    let has_all_gold = history.player.gold == history.briefing.golds;
    let can_go_on = || {
        let worthwhile =
            |square| !history.visited.contains(square) || history.glitters.contains(square);
        Route::shortest(pose, &known().safe, worthwhile).is_some()
    };
    let advice = || before.decide(Agent::Probabilistic).ok().map(|Decision { reason, .. }| reason);
    match step.effect {
        _ if risk > 0.0 && (before.cave().fair || has_all_gold || risk == 1.0 || can_go_on()) => {
            Some(Fault::NeedlessRisk)
        }
        _ if risk > 0.0 => match advice()? {
            Reason::Leave(Leaving::BadOdds(_)) => Some(Fault::BadRisk),
            Reason::Shoot(_) => Some(Fault::NeedlessRisk),
            _ => None,
        },
        Effect::Shot { .. } => {
            let lairs = known().facts.maybe(Thing::Wumpus) | &known().facts.maybe(Thing::Supmuw);
            (!pose.line(history.size()).any(|square| lairs.contains(square)))
                .then_some(Fault::WastedArrow)
        }
        Effect::Moved | Effect::Climbed if history.glitters.contains(pose.square) => {
            Some(Fault::LeftGold)
        }
        Effect::Climbed if !has_all_gold && can_go_on() => Some(Fault::LeftEarly),
        _ => None,
    }
}
