//! The book's HYBRID-WUMPUS-AGENT. It is a hybrid since logic tells it what is true, and a search
//! finds its routes.

use std::collections::VecDeque;

use super::{
    KnowledgeBase, World, axioms,
    search::{Problem, Strategy, search},
};
use crate::{
    error::{Result, error},
    world::{
        engine::{Action, Percept},
        grid::{Facing, Motion, Pose, Square, SquareSet},
    },
};

/// The book's agent. Give [`step`](Self::step) each percept, and it gives the next action.
///
/// ```
/// use wumpus::{Game, Outcome, textbook::{World, HybridAgent}};
///
/// let mut game = Game::open("book")?;
/// let mut agent = HybridAgent::new(World::new(4, 4)?)?;
/// while game.observe().outcome == Outcome::Playing {
///     game.step(agent.step(&game.observe().percepts)?)?;
/// }
/// assert_eq!(game.observe().gold, 1);
/// # Ok::<(), wumpus::Error>(())
/// ```
///
/// For readers who are new to Rust: a `?` only passes an error on to the caller.
#[derive(Debug, Clone)]
pub struct HybridAgent {
    world: World,
    kb: KnowledgeBase,
    /// The time, which is the number of actions so far.
    t: usize,
    /// The actions that it still means to take, and what for. With no plan, the purpose means nothing.
    pub(crate) plan: VecDeque<Action>,
    pub(crate) purpose: Purpose,
    /// The book asks where the agent was at every earlier time. We keep the answers.
    visited: SquareSet,
}

/// What a plan is for. There is one for each numbered case of [`HybridAgent::choose`].
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Purpose {
    TakeGoldHome,
    Explore,
    Shoot,
    TakeRisk,
    GiveUp,
}

impl HybridAgent {
    /// At first the knowledge base holds the axioms that are true for the whole game.
    pub fn new(world: World) -> Result<Self> {
        let mut agent = Self::knowing_nothing(world);
        agent.kb.tell(&axioms::atemporal(world))?;
        Ok(agent)
    }

    pub(crate) fn knowing_nothing(world: World) -> Self {
        let (kb, visited) = (KnowledgeBase::new(), SquareSet::empty(world.size));
        Self { world, kb, t: 0, plan: VecDeque::new(), purpose: Purpose::GiveUp, visited }
    }

    /// One turn of the agent: TELL the percept, ASK what to do, and TELL the action.
    pub fn step(&mut self, percepts: &[Percept]) -> Result<Action> {
        self.perceive(percepts)?;
        let action = self.choose()?;
        self.act(action)?;
        Ok(action)
    }

    /// The first part of a step: it tells what is sensed now, and the axioms for this time.
    pub fn perceive(&mut self, percepts: &[Percept]) -> Result<()> {
        self.perceive_with(percepts, &axioms::temporal(self.world, self.t))
    }

    /// The same with any axioms, such as a student's.
    pub(crate) fn perceive_with(&mut self, percepts: &[Percept], axioms: &str) -> Result<()> {
        self.kb.tell(&axioms::percept_sentence(percepts, self.t))?;
        self.kb.tell(axioms)?;
        let current = self.ask_pose()?;
        self.visited.insert(current.square);
        Ok(())
    }

    /// The second part: it makes a plan if it needs one, and gives that plan's next action.
    pub(crate) fn choose(&mut self) -> Result<Action> {
        let t = self.t;
        let glitters = self.kb.ask(&format!("Glitter^{t}"))?;
        // The book asks what is safe at every time, but only a new plan needs the answer.
        if !glitters && let Some(&action) = self.plan.front() {
            return Ok(action);
        }
        let current = self.ask_pose()?;
        let safe = self.squares_proved(|square| format!("OK{square}^{t}"))?;
        let unvisited = self.all_squares() - &self.visited;
        let way_out = plan_way_out(current, self.world.start.square, &safe);

        // 1. If it glitters, grab the gold and take it home.
        if glitters {
            return self.adopt(Purpose::TakeGoldHome, [vec![Action::Grab], way_out].concat());
        }
        // The book's agent never comes here with gold. Ours may, if it takes over a person's game.
        if self.kb.ask(&format!("HaveGold^{t}"))? {
            return self.adopt(Purpose::TakeGoldHome, way_out);
        }
        // 2. Otherwise go to the nearest square that is safe and has not been visited.
        let safe_and_unvisited = &safe & &unvisited;
        if let Some(plan) = plan_route(current, &safe_and_unvisited, &safe) {
            return self.adopt(Purpose::Explore, plan);
        }
        // 3. If there is none, shoot at a square where the wumpus is not ruled out.
        if self.kb.ask(&format!("HaveArrow^{t}"))? {
            let no_wumpus = self.squares_proved(|square| format!("~W{square}"))?;
            if let Some(plan) = plan_shot(current, &(self.all_squares() - &no_wumpus), &safe) {
                return self.adopt(Purpose::Shoot, plan);
            }
        }
        // 4. If that cannot be done, risk a square that is not proved to be deadly.
        let deadly = self.squares_proved(|square| format!("~OK{square}^{t}"))?;
        if let Some(plan) = plan_route(current, &(unvisited - &deadly), &safe) {
            return self.adopt(Purpose::TakeRisk, plan);
        }
        // 5. If even that cannot be done, go home and climb out.
        self.adopt(Purpose::GiveUp, way_out)
    }

