//! The book's BEST-FIRST-SEARCH. Its five strategies differ only in which node they expand next.
//!
//! ```
//! use wumpus::textbook::search::{Problem, Strategy, search};
//!
//! /// Reach 10 from 1, by adding one or by doubling.
//! struct Ten;
//!
//! impl Problem for Ten {
//!     type State = u32;
//!     type Action = &'static str;
//!
//!     fn initial(&self) -> u32 { 1 }
//!     fn is_goal(&self, state: u32) -> bool { state == 10 }
//!     fn successors(&self, state: u32) -> Vec<(&'static str, u32, f64)> {
//!         vec![("add", state + 1, 1.0), ("double", state * 2, 1.0)]
//!     }
//! }
//!
//! let plan = search(&Ten, Strategy::BreadthFirst).solution();
//! assert_eq!(plan.unwrap(), ["add", "double", "add", "double"]);
//! ```

use std::{cmp::Reverse, collections::BinaryHeap, hash::Hash};

use rustc_hash::FxHashMap;

use crate::named::named_enum;

/// A search problem, as the book defines it.
pub trait Problem {
    /// Where the agent can be.
    type State: Copy + Eq + Hash;
    /// What it can do.
    type Action: Copy;

    /// Gives the state in which the agent starts.
    fn initial(&self) -> Self::State;

    /// Tests whether a state is a goal.
    fn is_goal(&self, state: Self::State) -> bool;

    /// Lists each action that can be taken in a state, with its result and its cost.
    fn successors(&self, state: Self::State) -> Vec<(Self::Action, Self::State, f64)>;

    /// Guesses the cost of the cheapest way from a state to a goal.
    fn heuristic(&self, _state: Self::State) -> f64 {
        0.0
    }
}

named_enum! {
    /// Says which node of the frontier is expanded next.
    pub enum Strategy as "method" {
        /// The shallowest.
        BreadthFirst = "breadth-first",
        /// The deepest.
        DepthFirst = "depth-first",
        /// That with the lowest g.
        UniformCost = "uniform-cost",
        /// That with the lowest h.
        Greedy = "greedy",
        /// That with the lowest g + h, and among equals that with the lowest h.
        AStar = "a-star",
    }
}

/// A node is a state together with a path that leads to it.
#[derive(Debug, Clone, Copy)]
pub struct Node<State, Action> {
    /// Where the path ends.
    pub state: State,
    /// The index of the node before it, and the action that leads from there.
    pub parent: Option<(usize, Action)>,
    /// The number of actions on the path.
    pub depth: usize,
    /// The cost of the path.
    pub g: f64,
    /// The heuristic's guess at the cost of the rest.
    pub h: f64,
}

/// Records all that a search did, so that its steps can be told afterwards.
#[derive(Debug, Clone)]
pub struct Search<State, Action> {
    /// Every node, in the order in which they joined the frontier.
    pub nodes: Vec<Node<State, Action>>,
    /// The indexes of the nodes that were taken off the frontier, in that order.
    pub taken: Vec<usize>,
    /// The index of the goal's node, which is the last that was taken, if one was found.
    pub goal: Option<usize>,
}

/// Searches until it takes a goal off the frontier. Among equals it takes the node that joined first.
pub fn search<P: Problem>(problem: &P, strategy: Strategy) -> Search<P::State, P::Action> {
    let state = problem.initial();
    let root = Node { state, parent: None, depth: 0, g: 0.0, h: problem.heuristic(state) };
    let (mut nodes, mut taken) = (vec![root], Vec::new());
    let mut frontier = BinaryHeap::from([Reverse((strategy.rank(&root), 0))]);
    let mut reached = FxHashMap::from_iter([(state, 0)]);
    let heeds_cost = matches!(strategy, Strategy::UniformCost | Strategy::AStar);

    while let Some(Reverse((_, index))) = frontier.pop() {
        let node = nodes[index];
        // A cheaper path to its state has been found since this node joined the frontier.
        if reached[&node.state] != index {
            continue;
        }
        taken.push(index);
        if problem.is_goal(node.state) {
            return Search { nodes, taken, goal: Some(index) };
        }
        for (action, state, cost) in problem.successors(node.state) {
            let g = node.g + cost;
            if reached.get(&state).is_none_or(|&known| heeds_cost && g < nodes[known].g) {
                let (parent, h) = (Some((index, action)), problem.heuristic(state));
                let child = Node { state, parent, depth: node.depth + 1, g, h };
                reached.insert(state, nodes.len());
                frontier.push(Reverse((strategy.rank(&child), nodes.len())));
                nodes.push(child);
            }
        }
    }
    Search { nodes, taken, goal: None }
}

impl Strategy {
    /// The book's evaluation function f. The node with the lowest f is expanded next.
    pub fn f<State, Action>(self, node: &Node<State, Action>) -> f64 {
        match self {
            Self::BreadthFirst => node.depth as f64,
            Self::DepthFirst => -(node.depth as f64),
            Self::UniformCost => node.g,
            Self::Greedy => node.h,
            Self::AStar => node.g + node.h,
        }
    }

    /// Gives f and what breaks its ties, in millionths, so that rounding cannot break a tie.
    pub(crate) fn rank<State, Action>(self, node: &Node<State, Action>) -> [i64; 2] {
        let tie = if self == Self::AStar { node.h } else { 0.0 };
        [self.f(node), tie].map(|number| (number * 1e6).round() as i64)
    }
}

impl<State: Copy, Action: Copy> Search<State, Action> {
    /// Lists the nodes on the path from the root to the node with this index.
    pub fn path_to(&self, index: usize) -> Vec<Node<State, Action>> {
        let parent = |node: &Node<State, Action>| node.parent.map(|(index, _)| self.nodes[index]);
        let mut path: Vec<_> = std::iter::successors(Some(self.nodes[index]), parent).collect();
        path.reverse();
        path
    }

    /// Gives the actions that lead to the goal, if one was found.
    pub fn solution(&self) -> Option<Vec<Action>> {
        let path = self.path_to(self.goal?);
        Some(path.iter().filter_map(|node| Some(node.parent?.1)).collect())
    }
}
