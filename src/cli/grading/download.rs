//! Tells the students apart in a download, by the names that each platform gives to their work.

use std::{
    collections::{BTreeMap, HashMap},
    path::{Path, PathBuf},
};

use anyhow::{Context, Result, ensure};

use super::{
    agent_file::AgentFile,
    archive::{self, Allowance},
};
use crate::{cli::say_aside, narrate::words::printable};

#[derive(Debug, Clone, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Student {
    pub name: String,
    /// The platform's number for this student, if there is a platform.
    pub id: Option<String>,
    /// Only Canvas says whether the work was late.
    pub is_late: Option<bool>,
}

pub struct Submission {
    pub student: Student,
    /// Each file or folder, with the name that the student gave it. A folder that holds the whole
    /// submission has no name.
    pub parts: Vec<(PathBuf, String)>,
}

impl Submission {
    /// A folder, a zip or a file that is all of one student's work.
    pub fn whole(path: &Path) -> Self {
        let path = std::path::absolute(path).unwrap_or(path.to_owned());
        let (name, own_name) = match path.is_dir() {
            true => (name_of(&path.canonicalize().unwrap_or(path.clone())), String::new()),
            false => (name_of(&path.with_extension("")), name_of(&path)),
        };
        Self { student: Student { name, ..Student::default() }, parts: vec![(path, own_name)] }
    }
}

/// The submissions in a folder or a zip, in the order of their names. The results folder `out` is
/// skipped. `has_command` means that `--run` starts the agents, so they cannot be recognised by
/// their files.
pub fn read(
    download: &Path,
    scratch: &Path,
    out: Option<&Path>,
    has_command: bool,
) -> Result<Vec<Submission>> {
    let mut folder = download.to_owned();
    if download.is_file() && !archive::is_zip(download) {
        return Ok(vec![Submission::whole(download)]);
    }
    if download.is_file() {
        folder = scratch.join("download");
        std::fs::create_dir(&folder)?;
        let troubles = archive::unpack(download, &folder, &mut { Allowance::DOWNLOAD })
            .with_context(|| format!("cannot unpack {}", download.display()))?;
        troubles.iter().for_each(|trouble| say_aside!("warning: {}", printable(trouble)));
    }
    let mut entries = entries_of(&folder, out)?;
    // Unzipping often puts the whole class into one more folder.
    while let [only] = &entries[..]
        && only.is_dir()
        && on_platform(only).is_none()
        && is_class(&entries_of(only, out)?)
    {
        entries = entries_of(only, out)?;
    }
    let is_one_students = match has_command {
        true => {
            !entries.is_empty()
                && !entries.iter().any(|entry| entry.is_dir() || archive::is_zip(entry))
        }
        false => entries.iter().any(|entry| AgentFile::is_one(entry)),
    };
    if is_one_students && !is_class(&entries) {
        return Ok(vec![Submission::whole(download)]);
    }
    let submissions = group(entries);
    ensure!(
        !submissions.is_empty(),
        "{} has no folder in it, no zip and no agent, so there is nothing to grade",
        download.display()
    );
    Ok(submissions)
}

fn entries_of(folder: &Path, out: Option<&Path>) -> Result<Vec<PathBuf>> {
    let entries = folder.read_dir().with_context(|| format!("cannot read {}", folder.display()))?;
    let mut paths: Vec<PathBuf> = entries.map(|entry| Ok(entry?.path())).collect::<Result<_>>()?;
    paths.retain(|path| {
        let name = name_of(path);
        let is_out = out.is_some() && path.canonicalize().ok().as_deref() == out;
        !name.starts_with('.') && !["__MACOSX", "__pycache__"].contains(&&*name) && !is_out
    });
    paths.sort();
    Ok(paths)
}

/// Whether an agent lies on top in this folder, under the name that its student gave it.
pub fn has_own_agent(folder: &Path) -> bool {
    let entries = entries_of(folder, None).unwrap_or_default();
    entries.iter().any(|entry| on_platform(entry).is_none() && AgentFile::is_one(entry))
}

