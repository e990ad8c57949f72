//! All the layouts of one part of the frontier, as paths through a graph.
//!
//! The sweep decides one square at a time. Its state is the set of clauses that are begun and not
//! yet satisfied. Layouts that reach the same state are merged, so the graph grows with the
//! frontier's width and not with its length.

use super::Part;

/// Every path from state 0 to the last state is a layout that satisfies the part's clauses.
#[derive(Debug, Clone)]
pub struct Sweep {
    /// In the order of their squares, so all branches into a state come before any out of it.
    pub branches: Vec<Branch>,
    pub states: usize,
}

/// One choice for one square.
#[derive(Debug, Clone, Copy)]
pub struct Branch {
    /// Whether the square holds the thing.
    pub present: bool,
    place: u16,
    from: u32,
    to: u32,
}

impl Branch {
    /// Where its square is in [`Part::squares`].
    pub fn place(self) -> usize {
        usize::from(self.place)
    }

    pub fn from(self) -> usize {
        self.from as usize
    }

    pub fn to(self) -> usize {
        self.to as usize
    }
}

impl Sweep {
    /// This bounds the time and the memory that one part takes.
    pub const MOST_STATES: usize = 112_000;

    /// Builds the sweep of a part, or returns `None` if the part is too wide.
    pub fn of(part: &Part) -> Option<Self> {
        let mut sweep = Self { branches: Vec::with_capacity(4 * part.squares.len()), states: 1 };
        let (mut before, mut after): (Vec<ClauseSet>, _) = (vec![0], Vec::new());
        for (role, place) in roles(part)?.into_iter().zip(0..) {
            after.clear();
            for &state in &before {
                after.extend([false, true].iter().filter_map(|&present| role.next(state, present)));
            }
            after.sort_unstable();
            after.dedup();
            for (&state, from) in before.iter().zip((sweep.states - before.len()) as u32..) {
                for present in [false, true] {
                    let Some(next) = role.next(state, present) else { continue };
                    let to = (sweep.states + after.partition_point(|&other| other < next)) as u32;
                    sweep.branches.push(Branch { present, place, from, to });
                }
            }
            sweep.states += after.len();
            if sweep.states > Self::MOST_STATES {
                return None;
            }
            std::mem::swap(&mut before, &mut after);
        }
        Some(sweep)
    }

    /// The state in which every clause is satisfied.
    pub fn last_state(&self) -> usize {
        self.states - 1
    }
}

/// A set of clauses, as bits. A clause has a bit only while the sweep is between the clause's first
/// and last squares, so later clauses can reuse that bit.
type ClauseSet = u64;

/// The clauses that begin on one square, those that contain it, and those that end on it.
#[derive(Clone, Copy, Default)]
struct Role {
    first_of: ClauseSet,
    member_of: ClauseSet,
    last_of: ClauseSet,
}

impl Role {
    /// The clauses that are still unsatisfied after this square is decided. `None` if one of them
    /// ends on this square, since it can then never be satisfied.
    fn next(self, unsatisfied: ClauseSet, present: bool) -> Option<ClauseSet> {
        let satisfied = if present { self.member_of } else { 0 };
        let unsatisfied = (unsatisfied | self.first_of) & !satisfied;
        (unsatisfied & self.last_of == 0).then_some(unsatisfied)
    }
}

/// Gives each clause a bit to use from its first square to its last, and returns each square's
/// role. `None` if more than 64 clauses need a bit at the same time.
fn roles(part: &Part) -> Option<Vec<Role>> {
    let mut starts = Vec::with_capacity(part.clauses.len());
    for (index, clause) in part.clauses.iter().enumerate() {
        starts.push((*clause.iter().min()?, index));
    }
    starts.sort_unstable();
    let mut roles = vec![Role::default(); part.squares.len()];
    let mut free_from = [0; ClauseSet::BITS as usize];
    for (first, index) in starts {
        let last = *part.clauses[index].iter().max()?;
        let bit = free_from.iter().position(|&free| free <= first)?;
        free_from[bit] = last + 1;
        roles[first].first_of |= 1 << bit;
        roles[last].last_of |= 1 << bit;
        part.clauses[index].iter().for_each(|&place| roles[place].member_of |= 1 << bit);
    }
    Some(roles)
}
