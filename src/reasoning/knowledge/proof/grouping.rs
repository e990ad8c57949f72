//! Which pieces of evidence a proof tells as one step.

use crate::reasoning::knowledge::{Background, CaveClause, CaveLiteral, Evidence};

/// More steps of one kind than this are told as one.
const CROWD: usize = 2;

/// The clauses of one step's evidence. A stench or a moo could come from the explorer's own square.
/// If the step also shows that the creature is not there, that square is dropped from the clause.
pub fn clauses_of(group: &[Evidence], background: &Background) -> Vec<CaveClause> {
    let mut clauses: Vec<CaveClause> =
        group.iter().flat_map(|evidence| evidence.clauses_in(background)).collect();
    if let [Evidence::Sign { sensed: true, .. }, Evidence::Clear { of, square }] = *group {
        clauses[0].retain(|literal| *literal != CaveLiteral::yes(of, square));
    }
    clauses
}

/// Divides the evidence into groups, one for each step of the proof. The signs that were sensed
/// come first, and then the rest of the evidence.
pub fn grouped(evidence: &[Evidence]) -> Vec<Vec<Evidence>> {
    let kind = |evidence: Evidence| match evidence {
        Evidence::Sign { of, sensed: false, .. } => Some((0, of)),
        Evidence::Clear { of, .. } => Some((1, of)),
        _ => None,
    };
    let joins = |first: Evidence, other: Evidence| match (first, other) {
        (Evidence::Sign { of, square, sensed: true }, _) => other == Evidence::Clear { of, square },
        _ => {
            kind(first).is_some()
                && kind(first) == kind(other)
                && evidence.iter().filter(|&&each| kind(each) == kind(first)).count() > CROWD
        }
    };
    let mut sorted = evidence.to_vec();
    sorted.sort_by_key(|&evidence| !matches!(evidence, Evidence::Sign { sensed: true, .. }));
    let mut groups: Vec<Vec<Evidence>> = Vec::new();
    for evidence in sorted {
        match groups.iter_mut().find(|group| {
            (group.len() > 1 && kind(group[0]).is_some() && kind(group[0]) == kind(evidence))
                || joins(group[0], evidence)
        }) {
            Some(group) => group.push(evidence),
            None => groups.push(vec![evidence]),
        }
    }
    groups
}
