//! The Wumpus World of Russell and Norvig's *Artificial Intelligence: A Modern Approach*, behind
//! a step/observe API.
//!
//! If you have the book open, start with [`textbook`]: it has TELL and ASK, the axioms, the hybrid
//! agent and SATPlan.
//!
//! Open a cave, act, and read the percepts:
//!
//! ```
//! use wumpus::{Action, Game, Outcome, Percept};
//!
//! let mut game = Game::open("book")?;
//! assert_eq!(game.step(Action::Forward)?.percepts, [Percept::Breeze]);
//! assert_eq!(game.step(Action::Forward)?.outcome, Outcome::Fell);
//!
//! game.undo();
//! assert_eq!(game.observe().score, -1);
//! # Ok::<(), wumpus::Error>(())
//! ```
//!
//! Deal a cave from a seed, let an agent play it, and keep the game as a link:
//!
//! ```
//! use wumpus::{Agent, Game, Outcome};
//!
//! let mut game = Game::open("#size=6x6&seed=tuesday&fair=hard")?;
//! while game.observe().outcome == Outcome::Playing {
//!     let next = game.suggest(Agent::Logic)?;
//!     println!("{}", next.reason);
//!     game.step(next.action)?;
//! }
//! assert_eq!(game.observe().gold, 1);
//! assert_eq!(Game::open(&game.link())?.observe(), game.observe());
//! # Ok::<(), wumpus::Error>(())
//! ```
//!
//! What this documentation shows keeps working in later releases. The hidden modules serve the
//! command line and the tests, and may change in any release.

// What only the tests name is re-exported for them, which is no dead code.
#![cfg_attr(feature = "dead-code", allow(unused_imports))]

mod data;
mod error;
mod full_wasm;
mod named;
mod words;

// These are the wings, and then the two hosts. Each uses only those before it. The tests, the
// benchmarks and the Python package reach into the wings, so they are public. That would blind the
// dead-code lint, which therefore runs with a feature that makes them private.
#[cfg(not(feature = "dead-code"))]
#[doc(hidden)]
pub mod logic;
#[cfg(feature = "dead-code")]
mod logic;

#[cfg(not(feature = "dead-code"))]
#[doc(hidden)]
pub mod world;
#[cfg(feature = "dead-code")]
mod world;

pub mod textbook;

#[cfg(not(feature = "dead-code"))]
#[doc(hidden)]
pub mod reasoning;
#[cfg(feature = "dead-code")]
mod reasoning;

#[cfg(not(feature = "dead-code"))]
#[doc(hidden)]
pub mod game;
#[cfg(feature = "dead-code")]
mod game;

#[cfg(not(feature = "dead-code"))]
#[doc(hidden)]
pub mod course;
#[cfg(feature = "dead-code")]
mod course;

#[cfg(not(target_arch = "wasm32"))]
#[doc(hidden)]
pub mod cli;

#[cfg(feature = "page")]
mod wasm;

#[doc(inline)]
pub use {
    error::{Error, ErrorKind, Place},
    game::{
        api::{
            ActionValue, Answer, Branch, Briefing, CaveMap, Conclusions, Observation, Odds, Rival,
            Suggestion, Values,
        },
        kinds::GameKind,
        play::Game,
    },
    reasoning::{agents::Agent, knowledge::Verdict},
    world::{
        cave::{Prices, Scoring},
        engine::{Action, Outcome, Percept},
        grid::{Facing, Square},
    },
};
