//! UC Irvine's CS 171 files: width, height, the wumpus, the gold, a count and the pits, from 0.

use super::{
    draft::{Draft, check_plain},
    text::Span,
};
use crate::{
    error::{Error, Result, quoted},
    words::counted,
    world::{
        cave::{Cave, Thing},
        grid::{Pose, Size, Square},
    },
};

/// A UCI file is all numbers, but one with a slip in it is still recognised.
pub(super) fn recognises(lines: &[Span]) -> bool {
    let words = || lines.iter().flat_map(|line| line.words());
    let numbers = words().filter(|word| word.is_number()).count();
    4 * numbers > 3 * words().count()
}

pub(super) fn read<'a>(lines: &[Span<'a>]) -> Result<Draft<'a>> {
    let mut words = lines.iter().flat_map(|line| line.words());
    let end = lines[lines.len() - 1].trim().end();
    let mut number = |what: &str| {
        let word = words.next().ok_or_else(|| end.error(format!("the file ends before {what}")))?;
        let value = word.text.parse::<usize>().map_err(|_| {
            word.error(format!(
                "{} is not a whole number from 0, as {what} must be",
                quoted(word.text)
            ))
        })?;
        Ok::<_, Error>((value, word))
    };
    let ((width, first), (height, _)) = (number("the width")?, number("the height")?);
    let size = Size::new(width, height).map_err(|error| match lines[0].words().count() {
        1 => first.error(format!(
            "the first line has only the number {width}, where the width and the height should be, as in \"4 4\""
        )),
        _ => first.locate(error),
    })?;
    let square = |x: usize, y: usize| {
        (x < width && y < height).then(|| Square::new(x as u8 + 1, y as u8 + 1))
    };
    let mut draft = Draft::new(size, first);
    draft.setup.starts[0] = Some(Pose::CORNER);
    for thing in [Thing::Wumpus, Thing::Gold] {
        let ((x, span), (y, _)) =
            (number(&format!("the {thing}'s x"))?, number(&format!("the {thing}'s y"))?);
        let off = || {
            span.error(format!("the {thing} at {x} {y} is off the {size} board, counting from 0"))
        };
        draft.put(thing, square(x, y).ok_or_else(off)?, span);
    }
    let ((count, _), mut dropped) = (number("the number of pits")?, 0);
    for pit in 1..=count {
        let what = format!("pit {pit} of {count}");
        let ((x, span), (y, _)) = (number(&what)?, number(&what)?);
        // The course's generator writes such pits, and its simulator ignores them.
        match square(x, y) {
            Some(square) => draft.put(Thing::Pit, square, span),
            None => dropped += 1,
        }
    }
    let pits = counted(count, "pit");
    if let Some(extra) = words.next() {
        return Err(extra.error(format!("the file goes on after the {pits} that it announces")));
    }
    draft.warnings.extend((dropped > 0).then(|| {
        format!(
            "{dropped} of the {pits} lay off the board, and went unused as in the course's \
             simulator"
        )
    }));
    Ok(draft)
}

/// Writes the cave in the UCI format, or fails if that format cannot hold it.
pub fn write(cave: &Cave) -> Result<String> {
    let [wumpus, gold] = check_plain(cave, "UCI")?;
    let line = |Square { x, y }| format!("{}\t{}\n", x - 1, y - 1);
    let (size, pits) = (cave.size(), cave.all(Thing::Pit));
    let list: String = pits.iter().map(line).collect();
    Ok(format!(
        "{}\t{}\n{}{}{}\n{list}",
        size.width(),
        size.height(),
        line(wumpus),
        line(gold),
        pits.len()
    ))
}
