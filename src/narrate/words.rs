//! Numbers, lists and plurals.

use crate::grid::SquareSet;

/// With a true minus sign.
pub fn points(value: i32) -> String {
    value.to_string().replace('-', "−")
}

pub fn signed(value: i32) -> String {
    if value > 0 { format!("+{value}") } else { points(value) }
}

/// "1 pit", "3 pits".
pub fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

pub fn capitalised(text: &str) -> String {
    let mut letters = text.chars();
    letters.next().map(|first| first.to_ascii_uppercase()).into_iter().chain(letters).collect()
}

/// "a", "a and b", "a, b and c".
pub fn listed(items: impl IntoIterator<Item = impl ToString>, conjunction: &str) -> String {
    let items: Vec<String> = items.into_iter().map(|item| item.to_string()).collect();
    match items.split_last() {
        Some((last, [])) => last.clone(),
        Some((last, others)) => format!("{} {conjunction} {last}", others.join(", ")),
        None => String::new(),
    }
}

/// The squares by name if they are few, and otherwise by their number.
pub fn squares(set: &SquareSet, conjunction: &str) -> String {
    match (set.len(), conjunction) {
        (..=4, _) => listed(set.iter(), conjunction),
        (count, "or") => format!("one of {count} squares"),
        (count, _) => format!("{count} squares"),
    }
}
