//! Files that look somewhat like a grid of ours, but are in a format that is not read.

use super::{
    cell::{self, EMPTY},
    keys, remark,
    text::Span,
};
use crate::error::{Error, Result, error};

/// The refusal of a file, with what gave it away.
pub fn format(sign: &str) -> Error {
    error!(
        UnknownFormat,
        "{sign}, so the file is in none of the formats that can be read: a cave file, a plain \
         grid, aima-java, UCI or WSU"
    )
}

/// Refuses the lines, blank ones included, unless they are meant as settings and a grid.
pub fn check(lines: &[Span]) -> Result<()> {
    let is_setting = |line: Span| !cell::is_row(line) && keys::intended(line).is_some();
    let grid: Vec<Span> = lines.iter().copied().filter(|&line| !is_setting(line)).collect();
    let has_settings = grid.len() < lines.len();
    let rows: Vec<Span> =
        grid.iter().map(|&line| remark::without(line)).filter(|line| !line.is_blank()).collect();
    let refuse = |place: Option<Span>, sign: &str| match place {
        Some(place) => Err(place.trim().locate(format(sign))),
        None => Ok(()),
    };
    refuse(joined_by_dots(&rows), "the cells are joined by dots, as in HCMUS's maps")?;
    refuse(parted_by(',', &rows), "the cells are parted by commas instead of spaces")?;
    refuse(parted_by(';', &rows), "the cells are parted by semicolons instead of spaces")?;
    refuse(empty_cell(&grid, &rows), "a cell between tabs is empty instead of holding a \".\"")?;
    refuse(numbered(&rows), "numbers stand where a row of cells should")?;
    let strange: Vec<Span> = rows.iter().copied().filter(|&line| !cell::is_row(line)).collect();
    let is_mostly_strange = !has_settings && 2 * strange.len() > rows.len();
    refuse(
        strange.first().copied().filter(|_| is_mostly_strange),
        "most lines are no rows of cells",
    )
}

/// A row such as `G.-.P`. A plain grid has only one sign for an empty square.
fn joined_by_dots<'a>(rows: &[Span<'a>]) -> Option<Span<'a>> {
    let mut words = rows.iter().flat_map(|row| row.words());
    words.find(|word| word.text.contains(".-") || word.text.contains("-."))
}

/// The first row, if every row is short cells with this delimiter between them.
fn parted_by<'a>(delimiter: char, rows: &[Span<'a>]) -> Option<Span<'a>> {
    let is_parted = |row: &Span| {
        let is_cell = |c: char| cell::is_symbol(c) || c.is_whitespace() || "12\"".contains(c);
        row.text.contains(delimiter) && row.text.chars().all(|c| c == delimiter || is_cell(c))
    };
    let parted: Vec<Span> = rows.iter().copied().filter(is_parted).collect();
    parted.first().copied().filter(|_| 2 * parted.len() > rows.len())
}

/// A line of a spreadsheet's export that has an empty cell. Were its tabs taken for mere white
/// space, the cave would shrink.
fn empty_cell<'a>(lines: &[Span<'a>], rows: &[Span<'a>]) -> Option<Span<'a>> {
    let fields = |line: &Span<'a>| line.text.split('\t').map(str::trim);
    if rows.iter().flat_map(fields).any(|field| field.contains(' ')) {
        return None;
    }
    let has_empty_cell =
        |line: &Span<'a>| line.text.contains('\t') && fields(line).any(str::is_empty);
    let (top, bottom) = (rows.first()?, rows.last()?);
    if !rows.iter().any(|row| row.text.contains(EMPTY)) {
        return lines.iter().copied().find(has_empty_cell);
    }
    // This grid writes its empty squares, so tabs that keep the cells in line are only padding.
    let filled = |row: &Span<'a>| -> Vec<usize> {
        (0..).zip(fields(row)).filter(|(_, field)| !field.is_empty()).map(|(at, _)| at).collect()
    };
    let columns = |row: &Span<'a>| row.words().map(|word| word.column).collect::<Vec<_>>();
    let (top_filled, top_columns) = (filled(top), columns(top));
    let is_in_line = top_filled.len() == 1
        || rows.iter().all(|row| filled(row) == top_filled)
        || rows.iter().all(|row| columns(row) == top_columns);
    let width = fields(top).count();
    let is_in_doubt = |line: &Span<'a>| match line.is_blank() {
        true => (top.line..bottom.line).contains(&line.line) && fields(line).count() == width,
        false => !is_in_line,
    };
    lines.iter().copied().filter(has_empty_cell).find(is_in_doubt)
}

/// A size or column numbers on a line of their own, or rows that begin with their number.
fn numbered<'a>(rows: &[Span<'a>]) -> Option<Span<'a>> {
    let is_labelled = |row: &Span| {
        let label = row.text.trim().split([' ', '\t', ':', '|', '.', ')']).next();
        label.is_some_and(|label| label.parse::<u8>().is_ok())
    };
    let labelled: Vec<Span> = rows.iter().copied().filter(is_labelled).collect();
    let numbers = rows.iter().copied().find(|row| row.words().all(Span::is_number));
    numbers.or(labelled.first().copied().filter(|_| labelled.len() > 1))
}
