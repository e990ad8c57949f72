//! Cuts a grid's lines into cells: words, as in a cave file, or single characters, as in plain
//! grids and aima-java's compact ones.

use super::{cell::EMPTY, text::Span};
use crate::{
    error::Result,
    words::counted,
    world::grid::{Size, Square},
};

pub struct Rows<'a> {
    /// The top row is first.
    pub cells: Vec<Vec<Span<'a>>>,
    pub has_character_cells: bool,
}

impl<'a> Rows<'a> {
    fn of_words(lines: &[Span<'a>]) -> Self {
        let cells = lines.iter().map(|line| line.words().collect()).collect();
        Self { cells, has_character_cells: false }
    }

    fn of_characters(lines: &[Span<'a>]) -> Self {
        let row = |line: &Span<'a>| line.characters().map(|(_, cell)| cell).collect();
        Self { cells: lines.iter().map(row).collect(), has_character_cells: true }
    }
}

/// The lines may include blank ones.
pub fn cut<'a>(lines: &[Span<'a>], has_keys: bool) -> Result<Rows<'a>> {
    let filled: Vec<Span> =
        lines.iter().filter(|line| !line.is_blank()).map(|line| line.trim()).collect();
    let words = Rows::of_words(&filled);
    let has = |wanted: &[char]| filled.iter().any(|line| line.text.contains(wanted));
    if !has_keys && has(&['S', 's']) && !has(&EMPTY) && !has(&['\t']) {
        return cut_aima_java(lines, words);
    }
    if !filled.is_empty() && words.cells.iter().all(|row| row.len() == 1) {
        return Ok(Rows::of_characters(&filled));
    }
    if !has(&EMPTY) {
        check_no_gaps(&words)?;
    }
    Ok(words)
}

/// aima-java's empty squares may be spaces, so a line of them is a row.
fn cut_aima_java<'a>(lines: &[Span<'a>], words: Rows<'a>) -> Result<Rows<'a>> {
    let rows: Vec<Span> = lines.iter().copied().filter(|line| !line.text.is_empty()).collect();
    let fits_words = words.cells.len() == rows.len()
        && words.cells.iter().all(|row| row.len() == words.cells[0].len() && row.len() > 1);
    let is_spaced =
        words.cells.iter().flatten().all(|word| word.text.len() == 1 && word.column % 2 == 1);
    let fits_characters = rows.iter().all(|row| row.text.len() == rows[0].text.len());
    if fits_words && fits_characters && !is_spaced {
        return Err(rows[0].error(SPACE_IN_DOUBT));
    }
    if fits_words {
        return check_no_gaps(&words).map(|()| words);
    }
    match rows.windows(2).find(|pair| pair[1].line > pair[0].line + 1) {
        Some(pair) => Err(pair[1].error(
            "the blank line above may be a row that lost its spaces: write . for each empty square",
        )),
        None => Ok(Rows::of_characters(&rows)),
    }
}

const SPACE_IN_DOUBT: &str =
    "a space here may be an empty square or just part two cells: write . for each empty square";

/// Refuses a wide gap between cells, which may stand for an empty square in a grid that does not
/// mark them. Gaps are allowed if every row has its cells in the same columns.
fn check_no_gaps(words: &Rows) -> Result<()> {
    let columns = |row: &[Span]| row.iter().map(|cell| cell.column).collect::<Vec<_>>();
    if words.cells.iter().all(|row| columns(row) == columns(&words.cells[0])) {
        return Ok(());
    }
    let mut neighbours = words.cells.iter().flat_map(|row| row.windows(2));
    match neighbours.find(|pair| pair[1].column > pair[0].end().column + 1) {
        Some(pair) => Err(pair[0].end().error(SPACE_IN_DOUBT)),
        None => Ok(()),
    }
}

/// The size of the grid, if its rows are equally long.
pub fn measure(rows: &[Vec<Span>]) -> Result<Size> {
    let top = rows
        .first()
        .ok_or_else(|| Span { text: "", line: 1, column: 1 }.error("the file has no grid"))?;
    if let Some(row) = rows.iter().find(|row| row.len() != top.len()) {
        let place = row.get(top.len()).copied().unwrap_or_else(|| row[row.len() - 1].end());
        let (cells, line, width) = (counted(row.len(), "cell"), top[0].line, top.len());
        let cause = format!("this row has {cells}, but the row on line {line} has {width}");
        return Err(place.error(cause));
    }
    Size::new(top.len(), rows.len()).map_err(|error| top[0].locate(error))
}

/// The square of a cell, counted as it is read: from the top left.
pub fn square_of(index: usize, size: Size) -> Square {
    let Square { x, y: from_top } = size.square(index);
    Square::new(x, size.height() + 1 - from_top)
}
