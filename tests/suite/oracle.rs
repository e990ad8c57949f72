//! Brute force: every cave that a briefing allows, kept while the real engine gives the same
//! percepts in it.

use wumpus::{
    Square,
    reasoning::knowledge::Verdict,
    world::{
        cave::{Cave, Setup, Thing},
        engine::{Briefing, Engine, Environment, Move, Step},
    },
};

pub struct Worlds(pub Vec<Environment>);

impl Worlds {
    pub fn fitting(cave: &Cave) -> Self {
        let first = Environment::new(cave.clone()).player().percepts;
        let games = all_caves(cave).into_iter().map(Environment::new);
        Self(games.filter(|game| game.player().percepts == first).collect())
    }

    pub fn follow(&mut self, step: &Step) {
        let Move::Act(action) = step.made else { unreachable!() };
        self.0.retain_mut(|game| game.act(action) == *step);
    }

    pub fn verdict(&self, holds: impl Fn(&Environment) -> bool) -> Verdict {
        assert!(!self.0.is_empty(), "the true cave always fits");
        match (self.0.iter().any(&holds), self.0.iter().all(&holds)) {
            (_, true) => Verdict::Yes,
            (false, _) => Verdict::No,
            _ => Verdict::Unknown,
        }
    }
}

pub fn holds(game: &Environment, thing: Thing, square: Square) -> bool {
    if thing == Thing::Gold { game.gold().contains(square) } else { game.cave().has(thing, square) }
}

/// Every cave with the same briefing as this one.
pub fn all_caves(like: &Cave) -> Vec<Cave> {
    let briefing = Briefing::of(like);
    let mut setups = vec![Setup::empty(like.rules, like.size())];
    setups[0].starts = like.starts;
    for &thing in Thing::ALL {
        let mut next = Vec::new();
        for setup in &setups {
            let has_room = |&square: &Square| match thing {
                Thing::Gold => true,
                Thing::Wall => !setup.is_start(square) && setup.things_on(square).next().is_none(),
                _ => !setup.is_start(square),
            };
            let room: Vec<Square> = like.size().squares().filter(has_room).collect();
            for squares in subsets(&room, briefing.count(thing)) {
                let mut setup = setup.clone();
                setup.all_mut(thing).extend(squares);
                next.push(setup);
            }
        }
        setups = next;
    }
    setups.into_iter().map(|setup| setup.validate().unwrap()).collect()
}

fn subsets(squares: &[Square], count: Option<usize>) -> Vec<Vec<Square>> {
    let Some((&first, rest)) = squares.split_first().filter(|_| count != Some(0)) else {
        return if count.unwrap_or(0) == 0 { vec![Vec::new()] } else { Vec::new() };
    };
    let mut with = subsets(rest, count.map(|count| count - 1));
    with.iter_mut().for_each(|subset| subset.push(first));
    [with, subsets(rest, count)].concat()
}
