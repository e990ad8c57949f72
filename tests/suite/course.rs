//! The lessons of the second lecture, against answers that were worked out by hand.

use proptest::prelude::*;
use wumpus::{
    Game, Square,
    course::lessons::{
        Entailment, Lesson, Method, PitQuestion, Settings, Stage, Subject, SymbolState,
        link_to_agents_proof, try_random_sentences,
    },
    game::formats::Texts,
    world::{cave::Thing, grid::SquareSet},
};

use crate::support::{cases, open};

const RULES: &str = "P => Q\nL & M => P\nB & L => M\nA & P => L\nA & B => L\nA\nB";

fn on_sentences(method: Method, kb: &str, ask: &str) -> Lesson {
    Lesson::of(method, &Texts { kb: kb.into(), ask: ask.into(), over: String::new() }).unwrap()
}

fn on_game(subject: Subject, values: [&str; 4]) -> Result<Lesson, wumpus::Error> {
    let keys = ["cave", "square", "chance", "without"].map(str::to_owned);
    Lesson::about(subject, &Settings(keys.into_iter().zip(values.map(str::to_owned)).collect()))
}

fn leads(lesson: &Lesson) -> Vec<&str> {
    assert!(lesson.steps.iter().all(|step| step.algorithm_line < lesson.algorithm.len()));
    lesson.steps.iter().map(|step| step.words.lead.as_str()).collect()
}

fn last_words(lesson: &Lesson) -> String {
    lesson.steps.last().unwrap().words.to_string()
}

#[test]
fn forward_chaining_counts_down_in_the_books_order() {
    let lesson = on_sentences(Method::Forward, RULES, "Q");
    assert_eq!(
        leads(&lesson)[1..7],
        ["A", "B", "L", "M", "P", "Q"].map(|name| format!("Take {name} off the agenda."))
    );
    let Stage::Chaining { frames, nodes, .. } = lesson.stage else { unreachable!() };
    assert_eq!(
        (&frames[0].counts[..], frames[0].list.concat()),
        (&[1, 2, 2, 2, 2][..], "AB".into())
    );
    assert_eq!(
        (&frames[2].counts[..], frames[2].list.concat()),
        (&[1, 2, 1, 1, 0][..], "L".into())
    );
    let levels: Vec<_> = nodes.iter().map(|node| format!("{}{}", node.name, node.level)).collect();
    assert_eq!(levels, ["P3", "Q4", "L1", "M2", "B0", "A0"]);
}

#[test]
fn backward_chaining_leaves_its_loop_and_no_goal_waiting() {
    for (kb, verdict) in
        [(RULES, Entailment::Yes), (&RULES[..RULES.len() - 2], Entailment::Unknown)]
    {
        let lesson = on_sentences(Method::Backward, kb, "Q");
        assert!(leads(&lesson).contains(&"P would be a loop.") && lesson.verdict == Some(verdict));
        let Stage::Chaining { frames, .. } = lesson.stage else { unreachable!() };
        assert!(!frames.last().unwrap().states.contains(&SymbolState::Waiting));
    }
}

#[test]
fn saturation_shows_its_rounds_and_walksat_a_true_model() {
    let lesson = on_sentences(Method::Saturation, "B11 <=> (P12 | P21)\n~B11", "~P12");
    assert_eq!(leads(&lesson)[2..], ["Round 1.", "Round 2.", "The knowledge base entails α."]);
    let lesson = on_sentences(Method::WalkSat, "A | B\n~A | C\n~B | C\nC => D", "~A");
    let Stage::Walk { clauses, frames } = &lesson.stage else { unreachable!() };
    assert_eq!(frames.len(), leads(&lesson).len());
    assert!(
        clauses
            .iter()
            .all(|clause| clause.iter().any(|literal| frames.last().unwrap().contains(literal)))
    );
    assert!(last_words(&on_sentences(Method::WalkSat, "A", "~A")).starts_with("No model"));
}

#[test]
fn random_sentences_are_hardest_where_half_have_a_model() {
    let trials: Vec<_> = (0..20).flat_map(|round| try_random_sentences(round).unwrap()).collect();
    let at = |ratio: f64| trials.iter().filter(move |trial| trial.ratio == ratio);
    let [few, middle, many] = [2.0, 4.5, 8.0].map(|ratio| {
        (
            at(ratio).filter(|trial| trial.is_satisfiable).count(),
            at(ratio).map(|trial| trial.dpll_steps).sum::<usize>(),
        )
    });
    assert!((few.0, many.0) == (20, 0) && (4..17).contains(&middle.0), "{middle:?}");
    assert!(middle.1 > few.1.max(many.1));
}

