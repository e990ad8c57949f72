//! Lays one submission out in a scratch folder, as its student had it, and makes copies to run in.

use std::{
    fs,
    path::{MAIN_SEPARATOR, Path, PathBuf},
    sync::Arc,
};

use anyhow::{Context, Result, bail};
use tempfile::TempDir;
use walkdir::WalkDir;

use super::{
    archive::{self, Allowance},
    files::{Handouts, OwnFile, is_not_own, name_of, paths_in},
    readings::Reading,
    submission::Submission,
    ways::Way,
};
use crate::cli::programs::{Enclosure, Program, ProgramKind, Sandbox};

/// How many archives may lie one within another, in a student's work.
const DEEPEST_ARCHIVE: usize = 3;

/// A submission as it was handed in. No program ever runs here, so no program can change it.
pub struct Workspace {
    folder: TempDir,
    pub files: Vec<OwnFile>,
    /// A sentence for each part that could not be opened, and that may hold other work.
    pub unopened: Vec<String>,
    /// Whether all of it came in one archive.
    was_packed: bool,
}

/// A copy of the submission, in which one reading of it is run.
pub struct Copy {
    _folder: TempDir,
    pub enclosure: Enclosure,
    /// The folder in which the program starts.
    pub home: PathBuf,
}

impl Copy {
    pub fn program(&self, kind: ProgramKind) -> Program {
        let (folder, enclosure) = (Some(self.home.clone()), Some(self.enclosure.clone()));
        Program { kind, folder, is_quiet: true, enclosure }
    }

    /// The copy's path differs from run to run, and a gradebook must not.
    pub fn hide_path_in<Report>(&self, reading: &mut Reading<Report>) {
        let path = format!("{}{MAIN_SEPARATOR}", self.enclosure.folder.display());
        for sentence in reading.notes.iter_mut().chain(&mut reading.doubts) {
            *sentence = sentence.replace(&path, "");
        }
    }
}

/// Only its owner may enter it.
fn private_folder(scratch: &Path) -> Result<TempDir> {
    #[cfg_attr(not(unix), expect(unused_mut))]
    let mut builder = tempfile::Builder::new();
    #[cfg(unix)]
    builder.permissions(std::os::unix::fs::PermissionsExt::from_mode(0o700));
    builder.tempdir_in(scratch).context("cannot make a scratch folder")
}

impl Workspace {
    pub fn lay_out(submission: &Submission, scratch: &Path, handouts: &Handouts) -> Result<Self> {
        let (folder, mut unopened) = (private_folder(scratch)?, Vec::new());
        for (part, place) in &submission.parts {
            let mut to = folder.path().join(place);
            // Two uploads may have one name. The second is numbered, as a browser would do it.
            while to.is_file() {
                let (stem, ending) = (to.file_stem(), to.extension());
                let [stem, ending] = [stem, ending].map(|it| it.unwrap_or_default().display());
                to = to.with_file_name(format!("{stem} (1).{ending}"));
            }
            match copy_missing(part, &to) {
                Ok(links) => unopened.extend(links),
                Err(cause) => unopened.push(format!("{} was not read: {cause}.", name_of(part))),
            }
        }
        let was_packed = matches!(&paths_in(folder.path())[..], [only] if archive::is_opened(only));
        unpack_all(folder.path(), 1, &mut { Allowance::SUBMISSION }, &mut unopened);
        Ok(Self { files: OwnFile::all_in(folder.path(), handouts), folder, unopened, was_packed })
    }

    /// Copies the work, puts the chosen files in their places, and adds what it lacks of the
    /// course's own files.
    pub fn copy(
        &self,
        way: &Way,
        course_files: Option<&Path>,
        sandbox: Option<Arc<Sandbox>>,
    ) -> Result<Copy> {
        let copy = private_folder(self.folder.path().parent().context("no scratch folder")?)?;
        // Python's errors name files with symbolic links resolved. Resolving them here too lets us
        // find this folder's path in the notes, and remove it.
        let folder = if cfg!(unix) { copy.path().canonicalize()? } else { copy.path().into() };
        copy_missing(self.folder.path(), &folder)?;
        for (file, place) in &way.choices {
            let place = folder.join(place);
            // What is there may be read-only. As a rule nothing is.
            let _ = fs::remove_file(&place);
            fs::copy(self.folder.path().join(&file.path), place)?;
        }
        let home = folder.join(way.program.map_or(self.top_of_work(), |file| file.folder().into()));
        if let Some(course_files) = course_files {
            copy_missing(course_files, &home).context("cannot copy the files of --with")?;
        }
        Ok(Copy { _folder: copy, enclosure: Enclosure { sandbox, folder }, home })
    }

    /// The folder from which the student would run their work. If they handed in a single archive,
    /// this is the unpacked archive, or the innermost folder if that only wraps one in another.
    fn top_of_work(&self) -> PathBuf {
        let first = self.files.first().filter(|_| self.was_packed).map(OwnFile::folder);
        let holds_all = |top: &&Path| self.files.iter().all(|file| file.path.starts_with(top));
        first.and_then(|first| first.ancestors().find(holds_all)).unwrap_or(Path::new("")).into()
    }
}

/// Copies a file or a folder, and replaces nothing. A link is followed only to a file within the
/// folder. The result has a sentence for each link that was not.
fn copy_missing(from: &Path, to: &Path) -> Result<Vec<String>> {
    if from.is_symlink() {
        bail!("it is a link, which is never followed");
    }
    let (real, mut links) = (from.canonicalize()?, Vec::new());
    let is_wanted = |entry: &walkdir::DirEntry| {
        let is_made_by_a_tool = is_not_own(entry.path()) && entry.file_type().is_dir();
        entry.depth() == 0 || !is_made_by_a_tool || entry.file_name() == "node_modules"
    };
    for entry in WalkDir::new(from).into_iter().filter_entry(is_wanted) {
        let entry = entry?;
        let within = entry.path().strip_prefix(from)?;
        let target = if entry.depth() == 0 { to.to_owned() } else { to.join(within) };
        let is_inside = |file: PathBuf| file.starts_with(&real) && file.is_file();
        if entry.file_type().is_dir() {
            fs::create_dir_all(target)?;
        } else if entry.path_is_symlink() && !entry.path().canonicalize().is_ok_and(is_inside) {
            links.extend(archive::unfollowed_link(within));
        } else if entry.path().is_file() && !target.exists() {
            fs::create_dir_all(target.parent().unwrap_or(to))?;
            fs::copy(entry.path(), target)?;
        }
    }
    Ok(links)
}

/// Each archive is replaced by a folder of the same name.
fn unpack_all(folder: &Path, depth: usize, allowance: &mut Allowance, troubles: &mut Vec<String>) {
    for file in paths_in(folder).into_iter().filter(|file| archive::is_archive(file)) {
        let (name, mut into) = (name_of(&file), file.with_extension(""));
        while into.exists() {
            into.as_mut_os_string().push("_");
        }
        if depth > DEEPEST_ARCHIVE {
            let others = format!("{DEEPEST_ARCHIVE} other zips");
            troubles.push(format!("{name} was not opened: it lies within {others}."));
            continue;
        }
        match archive::unpack(&file, &into, allowance) {
            Ok(others) => troubles.extend(others.into_iter().take(1)),
            Err(cause) => troubles.push(format!("{name} was not opened: {cause}.")),
        }
        let _ = fs::remove_file(&file);
        unpack_all(&into, depth + 1, allowance, troubles);
    }
}
