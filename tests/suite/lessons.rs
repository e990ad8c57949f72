//! The lessons' methods: the book's known answers, and agreement with the SAT solver.

use proptest::{prelude::*, property_test};
use serde_json::{Value, json};
use wumpus::{
    ErrorKind,
    course::lessons::{ByHand, Entailment, Lesson, Method, Problem, Stage, Try},
    game::{
        formats::Texts,
        view::{Explanation, as_sentences},
    },
    logic::{Budget, Solver},
    reasoning::knowledge::{Atom, Question, Verdict},
};

use crate::{
    checker,
    command_line::run_with,
    logic::sentences,
    support::{PACKS, cases, cave, wander},
};

const BOOK: &str = "~P11\nB11 <=> (P12 | P21)\nB21 <=> (P11 | P22 | P31) // a rule\n\n~B11\nB21";
const DECIDERS: [Method; 4] = [Method::Worlds, Method::Table, Method::Resolution, Method::Dpll];

fn texts(kb: &str, ask: &str, over: &str) -> Texts {
    Texts { kb: kb.to_owned(), ask: ask.to_owned(), over: over.to_owned() }
}

fn logic(method: &str, formula: &str, knowledge: &str) -> Value {
    let run = run_with(&["logic", method, formula, "--kb", "-", "--json"], knowledge);
    serde_json::from_str(&run.out).expect(&run.err)
}

/// How many worlds there are, how many fit, and in how many the question holds.
fn worlds(texts: &Texts) -> (usize, usize, usize, Entailment) {
    let lesson = Lesson::of(Method::Worlds, texts).unwrap();
    let Stage::Worlds { worlds, .. } = lesson.stage else { unreachable!() };
    let fitting = worlds.iter().filter(|world| world.ruled_out_at.is_none()).count();
    let holding = worlds.iter().filter(|world| world.holds).count();
    (worlds.len(), fitting, holding, lesson.verdict.unwrap())
}

#[test]
fn the_books_knowledge_base_has_three_models() {
    let table = logic("table", "P22", BOOK);
    assert_eq!(table["symbols"], json!(["P11", "B11", "P12", "P21", "B21", "P22", "P31"]));
    assert_eq!([&table["rows"], &table["models"], &table["holds_in"]], [128, 3, 2]);
    for method in ["table", "resolution", "dpll"] {
        let verdicts = ["~P12", "P[1,2]", "P2,2"]
            .map(|formula| logic(method, formula, BOOK)["verdict"].clone());
        assert_eq!(verdicts, ["yes", "no", "unknown"], "{method}");
        assert_eq!(logic(method, "Rain", "A\r\n~A")["verdict"], "inconsistent");
    }
}

#[test]
fn the_book_has_eight_worlds_and_its_exercise_thirty_two() {
    assert_eq!(worlds(&texts(BOOK, "~P22", "P12 P22 P31")), (8, 3, 4, Entailment::Unknown));
    let exercise = "~P11 & ~P12 & ~P21 & ~W11 & ~W12 & ~W21\nB21 <=> P11 | P22 | P31\n\
        B12 <=> P11 | P22 | P13\nS21 <=> W11 | W22 | W31\nS12 <=> W11 | W22 | W13\nB21 & ~S21 & ~B12 & S12";
    let over = "P13, P22, P31, W13, W22, W31";
    assert_eq!(worlds(&texts(exercise, "~P22", over)), (32, 1, 16, Entailment::Yes));
    assert_eq!(worlds(&texts(exercise, "W13", over)), (32, 1, 8, Entailment::Yes));
    assert_eq!(worlds(&texts("W13 | W22", "W13", "")), (4, 3, 2, Entailment::Unknown));
}

#[test]
fn the_books_biconditional_takes_five_named_rewrites() {
    let cnf = logic("cnf", "B11 <=> (P12 | P21)", "");
    assert_eq!(cnf["clauses"], json!([["~B11", "P12", "P21"], ["~P12", "B11"], ["~P21", "B11"]]));
    let rules: Vec<_> = cnf["steps"].as_array().unwrap().iter().map(|step| &step["rule"]).collect();
    assert_eq!(
        rules,
        ["eliminate iff", "eliminate implies", "eliminate implies", "de morgan", "distribute"]
    );
}

#[test]
fn dpll_guesses_and_backtracks_only_when_it_must() {
    let trace = logic("dpll", "A & B", "A | B\nA | ~B\n~A | B\nC | A")["trace"].clone();
    let steps: Vec<_> = trace.as_array().unwrap().iter().map(|node| &node["step"]).collect();
    assert_eq!(steps, ["pure", "guess", "unit", "conflict", "backtrack", "unit", "conflict"]);
    assert_eq!(trace[1]["parent"], trace[4]["parent"]);
}

