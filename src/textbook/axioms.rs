//! The axioms of the wumpus world. Each function gives the text of its sentences, a line each.
//!
//! These symbols are true or false for the whole game:
//!
//! | Symbol | Meaning |
//! | --- | --- |
//! | `P[x,y]`, `W[x,y]` | The square holds a pit; it holds the wumpus, dead or alive. |
//! | `B[x,y]`, `S[x,y]` | The square has a breeze; it has a stench. |
//!
//! These are *fluents*, which have a time. Time `t` is after `t` actions.
//!
//! | Symbol | Meaning |
//! | --- | --- |
//! | `L[x,y]^t`, `FacingEast^t` | The agent is on the square; it faces east. |
//! | `HaveArrow^t`, `HaveGold^t`, `WumpusAlive^t` | They mean what they say. |
//! | `OK[x,y]^t` | The square would not kill. |
//! | `Breeze^t`, `Stench^t`, `Glitter^t`, `Bump^t`, `Scream^t` | The agent senses this. |
//! | `Forward^t`, `TurnLeft^t`, `TurnRight^t`, `Grab^t`, `Shoot^t`, `Climb^t` | It does this next. |
//!
//! ```
//! use wumpus::textbook::{World, axioms};
//!
//! let rules = axioms::breeze(World::new(4, 4)?);
//! assert_eq!(rules.lines().next(), Some("B[1,1] <=> (P[1,2] | P[2,1])"));
//! # Ok::<(), wumpus::Error>(())
//! ```
//!
//! For readers who are new to Rust: `format!("B{square}")` is the text `B[1,1]` when `square` is
//! \[1,1\], and `|square| …` is a small function of a square.

use super::World;
use crate::world::{
    engine::{Action, Percept},
    grid::{Facing, Pose, Square},
};

// What is true for the whole game.

/// All that the agent is told before its first percept.
pub fn atemporal(world: World) -> String {
    [start(world), breeze(world), stench(world), one_wumpus(world)].concat()
}

/// The start holds no pit and no wumpus.
pub fn start(world: World) -> String {
    let square = world.start.square;
    format!("~P{square}\n~W{square}\n")
}

/// A square has a breeze just when a pit is beside it: `B[1,1] <=> (P[1,2] | P[2,1])`.
pub fn breeze(world: World) -> String {
    for_each_square(world, |square| {
        let pit_beside = any(world.size.beside(square).map(|near| format!("P{near}")));
        format!("B{square} <=> ({pit_beside})")
    })
}

/// A square has a stench just when the wumpus is beside it or on it:
/// `S[1,1] <=> (W[1,1] | W[1,2] | W[2,1])`.
///
/// **Added to the book:** its axiom leaves out the wumpus's own square. That stinks too, as the
/// agent finds when it walks over the dead wumpus.
pub fn stench(world: World) -> String {
    for_each_square(world, |square| {
        let wumpus_near = any(world.size.on_or_beside(square).map(|near| format!("W{near}")));
        format!("S{square} <=> ({wumpus_near})")
    })
}

/// There is at least one wumpus, and no two squares both hold one.
pub fn one_wumpus(world: World) -> String {
    exactly_one(world.squares().map(|square| format!("W{square}")))
}

// What is true at the start.

/// The place, the facing, the arrow, the gold and the living wumpus at time 0. The successor-state
/// axioms give all their later values.
pub fn initial_state(world: World) -> String {
    let Pose { square, facing } = world.start;
    let have_arrow = literal(world.has_arrow, "HaveArrow^0");
    format!("L{square}^0\n{}^0\n{have_arrow}\n~HaveGold^0\nWumpusAlive^0\n", facing_symbol(facing))
        + &one_place(world, 0)
        + &one_facing(0)
}

/// The agent is in exactly one place. Otherwise `L[1,1]^0` would not rule out `L[2,1]^0`.
pub fn one_place(world: World, t: usize) -> String {
    exactly_one(world.squares().map(|square| format!("L{square}^{t}")))
}

/// The agent faces exactly one way.
pub fn one_facing(t: usize) -> String {
    exactly_one(Facing::ALL.iter().map(|&facing| format!("{}^{t}", facing_symbol(facing))))
}

