//! What Word, slides, PDF files and LaTeX do to the characters of a sentence, and how it is undone.

use std::borrow::Cow;

use super::{Scanner, token::Token};
use crate::error::{Error, Place, Result, error};

const GREEK_COMMANDS: &str = "alpha beta gamma delta epsilon zeta eta theta iota kappa lambda mu \
    nu xi omicron pi rho varsigma sigma tau upsilon phi chi psi omega";
/// The 58 characters that each mathematical style of Greek has, in Unicode's order.
const STYLED_GREEK: &str = "ΑΒΓΔΕΖΗΘΙΚΛΜΝΞΟΠΡΘΣΤΥΦΧΨΩ∇αβγδεζηθικλμνξοπρςστυφχψω∂εθκφρπ";

/// Each character on the left is a look of the one in the same place on the right.
const LOOKS: [(&str, &str); 4] = [
    ("ℎℬℰℱℋℐℒℳℛℯℊℴℓℂℍℕℙℚℝℤ", "hBEFHILMRegolCHNPQRZ"),
    ("ϕϵϑ\u{b5}", "φεθ\u{3bc}"),
    ("⋀˄⋁˅∣⌐￢˜⊧⊻", "∧∧∨∨|¬¬∼⊨⊕"),
    // Word's Symbol font, and then the arrows that Word makes of -->, ==> and <=>.
    (
        "\u{f0d9}\u{f0da}\u{f0de}\u{f0db}\u{f0dc}\u{f0ae}\u{f0ab}\u{f0ba}\u{f0c5}\u{f0c9}\u{f05c}\
         \u{f020}\u{f0e0}\u{f0e8}\u{f0f3}",
        "∧∨⇒⇔⇐→↔≡⊕⊃∴ →⇒⇔",
    ),
];
const LIGATURES: [&str; 5] = ["ff", "fi", "fl", "ffi", "ffl"];

/// The letters that signs turn into when their font is lost, and how to type each sign.
const LOST_SIGNS: [(char, &str); 14] = [
    ('Ø', "~"),
    ('Ù', "&"),
    ('Λ', "&"),
    ('Ú', "|"),
    ('Þ', "=>"),
    ('Û', "<=>"),
    ('Å', "xor"),
    ('É', "=>"),
    ('®', "=>"),
    ('à', "=>"),
    ('è', "=>"),
    ('«', "<=>"),
    ('ó', "<=>"),
    ('º', "<=>"),
];

/// Holds text with each character in its plain form, so an italic `𝑃` is `P` and `\alpha` is `α`.
pub struct Plain<'a> {
    pub text: Cow<'a, str>,
    /// The column that each character, and then the end, had at first. It is empty for a text that
    /// is as it was given.
    columns: Vec<usize>,
}

impl<'a> Plain<'a> {
    pub fn of(given: &'a str) -> Self {
        if given.is_ascii() && !given.contains('\\') && !given.contains('{') {
            return Self { text: given.into(), columns: Vec::new() };
        }
        let (mut text, mut columns, mut column, mut rest) = (String::new(), Vec::new(), 1, given);
        while let Some(next) = rest.chars().next() {
            let start = text.len();
            let length = match next {
                // In `alpha /\beta` the backslash belongs to the "and".
                '\\' if !text.ends_with('/') => push_command(rest, &mut text),
                '{' => push_braced_sign(rest, &mut text),
                _ => None,
            };
            let length = length.unwrap_or_else(|| {
                push_character(next, &mut text);
                next.len_utf8()
            });
            columns.extend(text[start..].chars().map(|_| column));
            column += rest[..length].chars().count();
            rest = &rest[length..];
        }
        columns.push(column);
        Self { text: text.into(), columns }
    }

    /// Moves the error to its column in the text as it was given.
    pub fn placed(&self, error: Error) -> Error {
        match error.place().and_then(|place| self.columns.get(place.column - 1)) {
            Some(&column) => error.at(Place { line: None, column }),
            None => error,
        }
    }
}

