//! One student's work, as it was found in a download.

use std::path::{Path, PathBuf};

use super::{files::name_of, layouts::Student};

#[derive(Default)]
pub struct Submission {
    pub student: Student,
    /// Each file or folder, with its place in the student's work. A folder that holds the whole
    /// submission has an empty place.
    pub parts: Vec<(PathBuf, PathBuf)>,
    /// Sentences that say why it is not sure whose work this is.
    pub doubts: Vec<String>,
}

impl Submission {
    /// A folder, an archive or a file that is all of one student's work.
    pub fn whole(path: &Path) -> Self {
        Self::by_hand(path, path.canonicalize().unwrap_or(path.to_owned()))
    }

    /// Work that the lecturer has laid out by hand, so that its name is that of the student.
    pub fn by_hand(named: &Path, part: PathBuf) -> Self {
        let (name, place) = match part.is_dir() {
            true => (name_of(&part), String::new()),
            false => (name_of(&named.with_extension("")), name_of(named)),
        };
        let name = name.strip_suffix(".tar").map_or(name.clone(), Into::into);
        let student = Student { name, ..Student::default() };
        Self { student, parts: vec![(part, place.into())], doubts: Vec::new() }
    }
}
