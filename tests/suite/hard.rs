//! Large and hard positions get the right verdicts, or an honest "too hard". `benches/` times them.

use wumpus::{
    Agent,
    cave::Pits,
    grid::{Size, SquareSet},
    knowledge::PitEvidence,
};

use crate::support::{at, finish, knowledge, played};

#[test]
fn odds_do_not_underflow_when_half_the_cave_is_pits() {
    let mut game = played(include_str!("../hard/half-48.cave"), "");
    finish(&mut game, Agent::Probabilistic);
    let (odds, known) = knowledge(&game).odds();
    let pits: f64 = odds.squares.iter().map(|chances| chances.pit).sum();
    assert!(odds.exact && (pits - 1152.0).abs() < 1e-6, "{pits}");
    assert_eq!(known.safe, knowledge(&game).conclusions().safe);
}

#[test]
fn a_vanishing_chance_is_not_zero() {
    // A row of 32 breezes needs 16 pits or more, and far from it lies open ground.
    let size = Size::new(64, 64).unwrap();
    let breezy = SquareSet::full(size).filter(|square| square.y == 2 && square.x % 2 == 0);
    let row = SquareSet::full(size).filter(|square| square.y == 2) - &breezy;
    let open = row | &SquareSet::full(size).filter(|square| square.y > 3);
    let evidence = PitEvidence { open: open.clone(), met: SquareSet::empty(size), breezy };
    for pits in [Pits::Exactly(17), Pits::Exactly(3900), "0.000000001".parse().unwrap()] {
        let odds = evidence.weigh(pits).unwrap();
        assert!(odds.exact && odds.log_weight.is_finite());
        assert!(open.iter().all(|square| odds.chances[size.index(square)] > 0.0), "{pits}");
        assert_eq!(odds.chances[size.index(at(1, 1))], 0.0);
    }
}
