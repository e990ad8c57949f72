//! The baseline: any legal move, each as likely as the next.

use crate::world::{
    cave::{Random, Stream},
    engine::{Engine, Move},
};

/// Chooses a legal move uniformly at random.
pub fn decide(game: &dyn Engine) -> Move {
    let turn = game.players().iter().map(|player| player.actions).sum();
    Random::new(game.cave().rules.seed, Stream::Agent, turn).pick(&game.legal_moves())
}
