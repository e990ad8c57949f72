//! The one error type: what kind of thing went wrong, where, and why.

use std::fmt;

/// A request that was refused, with a message that names the cause.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Error {
    kind: ErrorKind,
    cause: String,
    place: Option<Place>,
}

/// What sort of refusal an [`Error`] is.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, serde::Serialize)]
#[cfg_attr(feature = "page", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum ErrorKind {
    /// The text is mistyped or damaged.
    Syntax,
    /// The file is in none of the formats that can be read.
    UnknownFormat,
    /// A later release made the file or the link.
    TooNew,
    /// The input is longer than its limit.
    TooLarge,
    /// The input was understood, but it breaks the rules of the game.
    Invalid,
    /// The move cannot be made in this position.
    IllegalMove,
    /// This game, agent or format cannot do what was asked.
    Unsupported,
    /// The work passed its budget before there was an answer.
    TooHard,
}

/// Where in a text an [`Error`] is. Lines and columns count from 1, and columns count characters.
#[derive(Debug, Clone, Copy, PartialEq, Eq, serde::Serialize)]
#[cfg_attr(feature = "page", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Place {
    /// `None` in a text that has no lines, such as a formula.
    pub line: Option<usize>,
    pub column: usize,
}

pub type Result<T, E = Error> = std::result::Result<T, E>;

impl Error {
    pub(crate) fn new(kind: ErrorKind, cause: String) -> Self {
        Self { kind, cause, place: None }
    }

    /// What sort of refusal it is.
    pub fn kind(&self) -> ErrorKind {
        self.kind
    }

    /// Where in the text it is, if it is about one place.
    pub fn place(&self) -> Option<Place> {
        self.place
    }

    /// The same error with its line of this text, for a caller who built that text and cannot see it.
    #[doc(hidden)]
    pub fn quoting(self, text: &str) -> Self {
        match self.place.and_then(|place| text.lines().nth(place.line.unwrap_or(1) - 1)) {
            Some(line) => self.reworded(|cause| format!("{cause}, in {}", quoted(line))),
            None => self,
        }
    }

    /// The message without its place.
    pub(crate) fn cause(&self) -> &str {
        &self.cause
    }

    pub(crate) fn at(self, place: Place) -> Self {
        Self { place: Some(place), ..self }
    }

    /// The same error, with more said before or after its cause.
    pub(crate) fn reworded(self, reword: impl FnOnce(&str) -> String) -> Self {
        Self { cause: reword(&self.cause), ..self }
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.place {
            Some(Place { line: Some(line), column }) => {
                write!(f, "line {line}, column {column}: ")?
            }
            Some(Place { line: None, column }) => write!(f, "column {column}: ")?,
            None => {}
        }
        f.write_str(&self.cause)
    }
}

impl std::error::Error for Error {}

/// An [`Error`] of this kind, from a format string.
macro_rules! error {
    ($kind:ident, $($cause:tt)*) => {
        $crate::error::Error::new($crate::error::ErrorKind::$kind, format!($($cause)*))
    };
}

/// Returns an [`Error`] of this kind unless the condition holds.
macro_rules! require {
    ($condition:expr, $kind:ident, $($cause:tt)*) => {
        let holds: bool = $condition;
        if !holds {
            return Err($crate::error::error!($kind, $($cause)*).into());
        }
    };
}

pub(crate) use {error, require};

/// Somebody's text, made short and printable enough to repeat in a message.
pub fn quoted(text: &str) -> String {
    const LONGEST: usize = 40;
    let printable = |c: char| if c.is_control() { '\u{fffd}' } else { c };
    let shown: String = text.chars().take(LONGEST).map(printable).collect();
    let cut = if text.chars().nth(LONGEST).is_some() { "…" } else { "" };
    format!("\"{shown}{cut}\"")
}
