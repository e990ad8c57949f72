//! The slippery cave as a Markov decision process, and its exact values.

use std::{cell::RefCell, collections::VecDeque, rc::Rc};

use crate::{
    error::{Result, require},
    textbook::mdp::{self, Mdp, Transition},
    world::{
        cave::{Cave, Thing},
        engine::{Outcome, Slippery},
        grid::{Facing, Size},
    },
};

/// Sweeps are far quicker than exact evaluation, unless the values settle this slowly.
const MOST_SWEEPS: usize = 400;
const TOLERANCE: f64 = 1e-9;

/// A state is a square's index, and an action is a direction's place in `Facing::ALL`.
#[derive(Debug, Clone)]
pub struct SlipperyModel {
    pub size: Size,
    pub start: usize,
    /// The price of a move.
    pub price: f64,
    pub discount: f64,
    /// The chances of going as meant, and to each side.
    chances: [f64; 3],
    squares: Vec<Spot>,
}

#[derive(Debug, Clone, Copy)]
struct Spot {
    /// Where a step in each direction ends.
    next: [u16; 4],
    /// What a move that ends here earns.
    reward: f64,
    /// Whether the game is over on this square. A wall counts too, since nobody moves from it.
    is_end: bool,
    /// The fewest steps to a square that ends the game, if there is a way to one.
    distance: Option<u16>,
}

/// Holds each square's value with best play, and its best move.
pub struct SlipperyValues {
    pub model: SlipperyModel,
    pub values: Vec<f64>,
    pub policy: Vec<usize>,
}

impl SlipperyModel {
    /// Builds the table of transitions from the engine's own rules, with no discount.
    pub fn new(cave: &Cave) -> Self {
        let (size, price) = (cave.size(), f64::from(cave.rules.prices().forward));
        let fates: Vec<_> = size.squares().map(|square| Slippery::fate_on(cave, square)).collect();
        let spot = |(square, &(outcome, points)): (_, &(Outcome, i32))| {
            let next = std::array::from_fn(|way| {
                size.index(Slippery::landing(cave, square, Facing::ALL[way]))
            });
            Spot {
                next: next.map(|next| next as u16),
                reward: price + f64::from(points),
                is_end: outcome.is_over() || cave.has(Thing::Wall, square),
                distance: outcome.is_over().then_some(0),
            }
        };
        let mut squares: Vec<Spot> = size.squares().zip(&fates).map(spot).collect();
        // Every step can be taken back, so the search may spread from the ends.
        let mut queue: VecDeque<_> =
            (0..squares.len()).filter(|&state| fates[state].0.is_over()).collect();
        while let Some(state) = queue.pop_front() {
            let Spot { next, distance, .. } = squares[state];
            for next in next.map(usize::from) {
                if squares[next].distance.is_none() {
                    squares[next].distance = distance.map(|distance| distance + 1);
                    queue.push_back(next);
                }
            }
        }
        let chances = Slippery::ways(cave.rules.slip, Facing::East).map(|(_, chance)| chance);
        Self {
            size,
            start: size.index(cave.start(0).square),
            price,
            discount: 1.0,
            chances,
            squares,
        }
    }

    /// Tests whether the game is over on this square, or it is a wall.
    #[allow(dead_code, reason = "Only the Python package calls it.")]
    pub fn is_end(&self, state: usize) -> bool {
        self.squares[state].is_end
    }

    /// Fails, with the reason, if the start has no finite value.
    pub fn check(&self) -> Result<()> {
        require!(
            self.price <= 0.0,
            Unsupported,
            "a move pays {}, so wandering pays and no play is best: give a move a price of 0 or less",
            self.price
        );
        require!(
            !self.is_terminal(self.start),
            Unsupported,
            "the game cannot end, since walls shut the start off from every gold, pit and wumpus"
        );
        Ok(())
    }

    /// Gives a policy that is sure to end the game: it heads for the nearest end, good or bad.
    pub fn policy_that_ends(&self) -> Vec<usize> {
        let distance = |state: usize| self.squares[state].distance;
        let progress = |state: usize, action: usize| -> f64 {
            self.transitions(state, action)
                .filter(|it| distance(it.next) < distance(state))
                .map(|it| it.chance)
                .sum()
        };
        let action = |state| {
            (0..4)
                .rev()
                .max_by(|&one, &other| progress(state, one).total_cmp(&progress(state, other)))
        };
        (0..self.states()).map(|state| action(state).unwrap_or(0)).collect()
    }

