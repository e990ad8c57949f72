use super::{Effect, Engine, Move, Outcome, Player, Step};
use crate::{
    error::{Result, error},
    full_wasm::needs_full_wasm,
    world::{
        cave::{Cave, Chance, Random, Setup, Stream, Thing},
        grid::{Facing, Pose, Square},
    },
};

/// Holds the state of a game in the slippery cave.
#[derive(Debug, Clone)]
pub struct Slippery {
    cave: Cave,
    player: Player,
}

impl Slippery {
    /// Starts a game in this cave.
    pub fn new(cave: Cave) -> Self {
        needs_full_wasm();
        Self { player: Player::at(cave.start(0), cave.arrows()), cave }
    }

    /// Lists the ways that a move may go, with their chances: as it was meant, to its left and to its right.
    pub fn ways(slip: Chance, meant: Facing) -> [(Facing, f64); 3] {
        let aside = slip.value() / 2.0;
        [(meant, slip.opposite().value()), (meant.left(), aside), (meant.right(), aside)]
    }

    /// Gives the square on which a step this way ends. At a wall or the edge, that is the same square.
    pub fn landing(cave: &Setup, from: Square, way: Facing) -> Square {
        let ahead = Pose::new(from, way).ahead(cave.size());
        ahead.filter(|&square| !cave.has(Thing::Wall, square)).unwrap_or(from)
    }

    /// Says how the game stands once this square is entered, and what that adds to the move's price.
    pub fn fate_on(cave: &Setup, square: Square) -> (Outcome, i32) {
        let fates = [
            (Thing::Wumpus, Outcome::Eaten),
            (Thing::Pit, Outcome::Fell),
            (Thing::Gold, Outcome::Won),
        ];
        match fates.into_iter().find(|&(thing, _)| cave.has(thing, square)) {
            None => (Outcome::Playing, 0),
            Some((Thing::Gold, outcome)) => (outcome, cave.rules.prices().gold),
            Some((_, outcome)) => (outcome, cave.rules.prices().death),
        }
    }

    /// Lists only the ways that can happen, which are the move's chances.
    fn possible_ways(&self, meant: Facing) -> impl Iterator<Item = (Facing, f64)> {
        Self::ways(self.cave.rules.slip, meant).into_iter().filter(|&(_, chance)| chance > 0.0)
    }
}

impl Engine for Slippery {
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
        Facing::ALL.iter().copied().map(Move::Head).collect()
    }

    fn chances(&self, _: Move) -> Vec<f64> {
        needs_full_wasm();
        self.possible_ways(Facing::East).map(|(_, chance)| chance).collect()
    }

    fn luck(&self, _: Move) -> usize {
        needs_full_wasm();
        let rules = &self.cave.rules;
        let mut random = Random::new(rules.seed, Stream::Play, self.player.actions);
        let first_slip = usize::from(rules.slip != Chance::ALWAYS);
        if random.happens(rules.slip) { first_slip + random.below(2) } else { 0 }
    }

    fn play_with(&mut self, made: Move, luck: usize) -> Result<Step> {
        needs_full_wasm();
        self.check_not_over()?;
        let Move::Head(meant) = made else {
            return Err(error!(IllegalMove, "{made} is not a direction"));
        };
        let way = self.possible_ways(meant).nth(luck).map_or(meant, |(way, _)| way);
        let Self { cave, player } = self;
        let (before, to) = (*player, Self::landing(cave, player.pose.square, way));
        let (outcome, points) = Self::fate_on(cave, to);
        player.earn(cave.rules.prices().forward + points);
        (player.pose, player.gold) = (Pose::new(to, meant), usize::from(outcome == Outcome::Won));
        player.actions = player.actions.saturating_add(1);
        let is_late =
            !outcome.is_over() && player.actions >= (cave.rules.game.action_limit)(cave.size());
        player.outcome = if is_late { Outcome::Timeout } else { outcome };
        let effect = match to == before.pose.square {
            _ if way != meant => Effect::Slipped(way),
            true => Effect::Bumped,
            false => Effect::Moved,
        };
        let reward = player.score.saturating_sub(before.score);
        Ok(Step { seat: 0, made, effect, reward, player: *player, score: player.score })
    }

    fn resume(&mut self, players: &[Player], _: usize, _: bool) -> Result<()> {
        self.player = players[0];
        Ok(())
    }
}
