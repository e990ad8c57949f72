//! Fills the marks into the gradebook that a platform has exported, so that it can be imported.

use std::{fs, path::Path};

use anyhow::{Context, Result, bail, ensure};

use super::{
    gradebook::for_excel,
    layouts::{Platform, Student, is_number},
    roster::{LOGINS, NAMES, Roster},
    table::Table,
};
use crate::words::{listed, printable};

/// If a column's title is that of an assignment, gives the assignment's name and any points in it.
type Title = fn(&str) -> Option<(&str, Option<&str>)>;

const TITLES: [Title; 4] = [
    // Canvas: "Wumpus (71)".
    |title| {
        Some((title.strip_suffix(')')?.rsplit_once(" (").filter(|it| is_number(it.1))?.0, None))
    },
    // Moodle's gradebook: "Assignment: Wumpus (Real)".
    |title| Some((title.strip_suffix(" (Real)")?, None)),
    // Blackboard: "Wumpus [Total Pts: 20 Score] |71".
    |title| {
        let (name, rest) = title.split_once(" [Total Pts: ")?;
        Some((
            name,
            rest.split_once(" Score]").map(|it| it.0).or(rest.split_once(']').map(|it| it.0)),
        ))
    },
    // Brightspace: "Wumpus Points Grade <Numeric MaxPoints:20 Weight:5>".
    |title| {
        let (name, rest) = title.split_once(" Points Grade")?;
        Some((name, rest.split_once("MaxPoints:").and_then(|it| it.1.split([' ', '>']).next())))
    },
];
/// The platforms need these columns to accept the file, beside those that name the student.
const NEEDED: [&str; 5] =
    ["ID", "Section", "Integration ID", "Root Account", "End-of-Line Indicator"];

pub struct Export {
    table: Table,
    pub roster: Roster,
    /// The column that takes the marks.
    column: usize,
    /// What a mark of 100 is worth.
    points: f64,
}

fn assignment(title: &str) -> Option<(&str, Option<&str>)> {
    TITLES.iter().find_map(|read| read(title))
}

impl Export {
    pub fn read(file: &Path, column: Option<&str>, points: Option<f64>) -> Result<Self> {
        let table = Table::read(&fs::read(file)?, Roster::is_header)?;
        let column = find_column(&table, column);
        let roster = Roster::of(&table, *column.as_ref().unwrap_or(&0));
        ensure!(
            roster.students().next().is_some(),
            "it lists no student: give the gradebook or grading worksheet that your platform \
             exports, saved as CSV, or a table with a column Name, Login or Email"
        );
        let mut export = Self { table, roster, column: column?, points: 0.0 };
        export.points = points.map_or_else(|| export.stated_points(), Ok)?;
        Ok(export)
    }

    /// Canvas states the points in a row, Moodle's worksheet in the next column, and the others in
    /// the column's title.
    fn stated_points(&self) -> Result<f64> {
        let Self { table, column, .. } = self;
        let cells: Vec<&str> = match self.roster.platform {
            Some(Platform::Canvas) => {
                let is_possible =
                    |row: &usize| table.row(*row).any(|it| it.contains("Points Possible"));
                table
                    .rows()
                    .find(is_possible)
                    .map(|row| table.cell(row, *column))
                    .into_iter()
                    .collect()
            }
            Some(Platform::Moodle) => {
                self.roster.students().map(|row| table.cell(row, column + 1)).collect()
            }
            _ => Vec::from_iter(assignment(table.title(*column)).and_then(|it| it.1)),
        };
        let stated = cells.first().filter(|&first| cells.iter().all(|cell| cell == first));
        let stated = stated.filter(|cell| cell.contains(|c: char| c.is_ascii_digit()));
        let stated = stated
            .context("it does not say how many points the assignment is worth: give --points")?;
        read_points(stated).with_context(|| {
            format!("how many points \"{}\" means is not sure: give --points", printable(stated))
        })
    }

