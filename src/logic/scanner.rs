//! A place in a text that is being read.

use std::fmt::Display;

use crate::error::{Error, Place, error};

/// It steps over white space by itself. Copy it to look ahead, or to report an earlier place.
#[derive(Debug, Clone, Copy)]
pub struct Scanner<'a> {
    text: &'a str,
    rest: &'a str,
}

impl<'a> Scanner<'a> {
    pub fn new(text: &'a str) -> Self {
        Self { text, rest: text.trim_start() }
    }

    /// What has not been read yet. It never begins with white space.
    pub fn rest(&self) -> &'a str {
        self.rest
    }

    /// Whether this comes next, in either case.
    pub fn sees(&self, spelling: &str) -> bool {
        self.rest.get(..spelling.len()).is_some_and(|next| next.eq_ignore_ascii_case(spelling))
    }

    /// Steps over the spelling if it comes next, and says whether it did.
    pub fn eat(&mut self, spelling: &str) -> bool {
        let is_next = self.sees(spelling);
        if is_next {
            self.rest = self.rest[spelling.len()..].trim_start();
        }
        is_next
    }

    /// Steps over the characters that belong, which may be none, and returns them.
    pub fn take(&mut self, belongs: fn(&char) -> bool) -> &'a str {
        let end = self.rest.find(|next| !belongs(&next)).unwrap_or(self.rest.len());
        let (taken, rest) = self.rest.split_at(end);
        self.rest = rest.trim_start();
        taken
    }

    /// A syntax error at this place.
    pub fn error(&self, cause: impl Display) -> Error {
        let read = &self.text[..self.text.len() - self.rest.len()];
        error!(Syntax, "{cause}").at(Place { line: None, column: read.chars().count() + 1 })
    }
}
