//! Reads a whole knowledge base: a sentence a line, or a DIMACS file.

use super::{
    Names, Sentence, dimacs,
    label::{Role, announces_conclusion},
};
use crate::error::{Error, Place, Result, error, quoted, require};

// These limits keep the work on one text within 1 GB of memory.
const MOST_LINES: usize = 4_000_000;
const MOST_NAMES: usize = 2_400_000;
const LARGEST: usize = 8_000_000;

/// Alone on a line with more to follow, these words are taken for headings and not for symbols.
const SURE_HEADINGS: [&str; 4] = ["therefore", "thus", "hence", "conclusion"];

/// Pairs a sentence with the number of its line, counted from 1.
pub type NumberedSentence = (Sentence<usize>, usize);

impl Names {
    /// Reads every sentence of the text. An error has its line. A line that is marked as a
    /// conclusion is an error too, since all that is read here will count as true.
    pub fn parse_lines(&mut self, text: &str) -> Result<Vec<NumberedSentence>> {
        match self.parse_argument(text)? {
            (sentences, None) => Ok(sentences),
            (_, Some((_, line))) => Err(misplaced_conclusion(line)),
        }
    }

    /// Reads every sentence of the text, and returns apart a conclusion such as `∴ Wet`, if any.
    pub fn parse_argument(
        &mut self,
        text: &str,
    ) -> Result<(Vec<NumberedSentence>, Option<NumberedSentence>)> {
        let lines: Vec<&str> = lines_of(text).take(MOST_LINES + 1).collect();
        require!(lines.len() <= MOST_LINES, TooLarge, "a text has at most 4,000,000 lines");
        if dimacs::recognises(&lines) {
            return Ok((dimacs::read(&lines, self)?, None));
        }
        let (mut told, mut conclusion) = (Vec::new(), None);
        // `## Conclusion` is a comment and `Goal` is a symbol, but each may be meant as a heading.
        let (mut heading, mut size, known) = (None, 0, self.len());
        for (line, number) in lines.iter().zip(1..) {
            let (role, mut sentences) =
                self.parse_line(line).map_err(|error| on_line(error, number))?;
            size += sentences.iter().map(Sentence::size).sum::<usize>();
            require!(
                size <= LARGEST && self.len() - known <= MOST_NAMES,
                TooLarge,
                "a text has at most 2,400,000 different symbols, and 8,000,000 symbols and \
                 connectives in all"
            );
            match role {
                Role::Conclusion if conclusion.is_none() && sentences.len() == 1 => {
                    conclusion = sentences.pop().map(|sentence| (sentence, number));
                    heading = None;
                    continue;
                }
                Role::Conclusion => return Err(misplaced_conclusion(number)),
                Role::Unknown(label) => self.caution(format!(
                    "{} is read as a label, so what follows it is told as true.",
                    quoted(&label)
                )),
                Role::Plain | Role::Knowledge { .. } => {}
            }
            if let Some(heading) = heading.take_if(|_| !sentences.is_empty()) {
                self.caution(format!("What follows {} is told as true.", quoted(heading)));
            }
            let may_be_heading = matches!(sentences[..], [] | [Sentence::Symbol(_)]);
            if may_be_heading && number < lines.len() && is_heading(line) {
                let is_sure = SURE_HEADINGS.iter().any(|word| line.to_lowercase().contains(word));
                if is_sure && !sentences.is_empty() {
                    return Err(misplaced_conclusion(number));
                }
                heading = Some(line.trim());
            }
            told.extend(sentences.into_iter().map(|sentence| (sentence, number)));
        }
        Ok((told, conclusion))
    }
}

/// Splits the text into lines, which may end as on Unix, on Windows or on old Macs.
pub fn lines_of(text: &str) -> impl Iterator<Item = &str> {
    text.trim_start_matches('\u{feff}').lines().flat_map(|line| line.split('\r'))
}

/// `α` and `Goal^3` are more likely to be facts.
fn is_heading(line: &str) -> bool {
    !line.contains(|next: char| next.is_numeric() || next == 'α') && announces_conclusion(line)
}

/// Makes the error for a conclusion on this line, where only true sentences may stand.
pub fn misplaced_conclusion(line: usize) -> Error {
    let cause = error!(
        Syntax,
        "this line would be told as true, but it marks a conclusion: give that as the question"
    );
    on_line(cause, line)
}

/// Returns the error with its place set to this line.
pub fn on_line(error: Error, number: usize) -> Error {
    let column = error.place().map_or(1, |place| place.column);
    error.at(Place { line: Some(number), column })
}
