use std::cell::{OnceCell, RefCell};

use super::{Facts, History, Literal, Odds, Theory, Verdict};
use crate::{
    cave::Thing,
    engine::{Briefing, Effect, Percepts, Step},
    grid::{Square, SquareSet},
};

/// An explorer's history and all that follows from it.
///
/// It reasons only when asked, so replaying a long game costs one round of conclusions.
#[derive(Debug, Clone)]
pub struct KnowledgeBase {
    history: History,
    /// With how much of the history's evidence it has learnt.
    theory: RefCell<(Theory, usize)>,
    conclusions: OnceCell<Conclusions>,
    odds: OnceCell<(Odds, Conclusions)>,
}

/// The cave as it is known now.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Conclusions {
    /// Gold that was grabbed counts as gone.
    pub facts: Facts,
    /// The squares that cannot kill a player who walks towards them, and are not known walls.
    pub safe: SquareSet,
}

/// What meeting the supmuw would be like.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Temper {
    Friend,
    Foe,
}

impl KnowledgeBase {
    pub fn new(briefing: Briefing, percepts: Percepts) -> Self {
        let theory = RefCell::new((Theory::new(&briefing), 0));
        Self {
            history: History::new(briefing, percepts),
            theory,
            conclusions: OnceCell::new(),
            odds: OnceCell::new(),
        }
    }

    pub fn history(&self) -> &History {
        &self.history
    }

    pub fn record(&mut self, step: &Step) {
        let known = self.history.evidence.len();
        self.history.record(step);
        if self.history.evidence.len() > known || step.effect == Effect::Grabbed {
            self.conclusions.take();
            self.odds.take();
        }
    }

    /// Lends the theory of all the evidence so far.
    pub fn with_theory<T>(&self, ask: impl FnOnce(&mut Theory) -> T) -> T {
        let (theory, learnt) = &mut *self.theory.borrow_mut();
        self.history.evidence[*learnt..].iter().for_each(|&evidence| theory.learn(evidence));
        *learnt = self.history.evidence.len();
        ask(theory)
    }

    pub fn conclusions(&self) -> &Conclusions {
        self.conclusions
            .get_or_init(|| self.with_theory(|theory| Conclusions::draw(theory, &self.history)))
    }

    /// The odds, and the verdicts that can be read from them.
    pub fn odds(&self) -> &(Odds, Conclusions) {
        self.odds.get_or_init(|| {
            let odds = Odds::of(&self.history);
            let known = odds.conclusions(&self.history);
            (odds, known)
        })
    }

    /// Whether the living supmuw is proved to be away from the stench, or in it.
    pub fn temper(&self) -> Option<Temper> {
        if !self.history.supmuw_alive {
            return None;
        }
        let homes = self.conclusions().facts.maybe(Thing::Supmuw);
        self.with_theory(|theory| {
            if !homes.iter().any(|home| may_be_foe(theory, home)) {
                Some(Temper::Friend)
            } else if !homes.iter().any(|home| may_be_friend(theory, home)) {
                Some(Temper::Foe)
            } else {
                None
            }
        })
    }
}

impl Conclusions {
    /// Concludes from a theory, with the history saying who is alive and what was grabbed.
    pub fn draw(theory: &mut Theory, history: &History) -> Self {
        theory.conclude();
        let mut facts = theory.facts().clone();
        facts.yes[Thing::Gold] -= &history.grabbed;
        let mut safe = SquareSet::full(facts.size()) - &facts.yes[Thing::Wall];
        if history.wumpus_alive {
            safe -= &facts.maybe(Thing::Wumpus);
        }
        let pits = facts.maybe(Thing::Pit);
        if history.supmuw_alive {
            // Where the supmuw may live, safety is no longer a matter of single symbols.
            let homes = facts.maybe(Thing::Supmuw);
            let linked = theory.touched() | &facts.yes[Thing::Supmuw];
            let doubtful = &safe & &homes & &(linked | &(&homes - &pits));
            safe = safe - &homes - &pits;
            safe.extend(doubtful.iter().filter(|&square| {
                let unguarded =
                    [Literal::yes(Thing::Pit, square), Literal::no(Thing::Supmuw, square)];
                !theory.allows(&unguarded) && !may_be_foe(theory, square)
            }));
        } else {
            safe -= &pits;
        }
        Self { facts, safe }
    }

    pub fn verdict(&self, thing: Thing, square: Square) -> Verdict {
        self.facts.verdict(thing, square)
    }
}

fn may_be_foe(theory: &mut Theory, home: Square) -> bool {
    let size = theory.facts().size();
    size.on_or_beside(home).any(|near| {
        theory.allows(&[Literal::yes(Thing::Supmuw, home), Literal::yes(Thing::Wumpus, near)])
    })
}

fn may_be_friend(theory: &mut Theory, home: Square) -> bool {
    let no_stench =
        theory.facts().size().on_or_beside(home).map(|near| Literal::no(Thing::Wumpus, near));
    theory.allows(&no_stench.chain([Literal::yes(Thing::Supmuw, home)]).collect::<Vec<_>>())
}
