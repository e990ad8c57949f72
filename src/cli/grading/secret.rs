//! The seed from which a class's caves are dealt when the lecturer gives none.

use std::{fs, io::ErrorKind, io::Write, path::Path};

use anyhow::{Context, Result, anyhow, bail};

use crate::cli::csv_file::cannot_write;

pub const SECRET: &str = "secret.txt";
const BEFORE_THE_SEED: &str = "version: 1\nseed: ";

/// The secret that an earlier run kept in this folder, or else a fresh one.
pub fn find(folder: Option<&Path>) -> Result<String> {
    let Some(file) = folder.map(|folder| folder.join(SECRET)) else { return fresh() };
    let text = match fs::read_to_string(&file) {
        Err(error) if error.kind() == ErrorKind::NotFound => return fresh(),
        read => read.with_context(|| format!("cannot read {}", file.display()))?,
    };
    match text.replace('\r', "").strip_prefix(BEFORE_THE_SEED).map(str::trim) {
        Some(seed) if !seed.is_empty() => Ok(seed.to_owned()),
        _ => bail!("{} is not as `grade` wrote it: remove it, or give --seed", file.display()),
    }
}

/// It has 64 bits, since a shorter one could be found by dealing every seed's first caves.
fn fresh() -> Result<String> {
    let secret = getrandom::u64().map_err(|cause| anyhow!("no secret is to be had ({cause})"))?;
    Ok(secret.to_string())
}

/// Writes it to a file that only its owner can read.
pub fn keep(secret: &str, folder: &Path) -> Result<()> {
    let file = folder.join(SECRET);
    let write = || -> Result<()> {
        let mut draft = tempfile::NamedTempFile::new_in(folder)?;
        writeln!(draft, "{BEFORE_THE_SEED}{secret}")?;
        Ok(draft.persist(&file).map(drop)?)
    };
    write().with_context(|| cannot_write(&file))
}
