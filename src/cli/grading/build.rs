//! Makes a program of a student's agent, with the compiler of its language.

use std::{
    env::consts::EXE_SUFFIX,
    ffi::OsString,
    path::{Path, PathBuf},
    process::Command,
    sync::OnceLock,
    time::Duration,
};

use anyhow::Result;

use super::{
    agent_file::{AgentFile, Language, read_source},
    download::name_of,
    workspace::{files_in, name_and_version},
};
use crate::cli::programs::{ProgramKind, python, run_to_end};

const COMPILING: Duration = Duration::from_secs(120);
const BUILT: &str = "wumpus-build";

/// The name of the tool that this language needs, if it does not run here. No student is to blame.
pub fn missing_tool(language: Language) -> Option<String> {
    static RUNS: [OnceLock<bool>; 4] = [const { OnceLock::new() }; 4];
    let (index, mut tool) = match language {
        Language::Python(_) => (0, python()),
        Language::Java => (1, Command::new("javac")),
        Language::Cpp => (2, Command::new("c++")),
        Language::Prolog => (3, Command::new("swipl")),
    };
    let name = name_of(tool.get_program().as_ref());
    tool.arg(if language == Language::Java { "-version" } else { "--version" });
    (!RUNS[index].get_or_init(|| run_to_end(tool, COMPILING).is_ok())).then_some(name)
}

/// The program runs in the folder of the agent's file. An error is the compiler's first complaint.
pub fn build(agent: &AgentFile, folder: &Path) -> Result<ProgramKind> {
    let file: OsString = agent.path.file_name().unwrap_or_default().into();
    let here = |name: &OsString| Path::new(".").join(name).into_os_string();
    let compile = |compiler: &str, options: &[&str], main: OsString, extensions: &[&str]| {
        let mut command = Command::new(compiler);
        command.args(options).arg(here(&main)).args(other_sources(folder, extensions));
        command.current_dir(folder).env("LC_ALL", "C.UTF-8");
        run_to_end(command, COMPILING)
    };
    Ok(match agent.language {
        Language::Python(style) => ProgramKind::Python(style, file),
        Language::Prolog => ProgramKind::Direct("swipl".into(), vec![here(&file)]),
        Language::Cpp => {
            let program = format!("{BUILT}{EXE_SUFFIX}");
            compile("c++", &["-std=c++20", "-O1", "-o", &program], file, &["cpp", "cc"])?;
            ProgramKind::Direct(folder.join(program).into(), Vec::new())
        }
        Language::Java => {
            // Java insists that a public class is in a file of its own name.
            let public = word_after(&agent.source, &["public class ", "public final class "]);
            let class = public.unwrap_or(name_and_version(&agent.path).0.replace(".java", ""));
            let main = format!("{class}.java");
            std::fs::rename(&agent.path, folder.join(&main))?;
            compile("javac", &["-encoding", "UTF-8", "-d", BUILT], main.into(), &["java"])?;
            let package = word_after(&agent.source, &["package "]);
            let class = package.map_or(class.clone(), |package| format!("{package}.{class}"));
            ProgramKind::Direct("java".into(), vec!["-cp".into(), BUILT.into(), class.into()])
        }
    })
}

/// The rest of the program: no other program, and no second copy of a file.
fn other_sources(folder: &Path, extensions: &[&str]) -> Vec<PathBuf> {
    let is_part = |file: &PathBuf| {
        let is_a_part = |source: String| {
            ["int main", "void main", "org.junit"].iter().all(|sign| !source.contains(sign))
        };
        extensions.iter().any(|&wanted| file.extension().is_some_and(|own| own == wanted))
            && name_and_version(file).1 == 0
            && read_source(file).is_some_and(is_a_part)
    };
    let from_here = |file: PathBuf| Some(Path::new(".").join(file.strip_prefix(folder).ok()?));
    files_in(folder).into_iter().filter(is_part).filter_map(from_here).collect()
}

/// The name that follows one of these beginnings of a line.
fn word_after(source: &str, beginnings: &[&str]) -> Option<String> {
    let rest = |line| beginnings.iter().find_map(|start| str::strip_prefix(line, start));
    let is_in_name = |c: &char| c.is_alphanumeric() || "_.$".contains(*c);
    Some(source.lines().find_map(rest)?.trim_start().chars().take_while(is_in_name).collect())
}
