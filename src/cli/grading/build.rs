//! Makes a program of a student's agent, with the compiler of its language.

use std::{
    env::consts::EXE_SUFFIX,
    ffi::OsString,
    fs,
    path::{Path, PathBuf},
    process::Command,
    sync::OnceLock,
    time::Duration,
};

use anyhow::Result;

use super::{
    agent_file::{AgentFile, Language},
    files::{Handouts, OwnFile, name_of},
    workspace::Copy,
};
use crate::cli::programs::{Processes, ProgramKind, python, run_to_end};

pub const COMPILING: Duration = Duration::from_secs(120);
const BUILT: &str = "wumpus-build";

/// The name of the tool that this language needs, if it does not run here. No student is to blame.
pub fn missing_tool(language: Language, copy: &Copy) -> Option<String> {
    static RUNS: [OnceLock<bool>; 4] = [const { OnceLock::new() }; 4];
    let (index, mut tool, processes) = match language {
        Language::Python(_) => (0, python(), Processes::One),
        Language::Java => (1, Command::new("javac"), Processes::One),
        Language::Cpp => (2, Command::new("c++"), Processes::Many),
        Language::Prolog => (3, Command::new("swipl"), Processes::One),
    };
    let name = name_of(tool.get_program().as_ref());
    tool.args(match language {
        Language::Python(_) => ["-I", "-c", "pass"].as_slice(),
        Language::Java => &["-version"],
        Language::Cpp | Language::Prolog => &["--version"],
    });
    let run = || run_to_end(copy.enclosure.enclose(tool, processes)?, COMPILING);
    (!RUNS[index].get_or_init(|| run().is_ok())).then_some(name)
}

/// The program runs in the folder of the agent's file. An error is the compiler's first complaint.
pub fn build(agent: &AgentFile, copy: &Copy, timeout: Duration) -> Result<ProgramKind> {
    let here = |name: &str| Path::new(".").join(name).into_os_string();
    let (name, root) = (agent.file.name(), &copy.enclosure.folder);
    let compile = |compiler: &str, options: Vec<OsString>, main: &str, endings: &[&str]| {
        let started = std::time::Instant::now();
        let mut first_error = None;
        for others in other_sources(copy, endings) {
            let mut command = Command::new(compiler);
            command.args(&options).arg(here(main)).args(others);
            command.current_dir(&copy.home).env("LC_ALL", "C.UTF-8");
            let command = copy.enclosure.enclose(command, Processes::Many)?;
            match run_to_end(command, timeout.saturating_sub(started.elapsed())) {
                Ok(_) => return Ok(()),
                Err(error) => drop(first_error.get_or_insert(error)),
            }
        }
        first_error.map_or(Ok(()), Err)
    };
    let words = |words: &[&str]| words.iter().map(OsString::from).collect::<Vec<_>>();
    Ok(match agent.language {
        Language::Python(style) => ProgramKind::Python(style, name.into()),
        Language::Prolog => ProgramKind::Direct("swipl".into(), vec![here(&name)]),
        Language::Cpp => {
            let program = format!("{BUILT}{EXE_SUFFIX}");
            let options = words(&["-std=c++20", "-O1", "-o", &program]);
            compile("c++", options, &name, &["cpp", "cc", "cxx"])?;
            ProgramKind::Direct(copy.home.join(program).into(), Vec::new())
        }
        Language::Java => {
            // `javac` refuses a byte-order mark, and bytes that are not UTF-8 even in a comment.
            for file in sources_in(root, &["java"]) {
                fs::remove_file(root.join(&file.path))?;
                fs::write(root.join(&file.path), file.text)?;
            }
            // Java insists that a public class is in a file of its own name.
            let source = &agent.file.text;
            let public = word_after(source, &["public class ", "public final class "]);
            let class = public.or_else(|| class_of_main(source)).unwrap_or(agent.file.stem());
            let main = format!("{class}.java");
            fs::rename(copy.home.join(&name), copy.home.join(&main))?;
            let package = word_after(source, &["package "]);
            // The other packages are looked for above this one's folder.
            let depth = package.as_ref().map_or(0, |package| package.split('.').count());
            let top = copy.home.ancestors().nth(depth).filter(|top| top.starts_with(root));
            let mut options =
                words(&["-encoding", "UTF-8", "-proc:none", "-d", BUILT, "-sourcepath"]);
            options.push(top.unwrap_or(&copy.home).into());
            compile("javac", options, &main, &["java"])?;
            let class = package.map_or(class.clone(), |package| format!("{package}.{class}"));
            ProgramKind::Direct("java".into(), words(&["-cp", BUILT, &class]))
        }
    })
}

fn sources_in(folder: &Path, endings: &[&str]) -> Vec<OwnFile> {
    let mut files = OwnFile::all_in(folder, &Handouts::with(None));
    files.retain(|file| file.path == file.meant && endings.contains(&&*file.ending()));
    files
}

/// The sets of files that may be the rest of the program, to be tried in turn: those beside the
/// agent, those in the folders below as well, and none. No set holds another program.
fn other_sources(copy: &Copy, endings: &[&str]) -> Vec<Vec<PathBuf>> {
    let mut parts = sources_in(&copy.home, endings);
    let signs = ["int main", "void main", "org.junit"];
    parts.retain(|file| signs.iter().all(|sign| !file.text.contains(sign)));
    let within = |depth: usize| {
        let near = parts.iter().filter(|file| file.path.iter().count() <= depth);
        near.map(|file| Path::new(".").join(&file.path)).collect::<Vec<_>>()
    };
    let mut sets: Vec<Vec<PathBuf>> = Vec::new();
    for set in [1, usize::MAX, 0].map(within) {
        if !sets.contains(&set) {
            sets.push(set);
        }
    }
    sets
}

/// The last class that begins before `main`.
fn class_of_main(source: &str) -> Option<String> {
    let before = source.split("void main").next()?;
    before.lines().rev().find_map(|line| word_after(line, &["class ", "final class "]))
}

/// The name that follows one of these beginnings of a line.
fn word_after(source: &str, beginnings: &[&str]) -> Option<String> {
    let rest = |line| beginnings.iter().find_map(|start| str::strip_prefix(line, start));
    let is_in_name = |c: &char| c.is_alphanumeric() || "_.$".contains(*c);
    Some(source.lines().find_map(rest)?.trim_start().chars().take_while(is_in_name).collect())
}
