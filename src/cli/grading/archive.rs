//! Unpacks zips into a scratch folder, within limits.

use std::{
    fs::{self, File},
    io::{BufReader, Read},
    path::Path,
};

use anyhow::{Context, Result, ensure};
use zip::ZipArchive;

use crate::error::quoted;

/// Students zip these by mistake, and no agent needs them.
const LEFT_OUT: [&str; 3] = ["__MACOSX", ".git", "site-packages"];

/// How much may still be unpacked.
#[derive(Clone, Copy)]
pub struct Allowance {
    bytes: u64,
    files: u64,
    in_words: &'static str,
}

impl Allowance {
    pub const DOWNLOAD: Self =
        Self { bytes: 4_000_000_000, files: 500_000, in_words: "4 GB or 500,000 files" };
    /// For all of one student's zips together.
    pub const SUBMISSION: Self =
        Self { bytes: 200_000_000, files: 10_000, in_words: "200 MB or 10,000 files" };
}

pub fn is_zip(path: &Path) -> bool {
    path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("zip"))
}

pub fn is_left_out(path: &Path) -> bool {
    path.iter().any(|name| LEFT_OUT.iter().any(|&left_out| name == left_out))
}

/// A zip that is past the allowance is refused before anything is written. One file that cannot be
/// unpacked spoils no other: the result has a sentence for each.
pub fn unpack(zip: &Path, into: &Path, allowance: &mut Allowance) -> Result<Vec<String>> {
    let file = BufReader::new(File::open(zip)?);
    let mut archive = ZipArchive::new(file).context("it is not a zip that can be read")?;
    let (mut wanted, mut left, mut troubles) = (Vec::new(), *allowance, Vec::new());
    for index in 0..archive.len() {
        let entry = archive.by_index_raw(index)?;
        let Some(path) = entry.enclosed_name() else {
            troubles.push(format!("{} lies outside its zip.", quoted(&entry.name()?)));
            continue;
        };
        if !entry.is_symlink() && !is_left_out(&path) {
            let fits = entry.size() <= left.bytes && left.files > 0;
            ensure!(fits, "it unpacks to more than {}", allowance.in_words);
            (left.bytes, left.files) = (left.bytes - entry.size(), left.files - 1);
            wanted.push((index, path));
        }
    }
    *allowance = left;
    for (index, path) in wanted {
        if let Err(cause) = unpack_entry(&mut archive, index, &into.join(&path)) {
            troubles.push(format!("{} could not be unpacked: {cause}.", path.display()));
        }
    }
    Ok(troubles)
}

fn unpack_entry(archive: &mut ZipArchive<BufReader<File>>, index: usize, to: &Path) -> Result<()> {
    let mut entry = archive.by_index(index)?;
    if entry.is_dir() {
        return Ok(fs::create_dir_all(to)?);
    }
    fs::create_dir_all(to.parent().unwrap_or(to))?;
    let mut options = File::options();
    // A script that `--run` starts must stay executable.
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::mode(
        &mut options,
        entry.unix_mode().unwrap_or(0) & 0o100 | 0o600,
    );
    let (mut file, size) =
        (options.write(true).create(true).truncate(true).open(to)?, entry.size());
    let written = std::io::copy(&mut entry.by_ref().take(size + 1), &mut file)?;
    ensure!(written <= size, "it is larger than its zip says");
    Ok(())
}
