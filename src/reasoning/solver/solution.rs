use crate::world::engine::Move;

/// Holds the exact value of a position, which is the expected final score with optimal play. In a
/// game of two players, the value is player 1's lead.
#[derive(Debug, Clone, PartialEq)]
pub struct Solution {
    pub value: f64,
    /// The value after each legal move.
    pub moves: Vec<(Move, f64)>,
}

impl Solution {
    /// Returns the value of the position after a legal move.
    pub fn after(&self, made: Move) -> f64 {
        self.moves.iter().find(|&&(legal, _)| legal == made).map_or(self.value, |&(_, value)| value)
    }
}
