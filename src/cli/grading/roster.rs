//! The students whom an export lists, and which of them a submission belongs to.

use super::{
    download::Submission,
    layouts::{Platform, Student, is_number},
    table::Table,
};

pub const NAMES: [&str; 8] =
    ["Student", "Name", "LastName", "FirstName", "Full name", "First name", "Last name", "Surname"];
pub const LOGINS: [&str; 8] = [
    "SIS Login ID",
    "SIS User ID",
    "ID number",
    "Email address",
    "Email",
    "Username",
    "Student ID",
    "OrgDefinedId",
];

pub struct Roster {
    /// The platform whose numbers for students it has, which are also in that platform's downloads.
    pub platform: Option<Platform>,
    students: Vec<Listed>,
    /// If the export is in an unknown encoding, only the ASCII letters of its names can be compared.
    is_utf8: bool,
}

struct Listed {
    row: usize,
    id: Option<String>,
    name: String,
    logins: Vec<String>,
    /// On Moodle's worksheet, one of these cells has the student's team, whatever its title is.
    details: Vec<String>,
}

/// Moodle's worksheet begins each row with "Participant 7", in any language.
fn participant(cell: &str) -> Option<&str> {
    let number = cell.trim_start_matches(|c: char| !c.is_ascii_digit());
    let word = cell.strip_suffix(number)?;
    (is_number(number) && (word.len() > 4 || !word.is_ascii())).then_some(number)
}

fn is_worksheet(table: &Table) -> bool {
    let is_about_student = NAMES.iter().chain(&LOGINS).any(|&title| table.place(title) == Some(0));
    !is_about_student
        && participant(table.title(0)).is_none()
        && !table.rows().is_empty()
        && table.rows().all(|row| participant(table.cell(row, 0)).is_some())
}

impl Roster {
    /// Whether the table's first line is a header under which students are listed.
    pub fn is_header(table: &Table) -> bool {
        let has_names = NAMES.iter().chain(&LOGINS).any(|title| table.place(title).is_some());
        table.row(0).filter(|title| !title.is_empty()).count() > 1
            && (has_names || is_worksheet(table))
    }

    /// `marks` is the column for the marks.
    pub fn of(table: &Table, marks: usize) -> Self {
        let id_column = table.place("ID").filter(|_| !is_worksheet(table));
        let platform = match is_worksheet(table) {
            true => Some(Platform::Moodle),
            false => id_column.map(|_| Platform::Canvas),
        };
        let listed = |row: usize| {
            let cells = |titles: &[&str]| -> Vec<String> {
                let places = titles.iter().filter_map(|title| table.place(title));
                places
                    .map(|place| table.cell(row, place).to_owned())
                    .filter(|it| !it.is_empty())
                    .collect()
            };
            let (mut name, logins) = (cells(&NAMES).join(" "), cells(&LOGINS));
            let (mut id, mut details) = (None, Vec::new());
            if let Some(column) = id_column {
                // Canvas has rows that are about the assignments, and those have no ID.
                id = Some(Some(table.cell(row, column)).filter(|id| is_number(id))?);
            } else if platform == Some(Platform::Moodle) {
                id = participant(table.cell(row, 0));
                details = table.row(row).take(marks).map(str::to_owned).collect();
                // Under anonymous marking the second column is the status, which students share.
                if name.is_empty() && table.title(0) != "Identifier" {
                    name = table.cell(row, 1).to_owned();
                }
            }
            let is_somebody = id.is_some() || !name.is_empty() || !logins.is_empty();
            is_somebody.then(|| Listed { row, id: id.map(Into::into), name, logins, details })
        };
        Self {
            platform,
            students: table.rows().filter_map(listed).collect(),
            is_utf8: table.is_utf8,
        }
    }

    /// The numbers of the rows that are about students.
    pub fn students(&self) -> impl Iterator<Item = usize> {
        self.students.iter().map(|student| student.row)
    }

