use crate::world::engine::Move;

/// The exact value of a position: the expected final score with best play. In a game of two it is
/// player 1's lead.
#[derive(Debug, Clone, PartialEq)]
pub struct Solution {
    pub value: f64,
    /// The value after each legal move.
    pub moves: Vec<(Move, f64)>,
}

impl Solution {
    /// The value after a legal move.
    pub fn after(&self, made: Move) -> f64 {
        self.moves.iter().find(|&&(legal, _)| legal == made).map_or(self.value, |&(_, value)| value)
    }
}
