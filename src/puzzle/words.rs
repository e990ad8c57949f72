//! What is said about puzzles.

use super::{Attempt, CHAPTERS, Claim, Depth, Idea, Name, Nudge, Puzzle, Slip, Spoiler};
use crate::{
    cave::{Date, Thing},
    error::Result,
    grid::{Square, SquareSet},
    knowledge::History,
    narrate::{
        Said,
        words::{capitalised, counted, listed, squares},
    },
};

const WEEKDAYS: [&str; 7] =
    ["Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday"];

pub fn weekday(date: Date) -> &'static str {
    WEEKDAYS[date.weekday()]
}

pub fn level(depth: usize) -> &'static str {
    match depth {
        ..=4 => "gentle",
        5..=6 => "medium",
        7..=9 => "hard",
        _ => "fiendish",
    }
}

/// Short enough to stand beside the counts on a phone.
pub fn label(puzzle: &Puzzle) -> String {
    match &puzzle.name {
        Name::Campaign { chapter, cave } => format!("{chapter}–{cave}"),
        Name::Dated(date) => format!("{} {}", &weekday(*date)[..3], date.day_of_month()),
        Name::Fresh { .. } | Name::Drawn(_) => format!("Depth {}", puzzle.depth.len()),
    }
}

pub fn title(name: &Name) -> String {
    match name {
        Name::Campaign { chapter, cave } => {
            format!("{chapter}–{cave}: {}", CHAPTERS[chapter - 1].title)
        }
        Name::Dated(date) => format!("{} {date}", weekday(*date)),
        Name::Fresh { depth, .. } => format!("A puzzle of depth {depth}"),
        Name::Drawn(_) => "A hand-made puzzle".to_owned(),
    }
}

pub fn idea(idea: Idea) -> &'static str {
    match idea {
        Idea::Cross => "two warnings",
        Idea::Wumpus => "cornering a wumpus",
        Idea::Pits => "counting pits",
        Idea::Shot => "the arrow",
    }
}

/// Such as "two warnings ×3 and the arrow".
pub fn ideas(used: &Depth) -> String {
    let with_times = |kind| match used.iter().filter(|&&other| other == kind).count() {
        1 => idea(kind).to_owned(),
        times => format!("{} ×{times}", idea(kind)),
    };
    listed(used.kinds().map(with_times), "and")
}

/// What the editor says of a cave.
pub fn appraisal(puzzle: &Result<Puzzle>) -> String {
    match puzzle {
        Ok(Puzzle { depth, .. }) => format!(
            "As a puzzle, with its pits counted and an arrow for each wumpus, it has depth {}: {}.",
            depth.len(),
            ideas(depth)
        ),
        Err(cause) => format!("It makes no puzzle: {cause}."),
    }
}

/// What a puzzle says before its first claim.
pub fn opening(name: &Name) -> Said {
    match *name {
        Name::Campaign { chapter, cave: 1 } => {
            let [lead, rest] = CHAPTERS[chapter - 1].lesson;
            Said::new(lead, rest)
        }
        Name::Campaign { chapter: 1, cave: 2 } => Said::new(
            "Only a proof counts.",
            " A guess is a slip, even if it is lucky, and slips and hints cost stars. Look for a \
             dark square with one neighbour that has no breeze, and one that has no stench.",
        ),
        Name::Campaign { chapter: 1, cave: 4 } => Said::new(
            "Marks help you think.",
            " Flick down on a dark square to mark a pit, and up to mark a wumpus. Marks cost \
             nothing. Then tap a square that you can prove safe.",
        ),
        Name::Campaign { chapter, .. } => {
            Said::new("Your turn.", format!(" {}", CHAPTERS[chapter - 1].reminder))
        }
        _ => Said::new(
            "Find the gold without a guess.",
            " A blue breeze means a pit next to it, and a green stench a wumpus. Tap a dark square \
             that you can prove safe, or shoot a wumpus whose square is proved.",
        ),
    }
}

/// Why a claim held, given the history before it.
pub fn proved(claim: Claim, idea: Idea, before: &History) -> Said {
    let square = claim.square;
    let why = match idea {
        Idea::Cross => format!(
            "{} has no breeze and {} no stench, so {square} was safe.",
            lacking(&before.breezes, square, before),
            lacking(&before.stenches, square, before)
        ),
        Idea::Wumpus if before.briefing.wumpuses == 1 => format!(
            "A wumpus in {square} could not explain every stench. The explorer now passes wherever \
             else it cannot be."
        ),
        Idea::Wumpus => format!(
            "The stenches leave no wumpus for {square}. The explorer remembers all that this count \
             clears."
        ),
        Idea::Pits => format!(
            "The breezes leave no pit for {square}. The explorer remembers all that this count \
             clears."
        ),
        Idea::Shot => format!("A scream: the wumpus in {square} is dead. Its stench stays."),
    };
    Said::new("Proved.", format!(" {why} What next?"))
}

