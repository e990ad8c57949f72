//! Reads a sentence, by recursive descent: there is a function for each level of binding.
//!
//! From tightest to loosest the connectives are ¬, ∧, ∨, ⊕, ⇒ and ⇔.

use super::{Scanner, Sentence, token::Token};
use crate::error::{Error, Result, quoted, require};

/// It bounds the recursion of everything that walks a sentence.
const DEEPEST: usize = 200;

/// The caller's part of the grammar: how its symbols are written.
pub trait Vocabulary {
    type Symbol;

    /// The length of the longest formula, in characters.
    const LONGEST: usize = 5000;

    /// Whether this word names a symbol. If `notes` does, it is not read as `not es`.
    fn has_name(&self, word: &str) -> bool;

    /// Reads the symbol that comes next. An error is reported at the symbol's start.
    fn read(&self, text: &mut Scanner) -> Result<Self::Symbol>;
}

const BRACKETS: [(&str, &str); 2] = [("(", ")"), ("[", "]")];
const BRACES: [(&str, &str); 2] = [("{", "}"), (r"\{", r"\}")];

/// A question such as `A, A => B ⊨ B`. Most have no premises, and are just a sentence.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Query<S> {
    pub premises: Vec<Sentence<S>>,
    pub conclusion: Sentence<S>,
}

impl<S> Query<S> {
    /// The sentence that is entailed just when the premises would entail the conclusion.
    pub fn into_implication(self) -> Sentence<S> {
        match self.premises[..] {
            [] => self.conclusion,
            _ => Sentence::And(self.premises).implies(self.conclusion),
        }
    }
}

/// Reads one sentence. It may have a label before it, and a full stop or a comment after it.
pub fn parse<V: Vocabulary>(text: &str, vocabulary: &V) -> Result<Sentence<V::Symbol>> {
    Parser::new(text, vocabulary)?.last_sentence()
}

/// Reads a sentence that may have premises and a ⊨ before it.
pub fn parse_query<V: Vocabulary>(text: &str, vocabulary: &V) -> Result<Query<V::Symbol>> {
    let mut parser = Parser::new(text, vocabulary)?;
    let premises = if parser.has_premises() { parser.premises()? } else { Vec::new() };
    Ok(Query { premises, conclusion: parser.last_sentence()? })
}

