//! The exact value of a Classic position on up to 16 squares, from the player's knowledge alone.
//! `docs/reference/solver.md` says why it is exact.
//!
//! It is expectimax over what the player may come to know. To follow it, read in this order:
//!
//! 1. `state.rs`: what the player knows. A *position* is that and a pose.
//! 2. `choice.rs`: one step, which takes the best of the choices in a position.
//! 3. `values.rs`: what each choice is worth, as an average over the percepts that may follow.
//! 4. `shortcuts.rs`: why most choices need not be valued at all.
//!
//! The other files support these. `board.rs` holds sets as bits, and `pits.rs` gives the chances of
//! pits and breezes. `memo.rs`, `mirror.rs` and `opening.rs` avoid repeating work.

mod board;
mod choice;
mod memo;
mod mirror;
pub mod opening;
mod pits;
mod shortcuts;
mod state;
mod values;

use std::cell::RefCell;

pub use memo::on_progress;

use self::{
    state::State,
    values::{Choice, ClassicSolver, STEP},
};
use super::LARGEST_SOLVED;
use crate::{
    error::{Result, require},
    reasoning::knowledge::History,
    world::{
        cave::{Arrows, Thing},
        engine::{Action, Briefing},
        grid::{Motion, Pose},
    },
};

/// The solver ignores the limit on the number of actions. So it values a position only if at least
/// this many are left, which is more than best play would use.
const ACTIONS_NEEDED: usize = 150;

/// Holds the next action of optimal play, and the pose to walk to before taking it.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Plan {
    pub from: Pose,
    pub action: Action,
}

/// Values are expected final scores.
#[derive(Debug, Clone, PartialEq)]
pub struct Valuation {
    pub value: f64,
    /// In the order of [`Action::ALL`].
    pub actions: [f64; 6],
    pub plan: Plan,
}

/// Fails, with the reason, if the exact solver cannot handle this game.
pub fn check_solvable(briefing: &Briefing) -> Result<()> {
    let Briefing { game, size, .. } = *briefing;
    require!(
        game.is_explored && !game.has(Thing::Supmuw) && !game.has(Thing::Wall),
        Unsupported,
        "{game} has too many positions to be solved exactly"
    );
    require!(
        size.area() <= LARGEST_SOLVED,
        Unsupported,
        "only caves of up to {LARGEST_SOLVED} squares are solved exactly, as the positions \
         multiply with each square, and this one is {size}"
    );
    require!(
        briefing.wumpuses <= 1 && briefing.golds == 1 && briefing.arrows <= Arrows::Count(1),
        Unsupported,
        "only caves with one gold and at most one wumpus and one arrow are solved exactly, as the \
         positions multiply with each"
    );
    require!(
        briefing.prices.are_like_the_books(),
        Unsupported,
        "only the book's prices are solved exactly, though the arrow may cost any amount and \
         death may cost more"
    );
    Ok(())
}

/// Returns the expected score of optimal play, before the first percept.
pub fn deal_value(briefing: &Briefing) -> Result<f64> {
    check_solvable(briefing)?;
    Ok(with_solver(briefing, |solver| solver.deal_value(briefing)))
}

/// Computes the exact values of the position and the best plan. The game must not be over.
pub fn valuation(history: &History) -> Result<Valuation> {
    let (briefing, player) = (&history.briefing, history.player);
    check_solvable(briefing)?;
    require!(
        briefing.action_limit() - player.actions >= ACTIONS_NEEDED,
        Unsupported,
        "a position with fewer than {ACTIONS_NEEDED} actions left before time is up is not solved"
    );
    let (size, state, score) = (briefing.size, State::of(history), f64::from(player.score));
    Ok(with_solver(briefing, |solver| {
        let Choice { value, from, action } = solver.plan(state, board::index(player.pose, size));
        let actions = std::array::from_fn(|action| {
            score + after(solver, history, state, Action::ALL[action], value)
        });
        Valuation {
            value: score + value,
            actions,
            plan: Plan { from: board::pose(from, size), action },
        }
    }))
}

/// Returns the expected final score with no time limit. The cave must pass `check_solvable`.
pub fn untimed_value(history: &History) -> f64 {
    let pose = board::index(history.player.pose, history.size());
    f64::from(history.player.score)
        + with_solver(&history.briefing, |solver| solver.value(State::of(history), pose))
}

/// Returns the best action's value minus this action's value, ignoring the limit on actions. The
/// cave must pass `check_solvable`.
pub fn regret(history: &History, action: Action) -> f64 {
    let (state, pose) = (State::of(history), board::index(history.player.pose, history.size()));
    with_solver(&history.briefing, |solver| {
        let value = solver.value(state, pose);
        value - after(solver, history, state, action, value)
    })
}

/// What is still to be scored with this action, where best play would score `value`.
fn after(
    solver: &mut ClassicSolver,
    history: &History,
    state: State,
    action: Action,
    value: f64,
) -> f64 {
    let (player, size) = (history.player, history.size());
    let here = board::index(player.pose, size);
    let mut moved = |motion| {
        let next = player.pose.after(motion, size);
        let pose = board::index(next, size);
        if history.visited.contains(next.square) {
            solver.value(state, pose) - STEP
        } else {
            solver.enter(state, pose)
        }
    };
    match action {
        Action::Forward => moved(Motion::Forward),
        Action::Left => moved(Motion::Left),
        Action::Right => moved(Motion::Right),
        Action::Grab if history.glitters.contains(player.pose.square) => solver.grab(state, here),
        Action::Shoot if player.has_arrow() => solver.shoot(state, here),
        Action::Climb if player.pose.square == history.briefing.start.square => {
            solver.prize(state) - STEP
        }
        _ => value - STEP,
    }
}

/// Every game under the same rules shares its positions, so the last solver is kept.
fn with_solver<T>(briefing: &Briefing, ask: impl FnOnce(&mut ClassicSolver) -> T) -> T {
    thread_local!(static LAST: RefCell<Option<(Briefing, ClassicSolver)>> = const { RefCell::new(None) });
    LAST.with_borrow_mut(|last| {
        last.take_if(|(solved, _)| solved != briefing);
        ask(&mut last.get_or_insert_with(|| (*briefing, ClassicSolver::new(briefing))).1)
    })
}
