//! Branch and bound over knowledge states. Walking over visited squares teaches nothing, so a
//! choice is a walk and then one of: climb, grab, shoot, or enter a new square by a *door*.

use std::cell::Cell;

use rustc_hash::FxHashMap;

use super::{
    board::{Board, Poses, members, poses_on},
    mirror::Mirror,
    pits::PitTable,
    state::{Gold, State},
};
use crate::{
    cave::Prices,
    engine::{Action, Briefing},
};

const STEP: f64 = Prices::ACTION as f64;
const GOLD: f64 = Prices::GOLD as f64;
/// What is left of a certainty after rounding.
const NO_RISK: f64 = 1e-14;
const REPORT_EVERY: usize = 1 << 15;

thread_local!(static PROGRESS: Cell<fn(usize)> = const { Cell::new(|_| ()) });

/// Has this thread's searches tell, now and then, how many states they hold.
pub fn on_progress(report: fn(usize)) {
    PROGRESS.set(report);
}

pub struct Search {
    board: Board,
    mirror: Option<Mirror>,
    prices: Prices,
    pits: PitTable,
    records: FxHashMap<u64, Record>,
    /// The value of going through each door of each state, or NaN until it is needed.
    door_values: Vec<f64>,
    /// By the pits' number: a little more than each pose is worth with the wumpus dead and the gold hidden.
    after_kill: Vec<Option<Box<[f32; 64]>>>,
}

#[derive(Clone, Copy)]
struct Record {
    pits: u32,
    first_door: u32,
}

impl Record {
    fn slot(self, doors: Poses, door: usize) -> usize {
        (self.first_door + (doors & ((1 << door) - 1)).count_ones()) as usize
    }
}

/// A value, the pose to walk to, and the action to take there.
type Choice = (f64, usize, Action);

impl Search {
    pub fn new(briefing: &Briefing) -> Self {
        Self {
            board: Board::new(briefing.size, briefing.start.square),
            mirror: Mirror::of(briefing.size, briefing.start.square),
            after_kill: Vec::new(),
            prices: briefing.scoring.prices(),
            pits: PitTable::new(briefing.pits, briefing.size.area() - 1),
            records: FxHashMap::default(),
            door_values: Vec::new(),
        }
    }

    pub fn deal_value(&mut self, briefing: &Briefing) -> f64 {
        let (exit, pose) = (self.board.exit, super::board::index(briefing.start, briefing.size));
        let weights = [0, exit].map(|breezy| self.pits.weight(&self.board, exit, breezy));
        let armed = briefing.wumpuses > 0;
        let outside = State {
            visited: 0,
            breezy: 0,
            lairs: if armed { self.board.all & !exit } else { 0 },
            armed,
            gold: Gold::Hidden,
        };
        self.arrive(outside, pose, weights, 0.0) / (weights[0] + weights[1])
    }

    pub fn value(&mut self, state: State, pose: usize) -> f64 {
        let (state, pose) = self.first_of_pair(state, pose);
        self.best(state, pose).0
    }

    /// Of a position and its mirror image, the one that is kept.
    pub fn first_of_pair(&self, state: State, pose: usize) -> (State, usize) {
        self.mirror.as_ref().map_or((state, pose), |mirror| mirror.first(state, pose))
    }

    pub fn board(&self) -> &Board {
        &self.board
    }

    pub fn is_possible(&self, state: State) -> bool {
        self.pits.weight(&self.board, state.visited, state.breezy) > 0.0
    }

    /// Takes a door's value from an earlier search.
    pub fn remember(&mut self, state: State, door: usize, value: f64) {
        let slot = self.record(state).slot(self.doors(state), door);
        self.door_values[slot] = value;
    }

    /// The best choice, by way of the mirror where that is the image that is kept.
    pub fn plan(&mut self, state: State, pose: usize) -> Choice {
        let (image, imaged) = self.first_of_pair(state, pose);
        let (value, from, action) = self.best(image, imaged);
        (
            value,
            self.mirror
                .as_ref()
                .filter(|_| image != state)
                .map_or(from, |mirror| mirror.pose(from)),
            action,
        )
    }

