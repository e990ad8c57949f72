//! A student's files: what each holds, the name that it was meant to have, and whether it is only
//! something that the course handed out.

use std::{
    collections::HashSet,
    fs::File,
    io::Read,
    path::{Path, PathBuf},
};

use walkdir::WalkDir;
use zip::ZipArchive;

use super::layouts::is_number;

const LONGEST_TEXT: u64 = 5_000_000;
/// The endings of the source files that we can build or run.
const SOURCES: [&str; 8] = ["py", "java", "cpp", "cc", "cxx", "h", "hpp", "pl"];
/// The endings of files that are no program. Any other file may be one.
const DOCUMENTS: &str = "pdf doc docx odt rtf pages ppt pptx xls xlsx md txt tex html png jpg jpeg \
                         gif svg mp4 mov csv json xml yml yaml toml ini cfg iml log lock cave whl";
pub const STARTER: &str = include_str!("../../../examples/starter_agent.py");
const OURS: [&str; 8] = [
    STARTER,
    include_str!("../../../examples/StarterAgent.java"),
    include_str!("../../../examples/starter_agent.cpp"),
    include_str!("../../../examples/starter_agent.pl"),
    include_str!("../../../examples/logic_agent.py"),
    include_str!("../../../examples/duel/duel_agent.py"),
    include_str!("../../../examples/project/agent.py"),
    include_str!("../../../examples/project/axioms.py"),
];

/// Our skeletons and starters, and the course's own files. They are known by their words, since an
/// editor may change the white space.
pub struct Handouts(HashSet<String>);

impl Handouts {
    pub fn with(course_files: Option<&Path>) -> Self {
        let course = course_files.into_iter().flat_map(paths_in).map(|path| read_text(&path));
        let texts = OURS.map(str::to_owned).into_iter().chain(course);
        Self(texts.map(|text| words_of(&text)).filter(|words| !words.is_empty()).collect())
    }
}

fn words_of(text: &str) -> String {
    text.split_whitespace().collect()
}

#[derive(Debug, Clone)]
pub struct OwnFile {
    /// Its place in the student's work.
    pub path: PathBuf,
    /// The same, without what an upload or a download added to its name.
    pub meant: PathBuf,
    pub text: String,
    pub is_handout: bool,
}

impl OwnFile {
    pub fn all_in(folder: &Path, handouts: &Handouts) -> Vec<Self> {
        let read = |file: PathBuf| {
            let path = file.strip_prefix(folder).ok()?.to_owned();
            Some(Self::read(&file, path, handouts))
        };
        paths_in(folder).into_iter().filter_map(read).collect()
    }

    pub fn read(file: &Path, path: PathBuf, handouts: &Handouts) -> Self {
        let text = read_text(file);
        let (is_handout, meant) = (handouts.0.contains(&words_of(&text)), meant_name(&path));
        Self { meant: path.with_file_name(meant), path, text, is_handout }
    }

    pub fn name(&self) -> String {
        name_of(&self.meant)
    }

    pub fn stem(&self) -> String {
        name_of(&self.meant.with_extension(""))
    }

    /// In lower case.
    pub fn ending(&self) -> String {
        self.meant.extension().unwrap_or_default().to_string_lossy().to_lowercase()
    }

    pub fn folder(&self) -> &Path {
        self.path.parent().unwrap_or(Path::new(""))
    }

    /// Its path as a note shows it.
    pub fn shown(&self) -> String {
        self.path.display().to_string().replace('\\', "/")
    }

    pub fn is_source(&self) -> bool {
        SOURCES.contains(&&*self.ending())
    }

    pub fn is_test(&self) -> bool {
        let stem = self.stem();
        stem.to_lowercase().starts_with("test")
            || ["Test", "Tests", "_test", "_tests"].iter().any(|end| stem.ends_with(end))
    }

    /// Whether it holds an agent's code, whatever kind of file it is.
    pub fn looks_like_an_agent(&self) -> bool {
        let has = |word: &str| self.text.contains(word);
        let reads = has("stdin") || (has("percepts") && !self.is_document());
        !self.text.contains('\0')
            && (has("class MyAI") || has("def Process") || (reads && has("observ")))
    }

    pub fn is_document(&self) -> bool {
        DOCUMENTS.split_whitespace().any(|ending| ending == self.ending())
            || ["README", "LICENSE", "Makefile"].contains(&&*self.name())
    }

    /// Whether it could be a program, or lead to one. Canvas saves a link as `link.html`.
    pub fn may_be_a_program(&self) -> bool {
        !self.is_handout
            && !self.text.trim().is_empty()
            && (!self.is_document() || self.looks_like_an_agent() || self.name() == "link.html")
    }

