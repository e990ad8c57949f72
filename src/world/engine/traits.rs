use super::{Move, Outcome, Player, Step};
use crate::{
    error::{Result, require},
    world::cave::Cave,
};

/// An engine holds a game's state, says which moves are legal, and makes them.
pub trait Engine {
    /// Returns the cave as it was at the start of the game.
    fn cave(&self) -> &Cave;

    /// Returns the state of each player.
    fn players(&self) -> &[Player];

    /// Returns the number of the player whose turn it is, counted from 0.
    fn seat(&self) -> usize;

    /// Lists the legal moves of the player whose turn it is. The game must not be over.
    fn legal_moves(&self) -> Vec<Move>;

    /// Makes the move, or says why not and changes nothing.
    fn play(&mut self, made: Move) -> Result<Step>;

    /// Fails if the game is over.
    fn check_not_over(&self) -> Result<()> {
        require!(!self.outcome().is_over(), IllegalMove, "the game is over");
        Ok(())
    }

    /// Returns the player whose turn it is.
    fn player(&self) -> &Player {
        &self.players()[self.seat()]
    }

    /// Returns the first player's score, minus the second player's if there are two.
    fn score(&self) -> i32 {
        let players = self.players();
        players[0].score - players.get(1).map_or(0, |second| second.score)
    }

    /// Says whether the game as a whole is still going, or how it ended.
    fn outcome(&self) -> Outcome {
        let any = |outcome| self.players().iter().any(|player| player.outcome == outcome);
        match self.players() {
            [only] => only.outcome,
            _ if any(Outcome::Playing) => Outcome::Playing,
            _ if any(Outcome::Timeout) => Outcome::Timeout,
            _ => Outcome::Finished,
        }
    }

    /// Tests whether this player climbed out with gold, caught the wumpus, or ended a duel ahead.
    fn has_won(&self, seat: usize) -> bool {
        match self.players() {
            [alone] if alone.outcome == Outcome::Escaped => alone.gold > 0,
            [alone] => alone.outcome == Outcome::Won,
            _ => self.winner() == Some(seat),
        }
    }

    /// Returns the player with the higher score, once a game of two players is over.
    fn winner(&self) -> Option<usize> {
        let decided = self.players().len() > 1 && self.outcome().is_over() && self.score() != 0;
        decided.then(|| usize::from(self.score() < 0))
    }
}
