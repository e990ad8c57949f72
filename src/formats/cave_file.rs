//! The `.cave` file: optional `key: value` lines, then the grid, top row first.

use std::fmt::Write;

use super::text::{self, Span};
use crate::{
    cave::{Cave, Flaw, GameKind, Place, Rules, Setup, Thing, yes_or_no},
    error::{Error, Result, error, quoted},
    grid::{Facing, Pose, Size, Square},
    named,
};

const VERSION: &str = "1";

pub fn read(text: &str) -> Result<Cave> {
    let draft = Draft::read(text)?;
    draft.setup.clone().validate().map_err(|flaw| draft.locate(flaw))
}

pub fn write(setup: &Setup) -> String {
    let mut text = format!("game: {}\n", setup.rules.game);
    for (key, value) in setup.rules.entries() {
        let _ = writeln!(text, "{key}: {value}");
    }
    text += if setup.fair { "fair: yes\n\n" } else { "\n" };
    let size = setup.size();
    let cells: Vec<String> = size.squares().map(|square| cell(setup, square)).collect();
    let width =
        cells.iter().map(String::len).max().unwrap_or(0).max(if size.width() > 20 { 1 } else { 3 });
    for row in cells.chunks(size.width().into()).rev() {
        let line: String = row.iter().map(|cell| format!("{cell:width$} ")).collect();
        let _ = writeln!(text, "{}", line.trim_end());
    }
    text
}

/// Writes a changed setup, and keeps the old text's comments above it.
pub fn rewrite(old: &str, setup: &Setup) -> String {
    let comments = old
        .lines()
        .filter_map(|line| line.find("//").map(|start| format!("{}\n", line[start..].trim_end())));
    comments.chain([write(setup)]).collect()
}

fn cell(setup: &Setup, square: Square) -> String {
    let mut cell = String::new();
    for (start, number) in setup.starts.iter().zip(['1', '2']) {
        if let Some(start) = start.filter(|start| start.square == square) {
            cell.extend((setup.rules.game.players() > 1).then_some(number));
            cell.push(start.facing.arrow());
        }
    }
    let order = [Thing::Wumpus, Thing::Gold, Thing::Pit, Thing::Supmuw, Thing::Wall];
    cell.extend(order.into_iter().filter(|&thing| setup.has(thing, square)).map(Thing::letter));
    if cell.is_empty() { ".".to_owned() } else { cell }
}

/// A file that was understood, but whose cave may break the rules.
pub struct Draft<'a> {
    pub setup: Setup,
    /// Each key, in lower case, with its place and its value.
    keys: Vec<(String, Span<'a>, Span<'a>)>,
    /// Top row first.
    rows: Vec<Vec<Span<'a>>>,
}

impl<'a> Draft<'a> {
    pub fn read(text: &'a str) -> Result<Self> {
        text::check_length(text.len())?;
        let (mut keys, mut rows) = (Vec::new(), Vec::new());
        for line in text::lines(text) {
            match line.text.find(':') {
                Some(colon) => {
                    let key = line.until(colon).trim();
                    keys.push((key.text.to_ascii_lowercase(), key, line.from(colon + 1).trim()));
                }
                None => rows.push(line.words().collect()),
            }
        }
        Self::from_parts(keys, rows)
    }

    pub(super) fn from_parts(
        keys: Vec<(String, Span<'a>, Span<'a>)>,
        rows: Vec<Vec<Span<'a>>>,
    ) -> Result<Self> {
        if let Some((.., version)) =
            keys.iter().find(|(key, _, value)| key == "version" && value.text != VERSION)
        {
            return Err(version
                .error(format!("this release reads only version {VERSION} of the cave file")));
        }
        let cells =
            rows.iter().flatten().map(|&span| Cell::read(span)).collect::<Result<Vec<_>>>()?;
        let size = measure(&rows)?;
        let mut draft =
            Self { setup: Setup::empty(Rules::of(GameKind::Classic), size), keys, rows };
        for (index, cell) in cells.iter().enumerate() {
            let Square { x, y: from_top } = size.square(index);
            draft.place(cell, Square::new(x, size.height() + 1 - from_top))?;
        }
        let numbered =
            cells.iter().flat_map(|cell| &cell.starts).any(|(number, ..)| number.is_some());
        draft.read_keys(numbered)?;
        Ok(draft)
    }

    /// The flaw as an error that points into the file.
    pub fn locate(&self, flaw: Flaw) -> Error {
        let grid = self.rows[0][0];
        let span = match flaw.place {
            Place::Square(Square { x, y }) => {
                self.rows[self.rows.len() - usize::from(y)][usize::from(x) - 1]
            }
            Place::Key(name) => self.value_of(name).unwrap_or(grid),
            Place::Grid => grid,
        };
        span.error(flaw.cause)
    }