#[test]
fn any_name_is_a_symbol() {
    let table =
        logic("table", "notes v Värme => HaveArrow_0 & truest & P_{1,2} & P12 & X12 & X1,2", "");
    assert_eq!(
        table["symbols"],
        json!(["notes", "Värme", "HaveArrow_0", "truest", "P_{1,2}", "X12", "X1,2"])
    );
}

#[test]
fn a_name_that_may_be_misspelt_gets_a_caution() {
    let caution = |kb, ask| Problem::read(kb, ask).unwrap().caution();
    assert!(caution("Rain => Wet\nrain", "Wet").unwrap().starts_with("Rain and rain"));
    assert!(caution("Rain => Wet", "Wett").unwrap().ends_with("nothing of Wett."));
    assert!(caution("P12 | P21", "~p12").unwrap().starts_with("P1,2 and p12 are two"));
    assert_eq!([caution("Rain => Wet", "Wet"), caution("", "A | ~A")], [None, None]);
}

#[test]
fn an_error_points_at_its_place_and_a_limit_is_named() {
    let run = run_with(&["logic", "table", "A", "--kb", "-"], "A // fine\n\n  B & | C");
    assert!(
        run.code == 2 && run.err.contains("line 3, column 7: expected a symbol"),
        "{}",
        run.err
    );
    let names =
        |count, glue: &str| (0..count).map(|n| format!("X{n}")).collect::<Vec<_>>().join(glue);
    let products = (0..12).map(|n| format!("(A{n} & B{n})")).collect::<Vec<_>>().join(" | ");
    for (method, ask, limit) in [
        (Method::Table, names(21, "|"), "at most 20 symbols"),
        (Method::Worlds, names(7, "|"), "at most 6 symbols"),
        (Method::Cnf, products.clone(), "500 rewrites"),
        (Method::Cnf, names(40, "<=>"), "5000 literals"),
        (Method::Resolution, products.clone(), "1000 clauses"),
        (Method::Dpll, names(201, "&"), "200 symbols"),
    ] {
        let error = Lesson::of(method, &texts("", &ask, "")).unwrap_err();
        assert!(error.to_string().contains(limit), "{method}: {error}");
    }
    // Nine pigeons do not fit in eight holes, but no short search shows it.
    let somewhere = (0..9)
        .map(|bird| (0..8).map(|hole| format!("H{bird},{hole}")).collect::<Vec<_>>().join("|"));
    let pairs = (0..8).flat_map(|hole| {
        (0..9).flat_map(move |a| (0..a).map(move |b| format!("~H{a},{hole} | ~H{b},{hole}")))
    });
    let pigeons = somewhere.chain(pairs).collect::<Vec<_>>().join("\n");
    for method in [Method::Resolution, Method::Dpll] {
        assert_eq!(
            Lesson::of(method, &texts(&pigeons, "A", "")).unwrap_err().kind(),
            ErrorKind::TooHard
        );
    }
}

fn by_the_solver(problem: &Problem) -> Entailment {
    let is_possible = |value| {
        let mut solver = Solver::default();
        let variables: Vec<_> = problem.names.iter().map(|_| solver.fresh()).collect();
        for (clause, _) in problem.premises(value).unwrap() {
            solver.add(
                &clause.iter().map(|set| variables[set.symbol] ^ !set.holds).collect::<Vec<_>>(),
            );
        }
        solver.is_satisfiable(&mut Budget::of(usize::MAX)).unwrap()
    };
    Entailment::of(is_possible(true), is_possible(false))
}

