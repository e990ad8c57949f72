//! What each action is worth: the Bellman equations of the game.
//!
//! A value is the score still to come, on average, with best play from then on. The value of a
//! position is that of its best choice, which `choice.rs` finds. The value of a choice, here, is
//! what it pays at once plus the values of the positions that it may lead to, by their chances.

use super::{
    board::{self, Geometry, PoseIndex, only, square_of},
    memo::{KeyedState, Memo},
    mirror::Mirror,
    pits::{Outlook, PitTable},
    state::{Gold, State},
};
use crate::world::{
    cave::{Arrows, Prices},
    engine::{Action, Briefing},
};

/// What every action costs.
pub const STEP: f64 = -Prices::BOOK.action as f64;
/// What the gold pays.
pub const GOLD: f64 = Prices::BOOK.gold as f64;

/// The values of all positions under one set of rules, each worked out when it is first needed.
pub struct ClassicSolver {
    pub board: Geometry,
    /// What an arrow and a death cost, on top of the action.
    pub arrow: f64,
    pub death: f64,
    pays_on_grab: bool,
    pub pits: PitTable,
    pub memo: Memo,
    mirror: Option<Mirror>,
}

impl ClassicSolver {
    pub fn new(briefing: &Briefing) -> Self {
        Self {
            board: Geometry::new(briefing.size, briefing.start.square),
            arrow: -f64::from(briefing.prices.arrow),
            death: -f64::from(briefing.prices.death),
            pays_on_grab: briefing.scoring.pays_on_grab(),
            pits: PitTable::new(briefing.pits, briefing.size.area() - 1),
            memo: Memo::default(),
            mirror: Mirror::of(briefing.size, briefing.start.square),
        }
    }

    /// The value of the game before the first percept.
    pub fn deal_value(&mut self, briefing: &Briefing) -> f64 {
        let start = only(self.board.exit);
        let [calm, breezy] = [0, start].map(|breeze| self.pits.weight(&self.board, start, breeze));
        let outside =
            State::outside(&self.board, briefing.wumpuses > 0, briefing.arrows != Arrows::NONE);
        let pose = board::index(briefing.start, briefing.size);
        // The deal never puts the gold on the start, so its chance is 0. `calm` and `breezy` are
        // weights, and dividing by their sum normalises them.
        self.arrive(outside, pose, Outlook { calm, breezy }, 0.0) / (calm + breezy)
    }

    pub fn value(&mut self, state: State, pose: PoseIndex) -> f64 {
        let (state, pose) = self.canonical(state, pose);
        self.best_choice(state, pose).value
    }

    /// The best choice in a position. If it is the position's mirror image that gets solved, the
    /// choice is reflected back.
    pub fn plan(&mut self, state: State, pose: PoseIndex) -> Choice {
        let (kept, kept_pose) = self.canonical(state, pose);
        let choice = self.best_choice(kept, kept_pose);
        match &self.mirror {
            Some(mirror) if kept != state => Choice { from: mirror.pose(choice.from), ..choice },
            _ => choice,
        }
    }

    /// Returns either the position or its mirror image. The two have the same value, so only the
    /// one returned here is ever solved.
    pub fn canonical(&self, state: State, pose: PoseIndex) -> (State, PoseIndex) {
        self.mirror.as_ref().map_or((state, pose), |mirror| mirror.first(state, pose))
    }

    /// The state, with its place in the memo.
    pub fn node(&mut self, state: State) -> KeyedState {
        let Self { board, pits, memo, .. } = self;
        memo.node(state, state.doors(board), || pits.number(board, state.visited, state.breezy))
    }

    /// What climbing out pays.
    pub fn prize(&self, state: State) -> f64 {
        if state.gold == Gold::Carried && !self.pays_on_grab { GOLD } else { 0.0 }
    }

    /// The value of picking up the gold.
    pub fn grab(&mut self, state: State, pose: PoseIndex) -> f64 {
        let paid = if self.pays_on_grab { GOLD } else { 0.0 };
        paid - STEP + self.value(State { gold: Gold::Carried, ..state }, pose)
    }

    /// The value of shooting. A scream shows that the wumpus is dead, and silence shows that it is
    /// not on the arrow's line.
    pub fn shoot(&mut self, state: State, pose: PoseIndex) -> f64 {
        let missed = state.after_miss(self.board.line[pose]);
        let miss_chance = state.lair_chance(missed.lairs);
        let mut value = -self.shot_cost();
        for (chance, after) in [(1.0 - miss_chance, state.without_wumpus()), (miss_chance, missed)]
        {
            if chance > 0.0 {
                value += chance * self.value(after, pose);
            }
        }
        value
    }

    pub fn shot_cost(&self) -> f64 {
        STEP + self.arrow
    }

    /// The value of the step through a door.
    pub fn enter(&mut self, state: State, door: PoseIndex) -> f64 {
        let (state, door) = self.canonical(state, door);
        let node = self.node(state);
        self.door_value(node, door)
    }

    /// The value of the step through a door, for a state that `canonical` has returned. It is
    /// worked out once and then remembered.
    pub fn door_value(&mut self, node: KeyedState, door: PoseIndex) -> f64 {
        if let Some(value) = self.memo.door_value(node, door) {
            return value;
        }
        let outlook = self.pits.outlook(node.pits, square_of(door));
        // `arrive` weighs only the outcomes in which the player survives, so its result need not be
        // multiplied by the chance of survival.
        let arrivals = self.arrive(node.state, door, outlook, node.state.gold_chance(&self.board));
        let value = arrivals - self.risk(node, door) * self.death - STEP;
        self.memo.set_door_value(node, door, value);
        value
    }

    /// The chance that the step through a door kills.
    pub fn risk(&self, node: KeyedState, door: PoseIndex) -> f64 {
        let square = square_of(door);
        let no_pit = self.pits.outlook(node.pits, square).no_pit();
        1.0 - no_pit * (1.0 - node.state.wumpus_chance(square))
    }

    /// The sum, over all that may be sensed on arriving alive, of its chance times the value then.
    /// Breeze, stench and glitter are independent, so their chances multiply.
    fn arrive(&mut self, state: State, pose: PoseIndex, pits: Outlook, gold_chance: f64) -> f64 {
        let square = square_of(pose);
        let smells = state.smells(&self.board, square);
        let mut sum = 0.0;
        for (is_breezy, wind_chance) in [(false, pits.calm), (true, pits.breezy)] {
            for smell in smells {
                let chance = wind_chance * smell.chance;
                let next = state.after_entering(square, is_breezy, smell.lairs);
                // Gold that is found is grabbed at once: it will never be nearer.
                if chance > 0.0 && gold_chance > 0.0 {
                    sum += chance * gold_chance * self.grab(next, pose);
                }
                if chance > 0.0 && gold_chance < 1.0 {
                    sum += chance * (1.0 - gold_chance) * self.value(next, pose);
                }
            }
        }
        sum
    }
}

/// A walk and the action that follows it.
#[derive(Debug, Clone, Copy)]
pub struct Choice {
    /// With the walk paid for.
    pub value: f64,
    /// The pose to walk to.
    pub from: PoseIndex,
    /// What to do there.
    pub action: Action,
}

impl Choice {
    /// Keeps the better of the two choices, or the earlier choice if they are equally good.
    pub fn improve(&mut self, other: Self) {
        if other.value > self.value {
            *self = other;
        }
    }
}
