//! `logic`: the book's methods, on any sentences.

mod chaining;
mod lessons;
mod walksat;

use std::{
    fs::File,
    io::Read,
    path::{Path, PathBuf},
};

use anyhow::{Context, Result, ensure};
use clap::{Args, ValueEnum};
use serde_json::{Value, json};

use super::{say, say_aside, terminal::with_caret};
use crate::{
    ErrorKind,
    course::lessons::{Chaining, Lesson, Method, Problem},
    game::formats::Texts,
    logic::lines_of,
    world::cave::Seed,
};

/// In bytes.
const LARGEST_KNOWLEDGE: usize = 50_000_000;

#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum Algorithm {
    Table,
    Cnf,
    Resolution,
    Dpll,
    Forward,
    Backward,
    Walksat,
}

#[derive(Args)]
pub struct Logic {
    /// How to reason
    method: Algorithm,
    /// The question, such as "Rain => Wet" or "A, A => B |= B", over any names; for cnf, what to convert
    #[arg(allow_hyphen_values = true)]
    formula: String,
    /// The knowledge base, or - for standard input: a sentence a line, or a DIMACS file
    #[arg(long, value_name = "FILE")]
    kb: Option<PathBuf>,
    /// For walksat, a number or any text that fixes its random choices [default: 1]
    #[arg(long)]
    seed: Option<String>,
    /// Print JSON
    #[arg(long)]
    json: bool,
}

impl Logic {
    pub fn run(self) -> Result<()> {
        ensure!(
            self.seed.is_none() || self.method == Algorithm::Walksat,
            "only walksat takes a --seed"
        );
        let file = self.kb.as_ref().map(|path| path.display().to_string()).unwrap_or_default();
        let kb =
            self.kb.as_deref().map_or(Ok(String::new()), read_sentences).context(file.clone())?;
        let texts = Texts { kb, ask: self.formula.clone(), ..Texts::default() };
        let with_place = |error: crate::Error| match error.place().and_then(|place| place.line) {
            Some(line) => with_caret(&error, lines_of(&texts.kb).nth(line - 1).unwrap_or(""))
                .context(file.clone()),
            None => with_caret(&error, &texts.ask),
        };
        let problem = Problem::read_of_any_size(&texts.kb, &texts.ask).map_err(with_place)?;
        if self.kb.is_some() && problem.lines.is_empty() {
            say_aside!("warning: {file} holds no sentences");
        }
        let caution = if self.method == Algorithm::Cnf {
            problem.reading_caution()
        } else {
            problem.caution()
        };
        if let Some(caution) = caution {
            say_aside!("warning: {caution}");
        }
        let seed = Seed::from_text(self.seed.as_deref().unwrap_or("1"));
        let chaining = || Chaining::of(&problem).map_err(with_place);
        let (json, text) = match self.method {
            Algorithm::Forward => return chaining::forward(&chaining()?, self.json),
            Algorithm::Backward => return chaining::backward(&chaining()?, self.json),
            Algorithm::Walksat => walksat::run(&problem, seed)?,
            Algorithm::Table => self.lesson(Method::Table, lessons::table, &problem, &texts)?,
            Algorithm::Cnf => self.lesson(Method::Cnf, lessons::cnf, &problem, &texts)?,
            Algorithm::Resolution => {
                self.lesson(Method::Resolution, lessons::resolution, &problem, &texts)?
            }
            Algorithm::Dpll => self.lesson(Method::Dpll, lessons::dpll, &problem, &texts)?,
        };
        say!("{}", if self.json { json.to_string() } else { text });
        Ok(())
    }

    /// Gives the result as JSON or as text, and leaves the other empty. Making both could fail on a
    /// size limit of the form that was not asked for.
    fn lesson(
        &self,
        method: Method,
        to_json: fn(&Problem) -> crate::error::Result<Value>,
        problem: &Problem,
        texts: &Texts,
    ) -> Result<(Value, String)> {
        let shown = match self.json {
            true => Problem::read(&texts.kb, &texts.ask)
                .and_then(|problem| to_json(&problem))
                .map(|json| (json, String::new())),
            false => {
                Lesson::of(method, texts).map(|lesson| (Value::Null, lessons::to_text(&lesson)))
            }
        };
        match shown {
            Err(error) if matches!(error.kind(), ErrorKind::TooLarge | ErrorKind::TooHard) => {
                ensure!(
                    matches!(method, Method::Dpll | Method::Cnf),
                    "{error}. For the verdict alone, dpll takes a problem of any size"
                );
                ensure!(method == Method::Dpll, error);
                let verdict = problem.verdict()?;
                say_aside!("warning: the steps are left out, since {error}");
                Ok((json!({ "verdict": verdict, "trace": [] }), format!("Verdict: {verdict}")))
            }
            shown => Ok(shown?),
        }
    }
}

/// A file of sentences, or for `-`, standard input.
pub fn read_sentences(path: &Path) -> Result<String> {
    let stream: Box<dyn Read> = if path.as_os_str() == "-" {
        Box::new(std::io::stdin())
    } else {
        Box::new(File::open(path)?)
    };
    let mut bytes = Vec::new();
    stream.take(LARGEST_KNOWLEDGE as u64 + 1).read_to_end(&mut bytes)?;
    ensure!(bytes.len() <= LARGEST_KNOWLEDGE, "a knowledge base is at most 50 MB");
    Ok(encoding_rs::UTF_8.decode(&bytes).0.into_owned())
}
