//! Markov decision processes, with the book's VALUE-ITERATION and POLICY-ITERATION.
//!
//! States and actions are numbers from 0. Values are listed by state, and so is a policy, which
//! gives the action to take in each.

/// A Markov decision process.
pub trait Mdp {
    /// The number of actions, each of which can be taken in every state that is not terminal.
    const ACTIONS: usize;

    /// Gives the number of states.
    fn states(&self) -> usize;

    /// Tests whether nothing follows a state. Its value is then 0.
    fn is_terminal(&self, state: usize) -> bool;

    /// Lists what can follow an action.
    fn transitions(&self, state: usize, action: usize) -> impl Iterator<Item = Transition>;

    /// Gives the book's γ, from 0 to 1.
    fn discount(&self) -> f64;
}

/// One thing that can follow an action.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Transition {
    /// Its probability.
    pub chance: f64,
    /// The state that it leads to.
    pub next: usize,
    /// What it earns.
    pub reward: f64,
}

/// The book's Q-VALUE: what an action is worth, if the states are worth these values.
#[inline]
pub fn q_value(mdp: &impl Mdp, values: &[f64], state: usize, action: usize) -> f64 {
    let worth = |it: Transition| it.chance * (it.reward + mdp.discount() * values[it.next]);
    mdp.transitions(state, action).map(worth).sum()
}

/// The Bellman update: the first of the best actions in a state, and what it is worth.
#[inline]
pub fn best<M: Mdp>(mdp: &M, values: &[f64], state: usize) -> (usize, f64) {
    if mdp.is_terminal(state) {
        return (0, 0.0);
    }
    let each = (0..M::ACTIONS).map(|action| (action, q_value(mdp, values, state, action)));
    each.fold((0, f64::NEG_INFINITY), |best, next| if next.1 > best.1 { next } else { best })
}

/// Gives the values at first, which are 0, and then after each sweep over the states. It stops once
/// a sweep has changed no value by more than the tolerance.
pub fn value_iteration(mdp: &impl Mdp, tolerance: f64) -> impl Iterator<Item = Vec<f64>> {
    let mut has_settled = false;
    std::iter::successors(Some(vec![0.0; mdp.states()]), move |old: &Vec<f64>| {
        if has_settled {
            return None;
        }
        let new: Vec<f64> = (0..mdp.states()).map(|state| best(mdp, old, state).1).collect();
        has_settled = old.iter().zip(&new).all(|(old, new)| (old - new).abs() <= tolerance);
        Some(new)
    })
}

/// Gives each policy with its exact values, from the first to one that cannot be improved. With no
/// discount, the first must be sure to end.
pub fn policy_iteration(
    mdp: &impl Mdp,
    first: Vec<usize>,
) -> impl Iterator<Item = (Vec<usize>, Vec<f64>)> {
    let evaluated = |policy: Vec<usize>| {
        let values = policy_evaluation(mdp, &policy);
        (policy, values)
    };
    std::iter::successors(Some(evaluated(first)), move |(policy, values)| {
        let improved = |state: usize| {
            let (action, value) = best(mdp, values, state);
            // An action must be better by more than rounding, or two equal ones could take turns for ever.
            if value > values[state] + 1e-11 * (1.0 + value.abs()) { action } else { policy[state] }
        };
        Some((0..mdp.states()).map(improved).collect()).filter(|new| new != policy).map(evaluated)
    })
}

/// Gives the exact values of a policy, by Gaussian elimination. A state from which it may go on
/// paying for ever is worth −∞.
pub fn policy_evaluation(mdp: &impl Mdp, policy: &[usize]) -> Vec<f64> {
    let count = mdp.states();
    let moves = |state: usize| {
        mdp.transitions(state, policy[state]).filter(move |_| !mdp.is_terminal(state))
    };
    // No move changes the state's number by more than this, so each equation has few terms.
    let reach = (0..count)
        .flat_map(|state| moves(state).map(move |it| it.next.abs_diff(state)))
        .max()
        .unwrap_or(0);
    let mut equations =
        vec![Equation { reward: 0.0, ends: 0.0, weights: vec![0.0; 2 * reach + 1] }; count];
    for (state, equation) in equations.iter_mut().enumerate() {
        for Transition { chance, next, reward } in moves(state) {
            let goes_on = if mdp.is_terminal(next) { 0.0 } else { chance * mdp.discount() };
            equation.reward += chance * reward;
            equation.ends += chance - goes_on;
            equation.weights[reach + next - state] += goes_on;
        }
    }
    // Each equation is put into the later ones, so that the last speaks of its own state alone.
    for state in 0..count {
        let (own, later) = equations[state..].split_first_mut().expect("the state has an equation");
        own.solve_for_own_state();
        for (other, distance) in later.iter_mut().zip(1..=reach) {
            let weight = other.weights[reach - distance];
            if weight > 0.0 {
                other.reward += weight * own.reward;
                other.ends += weight * own.ends;
                let terms =
                    other.weights[reach - distance + 1..].iter_mut().zip(&own.weights[reach + 1..]);
                terms.for_each(|(term, own)| *term += weight * own);
            }
        }
    }
    let mut values = vec![0.0; count];
    for (state, equation) in equations.iter().enumerate().rev() {
        let terms = equation.weights[reach + 1..].iter().zip(&values[state + 1..]);
        values[state] = equation.reward
            + terms
                .filter(|(weight, _)| **weight > 0.0)
                .map(|(weight, value)| weight * value)
                .sum::<f64>();
    }
    values
}

/// Says that a state's value is a reward plus a weighted sum of the values of nearby states.
#[derive(Clone)]
struct Equation {
    reward: f64,
    /// The chance of going on to no state. With the weights it adds up to 1.
    ends: f64,
    /// The state's own weight is in the middle.
    weights: Vec<f64>,
}

impl Equation {
    /// Divides by the chance of leaving the state. That is found by adding, since subtracting the
    /// chance of staying from 1 would lose a very small one to rounding.
    fn solve_for_own_state(&mut self) {
        let middle = self.weights.len() / 2;
        let later = &mut self.weights[middle + 1..];
        let leaves = self.ends + later.iter().sum::<f64>();
        if leaves > 0.0 {
            later.iter_mut().for_each(|weight| *weight /= leaves);
            (self.reward, self.ends) = (self.reward / leaves, self.ends / leaves);
        } else {
            (self.reward, self.ends) =
                (if self.reward == 0.0 { 0.0 } else { self.reward * f64::INFINITY }, 1.0);
        }
    }
}
