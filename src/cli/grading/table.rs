//! A table that a platform has exported. Its cells are kept as bytes, so that they are written back
//! as they were, whatever their encoding.

use anyhow::Result;
use encoding_rs::Encoding;

use crate::game::formats::spreadsheet::{as_text, csv_writer};

/// The header is looked for among this many lines, as a title may stand above it.
const FIRST_LINES: usize = 10;

pub struct Table {
    /// The header and then the rows. Each cell has its bytes, and its text for reading.
    lines: Vec<Vec<(Vec<u8>, String)>>,
    pub is_utf8: bool,
}

impl Table {
    /// `is_header` says whether a table's first line is its header. Lines above that are dropped.
    pub fn read(bytes: &[u8], is_header: fn(&Self) -> bool) -> Result<Self> {
        let marked = Encoding::for_bom(bytes).map(|(encoding, _)| encoding.decode(bytes).0);
        let bytes = marked.as_ref().map_or(bytes, |text| text.as_bytes());
        let mut readings = Vec::new();
        for delimiter in *b",;\t" {
            let mut builder = csv::ReaderBuilder::new();
            let reader =
                builder.flexible(true).has_headers(false).delimiter(delimiter).from_reader(bytes);
            let cell =
                |bytes: &[u8]| (bytes.to_vec(), String::from_utf8_lossy(bytes).trim().to_owned());
            let lines = reader.into_byte_records().map(|line| Ok(line?.iter().map(cell).collect()));
            let mut table = Self {
                lines: lines.collect::<Result<_>>()?,
                is_utf8: str::from_utf8(bytes).is_ok(),
            };
            table.lines.retain(|line| line.iter().any(|(_, text)| !text.is_empty()));
            for _ in 0..FIRST_LINES.min(table.lines.len()) {
                if is_header(&table) {
                    readings.push(table);
                    break;
                }
                table.lines.remove(0);
            }
        }
        let empty = Self { lines: vec![Vec::new()], is_utf8: true };
        Ok(readings.into_iter().max_by_key(Self::width).unwrap_or(empty))
    }

    pub fn width(&self) -> usize {
        self.lines[0].len()
    }

    /// The numbers of the rows below the header.
    pub fn rows(&self) -> std::ops::Range<usize> {
        1..self.lines.len()
    }

    pub fn row(&self, row: usize) -> impl Iterator<Item = &str> {
        self.lines[row].iter().map(|(_, text)| text.as_str())
    }

    /// It is empty where the row is too short.
    pub fn cell(&self, row: usize, column: usize) -> &str {
        self.row(row).nth(column).unwrap_or_default()
    }

    pub fn title(&self, column: usize) -> &str {
        self.cell(0, column)
    }

    pub fn place(&self, title: &str) -> Option<usize> {
        self.row(0).position(|own| own.eq_ignore_ascii_case(title))
    }

    pub fn set(&mut self, row: usize, column: usize, text: &str) {
        let line = &mut self.lines[row];
        line.resize(line.len().max(column + 1), Default::default());
        line[column] = (text.into(), text.into());
    }

    /// Writes some of the columns. Students choose their names, so a spreadsheet must not run those.
    pub fn write(
        &self,
        is_kept: impl Fn(usize) -> bool,
        is_name: impl Fn(usize) -> bool,
    ) -> Result<Vec<u8>> {
        let mut writer = csv_writer(Vec::new());
        for line in &self.lines {
            let cell = |place: usize| {
                let (bytes, text) = line.get(place).cloned().unwrap_or_default();
                let is_guarded = is_name(place) && as_text(&text) != text;
                if is_guarded { [b"'", &bytes[..]].concat() } else { bytes }
            };
            writer.write_record((0..self.width()).filter(|&place| is_kept(place)).map(cell))?;
        }
        Ok(writer.into_inner()?)
    }
}
