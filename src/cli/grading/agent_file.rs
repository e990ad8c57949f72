//! Finds the files that could be a student's agent. None is preferred for its name: each is tried.

use super::files::OwnFile;
use crate::cli::programs::PythonStyle;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Language {
    Python(PythonStyle),
    Java,
    Cpp,
    Prolog,
}

#[derive(Debug, Clone, Copy)]
pub struct AgentFile<'a> {
    pub file: &'a OwnFile,
    pub language: Language,
    /// Whether it is plainly meant as an agent, so that its failure is a result. Any other file,
    /// such as a test or a part of the agent, counts only if it turns out to play.
    pub is_evident: bool,
}

impl<'a> AgentFile<'a> {
    pub fn all_in(files: &'a [OwnFile]) -> Vec<Self> {
        let mut agents: Vec<Self> = files.iter().filter_map(Self::of).collect();
        // A file may only import an agent of our protocol, perhaps change it, and start it.
        let protocol = Language::Python(PythonStyle::Protocol);
        let starts_one = |file: &&OwnFile| {
            agents.iter().all(|agent| agent.file.path != file.path)
                && agents.iter().any(|agent| agent.language == protocol && file.uses(agent.file))
        };
        let starters: Vec<&OwnFile> = files.iter().filter(starts_one).collect();
        agents.extend(starters.into_iter().map(|file| Self {
            file,
            language: protocol,
            is_evident: false,
        }));
        let is_a_part = |part: &Self| {
            let user = |it: &&Self| !it.file.is_test() && !it.file.is_handout && it.is_evident;
            let uses = |it: &Self| it.file.uses(part.file) && !part.file.uses(it.file);
            agents.iter().filter(user).any(uses)
        };
        let evident = |it: &Self| Self { is_evident: it.is_evident && !is_a_part(it), ..*it };
        let mut agents: Vec<Self> = agents.iter().map(evident).collect();
        agents
            .sort_by_key(|it| (!it.is_evident, !it.has_usual_name(), it.file.path.iter().count()));
        agents
    }

    fn of(file: &'a OwnFile) -> Option<Self> {
        let has = |text: &str| file.text.contains(text);
        let language = match &*file.ending() {
            "py" if has("class MyAI") => Some(Language::Python(PythonStyle::Uci)),
            "py" if has("def PyAgent_Process") => Some(Language::Python(PythonStyle::WsuFunctions)),
            "py" if has("class Agent") && has("def Process") => {
                Some(Language::Python(PythonStyle::WsuClass))
            }
            "py" if has("stdin") || has("fileinput") || (has("input(") && has("json")) => {
                Some(Language::Python(PythonStyle::Protocol))
            }
            "java" if has("void main") => Some(Language::Java),
            "cpp" | "cc" | "cxx" if has("int main") => Some(Language::Cpp),
            "pl" if has(":-") && has("initialization") => Some(Language::Prolog),
            _ => None,
        };
        let is_named_so =
            ["agent", "myai"].iter().any(|it| file.name().to_lowercase().contains(it));
        let is_evident = match language {
            Some(Language::Python(PythonStyle::Protocol)) => is_named_so || has("observ"),
            Some(_) => true,
            // UCI's `Agent.py` is only a base class.
            None => {
                file.name() == PythonStyle::Protocol.usual_file() && !file.text.trim().is_empty()
            }
        };
        let by_name = PythonStyle::ALL.into_iter().find(|style| style.usual_file() == file.name());
        let language = language.or(by_name.map(Language::Python))?;
        Some(Self { file, language, is_evident: is_evident && !file.is_test() })
    }

    pub fn has_usual_name(&self) -> bool {
        ["agent", "myai", "pyagent", "main"].contains(&&*self.file.stem().to_lowercase())
    }
}
