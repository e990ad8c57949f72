//! Fills the marks into the gradebook that Canvas or Moodle has exported, so that it can be imported.

use std::{fs, path::Path};

use anyhow::{Context, Result, bail, ensure};

use super::{
    download::{Student, is_number},
    gradebook::for_excel,
};
use crate::{
    formats::spreadsheet::{as_text, csv_writer},
    narrate::words::{listed, printable},
};

const NAMES: [&str; 7] =
    ["Student", "LastName", "FirstName", "Full name", "First name", "Last name", "Surname"];
const LOGINS: [&str; 4] = ["SIS Login ID", "SIS User ID", "ID number", "Email address"];

pub struct Export {
    header: Vec<String>,
    rows: Vec<Vec<String>>,
    /// The column that takes the marks.
    column: usize,
}

impl Export {
    pub fn read(file: &Path, column: Option<&str>) -> Result<Self> {
        let text = encoding_rs::UTF_8.decode(&fs::read(file)?).0.into_owned();
        // Canvas writes semicolons where the language has a decimal comma.
        let delimiter = text.bytes().find(|byte| b",;\t".contains(byte)).unwrap_or(b',');
        let mut reader = csv::ReaderBuilder::new()
            .flexible(true)
            .trim(csv::Trim::All)
            .delimiter(delimiter)
            .from_reader(text.as_bytes());
        let header: Vec<String> = reader.headers()?.iter().map(str::to_owned).collect();
        let mut rows: Vec<Vec<String>> = reader.deserialize().collect::<Result<_, _>>()?;
        rows.iter_mut().for_each(|row| row.resize(header.len(), String::new()));
        let mut export = Self { header, rows, column: 0 };
        ensure!(
            export.rows.iter().any(|row| export.id(row).is_some() || !export.name(row).is_empty()),
            "it lists no student: give Canvas's exported gradebook, or Moodle's grading worksheet"
        );
        export.column = export.find_column(column)?;
        for row in export.rows.iter().filter(|row| export.is_student(row)) {
            export.most_points(row)?;
        }
        Ok(export)
    }

    fn place(&self, title: &str) -> Option<usize> {
        self.header.iter().position(|own| own.trim().eq_ignore_ascii_case(title))
    }

    /// Canvas ends an assignment's title with its number in brackets, and Moodle with `(Real)`.
    fn find_column(&self, wanted: Option<&str>) -> Result<usize> {
        let assignment = |place: usize| {
            let (title, end) = self.header[place].strip_suffix(')')?.rsplit_once(" (")?;
            (is_number(end) || end == "Real").then_some(title)
        };
        let all: Vec<usize> =
            (0..self.header.len()).filter(|&place| assignment(place).is_some()).collect();
        let is_wanted = |&&place: &&usize| {
            wanted.is_none_or(|wanted| {
                assignment(place).is_some_and(|title| title.eq_ignore_ascii_case(wanted))
            })
        };
        let named = self.place(wanted.unwrap_or("Grade"));
        match (named, &all.iter().filter(is_wanted).collect::<Vec<_>>()[..]) {
            (Some(place), _) | (None, &[&place]) => Ok(place),
            _ => {
                let choices =
                    if all.is_empty() { (0..self.header.len()).collect() } else { all.clone() };
                let titles =
                    choices.iter().map(|&place| format!("\"{}\"", printable(&self.header[place])));
                bail!("give --column, with the column for the marks: {}", listed(titles, "or"))
            }
        }
    }

