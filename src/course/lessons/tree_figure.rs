//! Lays a game tree out. A large one is folded, so that only the path to the present node is open.

use super::{
    tree::{NodeKind, Tree},
    tree_search::TreeSearch,
};
use crate::{data::view_type, words::decimal};

/// A tree with more leaves than this would not fit a phone.
const MOST_LEAVES: usize = 12;

view_type! {
    /// Describes one node as it is drawn. The root comes first, and each parent before its children.
    pub struct DrawnNode {
        pub kind: NodeKind,
        /// Its parent's place among the drawn nodes.
        pub parent: Option<usize>,
        pub row: usize,
        /// From 0 at the left to 1 at the right.
        pub across: f64,
        pub label: String,
        pub value: String,
        pub state: NodeState,
        /// Whether it has children that are not drawn.
        pub is_folded: bool,
        /// Whether its parent has picked it.
        pub is_chosen: bool,
        /// α and β, if the step is about them.
        pub bounds: Option<String>,
        /// The step that says what it is worth, or why it is pruned.
        pub step: usize,
    }

    #[derive(Copy)]
    pub enum NodeState {
        Waiting,
        Searched,
        Current,
        Pruned,
    }
}

/// Draws a tree that nobody has searched, with the values of its leaves.
pub fn unsearched(tree: &Tree) -> Vec<DrawnNode> {
    let drawn = |(node, drawn): (usize, DrawnNode)| match tree.nodes[node].kind {
        NodeKind::Leaf => DrawnNode { value: decimal(tree.nodes[node].value), ..drawn },
        _ => drawn,
    };
    laid_out(tree, 0).into_iter().map(drawn).collect()
}

/// Draws the search as it stands after this step. At the end, the best line of play is open.
pub fn at_step(search: &TreeSearch, step: usize) -> Vec<DrawnNode> {
    let (tree, (current, _)) = (search.tree, search.steps[step]);
    let onward = |&node: &usize| search.choice(node).or(tree.nodes[node].children.first().copied());
    let is_last = step + 1 == search.steps.len();
    let focus =
        std::iter::successors(Some(current), |node| onward(node).filter(|_| is_last)).last();
    let is_left = |node: usize| search.visits[node].is_some_and(|visit| visit.left <= step);
    let bounded = tree.path_from(current).find(|&node| tree.nodes[node].kind != NodeKind::Leaf);
    let drawn = |(node, drawn): (usize, DrawnNode)| {
        let (visit, cut) = (search.visits[node], search.cut_of(node).map(|(step, _)| step));
        let state = match (visit, cut) {
            _ if node == current => NodeState::Current,
            (Some(visit), _) if visit.entered <= step => NodeState::Searched,
            (_, Some(cut)) if cut <= step => NodeState::Pruned,
            _ => NodeState::Waiting,
        };
        let picks = |parent| is_left(parent) && search.choice(parent) == Some(node);
        DrawnNode {
            value: search.known(node, step),
            is_chosen: tree.nodes[node].parent.is_some_and(picks),
            bounds: search.bounds(node, step).filter(|_| Some(node) == bounded && !is_last),
            step: visit.map(|visit| visit.left).or(cut).unwrap_or(0),
            state,
            ..drawn
        }
    };
    laid_out(tree, focus.unwrap_or(current)).into_iter().map(drawn).collect()
}

/// Gives each node that is drawn, with its index in the tree.
fn laid_out(tree: &Tree, focus: usize) -> Vec<(usize, DrawnNode)> {
    let (leaves, path): (_, Vec<_>) = (tree.leaves(0), tree.path_from(focus).collect());
    let is_whole = leaves.len() <= MOST_LEAVES;
    let spread = |node: usize, among: &[usize]| {
        (among.iter().take_while(|&&other| other != node).count() as f64 + 0.5) / among.len() as f64
    };
    let mut all = Vec::new();
    let mut waiting = vec![(0, None, 0)];
    while let Some((node, parent, row)) = waiting.pop() {
        let (it, is_open) = (&tree.nodes[node], is_whole || path.contains(&node));
        let across = if is_whole {
            let own = tree.leaves(node);
            f64::midpoint(spread(own[0], &leaves), spread(own[own.len() - 1], &leaves))
        } else {
            it.parent.map_or(0.5, |parent| spread(node, &tree.nodes[parent].children))
        };
        let children = it.children.iter().rev().filter(|_| is_open);
        waiting.extend(children.map(|&child| (child, Some(all.len()), row + 1)));
        let drawn = DrawnNode {
            kind: it.kind,
            parent,
            row,
            across,
            label: it.label.clone(),
            value: String::new(),
            state: NodeState::Searched,
            is_folded: !is_open && !it.children.is_empty(),
            is_chosen: false,
            bounds: None,
            step: 0,
        };
        all.push((node, drawn));
    }
    all
}