#[property_test(config = cases(400))]
fn every_method_agrees_with_the_solver_and_every_refutation_is_checked(
    #[strategy = prop::collection::vec(sentences(), 0..4)] knowledge: Vec<(String, u16)>,
    #[strategy = sentences()] question: (String, u16),
    #[strategy = 0..5_usize] extra: usize,
) {
    // Further symbols push the first ones out of a word of the table.
    let padding = (0..extra).map(|n| format!("X{n} | ~X{n}"));
    let kb: Vec<_> = knowledge.iter().map(|(text, _)| text.clone()).chain(padding).collect();
    let texts = texts(&kb.join("\n"), &question.0, "");
    let problem = Problem::read(&texts.kb, &texts.ask).unwrap();
    prop_assume!(problem.premises(true).is_ok() && problem.premises(false).is_ok());
    let verdict = by_the_solver(&problem);
    let models = knowledge.iter().fold(u16::MAX, |models, (_, table)| models & table);
    prop_assert_eq!(verdict, Entailment::of(models & question.1 != 0, models & !question.1 != 0));
    for method in DECIDERS {
        let lesson = Lesson::of(method, &texts).unwrap();
        prop_assert_eq!(lesson.verdict, Some(verdict), "{}", method);
        if let (Stage::Resolution { lines }, false) =
            (&lesson.stage, verdict == Entailment::Unknown)
        {
            let last = lines.iter().position(|line| line.text == "□").unwrap();
            let lines: Vec<_> =
                lines[..=last].iter().map(|line| (&*line.text, &*line.source)).collect();
            checker::check(&lines).unwrap();
        }
    }
    // The hints alone finish any proof by hand.
    let mut sheet = ByHand::of(&problem, &[], None).unwrap();
    while let Some(hint) = sheet.hint {
        let done = [sheet.done, vec![hint.pair]].concat();
        sheet = ByHand::of(&problem, &done, None).unwrap();
        prop_assert_eq!(&sheet.done, &done);
    }
    prop_assert_eq!(sheet.is_won, verdict != Entailment::Unknown);
}

#[property_test(config = cases(400))]
fn each_rewrite_keeps_the_meaning(#[strategy = sentences()] sentence: (String, u16)) {
    let problem = Problem::read("A | B | C | D", &sentence.0).unwrap();
    let Ok((rewrites, clauses)) = problem.question.rewrites() else {
        return Err(TestCaseError::reject("too long"));
    };
    // Each step is read back from its text, so that the notation is tested too.
    let steps: Vec<_> = rewrites
        .iter()
        .map(|step| problem.names.clone().parse(&problem.show(&step.whole)))
        .collect();
    for model in 0..16 {
        let (value, expected) =
            (|symbol: &usize| model >> symbol & 1 == 1, sentence.1 >> model & 1 == 1);
        prop_assert!(steps.iter().flatten().all(|step| step.value(&value) == expected));
        prop_assert!(rewrites.iter().all(|step| step.whole.value(&value) == expected));
        let by_clauses =
            clauses.iter().all(|clause| clause.iter().any(|set| value(&set.symbol) == set.holds));
        prop_assert_eq!(by_clauses, expected);
    }
}

#[test]
fn a_wrong_resolvent_is_explained_and_not_added() {
    let problem = Problem::read("A | B\n~A | ~B\n~A | C\nB | C", "C").unwrap();
    for (pair, kept, lead) in [
        ((0, 1), &[][..], "Only one pair may cancel at a time."),
        ((0, 1), &["B", "¬B"], "These two give nothing useful."),
        ((1, 2), &["¬B", "C"], "No symbol clashes: there is no complementary pair."),
        ((0, 0), &[], "No symbol clashes: there is no complementary pair."),
        ((2, 4), &["¬A", "C"], "The pair that clashes must go."),
        ((2, 4), &[], "Too much is gone."),
        ((0, 2), &["B", "C"], "True, but not new."),
        ((0, 9), &[], "Pick two of the clauses."),
        ((2, 4), &["¬A"], "Right."),
    ] {
        let tried = Try { pair, kept: kept.iter().map(|&literal| literal.to_owned()).collect() };
        let sheet = ByHand::of(&problem, &[], Some(&tried)).unwrap();
        assert_eq!(
            (sheet.words.lead.as_str(), sheet.done.len()),
            (lead, usize::from(lead == "Right."))
        );
    }
}

fn lesson_of(link: &str) -> Lesson {
    let pairs: Vec<_> = form_urlencoded::parse(&link.as_bytes()[1..]).collect();
    Lesson::of(pairs[0].1.parse().unwrap(), &texts(&pairs[1].1, &pairs[2].1, "")).expect(link)
}

