//! Lays one submission out in a scratch folder, as its student had it.

use std::{
    fs,
    path::{Path, PathBuf},
};

use anyhow::Result;
use walkdir::WalkDir;

use super::{
    archive::{self, Allowance},
    download::{Submission, is_number, name_of},
};

/// How many zips may lie one within another, in a student's work.
const DEEPEST_ZIP: usize = 3;
const SOURCES: [&str; 8] = ["py", "java", "cpp", "cc", "h", "hpp", "pl", "txt"];

/// Copies the submission and opens its zips. The result has a sentence for each thing that failed.
pub fn lay_out(submission: &Submission, folder: &Path) -> Vec<String> {
    let mut troubles = Vec::new();
    for (part, own_name) in &submission.parts {
        // The name comes from a download, and must not lead out of the folder.
        let own_name = Path::new(own_name).file_name().unwrap_or_default();
        if let Err(cause) = copy_missing(part, &folder.join(own_name)) {
            troubles.push(format!("{} could not be copied: {cause}.", name_of(part)));
        }
    }
    unpack_all(folder, 1, &mut { Allowance::SUBMISSION }, &mut troubles);
    troubles
}

/// Copies a file or a folder, and replaces nothing. Links to folders are left out, since they could
/// lead in a circle.
pub fn copy_missing(from: &Path, to: &Path) -> Result<()> {
    let is_wanted = |entry: &walkdir::DirEntry| {
        entry.depth() == 0 || !archive::is_left_out(entry.file_name().as_ref())
    };
    for entry in WalkDir::new(from).into_iter().filter_entry(is_wanted) {
        let entry = entry?;
        let within = entry.path().strip_prefix(from)?;
        let target = if entry.depth() == 0 { to.to_owned() } else { to.join(within) };
        if entry.file_type().is_dir() || (entry.depth() == 0 && from.is_dir()) {
            fs::create_dir_all(target)?;
        } else if entry.path().is_file() && !target.exists() {
            fs::copy(entry.path(), target)?;
        }
    }
    Ok(())
}

/// Each zip becomes a folder of the same name.
fn unpack_all(folder: &Path, depth: usize, allowance: &mut Allowance, troubles: &mut Vec<String>) {
    for zip in files_in(folder).into_iter().filter(|file| archive::is_zip(file)) {
        let (name, mut into) = (name_of(&zip), zip.with_extension(""));
        while into.exists() {
            into.as_mut_os_string().push("_");
        }
        if depth > DEEPEST_ZIP {
            troubles
                .push(format!("{name} was not opened: it lies within {DEEPEST_ZIP} other zips."));
            continue;
        }
        match archive::unpack(&zip, &into, allowance) {
            Ok(others) => troubles.extend(others.into_iter().take(1)),
            Err(cause) => troubles.push(format!("{name} was not opened: {cause}.")),
        }
        unpack_all(&into, depth + 1, allowance, troubles);
    }
}

/// The student's own files, in order. Hidden ones and installed packages are not among them.
pub fn files_in(folder: &Path) -> Vec<PathBuf> {
    let is_own = |entry: &walkdir::DirEntry| {
        let name = entry.file_name().to_string_lossy();
        let is_installed = ["node_modules", "__pycache__"].contains(&&*name)
            || entry.path().join("pyvenv.cfg").exists();
        entry.depth() == 0
            || !(name.starts_with('.')
                || is_installed
                || archive::is_left_out(name.as_ref().as_ref()))
    };
    let entries = WalkDir::new(folder).sort_by_file_name().into_iter().filter_entry(is_own);
    entries.flatten().map(walkdir::DirEntry::into_path).filter(|path| path.is_file()).collect()
}

/// The name that a file had before it was numbered, and that number, or 0 if it has none. Canvas
/// saves a second `agent.py` as `agent-1.py`, and a browser saves it as `agent (1).py`.
pub fn name_and_version(file: &Path) -> (String, u32) {
    let name = name_of(file);
    let (mut stem, extension) = name.rsplit_once('.').unwrap_or((&name, ""));
    let mut version = 0;
    while let Some((before, number)) =
        stem.strip_suffix(')').map_or(stem.rsplit_once('-'), |open| open.rsplit_once('('))
        && is_number(number)
        && SOURCES.contains(&extension)
    {
        stem = before.trim_end();
        version = number.parse().unwrap_or(0).max(version);
    }
    (if version == 0 { name.clone() } else { format!("{stem}.{extension}") }, version)
}

/// Copies each numbered file, such as `agent-1.py`, to its original name, so that other files can
/// import it. With `may_replace`, the latest upload of a source file overwrites the original.
pub fn restore_names(folder: &Path, may_replace: bool) -> Result<()> {
    let mut files = files_in(folder);
    files.retain(|file| name_and_version(file).1 > 0);
    files.sort_by_cached_key(|file| std::cmp::Reverse(name_and_version(file).1));
    let first = |file: &PathBuf| file.with_file_name(name_and_version(file).0);
    let is_code = |file: &&PathBuf| file.extension().is_some_and(|extension| extension != "txt");
    for file in files.iter().filter(|_| may_replace).filter(is_code) {
        // As a rule there is no earlier one.
        let _ = fs::remove_file(first(file));
    }
    files.iter().try_for_each(|file| copy_missing(file, &first(file)))
}

/// The folder from which the student would run their work. If they handed in a single zip, this is
/// the unpacked zip, or the innermost folder if the zip only wraps one folder in another.
pub fn top_of_work(folder: &Path) -> PathBuf {
    let entries = |folder: &Path| -> Vec<PathBuf> {
        folder.read_dir().into_iter().flatten().flatten().map(|entry| entry.path()).collect()
    };
    let (zips, mut others): (Vec<_>, Vec<_>) =
        entries(folder).into_iter().partition(|path| archive::is_zip(path));
    let mut top = folder.to_owned();
    while let ([_], [only]) = (&zips[..], &others[..])
        && only.is_dir()
    {
        top = only.clone();
        others = entries(&top);
    }
    top
}
