//! The ways in which the arrows may have flown.
//!
//! An arrow stops at the first wall or living creature, and which creatures live depends on the
//! earlier arrows. So a shot makes the wumpuses, the supmuw and the walls depend on one another. A
//! *case* fixes where each arrow stopped and why. Within one case, the evidence about each of the
//! three can be weighed separately.

use super::Clues;
use crate::{
    reasoning::knowledge::{CaveConclusions, Evidence, History, Theory, Toll},
    world::{
        cave::{Pits, Thing},
        grid::{Pose, Square, SquareSet},
    },
};

/// Each case takes one pass over the board. To limit the time, all the passes together may cover
/// this many squares.
const MOST_SQUARES: usize = 400_000;
/// The fixed cost of a pass on any board, as the number of squares that would take as long.
pub(super) const SQUARES_A_PASS: usize = 100;
/// This is enough for a single arrow on any board.
const CASES_ALWAYS_ALLOWED: usize = 128;

#[derive(Clone)]
pub struct Case {
    pub wumpuses: Clues,
    /// Where no living wumpus is, though a dead one may be.
    pub dead: SquareSet,
    /// Where the supmuw may be.
    pub supmuw: SquareSet,
    /// The unseen walls that stopped an arrow.
    pub walls: SquareSet,
    /// The unseen squares that an arrow crossed. They hold no creature, and are no walls.
    pub crossed: SquareSet,
}

#[derive(Clone)]
pub struct Cases {
    pub all: Vec<Case>,
    /// The squares that are walls or crossed in some case, those of the first arrow first.
    pub unseen: Vec<Square>,
    /// Whether every case is listed. If there were too many, `all` has one approximate case
    /// instead.
    pub exact: bool,
}

impl Cases {
    pub fn of(history: &History) -> Self {
        let known = || CaveConclusions::draw(&mut Theory::of_history(history), history);
        Self::exactly(history).unwrap_or_else(|| Self::as_proved(&known(), history))
    }

    /// A single approximate case, made from what logic proves. It is used when the exact cases are
    /// too many.
    pub fn as_proved(known: &CaveConclusions, history: &History) -> Self {
        Self { all: vec![Case::as_proved(known, history)], unseen: Vec::new(), exact: false }
    }

    /// Lists the cases exactly, or returns `None` if there are too many.
    pub fn exactly(history: &History) -> Option<Self> {
        let mut cases =
            Self { all: vec![Case::before_any_arrow(history)], unseen: Vec::new(), exact: true };
        let most = most_cases(history);
        for &evidence in &history.evidence {
            match evidence {
                Evidence::Spared { square, .. } => {
                    cases.all.retain_mut(|case| case.rule_out_living(square))
                }
                Evidence::Eaten { square, before } => {
                    cases.all =
                        cases.all.iter().flat_map(|case| case.eaters(square, before)).collect();
                }
                Evidence::Shot { from, killed, before } => {
                    let arrow =
                        ShotEvidence { history, from, killed, supmuw_lives: before.supmuw_lives };
                    for case in std::mem::take(&mut cases.all) {
                        arrow.follow(case, &mut cases);
                        if cases.all.len() > most {
                            return None;
                        }
                    }
                }
                _ => {}
            }
        }
        Some(cases)
    }
}

fn most_cases(history: &History) -> usize {
    // Whether one of several wumpuses turns the supmuw wild takes more counts in each case.
    let counts_a_case = if history.supmuw_alive && history.briefing.wumpuses > 1 { 4 } else { 1 };
    let affordable = MOST_SQUARES / (history.size().area() + SQUARES_A_PASS);
    affordable.max(CASES_ALWAYS_ALLOWED) / counts_a_case
}

impl Case {
    fn before_any_arrow(history: &History) -> Self {
        let none = SquareSet::empty(history.size());
        let mut wumpuses = Clues::of_wumpuses(history);
        // First settle the squares that the stenches alone decide, so that the arrows split into
        // far fewer cases.
        let has_shot =
            history.evidence.iter().any(|learnt| matches!(learnt, Evidence::Shot { .. }));
        let dealt = Pits::Exactly(history.briefing.wumpuses);
        if let Some(spread) = has_shot.then(|| wumpuses.weigh(dealt)).flatten() {
            let chance = |square| spread.chances[history.size().index(square)];
            wumpuses.found = wumpuses.open.filter(|square| chance(square) == 1.0);
            wumpuses.open = wumpuses.open.filter(|square| chance(square) > 0.0) - &wumpuses.found;
        }
        let supmuw =
            if history.briefing.supmuws > 0 { history.lairs(Thing::Supmuw) } else { none.clone() };
        Self { wumpuses, dead: none.clone(), supmuw, walls: none.clone(), crossed: none }
    }

