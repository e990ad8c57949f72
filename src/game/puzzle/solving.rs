//! A puzzle being solved: the player's claims, and the walking that the explorer does by itself.

use super::{Argument, Claim, Idea, thinker::Thinker};
use crate::{
    error::{Result, require},
    game::kinds::Exploration,
    reasoning::knowledge::History,
    world::{
        cave::Cave,
        engine::{Action, Engine, Move, Percept, Step},
        grid::{BreadthFirst, Pose, SquareSet},
    },
};

/// A callback that gets each action as it is made.
pub type Watcher<'a> = &'a mut dyn FnMut(&Solving, &Step);

#[derive(Debug, Clone)]
pub struct Solving {
    pub exploration: Exploration,
    /// The explorer's actions, which are an ordinary game's.
    pub moves: Vec<Move>,
    /// One for each claim that was carried out.
    pub ideas: Vec<Idea>,
    /// Only a proved wumpus is shot, and from beside it, so the dead are known.
    pub dead: SquareSet,
    /// `None` in a cave with a supmuw, which the thinker cannot reason about. The game's reasoner
    /// judges the claims there instead.
    thinker: Option<Thinker>,
}

impl Solving {
    /// The explorer walks as far as it can without a thought.
    pub fn begin(cave: &Cave, watcher: Watcher) -> Self {
        let mut solving = Self {
            exploration: Exploration::new(cave.clone()),
            moves: Vec::new(),
            ideas: Vec::new(),
            dead: SquareSet::empty(cave.size()),
            thinker: cave.supmuw().is_none().then(|| Thinker::in_cave(cave)),
        };
        solving.roam(watcher);
        solving
    }

    pub fn history(&self) -> &History {
        self.exploration.knowledge.history()
    }

    pub fn is_solved(&self) -> bool {
        self.history().has_all_gold()
    }

    /// The claim that a perfect player would make next, and its idea. It shoots only if it must.
    pub fn next_thought(&self) -> Option<(Claim, Idea)> {
        if self.is_solved() {
            return None;
        }
        if let Some(thinker) = &self.thinker {
            let (idea, squares) = thinker.openings()?;
            return Some((
                Claim { square: thinker.grid.squares(squares).min()?, shoots: idea == Idea::Shot },
                idea,
            ));
        }
        let frontier = self.history().frontier();
        let claims =
            frontier.iter().flat_map(|square| [false, true].map(|shoots| Claim { square, shoots }));
        let proved = claims.filter_map(|claim| Some((claim, self.idea_by_the_reasoner(claim)?)));
        proved.min_by_key(|&(claim, idea)| (claim.shoots, idea))
    }

    /// The idea that proves the claim, or `None` if it is a slip. A claim that makes no sense here
    /// is neither, and is refused.
    pub fn judge(&self, claim: Claim) -> Result<Option<Idea>> {
        let Claim { square, shoots } = claim;
        self.history().size().check(square)?;
        require!(!self.is_solved(), IllegalMove, "the puzzle is solved");
        require!(
            !self.exploration.outcome().is_over(),
            IllegalMove,
            "the explorer has run out of time: go back, and choose a shorter way"
        );
        require!(
            self.history().frontier().contains(square),
            IllegalMove,
            "choose a dark square that is beside a lit one"
        );
        if shoots {
            require!(self.history().wumpus_alive(), IllegalMove, "no wumpus is left to shoot");
            require!(!self.dead.contains(square), IllegalMove, "that wumpus is already dead");
        }
        Ok(match &self.thinker {
            Some(thinker) => thinker.idea_behind(claim),
            None => self.idea_by_the_reasoner(claim),
        })
    }

    /// Enters or shoots the square of a claim that this idea proves.
    pub fn carry_out(&mut self, claim: Claim, idea: Idea, watcher: Watcher) {
        if let Some(thinker) = &mut self.thinker {
            thinker.learn(idea, thinker.grid.bit(claim.square));
        }
        self.dead.extend(claim.shoots.then_some(claim.square));
        self.ideas.push(idea);
        let action = if claim.shoots { Action::Shoot } else { Action::Forward };
        self.approach(&SquareSet::of(self.dead.size(), [claim.square]), action, watcher);
        self.roam(watcher);
    }

    /// Enters the nearest free square while there is one, and takes the gold home.
    fn roam(&mut self, watcher: Watcher) {
        while !self.exploration.outcome().is_over() {
            let (player, start) = (self.history().player, self.history().briefing.start.square);
            if player.percepts.has(Percept::Glitter) {
                self.act(Action::Grab, watcher);
            } else if self.is_solved() && player.pose.square == start {
                self.act(Action::Climb, watcher);
            } else if self.is_solved() {
                self.approach(&SquareSet::of(self.dead.size(), [start]), Action::Forward, watcher);
            } else if self.free().is_empty() {
                return;
            } else {
                self.approach(&self.free(), Action::Forward, watcher);
            }
        }
    }

    /// The squares of the frontier that need no thought.
    fn free(&self) -> SquareSet {
        if let Some(thinker) = &self.thinker {
            return SquareSet::of(thinker.grid.size, thinker.grid.squares(thinker.free()));
        }
        let History { visited, breezes, stenches, moos, supmuw, .. } = self.history();
        // Once the supmuw has been met, its moo warns of nothing.
        let calm = (visited - breezes - stenches)
            .filter(|square| supmuw.is_some() || !moos.contains(square));
        self.history().frontier().filter(|square| calm.borders(square))
    }

    /// Walks over visited ground until it faces one of the squares, and then acts.
    fn approach(&mut self, goals: &SquareSet, action: Action, watcher: Watcher) {
        let history = self.history();
        let faces_goal =
            |pose: Pose| pose.ahead(history.size()).is_some_and(|next| goals.contains(next));
        let mut search = BreadthFirst::new(history.player.pose, &history.visited);
        let (end, _) = search.find(|&(pose, _)| faces_goal(pose)).expect("it borders the visited");
        for action in search.route_to(end).motions.into_iter().map(Action::from).chain([action]) {
            self.act(action, watcher);
        }
    }

    fn act(&mut self, action: Action, watcher: Watcher) {
        if !self.exploration.outcome().is_over() {
            let step = self.exploration.act(action);
            if let Some(thinker) = &mut self.thinker {
                thinker.visited |= thinker.grid.bit(step.player.pose.square);
            }
            self.moves.push(action.into());
            watcher(self, &step);
        }
    }

    /// Judges a claim with the game's reasoner, which knows about the supmuw. Returns the idea
    /// behind the claim if it is proved, and `None` if not.
    fn idea_by_the_reasoner(&self, Claim { square, shoots }: Claim) -> Option<Idea> {
        let known = self.exploration.knowledge.conclusions();
        if shoots {
            return known.must_live.contains(square).then_some(Idea::Shot);
        }
        known.safe.contains(square).then(|| Argument::for_square(square, self).idea())
    }
}
