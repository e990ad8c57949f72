//! The `.cave` file: optional `key: value` lines, then the grid, top row first.

use std::fmt::Write;

use super::{Draft, rows, text::Span};
use crate::{
    cave::{Cave, Culprit, Rules, Setup, Thing, yes_or_no},
    error::{Result, error, quoted},
    games::GameKind,
    grid::{Facing, Pose, Size, Square},
    named,
};

const VERSION: &str = "1";

/// Reads a file of any format, and drops its warnings.
pub fn read(text: &str) -> Result<Cave> {
    Draft::read(text)?.validate()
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
        .split(['\n', '\r'])
        .filter_map(|line| line.find("//").map(|start| format!("{}\n", line[start..].trim_end())));
    comments.chain([write(setup)]).collect()
}

fn cell(setup: &Setup, square: Square) -> String {
    let mut cell = String::new();
    for (start, number) in setup.starts.iter().zip(['1', '2']) {
        if let Some(start) = start.filter(|start| start.square == square) {
            cell.extend((setup.rules.game.players > 1).then_some(number));
            cell.push(start.facing.arrow());
        }
    }
    let order = [Thing::Wumpus, Thing::Gold, Thing::Pit, Thing::Supmuw, Thing::Wall];
    cell.extend(order.into_iter().filter(|&thing| setup.has(thing, square)).map(Thing::letter));
    if cell.is_empty() { ".".to_owned() } else { cell }
}

type Key<'a> = (String, Span<'a>, Span<'a>);

/// Reads keys and a grid. The grids of aima-java and plain ones are read here too.
pub(super) fn read_lines<'a>(lines: &[Span<'a>]) -> Result<Draft<'a>> {
    let (mut keys, mut grid): (Vec<Key>, _) = (Vec::new(), Vec::new());
    for &line in lines {
        match line.text.find(':') {
            Some(colon) => {
                let key = line.until(colon).trim();
                keys.push((key.text.to_ascii_lowercase(), key, line.from(colon + 1).trim()));
            }
            None => grid.push(line),
        }
    }
    if let Some(version) = value_of(&keys, "version").filter(|version| version.text != VERSION) {
        return Err(version
            .locate(error!(TooNew, "this release reads only version {VERSION} of the cave file")));
    }
    let (rows, is_compact) = rows::cells(&grid, !keys.is_empty())?;
    let cells = rows
        .iter()
        .flatten()
        .map(|&span| Ok((span, Cell::read(span)?)))
        .collect::<Result<Vec<_>>>()?;
    let size = measure(&rows)?;
    let mut draft = Draft::new(size, rows[0][0]);
    for (index, (span, cell)) in cells.iter().enumerate() {
        let Square { x, y: from_top } = size.square(index);
        let square = Square::new(x, size.height() + 1 - from_top);
        draft.places.push((Culprit::Square(square), *span));
        cell.things.iter().for_each(|&thing| draft.put(thing, square, *span));
        for &(player, facing, span) in &cell.starts {
            if draft.setup.starts[player.unwrap_or(0)].replace(Pose::new(square, facing)).is_some()
            {
                return Err(
                    span.error("this is a second start for one player (a duel has 1> and 2>)")
                );
            }
        }
    }
    if keys.is_empty() && (is_compact || cells.iter().any(|(span, _)| span.text == "-")) {
        draft.setup.starts[0].get_or_insert(Pose::CORNER);
    }
    let numbered =
        cells.iter().flat_map(|(_, cell)| &cell.starts).any(|(number, ..)| number.is_some());
    read_keys(&mut draft.setup, &keys, numbered)?;
    draft.places.extend(
        Rules::KEYS.iter().filter_map(|&key| Some((Culprit::Key(key), value_of(&keys, key)?))),
    );
    Ok(draft)
}

fn value_of<'a>(keys: &[Key<'a>], name: &str) -> Option<Span<'a>> {
    keys.iter().find(|(key, ..)| key == name).map(|&(.., value)| value)
}

fn read_keys(setup: &mut Setup, keys: &[Key], numbered_starts: bool) -> Result<()> {
    let count = |thing| setup.all(thing).len();
    let game = match value_of(keys, "game") {
        Some(name) => name.text.parse().map_err(|error| name.locate(error))?,
        None if numbered_starts => GameKind::Duel,
        None if count(Thing::Supmuw) + count(Thing::Wall) > 0 || count(Thing::Gold) > 1 => {
            GameKind::Wumplus
        }
        None => GameKind::Classic,
    };
    setup.rules = Rules::of(game.rulebook());
    let known = [&["game", "version", "fair"], Rules::KEYS].concat();
    for (index, (name, key, value)) in keys.iter().enumerate() {
        named::find("key", &known, key.text).map_err(|error| key.locate(error))?;
        if keys[..index].iter().any(|(earlier, ..)| earlier == name) {
            return Err(key.error(format!("the key \"{name}\" is given twice")));
        }
        let read = match name.as_str() {
            _ if value.text.is_empty() => Err(error!(Syntax, "the key \"{name}\" has no value")),
            "game" | "version" => Ok(()),
            "fair" => yes_or_no(value.text).map(|fair| setup.fair = fair),
            _ => setup.rules.set(name, value.text),
        };
        read.map_err(|error| value.locate(error))?;
    }
    Ok(())
}

fn measure(rows: &[Vec<Span>]) -> Result<Size> {
    let top = rows
        .first()
        .ok_or_else(|| Span { text: "", line: 1, column: 1 }.error("the file has no grid"))?;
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
    Size::new(top.len(), rows.len()).map_err(|error| top[0].locate(error))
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
        if matches!(span.text, "." | "-" | " ") {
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
                ('S' | 's', ..) => cell.starts.push((None, Facing::North, at)),
                ('A' | 'a', ..) => cell.starts.push((None, Facing::East, at)),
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