    /// The last part: it tells the action that is taken, and the time moves on. An action other
    /// than the planned one ends the plan.
    pub fn act(&mut self, action: Action) -> Result<()> {
        self.kb.tell(&axioms::action_sentence(action, self.t))?;
        if self.plan.pop_front() != Some(action) {
            self.plan.clear();
        }
        self.t += 1;
        Ok(())
    }

    /// All that the agent has been told, to ask questions of.
    pub fn knowledge_base(&mut self) -> &mut KnowledgeBase {
        &mut self.kb
    }

    /// The agent keeps no note of where it is or which way it faces. It asks.
    fn ask_pose(&mut self) -> Result<Pose> {
        let t = self.t;
        let places = self.squares_proved(|square| format!("L{square}^{t}"))?;
        for &facing in Facing::ALL {
            let faces = self.kb.ask(&format!("{}^{t}", axioms::facing_symbol(facing)))?;
            if faces && let Some(square) = places.first() {
                return Ok(Pose::new(square, facing));
            }
        }
        Err(error!(Invalid, "the agent is lost at time {t}: it must perceive and act by turns"))
    }

    /// The squares of which the knowledge base entails this sentence.
    pub(crate) fn squares_proved(
        &mut self,
        sentence: impl Fn(Square) -> String,
    ) -> Result<SquareSet> {
        let mut squares = SquareSet::empty(self.world.size);
        for square in self.world.squares() {
            squares.set(square, self.kb.ask(&sentence(square))?);
        }
        Ok(squares)
    }

    fn all_squares(&self) -> SquareSet {
        SquareSet::full(self.world.size)
    }

    fn adopt(&mut self, purpose: Purpose, plan: Vec<Action>) -> Result<Action> {
        (self.purpose, self.plan) = (purpose, plan.into());
        Ok(self.plan[0])
    }
}

/// The book's PLAN-ROUTE: the fewest actions that lead to any of the goals, over safe squares.
/// Only the goal itself may be unsafe, as it is when the agent takes a risk.
fn plan_route(current: Pose, goals: &SquareSet, safe: &SquareSet) -> Option<Vec<Action>> {
    let poses = goals.iter().flat_map(every_pose_on).collect();
    RouteProblem { current, goals: poses, allowed: &(safe | goals) }.solve()
}

/// The book's PLAN-SHOT: walk and turn until a target is straight ahead, and shoot.
fn plan_shot(current: Pose, targets: &SquareSet, safe: &SquareSet) -> Option<Vec<Action>> {
    let aims = |pose: &Pose| targets.iter().any(|target| pose.faces(target));
    let goals = safe.iter().flat_map(every_pose_on).filter(aims).collect();
    let way = RouteProblem { current, goals, allowed: safe }.solve()?;
    Some([way, vec![Action::Shoot]].concat())
}

/// There is always a way, since every square that the agent has crossed is safe.
fn plan_way_out(current: Pose, exit: Square, safe: &SquareSet) -> Vec<Action> {
    let way = plan_route(current, &SquareSet::of(safe.size(), [exit]), safe).unwrap_or_default();
    [way, vec![Action::Climb]].concat()
}

fn every_pose_on(square: Square) -> impl Iterator<Item = Pose> {
    Facing::ALL.iter().map(move |&facing| Pose::new(square, facing))
}

/// The book's ROUTE-PROBLEM, in which every action costs 1.
struct RouteProblem<'a> {
    current: Pose,
    goals: Vec<Pose>,
    allowed: &'a SquareSet,
}

impl RouteProblem<'_> {
    fn solve(&self) -> Option<Vec<Action>> {
        search(self, Strategy::AStar).solution()
    }
}

impl Problem for RouteProblem<'_> {
    type State = Pose;
    type Action = Action;

    fn initial(&self) -> Pose {
        self.current
    }

    fn is_goal(&self, pose: Pose) -> bool {
        self.goals.contains(&pose)
    }

    fn successors(&self, pose: Pose) -> Vec<(Action, Pose, f64)> {
        let result = |motion: Motion| (motion.into(), pose.after(motion, self.allowed.size()), 1.0);
        let results = [Motion::Forward, Motion::Left, Motion::Right].map(result).into_iter();
        results.filter(|(_, next, _)| self.allowed.contains(next.square)).collect()
    }

    /// The Manhattan distance to the nearest goal leaves out turns and detours, so it never overestimates.
    fn heuristic(&self, pose: Pose) -> f64 {
        self.goals.iter().map(|goal| pose.square.distance(goal.square)).min().unwrap_or(0).into()
    }
}
