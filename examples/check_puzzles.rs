//! Checks ten years of dated puzzles: each is fair, and as deep and as varied as its weekday asks.
//!
//! Usage: `cargo run --release --example check_puzzles -- [LAST_DATE]`.

use std::time::{Duration, Instant};

use wumpus::{
    Agent, Error, Outcome,
    course::arena::GameResult,
    game::puzzle::{Name, Puzzle, Solving, words},
    world::{cave::Date, engine::Engine},
};

const DAYS: usize = 3653;
/// The least depth and the fewest kinds of idea, from Monday to Sunday.
const PROMISED: [(usize, usize); 7] = [(3, 1), (4, 1), (5, 3), (6, 3), (7, 4), (8, 4), (10, 4)];

fn main() -> Result<(), Error> {
    let last: Date = std::env::args().nth(1).as_deref().unwrap_or("2036-12-31").parse()?;
    let (mut slowest, mut longest) = ((Duration::ZERO, last), 0);
    let mut caves = std::collections::HashSet::new();
    for date in std::iter::successors(Some(last), |date| date.day_before()).take(DAYS) {
        let start = Instant::now();
        let Puzzle { cave, depth, .. } = Puzzle::named(Name::Dated(date))?;
        slowest = std::cmp::max_by_key(slowest, (start.elapsed(), date), |&(time, _)| time);
        let (least, kinds) = PROMISED[date.weekday()];
        assert!(depth.len() >= least && depth.kinds().count() >= kinds, "{date}: {depth:?}");

        // The logic agent reasons with the knowledge base, and so is a second opinion.
        let logic = GameResult::play(cave.clone(), Agent::Logic)?;
        assert!(logic.won, "{date} is not fair");

        let mut solving = Solving::begin(&cave, &mut |_, _| {});
        while let Some((claim, idea)) = solving.next_thought() {
            solving.carry_out(claim, idea, &mut |_, _| {});
        }
        assert_eq!(solving.exploration.outcome(), Outcome::Escaped, "{date}");
        longest = longest.max(solving.moves.len());
        caves.insert(cave);
    }
    let (time, date) = slowest;
    println!("The {DAYS} puzzles up to {last} are fair and deep enough; {} differ.", caves.len());
    println!("The slowest to make was that of {} {date}, in {time:.0?}.", words::weekday(date));
    println!("The longest walk by the hints took {longest} actions.");
    Ok(())
}
