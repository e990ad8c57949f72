//! Reads a sentence, by recursive descent: there is a function for each level of binding.
//!
//! From tightest to loosest the connectives are ¬, ∧, ∨, ⊕, ⇒ and ⇔.

use std::hash::Hash;

use rustc_hash::FxHashMap;

use super::{
    Scanner, Sentence,
    label::{self, Role},
    markup,
    pasted::{Plain, lost_sign},
    spelling::read_name,
    token::Token,
};
use crate::error::{Error, Result, quoted, require};

/// It bounds the recursion of everything that walks a sentence.
const DEEPEST: usize = 200;

/// The caller's part of the grammar: how its symbols are written.
pub trait Vocabulary: Sized {
    type Symbol;

    /// The length of the longest formula, in characters.
    const LONGEST: usize = 5000;

    /// Whether this word names a symbol. If `notes` does, it is not read as `not es`.
    fn has_name(&self, word: &str) -> bool;

    /// Reads the symbol that comes next. An error is reported at the symbol's start.
    fn read(&self, text: &mut Scanner) -> Result<Self::Symbol>;

    /// Reads what only this vocabulary has, such as a quantifier, if that comes next. It is asked
    /// before anything else wherever a sentence is due.
    fn read_own(_: &mut Parser<Self>) -> Result<Option<Sentence<Self::Symbol>>> {
        Ok(None)
    }
}

const BRACKETS: [(&str, &str); 2] = [("(", ")"), ("[", "]")];
const BRACES: [(&str, &str); 2] = [("{", "}"), (r"\{", r"\}")];

/// A question such as `A, A => B ⊨ B`. Most have no premises, and are just a sentence.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Query<S> {
    pub premises: Vec<Sentence<S>>,
    pub conclusion: Sentence<S>,
}

impl<S: Eq + Hash> Query<S> {
    /// The symbols that the premises do not explain: those that the conclusion has alone, and those
    /// that the premises name just once. If the knowledge base lacks one too, it may be misspelt.
    pub fn loose_symbols(&self) -> Vec<&S> {
        let given: Vec<&S> = self.premises.iter().flat_map(Sentence::symbols).collect();
        let mut loose = self.conclusion.symbols();
        let mut uses = FxHashMap::<&S, usize>::default();
        given.iter().for_each(|&symbol| *uses.entry(symbol).or_default() += 1);
        loose.retain(|symbol| uses.get_mut(symbol).map(|count| *count += 1).is_none());
        loose.extend(given.into_iter().filter(|symbol| uses[symbol] == 1));
        loose
    }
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
    as_pasted::<V, _>(text, |text| Parser::new(text, vocabulary)?.last_sentence())
}

/// Reads a sentence that may have premises and a ⊨ before it.
pub fn parse_query<V: Vocabulary>(text: &str, vocabulary: &V) -> Result<Query<V::Symbol>> {
    as_pasted::<V, _>(text, |text| parse_plain_query(text, vocabulary))
}

fn parse_plain_query<V: Vocabulary>(text: &str, vocabulary: &V) -> Result<Query<V::Symbol>> {
    let mut parser = Parser::new(text, vocabulary)?;
    let premises = if parser.has_premises() { parser.premises()? } else { Vec::new() };
    parser.is_question = true;
    Ok(Query { premises, conclusion: parser.last_sentence()? })
}

/// What a line's label says, and its sentences. A heading has none, and `KB = {A, B}` has two.
pub type LabelledLine<S> = (Role, Vec<Sentence<S>>);

/// Reads a line of a knowledge base.
pub fn parse_line<V: Vocabulary>(text: &str, vocabulary: &V) -> Result<LabelledLine<V::Symbol>> {
    as_pasted::<V, _>(text, |text| {
        let mut parser = Parser::new(text, vocabulary)?;
        let sentences =
            if parser.text.rest().is_empty() { Vec::new() } else { parser.last_sentences()? };
        Ok((parser.role, sentences))
    })
}

/// Gives `read` the text in plain characters, and places its error in the text as it was given.
fn as_pasted<V: Vocabulary, T>(text: &str, read: impl FnOnce(&str) -> Result<T>) -> Result<T> {
    require!(
        text.len() <= V::LONGEST || text.chars().count() <= V::LONGEST,
        TooLarge,
        "a formula is at most {} characters long",
        V::LONGEST
    );
    let plain = Plain::of(text);
    markup::check(&plain.text, |text| parse_plain_query(text, &Spellings))
        .and_then(|()| read(&plain.text))
        .map_err(|error| plain.placed(error))
}

