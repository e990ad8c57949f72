//! `cargo bench`: speed on one core. `docs/reference/performance.md` has the figures.

use std::hint::black_box;

use criterion::{Criterion, Throughput, criterion_group, criterion_main};
use wumpus::{
    Agent, Facing, Square,
    course::{arena::GameResult, axiom_check::AxiomReport},
    game::{
        formats::settings,
        play::{self, Game, fair, review::Review},
    },
    reasoning::knowledge::{Justification, Question},
    textbook::{HybridAgent, World, axioms, plan_route_by_sat},
    world::{cave::Seed, grid::Size},
};

const PACK: &[(&str, &str)] =
    &[("size", "10"), ("pits", "0.08"), ("wumpuses", "3"), ("golds", "4")];

/// Whole games, dealing included.
fn games(criterion: &mut Criterion) {
    let mut group = criterion.benchmark_group("games");
    group.sample_size(10);
    for (name, agent, settings, games) in [
        ("classic logic", Agent::Logic, &[("game", "classic")][..], 10_000),
        ("classic probabilistic", Agent::Probabilistic, &[("game", "classic")], 10_000),
        ("wumplus logic", Agent::Logic, &[("game", "wumplus")], 500),
        ("wumplus probabilistic", Agent::Probabilistic, &[("game", "wumplus")], 100),
        ("three wumpuses logic", Agent::Logic, PACK, 500),
        ("three wumpuses probabilistic", Agent::Probabilistic, PACK, 200),
        ("classic logic 64x64", Agent::Logic, &[("size", "64"), ("pits", "0.05")], 4),
    ] {
        let mut deal = settings::read(settings).unwrap();
        let mut score = |seed| {
            deal.rules.seed = Seed(seed);
            GameResult::play(fair::deal(&deal).unwrap(), agent).unwrap().score
        };
        group.throughput(Throughput::Elements(games));
        group.bench_function(name, |bencher| {
            bencher.iter(|| (1..=games).map(&mut score).sum::<i32>())
        });
    }
}

/// Positions whose reasoning is hard: replaying one, its conclusions, its odds, and one answer.
fn hard_positions(criterion: &mut Criterion) {
    let mut group = criterion.benchmark_group("explain");
    group.sample_size(10);
    for (name, link, formula) in [
        ("dots-32", include_str!("../tests/hard/dots-32.link"), None),
        ("dots-64", include_str!("../tests/hard/dots-64.link"), None),
        ("count64-200", include_str!("../tests/hard/count64-200.link"), Some("OK64,64")),
        ("xor40", "#size=9x9&seed=1", Some(include_str!("../tests/hard/xor40.f"))),
    ] {
        let explain = || {
            let game = Game::replay(&play::open(link, Seed(0)).unwrap()).unwrap();
            let knowledge = game.position().knowledge().unwrap();
            black_box((knowledge.conclusions(), knowledge.odds()));
            let history = knowledge.history();
            formula.map(|formula| {
                Justification::to(&Question::read(formula, history).unwrap(), history)
            })
        };
        group.bench_function(name, |bencher| bencher.iter(explain));
    }
}

/// The book's own agent and planner, with all their axioms.
fn textbook(criterion: &mut Criterion) {
    let mut group = criterion.benchmark_group("textbook");
    group.sample_size(10);
    let world = World::new(4, 4).unwrap();
    let play_the_books_cave = || {
        let (mut game, mut agent) = (Game::open("book").unwrap(), HybridAgent::new(world).unwrap());
        while !game.observe().outcome.is_over() {
            game.step(agent.step(&game.observe().percepts).unwrap()).unwrap();
        }
    };
    group.bench_function("hybrid in the book's cave", |bencher| bencher.iter(play_the_books_cave));
    let temporal = (0..=3).map(|t| axioms::temporal(world, t));
    let told = axioms::atemporal(world) + &temporal.collect::<String>();
    let told: Vec<_> = told.lines().filter(|line| !line.contains("Gold")).collect();
    let check = || AxiomReport::of(&told.join("\n"), Size::BOOK, None, "").unwrap();
    let laws = || AxiomReport::of(include_str!("../tests/laws/right.txt"), Size::BOOK, None, "");
    group.bench_function("checking the ten first-order laws", |bencher| bencher.iter(laws));
    group.bench_function(format!("checking axioms for a mark of {}", check().mark), |bencher| {
        bencher.iter(check)
    });
    // Walls of pits leave one winding way.
    let pits = [(1, 2), (2, 2), (3, 2), (1, 3), (3, 4)].map(|(x, y)| Square::new(x, y));
    let safe: Vec<Square> = world.squares().filter(|square| !pits.contains(square)).collect();
    let world = world.starting_at(Square::new(1, 1), Facing::West).unwrap();
    let plan = || plan_route_by_sat(world, &safe, Square::new(1, 4), 20).unwrap().unwrap();
    group.bench_function(format!("a plan of {} actions", plan().len()), |bencher| {
        bencher.iter(plan)
    });
}

/// A review of 63 shots among 64 wumpuses, where each shot adds to what is unknown.
fn volley(criterion: &mut Criterion) {
    let mut game = Game::open(include_str!("../tests/hard/volley64.cave")).unwrap();
    "LSRF".repeat(63).chars().for_each(|letter| _ = game.step(letter.to_string()).unwrap());
    let mut group = criterion.benchmark_group("review");
    group.sample_size(10).bench_function("volley64", |bencher| bencher.iter(|| Review::of(&game)));
}

criterion_group!(benches, games, hard_positions, textbook, volley);
criterion_main!(benches);
