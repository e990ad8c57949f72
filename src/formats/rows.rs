//! Cuts a grid's lines into cells: words, as in a cave file, or single characters, as in plain
//! grids and aima-java's compact ones.

use super::text::Span;
use crate::error::Result;

/// The lines may include blank ones. Also says whether the grid has a character a cell.
pub fn cells<'a>(lines: &[Span<'a>], has_keys: bool) -> Result<(Vec<Vec<Span<'a>>>, bool)> {
    let filled: Vec<Span> =
        lines.iter().map(|line| line.trim()).filter(|line| !line.text.is_empty()).collect();
    let words: Vec<Vec<Span>> = filled.iter().map(|line| line.words().collect()).collect();
    let characters = |rows: &[Span<'a>]| {
        rows.iter()
            .map(|row| row.characters().map(|(_, cell)| cell).collect())
            .collect::<Vec<Vec<_>>>()
    };
    let has = |wanted: &[char]| filled.iter().any(|line| line.text.contains(wanted));

    if !has_keys && has(&['S', 's']) && !has(&['.', '-', '\t']) {
        // aima-java's empty squares are spaces, so a line of them is a row.
        let rows: Vec<Span> = lines.iter().copied().filter(|line| !line.text.is_empty()).collect();
        let fits_words = words.len() == rows.len()
            && words.iter().all(|row| row.len() == words[0].len() && row.len() > 1);
        let is_spaced =
            words.iter().flatten().all(|word| word.text.len() == 1 && word.column % 2 == 1);
        let fits_characters = rows.iter().all(|row| row.text.len() == rows[0].text.len());
        match (fits_words, fits_characters && !is_spaced) {
            (true, true) => {
                return Err(rows[0].error(
                    "a space here may be an empty square or just part two cells: write . for each \
                     empty square",
                ));
            }
            (true, false) => {}
            (false, _) => {
                return match rows.windows(2).find(|pair| pair[1].line > pair[0].line + 1) {
                    Some(pair) => Err(pair[1].error(
                        "the blank line above may be a row that lost its spaces: write . for each \
                         empty square",
                    )),
                    None => Ok((characters(&rows), true)),
                };
            }
        }
    }
    let is_compact = !words.is_empty() && words.iter().all(|row| row.len() == 1);
    Ok(if is_compact { (characters(&filled), true) } else { (words, false) })
}
