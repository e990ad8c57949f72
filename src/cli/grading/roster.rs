//! The students whom an export lists, and which of them a submission belongs to.

use super::{
    layouts::{Platform, Student, is_number},
    submission::Submission,
    table::Table,
};
use crate::words::listed;

pub const NAMES: [&str; 8] =
    ["Student", "Name", "LastName", "FirstName", "Full name", "First name", "Last name", "Surname"];
pub const LOGINS: [&str; 10] = [
    "Login",
    "NetID",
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

    /// Whether the submission's name has every word of this one. Moodle may put more in front.
    fn is_within(&self, name: &str, student: &Student) -> bool {
        let (words, own) = (self.words(name), self.words(&student.name));
        words.iter().any(|word| word.len() > 1) && words.iter().all(|word| own.contains(word))
    }

    fn with_id(&self, student: &Student) -> Option<&Listed> {
        let is_comparable = student.id.is_some() && student.platform == self.platform;
        self.students.iter().find(|listed| is_comparable && listed.id == student.id)
    }

    pub fn lists(&self, student: &Student) -> bool {
        !self.rows_of(student).is_empty()
    }

    /// Whether the student's number is listed with this name, whose words Canvas runs together.
    pub fn has_name_of(&self, student: &Student) -> bool {
        let own = self.words(&student.name).concat();
        let words = self.with_id(student).map(|it| self.words(&it.name)).unwrap_or_default();
        !words.is_empty() && words.iter().all(|word| own.contains(word))
    }

    /// The student's row, or the rows of a team's members. An error says why that is not sure.
    fn find(&self, student: &Student) -> Result<Vec<usize>, String> {
        let own = self.words(&student.name);
        let is_own = |name: &String| !own.is_empty() && self.words(name) == own;
        let rows = |fits: &dyn Fn(&Listed) -> bool| -> Vec<usize> {
            self.students.iter().filter(|it| fits(it)).map(|it| it.row).collect()
        };
        if self.platform.is_none() || student.platform != self.platform {
            return match rows(&|it| is_own(&it.name) || it.logins.iter().any(is_own)) {
                rows if rows.len() > 1 => {
                    Err(format!("Its name fits {} rows of the export.", rows.len()))
                }
                rows => Ok(rows),
            };
        }
        // Moodle numbers teams and students separately, so a team's number is some stranger's too.
        let team = rows(&|it| it.details.iter().any(|cell| *cell != it.name && is_own(cell)));
        if !team.is_empty() && (self.is_utf8 || student.name.is_ascii()) {
            return Ok(team);
        }
        let Some(listed) = self.with_id(student) else { return Ok(Vec::new()) };
        // Under anonymous marking the name is only "Participant", as in the row's first cell.
        let first_word =
            listed.details.first().map(|it| it.trim_end_matches(char::is_numeric).to_owned());
        if self.platform == Some(Platform::Canvas)
            || self.is_within(&listed.name, student)
            || first_word.is_some_and(|it| is_own(&it))
        {
            return Ok(vec![listed.row]);
        }
        let advice = if self.is_utf8 { "" } else { ", which is best saved as UTF-8" };
        Err(format!("Its number is that of {} in the export{advice}.", self.name(listed.row)))
    }

    pub fn rows_of(&self, student: &Student) -> Vec<usize> {
        self.find(student).unwrap_or_default()
    }

    /// Adds a doubt to each submission whose row is not sure, or may be another submission's too.
    pub fn question(&self, submissions: &mut [Submission]) {
        let mut claims: Vec<Vec<usize>> = Vec::new();
        for Submission { student, doubts, .. } in submissions.iter_mut() {
            let mut rows =
                self.find(student).map_err(|doubt| doubts.push(doubt)).unwrap_or_default();
            if rows.is_empty() && doubts.is_empty() {
                // A folder such as "Dan Wu 2" matches nobody, but is likely to be Dan Wu's.
                let is_like = |it: &&Listed| {
                    it.logins.iter().chain([&it.name]).any(|name| self.is_within(name, student))
                };
                rows = self.students.iter().filter(is_like).map(|it| it.row).collect();
                let names = listed(rows.iter().map(|&row| self.name(row)), "or");
                doubts
                    .extend((!rows.is_empty()).then(|| format!("It may be the work of {names}.")));
            }
            claims.push(rows);
        }
        let all = claims.concat();
        let is_shared = |row: &usize| all.iter().filter(|&other| other == row).count() > 1;
        for (submission, rows) in submissions.iter_mut().zip(claims) {
            let shared = rows.into_iter().find(is_shared).map(|row| self.name(row));
            submission
                .doubts
                .extend(shared.map(|name| format!("Another submission may be {name}’s too.")));
        }
    }
}
