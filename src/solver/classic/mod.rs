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

use self::{
    search::Search,
    state::{Gold, State},
};
use super::LARGEST_SOLVED;
use crate::{
    cave::{GameKind, Prices},
    error::{Result, require},
    game::{Action, Briefing},
    grid::{Motion, Pose},
    knowledge::Journal,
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
    require!(game == GameKind::Classic, "{game} has too many positions to be solved exactly");
    require!(
        size.area() <= LARGEST_SOLVED,
        "only caves of up to {LARGEST_SOLVED} squares are solved exactly, as the positions multiply with each square, and this one is {size}"
    );
    Ok(())
}

/// The expected score of best play, before the first percept.
pub fn deal_value(briefing: &Briefing) -> Result<f64> {
    check_solvable(briefing)?;
    Ok(with_search(briefing, |search| search.deal_value(briefing)))
}

/// For a game that is not over.
pub fn valuation(journal: &Journal) -> Result<Valuation> {
    let (briefing, player) = (&journal.briefing, journal.player);
    check_solvable(briefing)?;
    require!(
        briefing.action_limit() - player.actions >= ACTIONS_NEEDED,
        "a position with fewer than {ACTIONS_NEEDED} actions left before time is up is not solved"
    );
    let (size, state, score) = (briefing.size, State::of(journal), f64::from(player.score));
    Ok(with_search(briefing, |search| {
        let pose = |pose| board::index(pose, size);
        let here = pose(player.pose);
        let (value, from, action) = search.plan(state, here);
        let pass = value - f64::from(Prices::ACTION);
        let mut after = |motion| {
            let next = player.pose.after(motion, size);
            if journal.visited.contains(next.square) {
                search.value(state, pose(next)) - f64::from(Prices::ACTION)
            } else {
                search.enter(state, pose(next))
            }
        };
        let [forward, left, right] = [Motion::Forward, Motion::Left, Motion::Right].map(&mut after);
        let on_gold = state.gold == Gold::Lying(size.index(player.pose.square) as u8);
        let grab = if on_gold { search.grab(state, here) } else { pass };
        let shoot = if player.has_arrow { search.shoot(state, here) } else { pass };
        let climb = if player.pose.square == briefing.start.square {
            search.prize(state) - f64::from(Prices::ACTION)
        } else {
            pass
        };
        let actions = [forward, left, right, grab, shoot, climb].map(|future| score + future);
        Valuation {
            value: score + value,
            actions,
            plan: Plan { from: board::pose(from, size), action },
        }
    }))
}

/// Every game under the same rules shares its positions, so the last search is kept.
fn with_search<T>(briefing: &Briefing, ask: impl FnOnce(&mut Search) -> T) -> T {
    thread_local!(static LAST: RefCell<Option<(Briefing, Search)>> = const { RefCell::new(None) });
    LAST.with_borrow_mut(|last| {
        last.take_if(|(solved, _)| solved != briefing);
        ask(&mut last.get_or_insert_with(|| (*briefing, Search::new(briefing))).1)
    })
}