    fn best(&mut self, state: State, pose: usize) -> Choice {
        let (home, exit) = self.board.way_home(pose, state.visited);
        let mut best = (self.prize(state) - STEP * f64::from(home + 1), exit, Action::Climb);
        if state.gold == Gold::Carried && home == self.board.straight_home[pose] {
            return best;
        }
        let mut walks = [0.0; 64];
        for (ring, motions) in self.board.rings(pose, state.visited).zip(0..) {
            members(ring).for_each(|place| walks[place] = STEP * f64::from(motions));
        }
        if let Gold::Lying(square) = state.gold {
            for place in members(poses_on(1 << square)) {
                improve(&mut best, (self.grab(state, place) - walks[place], place, Action::Grab));
            }
        }
        let walk_home = f64::from(home + 1);
        self.try_doors(state, &walks, walk_home, &mut best);
        if state.armed {
            self.try_shots(state, pose, &walks, &mut best);
        }
        best
    }

    fn try_doors(&mut self, state: State, walks: &[f64; 64], walk_home: f64, best: &mut Choice) {
        let (record, doors) = (self.record(state), self.doors(state));
        let death = f64::from(self.prices.death);
        let risk = |search: &Self, door: usize| {
            let [calm, breezy] = search.pits.outlook(record.pits, door % 16);
            1.0 - (calm + breezy) * (1.0 - search.lair_chance(state, door))
        };
        let safe_walks = members(doors)
            .filter(|&door| risk(self, door) < NO_RISK)
            .map(|door| walks[self.board.behind(door)]);
        let safe_detour = safe_walks.fold(f64::INFINITY, |least, walk| least.min(2.0 * walk + 6.0));
        let gold_chance = self.gold_chance(state);
        let relaxed = (state.lairs != 0 && state.gold == Gold::Hidden)
            .then(|| self.record(state.without_wumpus()));

        let mut hopeful: smallvec::SmallVec<[(f64, usize); 24]> = smallvec::SmallVec::new();
        for door in members(doors) {
            let (risk, walk) = (risk(self, door), walks[self.board.behind(door)]);
            // Looking at a safe square first costs a detour, and may spare the risk altogether.
            let is_premature =
                gold_chance * (risk * (GOLD + death) - walk_home - STEP) >= safe_detour;
            let mut bound = (1.0 - risk) * self.ceiling(state, door) - risk * death - STEP;
            if is_premature || bound - walk <= best.0 {
                continue;
            }
            if let Some(relaxed) = relaxed {
                let eaten = self.lair_chance(state, door);
                bound = (1.0 - eaten)
                    * self.door_value(state.without_wumpus(), relaxed, doors, door)
                    - eaten * (death + STEP);
            }
            hopeful.push((bound - walk, door));
        }
        hopeful.sort_unstable_by(|left, right| right.0.total_cmp(&left.0));
        for (bound, door) in hopeful {
            if bound > best.0 {
                let from = self.board.behind(door);
                improve(
                    best,
                    (
                        self.door_value(state, record, doors, door) - walks[from],
                        from,
                        Action::Forward,
                    ),
                );
            }
        }
    }

    fn try_shots(&mut self, state: State, here: usize, walks: &[f64; 64], best: &mut Choice) {
        let cost = STEP + f64::from(self.prices.arrow);

        let pits = self.record(state).pits as usize;
        // No shot can do better than a kill on the spot.
        if self.kill_bound(state, pits, here) - cost <= best.0 {
            return;
        }
        for place in members(poses_on(state.visited)) {
            if self.board.line[place] & state.lairs != 0
                && self.kill_bound(state, pits, place) - cost - walks[place] > best.0
            {
                improve(best, (self.shoot(state, place) - walks[place], place, Action::Shoot));
            }
        }
    }

    /// No less than the pose is worth with the wumpus dead. Many states ask the same.
    fn kill_bound(&mut self, state: State, pits: usize, pose: usize) -> f64 {
        if state.gold != Gold::Hidden {
            return self.ceiling(state, pose);
        }
        if let Some(Some(bounds)) = self.after_kill.get(pits)
            && !bounds[pose].is_nan()
        {
            return bounds[pose].into();
        }
        let value = self.value(state.without_wumpus(), pose);
        self.after_kill.resize(self.after_kill.len().max(pits + 1), None);
        self.after_kill[pits].get_or_insert_with(|| Box::new([f32::NAN; 64]))[pose] =
            (value as f32).next_up();
        value
    }

    /// What climbing out pays.
    pub fn prize(&self, state: State) -> f64 {
        if state.gold == Gold::Carried && !self.prices.gold_pays_on_grab { GOLD } else { 0.0 }
    }

