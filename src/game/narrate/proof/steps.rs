//! The numbered steps of a derivation.

use super::{
    evidence,
    phrases::{TURNS_WILD, claim, count_rule, facts, rules_behind, states},
};
use crate::{
    reasoning::knowledge::{
        Atom, Basis, CaveLiteral, Evidence, History, Placement, Predicate, Proof, ProofStep, Symbol,
    },
    words::{capitalised, listed},
    world::{cave::Thing, grid::Square},
};

/// A proof, with all that it takes to put its steps into words.
pub struct ProofWording<'a> {
    pub proof: &'a Proof,
    /// The question's symbol, if it is just one.
    pub subject: Option<Symbol>,
    /// Whether it was the question that was proved, rather than its negation.
    pub holds: bool,
    /// Whether notes stand before the first step.
    pub has_notes: bool,
    pub history: &'a History,
}

impl ProofWording<'_> {
    pub fn step(&self, index: usize) -> String {
        let step = &self.proof.steps[index];
        let (gives, used) = (facts(&step.gives, self.history), numbers(&step.uses));
        match step.basis {
            Basis::Evidence(ref group) => evidence::step(group, &step.gives, self.history),
            Basis::OnlyOption => self.only_option(step),
            Basis::AllFound(what) if step.uses.is_empty() => format!("{}.", self.count(what)),
            Basis::AllFound(what) if what.is_victim() => {
                format!("{}, and {used} has found it. So {gives}.", self.count(what))
            }
            Basis::AllFound(what) => {
                format!("{}, found in {used}. So {gives}.", self.count(what))
            }
            Basis::AllNeeded { what, lists } => self.all_needed(what, lists, step),
            Basis::Shared { what, lists } => self.shared(what, lists, step),
            Basis::Elimination(what) => self.elimination(what, step),
            Basis::WallIsEmpty => format!("A wall holds nothing, so by {used} {gives}."),
            Basis::VictimIsWumpus => {
                format!(
                    "A victim is a wumpus, so by {} {gives}.",
                    numbers(&step.uses[step.uses.len().min(2) - 1..])
                )
            }
            Basis::TooMany(thing) => self.too_many(thing, step),
            Basis::Together if index > 0 => format!("So {}.", self.conclusion()),
            Basis::Cases | Basis::Together => self.cases(index),
        }
    }

    fn number_of(&self, what: Predicate) -> usize {
        self.history.background().count(what).unwrap_or(0)
    }

    /// The rule that counts the thing, to begin a sentence.
    fn count(&self, what: Predicate) -> String {
        capitalised(&count_rule(what, self.number_of(what)))
    }

    fn only_option(&self, step: &ProofStep) -> String {
        let gives = facts(&step.gives, self.history);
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

    fn all_needed(&self, what: Predicate, lists: usize, step: &ProofStep) -> String {
        let (rule, gives) = (self.count(what), facts(&step.gives, self.history));
        let (found, name) = (self.number_of(what) - lists, what.thing().name());
        let (list, others) = step.uses.split_at(lists.min(step.uses.len()));
        let (list, by_others) = (numbers(list), (!others.is_empty()).then(|| numbers(others)));
        match (lists, found, by_others) {
            (1, 0, _) => format!("{rule}, and {list} says where it must be. So {gives}."),
            (1, _, Some(others)) => format!(
                "{rule}. By {others}, all but one are found, and the last must be on one of the \
                 squares in {list}. So {gives}."
            ),
            (.., others) => {
                let after = others.map_or(String::new(), |others| format!(", after {others}"));
                let that = match found {
                    0 => "That".to_owned(),
                    _ => format!("With the {found} found already, that"),
                };
                format!(
                    "Count the {}. {rule}. The lists in {list} have no square in common{after}, so each needs a {name} of its own. {that} makes {}, so {gives}.",
                    what.thing().plural(),
                    self.number_of(what)
                )
            }
        }
    }

    fn shared(&self, what: Predicate, lists: usize, step: &ProofStep) -> String {
        let (lists, others) = step.uses.split_at(lists.min(step.uses.len()));
        let left = if others.is_empty() {
            "There is only one".to_owned()
        } else {
            format!("After {}, only one is left", numbers(others))
        };
        let (rule, lists, gives) =
            (self.count(what), numbers(lists), facts(&step.gives, self.history));
        format!("{rule}, so it is on a square that {lists} have in common. {left}: {gives}.")
    }

    fn elimination(&self, what: Predicate, step: &ProofStep) -> String {
        let left = match self.number_of(what) {
            1 => "no other square is left".to_owned(),
            count => format!("only {count} squares are left"),
        };
        let rule = count_rule(what, self.number_of(what));
        let (used, gives) = (numbers(&step.uses), facts(&step.gives, self.history));
        format!("By elimination: {rule}, and after {used} {left}. So {gives}.")
    }

    fn too_many(&self, thing: Thing, step: &ProofStep) -> String {
        let CaveLiteral { symbol: Placement { square, .. }, holds: present } = step.gives[0][0];
        let used = if step.uses.is_empty() { "the rules".to_owned() } else { numbers(&step.uses) };
        let otherwise = if present {
            format!("Without one in {square}, {used} would need more")
        } else {
            format!("Explaining {used} uses them up, so one in {square} would be too many")
        };
        format!(
            "Count the {}. {}. {otherwise}: {}.",
            thing.plural(),
            self.count(thing.into()),
            facts(&step.gives, self.history)
        )
    }

    /// No chain of simple steps leads here, so the step names the rules that decide it.
    fn cases(&self, index: usize) -> String {
        let is_last = index + 1 == self.proof.steps.len();
        let gives = if is_last {
            self.conclusion()
        } else {
            facts(&self.proof.steps[index].gives, self.history)
        };
        let rules = rules_behind(self.proof, self.history);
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
            subject => claim(subject, self.holds, self.history),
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
            format!(
                "{}: {TURNS_WILD}, and entering {square} would kill you",
                facts(grounds, self.history)
            )
        } else if grounds.iter().any(|fact| fact[0].symbol.what.is_victim()) {
            format!(
                "a wumpus is in {square}, and no arrow has killed it: entering {square} would kill you"
            )
        } else {
            format!("{}: entering {square} would kill you", facts(grounds, self.history))
        }
    }
}

/// Whether the step's words list the squares of which one holds a thing.
fn lists_squares(step: &ProofStep) -> bool {
    match &step.basis {
        Basis::Evidence(group) => match group[0] {
            Evidence::Sign { sensed, .. } => sensed,
            Evidence::Shot { .. } => step.gives.iter().flatten().all(|literal| literal.holds),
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
