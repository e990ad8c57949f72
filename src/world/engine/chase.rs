use super::{Effect, Engine, Move, Outcome, Player, Step};
use crate::{
    error::{Result, error, require},
    world::{
        cave::{Cave, Random, Reach, Stream},
        grid::{Size, Square},
    },
};

/// Holds the state of a game of Chase.
#[derive(Debug, Clone)]
pub struct Chase {
    cave: Cave,
    player: Player,
    wumpus: Square,
}

/// Holds what the player of a chase can see.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Sight {
    pub reach: Reach,
    pub player: Square,
    /// `None` while it is hidden.
    pub wumpus: Option<Square>,
}

impl Sight {
    /// Lists the squares that the player may move to.
    pub fn legal_moves(self) -> impl Iterator<Item = Square> {
        let within_reach =
            move |to: Square| self.reach == Reach::Anywhere || self.player.king_distance(to) == 1;
        Size::BOOK.squares().filter(move |&to| to != self.player && within_reach(to))
    }
}

impl Chase {
    /// Starts a chase in this cave.
    pub fn new(cave: Cave) -> Self {
        let wumpus = cave.wumpus().expect("a valid chase has a wumpus");
        Self { player: Player::at(cave.start(0), cave.arrows()), wumpus, cave }
    }

    /// Returns the wumpus's true square, even if it is hidden from the player.
    pub fn wumpus(&self) -> Square {
        self.wumpus
    }

    /// Returns what the player can see now.
    pub fn sight(&self) -> Sight {
        let shown = !self.cave.rules.hides_wumpus() || self.player.outcome.is_over();
        Sight {
            reach: self.cave.rules.reach,
            player: self.player.pose.square,
            wumpus: shown.then_some(self.wumpus),
        }
    }

    fn catches(&self, made: Move) -> bool {
        made == Move::Go(self.cave.rules.game.coordinates(self.wumpus))
    }

    /// Plays one move of a game that is not over. An illegal one does not count.
    fn go(&mut self, to: Square, jump: usize) -> Result<Step> {
        let (size, from) = (self.cave.size(), self.player.pose.square);
        let game = self.cave.rules.game;
        let label = |square| game.label(square);
        require!(
            to != from,
            IllegalMove,
            "you are on {} already: move to another square",
            label(to)
        );
        require!(
            self.sight().legal_moves().any(|legal| legal == to),
            IllegalMove,
            "{} is out of reach: move to one of the squares around {}",
            label(to),
            label(from)
        );
        let mut effect = Effect::Moved;
        if to == self.wumpus {
            (self.player.outcome, self.player.score) = (Outcome::Won, 1);
        } else {
            self.wumpus = size.square(jump);
            effect = Effect::Jumped(self.wumpus);
            if self.wumpus == to {
                self.player.outcome = Outcome::Eaten;
            }
        }
        self.player.pose.square = to;
        self.player.actions += 1;
        let score = self.player.score;
        let made = Move::Go(game.coordinates(to));
        Ok(Step { seat: 0, made, effect, reward: score, player: self.player, score })
    }
}

impl Engine for Chase {
    fn cave(&self) -> &Cave {
        &self.cave
    }

    fn players(&self) -> &[Player] {
        std::slice::from_ref(&self.player)
    }

    fn seat(&self) -> usize {
        0
    }

    fn legal_moves(&self) -> Vec<Move> {
        self.sight()
            .legal_moves()
            .map(|to| Move::Go(self.cave.rules.game.coordinates(to)))
            .collect()
    }

    fn chances(&self, made: Move) -> Vec<f64> {
        let jumps = if self.catches(made) { 1 } else { self.cave.size().area() };
        vec![1.0 / jumps as f64; jumps]
    }

    fn luck(&self, made: Move) -> usize {
        let mut random = Random::new(self.cave.rules.seed, Stream::Play, self.player.actions);
        if self.catches(made) { 0 } else { random.below(self.cave.size().area()) }
    }

    fn play_with(&mut self, made: Move, luck: usize) -> Result<Step> {
        self.check_not_over()?;
        match made {
            Move::Go(to) => self.go(self.cave.rules.game.square_at(to, self.cave.size())?, luck),
            _ => Err(error!(IllegalMove, "{made} is not a square")),
        }
    }
}
