use batsat::{BasicSolver, Lit, SolverInterface, lbool};
use proptest::{property_test, sample::select};
use wumpus::{
    logic::Budget,
    reasoning::knowledge::{
        CaveConclusions, CaveLiteral, Clues, Evidence, History, Temper, Theory, Verdict,
    },
    world::{
        cave::{Cave, Pits, Random, Seed, Stream, Thing},
        engine::{Engine, Environment},
        grid::SquareSet,
    },
};

use crate::{
    oracle::{Worlds, holds},
    support::{PACKS, at, cases, cave, knowledge, played, wander},
};

fn unlimited() -> Budget {
    Budget::of(usize::MAX)
}

fn verdict(source: &str, actions: &str, thing: Thing, x: u8, y: u8) -> Verdict {
    knowledge(&played(source, actions)).conclusions().verdict(thing, at(x, y))
}

fn is_safe(source: &str, actions: &str, x: u8, y: u8) -> bool {
    knowledge(&played(source, actions)).conclusions().safe.contains(at(x, y))
}

#[test]
fn one_breeze_leaves_two_pits_unknown() {
    assert_eq!(verdict("book", "F", Thing::Pit, 1, 2), Verdict::No);
    assert_eq!(verdict("book", "F", Thing::Pit, 2, 2), Verdict::Unknown);
    assert_eq!(verdict("book", "F", Thing::Pit, 3, 1), Verdict::Unknown);
    let game = played("book", "F");
    let squares = [at(1, 2), at(2, 2), at(3, 1)];
    let layout = |bits: usize| {
        [0, 1, 2].map(|i| CaveLiteral::new(Thing::Pit, squares[i], bits >> i & 1 == 1))
    };
    let models = (0..8).filter(|&bits| {
        knowledge(&game).with_theory(|theory| {
            theory.is_satisfiable_with(&layout(bits), &mut unlimited()).unwrap()
        })
    });
    assert_eq!(models.collect::<Vec<_>>(), [0b010, 0b100, 0b110]);
}

#[test]
fn the_books_inference() {
    assert_eq!(verdict("book", "FLLFRF", Thing::Wumpus, 1, 3), Verdict::Yes);
    assert_eq!(verdict("book", "FLLFRF", Thing::Pit, 3, 1), Verdict::Yes);
    assert!(is_safe("book", "FLLFRF", 2, 2));
    assert!(!is_safe("book", "FLLFRF", 1, 3));
}

#[test]
fn a_scream_makes_the_wumpuss_square_safe() {
    assert!(is_safe("book", "FLLFRFS", 1, 3));
    assert_eq!(verdict("book", "FLLFRFS", Thing::Wumpus, 1, 3), Verdict::Yes);
}

#[test]
fn a_missed_shot_locates_the_wumpus() {
    let cave = ". . G | W . . | > . .";
    assert_eq!(verdict(cave, "", Thing::Wumpus, 1, 2), Verdict::Unknown);
    assert_eq!(verdict(cave, "S", Thing::Wumpus, 1, 2), Verdict::Yes);
    assert!(is_safe(cave, "S", 2, 1));
}

#[test]
fn gold_is_found_by_elimination() {
    assert_eq!(verdict(". G | > .", "F", Thing::Gold, 2, 2), Verdict::Unknown);
    assert_eq!(verdict(". G | > .", "FLLFRF", Thing::Gold, 2, 2), Verdict::Yes);
}

#[test]
fn an_exact_count_proves_what_a_chance_cannot() {
    let grid = ". . . . | . . W . | . P . G | > . . .";
    assert_eq!(verdict(grid, "FLLFRF", Thing::Pit, 2, 2), Verdict::Unknown);
    let counted = format!("pits: exactly 1 | {grid}");
    assert_eq!(verdict(&counted, "FLLFRF", Thing::Pit, 2, 2), Verdict::Yes);
    assert_eq!(verdict(&counted, "FLLFRF", Thing::Pit, 1, 3), Verdict::No);
    assert_eq!(verdict(&counted, "FLLFRF", Thing::Pit, 4, 4), Verdict::No);
}

