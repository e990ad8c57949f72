//! A file of any format, understood but not yet checked against the rules.

use super::{
    cave_file,
    text::{self, Span},
    uci, wsu,
};
use crate::{
    cave::{Cave, Culprit, Flaw, Rules, Setup, Thing},
    error::{Error, Result, error, quoted},
    games::GameKind,
    grid::{Pose, Size, Square},
};

const MOST_TITLE_LINES: usize = 3;

pub struct Draft<'a> {
    pub setup: Setup,
    /// What was left out or assumed.
    pub warnings: Vec<String>,
    /// Where the file speaks of each square and key. A later entry wins.
    pub(super) places: Vec<(Culprit, Span<'a>)>,
}

impl<'a> Draft<'a> {
    /// Tells the format from the content.
    pub fn read(text: &'a str) -> Result<Self> {
        text::check_length(text.len())?;
        let mut lines: Vec<Span> = text::all_lines(text).collect();
        let filled = |lines: &[Span<'a>]| {
            lines.iter().copied().filter(|line| !line.text.trim().is_empty()).collect::<Vec<_>>()
        };
        let mut titles: Vec<Span> = filled(&lines)
            .into_iter()
            .take(MOST_TITLE_LINES)
            .take_while(|&line| is_title(line))
            .collect();
        if let [underline, next, ..] = filled(&lines)[titles.len()..]
            && !titles.is_empty()
            && is_underline(underline.text.trim(), next.text.trim())
        {
            titles.push(underline);
        }
        lines.retain(|line| titles.last().is_none_or(|title| line.line > title.line));
        let content = filled(&lines);
        let first = *content.first().ok_or_else(|| {
            let line = titles.last().map_or(1, |title| title.line);
            Span { text: "", line, column: 1 }.error("the file has no grid")
        })?;
        let mut draft = if first.words().all(|word| word.text.parse::<i64>().is_ok()) {
            uci::read(&content)?
        } else if wsu::is_statement(first) {
            wsu::read(&content)?
        } else {
            cave_file::read_lines(&lines)?
        };
        let skipped = titles.iter().map(|title| {
            format!("line {} was taken for a title: {}", title.line, quoted(title.text.trim()))
        });
        draft.warnings.splice(0..0, skipped);
        Ok(draft)
    }

    pub(super) fn new(size: Size, whole: Span<'a>) -> Self {
        Self {
            setup: Setup::empty(Rules::of(GameKind::Classic.rulebook()), size),
            warnings: Vec::new(),
            places: vec![(Culprit::Grid, whole)],
        }
    }

    pub(super) fn put(&mut self, thing: Thing, square: Square, span: Span<'a>) {
        self.setup.all_mut(thing).insert(square);
        self.places.push((Culprit::Square(square), span));
    }

    pub fn validate(&self) -> Result<Cave> {
        self.setup.clone().validate().map_err(|flaw| self.locate(flaw))
    }

    fn locate(&self, flaw: Flaw) -> Error {
        let (_, span) = self
            .places
            .iter()
            .rfind(|(place, _)| *place == flaw.culprit)
            .unwrap_or(&self.places[0]);
        span.locate(flaw.into())
    }
}

/// Dashes as long as the next line are the top row of a plain grid.
fn is_underline(line: &str, next: &str) -> bool {
    line.chars().all(|c| c == '=')
        || (line.chars().all(|c| c == '-') && (line.len() != next.len() || next.contains(' ')))
}

/// Prose: it has a word that no format uses, and does not begin as a setting does.
fn is_title(line: Span) -> bool {
    let words: Vec<String> = line
        .words()
        .map(|word| word.text.trim_matches(|c: char| ":,;#\"'()!".contains(c)).to_ascii_lowercase())
        .collect();
    let is_prose = |word: &String| {
        word.chars().count() >= 3
            && word.starts_with(|c: char| c.is_ascii_alphabetic() || !c.is_ascii())
            && !word.contains(['.', '-'])
            && (word == "map" || word.chars().any(|c| !"pwgmsav12<>^#".contains(c)))
    };
    let key = line.text.split_once(':').map(|(key, _)| key.trim().to_ascii_lowercase());
    let is_setting = key
        .is_some_and(|key| !key.contains(char::is_whitespace) && key != "title" && key != "name")
        || Rules::KEYS.contains(&words[0].as_str());
    // A word and two numbers is a WSU line, perhaps mistyped.
    let is_placing = words.len() == 3 && words[1..].iter().all(|word| word.parse::<u8>().is_ok());
    let is_size = |word: &String| word.contains('x') && word.parse::<Size>().is_ok();
    words.iter().any(|word| is_prose(word) || is_size(word))
        && !is_placing
        && !is_setting
        && !wsu::is_statement(line)
}

/// What the course formats need of a cave: Classic, from the usual start, with a wumpus.
pub(super) fn check_plain(cave: &Cave, format: &str) -> Result<[Square; 2]> {
    let refuse = |what: &str| error!(Unsupported, "a {format} file cannot hold {what}");
    let game = cave.rules.game;
    match (cave.wumpus(), cave.all(Thing::Gold).first()) {
        _ if game != GameKind::Classic.rulebook() => Err(refuse(&format!("a game of {game}"))),
        _ if cave.start(0) != Pose::CORNER => Err(refuse("a start other than [1,1] facing east")),
        (Some(wumpus), Some(gold)) => Ok([wumpus, gold]),
        _ => Err(refuse("a cave without a wumpus")),
    }
}
