//! The folder of results. It is brought up to date after each submission, so that a run which is
//! stopped keeps what it has.

use std::{
    collections::{BTreeMap, HashSet},
    fs::{self, File},
    path::{Path, PathBuf},
};

use anyhow::{Context, Result};

use super::{feedback, files::name_of, graded::Graded, layouts::Student, submission::Submission};
use crate::{
    cli::{csv_file::cannot_write, say_aside},
    game::formats::spreadsheet::{as_text, csv_writer},
    words::printable,
};

const GRADEBOOK: &str = "gradebook.csv";
pub const IMPORT: &str = "import.csv";
const HEADER: &str = "name,games,mean,luck_free,win_rate,death_rate,forfeits,unsound,id,late,beliefs,mark,note,axioms,total,status\n";
/// File systems allow a name 255 bytes, and a path on Windows has little more.
const LONGEST_NAME: usize = 120;

pub struct Gradebook {
    folder: PathBuf,
    /// The file name of each submission's page.
    pages: Vec<String>,
    /// The lines so far, by the submission's place.
    rows: BTreeMap<usize, String>,
}

impl Gradebook {
    /// Finds out now whether every file can be written, and puts an earlier run's grades aside.
    pub fn prepare(folder: &Path, submissions: &[Submission]) -> Result<Self> {
        let mut taken = HashSet::new();
        let pages = submissions.iter().map(|each| page_name(&each.student, &mut taken)).collect();
        let book = Self { folder: folder.to_owned(), pages, rows: BTreeMap::new() };
        let fixed = [GRADEBOOK, IMPORT].into_iter();
        fixed
            .chain(book.pages.iter().map(String::as_str))
            .try_for_each(|name| check_writable(&folder.join(name)))?;
        for entry in folder.read_dir()?.flatten() {
            let name = name_of(&entry.path());
            if name.ends_with(".html") && !taken.contains(&name.to_lowercase()) {
                say_aside!(
                    "warning: {} is left from before, and is not of this run",
                    printable(&name)
                );
            }
        }
        let earlier = |number: usize, name: &str| folder.join(format!("earlier-{number}-{name}"));
        let number = (1..).find(|&number| !earlier(number, GRADEBOOK).exists()).unwrap_or_default();
        for name in [GRADEBOOK, IMPORT].into_iter().filter(|name| folder.join(name).exists()) {
            fs::rename(folder.join(name), earlier(number, name))?;
        }
        book.save()?;
        Ok(book)
    }

    pub fn add(&mut self, place: usize, graded: &Graded) -> Result<()> {
        self.rows.insert(place, row(graded)?);
        let page = self.folder.join(&self.pages[place]);
        fs::write(&page, feedback::page(graded)).with_context(|| cannot_write(&page))?;
        // A spreadsheet may have the file locked just now. The last save says so if it still has.
        let _ = self.save();
        Ok(())
    }

    pub fn save(&self) -> Result<()> {
        let (path, draft) = (self.folder.join(GRADEBOOK), self.folder.join("gradebook.new.csv"));
        let text: String =
            [HEADER].into_iter().chain(self.rows.values().map(String::as_str)).collect();
        fs::write(&draft, for_excel(text)).with_context(|| cannot_write(&draft))?;
        fs::rename(&draft, &path).with_context(|| {
            format!("{}, so the grades are in {}", cannot_write(&path), draft.display())
        })
    }
}

/// Excel garbles a name such as José unless a byte-order mark comes first. Scripts that do not
/// expect one get none while all the text is ASCII.
pub fn for_excel(text: String) -> String {
    if text.is_ascii() { text } else { format!("\u{feff}{text}") }
}

fn check_writable(path: &Path) -> Result<()> {
    let check = || match path.exists() {
        true => File::options().append(true).open(path).map(drop),
        false => File::create(path).and_then(|_| fs::remove_file(path)),
    };
    check().with_context(|| cannot_write(path))
}

/// A name that no other page has, even where upper and lower case are the same.
fn page_name(student: &Student, taken: &mut HashSet<String>) -> String {
    let mut name = printable(&student.name).replace(['/', '\\'], "_");
    while name.len() > LONGEST_NAME {
        name.pop();
    }
    name.extend(student.id.as_ref().map(|id| format!("_{id}")));
    let mut names = (1..).map(|count| match count {
        1 => format!("{name}.html"),
        _ => format!("{name} ({count}).html"),
    });
    names.find(|name| taken.insert(name.to_lowercase())).unwrap_or_default()
}

fn row(graded: &Graded) -> Result<String> {
    fn cell(value: Option<impl ToString>) -> String {
        value.map(|value| value.to_string()).unwrap_or_default()
    }
    let (student, agent) =
        (&graded.student, graded.play.sure_report().map(|report| &report.agents[0]));
    let mut line = csv_writer(Vec::new());
    line.write_record([
        as_text(&student.name),
        agent.map_or(0, |agent| agent.games).to_string(),
        cell(agent.map(|agent| agent.mean)),
        cell(agent.and_then(|agent| agent.luck_free).map(|score| score.mean)),
        cell(agent.map(|agent| agent.win_rate)),
        cell(agent.map(|agent| agent.death_rate)),
        cell(agent.map(|agent| agent.forfeits)),
        cell(agent.map(|agent| agent.unsound)),
        cell(student.id.as_deref().map(as_text)),
        cell(student.is_late),
        cell(agent.map(|agent| agent.beliefs)),
        cell(graded.play.sure_mark()),
        as_text(&graded.notes().join(" ")),
        cell(graded.axioms_mark()),
        cell(graded.total()),
        graded.status().to_owned(),
    ])?;
    Ok(String::from_utf8(line.into_inner()?)?)
}