    fn value_of(&self, name: &str) -> Option<Span<'a>> {
        self.keys.iter().find(|(key, ..)| key == name).map(|&(.., value)| value)
    }

    fn place(&mut self, cell: &Cell, square: Square) -> Result<()> {
        for &thing in &cell.things {
            self.setup.all_mut(thing).insert(square);
        }
        for &(player, facing, span) in &cell.starts {
            if self.setup.starts[player.unwrap_or(0)].replace(Pose::new(square, facing)).is_some() {
                return Err(
                    span.error("this is a second start for one player (a duel has 1> and 2>)")
                );
            }
        }
        Ok(())
    }

    fn read_keys(&mut self, numbered_starts: bool) -> Result<()> {
        let count = |thing| self.setup.all(thing).len();
        let game = match self.value_of("game") {
            Some(name) => name.text.parse().map_err(|cause| name.error(cause))?,
            None if numbered_starts => GameKind::Duel,
            None if count(Thing::Supmuw) + count(Thing::Wall) > 0 || count(Thing::Gold) > 1 => {
                GameKind::Wumplus
            }
            None => GameKind::Classic,
        };
        self.setup.rules = Rules::of(game);
        let known = [&["game", "version", "fair"], Rules::KEYS].concat();
        for (index, (name, key, value)) in self.keys.iter().enumerate() {
            named::find("key", &known, key.text).map_err(|cause| key.error(cause))?;
            if self.keys[..index].iter().any(|(earlier, ..)| earlier == name) {
                return Err(key.error(format!("the key \"{name}\" is given twice")));
            }
            let read = match name.as_str() {
                _ if value.text.is_empty() => Err(error!("the key \"{name}\" has no value")),
                "game" | "version" => Ok(()),
                "fair" => yes_or_no(value.text).map(|fair| self.setup.fair = fair),
                _ => self.setup.rules.set(name, value.text),
            };
            read.map_err(|cause| value.error(cause))?;
        }
        Ok(())
    }
}

fn measure(rows: &[Vec<Span>]) -> Result<Size> {
    let top = rows.first().ok_or_else(|| error!("line 1, column 1: the file has no grid"))?;
    if let Some(row) = rows.iter().find(|row| row.len() != top.len()) {
        let place = row.get(top.len()).copied().unwrap_or_else(|| row[row.len() - 1].end());
        let cells = if row.len() == 1 { "cell" } else { "cells" };
        let cause = format!(
            "this row has {} {cells}, but the row on line {} has {}",
            row.len(),
            top[0].line,
            top.len()
        );
        return Err(place.error(cause));
    }
    Size::new(top.len(), rows.len()).map_err(|cause| top[0].error(cause))
}

#[derive(Default)]
struct Cell<'a> {
    things: Vec<Thing>,
    /// With the player, from 0, if the start is numbered.
    starts: Vec<(Option<usize>, Facing, Span<'a>)>,
}

impl<'a> Cell<'a> {
    fn read(span: Span<'a>) -> Result<Self> {
        let mut cell = Self::default();
        if span.text == "." {
            return Ok(cell);
        }
        let facing_of = |arrow: char| {
            Facing::ALL.iter().copied().find(|facing| facing.arrow().eq_ignore_ascii_case(&arrow))
        };
        let mut characters = span.characters();
        while let Some((character, at)) = characters.next() {
            let thing = Thing::ALL
                .iter()
                .copied()
                .find(|thing| thing.letter().eq_ignore_ascii_case(&character));
            match (character, thing, facing_of(character)) {
                (_, Some(thing), _) if cell.things.contains(&thing) => {
                    return Err(at.error(format!("a square holds only one {thing}")));
                }
                (_, Some(thing), _) => cell.things.push(thing),
                (_, _, Some(facing)) => cell.starts.push((None, facing, at)),
                ('1' | '2', ..) => {
                    let facing = characters.next().and_then(|(arrow, _)| facing_of(arrow));
                    let facing = facing.ok_or_else(|| {
                        at.error(format!("a player's number needs a facing, such as {character}>"))
                    })?;
                    cell.starts.push((Some(usize::from(character == '2')), facing, at));
                }
                ('.', ..) => {
                    return Err(at.error("a \".\" stands alone: put a space between cells"));
                }
                _ => {
                    let cause = format!(
                        "unknown symbol {}: a cell is . or any of P W G M # > ^ < v",
                        quoted(at.text)
                    );
                    return Err(at.error(cause));
                }
            }
        }
        Ok(cell)
    }
}
