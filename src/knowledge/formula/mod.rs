//! Questions that people type, as formulas over the knowledge base's symbols.

mod parse;

use std::ops::Not;

use batsat::Lit;
pub use parse::{Atom, Question};

use super::{Clause, Evidence, History, Literal, Theory, facts::Model, sat::Problem};
use crate::{cave::Thing, grid::Square};

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Formula {
    Literal(Literal),
    Not(Box<Formula>),
    /// With no parts, it is true.
    And(Vec<Formula>),
    /// With no parts, it is false.
    Or(Vec<Formula>),
    Iff(Box<[Formula; 2]>),
}

impl Not for Formula {
    type Output = Self;

    fn not(self) -> Self {
        match self {
            Self::Literal(literal) => Self::Literal(!literal),
            Self::Not(formula) => *formula,
            formula => Self::Not(Box::new(formula)),
        }
    }
}

impl Formula {
    pub fn all(literals: impl IntoIterator<Item = Literal>) -> Self {
        Self::And(literals.into_iter().map(Self::Literal).collect())
    }

    /// What an atom means at this moment of the game.
    pub fn of_atom(atom: Atom, square: Square, history: &History) -> Self {
        let sign = |of| {
            Self::Or(
                Evidence::sources(of, square, history.size())
                    .into_iter()
                    .map(Self::Literal)
                    .collect(),
            )
        };
        let there = |thing| Self::Literal(Literal::yes(thing, square));
        match atom {
            Atom::Thing(Thing::Gold) if history.grabbed.contains(square) => Self::Or(Vec::new()),
            Atom::Thing(thing) => there(thing),
            Atom::Sign(of) => sign(of),
            Atom::Safe => {
                let mut dangers = if history.supmuw_alive {
                    let supmuw = there(Thing::Supmuw);
                    vec![
                        Self::And(vec![there(Thing::Pit), !supmuw.clone()]),
                        Self::And(vec![supmuw, sign(Thing::Wumpus)]),
                    ]
                } else {
                    vec![there(Thing::Pit)]
                };
                dangers.extend(history.wumpus_alive.then(|| there(Thing::Wumpus)));
                !Self::Or(dangers)
            }
        }
    }

    /// A cave that fits the theory and makes this true.
    pub fn model_in(&self, theory: &mut Theory) -> Option<Model> {
        if let Some(ways) = self.clauses(false, 8) {
            // It is true just when some clause of its negation is false.
            return ways.into_iter().find_map(|way| {
                theory.model_with(&way.iter().map(|&literal| !literal).collect::<Clause>()).cloned()
            });
        }
        theory.model_with(&[])?;
        let mut problem = Problem::new(theory);
        let whole = self.encode(&mut problem);
        problem.add(&[whole]);
        problem.solve()
    }

    /// The clauses that say it `holds` or does not, in its own symbols, unless there are too many.
    pub fn clauses(&self, holds: bool, most: usize) -> Option<Vec<Clause>> {
        let clauses = match self {
            Self::Literal(literal) => {
                vec![Clause::from_slice(&[if holds { *literal } else { !*literal }])]
            }
            Self::Not(formula) => formula.clauses(!holds, most)?,
            Self::And(parts) | Self::Or(parts) => {
                let parts = parts
                    .iter()
                    .map(|part| part.clauses(holds, most))
                    .collect::<Option<Vec<_>>>()?;
                if matches!(self, Self::And(_)) == holds {
                    parts.concat()
                } else {
                    distribute(&parts, most)?
                }
            }
            // Each level doubles the work, so only the simplest are spelt out.
            Self::Iff(sides) if sides.iter().any(Self::has_iff) => return None,
            Self::Iff(sides) => {
                let half = |left: bool| {
                    distribute(
                        &[sides[0].clauses(left, most)?, sides[1].clauses(left != holds, most)?],
                        most,
                    )
                };
                [half(false)?, half(true)?].concat()
            }
        };
        (clauses.len() <= most).then_some(clauses)
    }

    fn has_iff(&self) -> bool {
        match self {
            Self::Literal(_) => false,
            Self::Not(formula) => formula.has_iff(),
            Self::And(parts) | Self::Or(parts) => parts.iter().any(Self::has_iff),
            Self::Iff(_) => true,
        }
    }

    /// Tseitin's encoding: a variable that is true just when the formula is.
    fn encode(&self, problem: &mut Problem) -> Lit {
        match self {
            Self::Literal(literal) => problem.literal(*literal),
            Self::Not(formula) => !formula.encode(problem),
            Self::And(parts) | Self::Or(parts) => {
                let is_or = matches!(self, Self::Or(_));
                let mut options: Vec<Lit> =
                    parts.iter().map(|part| part.encode(problem).apply_sign(is_or)).collect();
                let any = problem.fresh();
                options.iter().for_each(|&option| problem.add(&[!option, any]));
                options.push(!any);
                problem.add(&options);
                any.apply_sign(is_or)
            }
            Self::Iff(sides) => {
                let (left, right, same) =
                    (sides[0].encode(problem), sides[1].encode(problem), problem.fresh());
                for clause in [
                    [!same, !left, right],
                    [!same, left, !right],
                    [same, left, right],
                    [same, !left, !right],
                ] {
                    problem.add(&clause);
                }
                same
            }
        }
    }
}

/// The clauses of a disjunction of sets of clauses.
fn distribute(parts: &[Vec<Clause>], most: usize) -> Option<Vec<Clause>> {
    parts.iter().try_fold(vec![Clause::new()], |so_far, part| {
        let join = |left: &Clause, right: &Clause| {
            let joined: Clause = left
                .iter()
                .chain(right.iter().filter(|literal| !left.contains(literal)))
                .copied()
                .collect();
            (!joined.iter().any(|&literal| joined.contains(&!literal))).then_some(joined)
        };
        let joined: Vec<Clause> = so_far
            .iter()
            .flat_map(|left| part.iter().filter_map(move |right| join(left, right)))
            .collect();
        (joined.len() <= most).then_some(joined)
    })
}
