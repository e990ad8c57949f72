//! The report in words, for the student to learn from.

use std::fmt;

use super::{AxiomReport, AxiomTopic, CheckedTopic, Truth, UnsoundSentence};
use crate::narrate::words::{counted, listed};

/// One mistake in a program prints many false sentences, which all teach the same.
const MOST_SHOWN: usize = 5;
const MOST_LINES_NAMED: usize = 20;

pub fn strange_symbol(name: &str, Truth { world, steps }: Truth) -> String {
    format!(
        "{name} means nothing in a {} game of {}. The symbols are P, W, B and S with a square; L and OK with a \
         square and a time; and with a time, FacingEast and the other ways, HaveArrow, WumpusAlive, Breeze, \
         Stench, Glitter, Bump, Scream, Forward, TurnLeft, TurnRight, Grab, Shoot and Climb. Times run from 0 \
         to {steps}, and the last has no action",
        world.size,
        counted(steps, "action")
    )
}

impl fmt::Display for AxiomReport {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.unsound.is_empty() {
            writeln!(f, "Every sentence is true in every game.\n")?;
        }
        let (shown, others) = self.unsound.split_at(self.unsound.len().min(MOST_SHOWN));
        for UnsoundSentence { line, link, sentence, values } in shown {
            writeln!(f, "Line {line} is false in some games: {sentence}")?;
            match values.as_str() {
                "" => writeln!(f, "  It is false in this game, for one:\n  {link}\n")?,
                _ => writeln!(f, "  This game has {values}:\n  {link}\n")?,
            }
        }
        if !others.is_empty() {
            let first =
                listed(others.iter().take(MOST_LINES_NAMED).map(|unsound| unsound.line), "and");
            writeln!(
                f,
                "The same goes for {}, starting with {first}.\n",
                counted(others.len(), "more line")
            )?;
        }
        for CheckedTopic { name, allows, .. } in &self.topics {
            writeln!(
                f,
                "{name:<13} {:<11} {}",
                if allows.is_some() { "incomplete" } else { "complete" },
                about(*name)
            )?;
            if let Some(allows) = allows {
                writeln!(f, "  Your true sentences allow {allows}, which no game has.")?;
            }
        }
        write!(f, "\nMark: {} of 100", self.mark)
    }
}

fn about(topic: AxiomTopic) -> &'static str {
    match topic {
        AxiomTopic::Start => "The first square, and all that is true at time 0",
        AxiomTopic::Breeze => "Which squares have a breeze",
        AxiomTopic::Stench => "Which squares have a stench",
        AxiomTopic::OneWumpus => "How many wumpuses there are",
        AxiomTopic::Percepts => "What Breeze and Stench say of the explorer's square",
        AxiomTopic::Location => "Where the explorer is after an action",
        AxiomTopic::Facing => "Which way it faces after an action",
        AxiomTopic::Arrow => "Whether it still has the arrow",
        AxiomTopic::WumpusAlive => "Whether the wumpus is still alive",
        AxiomTopic::Ok => "Which squares are OK",
    }
}
