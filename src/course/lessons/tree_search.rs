//! A search of a game tree, step by step: what is known of each node, and a sentence for each step.

use super::tree::{NodeKind, Tree};
use crate::{
    game::narrate::Said,
    textbook::game_tree::{Step, alpha_beta, minimax},
    words::{counted, decimal, ordinal},
};

pub struct TreeSearch<'a> {
    pub tree: &'a Tree,
    pub prunes: bool,
    /// Each step's node, and whether the search leaves it then. A leaf has only that one step.
    pub steps: Vec<(usize, bool)>,
    /// A node that was skipped has no visit.
    pub visits: Vec<Option<Visit>>,
}

#[derive(Clone, Copy)]
pub struct Visit {
    /// The steps at which the search comes to the node and leaves it.
    pub entered: usize,
    pub left: usize,
    pub alpha: f64,
    pub beta: f64,
    /// What the search gave back.
    pub value: f64,
}

/// Writes a value, which may be infinite.
pub fn number(value: f64) -> String {
    match value {
        f64::INFINITY => "∞".to_owned(),
        f64::NEG_INFINITY => "−∞".to_owned(),
        _ => decimal(value),
    }
}

impl<'a> TreeSearch<'a> {
    pub fn of(tree: &'a Tree, prunes: bool) -> Self {
        let (mut steps, mut visits) = (Vec::new(), vec![None::<Visit>; tree.nodes.len()]);
        let report = &mut |&node: &usize, step| match step {
            Step::Enter(alpha, beta) => {
                visits[node] =
                    Some(Visit { entered: steps.len(), left: 0, alpha, beta, value: 0.0 });
                steps.extend((tree.nodes[node].kind != NodeKind::Leaf).then_some((node, false)));
            }
            Step::Leave(value) => {
                visits[node] =
                    visits[node].map(|visit| Visit { left: steps.len(), value, ..visit });
                steps.push((node, true));
            }
        };
        if prunes {
            alpha_beta(tree, &0, report)
        } else {
            minimax(tree, &0, report)
        };
        Self { tree, prunes, steps, visits }
    }

    /// Gives the step at which a node is cut off, with the ancestor that skips it.
    pub fn cut_of(&self, node: usize) -> Option<(usize, usize)> {
        let searched = |node: usize| Some((self.visits[node]?.left, node));
        self.tree.path_from(node).find_map(searched).filter(|_| self.visits[node].is_none())
    }

    /// Gives the child that a player's node picks: the first one to give its value.
    pub fn choice(&self, node: usize) -> Option<usize> {
        let value = |node: usize| self.visits[node].map(|visit| visit.value);
        let children = &self.tree.nodes[node].children;
        let is_chance = self.tree.nodes[node].kind == NodeKind::Chance;
        children.iter().copied().find(|&child| !is_chance && value(child) == value(node))
    }

    /// Gives the least and the most that a node can be worth, by the leaves seen up to this step.
    fn range(&self, node: usize, step: usize) -> [f64; 2] {
        let Some(visit) = self.visits[node].filter(|visit| visit.entered <= step) else {
            return [f64::NEG_INFINITY, f64::INFINITY];
        };
        let ranges = self.tree.nodes[node].children.iter().map(|&child| self.range(child, step));
        let each = |pick: fn(f64, f64) -> f64| {
            move |[a, b]: [f64; 2], [c, d]: [f64; 2]| [pick(a, c), pick(b, d)]
        };
        let range = match self.tree.nodes[node].kind {
            NodeKind::Max => ranges.reduce(each(f64::max)),
            NodeKind::Min => ranges.reduce(each(f64::min)),
            NodeKind::Chance | NodeKind::Leaf => (visit.left <= step).then_some([visit.value; 2]),
        };
        range.unwrap_or([f64::NEG_INFINITY, f64::INFINITY])
    }

    /// Writes what is known of a node's value at this step, such as "3", "≥ 3" or nothing.
    pub fn known(&self, node: usize, step: usize) -> String {
        let [least, most] = self.range(node, step);
        let at_most = match self.visits[node].filter(|visit| visit.left <= step) {
            Some(visit) => visit.value <= visit.alpha,
            None => self.tree.nodes[node].kind == NodeKind::Min,
        };
        match (at_most, least.is_finite(), most.is_finite()) {
            _ if least == most => decimal(least),
            (true, _, true) => format!("≤ {}", decimal(most)),
            (false, true, _) => format!("≥ {}", decimal(least)),
            _ => String::new(),
        }
    }

    /// Gives α and β at a node, after the children that the search has left by this step.
    pub fn bounds(&self, node: usize, step: usize) -> Option<String> {
        let (Visit { mut alpha, mut beta, .. }, it) = (self.visits[node]?, &self.tree.nodes[node]);
        for child in it
            .children
            .iter()
            .filter_map(|&child| self.visits[child])
            .filter(|child| child.left <= step)
        {
            match it.kind {
                NodeKind::Max => alpha = alpha.max(child.value),
                _ => beta = beta.min(child.value),
            }
        }
        let has_bounds = self.prunes && matches!(it.kind, NodeKind::Max | NodeKind::Min);
        has_bounds.then(|| format!("α = {}, β = {}", number(alpha), number(beta)))
    }

