//! Finds what each variable ranges over, from the way that it is used.

use super::predicates::{Moments, Signature, Sort, arguments_of, signatures, usage};
use crate::{
    error::{Error, Result, error, require},
    logic::{Atom, Part, Relation, Sentence, Term},
};

/// Both lists go by the number that the parser gave to each quantifier and each atom.
#[derive(Debug, Clone)]
pub struct Sorts {
    variables: Vec<Option<Sort>>,
    atoms: Vec<Option<Signature>>,
}

/// The variables that are bound at some place, with the innermost last.
type Bound<'a> = Vec<(&'a str, usize)>;

impl Sorts {
    /// Every variable of the sentence must have a quantifier, and all numbers are below `numbers`.
    pub fn of(sentence: &Sentence<Part>, numbers: usize, moments: Moments) -> Result<Self> {
        let mut sorts = Self { variables: vec![None; numbers], atoms: vec![None; numbers] };
        let mut uses = Vec::new();
        gather(sentence, &mut Vec::new(), &mut uses);
        // One use may settle another, so they are gone through until nothing more is learnt.
        loop {
            let before = sorts.variables.clone();
            for (part, bound) in &uses {
                match part {
                    Part::Atom(atom) => sorts
                        .learn_from_atom(atom, bound, moments)
                        .map_err(|error| placed(error, atom))?,
                    Part::Comparison(left, relation, right) => {
                        sorts.learn_from_comparison([left, right], *relation, bound)?
                    }
                    Part::Quantified(_) => {}
                }
            }
            if sorts.variables == before {
                break;
            }
        }
        uses.iter().try_for_each(|(part, bound)| sorts.check_settled(part, bound, moments))?;
        Ok(sorts)
    }

    /// A variable that is only compared with others, or is never used, stands for a square.
    pub fn of_variable(&self, number: usize) -> Sort {
        self.variables[number].unwrap_or(Sort::Square)
    }

    pub fn of_atom(&self, atom: &Atom) -> &Signature {
        self.atoms[atom.number].as_ref().expect("every atom was settled")
    }

    fn learn_from_atom(&mut self, atom: &Atom, bound: &Bound, moments: Moments) -> Result<()> {
        let (arguments, mut ways) = (arguments_of(atom), signatures(atom, moments)?);
        if let [only] = &ways[..] {
            // With just one way, the error can name the variable that is at fault.
            let fits = arguments.iter().zip(&only.sorts).all(|(term, &sort)| has_shape(term, sort));
            require!(fits, Syntax, "{}", usage(atom, moments));
        } else {
            ways.retain(|way| self.clone().give_all(arguments, &way.sorts, bound).is_ok());
        }
        match &ways[..] {
            [] => Err(error!(Syntax, "{}", usage(atom, moments))),
            [only] => {
                self.atoms[atom.number] = Some(only.clone());
                self.give_all(arguments, &only.sorts, bound)
            }
            _ => Ok(()),
        }
    }

    fn learn_from_comparison(
        &mut self,
        sides: [&Term; 2],
        relation: Relation,
        bound: &Bound,
    ) -> Result<()> {
        let known = |term: &Term| match term {
            Term::Pair(_) => Some(Sort::Square),
            _ => {
                term.variables().into_iter().find_map(|name| self.variables[number_of(name, bound)])
            }
        };
        let Some(sort) = sides.into_iter().find_map(known) else { return Ok(()) };
        let is_equality = matches!(relation, Relation::Equal | Relation::Unequal);
        require!(
            sort != Sort::Square || is_equality,
            Syntax,
            "squares are compared only by = and ≠: write a square as [x,y] to compare its numbers"
        );
        sides.into_iter().try_for_each(|side| self.give(side, sort, bound, false))
    }

    fn give_all(&mut self, terms: &[Term], sorts: &[Sort], bound: &Bound) -> Result<()> {
        terms.iter().zip(sorts).try_for_each(|(term, &sort)| self.give(term, sort, bound, true))
    }