/// One student may keep an old agent in a folder, but several such folders make a class.
fn is_class(entries: &[PathBuf]) -> bool {
    entries.iter().any(|entry| on_platform(entry).is_some())
        || entries.iter().filter(|entry| holds_agent(entry)).nth(1).is_some()
}

/// Whether the entry contains an agent. A zip is assumed to, since it is not unpacked until later.
fn holds_agent(entry: &Path) -> bool {
    archive::is_zip(entry) || (entry.is_dir() && !AgentFile::all_in(entry).is_empty())
}

fn group(entries: Vec<PathBuf>) -> Vec<Submission> {
    let (mut submissions, mut by_student) = (Vec::new(), BTreeMap::<_, Vec<_>>::new());
    // A name such as `cs101_2024_01_alice.zip` only looks like one of Canvas's. Canvas numbers each
    // file separately, so if `cs101_2024_01_bob.zip` has the same prefix, Canvas named neither.
    let mut files_by_start = HashMap::<_, usize>::new();
    let canvas_start = |entry: &Path| {
        let name = name_of(entry);
        let (_, own_name) =
            on_canvas(&name).filter(|_| on_moodle(&name).is_none() && entry.is_file())?;
        name.strip_suffix(&own_name).map(str::to_owned)
    };
    entries
        .iter()
        .filter_map(|entry| canvas_start(entry))
        .for_each(|start| *files_by_start.entry(start).or_default() += 1);
    for entry in entries {
        let is_shared = canvas_start(&entry).is_some_and(|start| files_by_start[&start] > 1);
        if let Some((student, own_name)) = on_platform(&entry).filter(|_| !is_shared) {
            by_student.entry(student).or_default().push((entry, own_name));
        } else if entry.is_dir() {
            let student = Student { name: name_of(&entry), ..Student::default() };
            submissions.push(Submission { student, parts: vec![(entry, String::new())] });
        } else if archive::is_zip(&entry) {
            submissions.push(Submission::whole(&entry));
        } else {
            say_aside!(
                "skipped {}: a submission is a folder or a zip",
                printable(&name_of(&entry))
            );
        }
    }
    submissions
        .extend(by_student.into_iter().map(|(student, parts)| Submission { student, parts }));
    submissions.sort_by(|one, other| one.student.cmp(&other.student));
    submissions
}

/// Whose file or folder this is, and what they called it, if a platform has named it.
fn on_platform(entry: &Path) -> Option<(Student, String)> {
    let name = name_of(entry);
    on_moodle(&name).or_else(|| on_canvas(&name).filter(|_| !entry.is_dir()))
}

/// Reads `Full Name_ID_assignsubmission_file`. Without folders, `_` and the file's name follow.
fn on_moodle(name: &str) -> Option<(Student, String)> {
    let (student, rest) = name.split_once("_assignsubmission_")?;
    let (name, id) = student.rsplit_once('_').filter(|(_, id)| is_number(id))?;
    let own_name = rest.split_once('_').map_or("", |(_kind, own_name)| own_name);
    Some((Student { name: name.into(), id: Some(id.into()), is_late: None }, own_name.into()))
}

/// Reads `lastfirst_[LATE_]USERID_FILEID_name`. Text or a link that was handed in has no file's
/// number, and under anonymous marking `anon_` and a code stand for the student.
fn on_canvas(name: &str) -> Option<(Student, String)> {
    let words: Vec<&str> = name.split('_').collect();
    (1..words.len()).find_map(|place| {
        let own_name = match words[place + 1..] {
            [page @ ("text.html" | "link.html")] => page.to_owned(),
            [file_id, _, ..] if is_number(file_id) => words[place + 2..].join("_"),
            _ => return None,
        };
        let (late, name): (Vec<&str>, _) =
            words[..place].iter().partition(|word| word.eq_ignore_ascii_case("late"));
        let (name, id, is_late) = (name.join("_"), words[place], Some(!late.is_empty()));
        let is_student = is_number(id) || name == "anon";
        is_student.then(|| (Student { name, id: Some(id.into()), is_late }, own_name))
    })
}

pub fn is_number(text: &str) -> bool {
    !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit())
}

pub fn name_of(path: &Path) -> String {
    path.file_name().unwrap_or_default().to_string_lossy().into_owned()
}
