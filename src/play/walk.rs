//! From a tap or an arrow key to the moves that it means.

use super::Position;
use crate::{
    cave::Thing,
    engine::Move,
    error::{Result, error, require},
    grid::{BreadthFirst, Facing, Motion, Pose, Route, Square, SquareSet},
    knowledge::KnowledgeBase,
};

pub struct Walk {
    pub moves: Vec<Move>,
    /// Whether it ends facing the square, because entering would be a guess.
    pub stops_short: bool,
}

/// Turns that way and steps.
pub fn step_towards(position: &Position, facing: Facing) -> Result<Vec<Move>> {
    let pose = position.player().pose;
    if let Position::Chase(_) = position {
        let ahead = Pose { facing, ..pose }.ahead(position.cave().size());
        return Ok(vec![ahead.ok_or_else(|| error!(IllegalMove, "that is off the board"))?.into()]);
    }
    Ok(pose.turns_to(facing).iter().copied().chain([Motion::Forward]).map(Move::from).collect())
}

/// A step onto a neighbouring square, whatever it holds; or a walk over ground known to be safe.
///
/// Unless the player is shown the knowledge base (`informed`), "known" leaves out what takes
/// inference, or where the walk stops would give the puzzle away.
pub fn walk_to(position: &Position, goal: Square, informed: bool) -> Result<Walk> {
    let (pose, size) = (position.player().pose, position.cave().size());
    require!(size.contains(goal), IllegalMove, "that is off the board");
    let faces_goal = |pose: Pose| pose.ahead(size) == Some(goal);
    if let Some(&facing) = Facing::ALL.iter().find(|&&facing| faces_goal(Pose { facing, ..pose })) {
        return Ok(Walk { moves: step_towards(position, facing)?, stops_short: false });
    }
    let (safe, firm) = match position {
        Position::Explore(exploration) => known_ground(&exploration.knowledge, informed),
        Position::Duel(game) => {
            let safe = SquareSet::full(size).filter(|square| !game.fate_on(square).is_death());
            (safe.clone(), safe)
        }
        Position::Chase(_) => return Ok(Walk { moves: vec![goal.into()], stops_short: false }),
    };
    let stops_short = goal != pose.square && !safe.contains(goal);
    let route = if stops_short {
        let mut search = BreadthFirst::new(pose, &firm);
        search.find(|&(pose, _)| faces_goal(pose)).map(|(end, _)| search.route_to(end))
    } else {
        Route::shortest(pose, &(firm | &SquareSet::of(size, [goal])), |square| square == goal)
    };
    let route = route
        .ok_or_else(|| error!(IllegalMove, "no way that is known to be safe leads to {goal}"))?;
    Ok(Walk { moves: route.motions.into_iter().map(Move::from).collect(), stops_short })
}

/// The squares that are safe to try, and those of them that cannot be walls.
fn known_ground(knowledge: &KnowledgeBase, informed: bool) -> (SquareSet, SquareSet) {
    let (history, known) = (knowledge.history(), knowledge.conclusions());
    let calm = &history.visited - &history.breezes - &history.stenches - &history.moos;
    let safe = known
        .safe
        .filter(|square| informed || history.visited.contains(square) || calm.borders(square));
    let firm = &safe - &known.facts.open[Thing::Wall];
    (safe, firm)
}