fn check_against_brute_force(cave: &Cave, seed: u64) {
    let mut worlds = Worlds::fitting(cave);
    wander(cave, seed, 60, |exploration, step| {
        step.inspect(|step| worlds.follow(step));
        let known = exploration.knowledge.conclusions();
        for square in cave.size().squares() {
            for &thing in Thing::ALL {
                let truth = worlds.verdict(|game| holds(game, thing, square));
                assert_eq!(known.verdict(thing, square), truth, "{thing} in {square}");
            }
            let lives = worlds.verdict(|game| game.living_wumpuses().contains(square));
            assert_eq!(known.may_live.contains(square), lives != Verdict::No, "life in {square}");
            assert_eq!(known.must_live.contains(square), lives == Verdict::Yes, "life in {square}");
            let safe = worlds.verdict(|game| game.fate_on(square).is_death()) == Verdict::No;
            let wall = known.verdict(Thing::Wall, square) == Verdict::Yes;
            assert_eq!(known.safe.contains(square), safe && !wall, "safety of {square}");
        }
        let is_foe =
            |game: &Environment| game.cave().supmuw().is_some_and(|home| game.cave().smells(home));
        let temper = match worlds.verdict(is_foe) {
            _ if !exploration.knowledge.history().supmuw_alive => None,
            Verdict::Yes => Some(Temper::Foe),
            Verdict::No => Some(Temper::Friend),
            Verdict::Unknown => None,
        };
        assert_eq!(exploration.knowledge.temper(), temper);
    });
}

/// The naive loop: every symbol has a variable, and every question goes to the solver.
struct Naive {
    solver: BasicSolver,
    symbols: Vec<Lit>,
}

impl Naive {
    fn new(history: &History) -> Self {
        let (size, mut solver) = (history.size(), BasicSolver::default());
        let background = history.background();
        let symbols: Vec<Lit> = (0..size.area() * background.predicates().count())
            .map(|_| Lit::new(solver.new_var_default(), true))
            .collect();
        let lit = |literal: CaveLiteral| {
            symbols[literal.symbol.what.index() * size.area() + size.index(literal.symbol.square)]
                .apply_sign(literal.holds)
        };
        let mut tell = |clause: &[CaveLiteral]| {
            _ = solver.add_clause_reuse(&mut clause.iter().copied().map(lit).collect())
        };
        history.evidence.iter().for_each(|evidence| evidence.clauses(&background, &mut tell));
        for square in size.squares() {
            for &thing in &Thing::ALL[..4] {
                tell(&[CaveLiteral::no(Thing::Wall, square), CaveLiteral::no(thing, square)]);
            }
        }
        for (what, inputs) in background.predicates().zip(symbols.chunks(size.area())) {
            if let Some(count) = background.count(what) {
                exactly(&mut solver, inputs, count);
            }
        }
        Self { solver, symbols }
    }

    fn verdict(&mut self, index: usize) -> Verdict {
        let symbol = self.symbols[index];
        match [symbol, !symbol].map(|assumed| self.solver.solve_limited(&[assumed]) == lbool::TRUE)
        {
            [true, true] => Verdict::Unknown,
            [true, false] => Verdict::Yes,
            [false, true] => Verdict::No,
            [false, false] => panic!("the evidence contradicts itself"),
        }
    }
}

/// A unary counter, one input at a time.
fn exactly(solver: &mut BasicSolver, inputs: &[Lit], count: usize) {
    let truth = Lit::new(solver.new_var_default(), true);
    let mut at_least: Vec<Lit> = (0..count + 2).map(|n| truth.apply_sign(n == 0)).collect();
    for &input in inputs {
        for n in (1..count + 2).rev() {
            let (next, same, fewer) =
                (Lit::new(solver.new_var_default(), true), at_least[n], at_least[n - 1]);
            for mut clause in [
                vec![!same, next],
                vec![!fewer, !input, next],
                vec![!next, same, fewer],
                vec![!next, same, input],
            ] {
                solver.add_clause_reuse(&mut clause);
            }
            at_least[n] = next;
        }
    }
    for unit in [truth, at_least[count], !at_least[count + 1]] {
        solver.add_clause_reuse(&mut vec![unit]);
    }
}