/// A visited neighbour without the warning.
fn lacking(warnings: &SquareSet, square: Square, history: &History) -> Square {
    let is_clear = |&near: &Square| history.visited.contains(near) && !warnings.contains(near);
    history.size().beside(square).find(is_clear).expect("a cross has both neighbours")
}

pub fn slip(Claim { square, shoots }: Claim, slip: &Slip) -> Said {
    let flaw = format!("{} {} in {square}", if shoots { "no" } else { "a" }, slip.thing);
    if slip.is_certain {
        let rest =
            format!(" Every cave that fits what you have sensed has {flaw}. This is one of them.");
        return Said::new(if shoots { "That would miss." } else { "That would kill you." }, rest);
    }
    let rest = format!(" The cave drawn here fits all that you have sensed, and has {flaw}.");
    Said::new("That was a guess.", rest)
}

pub fn marked(square: Square, thing: Thing) -> String {
    let way = if thing == Thing::Wumpus { " To shoot it, press Shoot first." } else { "" };
    format!("You marked a {thing} in {square}. To take the mark off, press Mark and tap it.{way}")
}

/// A hint's first step.
pub fn where_to_look(Nudge { evidence, .. }: &Nudge) -> Said {
    let rest = match evidence.len() {
        0 => " Think about which squares are left, and how many dangers.".to_owned(),
        1..=4 => {
            format!(" What is sensed in {}, and what is missing?", squares(evidence, "and"))
        }
        count => format!(" What do the {count} pinned squares tell you, taken together?"),
    };
    Said::new("Where to look.", rest)
}

/// A hint's second step.
pub fn which_idea(nudge: &Nudge, history: &History) -> Said {
    let count = |thing: Thing| thing.counted(history.briefing.count(thing).unwrap_or(0));
    let how = match nudge.idea {
        Idea::Cross => "A square with no breeze has no pit beside it, and one with no stench has \
                        no wumpus. One dark square is cleared of both."
            .to_owned(),
        Idea::Wumpus if history.briefing.wumpuses == 1 => "The one wumpus is beside every stench. \
            A dark square that misses one of them cannot hold it."
            .to_owned(),
        Idea::Wumpus => format!(
            "Every stench must be explained by just {}, dead ones included. Where can none be?",
            count(Thing::Wumpus)
        ),
        Idea::Pits => {
            format!(
                "Every breeze must be explained by just {}. Where can none be?",
                count(Thing::Pit)
            )
        }
        Idea::Shot => "No dark square is safe yet, but a wumpus has only one place left. Shoot it \
                       to open the way."
            .to_owned(),
    };
    Said::new(format!("{}.", capitalised(idea(nudge.idea))), format!(" {how}"))
}

/// Such as "1 slip and 2 hints", with any help that was had.
pub fn tally(attempt: &Attempt) -> String {
    let some = |count, noun| if count == 0 { format!("no {noun}") } else { counted(count, noun) };
    let spoilers = attempt.spoilers.iter().map(|spoiler| match spoiler {
        Spoiler::Reveal => "a look at the cave".to_owned(),
        Spoiler::Agent => "the agents at hand".to_owned(),
    });
    let faults = [some(attempt.slips(), "slip"), some(attempt.hints(), "hint")];
    capitalised(&listed(faults.into_iter().chain(spoilers), "and"))
}

/// To paste. It has a block for each thought, and says nothing of the cave.
pub fn result(name: &Name, attempt: &Attempt, thoughts: usize) -> String {
    let block = |thought: usize| {
        let faults = attempt.faults.iter().filter(|fault| fault.after.min(thoughts - 1) == thought);
        match faults.map(|fault| fault.is_hint).min() {
            Some(false) => '🟥',
            Some(true) => '🟨',
            None if attempt.spoilers.is_empty() => '🟩',
            None => '⬜',
        }
    };
    let stars: String = (0..3).map(|star| if star < attempt.stars() { '★' } else { '☆' }).collect();
    let blocks: String = (0..thoughts).map(block).collect();
    format!("Wumpus World · {}\n{stars} {blocks}\n{}.", title(name), tally(attempt))
}
