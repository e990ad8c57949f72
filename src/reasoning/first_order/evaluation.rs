//! Evaluates a sentence in one cave or game, part by part, with its witnesses and counterexamples.

use super::{
    Domain, Fact, FirstOrder,
    predicates::Sort,
    spelling_out::{Speller, Value},
    writing::written,
};
use crate::{
    data::view_type,
    error::Result,
    logic::{Part, Quantified, Sentence},
    words::{counted, listed},
    world::grid::Square,
};

/// A quantifier with no witness and no counterexample shows its instances only if they are this few.
const MOST_INSTANCES: usize = 5;
/// After this many parts, no more are opened.
const MOST_PARTS: usize = 300;

view_type! {
    /// A part of a sentence, with values in place of the variables that have them.
    pub struct Evaluated {
        pub text: String,
        pub holds: bool,
        /// A sentence that says when its quantifier or its connective is true. An atom has none.
        pub rule: String,
        /// For a quantifier, sentences that say what settles it here.
        pub why: String,
        /// The variables that it gives values to.
        pub pins: Vec<Pin>,
        /// The time that it gives to a variable, if it gives one.
        pub time: Option<usize>,
        pub parts: Vec<Evaluated>,
    }

    /// A variable on its square.
    pub struct Pin {
        pub square: Square,
        pub text: String,
    }
}

impl FirstOrder {
    /// Evaluates it where `truth` says which propositions hold.
    pub fn evaluated(&self, domain: Domain, truth: &dyn Fn(&Fact) -> bool) -> Result<Evaluated> {
        Evaluator { speller: Speller::new(self, domain), truth, parts: 0 }.evaluate(&self.sentence)
    }
}

struct Evaluator<'a> {
    speller: Speller<'a>,
    truth: &'a dyn Fn(&Fact) -> bool,
    parts: usize,
}

/// Values for a run of variables.
type Instance<'a> = Vec<(&'a str, Value)>;

impl<'a> Evaluator<'a> {
    fn evaluate(&mut self, sentence: &'a Sentence<Part>) -> Result<Evaluated> {
        let mut node = Evaluated {
            text: written(sentence, &self.speller.values),
            holds: self.spell(sentence)?.value(&self.truth),
            rule: rule_of(sentence).to_owned(),
            why: String::new(),
            pins: Vec::new(),
            time: None,
            parts: Vec::new(),
        };
        self.parts += 1;
        match sentence {
            _ if self.parts > MOST_PARTS => {}
            Sentence::Symbol(Part::Quantified(it)) => self.open_quantifiers(it, &mut node)?,
            // A negated atom is plain enough.
            Sentence::Not(inner) if matches!(**inner, Sentence::Symbol(Part::Atom(_))) => {}
            _ => {
                node.parts = sentence
                    .parts()
                    .into_iter()
                    .map(|part| self.evaluate(part))
                    .collect::<Result<_>>()?
            }
        }
        Ok(node)
    }

    /// Each part has a budget of its own, as the whole has been spelt out within one already.
    fn spell(&self, sentence: &'a Sentence<Part>) -> Result<Sentence<Fact>> {
        let mut speller = Speller::new(self.speller.whole, self.speller.domain);
        speller.values.clone_from(&self.speller.values);
        speller.sentence(sentence)
    }

