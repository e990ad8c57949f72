//! Where the wumpus and the supmuw are, together.
//!
//! Stenches and moos speak of one creature each. Only two things tie the creatures to each other: the
//! arrow, which stops at the nearer one, and being eaten, which either may have done. So we need not
//! weigh every pair of squares, only every pair of *zones*. Each square of the arrow's line is a
//! zone, so is the square where the explorer was eaten, and all the other squares make one more.
//!
//! Read `flight.rs` first: unseen walls make the arrow's chance a signed sum of *terms*, each of which
//! takes one set of squares to be empty.

use super::{
    PitEvidence,
    flight::{Empties, Flight, Target},
};
use crate::{
    cave::Thing,
    grid::{Size, Square},
    knowledge::{Evidence, History},
};

/// After `ELSEWHERE` come the squares of the line in order, and then one for being eaten off it.
type Zone = usize;
const ELSEWHERE: Zone = 0;
const FIRST_ON_LINE: Zone = 1;

struct Zones {
    size: Size,
    /// In the order of [`Size::squares`].
    of_squares: Vec<Zone>,
    line_length: usize,
}

impl Zones {
    fn new(size: Size, line: &[Square], eaten_on: Option<Square>) -> Self {
        let mut of_squares = vec![ELSEWHERE; size.area()];
        if let Some(square) = eaten_on {
            of_squares[size.index(square)] = FIRST_ON_LINE + line.len();
        }
        for (place, &square) in line.iter().enumerate() {
            of_squares[size.index(square)] = FIRST_ON_LINE + place;
        }
        Self { size, of_squares, line_length: line.len() }
    }

    fn count(&self) -> usize {
        FIRST_ON_LINE + self.line_length + 1
    }

    fn of(&self, square: Square) -> Zone {
        self.of_squares[self.size.index(square)]
    }

    fn place_on_line(&self, zone: Zone) -> Option<usize> {
        zone.checked_sub(FIRST_ON_LINE).filter(|&place| place < self.line_length)
    }
}

/// Where one creature may be, going by its own signs alone.
struct Lairs {
    /// Each zone's weight.
    weights: Vec<f64>,
    /// Each square's share of its zone's weight, in the order of [`Size::squares`].
    shares: Vec<f64>,
}

impl Lairs {
    fn of(creature: Thing, history: &History, zones: &Zones) -> Self {
        let size = history.size();
        let (mut weights, mut shares) = (vec![0.0; zones.count()], vec![0.0; size.area()]);
        if history.briefing.count(creature) == Some(0) {
            // It is on no square, and so in nobody's way.
            weights[ELSEWHERE] = 1.0;
            return Self { weights, shares };
        }
        // A visited square proved to be no wall. An empty square escapes a wall with the chance
        // `no_wall`, and one with a body always does: so the body is 1 / no_wall times likelier there.
        let filled = &history.glitters | &history.grabbed | &PitEvidence::met(history);
        let seems_empty = |square| {
            history.visited.contains(square)
                && !filled.contains(square)
                && history.supmuw != Some(square)
                && !history.was_eaten_on(square)
        };
        let no_wall = 1.0 - history.briefing.walls.value();
        let squares = history.lairs(creature);
        for square in squares.iter() {
            let weight = if seems_empty(square) { 1.0 / no_wall } else { 1.0 };
            shares[size.index(square)] = weight;
            weights[zones.of(square)] += weight;
        }
        for square in squares.iter() {
            shares[size.index(square)] /= weights[zones.of(square)];
        }
        Self { weights, shares }
    }

    fn possible_zones(&self) -> impl Iterator<Item = Zone> {
        (0..self.weights.len()).filter(|&zone| self.weights[zone] > 0.0)
    }
}

/// Where the explorer was eaten, and who was alive to do it.
#[derive(Clone, Copy)]
struct Eaten {
    square: Square,
    by_wumpus: bool,
    by_supmuw: bool,
}

pub struct Creatures<'a> {
    history: &'a History,
    pub flight: Flight,
    eaten: Option<Eaten>,
    zones: Zones,
    wumpus: Lairs,
    supmuw: Lairs,
}

impl<'a> Creatures<'a> {
    /// `affordable` says that the pits are quick to count, as each of the flight's terms does that.
    pub fn of(history: &'a History, affordable: bool) -> Self {
        let eaten = history.evidence.iter().find_map(|&evidence| match evidence {
            Evidence::Eaten { square, wumpus, supmuw } => {
                Some(Eaten { square, by_wumpus: wumpus, by_supmuw: supmuw })
            }
            _ => None,
        });
        let mut flight = Flight::of(history);
        let zones = Zones::new(history.size(), &flight.line, eaten.map(|eaten| eaten.square));
        let wumpus = Lairs::of(Thing::Wumpus, history, &zones);
        let supmuw = Lairs::of(Thing::Supmuw, history, &zones);
        if history.briefing.count(Thing::Wall).is_none() {
            // A wall behind the last possible target makes no difference.
            let possible = wumpus.possible_zones().chain(supmuw.possible_zones());
            let last_target = possible.filter_map(|zone| zones.place_on_line(zone)).max();
            flight.allow_walls_before(last_target.unwrap_or(0), history, affordable);
        }
        Self { history, flight, eaten, zones, wumpus, supmuw }
    }

