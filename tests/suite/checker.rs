//! Checks a refutation as it is printed. It shares no code with the solver.

use std::collections::BTreeSet;

pub type Clause = BTreeSet<(String, bool)>;

pub fn read(text: &str) -> Clause {
    let literals = text.split(" ∨ ").filter(|&literal| literal != "□");
    literals
        .map(|literal| (literal.trim_start_matches('¬').to_owned(), !literal.starts_with('¬')))
        .collect()
}

/// Each line is a clause and its source. Gives the premises, with their sources.
pub fn check<'a>(lines: &[(&'a str, &'a str)]) -> Result<Vec<(Clause, &'a str)>, String> {
    let clauses: Vec<Clause> = lines.iter().map(|(clause, _)| read(clause)).collect();
    let mut premises = Vec::new();
    for (index, (clause, &(_, source))) in clauses.iter().zip(lines).enumerate() {
        let parents: Vec<usize> =
            source.split([' ', ':']).filter_map(|word| word.parse().ok()).collect();
        let [left, right] = parents[..] else {
            premises.push((clause.clone(), source));
            continue;
        };
        let resolves_on = |(symbol, sign): &(String, bool)| {
            let (mut left, mut right) = (clauses[left - 1].clone(), clauses[right - 1].clone());
            left.remove(&(symbol.clone(), *sign))
                && right.remove(&(symbol.clone(), !sign))
                && &left | &right == *clause
        };
        if left.max(right) > index || !clauses[left - 1].iter().any(resolves_on) {
            return Err(format!("line {} does not follow", index + 1));
        }
    }
    if clauses.last().is_some_and(Clause::is_empty) {
        Ok(premises)
    } else {
        Err("no empty clause".to_owned())
    }
}

#[test]
fn the_checker_rejects_what_does_not_follow() {
    let premises = [("A ∨ B", "given"), ("¬A ∨ ¬B", "given"), ("¬A", "given"), ("¬B", "given")];
    let with = |steps: &[(&'static str, &'static str)]| check(&[&premises[..], steps].concat());
    assert!(with(&[("B", "1 with 3"), ("□", "4 with 5")]).is_ok());
    assert!(with(&[("□", "1 with 2")]).is_err());
    assert!(with(&[("B", "1 with 3")]).is_err());
    assert!(with(&[("□", "4 with 6"), ("B", "1 with 3"), ("□", "4 with 6")]).is_err());
}
