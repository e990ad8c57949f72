//! The duellist.

use crate::{
    error::Result,
    reasoning::solver::{
        LARGEST_SOLVED,
        duel::{Analysis, SearchDepth},
    },
    world::engine::{Action, Engine, Environment},
};

/// On a board too large to solve.
const DEEPEST: SearchDepth = SearchDepth::Plies(12);
/// The most points that the agent gives up to keep racing a person for the gold. That is enough for
/// some wasted steps, but far less than the gold is worth.
const SPORTING_LOSS: f64 = 100.0;

pub struct DuelDecision {
    pub action: Action,
    pub analysis: Analysis,
    /// Whether it races on against its own search, to give a person a game.
    pub is_sporting: bool,
}

/// Searches to this depth. A board that is too large to search to the end is searched 12 plies deep.
pub fn decide(
    game: &Environment,
    depth: SearchDepth,
    against_person: bool,
) -> Result<DuelDecision> {
    let is_too_deep = depth == SearchDepth::ToTheEnd && game.cave().size().area() > LARGEST_SOLVED;
    let depth = if is_too_deep { DEEPEST } else { depth };
    let analysis = Analysis::new(game, depth)?;
    let best = analysis.best();
    // Whoever is behind does best to leave, which is no game for a person.
    let expects_gold = analysis.line.contains(&(game.seat(), Action::Grab));
    let dash = analysis.dash.filter(|&dash| {
        against_person
            && !expects_gold
            && (analysis.of(dash).value - best.value).abs() < SPORTING_LOSS
    });
    let action = dash.unwrap_or(best.action);
    let is_sporting = analysis.of(action).value != best.value;
    Ok(DuelDecision { action, analysis, is_sporting })
}
