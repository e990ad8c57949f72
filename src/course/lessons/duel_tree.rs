//! The game tree of a real duel, cut off at some depth, with the position at each node.

use super::tree::{NodeKind, Tree};
use crate::{
    error::Result,
    reasoning::solver::duel::{DuelState, POINT, Race, TransitionModel},
    words::{capitalised, decimal},
    world::engine::{Action, Engine, Environment, Move},
};

pub struct DuelTree {
    pub tree: Tree,
    /// For each node, the game there and the action that led to it.
    pub positions: Vec<(Environment, Option<Action>)>,
    model: TransitionModel,
    race: Race,
    /// The number of turns that are left at the leaves.
    horizon: usize,
}

impl DuelTree {
    /// Player 1 is MAX. The leaves get the evaluation that the built-in agents use.
    pub fn new(game: &Environment, depth: usize) -> Result<Self> {
        let model = TransitionModel::new(game.cave());
        let (race, horizon) = (Race::new(&model), model.plies_left(game).saturating_sub(depth));
        let mut duel = Self {
            tree: Tree::default(),
            positions: vec![(game.clone(), None)],
            model,
            race,
            horizon,
        };
        duel.tree.add(None, NodeKind::Leaf, String::new(), None);
        duel.grow(0)?;
        Ok(duel)
    }

    fn grow(&mut self, node: usize) -> Result<()> {
        let game = self.positions[node].0.clone();
        let (state, plies) = (DuelState::of(&game), self.model.plies_left(&game));
        if plies <= self.horizon || game.outcome().is_over() {
            let guess = self.race.estimate(&self.model, state, plies);
            self.tree.nodes[node].value =
                f64::from(game.score() * POINT + guess) / f64::from(POINT);
            return Ok(());
        }
        self.tree.nodes[node].kind = if game.seat() == 0 { NodeKind::Max } else { NodeKind::Min };
        let mut has_waited = false;
        for &action in Action::ALL {
            let (made, mut parent) = (Move::Act(action), node);
            let mut labels = vec![(capitalised(action.name()), None)];
            if let [hit, miss] = game.chances(made)[..] {
                parent = self.tree.add(Some(node), NodeKind::Chance, labels[0].0.clone(), None);
                self.positions.push((game.clone(), Some(action)));
                labels = [("hit", hit), ("miss", miss)]
                    .map(|(name, p)| (format!("{name} {}", decimal(p)), Some(p)))
                    .into();
            } else if self.model.next(state, game.seat(), action).state == state {
                // All the actions that change nothing are one move.
                if std::mem::replace(&mut has_waited, true) {
                    continue;
                }
                labels[0].0 = "Wait".to_owned();
            }
            for (luck, (label, chance)) in labels.into_iter().enumerate() {
                let mut after = game.clone();
                after.play_with(made, luck)?;
                let child = self.tree.add(Some(parent), NodeKind::Leaf, label, chance);
                self.positions.push((after, Some(action)));
                self.grow(child)?;
            }
        }
        Ok(())
    }
}
