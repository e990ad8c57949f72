//! Comments in another language's style, such as `# top`. They are refused, since `#` is a wall
//! and a seed may be any text.

use super::{cell, text::Span};
use crate::error::Result;

const MARKS: [&str; 5] = ["#", ";", "%", "--", "/*"];

/// The remark at the end of a line: a mark, and then a word that cannot be cells.
pub fn find(line: Span<'_>) -> Option<Span<'_>> {
    let is_prose = |word: &Span| {
        word.text.chars().filter(|c| c.is_alphabetic()).count() > 1
            && word.text.chars().any(|c| c.is_alphabetic() && !cell::is_symbol(c))
            && !word.text.contains(['-', ';'])
    };
    let words: Vec<Span> = line.words().collect();
    let last_prose = words.iter().rposition(is_prose)?;
    let is_mark = |word: &Span| MARKS.iter().any(|mark| word.text.starts_with(mark));
    // Of several marks the last is taken, as the others may be walls.
    words[..=last_prose].iter().copied().rfind(is_mark)
}

/// The line up to its remark.
pub fn without(line: Span<'_>) -> Span<'_> {
    find(line).map_or(line, |remark| line.before(remark))
}

pub fn refuse(line: Span) -> Result<()> {
    match find(line) {
        Some(remark) => Err(remark.error("if this is a comment: comments start with //")),
        None => Ok(()),
    }
}
