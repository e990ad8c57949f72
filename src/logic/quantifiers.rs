//! The syntax of first-order sentences: quantifiers, predicates and comparisons of terms.
//!
//! The connectives are read by the one parser. To it, each of these parts is just a symbol.

use std::cell::{Cell, RefCell};

use rustc_hash::FxHashMap;

use super::{
    Scanner, Sentence, Vocabulary,
    parse::Parser,
    spelling::read_name,
    term::{Relation, Term, read_comparison, read_variable},
};
use crate::error::{Place, Result, require};

const QUANTIFIERS: [(&str, bool); 6] = [
    ("∀", true),
    ("∃", false),
    (r"\forall", true),
    (r"\exists", false),
    ("forall", true),
    ("exists", false),
];

/// What stands between the connectives of a first-order sentence.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Part {
    Atom(Atom),
    Comparison(Term, Relation, Term),
    Quantified(Box<Quantified>),
}

/// A predicate with its arguments, such as `Adjacent(r, s)`.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Atom {
    pub name: String,
    pub arguments: Vec<Term>,
    /// Where it begins, for an error.
    pub place: Option<Place>,
    /// It tells this atom from every other in the sentence.
    pub number: usize,
}

/// A quantifier with its one variable, and all that it reaches.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Quantified {
    pub is_universal: bool,
    pub variable: String,
    /// It tells this quantifier from every other in the sentence.
    pub number: usize,
    pub body: Sentence<Part>,
}

impl Sentence<Part> {
    /// Lists the variables that no quantifier in it binds, as often as they occur.
    pub fn free_variables(&self) -> Vec<&str> {
        let mut free = Vec::new();
        self.for_each_symbol(&mut |part| match part {
            Part::Atom(atom) => free.extend(atom.arguments.iter().flat_map(Term::variables)),
            Part::Comparison(left, _, right) => {
                free.extend([left, right].map(Term::variables).concat())
            }
            Part::Quantified(it) => free
                .extend(it.body.free_variables().into_iter().filter(|&name| name != it.variable)),
        });
        free
    }

    /// Puts a quantifier before it.
    pub fn quantified(self, is_universal: bool, variable: String, number: usize) -> Self {
        let quantified = Quantified { is_universal, variable, number, body: self };
        Self::Symbol(Part::Quantified(Box::new(quantified)))
    }
}

/// Whether a text that is no propositional sentence was probably meant as a first-order one.
pub fn looks_first_order(text: &str) -> bool {
    let has_arguments = |(at, _)| text[..at].trim_end_matches('}').ends_with(char::is_alphabetic);
    has_quantifier(text) || text.match_indices('(').any(has_arguments)
}

/// Whether a quantifier stands anywhere in the text.
pub(super) fn has_quantifier(text: &str) -> bool {
    let text = text.to_lowercase();
    text.contains(['∀', '∃']) || ["forall ", "exists "].iter().any(|word| text.contains(word))
}

/// The vocabulary of first-order sentences. It takes any predicate, and leaves its meaning to others.
#[derive(Default)]
pub struct Predicates {
    numbers: Cell<usize>,
    /// Whether the quantifier before the bracket at each place reaches past it. Finding that out
    /// reads the rest of the text twice, so each answer is kept.
    reaches_past: RefCell<FxHashMap<usize, bool>>,
}

impl Predicates {
    /// Gives a number that no atom or quantifier has yet.
    pub fn next_number(&self) -> usize {
        self.numbers.replace(self.numbers.get() + 1)
    }

