//! The predicates of the cave, and the ways in which their arguments can be read.

use std::fmt;

use crate::{
    error::{Result, error, quoted, require},
    logic::{Atom, Term},
    world::grid::Square,
};

/// The times that a sentence may speak of.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Moments {
    /// It is a question about a game as it stands, so no predicate takes a time.
    Present,
    /// It is a law, about all the times of a game.
    All,
}

/// A proposition that an atom spells out, such as `L1,2^3`.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct Fact {
    /// Its name in the book's axioms, without the square and the time.
    pub word: &'static str,
    pub square: Option<Square>,
    pub time: Option<usize>,
}

impl fmt::Display for Fact {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.word)?;
        self.square.map_or(Ok(()), |Square { x, y }| write!(f, "{x},{y}"))?;
        self.time.map_or(Ok(()), |time| write!(f, "^{time}"))
    }
}

/// What an argument stands for.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Sort {
    Square,
    Column,
    Row,
    /// It is used both as a column and as a row.
    ColumnOrRow,
    Time,
}

/// One way to read an atom: its word, and the sort of each argument after any constant.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Signature {
    pub word: &'static str,
    pub sorts: Vec<Sort>,
}

/// This predicate is true or false by the board alone.
pub const ADJACENT: &str = "Adjacent";

/// Each row has a word, the number of its squares, and its other spellings.
const OF_SQUARES: [(&str, usize, &str); 6] = [
    ("P", 1, "Pit At-Pit"),
    ("W", 1, "Wumpus At-Wumpus"),
    ("Gold", 1, "G At-Gold"),
    ("B", 1, "Breezy Breeze"),
    ("S", 1, "Smelly Stenchy Stench"),
    (ADJACENT, 2, "Adj"),
];
const OF_THE_PRESENT: [(&str, usize, &str); 4] =
    [("OK", 1, "Safe"), ("M", 1, "Supmuw"), ("Moo", 1, ""), ("Wall", 1, "")];
const OF_A_SQUARE_AND_A_TIME: [(&str, usize, &str); 2] = [("L", 1, "At-Agent"), ("OK", 1, "Safe")];
const OF_A_TIME: &str = "FacingEast FacingNorth FacingWest FacingSouth HaveArrow HaveGold WumpusAlive \
    Breeze Stench Glitter Bump Scream Forward TurnLeft TurnRight Grab Shoot Climb";

/// Gives an atom's arguments, without the constant that `At` begins with.
pub fn arguments_of(atom: &Atom) -> &[Term] {
    match &atom.arguments[..] {
        [Term::Constant(_), rest @ ..] if atom.name.eq_ignore_ascii_case("At") => rest,
        all => all,
    }
}

/// Lists every way to read the atom that its name and the number of its arguments allow.
pub fn signatures(atom: &Atom, moments: Moments) -> Result<Vec<Signature>> {
    let arguments = arguments_of(atom);
    let name = match &atom.arguments[..atom.arguments.len() - arguments.len()] {
        [Term::Constant(who)] => format!("At-{who}"),
        _ => atom.name.clone(),
    };
    let rows = rows_named(&name, moments);
    let is_timed = moments == Moments::Present && !rows_named(&name, Moments::All).is_empty();
    require!(
        !rows.is_empty() || !is_timed,
        Syntax,
        "{} needs a time, and a question about a game speaks only of the cave as it is now",
        quoted(&atom.name)
    );
    require!(!rows.is_empty(), Syntax, "{}", unknown(atom, moments));
    if let Some(Term::Constant(name)) = arguments.iter().find(|it| matches!(it, Term::Constant(_)))
    {
        return Err(error!(
            Syntax,
            "{} is no square and no time: variables are in lower case",
            quoted(name)
        ));
    }
    let mut all = Vec::new();
    for &(word, squares, has_time) in &rows {
        // Each square is one argument or two.
        for in_two in 0..1 << squares {
            let of = |square: usize| match in_two >> square & 1 {
                0 => &[Sort::Square][..],
                _ => &[Sort::Column, Sort::Row],
            };
            let sorts = (0..squares).flat_map(of).copied().chain(has_time.then_some(Sort::Time));
            all.push(Signature { word, sorts: sorts.collect() });
        }
    }
    all.retain(|signature| signature.sorts.len() == arguments.len());
    require!(!all.is_empty(), Syntax, "{}", usage(atom, moments));
    Ok(all)
}

/// Says what arguments the atom's predicate takes.
pub fn usage(atom: &Atom, moments: Moments) -> String {
    if atom.name.eq_ignore_ascii_case("At") {
        return "write At(Agent, s, t) or At(Wumpus, s), where s is a square and t a time"
            .to_owned();
    }
    let way = |&(_, squares, has_time): &(&str, usize, bool)| {
        let (words, example) = match (squares, has_time) {
            (0, _) => ("a time", "t"),
            (1, false) => ("a square", "s"),
            (1, true) => ("a square and a time", "s, t"),
            _ => ("two squares", "r, s"),
        };
        format!("{words}, as in {}({example})", atom.name)
    };
    let ways: Vec<_> = rows_named(&atom.name, moments).iter().map(way).collect();
    format!("{} takes {}", atom.name, ways.join(", or "))
}

/// Gives the word of each predicate of this name, with its number of squares and whether it has a time.
fn rows_named(name: &str, moments: Moments) -> Vec<(&'static str, usize, bool)> {
    let has_times = moments == Moments::All;
    let own = if has_times { &OF_A_SQUARE_AND_A_TIME[..] } else { &OF_THE_PRESENT };
    let of_a_time =
        OF_A_TIME.split_whitespace().filter(|_| has_times).map(|word| ((word, 0, ""), true));
    let rows =
        OF_SQUARES.iter().map(|&row| (row, false)).chain(own.iter().map(|&row| (row, has_times)));
    let is_named = |word: &str, others: &str| {
        others.split(' ').chain([word]).any(|it| it.eq_ignore_ascii_case(name))
    };
    let named = rows.chain(of_a_time).filter(|((word, _, others), _)| is_named(word, others));
    named.map(|((word, squares, _), has_time)| (word, squares, has_time)).collect()
}

fn unknown(atom: &Atom, moments: Moments) -> String {
    if atom.name.eq_ignore_ascii_case("At") {
        return usage(atom, moments);
    }
    if atom.arguments.is_empty() && atom.name.starts_with(char::is_lowercase) {
        return format!(
            "{} is a variable, which cannot be true or false by itself: write Pit(s) or r = s",
            quoted(&atom.name)
        );
    }
    let others = match moments {
        Moments::Present => "Safe(s)".to_owned(),
        Moments::All => format!(
            "At(Agent, s, t), OK(s, t), and with a time {}",
            Vec::from_iter(OF_A_TIME.split_whitespace()).join(", ")
        ),
    };
    format!(
        "{} is no predicate of the cave, and first-order logic over other domains is not offered. \
         Use Pit(s), Wumpus(s), Gold(s), Breezy(s), Smelly(s), Adjacent(r, s), {others}",
        quoted(&atom.name)
    )
}
