//! The book's SATPLAN: planning with no search of our own. Say how the world starts, how it changes,
//! and that the goal holds at time `t`. Any model of those sentences then holds a plan.

use super::{KnowledgeBase, World, axioms};
use crate::{
    error::Result,
    world::{engine::Action, grid::Square},
};

/// Tries longer and longer horizons, so the first plan that it finds is a shortest one.
///
/// `transition(t)` gives the sentences that lead from time `t` to the next, and `goal(t)` says that
/// the goal holds at time `t`. The plan lists the actions that the model makes true at each time.
/// Unless the sentences forbid it, there may be several at once.
pub fn sat_plan(
    initial_state: &str,
    transition: impl Fn(usize) -> String,
    goal: impl Fn(usize) -> String,
    longest: usize,
) -> Result<Option<Vec<Vec<Action>>>> {
    let mut kb = KnowledgeBase::new();
    kb.tell(initial_state)?;
    for horizon in 0..=longest {
        if let Some(model) = kb.model_with(&goal(horizon))? {
            let is_taken = |action, t| {
                model.get(&format!("{}^{t}", axioms::action_symbol(action))) == Some(&true)
            };
            let actions_at =
                |t| Action::ALL.iter().copied().filter(|&action| is_taken(action, t)).collect();
            return Ok(Some((0..horizon).map(actions_at).collect()));
        }
        kb.tell(&transition(horizon))?;
    }
    Ok(None)
}

/// A shortest way from the world's start to the goal, over safe squares, if it takes no more than
/// `longest` actions. The start and the goal count as safe.
///
/// ```
/// use wumpus::{Action::*, Facing, Square, textbook::{World, plan_route_by_sat}};
///
/// let world = World::new(4, 4)?.starting_at(Square::new(1, 2), Facing::North)?;
/// let plan = plan_route_by_sat(world, &[Square::new(2, 2)], Square::new(2, 3), 10)?;
/// assert_eq!(plan, Some(vec![Right, Forward, Left, Forward]));
/// # Ok::<(), wumpus::Error>(())
/// ```
pub fn plan_route_by_sat(
    world: World,
    safe: &[Square],
    goal: Square,
    longest: usize,
) -> Result<Option<Vec<Action>>> {
    world.size.check(goal)?;
    let is_allowed =
        |square| square == world.start.square || square == goal || safe.contains(&square);
    let transition = |t| {
        [movement(world, t), axioms::action_exclusion(t), keep_to(world, is_allowed, t + 1)]
            .concat()
    };
    let plan =
        sat_plan(&axioms::initial_state(world), transition, |t| format!("L{goal}^{t}"), longest)?;
    Ok(plan.map(|actions| actions.concat()))
}

/// How the action at time `t` moves and turns the agent.
pub(crate) fn movement(world: World, t: usize) -> String {
    [axioms::location(world, t), axioms::facing(t), axioms::bump(world, t)].concat()
}

/// At time `t` the agent is in no square but those that are allowed.
pub(crate) fn keep_to(world: World, is_allowed: impl Fn(Square) -> bool, t: usize) -> String {
    let forbidden = world.squares().filter(|&square| !is_allowed(square));
    forbidden.map(|square| format!("~L{square}^{t}\n")).collect()
}
