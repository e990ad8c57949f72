//! The title above a file. A line is one only if it cannot be a mistyped row, key or statement.

use rustc_hash::FxHashSet;

use super::{
    cell::{self, Cell},
    keys, remark,
    text::Span,
    wsu,
};
use crate::world::grid::Size;

const MOST_LINES: usize = 3;
/// Words that somebody might write in a cell, in place of its symbol.
const CELL_NAMES: [&str; 12] = [
    "pit", "wumpus", "gold", "supmuw", "wall", "empty", "start", "agent", "player", "breeze",
    "stench", "glitter",
];
/// Words of titles that happen to be spelt almost wholly with the letters of cells.
const TITLE_WORDS: [&str; 3] = ["map", "maps", "wumpus"];

/// How many of the first lines are the title, with its underline. None of the lines is blank.
pub fn count(lines: &[Span]) -> usize {
    let mut rows = lines.iter().map(|&line| remark::without(line));
    let grid = rows.rfind(|&line| !line.is_blank() && cell::is_row(line)).map(Shape::of);
    let is_title = |&&line: &&Span| {
        is_prose(line)
            && !line.words().any(|word| word.text == ".")
            && !could_be_setting(line)
            && !wsu::could_be_statement(line)
            && !grid.is_some_and(|grid| grid.admits(line) || grid.admits(remark::without(line)))
    };
    let count = lines.iter().take(MOST_LINES).take_while(is_title).count();
    match lines[count..] {
        [line, next, ..] if count > 0 && is_underline(line.text.trim(), next.text.trim()) => {
            count + 1
        }
        _ => count,
    }
}

/// Dashes as long as the next line are the top row of a plain grid.
fn is_underline(line: &str, next: &str) -> bool {
    line.chars().all(|c| c == '=')
        || (line.chars().all(|c| c == '-') && (line.len() != next.len() || next.contains(' ')))
}

/// Whether the line has a word that is no cell, or a size such as `4x4`.
fn is_prose(line: Span) -> bool {
    line.words().map(bare).any(|word| {
        let is_word = word.chars().count() >= 3
            && word.starts_with(|c: char| c.is_ascii_alphabetic() || !c.is_ascii())
            && !word.contains(cell::EMPTY)
            && (is_title_word(&word) || strange_letters(&word) > 0);
        is_word || is_size(&word)
    })
}

fn key_of(line: Span) -> Option<String> {
    line.text.split_once([':', '=']).map(|(key, _)| key.trim().to_ascii_lowercase())
}

/// Whether the line says that it is a title, as `title: …` does.
pub fn has_key(line: Span) -> bool {
    matches!(key_of(line).as_deref(), Some("title" | "name"))
}

fn could_be_setting(line: Span) -> bool {
    let is_one_word = |key: String| !key.is_empty() && !key.contains(char::is_whitespace);
    !has_key(line) && (key_of(line).is_some_and(is_one_word) || keys::rules_out_title(line))
}

/// What the rows of the file's grid look like.
#[derive(Clone, Copy)]
struct Shape {
    width: usize,
    has_character_cells: bool,
}

impl Shape {
    fn of(row: Span) -> Self {
        match row.words().count() {
            1 => Self { width: row.text.trim().chars().count(), has_character_cells: true },
            width => Self { width, has_character_cells: false },
        }
    }

    /// Whether the line could be a mistyped row of this grid.
    fn admits(self, line: Span) -> bool {
        let words: Vec<Span> = line.words().take(Size::LONGEST_SIDE).collect();
        match words[..] {
            [] => false,
            [word] => self.admits_characters(word),
            _ => self.admits_words(&words),
        }
    }

    /// Rows such as `OOPO` and `P__P`.
    fn admits_characters(self, word: Span) -> bool {
        let (length, bare) = (word.text.chars().count(), bare(word));
        if is_size(&bare) {
            return false;
        }
        let is_as_wide = self.has_character_cells && length.abs_diff(self.width) <= 1;
        is_as_wide || (strange_letters(&bare) <= 1 && !is_title_word(&bare))
    }

    /// Rows such as `. . Pit`, `gold . P` and `--P- top`.
    fn admits_words(self, words: &[Span]) -> bool {
        // A title may begin with `#`, as a heading in Markdown does.
        let after_hash = &words[usize::from(words[0].text == "#")..];
        let is_run_of_cells = |word: &Span| {
            word.text.len() > 1
                && word.text.contains(cell::EMPTY)
                && strange_letters(word.text) == 0
        };
        let has_cells = (is_run_of_cells(&words[0]) && self.has_character_cells)
            || after_hash.windows(2).any(|pair| pair.iter().all(|&word| is_symbolic(word)));
        let could_be_cell = |&word: &Span| {
            let is_repeated = || words.iter().filter(|other| other.text == word.text).count() > 1;
            is_symbolic(word) || CELL_NAMES.contains(&bare(word).as_str()) || is_repeated()
        };
        let likely_cells = words.iter().filter(|word| could_be_cell(word)).count();
        let is_all_cells = likely_cells == words.len() && after_hash.len() > 1;
        let is_half_cells = 2 * likely_cells >= words.len() && words.len() == self.width;
        has_cells || is_all_cells || is_half_cells
    }
}

/// A cell, or one character that may stand for one.
fn is_symbolic(word: Span) -> bool {
    let is_one_sign = word.text.chars().count() == 1 && word.text.parse::<u8>().is_err();
    is_one_sign || (Cell::read(word).is_ok() && !is_title_word(&bare(word)))
}

/// Whether a word is one such as `Map1` or `4x4`, which nobody would write in a cell.
pub fn is_plainly_a_name(word: Span) -> bool {
    let word = bare(word);
    is_size(&word) || (is_title_word(&word) && !CELL_NAMES.contains(&word.as_str()))
}

fn is_title_word(word: &str) -> bool {
    TITLE_WORDS.contains(&word.trim_end_matches(|c: char| c.is_ascii_digit() || c == '_'))
}

/// How many different letters the word has that no cell uses.
fn strange_letters(word: &str) -> usize {
    let is_strange = |&c: &char| c.is_alphabetic() && !cell::is_symbol(c);
    word.chars().filter(is_strange).collect::<FxHashSet<char>>().len()
}

/// The word in lower case, without the punctuation round it.
fn bare(word: Span) -> String {
    word.text.trim_matches(|c: char| ":,;#\"'()!".contains(c)).to_ascii_lowercase()
}

fn is_size(word: &str) -> bool {
    word.contains('x') && word.parse::<Size>().is_ok()
}
