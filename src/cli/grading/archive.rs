//! Unpacks zips and tars into a scratch folder, within limits.

use std::{
    fs::{self, File},
    io::{BufReader, Read},
    path::{Component, Path},
};

use anyhow::{Context, Result, ensure};
use flate2::read::GzDecoder;
use zip::ZipArchive;

use super::files::name_of;
use crate::error::quoted;

/// Students pack these by mistake, and no agent needs them.
const LEFT_OUT: [&str; 3] = ["__MACOSX", ".git", "site-packages"];
const OPENED: [&str; 4] = [".zip", ".tar", ".tar.gz", ".tgz"];
const NOT_OPENED: [&str; 7] = [".rar", ".7z", ".gz", ".bz2", ".xz", ".zst", ".zipx"];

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
    /// For all of one student's archives together.
    pub const SUBMISSION: Self =
        Self { bytes: 200_000_000, files: 10_000, in_words: "200 MB or 10,000 files" };

    fn spend(&mut self, bytes: u64, files: u64) -> Result<()> {
        let fits = bytes <= self.bytes && files <= self.files;
        ensure!(fits, "it unpacks to more than {}", self.in_words);
        (self.bytes, self.files) = (self.bytes - bytes, self.files - files);
        Ok(())
    }
}

fn ends_with(path: &Path, endings: &[&str]) -> bool {
    let name = name_of(path).to_lowercase();
    endings.iter().any(|ending| name.ends_with(ending))
}

/// Whether this is an archive of a kind that we open.
pub fn is_opened(path: &Path) -> bool {
    ends_with(path, &OPENED)
}

pub fn is_archive(path: &Path) -> bool {
    is_opened(path) || ends_with(path, &NOT_OPENED)
}

pub fn is_left_out(path: &Path) -> bool {
    path.iter().any(|name| LEFT_OUT.iter().any(|&left_out| name == left_out))
}

/// One file that cannot be unpacked spoils no other: the result has a sentence for each. Links are
/// never made. An archive that is past the allowance is refused.
pub fn unpack(archive: &Path, into: &Path, allowance: &mut Allowance) -> Result<Vec<String>> {
    ensure!(is_opened(archive), "it is neither a zip nor a tar");
    let file = BufReader::new(File::open(archive)?);
    fs::create_dir_all(into)?;
    if ends_with(archive, &[".zip"]) {
        unzip(file, into, allowance)
    } else if ends_with(archive, &[".tar"]) {
        untar(file, into, allowance)
    } else {
        untar(GzDecoder::new(file), into, allowance)
    }
}

fn unzip(file: BufReader<File>, into: &Path, allowance: &mut Allowance) -> Result<Vec<String>> {
    let mut archive = ZipArchive::new(file).context("it is not a zip that can be read")?;
    let (mut wanted, mut left, mut troubles) = (Vec::new(), *allowance, Vec::new());
    // A zip lists its sizes, so nothing is written if it is too large.
    for index in 0..archive.len() {
        let entry = archive.by_index_raw(index)?;
        match entry.enclosed_name() {
            None => troubles.push(format!("{} lies outside its zip.", quoted(&entry.name()?))),
            Some(path) if is_left_out(&path) => {}
            Some(path) if entry.is_symlink() => troubles.extend(unfollowed_link(&path)),
            Some(path) => {
                left.spend(entry.size(), 1)?;
                wanted.push((index, path));
            }
        }
    }
    *allowance = left;
    for (index, path) in wanted {
        let mut unpack = || {
            let entry = archive.by_index(index)?;
            let (size, mode, to) = (entry.size(), entry.unix_mode().unwrap_or(0), into.join(&path));
            if entry.is_dir() { Ok(fs::create_dir_all(to)?) } else { write(entry, size, mode, &to) }
        };
        troubles.extend(unpack().err().map(|cause| not_unpacked(&path, cause)));
    }
    Ok(troubles)
}

fn untar(file: impl Read, into: &Path, allowance: &mut Allowance) -> Result<Vec<String>> {
    let (mut archive, mut troubles) = (tar::Archive::new(file), Vec::new());
    for entry in archive.entries()? {
        let entry = entry.context("it is not a tar that can be read")?;
        let (path, size, header) = (entry.path()?.into_owned(), entry.size(), entry.header());
        let (kind, mode) = (header.entry_type(), header.mode().unwrap_or(0));
        // What is left out counts too, since a tar has to be read through.
        allowance.spend(size, (!is_left_out(&path)).into())?;
        if !path.components().all(|part| matches!(part, Component::Normal(_) | Component::CurDir)) {
            troubles.push(format!("{} lies outside its tar.", path.display()));
        } else if is_left_out(&path) {
        } else if kind.is_symlink() || kind.is_hard_link() {
            troubles.extend(unfollowed_link(&path));
        } else if kind.is_file() {
            let written = write(entry, size, mode, &into.join(&path));
            troubles.extend(written.err().map(|cause| not_unpacked(&path, cause)));
        }
    }
    Ok(troubles)
}

fn write(from: impl Read, size: u64, _mode: u32, to: &Path) -> Result<()> {
    fs::create_dir_all(to.parent().unwrap_or(to))?;
    let mut options = File::options();
    // A script that `--run` starts must stay executable.
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::mode(&mut options, _mode & 0o100 | 0o600);
    let mut file = options.write(true).create(true).truncate(true).open(to)?;
    let written = std::io::copy(&mut from.take(size + 1), &mut file)?;
    ensure!(written <= size, "it is larger than its archive says");
    Ok(())
}

fn not_unpacked(path: &Path, cause: anyhow::Error) -> String {
    format!("{} could not be unpacked: {cause}.", path.display())
}

/// Says that a link was not followed, unless it is hidden or one that virtual environments have.
pub fn unfollowed_link(path: &Path) -> Option<String> {
    let is_usual = path.iter().any(|name| {
        name == "bin" || name == "lib64" || (name.len() > 2 && name.as_encoded_bytes()[0] == b'.')
    });
    (!is_usual).then(|| format!("{} is a link, which was not followed.", path.display()))
}
