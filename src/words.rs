//! Puts numbers, lists and plurals into words.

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

/// "first", "second", and after "tenth" such as "21st".
pub fn ordinal(number: usize) -> String {
    const WORDS: [&str; 10] = [
        "first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth", "ninth",
        "tenth",
    ];
    match (number, number % 10) {
        (1..=10, _) => WORDS[number - 1].to_owned(),
        (21.., last @ 1..=3) => format!("{number}{}", ["st", "nd", "rd"][last - 1]),
        _ => format!("{number}th"),
    }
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

/// To at most two decimals. It goes through whole numbers, which keeps the page's wasm small.
pub fn decimal(value: f64) -> String {
    let hundredths = (value.abs() * 100.0).round() as u64;
    let sign = if value < 0.0 && hundredths > 0 { "−" } else { "" };
    let text = format!("{sign}{}.{:02}", hundredths / 100, hundredths % 100);
    text.trim_end_matches('0').trim_end_matches('.').to_owned()
}

pub fn signed_decimal(value: f64) -> String {
    if value >= 0.005 { format!("+{}", decimal(value)) } else { decimal(value) }
}

/// To the whole per cent, but never rounded to a certainty.
pub fn percent(chance: f64) -> String {
    match (100.0 * chance).round() as u32 {
        0 if chance > 0.0 => "<1%".to_owned(),
        100 if chance < 1.0 - 1e-12 => ">99%".to_owned(),
        percent => format!("{percent}%"),
    }
}

/// Makes a name safe to print. Control characters in a file's name could otherwise send commands to
/// the terminal.
pub fn printable(name: &str) -> String {
    name.chars().filter(|c| !c.is_control()).collect()
}