    /// If moves are free, staying out of harm's way for ever is worth 0. This sets the policy to do
    /// that, on every square from which it can be done.
    fn wander_where_possible(&self, policy: &mut [usize]) {
        let mut is_safe: Vec<bool> =
            (0..self.states()).map(|state| !self.is_terminal(state)).collect();
        let stay = |is_safe: &[bool], state| {
            (0..4).find(|&action| {
                self.transitions(state, action).all(|it| it.chance == 0.0 || is_safe[it.next])
            })
        };
        let mut doubtful: Vec<usize> = (0..self.states()).collect();
        while let Some(state) = doubtful.pop() {
            if is_safe[state] && stay(&is_safe, state).is_none() {
                is_safe[state] = false;
                doubtful.extend(self.squares[state].next.map(usize::from));
            }
        }
        for state in (0..self.states()).filter(|&state| is_safe[state]) {
            policy[state] = stay(&is_safe, state).unwrap_or(0);
        }
    }

    /// Value iteration, in which each new value is used at once. The Bellman update is written out
    /// for four moves that slip sideways, which makes it twice as fast as the textbook's.
    fn settled_values(&self) -> Option<Vec<f64>> {
        let ([ahead, aside, _], width) = (self.chances, usize::from(self.size.width()));
        let open = (0..self.states()).filter(|&state| !self.is_terminal(state));
        let mut order: Vec<_> = open.map(|state| (state, self.squares[state].next)).collect();
        // No step leads from one colour of a chessboard to the same, so the squares of one colour
        // need not wait for each other.
        order.sort_by_key(|(state, _)| (state % width + state / width) % 2);
        let mut values = vec![0.0; self.states()];
        // What it is worth to enter each square, with the price of the move.
        let mut worths: Vec<f64> = self.squares.iter().map(|spot| spot.reward).collect();
        let larger = |one: f64, other: f64| if one > other { one } else { other };
        for _ in 0..MOST_SWEEPS {
            let mut has_settled = true;
            for &(state, next) in &order {
                let [east, north, west, south] = next.map(|next| worths[usize::from(next)]);
                let across = ahead * larger(east, west) + aside * (north + south);
                let new = larger(across, ahead * larger(north, south) + aside * (east + west));
                has_settled &= (new - values[state]).abs() <= TOLERANCE;
                (values[state], worths[state]) = (new, self.price + self.discount * new);
            }
            if has_settled {
                return Some(values);
            }
        }
        None
    }
}

impl Mdp for SlipperyModel {
    const ACTIONS: usize = 4;

    fn states(&self) -> usize {
        self.squares.len()
    }

    /// A square from which the game cannot end is never reached from one where it can.
    #[inline]
    fn is_terminal(&self, state: usize) -> bool {
        self.squares[state].is_end || self.squares[state].distance.is_none()
    }

    #[inline]
    fn transitions(&self, state: usize, action: usize) -> impl Iterator<Item = Transition> {
        let transition = |place: usize, way: usize| {
            let next = usize::from(self.squares[state].next[way % 4]);
            Transition { chance: self.chances[place], next, reward: self.squares[next].reward }
        };
        [transition(0, action), transition(1, action + 1), transition(2, action + 3)].into_iter()
    }

    fn discount(&self) -> f64 {
        self.discount
    }
}

impl SlipperyValues {
    /// Solves the cave. A game asks about one cave many times over, so the last answer is kept.
    pub fn of(cave: &Cave) -> Result<Rc<Self>> {
        thread_local!(static LAST: RefCell<Option<(Cave, Rc<SlipperyValues>)>> = const { RefCell::new(None) });
        let known = LAST.take().filter(|(known, _)| known == cave).map(|(_, values)| values);
        let values =
            known.map_or_else(|| Self::solve(SlipperyModel::new(cave)).map(Rc::new), Ok)?;
        LAST.set(Some((cave.clone(), values.clone())));
        Ok(values)
    }

    /// Finds the values of best play, with no limit on the number of moves.
    pub fn solve(model: SlipperyModel) -> Result<Self> {
        model.check()?;
        // With free moves, sweeps can settle on wrong values, as a bad end can always be put off.
        if let Some(values) = (model.price < 0.0).then(|| model.settled_values()).flatten() {
            let policy =
                (0..model.states()).map(|state| mdp::best(&model, &values, state).0).collect();
            return Ok(Self { model, values, policy });
        }
        let mut first = model.policy_that_ends();
        if model.price == 0.0 {
            model.wander_where_possible(&mut first);
        }
        let (policy, values) =
            mdp::policy_iteration(&model, first).last().expect("there is a first policy");
        Ok(Self { model, values, policy })
    }
}
