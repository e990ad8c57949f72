//! The piece of a cave that some symbols are about, such as `P2,2` and `B2,1`.

use super::{Entailment, Problem};
use crate::{
    game::{
        kinds::classic,
        scene::{Appearance, Board, Label, Shown},
    },
    logic::{Literal, Notation, Sentence},
    world::{
        cave::Thing,
        grid::{Size, Square},
    },
};

/// A sketch is at least this many squares a side, and there is none beyond the most.
const SIDES: std::ops::RangeInclusive<u8> = 3..=10;

/// A symbol that a step speaks of, perhaps with a value.
#[derive(Debug, Clone, Copy)]
pub struct Mention(usize, Option<bool>);

impl Mention {
    pub fn symbol(symbol: usize) -> Self {
        Self(symbol, None)
    }

    pub fn all_in(sentence: &Sentence<usize>) -> Vec<Self> {
        sentence.symbols().into_iter().copied().map(Self::symbol).collect()
    }

    /// As on a game's board, a question mark stays on whatever a clause leaves open.
    pub fn in_clause(clause: &[Literal<usize>]) -> Vec<Self> {
        match clause {
            [only] => vec![Self::from(*only)],
            _ => clause.iter().map(|literal| Self::symbol(literal.symbol)).collect(),
        }
    }

    /// The question's symbols, with the value of one that the verdict settles.
    pub fn at_verdict(question: &Sentence<usize>, verdict: Entailment) -> Vec<Self> {
        match (as_literal(question), verdict) {
            (Some(literal), Entailment::Yes) => vec![literal.into()],
            (Some(literal), Entailment::No) => vec![(!literal).into()],
            _ => Self::all_in(question),
        }
    }
}

impl From<Literal<usize>> for Mention {
    fn from(literal: Literal<usize>) -> Self {
        Self(literal.symbol, Some(literal.holds))
    }
}

pub struct Sketch {
    /// For each symbol that is about a square, its letters and its place on the sketch.
    places: Vec<Option<(String, Square)>>,
    /// The square that the bottom left corner stands for.
    corner: Square,
    size: Size,
    /// The sentences that are single literals.
    facts: Vec<Literal<usize>>,
}

/// The letters and the square of a name such as `OK2,3`.
pub fn square_of(name: &str) -> Option<(&str, Square)> {
    let (letters, square) = name.split_at(name.find(|next: char| next.is_ascii_digit())?);
    let square: Square = square.parse().ok()?;
    (square.x > 0 && square.y > 0 && square.x.max(square.y) <= 64).then_some((letters, square))
}

/// The literal that a sentence is, if it is one.
pub fn as_literal(sentence: &Sentence<usize>) -> Option<Literal<usize>> {
    match sentence {
        Sentence::Symbol(symbol) => Some(Literal { symbol: *symbol, holds: true }),
        Sentence::Not(inner) => as_literal(inner).map(|literal| !literal),
        _ => None,
    }
}

impl Sketch {
    pub fn of(problem: &Problem) -> Option<Self> {
        let named = || problem.names.iter().map(|name| square_of(&name.standard));
        let span = |coordinate: fn(Square) -> u8| {
            let all = named().flatten().map(|(_, square)| coordinate(square));
            let (low, high) = (all.clone().min()?, all.max()?);
            // A small cave is drawn from its true corner.
            let low = if high <= 4 { 1 } else { low };
            let side = (high - low + 1).max(*SIDES.start());
            SIDES.contains(&side).then_some((low, side))
        };
        let ((x, width), (y, height)) = (span(|square| square.x)?, span(|square| square.y)?);
        let place = |(letters, at): (&str, Square)| {
            (letters.to_owned(), Square::new(at.x - x + 1, at.y - y + 1))
        };
        let conjuncts = problem.knowledge.iter().flat_map(|sentence| match sentence {
            Sentence::And(parts) => parts.as_slice(),
            other => std::slice::from_ref(other),
        });
        Some(Self {
            places: named().map(|named| named.map(place)).collect(),
            corner: Square::new(x, y),
            size: Size::new(width.into(), height.into()).ok()?,
            facts: conjuncts.filter_map(as_literal).collect(),
        })
    }

    /// Whether a true symbol of this kind shows on the board.
    pub fn draws(&self, symbol: usize) -> bool {
        let place = self.places[symbol].as_ref();
        place.is_some_and(|(letters, _)| matches!(letters.as_str(), "P" | "W" | "G"))
    }

    /// Draws the percepts that are stated, and the things that are there in this possible world.
    pub fn board(&self, world: &[Literal<usize>]) -> Board {
        let value = |literals: &[Literal<usize>], letters: &str, square: Square| {
            let is_it = |literal: &&Literal<usize>| {
                let place = self.places[literal.symbol].as_ref();
                place.is_some_and(|place| place.0 == letters && place.1 == square)
            };
            literals.iter().find(is_it).map(|literal| literal.holds)
        };
        let look = |square| {
            let [breeze, stench] = ["B", "S"].map(|letters| value(&self.facts, letters, square));
            let shown = |thing: usize| {
                let letter = Thing::ALL[thing].letter().to_string();
                if value(world, &letter, square) == Some(true) {
                    Shown::Seen
                } else {
                    Shown::Nothing
                }
            };
            Appearance {
                lit: breeze.or(stench).is_some(),
                breeze: breeze == Some(true),
                stench: stench == Some(true),
                things: std::array::from_fn(shown),
                ..Appearance::default()
            }
        };
        let mut board = Board::new(&classic::RULEBOOK, self.size, look, Appearance::tile);
        board.columns.iter_mut().for_each(|column| *column += self.corner.x - 1);
        board.rows.iter_mut().for_each(|row| *row += self.corner.y - 1);
        board
    }

    /// A label such as "¬P W?" for each square that is mentioned.
    pub fn labels(&self, mentions: impl IntoIterator<Item = Mention>) -> Vec<Label> {
        let mut labels: Vec<Label> = Vec::new();
        for Mention(symbol, value) in mentions {
            let Some((letters, square)) = &self.places[symbol] else { continue };
            let text =
                value.map_or(format!("{letters}?"), |holds| Notation::BOOK.literal(holds, letters));
            match labels.iter_mut().find(|label| label.square == *square) {
                Some(label) if label.text.split(' ').any(|said| said == text) => {}
                Some(label) => label.text += &format!(" {text}"),
                None => labels.push(Label { square: *square, text }),
            }
        }
        labels
    }
}
