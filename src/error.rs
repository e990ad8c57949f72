//! The one error type: something that a person gave us is wrong, and this says what.

/// Bad input, with a message that names the cause.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct Error(pub(crate) String);

pub type Result<T, E = Error> = std::result::Result<T, E>;

/// An [`Error`] from a format string.
macro_rules! error {
    ($($message:tt)*) => { $crate::error::Error(format!($($message)*)) };
}

/// Returns an [`Error`] unless the condition holds.
macro_rules! require {
    ($condition:expr, $($message:tt)*) => {
        if !$condition {
            return Err($crate::error::error!($($message)*).into());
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
