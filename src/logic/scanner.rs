//! A place in a text that is being read.

use std::fmt::Display;

use crate::error::{Error, Place, error};

/// LaTeX's commands that only change how a formula looks.
const LAYOUT_COMMANDS: &str = "left right big bigl bigr Big Bigl Bigr quad qquad enspace \
    text textit textrm textbf texttt textsf mathit mathrm mathbf mathtt mathsf mbox item \
    emph textsc mathcal boldsymbol mathbin mathrel operatorname displaystyle";
/// Word and slides break lines with the last three.
const LINE_ENDS: [char; 5] = ['\n', '\r', '\u{b}', '\u{2028}', '\u{2029}'];
const SUBSCRIPTS: [char; 10] = ['₀', '₁', '₂', '₃', '₄', '₅', '₆', '₇', '₈', '₉'];
const SUPERSCRIPTS: [char; 10] = ['⁰', '¹', '²', '³', '⁴', '⁵', '⁶', '⁷', '⁸', '⁹'];

/// It steps over white space, comments, and the layout of LaTeX and Markdown by itself. Copy it to
/// look ahead, or to report an earlier place.
#[derive(Debug, Clone, Copy)]
pub struct Scanner<'a> {
    text: &'a str,
    rest: &'a str,
    /// Where the last thing that was read ended, in bytes.
    end: usize,
}

impl<'a> Scanner<'a> {
    pub fn new(text: &'a str) -> Self {
        Self { text, rest: without_layout(text), end: 0 }
    }

    /// What has not been read yet. It never begins with anything that is stepped over.
    pub fn rest(&self) -> &'a str {
        self.rest
    }

    /// What has been read since that earlier copy was made.
    pub fn since(&self, earlier: Self) -> &'a str {
        &self.text[earlier.offset()..self.end]
    }

    /// Whether what comes next follows with no space before it.
    pub fn is_close(&self) -> bool {
        self.end > 0 && self.end == self.offset()
    }

    /// Whether this sign comes straight before, with no space.
    pub fn follows(&self, sign: char) -> bool {
        self.is_close() && self.text[..self.end].ends_with(sign)
    }

    /// Whether the last thing that was read is a full stop.
    pub fn is_after_full_stop(&self) -> bool {
        self.text[..self.end].ends_with('.')
    }

    /// Whether what comes next belongs to a LaTeX command that was stepped over.
    pub fn follows_command(&self) -> bool {
        self.text[self.end..self.offset()].ends_with(|last: char| last.is_ascii_alphabetic())
            && self.sees("{")
    }

    /// Whether this comes next, in either case.
    pub fn sees(&self, spelling: &str) -> bool {
        let next = self.rest.as_bytes().get(..spelling.len());
        next.is_some_and(|next| next.eq_ignore_ascii_case(spelling.as_bytes()))
    }

    /// Steps over the spelling if it comes next, and says whether it did.
    pub fn eat(&mut self, spelling: &str) -> bool {
        let is_next = self.sees(spelling);
        if is_next {
            self.advance(spelling.len());
        }
        is_next
    }

    /// Steps over the next character, and says whether there was one.
    pub fn eat_character(&mut self) -> bool {
        self.rest.chars().next().inspect(|next| self.advance(next.len_utf8())).is_some()
    }

    /// Gives the name that comes next, if it is in plain ASCII and what follows cannot be part of it.
    /// Such a name is read in the same way wherever it stands.
    pub fn plain_name(&self) -> Option<&'a str> {
        let belongs = |byte: &u8| {
            byte.is_ascii_alphanumeric() || matches!(byte, b',' | b'^' | b'_' | b'[' | b']')
        };
        let (name, after) = self.rest.split_at(self.rest.bytes().take_while(belongs).count());
        let next = after.as_bytes().trim_ascii_start();
        matches!(next, [] | [b'&' | b'|' | b')' | b'=' | b'-', ..] | [b'<', b'=' | b'-', ..])
            .then_some(name)
    }

    /// Steps over the characters that belong, which may be none, and returns them.
    pub fn take(&mut self, belongs: fn(&char) -> bool) -> &'a str {
        let taken = &self.rest[..self.rest.find(|next| !belongs(&next)).unwrap_or(self.rest.len())];
        if !taken.is_empty() {
            self.advance(taken.len());
        }
        taken
    }

    /// The same, for a name that may have LaTeX's braces round it.
    pub fn take_name(&mut self, belongs: fn(&char) -> bool) -> &'a str {
        let mut ahead = *self;
        let name = ahead.eat("{").then(|| ahead.take(belongs)).filter(|_| ahead.eat("}"));
        name.inspect(|_| *self = ahead).unwrap_or_else(|| self.take(belongs))
    }

    /// Steps over digits, which may be subscripts, and returns them as plain digits.
    pub fn take_digits(&mut self) -> String {
        plain_digits(self.take(|next| next.is_ascii_digit() || is_subscript(*next)))
    }

    /// Steps over the book's superscript for a time: `^3`, `^{3}` or `³`, with no space.
    pub fn take_time(&mut self) -> Option<String> {
        let mut ahead = *self;
        let digits = if !ahead.is_close() {
            ""
        } else if ahead.eat("^") && ahead.is_close() {
            ahead.take_name(char::is_ascii_digit)
        } else {
            ahead = *self;
            ahead.take(|&next| is_superscript(next))
        };
        (!digits.is_empty()).then(|| plain_digits(digits)).inspect(|_| *self = ahead)
    }

    /// A syntax error at this place.
    pub fn error(&self, cause: impl Display) -> Error {
        // What is missing at the end is missing before any comment.
        let before_comment = self.text.len() - self.text[self.end..].trim_start().len();
        let offset = if self.rest.is_empty() { before_comment } else { self.offset() };
        let column = self.text[..offset].chars().count() + 1;
        error!(Syntax, "{cause}").at(Place { line: None, column })
    }

    fn offset(&self) -> usize {
        self.text.len() - self.rest.len()
    }

    /// Steps over this number of bytes.
    pub fn advance(&mut self, bytes: usize) {
        self.end = self.offset() + bytes;
        self.rest = without_layout(&self.rest[bytes..]);
    }
}

