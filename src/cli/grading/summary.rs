//! The table that the lecturer sees at the end.

use super::{graded::Graded, scale::Scale};
use crate::{course::arena::AgentReport, words::printable};

const WIDEST_NAME: usize = 32;

/// One line of the table.
pub struct SummaryLine {
    name: String,
    /// The mean, the mark for play, the mark for the axioms, and the total.
    figures: [Option<f64>; 4],
    note: String,
}

impl SummaryLine {
    pub fn of(graded: &Graded) -> Self {
        let late = if graded.student.is_late == Some(true) { " (late)" } else { "" };
        let figures = [
            graded.play.sure_report().map(|report| report.agents[0].mean),
            graded.play.sure_mark(),
            graded.axioms_mark(),
            graded.total(),
        ];
        let id = graded.student.id.as_ref().map_or(String::new(), |id| format!(" {id}"));
        Self {
            name: printable(&graded.student.name) + &id + late,
            figures,
            note: graded.notes().join(" "),
        }
    }

    pub fn to_compare(name: &str, agent: &AgentReport, scale: Scale) -> Self {
        let figures = [Some(agent.mean), Some(scale.mark(scale.score(agent).mean)), None, None];
        Self { name: name.to_owned(), figures, note: String::new() }
    }

    fn is_held(&self) -> bool {
        self.figures[3].is_none()
    }

    pub fn has_no_mark(&self) -> bool {
        self.figures[3].is_none_or(|total| total == 0.0)
    }

    pub fn has_axioms(&self) -> bool {
        self.figures[2].is_some()
    }
}

/// The marks that the lecturer has to decide, each with its cause and what its readings earn.
pub fn held(class: &[SummaryLine]) -> Option<String> {
    let held: Vec<_> = class.iter().filter(|line| line.is_held()).collect();
    let rows: String = held.iter().map(|line| format!("\n{}: {}", line.name, line.note)).collect();
    (!held.is_empty())
        .then(|| format!("\nHeld for you to decide, {} of {}:{rows}", held.len(), class.len()))
}

/// The class, and then the agents to compare it with.
pub fn table(class: &[SummaryLine], others: &[SummaryLine], scale: Scale) -> String {
    let columns = if class.iter().any(SummaryLine::has_axioms) { 4 } else { 2 };
    let names = class.iter().chain(others).map(|line| line.name.chars().count());
    let width = names.max().unwrap_or(0).clamp("On the same caves".len(), WIDEST_NAME);
    let row = |name: &str, cells: [String; 4], note: &str| {
        let cells: String = cells[..columns].iter().map(|cell| format!("{cell:>9}")).collect();
        format!("{name:<width$}{cells}  {note}").trim_end().to_owned() + "\n"
    };
    let part = |title: &str, headings: [&str; 4], lines: &[SummaryLine]| {
        let cell = |figure: Option<f64>| figure.map_or(String::new(), |it| format!("{it:.1}"));
        let rows = lines.iter().map(|line| {
            let note = if line.is_held() && !line.note.is_empty() { "Held." } else { &line.note };
            row(&line.name, line.figures.map(cell), note)
        });
        row(title, headings.map(str::to_owned), "") + &rows.collect::<String>() + "\n"
    };
    let class = part("Submission", ["Mean", "Mark", "Axioms", "Total"], class);
    format!("{class}{}{scale}", part("On the same caves", ["Mean", "Mark", "", ""], others))
}
