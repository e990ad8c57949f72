//! All that is remembered of one puzzle. The page stores it as it is, so its fields are a format.

use std::{cmp::Reverse, mem};

use super::{Idea, LONGEST_SIDE, Name};
use crate::{
    data::view_type,
    error::{Result, require},
    world::{
        cave::{Date, Thing},
        grid::{Size, Square},
    },
};

/// The most slips and hints that still earn two stars.
const FORGIVEN: usize = 2;

view_type! {
    /// Records a player's work on one puzzle.
    #[derive(Eq, serde::Deserialize, Default)]
    pub struct Attempt {
        pub puzzle: String,
        /// The player's claims that were proved, in the order that they were made.
        pub claims: Vec<Claim>,
        pub marks: Vec<Mark>,
        /// The slips and hints of the solution in `solved`. Until there is one, they add up over
        /// all the tries, so restarting does not clear them.
        pub faults: Vec<Penalty>,
        pub spoilers: Vec<Spoiler>,
        /// The first solution, or in the campaign the best.
        pub solved: Option<Solved>,
        /// Whether a day's puzzle was opened on that day.
        #[serde(default, skip_serializing_if = "std::ops::Not::not")]
        pub is_begun_on_its_day: bool,
        /// A cave of the campaign that was solved, and is being played again for more stars.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        pub replay: Option<Replay>,
    }

    #[derive(Eq, serde::Deserialize, Default)]
    pub struct Replay {
        pub faults: Vec<Penalty>,
        pub spoilers: Vec<Spoiler>,
    }

    /// A claim says that a square is safe or, with a shot, that a living wumpus is there.
    #[derive(Eq, serde::Deserialize, Copy)]
    pub struct Claim {
        pub square: Square,
        pub shoots: bool,
    }

    /// Records what the player thinks is on a square.
    #[derive(Eq, serde::Deserialize, Copy)]
    pub struct Mark {
        pub square: Square,
        pub pit: bool,
        pub wumpus: bool,
    }

    /// A claim that was a slip, or that a hint was about.
    #[derive(Eq, serde::Deserialize, Copy)]
    pub struct Penalty {
        pub is_hint: bool,
        pub claim: Claim,
        /// How many claims had been proved before it.
        pub after: usize,
    }

    #[derive(Eq, serde::Deserialize, Copy)]
    pub enum Spoiler {
        Reveal,
        Agent,
    }

    /// The worst penalty that the player had while working out one claim.
    #[derive(Eq, serde::Deserialize, Copy)]
    pub enum Cost {
        Slip,
        Hint,
        /// The stars had been given up.
        Helped,
        Nothing,
    }

    #[derive(Eq, serde::Deserialize)]
    pub struct Solved {
        /// The date on the player's calendar.
        pub on: String,
        /// One for each of the player's claims.
        pub ideas: Vec<Idea>,
    }
}

impl Attempt {
    /// Starts an attempt at the puzzle with this name.
    pub fn at(name: &Name) -> Self {
        Self { puzzle: name.to_string(), ..Self::default() }
    }

    /// The stars that the attempt earned, or can still earn if the puzzle is not solved yet.
    pub fn stars(&self) -> usize {
        match self.faults.len() {
            _ if !self.spoilers.is_empty() => 0,
            0 => 3,
            1..=FORGIVEN => 2,
            _ => 1,
        }
    }

    pub fn hints(&self) -> usize {
        self.faults.iter().filter(|fault| fault.is_hint).count()
    }

    pub fn slips(&self) -> usize {
        self.faults.len() - self.hints()
    }

    /// What each of the player's claims cost, where `thoughts` is the number of claims.
    pub fn costs(&self, thoughts: usize) -> impl Iterator<Item = Cost> {
        (0..thoughts).map(move |thought| {
            let faults =
                self.faults.iter().filter(|fault| fault.after.min(thoughts - 1) == thought);
            match faults.map(|fault| fault.is_hint).min() {
                Some(false) => Cost::Slip,
                Some(true) => Cost::Hint,
                None if self.spoilers.is_empty() => Cost::Nothing,
                None => Cost::Helped,
            }
        })
    }

    /// Counts a hint or slip, but not the same hint again, nor the same slip before the next proof.
    pub fn count(&mut self, fault: Penalty) {
        let is_same = |old: &Penalty| {
            *old == fault || (old.is_hint && fault.is_hint && old.claim == fault.claim)
        };
        if let Some((faults, _)) =
            self.open_count().filter(|(faults, _)| !faults.iter().any(is_same))
        {
            faults.push(fault);
        }
    }

    pub fn spoil(&mut self, spoiler: Spoiler) {
        if let Some((_, spoilers)) = self.open_count().filter(|(_, all)| !all.contains(&spoiler)) {
            spoilers.push(spoiler);
        }
    }

