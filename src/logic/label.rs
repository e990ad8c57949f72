//! What may stand before a sentence: a bullet, a label such as `R1:` or `a.`, or a ∴.

use super::{
    Scanner,
    token::{NOT_OR_BULLET, Token},
};
use crate::error::{Result, quoted};

/// The last three are bullets of Word's own fonts.
const BULLETS: &str = "•◦▪▫‣⁃·∙●○■◆❖➢➤►▶✓✔§\u{f0b7}\u{f0a7}\u{f0fc}";
// A label is looked up by its letters alone, in lower case.
const OF_A_SENTENCE: &str = "premise fact rule axiom assume assumption hypothesis sentence clause \
    clauses tell percept observation step";
const OF_KNOWLEDGE: &str = "kb knowledgebase premises facts rules axioms assumptions given";
const OF_A_CONCLUSION: &str = "conclusion conclusions conclude therefore thus hence so then query \
    queries question questions thequestion ask goal prove provethat toprove show showthat toshow \
    claim theorem derive deduce infer entails check α alpha";
/// Leaving one of these out would change what the sentence says.
const OF_LOGIC: &str = "not false if or unless";

/// Says what role a label gives to the sentence that follows it.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Role {
    /// There is no label, or it only names the sentence.
    Plain,
    /// A list of sentences follows. After the `=` of `KB =`, braces round it surely make a set.
    Knowledge { has_equals: bool },
    /// The sentence is to be proved, so it must not be told.
    Conclusion,
    /// The label is this word, which may mean anything.
    Unknown(String),
}

/// Steps over all that stands before the sentence.
pub fn read(text: &mut Scanner) -> Result<Role> {
    while eat_bullet(text) {}
    let mut role = eat_label(text)?;
    // A list's number may come before another label, as in `3. Therefore:`.
    if role == Some(Role::Plain) {
        role = eat_label(text)?;
    }
    if is_dash_or_bullet(*text) {
        return Err(text.error(
            "this may be a bullet or a \"not\": delete it if it is a bullet, or else write ~",
        ));
    }
    Ok(if eat_therefore(text) { Role::Conclusion } else { role.unwrap_or(Role::Plain) })
}

/// Whether these words, such as "To prove", announce a conclusion.
pub fn announces_conclusion(words: &str) -> bool {
    is_among(OF_A_CONCLUSION, &letters_of(words))
}

fn eat_label(text: &mut Scanner) -> Result<Option<Role>> {
    let mut ahead = *text;
    // A dash cannot negate a label, so before one it is a bullet.
    _ = is_dash_or_bullet(ahead) && ahead.eat_character();
    Ok(read_label(&mut ahead)?.inspect(|_| *text = ahead))
}

fn eat_bullet(text: &mut Scanner) -> bool {
    let mut next = text.rest().chars();
    let is_bullet = match next.next() {
        Some('*' | '+' | '>') => next.next().is_none_or(char::is_whitespace),
        first => first.is_some_and(|first| !first.is_ascii() && BULLETS.contains(first)),
    };
    is_bullet && text.eat_character()
}

/// `-Rain` is a negation, but `- Rain` and `1.-Rain` are just as likely to be items of a list.
fn is_dash_or_bullet(text: Scanner) -> bool {
    let after_minus = text.rest().strip_prefix(['-', '−']);
    let is_of_label = text.follows('.') || text.follows(')');
    after_minus.is_some_and(|after| is_of_label || after.starts_with(char::is_whitespace))
        || ["–", "—", NOT_OR_BULLET].iter().any(|sign| text.sees(sign))
}

fn eat_therefore(text: &mut Scanner) -> bool {
    if let Some((Token::Entails, spelling)) = Token::next_in(*text, |_| true) {
        return text.eat(spelling);
    }
    let mut ahead = *text;
    let has_word = ["therefore", "thus", "hence"].iter().any(|word| ahead.eat(word));
    let is_label = has_word && (ahead.eat(",") || !ahead.is_close()) && begins_sentence(ahead);
    if is_label {
        *text = ahead;
    }
    is_label
}

