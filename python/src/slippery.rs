//! The slippery environment's cave, and its table of transitions.

use pyo3::{prelude::*, types::PyDict};
use wumpus::{
    Error, GameKind,
    game::{
        formats::{cave_file, settings},
        play::{self, fair},
    },
    reasoning::solver::slippery::SlipperyModel,
    textbook::mdp::{Mdp, Transition},
    world::cave::{Cave, Seed},
};

use crate::{invalid, refused, with_settings};

/// These settings change a cave's rules. Any other asks for a cave to be dealt.
const RULES: [&str; 2] = ["slip", "prices"];

/// A chance, the next state, the reward, and whether the episode is then terminated.
type Row = (f64, usize, f64, bool);

/// Gives the file of the cave that the environment's arguments name.
#[pyfunction]
pub fn slippery_cave(cave: Option<&str>, options: &Bound<PyDict>) -> PyResult<String> {
    let is_rule = |&(key, _): &(&str, &str)| RULES.contains(&key);
    let chosen = with_settings(Some(options), |given| -> Result<Option<Cave>, Error> {
        let deal = settings::read(&[&[("game", GameKind::Slippery.name())], given].concat())?;
        if !given.iter().all(is_rule) {
            return cave.is_none().then(|| fair::deal(&deal)).transpose();
        }
        let mut setup = play::open(cave.unwrap_or("slippery-book"), Seed(0))?.cave.into_setup();
        given.iter().try_for_each(|&(key, value)| setup.rules.set(key.parse()?, value))?;
        Ok(Some(setup.validate()?))
    })?;
    match chosen {
        None => Err(invalid("give a cave or the options of a deal, not both".to_owned())),
        Some(cave) if cave.rules.game == GameKind::Slippery.rulebook() => {
            Ok(cave_file::write(&cave))
        }
        Some(cave) => {
            Err(invalid(format!("WumpusSlippery-v0 plays slippery, not {}", cave.rules.game)))
        }
    }
}

/// Lists what can follow each action in each state. As in FrozenLake, an end leads only to itself.
#[pyfunction]
pub fn transitions(cave: &str) -> PyResult<Vec<Vec<Vec<Row>>>> {
    let model = SlipperyModel::new(&cave_file::read(cave).map_err(refused)?);
    let rows = |state: usize, action: usize| {
        if model.is_end(state) {
            return vec![(1.0, state, 0.0, true)];
        }
        let row = |Transition { chance, next, reward }| (chance, next, reward, model.is_end(next));
        model.transitions(state, action).filter(|it| it.chance > 0.0).map(row).collect()
    };
    Ok((0..model.states())
        .map(|state| (0..SlipperyModel::ACTIONS).map(|action| rows(state, action)).collect())
        .collect())
}
