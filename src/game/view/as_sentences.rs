//! A game's position as sentences for a lesson.

use crate::{
    error::Result,
    game::{formats::Texts, narrate::symbols},
    logic::{Notation, Origin, Sentence},
    reasoning::knowledge::{
        Atom, Evidence, Formula, History, Justification, PremiseSource, Proof, Question, Signed,
        Symbol,
    },
    world::{cave::Thing, grid::Square},
};

/// The most symbols that nearby evidence may bring a lesson up to, so that its truth table is
/// quick.
const MOST_SYMBOLS: usize = 16;
/// Only this many of the nearest pieces of evidence are tried. They are enough to reach the limit
/// on symbols, and a large cave has thousands.
const MOST_EVIDENCE: usize = 100;

/// A sentence, and where it comes from.
type SourcedSentence = (Sentence<Symbol>, String);

/// The link of the lesson on this proof's refutation, if it has one.
pub fn link_to_proof(proof: &Proof) -> Option<String> {
    Some(texts("", &premises(proof)?, &proof.claim).link_to_resolution())
}

/// The link of the lesson that shows a question to be open, if the question is small enough to draw.
pub fn link_to_worlds(question: &Question, history: &History) -> Option<String> {
    let is_small = (1..=3).contains(&question.formula.symbols().len());
    is_small.then(|| around(question, Vec::new(), history).link_to_worlds())
}

/// Writes the sentences most relevant to the query, by default whether a near square is safe.
pub fn of(question: Option<Question>, history: &History) -> Result<Texts> {
    let question = question.unwrap_or_else(|| {
        let here = history.player.pose.square;
        let nearest = history.frontier().iter().min_by_key(|square| square.distance(here));
        Question::about(Atom::Safe.at(nearest.unwrap_or(here)), history)
    });
    let mut needed = Vec::new();
    if let Justification::Settled { proof, .. } = Justification::to(&question, history)? {
        needed.extend(proof.evidence.iter().flat_map(|&evidence| sentences(evidence, history)));
        needed.extend(rules_used(&proof));
    }
    Ok(around(&question, needed, history))
}

/// The sentences that are needed, and then the nearest evidence for which there is room.
fn around(question: &Question, mut told: Vec<SourcedSentence>, history: &History) -> Texts {
    let distance =
        |at: Square| question.symbols.iter().map(|symbol| symbol.square.distance(at)).min();
    let mut evidence = history.evidence.clone();
    evidence.retain(|learnt| !matches!(learnt, Evidence::Sign { of: Thing::Gold, .. }));
    evidence.sort_by_key(|learnt| distance(learnt.square()));
    let claim = spelt_out(&question.formula);
    for learnt in evidence.into_iter().take(MOST_EVIDENCE) {
        let mut more = sentences(learnt, history);
        more.retain(|(new, _)| told.iter().all(|(old, _)| old != new));
        let all = told.iter().chain(&more).flat_map(|(sentence, _)| sentence.symbols());
        let mut names: Vec<_> =
            all.chain(claim.symbols()).map(|&symbol| symbols::symbol(symbol)).collect();
        names.sort_unstable();
        names.dedup();
        if names.len() <= MOST_SYMBOLS {
            told.extend(more);
        }
    }
    texts("// The part of your game that is nearest to the question.\n", &told, &question.formula)
}

/// A breeze, a stench or a moo comes with its rule.
fn sentences(evidence: Evidence, history: &History) -> Vec<SourcedSentence> {
    let label = symbols::label(evidence);
    match evidence {
        Evidence::Sign { of, square, sensed } if of != Thing::Gold => {
            let percept = Signed { symbol: Atom::Sign(of).at(square), holds: sensed };
            let sources = any_of(Evidence::sources(of, square, history.size()));
            let rule = Sentence::Symbol(percept.symbol).iff(sources);
            vec![(rule, format!("the {} rule", symbols::sign(of))), (percept.into(), label)]
        }
        _ => {
            let clauses = evidence.clauses_in(&history.background());
            clauses.into_iter().map(|clause| (any_of(clause), label.clone())).collect()
        }
    }
}

/// The premises of the refutation, but for the supposition.
fn premises(proof: &Proof) -> Option<Vec<SourcedSentence>> {
    proof.refutation.as_ref()?;
    Some(premises_where(proof, |source| source != PremiseSource::Assumption))
}

/// The clauses of counts and of walls that the refutation rests on.
fn rules_used(proof: &Proof) -> Vec<SourcedSentence> {
    premises_where(proof, |source| {
        matches!(source, PremiseSource::Count(_) | PremiseSource::WallRule)
    })
}

fn premises_where(
    proof: &Proof,
    is_wanted: impl Fn(PremiseSource) -> bool,
) -> Vec<SourcedSentence> {
    let lines = proof.refutation.iter().flatten();
    let wanted =
        lines.filter(|line| matches!(line.origin, Origin::Premise(source) if is_wanted(source)));
    wanted.map(|line| (any_of(line.clause.clone()), symbols::source(line, false))).collect()
}

fn any_of(literals: impl IntoIterator<Item = impl Into<Signed>>) -> Sentence<Symbol> {
    Sentence::Or(literals.into_iter().map(|literal| literal.into().into()).collect())
}

fn spelt_out(formula: &Formula) -> Sentence<Symbol> {
    formula.substitute(&|placed| Sentence::Symbol(Atom::from(placed.what).at(placed.square)))
}

fn texts(heading: &str, told: &[SourcedSentence], question: &Formula) -> Texts {
    let write =
        |sentence| Notation::KEYBOARD.sentence(sentence, &|&symbol| symbols::symbol(symbol));
    let lines = told.iter().map(|(sentence, source)| format!("{} // {source}\n", write(sentence)));
    let question = spelt_out(question);
    Texts {
        kb: heading.to_owned() + &lines.collect::<String>(),
        ask: write(&question),
        over: String::new(),
    }
}
