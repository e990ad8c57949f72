//! The connectives and the other signs, in all the ways that people write them.

use std::sync::LazyLock;

use super::Scanner;

/// In Word's fonts this one character is ¬ and also an arrowhead bullet.
pub const NOT_OR_BULLET: &str = "\u{f0d8}";

#[derive(Clone, Copy, PartialEq)]
pub enum Token {
    True,
    False,
    Not,
    And,
    Or,
    Xor,
    Implies,
    ImpliedBy,
    Iff,
    Entails,
}

/// Case does not matter, so `\rightarrow` stands for `\Rightarrow` too. A long arrow that is copied
/// from a PDF file comes in two pieces, as in `=⇒`.
#[rustfmt::skip]
const SPELLINGS: [(Token, &[&str]); 10] = [
    (Token::True, &["true", "⊤", r"\top"]),
    (Token::False, &["false", "⊥", "□", r"\bot", r"\box", r"\square"]),
    (Token::Not, &["~", "!", "-", "−", "¬", "∼", "not", r"\lnot", r"\neg", r"\sim", r"\overline",
        r"\bar", NOT_OR_BULLET]),
    (Token::And, &["&", "&&", "^", r"/\", "∧", "and", r"\land", r"\wedge", r"\&"]),
    (Token::Or, &["|", "||", "v", r"\/", "∨", "or", r"\lor", r"\vee"]),
    (Token::Xor, &["⊕", "xor", r"\oplus"]),
    (Token::Implies, &["=>", "==>", "->", "-->", ">>", "⇒", "→", "⟹", "⟶", "⊃", "implies",
        "=⇒", "−→", "−>", "–>", "—>",
        r"\to", r"\rightarrow", r"\longrightarrow", r"\implies", r"\supset"]),
    (Token::ImpliedBy, &["<==", "<<", "⇐", "←", "⟸", "⟵",
        r"\leftarrow", r"\longleftarrow", r"\impliedby"]),
    (Token::Iff, &["<=>", "<==>", "<->", "<-->", "⇔", "↔", "⟺", "⟷", "≡", "iff",
        "⇐⇒", "←→", "<−>", "<–>",
        r"\leftrightarrow", r"\longleftrightarrow", r"\iff", r"\equiv"]),
    (Token::Entails, &["⊨", "⊢", "|=", "|-", r"\models", r"\vdash", "∴", r"\therefore"]),
];

/// The spellings that begin with each byte, with the longest first.
static BY_FIRST_BYTE: LazyLock<[Vec<(Token, &str)>; 256]> = LazyLock::new(|| {
    let mut table = [const { Vec::<(Token, &str)>::new() }; 256];
    for (token, spellings) in SPELLINGS {
        for spelling in spellings {
            let alike = &mut table[usize::from(spelling.as_bytes()[0])];
            let place = alike.partition_point(|(_, other)| other.len() > spelling.len());
            alike.insert(place, (token, spelling));
        }
    }
    table
});

impl Token {
    /// The token that comes next, and its spelling. `is_name` says whether a word is a symbol's
    /// name, so that `notes` is not read as `not es`.
    pub fn next_in(text: Scanner, is_name: impl Fn(&str) -> bool) -> Option<(Self, &'static str)> {
        let fits = |spelling: &str| {
            let after = &text.rest()[spelling.len()..];
            match spelling.as_bytes() {
                // Without the spaces, `p|-q` is p ∨ ¬q.
                b"|-" => !text.is_close() && after.starts_with(char::is_whitespace),
                [b'\\', b'a'..=b'z', ..] => !after.starts_with(|c: char| c.is_ascii_alphabetic()),
                [b'a'..=b'z', ..] => {
                    let word = { text }.take(|&next| next.is_alphanumeric() || next == '_');
                    word.len() == spelling.len() || !is_name(word)
                }
                _ => true,
            }
        };
        let first = text.rest().bytes().next()?.to_ascii_lowercase();
        // The longest wins, so that `->` is not taken for a minus, nor `<==>` for `<==`.
        let mut candidates = BY_FIRST_BYTE[usize::from(first)].iter().copied();
        candidates.find(|(_, spelling)| text.sees(spelling) && fits(spelling))
    }
}
