//! The many ways to write one symbol, and the standard one: `L_{1,2}^{3}` is `L1,2^3`.

use super::{
    Scanner,
    scanner::{is_subscript, is_superscript, plain_digits},
};
use crate::error::{Result, require};

const LONGEST_NAME: usize = 40;

/// Reads a symbol, and gives its standard name.
pub fn read_name(text: &mut Scanner) -> Result<String> {
    if let Some(name) = text.plain_name().filter(|name| is_standard(name)) {
        text.advance(name.len());
        return Ok(name.to_owned());
    }
    let word = text.take_name(|&next| next.is_alphanumeric() || next == '_');
    require!(word.starts_with(char::is_alphabetic), Syntax, "expected a symbol, such as A or P1,2");
    let (mut word, time) = without_scripts(word);
    // The time may come before the square, as in `L^3_{1,2}`, or after it.
    let time = time.or_else(|| text.take_time());
    if text.is_close() && text.eat("_") {
        word =
            format!("{word}_{}", if text.is_close() { text.take_digits() } else { String::new() });
    }
    let word = with_indexes(word, text);
    let time = time.or_else(|| text.take_time());
    let mut name = with_short_square(word, time.is_some());
    if let Some(time) = time {
        let number = time.trim_start_matches('0');
        name = format!("{name}^{}", if number.is_empty() { "0" } else { number });
    }
    require!(
        name.chars().count() <= LONGEST_NAME,
        TooLarge,
        "a symbol is at most {LONGEST_NAME} characters long"
    );
    Ok(name)
}

/// Whether the name is a word, perhaps with a square and a time, as programs write it: `L1,2^3`.
fn is_standard(name: &str) -> bool {
    let is_number = |text: &str| !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit());
    let (stem, time) = name.split_at(name.bytes().take_while(|&byte| byte != b'^').count());
    let (word, square) = stem.split_at(stem.bytes().take_while(u8::is_ascii_alphabetic).count());
    let is_square = square.split_once(',').is_some_and(|(x, y)| is_number(x) && is_number(y));
    let is_time = time == "^0" || (!time.starts_with("^0") && time.get(1..).is_none_or(is_number));
    !word.is_empty() && name.len() <= LONGEST_NAME && (square.is_empty() || is_square) && is_time
}

/// Takes the raised digits off the end of a word as its time, and writes `P₁` as `P_1`.
fn without_scripts(word: &str) -> (String, Option<String>) {
    let stem = word.trim_end_matches(|last| is_subscript(last) || is_superscript(last));
    let (lowered, raised): (String, String) =
        word[stem.len()..].chars().partition(|&digit| is_subscript(digit));
    let joint = if lowered.is_empty() { "" } else { "_" };
    let time = (!raised.is_empty()).then(|| plain_digits(&raised));
    ([stem, joint, &plain_digits(&lowered)].concat(), time)
}

/// Reads on over the rest of the indexes, and writes a pair of them as in `P1,2`.
fn with_indexes(word: String, text: &mut Scanner) -> String {
    let (letters, digits) = split_digits(&word);
    let mut ahead = *text;
    let opened = [("[", "]"), ("{", "}"), ("(", ")")]
        .into_iter()
        .find(|(opener, _)| digits.is_empty() && ahead.eat(opener));
    let first = if opened.is_some() { ahead.take_digits() } else { digits.to_owned() };
    let second = if ahead.eat(",") { ahead.take_digits() } else { String::new() };
    if !first.is_empty() && !second.is_empty() && opened.is_none_or(|(_, closer)| ahead.eat(closer))
    {
        *text = ahead;
        // In `K1_2,3` the line keeps the 1 apart from the square.
        let stem = letters.trim_end_matches('_');
        let stem = if stem.ends_with(|last: char| last.is_ascii_digit()) { letters } else { stem };
        return format!("{stem}{first},{second}");
    }
    if word.ends_with('_') && text.is_close() && text.sees("{") {
        return word + text.take_name(|next| next.is_alphanumeric());
    }
    word
}

/// Only after the cave's letters do two digits stand for a square, since `X12` may well be the
/// twelfth X.
fn with_short_square(name: String, has_time: bool) -> String {
    let (letters, digits) = split_digits(&name);
    let letters = letters.trim_end_matches('_');
    let is_of_cave =
        matches!(letters, "P" | "W" | "B" | "S" | "G" | "OK") || (letters == "L" && has_time);
    match digits.as_bytes() {
        &[x, y] if is_of_cave => format!("{letters}{},{}", char::from(x), char::from(y)),
        _ => name,
    }
}

fn split_digits(word: &str) -> (&str, &str) {
    word.split_at(word.trim_end_matches(|last: char| last.is_ascii_digit()).len())
}
