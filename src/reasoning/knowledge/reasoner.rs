use std::cell::{OnceCell, RefCell};

use super::{CaveClause, CaveLiteral, CaveOdds, Facts, History, Theory, Verdict};
use crate::{
    logic::{Budget, TooHard},
    world::{
        cave::Thing,
        engine::{Briefing, Effect, Percepts, Step},
        grid::{Square, SquareSet},
    },
};

/// The work that one round of conclusions may take, in a [`Budget`]'s steps. Fair deals rest on
/// complete conclusions, so it may grow, but shrinking it could change the cave of a stored seed.
const STEPS_FOR_CONCLUSIONS: usize = 40_000_000;

/// Holds an explorer's knowledge base: the history, and all that follows from it.
///
/// It reasons only when asked, so replaying a long game costs one round of conclusions.
#[derive(Debug, Clone)]
pub struct Reasoner {
    history: History,
    so_far: RefCell<TheorySoFar>,
    conclusions: OnceCell<CaveConclusions>,
    odds: OnceCell<(CaveOdds, CaveConclusions)>,
}

/// The theory, and how many pieces of the history's evidence it has been told.
#[derive(Debug, Clone)]
struct TheorySoFar {
    theory: Theory,
    evidence: usize,
}

/// Holds what has been proved about the cave so far.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct CaveConclusions {
    /// Gold that was grabbed counts as gone.
    pub facts: Facts,
    /// Where a living wumpus is not ruled out, and where one is proved.
    pub may_live: SquareSet,
    pub must_live: SquareSet,
    /// The squares that cannot kill a player who walks towards them, and are not known walls.
    pub safe: SquareSet,
    /// Whether the reasoning finished within its budget. If not, what is proved is still true, but
    /// some of what is marked unknown may in fact be entailed.
    pub complete: bool,
}

/// Says whether the supmuw would help or harm an explorer who met it.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Temper {
    Friend,
    Foe,
}

impl Reasoner {
    /// Starts a knowledge base from the briefing and the first percepts.
    pub fn new(briefing: Briefing, percepts: Percepts) -> Self {
        let history = History::new(briefing, percepts);
        let so_far =
            RefCell::new(TheorySoFar { theory: Theory::new(&history.background()), evidence: 0 });
        Self { history, so_far, conclusions: OnceCell::new(), odds: OnceCell::new() }
    }

    /// Returns all that the explorer has been told and has sensed.
    pub fn history(&self) -> &History {
        &self.history
    }

    /// Tells the knowledge base about a step and its percepts.
    pub fn record(&mut self, step: &Step) {
        let known = self.history.evidence.len();
        self.history.record(step);
        if self.history.evidence.len() > known || step.effect == Effect::Grabbed {
            self.conclusions.take();
            self.odds.take();
        }
    }

    /// Tells the theory any evidence that it has not had yet, and then calls `ask` with it.
    pub fn with_theory<T>(&self, ask: impl FnOnce(&mut Theory) -> T) -> T {
        let TheorySoFar { theory, evidence: so_far } = &mut *self.so_far.borrow_mut();
        theory.tell(&self.history.evidence[*so_far..], &self.history.background());
        *so_far = self.history.evidence.len();
        ask(theory)
    }

    /// Returns what is proved about each square, and works that out first if need be.
    pub fn conclusions(&self) -> &CaveConclusions {
        self.conclusions
            .get_or_init(|| self.with_theory(|theory| CaveConclusions::draw(theory, &self.history)))
    }

    /// Returns each square's probabilities, and the conclusions that follow from them.
    pub fn odds(&self) -> &(CaveOdds, CaveConclusions) {
        self.odds.get_or_init(|| {
            let odds = CaveOdds::of_reasoner(self);
            let known = odds.conclusions(&self.history);
            (odds, known)
        })
    }

    /// Returns `Friend` if the supmuw is proved to be on a square with no stench, `Foe` if on a
    /// square with a stench, and `None` if neither is proved or no supmuw is alive.
    pub fn temper(&self) -> Option<Temper> {
        if !self.history.supmuw_alive {
            return None;
        }
        let homes = self.conclusions().facts.maybe(Thing::Supmuw);
        let budget = &mut Budget::of(STEPS_FOR_CONCLUSIONS);
        self.with_theory(|theory| {
            if homes.iter().all(|home| may_be_foe(theory, home, budget) == Ok(false)) {
                Some(Temper::Friend)
            } else if homes.iter().all(|home| may_be_friend(theory, home, budget) == Ok(false)) {
                Some(Temper::Foe)
            } else {
                None
            }
        })
    }
}

