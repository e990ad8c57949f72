//! Where the wumpus and the supmuw are, together.
//!
//! Only a shot, or being eaten, ties the two. So each creature is on one of the few squares that
//! those concern, or in one class for everywhere else.

use crate::{
    cave::Thing,
    grid::{Square, SquareSet},
    knowledge::{Evidence, History},
};

const ELSEWHERE: usize = 0;

pub struct Creatures<'a> {
    history: &'a History,
    /// For each square: its distance along the arrow's line, or else a class after those, or 0.
    classes: Vec<usize>,
    wumpus: Lairs,
    supmuw: Lairs,
    line: Vec<Square>,
    /// What the shot killed, if there was a shot.
    shot: Option<Option<Thing>>,
    /// The class of the square where the explorer was eaten, and who was alive to do it.
    eaten: Option<(usize, bool, bool)>,
    /// The squares of the line that may be walls. The first `expanded` are treated exactly.
    unseen: Vec<Square>,
    expanded: usize,
    pub exact: bool,
}

/// One creature's weight in each class, and each square's share of its class.
struct Lairs {
    weights: Vec<f64>,
    shares: Vec<f64>,
}

/// The creatures' joint weight, given that some squares are empty.
pub struct Term<'a> {
    creatures: &'a Creatures<'a>,
    /// By the wumpus's class, then the supmuw's.
    joint: Vec<f64>,
    wumpus: Vec<f64>,
    supmuw: Vec<f64>,
    pub total: f64,
}

/// The weights of what a player would meet on one square.
pub struct Meeting {
    pub wumpus: f64,
    pub supmuw: f64,
    pub eaten: f64,
    /// No living creature.
    pub nobody: f64,
}

impl<'a> Creatures<'a> {
    /// Each term costs a count of the pits, so they are only `affordable` if that count is quick.
    pub fn of(history: &'a History, affordable: bool) -> Self {
        let size = history.size();
        let (mut line, mut shot, mut eaten, mut classes) =
            (Vec::new(), None, None, vec![ELSEWHERE; size.area()]);
        for &evidence in &history.evidence {
            if let Evidence::Shot { from, killed } = evidence {
                line.extend(from.line(size).take_while(|&square| !history.walls.contains(square)));
                line.iter()
                    .zip(1..)
                    .for_each(|(&square, distance)| classes[size.index(square)] = distance);
                shot = Some(killed);
            } else if let Evidence::Eaten { square, wumpus, supmuw } = evidence {
                let class = &mut classes[size.index(square)];
                *class = if *class == ELSEWHERE { line.len() + 1 } else { *class };
                eaten = Some((*class, wumpus, supmuw));
            }
        }
        let has_walls = history.briefing.count(Thing::Wall).is_none();
        let [wumpus, supmuw] = [Thing::Wumpus, Thing::Supmuw]
            .map(|creature| Lairs::of(creature, history, &classes, line.len() + 2));
        // A wall behind the last possible target makes no difference.
        let furthest = (1..=line.len())
            .rfind(|&class| wumpus.weights[class] + supmuw.weights[class] > 0.0)
            .unwrap_or(1);
        let unseen: Vec<Square> = line
            .iter()
            .copied()
            .take(furthest - 1)
            .filter(|&square| has_walls && !history.visited.contains(square))
            .collect();
        let budget = if size.area() <= 144 { 8 } else { 4 };
        let expanded = if affordable { unseen.len().min(budget) } else { 0 };
        Self {
            history,
            classes,
            wumpus,
            supmuw,
            line,
            shot,
            eaten,
            exact: expanded == unseen.len(),
            unseen,
            expanded,
        }
    }

    /// The sets of squares that the terms take to be empty.
    pub fn empty_sets(&self) -> impl Iterator<Item = SquareSet> {
        (0..1_usize << self.expanded).map(|bits| {
            let members = (0..self.expanded).filter(|place| bits >> place & 1 == 1);
            SquareSet::of(self.history.size(), members.map(|place| self.unseen[place]))
        })
    }

