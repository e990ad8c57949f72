//! Every answer, with its proof or its two caves, held against the caves that fit.

use batsat::{BasicSolver, Lit, SolverInterface, lbool};
use proptest::{prelude::*, property_test, sample::select};
use wumpus::{
    Square,
    game::{
        formats::{cave_file, dimacs},
        narrate::symbols,
        view::Explanation,
    },
    reasoning::knowledge::{Basis, Justification, Question, Reasoner, Verdict, is_entailed},
    world::{
        cave::Thing,
        engine::{Engine, Environment, Move, Step},
    },
};

use crate::{
    checker, claims,
    oracle::{Worlds, holds},
    support::{PACKS, at, cases, cave, wander},
};

/// What a printed symbol means in a cave. It is read once, and then held against thousands.
fn meaning(symbol: &str) -> Box<dyn Fn(&Environment) -> bool> {
    let (name, square) = symbol.split_at(symbol.find(|c: char| c.is_ascii_digit()).unwrap());
    let square: Square = square.parse().unwrap();
    let hears =
        move |home: Square| home.x.abs_diff(square.x) <= 1 && home.y.abs_diff(square.y) <= 1;
    match name {
        "B" => Box::new(move |game| game.cave().is_breezy(square)),
        "S" => Box::new(move |game| game.cave().smells(square)),
        "Moo" => Box::new(move |game| game.cave().supmuw().is_some_and(hears)),
        _ if name.starts_with('K') => {
            let digit = |raised| "⁰¹²³⁴⁵⁶⁷⁸⁹".chars().position(|other| other == raised).unwrap();
            let scream = name.chars().skip(1).fold(0, |number, raised| number * 10 + digit(raised));
            Box::new(move |game| game.victims()[scream - 1] == square)
        }
        "OK" => Box::new(move |game| !game.fate_on(square).is_death()),
        _ => {
            let place =
                ["P", "W", "G", "M", "Wall"].iter().position(|&known| known == name).unwrap();
            Box::new(move |game| game.cave().has(Thing::ALL[place], square))
        }
    }
}

fn holds_in_all(clause: &checker::Clause, games: &[Environment]) -> bool {
    let literals: Vec<_> = clause.iter().map(|(symbol, sign)| (meaning(symbol), *sign)).collect();
    games.iter().all(|game| literals.iter().any(|(is_true, sign)| is_true(game) == *sign))
}

