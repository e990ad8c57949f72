//! Tells the students apart in a download.

use std::{
    collections::{BTreeMap, HashMap},
    fs,
    path::{Path, PathBuf},
};

use anyhow::{Context, Result, bail, ensure};

use super::{
    agent_file::AgentFile,
    archive::{self, Allowance},
    files::{Handouts, OwnFile, axioms_among, name_of},
    layouts::{self, Platform, Student, Upload},
    roster::Roster,
    submission::Submission,
};
use crate::{
    cli::say_aside,
    words::{listed, printable},
};

pub struct Download<'a> {
    pub path: &'a Path,
    pub scratch: &'a Path,
    /// The folder of results, which is no submission.
    pub out: Option<PathBuf>,
    /// Whether `--run` starts the agents, so that they cannot be recognised by their files.
    pub has_command: bool,
    pub handouts: &'a Handouts,
    /// The students of the export, who settle a name that can be read in two ways.
    pub roster: Option<&'a Roster>,
}

/// What a folder holds, as far as its top level shows.
#[derive(PartialEq)]
enum Contents {
    Class,
    OneStudent,
    /// Programs side by side that could be several students'.
    NotUnderstood(Vec<String>),
    Unknown,
}

impl Download<'_> {
    /// The submissions, in the order of their names.
    pub fn submissions(&self) -> Result<Vec<Submission>> {
        let whole = || Ok(vec![Submission::whole(self.path)]);
        if self.path.is_file() && !archive::is_opened(self.path) {
            return whole();
        }
        let top = self.open(self.path)?;
        let (mut entries, mut contents) = (top.clone(), self.contents(&top));
        // A class is often wrapped in one more folder, or lies zipped in a folder.
        while let (Contents::Unknown, [only]) = (&contents, &self.containers(&entries)[..])
            && let Ok(inner) = self.open(only)
        {
            (contents, entries) = (self.contents(&inner), inner);
        }
        match contents {
            Contents::Class => self.group(entries),
            Contents::OneStudent if entries == top => whole(),
            Contents::NotUnderstood(names) => bail!(
                "{} is not understood: it has {} side by side, which may be different students' \
                 work. Give a download from Canvas, Moodle, Blackboard or Brightspace, or put each \
                 student's work in a folder of its own",
                self.path.display(),
                printable(&listed(names.iter().take(3), "and"))
            ),
            Contents::OneStudent | Contents::Unknown => self.group(top),
        }
    }

    /// The entries of a folder, or of an archive once it has been unpacked.
    fn open(&self, path: &Path) -> Result<Vec<PathBuf>> {
        let mut folder = path.to_owned();
        if !path.is_dir() {
            folder = tempfile::tempdir_in(self.scratch)?.keep();
            let troubles = archive::unpack(path, &folder, &mut { Allowance::DOWNLOAD })
                .with_context(|| format!("cannot unpack {}", path.display()))?;
            // Whoever owns the missing file would be marked without it.
            ensure!(troubles.is_empty(), "in {}, {}", path.display(), printable(&troubles[0]));
        }
        let entries =
            fs::read_dir(&folder).with_context(|| format!("cannot read {}", path.display()))?;
        let mut paths: Vec<PathBuf> =
            entries.map(|entry| Ok(entry?.path())).collect::<Result<_>>()?;
        paths.retain(|path| {
            let is_out = self.out.is_some() && path.canonicalize().ok() == self.out;
            !is_out && !super::files::is_not_own(path)
        });
        paths.sort();
        Ok(paths)
    }

    fn containers(&self, entries: &[PathBuf]) -> Vec<PathBuf> {
        let is_container = |entry: &&PathBuf| entry.is_dir() || archive::is_opened(entry);
        entries.iter().filter(is_container).filter(|it| !it.is_symlink()).cloned().collect()
    }

    fn contents(&self, entries: &[PathBuf]) -> Contents {
        if entries.iter().any(|entry| !read_name(entry).is_empty()) {
            return Contents::Class;
        }
        let containers = self.containers(entries);
        if self.has_command {
            return match containers.len() {
                0 if !entries.is_empty() => Contents::OneStudent,
                0 | 1 => Contents::Unknown,
                _ => Contents::Class,
            };
        }
        let files: Vec<OwnFile> = entries
            .iter()
            .filter(|entry| entry.is_file() && !entry.is_symlink())
            .map(|entry| OwnFile::read(entry, name_of(entry).into(), self.handouts))
            .collect();
        let loose = AgentFile::all_in(&files);
        let has_work = !loose.is_empty() || !axioms_among(&files).is_empty();
        let own: Vec<_> = loose.iter().filter(|it| it.is_evident && !it.file.is_handout).collect();
        // An archive is taken to hold an agent, since it is not unpacked until later.
        let holds_agent = |entry: &&PathBuf| {
            !entry.is_dir() || !AgentFile::all_in(&OwnFile::all_in(entry, self.handouts)).is_empty()
        };
        let has_folders_of_agents = containers.iter().filter(holds_agent).nth(1).is_some();
        let has_usual_name = own.iter().any(|agent| agent.has_usual_name());
        let has_one_name = own.iter().all(|agent| agent.file.name() == own[0].file.name());
        // Without --out, students check their own folder, in which they may keep many old versions.
        let is_own_check = self.out.is_none() && has_work;
        if has_folders_of_agents && own.is_empty() && !is_own_check {
            Contents::Class
        } else if !has_work {
            Contents::Unknown
        } else if (has_usual_name || has_one_name) && (is_own_check || !has_folders_of_agents) {
            Contents::OneStudent
        } else {
            let names = own.iter().map(|agent| agent.file.path.display().to_string());
            Contents::NotUnderstood(names.chain(containers.iter().map(|it| name_of(it))).collect())
        }
    }

    fn group(&self, entries: Vec<PathBuf>) -> Result<Vec<Submission>> {
        let mut readings: Vec<Vec<Upload>> = entries.iter().map(|entry| read_name(entry)).collect();
        remove_blackboards_title(&mut readings);
        self.settle_names(&mut readings);
        let (mut submissions, mut by_student) = (Vec::new(), BTreeMap::<_, Vec<_>>::new());
        for (entry, uploads) in entries.into_iter().zip(readings) {
            if let Some(first) = uploads.first() {
                by_student.entry(first.student.clone()).or_default().push((entry, uploads));
            } else if entry.is_dir() || archive::is_archive(&entry) {
                submissions.push(Submission::by_hand(&entry, entry.clone()));
            } else if name_of(&entry) != "index.html" {
                let name = printable(&name_of(&entry));
                let file = OwnFile::read(&entry, name.clone().into(), self.handouts);
                ensure!(
                    self.has_command
                        || !AgentFile::all_in(&[file])
                            .iter()
                            .any(|it| it.is_evident && !it.file.is_handout),
                    "{name} is an agent, but its name does not say whose: put it in a folder that \
                     has its student's name, or take it out"
                );
                say_aside!("skipped {name}: a submission is a folder or a zip");
            }
        }
        submissions.extend(by_student.into_iter().map(|(student, parts)| gather(student, parts)));
        submissions.sort_by(|one, other| one.student.cmp(&other.student));
        ensure!(
            !submissions.is_empty(),
            "{} has no folder in it, no zip and no agent, so there is nothing to grade",
            self.path.display()
        );
        Ok(submissions)
    }

    /// Drops the readings of a name that the rest of the download or the export rules out.
    fn settle_names(&self, readings: &mut [Vec<Upload>]) {
        // A name such as `cs101_2024_01_alice.zip` only looks like one of Canvas's. Canvas numbers
        // each file separately, so if `cs101_2024_01_bob.zip` is there too, Canvas named neither.
        let key = |upload: &Upload| Some((upload.student.clone(), upload.file_id.clone()?));
        let mut files = HashMap::<_, usize>::new();
        readings.iter().flatten().filter_map(key).for_each(|it| *files.entry(it).or_default() += 1);
        for uploads in readings.iter_mut() {
            uploads.retain(|upload| key(upload).is_none_or(|key| files[&key] == 1));
        }
        let only = |uploads: &Vec<Upload>| (uploads.len() == 1).then(|| uploads[0].student.clone());
        let known: Vec<Student> = readings.iter().filter_map(only).collect();
        let is_known = |student: &Student| known.contains(student);
        let is_listed = |student: &Student| self.roster.is_some_and(|it| it.lists(student));
        let is_named = |student: &Student| self.roster.is_some_and(|it| it.has_name_of(student));
        for uploads in readings.iter_mut().filter(|uploads| uploads.len() > 1) {
            for fits in [&is_known as &dyn Fn(&Student) -> bool, &is_listed, &is_named] {
                if uploads.iter().any(|upload| fits(&upload.student)) {
                    uploads.retain(|upload| fits(&upload.student));
                }
            }
            // A username that is on no list gives nobody a mark, so the shortest will do for its name.
            if uploads[0].student.id.is_none() && !is_listed(&uploads[0].student) {
                uploads.truncate(1);
            }
        }
    }
}

