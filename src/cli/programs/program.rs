//! How a user's agent is started.

use std::{
    ffi::OsString,
    path::{Path, PathBuf},
    process::Command,
};

use anyhow::Result;

use super::{Enclosure, Processes, family};

const ADAPTER: &str = include_str!("adapter.py");

#[derive(Clone)]
pub struct Program {
    pub kind: ProgramKind,
    /// Where it runs, if not here.
    pub folder: Option<PathBuf>,
    /// Whether what it writes to standard error is dropped, and not passed on.
    pub is_quiet: bool,
    /// What confines it, if it is a student's submission.
    pub enclosure: Option<Enclosure>,
}

#[derive(Debug, Clone)]
pub enum ProgramKind {
    Shell(String),
    /// A program and its arguments, which no shell reads.
    Direct(OsString, Vec<OsString>),
    /// A file of Python, which our adapter loads.
    Python(PythonStyle, OsString),
    /// A file of Python, whose function `new_at` our adapter calls to print its axioms.
    NewAt(OsString),
}

/// What a file of Python was written for. If a folder has several, the first of these is the agent.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum PythonStyle {
    Uci,
    Protocol,
    /// WSU's simulator calls these functions, which as a rule call the class.
    WsuFunctions,
    WsuClass,
}

impl PythonStyle {
    pub const ALL: [Self; 4] = [Self::Uci, Self::Protocol, Self::WsuFunctions, Self::WsuClass];

    pub fn usual_file(self) -> &'static str {
        ["MyAI.py", "agent.py", "PyAgent.py", "Agent.py"][self as usize]
    }

    /// The names are compared here, as some file systems take `Agent.py` for `agent.py`.
    fn is_in(self, folder: &Path) -> bool {
        let mut entries = folder.read_dir().into_iter().flatten().flatten();
        entries.any(|entry| entry.file_name() == self.usual_file())
    }
}

/// The Python that runs students' files.
pub fn python() -> Command {
    let usual = if cfg!(windows) { "python" } else { "python3" };
    let mut python = Command::new(std::env::var_os("WUMPUS_PYTHON").unwrap_or(usual.into()));
    // Nothing is to be left in a student's folder, and a set is to have the same order in each run.
    python.arg("-B").env("PYTHONHASHSEED", "0").env("PYTHONUTF8", "1");
    python
}

impl Program {
    /// Reads `exec:COMMAND`, `uci:DIR` or `wsu:DIR`. Any other text is `None`.
    pub fn read(text: &str) -> Option<Result<Self, String>> {
        let (prefix, rest) = text.split_once(':')?;
        let heard = |kind, folder| Self { kind, folder, is_quiet: false, enclosure: None };
        let styles: &[PythonStyle] = match prefix {
            "exec" if rest.trim().is_empty() => {
                return Some(Err("exec: needs a command".to_owned()));
            }
            "exec" => return Some(Ok(heard(ProgramKind::Shell(rest.to_owned()), None))),
            "uci" => &[PythonStyle::Uci],
            "wsu" => &[PythonStyle::WsuFunctions, PythonStyle::WsuClass],
            _ => return None,
        };
        let folder = Path::new(rest);
        Some(match styles.iter().find(|style| style.is_in(folder)) {
            Some(&style) => {
                let kind = ProgramKind::Python(style, style.usual_file().into());
                Ok(heard(kind, Some(folder.to_owned())))
            }
            None if folder.is_file() => {
                Err(format!("{prefix}: takes the folder that {rest} is in"))
            }
            None if !folder.is_dir() => {
                Err(format!("{prefix}: needs a folder, and \"{rest}\" is none"))
            }
            None => {
                let files: Vec<_> = styles.iter().rev().map(|style| style.usual_file()).collect();
                Err(format!("{rest} has no {}", files.join(" or ")))
            }
        })
    }

    pub fn is_for_wsu(&self) -> bool {
        use PythonStyle::{WsuClass, WsuFunctions};
        matches!(self.kind, ProgramKind::Python(WsuFunctions | WsuClass, _))
    }

    /// Whether the user's own code writes the answers, and not our adapter.
    pub fn speaks_for_itself(&self) -> bool {
        !matches!(self.kind, ProgramKind::Python(style, _) if style != PythonStyle::Protocol)
    }

    pub fn command(&self) -> Result<Command> {
        let adapted = |style: &str, file| {
            let mut command = python();
            command.args(["-c", ADAPTER, style]).arg(file);
            command
        };
        let mut command = match &self.kind {
            ProgramKind::Shell(line) => family::shell(line),
            ProgramKind::Direct(program, arguments) => {
                let mut command = Command::new(program);
                command.args(arguments);
                command
            }
            ProgramKind::Python(style, file) => adapted(&format!("{style:?}"), file),
            ProgramKind::NewAt(file) => adapted("NewAt", file),
        };
        if let Some(folder) = &self.folder {
            command.current_dir(folder);
        }
        let is_shell = matches!(self.kind, ProgramKind::Shell(_));
        let processes = if is_shell { Processes::Many } else { Processes::One };
        match &self.enclosure {
            Some(enclosure) => enclosure.enclose(command, processes),
            None => Ok(command),
        }
    }

    /// As it would be named after `--agent`.
    pub fn name(&self) -> String {
        let folder = self.folder.as_deref().unwrap_or(Path::new(".")).display();
        match &self.kind {
            ProgramKind::Shell(line) => format!("exec:{line}"),
            ProgramKind::Python(PythonStyle::Uci, _) => format!("uci:{folder}"),
            _ if self.is_for_wsu() => format!("wsu:{folder}"),
            ProgramKind::Direct(file, _)
            | ProgramKind::Python(_, file)
            | ProgramKind::NewAt(file) => file.display().to_string(),
        }
    }
}
