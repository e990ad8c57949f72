//! The question that asks for a tree's value, and for the leaves that alpha-beta skips.

use super::{Correction, Task, TaskView, task::Typed};
use crate::{
    course::lessons::{Settings, Tree, TreeSearch, unsearched},
    error::Result,
    game::narrate::Said,
    world::cave::{Random, Seed, Stream},
};

/// The value and the skipped leaves each earn this number of marks.
const HALF: usize = 2;
const SKIPPED: usize = 4;

/// The leaves all differ, so each is known by its value.
struct Pruning {
    text: String,
    tree: Tree,
}

/// Each tree has three moves for MAX, two for MIN, and two for MAX again. Both players prune.
pub fn draw(seed: Seed) -> Result<Box<dyn Task>> {
    let (random, numbers) = (&mut Random::new(seed, Stream::Exercise, 0), Vec::from_iter(1..=20));
    loop {
        let leaves = random.pick_distinct(&numbers, 12);
        let moves: Vec<_> = leaves
            .chunks(4)
            .map(|it| format!("(({} {}) ({} {}))", it[0], it[1], it[2], it[3]))
            .collect();
        let text = format!("({})", moves.join(" "));
        let tree = Tree::read(&text)?;
        let search = TreeSearch::of(&tree, true);
        let cuts: Vec<_> =
            tree.leaves(0).into_iter().filter_map(|leaf| search.cut_of(leaf)).collect();
        let cuts_at = |depth| cuts.iter().any(|&(_, node)| tree.path_from(node).count() == depth);
        if cuts.len() == SKIPPED && cuts_at(2) && cuts_at(3) {
            return Ok(Box::new(Pruning { text, tree }));
        }
    }
}

fn numbers_in(answer: &str) -> Vec<f64> {
    answer.split(|next: char| !next.is_ascii_digit()).filter_map(|word| word.parse().ok()).collect()
}

impl Pruning {
    /// Gives the first leaf, from the left, that the student wrongly skips or wrongly keeps.
    fn first_astray(&self, search: &TreeSearch, skipped: &[f64]) -> Option<usize> {
        let differs = |&leaf: &usize| {
            search.visits[leaf].is_none() != skipped.contains(&self.tree.nodes[leaf].value)
        };
        self.tree.leaves(0).into_iter().find(differs)
    }

    fn stranger(&self, numbers: &[f64]) -> Option<f64> {
        let is_leaf = |number: f64| {
            self.tree.leaves(0).iter().any(|&leaf| self.tree.nodes[leaf].value == number)
        };
        numbers.iter().copied().find(|&number| !is_leaf(number))
    }
}

impl Task for Pruning {
    fn topic(&self) -> &'static str {
        "Alpha-beta pruning"
    }

    fn worth(&self) -> usize {
        2 * HALF
    }

    fn mark(&self, answer: &str) -> Result<usize> {
        let [value, ref skipped @ ..] = numbers_in(answer)[..] else { return Ok(0) };
        let is_pruned = self.first_astray(&TreeSearch::of(&self.tree, true), skipped).is_none()
            && self.stranger(skipped).is_none();
        Ok(HALF * (usize::from(value == self.tree.value(0)) + usize::from(is_pruned)))
    }

    fn show(&self, answer: &str) -> Result<(TaskView, bool)> {
        let numbers = numbers_in(answer);
        let problem =
            self.stranger(&numbers).map(|number| format!("No leaf has the value {number}."));
        let is_finished = numbers.len() > 1 && problem.is_none();
        let typed = Typed {
            lead: "What is the root worth, and which leaves does alpha-beta skip?".to_owned(),
            words: format!(
                "MAX has the root, and the search goes from the left. The tree is {}. Write the root’s value first, and then the values of the skipped leaves, with spaces between.",
                self.text
            ),
            tree: unsearched(&self.tree),
            label: "The value, and then the skipped leaves".to_owned(),
            problem,
            ..Typed::default()
        };
        Ok((typed.into(), is_finished))
    }

    fn correct(&self, answer: &str) -> Result<Correction> {
        let (tree, search, numbers) =
            (&self.tree, TreeSearch::of(&self.tree, true), numbers_in(answer));
        let (mut notes, mut step) = (Vec::new(), search.steps.len() - 1);
        if numbers.first() != Some(&tree.value(0)) {
            let values: Vec<_> =
                tree.nodes[0].children.iter().map(|&child| tree.value(child).to_string()).collect();
            notes.push(Said::new(
                format!("The root is worth {}.", tree.value(0)),
                format!(
                    " MAX takes the highest of its MIN nodes, which are worth {}.",
                    values.join(", ")
                ),
            ));
        }
        let skipped = numbers.get(1..).unwrap_or_default();
        if let Some(leaf) = self.first_astray(&search, skipped) {
            let value = tree.nodes[leaf].value;
            step = search.visits[leaf]
                .map(|visit| visit.left)
                .or(search.cut_of(leaf).map(|cut| cut.0))
                .unwrap_or(step);
            notes.push(match (search.visits[leaf], tree.nodes[leaf].parent) {
                (Some(_), Some(parent)) => {
                    let bounds = search.bounds(parent, step - 1).unwrap_or_default();
                    Said::new(
                        format!("The leaf {value} is not skipped."),
                        format!(
                            " When the search comes to it, {bounds}. It prunes only once α ≥ β."
                        ),
                    )
                }
                _ => Said::new(
                    format!("The leaf {value} is skipped."),
                    search.words(step).0.rest.replace("here", "there"),
                ),
            });
        }
        notes.extend(
            self.stranger(skipped)
                .map(|number| Said::new(format!("No leaf has the value {number}."), "")),
        );
        if notes.is_empty() {
            notes.push(Said::new("Right.", ""));
        }
        let skipped = tree.leaves(0).into_iter().filter(|&leaf| search.visits[leaf].is_none());
        let skipped: Vec<_> = skipped.map(|leaf| tree.nodes[leaf].value.to_string()).collect();
        Ok(Correction {
            notes,
            answer: Some(format!("{}; {}", tree.value(0), skipped.join(" "))),
            lesson: Some(Settings::link(
                "tree",
                &[("tree", &self.text), ("step", &(step + 1).to_string())],
            )),
            ..Correction::default()
        })
    }
}
