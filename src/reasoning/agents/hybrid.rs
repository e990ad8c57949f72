//! Lets the textbook's agent play from any position. It has a memory, its knowledge base and its
//! plan, so it is first led through all that has happened.

use std::cell::RefCell;

use crate::{
    error::{Result, require},
    textbook::{HybridAgent, Purpose, World},
    world::{
        cave::Arrows,
        engine::{Action, Briefing, Percept, Percepts},
    },
};

/// Holds the explorer's actions and its percept sequence, which is longer by one.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Experience {
    pub percepts: Vec<Percepts>,
    pub actions: Vec<Action>,
}

/// Holds the actions that the hybrid agent plans to take, and their purpose.
pub struct HybridPlan {
    /// It is never empty.
    pub actions: Vec<Action>,
    pub(crate) purpose: Purpose,
}

thread_local! {
    /// The agent as the last call to `decide` left it. If the next call continues the same game,
    /// the agent is told only the new moves.
    static LAST: RefCell<Option<(World, Experience, HybridAgent)>> = const { RefCell::new(None) };
}

/// Describes the cave for the book's hybrid agent, or says why that agent cannot play it.
pub fn world_of(briefing: &Briefing) -> Result<World> {
    let Briefing { size, start, wumpuses, arrows, .. } = *briefing;
    require!(
        wumpuses == 1,
        Unsupported,
        "hybrid declines: the book's axioms say that there is one wumpus, and this cave has {wumpuses}"
    );
    let world = World::new(size.width(), size.height())
        .map_err(|error| error.reworded(|cause| format!("hybrid declines: {cause}")))?;
    Ok(World { start, has_arrow: arrows != Arrows::NONE, ..world })
}

/// Returns the plan of the book's hybrid agent after these percepts and actions.
pub fn decide(briefing: &Briefing, experience: &Experience) -> Result<HybridPlan> {
    let world = world_of(briefing)?;
    let leads_here = |(known, past, _): &(World, Experience, HybridAgent)| {
        *known == world
            && experience.actions.starts_with(&past.actions)
            && experience.percepts.starts_with(&past.percepts)
    };
    let (mut agent, seen) = match LAST.take().filter(leads_here) {
        Some((_, past, agent)) => (agent, past.percepts.len()),
        None => (HybridAgent::new(world)?, 0),
    };
    for (t, percepts) in experience.percepts.iter().enumerate().skip(seen) {
        if t > 0 {
            agent.act(experience.actions[t - 1])?;
        }
        agent.perceive(&percepts.iter().collect::<Vec<Percept>>())?;
        agent.choose()?;
    }
    let plan = HybridPlan { actions: agent.plan.iter().copied().collect(), purpose: agent.purpose };
    LAST.set(Some((world, experience.clone(), agent)));
    Ok(plan)
}