    /// Weighs every pair of zones within one term of the flight. `None` if no pair has any weight.
    pub fn weigh(&self, empties: &Empties) -> Option<Pairs<'_>> {
        let count = self.zones.count();
        let mut pairs = Pairs {
            creatures: self,
            joint: vec![0.0; count * count],
            wumpus: vec![0.0; count],
            supmuw: vec![0.0; count],
            total: 0.0,
        };
        for wumpus in self.wumpus.possible_zones() {
            for supmuw in self.supmuw.possible_zones() {
                if !self.explains_being_eaten(wumpus, supmuw) {
                    continue;
                }
                let shot = self.flight.coefficient(self.target(wumpus, supmuw), empties);
                let weight = self.wumpus.weights[wumpus] * self.supmuw.weights[supmuw] * shot;
                pairs.joint[wumpus * count + supmuw] = weight;
                pairs.wumpus[wumpus] += weight;
                pairs.supmuw[supmuw] += weight;
                pairs.total += weight;
            }
        }
        pairs.joint.iter().any(|&weight| weight != 0.0).then_some(pairs)
    }

    fn explains_being_eaten(&self, wumpus: Zone, supmuw: Zone) -> bool {
        self.eaten.is_none_or(|Eaten { square, by_wumpus, by_supmuw }| {
            let there = self.zones.of(square);
            (by_wumpus && wumpus == there) || (by_supmuw && supmuw == there)
        })
    }

    /// The nearer creature on the line. If they share a square, the arrow hits the wumpus.
    fn target(&self, wumpus: Zone, supmuw: Zone) -> Option<Target> {
        let on_line =
            |creature, zone| Some(Target { creature, place: self.zones.place_on_line(zone)? });
        let both = [on_line(Thing::Wumpus, wumpus), on_line(Thing::Supmuw, supmuw)];
        both.into_iter().flatten().min_by_key(|target| target.place)
    }
}

/// The weight of each pair of zones in one term. It may be negative, as the term's coefficient may.
pub struct Pairs<'a> {
    creatures: &'a Creatures<'a>,
    /// A row for each zone of the wumpus, and a column for each of the supmuw.
    joint: Vec<f64>,
    /// The sums of the rows, of the columns, and of all.
    wumpus: Vec<f64>,
    supmuw: Vec<f64>,
    pub total: f64,
}

/// The weights of what a player would meet on one square.
pub struct Meeting {
    /// Dead or alive.
    pub wumpus: f64,
    pub supmuw: f64,
    /// A living wumpus, or a living supmuw that a stench has turned wild.
    pub eaten: f64,
    /// No living creature, so that a pit there would kill.
    pub nobody: f64,
}

impl Pairs<'_> {
    pub fn meeting_on(&self, square: Square) -> Meeting {
        let Creatures { history, zones, wumpus, supmuw, .. } = self.creatures;
        let (size, zone) = (history.size(), zones.of(square));
        let supmuw_share = supmuw.shares[size.index(square)];
        let on_wumpus = self.wumpus[zone] * wumpus.shares[size.index(square)];
        let on_supmuw = self.supmuw[zone] * supmuw_share;

        let mut eaten = if history.wumpus_alive { on_wumpus } else { 0.0 };
        let mut nobody = self.total - eaten;
        if history.supmuw_alive && supmuw_share > 0.0 {
            // Where the living wumpus is on this square too, the meeting is counted already.
            let counted = if history.wumpus_alive { self.both(square, square) } else { 0.0 };
            let in_a_stench: f64 =
                size.on_or_beside(square).map(|near| self.both(near, square)).sum();
            eaten += in_a_stench - counted;
            nobody -= on_supmuw - counted;
        }
        Meeting { wumpus: on_wumpus, supmuw: on_supmuw, eaten, nobody }
    }

    /// The weight of the wumpus on one square with the supmuw on another.
    fn both(&self, wumpus_on: Square, supmuw_on: Square) -> f64 {
        let Creatures { zones, wumpus, supmuw, .. } = self.creatures;
        self.joint[zones.of(wumpus_on) * zones.count() + zones.of(supmuw_on)]
            * wumpus.shares[zones.size.index(wumpus_on)]
            * supmuw.shares[zones.size.index(supmuw_on)]
    }
}
