//! Chaining, saturation, WalkSAT and the knowledge base, held against the truth table.

use proptest::{collection::vec, prelude::*, property_test};
use serde_json::{Value, json};
use wumpus::{
    logic::{
        Clause, DefiniteClause, Literal, Origin, Saturation, chain_backward, chain_forward,
        clashes, resolve, walksat,
    },
    textbook::{KnowledgeBase, World, axioms},
    world::cave::{Random, Seed, Stream},
};

use crate::{command_line::run_with, logic::sentences, support::cases};

const SYMBOLS: usize = 6;
const BOOK: &str = "P => Q\nL & M => P\nB & L => M\nA & P => L\nA & B => L\nA\nB";

fn logic(method: &str, formula: &str, knowledge: &str) -> Value {
    let run = run_with(&["logic", method, formula, "--kb", "-", "--json"], knowledge);
    serde_json::from_str(&run.out).expect(&run.err)
}

fn is_model(values: impl Fn(usize) -> bool, clauses: &[Clause<usize>]) -> bool {
    clauses
        .iter()
        .all(|clause| clause.iter().any(|literal| values(literal.symbol) == literal.holds))
}

fn has_model(clauses: &[Clause<usize>]) -> bool {
    (0..1 << SYMBOLS).any(|row| is_model(|symbol| row >> symbol & 1 == 1, clauses))
}

fn clauses() -> impl Strategy<Value = Vec<Clause<usize>>> {
    let clause =
        proptest::collection::btree_map(0..SYMBOLS, any::<bool>(), 1..4).prop_map(|literals| {
            literals.into_iter().map(|(symbol, holds)| Literal { symbol, holds }).collect()
        });
    vec(clause, 0..22)
}

#[property_test(config = cases(1500))]
fn chaining_agrees_with_the_truth_table(
    #[strategy = vec((proptest::collection::btree_set(0..SYMBOLS, 0..3), 0..SYMBOLS), 0..12)]
    rules: Vec<(std::collections::BTreeSet<usize>, usize)>,
    #[strategy = vec(0..SYMBOLS, 1..3)] goals: Vec<usize>,
) {
    let rules: Vec<_> = rules
        .into_iter()
        .map(|(premises, conclusion)| DefiniteClause {
            premises: premises.into_iter().collect(),
            conclusion,
        })
        .collect();
    let is_entailed = (0..1 << SYMBOLS).all(|row| {
        let value = |symbol: &usize| row >> symbol & 1 == 1;
        goals.iter().all(value) || !rules.iter().all(|rule| rule.to_sentence().value(&value))
    });
    prop_assert_eq!(chain_forward(&rules, &goals, SYMBOLS).0, is_entailed);
    prop_assert_eq!(chain_backward(&rules, &goals, SYMBOLS).unwrap().0, is_entailed);
}

#[test]
fn the_books_clauses_entail_q_both_ways() {
    let forward = logic("forward", "Q", BOOK);
    let inferred: Vec<_> =
        forward["steps"].as_array().unwrap().iter().map(|step| &step["symbol"]).collect();
    assert_eq!(
        (&forward["verdict"], json!(inferred)),
        (&json!("yes"), json!(["A", "B", "L", "M", "P", "Q"]))
    );
    let backward = logic("backward", "Q", BOOK);
    assert_eq!(backward["verdict"], "yes");
    assert!(
        backward["steps"]
            .as_array()
            .unwrap()
            .iter()
            .any(|step| step["step"] == "loop" && step["symbol"] == "P")
    );
    for method in ["forward", "backward"] {
        assert_eq!(logic(method, "Q", BOOK.trim_end_matches('B'))["verdict"], "unknown");
        let refused = run_with(&["logic", method, "Q", "--kb", "-"], "A\n\nA => B | Q");
        assert!(
            refused.code == 2
                && refused.err.contains("line 3")
                && refused.err.contains("not a definite clause")
        );
    }
}

#[property_test(config = cases(300))]
fn saturation_agrees_with_the_truth_table(#[strategy = clauses()] clauses: Vec<Clause<usize>>) {
    let saturation = Saturation::of(&clauses, 10_000).unwrap();
    prop_assert_eq!(
        saturation.lines.iter().any(|line| line.clause.is_empty()),
        !has_model(&clauses)
    );
    for line in &saturation.lines[clauses.len()..] {
        let Origin::Resolvent(left, right) = line.origin else { panic!("{line:?}") };
        let [left, right] = [left, right].map(|parent| &saturation.lines[parent].clause);
        prop_assert_eq!(&resolve(left, right, clashes(left, right)[0].symbol), &line.clause);
    }
}

