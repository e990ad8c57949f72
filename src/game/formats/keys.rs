//! The `key: value` lines of a cave file.

use super::{remark, text::Span};
use crate::{
    error::{Error, Result, error, quoted},
    game::kinds::GameKind,
    named,
    world::cave::{Rules, Setting, Setup, Thing, yes_or_no},
};

const VERSION: &str = "1";
/// A title may not begin like one of these. It may begin like any other key, as "Arrows and pits"
/// does, so that a new setting spoils no stored file.
const NOT_IN_TITLES: [&str; 9] =
    ["game", "version", "fair", "scoring", "pits", "walls", "seed", "reach", "hidden"];

/// One `key: value` line.
pub struct KeyLine<'a> {
    key: Span<'a>,
    value: Span<'a>,
}

impl<'a> KeyLine<'a> {
    pub fn of(line: Span<'a>) -> Option<Self> {
        let colon = line.text.find(':')?;
        Some(Self { key: line.until(colon).trim(), value: line.from(colon + 1).trim() })
    }

    fn is(&self, key: &str) -> bool {
        self.key.text.eq_ignore_ascii_case(key)
    }
}

fn known_keys() -> Vec<&'static str> {
    ["game", "version", "fair"]
        .into_iter()
        .chain(Setting::ALL.iter().map(|key| key.name()))
        .collect()
}

pub fn value_of<'a>(settings: &[KeyLine<'a>], key: &str) -> Option<Span<'a>> {
    settings.iter().find(|setting| setting.is(key)).map(|setting| setting.value)
}

/// What a later version holds cannot be judged, so this comes before every other check.
pub fn check_version(settings: &[KeyLine]) -> Result<()> {
    match value_of(settings, "version") {
        Some(version) if remark::without(version).text.trim() != VERSION => Err(version
            .locate(error!(TooNew, "this release reads only version {VERSION} of the cave file"))),
        _ => Ok(()),
    }
}

/// Sets the rules of a setup whose board is read.
pub fn apply(settings: &[KeyLine], setup: &mut Setup, has_numbered_starts: bool) -> Result<()> {
    let count = |thing| setup.all(thing).len();
    let game = match value_of(settings, "game") {
        Some(name) => name.text.parse().map_err(|error| name.locate(error))?,
        None if has_numbered_starts => GameKind::Duel,
        None if count(Thing::Supmuw) + count(Thing::Wall) > 0 || count(Thing::Gold) > 1 => {
            GameKind::Wumplus
        }
        None => GameKind::Classic,
    };
    setup.rules = Rules::of(game.rulebook());
    let known = known_keys();
    for (index, KeyLine { key, value }) in settings.iter().enumerate() {
        let name =
            known[named::find("key", &known, key.text).map_err(|error| key.locate(error))?];
        if settings[..index].iter().any(|earlier| earlier.is(name)) {
            return Err(key.error(format!("the key \"{name}\" is given twice")));
        }
        let read = match name {
            _ if value.text.is_empty() => Err(error!(Syntax, "the key \"{name}\" has no value")),
            "game" | "version" => Ok(()),
            "fair" => yes_or_no(value.text).map(|fair| setup.fair = fair),
            _ => name.parse().and_then(|setting| setup.rules.set(setting, value.text)),
        };
        read.map_err(|error| value.locate(error))?;
    }
    Ok(())
}

/// Refuses a line that is meant as a setting but is not spelt as one.
pub fn check_spelling(line: Span) -> Result<()> {
    let setting = KeyLine::of(line);
    if let Some(setting) = setting.filter(|setting| known_keys().iter().any(|key| setting.is(key)))
    {
        // The value's first word is skipped, since the `#` of `seed: #7` does not start a comment.
        let first_word = setting.value.words().next().map_or(0, |word| word.text.len());
        return remark::refuse(setting.value.from(first_word));
    }
    remark::refuse(line)?;
    intended(line).map_or(Ok(()), |intended| Err(intended.error(line)))
}

/// The setting that a line seems to mean, however it is spelt.
pub struct Intended<'a> {
    key: &'static str,
    /// The words that stand for the key.
    name: &'a str,
    value: &'a str,
}

pub fn intended(line: Span<'_>) -> Option<Intended<'_>> {
    intended_among(&known_keys(), line)
}

/// Whether the line is too like a setting to be a title.
pub fn rules_out_title(line: Span) -> bool {
    intended_among(&NOT_IN_TITLES, line).is_some()
}

fn intended_among<'a>(keys: &[&'static str], line: Span<'a>) -> Option<Intended<'a>> {
    /// The most words in a misspelt setting that has no `:` or `=`. A longer line is taken for
    /// prose, unless its first word is exactly a key.
    const LONGEST_SETTING: usize = 3;
    let text = line.text.trim();
    if let Some((name, value)) = text.split_once([':', '=']) {
        let key = name.split(|c: char| !c.is_alphabetic()).find_map(|word| key_like(keys, word))?;
        return Some(Intended { key, name, value: value.trim() });
    }
    let text = remark::without(line).text.trim();
    let (first, rest) =
        text.split_at(text.find(|c: char| !c.is_alphabetic()).unwrap_or(text.len()));
    let key = key_like(keys, first)?;
    if key.eq_ignore_ascii_case(first) {
        return Some(Intended {
            key,
            name: first,
            value: rest.trim_start_matches([' ', '\t', '-']),
        });
    }
    let (name, value) = text.rsplit_once(char::is_whitespace)?;
    (text.split_whitespace().count() <= LONGEST_SETTING).then_some(Intended { key, name, value })
}

/// The key that a word is, give or take one slip of the fingers or another ending.
fn key_like(keys: &[&'static str], word: &str) -> Option<&'static str> {
    const STEM: usize = 4;
    const LONGEST_WORD: usize = 10;
    let word = (word.len() <= LONGEST_WORD).then(|| word.to_ascii_lowercase())?;
    let is_like =
        |key: &&str| word.starts_with(&key[..STEM]) || strsim::osa_distance(key, &word) <= 1;
    keys.iter().copied().find(is_like)
}

impl Intended<'_> {
    fn error(&self, line: Span) -> Error {
        let is_count = self.key == "pits"
            && self.value.parse::<u16>().is_ok_and(|count| count > 0 || self.name != "pits");
        let value = match self.value {
            "" => "…",
            value => value,
        };
        let spelling = format!("{}: {}{value}", self.key, if is_count { "exactly " } else { "" });
        let spelling = quoted(&spelling);
        line.trim().error(format!("write this setting as {spelling}, or start a comment with //"))
    }
}
