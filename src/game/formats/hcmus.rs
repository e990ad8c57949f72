//! The maps of Ho Chi Minh City University of Science: perhaps the side, then rows of cells joined
//! by dots, as in `-.BS.W.A`.

use super::{draft::Draft, rows, text::Span};
use crate::{
    error::{Result, error, quoted},
    world::{
        cave::{Arrows, Culprit, Scoring, Thing},
        grid::{Facing, Pose, Square, SquareSet},
    },
};

/// What later editions of the course add, and this game does not have.
const UNPLAYED: [(&str, &str); 4] = [
    ("P_G", "poisonous gas"),
    ("H_P", "a healing potion"),
    ("W_H", "the whiff of poisonous gas"),
    ("G_L", "the glow of a healing potion"),
];

/// Whether the lines are an HCMUS map. Dots alone do not show that, since `P.G` is also a row of a
/// plain grid. There must be a dash beside a dot, or else every dot must stand between two cells
/// and the file must have a `B` or begin with the side's length.
pub fn recognises(lines: &[Span]) -> bool {
    let (side, rows) = split_side(lines);
    let dotted: Vec<&str> = rows
        .iter()
        .map(|row| row.text.trim())
        .filter(|row| row.contains('.') && !row.contains(':'))
        .collect();
    let has_dash = dotted.iter().any(|row| row.contains(".-") || row.contains("-."));
    let is_joined =
        |row: &&str| row.split('.').all(|cell| cell.starts_with(|c: char| c.is_ascii_alphabetic()));
    let has_breeze = dotted.iter().any(|row| row.contains(['B', 'b']));
    let has_sign = has_dash || ((side.is_some() || has_breeze) && dotted.iter().all(is_joined));
    has_sign && 2 * dotted.len() > rows.len()
}

fn split_side<'a, 'b>(lines: &'b [Span<'a>]) -> (Option<Span<'a>>, &'b [Span<'a>]) {
    match lines {
        [first, rows @ ..] if first.trim().is_number() => (Some(first.trim()), rows),
        rows => (None, rows),
    }
}

/// Reads a map in the HCMUS format, from lines of which none is blank.
pub fn read<'a>(lines: &[Span<'a>]) -> Result<Draft<'a>> {
    let (side, lines) = split_side(lines);
    if let Some(line) = lines.iter().find(|line| line.text.contains(':')) {
        return Err(line.trim().error("a map has no settings: convert it to a cave file first"));
    }
    let cells: Vec<Vec<Span>> =
        lines.iter().map(|line| line.split('.').map(Span::trim).collect()).collect();
    let size = rows::measure(&cells)?;
    let is_square = size.width() == size.height();
    if let Some(side) = side.filter(|side| !is_square || side.text.parse() != Ok(size.width())) {
        return Err(
            side.error(format!("the side is given as {}, but the map is {size}", side.text))
        );
    }
    let mut draft = Draft::new(size, cells[0][0]);
    draft.setup.rules.scoring = Scoring::Hcmus;
    draft.setup.rules.arrows = Some(Arrows::Unlimited);
    let mut marks = Marks { breezes: SquareSet::empty(size), stenches: SquareSet::empty(size) };
    for (index, &cell) in cells.iter().flatten().enumerate() {
        read_cell(cell, rows::square_of(index, size), &mut draft, &mut marks)?;
    }
    if draft.setup.starts[0].is_none() {
        draft.assume_start();
    }
    marks.warn_if_wrong(&mut draft);
    Ok(draft)
}

fn read_cell<'a>(
    cell: Span<'a>,
    square: Square,
    draft: &mut Draft<'a>,
    marks: &mut Marks,
) -> Result<()> {
    draft.places.push((Culprit::Square(square), cell));
    let capitals = cell.text.to_ascii_uppercase();
    for (code, name) in UNPLAYED {
        if let Some(offset) = capitals.find(code) {
            let refusal = error!(Unsupported, "{code} is {name}, which this game does not have");
            return Err(cell.from(offset).locate(refusal));
        }
    }
    if cell.text == "-" {
        return Ok(());
    }
    let is_between = |c: char| c == ',' || c == '/' || c.is_whitespace();
    if cell.text.chars().all(is_between) {
        return Err(cell.error("a cell is missing here: write - for an empty square"));
    }
    for (letter, span) in cell.characters().filter(|&(c, _)| !is_between(c)) {
        let mut put = |thing| {
            if draft.setup.has(thing, square) {
                return Err(span.error(format!("a square holds only one {thing}")));
            }
            draft.put(thing, square, span);
            Ok(())
        };
        match letter.to_ascii_uppercase() {
            'P' => put(Thing::Pit)?,
            'W' => put(Thing::Wumpus)?,
            'G' => put(Thing::Gold)?,
            'B' => marks.breezes.set(square, true),
            'S' => marks.stenches.set(square, true),
            'A' if draft.setup.starts[0].is_some() => {
                return Err(span.error("this is a second start"));
            }
            'A' => draft.setup.starts[0] = Some(Pose::new(square, Facing::East)),
            _ => {
                let symbol = quoted(span.text);
                let cause = format!("unknown symbol {symbol}: a cell is - or any of A P W G B S");
                return Err(span.error(cause));
            }
        }
    }
    Ok(())
}

/// The percepts that a map spells out.
struct Marks {
    breezes: SquareSet,
    stenches: SquareSet,
}

impl Marks {
    /// Warns if the map's breezes and stenches disagree with its pits and wumpuses. A map that
    /// marks none is not checked, and nor are deadly squares, which most maps leave unmarked.
    fn warn_if_wrong(&self, draft: &mut Draft) {
        if self.breezes.is_empty() && self.stenches.is_empty() {
            return;
        }
        let setup = &draft.setup;
        let is_wrong = |&square: &Square| {
            let kills = setup.has(Thing::Pit, square) || setup.has(Thing::Wumpus, square);
            let differs = |marks: &SquareSet, source| {
                marks.contains(square) != setup.all(source).borders(square)
            };
            !kills && (differs(&self.breezes, Thing::Pit) || differs(&self.stenches, Thing::Wumpus))
        };
        let wrong: Vec<Square> = setup.size().squares().filter(is_wrong).collect();
        let place = match wrong[..] {
            [] => return,
            [only] => only.to_string(),
            [first, ..] => format!("{} squares, such as {first}", wrong.len()),
        };
        draft.warnings.push(format!(
            "the map's B and S are wrong on {place}: percepts follow its pits and wumpuses instead"
        ));
    }
}
