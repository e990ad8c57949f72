//! Every attempt of one player, as it is saved to a file.

use rustc_hash::FxHashMap;

use super::{Attempt, Name};
use crate::{
    data::view_type,
    error::{Result, require},
    world::cave::Date,
};

const FORMAT: &str = "wumpus-puzzles";
const VERSION: u32 = 1;

view_type! {
    /// Holds a player's attempts at all the puzzles, in the form in which they are saved.
    #[derive(Eq, serde::Deserialize)]
    pub struct Progress {
        format: String,
        version: u32,
        /// The latest first.
        pub attempts: Vec<Attempt>,
    }
}

/// Days in a row whose puzzle was begun on its day, and solved with a star at least.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Default)]
pub struct Streak {
    /// Up to today, or while today's is unsolved, up to yesterday.
    pub current: usize,
    pub longest: usize,
}

impl Progress {
    /// Wraps these attempts with the present format's name and version.
    pub fn of(attempts: Vec<Attempt>) -> Self {
        Self { format: FORMAT.to_owned(), version: VERSION, attempts }
    }

    /// Checks a file's first two fields, before the rest is read as this version's.
    pub fn check_heading(format: Option<&str>, version: Option<f64>) -> Result<()> {
        require!(format == Some(FORMAT), UnknownFormat, "this is not a file of puzzle progress");
        require!(
            version.is_none_or(|version| version <= f64::from(VERSION)),
            TooNew,
            "a later release saved this progress: update the game, and load it again"
        );
        require!(version == Some(f64::from(VERSION)), Syntax, "the file has no valid version");
        Ok(())
    }

    pub fn attempt(&self, name: &Name) -> Option<&Attempt> {
        let name = name.to_string();
        self.attempts.iter().find(|attempt| attempt.puzzle == name)
    }

    /// Adds a file's attempts. If any is damaged, nothing changes.
    pub fn merge(&mut self, file: Self) -> Result<()> {
        for attempt in &file.attempts {
            attempt
                .check()
                .map_err(|error| error.reworded(|cause| format!("the file is damaged: {cause}")))?;
        }
        let names = self.attempts.iter().map(|attempt| attempt.puzzle.clone());
        let mut places: FxHashMap<String, usize> = names.zip(0..).collect();
        for attempt in file.attempts {
            let place = *places.entry(attempt.puzzle.clone()).or_insert(self.attempts.len());
            match self.attempts.get_mut(place) {
                Some(own) => own.merge(attempt),
                None => self.attempts.push(attempt),
            }
        }
        Ok(())
    }

    /// The first unsolved cave of the campaign after this one, or failing that, before it.
    pub fn next_in_campaign(&self, after: Option<&Name>) -> Option<Name> {
        let later = Name::campaign().skip_while(|name| Some(name) != after).skip(1);
        let is_solved = |name: &Name| self.attempt(name).is_some_and(|own| own.solved.is_some());
        later.chain(Name::campaign()).find(|name| Some(name) != after && !is_solved(name))
    }

    pub fn streak(&self, today: Date) -> Streak {
        Streak::of(self.days_in_time(today).collect(), today)
    }

    /// An earlier day's puzzle that was begun in time and left, if solving it would lengthen the
    /// streak. It comes with the length that the streak would then have.
    pub fn gap_in_streak(&self, today: Date) -> Option<(Date, usize)> {
        let days: Vec<_> = self.days_in_time(today).collect();
        let current = Streak::of(days.clone(), today).current;
        let can_count = |attempt: &&Attempt| {
            attempt.solved.is_none() && attempt.is_begun_on_its_day && attempt.stars() > 0
        };
        self.attempts.iter().filter(can_count).find_map(|attempt| {
            let date = attempt.puzzle.parse::<Date>().ok()?;
            let longer = Streak::of([&days[..], &[date.day_number()]].concat(), today).current;
            (date.day_number() < today.day_number() && longer > current).then_some((date, longer))
        })
    }

    /// The numbers of the days whose puzzles count for a streak.
    pub fn days_in_time(&self, today: Date) -> impl Iterator<Item = u64> {
        self.attempts.iter().filter_map(move |attempt| {
            let day = attempt.puzzle.parse::<Date>().ok()?.day_number();
            let solved = attempt.solved.as_ref()?.on.parse::<Date>().ok()?.day_number();
            // An attempt that does not say when it was begun may still have been solved in time.
            let is_in_time = solved <= day || attempt.is_begun_on_its_day;
            (is_in_time && day <= today.day_number() && attempt.stars() > 0).then_some(day)
        })
    }
}

impl Streak {
    fn of(mut days: Vec<u64>, today: Date) -> Self {
        days.sort_unstable();
        let runs = || days.chunk_by(|day, next| day + 1 == *next);
        let latest = runs().next_back().filter(|run| run[run.len() - 1] + 1 >= today.day_number());
        Self {
            current: latest.map_or(0, <[u64]>::len),
            longest: runs().map(<[u64]>::len).max().unwrap_or(0),
        }
    }
}
