//! The `.cave` file: optional `key: value` lines, then the grid, top row first.

use std::fmt::Write;

use super::{Draft, packed::CRC_32, text, titles};
use crate::{
    error::Result,
    world::{
        cave::{Cave, Setup, Thing},
        grid::Square,
    },
};

/// Reads a file of any format, and drops its warnings.
pub fn read(text: &str) -> Result<Cave> {
    Draft::read(text)?.validate()
}

/// Writes the setup as the text of a cave file.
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

/// Returns the grid of a file that `write` made, without the settings above it.
pub fn grid_of(file: &str) -> &str {
    file.split_once("\n\n").map_or("", |(_, grid)| grid)
}

/// A name for the cave's files, without an extension. Different caves get different names.
pub fn name(setup: &Setup) -> String {
    let checksum = CRC_32.checksum(write(setup).as_bytes());
    format!("{}-{}-{:06x}", setup.rules.game, setup.size(), checksum >> 8)
}

/// Writes a changed setup, and keeps the old text's title and comments above it. A title without
/// a key becomes a comment, since above another grid it might look like a row.
pub fn rewrite(old: &str, setup: &Setup) -> String {
    let filled: Vec<_> = text::all_lines(old).filter(|line| !line.is_blank()).collect();
    let titles = filled[..titles::count(&filled)].iter().map(|title| {
        let mark = if titles::has_key(*title) { "" } else { "// " };
        format!("{mark}{}\n", title.text.trim())
    });
    let comments = old
        .split(['\n', '\r'])
        .filter_map(|line| line.find("//").map(|start| format!("{}\n", line[start..].trim_end())));
    titles.chain(comments).chain([write(setup)]).collect()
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