fn read_name(entry: &Path) -> Vec<Upload> {
    layouts::read(&name_of(entry), entry.is_dir())
}

/// Blackboard begins every name with the assignment's title. That is something that the names have
/// in common, up to an underscore. Usernames may have underscores too, so each length is a reading.
fn remove_blackboards_title(readings: &mut [Vec<Upload>]) {
    let is_blackboards = |uploads: &&mut Vec<Upload>| {
        uploads.first().is_some_and(|it| it.student.platform == Some(Platform::Blackboard))
    };
    let all: Vec<&mut Vec<Upload>> = readings.iter_mut().filter(is_blackboards).collect();
    let Some(first) = all.first().map(|it| it[0].student.name.clone()) else { return };
    let mut lengths: Vec<usize> = first.rmatch_indices('_').map(|(end, _)| end + 1).collect();
    lengths.retain(|&end| all.iter().all(|it| it[0].student.name.starts_with(&first[..end])));
    for uploads in all.into_iter().filter(|_| !lengths.is_empty()) {
        let whole = uploads.remove(0);
        uploads.extend(lengths.iter().map(|&length| {
            let name = whole.student.name[length..].to_owned();
            Upload { student: Student { name, ..whole.student.clone() }, ..whole.clone() }
        }));
    }
}

/// One student's uploads. If they were made at several times, each attempt gets a folder.
fn gather(student: Student, uploads: Vec<(PathBuf, Vec<Upload>)>) -> Submission {
    let has_attempts = uploads.iter().any(|(_, it)| it[0].attempt != uploads[0].1[0].attempt);
    let mut submission = Submission { student, ..Submission::default() };
    for (entry, readings) in uploads {
        // These names come from a download, and must not lead out of the folder.
        let [attempt, own_name] = [&readings[0].attempt, &readings[0].own_name]
            .map(|name| Path::new(Path::new(name).file_name().unwrap_or_default()));
        if readings.len() > 1 {
            let ids = listed(
                readings.iter().map(|it| it.student.id.as_ref().unwrap_or(&it.student.name)),
                "or",
            );
            submission.student.id = None;
            submission.doubts.push(format!("{} may be the work of user {ids}.", name_of(&entry)));
        }
        let place = if has_attempts { attempt.join(own_name) } else { own_name.to_owned() };
        submission.parts.push((entry, place));
    }
    submission
}