/// Checks the answer to one question, given caves that are known to fit.
fn check(formula: &str, knowledge: &Reasoner, steps: &[Step], fitting: &[Environment]) -> Verdict {
    let (history, cave) = (knowledge.history(), fitting[0].cave());
    let question = Question::read(formula, history).unwrap();
    let shown = Explanation::of(&question, knowledge, cave).unwrap();
    if let Justification::Settled { proof, .. } = Justification::to(&question, history).unwrap() {
        assert!(is_entailed(&proof.claim, &proof.evidence, &history.background()).unwrap());
        for dropped in 0..proof.evidence.len() {
            let mut fewer = proof.evidence.clone();
            fewer.remove(dropped);
            assert!(
                !is_entailed(&proof.claim, &fewer, &history.background()).unwrap(),
                "{formula} does not need {:?}",
                proof.evidence[dropped]
            );
        }
        assert!(
            proof
                .evidence
                .iter()
                .all(|evidence| shown.pins.iter().any(|pin| pin.square == evidence.square())),
            "{formula}"
        );
        for clause in proof.steps.iter().flat_map(|step| &step.gives) {
            let clause = checker::read(&symbols::clause(clause.iter().copied()));
            assert!(holds_in_all(&clause, fitting), "{formula}: {clause:?}");
        }
        // Counting by cases, like a long formula, may take more lines than a refutation is allowed.
        let is_short = proof.evidence.len() <= 6
            && question.subject.is_some()
            && history.briefing.wumpuses <= 1
            && !proof.steps.iter().any(|step| {
                matches!(
                    step.basis,
                    Basis::Elimination(_) | Basis::TooMany(_) | Basis::AllNeeded { lists: 2.., .. }
                )
            });
        assert!(proof.refutation.is_some() || !is_short, "{formula} has no refutation");
        assert_eq!(
            shown.refutation.is_empty(),
            proof.refutation.is_none_or(|lines| lines.len() == 1)
        );
        let stated = claims::check(&shown.headline.to_string(), "", fitting)
            + shown
                .steps
                .iter()
                .map(|step| claims::check(&step.words, &step.symbols, fitting))
                .sum::<usize>();
        assert!(stated > 0 || question.subject.is_none(), "no claim was read about {formula}");
    }
    if !shown.refutation.is_empty() {
        let lines: Vec<(&str, &str)> = shown
            .refutation
            .iter()
            .map(|line| (line.clause.as_str(), line.source.as_str()))
            .collect();
        for (premise, _) in checker::check(&lines)
            .unwrap()
            .iter()
            .filter(|(_, source)| !source.starts_with("suppose the opposite"))
        {
            assert!(holds_in_all(premise, fitting), "{formula}: {premise:?}");
        }
    }
    for (witness, truth) in shown.caves.iter().zip([true, false]) {
        let mut game = Environment::new(cave_file::read(&witness.file).unwrap());
        assert_eq!(game.player().percepts, Environment::new(cave.clone()).player().percepts);
        for step in steps {
            let Move::Act(action) = step.made else { unreachable!() };
            assert_eq!(game.act(action), *step, "{formula}: {}", witness.file);
        }
        assert!(question.subject.is_none() || meaning(formula)(&game) == truth, "{formula}");
        assert!(claims::check(&witness.title, "", &[game]) > 0, "{}", witness.title);
    }
    if let [with, without] = &shown.caves[..] {
        let (with, without) = (&with.board, &without.board);
        assert_eq!((&with.columns, &with.rows), (&without.columns, &without.rows));
        let differs = |square| with.tile(square).description != without.tile(square).description;
        assert!(with.size().squares().any(differs), "{formula}: the two pictures are alike");
    }
    shown.verdict
}

fn dimacs_verdict(text: &str, symbol: &str) -> Verdict {
    let mut solver = BasicSolver::default();
    let lit = |solver: &mut BasicSolver, number: i32| {
        Lit::new(solver.var_of_int(number.unsigned_abs()), number > 0)
    };
    for line in text.lines().filter(|line| !line.starts_with(['c', 'p'])) {
        let mut clause = line
            .split(' ')
            .map(|number| number.parse().unwrap())
            .filter(|&number| number != 0)
            .map(|number| lit(&mut solver, number))
            .collect();
        solver.add_clause_reuse(&mut clause);
    }
    let named = text.lines().find(|line| line.ends_with(&format!(" {symbol}"))).unwrap();
    let symbol = lit(&mut solver, named.split(' ').nth(1).unwrap().parse().unwrap());
    match [symbol, !symbol].map(|assumed| solver.solve_limited(&[assumed]) == lbool::TRUE) {
        [true, true] => Verdict::Unknown,
        [holds, _] => {
            if holds {
                Verdict::Yes
            } else {
                Verdict::No
            }
        }
    }
}

const SMALL: &[&str] = &[
    "size=3x3",
    "size=4x3&pit-count=2",
    "size=3x3&pit-count=3",
    "game=wumplus&size=3x2&walls=0.4",
    "game=wumplus&size=4x2&pit-count=1&walls=0.3",
];
const LARGE: &[&str] = &[
    "size=7&pits=0.12",
    "size=6&pit-count=4",
    "game=wumplus&size=6",
    "game=wumplus&size=9",
    "size=5&pit-count=2&wumpuses=3&arrows=6",
    "game=wumplus&size=5&wumpuses=3&arrows=5",
];

