//! The numbered steps of a derivation.

use super::{
    evidence,
    phrases::{TURNS_WILD, claim, count_rule, facts, rules_behind, states},
};
use crate::{
    cave::Thing,
    grid::Square,
    knowledge::{Atom, Basis, Evidence, History, Literal, Proof, ProofStep, Symbol},
    narrate::words::{capitalised, listed},
};

/// A proof, with all that it takes to put its steps into words.
pub struct Telling<'a> {
    pub proof: &'a Proof,
    /// The question's symbol, if it is just one.
    pub subject: Option<Symbol>,
    /// Whether it was the question that was proved, rather than its negation.
    pub holds: bool,
    /// Whether notes stand before the first step.
    pub has_notes: bool,
    pub history: &'a History,
}

impl Telling<'_> {
    pub fn step(&self, index: usize) -> String {
        let step = &self.proof.steps[index];
        let (gives, used) = (facts(&step.gives), numbers(&step.uses));
        match step.basis {
            Basis::Evidence(ref group) => evidence::step(group, &step.gives, self.history.size()),
            Basis::OnlyOption => self.only_option(step),
            Basis::AllFound(thing) if step.uses.is_empty() => format!("{}.", self.count(thing)),
            Basis::AllFound(thing) => {
                format!("{}, found in {used}. So {gives}.", self.count(thing))
            }
            Basis::LastOne(thing) => self.last_one(thing, step),
            Basis::Shared(thing, lists) => self.shared(thing, lists, step),
            Basis::Elimination(thing) => self.elimination(thing, step),
            Basis::WallIsEmpty => format!("A wall holds nothing, so by {used} {gives}."),
            Basis::TooManyPits => self.too_many_pits(step),
            Basis::Together if index > 0 => format!("So {}.", self.conclusion()),
            Basis::Cases | Basis::Together => self.cases(index),
        }
    }

    fn number_of(&self, thing: Thing) -> usize {
        self.history.briefing.count(thing).unwrap_or(0)
    }

    /// The rule that counts the thing, to begin a sentence.
    fn count(&self, thing: Thing) -> String {
        capitalised(&count_rule(thing, self.number_of(thing)))
    }

    fn only_option(&self, step: &ProofStep) -> String {
        let gives = facts(&step.gives);
        match &step.uses[..] {
            [list, others @ ..]
                if !others.is_empty() && lists_squares(&self.proof.steps[*list]) =>
            {
                let (list, others) = (numbers(&[*list]), numbers(others));
                format!("Of the squares in {list}, only one is left after {others}: {gives}.")
            }
            used => format!("By {}, {gives}.", numbers(used)),
        }
    }

    fn last_one(&self, thing: Thing, step: &ProofStep) -> String {
        let (rule, gives) = (self.count(thing), facts(&step.gives));
        let (list, others) = (numbers(&step.uses[..1]), numbers(&step.uses[1..]));
        if self.number_of(thing) == 1 {
            format!("{rule}, and {list} says where it must be. So {gives}.")
        } else {
            format!(
                "{rule}. By {others}, all but one are found, and the last must be on one of the \
                 squares in {list}. So {gives}."
            )
        }
    }

    fn shared(&self, thing: Thing, lists: usize, step: &ProofStep) -> String {
        let (lists, others) = step.uses.split_at(lists.min(step.uses.len()));
        let left = if others.is_empty() {
            "There is only one".to_owned()
        } else {
            format!("After {}, only one is left", numbers(others))
        };
        let (rule, lists, gives) = (self.count(thing), numbers(lists), facts(&step.gives));
        format!("{rule}, so it is on a square that {lists} have in common. {left}: {gives}.")
    }

    fn elimination(&self, thing: Thing, step: &ProofStep) -> String {
        let left = match self.number_of(thing) {
            1 => "no other square is left".to_owned(),
            count => format!("only {count} squares are left"),
        };
        let rule = count_rule(thing, self.number_of(thing));
        let (used, gives) = (numbers(&step.uses), facts(&step.gives));
        format!("By elimination: {rule}, and after {used} {left}. So {gives}.")
    }

    fn too_many_pits(&self, step: &ProofStep) -> String {
        let Literal { square, present, .. } = step.gives[0][0];
        let used = if step.uses.is_empty() { "the rules".to_owned() } else { numbers(&step.uses) };
        let otherwise = if present {
            format!("Without one in {square}, {used} would need more")
        } else {
            format!("Explaining {used} uses them up, so one in {square} would be too many")
        };
        format!("Count the pits. {}. {otherwise}: {}.", self.count(Thing::Pit), facts(&step.gives))
    }

    /// No chain of simple steps leads here, so the step names the rules that decide it.
    fn cases(&self, index: usize) -> String {
        let is_last = index + 1 == self.proof.steps.len();
        let gives = if is_last { self.conclusion() } else { facts(&self.proof.steps[index].gives) };
        let rules = rules_behind(self.proof, &self.history.briefing);
        if index == 0 && rules.is_empty() && self.has_notes {
            return format!("So {gives}.");
        }
        let fits = if index == 0 { "" } else { " and fits the steps above" };
        let follows = format!("In every cave that keeps the rules{fits}, {gives}.");
        if rules.is_empty() {
            follows
        } else {
            format!("By the rules, {}. {follows}", listed(rules, "and"))
        }
    }

    /// What was to be proved, to follow "So".
    fn conclusion(&self) -> String {
        match self.subject {
            Some(Symbol { atom: Atom::Safe, square }) if self.holds => self.safety(square),
            Some(Symbol { atom: Atom::Safe, square }) => self.danger(square),
            subject => claim(subject, self.holds),
        }
    }

    fn safety(&self, square: Square) -> String {
        let grounds = &self.proof.conclusion().gives;
        let may_meet_supmuw = self.history.supmuw_alive && !states(grounds, Thing::Supmuw, false);
        if !(may_meet_supmuw && self.proof.is_of_plain_facts()) {
            return format!("nothing in {square} can kill you");
        }
        let supmuw = if states(grounds, Thing::Pit, false) {
            "it has no pit, and a supmuw there would be"
        } else {
            "the supmuw is there to catch a fall, and is"
        };
        format!(
            "{square} is safe: it has no stench, so no wumpus; {supmuw} friendly, as only a stench \
             turns it wild"
        )
    }

    fn danger(&self, square: Square) -> String {
        let grounds = &self.proof.conclusion().gives;
        if !self.proof.is_of_plain_facts() {
            format!("entering {square} would kill you")
        } else if states(grounds, Thing::Supmuw, true) {
            format!("{}: {TURNS_WILD}, and entering {square} would kill you", facts(grounds))
        } else {
            format!("{}: entering {square} would kill you", facts(grounds))
        }
    }
}

/// Whether the step's words list the squares of which one holds a thing.
fn lists_squares(step: &ProofStep) -> bool {
    match &step.basis {
        Basis::Evidence(group) => match group[0] {
            Evidence::Sign { sensed, .. } => sensed,
            Evidence::Shot { .. } => step.gives.iter().flatten().all(|literal| literal.present),
            _ => false,
        },
        _ => false,
    }
}

/// "step 2", "steps 1 and 3" or "steps 1 to 4", from their indexes.
fn numbers(steps: &[usize]) -> String {
    let mut numbers: Vec<usize> = steps.iter().map(|index| index + 1).collect();
    numbers.sort_unstable();
    match numbers[..] {
        [only] => format!("step {only}"),
        [first, .., last] if numbers.len() > 3 && last - first + 1 == numbers.len() => {
            format!("steps {first} to {last}")
        }
        _ => format!("steps {}", listed(numbers, "and")),
    }
}
