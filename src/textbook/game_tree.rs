//! The book's MINIMAX, EXPECTIMINIMAX and ALPHA-BETA-SEARCH. Every value is MAX's.
//!
//! ```
//! use wumpus::textbook::game_tree::{GameTree, Turn, alpha_beta, minimax};
//!
//! /// MAX picks a row, and then MIN picks one of its numbers.
//! struct Table([[f64; 3]; 3]);
//!
//! impl GameTree for Table {
//!     type State = (Option<usize>, Option<usize>);
//!
//!     fn turn(&self, state: &Self::State) -> Turn<Self::State> {
//!         match *state {
//!             (None, _) => Turn::Max((0..3).map(|row| (Some(row), None)).collect()),
//!             (row, None) => Turn::Min((0..3).map(|column| (row, Some(column))).collect()),
//!             (Some(row), Some(column)) => Turn::Leaf(self.0[row][column]),
//!         }
//!     }
//! }
//!
//! let game = Table([[3.0, 12.0, 8.0], [2.0, 4.0, 6.0], [14.0, 5.0, 2.0]]);
//! assert_eq!(minimax(&game, &(None, None), &mut |_, _| {}), 3.0);
//! assert_eq!(alpha_beta(&game, &(None, None), &mut |_, _| {}), 3.0);
//! ```

/// A game of two players, MAX and MIN, who see everything.
pub trait GameTree {
    /// A position. To cut a search off at some depth, let it count the moves that led to it.
    type State;

    /// Says who moves in a position, and where each move leads.
    fn turn(&self, state: &Self::State) -> Turn<Self::State>;
}

/// Says what happens next in a position.
#[derive(Debug, Clone, PartialEq)]
pub enum Turn<State> {
    /// The game is over with this utility, or the search is cut off with this evaluation.
    Leaf(f64),
    /// MAX picks one of these.
    Max(Vec<State>),
    /// MIN picks one of these.
    Min(Vec<State>),
    /// Chance picks one of these, each with its probability.
    Chance(Vec<(f64, State)>),
}

/// A search reports each of these steps, with the position that it is about.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Step {
    /// It comes to the position with this α and this β.
    Enter(f64, f64),
    /// It leaves the position with this value. If it has skipped a move there, that is only a bound.
    Leave(f64),
}

const NO_BOUNDS: (f64, f64) = (f64::NEG_INFINITY, f64::INFINITY);

/// Gives the value of a position if both play their best. With chance nodes, this is expectiminimax.
pub fn minimax<G: GameTree>(
    game: &G,
    state: &G::State,
    report: &mut impl FnMut(&G::State, Step),
) -> f64 {
    report(state, Step::Enter(NO_BOUNDS.0, NO_BOUNDS.1));
    let mut value_of = |child: &G::State| minimax(game, child, report);
    let value = match game.turn(state) {
        Turn::Leaf(value) => value,
        Turn::Max(children) => children.iter().map(value_of).fold(f64::NEG_INFINITY, f64::max),
        Turn::Min(children) => children.iter().map(value_of).fold(f64::INFINITY, f64::min),
        Turn::Chance(children) => children.iter().map(|(p, child)| p * value_of(child)).sum(),
    };
    report(state, Step::Leave(value));
    value
}

/// Gives the same value as [`minimax`], but skips the moves that cannot change it.
pub fn alpha_beta<G: GameTree>(
    game: &G,
    state: &G::State,
    report: &mut impl FnMut(&G::State, Step),
) -> f64 {
    bounded(game, state, NO_BOUNDS, report)
}

/// On the path to this position, MAX can already be sure of α, and MIN of β.
fn bounded<G: GameTree>(
    game: &G,
    state: &G::State,
    (alpha, beta): (f64, f64),
    report: &mut impl FnMut(&G::State, Step),
) -> f64 {
    report(state, Step::Enter(alpha, beta));
    let value = match game.turn(state) {
        Turn::Leaf(value) => value,
        Turn::Max(children) => {
            let mut best = f64::NEG_INFINITY;
            for child in &children {
                best = best.max(bounded(game, child, (alpha.max(best), beta), report));
                if best >= beta {
                    break;
                }
            }
            best
        }
        Turn::Min(children) => {
            let mut best = f64::INFINITY;
            for child in &children {
                best = best.min(bounded(game, child, (alpha, beta.min(best)), report));
                if best <= alpha {
                    break;
                }
            }
            best
        }
        // A mean needs the true value of every outcome, so each is searched with no bounds.
        Turn::Chance(children) => {
            children.iter().map(|(p, child)| p * bounded(game, child, NO_BOUNDS, report)).sum()
        }
    };
    report(state, Step::Leave(value));
    value
}
