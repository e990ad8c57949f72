//! One cell of a grid, such as `.`, `WG` or `1>`.

use super::text::Span;
use crate::{
    error::{Result, quoted},
    world::{cave::Thing, grid::Facing},
};

/// The two ways to write an empty square.
pub const EMPTY: [char; 2] = ['.', '-'];

#[derive(Default)]
pub struct Cell<'a> {
    pub things: Vec<Thing>,
    pub starts: Vec<Start<'a>>,
}

pub struct Start<'a> {
    /// The player, from 0, if the start is numbered.
    pub player: Option<usize>,
    pub facing: Facing,
    pub span: Span<'a>,
}

impl<'a> Cell<'a> {
    pub fn read(cell_span: Span<'a>) -> Result<Self> {
        let mut cell = Self::default();
        if matches!(cell_span.text, "." | "-" | " " | "") {
            return Ok(cell);
        }
        let mut characters = cell_span.characters();
        while let Some((symbol, span)) = characters.next() {
            if let Some(thing) = thing_of(symbol) {
                if cell.things.contains(&thing) {
                    return Err(span.error(format!("a square holds only one {thing}")));
                }
                cell.things.push(thing);
            } else if let Some(facing) = start_of(symbol) {
                cell.starts.push(Start { player: None, facing, span });
            } else if let Some(player) = "12".find(symbol) {
                let facing = characters.next().and_then(|(arrow, _)| facing_of(arrow));
                let facing = facing.ok_or_else(|| {
                    span.error(format!("a player's number needs a facing, such as {symbol}>"))
                })?;
                cell.starts.push(Start { player: Some(player), facing, span });
            } else if EMPTY.contains(&symbol) {
                let cause = format!("a \"{symbol}\" stands alone: put a space between cells");
                return Err(span.error(cause));
            } else {
                return Err(span.error(format!(
                    "unknown symbol {}: a cell is . or any of P W G M # > ^ < v",
                    quoted(span.text)
                )));
            }
        }
        Ok(cell)
    }
}

/// Whether the character can be a whole cell.
pub fn is_symbol(character: char) -> bool {
    EMPTY.contains(&character) || thing_of(character).is_some() || start_of(character).is_some()
}

/// Whether the line is a row without a fault, with a word or a character for each cell.
pub fn is_row(line: Span) -> bool {
    line.text.trim().chars().all(is_symbol) || line.words().all(|word| Cell::read(word).is_ok())
}

fn thing_of(letter: char) -> Option<Thing> {
    Thing::ALL.iter().copied().find(|thing| thing.letter().eq_ignore_ascii_case(&letter))
}

fn facing_of(arrow: char) -> Option<Facing> {
    Facing::ALL.iter().copied().find(|facing| facing.arrow().eq_ignore_ascii_case(&arrow))
}

/// Besides our arrows there are aima-java's `S` and the `A` of plain grids.
fn start_of(symbol: char) -> Option<Facing> {
    match symbol.to_ascii_uppercase() {
        'S' => Some(Facing::North),
        'A' => Some(Facing::East),
        _ => facing_of(symbol),
    }
}
