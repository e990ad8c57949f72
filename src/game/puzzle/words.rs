//! What is said about puzzles.

use super::{Attempt, CHAPTERS, Claim, Cost, Depth, Idea, Name, Puzzle, Spoiler};
use crate::{
    error::Result,
    game::narrate::Said,
    words::{capitalised, counted, listed},
    world::{
        cave::{Date, Thing},
        grid::Square,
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
        Idea::Moo => "the moo",
        Idea::Bridge => "the bridge",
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
    let rest = match *name {
        Name::Campaign { chapter, cave } => {
            let reminders = CHAPTERS[chapter - 1].reminders;
            reminders[cave.saturating_sub(2).min(reminders.len() - 1)]
        }
        _ => {
            "Tap one that is surely safe, or shoot a wumpus whose square is proved. Tap a lit square to see what its warnings rule out."
        }
    };
    // Once the arrow has been taught, a puzzle may begin with a shot and have no safe square.
    let lead = match name {
        Name::Campaign { chapter: ..=2, .. } => "Which dark square is surely safe?",
        _ => "Which dark square can you be sure of?",
    };
    Said::new(lead, format!(" {rest}"))
}

pub fn proved(Claim { square, .. }: Claim, used: Idea) -> Said {
    let rest = match used {
        Idea::Shot => format!("A scream: the wumpus in {square} is dead. Its stench stays."),
        Idea::Bridge => format!("The supmuw in {square} is a friend."),
        Idea::Cross => {
            format!("{square} was beside a square with no breeze, and one with no stench.")
        }
        Idea::Moo => format!("The supmuw could do no harm in {square}."),
        Idea::Wumpus => format!("No living wumpus could be in {square}."),
        Idea::Pits => format!("The breezes left no pit for {square}."),
    };
    Said::new("Proved.", format!(" {rest} Which square is next?"))
}

pub fn marked(square: Square, thing: Thing) -> String {
    let way = if thing == Thing::Wumpus { " To shoot it, press Shoot first." } else { "" };
    format!(
        "You marked a {thing} in {square}. To clear it, press Mark and tap it until no mark is left.{way}"
    )
}

/// Words the end of an attempt, as in "Out with the gold, on 1 slip and 2 hints".
pub fn ending(attempt: &Attempt) -> String {
    let counts = [(attempt.slips(), "slip"), (attempt.hints(), "hint")];
    let costs = counts
        .into_iter()
        .filter(|&(count, _)| count > 0)
        .map(|(count, noun)| counted(count, noun));
    match attempt.stars() {
        3 => "Out with the gold, flawlessly".to_owned(),
        0 => "Out with the gold, with help".to_owned(),
        _ => format!("Out with the gold, on {}", listed(costs, "and")),
    }
}

/// Counts an attempt's faults in words, as in "1 slip and 2 hints", and names any other help.
pub fn tally(attempt: &Attempt) -> String {
    let some = |count, noun| if count == 0 { format!("no {noun}") } else { counted(count, noun) };
    let spoilers = attempt.spoilers.iter().map(|spoiler| match spoiler {
        Spoiler::Reveal => "a look at the cave".to_owned(),
        Spoiler::Agent => "the agents at hand".to_owned(),
    });
    let faults = [some(attempt.slips(), "slip"), some(attempt.hints(), "hint")];
    listed(faults.into_iter().chain(spoilers), "and")
}

/// Writes the result as text for the player to share. It has a coloured block for each claim, and
/// gives away nothing about the cave.
pub fn result(puzzle: &Puzzle, attempt: &Attempt, thoughts: usize) -> String {
    let block = |cost| match cost {
        Cost::Slip => '🟥',
        Cost::Hint => '🟨',
        Cost::Nothing => '🟩',
        Cost::Helped => '⬜',
    };
    let stars: String = (0..3).map(|star| if star < attempt.stars() { '★' } else { '☆' }).collect();
    let blocks: String = attempt.costs(thoughts).map(block).collect();
    let (title, level) = (title(&puzzle.name), level(puzzle.depth.len()));
    let thoughts = counted(thoughts, "thought");
    format!(
        "Wumpus World · {title} · {level}\n{stars} {blocks}\n{}, in {thoughts}.",
        capitalised(&tally(attempt))
    )
}