// What is true at each time.

/// The book's temporal "physics" for time `t`: how that time follows from the one before, and what
/// its percepts and its `OK` mean.
pub fn temporal(world: World, t: usize) -> String {
    let state = match t {
        0 => initial_state(world),
        _ => successor_state(world, t - 1),
    };
    [state, percepts_of_squares(world, t), ok(world, t), survival(world, t)].concat()
}

/// What the agent senses now is a fact about the square where it is now:
/// `L[1,1]^3 => (Breeze^3 <=> B[1,1])`, and the same for the stench.
pub fn percepts_of_squares(world: World, t: usize) -> String {
    for_each_square(world, |square| format!("L{square}^{t} => (Breeze^{t} <=> B{square})"))
        + &for_each_square(world, |square| format!("L{square}^{t} => (Stench^{t} <=> S{square})"))
}

/// A square is OK if it holds no pit and no living wumpus.
pub fn ok(world: World, t: usize) -> String {
    for_each_square(world, |square| {
        format!("OK{square}^{t} <=> (~P{square} & ~(W{square} & WumpusAlive^{t}))")
    })
}

/// The square where the agent stands is OK, since the agent is alive.
///
/// **Added to the book:** without it, an agent that has survived a risk could not prove that the
/// square is safe to cross again.
pub fn survival(world: World, t: usize) -> String {
    for_each_square(world, |square| format!("L{square}^{t} => OK{square}^{t}"))
}

// How one time follows from the one before.

/// The successor-state axioms, from time `t` to `t + 1`. Each says that a fluent is true afterwards
/// just when an action made it so, or it was true before and no action ended that.
pub fn successor_state(world: World, t: usize) -> String {
    [location(world, t), facing(t), have_arrow(t), have_gold(t), wumpus_alive(t)].concat()
}

/// The agent is on a square if it was there and did not leave, or if it walked in from beside it:
///
/// ```text
/// L[1,1]^1 <=> (L[1,1]^0 & (~Forward^0 | Bump^1))
///            | (L[2,1]^0 & FacingWest^0 & Forward^0)
///            | (L[1,2]^0 & FacingSouth^0 & Forward^0)
/// ```
pub fn location(world: World, t: usize) -> String {
    let next = t + 1;
    for_each_square(world, |square| {
        let mut ways = vec![format!("(L{square}^{t} & (~Forward^{t} | Bump^{next}))")];
        for &facing in Facing::ALL {
            // Turning round finds the square from which it would have come.
            let backwards = Pose::new(square, facing.left().left());
            if let Some(behind) = backwards.ahead(world.size) {
                ways.push(format!("(L{behind}^{t} & {}^{t} & Forward^{t})", facing_symbol(facing)));
            }
        }
        format!("L{square}^{next} <=> {}", any(ways))
    })
}

/// The agent faces a way if it did before and did not turn, or if it turned towards it:
///
/// ```text
/// FacingEast^1 <=> (FacingEast^0 & ~TurnLeft^0 & ~TurnRight^0)
///                | (FacingSouth^0 & TurnLeft^0)
///                | (FacingNorth^0 & TurnRight^0)
/// ```
pub fn facing(t: usize) -> String {
    let next = t + 1;
    lines(Facing::ALL.iter().map(|&facing| {
        let [same, to_its_right, to_its_left] =
            [facing, facing.right(), facing.left()].map(facing_symbol);
        format!(
            "{same}^{next} <=> ({same}^{t} & ~TurnLeft^{t} & ~TurnRight^{t}) \
             | ({to_its_right}^{t} & TurnLeft^{t}) | ({to_its_left}^{t} & TurnRight^{t})"
        )
    }))
}

/// The agent keeps its arrow until it shoots. If a game gives it more arrows, it uses only one.
pub fn have_arrow(t: usize) -> String {
    let next = t + 1;
    format!("HaveArrow^{next} <=> (HaveArrow^{t} & ~Shoot^{t})\n")
}

/// The agent has gold once it has grabbed where it glittered.
pub fn have_gold(t: usize) -> String {
    let next = t + 1;
    format!("HaveGold^{next} <=> (HaveGold^{t} | (Glitter^{t} & Grab^{t}))\n")
}

