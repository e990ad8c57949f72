//! What a user's agent says that it knows, held against the knowledge base.

use std::fmt;

use serde::{Deserialize, de::IgnoredAny};

use crate::{
    error::Result,
    game::{
        formats::{Record, cave_file},
        narrate::symbols,
        play::Game,
    },
    reasoning::knowledge::{Atom, Question, Reasoner},
    world::{
        cave::{Cave, Thing},
        engine::Move,
        grid::Square,
    },
};

/// Holds the squares that an agent says are safe, have a pit or have a wumpus.
#[derive(Debug, Clone, Default, Deserialize)]
#[cfg_attr(feature = "page", derive(tsify::Tsify), tsify(type = "Record<string, unknown>"))]
#[serde(default)]
pub struct Beliefs {
    safe: Option<Stated>,
    pit: Option<Stated>,
    wumpus: Option<Stated>,
}

/// Whatever an agent wrote. Each part is read by itself, so that a wrong one spoils no other.
#[derive(Debug, Clone, Deserialize)]
#[serde(untagged)]
enum Stated {
    List(Vec<Stated>),
    Named { x: f64, y: f64 },
    Number(f64),
    Text(String),
    Other(IgnoredAny),
}

impl Stated {
    /// Reads `{"x": 1, "y": 2}`, `[1, 2]` and `"1,2"`.
    fn square(&self) -> Option<Square> {
        let (x, y) = match self {
            &Self::Named { x, y } => (x, y),
            Self::List(pair) => match pair[..] {
                [Self::Number(x), Self::Number(y)] => (x, y),
                _ => return None,
            },
            Self::Text(text) => {
                let (x, y) = text.trim_matches(['[', ']', '(', ')']).split_once(',')?;
                (x.trim().parse().ok()?, y.trim().parse().ok()?)
            }
            Self::Number(_) | Self::Other(_) => return None,
        };
        (x.fract() == 0.0 && y.fract() == 0.0).then(|| Square::new(x as u8, y as u8))
    }
}

/// What came of the beliefs that an agent stated in a game.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct BeliefCheck {
    /// How many were held against the knowledge base.
    pub checked: usize,
    /// How many were not written as squares in a list.
    pub unread: usize,
    /// The first that did not follow.
    pub unsound: Option<Unsound>,
}

/// A belief that did not follow from the percepts.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Unsound {
    /// How many moves had been made.
    pub at: usize,
    pub square: Square,
    atom: Atom,
}

impl BeliefCheck {
    /// Checks the beliefs of one answer. Squares off the board are passed over, since an agent may
    /// not know where the edge is.
    pub fn add(&mut self, beliefs: &Beliefs, knowledge: &Reasoner, at: usize) {
        for (atom, stated) in [
            (Atom::Safe, &beliefs.safe),
            (Atom::Thing(Thing::Pit), &beliefs.pit),
            (Atom::Thing(Thing::Wumpus), &beliefs.wumpus),
        ] {
            let Some(Stated::List(items)) = stated else {
                self.unread += usize::from(stated.is_some());
                continue;
            };
            for square in items.iter().map(Stated::square) {
                let Some(square) = square else {
                    self.unread += 1;
                    continue;
                };
                if knowledge.history().size().contains(square) && knowledge.conclusions().complete {
                    self.checked += 1;
                    if !is_proved(atom, square, knowledge) {
                        self.unsound.get_or_insert(Unsound { at, square, atom });
                    }
                }
            }
        }
    }
}

/// Walking into a wall is harmless, so a wall counts as safe.
fn is_proved(atom: Atom, square: Square, knowledge: &Reasoner) -> bool {
    let known = knowledge.conclusions();
    match atom {
        Atom::Thing(thing) => known.proved(thing).contains(square),
        _ => known.safe.contains(square) || known.proved(Thing::Wall).contains(square),
    }
}

impl Unsound {
    /// Returns the keys that make the game's link open on the explanation of this belief.
    pub fn link_keys(&self) -> String {
        format!("&at={}&ask={}", self.at, symbols::symbol(self.atom.at(self.square)))
    }

    /// Draws a cave that fits all that the agent had sensed, and in which the belief is false.
    pub fn counterexample(&self, cave: &Cave, moves: &[Move]) -> Result<String> {
        let game = Game::replay(&Record::with_moves(cave.clone(), moves[..self.at].to_vec()))?;
        let history = game.reasoner()?.history();
        let opposite = !Question::about(self.atom.at(self.square), history).formula;
        let model = opposite.possible_cave(history)?;
        let file = model.map(|model| cave_file::write(&model.cave_like(cave))).unwrap_or_default();
        Ok(cave_file::grid_of(&file).to_owned())
    }
}

impl fmt::Display for Unsound {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let name = match self.atom {
            Atom::Thing(thing) => format!("a {thing}"),
            _ => "safe".to_owned(),
        };
        write!(f, "at move {} you called {} {name}, which did not follow", self.at + 1, self.square)
    }
}
