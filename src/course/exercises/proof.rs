//! The question that asks for a proof by resolution.

use super::{
    Correction, Task, TaskView,
    symmetry::{SIDE, symmetry},
    written_proof::{PROOF_MARKS, WrittenProof},
};
use crate::{
    course::lessons::Problem,
    error::Result,
    game::formats::Texts,
    world::{
        cave::{Random, Seed, Stream},
        grid::{Size, Square},
    },
};

/// Asks for a proof of a pit. A breezy square has three neighbours: one is given to have no pit,
/// and a square with no breeze rules out another, so the pit must be in the third.
pub fn draw(seed: Seed) -> Result<Box<dyn Task>> {
    let random = &mut Random::new(seed, Stream::Exercise, 0);
    let (at, size) = (symmetry(random), Size::of_side(SIDE));
    let mut rule = |square: Square| {
        let beside: Vec<_> = size.beside(square).collect();
        let pits =
            random.pick_distinct(&beside, beside.len()).into_iter().map(|near| format!("P{near}"));
        format!("B{square} <=> ({})", pits.collect::<Vec<_>>().join(" | "))
    };
    let (breezy, calm) = (at((2, 1)), at((1, 2)));
    let sentences = [
        rule(breezy),
        rule(calm),
        format!("B{breezy}"),
        format!("~B{calm}"),
        format!("~P{}", at((1, 1))),
    ];
    let shuffled = random.pick_distinct(&sentences.each_ref().map(String::as_str), sentences.len());
    Ok(Box::new(Problem::read(&shuffled.join("\n"), &format!("P{}", at((3, 1))))?))
}

impl Task for Problem {
    fn topic(&self) -> &'static str {
        "A proof by resolution"
    }

    fn worth(&self) -> usize {
        PROOF_MARKS
    }

    fn mark(&self, answer: &str) -> Result<usize> {
        Ok(WrittenProof::read(self, answer)?.marks())
    }

    fn show(&self, answer: &str) -> Result<(TaskView, bool)> {
        let lines = WrittenProof::read(self, answer)?.lines;
        let is_finished = lines.iter().any(|line| line.literals.is_empty());
        let (knowledge, question) = (self.show_knowledge(), Problem::show(self, &self.question));
        Ok((TaskView::Proof { knowledge, question, lines }, is_finished))
    }

    fn correct(&self, answer: &str) -> Result<Correction> {
        let sentences = self.show_knowledge().into_iter().map(|(_, sentence)| sentence);
        let (kb, ask) = (Vec::from_iter(sentences).join("\n"), Problem::show(self, &self.question));
        Ok(Correction {
            notes: WrittenProof::read(self, answer)?.mistakes(),
            lesson: Some(Texts { kb, ask, over: String::new() }.link_to_resolution()),
            ..Correction::default()
        })
    }
}