#[property_test(config = cases(300))]
fn walksat_finds_a_model_if_there_is_one(
    #[strategy = clauses()] clauses: Vec<Clause<usize>>,
    seed: u64,
) {
    let mut random = Random::new(Seed(seed), Stream::Agent, 0);
    let walk = walksat(&clauses, SYMBOLS, 2000, &mut |limit| random.below(limit));
    prop_assert_eq!(walk.model.is_some(), has_model(&clauses));
    let mut values = walk.start;
    let false_ones = |values: &[bool]| {
        clauses.chunks(1).filter(|clause| !is_model(|symbol| values[symbol], clause)).count()
    };
    for flip in walk.flips.iter().take(if walk.model.is_some() { usize::MAX } else { 30 }) {
        prop_assert!(!is_model(|symbol| values[symbol], &clauses[flip.clause..=flip.clause]));
        let after = |symbol: usize| {
            let mut flipped = values.clone();
            flipped[symbol] ^= true;
            false_ones(&flipped)
        };
        let fewest = clauses[flip.clause].iter().map(|literal| after(literal.symbol)).min();
        prop_assert!(flip.is_random || Some(flip.false_clauses) == fewest);
        prop_assert_eq!(after(flip.symbol), flip.false_clauses);
        values[flip.symbol] ^= true;
    }
    prop_assert!(walk.model.is_none_or(|model| model == values && false_ones(&model) == 0));
}

#[test]
fn random_problems_turn_unsatisfiable_at_about_four_clauses_a_symbol() {
    let mut random = Random::new(Seed(1), Stream::Agent, 0);
    let symbols: Vec<usize> = (0..50).collect();
    let solved = [3.0, 4.3, 5.6].map(|ratio| {
        let mut is_solved = || {
            let mut clause = || {
                let three = random.pick_distinct(&symbols, 3).into_iter();
                three.map(|symbol| Literal { symbol, holds: random.below(2) == 1 }).collect()
            };
            let clauses: Vec<_> = (0..(50.0 * ratio) as usize).map(|_| clause()).collect();
            walksat(&clauses, 50, 10_000, &mut |limit| random.below(limit)).model.is_some()
        };
        (0..20).filter(|_| is_solved()).count()
    });
    assert!(solved[0] == 20 && (5..=15).contains(&solved[1]) && solved[2] <= 1, "{solved:?}");
}

#[test]
fn walksat_on_the_command_line_gives_a_model_or_null() {
    assert_eq!(logic("walksat", "~A", "A | B")["model"], json!({ "A": false, "B": true }));
    assert_eq!(logic("walksat", "false", "A")["model"], Value::Null);
    let by_seed = |seed| run_with(&["logic", "walksat", "A|B|C|D|E|F|G|H", "--seed", seed], "").out;
    assert!(by_seed("1") == by_seed("1") && by_seed("1") != by_seed("2"));
}

#[property_test(config = cases(400))]
fn a_knowledge_base_agrees_with_the_truth_table_however_it_is_told_and_asked(
    #[strategy = vec((sentences(), 0..3_u8), 0..10)] turns: Vec<((String, u16), u8)>,
) {
    let (mut kb, mut models) = (KnowledgeBase::new(), u16::MAX);
    for ((text, table), turn) in turns {
        if turn == 0 {
            kb.tell(&text).unwrap();
            models &= table;
        } else if turn == 1 {
            prop_assert_eq!(kb.ask(&text).ok(), (models != 0).then_some(models & !table == 0));
        } else if let Some(model) = kb.model_with(&text).unwrap() {
            let row: usize = ["A", "B", "C", "D"]
                .iter()
                .zip(0..)
                .map(|(&name, bit)| usize::from(model.get(name) == Some(&true)) << bit)
                .sum();
            prop_assert_eq!((models & table) >> row & 1, 1);
        } else {
            prop_assert_eq!(models & table, 0);
        }
    }
}

#[test]
fn a_problem_too_large_for_steps_still_gets_its_verdict() {
    let world = World::new(4, 4).unwrap();
    let mut knowledge = axioms::atemporal(world);
    for t in 0..4 {
        knowledge += &[
            axioms::temporal(world, t),
            axioms::percept_sentence(&[], t),
            axioms::action_sentence(wumpus::Action::Forward, t),
        ]
        .concat();
    }
    let verdicts = ["L4,1^3", "L1,1^3", "P4,4"]
        .map(|formula| logic("dpll", formula, &knowledge)["verdict"].clone());
    assert_eq!(verdicts, ["yes", "no", "unknown"]);
    assert!(
        run_with(&["logic", "resolution", "P4,4", "--kb", "-"], &knowledge)
            .err
            .contains("dpll takes")
    );
}
