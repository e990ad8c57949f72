//! Names the usual mistakes of first-order logic. Each is tried as a repair, and is named only if
//! the repair works, so no student is told of a mistake that they did not make.

use crate::{
    error::Result,
    logic::{Part, Quantified, Sentence, conjuncts},
    reasoning::first_order::FirstOrder,
};

type Repair = fn(&Quantified) -> Option<Sentence<Part>>;

/// Each has a sentence for the student, in which § stands for the quantifier's variable.
const REPAIRS: [(Repair, &str); 5] = [
    (
        and_for_implies,
        "Under ∃§ you have a ⇒. That is true as soon as one choice for § makes its left side false, so it says almost nothing. ∃ usually goes with ∧.",
    ),
    (
        narrower_scope,
        "The quantifier of § reaches as far to the right as it can, which is further than you meant. Brackets round the quantifier and its own part stop it.",
    ),
    (
        implies_for_and,
        "Under ∀§ you have an ∧, which claims all of its parts for every choice of §. To speak only of those that meet a condition, ∀ goes with ⇒.",
    ),
    (
        some_for_all,
        "Your sentence speaks of every §, where one would be enough. That calls for ∃, inside the part that needs it.",
    ),
    (
        both_ways,
        "Your ⇒ gives one direction only. It says nothing of the case where its left side is false, and you need the other direction too.",
    ),
];

/// Gives the first mistake whose repair `is_better`, as sentences for the student.
pub fn usual_mistake(
    law: &FirstOrder,
    is_better: &mut dyn FnMut(&FirstOrder) -> Result<bool>,
) -> Option<String> {
    for (repair, words) in REPAIRS {
        for (variable, repaired) in repaired(&law.sentence, repair) {
            if is_better(&law.rearranged(repaired)) == Ok(true) {
                let is_free = law.free.contains(&variable);
                let free = if is_free {
                    " § has no quantifier, so it is read as “for all”."
                } else {
                    ""
                };
                return Some(format!("{words}{free}").replace('§', &variable));
            }
        }
    }
    None
}

/// Gives the whole sentence once for each quantifier that the repair fits, with that one's variable.
fn repaired(sentence: &Sentence<Part>, repair: Repair) -> Vec<(String, Sentence<Part>)> {
    let mut all = Vec::new();
    sentence.for_each_symbol(&mut |part| {
        let Part::Quantified(it) = part else { return };
        let own = repair(it).map(|new| (it.variable.clone(), new));
        let inner =
            repaired(&it.body, repair).into_iter().map(|(name, body)| (name, with_body(it, body)));
        for (name, new) in own.into_iter().chain(inner) {
            let swap = |old: &Part| {
                if std::ptr::eq(old, part) { new.clone() } else { Sentence::Symbol(old.clone()) }
            };
            all.push((name, sentence.substitute(&swap)));
        }
    });
    all
}

fn with_body(it: &Quantified, body: Sentence<Part>) -> Sentence<Part> {
    body.quantified(it.is_universal, it.variable.clone(), it.number)
}

fn mentions(sentence: &Sentence<Part>, it: &Quantified) -> bool {
    sentence.free_variables().contains(&&*it.variable)
}

fn and_for_implies(it: &Quantified) -> Option<Sentence<Part>> {
    let Sentence::Implies { premise, conclusion } = &it.body else { return None };
    (!it.is_universal)
        .then(|| with_body(it, Sentence::And(vec![*premise.clone(), *conclusion.clone()])))
}

fn implies_for_and(it: &Quantified) -> Option<Sentence<Part>> {
    let Sentence::And(parts) = &it.body else { return None };
    let (last, others) = parts.split_last().filter(|_| it.is_universal)?;
    Some(with_body(it, Sentence::And(others.to_vec()).implies(last.clone())))
}

/// `∃r A(r) ⇔ B` was meant as `(∃r A(r)) ⇔ B`. A ∀ with no condition of its own is meant to reach far.
fn narrower_scope(it: &Quantified) -> Option<Sentence<Part>> {
    let [left, right] = it.body.parts()[..] else { return None };
    if it.is_universal && !matches!(left, Sentence::Implies { .. }) {
        return None;
    }
    let (left, right) =
        (with_body(it, left.clone()), Some(right.clone()).filter(|right| !mentions(right, it))?);
    match it.body {
        Sentence::Iff(..) => Some(left.iff(right)),
        Sentence::Implies { .. } => Some(left.implies(right)),
        _ => None,
    }
}

/// `∀r A(r) ⇔ B` was meant as `(∃r A(r)) ⇔ B`, and `∀r B ∧ A(r) ⇒ C(r)` as `B ⇒ ∃r A(r) ∧ C(r)`.
fn some_for_all(it: &Quantified) -> Option<Sentence<Part>> {
    let some = |body: Sentence<Part>| body.quantified(false, it.variable.clone(), it.number);
    match &it.body {
        _ if !it.is_universal => None,
        // The variable may come first in a run of quantifiers.
        Sentence::Symbol(Part::Quantified(next)) if next.is_universal => Some(with_body(
            next,
            some_for_all(&Quantified { body: next.body.clone(), ..it.clone() })?,
        )),
        Sentence::Iff(own, other) | Sentence::Iff(other, own) if !mentions(other, it) => {
            Some(some(*own.clone()).iff(*other.clone()))
        }
        Sentence::Implies { premise, conclusion } => {
            let parts = conjuncts(premise).into_iter();
            let (mut own, others): (Vec<_>, Vec<_>) = parts.partition(|part| mentions(part, it));
            let is_restricted = !own.is_empty() && mentions(conclusion, it);
            own.push(*conclusion.clone());
            is_restricted.then(|| Sentence::And(others).implies(some(Sentence::And(own))))
        }
        // With ∃ round it, almost any ⇔ is true, however wrong it was.
        Sentence::Iff(..) => None,
        body => Some(some(body.clone())),
    }
}

/// The ⇒ may be the whole sentence, or stand behind a condition, as in `At(Agent, s, t) ⇒ (A ⇒ B)`.
fn both_ways(it: &Quantified) -> Option<Sentence<Part>> {
    let Sentence::Implies { premise, conclusion } = &it.body else { return None };
    let body = match (&**premise, &**conclusion) {
        (_, Sentence::Implies { premise: left, conclusion: right }) => {
            premise.clone().implies(left.clone().iff(*right.clone()))
        }
        _ => premise.clone().iff(*conclusion.clone()),
    };
    it.is_universal.then(|| with_body(it, body))
}
