//! Shrinks the evidence to what a claim needs, by QuickXplain.

use crate::{
    logic::{Budget, TooHard},
    reasoning::knowledge::{Background, Evidence, Formula, History, Theory},
    world::{
        cave::{Chance, Pits, Thing},
        engine::Briefing,
        grid::Square,
    },
};

/// The work that one check of a proof's evidence may take, in a [`Budget`]'s steps.
const STEPS_FOR_A_CHECK: usize = 1_000_000;
/// The work that shrinking may take.
const STEPS_FOR_SHRINKING: usize = 10_000_000;
/// What it costs to tell a theory one piece of evidence.
const STEPS_TO_TELL: usize = 4;
/// How many of a question's squares decide which evidence is near.
const MOST_SQUARES: usize = 8;

/// A piece of evidence, and where it stands in the history.
#[derive(Clone, Copy)]
struct Candidate {
    order: usize,
    evidence: Evidence,
}

/// Whether the rules and this evidence entail the claim.
pub fn is_entailed(
    claim: &Formula,
    evidence: &[Evidence],
    background: &Background,
) -> Result<bool, TooHard> {
    claim.is_entailed_by(&mut Theory::of(evidence, background), &mut Budget::of(STEPS_FOR_A_CHECK))
}

/// A copy of the background in which the number of pits is not known.
pub fn without_pit_count(background: Background) -> Background {
    let briefing = Briefing { pits: Pits::Chance(Chance::percent(50)), ..background.briefing };
    Background { briefing, ..background }
}

/// Evidence that entails the claim and has nothing to spare, in the history's order. Of all such
/// sets it picks one that keeps near the squares in question. The whole history must entail the claim.
pub fn minimal(
    claim: &Formula,
    history: &History,
    near: &[Square],
) -> Result<Vec<Evidence>, TooHard> {
    let mut shrinker = Shrinker {
        claim,
        background: history.background(),
        budget: Budget::of(STEPS_FOR_SHRINKING),
    };
    let mut candidates = by_preference(history, near);
    // An argument that need not ask who died is easier than one that does, so it gets the first try.
    if history.background().named_victims() > 0 {
        let mut plain = candidates.clone();
        plain.retain(|candidate| !speaks_of_victims(candidate.evidence, &shrinker.background));
        let everything = shrinker.told(&Theory::new(&shrinker.background), &plain)?;
        if shrinker.suffices(&everything)?
            && !claim.symbols().iter().any(|placed| placed.what.is_victim())
        {
            candidates = plain;
        }
    }
    // A local argument is easier than one that counts all the pits.
    if history.briefing.count(Thing::Pit).is_some() {
        let rules = Theory::new(&without_pit_count(history.background()));
        let everything = shrinker.told(&rules, &candidates)?;
        if shrinker.suffices(&everything)? {
            candidates = shrinker.needed(&rules, &candidates)?;
        }
    }
    candidates = shrinker.needed(&Theory::new(&history.background()), &candidates)?;
    candidates.sort_unstable_by_key(|candidate| candidate.order);
    Ok(candidates.into_iter().map(|candidate| candidate.evidence).collect())
}

fn speaks_of_victims(evidence: Evidence, background: &Background) -> bool {
    evidence.clauses_in(background).iter().flatten().any(|literal| literal.symbol.what.is_victim())
}

/// The nearest first, and of those the simplest to follow.
fn by_preference(history: &History, near: &[Square]) -> Vec<Candidate> {
    let numbered = history.evidence.iter().enumerate();
    let mut candidates: Vec<Candidate> =
        numbered.map(|(order, &evidence)| Candidate { order, evidence }).collect();
    candidates.sort_by_cached_key(|&Candidate { evidence, .. }| {
        let near = near.iter().take(MOST_SQUARES);
        let distance = near.map(|square| square.distance(evidence.square())).min();
        match evidence {
            Evidence::Sign { sensed, .. } => (distance, 1 + u8::from(sensed)),
            // An arrow tells of squares far from where it was shot.
            Evidence::Shot { .. } => (distance.map(|distance| distance.min(2)), 3),
            _ => (distance, 0),
        }
    });
    candidates
}

struct Shrinker<'a> {
    claim: &'a Formula,
    background: Background<'a>,
    budget: Budget,
}

impl Shrinker<'_> {
    /// The candidates that the theory needs, given that all of them are enough. Earlier ones are
    /// preferred.
    fn needed(
        &mut self,
        theory: &Theory,
        candidates: &[Candidate],
    ) -> Result<Vec<Candidate>, TooHard> {
        if self.suffices(theory)? { Ok(Vec::new()) } else { self.some_needed(theory, candidates) }
    }

    /// Like `needed`, for when the theory alone is already known not to entail the claim.
    fn some_needed(
        &mut self,
        theory: &Theory,
        candidates: &[Candidate],
    ) -> Result<Vec<Candidate>, TooHard> {
        if candidates.len() <= 1 {
            return Ok(candidates.to_vec());
        }
        let (first, second) = candidates.split_at(candidates.len() / 2);
        let with_first = self.told(theory, first)?;
        let of_second = self.needed(&with_first, second)?;
        if of_second.is_empty() {
            return self.some_needed(theory, first);
        }
        let with_second = self.told(theory, &of_second)?;
        Ok([self.needed(&with_second, first)?, of_second].concat())
    }

    fn suffices(&mut self, theory: &Theory) -> Result<bool, TooHard> {
        self.budget.spend(theory.steps_to_copy())?;
        self.claim.is_entailed_by(&mut theory.clone(), &mut self.budget)
    }

    fn told(&mut self, theory: &Theory, more: &[Candidate]) -> Result<Theory, TooHard> {
        self.budget.spend(theory.steps_to_copy() + more.len() * STEPS_TO_TELL)?;
        let mut theory = theory.clone();
        more.iter().for_each(|candidate| theory.tell(&[candidate.evidence], &self.background));
        Ok(theory)
    }
}
