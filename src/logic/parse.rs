//! Reads a sentence, by recursive descent: there is a function for each level of binding.
//!
//! From tightest to loosest the connectives are ¬, ∧, ∨, ⊕, ⇒ and ⇔.

use super::{Scanner, Sentence};
use crate::error::{Error, Result, require};

/// In characters.
const LONGEST: usize = 5000;
/// It bounds the recursion of everything that walks a sentence.
const DEEPEST: usize = 200;

/// The caller's part of the grammar: how its symbols are written.
pub trait Vocabulary {
    type Symbol;

    /// Whether this word names a symbol. If `notes` does, it is not read as `not es`.
    fn has_name(&self, word: &str) -> bool;

    /// Reads the symbol that comes next. An error is reported at the symbol's start.
    fn read(&self, text: &mut Scanner) -> Result<Self::Symbol>;
}

#[derive(Clone, Copy, PartialEq)]
enum Token {
    True,
    False,
    Not,
    And,
    Or,
    Xor,
    Implies,
    ImpliedBy,
    Iff,
}

const SPELLINGS: [(Token, &[&str]); 9] = [
    (Token::True, &["true"]),
    (Token::False, &["false"]),
    (Token::Not, &["~", "!", "-", "−", "¬", "not"]),
    (Token::And, &["&", "&&", "^", "/\\", "∧", "and"]),
    (Token::Or, &["|", "||", "v", "\\/", "∨", "or"]),
    (Token::Xor, &["⊕", "xor"]),
    (Token::Implies, &["=>", "==>", "->", "⇒", "→"]),
    (Token::ImpliedBy, &["<==", "⇐", "←"]),
    (Token::Iff, &["<=>", "<==>", "<->", "⇔", "↔"]),
];

const BRACKETS: [(&str, &str); 2] = [("(", ")"), ("[", "]")];

pub fn parse<V: Vocabulary>(text: &str, vocabulary: &V) -> Result<Sentence<V::Symbol>> {
    require!(
        text.chars().count() <= LONGEST,
        TooLarge,
        "a formula is at most {LONGEST} characters long"
    );
    let mut parser = Parser { text: Scanner::new(text), vocabulary, depth: 0 };
    let sentence = parser.biconditional()?;
    if parser.text.rest().is_empty() { Ok(sentence) } else { Err(parser.unexpected(None)) }
}

struct Parser<'a, V> {
    text: Scanner<'a>,
    vocabulary: &'a V,
    depth: usize,
}

type Parsed<V> = Result<Sentence<<V as Vocabulary>::Symbol>>;

impl<V: Vocabulary> Parser<'_, V> {
    /// It is associative, so grouping to the right means the same as grouping to the left.
    fn biconditional(&mut self) -> Parsed<V> {
        let left = self.implication()?;
        if self.eat(Token::Iff) {
            Ok(left.iff(self.nested(Self::biconditional)?))
        } else {
            Ok(left)
        }
    }

    /// `A ⇒ B ⇒ C` groups to the right, and `A ⇐ B` is `B ⇒ A`.
    fn implication(&mut self) -> Parsed<V> {
        let left = self.exclusive_or()?;
        let sentence = if self.eat(Token::ImpliedBy) {
            self.nested(Self::exclusive_or)?.implies(left)
        } else {
            self.conclusions_from(left)?
        };
        // Books do not agree on how a chain with ⇐ in it groups.
        if self.sees(Token::Implies) || self.sees(Token::ImpliedBy) {
            return Err(self.text.error("a chain of implications with <== in it needs brackets"));
        }
        Ok(sentence)
    }

    fn conclusions_from(&mut self, premise: Sentence<V::Symbol>) -> Parsed<V> {
        if !self.eat(Token::Implies) {
            return Ok(premise);
        }
        let conclusion = self.nested(|parser| {
            let next = parser.exclusive_or()?;
            parser.conclusions_from(next)
        })?;
        Ok(premise.implies(conclusion))
    }

    fn exclusive_or(&mut self) -> Parsed<V> {
        let left = self.disjunction()?;
        if self.eat(Token::Xor) { Ok(left.xor(self.nested(Self::exclusive_or)?)) } else { Ok(left) }
    }

    fn disjunction(&mut self) -> Parsed<V> {
        let mut parts = vec![self.conjunction()?];
        while self.eat(Token::Or) {
            parts.push(self.conjunction()?);
        }
        Ok(if parts.len() == 1 { parts.remove(0) } else { Sentence::Or(parts) })
    }

    fn conjunction(&mut self) -> Parsed<V> {
        let mut parts = vec![self.operand()?];
        while self.eat(Token::And) {
            parts.push(self.operand()?);
        }
        Ok(if parts.len() == 1 { parts.remove(0) } else { Sentence::And(parts) })
    }

    /// A negation, a sentence in brackets, a constant or a symbol.
    fn operand(&mut self) -> Parsed<V> {
        if self.eat(Token::Not) {
            Ok(!self.nested(Self::operand)?)
        } else if let Some((_, closer)) = BRACKETS.iter().find(|(opener, _)| self.text.eat(opener))
        {
            let inner = self.nested(Self::biconditional)?;
            if self.text.eat(closer) { Ok(inner) } else { Err(self.unexpected(Some(closer))) }
        } else if self.eat(Token::True) {
            Ok(Sentence::Constant(true))
        } else if self.eat(Token::False) {
            Ok(Sentence::Constant(false))
        } else {
            let start = self.text;
            let symbol =
                self.vocabulary.read(&mut self.text).map_err(|cause| start.error(cause))?;
            Ok(Sentence::Symbol(symbol))
        }
    }

    fn nested(&mut self, part: fn(&mut Self) -> Parsed<V>) -> Parsed<V> {
        if self.depth == DEEPEST {
            return Err(self.text.error(format!("a formula is nested at most {DEEPEST} deep")));
        }
        self.depth += 1;
        let sentence = part(self);
        self.depth -= 1;
        sentence
    }

    /// The error for what follows a whole sentence, where only this bracket or the end may.
    fn unexpected(&self, closer: Option<&str>) -> Error {
        let stray = BRACKETS.iter().find(|(_, closer)| self.text.sees(closer));
        self.text.error(match (closer, stray) {
            _ if self.text.sees(",") => {
                "expected a connective such as &, | or =>; a comma is not one".to_owned()
            }
            (Some(closer), _) => format!("expected a connective or \"{closer}\""),
            (None, Some((_, stray))) => format!("this \"{stray}\" closes nothing"),
            (None, None) => "expected a connective such as &, | or =>".to_owned(),
        })
    }

    /// How the token is spelt, if it comes next.
    fn spelling_of(&self, wanted: Token) -> Option<&'static str> {
        let all = SPELLINGS
            .iter()
            .flat_map(|&(token, spellings)| spellings.iter().map(move |&each| (token, each)));
        // The longest wins, so that `->` is not taken for a minus, nor `<==>` for `<==`.
        let (token, spelling) = all
            .filter(|(_, spelling)| self.text.sees(spelling))
            .max_by_key(|(_, spelling)| spelling.len())?;
        let mut ahead = self.text;
        let word = ahead.take(|&next| next.is_alphanumeric() || next == '_');
        let begins_a_name = word.len() > spelling.len() && self.vocabulary.has_name(word);
        (token == wanted && !begins_a_name).then_some(spelling)
    }

    fn sees(&self, token: Token) -> bool {
        self.spelling_of(token).is_some()
    }

    fn eat(&mut self, token: Token) -> bool {
        self.spelling_of(token).is_some_and(|spelling| self.text.eat(spelling))
    }
}