/// Reads a label such as `R_{1}:`, `Premise 2:`, `KB =`, `1.`, `(1)`, `a)` or `ii.`. If there is
/// none, the text is left at some later place.
fn read_label(text: &mut Scanner) -> Result<Option<Role>> {
    let start = *text;
    let is_bracketed = text.eat("(");
    let label = text.take(is_of_label);
    let is_number = label.bytes().all(|byte| byte.is_ascii_digit());
    let is_ended = match (is_bracketed, is_number) {
        _ if label.is_empty() => false,
        (true, true) => text.eat(")"),
        // `(a) ~P` has a label, but `(a) & P` has a symbol in brackets.
        (true, false) => {
            let is_usual =
                counts_items(label) || matches!(label.as_bytes(), [b'R', b'0'..=b'9', ..]);
            is_usual && text.eat(")") && !text.is_close() && begins_sentence(*text)
        }
        (false, true) => [".", ")", ":"].iter().any(|end| text.eat(end)),
        _ if label.len() == 1 && text.eat(")") => true,
        _ if text.sees(")") => counts_items(&label.to_lowercase()) && text.eat(")"),
        _ if text.eat(".") => {
            counts_items(&label.to_lowercase()) && !text.is_close() && !may_be_fact(label, *text)
        }
        _ => return read_worded_label(start, text),
    };
    Ok((is_ended && !text.rest().is_empty()).then_some(Role::Plain))
}

/// Reads on from the first word of a label that ends in a colon or an equals sign.
fn read_worded_label(start: Scanner, text: &mut Scanner) -> Result<Option<Role>> {
    let is_one_word = text.take(is_of_label).is_empty();
    let label = text.since(start);
    let has_equals = text.eat(":=")
        || (text.sees("=") && Token::next_in(*text, |_| true).is_none() && text.eat("="));
    // Prolog's `q :- p` must not pass for a label and ¬p.
    if !has_equals && (text.sees(":-") || !text.eat(":")) {
        return Ok(None);
    }
    let (letters, is_numbered) = (letters_of(label), label.contains(char::is_numeric));
    let is_a_line = is_numbered && is_among("r c", &letters);
    let value = text.rest().trim_end_matches(|last: char| !last.is_alphanumeric()).to_lowercase();
    Ok(match letters.as_str() {
        word if is_among(OF_KNOWLEDGE, word) && (!has_equals || word == "kb") => {
            Some(Role::Knowledge { has_equals })
        }
        _ if has_equals => None,
        word if is_among(OF_A_CONCLUSION, word) || (word == "q" && !is_numbered) => {
            Some(Role::Conclusion)
        }
        _ if text.rest().is_empty() => None,
        word if is_among(OF_A_SENTENCE, word) => Some(Role::Plain),
        _ if !is_one_word => None,
        word if is_among(OF_LOGIC, word) || (!is_a_line && is_among("true false", &value)) => {
            return Err(start.error(format!(
                "{} would be left out as a label: write a whole sentence, such as ~Rain",
                quoted(label)
            )));
        }
        word if is_numbered && word != "q" => Some(Role::Plain),
        _ => Some(Role::Unknown(label.to_owned())),
    })
}

fn is_of_label(next: &char) -> bool {
    next.is_alphanumeric() || "_{}".contains(*next)
}

/// Tests whether the label is a letter or a Roman numeral that numbers an item of a list.
fn counts_items(label: &str) -> bool {
    matches!(label.as_bytes(), [b'a'..=b'h']) || label.bytes().all(|byte| b"ivx".contains(&byte))
}

/// In `a. a => b.` the first letter may be a sentence of its own, since the symbols that follow
/// are its neighbours in the alphabet.
fn may_be_fact(label: &str, text: Scanner) -> bool {
    let mut words = text.rest().split(|next: char| !next.is_alphanumeric());
    words.any(|word| match (label.as_bytes(), word.as_bytes()) {
        (&[letter], &[symbol]) => !word.eq_ignore_ascii_case("v") && letter.abs_diff(symbol) <= 2,
        _ => false,
    })
}

fn begins_sentence(text: Scanner) -> bool {
    match Token::next_in(text, |_| true) {
        Some((token, _)) => matches!(token, Token::Not | Token::True | Token::False),
        None => text.rest().starts_with(|next: char| next.is_alphabetic() || "([{".contains(next)),
    }
}

fn letters_of(label: &str) -> String {
    label.chars().filter(|next| next.is_alphabetic()).flat_map(char::to_lowercase).collect()
}

fn is_among(words: &str, word: &str) -> bool {
    words.split(' ').any(|known| known == word)
}
