//! Evaluates a first-order sentence in a cave that the student draws, one part at a time.

use super::{Settings, Stage, script::Script, stage::CaveFrame};
use crate::{
    course::laws::{facts_in_cave, picture_of},
    error::Result,
    game::narrate::Said,
    reasoning::first_order::{Domain, Evaluated, FirstOrder, Moments, Pin},
};

const LONGEST_SIDE: usize = 6;

const ALGORITHM: &[&str] = &[
    "To evaluate a sentence in one cave:",
    " For a quantifier, try every square for its variable.",
    " For a connective, evaluate its parts.",
    " For a predicate, look at the cave.",
];

pub fn write_steps(settings: &Settings, script: &mut Script) -> Result<Stage> {
    script.algorithm = ALGORITHM;
    let sentence = FirstOrder::read(settings.text("sentence"), Moments::Present)?;
    let map = settings.map("PWG", LONGEST_SIDE)?;
    let truth = facts_in_cave(map.size, |thing, square| map.at(square) == thing.letter());
    let root = sentence.evaluated(Domain { size: map.size, steps: 0 }, &truth)?;
    let frame = CaveFrame::showing(picture_of(map.size, &truth, None));
    let rest = " Step through it to see why, or tap a square to change what it holds.";
    script.say(Said::new(format!("The sentence is {} in this cave.", root.holds), rest), []);
    let mut frames = vec![frame.clone()];
    say_parts(&root, &[], script, &mut |pins| frames.push(CaveFrame { pins, ..frame.clone() }));
    Ok(Stage::Evaluation { root, frames })
}

/// `outer` has the variables that were given their squares further out.
fn say_parts(node: &Evaluated, outer: &[Pin], script: &mut Script, draw: &mut dyn FnMut(Vec<Pin>)) {
    script.line = match (&*node.why, &*node.rule) {
        (_, "") => 3,
        ("", _) => 2,
        _ => 1,
    };
    let rest = if node.rule.is_empty() {
        "The cave shows that.".to_owned()
    } else {
        format!("{} {}", node.rule, node.why)
    };
    script.say(
        Said::new(format!("{} is {}.", node.text, node.holds), format!(" {}", rest.trim_end())),
        [],
    );
    draw([outer, &node.pins].concat());
    // Each instance has the same number of pins.
    let each = node.pins.len() / node.parts.len().max(1);
    for (index, part) in node.parts.iter().enumerate() {
        say_parts(part, &[outer, &node.pins[index * each..][..each]].concat(), script, draw);
    }
}
