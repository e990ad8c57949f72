//! What a user's agent says that it knows, held against the knowledge base.

use std::fmt;

use crate::{
    cave::{Cave, Thing},
    engine::Move,
    error::Result,
    formats::{Record, cave_file},
    grid::Square,
    knowledge::{Atom, KnowledgeBase, Question, Theory},
    logic::Budget,
    narrate::symbols,
    play::Game,
};

const STEPS_FOR_A_CAVE: usize = 30_000_000;

/// The squares that an answer calls safe, pits and wumpuses.
#[derive(Debug, Clone, Default, serde::Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(default)]
pub struct Beliefs {
    pub safe: Vec<Believed>,
    pub pit: Vec<Believed>,
    pub wumpus: Vec<Believed>,
}

/// A square, as `{"x": 1, "y": 2}` or as `[1, 2]`.
#[derive(Debug, Clone, Copy, serde::Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(untagged)]
pub enum Believed {
    Named { x: f64, y: f64 },
    Pair(f64, f64),
}

/// A belief that did not follow from the percepts.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Unsound {
    /// How many moves had been made.
    pub at: usize,
    pub square: Square,
    atom: Atom,
}

impl Beliefs {
    /// Squares off the board are passed over, since an agent may not know where the edge is.
    pub fn first_unsound(&self, knowledge: &KnowledgeBase, at: usize) -> Option<Unsound> {
        let lists = [
            (Atom::Safe, &self.safe),
            (Atom::Thing(Thing::Pit), &self.pit),
            (Atom::Thing(Thing::Wumpus), &self.wumpus),
        ];
        let stated =
            lists.into_iter().flat_map(|(atom, squares)| {
                squares.iter().map(move |&(Believed::Named { x, y } | Believed::Pair(x, y))| {
                    Unsound { at, square: Square::new(x as u8, y as u8), atom }
                })
            });
        stated.filter(|belief| knowledge.history().size().contains(belief.square)).find(|belief| {
            let known = knowledge.conclusions();
            let is_proved = match belief.atom {
                Atom::Thing(thing) => known.proved(thing).contains(belief.square),
                _ => {
                    known.safe.contains(belief.square)
                        || known.proved(Thing::Wall).contains(belief.square)
                }
            };
            known.complete && !is_proved
        })
    }
}

impl Unsound {
    /// What to add to the game's link, so that it opens on the belief with the Why card.
    pub fn link_keys(&self) -> String {
        format!("&at={}&ask={}", self.at, symbols::symbol(self.atom.at(self.square)))
    }

    /// The grid of a cave that fits all that the agent had sensed, and in which the belief is false.
    pub fn counterexample(&self, cave: &Cave, moves: &[Move]) -> Result<String> {
        let game = Game::replay(&Record::with_moves(cave.clone(), moves[..self.at].to_vec()))?;
        let history = game.knowledge_base()?.history();
        let opposite = !Question::about(self.atom.at(self.square), history).formula;
        let theory = &mut Theory::of_history(history);
        let model = opposite.model_in(theory, &mut Budget::of(STEPS_FOR_A_CAVE))?;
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
