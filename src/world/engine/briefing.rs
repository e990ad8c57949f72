use crate::world::{
    cave::{Arrows, Cave, Chance, Pits, Prices, Rulebook, Scoring, Thing},
    grid::{Pose, Size},
};

/// All that an explorer is told before the first percept.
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

    /// How many of these the cave holds, if that is told.
    pub fn count(&self, thing: Thing) -> Option<usize> {
        match thing {
            Thing::Pit => self.pits.count(self.game.pit_squares(self.size)),
            Thing::Wumpus => Some(self.wumpuses),
            Thing::Gold => Some(self.golds),
            Thing::Supmuw => Some(self.supmuws),
            Thing::Wall => (self.walls == Chance::NEVER).then_some(0),
        }
    }

    pub fn may_have_walls(&self) -> bool {
        self.walls != Chance::NEVER
    }

    /// The number of actions after which a player's time is up.
    pub fn action_limit(&self) -> usize {
        (self.game.action_limit)(self.size)
    }
}
