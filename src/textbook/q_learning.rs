//! The book's Q-LEARNING-AGENT, and SARSA, which differs from it in one line.

use super::mdp::{Mdp, Transition};

/// An agent that knows nothing of its world's rules, and learns what each action is worth by acting.
#[derive(Debug, Clone)]
pub struct Learner {
    /// Its estimate of each action's worth, by state and then by action.
    pub q: Vec<Vec<f64>>,
    /// The learning rate α: how far an estimate moves towards each new sample.
    pub alpha: f64,
    /// The chance ε that it explores, by picking its action at random.
    pub epsilon: f64,
    /// Whether it learns the worth of what it really does, exploring included.
    pub is_sarsa: bool,
}

/// Records one action, and what was learnt from it.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Update {
    /// Where it acted.
    pub state: usize,
    /// What it did.
    pub action: usize,
    /// What followed.
    pub outcome: Transition,
    /// What it expects from the next state onwards.
    pub later: f64,
    /// The action's estimate before the update.
    pub old: f64,
    /// The action's estimate after it.
    pub new: f64,
}

impl Learner {
    /// Makes a learner whose estimates are all 0.
    pub fn new<M: Mdp>(world: &M, alpha: f64, epsilon: f64, is_sarsa: bool) -> Self {
        Self { q: vec![vec![0.0; M::ACTIONS]; world.states()], alpha, epsilon, is_sarsa }
    }

    /// Gives the first of the actions that it now thinks best.
    pub fn greedy(&self, state: usize) -> usize {
        let q = &self.q[state];
        (0..q.len()).fold(0, |best, action| if q[action] > q[best] { action } else { best })
    }

    /// Plays one episode of at most `steps` actions, and reports each update. `random` gives numbers
    /// from 0 to just below 1.
    pub fn episode(
        &mut self,
        world: &impl Mdp,
        (mut state, steps): (usize, usize),
        random: &mut impl FnMut() -> f64,
        mut report: impl FnMut(Update),
    ) {
        let mut action = self.choose(state, random);
        for _ in 0..steps {
            let outcome = happen(world, state, action, random());
            let Transition { next, reward, .. } = outcome;
            // SARSA must know its next action before it can learn from this one.
            let chosen = self.is_sarsa.then(|| self.choose(next, random));
            // A terminal state's estimates stay at 0, since no action is ever taken there.
            let later = self.q[next][chosen.unwrap_or_else(|| self.greedy(next))];
            let old = self.q[state][action];
            let new = old + self.alpha * (reward + world.discount() * later - old);
            self.q[state][action] = new;
            report(Update { state, action, outcome, later, old, new });
            if world.is_terminal(next) {
                return;
            }
            (state, action) = (next, chosen.unwrap_or_else(|| self.choose(next, random)));
        }
    }

    fn choose(&self, state: usize, random: &mut impl FnMut() -> f64) -> usize {
        let explores = random() < self.epsilon;
        if explores { (random() * self.q[state].len() as f64) as usize } else { self.greedy(state) }
    }
}

/// The world picks one transition, and that is all that the learner sees of the rules.
fn happen(world: &impl Mdp, state: usize, action: usize, mut draw: f64) -> Transition {
    let mut last = None;
    for transition in world.transitions(state, action).filter(|it| it.chance > 0.0) {
        (last, draw) = (Some(transition), draw - transition.chance);
        if draw < 0.0 {
            break;
        }
    }
    last.expect("an action leads somewhere")
}