#[property_test(config = cases(40))]
fn a_game_leads_to_lessons_that_come_to_its_own_verdict(
    seed: u64,
    #[strategy = prop::sample::select([PACKS, &["size=4x4", "size=5x5&pit-count=3", "size=12x12&pits=0.05"]].concat())]
    deal: &'static str,
) {
    let cave = cave(&format!("#{deal}&seed={seed}"));
    let mut turn = seed as usize % 1000;
    wander(&cave, seed, 30, |game, _| {
        turn += 1;
        let (history, square) =
            (game.knowledge.history(), cave.size().square(turn % cave.size().area()));
        let question = Question::about(Atom::Safe.at(square), history);
        let why = Explanation::of(&question, &game.knowledge, &cave).unwrap();
        if let Some(link) = &why.lesson {
            let expected =
                if why.verdict == Verdict::Unknown { Entailment::Unknown } else { Entailment::Yes };
            assert_eq!(lesson_of(link).verdict, Some(expected), "{link}");
        }
        let mine = as_sentences::of(Some(question), history).unwrap();
        let verdict = Lesson::of(Method::Dpll, &mine).unwrap().verdict.unwrap();
        let is_left_out = why.lesson.is_none() && verdict == Entailment::Unknown;
        assert!(verdict.name() == why.verdict.name() || is_left_out, "{mine:?}: {verdict}");
    });
}

#[test]
fn at_the_verdict_the_board_doubts_only_what_is_open() {
    for method in [Method::Worlds, Method::Table, Method::Resolution, Method::Dpll] {
        for (ask, label) in [("~P12", "¬P"), ("P12", "¬P"), ("P22", "P?")] {
            let kb = "B11 <=> (P12 | P21)\n~B11\nP22 | P31";
            let lesson = Lesson::of(method, &texts(kb, ask, "")).unwrap();
            assert_eq!(lesson.steps.last().unwrap().labels[0].text, label, "{method} {ask}");
        }
    }
}

#[test]
fn worlds_range_over_all_of_a_few_symbols() {
    let lesson =
        Lesson::of(Method::Worlds, &texts("Rain => Wet\nWet => Slippery\nRain", "Slippery", ""));
    let Stage::Worlds { worlds, .. } = lesson.unwrap().stage else { unreachable!() };
    assert_eq!(worlds.len(), 8);
}

#[test]
fn a_wrong_pair_in_a_link_costs_only_what_builds_on_it() {
    // The lines are A, ¬A ∨ B, ¬B ∨ C and ¬C.
    let problem = Problem::read("A\nA => B\nB => C", "C").unwrap();
    let whole = ByHand::of(&problem, &[(0, 1), (4, 2), (5, 3)], None).unwrap();
    let mended = ByHand::of(&problem, &[(0, 3), (0, 1), (4, 2), (5, 2), (7, 3)], None).unwrap();
    assert!(whole.is_won && whole.caution.is_none());
    assert_eq!(mended.done, whole.done);
    let caution = mended.caution.unwrap();
    assert!(caution.starts_with("Step 1 ") && caution.contains("2 steps"), "{caution}");
}

#[test]
fn a_courses_own_labels_are_kept() {
    let kb = "R2: B11 <=> (P12 | P21)\nR4: ~B11".to_owned();
    let lesson =
        Lesson::of(Method::Table, &Texts { kb, ask: "~P12".into(), over: String::new() }).unwrap();
    assert_eq!(lesson.knowledge[1], ("R4".to_owned(), "¬B1,1".to_owned()));
    assert!(lesson.steps[2].words.lead.starts_with("R4 is"));
}

#[test]
fn a_round_that_stops_at_the_empty_clause_says_so() {
    let texts =
        Texts { kb: "B11 <=> (P12 | P21)\n~B11".into(), ask: "~P12".into(), over: String::new() };
    let steps = Lesson::of(Method::Saturation, &texts).unwrap().steps;
    assert!(steps[3].words.rest.contains("the other pairs are not tried"));
}

#[test]
fn the_worlds_of_a_games_question_fit_only_if_the_game_allows_them() {
    let game = crate::support::played("book", "FLLFRF");
    let knowledge = crate::support::knowledge(&game);
    for asked in ["OK23", "P33", "OK32", "P13 | P41"] {
        let question = Question::read(asked, knowledge.history()).unwrap();
        let Some(link) = Explanation::of(&question, knowledge, game.cave()).unwrap().lesson else {
            continue;
        };
        let keys: Vec<_> = form_urlencoded::parse(&link.as_bytes()[1..]).into_owned().collect();
        let [kb, ask, over] = [1, 2, 3].map(|place| keys[place].1.clone());
        let Stage::Worlds { worlds, .. } =
            Lesson::of(Method::Worlds, &Texts { kb, ask, over }).unwrap().stage
        else {
            panic!()
        };
        for world in worlds {
            let is_possible =
                game.ask(&world.literals.join(" ∧ ")).unwrap().verdict != wumpus::Verdict::No;
            assert_eq!(world.ruled_out_at.is_none(), is_possible, "{asked}: {:?}", world.literals);
        }
    }
}