#[property_test(config = cases(160))]
fn answers_agree_with_brute_force(
    seed: u64,
    #[strategy = select([SMALL, SMALL, PACKS].concat())] deal: &'static str,
    #[strategy = 0..40_usize] actions: usize,
    #[strategy = prop::collection::vec((0..8_usize, 0..64_usize), 12)] picks: Vec<(usize, usize)>,
) {
    let cave = cave(&format!("#{deal}&seed={seed}"));
    let (mut worlds, mut steps, mut last) = (Worlds::fitting(&cave), Vec::new(), None);
    wander(&cave, seed, actions, |exploration, step| {
        steps.extend(step.inspect(|step| worlds.follow(step)));
        last = Some(exploration.knowledge.clone());
    });
    let symbols: Vec<(String, Square)> = picks
        .iter()
        .map(|&(name, square)| {
            let square = cave.size().square(square % cave.size().area());
            (
                format!(
                    "{}{},{}",
                    ["P", "W", "G", "B", "S", "OK", "M", "Wall"][name],
                    square.x,
                    square.y
                ),
                square,
            )
        })
        .collect();
    let now = |(symbol, square): &(String, Square)| -> Box<dyn Fn(&Environment) -> bool> {
        let square = *square;
        if symbol.starts_with('G') {
            Box::new(move |game| holds(game, Thing::Gold, square))
        } else {
            meaning(symbol)
        }
    };
    let knowledge = last.unwrap();
    for three in symbols.windows(3) {
        let (a, b, c) = (&three[0].0, &three[1].0, &three[2].0);
        let meanings = [0, 1, 2].map(|index| now(&three[index]));
        let truths = |game: &Environment| meanings.each_ref().map(|is_true| is_true(game));
        let expect = |formula: String, is: fn([bool; 3]) -> bool| {
            assert_eq!(
                check(&formula, &knowledge, &steps, &worlds.0),
                worlds.verdict(|game| is(truths(game))),
                "{formula}"
            );
        };
        expect(a.clone(), |[a, ..]| a);
        expect(format!("({a} & ~{b} => {c}) & (P11 | ~P11)"), |[a, b, c]| !a || b || c);
        expect(format!("{a} & ~{b}"), |[a, b, _]| a && !b);
        expect(format!("~~({a} <=> {b} <=> {c})"), |[a, b, c]| a == (b == c));
        expect(format!("{a} xor {b} xor true xor false xor ({c} <== {a})"), |[a, b, c]| {
            (a == b) != (c || !a)
        });
    }
}

#[test]
fn every_square_has_a_proof_or_two_caves() {
    for seed in 0..100 {
        ask_about_every_square(seed as u64, LARGE[seed % LARGE.len()], seed * 37 % 150);
    }
    // These two have a living wumpus among dead ones, which has phrases of its own.
    for seed in [142, 456] {
        ask_about_every_square(seed, "size=4&pits=0&wumpuses=3&arrows=3", 60);
    }
    assert_eq!(claims::unread(), [""; 0], "no proof uses these words, so its claims go unchecked");
}

fn ask_about_every_square(seed: u64, deal: &str, actions: usize) {
    let cave = cave(&format!("#{deal}&seed={seed}"));
    let (mut steps, mut last) = (Vec::new(), None);
    wander(&cave, seed, actions, |exploration, step| {
        steps.extend(step);
        last = Some(exploration.clone());
    });
    let last = last.unwrap();
    let (known, cnf) = (last.knowledge.conclusions(), dimacs::write(last.knowledge.history()));
    for square in cave.size().squares() {
        let check = |name| {
            check(
                &format!("{name}{},{}", square.x, square.y),
                &last.knowledge,
                &steps,
                std::slice::from_ref(&last.environment),
            )
        };
        assert_eq!(
            [check("P"), check("W"), check("G"), check("M"), check("Wall")],
            [0, 1, 2, 3, 4].map(|thing| known.verdict(Thing::ALL[thing], square))
        );
        assert_eq!(
            check("OK") == Verdict::Yes,
            known.safe.contains(square) || known.verdict(Thing::Wall, square) == Verdict::Yes
        );
    }
    let Square { x, y } = cave.size().square(seed as usize % cave.size().area());
    for formula in [format!("~P1,1 & S{x},{y}"), format!("W1,1 | Moo{x},{y} xor B{y},{x}")] {
        check(&formula, &last.knowledge, &steps, std::slice::from_ref(&last.environment));
    }
    for (name, thing) in [("P", Thing::Pit), ("W", Thing::Wumpus)] {
        assert_eq!(dimacs_verdict(&cnf, &format!("{name}3,2")), known.verdict(thing, at(3, 2)));
    }
}
