use crate::{
    named::named_enum,
    world::cave::{Rulebook, Thing},
};

named_enum! {
    /// Names something that a player can sense.
    #[non_exhaustive]
    pub enum Percept as "percept" {
        Stench = "stench",
        Breeze = "breeze",
        Glitter = "glitter",
        Bump = "bump",
        Scream = "scream",
        Moo = "moo",
        Held = "held",
        Fed = "fed",
        Bellow = "bellow",
    }
}

impl Percept {
    /// Lists the percepts that carry information in this game.
    pub(crate) fn of_game(game: &Rulebook) -> &'static [Self] {
        match (game.is_explored, game.has(Thing::Supmuw)) {
            (false, _) => &[],
            (true, false) => &Self::ALL[..Self::Moo as usize],
            (true, true) => Self::ALL,
        }
    }
}

/// Holds all that a player senses at one time step.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Default)]
pub struct Percepts(u16);

impl Percepts {
    /// Tests whether this percept is sensed.
    pub fn has(self, percept: Percept) -> bool {
        self.0 >> percept as u16 & 1 == 1
    }

    /// Returns these percepts, with `percept` added if `sensed` is true.
    pub fn with(self, percept: Percept, sensed: bool) -> Self {
        Self(self.0 | u16::from(sensed) << percept as u16)
    }

    /// Returns the union of the two sets of percepts.
    pub fn and(self, others: Self) -> Self {
        Self(self.0 | others.0)
    }

    /// Lists the percepts that are sensed.
    pub fn iter(self) -> impl Iterator<Item = Percept> {
        Percept::ALL.iter().copied().filter(move |&percept| self.has(percept))
    }
}
