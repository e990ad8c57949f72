//! How a user's agent is started: a shell command, or a course's Python agent behind our adapter.

use std::{
    path::{Path, PathBuf},
    process::Command,
};

use super::family;

const ADAPTER: &str = include_str!("adapter.py");

#[derive(Debug, Clone)]
pub struct Program {
    pub kind: ProgramKind,
    /// Where it runs, if not here.
    pub folder: Option<PathBuf>,
    /// Whether what it writes to standard error is dropped, and not passed on.
    pub is_quiet: bool,
}

#[derive(Debug, Clone)]
pub enum ProgramKind {
    Shell(String),
    /// An `agent.py` that speaks the protocol.
    Script,
    Uci,
    Wsu,
}

impl ProgramKind {
    /// One of these is in the folder of such an agent.
    fn files(&self) -> &'static [&'static str] {
        match self {
            Self::Shell(_) => &[],
            Self::Script => &["agent.py"],
            Self::Uci => &["MyAI.py"],
            Self::Wsu => &["Agent.py", "PyAgent.py"],
        }
    }

    /// The names are compared here, as some file systems take `Agent.py` for `agent.py`.
    pub fn is_in(&self, folder: &Path) -> bool {
        let mut entries = folder.read_dir().into_iter().flatten().flatten();
        entries.any(|entry| self.files().iter().any(|&name| entry.file_name() == name))
    }

    /// UCI comes first, since its folders have an `Agent.py` too.
    pub fn found_in(folder: &Path) -> Option<Self> {
        [Self::Uci, Self::Script, Self::Wsu].into_iter().find(|kind| kind.is_in(folder))
    }
}

impl Program {
    /// Reads `exec:COMMAND`, `uci:DIR` or `wsu:DIR`. Any other text is `None`.
    pub fn read(text: &str) -> Option<Result<Self, String>> {
        let (prefix, rest) = text.split_once(':')?;
        let kind = match prefix {
            "exec" if rest.trim().is_empty() => {
                return Some(Err("exec: needs a command".to_owned()));
            }
            "exec" => {
                return Some(Ok(Self {
                    kind: ProgramKind::Shell(rest.to_owned()),
                    folder: None,
                    is_quiet: false,
                }));
            }
            "uci" => ProgramKind::Uci,
            "wsu" => ProgramKind::Wsu,
            _ => return None,
        };
        Some(match Path::new(rest) {
            file if file.is_file() => Err(format!("{prefix}: takes the folder that {rest} is in")),
            folder if !folder.is_dir() => {
                Err(format!("{prefix}: needs a folder, and \"{rest}\" is none"))
            }
            folder if !kind.is_in(folder) => {
                Err(format!("{rest} has no {}", kind.files().join(" or ")))
            }
            folder => Ok(Self { kind, folder: Some(folder.to_owned()), is_quiet: false }),
        })
    }

    pub fn command(&self) -> Command {
        let python = |arguments: &[&str]| {
            let usual = if cfg!(windows) { "python" } else { "python3" };
            let mut python =
                Command::new(std::env::var_os("WUMPUS_PYTHON").unwrap_or(usual.into()));
            // Nothing is to be left in a student's folder.
            python.arg("-B").args(arguments);
            python
        };
        let mut command = match &self.kind {
            ProgramKind::Shell(line) => family::shell(line),
            ProgramKind::Script => python(&["agent.py"]),
            ProgramKind::Uci => python(&["-c", ADAPTER, "uci"]),
            ProgramKind::Wsu => python(&["-c", ADAPTER, "wsu"]),
        };
        self.folder.iter().for_each(|folder| _ = command.current_dir(folder));
        command
    }

    /// As it would be named after `--agent`.
    pub fn name(&self) -> String {
        let folder = self.folder.as_deref().unwrap_or(Path::new(".")).display();
        match &self.kind {
            ProgramKind::Shell(line) => format!("exec:{line}"),
            ProgramKind::Script => "agent.py".to_owned(),
            ProgramKind::Uci => format!("uci:{folder}"),
            ProgramKind::Wsu => format!("wsu:{folder}"),
        }
    }
}
