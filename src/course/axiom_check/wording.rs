//! The report in words, for the student to learn from.

use std::fmt;

use super::{
    AxiomReport, AxiomTopic, CheckedTopic, Continued, Games, UnreadLine, UnsoundSentence,
    length::steps_for_every_case,
};
use crate::{
    error::quoted,
    words::{counted, listed},
};

/// One mistake in a program prints many false sentences, which all teach the same.
const MOST_SHOWN: usize = 5;
const MOST_LINES_NAMED: usize = 20;

impl AxiomReport {
    /// One sentence for a gradebook, if lines could not be read or there were no sentences.
    pub fn trouble(&self) -> Option<String> {
        let Some(UnreadLine { line, text, .. }) = self.unread.first() else {
            return (!self.has_sentences).then(|| "Its axioms have no sentences.".to_owned());
        };
        let (lines, text) = (counted(self.unread.len(), "line"), quoted(text.trim()));
        let others = if self.has_sentences { "" } else { ", and it has no others" };
        Some(format!(
            "{lines} of its axioms could not be read, starting with line {line}, {text}{others}."
        ))
    }

    fn write_unread(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.unread.is_empty() {
            return Ok(());
        }
        let lines = counted(self.unread.len(), "line");
        writeln!(
            f,
            "{lines} could not be read. Mend that first: such a line counts for nothing.\n"
        )?;
        let mut left: Vec<_> = self.unread.iter().collect();
        for _ in 0..MOST_SHOWN {
            let Some(UnreadLine { line, text, error, cause }) = left.first().copied() else {
                break;
            };
            let (text, error) = (quoted(text.trim()), error.cause());
            let alike: Vec<_>;
            (alike, left) = left.iter().copied().partition(|unread| unread.cause == *cause);
            writeln!(f, "Line {line}, {text}:\n  {}.", error.trim_end_matches('.'))?;
            write_more(f, "  The same goes for", alike[1..].iter().map(|unread| unread.line))?;
            writeln!(f)?;
        }
        write_more(f, "There are other mistakes in", left.iter().map(|unread| unread.line))?;
        if left.is_empty() { Ok(()) } else { writeln!(f) }
    }

    fn write_unsound(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (shown, others) = self.unsound.split_at(self.unsound.len().min(MOST_SHOWN));
        for UnsoundSentence { line, link, sentence, values, advice, continued } in shown {
            match continued {
                None => writeln!(f, "Line {line} is false in some games: {sentence}")?,
                Some(Continued { time, last_move }) => writeln!(
                    f,
                    "Line {line} is false in some games when it is continued to time {time}: \
                     {sentence}\n  Think about this move: {last_move}."
                )?,
            }
            advice.map_or(Ok(()), |advice| writeln!(f, "  {advice}"))?;
            match values.as_str() {
                "" => writeln!(f, "  It is false in this game, for one:\n  {link}\n")?,
                _ => writeln!(f, "  This game has {values}:\n  {link}\n")?,
            }
        }
        write_more(f, "The same goes for", others.iter().map(|unsound| unsound.line))?;
        if others.is_empty() { Ok(()) } else { writeln!(f) }
    }

    fn write_topics(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for CheckedTopic { name, allows, only_up_to, .. } in &self.topics {
            let verdict = if allows.is_some() { "incomplete" } else { "complete" };
            writeln!(f, "{name:<13} {verdict:<11} {}", about(*name))?;
            if let Some(allows) = allows.as_ref().filter(|_| self.has_sentences) {
                writeln!(f, "  Your true sentences allow {allows}, which no game has.")?;
            }
            if let Some(time) = only_up_to {
                writeln!(
                    f,
                    "  This was judged only up to time {time}, as its sentences differ from one \
                     time to the next. Print more times to have those judged."
                )?;
            }
        }
        Ok(())
    }
}

/// Names some more lines, if there are any.
fn write_more(
    f: &mut fmt::Formatter<'_>,
    opening: &str,
    lines: impl ExactSizeIterator<Item = usize>,
) -> fmt::Result {
    let (count, named) = (lines.len(), listed(lines.take(MOST_LINES_NAMED), "and"));
    let link = if count > MOST_LINES_NAMED { ", starting with" } else { ":" };
    match count {
        0 => Ok(()),
        _ => writeln!(f, "{opening} {}{link} {named}.", counted(count, "more line")),
    }
}

impl fmt::Display for AxiomReport {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.write_unread(f)?;
        if !self.has_sentences {
            writeln!(
                f,
                "There are no sentences to check. Print your axioms, a sentence a line.\n"
            )?;
        } else if self.unsound.is_empty() && self.unread.is_empty() {
            writeln!(f, "Every sentence is true in every game.\n")?;
        }
        self.write_unsound(f)?;
        self.write_topics(f)?;
        if self.has_sentences && self.games.are_chosen {
            writeln!(f, "\n{}", self.games)?;
        }
        write!(f, "\nMark: {} of 100", self.mark)
    }
}

impl fmt::Display for Games {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { size, steps, .. } = *self;
        write!(
            f,
            "The games had {steps} actions. A sentence that you repeat at every time was continued \
             to time {steps}."
        )?;
        let needed = steps_for_every_case(size);
        if steps < needed {
            write!(
                f,
                "\nThat falls short: it takes {needed} actions to try everything in a {size} cave, \
                 so a mistake about its far squares may be missed. Try your program on a 4x4 cave too."
            )?;
        }
        Ok(())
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