    /// Reads all that some quantifiers reach. That is as far to the right as it can be, unless a
    /// bracket follows at once and their variables are not used after it.
    fn scope(parser: &mut Parser<Self>, heads: &[(bool, String)]) -> Result<Sentence<Part>> {
        let (start, known) = (parser.text, &parser.vocabulary.reaches_past);
        if !(start.sees("(") || start.sees("[")) || read_comparison(&mut { start })?.is_some() {
            return parser.nested(Parser::biconditional);
        }
        let place = start.rest().len();
        if !known.borrow().contains_key(&place) {
            let uses = |sentence: Sentence<Part>| {
                let is_bound = |name: &&str| heads.iter().any(|(_, variable)| variable == name);
                sentence.free_variables().into_iter().filter(is_bound).count()
            };
            let within = uses(parser.nested(Parser::operand)?);
            parser.text = start;
            let in_all = uses(parser.nested(Parser::biconditional)?);
            parser.text = start;
            known.borrow_mut().insert(place, in_all > within);
        }
        let reaches_past = known.borrow()[&place];
        parser.nested(if reaches_past { Parser::biconditional } else { Parser::operand })
    }
}

impl Vocabulary for Predicates {
    type Symbol = Part;

    fn has_name(&self, _: &str) -> bool {
        true
    }

    fn read_own(parser: &mut Parser<Self>) -> Result<Option<Sentence<Part>>> {
        let heads = read_quantifiers(&mut parser.text)?;
        if heads.is_empty() {
            let comparison = read_comparison(&mut parser.text)?;
            let part = |(left, relation, right)| Part::Comparison(left, relation, right);
            return Ok(comparison.map(part).map(Sentence::Symbol));
        }
        let body = Self::scope(parser, &heads)?;
        Ok(Some(heads.into_iter().rfold(body, |body, (is_universal, variable)| {
            body.quantified(is_universal, variable, parser.vocabulary.next_number())
        })))
    }

    fn read(&self, text: &mut Scanner) -> Result<Part> {
        let (start, mut arguments) = (*text, Vec::new());
        let mut name = text.take_name(char::is_ascii_alphabetic).to_owned();
        require!(!name.is_empty(), Syntax, "expected a sentence, such as Pit(s) or r = s");
        if text.eat("(") {
            while arguments.is_empty() || text.eat(",") {
                arguments.push(Term::read(text, 0)?);
            }
            require!(
                text.eat(")"),
                Syntax,
                "the arguments of {name} need commas between them, and \")\" after them"
            );
        } else {
            // A proposition such as `L1,2^3` is the same as `L(1, 2, 3)`.
            *text = start;
            let whole = read_name(text)?;
            let numbers = whole.split(|next: char| !next.is_ascii_digit());
            arguments.extend(numbers.filter_map(|number| number.parse().ok()).map(Term::Number));
            name = whole.chars().take_while(|next| next.is_alphabetic()).collect();
        }
        Ok(Part::Atom(Atom {
            name,
            arguments,
            place: start.error("").place(),
            number: self.next_number(),
        }))
    }
}

/// Reads a run of quantifiers. Gives each variable, and whether its quantifier is ∀.
fn read_quantifiers(text: &mut Scanner) -> Result<Vec<(bool, String)>> {
    /// Spelling out more than this would pass every budget, and the work recurses for each.
    const MOST_VARIABLES: usize = 12;
    let mut heads = Vec::new();
    while let Some(&(sign, is_universal)) = QUANTIFIERS.iter().find(|(sign, _)| text.sees(sign)) {
        text.eat(sign);
        let first = read_variable(text).ok_or_else(|| match text.sees("!") {
            true => text
                .error("∃! is not read: say that there is one, and that any other is the same one"),
            false => text.error("a quantifier needs a variable in lower case, as in ∀s"),
        })?;
        heads.push((is_universal, first));
        loop {
            let mut ahead = *text;
            ahead.eat(",");
            let begins_body = !matches!(read_comparison(&mut { ahead }), Ok(None));
            match read_variable(&mut ahead) {
                // In `∀s pit(s)` the second word is a predicate, but in `∀r, s(…)` it is a variable.
                Some(name) if !(begins_body || name.len() > 2 && ahead.sees("(")) => {
                    heads.push((is_universal, name));
                    *text = ahead;
                }
                _ => break,
            }
        }
        _ = [".", ":", ","].iter().any(|end| text.eat(end));
        if heads.len() > MOST_VARIABLES {
            return Err(
                text.error(format!("at most {MOST_VARIABLES} variables are quantified at once"))
            );
        }
    }
    Ok(heads)
}
