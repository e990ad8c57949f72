//! A game's position as sentences for a lesson.

use crate::{
    error::Result,
    game::{formats::Texts, narrate::symbols},
    logic::{Notation, Origin, Sentence},
    reasoning::knowledge::{
        Atom, CaveLiteral, Evidence, Formula, History, Justification, Placement, PremiseSource,
        Proof, Question, Signed, Symbol,
    },
    world::{cave::Thing, grid::Square},
};

/// The most symbols that nearby evidence may bring a lesson up to, so that its truth table is
/// quick.
const MOST_SYMBOLS: usize = 16;
/// Only this many of the nearest pieces of evidence are tried. They are enough to reach the limit
/// on symbols, and a large cave has thousands.
const MOST_EVIDENCE: usize = 100;
const NEAREST: &str = "// The part of your game that is nearest to the question.\n";

/// A sentence, and where it comes from.
type SourcedSentence = (Sentence<Symbol>, String);

/// The link of the lesson on this proof's refutation, if it has one.
pub fn link_to_proof(proof: &Proof) -> Option<String> {
    Some(texts("", &premises(proof)?, &proof.claim).link_to_resolution())
}

/// The link of the lesson that shows a question to be open, if the question is small enough to draw.
pub fn link_to_worlds(question: &Question, history: &History) -> Option<String> {
    let mut over: Vec<Placement> = Vec::new();
    question.formula.for_each_symbol(&mut |&it| over.extend((!over.contains(&it)).then_some(it)));
    if !(1..=3).contains(&over.len()) {
        return None;
    }
    // The evidence nearby may allow a world that the rest of the game rules out. So what is proved
    // of these symbols and of their rivals is told as well.
    let nearby = nearby(question, Vec::new(), history);
    let mut rivals: Vec<Placement> = Vec::new();
    for (sentence, _) in &nearby {
        let placed: Vec<_> = sentence.symbols().into_iter().filter_map(placement).collect();
        rivals.extend(placed.iter().filter(|_| placed.iter().any(|it| over.contains(it))));
    }
    let is_possible = |world: &[CaveLiteral]| {
        !matches!(Formula::all(world.iter().copied()).possible_cave(history), Ok(None))
    };
    for symbol in rivals {
        let is_open =
            || [true, false].iter().all(|&holds| is_possible(&[CaveLiteral { symbol, holds }]));
        over.extend((over.len() < 4 && !over.contains(&symbol) && is_open()).then_some(symbol));
    }
    let mut disproved: Vec<Vec<CaveLiteral>> = Vec::new();
    for number in 0..1 << over.len() {
        let mut world: Vec<_> = over
            .iter()
            .zip(0..)
            .map(|(&symbol, place)| CaveLiteral { symbol, holds: number >> place & 1 == 1 })
            .collect();
        if is_possible(&world)
            || disproved.iter().any(|known| known.iter().all(|it| world.contains(it)))
        {
            continue;
        }
        for spare in world.clone() {
            let fewer: Vec<_> = world.iter().copied().filter(|&it| it != spare).collect();
            world = if is_possible(&fewer) { world } else { fewer };
        }
        disproved.push(world);
    }
    let denial = |world: &Vec<CaveLiteral>| {
        (any_of(world.iter().map(|&it| !it)), "proved from the whole game".to_owned())
    };
    let told: Vec<_> = nearby
        .iter()
        .cloned()
        .chain(
            disproved
                .iter()
                .map(denial)
                .filter(|(new, _)| nearby.iter().all(|(old, _)| old != new)),
        )
        .collect();
    let names = over.iter().map(|it| symbols::symbol(Atom::from(it.what).at(it.square)));
    Some(
        Texts { over: Vec::from_iter(names).join(" "), ..texts(NEAREST, &told, &question.formula) }
            .link_to_worlds(),
    )
}

fn placement(symbol: &Symbol) -> Option<Placement> {
    let Atom::Thing(thing) = symbol.atom else { return None };
    Some(Placement { what: thing.into(), square: symbol.square })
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
    Ok(texts(NEAREST, &nearby(&question, needed, history), &question.formula))
}

/// The sentences that are needed, and then the nearest evidence for which there is room.
fn nearby(
    question: &Question,
    mut told: Vec<SourcedSentence>,
    history: &History,
) -> Vec<SourcedSentence> {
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
    told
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