fn check_against_the_naive_loop(history: &History, known: &CaveConclusions) {
    assert!(known.complete);
    let mut naive = Naive::new(history);
    let symbols = Thing::ALL
        .iter()
        .flat_map(|&thing| history.size().squares().map(move |square| (thing, square)));
    for (index, (thing, square)) in symbols.enumerate() {
        if thing != Thing::Gold || !history.grabbed.contains(square) {
            assert_eq!(known.verdict(thing, square), naive.verdict(index), "{thing} in {square}");
        }
    }
}

#[property_test(config = cases(150))]
fn classic_is_sound_and_complete(
    seed: u64,
    #[strategy = select(&[
        "size=2x2", "size=3x3", "size=4x2", "size=2x5&pits=0.1", "size=3x3&pits=0", "size=3x3&pit-count=2",
        "size=4x3&pit-count=1", "size=4x3&pit-count=2", "size=4x3&pit-count=3", "size=3x3&pit-count=6",
    ][..])]
    deal: &'static str,
) {
    check_against_brute_force(&cave(&format!("#{deal}&seed={seed}")), seed);
}

#[property_test(config = cases(150))]
fn hand_made_caves_are_sound_and_complete(
    seed: u64,
    #[strategy = select(&[
        "P . . | . ^ . | . . G", "W . P | . . . | . vG .", "pits: exactly 2 | P . . . | . . < . | G W . P",
        "game: wumplus | . # M | > . GW", "game: wumplus | G . PM . | . ^ . #",
    ][..])]
    source: &'static str,
) {
    check_against_brute_force(&cave(source), seed);
}

#[property_test(config = cases(150))]
fn wumplus_is_sound_and_complete(
    seed: u64,
    #[strategy = select(&[
        "size=2x2", "size=3x2&pits=0.2&walls=0.4", "size=2x3&pit-count=2&walls=0.5", "size=4x2&pit-count=1&walls=0.4",
        "size=3x3&pits=0&walls=0.3", "size=3x3&pit-count=1&walls=0",
    ][..])]
    deal: &'static str,
) {
    check_against_brute_force(&cave(&format!("#game=wumplus&{deal}&seed={seed}")), seed);
}

#[property_test(config = cases(300))]
fn several_wumpuses_are_sound_and_complete(
    seed: u64,
    #[strategy = select(PACKS)] deal: &'static str,
) {
    check_against_brute_force(&cave(&format!("#{deal}&seed={seed}")), seed);
}

#[property_test(config = cases(150))]
fn the_shortcuts_agree_with_the_naive_loop(
    seed: u64,
    #[strategy = select(&[
        "size=7x7&pits=0.1", "size=6x6&pit-count=3", "size=6x6&pit-count=5", "size=7x5&pit-count=7",
        "game=wumplus&size=6x6", "game=wumplus&size=5x5&pit-count=3&walls=0.3",
        "size=6x6&pit-count=2&wumpuses=6&arrows=12", "game=wumplus&size=5x5&pits=0.05&wumpuses=4&arrows=8",
    ][..])]
    deal: &'static str,
) {
    let mut checked = 0;
    wander(&cave(&format!("#{deal}&seed={seed}")), seed, 200, |exploration, _| {
        let evidence = exploration.knowledge.history().evidence.len();
        if std::mem::replace(&mut checked, evidence) != evidence {
            check_against_the_naive_loop(
                exploration.knowledge.history(),
                exploration.knowledge.conclusions(),
            );
        }
    });
}

