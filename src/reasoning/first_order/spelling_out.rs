//! Turns a first-order sentence into the propositions that it stands for: ∀ is an ∧ over all the
//! instances, and ∃ an ∨.

use super::{
    FirstOrder,
    predicates::{ADJACENT, Fact, Sort, arguments_of},
};
use crate::{
    error::{Result, error, require},
    logic::{Atom, Budget, Part, Quantified, Sentence, Term},
    world::grid::{Size, Square},
};

/// How many instances of atoms and comparisons may be looked at in one sentence.
const MOST_INSTANCES: usize = 4_000_000;
/// How many of those may be propositions.
const MOST_PROPOSITIONS: usize = 200_000;
/// There is no action at a game's last time.
const ACTIONS: [&str; 6] = ["Forward", "TurnLeft", "TurnRight", "Grab", "Shoot", "Climb"];

/// What the variables range over.
#[derive(Debug, Clone, Copy)]
pub struct Domain {
    pub size: Size,
    /// The number of actions in the game, which is also its last time.
    pub steps: usize,
}

/// What a term stands for. A square may be off the board.
#[derive(Debug, Clone, Copy, PartialEq, PartialOrd)]
pub(super) enum Value {
    Number(i32),
    Square(i32, i32),
}

/// A sentence that is being gone through, with a value for each variable so far.
pub(super) struct Speller<'a> {
    pub whole: &'a FirstOrder,
    pub domain: Domain,
    pub values: Vec<(&'a str, Value)>,
    instances: Budget,
    propositions: Budget,
}

impl FirstOrder {
    /// Gives the propositions that it stands for. What the board alone decides is left out.
    pub fn spelt_out(&self, domain: Domain) -> Result<Sentence<Fact>> {
        let mut speller = Speller::new(self, domain);
        require!(
            !speller.speaks_of_no_time(&self.sentence),
            Invalid,
            "times run from 0 to {}, and the last has no action",
            domain.steps
        );
        speller.sentence(&self.sentence)
    }
}

impl<'a> Speller<'a> {
    pub fn new(whole: &'a FirstOrder, domain: Domain) -> Self {
        let (instances, propositions) = (Budget::of(MOST_INSTANCES), Budget::of(MOST_PROPOSITIONS));
        Self { whole, domain, values: Vec::new(), instances, propositions }
    }

    pub fn sentence(&mut self, sentence: &'a Sentence<Part>) -> Result<Sentence<Fact>> {
        use Sentence::*;
        let paid = self.instances.spend(1);
        paid.map_err(|_| {
            error!(
                TooLarge,
                "spelling this sentence out takes over 4,000,000 steps: use fewer variables"
            )
        })?;
        Ok(match sentence {
            Constant(value) => Constant(*value),
            Symbol(Part::Atom(atom)) => self.atom(atom)?,
            Symbol(Part::Comparison(left, relation, right)) => {
                Constant(relation.holds(self.value(left), self.value(right)))
            }
            Symbol(Part::Quantified(it)) => {
                let instances = self.instances_of(it);
                joined(
                    it.is_universal,
                    instances.into_iter().map(|value| self.with(it, value, Self::sentence)),
                )?
            }
            Not(inner) => negated(self.sentence(inner)?),
            And(parts) => joined(true, parts.iter().map(|part| self.sentence(part)))?,
            Or(parts) => joined(false, parts.iter().map(|part| self.sentence(part)))?,
            Implies { premise, conclusion } => match self.sentence(premise)? {
                Constant(false) => Constant(true),
                premise => match (premise, self.sentence(conclusion)?) {
                    (Constant(true), conclusion) | (_, conclusion @ Constant(true)) => conclusion,
                    (premise, Constant(false)) => negated(premise),
                    (premise, conclusion) => premise.implies(conclusion),
                },
            },
            Iff(left, right) | Xor(left, right) => {
                let are_same = matches!(sentence, Iff(..));
                match (self.sentence(left)?, self.sentence(right)?) {
                    (Constant(value), other) | (other, Constant(value)) if value == are_same => {
                        other
                    }
                    (Constant(_), other) | (other, Constant(_)) => negated(other),
                    (left, right) if are_same => left.iff(right),
                    (left, right) => left.xor(right),
                }
            }
        })
    }

