//! A puzzle being solved: the player's claims, and the walking that the explorer does by itself.

use super::{
    Claim, Idea,
    bits::{Bits, Grid},
    thinker::Thinker,
};
use crate::{
    cave::Cave,
    engine::{Action, Engine, Move, Percept, Step},
    error::{Result, require},
    games::Exploration,
    grid::{BreadthFirst, Pose, Route, Square, SquareSet},
    knowledge::History,
};

/// Is shown each action as it is made.
pub type Watcher<'a> = &'a mut dyn FnMut(&Solving, &Step);

#[derive(Debug, Clone)]
pub struct Solving {
    pub exploration: Exploration,
    /// The explorer's actions, which are an ordinary game's.
    pub moves: Vec<Move>,
    /// One for each claim that was carried out.
    pub ideas: Vec<Idea>,
    pub(super) thinker: Thinker,
}

impl Solving {
    /// The explorer walks as far as it can without a thought.
    pub fn begin(cave: &Cave, watcher: Watcher) -> Self {
        let mut solving = Self {
            exploration: Exploration::new(cave.clone()),
            moves: Vec::new(),
            ideas: Vec::new(),
            thinker: Thinker::in_cave(cave),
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

    pub fn is_dead_wumpus(&self, square: Square) -> bool {
        self.thinker.dead & self.grid().bit(square) != 0
    }

    /// The idea that proves the claim, or `None` if it is a slip. A claim that makes no sense here
    /// is neither, and is refused.
    pub fn judge(&self, claim: Claim) -> Result<Option<Idea>> {
        let Claim { square, shoots } = claim;
        let bit = self.grid().bit(self.history().size().check(square)?);
        require!(!self.is_solved(), IllegalMove, "the puzzle is solved");
        require!(
            !self.exploration.outcome().is_over(),
            IllegalMove,
            "the explorer has run out of time: go back, and choose a shorter way"
        );
        require!(
            self.thinker.frontier() & bit != 0,
            IllegalMove,
            "choose a dark square that is beside a lit one"
        );
        if shoots {
            require!(self.history().wumpus_alive(), IllegalMove, "no wumpus is left to shoot");
            require!(!self.is_dead_wumpus(square), IllegalMove, "that wumpus is already dead");
        }
        Ok(self.thinker.idea_behind(claim))
    }

    /// Enters or shoots the square of a claim that this idea proves.
    pub fn carry_out(&mut self, claim: Claim, idea: Idea, watcher: Watcher) {
        let square = self.grid().bit(claim.square);
        self.thinker.learn(idea, square);
        self.ideas.push(idea);
        self.approach(square, if claim.shoots { Action::Shoot } else { Action::Forward }, watcher);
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
                self.approach(self.grid().bit(start), Action::Forward, watcher);
            } else if let free @ 1.. = self.thinker.free() {
                self.approach(free, Action::Forward, watcher);
            } else {
                return self.step_back(watcher);
            }
        }
    }

    /// Waits on the nearest square with no warning, since it would hide one that it stood on.
    fn step_back(&mut self, watcher: Watcher) {
        let History { visited, breezes, stenches, player, .. } = self.history();
        let calm = visited - breezes - stenches;
        let route = Route::shortest(player.pose, visited, |square| calm.contains(square));
        for motion in route.into_iter().flat_map(|route| route.motions) {
            self.act(motion.into(), watcher);
        }
    }

    /// Walks over visited ground until it faces one of the squares, and then acts.
    fn approach(&mut self, squares: Bits, action: Action, watcher: Watcher) {
        let (grid, history) = (self.grid(), self.history());
        let goals = SquareSet::of(grid.size, grid.squares(squares));
        let faces_goal =
            |pose: Pose| pose.ahead(grid.size).is_some_and(|next| goals.contains(next));
        let mut search = BreadthFirst::new(history.player.pose, &history.visited);
        let (end, _) = search.find(|&(pose, _)| faces_goal(pose)).expect("it borders the visited");
        for action in search.route_to(end).motions.into_iter().map(Action::from).chain([action]) {
            self.act(action, watcher);
        }
    }

    fn act(&mut self, action: Action, watcher: Watcher) {
        if !self.exploration.outcome().is_over() {
            let step = self.exploration.act(action);
            self.thinker.visited |= self.grid().bit(step.player.pose.square);
            self.moves.push(action.into());
            watcher(self, &step);
        }
    }

    pub(super) fn grid(&self) -> Grid {
        self.thinker.grid
    }
}