    /// Whether this file of Python imports a module of that name.
    pub fn imports(&self, module: &str) -> bool {
        self.text.lines().any(|line| {
            let mut words = line.split([' ', ',', '.', ';', '\t']).filter(|word| !word.is_empty());
            matches!(words.next(), Some("import" | "from")) && words.any(|word| word == module)
        })
    }

    /// Whether this source file seems to be made with the help of that one.
    pub fn uses(&self, other: &Self) -> bool {
        let is_python = [self, other].map(|file| file.ending() == "py");
        let mut words = self.text.split(|c: char| !c.is_alphanumeric() && c != '_');
        self.meant != other.meant
            && self.is_source()
            && match is_python {
                _ if !other.is_source() => self.text.contains(&other.name()),
                [true, true] => self.imports(&other.stem()),
                [false, false] => self.stem() != other.stem() && words.any(|it| it == other.stem()),
                _ => false,
            }
    }
}

/// Of files that could each serve one purpose, those that are the student's own work. Only if there
/// is none are the handouts given.
pub fn own_work_first<'a>(files: impl IntoIterator<Item = &'a OwnFile>) -> Vec<&'a OwnFile> {
    let (handouts, own): (Vec<&OwnFile>, _) = files.into_iter().partition(|file| file.is_handout);
    if own.is_empty() { handouts } else { own }
}

/// Canvas saves a second `agent.py` as `agent-1.py`, a browser saves it as `agent (1).py`, and
/// Notepad as `agent.py.txt`.
fn meant_name(path: &Path) -> String {
    let name = name_of(path);
    let is_source = |name: &&str| name.rsplit_once('.').is_some_and(|it| SOURCES.contains(&it.1));
    let name = name.strip_suffix(".txt").filter(is_source).unwrap_or(&name);
    let Some((mut stem, ending)) = name.rsplit_once('.') else { return name.to_owned() };
    while let Some((before, number)) =
        stem.strip_suffix(')').map_or(stem.rsplit_once('-'), |open| open.rsplit_once('('))
        && is_number(number)
    {
        stem = before.trim_end();
    }
    format!("{stem}.{ending}")
}

fn read_text(file: &Path) -> String {
    let mut bytes = Vec::new();
    let mut read = || -> anyhow::Result<usize> {
        let opened = File::open(file)?;
        // Some students paste their code into Word, whose files are zips.
        Ok(match file.extension().is_some_and(|ending| ending == "docx") {
            true => ZipArchive::new(opened)?
                .by_name("word/document.xml")?
                .take(LONGEST_TEXT)
                .read_to_end(&mut bytes)?,
            false => opened.take(LONGEST_TEXT).read_to_end(&mut bytes)?,
        })
    };
    // A file that cannot be read cannot be copied either, and that is reported.
    let _ = read();
    encoding_rs::UTF_8.decode(&bytes).0.into_owned()
}

/// The student's own files, in order. No link is followed.
pub fn paths_in(folder: &Path) -> Vec<PathBuf> {
    let entries = WalkDir::new(folder).sort_by_file_name().into_iter();
    let own = entries.filter_entry(|entry| entry.depth() == 0 || !is_not_own(entry.path()));
    own.flatten().filter(|entry| entry.file_type().is_file()).map(|it| it.into_path()).collect()
}

/// Whether a tool made this file or folder, and not the student.
pub fn is_not_own(path: &Path) -> bool {
    let name = name_of(path);
    let is_of_environment = ["bin", "lib", "lib64", "include", "share", "scripts", "pyvenv.cfg"]
        .contains(&&*name.to_lowercase());
    name.starts_with('.')
        || ["__MACOSX", "__pycache__", "node_modules", "site-packages"].contains(&&*name)
        || (is_of_environment && path.parent().is_some_and(|it| it.join("pyvenv.cfg").exists()))
}

pub fn name_of(path: &Path) -> String {
    path.file_name().unwrap_or_default().to_string_lossy().into_owned()
}

/// Finds the programs and texts with "axiom" in their names, and any program with the project's `new_at`.
pub fn axioms_among(files: &[OwnFile]) -> Vec<&OwnFile> {
    let holds_axioms = |file: &&OwnFile| {
        let is_named_so = file.name().to_lowercase().contains("axiom") && !file.is_test();
        match &*file.ending() {
            "py" => is_named_so || has_new_at(file),
            // Notes in prose have no connective.
            "txt" => {
                is_named_so && file.text.contains(|c: char| "~|&=>!".contains(c) || !c.is_ascii())
            }
            _ => false,
        }
    };
    files.iter().filter(holds_axioms).collect()
}

pub fn has_new_at(file: &OwnFile) -> bool {
    file.text.contains("def new_at")
}