    /// `None` if it has no weight.
    pub fn term(&self, empty: &SquareSet) -> Option<Term<'_>> {
        let count = self.wumpus.weights.len();
        let mut term = Term {
            creatures: self,
            joint: vec![0.0; count * count],
            wumpus: vec![0.0; count],
            supmuw: vec![0.0; count],
            total: 0.0,
        };
        let furthest = empty.iter().map(|square| self.class(square)).max().unwrap_or(0);
        let has_weight = |&(_, &weight): &(usize, &f64)| weight > 0.0;
        for (wumpus, wumpus_weight) in self.wumpus.weights.iter().enumerate().filter(has_weight) {
            for (supmuw, supmuw_weight) in self.supmuw.weights.iter().enumerate().filter(has_weight)
            {
                let weight = wumpus_weight
                    * supmuw_weight
                    * self.likelihood(wumpus, supmuw, empty.len(), furthest);
                term.joint[wumpus * count + supmuw] = weight;
                term.wumpus[wumpus] += weight;
                term.supmuw[supmuw] += weight;
                term.total += weight;
            }
        }
        term.joint.iter().any(|&weight| weight != 0.0).then_some(term)
    }

    fn class(&self, square: Square) -> usize {
        self.classes[self.history.size().index(square)]
    }

    /// The arrow passes a square with chance 1 − q·[it is empty]. This is the coefficient, in the
    /// product of those, of one set of so many empty squares.
    fn likelihood(&self, wumpus: usize, supmuw: usize, empties: usize, furthest: usize) -> f64 {
        if self.eaten.is_some_and(|(class, by_wumpus, by_supmuw)| {
            !(by_wumpus && wumpus == class || by_supmuw && supmuw == class)
        }) {
            return 0.0;
        }
        let constant = f64::from(empties == 0);
        let on_line = |&(class, _): &(usize, Thing)| (1..=self.line.len()).contains(&class);
        let target =
            [(wumpus, Thing::Wumpus), (supmuw, Thing::Supmuw)].into_iter().filter(on_line).min();
        let (Some(killed), Some((distance, creature))) = (self.shot, target) else {
            return if self.shot.flatten().is_none() { constant } else { 0.0 };
        };
        let q = self.history.briefing.walls.value();
        let unexpanded = self.unseen[self.expanded..]
            .iter()
            .filter(|&&square| self.class(square) < distance)
            .count();
        let reaches = f64::from(furthest < distance)
            * (-q).powi(empties as i32)
            * (1.0 - q).powi(unexpanded as i32);
        match killed {
            None => constant - reaches,
            Some(killed) => f64::from(killed == creature) * reaches,
        }
    }
}

impl Lairs {
    fn of(creature: Thing, history: &History, classes: &[usize], count: usize) -> Self {
        let size = history.size();
        let mut lairs = Self { weights: vec![0.0; count], shares: vec![0.0; size.area()] };
        if history.briefing.count(creature) == Some(0) {
            lairs.weights[ELSEWHERE] = 1.0;
            return lairs;
        }
        let squares = history.lairs(creature);
        let filled = &history.glitters | &history.grabbed | &super::PitEvidence::met(history);
        for square in squares.iter() {
            // A visited square was no wall, which is likelier if something dead lies there.
            let rules_out_a_wall = history.visited.contains(square)
                && !filled.contains(square)
                && history.supmuw != Some(square)
                && !history.was_eaten_on(square);
            let weight =
                if rules_out_a_wall { 1.0 / (1.0 - history.briefing.walls.value()) } else { 1.0 };
            lairs.shares[size.index(square)] = weight;
            lairs.weights[classes[size.index(square)]] += weight;
        }
        for index in squares.iter().map(|square| size.index(square)) {
            lairs.shares[index] /= lairs.weights[classes[index]];
        }
        lairs
    }
}

impl Term<'_> {
    pub fn at(&self, square: Square) -> Meeting {
        let Creatures { history, classes, wumpus, supmuw, .. } = self.creatures;
        let (size, here) = (history.size(), history.size().index(square));
        let [on_wumpus, on_supmuw] = [(&self.wumpus, wumpus), (&self.supmuw, supmuw)]
            .map(|(weights, lairs)| weights[classes[here]] * lairs.shares[here]);
        let living_wumpus = if history.wumpus_alive { on_wumpus } else { 0.0 };
        let mut meeting = Meeting {
            wumpus: on_wumpus,
            supmuw: on_supmuw,
            eaten: living_wumpus,
            nobody: self.total - living_wumpus,
        };
        if history.supmuw_alive && supmuw.shares[here] > 0.0 {
            let with_wumpus_on = |lair: Square| {
                let lair = size.index(lair);
                self.joint[classes[lair] * self.wumpus.len() + classes[here]]
                    * wumpus.shares[lair]
                    * supmuw.shares[here]
            };
            let counted_already = if history.wumpus_alive { with_wumpus_on(square) } else { 0.0 };
            meeting.eaten +=
                size.on_or_beside(square).map(with_wumpus_on).sum::<f64>() - counted_already;
            meeting.nobody -= on_supmuw - counted_already;
        }
        meeting
    }
}