    /// Canvas has a column of numbers. Moodle's first column says "Participant 7", in any language.
    fn id<'a>(&self, row: &'a [String]) -> Option<&'a str> {
        let id = match self.place("ID") {
            Some(place) => &row[place],
            None if NAMES.contains(&self.header.first()?.as_str()) => return None,
            None => row[0].trim_start_matches(|c: char| !c.is_ascii_digit()),
        };
        is_number(id).then_some(id)
    }

    fn name(&self, row: &[String]) -> String {
        let parts: Vec<&str> =
            NAMES.iter().filter_map(|title| Some(row[self.place(title)?].trim())).collect();
        parts.join(" ").trim().to_owned()
    }

    /// Canvas has rows that are about the assignments, and those have no ID.
    fn is_student(&self, row: &[String]) -> bool {
        self.id(row).is_some() || (self.place("ID").is_none() && !self.name(row).is_empty())
    }

    /// The numbers decide where both have one. Otherwise a name or a login must fit just one row.
    fn find(&self, student: &Student) -> Option<usize> {
        let words = |name: &str| {
            let words = name.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty());
            let mut words: Vec<String> = words.map(str::to_lowercase).collect();
            words.sort();
            words
        };
        let fits = |row: &[String]| match (&student.id, self.id(row)) {
            (Some(own), Some(id)) => own == id,
            _ => {
                let logins =
                    LOGINS.iter().filter_map(|title| Some(row[self.place(title)?].clone()));
                logins
                    .chain([self.name(row)])
                    .any(|name| !name.is_empty() && words(&name) == words(&student.name))
            }
        };
        let mut places = (0..self.rows.len()).filter(|&place| fits(&self.rows[place]));
        places.next().filter(|_| places.next().is_none())
    }

    /// What a mark of 100 is worth. Moodle gives that in the next column, and Canvas in a row.
    /// Any other table is marked out of 100.
    fn most_points(&self, row: &[String]) -> Result<f64> {
        let cell = if self.place("ID").is_some() {
            let is_possible = |cell: &String| cell.contains("Points Possible");
            self.rows.iter().find(|row| row.iter().any(is_possible)).map(|row| &row[self.column])
        } else if self.id(row).is_some() {
            row.get(self.column + 1)
        } else {
            return Ok(100.0);
        };
        let points = cell.and_then(|cell| cell.replace(',', ".").parse().ok());
        points.filter(|points: &f64| points.is_finite() && *points > 0.0).context(
            "it does not say how many points the assignment is worth, as Canvas does in the row \
             \"Points Possible\", and Moodle in the column after the grade",
        )
    }

    /// The file to import, and a sentence for each kind of student who got no mark in it.
    pub fn filled(mut self, totals: &[(Student, Option<f64>)]) -> Result<(String, Vec<String>)> {
        let (mut unknown, mut is_filled) = (Vec::new(), vec![false; self.rows.len()]);
        let mut replaced = Vec::new();
        for (student, total) in totals {
            let Some(place) = self.find(student).filter(|&place| !is_filled[place]) else {
                unknown.push(student.name.clone());
                continue;
            };
            // Canvas writes EX for a student who is excused, and that stays.
            let earlier = self.rows[place][self.column].trim().to_owned();
            if let Some(total) = total.filter(|_| !earlier.eq_ignore_ascii_case("EX")) {
                if !["", "-"].contains(&earlier.as_str()) {
                    replaced.push(format!("{} had {earlier}", student.name));
                }
                let points = (total * self.most_points(&self.rows[place])?).round() / 100.0;
                (self.rows[place][self.column], is_filled[place]) = (points.to_string(), true);
            }
        }
        let unfilled = self
            .rows
            .iter()
            .zip(is_filled)
            .filter(|(row, is_filled)| !is_filled && self.is_student(row));
        let name = |row: &Vec<String>| {
            Some(self.name(row)).filter(|name| !name.is_empty()).unwrap_or(row[0].clone())
        };
        let unfilled: Vec<String> = unfilled.map(|(row, _)| name(row)).collect();
        let say = |what: &str, names: Vec<String>| {
            (!names.is_empty()).then(|| printable(&format!("{what}: {}.", names.join("; "))))
        };
        let notes = [
            say("These submissions match no row of the export", unknown),
            say("These marks in the export are replaced", replaced),
            say(
                "These students are excused or got no mark, so their cells are as they were",
                unfilled,
            ),
        ];
        Ok((self.to_csv()?, notes.into_iter().flatten().collect()))
    }

    /// Writes the table without the other assignments' columns. Canvas would import those too, and
    /// so undo any marks that were changed since the export.
    fn to_csv(&self) -> Result<String> {
        let last_about_student = self
            .place("Section")
            .map_or(usize::MAX, |section| section.max(self.place("ID").unwrap_or(0)));
        let is_kept = |place: usize| place <= last_about_student || place == self.column;
        let mut writer = csv_writer(Vec::new());
        for row in [&self.header].into_iter().chain(&self.rows) {
            let cell = |place: usize| match NAMES.contains(&self.header[place].as_str()) {
                true => as_text(&row[place]),
                false => row[place].clone(),
            };
            writer.write_record((0..row.len()).filter(|&place| is_kept(place)).map(cell))?;
        }
        String::from_utf8(writer.into_inner()?).map(for_excel).context("it is not text")
    }
}
