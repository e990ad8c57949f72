use crate::{
    named::named_enum,
    world::cave::{Rulebook, Thing},
};

named_enum! {
    /// Something that a player senses.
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
    /// Those that tell a player of the game something.
    pub(crate) fn of_game(game: &Rulebook) -> &'static [Self] {
        match (game.is_explored, game.has(Thing::Supmuw)) {
            (false, _) => &[],
            (true, false) => &Self::ALL[..Self::Moo as usize],
            (true, true) => Self::ALL,
        }
    }
}

/// All that is sensed at one moment.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Default)]
pub struct Percepts(u16);

impl Percepts {
    pub fn has(self, percept: Percept) -> bool {
        self.0 >> percept as u16 & 1 == 1
    }

    pub fn with(self, percept: Percept, sensed: bool) -> Self {
        Self(self.0 | u16::from(sensed) << percept as u16)
    }

    pub fn and(self, others: Self) -> Self {
        Self(self.0 | others.0)
    }

    pub fn iter(self) -> impl Iterator<Item = Percept> {
        Percept::ALL.iter().copied().filter(move |&percept| self.has(percept))
    }
}
