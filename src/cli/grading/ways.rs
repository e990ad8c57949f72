//! The ways to run one of a student's programs, where the files that it uses come in several versions.

use std::{
    collections::HashSet,
    path::{Path, PathBuf},
};

use super::{
    files::{OwnFile, own_work_first},
    readings::MOST_READINGS,
};
use crate::words::listed;

/// One more than are tried, which is enough to show that there are too many.
const MOST_WAYS: usize = MOST_READINGS + 1;

#[derive(Clone)]
pub struct Way<'a> {
    /// With none, the lecturer's command is run.
    pub program: Option<&'a OwnFile>,
    /// The files that take the place of others, each with the path that it gets.
    pub choices: Vec<(&'a OwnFile, PathBuf)>,
    /// The chosen files that other ways do not have.
    differences: Vec<String>,
}

impl<'a> Way<'a> {
    /// A program can only find a file by the name that it was meant to have. So there is a way for
    /// each version of that, such as `helper.py` and `helper (1).py`.
    pub fn all(program: Option<&'a OwnFile>, files: &'a [OwnFile]) -> Vec<Self> {
        let choices = Vec::from_iter(program.map(|file| (file, file.meant.clone())));
        let mut ways = vec![Self { program, choices, differences: Vec::new() }];
        let is_other = |file: &&OwnFile| program.is_none_or(|it| it.meant != file.meant);
        let mut beside: Vec<&OwnFile> = ways[0].within_reach(files).filter(is_other).collect();
        beside.sort_by_key(|file| (&file.meant, file.path != file.meant));
        for all in beside.chunk_by(|one, other| one.meant == other.meant) {
            let mut versions = own_work_first(all.iter().copied());
            versions.dedup_by_key(|version| &version.text);
            if !ways[0].may_use(all[0], files) {
                versions.truncate(1);
            }
            if all.iter().any(|file| file.path != file.meant) {
                ways = Self::with_each(&ways, &versions, &all[0].meant);
            }
        }
        ways
    }

    /// Each of the ways, with each of the files in this place.
    pub fn with_each(ways: &[Self], files: &[&'a OwnFile], place: &Path) -> Vec<Self> {
        let with = |way: &Self, file: &'a OwnFile| {
            let mut way = way.clone();
            way.choices.push((file, place.to_owned()));
            way.differences.extend((files.len() > 1).then(|| file.shown()));
            way
        };
        let all = ways.iter().flat_map(|way| files.iter().map(|file| with(way, file)));
        all.take(MOST_WAYS).collect()
    }

    /// The folder of the program.
    pub fn folder(&self) -> &'a Path {
        self.program.map_or(Path::new(""), OwnFile::folder)
    }

    fn within_reach(&self, files: &'a [OwnFile]) -> impl Iterator<Item = &'a OwnFile> + use<'a> {
        let folder = self.folder();
        files.iter().filter(move |file| file.path.starts_with(folder))
    }

    fn may_use(&self, file: &OwnFile, files: &[OwnFile]) -> bool {
        (self.program.is_none() && file.is_source())
            || files.iter().any(|user| !user.is_test() && user.uses(file))
    }

    /// Such as "agent.py with helper (1).py".
    pub fn name(&self) -> String {
        let program = self.program.map_or("the command".to_owned(), OwnFile::shown);
        match listed(&self.differences, "and").as_str() {
            "" => program,
            files => format!("{program} with {files}"),
        }
    }

    /// Gives a test that is true only the first time that it sees a way with the same texts.
    pub fn is_new(files: &'a [OwnFile]) -> impl FnMut(&Self) -> bool {
        let mut seen = HashSet::new();
        move |way| {
            let is_replaced = |file: &OwnFile| way.choices.iter().any(|it| it.1 == file.meant);
            let beside = way.within_reach(files).filter(|file| !is_replaced(file));
            let used = beside.filter(|file| file.is_source() || way.may_use(file, files));
            let all = used.chain(way.choices.iter().map(|&(file, _)| file));
            let mut texts: Vec<&str> = all.map(|file| &*file.text).collect();
            texts.sort_unstable();
            texts.dedup();
            seen.insert((way.program.map(|file| &file.text), texts))
        }
    }
}