impl CaveConclusions {
    /// Concludes from a theory, with the history saying who is alive and what was grabbed.
    pub fn draw(theory: &mut Theory, history: &History) -> Self {
        let budget = &mut Budget::of(STEPS_FOR_CONCLUSIONS);
        let mut complete = theory.conclude(budget).is_ok();
        let mut facts = theory.facts().clone();
        facts.yes[Thing::Gold] -= &history.grabbed;
        let (mut may_live, mut must_live) =
            (facts.maybe(Thing::Wumpus), facts.yes[Thing::Wumpus].clone());
        complete &=
            discount_the_dead(&mut may_live, &mut must_live, theory, history, budget).is_ok();
        let mut safe = SquareSet::full(facts.size()) - &facts.yes[Thing::Wall] - &may_live;
        let pits = facts.maybe(Thing::Pit);
        if history.supmuw_alive {
            // Where the supmuw may be, safety depends on several symbols together: it catches a
            // fall into a pit, but kills in a stench. So the theory is asked about each doubtful
            // square.
            let homes = facts.maybe(Thing::Supmuw);
            let linked = theory.touched() | &facts.yes[Thing::Supmuw];
            let doubtful = &safe & &homes & &(linked | &(&homes - &pits));
            safe = safe - &homes - &pits;
            for square in doubtful.iter() {
                let may_kill = may_kill(theory, square, budget);
                complete &= may_kill.is_ok();
                safe.set(square, may_kill == Ok(false));
            }
        } else {
            safe -= &pits;
        }
        Self { facts, may_live, must_live, safe, complete }
    }

    /// Returns the squares where the thing is proved to be.
    pub fn proved(&self, thing: Thing) -> &SquareSet {
        &self.facts.yes[thing]
    }

    /// Says whether the thing is proved to be on the square, proved not to be, or neither.
    pub fn verdict(&self, thing: Thing, square: Square) -> Verdict {
        self.facts.verdict(thing, square)
    }
}

/// Allows for the wumpuses that were shot. It removes from `may_live` the squares where any wumpus
/// must be dead, and from `must_live` those where it may be dead. If the budget runs out,
/// `may_live` is left too large and `must_live` too small, so nothing false is concluded.
fn discount_the_dead(
    may_live: &mut SquareSet,
    must_live: &mut SquareSet,
    theory: &mut Theory,
    history: &History,
    budget: &mut Budget,
) -> Result<(), TooHard> {
    let (size, background) = (history.size(), history.background());
    if !history.wumpus_alive() {
        (*may_live, *must_live) = (SquareSet::empty(size), SquareSet::empty(size));
    }
    let shot_at = SquareSet::of(size, history.screams.iter().flat_map(|shot| shot.line(size)));
    let proved = must_live.clone();
    *must_live -= &shot_at;
    for square in (shot_at & may_live).iter() {
        let ways_to_be_harmless = background.no_living_wumpus_now(square).unwrap_or_default();
        let lives: CaveClause = ways_to_be_harmless.iter().map(|&way| !way).collect();
        may_live.set(square, theory.is_satisfiable_with(&lives, budget)?);
        let mut is_proved = proved.contains(square);
        for &literal in &lives {
            is_proved = is_proved && theory.entails(literal, budget)?;
        }
        must_live.set(square, is_proved);
    }
    Ok(())
}

/// Whether the square may hold a pit that the supmuw does not guard, or a supmuw that is a foe.
fn may_kill(theory: &mut Theory, square: Square, budget: &mut Budget) -> Result<bool, TooHard> {
    let unguarded = [CaveLiteral::yes(Thing::Pit, square), CaveLiteral::no(Thing::Supmuw, square)];
    Ok(theory.is_satisfiable_with(&unguarded, budget)? || may_be_foe(theory, square, budget)?)
}

fn may_be_foe(theory: &mut Theory, home: Square, budget: &mut Budget) -> Result<bool, TooHard> {
    for near in theory.facts().size().on_or_beside(home) {
        let in_stench =
            [CaveLiteral::yes(Thing::Supmuw, home), CaveLiteral::yes(Thing::Wumpus, near)];
        if theory.is_satisfiable_with(&in_stench, budget)? {
            return Ok(true);
        }
    }
    Ok(false)
}

fn may_be_friend(theory: &mut Theory, home: Square, budget: &mut Budget) -> Result<bool, TooHard> {
    let no_stench =
        theory.facts().size().on_or_beside(home).map(|near| CaveLiteral::no(Thing::Wumpus, near));
    let assumptions: Vec<CaveLiteral> =
        no_stench.chain([CaveLiteral::yes(Thing::Supmuw, home)]).collect();
    theory.is_satisfiable_with(&assumptions, budget)
}