/// A sentence that is being read.
pub struct Parser<'a, V> {
    pub(super) text: Scanner<'a>,
    pub(super) vocabulary: &'a V,
    role: Role,
    /// Only a question may end in a question mark.
    is_question: bool,
    depth: usize,
    /// The token at the place where this many bytes are left. Each level of binding asks for it.
    peeked: (usize, Option<(Token, &'static str)>),
}

type Parsed<V> = Result<Sentence<<V as Vocabulary>::Symbol>>;
type ParsedList<V> = Result<Vec<Sentence<<V as Vocabulary>::Symbol>>>;

impl<'a, V: Vocabulary> Parser<'a, V> {
    fn new(text: &'a str, vocabulary: &'a V) -> Result<Self> {
        let mut text = Scanner::new(text);
        let role = label::read(&mut text)?;
        Ok(Self { text, vocabulary, role, is_question: false, depth: 0, peeked: (0, None) })
    }

    /// All that is left of the text, as one sentence.
    fn last_sentence(&mut self) -> Parsed<V> {
        self.last_sentences().map(conjunction_of)
    }

    /// All that is left of the text. It is one sentence, unless the label announced a list.
    fn last_sentences(&mut self) -> ParsedList<V> {
        let sentences = match self.role {
            Role::Knowledge { has_equals } => self.knowledge(has_equals)?,
            _ => vec![self.sentence_or_clauses()?],
        };
        for ending in [".", ";", r"\\"] {
            self.text.eat(ending);
        }
        _ = self.is_question && self.text.eat("?");
        if self.text.rest().is_empty() { Ok(sentences) } else { Err(self.unexpected(None)) }
    }

    /// A sentence, or clauses with commas between them.
    fn sentence_or_clauses(&mut self) -> Parsed<V> {
        if opening_brace(self.text).is_none() {
            return self.biconditional();
        }
        let mut parts = vec![self.biconditional()?];
        while self.text.sees(",") && self.is_before_brace() {
            self.text.eat(",");
            parts.push(self.biconditional()?);
        }
        Ok(conjunction_of(parts))
    }

    /// What follows `KB =` or `Premises:`. Braces round all of it make a set, and not a clause.
    fn knowledge(&mut self, has_equals: bool) -> ParsedList<V> {
        let (start, holds_clauses) = (self.text, self.is_before_brace());
        if let Some(braces) = opening_brace(self.text) {
            let set = self.in_braces(braces)?;
            if self.peek().is_none() && !self.text.sees(",") {
                let may_be_clause = !holds_clauses && set.len() > 1 && set.iter().all(is_literal);
                let cause = "this may be one clause or a set of facts: write A | B or A & B";
                return if may_be_clause && !has_equals {
                    Err(start.error(cause))
                } else {
                    Ok(set)
                };
            }
            self.text = start;
        }
        self.list()
    }

    fn has_premises(&self) -> bool {
        let mut ahead = self.text;
        while !ahead.rest().is_empty() {
            match Token::next_in(ahead, |_| true) {
                Some((Token::Entails, _)) => return true,
                Some((_, spelling)) => ahead.eat(spelling),
                None => ahead.eat_character(),
            };
        }
        false
    }

    /// All that stands before a ⊨, and the sign itself.
    fn premises(&mut self) -> ParsedList<V> {
        // The knowledge base is always among the premises, so naming it adds nothing.
        let start = self.text;
        if !((self.text.eat("KB") || self.text.eat("{KB}") || self.text.eat("∅"))
            && (self.text.eat(",") || self.sees(Token::Entails)))
        {
            self.text = start;
        }
        if self.eat(Token::Entails) {
            return Ok(Vec::new());
        }
        // Braces round all the premises make a set of them, and not a clause.
        let start = self.text;
        if let Some(braces) = opening_brace(self.text) {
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
    pub(super) fn biconditional(&mut self) -> Parsed<V> {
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
        self.joined(Token::Or, Self::conjunction, Sentence::Or)
    }

    fn conjunction(&mut self) -> Parsed<V> {
        self.joined(Token::And, Self::operand, Sentence::And)
    }

    /// One part, or several with this connective between them.
    fn joined(
        &mut self,
        connective: Token,
        part: impl Fn(&mut Self) -> Parsed<V>,
        join: impl Fn(Vec<Sentence<V::Symbol>>) -> Sentence<V::Symbol>,
    ) -> Parsed<V> {
        let first = part(self)?;
        if !self.eat(connective) {
            return Ok(first);
        }
        let mut parts = vec![first, part(self)?];
        while self.eat(connective) {
            parts.push(part(self)?);
        }
        Ok(join(parts))
    }

    /// A negation, a sentence in brackets, a clause, a constant or a symbol.
    pub(super) fn operand(&mut self) -> Parsed<V> {
        if let Some(own) = V::read_own(self)? {
            Ok(own)
        } else if self.eat(Token::Not) {
            Ok(!self.nested(Self::operand)?)
        } else if let Some((_, closer)) = BRACKETS.iter().find(|(opener, _)| self.text.eat(opener))
        {
            let inner = self.nested(Self::biconditional)?;
            if self.text.eat(closer) { Ok(inner) } else { Err(self.unexpected(Some(closer))) }
        } else if let Some(braces) = opening_brace(self.text) {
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
        let symbol = symbol.map_err(|cause| match cause.place() {
            Some(_) => cause,
            None => start.error(unknown_sign(start).unwrap_or(cause.to_string())),
        })?;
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

    /// Whether a clause opens straight after the next comma or brace.
    fn is_before_brace(&self) -> bool {
        let mut ahead = self.text;
        _ = ahead.eat(",") || ahead.eat("{") || ahead.eat(r"\{");
        // LaTeX does not print the braces of `\text{Rain}`, nor the inner ones of `\{{A}, {B}\}`.
        let is_unprinted = ahead.follows_command() || (self.text.sees(r"\{") && ahead.sees("{"));
        !is_unprinted && opening_brace(ahead).is_some()
    }

    pub(super) fn nested(&mut self, part: fn(&mut Self) -> Parsed<V>) -> Parsed<V> {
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
        text.error(unknown_sign(text).unwrap_or_else(|| match (closer, stray) {
            _ if self.sees(Token::Entails) => {
                "⊨ stands only in a question, and once, as in A, A => B |= B".to_owned()
            }
            _ if text.sees(",") => {
                format!("{EXPECTED}; a comma is not one. Write A & B, or a clause as {{A, ~B}}")
            }
            _ if text.sees("(") && text.is_close() => format!(
                "{EXPECTED}; a name takes only numbers, as in P(1,2). Write Implies(A, B) as A => B"
            ),
            _ if text.sees("=") || text.sees("<") || text.sees(":") => format!(
                "{EXPECTED}. Write A => B for \"implies\", A <=> B for \"if and only if\", and \
                 R1: A to name a sentence"
            ),
            _ if text.is_after_full_stop() => {
                "a line holds one sentence: begin a new line, or write a label as in a) or 1."
                    .to_owned()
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
        let next = self.peek().filter(|&(token, _)| token == wanted);
        next.inspect(|(_, spelling)| self.text.advance(spelling.len())).is_some()
    }
}

fn conjunction_of<S>(mut parts: Vec<Sentence<S>>) -> Sentence<S> {
    if parts.len() == 1 { parts.remove(0) } else { Sentence::And(parts) }
}

fn is_literal<S>(sentence: &Sentence<S>) -> bool {
    match sentence {
        Sentence::Not(inner) => matches!(**inner, Sentence::Symbol(_)),
        _ => matches!(sentence, Sentence::Symbol(_)),
    }
}

/// The braces that open next, unless they are round a name, as in `{P}_{1,2}`.
fn opening_brace(mut text: Scanner) -> Option<(&'static str, &'static str)> {
    let braces = BRACES.into_iter().find(|(opener, _)| text.sees(opener))?;
    let is_name = !text.take_name(|next| next.is_alphanumeric()).is_empty()
        && (text.sees("_") || text.take_time().is_some());
    (!is_name).then_some(braces)
}

/// Why the sign or the LaTeX command that comes next is not read, if it is none that we know.
fn unknown_sign(mut text: Scanner) -> Option<String> {
    const KNOWN: &str = "write the connectives as ~, &, |, => and <=>";
    let next = text.rest().chars().next().filter(|_| Token::next_in(text, |_| true).is_none())?;
    match next {
        '\\' => {
            text.eat_character();
            let command = text.take(char::is_ascii_alphabetic);
            (!command.is_empty()).then(|| {
                format!(
                    r"the command {} is not read: write names in letters, and connectives as in \lnot A \land B \to C",
                    quoted(&format!(r"\{command}"))
                )
            })
        }
        '\u{fffd}' => {
            Some(format!("a character was lost here: save the text as UTF-8, or {KNOWN}"))
        }
        _ => lost_sign(next).or_else(|| {
            let (shown, code) = (quoted(&next.to_string()), u32::from(next));
            let is_sign = !next.is_ascii_graphic() && !next.is_alphanumeric();
            is_sign.then(|| format!("the sign {shown} (U+{code:04X}) is not read: {KNOWN}"))
        }),
    }
}

/// Each symbol is its own name, so a trial reading leaves no symbols behind.
struct Spellings;

impl Vocabulary for Spellings {
    type Symbol = String;

    fn has_name(&self, _: &str) -> bool {
        true
    }

    fn read(&self, text: &mut Scanner) -> Result<String> {
        read_name(text)
    }
}
