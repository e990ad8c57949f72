//! The book's algorithms and its logical agent, in code. Start reading here.
//!
//! | In the book | Here |
//! | --- | --- |
//! | Breadth-first, depth-first, uniform-cost, greedy and A* search | [`search`] |
//! | MINIMAX, EXPECTIMINIMAX and ALPHA-BETA-SEARCH | [`game_tree`] |
//! | TELL and ASK | [`KnowledgeBase`] |
//! | The axioms of the wumpus world | [`axioms`], with one function for each |
//! | HYBRID-WUMPUS-AGENT | [`HybridAgent`] |
//! | SATPLAN | [`sat_plan`], and [`plan_route_by_sat`] for the cave |
//! | VALUE-ITERATION and POLICY-ITERATION | [`mdp`] |
//! | Q-LEARNING-AGENT, and SARSA | [`q_learning`] |
//!
//! Sentences are text, written as in the book: `P1,2` or `P[1,2]` says that there is a pit in
//! \[1,2\], and `L1,2^3` that the agent is there at time 3. The connectives are `~` (not),
//! `&` (and), `|` (or), `=>` and `<=>`.
//!
//! # How the agent knows that \[2,2\] is safe
//!
//! In the book's cave the agent steps east, feels a breeze, comes back, and steps north into a
//! stench. It is told only its own actions and what it senses, and never where it is.
//!
//! ```
//! use wumpus::{Action::*, Game, textbook::{World, HybridAgent}};
//!
//! let mut game = Game::open("book")?;
//! let mut agent = HybridAgent::new(World::new(4, 4)?)?;
//! agent.perceive(&game.observe().percepts)?;
//! for action in [Forward, Left, Left, Forward, Right, Forward] {
//!     agent.act(action)?;
//!     agent.perceive(&game.step(action)?.percepts)?;
//! }
//! let kb = agent.knowledge_base();
//!
//! // From the six actions, the axioms of location and of facing prove where it is.
//! assert!(kb.ask("L1,2^6 & FacingNorth^6")?);
//! // So the percepts of time 1 belong to [2,1], and those of time 6 to [1,2].
//! assert!(kb.ask("B2,1 & ~S2,1 & ~B1,2 & S1,2")?);
//! // No breeze in [1,2] leaves no pit beside it, and no stench in [2,1] leaves no wumpus.
//! assert!(kb.ask("~P2,2 & ~W2,2")?);
//! // That is what OK means.
//! assert!(kb.ask("OK2,2^6")?);
//! # Ok::<(), wumpus::Error>(())
//! ```
//!
//! The book's methods of inference are in the source folder `logic`, a file each: the truth
//! table, resolution, forward and backward chaining, DPLL and WalkSAT.

pub mod axioms;
pub mod game_tree;
mod hybrid_agent;
mod knowledge_base;
pub mod mdp;
pub mod q_learning;
mod sat_plan;
pub mod search;
mod world;

pub use hybrid_agent::HybridAgent;
pub(crate) use hybrid_agent::Purpose;
pub use knowledge_base::KnowledgeBase;
pub(crate) use sat_plan::{keep_to, movement};
pub use sat_plan::{plan_route_by_sat, sat_plan};
pub use world::World;
