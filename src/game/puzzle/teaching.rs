//! What a cave of the campaign teaches before the player is left alone: a line at a time.

use super::{CHAPTERS, Claim, Name, Solving, diagram::Diagram};
use crate::{
    game::narrate::Said,
    world::{cave::Thing, grid::Square},
};

/// The teaching lines to show in this position. Only the first cave of a chapter has any: at its
/// start, and when the chapter's new idea is first needed.
pub fn lines(name: &Name, solving: &Solving) -> Vec<Diagram> {
    let Name::Campaign { chapter, cave: 1 } = *name else { return Vec::new() };
    let about = &CHAPTERS[chapter - 1];
    let line = |&[lead, rest]: &[&str; 2]| Diagram::of_words(Said::new(lead, format!(" {rest}")));
    let mut lines = Vec::new();
    if solving.ideas.is_empty() && !solving.is_solved() {
        lines.extend(about.lesson.iter().map(line));
        if chapter == 1 {
            lines.extend(rules_of_the_first_cave(solving));
        }
    }
    if let Some(claim) = worked_example(name, solving) {
        let mut example = Diagram::of_claim(claim, solving);
        if chapter == 1 {
            example.words.rest += " This help is free, but guesses and other hints cost stars.";
        }
        lines.push(example);
    }
    lines
}

/// The claim that the lesson works through here. Each chapter's idea is worked once, at no cost.
pub fn worked_example(name: &Name, solving: &Solving) -> Option<Claim> {
    let Name::Campaign { chapter, cave: 1 } = *name else { return None };
    let (claim, idea) = solving.next_thought()?;
    (idea == CHAPTERS[chapter - 1].new_idea && !solving.ideas.contains(&idea)).then_some(claim)
}

fn rules_of_the_first_cave(solving: &Solving) -> [Diagram; 4] {
    let (breezy, smelly) = (Square::new(1, 2), Square::new(2, 1));
    [
        (breezy, Thing::Pit, "A breeze warns of a pit.", "The square in the white frame has a blue breeze, so one of the two outlined squares beside it has a pit. Diagonals do not count."),
        (smelly, Thing::Wumpus, "A stench warns of the wumpus.", "That hungry beast eats whoever walks in. It is in one of the two outlined squares beside the green stench."),
        (smelly, Thing::Pit, "What is missing tells more.", "The square in the white frame has no breeze, so no pit is beside it."),
        (breezy, Thing::Wumpus, "Now the frame is on a square with no stench.", "So the wumpus is not beside that one."),
    ]
    .map(|(square, thing, lead, rest)| Diagram {
        words: Said::new(lead, format!(" {rest}")),
        ..Diagram::of_warnings(square, &[thing], solving)
    })
}
