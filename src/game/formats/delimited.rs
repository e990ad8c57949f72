//! Our grid as a spreadsheet saves it: cells parted by commas, semicolons or tabs, and perhaps in
//! quotes. No cell holds a delimiter or a quote, so cutting at each delimiter is enough, and that
//! keeps every cell's column for the errors.

use super::{
    cell::{self, EMPTY},
    draft::Draft,
    grid_file,
    keys::{self, KeyLine},
    remark,
    rows::Rows,
    text::Span,
    titles,
};
use crate::error::Result;

/// What parts the cells, if these lines are such a grid. The lines include the blank ones.
pub fn delimiter(lines: &[Span]) -> Option<char> {
    let grid: Vec<Span> = lines.iter().copied().filter(|line| !line.text.contains(':')).collect();
    let rows: Vec<Span> =
        grid.iter().map(|&line| remark::without(line)).filter(|line| !line.is_blank()).collect();
    let has_quotes = rows.iter().any(|row| row.text.contains('"'));
    // Tabs alone are white space, as in any cave file.
    let parts_cells = |&delimiter: &char| match delimiter {
        '\t' if has_empty_cell_between_tabs(&grid, &rows) => true,
        '\t' if !has_quotes => false,
        _ => parts_most(delimiter, &rows),
    };
    [',', ';', '\t'].into_iter().find(parts_cells)
}

fn parts_most(delimiter: char, rows: &[Span]) -> bool {
    let is_parted = |row: &&Span| {
        let is_cell = |c: char| cell::is_symbol(c) || c.is_whitespace() || "12\"".contains(c);
        row.text.contains(delimiter) && row.text.chars().all(|c| c == delimiter || is_cell(c))
    };
    2 * rows.iter().filter(is_parted).count() > rows.len()
}

/// Whether the cave would shrink if its tabs were taken for mere white space.
fn has_empty_cell_between_tabs<'a>(lines: &[Span<'a>], rows: &[Span<'a>]) -> bool {
    let fields = |line: &Span<'a>| line.text.split('\t').map(str::trim);
    let (Some(top), Some(bottom)) = (rows.first(), rows.last()) else { return false };
    if rows.iter().flat_map(fields).any(|field| field.contains(' ')) {
        return false;
    }
    let has_empty_cell =
        |line: &&Span<'a>| line.text.contains('\t') && fields(line).any(str::is_empty);
    if !rows.iter().any(|row| row.text.contains(EMPTY)) {
        return lines.iter().any(|line| has_empty_cell(&line));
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
    lines.iter().filter(has_empty_cell).any(|line| match line.is_blank() {
        true => (top.line..bottom.line).contains(&line.line) && fields(line).count() == width,
        false => !is_in_line,
    })
}

/// Reads a grid of delimited cells. `titles` are the lines above it, which were taken for prose.
pub fn read<'a>(titles: &[Span], lines: &[Span<'a>], delimiter: char) -> Result<Draft<'a>> {
    if let Some(title) = titles.iter().find(|&&title| could_be_row(title, delimiter)) {
        return Err(title.trim().error(
            "this is no row of cells: a cell is empty, . or any of P W G M # > ^ < v, and a \
             comment starts with //",
        ));
    }
    let (mut settings, mut cells) = (Vec::new(), Vec::<Vec<Span>>::new());
    for &line in lines.iter().filter(|line| !line.is_blank() || line.text.contains(delimiter)) {
        // A spreadsheet pads a setting to the width of the grid.
        let unpadded = line.text.trim_end_matches(|c: char| c == delimiter || c.is_whitespace());
        let alone = unquoted(line.until(unpadded.len()));
        match KeyLine::of(alone) {
            Some(setting) => settings.push(setting),
            None if line.text.trim() == format!("sep={delimiter}") => continue,
            None => cells.push(line.split(delimiter).map(unquoted).collect()),
        }
        keys::check_version(&settings)?;
        keys::check_spelling(alone)?;
    }
    let rows = Rows { cells, has_character_cells: false };
    let mut draft = grid_file::read_rows(&settings, &rows)?;
    settle_empty_edge(&mut draft, &rows.cells, !titles.is_empty() || !settings.is_empty())?;
    Ok(draft)
}

fn unquoted(field: Span<'_>) -> Span<'_> {
    let field = field.trim();
    match field.text.strip_prefix('"').and_then(|rest| rest.strip_suffix('"')) {
        Some(inner) => field.from(1).until(inner.len()).trim(),
        None => field,
    }
}

/// Whether a line that was taken for a title could be a mistyped row. It could if it has several
/// fields, unless one of them has several words or the only filled one is a name such as `Map1`.
fn could_be_row(title: Span, delimiter: char) -> bool {
    let fields: Vec<Span> = title.split(delimiter).map(unquoted).collect();
    let filled = || fields.iter().filter(|field| !field.is_blank());
    let is_prose = filled().any(|field| field.words().count() > 1);
    let is_name = filled().count() == 1 && titles::is_plainly_a_name(fields[0]);
    fields.len() > 1 && !is_prose && !is_name
}

/// A blank outer row or column may be empty squares, or just the spreadsheet's margin. It is
/// refused as ambiguous if the grid marks empty squares elsewhere, or if it is the first row under
/// a title or setting. Otherwise it is read as squares, with a warning.
fn settle_empty_edge(draft: &mut Draft, rows: &[Vec<Span>], has_heading: bool) -> Result<()> {
    let column = |index: usize| rows.iter().map(|row| row[index]).collect::<Vec<_>>();
    let edges = [
        ("first row", rows[0].clone()),
        ("last row", rows[rows.len() - 1].clone()),
        ("first column", column(0)),
        ("last column", column(rows[0].len() - 1)),
    ];
    let empty = edges.iter().find(|(_, cells)| cells.iter().all(|cell| cell.is_blank()));
    let Some((edge, cells)) = empty else { return Ok(()) };
    let is_under_heading = has_heading && *edge == edges[0].0;
    if is_under_heading || rows.iter().flatten().any(|cell| cell.text.contains(EMPTY)) {
        return Err(cells[0].error(format!(
            "the {edge} is blank, and may be squares or a margin: remove it, or write . in it"
        )));
    }
    let size = draft.setup.size();
    draft.warnings.push(format!("the grid was read as {size}: its blank {edge} is empty squares"));
    Ok(())
}
