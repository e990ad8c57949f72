//! Writing CSV that a spreadsheet opens with every cell as it was written.

use std::io::Write;

/// A spreadsheet rounds a number of more digits.
const MOST_DIGITS: usize = 15;

/// Makes a CSV writer that also quotes any text with a semicolon.
pub fn csv_writer<W: Write>(output: W) -> csv::Writer<W> {
    // Some spreadsheets split cells at semicolons, so text that contains one must be quoted. The
    // writer quotes any text that contains its comment character, so we make that `;`.
    csv::WriterBuilder::new().comment(Some(b';')).from_writer(output)
}

/// A leading apostrophe keeps a spreadsheet from running the text as a formula, or from changing
/// it as a number: a long seed would be rounded, and `007` would lose its zeros.
pub fn as_text(text: &str) -> String {
    let is_formula =
        text.trim_start().starts_with(['=', '+', '-', '@']) || text.starts_with(['\t', '\r']);
    let is_number = text.parse::<f64>().is_ok_and(f64::is_finite);
    let is_kept_exactly = text.len() <= MOST_DIGITS
        && text.parse::<u64>().is_ok_and(|whole| whole.to_string() == text);
    if is_formula || (is_number && !is_kept_exactly) { format!("'{text}") } else { text.to_owned() }
}