/// What an explorer who could jump about would learn: many parts of a frontier, and counts so
/// tight that they matter. In Wumplus an arrow that missed ties the pits to the walls.
fn scattered(deal: &str, wumpuses: usize, seed: u64) -> History {
    let mut history = knowledge(&played(&format!("#{deal}&seed=1"), "")).history().clone();
    let (size, mut random) = (history.size(), Random::new(Seed(seed), Stream::Agent, 0));
    let mut draw = |one_in: usize| SquareSet::full(size).filter(|_| random.below(one_in) == 0);
    history.visited = draw(4) | &SquareSet::of(size, [at(1, 1)]);
    let unvisited = SquareSet::full(size) - &history.visited;
    let pits = (draw(4) & &unvisited).filter(|square| history.visited.borders(square));
    let lairs = (draw(5) & &unvisited).filter(|square| square.y > 1);
    let lairs = SquareSet::of(size, lairs.iter().take(wumpuses));
    history.breezes = history.visited.filter(|square| pits.borders(square));
    // Pits that no breeze needs are dropped, but for one now and then.
    let (mut needed, spare) = (pits.clone(), draw(pits.len() + 1));
    for pit in (pits - &spare).iter() {
        needed.remove(pit);
        needed.set(pit, history.breezes.iter().any(|breeze| !needed.borders(breeze)));
    }
    history.briefing.pits = Pits::Exactly(needed.len());
    (history.briefing.wumpuses, history.briefing.supmuws) = (lairs.len(), 0);
    history.supmuw_alive = false;
    history.evidence.clear();
    for square in history.visited.iter() {
        history.evidence.push(Evidence::Start(square));
        for (of, things) in [(Thing::Pit, &needed), (Thing::Wumpus, &lairs)] {
            history.evidence.push(Evidence::Sign { of, square, sensed: things.borders(square) });
        }
    }
    history.note_shot(None);
    history
}

#[property_test(config = cases(200))]
fn tight_counts_agree_with_the_naive_loop(
    seed: u64,
    #[strategy = select(&["size=5x5", "size=6x5", "game=wumplus&size=5x5"][..])] deal: &'static str,
    #[strategy = 1..5_usize] wumpuses: usize,
) {
    let history = scattered(deal, wumpuses, seed);
    let known = CaveConclusions::draw(&mut Theory::of_history(&history), &history);
    check_against_the_naive_loop(&history, &known);
    check_single_questions(&history, &known, 1);
}

#[property_test(config = cases(30))]
fn tight_counts_on_large_frontiers_agree_with_the_odds(
    seed: u64,
    #[strategy = select(&["size=20", "size=32", "game=wumplus&size=24"][..])] deal: &'static str,
) {
    let history = scattered(deal, 6, seed);
    let known = CaveConclusions::draw(&mut Theory::of_history(&history), &history);
    let odds = Clues::of_pits(&history).weigh(history.briefing.pits).unwrap();
    assert!(known.complete && odds.exact);
    for (square, chance) in history.size().squares().zip(odds.chances) {
        let verdict = match chance {
            0.0 => Verdict::No,
            1.0 => Verdict::Yes,
            _ => Verdict::Unknown,
        };
        assert_eq!(known.verdict(Thing::Pit, square), verdict, "{square}");
    }
    check_single_questions(&history, &known, 7);
}

/// Asks a theory that has drawn no conclusions about a sample of the squares. It must agree with
/// them, and each model that it gives must keep the evidence and the counts.
fn check_single_questions(history: &History, known: &CaveConclusions, every: usize) {
    let mut theory = Theory::of_history(history);
    let clauses: Vec<_> = history
        .evidence
        .iter()
        .flat_map(|evidence| evidence.clauses_in(&history.background()))
        .collect();
    let symbols = history.size().squares().step_by(every).flat_map(|square| {
        [Thing::Pit, Thing::Wumpus, Thing::Wall].map(|thing| CaveLiteral::yes(thing, square))
    });
    for literal in symbols.flat_map(|symbol| [symbol, !symbol]) {
        let model = theory.model_with(&[literal], &mut unlimited()).unwrap();
        assert_eq!(model.is_none(), known.facts.value(literal) == Some(false), "{literal:?}");
        let Some(model) = model else { continue };
        assert!(model.satisfies(literal));
        assert!(clauses.iter().all(|clause| clause.iter().any(|&option| model.satisfies(option))));
        for &thing in Thing::ALL {
            assert!(history.briefing.count(thing).is_none_or(|count| count == model[thing].len()));
            assert!(thing == Thing::Wall || (&model[thing] & &model[Thing::Wall]).is_empty());
        }
    }
}
