//! The list of puzzles, with what the player has done in each.

use super::board;
use crate::{
    data::view_type,
    error::Result,
    game::{
        narrate::Said,
        puzzle::{
            Attempt, CAVES_A_CHAPTER, CHAPTERS, DEEPEST, Name, Progress, Puzzle, Solving,
            words as say,
        },
        scene::{Art, Board},
    },
    words::{capitalised, counted},
    world::cave::{Date, Thing},
};

/// This number of caves with three stars show that a chapter's idea has been learnt.
const FLAWLESS_TO_GO_ON: usize = 3;

view_type! {
    /// Holds what the page shows in its list of puzzles.
    pub struct PuzzleList {
        pub is_first_visit: bool,
        pub today: PuzzleEntry,
        /// Such as "Friday’s puzzle".
        pub heading: String,
        /// Such as "Hard · 5 pits, 2 wumpuses".
        pub about: String,
        /// Today's cave as it begins.
        pub preview: Board,
        /// Such as "3 days in a row". It is empty while there is no streak.
        pub streak: String,
        /// The six days before today, the earliest first.
        pub week: Vec<PuzzleEntry>,
        pub chapters: Vec<ChapterEntry>,
        /// Such as "3 of 42 caves solved".
        pub standing: String,
        /// Once every cave of the campaign is solved.
        pub finale: Option<Said>,
        /// The day that the streak waits for, and the latest other puzzle that was begun and left.
        pub unfinished: Vec<Unfinished>,
        /// The campaign's next unsolved cave.
        pub next: Option<PuzzleEntry>,
        /// The puzzle on the table, which `news` and `shortcut` are about.
        pub latest: Option<String>,
        /// What its ending says of the chapter, or of the streak.
        pub news: Option<String>,
        /// The first cave of the next chapter, for a player who has no more to learn in this one.
        pub shortcut: Option<PuzzleEntry>,
        /// The word for each depth that can be asked for, from 1.
        pub levels: Vec<String>,
        pub statistics: Vec<Statistic>,
    }

    pub struct Unfinished {
        pub puzzle: PuzzleEntry,
        pub why: String,
    }

    pub struct ChapterEntry {
        pub title: String,
        pub emblem: Art,
        pub caves: Vec<PuzzleEntry>,
        /// Such as "18 of 21 stars". It is empty until a cave is solved.
        pub stars: String,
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
    /// Builds the list from the player's progress. `latest` is the puzzle that is open, if any.
    pub fn of(progress: &Progress, today: Date, latest: Option<&Name>) -> Result<Self> {
        let entry = |name: Name| PuzzleEntry::of(&name, progress);
        let chapters: Vec<_> =
            (1..=CHAPTERS.len()).map(|chapter| ChapterEntry::of(chapter, progress)).collect();
        // The next cave is counted from the campaign cave that was played most recently.
        let mut played = progress.attempts.iter().filter_map(|attempt| attempt.puzzle.parse().ok());
        let last_cave = played
            .find(|name| matches!(name, Name::Campaign { .. }))
            .map(|name| (entry(Name::clone(&name)), name));
        let next = match (latest, last_cave) {
            (None, Some((last, _))) if last.stars.is_none() => Some(last),
            (_, last) => {
                progress.next_in_campaign(latest.or(last.as_ref().map(|(_, name)| name))).map(entry)
            }
        };
        let (news, shortcut) = match latest {
            Some(&Name::Campaign { chapter, cave }) => (
                chapters[chapter - 1].end(chapter, cave),
                chapters
                    .get(chapter)
                    .and_then(|after| chapters[chapter - 1].shortcut_to(after, next.as_ref())),
            ),
            Some(&Name::Dated(day)) => (Some(news_of_the_streak(day, progress, today)), None),
            _ => (None, None),
        };
        let Puzzle { cave, depth, .. } = Puzzle::named(Name::Dated(today))?;
        let [pits, wumpuses] =
            [Thing::Pit, Thing::Wumpus].map(|thing| thing.counted(cave.all(thing).len()));
        let caves = chapters.iter().flat_map(|chapter| &chapter.caves);
        let won: Vec<_> = caves.filter_map(|cave| cave.stars).collect();
        let all = Name::campaign().count();
        Ok(Self {
            is_first_visit: progress.attempts.is_empty(),
            today: entry(Name::Dated(today)),
            heading: format!("{}’s puzzle", say::weekday(today)),
            about: format!("{} · {pits}, {wumpuses}", capitalised(say::level(depth.len()))),
            preview: board::known(
                &Solving::begin(&cave, &mut |_, _| {}),
                &Attempt::default(),
                None,
            ),
            streak: match progress.streak(today).current {
                0 => String::new(),
                days => format!("{} in a row", counted(days, "day")),
            },
            week: week(today, progress),
            chapters,
            next,
            standing: format!("{} of {all} caves solved", won.len()),
            finale: (won.len() == all).then(|| finale(won.iter().sum(), all)),
            latest: latest.map(Name::to_string),
            news,
            shortcut,
            unfinished: unfinished(progress, today),
            levels: (1..=DEEPEST).map(|depth| say::level(depth).to_owned()).collect(),
            statistics: statistics(progress, today),
        })
    }
}

impl ChapterEntry {
    fn of(chapter: usize, progress: &Progress) -> Self {
        let names = (1..=CAVES_A_CHAPTER).map(|cave| Name::Campaign { chapter, cave });
        let caves: Vec<_> = names.map(|name| PuzzleEntry::of(&name, progress)).collect();
        let won = caves.iter().filter_map(|cave| cave.stars).reduce(|sum, stars| sum + stars);
        Self {
            title: CHAPTERS[chapter - 1].title.to_owned(),
            emblem: CHAPTERS[chapter - 1].emblem,
            stars: won
                .map(|won| format!("{won} of {} stars", 3 * CAVES_A_CHAPTER))
                .unwrap_or_default(),
            caves,
        }
    }

    fn end(&self, chapter: usize, cave: usize) -> Option<String> {
        if self.caves.iter().all(|cave| cave.stars.is_some()) {
            return Some(format!("Chapter {chapter} is complete, with {}.", self.stars));
        }
        (cave == CAVES_A_CHAPTER).then(|| format!("That was the last cave of chapter {chapter}."))
    }

    fn shortcut_to(&self, after: &Self, next: Option<&PuzzleEntry>) -> Option<PuzzleEntry> {
        let flawless = self.caves.iter().filter(|cave| cave.stars == Some(3)).count();
        let is_new = after.caves.iter().all(|cave| !cave.is_begun) && next != after.caves.first();
        (flawless >= FLAWLESS_TO_GO_ON && is_new).then(|| after.caves[0].clone())
    }
}

fn finale(stars: usize, caves: usize) -> Said {
    let more = if stars < 3 * caves { " Play a cave again to win more." } else { "" };
    Said::new(
        format!("You have solved all {caves} caves!"),
        format!(
            " Every step was proved, just as a logical agent proves its own. You have {stars} of {} stars.{more}",
            3 * caves
        ),
    )
}

/// What is said once the puzzle of `day` is solved.
fn news_of_the_streak(day: Date, progress: &Progress, today: Date) -> String {
    let counts = progress.days_in_time(today).any(|other| other == day.day_number());
    let streak = progress.streak(today).current;
    let todays = progress.attempt(&Name::Dated(today));
    let sentences = [
        (!counts && day.day_number() <= today.day_number())
            .then(|| "This puzzle does not count for a streak.".to_owned()),
        (streak > 0).then(|| format!("Your streak is {}.", counted(streak, "day"))),
        progress.gap_in_streak(today).map(|(gap, longer)| {
            format!("Finish {} for a streak of {longer}.", say::title(&Name::Dated(gap)))
        }),
        Some(match todays.is_some_and(|attempt| attempt.solved.is_some()) {
            true => "The next puzzle opens at midnight.".to_owned(),
            false => "Today’s puzzle is waiting for you.".to_owned(),
        }),
    ];
    sentences.into_iter().flatten().collect::<Vec<_>>().join(" ")
}

fn unfinished(progress: &Progress, today: Date) -> Vec<Unfinished> {
    let gap = progress
        .gap_in_streak(today)
        .map(|(day, longer)| (Name::Dated(day), format!("Finish it for a streak of {longer}.")));
    // The campaign's caves and today's puzzle have buttons of their own.
    let is_elsewhere = |name: &Name| {
        matches!(name, Name::Campaign { .. })
            || *name == Name::Dated(today)
            || gap.as_ref().is_some_and(|(gap, _)| gap == name)
    };
    let unsolved = progress.attempts.iter().filter(|attempt| attempt.solved.is_none());
    let latest = unsolved
        .filter_map(|attempt| attempt.puzzle.parse().ok())
        .find(|name| !is_elsewhere(name))
        .map(|name| (name, "You left it unfinished.".to_owned()));
    let entry =
        |(name, why): (Name, String)| Unfinished { puzzle: PuzzleEntry::of(&name, progress), why };
    gap.into_iter().chain(latest).map(entry).collect()
}

fn week(today: Date, progress: &Progress) -> Vec<PuzzleEntry> {
    let days = std::iter::successors(today.day_before(), |day| day.day_before()).take(6);
    let entry = |day| PuzzleEntry::of(&Name::Dated(day), progress);
    let mut week: Vec<_> = days.map(entry).collect();
    week.reverse();
    week
}

impl PuzzleEntry {
    fn of(name: &Name, progress: &Progress) -> Self {
        let attempt = progress.attempt(name);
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
