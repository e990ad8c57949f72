use super::{Move, Outcome, Player, Step};
use crate::{
    error::{Result, require},
    world::cave::Cave,
};

/// The rules of a game in motion: where it stands, which moves are legal, and making one.
pub trait Engine {
    fn cave(&self) -> &Cave;

    fn players(&self) -> &[Player];

    /// Whose turn it is, from 0.
    fn seat(&self) -> usize;

    /// The moves open to the player whose turn it is, in a game that is not over.
    fn legal_moves(&self) -> Vec<Move>;

    /// Makes the move, or says why not and changes nothing.
    fn play(&mut self, made: Move) -> Result<Step>;

    fn check_not_over(&self) -> Result<()> {
        require!(!self.outcome().is_over(), IllegalMove, "the game is over");
        Ok(())
    }

    /// The player whose turn it is.
    fn player(&self) -> &Player {
        &self.players()[self.seat()]
    }

    /// The first player's score, less the second's.
    fn score(&self) -> i32 {
        let players = self.players();
        players[0].score - players.get(1).map_or(0, |second| second.score)
    }

    fn outcome(&self) -> Outcome {
        let any = |outcome| self.players().iter().any(|player| player.outcome == outcome);
        match self.players() {
            [only] => only.outcome,
            _ if any(Outcome::Playing) => Outcome::Playing,
            _ if any(Outcome::Timeout) => Outcome::Timeout,
            _ => Outcome::Finished,
        }
    }

    /// To win is to climb out with gold, to catch the wumpus, or to end a duel ahead.
    fn has_won(&self, seat: usize) -> bool {
        match self.players() {
            [alone] if alone.outcome == Outcome::Escaped => alone.gold > 0,
            [alone] => alone.outcome == Outcome::Won,
            _ => self.winner() == Some(seat),
        }
    }

    /// The seat with the higher score, once a game of two is over.
    fn winner(&self) -> Option<usize> {
        let decided = self.players().len() > 1 && self.outcome().is_over() && self.score() != 0;
        decided.then(|| usize::from(self.score() < 0))
    }
}
