//! What a cave of the campaign teaches before the player is left alone: a line at a time.

use super::{CHAPTERS, Idea, Name, Solving, diagram::Diagram};
use crate::{cave::Thing, grid::Square, narrate::Said};

/// The teaching lines to show in this position. Only the first cave of a chapter has any: at its
/// start, and when the chapter's new idea is first needed.
pub fn lines(name: &Name, solving: &Solving) -> Vec<Diagram> {
    let Name::Campaign { chapter, cave: 1 } = *name else { return Vec::new() };
    let Some((claim, idea)) = solving.next_thought() else { return Vec::new() };
    let about = &CHAPTERS[chapter - 1];
    let line = |&[lead, rest]: &[&str; 2]| Diagram::of_words(Said::new(lead, format!(" {rest}")));
    let mut lines = Vec::new();
    if solving.ideas.is_empty() {
        lines.extend(about.lesson.iter().map(line));
        if chapter == 1 {
            lines.extend(rules_of_the_first_cave(solving));
        }
    }
    // The chapter's idea is worked for the player once, at no cost.
    if idea == about.new_idea && !solving.ideas.contains(&idea) {
        let mut example = Diagram::of_claim(claim, solving);
        if idea == Idea::Cross {
            example.words.rest += " From now on, a guess or a hint costs a star.";
        }
        lines.push(example);
    }
    lines
}

fn rules_of_the_first_cave(solving: &Solving) -> [Diagram; 4] {
    let (breezy, smelly) = (Square::new(1, 2), Square::new(2, 1));
    [
        (breezy, Thing::Pit, "A breeze warns of a pit.", "The pit is straight beside the breeze, so it is in one of the two outlined squares. Diagonals do not count."),
        (smelly, Thing::Wumpus, "A stench warns of the wumpus.", "That hungry beast is on a square beside the stench, and eats whoever walks in."),
        (smelly, Thing::Pit, "What is missing tells more.", "The marked square has no breeze, so no pit is beside it."),
        (breezy, Thing::Wumpus, "This one has no stench.", "So the wumpus is not beside it."),
    ]
    .map(|(square, thing, lead, rest)| Diagram {
        words: Said::new(lead, format!(" {rest}")),
        ..Diagram::of_warnings(square, &[thing], solving)
    })
}
