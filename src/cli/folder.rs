//! The caves of `bench --caves`.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};

use super::{say_aside, source};
use crate::{
    game::{formats::Record, kinds::GameKind},
    words::counted,
    world::cave::Cave,
};

/// Reads every file, and lets `admit` make it a cave. One that fails is reported and left out.
pub fn read(folder: &Path, admit: impl Fn(Record) -> Result<Cave>) -> Result<Vec<(String, Cave)>> {
    let entries = folder
        .read_dir()
        .with_context(|| format!("cannot read the folder {}", folder.display()))?;
    let mut paths: Vec<PathBuf> = entries.map(|entry| Ok(entry?.path())).collect::<Result<_>>()?;
    paths.sort();
    let (mut caves, mut warnings) = (Vec::new(), Warnings::default());
    for path in paths {
        let name = path.file_name().unwrap_or_default().to_string_lossy().into_owned();
        if name.starts_with('.') {
            continue;
        }
        let mut read = || {
            ensure!(path.is_file(), "it is not a file");
            let record = source::read_file(&path)?;
            record.warnings.iter().for_each(|warning| warnings.add(&name, warning));
            admit(record)
        };
        match read() {
            Ok(cave) => caves.push((name, cave)),
            Err(cause) => tell_skipped(&name, &format!("{cause:#}")),
        }
    }
    warnings.print();
    Ok(keep_commonest_game(caves))
}

/// Thousands of generated files may share a quirk, so only the first warning of a kind is kept.
#[derive(Default)]
struct Warnings(Vec<WarningKind>);

struct WarningKind {
    /// The words that these warnings share: they differ only in numbers and quotations.
    words: String,
    first: String,
    others: usize,
}

impl Warnings {
    fn add(&mut self, file: &str, warning: &str) {
        let words: String =
            warning.chars().take_while(|&c| c != '"').filter(|c| !c.is_ascii_digit()).collect();
        match self.0.iter_mut().find(|kind| kind.words == words) {
            Some(kind) => kind.others += 1,
            None => {
                let first = format!("{}: {warning}", file.escape_debug());
                self.0.push(WarningKind { words, first, others: 0 });
            }
        }
    }

    fn print(&self) {
        for WarningKind { first, others, .. } in &self.0 {
            match others {
                0 => say_aside!("warning: {first}"),
                _ => say_aside!(
                    "warning: {first} (and {} like it)",
                    counted(*others, "more warning")
                ),
            }
        }
    }
}

fn tell_skipped(name: &str, cause: &str) {
    say_aside!("skipped {}: {cause}", name.escape_debug());
}

/// Scores of different games cannot be averaged, though those of explored caves can.
fn keep_commonest_game(mut caves: Vec<(String, Cave)>) -> Vec<(String, Cave)> {
    let kind = |cave: &Cave| match cave.rules.game {
        game if game.is_explored => GameKind::Classic,
        game => GameKind::of(game),
    };
    let count = |game: &GameKind| caves.iter().filter(|(_, cave)| kind(cave) == *game).count();
    let kept = GameKind::ALL.iter().copied().rev().max_by_key(count);
    for (name, cave) in caves.extract_if(.., |(_, cave)| Some(kind(cave)) != kept) {
        tell_skipped(&name, &format!("it is a cave of {}, unlike most here", cave.rules.game));
    }
    caves
}
