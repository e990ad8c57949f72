use super::{Move, Outcome, Player, Step};
use crate::{
    error::{Result, error, require},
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

    /// Gives the probability of each thing that chance could do after this move.
    fn chances(&self, _made: Move) -> Vec<f64> {
        vec![1.0]
    }

    /// Says which of those things the seed picks, by its index.
    fn luck(&self, _made: Move) -> usize {
        0
    }

    /// Makes the move with that luck, or says why not and changes nothing.
    fn play_with(&mut self, made: Move, luck: usize) -> Result<Step>;

    /// Puts the players of a new game where they are now, and gives one of them the turn.
    fn resume(&mut self, _players: &[Player], _seat: usize, _is_wumpus_alive: bool) -> Result<()> {
        Err(error!(Unsupported, "a {} cannot be built from an observation", self.cave().rules.game))
    }

    /// Makes the move with the luck that the seed gives.
    fn play(&mut self, made: Move) -> Result<Step> {
        self.play_with(made, self.luck(made))
    }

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

    /// Tests whether this player climbed out with gold, won outright, or ended a duel ahead.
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
