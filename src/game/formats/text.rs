//! Files as people save them, and errors that point into them.

use crate::error::{Error, Place, Result, error, require};

/// A cave file may have at most this many bytes.
pub const LARGEST_FILE: usize = 1_000_000;

/// Reads UTF-8, or the UTF-16 that a byte-order mark announces. A stray byte is replaced, so that
/// it is harmless in a comment and reported, with its place, anywhere else.
#[cfg(not(target_arch = "wasm32"))]
pub fn decode(bytes: &[u8]) -> Result<String> {
    check_length(bytes.len())?;
    let (text, ..) = encoding_rs::UTF_8.decode(bytes);
    Ok(text.into_owned())
}

pub fn check_length(bytes: usize) -> Result<()> {
    require!(
        bytes <= LARGEST_FILE,
        TooLarge,
        "a cave file is at most 1 MB, and this one is larger"
    );
    Ok(())
}

/// A piece of a file, with its line and column, both from 1.
#[derive(Debug, Clone, Copy)]
pub struct Span<'a> {
    pub text: &'a str,
    pub line: usize,
    pub column: usize,
}

impl<'a> Span<'a> {
    /// A syntax error here.
    pub fn error(self, cause: impl std::fmt::Display) -> Error {
        self.locate(error!(Syntax, "{cause}"))
    }

    pub fn locate(self, error: Error) -> Error {
        error.at(Place { line: Some(self.line), column: self.column })
    }

    /// The part from a byte offset on.
    pub fn from(self, offset: usize) -> Self {
        let column = self.column + self.text[..offset].chars().count();
        Self { text: &self.text[offset..], column, ..self }
    }

    pub fn until(self, offset: usize) -> Self {
        Self { text: &self.text[..offset], ..self }
    }

    /// The part before a piece of this span.
    pub fn before(self, piece: Self) -> Self {
        let offset = self.text.char_indices().nth(piece.column - self.column);
        self.until(offset.map_or(self.text.len(), |(offset, _)| offset))
    }

    pub fn is_blank(self) -> bool {
        self.text.trim().is_empty()
    }

    pub fn is_number(self) -> bool {
        self.text.parse::<i64>().is_ok()
    }

    /// The empty span just after this one.
    pub fn end(self) -> Self {
        self.from(self.text.len())
    }

    pub fn trim(self) -> Self {
        let rest = self.from(self.text.len() - self.text.trim_start().len());
        rest.until(rest.text.trim_end().len())
    }

    pub fn words(self) -> impl Iterator<Item = Self> {
        let mut rest = self;
        std::iter::from_fn(move || {
            rest = rest.trim();
            let word = rest.until(rest.text.find(char::is_whitespace).unwrap_or(rest.text.len()));
            rest = rest.from(word.text.len());
            (!word.text.is_empty()).then_some(word)
        })
    }

    /// The pieces between delimiters, empty ones included.
    pub fn split(self, delimiter: char) -> impl Iterator<Item = Self> {
        self.text.split(delimiter).scan(self.column, move |column, text| {
            let piece = Self { text, column: *column, ..self };
            *column += text.chars().count() + 1;
            Some(piece)
        })
    }

    pub fn characters(self) -> impl Iterator<Item = (char, Self)> {
        self.text.char_indices().zip(self.column..).map(move |((offset, character), column)| {
            (
                character,
                Self { text: &self.text[offset..offset + character.len_utf8()], column, ..self },
            )
        })
    }
}

/// Every line, without its `//` comment and with its spaces.
pub fn all_lines(text: &str) -> impl Iterator<Item = Span<'_>> {
    let text = text.trim_start_matches('\u{feff}').trim_end_matches(['\u{1a}']);
    let all = text.split('\n').flat_map(|line| line.trim_end_matches('\r').split('\r'));
    all.zip(1..).map(|(text, line)| Span {
        text: text.split("//").next().unwrap_or(""),
        line,
        column: 1,
    })
}
