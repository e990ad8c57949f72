//! Files that look somewhat like a grid of ours, but are in a format that is not read.

use super::{cell, keys, remark, text::Span};
use crate::error::{Error, Result, error};

/// The refusal of a file, with what gave it away.
pub fn format(sign: &str) -> Error {
    error!(
        UnknownFormat,
        "{sign}, so the file is in none of the formats that can be read: a cave file, a plain \
         or delimited grid, aima-java, HCMUS, UCI or WSU"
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
    refuse(joined_by_dots(&rows), "only some rows have their cells joined by dots")?;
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

/// A size or column numbers on a line of their own, or rows that begin with their number.
fn numbered<'a>(rows: &[Span<'a>]) -> Option<Span<'a>> {
    let is_labelled = |row: &Span| {
        let label = row.text.trim().split([' ', '\t', ',', ';', ':', '|', '.', ')']).next();
        label.is_some_and(|label| label.parse::<u8>().is_ok())
    };
    let labelled: Vec<Span> = rows.iter().copied().filter(is_labelled).collect();
    let numbers = rows.iter().copied().find(|row| row.words().all(Span::is_number));
    numbers.or(labelled.first().copied().filter(|_| labelled.len() > 1))
}