    /// Takes a run of quantifiers of one kind together, as in "Take s to be [2,2] and t to be 1".
    fn open_quantifiers(&mut self, first: &'a Quantified, node: &mut Evaluated) -> Result<()> {
        let mut run = vec![first];
        while let Sentence::Symbol(Part::Quantified(next)) = &run[run.len() - 1].body
            && next.is_universal == first.is_universal
        {
            run.push(next);
        }
        let (body, mut all) = (&run[run.len() - 1].body, Vec::new());
        self.list_instances(&run, self.speller.values.len(), &mut all)?;
        let count = all.len();
        let is_decided = node.holds != first.is_universal;
        let mut shown: Vec<Instance> = Vec::new();
        if is_decided {
            let deciding =
                all.into_iter().filter(|(_, spelt)| spelt.value(&self.truth) == node.holds);
            // The earliest time makes the shortest story.
            let earliest =
                deciding.map(|(values, _)| values).min_by_key(|values| self.time_in(&run, values));
            shown.extend(earliest);
            let taken = shown.iter().flatten().map(|(name, value)| format!("{name} to be {value}"));
            let role = if node.holds { "That is a witness" } else { "That is a counterexample" };
            node.why = format!("Take {}. {role}.", listed(taken, "and"));
            node.time = shown.first().and_then(|values| self.time_in(&run, values));
        } else {
            // An instance that the board alone settles, such as one that is not adjacent, shows nothing.
            all.retain(|(_, spelt)| !matches!(spelt, Sentence::Constant(_)));
            let names = listed(run.iter().map(|it| &it.variable), "and");
            node.why = match node.holds {
                true => {
                    format!("Of the {} for {names}, none makes it false.", counted(count, "choice"))
                }
                false => {
                    format!("Of the {} for {names}, none makes it true.", counted(count, "choice"))
                }
            };
            if (1..=MOST_INSTANCES.min(count.saturating_sub(1))).contains(&all.len()) {
                node.why += &format!(" The shape of the cave settles all but {}.", all.len());
                shown.extend(all.into_iter().map(|(values, _)| values));
            }
        }
        for values in shown {
            node.pins.extend(self.pins(&run, &values));
            self.speller.values.extend(&values);
            node.parts.push(self.evaluate(body)?);
            self.speller.values.truncate(self.speller.values.len() - values.len());
        }
        Ok(())
    }

    /// `outer` counts the variables that had values before the run.
    fn list_instances(
        &mut self,
        run: &[&'a Quantified],
        outer: usize,
        all: &mut Vec<(Instance<'a>, Sentence<Fact>)>,
    ) -> Result<()> {
        for value in self.speller.instances_of(run[0]) {
            self.speller.values.push((&run[0].variable, value));
            match run {
                [last] => {
                    all.push((self.speller.values[outer..].to_vec(), self.spell(&last.body)?))
                }
                _ => self.list_instances(&run[1..], outer, all)?,
            }
            self.speller.values.pop();
        }
        Ok(())
    }

    fn numbers<'v>(
        &self,
        run: &[&Quantified],
        values: &Instance<'v>,
        sort: Sort,
    ) -> Vec<(&'v str, i32)> {
        let of_sort = run
            .iter()
            .zip(values)
            .filter(|(it, _)| self.speller.whole.sorts.of_variable(it.number) == sort);
        let number = |(_, &(name, value)): (_, &(&'v str, Value))| match value {
            Value::Number(number) => Some((name, number)),
            Value::Square(..) => None,
        };
        of_sort.filter_map(number).collect()
    }

    fn time_in(&self, run: &[&Quantified], values: &Instance) -> Option<usize> {
        self.numbers(run, values, Sort::Time).iter().map(|&(_, time)| time as usize).max()
    }

    /// The first column goes with the first row, as in `∀x, y, a, b`.
    fn pins(&self, run: &[&Quantified], values: &Instance) -> Vec<Pin> {
        let pin = |text, x, y| Some(Pin { square: self.speller.square_at(x, y)?, text });
        let squares = values.iter().filter_map(|&(name, value)| match value {
            Value::Square(x, y) => pin(name.to_owned(), x, y),
            Value::Number(_) => None,
        });
        let pairs = self.numbers(run, values, Sort::Column).into_iter().zip(self.numbers(
            run,
            values,
            Sort::Row,
        ));
        squares
            .chain(pairs.filter_map(|((column, x), (row, y))| pin(format!("{column},{row}"), x, y)))
            .collect()
    }
}

fn rule_of(sentence: &Sentence<Part>) -> &'static str {
    match sentence {
        Sentence::Symbol(Part::Quantified(it)) if it.is_universal => {
            "∀ is true if no choice makes its sentence false."
        }
        Sentence::Symbol(Part::Quantified(_)) => {
            "∃ is true if some choice makes its sentence true."
        }
        Sentence::Constant(_) | Sentence::Symbol(_) => "",
        Sentence::Not(_) => "¬ is true if its sentence is false.",
        Sentence::And(_) => "∧ is true if all of its parts are.",
        Sentence::Or(_) => "∨ is true if at least one of its parts is.",
        Sentence::Xor(..) => "⊕ is true if its two sides differ.",
        Sentence::Implies { .. } => {
            "⇒ is false only if its left side is true and its right side false."
        }
        Sentence::Iff(..) => "⇔ is true if its two sides are both true or both false.",
    }
}
