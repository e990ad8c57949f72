//! What our wrapper adds to the SAT solver: counts, and a charge for its work.

use wumpus::logic::{Budget, Lit, Sentence, SentenceSolver, Solver, TooHard};

fn ample() -> Budget {
    Budget::of(usize::MAX)
}

fn fresh(solver: &mut Solver, count: usize) -> Vec<Lit> {
    (0..count).map(|_| solver.fresh()).collect()
}

#[test]
fn a_count_allows_exactly_the_models_within_its_bounds() {
    for size in 0..=6 {
        for (least, most) in (0..=size + 1).flat_map(|most| (0..=most).map(move |n| (n, most))) {
            let mut solver = Solver::default();
            let inputs = fresh(&mut solver, size);
            solver.add_count(&inputs, least, most, &mut ample()).unwrap();
            for model in 0_usize..1 << size {
                let value = |(bit, &input): (usize, &Lit)| input ^ (model >> bit & 1 == 0);
                let values: Vec<Lit> = inputs.iter().enumerate().map(value).collect();
                assert_eq!(
                    solver.is_satisfiable_assuming(&values, &mut ample()),
                    Ok((least..=most).contains(&(model.count_ones() as usize))),
                    "{least} to {most} of {size}, in {model:b}"
                );
            }
        }
    }
}

#[test]
fn a_unit_clause_fixes_a_value_without_a_search() {
    let mut solver = Solver::default();
    let [told, open] = [solver.fresh(), solver.fresh()];
    solver.add(&[told]);
    let values = [told, !told, open].map(|literal| solver.fixed_value(literal));
    assert_eq!(values, [Some(true), Some(false), None]);
}

#[test]
fn a_count_is_charged_for_before_its_clauses_are_made() {
    let mut solver = Solver::default();
    let inputs = fresh(&mut solver, 100);
    assert_eq!(solver.add_count(&inputs, 0, 50, &mut Budget::of(100 * 100)), Err(TooHard));
}

#[test]
fn every_clause_and_every_propagation_is_charged_for() {
    const LINKS: usize = 1000;
    let chain = || {
        let mut solver = Solver::default();
        let links = fresh(&mut solver, LINKS);
        links.windows(2).for_each(|pair| solver.add(&[!pair[0], pair[1]]));
        (solver, links[0])
    };
    assert_eq!(chain().0.is_satisfiable(&mut Budget::of(LINKS)), Err(TooHard));
    // An answer that has been found is given, even if it took all that was left.
    let ((mut solver, first), mut budget) = (chain(), Budget::of(2 * LINKS));
    assert_eq!(solver.is_satisfiable_assuming(&[first], &mut budget), Ok(true));
    assert_eq!(budget.spend(1), Err(TooHard));
}

#[test]
fn questions_get_right_answers_after_the_solver_has_cleared_out_earlier_ones() {
    let symbol = Sentence::Symbol;
    let mut solver: SentenceSolver = (0..9).map(|at| symbol(at).implies(symbol(at + 1))).collect();
    for round in 0..3000 {
        let (one, other) = (round % 10, round / 10 % 10);
        let sentence = Sentence::And(vec![symbol(one), !symbol(other), symbol(10 + round)]);
        assert_eq!(solver.has_model_with(&sentence), Ok(other < one));
        assert!(other >= one || sentence.value(&|&at| solver.value(at)));
    }
}
