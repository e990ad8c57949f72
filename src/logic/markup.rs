//! Refuses the marks of LaTeX and Markdown where they let a sentence be read in two ways.

use crate::error::{Error, Place, Result, error};

/// `read` gives what a text means, if it can be read.
pub fn check<T: PartialEq>(text: &str, read: fn(&str) -> Result<T>) -> Result<()> {
    // With no early exit, the compiler looks at many bytes at a time.
    if !text.bytes().fold(false, |found, byte| found | matches!(byte, b'$' | b'\\' | b'`' | b'#')) {
        return Ok(());
    }
    let end = [text.find(['#', '%']), text.find("//")].into_iter().flatten().min();
    let (sentence, comment) = text.split_at(end.unwrap_or(text.len()));
    let is_numbering = matches!(comment.as_bytes(), [b'#', b'0'..=b'9', ..]);
    if is_numbering && sentence.ends_with(char::is_alphabetic) {
        let cause = "\"#\" begins a comment: put a space before it, or write a name as in Room_1";
        return Err(after(sentence, cause));
    }
    check_tildes(sentence)?;
    check_spans(sentence, read)
}

/// LaTeX prints `\neg~A` as ¬ A, and not as ¬¬A.
fn check_tildes(text: &str) -> Result<()> {
    let has_command = text.match_indices('\\').any(|(at, _)| {
        !text[..at].ends_with('/') && text[at + 1..].starts_with(char::is_alphabetic)
    });
    let mathematics = text.find('$').unwrap_or(text.len());
    let may_be_space = |&at: &usize| {
        let is_joined =
            text[..at].ends_with(|last: char| last.is_alphabetic() || ":.".contains(last));
        at > mathematics || (has_command && is_joined)
    };
    let cause = r#"in LaTeX "~" is a space: write \lnot for "not", or else a plain space"#;
    let tilde = text.match_indices('~').map(|(at, _)| at).find(may_be_space);
    tilde.map_or(Ok(()), |at| Err(after(&text[..at], cause)))
}

/// Dollar signs, backticks, `\(` and `\[` are stepped over. But in `not $A \land B$` they may have
/// been meant as brackets, so the text is read in both ways, and those must agree.
fn check_spans<T: PartialEq>(text: &str, read: fn(&str) -> Result<T>) -> Result<()> {
    let marks = [text.find(['$', '`']), text.find(r"\("), text.find(r"\[")];
    let Some(first) = marks.into_iter().flatten().min() else { return Ok(()) };
    if text.matches('`').count() == 1 {
        let before = text.split('`').next().unwrap_or_default();
        return Err(after(before, "this \"`\" has no partner, and a name cannot hold one"));
    }
    let replacements = [("$$", "$"), (r"\(", "("), (r"\[", "("), (r"\)", ")"), (r"\]", ")")];
    let replaced =
        replacements.iter().fold(text.to_owned(), |text, (from, to)| text.replace(from, to));
    let pieces = replaced.split(['$', '`']).zip([")", "("].into_iter().cycle());
    let bracketed: String = pieces.flat_map(|(piece, bracket)| [bracket, piece]).skip(1).collect();
    match [text, &bracketed].map(read) {
        [Ok(one), Ok(other)] if one != other => Err(after(
            &text[..first],
            "the marks round a part of this sentence may be meant as brackets: write round \
             brackets, as in (A | B) & C",
        )),
        _ => Ok(()),
    }
}

/// An error at the place that follows this text.
fn after(before: &str, cause: &str) -> Error {
    error!(Syntax, "{cause}").at(Place { line: None, column: before.chars().count() + 1 })
}