struct Parser<'a, V> {
    text: Scanner<'a>,
    vocabulary: &'a V,
    depth: usize,
    /// The token at the place where this many bytes are left. Each level of binding asks for it.
    peeked: (usize, Option<(Token, &'static str)>),
}

type Parsed<V> = Result<Sentence<<V as Vocabulary>::Symbol>>;
type ParsedList<V> = Result<Vec<Sentence<<V as Vocabulary>::Symbol>>>;

impl<'a, V: Vocabulary> Parser<'a, V> {
    fn new(text: &'a str, vocabulary: &'a V) -> Result<Self> {
        require!(
            text.chars().count() <= V::LONGEST,
            TooLarge,
            "a formula is at most {} characters long",
            V::LONGEST
        );
        let text = Scanner::new(text);
        Ok(Self {
            text: after_label(text).unwrap_or(text),
            vocabulary,
            depth: 0,
            peeked: (0, None),
        })
    }

    /// A sentence, or clauses with commas between them, up to the end of the text.
    fn last_sentence(&mut self) -> Parsed<V> {
        let is_clause = self.opening_brace().is_some();
        let mut parts = vec![self.biconditional()?];
        while is_clause && self.text.sees(",") && self.is_before_brace() {
            self.text.eat(",");
            parts.push(self.biconditional()?);
        }
        for ending in [".", ";", r"\\"] {
            self.text.eat(ending);
        }
        if !self.text.rest().is_empty() {
            return Err(self.unexpected(None));
        }
        Ok(if parts.len() == 1 { parts.remove(0) } else { Sentence::And(parts) })
    }

    fn has_premises(&self) -> bool {
        let mut ahead = self.text;
        while let Some(next) = ahead.rest().chars().next() {
            match Token::next_in(ahead, |_| true) {
                Some((Token::Entails, _)) => return true,
                Some((_, spelling)) => ahead.eat(spelling),
                None => ahead.eat(next.encode_utf8(&mut [0; 4])),
            };
        }
        false
    }

    /// All that stands before a ⊨, and the sign itself.
    fn premises(&mut self) -> ParsedList<V> {
        // The knowledge base is always among the premises, so naming it adds nothing.
        let start = self.text;
        if !((self.text.eat("KB") || self.text.eat("∅"))
            && (self.text.eat(",") || self.sees(Token::Entails)))
        {
            self.text = start;
        }
        if self.eat(Token::Entails) {
            return Ok(Vec::new());
        }
        // Braces round all the premises make a set of them, and not a clause.
        let start = self.text;
        if let Some(braces) = self.opening_brace() {
            let set = self.in_braces(braces)?;
            if self.eat(Token::Entails) {
                return Ok(set);
            }
            self.text = start;
        }
        let premises = self.list()?;
        if self.eat(Token::Entails) { Ok(premises) } else { Err(self.unexpected(None)) }
    }

    fn list(&mut self) -> ParsedList<V> {
        let mut sentences = vec![self.nested(Self::biconditional)?];
        while self.text.eat(",") {
            sentences.push(self.nested(Self::biconditional)?);
        }
        Ok(sentences)
    }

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

    /// A negation, a sentence in brackets, a clause, a constant or a symbol.
    fn operand(&mut self) -> Parsed<V> {
        if self.eat(Token::Not) {
            Ok(!self.nested(Self::operand)?)
        } else if let Some((_, closer)) = BRACKETS.iter().find(|(opener, _)| self.text.eat(opener))
        {
            let inner = self.nested(Self::biconditional)?;
            if self.text.eat(closer) { Ok(inner) } else { Err(self.unexpected(Some(closer))) }
        } else if let Some(braces) = self.opening_brace() {
            self.clauses(braces)
        } else if self.eat(Token::True) {
            Ok(Sentence::Constant(true))
        } else if self.eat(Token::False) {
            Ok(Sentence::Constant(false))
        } else {
            self.symbol().map(Sentence::Symbol)
        }
    }

    fn symbol(&mut self) -> Result<V::Symbol> {
        let start = self.text;
        // `implies` and `iff` may be names, as nothing else can be meant here.
        let misplaced = self.peek().filter(|(_, word)| !matches!(*word, "v" | "implies" | "iff"));
        if let Some((_, spelling)) = misplaced {
            let found = quoted(&start.rest()[..spelling.len()]);
            return Err(start.error(format!(
                "expected a symbol before {found}: a connective stands between two sentences, as \
                 in A & B, and never before both, as in And(A, B)"
            )));
        }
        let symbol = self.vocabulary.read(&mut self.text);
        let symbol = symbol
            .map_err(|cause| start.error(unknown_command(start).unwrap_or(cause.to_string())))?;
        if self.text.is_close() && self.text.sees("^{") {
            return Err(self.text.error("a time is a number, as in L1,2^3"));
        }
        Ok(symbol)
    }

    /// `{A, ~B}` is a clause, and `{{A, ~B}, {B}}` a set of clauses. Round one sentence, braces
    /// only group, as in LaTeX.
    fn clauses(&mut self, braces: (&str, &str)) -> Parsed<V> {
        let (start, is_set) = (self.text, self.is_before_brace());
        let mut parts = self.in_braces(braces)?;
        let is_literal = |part: &Sentence<_>| match part {
            Sentence::Not(inner) => matches!(**inner, Sentence::Symbol(_)),
            _ => matches!(part, Sentence::Symbol(_)),
        };
        match parts.len() {
            1 => Ok(parts.remove(0)),
            _ if is_set => Ok(Sentence::And(parts)),
            _ if parts.iter().all(is_literal) => Ok(Sentence::Or(parts)),
            _ => Err(start.error(
                "a clause holds only literals, as in {A, ~B}; give other sentences a line each",
            )),
        }
    }

    fn in_braces(&mut self, (opener, closer): (&str, &str)) -> ParsedList<V> {
        self.text.eat(opener);
        let parts = if self.text.sees(closer) { Vec::new() } else { self.list()? };
        if self.text.eat(closer) { Ok(parts) } else { Err(self.unexpected(Some(closer))) }
    }

    /// The braces that open next, unless they are round a name, as in `{P}_{1,2}`.
    fn opening_brace(&self) -> Option<(&'static str, &'static str)> {
        let braces = BRACES.into_iter().find(|(opener, _)| self.text.sees(opener))?;
        let mut ahead = self.text;
        let is_name = !ahead.take_name(|next| next.is_alphanumeric()).is_empty()
            && (ahead.sees("_") || ahead.take_time().is_some());
        (!is_name).then_some(braces)
    }

    /// Whether a clause opens straight after the next comma or brace.
    fn is_before_brace(&self) -> bool {
        let mut ahead = self.text;
        _ = ahead.eat(",") || ahead.eat("{") || ahead.eat(r"\{");
        // The brace of a command such as `\text{Rain}` opens no clause.
        !ahead.follows_command() && Self { text: ahead, ..*self }.opening_brace().is_some()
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
    fn unexpected(&mut self, closer: Option<&str>) -> Error {
        const EXPECTED: &str = "expected a connective such as &, | or =>";
        let text = self.text;
        let stray = BRACKETS.iter().chain(&BRACES).find(|(_, closer)| text.sees(closer));
        text.error(unknown_command(text).unwrap_or_else(|| match (closer, stray) {
            _ if self.sees(Token::Entails) => {
                "⊨ stands only in a question, and once, as in A, A => B |= B".to_owned()
            }
            _ if text.sees(",") => {
                format!("{EXPECTED}; a comma is not one. Write A & B, or a clause as {{A, ~B}}")
            }
            _ if text.sees("(") && text.is_close() => format!(
                "{EXPECTED}; a name takes only numbers, as in P(1,2). Write Implies(A, B) as A => B"
            ),
            _ if text.sees("=") || text.sees("<") || text.sees(":") => {
                format!(
                    "{EXPECTED}. Write A => B for \"implies\", and A <=> B for \"if and only if\""
                )
            }
            (Some(closer), _) => {
                format!("expected a connective or \"{closer}\", as in (A | B) & C")
            }
            (None, Some((_, stray))) => {
                format!(
                    "this \"{stray}\" closes nothing: brackets come in pairs, as in (A | B) & C"
                )
            }
            (None, None) => format!("{EXPECTED}, as in A & B"),
        }))
    }

    fn peek(&mut self) -> Option<(Token, &'static str)> {
        let left = self.text.rest().len();
        if self.peeked.0 != left {
            self.peeked = (left, Token::next_in(self.text, |word| self.vocabulary.has_name(word)));
        }
        self.peeked.1
    }

    fn sees(&mut self, wanted: Token) -> bool {
        self.peek().is_some_and(|(token, _)| token == wanted)
    }

    fn eat(&mut self, wanted: Token) -> bool {
        self.peek().is_some_and(|(token, spelling)| token == wanted && self.text.eat(spelling))
    }
}

/// The place after a label such as `R1:`, `R_{1}:`, `1.`, `(1)` or `a)`, if the text has one.
fn after_label(mut text: Scanner) -> Option<Scanner> {
    let is_bracketed = text.eat("(");
    let label = text.take(|&next| next.is_alphanumeric() || "_{}".contains(next));
    let is_number = label.bytes().all(|byte| byte.is_ascii_digit());
    let is_ended = match (is_bracketed, is_number) {
        (true, true) => text.eat(")"),
        // `(a) ~P` has a label, but `(a) & P` has a symbol in brackets.
        (true, false) => {
            let is_usual = matches!(label.as_bytes(), [b'a'..=b'h'] | [b'R', b'0'..=b'9', ..])
                || label.bytes().all(|byte| b"ivx".contains(&byte));
            is_usual && text.eat(")") && !text.is_close() && begins_sentence(text)
        }
        (false, true) => [".", ")", ":"].iter().any(|end| text.eat(end)),
        // Prolog's `q :- p` must not pass for a label and ¬p.
        _ if text.sees(":-") => false,
        _ => text.eat(":") || (label.len() == 1 && text.eat(")")),
    };
    (!label.is_empty() && is_ended && !text.rest().is_empty()).then_some(text)
}

fn begins_sentence(text: Scanner) -> bool {
    match Token::next_in(text, |_| true) {
        Some((token, _)) => matches!(token, Token::Not | Token::True | Token::False),
        None => text.rest().starts_with(|next: char| next.is_alphabetic() || "([{".contains(next)),
    }
}

fn unknown_command(mut text: Scanner) -> Option<String> {
    let is_unknown = Token::next_in(text, |_| true).is_none() && text.eat(r"\");
    let command = text.take(char::is_ascii_alphabetic);
    (is_unknown && !command.is_empty()).then(|| {
        format!(
            r"the command {} is not read: write names in letters, and connectives as in \lnot A \land B \to C",
            quoted(&format!(r"\{command}"))
        )
    })
}
