//! The exact value of a Classic position on up to 16 squares, from the player's knowledge alone.
//! `docs/solver.md` says why it is exact.

mod board;
mod mirror;
pub mod opening;
mod pits;
mod search;
mod state;

use std::cell::RefCell;

pub use search::on_progress;

use self::{search::Search, state::State};
use super::LARGEST_SOLVED;
use crate::{
    cave::{Prices, Thing},
    engine::{Action, Briefing},
    error::{Result, require},
    grid::{Motion, Pose},
    knowledge::History,
};

/// The search has no clock, so it needs more actions left than best play would ever use.
const ACTIONS_NEEDED: usize = 150;

/// What best play does next, after a walk over visited squares.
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
    Ok(())
}

/// The expected score of best play, before the first percept.
pub fn deal_value(briefing: &Briefing) -> Result<f64> {
    check_solvable(briefing)?;
    Ok(with_search(briefing, |search| search.deal_value(briefing)))
}

/// For a game that is not over.
pub fn valuation(history: &History) -> Result<Valuation> {
    let (briefing, player) = (&history.briefing, history.player);
    check_solvable(briefing)?;
    require!(
        briefing.action_limit() - player.actions >= ACTIONS_NEEDED,
        Unsupported,
        "a position with fewer than {ACTIONS_NEEDED} actions left before time is up is not solved"
    );
    let (size, state, score) = (briefing.size, State::of(history), f64::from(player.score));
    Ok(with_search(briefing, |search| {
        let (value, from, action) = search.plan(state, board::index(player.pose, size));
        let actions = std::array::from_fn(|action| {
            score + after(search, history, state, Action::ALL[action], value)
        });
        Valuation {
            value: score + value,
            actions,
            plan: Plan { from: board::pose(from, size), action },
        }
    }))
}

/// The expected final score, were there no time limit. For a cave that is solvable.
pub fn untimed_value(history: &History) -> f64 {
    let pose = board::index(history.player.pose, history.size());
    f64::from(history.player.score)
        + with_search(&history.briefing, |search| search.value(State::of(history), pose))
}

/// What the action gives away, were there no time limit. For a cave that is solvable.
pub fn regret(history: &History, action: Action) -> f64 {
    let (state, pose) = (State::of(history), board::index(history.player.pose, history.size()));
    with_search(&history.briefing, |search| {
        let value = search.value(state, pose);
        value - after(search, history, state, action, value)
    })
}

/// What is still to be scored with this action, where best play would score `value`.
fn after(search: &mut Search, history: &History, state: State, action: Action, value: f64) -> f64 {
    let (player, size, step) = (history.player, history.size(), f64::from(Prices::ACTION));
    let here = board::index(player.pose, size);
    let mut moved = |motion| {
        let next = player.pose.after(motion, size);
        let pose = board::index(next, size);
        if history.visited.contains(next.square) {
            search.value(state, pose) - step
        } else {
            search.enter(state, pose)
        }
    };
    match action {
        Action::Forward => moved(Motion::Forward),
        Action::Left => moved(Motion::Left),
        Action::Right => moved(Motion::Right),
        Action::Grab if history.glitters.contains(player.pose.square) => search.grab(state, here),
        Action::Shoot if player.has_arrow => search.shoot(state, here),
        Action::Climb if player.pose.square == history.briefing.start.square => {
            search.prize(state) - step
        }
        _ => value - step,
    }
}

/// Every game under the same rules shares its positions, so the last search is kept.
fn with_search<T>(briefing: &Briefing, ask: impl FnOnce(&mut Search) -> T) -> T {
    thread_local!(static LAST: RefCell<Option<(Briefing, Search)>> = const { RefCell::new(None) });
    LAST.with_borrow_mut(|last| {
        last.take_if(|(solved, _)| solved != briefing);
        ask(&mut last.get_or_insert_with(|| (*briefing, Search::new(briefing))).1)
    })
}
