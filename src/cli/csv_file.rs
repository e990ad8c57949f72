//! The file of `bench --csv`. It is not touched until the run has succeeded.

use std::{
    fs::File,
    io::Seek,
    path::{Path, PathBuf},
};

use anyhow::{Context, Result, ensure};

use super::source;
use crate::course::arena::GamesCsv;

pub struct CsvFile {
    path: PathBuf,
    /// The rows so far, in a nameless file that goes away however the run ends.
    pub sheet: GamesCsv<File>,
}

impl CsvFile {
    /// A path that cannot be written is refused now, and not after a long run.
    pub fn prepare(path: &Path) -> Result<Self> {
        ensure!(
            !path.is_file() || source::read_file(path).is_err(),
            "--csv would overwrite the cave file {}",
            path.display()
        );
        check_writable(path).with_context(|| cannot_write(path))?;
        let rows = tempfile::tempfile().context("cannot make a temporary file")?;
        Ok(Self { path: path.to_owned(), sheet: GamesCsv::new(rows)? })
    }

    /// The rows are copied and not renamed, since the path may be a link or a pipe.
    pub fn save(mut self) -> Result<()> {
        let mut rows = self.sheet.output()?;
        rows.rewind()?;
        let copied =
            File::create(&self.path).and_then(|mut file| std::io::copy(&mut rows, &mut file));
        copied.map(drop).with_context(|| cannot_write(&self.path))
    }
}

fn check_writable(path: &Path) -> std::io::Result<()> {
    if path.is_file() || path.is_dir() {
        File::options().append(true).open(path)?;
    } else if !path.exists() {
        tempfile::tempfile_in(Path::new(".").join(path).parent().unwrap_or(path))?;
    }
    Ok(())
}

pub fn cannot_write(path: &Path) -> String {
    format!("cannot write {}", path.display())
}
