//! Reads settings and a grid: our own cave file, aima-java's grids and plain ones.

use super::{
    cell::{self, Cell},
    draft::Draft,
    keys::{self, KeyLine},
    rows::{self, Rows},
    text::Span,
};
use crate::{
    error::Result,
    game::kinds::GameKind,
    world::{
        cave::{Culprit, Setting, Thing},
        grid::{Pose, Square},
    },
};

/// Reads a grid and its settings. `lines` includes blank lines, which may be rows of empty squares.
pub fn read<'a>(lines: &[Span<'a>]) -> Result<Draft<'a>> {
    let settings: Vec<KeyLine> = lines.iter().filter_map(|&line| KeyLine::of(line)).collect();
    keys::check_version(&settings)?;
    for &line in lines.iter().filter(|&&line| !cell::is_row(line)) {
        keys::check_spelling(line)?;
    }
    let grid: Vec<Span> = lines.iter().copied().filter(|line| !line.text.contains(':')).collect();
    read_rows(&settings, &rows::cut(&grid, !settings.is_empty())?)
}

pub fn read_rows<'a>(settings: &[KeyLine<'a>], rows: &Rows<'a>) -> Result<Draft<'a>> {
    let spans = || rows.cells.iter().flatten().copied();
    let cells = spans().map(Cell::read).collect::<Result<Vec<_>>>()?;
    let size = rows::measure(&rows.cells)?;

    let mut draft = Draft::new(size, rows.cells[0][0]);
    for (index, (span, cell)) in spans().zip(&cells).enumerate() {
        place(&mut draft, rows::square_of(index, size), cell, span)?;
    }
    let is_plain = rows.has_character_cells || spans().any(|span| span.text == "-");
    if is_plain {
        settle_plain_grid(&mut draft, rows, settings.is_empty());
    }
    let mut starts = cells.iter().flat_map(|cell| &cell.starts);
    keys::apply(settings, &mut draft.setup, starts.any(|start| start.player.is_some()))?;
    // With no wall and no supmuw, only its golds can have made the grid Wumplus.
    let is_by_golds = [Thing::Wall, Thing::Supmuw].iter().all(|&it| draft.setup.all(it).is_empty());
    let is_wumplus = draft.setup.rules.game.name == GameKind::Wumplus.name();
    if is_wumplus && is_by_golds && keys::value_of(settings, "game").is_none() {
        let warning = "the grid has several golds, so it was read as Wumplus: for the book's rules, \
                       begin the file with \"game: classic\"";
        draft.warnings.push(warning.to_owned());
    }
    for key in Setting::ALL.iter().map(|setting| setting.name()) {
        draft.places.extend(keys::value_of(settings, key).map(|span| (Culprit::Key(key), span)));
    }
    Ok(draft)
}

fn place<'a>(draft: &mut Draft<'a>, square: Square, cell: &Cell, span: Span<'a>) -> Result<()> {
    draft.places.push((Culprit::Square(square), span));
    for &thing in &cell.things {
        draft.put(thing, square, span);
    }
    for start in &cell.starts {
        let pose = Pose::new(square, start.facing);
        if draft.setup.starts[start.player.unwrap_or(0)].replace(pose).is_some() {
            let cause = "this is a second start for one player (a duel has 1> and 2>)";
            return Err(start.span.error(cause));
        }
    }
    Ok(())
}

/// A plain grid need not mark its start, and a border round it looks like rows of empty squares.
/// Either way the warning gives the size, by which the user can tell.
fn settle_plain_grid(draft: &mut Draft, rows: &Rows, may_assume_start: bool) {
    let size = draft.setup.size();
    let is_dashes = |row: &Vec<Span>| row.iter().all(|cell| cell.text == "-");
    if may_assume_start && draft.setup.starts[0].is_none() {
        draft.assume_start();
    } else if rows.cells.first().is_some_and(is_dashes) && rows.cells.last().is_some_and(is_dashes)
    {
        draft.warnings.push(format!(
            "the grid was read as {size}: its first and last lines of dashes are rows, not a border"
        ));
    }
}
