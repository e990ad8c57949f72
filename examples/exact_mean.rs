//! An agent's mean score on the book's deal, without sampling noise.
//!
//! Usage: `cargo run --release --example exact_mean -- AGENT [SIZE]`.
//!
//! A game depends only on the squares in and beside those visited, so one play stands for every
//! cave that agrees on them.

use wumpus::{
    Agent, Error, GameKind, Square,
    game::kinds::Position,
    world::{
        cave::{Rules, Setup, Thing},
        grid::{Pose, Size, SquareSet},
    },
};

const PIT: f64 = 0.2;

fn main() -> Result<(), Error> {
    let mut arguments = std::env::args().skip(1);
    let agent: Agent = arguments.next().unwrap_or_default().parse()?;
    let size: Size = arguments.next().map_or(Ok(Size::BOOK), |size| size.parse())?;
    let others: Vec<Square> = size.squares().skip(1).collect();
    let (mut mean, mut deaths) = (0.0, 0.0);
    for (&wumpus, &gold) in
        others.iter().flat_map(|wumpus| others.iter().map(move |gold| (wumpus, gold)))
    {
        let mut setup = Setup::empty(Rules::of(GameKind::Classic.rulebook()), size);
        setup.starts[0] = Some(Pose::CORNER);
        setup.all_mut(Thing::Wumpus).insert(wumpus);
        setup.all_mut(Thing::Gold).insert(gold);
        let mut pending = vec![(
            setup,
            SquareSet::of(size, [Pose::CORNER.square]),
            1.0 / others.len().pow(2) as f64,
        )];
        while let Some((setup, mut decided, mut weight)) = pending.pop() {
            let mut position = Position::new(setup.clone().validate()?);
            loop {
                for square in size.on_or_beside(position.player().pose.square) {
                    if decided.insert(square) {
                        let mut with_pit = setup.clone();
                        with_pit.all_mut(Thing::Pit).insert(square);
                        pending.push((with_pit, decided.clone(), weight * PIT));
                        weight *= 1.0 - PIT;
                    }
                }
                if position.outcome().is_over() {
                    break;
                }
                let choice = position.choose(agent)?;
                position.play(choice)?;
            }
            mean += weight * f64::from(position.score());
            deaths += weight * f64::from(position.outcome().is_death());
        }
    }
    println!("{agent} on {size}: mean {mean:.6}, deaths {:.3}%", 100.0 * deaths);
    Ok(())
}
