//! Entailment by the truth table.

use super::{
    Entailment, Problem, Stage,
    script::{Script, StageAndVerdict, conclusion},
    sketch::Mention,
    stage::Row,
};
use crate::{
    error::Result,
    game::narrate::Said,
    logic::{Column, Sentence, Table},
    words::counted,
};

/// Of a longer table, the rows on show are its first models and its first other rows.
const MOST_ROWS: usize = 128;
const MOST_MODELS: usize = 96;

/// Holds a problem's truth table, with a column for each sentence and for the question.
pub struct TruthTable {
    pub table: Table,
    sentences: Vec<Column>,
    question: Column,
    pub models: Column,
}

impl TruthTable {
    /// Evaluates the knowledge base and the question in every model, as TT-ENTAILS? does.
    pub fn of(problem: &Problem) -> Result<Self> {
        let table = Table::over(problem.names.len())?;
        let sentences: Vec<_> = problem.knowledge.iter().map(|said| table.column(said)).collect();
        let all = table.column(&Sentence::Constant(true));
        let models = sentences.iter().fold(all, |models, column| models.and(column));
        Ok(Self { table, sentences, question: table.column(&problem.question), models })
    }

    /// Counts the models of the knowledge base in which the question is true.
    pub fn holding(&self) -> usize {
        self.models.and(&self.question).count()
    }

    /// Returns the verdict, from the question's truth values in the knowledge base's models.
    pub fn verdict(&self) -> Entailment {
        Entailment::of(self.holding() > 0, self.holding() < self.models.count())
    }

    fn row(&self, row: usize, symbols: usize) -> Row {
        let letter = |value| if value { 'T' } else { 'F' };
        Row {
            number: row + 1,
            symbols: (0..symbols).map(|symbol| letter(self.table.value(row, symbol))).collect(),
            sentences: self.sentences.iter().map(|column| letter(column.holds(row))).collect(),
            holds: self.question.holds(row),
            ruled_out_at: self
                .sentences
                .iter()
                .position(|column| !column.holds(row))
                .map(|at| at + 1),
        }
    }

    fn rows_on_show(&self) -> Vec<usize> {
        let rows = 0..self.table.rows();
        let mut shown: Vec<_> =
            rows.clone().filter(|&row| self.models.holds(row)).take(MOST_MODELS).collect();
        let others: Vec<_> =
            rows.filter(|row| !shown.contains(row)).take(MOST_ROWS - shown.len()).collect();
        shown.extend(others);
        shown.sort_unstable();
        shown
    }
}

const ALGORITHM: &[&str] = &[
    "Write a row for each way to set the symbols.",
    "Work out each sentence in each row.",
    "The rows where all are true are the models.",
    "Work out α.",
    "KB entails α if it is true in every model.",
];

pub fn write_steps(problem: &Problem, script: &mut Script) -> StageAndVerdict {
    let (truths, symbols) = (TruthTable::of(problem)?, problem.names.len());
    script.algorithm = ALGORITHM;
    let rows = truths.table.rows();
    let part = if rows > MOST_ROWS {
        format!(", and {MOST_ROWS} of them are shown")
    } else {
        String::new()
    };
    let rest = format!(
        " Each is one way to make the {} true (T) or false (F){part}.",
        counted(symbols, "symbol")
    );
    script.say(
        Said::new(format!("{}.", counted(rows, "row")), rest),
        (0..symbols).map(Mention::symbol),
    );

    script.line = 1;
    let mut left = truths.table.column(&Sentence::Constant(true));
    for ((sentence, column), index) in problem.knowledge.iter().zip(&truths.sentences).zip(0..) {
        let before = left.count();
        left = left.and(column);
        let effect = match before - left.count() {
            0 => "It is true in every row that is left, so it rules none out.".to_owned(),
            gone => format!(
                "It is false in {gone} of the rows that were left, and rules them out, which leaves {}.",
                left.count()
            ),
        };
        let lead = format!("{} is {}.", problem.label(index), problem.quote(sentence));
        script.say(Said::new(lead, format!(" {effect}")), Mention::all_in(sentence));
    }
    let models = truths.models.count();
    let rest =
        " A model of the knowledge base is a row in which every one of its sentences is true.";
    script.line = 2;
    let models_at = script.say(Said::new(format!("{}.", counted(models, "model")), rest), []);
    let rest = format!(
        " α is {}, and only its values in the models matter.",
        problem.quote(&problem.question)
    );
    script.line = 3;
    let asked_at =
        script.say(Said::new("Now the question.", rest), Mention::all_in(&problem.question));
    script.line = 4;
    let (words, verdict) = conclusion(models, truths.holding(), "model");
    script.say(words, Mention::at_verdict(&problem.question, verdict));

    let rows = truths.rows_on_show().into_iter().map(|row| truths.row(row, symbols)).collect();
    let symbols = problem.names.iter().map(|name| name.standard.to_string()).collect();
    Ok((Stage::Table { symbols, rows, models_at, asked_at }, Some(verdict)))
}
