use super::{Background, Evidence, Toll};
use crate::world::{
    cave::Thing,
    engine::{Briefing, Effect, Outcome, Percept, Percepts, Player, Step},
    grid::{Pose, Size, Square, SquareSet},
};

/// Holds what an explorer has been told and has sensed, with nothing inferred.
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
    /// Where each arrow that killed a wumpus was shot from.
    pub screams: Vec<Pose>,
    pub supmuw_alive: bool,
    /// In the order it was learnt.
    pub evidence: Vec<Evidence>,
}

impl History {
    /// Starts a history from the briefing and the first percepts.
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
            screams: Vec::new(),
            supmuw_alive: briefing.supmuws > 0,
            evidence: Vec::with_capacity(64),
        };
        history.evidence.push(Evidence::Start(briefing.start.square));
        history.note_signs();
        history
    }

    /// Returns the size of the cave.
    pub fn size(&self) -> Size {
        self.briefing.size
    }

    /// The squares that have been neither entered nor bumped into.
    pub fn unexplored(&self) -> SquareSet {
        SquareSet::full(self.size()) - &self.visited - &self.walls
    }

    /// The dark squares beside the lit ones.
    pub fn frontier(&self) -> SquareSet {
        (SquareSet::full(self.size()) - &self.visited).filter(|square| self.visited.borders(square))
    }

    /// Tests whether there is a living supmuw that the explorer has not met.
    pub fn has_unmet_supmuw(&self) -> bool {
        self.supmuw_alive && self.supmuw.is_none()
    }

    /// Tests whether the explorer has grabbed all the cave's gold.
    pub fn has_all_gold(&self) -> bool {
        self.player.gold == self.briefing.golds
    }

    /// Returns the background knowledge: the briefing, and the shots that killed a wumpus.
    pub fn background(&self) -> Background<'_> {
        Background { briefing: self.briefing, screams: &self.screams }
    }

    /// How many golds the player does not carry yet.
    pub fn golds_left(&self) -> usize {
        self.briefing.golds - self.player.gold
    }

    /// How many golds have not glittered yet.
    pub fn unseen_golds(&self) -> usize {
        self.briefing.golds - self.glitters.len() - self.grabbed.len()
    }

    /// Counts the wumpuses that are still alive.
    pub fn living_wumpuses(&self) -> usize {
        self.briefing.wumpuses - self.screams.len()
    }

    /// Tests whether any wumpus is alive.
    pub fn wumpus_alive(&self) -> bool {
        self.living_wumpuses() > 0
    }

    pub fn toll(&self) -> Toll {
        Toll { screams: self.screams.len() as u8, supmuw_lives: self.supmuw_alive }
    }

    pub fn is_alive(&self, creature: Thing) -> bool {
        if creature == Thing::Wumpus { self.wumpus_alive() } else { self.supmuw_alive }
    }

    /// Returns the square of the pit that the supmuw was found to guard, if there is one.
    pub fn guarded_pit(&self) -> Option<Square> {
        self.supmuw.filter(|_| self.was_held)
    }

    pub fn was_eaten_on(&self, square: Square) -> bool {
        self.player.outcome == Outcome::Eaten && self.player.pose.square == square
    }

    /// Returns the squares where a creature may be, assuming that it is the only one of its kind.
    /// This ignores shots, and the `Spared` and `Eaten` evidence.
    pub fn lairs(&self, creature: Thing) -> SquareSet {
        let size = self.size();
        let mut lairs = SquareSet::full(size);
        let near = |square| {
            Evidence::sources(creature, square, size).into_iter().map(|source| source.symbol.square)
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

    /// Adds a step and its percepts to the history.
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
            Effect::Shot { killed } => self.note_shot(killed),
            _ => {}
        }
    }

    /// Notes a shot from where the player stands.
    pub fn note_shot(&mut self, killed: Option<Thing>) {
        let from = self.player.pose;
        let shot = Evidence::Shot { from, killed, before: self.toll() };
        // Missing again tells nothing, and with unlimited arrows it could go on for long.
        if !self.evidence.contains(&shot) {
            self.evidence.push(shot);
        }
        self.screams.extend((killed == Some(Thing::Wumpus)).then_some(from));
        self.supmuw_alive &= killed != Some(Thing::Supmuw);
    }

    fn note_arrival(&mut self) {
        let Player { pose, percepts, outcome, .. } = self.player;
        let square = pose.square;
        if self.visited.contains(square) {
            return;
        }
        let clear = |of| Evidence::Clear { of, square };
        let before = self.toll();
        if self.briefing.may_have_walls() {
            self.evidence.push(clear(Thing::Wall));
        }
        if outcome == Outcome::Eaten {
            self.evidence.push(Evidence::Eaten { square, before });
            return self.note_signs();
        }
        if self.wumpus_alive() {
            let may_hold_victim = self.screams.iter().any(|shot| shot.faces(square));
            let spared = Evidence::Spared { square, screams: before.screams };
            self.evidence.push(if may_hold_victim { spared } else { clear(Thing::Wumpus) });
        }
        if percepts.has(Percept::Held) || percepts.has(Percept::Fed) {
            self.supmuw = Some(square);
            self.was_held = percepts.has(Percept::Held);
            let met = if self.was_held { Evidence::Held } else { Evidence::Fed };
            self.evidence.push(met(square));
        } else {
            let fell = outcome == Outcome::Fell;
            self.evidence.push(if fell { Evidence::Fell(square) } else { clear(Thing::Pit) });
            self.evidence.extend(before.supmuw_lives.then(|| clear(Thing::Supmuw)));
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