/// The wumpus lives until a scream is heard.
pub fn wumpus_alive(t: usize) -> String {
    let next = t + 1;
    format!("WumpusAlive^{next} <=> (WumpusAlive^{t} & ~Scream^{next})\n")
}

// What a planner needs besides, since nobody tells it its actions or its percepts.

/// The book's action exclusion axioms, which allow only one action at a time.
pub fn action_exclusion(t: usize) -> String {
    at_most_one(Action::ALL.iter().map(|&action| format!("{}^{t}", action_symbol(action))))
}

/// A bump comes just when the agent walks into the edge of the cave.
///
/// **Added to the book:** its agent senses each bump, but a planner has to foresee them.
pub fn bump(world: World, t: usize) -> String {
    let mut facing_the_edge = Vec::new();
    for square in world.squares() {
        for &facing in Facing::ALL {
            if Pose::new(square, facing).ahead(world.size).is_none() {
                facing_the_edge.push(format!("(L{square}^{t} & {}^{t})", facing_symbol(facing)));
            }
        }
    }
    format!("Bump^{} <=> (Forward^{t} & ({}))\n", t + 1, any(facing_the_edge))
}

// What happened.

/// The book's MAKE-PERCEPT-SENTENCE. It also says what was not sensed:
/// `~Stench^1 & Breeze^1 & ~Glitter^1 & ~Bump^1 & ~Scream^1`.
pub fn percept_sentence(percepts: &[Percept], t: usize) -> String {
    all([
        literal(percepts.contains(&Percept::Stench), &format!("Stench^{t}")),
        literal(percepts.contains(&Percept::Breeze), &format!("Breeze^{t}")),
        literal(percepts.contains(&Percept::Glitter), &format!("Glitter^{t}")),
        literal(percepts.contains(&Percept::Bump), &format!("Bump^{t}")),
        literal(percepts.contains(&Percept::Scream), &format!("Scream^{t}")),
    ]) + "\n"
}

/// The book's MAKE-ACTION-SENTENCE: `Forward^0 & ~TurnLeft^0 & …`.
///
/// **Added to the book:** it also says which actions were not taken. Otherwise the agent could not
/// prove that it did not turn as it walked.
pub fn action_sentence(taken: Action, t: usize) -> String {
    let says =
        |&action: &Action| literal(action == taken, &format!("{}^{t}", action_symbol(action)));
    all(Action::ALL.iter().map(says)) + "\n"
}

// These helpers build sentences.

pub(crate) fn facing_symbol(facing: Facing) -> &'static str {
    ["FacingEast", "FacingNorth", "FacingWest", "FacingSouth"][facing as usize]
}

pub(crate) fn action_symbol(action: Action) -> &'static str {
    ["Forward", "TurnLeft", "TurnRight", "Grab", "Shoot", "Climb"][action as usize]
}

fn literal(holds: bool, symbol: &str) -> String {
    if holds { symbol.to_owned() } else { format!("~{symbol}") }
}

fn any(sentences: impl IntoIterator<Item = String>) -> String {
    Vec::from_iter(sentences).join(" | ")
}

fn all(sentences: impl IntoIterator<Item = String>) -> String {
    Vec::from_iter(sentences).join(" & ")
}

fn lines(sentences: impl IntoIterator<Item = String>) -> String {
    sentences.into_iter().map(|sentence| sentence + "\n").collect()
}

fn for_each_square(world: World, sentence: impl Fn(Square) -> String) -> String {
    lines(world.squares().map(sentence))
}

pub(crate) fn exactly_one(symbols: impl Iterator<Item = String> + Clone) -> String {
    any(symbols.clone()) + "\n" + &at_most_one(symbols)
}

/// Of each pair, one at least is false.
fn at_most_one(symbols: impl Iterator<Item = String>) -> String {
    let symbols = Vec::from_iter(symbols);
    let mut sentences = Vec::new();
    for (place, first) in symbols.iter().enumerate() {
        sentences.extend(symbols[place + 1..].iter().map(|second| format!("~{first} | ~{second}")));
    }
    lines(sentences)
}
