//! Finds the agent among a student's files, by what each file holds and then by its name.

use std::{
    cmp::Reverse,
    fs::File,
    io::Read,
    path::{Path, PathBuf},
};

use super::workspace::{files_in, name_and_version};
use crate::cli::programs::PythonStyle;

const LONGEST_SOURCE: u64 = 1_000_000;

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Language {
    Python(PythonStyle),
    Java,
    Cpp,
    Prolog,
}

/// How much a file looks like the student's agent. The likeliest comes first.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Likeness {
    UsualName,
    /// An `agent.py` that does not read the protocol itself, though a file that it imports may.
    AgentPy,
    NearName,
    /// It has another name, and speaks of observations.
    OtherName,
    /// It is only a program, or only has the name that a course gives its agents.
    Possible,
}

#[derive(Debug, Clone)]
pub struct AgentFile {
    pub path: PathBuf,
    pub language: Language,
    pub source: String,
    likeness: Likeness,
}

impl AgentFile {
    /// Every file that could be the agent, the likeliest first.
    pub fn all_in(folder: &Path) -> Vec<Self> {
        let all: Vec<Self> = files_in(folder).iter().filter_map(|file| Self::read(file)).collect();
        let is_a_part = |file: &Self| all.iter().any(|user| user.uses(file) && !file.uses(user));
        let mut files: Vec<Self> = all.iter().filter(|file| !is_a_part(file)).cloned().collect();
        files.sort_by_cached_key(|file| {
            let (depth, version) = (file.path.iter().count(), name_and_version(&file.path).1);
            (file.likeness, depth, file.language, Reverse((version, file.source.len())))
        });
        files
    }

    pub fn is_one(file: &Path) -> bool {
        Self::read(file).is_some()
    }

    fn read(file: &Path) -> Option<Self> {
        let (name, _) = name_and_version(file);
        let (lower, extension) = (name.to_lowercase(), file.extension()?.to_ascii_lowercase());
        let is_source = ["py", "java", "cpp", "cc", "pl"].iter().any(|&known| extension == known);
        let source = (is_source && !lower.starts_with("test")).then(|| read_source(file))??;
        let is_near = lower.contains("agent") || lower.contains("myai");
        let has = |text: &str| source.contains(text);
        let language = match extension.to_str()? {
            "py" if has("class MyAI") => Some(Language::Python(PythonStyle::Uci)),
            "py" if has("def PyAgent_Process") => Some(Language::Python(PythonStyle::WsuFunctions)),
            "py" if has("class Agent") && has("def Process") => {
                Some(Language::Python(PythonStyle::WsuClass))
            }
            "py" if has("stdin") || (has("input(") && has("json")) => {
                Some(Language::Python(PythonStyle::Protocol))
            }
            "java" if has("void main") => Some(Language::Java),
            "cpp" | "cc" if has("int main") => Some(Language::Cpp),
            "pl" if has(":-") && has("initialization") => Some(Language::Prolog),
            _ => None,
        };
        let by_name = PythonStyle::ALL.into_iter().find(|style| style.usual_file() == name);
        let likeness = match language {
            None if name == "agent.py" && has("import") => Likeness::AgentPy,
            None => Likeness::Possible,
            Some(_) if by_name.is_some() || lower.starts_with("agent.") => Likeness::UsualName,
            Some(_) if is_near && !lower.contains("starter") => Likeness::NearName,
            Some(_) if has("observ") => Likeness::OtherName,
            Some(_) => Likeness::Possible,
        };
        let language = language.or(by_name.map(Language::Python))?;
        Some(Self { path: file.to_owned(), language, source, likeness })
    }

    /// Whether this imports the other, which is then only a part of the agent.
    fn uses(&self, other: &Self) -> bool {
        // A student's test script may import their agent. That must not make the script count as
        // the agent, so an import of a file with the usual name is ignored here.
        if other.likeness == Likeness::UsualName && self.likeness > Likeness::AgentPy {
            return false;
        }
        let (name, _) = name_and_version(&other.path);
        let imports = |line: &str| {
            let mut words = line.split([' ', ',', '.', '\t']).filter(|word| !word.is_empty());
            matches!(words.next(), Some("import" | "from"))
                && words.any(|word| Some(word) == name.strip_suffix(".py"))
        };
        self.path.parent().is_some_and(|folder| other.path.starts_with(folder))
            && self.path != other.path
            && self.source.lines().any(imports)
    }
}

pub fn read_source(file: &Path) -> Option<String> {
    let mut bytes = Vec::new();
    File::open(file).ok()?.take(LONGEST_SOURCE).read_to_end(&mut bytes).ok()?;
    Some(encoding_rs::UTF_8.decode(&bytes).0.into_owned())
}