    pub fn name(&self, row: usize) -> String {
        let student = self.students.iter().filter(|student| student.row == row);
        let names =
            student.flat_map(|it| [&it.name].into_iter().chain(&it.logins).chain(&it.details));
        names.into_iter().find(|name| !name.is_empty()).cloned().unwrap_or_default()
    }

    /// A name's words in lower case and in alphabetical order, without the signs that platforms drop
    /// from the names of files.
    fn words(&self, name: &str) -> Vec<String> {
        let is_compared = |c: &char| c.is_alphanumeric() && (self.is_utf8 || c.is_ascii());
        let letters =
            |word: &str| word.chars().filter(is_compared).collect::<String>().to_lowercase();
        let mut words: Vec<String> = name.split([' ', ',', '_', '-']).map(letters).collect();
        words.retain(|word| !word.is_empty());
        words.sort();
        words
    }

    /// Whether every word of the listed name is in the submission's. Canvas runs the words together,
    /// and Moodle may put more in front of them.
    fn is_named(&self, listed: &Listed, student: &Student) -> bool {
        let own = self.words(&student.name).concat();
        self.words(&listed.name).iter().all(|word| own.contains(word))
    }

    fn with_id(&self, student: &Student) -> Option<&Listed> {
        let is_comparable = student.id.is_some() && student.platform == self.platform;
        self.students.iter().find(|listed| is_comparable && listed.id == student.id)
    }

    pub fn lists(&self, student: &Student) -> bool {
        self.with_id(student).is_some()
    }

    pub fn has_name_of(&self, student: &Student) -> bool {
        self.with_id(student).is_some_and(|listed| self.is_named(listed, student))
    }

    /// The student's row, or the rows of a team's members. An error says why that is not sure.
    fn find(&self, student: &Student) -> Result<Vec<usize>, String> {
        let own = self.words(&student.name);
        let is_own = |name: &String| !own.is_empty() && self.words(name) == own;
        if self.platform.is_some() && student.platform == self.platform {
            // Moodle numbers teams and students separately, so a team's number is some stranger's too.
            let is_member =
                |it: &&Listed| it.details.iter().any(|cell| *cell != it.name && is_own(cell));
            let team: Vec<usize> =
                self.students.iter().filter(is_member).map(|it| it.row).collect();
            let is_anonymous = |it: &Listed| {
                it.details
                    .first()
                    .is_some_and(|cell| self.words(cell).concat().contains(&own.concat()))
            };
            return match self.with_id(student) {
                _ if !team.is_empty() => Ok(team),
                None => Ok(Vec::new()),
                Some(listed) if self.platform == Some(Platform::Canvas) => Ok(vec![listed.row]),
                Some(it)
                    if is_anonymous(it) || (!it.name.is_empty() && self.is_named(it, student)) =>
                {
                    Ok(vec![it.row])
                }
                Some(listed) => {
                    Err(format!("Its number is that of {} in the export.", self.name(listed.row)))
                }
            };
        }
        let fits = |it: &&Listed| is_own(&it.name) || it.logins.iter().any(is_own);
        match self.students.iter().filter(fits).map(|it| it.row).collect::<Vec<_>>() {
            rows if rows.len() > 1 => {
                Err(format!("Its name fits {} rows of the export.", rows.len()))
            }
            rows => Ok(rows),
        }
    }

    pub fn rows_of(&self, student: &Student) -> Vec<usize> {
        self.find(student).unwrap_or_default()
    }

    /// Adds a doubt to each submission whose row is not sure, or is another submission's too.
    pub fn question(&self, submissions: &mut [Submission]) {
        let found: Vec<_> = submissions.iter().map(|each| self.find(&each.student)).collect();
        let all: Vec<usize> = found.iter().flatten().flatten().copied().collect();
        let is_shared = |row: &usize| all.iter().filter(|&other| other == row).count() > 1;
        for (submission, rows) in submissions.iter_mut().zip(found) {
            let shared = |rows: Vec<usize>| {
                let name = self.name(rows.into_iter().find(is_shared)?);
                Some(format!("Another submission is also that of {name}."))
            };
            submission.doubts.extend(rows.map_or_else(Some, shared));
        }
    }
}