fn push_character(given: char, text: &mut String) {
    let code = u32::from(given);
    let after = |first: u8, count: u32| char::from(first + count as u8);
    match code {
        0..0x80 => text.push(given),
        // These have no width, so nobody could see them to take them out.
        0xad | 0x200b..=0x200f | 0x202a..=0x202e | 0x2060..=0x2069 | 0xfe0e | 0xfe0f | 0xfeff => {}
        0xfb00..=0xfb04 => text.push_str(LIGATURES[code as usize - 0xfb00]),
        // East Asian keyboards type these wide forms.
        0xff01..=0xff5e => text.push(after(b'!', code - 0xff01)),
        // Equation editors write in these alphabets, which are italic, bold and so on.
        0x1d400..=0x1d6a3 => text.push(match (code - 0x1d400) % 52 {
            capital @ 0..26 => after(b'A', capital),
            small => after(b'a', small - 26),
        }),
        0x1d6a8..=0x1d7c9 => text.extend(STYLED_GREEK.chars().nth((code as usize - 0x1d6a8) % 58)),
        0x1d7ce..=0x1d7ff => text.push(after(b'0', (code - 0x1d7ce) % 10)),
        _ => {
            let mut looks =
                LOOKS.iter().flat_map(|(looks, plain)| looks.chars().zip(plain.chars()));
            text.push(looks.find(|&(look, _)| look == given).map_or(given, |(_, plain)| plain));
        }
    }
}

/// Writes a Greek letter's command as that letter, or `\_` as `_`, and gives the command's length.
fn push_command(rest: &str, text: &mut String) -> Option<usize> {
    if rest.starts_with(r"\_") {
        text.push('_');
        return Some(2);
    }
    let command = rest[1..].split(|next: char| !next.is_ascii_alphabetic()).next()?;
    let name = command.strip_prefix("var").unwrap_or(command);
    let place = GREEK_COMMANDS.split(' ').position(|known| known.eq_ignore_ascii_case(name))?;
    let first = if name.starts_with(char::is_uppercase) { 'Α' } else { 'α' };
    text.push((first..).nth(place)?);
    Some(command.len() + 1)
}

/// Writes a connective without the braces that space it, as in `{\;{\Rightarrow}\;}`, and gives the
/// length of the whole.
fn push_braced_sign(rest: &str, text: &mut String) -> Option<usize> {
    // Looking no further than this keeps a text of nothing but braces quick to read.
    const LONGEST: usize = 80;
    let end = rest.char_indices().nth(LONGEST).map_or(rest.len(), |(end, _)| end);
    let start = Scanner::new(&rest[..end]);
    let mut ahead = start;
    let depth = std::iter::from_fn(|| ahead.eat("{").then_some(())).count();
    let sign = match Token::next_in(ahead, |_| true) {
        // Braces round a constant or a name are read as they stand.
        Some((Token::True | Token::False, _) | (_, "v" | "implies" | "iff")) => return None,
        Some((_, spelling)) => spelling,
        None => ",",
    };
    (ahead.eat(sign) && (0..depth).all(|_| ahead.eat("}"))).then(|| {
        text.extend([" ", sign, " "]);
        ahead.since(start).len()
    })
}

/// Why this character is not read, if it is what a sign turns into when its font is lost.
pub fn lost_sign(letter: char) -> Option<String> {
    let (_, typed) = LOST_SIGNS.iter().find(|&&(lost, _)| lost == letter)?;
    let or_bullet = if letter == 'Ø' { ", delete it if it is a bullet" } else { "" };
    Some(format!(
        "\"{letter}\" may be a sign that lost its font when it was pasted from Word or a slide: \
         write {typed} for the sign{or_bullet}, or spell a name without it"
    ))
}

/// Refuses a name that is likelier to be a sentence whose signs have lost their font: `ØB11` for
/// ¬B11, or `pÚq` for p ∨ q. Words such as `Øst` and `AZÚCAR` pass.
pub fn check_name(name: &str, is_symbol: impl Fn(&str) -> bool) -> Result<()> {
    if name.is_ascii() {
        return Ok(());
    }
    let is_negation = name.strip_prefix('Ø').is_some_and(|rest| {
        is_symbol(rest) || rest.chars().take_while(|next| next.is_lowercase()).count() < 2
    });
    let letters: Vec<char> = name.chars().collect();
    let inner = letters.get(1..letters.len() - 1).unwrap_or_default();
    let joints: Vec<char> = inner.iter().copied().filter(|&next| "ÙΛÚÞÛ".contains(next)).collect();
    let is_foreign = letters.iter().any(|&next| !next.is_ascii() && lost_sign(next).is_none());
    let is_in_capitals =
        joints.len() == 1 && letters.len() > 4 && letters.iter().all(|next| next.is_uppercase());
    let joint = joints.first().copied().filter(|_| !is_foreign && !is_in_capitals);
    match is_negation.then_some('Ø').or(joint).and_then(lost_sign) {
        Some(cause) => Err(error!(Syntax, "{cause}")),
        None => Ok(()),
    }
}