pub fn is_subscript(character: char) -> bool {
    SUBSCRIPTS.contains(&character)
}

pub fn is_superscript(character: char) -> bool {
    SUPERSCRIPTS.contains(&character)
}

/// The same digits, none of them raised or lowered.
pub fn plain_digits(digits: &str) -> String {
    let plain = |digit| {
        let place = SUBSCRIPTS.iter().chain(&SUPERSCRIPTS).position(|&other| other == digit);
        place.map_or(digit, |place| char::from(b'0' + (place % 10) as u8))
    };
    digits.chars().map(plain).collect()
}

#[inline]
fn without_layout(text: &str) -> &str {
    // This runs after every sign and name, and mostly finds one space or nothing to step over.
    let text = text.strip_prefix(' ').unwrap_or(text);
    match text.as_bytes() {
        [] | [b'A'..=b'z', ..] if !text.starts_with(['\\', '`']) => text,
        [b'&' | b'|' | b'~' | b'(' | b')' | b'=', ..] => text,
        _ => without_any_layout(text),
    }
}

fn without_any_layout(mut text: &str) -> &str {
    loop {
        text = text.trim_start_matches(|next: char| next.is_whitespace() || next == '$');
        let length = match text.as_bytes() {
            [b'#' | b'%', ..] | [b'/', b'/', ..] => text.find(LINE_ENDS).unwrap_or(text.len()),
            // The line that opens a block of code in Markdown may name a language.
            [b'`', b'`', b'`', name @ ..] if name.iter().all(u8::is_ascii_lowercase) => text.len(),
            [b'`', ..] => 1,
            [b'*', b'*', ..] => 2,
            [b'<', b'b', b'r', b'>', ..] => 4,
            [b'\\', b',' | b';' | b':' | b'!' | b' ' | b'(' | b')' | b'[' | b']', ..] => 2,
            [b'\\', ..] => {
                let command = text[1..].split(|next: char| !next.is_ascii_alphabetic()).next();
                match LAYOUT_COMMANDS.split(' ').find(|&known| Some(known) == command) {
                    Some(command) => command.len() + 1,
                    None => return text,
                }
            }
            _ => return text,
        };
        text = &text[length..];
    }
}
