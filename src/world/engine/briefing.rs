use crate::world::{
    cave::{Arrows, Cave, Chance, Pits, Prices, Rulebook, Scoring, Thing},
    grid::{Pose, Size},
};

/// Holds all that an explorer is told before the first percept.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct Briefing {
    pub game: &'static Rulebook,
    pub scoring: Scoring,
    pub prices: Prices,
    pub arrows: Arrows,
    pub size: Size,
    pub start: Pose,
    pub wumpuses: usize,
    pub supmuws: usize,
    pub golds: usize,
    pub pits: Pits,
    pub walls: Chance,
}

impl Briefing {
    /// Collects what an explorer is told about this cave.
    pub fn of(cave: &Cave) -> Self {
        Self {
            game: cave.rules.game,
            scoring: cave.rules.scoring,
            prices: cave.rules.prices(),
            arrows: cave.arrows(),
            size: cave.size(),
            start: cave.start(0),
            wumpuses: cave.all(Thing::Wumpus).len(),
            supmuws: cave.all(Thing::Supmuw).len(),
            golds: cave.all(Thing::Gold).len(),
            pits: cave.rules.pits,
            walls: cave.rules.walls,
        }
    }

    /// Returns how many of the thing the cave holds, if the explorer is told that.
    pub fn count(&self, thing: Thing) -> Option<usize> {
        match thing {
            Thing::Pit => self.pits.count(self.game.pit_squares(self.size)),
            Thing::Wumpus => Some(self.wumpuses),
            Thing::Gold => Some(self.golds),
            Thing::Supmuw => Some(self.supmuws),
            Thing::Wall => (self.walls == Chance::NEVER).then_some(0),
        }
    }

    /// Tests whether any square inside the cave may be a wall.
    pub fn may_have_walls(&self) -> bool {
        self.walls != Chance::NEVER
    }

    /// Returns the number of actions after which a player's time is up.
    pub fn action_limit(&self) -> usize {
        (self.game.action_limit)(self.size)
    }
}
