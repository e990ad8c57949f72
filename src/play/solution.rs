//! The exact value of a position, in any game that is solved.

use super::Position;
use crate::{
    cave::{Deal, GameKind},
    error::{Result, error},
    game::Move,
    solver::{
        chase::Chances,
        duel::{Analysis, Depth},
    },
};

/// Values are the expected final score with best play: in a duel, player 1's lead.
#[derive(Debug, Clone, PartialEq)]
pub struct Solution {
    pub value: f64,
    /// After each legal move.
    pub moves: Vec<(Move, f64)>,
}

impl Solution {
    pub fn of(position: &Position) -> Result<Self> {
        if position.outcome().is_over() {
            return Ok(Self { value: position.score().into(), moves: Vec::new() });
        }
        match position {
            Position::Explore(_) => Err(error!("only duel and chase are solved")),
            Position::Duel(game) => {
                let analysis = Analysis::new(game, Depth::ToTheEnd)?;
                let moves =
                    analysis.actions.iter().map(|valued| (valued.action.into(), valued.value));
                Ok(Self { value: analysis.best().value, moves: moves.collect() })
            }
            Position::Chase(chase) => {
                let (sight, chances) = (chase.sight(), Chances::for_sight(chase.sight()));
                let moves = sight.legal_moves().map(|to| (to.into(), chances.of_move(sight, to)));
                Ok(Self { value: chances.of_position(sight), moves: moves.collect() })
            }
        }
    }

    /// The mean over every game that the plain deal gives.
    pub fn of_deal(deal: &Deal) -> Result<Self> {
        let value = match deal.rules.game {
            GameKind::Chase => Chances::of_deal(&deal.rules),
            GameKind::Duel => {
                return Err(error!(
                    "there are too many duels to solve them all: give a cave or a seed"
                ));
            }
            _ => return Err(error!("only duel and chase are solved")),
        };
        Ok(Self { value, moves: Vec::new() })
    }
}