    /// A case that keeps all that logic proves, and leaves out what else the arrows tell.
    fn as_proved(
        CaveConclusions { facts, may_live, .. }: &CaveConclusions,
        history: &History,
    ) -> Self {
        let (open, found) = (facts.open[Thing::Wumpus].clone(), facts.yes[Thing::Wumpus].clone());
        let none = SquareSet::empty(history.size());
        Self {
            wumpuses: Clues { of: Thing::Wumpus, open, found, signs: history.stenches.clone() },
            dead: facts.maybe(Thing::Wumpus) - may_live,
            supmuw: facts.maybe(Thing::Supmuw),
            walls: none.clone(),
            crossed: none,
        }
    }

    fn may_live(&self, square: Square) -> bool {
        let Clues { open, found, .. } = &self.wumpuses;
        open.contains(square) || (found.contains(square) && !self.dead.contains(square))
    }

    /// Records that no living wumpus is on the square. Returns `false` if the case already has one
    /// there, which makes the case impossible.
    fn rule_out_living(&mut self, square: Square) -> bool {
        self.wumpuses.open.remove(square);
        !self.may_live(square)
    }

    /// The case in which a living wumpus is on the square, if one may be.
    fn with_wumpus(&self, square: Square) -> Option<Self> {
        self.may_live(square).then(|| {
            let mut case = self.clone();
            case.wumpuses.open.remove(square);
            case.wumpuses.found.insert(square);
            case
        })
    }

    /// The case in which the supmuw is on the square and no living wumpus is, if that may be.
    fn with_supmuw(&self, square: Square) -> Option<Self> {
        let mut case = self.supmuw.contains(square).then(|| self.clone())?;
        case.supmuw = SquareSet::of(self.supmuw.size(), [square]);
        case.rule_out_living(square).then_some(case)
    }

    fn with_wall(&self, square: Square) -> Self {
        let mut case = self.clone();
        case.walls.insert(square);
        case.wumpuses.open.remove(square);
        case.supmuw.remove(square);
        case
    }

    fn eaters(&self, square: Square, before: Toll) -> impl Iterator<Item = Self> {
        let supmuw = before.supmuw_lives.then(|| self.with_supmuw(square)).flatten();
        self.with_wumpus(square).into_iter().chain(supmuw)
    }
}

/// One arrow, and what was heard.
struct ShotEvidence<'a> {
    history: &'a History,
    from: Pose,
    killed: Option<Thing>,
    supmuw_lives: bool,
}

impl ShotEvidence<'_> {
    /// Splits the case by where the arrow stopped, and adds the results to `cases`.
    fn follow(&self, mut case: Case, cases: &mut Cases) {
        let line = self.line_to_last_target(&case);
        for (distance, &square) in line.iter().enumerate() {
            // A wall on the last square shields nothing, so it needs no case of its own.
            let may_be_wall = distance + 1 < line.len() && self.may_be_wall(square, &case);
            cases.all.extend(match self.killed {
                Some(Thing::Wumpus) => self.with_victim(square, &case),
                Some(_) => case.with_supmuw(square),
                None => may_be_wall.then(|| case.with_wall(square)),
            });
            if may_be_wall && !cases.unseen.contains(&square) {
                cases.unseen.push(square);
            }
            case.crossed.extend(may_be_wall.then_some(square));
            let was_last_home =
                self.supmuw_lives && case.supmuw.remove(square) && case.supmuw.is_empty();
            if !case.rule_out_living(square) || was_last_home {
                return;
            }
        }
        cases.all.extend(self.killed.is_none().then_some(case));
    }

    /// The squares as far as the last one on which the arrow could hit something.
    fn line_to_last_target(&self, case: &Case) -> Vec<Square> {
        let is_wall = |square| self.history.walls.contains(square) || case.walls.contains(square);
        let may_be_hit =
            |square| case.may_live(square) || (self.supmuw_lives && case.supmuw.contains(square));
        let mut line: Vec<Square> =
            self.from.line(self.history.size()).take_while(|&square| !is_wall(square)).collect();
        while line.pop_if(|&mut square| !may_be_hit(square)).is_some() {}
        line
    }

    fn may_be_wall(&self, square: Square, case: &Case) -> bool {
        let has_dead_supmuw = !self.supmuw_lives && case.supmuw.contains(square);
        self.history.briefing.may_have_walls()
            && !self.history.visited.contains(square)
            && !case.crossed.contains(square)
            && !case.wumpuses.found.contains(square)
            && !has_dead_supmuw
    }

    fn with_victim(&self, square: Square, case: &Case) -> Option<Case> {
        let mut case = case.with_wumpus(square)?;
        case.dead.insert(square);
        let Clues { open, found, .. } = &mut case.wumpuses;
        if found.len() == self.history.briefing.wumpuses {
            *open = SquareSet::empty(open.size());
        }
        (found.len() <= self.history.briefing.wumpuses).then_some(case)
    }
}