    /// Gives the sort to the term's variables. A comparison is not `strict`: in `x = y` a column may
    /// meet a row, and each stays what it is.
    fn give(&mut self, term: &Term, sort: Sort, bound: &Bound, strict: bool) -> Result<()> {
        require!(
            has_shape(term, sort),
            Syntax,
            "a square is a variable or is written as [x,y], and only numbers are added: to move east, write [x+1,y]"
        );
        if let Term::Pair(both) = term {
            return self.give_all(&**both, &[Sort::Column, Sort::Row], bound);
        }
        for name in term.variables() {
            let known = &mut self.variables[number_of(name, bound)];
            let is_coordinate = |sort| !matches!(sort, Sort::Square | Sort::Time);
            *known = Some(match *known {
                None => sort,
                Some(old)
                    if old == sort || (!strict && old != Sort::Square && sort != Sort::Square) =>
                {
                    old
                }
                Some(old) if is_coordinate(old) && is_coordinate(sort) => Sort::ColumnOrRow,
                Some(old) => {
                    return Err(error!(
                        Syntax,
                        "{name} stands for a {} in one place and for a {} in another",
                        old.noun(),
                        sort.noun()
                    ));
                }
            });
        }
        Ok(())
    }

    fn check_settled(&self, part: &Part, bound: &Bound, moments: Moments) -> Result<()> {
        match part {
            Part::Atom(atom) if self.atoms[atom.number].is_none() => {
                let advice = match atom.arguments.len() {
                    1 => ". Breezy and Smelly always take a square",
                    _ => "",
                };
                Err(placed(
                    error!(
                        Syntax,
                        "nothing shows which is meant: {}{advice}",
                        usage(atom, moments)
                    ),
                    atom,
                ))
            }
            Part::Comparison(left, relation, right) => {
                let is_of_variables = matches!(
                    (left, relation, right),
                    (Term::Variable(_), Relation::Equal | Relation::Unequal, Term::Variable(_))
                );
                let mut names = [left, right].into_iter().flat_map(Term::variables);
                match names.find(|name| self.variables[number_of(name, bound)].is_none()) {
                    Some(name) if !is_of_variables => Err(error!(
                        Syntax,
                        "nothing shows whether {name} is a column, a row or a time: use it in a predicate too"
                    )),
                    None if left.variables().is_empty() && right.variables().is_empty() => {
                        let fits = |sort| has_shape(left, sort) && has_shape(right, sort);
                        require!(
                            fits(Sort::Square) || fits(Sort::Time),
                            Syntax,
                            "only two numbers or two squares are compared, and variables are in lower case"
                        );
                        Ok(())
                    }
                    _ => Ok(()),
                }
            }
            _ => Ok(()),
        }
    }
}

impl Sort {
    /// Gives its name in a sentence.
    pub fn noun(self) -> &'static str {
        match self {
            Self::Square => "square",
            Self::Column => "column",
            Self::Row => "row",
            Self::ColumnOrRow => "number",
            Self::Time => "time",
        }
    }
}

/// Whether the term is written as one of this sort is, whatever its variables stand for.
fn has_shape(term: &Term, sort: Sort) -> bool {
    let are_numbers = |terms: &[Term]| terms.iter().all(|term| has_shape(term, Sort::Time));
    match term {
        Term::Variable(_) => true,
        Term::Constant(_) => false,
        Term::Pair(both) => sort == Sort::Square && are_numbers(&**both),
        Term::Number(_) => sort != Sort::Square,
        Term::Sum(both) | Term::Difference(both) => sort != Sort::Square && are_numbers(&**both),
        Term::Absolute(inner) => sort != Sort::Square && has_shape(inner, sort),
    }
}

fn number_of(name: &str, bound: &Bound) -> usize {
    bound.iter().rfind(|(known, _)| *known == name).expect("every variable has a quantifier").1
}

fn placed(error: Error, atom: &Atom) -> Error {
    atom.place.into_iter().fold(error, Error::at)
}

fn gather<'a>(
    sentence: &'a Sentence<Part>,
    bound: &mut Bound<'a>,
    uses: &mut Vec<(&'a Part, Bound<'a>)>,
) {
    sentence.for_each_symbol(&mut |part| match part {
        Part::Quantified(it) => {
            bound.push((&it.variable, it.number));
            gather(&it.body, bound, uses);
            bound.pop();
        }
        _ => uses.push((part, bound.clone())),
    });
}
