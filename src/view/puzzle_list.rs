//! The list of puzzles, with what the player has done in each.

use crate::{
    cave::{Date, Thing},
    narrate::words::counted,
    puzzle::{Attempt, CAVES_A_CHAPTER, CHAPTERS, DEEPEST, Goal, Name, Progress, words as say},
    scene::view_type,
};

/// With today, they make a week and a day.
const EARLIER_DAYS: usize = 7;

view_type! {
    pub struct PuzzleList {
        pub is_first_visit: bool,
        pub today: PuzzleEntry,
        /// Such as "Friday · hard".
        pub level: String,
        /// Such as "2 wumpuses, 5 pits".
        pub dangers: String,
        pub streak: String,
        pub chapters: Vec<ChapterEntry>,
        /// The oldest first.
        pub earlier: Vec<PuzzleEntry>,
        /// The latest puzzle that was begun and left, if that is the last one played.
        pub unfinished: Option<PuzzleEntry>,
        /// The campaign's next unsolved cave.
        pub next: Option<String>,
        /// The word for each depth that can be asked for, from 1.
        pub levels: Vec<String>,
        pub statistics: Vec<Statistic>,
    }

    pub struct ChapterEntry {
        pub title: String,
        pub caves: Vec<PuzzleEntry>,
    }

    pub struct PuzzleEntry {
        pub name: String,
        pub label: String,
        pub title: String,
        pub is_begun: bool,
        /// Once it is solved.
        pub stars: Option<usize>,
    }

    pub struct Statistic {
        pub title: String,
        pub value: usize,
    }
}

impl PuzzleList {
    /// `latest` is the puzzle on the table, if one is.
    pub fn of(progress: &Progress, today: Date, latest: Option<&Name>) -> Self {
        let entry = |name: Name| PuzzleEntry::of(&name, progress.attempt(&name));
        let chapters = CHAPTERS.iter().zip(1..).map(|(about, chapter)| ChapterEntry {
            title: about.title.to_owned(),
            caves: (1..=CAVES_A_CHAPTER)
                .map(|cave| entry(Name::Campaign { chapter, cave }))
                .collect(),
        });
        let days = std::iter::successors(today.day_before(), |day| day.day_before());
        let mut earlier: Vec<_> = days.take(EARLIER_DAYS).map(Name::Dated).map(entry).collect();
        earlier.reverse();
        let last = progress.attempts.first().and_then(|last| last.puzzle.parse::<Name>().ok());
        let Goal { depth, wumpuses, pits, .. } = Goal::of_date(today);
        Self {
            is_first_visit: progress.attempts.is_empty(),
            today: entry(Name::Dated(today)),
            level: format!("{} · {}", say::weekday(today), say::level(depth)),
            dangers: format!("{}, {}", Thing::Wumpus.counted(wumpuses), Thing::Pit.counted(pits)),
            streak: match progress.streak(today).current {
                0 => "A new one every day".to_owned(),
                days => format!("{} in a row", counted(days, "day")),
            },
            chapters: chapters.collect(),
            earlier,
            next: progress.next_in_campaign(latest).map(|name| name.to_string()),
            unfinished: last.map(entry).filter(|last| last.stars.is_none()),
            levels: (1..=DEEPEST).map(|depth| say::level(depth).to_owned()).collect(),
            statistics: statistics(progress, today),
        }
    }
}

impl PuzzleEntry {
    fn of(name: &Name, attempt: Option<&Attempt>) -> Self {
        Self {
            name: name.to_string(),
            label: match name {
                Name::Campaign { cave, .. } => cave.to_string(),
                Name::Dated(date) => say::weekday(*date)[..3].to_owned(),
                Name::Fresh { .. } | Name::Drawn(_) => String::new(),
            },
            title: say::title(name),
            is_begun: attempt.is_some(),
            stars: attempt.filter(|attempt| attempt.solved.is_some()).map(Attempt::stars),
        }
    }
}

fn statistics(progress: &Progress, today: Date) -> Vec<Statistic> {
    let solved = || progress.attempts.iter().filter(|attempt| attempt.solved.is_some());
    let figures = [
        ("Solved", solved().count()),
        ("Flawless", solved().filter(|attempt| attempt.stars() == 3).count()),
        ("Stars", solved().map(Attempt::stars).sum()),
        ("Best streak", progress.streak(today).longest),
    ];
    figures.map(|(title, value)| Statistic { title: title.to_owned(), value }).into()
}
