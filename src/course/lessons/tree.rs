//! A game tree that is held whole, so that it can be drawn, and the text in which a student types one.

use std::iter::Peekable;

use crate::{
    data::view_type,
    error::{Result, error, quoted, require},
    textbook::game_tree::{GameTree, Turn, minimax},
    words::decimal,
};

const MOST_NODES: usize = 2000;
const DEEPEST: usize = 10;
const EXAMPLE: &str = "((3 12 8) (2 4 6))";

view_type! {
    /// Says who chooses at a node.
    #[derive(Copy)]
    pub enum NodeKind {
        Max,
        Min,
        Chance,
        Leaf,
    }
}

/// A node is known by its index, and the root's is 0.
#[derive(Default)]
pub struct Tree {
    pub nodes: Vec<TreeNode>,
}

pub struct TreeNode {
    pub kind: NodeKind,
    pub parent: Option<usize>,
    pub children: Vec<usize>,
    /// The name of the move that leads here, if it has one.
    pub label: String,
    /// Its probability, if its parent is a chance node.
    pub chance: Option<f64>,
    /// Only a leaf has a value of its own.
    pub value: f64,
}

impl Tree {
    /// Adds a node as its parent's last child, and gives its index.
    pub fn add(
        &mut self,
        parent: Option<usize>,
        kind: NodeKind,
        label: String,
        chance: Option<f64>,
    ) -> usize {
        let index = self.nodes.len();
        parent.inspect(|&parent| self.nodes[parent].children.push(index));
        self.nodes.push(TreeNode { kind, parent, children: Vec::new(), label, chance, value: 0.0 });
        index
    }

    /// Lists the node and its ancestors, up to the root.
    pub fn path_from(&self, node: usize) -> impl Iterator<Item = usize> {
        std::iter::successors(Some(node), |&node| self.nodes[node].parent)
    }

    /// Lists the leaves below a node, from the left.
    pub fn leaves(&self, node: usize) -> Vec<usize> {
        match &self.nodes[node].children[..] {
            [] => vec![node],
            children => children.iter().flat_map(|&child| self.leaves(child)).collect(),
        }
    }

    /// Gives a node's true value.
    pub fn value(&self, node: usize) -> f64 {
        minimax(self, &node, &mut |_, _| {})
    }

    /// Sorts each player's moves, so that their best one or their worst one comes first.
    pub fn sort(&mut self, is_best_first: bool) {
        let values: Vec<f64> = (0..self.nodes.len()).map(|node| self.value(node)).collect();
        for node in self.nodes.iter_mut().filter(|node| node.kind != NodeKind::Chance) {
            let sign = if (node.kind == NodeKind::Max) == is_best_first { -1.0 } else { 1.0 };
            node.children
                .sort_by(|&one, &other| (sign * values[one]).total_cmp(&(sign * values[other])));
        }
    }

    /// Reads numbers in brackets of any kind. MAX has the root. In `(0.7: 5, 0.3: -2)` chance chooses.
    pub fn read(text: &str) -> Result<Self> {
        let spaced = text.replace(['(', '[', '{'], " ( ").replace([')', ']', '}'], " ) ");
        let spaced = spaced.replace(':', " : ").replace([',', ';'], " ").replace('−', "-");
        let words: Vec<&str> = spaced.split_whitespace().collect();
        require!(
            words.first() == Some(&"("),
            Syntax,
            "write a tree as numbers in brackets, such as {EXAMPLE}"
        );
        let (mut tree, mut words) = (
            Self::default(),
            words
                .windows(2)
                .map(|pair| (pair[0], pair[1]))
                .chain(words.last().map(|&last| (last, "")))
                .peekable(),
        );
        tree.read_node(&mut words, None, NodeKind::Max)?;
        require!(
            words.next().is_none(),
            Syntax,
            "something follows the tree: put one pair of brackets round all of it"
        );
        Ok(tree)
    }

    /// Each of the `words` comes with the one after it.
    fn read_node<'a>(
        &mut self,
        words: &mut Peekable<impl Iterator<Item = (&'a str, &'a str)>>,
        parent: Option<usize>,
        player: NodeKind,
    ) -> Result<()> {
        let depth = parent.map_or(0, |parent| self.path_from(parent).count());
        require!(
            self.nodes.len() < MOST_NODES && depth <= DEEPEST,
            TooLarge,
            "a tree has at most {MOST_NODES} nodes, and is at most {DEEPEST} moves deep"
        );
        let chance = words
            .next_if(|&(_, next)| next == ":")
            .map(|(word, _)| probability(word))
            .transpose()?;
        words.next_if(|_| chance.is_some());
        let (word, _) =
            words.next().ok_or_else(|| error!(Syntax, "a bracket of the tree is never closed"))?;
        let node =
            self.add(parent, NodeKind::Leaf, chance.map(decimal).unwrap_or_default(), chance);
        if word != "(" {
            let value = word.parse().ok().filter(|value: &f64| value.abs() <= 1e6);
            self.nodes[node].value = value.ok_or_else(|| {
                error!(
                    Syntax,
                    "a leaf is a number from -1000000 to 1000000, and not {}",
                    quoted(word)
                )
            })?;
            return Ok(());
        }
        // Chance takes no turn from the players.
        let is_chance = words.peek().is_some_and(|&(_, next)| next == ":");
        let other = if player == NodeKind::Max { NodeKind::Min } else { NodeKind::Max };
        self.nodes[node].kind = if is_chance { NodeKind::Chance } else { player };
        while words.next_if(|&(word, _)| word == ")").is_none() {
            self.read_node(words, Some(node), if is_chance { player } else { other })?;
        }
        let chances: Vec<_> =
            self.nodes[node].children.iter().map(|&child| self.nodes[child].chance).collect();
        require!(!chances.is_empty(), Syntax, "a pair of brackets is empty");
        require!(
            chances.iter().all(|chance| chance.is_some() == is_chance),
            Syntax,
            "give a probability to every child of a chance node, as in (0.7: 5, 0.3: -2)"
        );
        let sum: f64 = chances.iter().flatten().sum();
        require!(
            !is_chance || (sum - 1.0).abs() < 1e-6,
            Invalid,
            "the probabilities of a chance node add up to {sum:.3}, and not to 1; a third is written 1/3"
        );
        Ok(())
    }
}

fn probability(word: &str) -> Result<f64> {
    let (above, below) = word.split_once('/').unwrap_or((word, "1"));
    let chance = above
        .parse::<f64>()
        .ok()
        .zip(below.parse::<f64>().ok())
        .map(|(above, below)| above / below);
    let chance = chance.filter(|&chance| chance > 0.0 && chance <= 1.0);
    chance.ok_or_else(|| {
        error!(
            Syntax,
            "a probability is above 0 and at most 1, such as 0.7 or 1/3, and not {}",
            quoted(word)
        )
    })
}

impl GameTree for Tree {
    type State = usize;

    fn turn(&self, &node: &usize) -> Turn<usize> {
        let TreeNode { kind, children, value, .. } = &self.nodes[node];
        let weighed = |&child: &usize| (self.nodes[child].chance.unwrap_or(1.0), child);
        match kind {
            NodeKind::Leaf => Turn::Leaf(*value),
            NodeKind::Max => Turn::Max(children.clone()),
            NodeKind::Min => Turn::Min(children.clone()),
            NodeKind::Chance => Turn::Chance(children.iter().map(weighed).collect()),
        }
    }
}