    /// Goes through a quantifier's body while its variable has this value.
    pub fn with<T>(
        &mut self,
        it: &'a Quantified,
        value: Value,
        work: impl FnOnce(&mut Self, &'a Sentence<Part>) -> T,
    ) -> T {
        self.values.push((&it.variable, value));
        let result = work(self, &it.body);
        self.values.pop();
        result
    }

    /// Lists the values of a quantifier's variable. One that leads outside the game is left out.
    pub fn instances_of(&mut self, it: &'a Quantified) -> Vec<Value> {
        let Domain { size, steps } = self.domain;
        let (first, last) = match self.whole.sorts.of_variable(it.number) {
            Sort::Square => {
                return size.squares().map(|at| Value::Square(at.x.into(), at.y.into())).collect();
            }
            Sort::Column => (1, size.width().into()),
            Sort::Row => (1, size.height().into()),
            Sort::ColumnOrRow => (1, size.width().max(size.height()).into()),
            Sort::Time => (0, steps as i32),
        };
        let is_in_game = |&value: &Value| {
            first == 1 || !self.with(it, value, |this, body| this.speaks_of_no_time(body))
        };
        (first..=last).map(Value::Number).filter(is_in_game).collect()
    }

    /// Whether it has an atom whose time is known by now, and lies outside the game.
    fn speaks_of_no_time(&mut self, sentence: &'a Sentence<Part>) -> bool {
        let mut is_outside = false;
        sentence.for_each_symbol(&mut |part| match part {
            Part::Atom(atom) => {
                let signature = self.whole.sorts.of_atom(atom);
                let is_known = |name| self.values.iter().any(|&(known, _)| known == name);
                if let (Some(Sort::Time), Some(time)) =
                    (signature.sorts.last(), atom.arguments.last())
                    && time.variables().into_iter().all(is_known)
                {
                    let last =
                        self.domain.steps as i32 - i32::from(ACTIONS.contains(&signature.word));
                    is_outside |= !(0..=last).contains(&self.number(time));
                }
            }
            Part::Quantified(it) => {
                // An inner variable of the same name is another one, and has no value yet.
                let outer = self.values.clone();
                self.values.retain(|&(name, _)| name != it.variable);
                is_outside |= self.speaks_of_no_time(&it.body);
                self.values = outer;
            }
            Part::Comparison(..) => {}
        });
        is_outside
    }

    fn atom(&mut self, atom: &Atom) -> Result<Sentence<Fact>> {
        let signature = self.whole.sorts.of_atom(atom);
        let (mut squares, mut time, mut x) = ([None; 2], None, 0);
        for (term, sort) in arguments_of(atom).iter().zip(&signature.sorts) {
            let (x, y) = match (sort, self.value(term)) {
                (_, Value::Square(x, y)) => (x, y),
                (Sort::Row, Value::Number(y)) => (x, y),
                (Sort::Time, Value::Number(number)) => {
                    time = Some(number as usize);
                    continue;
                }
                (_, Value::Number(number)) => {
                    x = number;
                    continue;
                }
            };
            let Some(square) = self.square_at(x, y) else { return Ok(Sentence::Constant(false)) };
            squares[usize::from(squares[0].is_some())] = Some(square);
        }
        if let (ADJACENT, [Some(one), Some(other)]) = (signature.word, squares) {
            return Ok(Sentence::Constant(one.distance(other) == 1));
        }
        let paid = self.propositions.spend(1);
        paid.map_err(|_| {
            error!(
                TooLarge,
                "this sentence spells out over 200,000 propositions: use fewer variables"
            )
        })?;
        Ok(Sentence::Symbol(Fact { word: signature.word, square: squares[0], time }))
    }

    /// Gives the square, if it is on the board.
    pub fn square_at(&self, x: i32, y: i32) -> Option<Square> {
        let size = self.domain.size;
        let is_on_board =
            (1..=size.width().into()).contains(&x) && (1..=size.height().into()).contains(&y);
        is_on_board.then(|| Square::new(x as u8, y as u8))
    }

    pub fn value_of(&self, variable: &str) -> Option<Value> {
        self.values.iter().rfind(|(name, _)| *name == variable).map(|&(_, value)| value)
    }

    fn value(&self, term: &Term) -> Value {
        match term {
            Term::Variable(name) => self.value_of(name).expect("every variable has a quantifier"),
            Term::Pair(both) => Value::Square(self.number(&both[0]), self.number(&both[1])),
            Term::Number(number) => Value::Number(*number),
            Term::Sum(both) => Value::Number(self.number(&both[0]) + self.number(&both[1])),
            Term::Difference(both) => Value::Number(self.number(&both[0]) - self.number(&both[1])),
            Term::Absolute(inner) => Value::Number(self.number(inner).abs()),
            Term::Constant(_) => unreachable!("the sorts allow no constant as an argument"),
        }
    }

    fn number(&self, term: &Term) -> i32 {
        let Value::Number(number) = self.value(term) else {
            unreachable!("the sorts keep squares and numbers apart")
        };
        number
    }
}

fn negated(sentence: Sentence<Fact>) -> Sentence<Fact> {
    match sentence {
        Sentence::Constant(value) => Sentence::Constant(!value),
        other => !other,
    }
}

/// Joins the parts by ∧ or by ∨. It stops at a constant that decides the whole, and drops the others.
fn joined(
    is_all: bool,
    parts: impl Iterator<Item = Result<Sentence<Fact>>>,
) -> Result<Sentence<Fact>> {
    let mut kept = Vec::new();
    for part in parts {
        match (part?, is_all) {
            (Sentence::Constant(value), _) if value != is_all => {
                return Ok(Sentence::Constant(value));
            }
            (Sentence::Constant(_), _) => {}
            (Sentence::And(inner), true) | (Sentence::Or(inner), false) => kept.extend(inner),
            (other, _) => kept.push(other),
        }
    }
    Ok(match kept.len() {
        0 => Sentence::Constant(is_all),
        1 => kept.remove(0),
        _ if is_all => Sentence::And(kept),
        _ => Sentence::Or(kept),
    })
}
