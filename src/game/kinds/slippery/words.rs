//! A move's worth in the slippery cave, written out as a sum.

use crate::{
    reasoning::solver::slippery::SlipperyModel,
    textbook::mdp::{self, Mdp, Transition},
    words::decimal,
    world::{
        cave::Cave,
        engine::{Outcome, Slippery},
    },
};

/// Writes such as "−40 + 0.8 × 917.81 at [3,3] + 0.1 × −1000 for dying + … = 660.27".
pub fn sum(
    cave: &Cave,
    model: &SlipperyModel,
    values: &[f64],
    state: usize,
    action: usize,
) -> String {
    let term = |Transition { chance, next, .. }| {
        let square = model.size.square(next);
        let discount =
            if model.discount < 1.0 { format!("{} × ", model.discount) } else { String::new() };
        let worth = match Slippery::fate_on(cave, square) {
            (Outcome::Playing, _) if next == state => {
                format!("{discount}{} for staying", decimal(values[next]))
            }
            (Outcome::Playing, _) => format!("{discount}{} at {square}", decimal(values[next])),
            (Outcome::Won, points) => format!("{} for the gold", decimal(points.into())),
            (_, points) => format!("{} for dying", decimal(points.into())),
        };
        format!(" + {chance} × {worth}")
    };
    let terms: String =
        model.transitions(state, action).filter(|it| it.chance > 0.0).map(term).collect();
    format!(
        "{}{terms} = {}",
        decimal(model.price),
        decimal(mdp::q_value(model, values, state, action))
    )
}
