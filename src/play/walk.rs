//! From a tap or an arrow key to the moves that it means.

use crate::{
    cave::MoveKind,
    engine::Move,
    error::{Result, error, require},
    games::{Ground, Position},
    grid::{BreadthFirst, Facing, Motion, Pose, Route, Square, SquareSet},
};

pub struct Walk {
    pub moves: Vec<Move>,
    /// Whether it ends facing the square, because entering would be a guess.
    pub stops_short: bool,
}

/// Turns that way and steps.
pub fn step_towards(position: &Position, facing: Facing) -> Result<Vec<Move>> {
    let (pose, game) = (position.player().pose, position.cave().rules.game);
    if game.moves == MoveKind::Squares {
        let ahead = Pose { facing, ..pose }.ahead(position.cave().size());
        let ahead = ahead.ok_or_else(|| error!(IllegalMove, "that is off the board"))?;
        return Ok(vec![Move::Go(game.coordinates(ahead))]);
    }
    Ok(pose.turns_to(facing).iter().copied().chain([Motion::Forward]).map(Move::from).collect())
}

/// A step onto a neighbouring square, whatever it holds; or a walk over ground known to be safe.
/// An `informed` player is shown the knowledge base.
pub fn walk_to(position: &Position, goal: Square, informed: bool) -> Result<Walk> {
    let (pose, size) = (position.player().pose, position.cave().size());
    require!(size.contains(goal), IllegalMove, "that is off the board");
    let game = position.cave().rules.game;
    if game.moves == MoveKind::Squares {
        return Ok(Walk { moves: vec![Move::Go(game.coordinates(goal))], stops_short: false });
    }
    let faces_goal = |pose: Pose| pose.ahead(size) == Some(goal);
    if let Some(&facing) = Facing::ALL.iter().find(|&&facing| faces_goal(Pose { facing, ..pose })) {
        return Ok(Walk { moves: step_towards(position, facing)?, stops_short: false });
    }
    let Ground { safe, firm } = position.ground(informed);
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
