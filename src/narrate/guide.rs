//! The guided first game, which is played in the book's cave.

use super::Said;
use crate::{engine::Percept, grid::Square, knowledge::History};

/// What to tell a newcomer now, and the square to point at.
pub fn lesson(history: &History) -> (Said, Square) {
    let (here, exit) = (history.player.pose.square, history.briefing.start.square);
    let visits = [
        (
            2,
            1,
            "Find the gold, but beware: pits kill, and so does the wumpus, a hungry beast.",
            "You sense nothing here, so the squares beside you are safe.",
        ),
        (
            1,
            2,
            "A breeze in [2,1] means a pit beside it.",
            "It could be in [2,2] or [3,1], so do not guess: try the other safe square.",
        ),
        (
            2,
            2,
            "A stench in [1,2] means the wumpus is beside it.",
            "But [1,2] has no breeze and [2,1] no stench, so [2,2] holds neither pit nor wumpus.",
        ),
        (
            2,
            3,
            "That is the whole game: each clue rules squares out.",
            "[2,2] is quiet, so every square beside it is safe.",
        ),
    ];
    let next = visits
        .into_iter()
        .map(|(x, y, lead, rest)| (Square::new(x, y), lead, rest))
        .find(|&(square, ..)| !history.visited.contains(square));
    match next {
        _ if history.player.percepts.has(Percept::Glitter) => {
            (Said::new("The gold!", " Press Grab."), here)
        }
        _ if history.player.gold > 0 && here == exit => {
            (Said::new("This is the way out.", " Press Climb."), here)
        }
        _ if history.player.gold > 0 => {
            (Said::new("Now bring it home.", " Tap the ladder, and you will walk there."), exit)
        }
        Some((square, lead, rest)) => (Said::new(lead, format!(" {rest} Tap {square}.")), square),
        None => (
            Said::new("You left the gold behind.", " Tap it."),
            history.glitters.first().unwrap_or(here),
        ),
    }
}
