//! Marks whatever hand-ins can be found in some texts.

use super::{Paper, Set, Task, paper::PREFIX};
use crate::{
    error::{Result, error, quoted, require},
    formats::spreadsheet::{as_text, csv_writer},
    narrate::words::{counted, listed},
    scene::view_type,
};

/// A hand-in is looked for on this many lines below the one where it begins.
const MOST_WRAPS: usize = 40;

/// A file, or what was pasted.
#[derive(Debug, Clone, serde::Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Upload {
    pub name: String,
    pub text: String,
}

view_type! {
    pub struct MarkedClass {
        /// One for each question, and one for the total.
        pub headings: Vec<String>,
        /// In the order of their IDs.
        pub rows: Vec<MarkedPaper>,
        /// What could not be marked, or needs the lecturer's eye.
        pub problems: Vec<String>,
        pub csv: String,
    }

    pub struct MarkedPaper {
        pub id: String,
        /// One for each heading.
        pub marks: Vec<usize>,
        /// It shows each mistake.
        pub link: String,
        pub note: String,
    }
}

impl MarkedClass {
    /// `page` is the address that the links begin with.
    pub fn of(set: &Set, secret: &str, uploads: &[Upload], page: &str) -> Result<Self> {
        require!(set.is_opened_by(secret), Invalid, "the secret is not that of this set");
        let (mut papers, mut problems) = papers_in(uploads, set);
        papers.sort_by_key(|(paper, _)| paper.student());
        let (mut rows, mut worths) = (Vec::new(), Vec::new());
        for same in papers.chunk_by(|(one, _), (other, _)| one.student() == other.student()) {
            if same.len() > 1 {
                let places = listed(same.iter().map(|(_, place)| place), "and");
                let id = quoted(&same[0].0.id);
                problems.push(format!(
                    "The ID {id} has {}, in {places}. Each has a row: keep one.",
                    counted(same.len(), "different hand-in")
                ));
            }
            let tasks = same[0].0.tasks()?;
            worths = with_total(tasks.iter().map(Task::worth).collect());
            for (paper, place) in same {
                let marks =
                    tasks.iter().zip(&paper.answers).map(|(task, answer)| task.mark(answer));
                let work = [("learn", "homework"), ("work", &paper.code()), ("secret", secret)];
                rows.push(MarkedPaper {
                    id: paper.id.clone(),
                    marks: with_total(marks.collect::<Result<_>>()?),
                    link: format!(
                        "{page}#{}",
                        form_urlencoded::Serializer::new(String::new()).extend_pairs(work).finish()
                    ),
                    note: if same.len() > 1 {
                        format!("One of {} with this ID, from {place}", same.len())
                    } else {
                        String::new()
                    },
                });
            }
        }
        let names: Vec<_> = (1..=set.kinds.len())
            .map(|number| format!("Q{number}"))
            .chain(["Total".to_owned()])
            .collect();
        let headings =
            names.iter().zip(worths).map(|(name, worth)| format!("{name} of {worth}")).collect();
        let csv = write_csv(&names, &rows)
            .map_err(|cause| error!(Invalid, "the CSV could not be written: {cause}"))?;
        Ok(Self { headings, rows, problems, csv })
    }
}

fn with_total(mut marks: Vec<usize>) -> Vec<usize> {
    marks.push(marks.iter().sum());
    marks
}

/// The set's papers, each once and with the place where it was found, and what else was found.
fn papers_in(uploads: &[Upload], set: &Set) -> (Vec<(Paper, String)>, Vec<String>) {
    let (mut papers, mut problems) = (Vec::<(Paper, String)>::new(), Vec::new());
    for Upload { name, text } in uploads {
        if !text.contains(PREFIX) && !text.trim().is_empty() {
            problems.push(format!("There is no hand-in in {name}."));
        }
        let lines: Vec<&str> = text.lines().collect();
        for (line, number) in lines.iter().zip(1..) {
            let place = if text.trim().contains('\n') {
                format!("line {number} of {name}")
            } else {
                name.clone()
            };
            for (start, _) in line.match_indices(PREFIX) {
                // The prefix may occur by chance inside a code. That is not the start of another.
                if line[..start]
                    .rsplit(is_past)
                    .next()
                    .is_some_and(|before| before.contains(PREFIX))
                {
                    continue;
                }
                match read_wrapped(&line[start..], &lines[number..]) {
                    None => problems.push(format!("The link in {place} is damaged or cut short.")),
                    Some(paper) if paper.set != *set => problems.push(format!(
                        "The link of {} in {place} is for another set, {}called {}. To mark it, \
                         choose that set above, or open that set’s link for marking.",
                        quoted(&paper.id),
                        if paper.set.name == set.name { "also " } else { "" },
                        quoted(&paper.set.name)
                    )),
                    Some(paper) if paper.id.is_empty() => problems.push(format!(
                        "The link in {place} is the class’s own, with no ID and no answers."
                    )),
                    Some(paper) if papers.iter().all(|(known, _)| *known != paper) => {
                        papers.push((paper, place.clone()))
                    }
                    Some(_) => {}
                }
            }
        }
    }
    // A page of HTML has each link twice.
    problems.dedup();
    (papers, problems)
}

/// Whether the character cannot be part of a hand-in's code.
fn is_past(next: char) -> bool {
    !next.is_ascii_alphanumeric() && !"-_".contains(next)
}

/// The paper whose code begins the line. An e-mail may have wrapped the code over the lines below,
/// and quoted them. The code's checksum tells where it ends.
fn read_wrapped(line: &str, below: &[&str]) -> Option<Paper> {
    let below = below.iter().take(MOST_WRAPS).map(|line| line.trim_start_matches(['>', ' ', '\t']));
    let mut code = String::new();
    std::iter::once(line).chain(below).find_map(|part| {
        code.extend(part.split(is_past).next());
        Paper::read(&code).ok()
    })
}

fn write_csv(names: &[String], rows: &[MarkedPaper]) -> csv::Result<String> {
    let mut csv = csv_writer(Vec::new());
    let names = names.iter().map(|name| name.to_lowercase());
    csv.write_record(
        ["id".to_owned()].into_iter().chain(names).chain(["link", "note"].map(str::to_owned)),
    )?;
    for MarkedPaper { id, marks, link, note } in rows {
        let marks = marks.iter().map(usize::to_string);
        csv.write_record(
            [as_text(id)].into_iter().chain(marks).chain([link.clone(), note.clone()]),
        )?;
    }
    csv.flush()?;
    Ok(String::from_utf8_lossy(csv.get_ref()).into_owned())
}
