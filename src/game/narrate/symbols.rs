//! Logic in the book's notation.

use super::proof::count_rule;
use crate::{
    logic::Origin,
    reasoning::knowledge::{
        Atom, CaveClause, Evidence, History, Predicate, PremiseSource, ProofLine, Signed, Symbol,
    },
    words::{capitalised, ordinal},
    world::cave::Thing,
};

/// More conjuncts than this are cut short.
const LONGEST: usize = 8;

/// Writes a proposition symbol, such as `P2,2`.
pub fn symbol(Symbol { atom, square }: Symbol) -> String {
    format!("{}{},{}", letters(atom), square.x, square.y)
}

/// A symbol without its square. A victim has its number raised, as the book raises a time.
pub fn letters(atom: Atom) -> String {
    const RAISED: [char; 10] = ['⁰', '¹', '²', '³', '⁴', '⁵', '⁶', '⁷', '⁸', '⁹'];
    let mut letters = atom.name().to_owned();
    if let Atom::Victim(scream) = atom {
        letters.extend(
            (scream + 1).to_string().bytes().map(|digit| RAISED[usize::from(digit - b'0')]),
        );
    }
    letters
}

pub fn clause(literals: impl IntoIterator<Item = impl Into<Signed>>) -> String {
    let signed = |literal: Signed| {
        format!("{}{}", if literal.holds { "" } else { "¬" }, symbol(literal.symbol))
    };
    let written: Vec<String> = literals.into_iter().map(|literal| signed(literal.into())).collect();
    if written.is_empty() { "□".to_owned() } else { written.join(" ∨ ") }
}

pub fn conjunction(clauses: &[CaveClause]) -> String {
    let mut parts = conjuncts(clauses);
    if parts.len() > LONGEST {
        parts.splice(LONGEST - 2..parts.len() - 1, ["…".to_owned()]);
    }
    parts.join(" ∧ ")
}

fn conjuncts(clauses: &[CaveClause]) -> Vec<String> {
    let part = |literals: &CaveClause| {
        let written = clause(literals.iter().copied());
        if literals.len() > 1 && clauses.len() > 1 { format!("({written})") } else { written }
    };
    clauses.iter().map(part).collect()
}

/// Says where a line of a refutation comes from. `is_spelt_out` means that the claim's percept
/// symbols were replaced by what they stand for.
pub fn source(line: &ProofLine, is_spelt_out: bool) -> String {
    match line.origin {
        Origin::Premise(source) => premise(source, is_spelt_out),
        Origin::Resolvent(left, right) => {
            let end = if line.clause.is_empty() { ": a contradiction" } else { "" };
            format!("{} with {}{end}", left.min(right) + 1, left.max(right) + 1)
        }
    }
}

fn premise(source: PremiseSource, is_spelt_out: bool) -> String {
    match source {
        PremiseSource::Assumption if is_spelt_out => {
            "suppose the opposite, spelt out by •".to_owned()
        }
        PremiseSource::Assumption => "suppose the opposite".to_owned(),
        PremiseSource::Evidence(evidence) => label(evidence),
        PremiseSource::SignRule(of) => format!("the {} rule", sign(of)),
        PremiseSource::Count(Predicate::Has(thing)) => format!("the {thing} count"),
        PremiseSource::Count(Predicate::Victim(_)) => "an arrow kills one".to_owned(),
        PremiseSource::WallRule => "a wall is empty".to_owned(),
    }
}

/// The percept that a thing causes.
pub fn sign(of: Thing) -> &'static str {
    ["breeze", "stench", "glitter", "moo", "bump"][of as usize]
}

/// The plural of its [`sign`].
pub fn signs(of: Thing) -> &'static str {
    ["breezes", "stenches", "glitters", "moos", "bumps"][of as usize]
}

/// A piece of evidence in a few words.
pub fn label(evidence: Evidence) -> String {
    let what = match evidence {
        Evidence::Start(_) => "the start".to_owned(),
        Evidence::Sign { of, sensed, .. } => {
            format!("{}{}", if sensed { "" } else { "no " }, sign(of))
        }
        Evidence::Clear { of: Thing::Pit, .. } => "no fall".to_owned(),
        Evidence::Clear { of: Thing::Wumpus, .. } | Evidence::Spared { .. } => {
            "not eaten".to_owned()
        }
        Evidence::Clear { of, .. } => format!("no {of}"),
        Evidence::Held(_) => "held".to_owned(),
        Evidence::Fed(_) => "fed".to_owned(),
        Evidence::Fell(_) => "a fall".to_owned(),
        Evidence::Eaten { .. } => "eaten".to_owned(),
        Evidence::Wall(_) => "a bump".to_owned(),
        Evidence::Shot { killed, .. } => {
            if killed.is_some() { "a hit" } else { "a miss" }.to_owned()
        }
    };
    format!("{what} in {}", evidence.square())
}

/// Writes the knowledge base as lines to paste into a lesson: the counts as comments, since they
/// would take thousands of clauses, and then each piece of evidence after its rule.
pub fn sentences(history: &History) -> Vec<String> {
    let briefing = &history.briefing;
    let things = briefing.game.things.iter();
    let counts = things.filter_map(|&thing| {
        Some(format!("{}.", capitalised(&count_rule(thing.into(), briefing.count(thing)?))))
    });
    let mut in_words: Vec<String> = counts.collect();
    in_words.extend(briefing.may_have_walls().then(|| "A wall holds nothing else.".to_owned()));
    for scream in 0..history.background().named_victims() as u8 {
        let (letters, nth) = (letters(Atom::Victim(scream)), ordinal(usize::from(scream) + 1));
        in_words.push(format!(
            "{letters} marks the square of the {nth} victim, and holds on exactly one."
        ));
    }
    let mut sentences = Vec::new();
    for &evidence in &history.evidence {
        let said = match evidence {
            Evidence::Sign { of, square, sensed } if of != Thing::Gold => {
                let percept = Signed { symbol: Atom::Sign(of).at(square), holds: sensed };
                let sources = clause(Evidence::sources(of, square, briefing.size));
                sentences.push(format!("{} ⇔ ({sources})", symbol(percept.symbol)));
                clause([percept])
            }
            _ => conjuncts(&evidence.clauses_in(&history.background())).join(" ∧ "),
        };
        sentences.extend((!said.is_empty()).then(|| format!("{said}   // {}", label(evidence))));
    }
    let numbered =
        sentences.iter().zip(1..).map(|(sentence, number)| format!("R{number}: {sentence}"));
    in_words.iter().map(|rule| format!("// {rule}")).chain(numbered).collect()
}
