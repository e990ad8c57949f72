//! From a tap or an arrow key to the moves that it means.

use crate::{
    error::{Result, error, require},
    game::kinds::{Position, SafeSquares},
    world::{
        cave::{Cave, MoveKind, Thing},
        engine::{Action, Move, Percept, Player},
        grid::{BreadthFirst, Facing, Motion, Pose, Route, Square, SquareSet},
    },
};

/// Holds the moves of a walk towards a square, and whether the walk stops short of it.
pub struct Walk {
    pub moves: Vec<Move>,
    /// Whether it ends facing the square, because entering would be a guess.
    pub stops_short: bool,
}

/// Returns the moves that take the player one square in this direction.
pub fn step_towards(position: &Position, facing: Facing) -> Result<Vec<Move>> {
    let (pose, game) = (position.player().pose, position.cave().rules.game);
    if game.moves == MoveKind::Directions {
        return Ok(vec![Move::Head(facing)]);
    }
    if game.moves == MoveKind::Squares {
        let ahead = Pose { facing, ..pose }.ahead(position.cave().size());
        let ahead = ahead.ok_or_else(|| error!(IllegalMove, "that is off the board"))?;
        return Ok(vec![Move::Go(game.coordinates(ahead))]);
    }
    Ok(pose.turns_to(facing).iter().copied().chain([Motion::Forward]).map(Move::from).collect())
}

/// Returns the moves that turn the player in this direction and shoot.
pub fn shoot_towards(position: &Position, facing: Facing) -> Vec<Move> {
    let turns = position.player().pose.turns_to(facing).iter().copied().map(Move::from);
    turns.chain([Action::Shoot.into()]).collect()
}

/// Returns the direction of a square from the player, if it is in the same row or column.
pub fn direction_of(position: &Position, square: Square) -> Result<Facing> {
    use std::cmp::Ordering::{Equal, Greater, Less};
    let from = position.player().pose.square;
    match (square.x.cmp(&from.x), square.y.cmp(&from.y)) {
        (Greater, Equal) => Ok(Facing::East),
        (Equal, Greater) => Ok(Facing::North),
        (Less, Equal) => Ok(Facing::West),
        (Equal, Less) => Ok(Facing::South),
        _ => {
            Err(error!(IllegalMove, "an arrow flies straight: choose a square in line with yours"))
        }
    }
}

/// Returns the shortest walk over safe squares to an exit, followed by the climb.
pub fn go_home(position: &Position, informed: bool) -> Option<Vec<Move>> {
    let (pose, firm) = (position.player().pose, position.safe_squares(informed).firm);
    let route = Route::shortest(pose, &firm, |square| position.cave().is_start(square))?;
    Some(route.motions.into_iter().map(Move::from).chain([Action::Climb.into()]).collect())
}

/// Whether the player is on a ladder, and has come back to it or was warned there at the start. A
/// stray tap must not end a game that has not begun.
pub fn may_want_to_climb(cave: &Cave, player: &Player) -> bool {
    let is_warned = cave.rules.game.is_explored
        && [Percept::Breeze, Percept::Stench].iter().any(|&it| player.percepts.has(it));
    cave.is_start(player.pose.square) && (player.actions > 0 || is_warned)
}

/// What a tap on this square does besides walking there. On the player's own square it grabs the gold
/// or climbs the ladder. A player who has all the gold climbs a ladder from afar too.
fn action_at(position: &Position, goal: Square) -> Option<Action> {
    let (cave, player) = (position.cave(), position.player());
    let taken: usize = position.players().iter().map(|player| player.gold).sum();
    let is_gold_left = taken < cave.all(Thing::Gold).len();
    if goal != player.pose.square {
        (cave.is_start(goal) && player.gold > 0 && !is_gold_left).then_some(Action::Climb)
    } else if is_gold_left && player.percepts.has(Percept::Glitter) {
        Some(Action::Grab)
    } else {
        may_want_to_climb(cave, player).then_some(Action::Climb)
    }
}

/// Plans a walk over squares known to be safe. Only a `deliberate` tap steps onto an adjacent
/// square whatever it holds. An `informed` player is shown the knowledge base.
pub fn walk_to(
    position: &Position,
    goal: Square,
    informed: bool,
    deliberate: bool,
) -> Result<Walk> {
    let (pose, size) = (position.player().pose, position.cave().size());
    require!(size.contains(goal), IllegalMove, "that is off the board");
    let game = position.cave().rules.game;
    if game.moves == MoveKind::Squares {
        return Ok(Walk { moves: vec![Move::Go(game.coordinates(goal))], stops_short: false });
    }
    if game.moves == MoveKind::Directions {
        // Any move may slip, so a tap makes only one, along the longer side of the way.
        let Square { x, y } = pose.square;
        let is_across = x.abs_diff(goal.x) > y.abs_diff(goal.y);
        let way = direction_of(
            position,
            if is_across { Square { y, ..goal } } else { Square { x, ..goal } },
        );
        return Ok(Walk { moves: way.into_iter().map(Move::Head).collect(), stops_short: false });
    }
    let then = action_at(position, goal).filter(|_| deliberate).map(Move::from);
    let faces_goal = |pose: Pose| pose.ahead(size) == Some(goal);
    let beside = Facing::ALL.iter().find(|&&facing| faces_goal(Pose { facing, ..pose }));
    if let Some(&facing) = beside.filter(|_| deliberate) {
        let moves = step_towards(position, facing)?.into_iter().chain(then).collect();
        return Ok(Walk { moves, stops_short: false });
    }
    let SafeSquares { safe, firm } = position.safe_squares(informed);
    let stops_short = goal != pose.square && !safe.contains(goal);
    let route = if stops_short {
        let mut search = BreadthFirst::new(pose, &firm);
        search.find(|&(pose, _)| faces_goal(pose)).map(|(end, _)| search.route_to(end))
    } else {
        Route::shortest(pose, &(firm | &SquareSet::of(size, [goal])), |square| square == goal)
    };
    let route = route
        .ok_or_else(|| error!(IllegalMove, "no way that is known to be safe leads to {goal}"))?;
    let moves = route.motions.into_iter().map(Move::from).chain(then.filter(|_| !stops_short));
    Ok(Walk { moves: moves.collect(), stops_short })
}