    /// The lists that new penalties and spoilers are added to: those of the replay if there is one,
    /// and otherwise the attempt's own. `None` if the puzzle is solved and is not being replayed.
    fn open_count(&mut self) -> Option<(&mut Vec<Penalty>, &mut Vec<Spoiler>)> {
        match &mut self.replay {
            Some(Replay { faults, spoilers }) => Some((faults, spoilers)),
            None => self.solved.is_none().then_some((&mut self.faults, &mut self.spoilers)),
        }
    }

    /// The attempt as it applies to the game now on the board. During a replay, that is an unsolved
    /// attempt with the replay's penalties and spoilers.
    pub fn as_played(&self) -> Self {
        match self.replay.clone() {
            Some(Replay { faults, spoilers }) => {
                Self { faults, spoilers, replay: None, solved: None, ..self.clone() }
            }
            None => self.clone(),
        }
    }

    /// Notes a solution. It stands if it is the first, or a replay with more stars.
    pub fn finish(&mut self, solved: Solved) {
        let played = self.as_played();
        if self.solved.is_none() || played.stars() > self.stars() {
            *self = Self { solved: Some(solved), ..played };
        }
        self.replay = None;
    }

    pub fn mark_on(&self, square: Square) -> Mark {
        let mark = self.marks.iter().find(|mark| mark.square == square);
        mark.copied().unwrap_or(Mark { square, pit: false, wumpus: false })
    }

    pub fn put(&mut self, mark: Mark) {
        self.marks.retain(|old| old.square != mark.square);
        self.marks.extend((mark.pit || mark.wumpus).then_some(mark));
    }

    /// Joins what another device remembers of the same puzzle. The solution with more stars stands,
    /// and of equal ones the earlier.
    pub fn merge(&mut self, other: Self) {
        let is_begun_on_its_day = self.is_begun_on_its_day || other.is_begun_on_its_day;
        self.is_begun_on_its_day = is_begun_on_its_day;
        let other = Self { is_begun_on_its_day, ..other };
        if self.solved.is_some() || other.solved.is_some() {
            let rank = |attempt: &Self| {
                attempt.solved.as_ref().map(|solved| (attempt.stars(), Reverse(solved.on.clone())))
            };
            let worse = if rank(&other) > rank(self) { mem::replace(self, other) } else { other };
            // The worse solution may be the one that was in time for the streak.
            if let (true, Some(own), Some(other)) =
                (worse.stars() > 0, &mut self.solved, worse.solved)
                && other.on < own.on
            {
                own.on = other.on;
            }
            return;
        }
        other.faults.into_iter().for_each(|fault| self.count(fault));
        other.spoilers.into_iter().for_each(|spoiler| self.spoil(spoiler));
        if (other.claims.len(), other.marks.len()) > (self.claims.len(), self.marks.len()) {
            (self.claims, self.marks) = (other.claims, other.marks);
        }
    }

    /// Checks an attempt that was loaded: its name and date must be valid, its squares must fit the
    /// largest board, and a solution must have at least one idea. It does not check that claims are
    /// proved.
    pub fn check(&self) -> Result<()> {
        let name: Name = self.puzzle.parse()?;
        require!(name.to_string() == self.puzzle, Invalid, "puzzle {name} is misspelt");
        let claims = self.claims.iter().chain(self.faults.iter().map(|fault| &fault.claim));
        for square in claims.map(|claim| claim.square).chain(self.marks.iter().map(|m| m.square)) {
            Size::of_side(LONGEST_SIDE).check(square)?;
        }
        if let Some(Solved { on, ideas }) = &self.solved {
            on.parse::<Date>()?;
            require!(!ideas.is_empty(), Invalid, "puzzle {name} is solved without a thought");
        }
        Ok(())
    }
}

impl Mark {
    /// With a pit or a wumpus put on, or taken off.
    pub fn toggled(self, thing: Thing) -> Self {
        match thing {
            Thing::Pit => Self { pit: !self.pit, ..self },
            _ => Self { wumpus: !self.wumpus, ..self },
        }
    }

    /// The mark after one more tap. Taps cycle through a pit, a wumpus and no mark, or with
    /// `wumpus_first`, through a wumpus, a pit and no mark.
    pub fn next(self, wumpus_first: bool) -> Self {
        let (first, second) =
            if wumpus_first { (self.wumpus, self.pit) } else { (self.pit, self.wumpus) };
        let (first, second) = (!first && !second, first && !second);
        let (pit, wumpus) = if wumpus_first { (second, first) } else { (first, second) };
        Self { pit, wumpus, ..self }
    }
}