    /// The file to import, and sentences about it. A mark that is held is `None`.
    pub fn filled(mut self, totals: &[(Student, Option<f64>)]) -> Result<(Vec<u8>, Vec<String>)> {
        let (mut unknown, mut replaced, mut filled) = (Vec::new(), Vec::new(), Vec::new());
        for (student, total) in totals {
            let rows = self.roster.rows_of(student);
            unknown.extend(rows.is_empty().then(|| student.name.clone()));
            for row in rows {
                // Canvas writes EX for a student who is excused, and that stays.
                let earlier = self.table.cell(row, self.column).to_owned();
                let Some(total) = total.filter(|_| !earlier.eq_ignore_ascii_case("EX")) else {
                    continue;
                };
                if earlier.contains(|c: char| c.is_ascii_digit()) {
                    replaced.push(format!("{} had {earlier}", self.roster.name(row)));
                }
                self.table.set(
                    row,
                    self.column,
                    &((total * self.points).round() / 100.0).to_string(),
                );
                filled.push(row);
            }
        }
        let unfilled = self.roster.students().filter(|row| !filled.contains(row));
        let say = |what: &str, names: Vec<String>| {
            (!names.is_empty()).then(|| printable(&format!("{what}: {}.", names.join("; "))))
        };
        let title = printable(self.table.title(self.column));
        let notes = [
            Some(format!("Its marks are in the column \"{title}\", out of {}.", self.points)),
            (!self.table.is_utf8).then(|| {
                "It is not in UTF-8, as the export was not. Name the export's encoding when you import it.".into()
            }),
            say("These submissions match no row of the export", unknown),
            say("These marks in the export are replaced", replaced),
            say(
                "These students are excused, are held or match no submission, so their cells are as they were",
                unfilled.map(|row| self.roster.name(row)).collect(),
            ),
        ];
        Ok((self.to_csv()?, notes.into_iter().flatten().collect()))
    }

    /// Writes the table without the other assignments' columns. The platform would import those too,
    /// and so undo any marks that were changed since the export.
    fn to_csv(&self) -> Result<Vec<u8>> {
        let is_among = |place: usize, titles: &[&str]| {
            titles.iter().any(|title| self.table.title(place).eq_ignore_ascii_case(title))
        };
        let first_assignment =
            (0..self.table.width()).find(|&at| assignment(self.table.title(at)).is_some());
        // Canvas may have columns of notes between the section and the first assignment.
        let about_student = self.table.place("Section").or(first_assignment).unwrap_or(1);
        // A worksheet is about one assignment only.
        let is_worksheet = self.roster.platform == Some(Platform::Moodle);
        let is_kept = |place: usize| {
            let is_known =
                [&NAMES[..], &LOGINS, &NEEDED].iter().any(|titles| is_among(place, titles));
            is_worksheet || place < about_student || is_known || place == self.column
        };
        let bytes = self.table.write(is_kept, |place| is_among(place, &NAMES))?;
        Ok(String::from_utf8(bytes)
            .map_or_else(|it| it.into_bytes(), |text| for_excel(text).into()))
    }
}

fn find_column(table: &Table, wanted: Option<&str>) -> Result<usize> {
    let name = |place: usize| assignment(table.title(place)).map(|(name, _)| name);
    let all: Vec<usize> = (0..table.width()).filter(|&place| name(place).is_some()).collect();
    let is_wanted = |&&place: &&usize| {
        let names =
            name(place).into_iter().flat_map(|it| [it, it.split_once(": ").map_or(it, |it| it.1)]);
        wanted.is_none_or(|wanted| names.into_iter().any(|name| name.eq_ignore_ascii_case(wanted)))
    };
    match (
        table.place(wanted.unwrap_or("Grade")),
        &all.iter().filter(is_wanted).collect::<Vec<_>>()[..],
    ) {
        (Some(place), _) | (None, &[&place]) => Ok(place),
        _ => {
            let choices = if all.is_empty() { (0..table.width()).collect() } else { all.clone() };
            let titles =
                choices.iter().map(|&place| format!("\"{}\"", printable(table.title(place))));
            bail!("give --column, with the column for the marks: {}", listed(titles, "or"))
        }
    }
}

/// Reads a number as any country writes it. There is none for one such as 1,500, in which the comma
/// may mark thousands or decimals.
fn read_points(text: &str) -> Option<f64> {
    let text: String = text.chars().filter(|c| !c.is_whitespace() && *c != '\'').collect();
    let (whole, decimals) = text.rsplit_once(['.', ',']).unwrap_or((&text, "0"));
    let points: f64 = format!("{}.{decimals}", whole.replace(['.', ','], "")).parse().ok()?;
    (decimals.len() != 3 && points.is_finite() && points > 0.0).then_some(points)
}
