//! The reasons of the textbook's agent, in the symbols that it asks about.

use super::{Said, step};
use crate::{
    reasoning::{agents::hybrid::HybridPlan, knowledge::History},
    textbook::Purpose,
    world::{
        engine::Action,
        grid::{Pose, Square},
    },
};

/// `end` is where the plan leaves the explorer.
pub fn reason(plan: &HybridPlan, end: Pose, history: &History) -> Said {
    const NOTHING_SAFE: &str = "no unvisited square within reach is proved safe";
    let (action, t) = (plan.actions[0], history.player.actions);
    let square @ Square { x, y } = end.square;
    let to_exit = if action == Action::Climb {
        String::new()
    } else {
        format!(", to go back to the exit in {square}")
    };
    let rest = match plan.purpose {
        Purpose::TakeGoldHome if action == Action::Grab => {
            format!(": the knowledge base entails Glitter^{t}, so gold lies here.")
        }
        Purpose::TakeGoldHome => format!("{to_exit}: the knowledge base entails HaveGold^{t}."),
        Purpose::Explore => format!(
            ", to explore {square}: the knowledge base entails OK{x},{y}^{t}, and no safe square \
             that is still unvisited is nearer."
        ),
        Purpose::Shoot => {
            let aim = match action {
                Action::Shoot => format!(" {}", end.facing),
                _ => format!(", to shoot {} from {square}", end.facing),
            };
            format!("{aim}: {NOTHING_SAFE}, and the wumpus is not ruled out along that line.")
        }
        Purpose::TakeRisk => format!(
            ", to risk {square}: {NOTHING_SAFE}, and it has no shot to try. The knowledge base \
             entails neither OK{x},{y}^{t} nor ¬OK{x},{y}^{t}."
        ),
        Purpose::GiveUp => {
            format!(
                "{to_exit}: every unvisited square within reach is proved deadly, and it has no shot to try."
            )
        }
    };
    Said::new(step::order(action.into()), rest)
}
