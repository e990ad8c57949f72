//! The lessons on decisions: value iteration and policy iteration, in a slippery cave.

use super::{
    Settings, Stage,
    chart::{Chart, SquareMark, tint},
    map::Map,
    script::Script,
};
use crate::{
    error::Result,
    game::{
        formats::{Record, link},
        kinds::{GameKind, slippery::words::sum},
        narrate::Said,
    },
    reasoning::solver::slippery::SlipperyModel,
    textbook::mdp::{self, Mdp},
    words::{counted, decimal, signed},
    world::{
        cave::{Cave, Rules, Setting},
        engine::Slippery,
        grid::Facing,
    },
};

const LONGEST_SIDE: usize = 16;
const MOST_SWEEPS: usize = 500;
const TOLERANCE: f64 = 0.01;

const VALUE_ITERATION: &[&str] = &[
    "Give every square the value 0. Repeat:",
    " Give each the worth of its best move.",
    "Stop when the values hardly change.",
];
const POLICY_ITERATION: &[&str] = &[
    "Take any policy that ends. Repeat:",
    " Find what each square is worth under it.",
    " Give each its best move by those values.",
    "Stop when no move changes.",
];

/// The slippery cave that a lesson's settings describe.
pub struct Floor {
    pub map: Map,
    pub cave: Cave,
    pub model: SlipperyModel,
}

impl Floor {
    pub fn of(settings: &Settings, script: &mut Script) -> Result<Self> {
        let price = settings.number("price", -100_000.0..=-1.0)?.round();
        let mut floor =
            Self::new(settings.map("#PWG>", LONGEST_SIDE)?, price, settings.text("slip"))?;
        if !settings.text("discount").is_empty() {
            floor.model.discount = settings.number("discount", 0.0..=1.0)?;
        }
        floor.model.check()?;
        script.game = Some(link::write(&Record::of(floor.cave.clone())));
        Ok(floor)
    }

    pub fn new(map: Map, price: f64, slip: &str) -> Result<Self> {
        let mut rules = Rules::of(GameKind::Slippery.rulebook());
        rules.set(Setting::Slip, slip)?;
        rules.set(Setting::Prices, &format!("move {price}"))?;
        let cave = map.cave(rules)?;
        Ok(Self { model: SlipperyModel::new(&cave), map, cave })
    }

    /// Lists the states in which a move is made.
    pub fn open_states(&self) -> impl Iterator<Item = usize> {
        (0..self.model.states()).filter(|&state| !self.model.is_terminal(state))
    }

    /// Draws the cave, with what each of its ends adds to the score.
    pub fn chart(&self) -> Chart {
        let end = |square| match Slippery::fate_on(&self.cave, square) {
            (outcome, points) if outcome.is_over() => Some(SquareMark::new(square, signed(points))),
            _ => None,
        };
        Chart {
            marks: self.map.size.squares().filter_map(end).collect(),
            ..Chart::of(self.map.board(false))
        }
    }

    /// Gives the state of the setting `square`, or the start if no move is made on that square.
    fn chosen(&self, settings: &Settings) -> usize {
        let square = settings.square("square", self.map.size).ok().flatten();
        let state = square.map(|square| self.map.size.index(square));
        state.filter(|&state| !self.model.is_terminal(state)).unwrap_or(self.model.start)
    }

    fn stage(&self, values: Option<&[f64]>, policy: Option<&[usize]>, chosen: usize) -> Stage {
        let mut chart = self.chart();
        for state in self.open_states() {
            let value = values.map(|values| values[state]);
            chart.tints[state] = value.map_or(0, tint);
            chart.marks.push(SquareMark {
                arrow: policy.map(|policy| Facing::ALL[policy[state]]),
                ..SquareMark::new(
                    self.map.size.square(state),
                    value.map(|value| decimal(value.round())).unwrap_or_default(),
                )
            });
        }
        chart.selected = Some(self.map.size.square(chosen));
        Stage::Charts { charts: vec![chart], frontier: None, curve: None }
    }

    fn reason(&self, values: &[f64], state: usize, action: usize) -> String {
        let (square, way) = (self.map.size.square(state), Facing::ALL[action]);
        format!(
            " From {square}, {way} is worth {}.",
            sum(&self.cave, &self.model, values, state, action)
        )
    }
}

pub fn write_value_iteration(settings: &Settings, script: &mut Script) -> Result<Stage> {
    script.algorithm = VALUE_ITERATION;
    let floor = Floor::of(settings, script)?;
    let (model, chosen) = (&floor.model, floor.chosen(settings));
    let sweeps: Vec<_> = mdp::value_iteration(model, TOLERANCE).take(MOST_SWEEPS + 1).collect();
    let step = script.choose_step(settings, sweeps.len());
    let Some(before) = step.checked_sub(1).map(|step| &sweeps[step]) else {
        let rest = " A square’s value is the number of points that are still to come from there, on average, with best play.";
        script.say(Said::new("Every value starts at 0.", rest), []);
        return Ok(floor.stage(Some(&sweeps[0]), None, chosen));
    };
    let policy: Vec<_> =
        (0..model.states()).map(|state| mdp::best(model, before, state).0).collect();
    let change =
        before.iter().zip(&sweeps[step]).map(|(old, new)| (old - new).abs()).fold(0.0, f64::max);
    script.line = if change <= TOLERANCE { 2 } else { 1 };
    let lead = match step {
        _ if change <= TOLERANCE => format!("Settled, after {}.", counted(step, "sweep")),
        MOST_SWEEPS => format!("Sweep {step}: not settled yet, but the lesson stops here."),
        _ => format!("Sweep {step}."),
    };
    script.say(Said::new(lead, floor.reason(before, chosen, policy[chosen])), []);
    Ok(floor.stage(Some(&sweeps[step]), Some(&policy), chosen))
}

pub fn write_policy_iteration(settings: &Settings, script: &mut Script) -> Result<Stage> {
    script.algorithm = POLICY_ITERATION;
    let floor = Floor::of(settings, script)?;
    let (model, chosen) = (&floor.model, floor.chosen(settings));
    let rounds: Vec<_> = mdp::policy_iteration(model, model.policy_that_ends()).collect();
    // After the first step, each round has one to evaluate its policy and one to improve it.
    let step = script.choose_step(settings, 1 + 2 * rounds.len());
    let round = step.saturating_sub(1) / 2;
    let (policy, values) = &rounds[round];
    let next = rounds.get(round + 1).map(|(next, _)| next);
    let (line, lead, shown) = match (step % 2, next) {
        _ if step == 0 => {
            let rest = " It has an arrow for every square. This one heads for the nearest end of the game, even if that is a pit.";
            script.say(Said::new("Start with a poor policy.", rest), []);
            return Ok(floor.stage(None, Some(policy), chosen));
        }
        (1, _) => (1, format!("Evaluate policy {}.", round + 1), policy),
        (_, Some(next)) => {
            let turned = policy.iter().zip(next).filter(|(old, new)| old != new).count();
            (2, format!("Improve it, by turning {}.", counted(turned, "arrow")), next)
        }
        (_, None) => (3, "No arrow turns, so this policy is best.".to_owned(), policy),
    };
    script.line = line;
    script.say(Said::new(lead, floor.reason(values, chosen, shown[chosen])), []);
    Ok(floor.stage(Some(values), Some(shown), chosen))
}
