//! The exact value of a position, in any game that is solved.

use super::Position;
use crate::{
    cave::{Cave, Deal, GameKind},
    engine::{Action, Briefing, Move},
    error::{Result, require},
    solver::{
        chase::Chances,
        classic::{self, Valuation},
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
            Position::Explore(exploration) => {
                let Valuation { value, actions, .. } =
                    classic::valuation(exploration.knowledge.history())?;
                Ok(Self {
                    value,
                    moves: Action::ALL.iter().map(|&action| action.into()).zip(actions).collect(),
                })
            }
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

    /// The value after a legal move.
    pub fn after(&self, made: Move) -> f64 {
        self.moves.iter().find(|&&(legal, _)| legal == made).map_or(self.value, |&(_, value)| value)
    }

    /// The mean over every game that the plain deal gives.
    pub fn of_deal(deal: &Deal) -> Result<Self> {
        require!(
            deal.rules.game != GameKind::Duel,
            Unsupported,
            "there are too many duels to solve them all: give a cave or a seed"
        );
        require!(
            deal.fair.is_none(),
            Unsupported,
            "only the plain deal is solved as a whole: leave out --fair, or give a seed"
        );
        Ok(Self {
            value: Self::before_looking(&deal.draw(&mut deal.random())?)?,
            moves: Vec::new(),
        })
    }

    /// The value of this cave's rules and start, before the player has sensed anything of it.
    pub fn before_looking(cave: &Cave) -> Result<f64> {
        match cave.rules.game {
            GameKind::Classic | GameKind::Wumplus => classic::deal_value(&Briefing::of(cave)),
            GameKind::Duel => Ok(Self::of(&Position::new(cave.clone()))?.value),
            GameKind::Chase => Ok(Chances::of_deal(&cave.rules, cave.start(0).square)),
        }
    }
}
