//! Reads a whole knowledge base: a sentence a line, or a DIMACS file.

use super::{Names, Scanner, Sentence, dimacs};
use crate::error::{Error, Place, Result, error};

const QUESTION_LABELS: [&str; 5] = ["conclusion", "query", "question", "goal", "prove"];

/// A sentence, and the number of its line, from 1.
pub type NumberedSentence = (Sentence<usize>, usize);

impl Names {
    /// Reads every sentence of the text. An error has its line.
    pub fn parse_lines(&mut self, text: &str) -> Result<Vec<NumberedSentence>> {
        let text = text.trim_start_matches('\u{feff}').replace("\r\n", "\n");
        let lines: Vec<&str> = text.split(['\n', '\r']).collect();
        if dimacs::recognises(&lines) {
            return dimacs::read(&lines, self);
        }
        let filled =
            lines.iter().zip(1..).filter(|(line, _)| !Scanner::new(line).rest().is_empty());
        let read = |(line, number): (&&str, usize)| {
            let label = line.split_once(':').map(|(label, _)| label.trim().to_lowercase());
            if label.is_some_and(|label| QUESTION_LABELS.contains(&label.as_str())) {
                let cause =
                    error!(Syntax, "this line would be told as true: give it as the question");
                return Err(on_line(cause, number));
            }
            Ok((self.parse(line).map_err(|error| on_line(error, number))?, number))
        };
        filled.map(read).collect()
    }
}

/// The same error, placed on this line.
pub fn on_line(error: Error, number: usize) -> Error {
    let column = error.place().map_or(1, |place| place.column);
    error.at(Place { line: Some(number), column })
}
