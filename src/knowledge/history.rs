use super::Evidence;
use crate::{
    cave::Thing,
    engine::{Briefing, Effect, Outcome, Percept, Percepts, Player, Step},
    grid::{Size, Square, SquareSet},
};

/// The percept history: what an explorer has been told and has sensed, with nothing inferred.
#[derive(Debug, Clone)]
pub struct History {
    pub briefing: Briefing,
    pub player: Player,
    pub visited: SquareSet,
    pub breezes: SquareSet,
    pub stenches: SquareSet,
    pub moos: SquareSet,
    /// Gold that was seen and still lies there.
    pub glitters: SquareSet,
    pub grabbed: SquareSet,
    /// The walls that were bumped into.
    pub walls: SquareSet,
    /// Where the supmuw was met.
    pub supmuw: Option<Square>,
    was_held: bool,
    pub wumpus_alive: bool,
    pub supmuw_alive: bool,
    /// In the order it was learnt.
    pub evidence: Vec<Evidence>,
}

impl History {
    pub fn new(briefing: Briefing, percepts: Percepts) -> Self {
        let none = SquareSet::empty(briefing.size);
        let mut history = Self {
            briefing,
            player: Player { percepts, ..Player::at(briefing.start, briefing.arrows) },
            visited: none.clone(),
            breezes: none.clone(),
            stenches: none.clone(),
            moos: none.clone(),
            glitters: none.clone(),
            grabbed: none.clone(),
            walls: none,
            supmuw: None,
            was_held: false,
            wumpus_alive: briefing.wumpuses > 0,
            supmuw_alive: briefing.supmuws > 0,
            evidence: Vec::with_capacity(64),
        };
        history.evidence.push(Evidence::Start(briefing.start.square));
        history.note_signs();
        history
    }

    pub fn size(&self) -> Size {
        self.briefing.size
    }

    pub fn has_all_gold(&self) -> bool {
        self.player.gold == self.briefing.golds
    }

    pub fn is_alive(&self, creature: Thing) -> bool {
        if creature == Thing::Wumpus { self.wumpus_alive } else { self.supmuw_alive }
    }

    /// The pit that the supmuw was found to guard.
    pub fn guarded_pit(&self) -> Option<Square> {
        self.supmuw.filter(|_| self.was_held)
    }

    pub fn was_eaten_on(&self, square: Square) -> bool {
        self.player.outcome == Outcome::Eaten && self.player.pose.square == square
    }

    /// Where the creature may be, going by all but the shot.
    pub fn lairs(&self, creature: Thing) -> SquareSet {
        let size = self.size();
        let mut lairs = SquareSet::full(size);
        let near = |square| {
            Evidence::sources(creature, square, size).into_iter().map(|source| source.square)
        };
        for &evidence in &self.evidence {
            match evidence {
                Evidence::Start(square) | Evidence::Wall(square) => lairs.set(square, false),
                Evidence::Clear { of, square } if of == creature => lairs.set(square, false),
                Evidence::Sign { of, square, sensed: true } if of == creature => {
                    lairs &= &SquareSet::of(size, near(square))
                }
                Evidence::Sign { of, square, .. } if of == creature => {
                    near(square).for_each(|near| lairs.set(near, false))
                }
                Evidence::Held(square) | Evidence::Fed(square) if creature == Thing::Supmuw => {
                    lairs &= &SquareSet::of(size, [square])
                }
                _ => {}
            }
        }
        lairs
    }

    pub fn record(&mut self, step: &Step) {
        self.player = step.player;
        let pose = step.player.pose;
        match step.effect {
            Effect::Moved => self.note_arrival(),
            Effect::Bumped => {
                let wall = pose.ahead(self.size()).filter(|&wall| self.walls.insert(wall));
                self.evidence.extend(wall.map(Evidence::Wall));
            }
            Effect::Grabbed => {
                self.glitters.remove(pose.square);
                self.grabbed.insert(pose.square);
            }
            Effect::Shot { killed } => {
                self.wumpus_alive &= killed != Some(Thing::Wumpus);
                self.supmuw_alive &= killed != Some(Thing::Supmuw);
                self.evidence.push(Evidence::Shot { from: pose, killed });
            }
            _ => {}
        }
    }

    fn note_arrival(&mut self) {
        let Player { pose, percepts, outcome, .. } = self.player;
        let square = pose.square;
        if self.visited.contains(square) {
            return;
        }
        let clear = |of| Evidence::Clear { of, square };
        let (wumpus, supmuw) = (self.wumpus_alive, self.supmuw_alive);
        if self.briefing.count(Thing::Wall).is_none() {
            self.evidence.push(clear(Thing::Wall));
        }
        if outcome == Outcome::Eaten {
            self.evidence.push(Evidence::Eaten { square, wumpus, supmuw });
            return self.note_signs();
        }
        self.evidence.extend(wumpus.then(|| clear(Thing::Wumpus)));
        if percepts.has(Percept::Held) || percepts.has(Percept::Fed) {
            self.supmuw = Some(square);
            self.was_held = percepts.has(Percept::Held);
            let met = if self.was_held { Evidence::Held } else { Evidence::Fed };
            self.evidence.push(met(square));
        } else {
            let fell = outcome == Outcome::Fell;
            self.evidence.push(if fell { Evidence::Fell(square) } else { clear(Thing::Pit) });
            self.evidence.extend(supmuw.then(|| clear(Thing::Supmuw)));
        }
        self.note_signs();
    }

    fn note_signs(&mut self) {
        let (square, percepts) = (self.player.pose.square, self.player.percepts);
        self.visited.insert(square);
        for (of, percept, squares) in [
            (Thing::Pit, Percept::Breeze, &mut self.breezes),
            (Thing::Wumpus, Percept::Stench, &mut self.stenches),
            (Thing::Gold, Percept::Glitter, &mut self.glitters),
            (Thing::Supmuw, Percept::Moo, &mut self.moos),
        ] {
            // The silence of a dead supmuw says nothing.
            if of != Thing::Supmuw || self.supmuw_alive {
                let sensed = percepts.has(percept);
                squares.set(square, sensed);
                self.evidence.push(Evidence::Sign { of, square, sensed });
            }
        }
    }
}
