//! The files of Larry Holder's simulator at Washington State: `size N`, then `wumpus X Y`,
//! `gold X Y` and any number of `pit X Y`.

use super::{
    draft::{Draft, check_plain},
    text::Span,
};
use crate::{
    error::{Result, quoted, require},
    named,
    world::{
        cave::{Cave, Scoring, Thing},
        grid::{Pose, Size, Square},
    },
};

const KEYWORDS: [&str; 4] = ["pit", "wumpus", "gold", "size"];
/// What each keyword places.
const PLACED: [Option<Thing>; 4] = [Some(Thing::Pit), Some(Thing::Wumpus), Some(Thing::Gold), None];

pub(super) fn recognises(lines: &[Span]) -> bool {
    let statements = lines.iter().filter(|&&line| is_statement(line)).count();
    statements > 0 && 2 * statements >= lines.len()
}

/// A statement, or a line that may be a mistyped one: `pitt 3 1`, `pit (3,1)`, `gold at 2 3`.
pub(super) fn could_be_statement(line: Span) -> bool {
    let parts = line.text.split(|c: char| !c.is_alphanumeric()).filter(|part| !part.is_empty());
    let (numbers, words): (Vec<&str>, Vec<&str>) =
        parts.partition(|part| part.parse::<u8>().is_ok());
    let names_thing = words.first().is_some_and(|first| named::find("", &KEYWORDS, first).is_ok());
    let is_glued = |word: &&str| {
        let keyword = word.trim_end_matches(|c: char| c.is_ascii_digit());
        keyword != *word && named::find("", &KEYWORDS, keyword).is_ok()
    };
    is_statement(line)
        || (numbers.len() >= 2 && (words.len() == 1 || names_thing))
        || (!numbers.is_empty() && words.first().is_some_and(is_glued))
}

fn is_statement(line: Span) -> bool {
    let mut words = line.words().map(|word| word.text);
    words.next().is_some_and(|first| named::find("", &KEYWORDS, first).is_ok())
        && words
            .next()
            .is_some_and(|second| second.starts_with(|c: char| c.is_ascii_digit() || c == '-'))
}

pub(super) fn read<'a>(lines: &[Span<'a>]) -> Result<Draft<'a>> {
    let mut words = lines.iter().flat_map(|line| line.words());
    let (mut side, mut things) = (None, Vec::new());
    while let Some(keyword) = words.next() {
        let index =
            named::find("word", &KEYWORDS, keyword.text).map_err(|error| keyword.locate(error))?;
        let mut number = || {
            let word = words
                .next()
                .filter(|word| word.line == keyword.line)
                .ok_or_else(|| keyword.error(format!("\"{}\" lacks a number", KEYWORDS[index])))?;
            word.text.parse::<u8>().map_err(|_| {
                word.error(format!("{} is not a number from 1 to 64", quoted(word.text)))
            })
        };
        if let Some(thing) = PLACED[index] {
            things.push((thing, Square::new(number()?, number()?), keyword));
        } else if side.replace((number()?, keyword)).is_some() {
            return Err(keyword.error("the size is given twice"));
        }
    }
    let (side, first) =
        side.ok_or_else(|| lines[0].trim().error("the file has no \"size\" line"))?;
    let mut draft = Draft::new(
        Size::new(side.into(), side.into()).map_err(|error| first.locate(error))?,
        first,
    );
    (draft.setup.starts[0], draft.setup.rules.scoring) = (Some(Pose::CORNER), Scoring::Wsu);
    for (thing, square, span) in things {
        let square = draft.setup.size().check(square).map_err(|error| span.locate(error))?;
        draft.put(thing, square, span);
        // The course's simulator would play only one of them.
        if thing != Thing::Pit && draft.setup.all(thing).len() > 1 {
            return Err(span.error(format!("this is a second {thing}, but the format holds one")));
        }
    }
    if draft.setup.all(Thing::Wumpus).is_empty() {
        draft.warnings.push("there is no \"wumpus\" line, so the cave has none".to_owned());
    }
    Ok(draft)
}

/// Writes the cave in the WSU format, or fails if that format cannot hold it.
pub fn write(cave: &Cave) -> Result<String> {
    let ([wumpus, gold], size) = (check_plain(cave, "WSU")?, cave.size());
    require!(
        size.width() == size.height(),
        Unsupported,
        "a WSU file cannot hold a {size} cave: it must be square"
    );
    let things = [("wumpus", wumpus), ("gold", gold)]
        .into_iter()
        .chain(cave.all(Thing::Pit).iter().map(|pit| ("pit", pit)));
    let lines: String = things.map(|(name, Square { x, y })| format!("{name} {x} {y}\n")).collect();
    Ok(format!("size {}\n{lines}", size.width()))
}