    pub fn grab(&mut self, state: State, pose: usize) -> f64 {
        let paid = if self.prices.gold_pays_on_grab { GOLD } else { 0.0 };
        paid - STEP + self.value(State { gold: Gold::Carried, ..state }, pose)
    }

    pub fn shoot(&mut self, state: State, pose: usize) -> f64 {
        let missed = State { lairs: state.lairs & !self.board.line[pose], armed: false, ..state };
        let misses =
            f64::from(missed.lairs.count_ones()) / f64::from(state.lairs.count_ones().max(1));
        let mut value = -STEP - f64::from(self.prices.arrow);
        for (chance, after) in [(1.0 - misses, state.without_wumpus()), (misses, missed)] {
            value += if chance > 0.0 { chance * self.value(after, pose) } else { 0.0 };
        }
        value
    }

    /// The value of the step through a door, which is the pose that it ends in.
    pub fn enter(&mut self, state: State, door: usize) -> f64 {
        let (state, door) = self.first_of_pair(state, door);
        let record = self.record(state);
        self.door_value(state, record, self.doors(state), door)
    }

    fn door_value(&mut self, state: State, record: Record, doors: Poses, door: usize) -> f64 {
        let slot = record.slot(doors, door);
        if self.door_values[slot].is_nan() {
            let outlook = self.pits.outlook(record.pits, door % 16);
            let survives = (outlook[0] + outlook[1]) * (1.0 - self.lair_chance(state, door));
            let gold_chance = self.gold_chance(state);
            self.door_values[slot] = self.arrive(state, door, outlook, gold_chance)
                - (1.0 - survives) * f64::from(self.prices.death)
                - STEP;
        }
        self.door_values[slot]
    }

    /// The sum, over the percepts on arriving alive, of their chance times the value then.
    fn arrive(&mut self, state: State, pose: usize, outlook: [f64; 2], gold_chance: f64) -> f64 {
        let (square, near) = (1 << (pose % 16), self.board.beside[pose % 16]);
        let smells = [state.lairs & near, state.lairs & !near & !square].map(|lairs| {
            (f64::from(lairs.count_ones()) / f64::from(state.lairs.count_ones()), lairs)
        });
        let smells = if state.lairs == 0 { [(1.0, 0), (0.0, 0)] } else { smells };
        let mut sum = 0.0;
        for (wind_chance, breezy) in
            [(outlook[0], state.breezy), (outlook[1], state.breezy | square)]
        {
            for (smell_chance, lairs) in smells {
                let (chance, next) = (
                    wind_chance * smell_chance,
                    State { visited: state.visited | square, breezy, lairs, ..state },
                );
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

    fn record(&mut self, state: State) -> Record {
        if let Some(&record) = self.records.get(&state.key()) {
            return record;
        }
        let record = Record {
            pits: self.pits.number(&self.board, state.visited, state.breezy),
            first_door: self.door_values.len() as u32,
        };
        self.door_values
            .resize(self.door_values.len() + self.doors(state).count_ones() as usize, f64::NAN);
        self.records.insert(state.key(), record);
        if self.records.len().is_multiple_of(REPORT_EVERY) {
            PROGRESS.get()(self.records.len());
        }
        record
    }

    pub fn doors(&self, state: State) -> Poses {
        let inside = poses_on(state.visited);
        self.board.forward(inside) & !inside
    }

    fn lair_chance(&self, state: State, pose: usize) -> f64 {
        if state.lairs >> (pose % 16) & 1 == 1 {
            1.0 / f64::from(state.lairs.count_ones())
        } else {
            0.0
        }
    }

    fn gold_chance(&self, state: State) -> f64 {
        f64::from(state.gold == Gold::Hidden)
            / f64::from((self.board.all & !state.visited).count_ones().max(1))
    }

    /// The most that a pose could be worth, were nothing in the way.
    fn ceiling(&self, state: State, pose: usize) -> f64 {
        let (size, home) = (self.board.size, f64::from(self.board.straight_home[pose] + 1));
        match state.gold {
            Gold::Hidden => GOLD,
            Gold::Carried => self.prize(state) - STEP * home,
            Gold::Lying(gold) => {
                let [here, gold, exit] =
                    [pose % 16, gold.into(), self.board.exit.trailing_zeros() as usize]
                        .map(|index| size.square(index));
                GOLD - STEP * f64::from(here.distance(gold) + gold.distance(exit) + 2)
            }
        }
    }
}

fn improve(best: &mut Choice, other: Choice) {
    if other.0 > best.0 {
        *best = other;
    }
}
