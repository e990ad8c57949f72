//! Shrinks the evidence to what a claim needs, by QuickXplain.

use crate::{
    cave::{Chance, Pits},
    engine::Briefing,
    grid::Square,
    knowledge::{Evidence, Formula, History, Theory},
};

pub fn is_entailed(claim: &Formula, evidence: &[Evidence], briefing: &Briefing) -> bool {
    let mut theory = Theory::new(briefing);
    evidence.iter().for_each(|&evidence| theory.learn(evidence));
    follows(claim, theory)
}

fn follows(claim: &Formula, mut theory: Theory) -> bool {
    (!claim.clone()).model_in(&mut theory).is_none()
}

/// Of the minimal sets, one that keeps near the squares in question. It is in the history's order.
pub fn minimal(claim: &Formula, history: &History, near: &[Square]) -> Vec<Evidence> {
    let mut candidates: Vec<(usize, Evidence)> =
        history.evidence.iter().copied().enumerate().collect();
    candidates.sort_by_cached_key(|&(_, evidence)| {
        let distance = near.iter().take(8).map(|square| square.distance(evidence.square())).min();
        match evidence {
            Evidence::Sign { sensed, .. } => (distance, 1 + u8::from(sensed)),
            Evidence::Shot { .. } => (distance.map(|distance| distance.min(2)), 3),
            _ => (distance, 0),
        }
    });
    // A local argument is easier than one that counts all the pits, so it gets the first try.
    let uncounted = Briefing { pits: Pits::Chance(Chance::percent(50)), ..history.briefing };
    for briefing in [uncounted, history.briefing] {
        let evidence: Vec<Evidence> = candidates.iter().map(|&(_, evidence)| evidence).collect();
        if is_entailed(claim, &evidence, &briefing) {
            candidates = shrink(claim, &Theory::new(&briefing), true, &candidates);
        }
        if history.briefing.count(crate::cave::Thing::Pit).is_none() {
            break;
        }
    }
    candidates.sort_unstable_by_key(|&(order, _)| order);
    candidates.into_iter().map(|(_, evidence)| evidence).collect()
}

/// The candidates that the theory needs, given that it does with all of them. Earlier ones are preferred.
fn shrink(
    claim: &Formula,
    theory: &Theory,
    grew: bool,
    candidates: &[(usize, Evidence)],
) -> Vec<(usize, Evidence)> {
    if grew && follows(claim, theory.clone()) {
        return Vec::new();
    }
    if candidates.len() <= 1 {
        return candidates.to_vec();
    }
    let with = |more: &[(usize, Evidence)]| {
        let mut theory = theory.clone();
        more.iter().for_each(|&(_, evidence)| theory.learn(evidence));
        theory
    };
    let (first, second) = candidates.split_at(candidates.len() / 2);
    let of_second = shrink(claim, &with(first), true, second);
    let of_first = shrink(claim, &with(&of_second), !of_second.is_empty(), first);
    [of_first, of_second].concat()
}
