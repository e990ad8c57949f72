//! Finds the hand-ins in what a lecturer gives, and accounts for each row and file that has none.

use super::{Paper, paper::PREFIX};
use crate::error::quoted;

/// A hand-in is looked for on this many lines below the one where it begins.
const MOST_WRAPS: usize = 40;

/// Holds a file or a pasted text that was handed in for marking.
#[derive(Debug, Clone, Default, serde::Deserialize)]
#[cfg_attr(feature = "page", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Upload {
    pub name: String,
    pub text: String,
    /// Whether it looks like one student's, as a letter or a file in a platform's zip does. Its
    /// other lines are then no students, unless it turns out to hold several hand-ins.
    #[serde(default)]
    pub is_one_students: bool,
    /// Why the file could not be read, as a sentence.
    #[serde(default)]
    pub problem: Option<String>,
}

/// A hand-in, or a row or a file that should have had one.
pub struct Entry {
    /// Where it is, in words by which the lecturer can tell whose it is.
    pub source: String,
    /// If there is none, a sentence says why.
    pub paper: Result<Paper, String>,
}

/// What may be a hand-in's code, with the indexes of its first and last lines.
struct Code<'a> {
    first: usize,
    last: usize,
    /// The part that is on its first line.
    start: &'a str,
    paper: Option<Paper>,
}

impl Upload {
    /// At least one, in the order of the text.
    pub(super) fn entries(&self) -> Vec<Entry> {
        let whole = |paper| Entry { source: self.name.clone(), paper };
        if let Some(problem) = &self.problem {
            return vec![whole(Err(problem.clone()))];
        }
        let text = self.text.replace("\r\n", "\n").replace('\r', "\n");
        let lines: Vec<&str> = text.split('\n').collect();
        let codes = codes_in(&lines);
        let papers = papers_of(&codes.iter().collect::<Vec<_>>(), &text);
        let has_links = !codes.is_empty() || has_link(&text);
        let is_list = self.is_table() || !self.is_one_students || papers.len() > 1;
        if !(has_links && is_list) {
            return papers.into_iter().map(whole).collect();
        }

        let mut starts = self.row_starts(&text);
        starts.retain(|&line| !codes.iter().any(|code| code.first < line && line <= code.last));
        starts.push(lines.len());
        let mut entries = Vec::new();
        for bounds in starts.windows(2) {
            let range = bounds[0]..bounds[1];
            let row = lines[range.clone()].join("\n");
            if !row.contains(char::is_alphanumeric) {
                continue;
            }
            let own: Vec<_> = codes.iter().filter(|code| range.contains(&code.first)).collect();
            let mut source = format!("line {} of {}", range.start + 1, self.name);
            let words = words_beside_links(lines[range.start]);
            if !words.is_empty() {
                source += &format!(", {}", quoted(&words));
            }
            let papers = papers_of(&own, &row).into_iter();
            entries.extend(papers.map(|paper| Entry { source: source.clone(), paper }));
        }
        entries
    }

    fn is_table(&self) -> bool {
        [".csv", ".tsv"].iter().any(|ending| self.name.to_lowercase().ends_with(ending))
    }

    /// The index of each row's first line. In a table, a quoted cell may have several lines.
    fn row_starts(&self, text: &str) -> Vec<usize> {
        let breaks: Vec<usize> = text.match_indices('\n').map(|(place, _)| place).collect();
        if !self.is_table() {
            return (0..=breaks.len()).collect();
        }
        // Only the ends of rows matter here, so whatever may part the cells is taken for a comma.
        let text = text.replace([';', '\t'], ",");
        let mut reader = csv::ReaderBuilder::new()
            .has_headers(false)
            .flexible(true)
            .from_reader(text.as_bytes());
        let first_line = |row: csv::ByteRecord| {
            // The reader counts blank lines as the beginning of the row after them.
            let rest = text.get(row.position()?.byte() as usize..)?.trim_start_matches('\n');
            Some(breaks.partition_point(|&place| place < text.len() - rest.len()))
        };
        reader.byte_records().flatten().filter_map(first_line).collect()
    }
}

/// The different hand-ins among the codes of one row or file, or else why it has none.
fn papers_of(codes: &[&Code], text: &str) -> Vec<Result<Paper, String>> {
    let mut papers = Vec::new();
    for (place, code) in codes.iter().enumerate() {
        // A page of HTML has each link twice, and may shorten the copy that it shows.
        let is_copy = |(index, other): (usize, &&Code)| match &code.paper {
            Some(_) => index < place && other.paper == code.paper,
            None => other.start.starts_with(code.start) && (index < place || other.paper.is_some()),
        };
        if !codes.iter().enumerate().any(is_copy) {
            let damaged = || "The link is damaged or cut short.".to_owned();
            papers.push(code.paper.clone().ok_or_else(damaged));
        }
    }
    if papers.is_empty() {
        let why = if has_link(text) {
            "The link is cut short, or is not a hand-in."
        } else {
            "There is no hand-in here."
        };
        papers.push(Err(why.to_owned()));
    }
    papers
}

fn has_link(text: &str) -> bool {
    ["://", "learn=", "work="].iter().any(|part| text.contains(part))
}

/// What else the line says, which is most often the student's name.
fn words_beside_links(line: &str) -> String {
    let words = line.split(|next: char| next.is_whitespace() || ",;\"\u{feff}".contains(next));
    let words = words.filter(|word| !word.is_empty() && !has_link(word) && !word.contains(PREFIX));
    words.collect::<Vec<_>>().join(" ")
}

fn codes_in<'a>(lines: &[&'a str]) -> Vec<Code<'a>> {
    let mut codes: Vec<Code> = Vec::new();
    for (first, line) in lines.iter().enumerate() {
        // The prefix may occur by chance inside a code. That is not the start of another.
        let is_continued = codes.last().is_some_and(|code| code.last >= first);
        let words = line.split(is_past).filter(|word| !word.is_empty());
        for word in words.skip(usize::from(is_continued)) {
            let Some(start) = word.find(PREFIX).map(|place| &word[place..]) else { continue };
            let (wraps, paper) = read_wrapped(start, &lines[first + 1..]).unzip();
            codes.push(Code { first, last: first + wraps.unwrap_or(0), start, paper });
        }
    }
    codes
}

/// Whether the character cannot be part of a hand-in's code.
fn is_past(next: char) -> bool {
    !next.is_ascii_alphanumeric() && !"-_".contains(next)
}

/// How many of the lines below the code takes, and its paper. An e-mail may have wrapped the code
/// over those lines, and quoted them. The code's checksum tells where it ends.
fn read_wrapped(start: &str, below: &[&str]) -> Option<(usize, Paper)> {
    let below = below.iter().take(MOST_WRAPS).map(|line| line.trim_start_matches(['>', ' ', '\t']));
    let mut code = String::new();
    std::iter::once(start).chain(below).enumerate().find_map(|(wraps, part)| {
        code.extend(part.split(is_past).next());
        Some((wraps, Paper::read(&code).ok()?))
    })
}
