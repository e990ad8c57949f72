//! Tells a file's format from its content. Every line is part of the cave, a comment, a title or
//! an error.

use super::{
    delimited,
    draft::Draft,
    grid_file, hcmus,
    text::{self, Span},
    titles, uci, unknown, wsu,
};
use crate::error::{Result, quoted};

impl<'a> Draft<'a> {
    /// Reads a file of any format.
    pub fn read(text: &'a str) -> Result<Self> {
        text::check_length(text.len())?;
        if text.contains('\0') {
            return Err(unknown::format("this is not text, or is UTF-16 with no byte-order mark"));
        }
        if text.trim_start().starts_with(['{', '[']) && text.contains("\":") {
            return Self::of_lines(text).map_err(|_| unknown::format("this is JSON"));
        }
        Self::of_lines(text)
    }

    fn of_lines(text: &'a str) -> Result<Self> {
        let mut lines: Vec<Span> = text::all_lines(text).collect();
        let filled: Vec<Span> = lines.iter().copied().filter(|line| !line.is_blank()).collect();
        let (titles, content) = filled.split_at(titles::count(&filled));
        if let Some(last_title) = titles.last() {
            if content.is_empty() {
                return Err(titles[0].trim().locate(unknown::format("there is no grid")));
            }
            lines.retain(|line| line.line > last_title.line);
        }
        let mut draft = if uci::recognises(content) {
            Self::taken_for("UCI", uci::read(content))?
        } else if wsu::recognises(content) {
            Self::taken_for("WSU", wsu::read(content))?
        } else if hcmus::recognises(content) {
            Self::taken_for("HCMUS", hcmus::read(content))?
        } else if let Some(delimiter) = delimited::delimiter(&lines) {
            delimited::read(titles, &lines, delimiter)?
        } else {
            unknown::check(&lines)?;
            grid_file::read(&lines)?
        };
        let skipped = titles.iter().map(|title| {
            format!("line {} was taken for a title: {}", title.line, quoted(title.text.trim()))
        });
        draft.warnings.splice(0..0, skipped);
        Ok(draft)
    }
}
