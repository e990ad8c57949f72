//! The marks of a class, with a row for every hand-in and for everything else that was given.

use super::{Paper, Set, Upload, hand_ins::Entry};
use crate::{
    data::view_type,
    error::{Result, error, quoted, require},
    game::formats::spreadsheet::{as_text, csv_writer},
    words::counted,
};

view_type! {
    /// Holds the marks of a whole class for one homework set.
    pub struct MarkedClass {
        /// One for each question, and one for the total.
        pub headings: Vec<String>,
        /// In the order of their IDs.
        pub rows: Vec<MarkedPaper>,
        /// In the order in which they were given.
        pub unmarked: Vec<Unmarked>,
        /// How many there are of each.
        pub summary: String,
        pub csv: String,
    }

    pub struct MarkedPaper {
        pub id: String,
        /// One for each heading.
        pub marks: Vec<usize>,
        /// The hand-in's own code, from which its corrections are made.
        pub code: String,
        /// The name of its page of corrections, which no other row has.
        pub file: String,
        pub source: String,
        /// It is empty unless another row has the same ID.
        pub note: String,
    }

    /// A row, a file or a hand-in that has no marks.
    pub struct Unmarked {
        pub source: String,
        pub why: String,
    }
}

impl MarkedClass {
    /// Marks the uploaded papers, or fails if the secret is not that of the set.
    pub fn of(set: &Set, secret: &str, uploads: &[Upload]) -> Result<Self> {
        require!(set.is_opened_by(secret), Invalid, "the secret is not that of this set");
        let (mut papers, mut unmarked) = (Vec::new(), Vec::new());
        for Entry { source, paper } in uploads.iter().flat_map(Upload::entries) {
            match paper.and_then(|paper| objection(&paper, set, &papers).map_or(Ok(paper), Err)) {
                Ok(paper) => papers.push((paper, source)),
                Err(why) => unmarked.push(Unmarked { source, why }),
            }
        }
        papers.sort_by_key(|(paper, _)| paper.student());
        let (mut rows, mut worths) = (Vec::new(), Vec::new());
        for same in papers.chunk_by(|(one, _), (other, _)| one.student() == other.student()) {
            let note = match same.len() {
                1 => String::new(),
                count => format!("This ID has {count} different hand-ins. Keep one."),
            };
            let tasks = same[0].0.tasks()?;
            worths = with_total(tasks.iter().map(|task| task.worth()).collect());
            for (paper, source) in same {
                let marks =
                    tasks.iter().zip(&paper.answers).map(|(task, answer)| task.mark(answer));
                rows.push(MarkedPaper {
                    id: paper.id.clone(),
                    marks: with_total(marks.collect::<Result<_>>()?),
                    code: paper.code(),
                    file: file_name(&paper.id, &rows),
                    source: source.clone(),
                    note: note.clone(),
                });
            }
        }
        let names: Vec<_> = (1..=set.kinds.len())
            .map(|number| format!("Q{number}"))
            .chain(["Total".to_owned()])
            .collect();
        let headings =
            names.iter().zip(worths).map(|(name, worth)| format!("{name} of {worth}")).collect();
        let csv = write_csv(&names, &rows, &unmarked)
            .map_err(|cause| error!(Invalid, "the CSV could not be written: {cause}"))?;
        let summary = format!(
            "Marked: {}. Rows and files with no marks: {}.",
            counted(rows.len(), "hand-in"),
            unmarked.len()
        );
        Ok(Self { headings, rows, unmarked, summary, csv })
    }
}

/// Why the paper is not to be marked, given the papers that are, each with its source.
fn objection(paper: &Paper, set: &Set, marked: &[(Paper, String)]) -> Option<String> {
    let id = quoted(&paper.id);
    if paper.id.is_empty() {
        Some("This is a class’s link, with no ID and no answers.".to_owned())
    } else if paper.set != *set {
        Some(format!(
            "The hand-in of {id} is for another set: {}. Open that set, and add it there.",
            paper.set.title()
        ))
    } else {
        let (_, source) = marked.iter().find(|(known, _)| known == paper)?;
        Some(format!("This is a copy of the hand-in of {id}, which is marked from {source}."))
    }
}

fn with_total(mut marks: Vec<usize>) -> Vec<usize> {
    marks.push(marks.iter().sum());
    marks
}

/// A name that every system takes, and that differs from the earlier ones by more than its case.
fn file_name(id: &str, earlier: &[MarkedPaper]) -> String {
    let stem = id.to_lowercase().replace(|next: char| !next.is_alphanumeric(), "-");
    let (mut name, mut number) = (format!("corrections-{stem}.html"), 1);
    while earlier.iter().any(|row| row.file == name) {
        number += 1;
        name = format!("corrections-{stem} ({number}).html");
    }
    name
}

fn write_csv(names: &[String], rows: &[MarkedPaper], unmarked: &[Unmarked]) -> csv::Result<String> {
    let mut csv = csv_writer(Vec::new());
    let mut write = |id: &str, marks: Vec<String>, rest: [&str; 4]| {
        csv.write_record([as_text(id)].into_iter().chain(marks).chain(rest.map(as_text)))
    };
    let headings = names.iter().map(|name| name.to_lowercase()).collect();
    write("id", headings, ["corrections", "note", "source", "status"])?;
    for MarkedPaper { id, marks, file, source, note, .. } in rows {
        let status = if note.is_empty() { "marked" } else { "duplicate" };
        write(id, marks.iter().map(usize::to_string).collect(), [file, note, source, status])?;
    }
    for Unmarked { source, why } in unmarked {
        write("", vec![String::new(); names.len()], ["", why, source, "unmarked"])?;
    }
    csv.flush()?;
    Ok(String::from_utf8_lossy(csv.get_ref()).into_owned())
}