    fn name(&self, node: usize) -> String {
        let it = &self.tree.nodes[node];
        match (&*it.label, it.chance, it.kind) {
            ("", _, NodeKind::Leaf) => "This leaf".to_owned(),
            ("", ..) => "This node".to_owned(),
            (_, Some(_), _) => "This outcome".to_owned(),
            (label, ..) => format!("“{label}”"),
        }
    }

    /// Gives a step's sentence, and the line of the algorithm that it carries out.
    pub fn words(&self, step: usize) -> (Said, usize) {
        let (node, leaves) = self.steps[step];
        let it = &self.tree.nodes[node];
        let line = match it.kind {
            NodeKind::Leaf => 0,
            NodeKind::Max | NodeKind::Min => 1,
            NodeKind::Chance => 2,
        };
        let skipped = it.children.iter().filter(|&&child| self.visits[child].is_none()).count();
        let worth = self.known(node, step).replace('≤', "at most").replace('≥', "at least");
        let lead = format!("{} is worth {worth}.", self.name(node));
        match (leaves, it.kind) {
            (false, _) => (self.arrival(node), line),
            _ if node == 0 => (self.result(), line),
            _ if skipped > 0 => (self.cut(node, skipped), 3),
            (_, NodeKind::Chance) => (Said::new(lead, self.mean(node)), line),
            _ => (Said::new(lead, self.consequence(node, step)), line),
        }
    }

    fn arrival(&self, node: usize) -> Said {
        let Some(Visit { alpha, beta, .. }) = self.visits[node] else { return Said::new("", "") };
        let (lead, rule) = match self.tree.nodes[node].kind {
            NodeKind::Max => {
                ("MAX moves here.", "It will take the highest of its children’s values.")
            }
            NodeKind::Min => {
                ("MIN moves here.", "It will take the lowest of its children’s values.")
            }
            _ => ("Chance decides here.", "A mean needs the true value of every outcome."),
        };
        let sure = |player, sign, bound: f64| {
            let counts = bound.is_finite() && self.tree.nodes[node].kind != NodeKind::Chance;
            counts.then(|| {
                format!(" Higher up, {player} can already get {}, which is {sign}.", number(bound))
            })
        };
        let bounds: String =
            [sure("MAX", "α", alpha), sure("MIN", "β", beta)].into_iter().flatten().collect();
        Said::new(lead, format!(" {rule}{bounds}"))
    }

    /// Says what a node's value means for its parent.
    fn consequence(&self, node: usize, step: usize) -> String {
        let Some(parent) = self.tree.nodes[node].parent else { return String::new() };
        let known = self.known(parent, step).replace('≤', "at most").replace('≥', "at least");
        match self.tree.nodes[parent].kind {
            NodeKind::Chance => " It goes into the mean above.".to_owned(),
            _ if known.is_empty() => {
                " That is no better than what its player can get elsewhere.".to_owned()
            }
            NodeKind::Max => format!(" So the MAX node above is worth {known}."),
            _ => format!(" So the MIN node above is worth {known}."),
        }
    }

    fn mean(&self, node: usize) -> String {
        let term = |&child: &usize| {
            let chance = self.tree.nodes[child].chance.unwrap_or(1.0);
            format!("{} × {}", decimal(chance), decimal(self.tree.value(child)))
        };
        let terms: Vec<_> = self.tree.nodes[node].children.iter().map(term).collect();
        format!(" Nobody chooses here, so it is the mean: {}.", terms.join(" + "))
    }

    fn cut(&self, node: usize, skipped: usize) -> Said {
        let Some(Visit { alpha, beta, value, .. }) = self.visits[node] else {
            return Said::new("", "");
        };
        let (own, other, way, sign, bound) = match self.tree.nodes[node].kind {
            NodeKind::Max => ("MAX", "MIN", "more", "β", beta),
            _ => ("MIN", "MAX", "less", "α", alpha),
        };
        Said::new(
            format!("Prune {}.", counted(skipped, "move")),
            format!(
                " {own} can get {} or {way} here, and higher up {other} already has {sign} = {}. So {other} gains nothing by coming here, whatever the rest holds.",
                number(value),
                number(bound)
            ),
        )
    }

    fn result(&self) -> Said {
        let root = &self.tree.nodes[0];
        let rest = self.choice(0).map_or_else(
            || self.mean(0),
            |child| {
                let place = root.children.iter().take_while(|&&other| other != child).count() + 1;
                let label = &self.tree.nodes[child].label;
                let name = if label.is_empty() {
                    format!("its {} move", ordinal(place))
                } else {
                    format!("“{label}”")
                };
                format!(
                    " {} gets that by {name}.",
                    if root.kind == NodeKind::Max { "MAX" } else { "MIN" }
                )
            },
        );
        Said::new(format!("The root is worth {}.", decimal(self.tree.value(0))), rest)
    }
}
