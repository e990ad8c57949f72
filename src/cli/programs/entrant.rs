//! An agent as the command line names it: one of ours, or a user's program.

use std::str::FromStr;

use super::Program;
use crate::Agent;

#[derive(Clone)]
pub enum Entrant {
    BuiltIn(Agent),
    Program(Program),
}

impl Entrant {
    pub fn built_in(&self) -> Option<Agent> {
        if let &Self::BuiltIn(agent) = self { Some(agent) } else { None }
    }

    pub fn is_for_wsu(&self) -> bool {
        matches!(self, Self::Program(program) if program.is_for_wsu())
    }

    pub fn name(&self) -> String {
        match self {
            Self::BuiltIn(agent) => agent.to_string(),
            Self::Program(program) => program.name(),
        }
    }
}

impl FromStr for Entrant {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        match Program::read(text) {
            Some(program) => program.map(Self::Program),
            None => text
                .parse()
                .map(Self::BuiltIn)
                .map_err(|cause| format!("{cause}, or exec:COMMAND, uci:DIR or wsu:DIR")),
        }
    }
}
