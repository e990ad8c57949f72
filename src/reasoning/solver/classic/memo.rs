//! What the solver remembers, so that it works nothing out twice.
//!
//! It keeps the value of each door of each state, and not of each pose: a pose's value follows
//! quickly from those and the walks to them. There are very many, so they lie in one flat list.

use std::cell::Cell;

use rustc_hash::FxHashMap;

use super::{
    board::{POSES, PoseIndex, Poses},
    state::State,
};

/// Progress is reported each time that this many new states have been stored.
const REPORT_EVERY: usize = 1 << 15;

thread_local!(static PROGRESS: Cell<fn(usize)> = const { Cell::new(|_| ()) });

/// Sets a function that the solvers on this thread call now and then with the number of states that
/// they hold.
pub fn on_progress(report: fn(usize)) {
    PROGRESS.set(report);
}

/// A state, with what it takes to look things up about it.
#[derive(Clone, Copy)]
pub struct KeyedState {
    pub state: State,
    pub doors: Poses,
    /// The number under which the pit table keeps its outlooks.
    pub pits: u32,
    /// Where its doors begin in the list of values.
    first_door: u32,
}

impl KeyedState {
    /// A state's doors lie side by side, in the order of their bits.
    fn slot(self, door: PoseIndex) -> usize {
        let earlier_doors = self.doors & ((1 << door) - 1);
        (self.first_door + earlier_doors.count_ones()) as usize
    }
}

/// The part of a [`KeyedState`] that is stored.
struct Entry {
    pits: u32,
    first_door: u32,
}

/// The values worked out so far. NaN marks one that is not known yet, which takes half the memory
/// that an `Option` would.
#[derive(Default)]
pub struct Memo {
    /// By [`State::key`].
    entries: FxHashMap<u64, Entry>,
    door_values: Vec<f64>,
    /// For each pose, an upper bound on its value with the wumpus dead and the gold hidden. Such
    /// states differ only in their visited and breezy squares, so the index is `KeyedState::pits`.
    after_kill: Vec<Option<Box<[f32; POSES]>>>,
}

impl Memo {
    /// A new state gets room for its doors, and only then is `pits` called.
    pub fn node(&mut self, state: State, doors: Poses, pits: impl FnOnce() -> u32) -> KeyedState {
        if let Some(&Entry { pits, first_door }) = self.entries.get(&state.key()) {
            return KeyedState { state, doors, pits, first_door };
        }
        let (pits, first_door) = (pits(), self.door_values.len() as u32);
        self.door_values.resize((first_door + doors.count_ones()) as usize, f64::NAN);
        self.entries.insert(state.key(), Entry { pits, first_door });
        if self.entries.len().is_multiple_of(REPORT_EVERY) {
            PROGRESS.get()(self.entries.len());
        }
        KeyedState { state, doors, pits, first_door }
    }

    pub fn door_value(&self, node: KeyedState, door: PoseIndex) -> Option<f64> {
        Some(self.door_values[node.slot(door)]).filter(|value| !value.is_nan())
    }

    pub fn set_door_value(&mut self, node: KeyedState, door: PoseIndex, value: f64) {
        self.door_values[node.slot(door)] = value;
    }

    pub fn after_kill(&self, node: KeyedState, pose: PoseIndex) -> Option<f64> {
        let bounds = self.after_kill.get(node.pits as usize)?.as_ref()?;
        Some(f64::from(bounds[pose])).filter(|bound| !bound.is_nan())
    }

    /// Stores the value as an `f32` to save memory, rounded up so that it is still an upper bound.
    pub fn set_after_kill(&mut self, node: KeyedState, pose: PoseIndex, value: f64) {
        let pits = node.pits as usize;
        self.after_kill.resize(self.after_kill.len().max(pits + 1), None);
        let bounds = self.after_kill[pits].get_or_insert_with(|| Box::new([f32::NAN; POSES]));
        bounds[pose] = (value as f32).next_up();
    }
}
