//! `cargo bench`: speed on one core. `docs/performance.md` has the figures.

use criterion::{Criterion, Throughput, criterion_group, criterion_main};
use wumpus::{Agent, arena::GameResult, cave::Seed, formats::settings, play::fair};

/// Whole games, dealing included.
fn games(criterion: &mut Criterion) {
    let mut group = criterion.benchmark_group("games");
    group.sample_size(10);
    for (name, agent, settings, games) in [
        ("classic logic", Agent::Logic, &[("game", "classic")][..], 10_000),
        ("classic probabilistic", Agent::Probabilistic, &[("game", "classic")], 10_000),
        ("wumplus logic", Agent::Logic, &[("game", "wumplus")], 500),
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

criterion_group!(benches, games);
criterion_main!(benches);
