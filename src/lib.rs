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

mod error;
mod full_wasm;
mod named;
#[doc(hidden)]
pub mod words;

// These are the wings. Each uses only those before it.
#[doc(hidden)]
pub mod logic;

#[doc(hidden)]
pub mod world;

pub mod textbook;

#[doc(hidden)]
pub mod reasoning;

#[doc(hidden)]
pub mod game;

#[doc(hidden)]
pub mod course;

#[cfg(not(target_arch = "wasm32"))]
#[doc(hidden)]
pub mod cli;

#[cfg(target_arch = "wasm32")]
mod wasm;

#[doc(inline)]
pub use {
    error::{Error, ErrorKind, Place},
    game::{
        api::{
            ActionValue, Answer, Briefing, Conclusions, Observation, Odds, Rival, Suggestion,
            Values,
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
