//! Reads DIMACS CNF, the format of SAT solvers and of their benchmarks.
//!
//! Variable 7 is the symbol `X7`, unless a comment such as `c 7 P1,2` gives it a name.

use rustc_hash::{FxHashMap, FxHashSet};

use super::{Literal, Names, NumberedSentence, Scanner, Sentence, spelling::read_name};
use crate::{
    error::{Place, Result, error, quoted},
    words::counted,
};

/// Tests whether the lines are DIMACS CNF. No sentence begins with the two names `p` and `cnf`.
pub fn recognises(lines: &[&str]) -> bool {
    lines.iter().any(|line| is_header(line))
}

fn is_header(line: &str) -> bool {
    line.split_whitespace().take(2).eq(["p", "cnf"])
}

pub fn read(lines: &[&str], names: &mut Names) -> Result<Vec<NumberedSentence>> {
    let given = given_names(lines);
    let (mut sentences, mut clause, mut header) = (Vec::new(), Vec::new(), None);
    // SATLIB's files end with a line that holds only %, and then a 0 that is no clause.
    for (line, number) in lines.iter().zip(1..).take_while(|(line, _)| line.trim() != "%") {
        if is_header(line) {
            header = Some((line, number));
        }
        if is_header(line) || line.trim_start().starts_with('c') {
            continue;
        }
        for word in line.split_whitespace() {
            let value: i32 = word.parse().map_err(|_| {
                let column =
                    line[..word.as_ptr().addr() - line.as_ptr().addr()].chars().count() + 1;
                error!(
                    Syntax,
                    "{} is not a number: a DIMACS clause is written as in 1 -2 0",
                    quoted(word)
                )
                .at(Place { line: Some(number), column })
            })?;
            if value == 0 {
                sentences.push((Sentence::Or(std::mem::take(&mut clause)), number));
                continue;
            }
            let variable = value.unsigned_abs();
            let name = given.get(&variable).cloned().unwrap_or_else(|| format!("X{variable}"));
            let symbol = names.symbol(name.clone(), &name);
            clause.push(Literal { symbol, holds: value > 0 }.into());
        }
    }
    sentences.extend((!clause.is_empty()).then_some((Sentence::Or(clause), lines.len())));
    // A file that was cut short would otherwise pass for an easier problem.
    let (header, number) = header.unwrap_or((&"", 1));
    match header.split_whitespace().nth(3).and_then(|count| count.parse::<usize>().ok()) {
        Some(count) if count == sentences.len() => Ok(sentences),
        Some(count) => Err(error!(
            Syntax,
            "the header announces {}, but the file has {}",
            counted(count, "clause"),
            sentences.len()
        )),
        None => {
            Err(error!(Syntax, "the header counts the variables and the clauses, as in p cnf 3 2"))
        }
    }
    .map_err(|error| error.at(Place { line: Some(number), column: 1 }))
}

/// A name counts only if it cannot make two variables one symbol.
fn given_names(lines: &[&str]) -> FxHashMap<u32, String> {
    let mut taken = FxHashSet::default();
    let read = |line: &&str| {
        let ["c", variable, name] = line.split_whitespace().collect::<Vec<_>>()[..] else {
            return None;
        };
        let mut text = Scanner::new(name);
        let name = read_name(&mut text).ok().filter(|_| text.rest().is_empty())?;
        let is_like_a_number =
            name.strip_prefix('X').is_some_and(|rest| rest.parse::<u32>().is_ok());
        // The comment `c 3 clauses` names nothing.
        let is_a_word = name.len() > 1 && name.chars().all(char::is_lowercase);
        (!is_like_a_number && !is_a_word && taken.insert(name.clone()))
            .then_some((variable.parse().ok()?, name))
    };
    lines.iter().filter_map(read).collect()
}