#[test]
fn each_answer_of_the_books_agent_leads_to_its_proof_or_to_two_caves() {
    for cave in ["book", "#seed=3", "#seed=8", "#seed=21"] {
        let (record, lesson) =
            (open(cave).unwrap(), on_game(Subject::Hybrid, [cave, "", "", ""]).unwrap());
        assert!(cave != "book" || last_words(&lesson).contains("22 actions, and its score is 978"));
        let Stage::Cave { frames } = &lesson.stage else { unreachable!() };
        assert_eq!(frames.len(), leads(&lesson).len());
        let mut rows: Vec<_> = frames
            .iter()
            .flat_map(|frame| &frame.rows)
            .filter_map(|row| Some((row.asked.clone()?, &row.words)))
            .collect();
        rows.sort();
        rows.dedup();
        assert!(!rows.is_empty());
        for ((time, question), answer) in rows {
            let link = link_to_agents_proof(&record, time, &question).unwrap();
            let keys: Vec<_> =
                form_urlencoded::parse(&link.as_bytes()[1..]).map(|(_, value)| value).collect();
            if link.starts_with("#learn") {
                let verdict = on_sentences(Method::Resolution, &keys[1], &keys[2]).verdict;
                assert_eq!(
                    verdict,
                    Some(if answer == "yes" { Entailment::Yes } else { Entailment::No }),
                    "{question}"
                );
            } else {
                assert!(
                    answer == "no" && open(&link).unwrap().viewpoint.selected.is_some(),
                    "{cave} {question}"
                );
            }
        }
    }
}

#[test]
fn a_plan_needs_each_family_of_axioms() {
    let plan = |without| on_game(Subject::Planning, ["book-proof", "2,3", "", without]).unwrap();
    assert!(last_words(&plan("")).starts_with("The plan is right, forward, left and forward."));
    for (family, flaw) in
        [("one-action", "at once"), ("one-place", "in one place"), ("safe-squares", "[1,3]")]
    {
        let lesson = plan(family);
        assert!(
            leads(&lesson).len() < plan("").steps.len() && last_words(&lesson).contains(flaw),
            "{}",
            last_words(&lesson)
        );
    }
    let unreachable = on_game(Subject::Planning, ["book-proof", "4,4", "", ""]).unwrap();
    assert!(last_words(&unreachable).starts_with("No plan"));
}

#[test]
fn the_odds_are_the_books() {
    let odds = |square, chance| on_game(Subject::Odds, ["book-odds", square, chance, ""]);
    for (square, chance, answer) in [
        ("1,3", "", "31%"),
        ("2,2", "", "86%"),
        ("1,3", "0.01", "2%"),
        ("2,2", "0.01", "99%"),
        ("4,4", "", "20%"),
    ] {
        assert!(last_words(&odds(square, chance).unwrap()).contains(&format!(" is {answer}.")));
    }
    let Stage::Odds { cases, .. } = odds("1,3", "").unwrap().stage else { unreachable!() };
    assert_eq!(
        [&cases[0].sum, &cases[1].sum],
        ["0.2 × (0.04 + 0.16 + 0.16) = 0.072", "0.8 × (0.04 + 0.16) = 0.16"]
    );
    for (square, chance, cause) in
        [("1,1", "", "visited"), ("9,9", "", "9,9"), ("", "1", "below 1"), ("", "lots", "lots")]
    {
        assert!(odds(square, chance).unwrap_err().to_string().contains(cause), "{cause}");
    }
}

#[proptest::property_test(config = cases(24))]
fn the_frontier_gives_the_odds_that_all_caves_give(#[strategy = 0..500_u64] seed: u64) {
    let game = Game::open(&format!("#size=3&pits=0.3&seed={seed}")).unwrap();
    let (size, pits) = (game.cave().size(), game.cave().all(Thing::Pit));
    let visited =
        SquareSet::of(size, [(1, 1), (2, 1), (1, 2)].map(|(x, y)| Square::new(x, y))) - pits;
    let breezes = visited.filter(|square| pits.borders(square));
    let dark: Vec<_> = (SquareSet::full(size) - &visited).iter().collect();
    for &square in &dark {
        let mut weights = [0.0; 2];
        for bits in 0..1 << dark.len() {
            let cave = SquareSet::of(
                size,
                (0..dark.len()).filter(|at| bits >> at & 1 == 1).map(|at| dark[at]),
            );
            if visited.filter(|square| cave.borders(square)) == breezes {
                weights[usize::from(cave.contains(square))] +=
                    (0.3_f64 / 0.7).powi(cave.len() as i32);
            }
        }
        let question =
            PitQuestion { visited: visited.clone(), breezes: breezes.clone(), square, chance: 0.3 };
        prop_assert!((question.answer() - weights[1] / (weights[0] + weights[1])).abs() < 1e-9);
    }
}

#[test]
fn the_worlds_of_a_wumpus_range_over_its_rivals() {
    let lesson = on_sentences(
        Method::Worlds,
        "B21 <=> P22 | P31\nS12 <=> W11 | W22 | W13\nS12\n~W11",
        "W13",
    );
    assert!(lesson.steps[0].words.rest.contains("W1,3, W2,2"));
}
