//! `explain`: what the knowledge base holds about each square, and why.

use anyhow::Result;
use clap::Args;
use serde_json::{Value, json};

use super::{
    answer::{Output, to_json, to_text},
    ascii, say,
    source::Source,
};
use crate::{
    Square,
    game::{
        formats::{dimacs, moves},
        narrate::{self, symbols},
        scene::Lens,
        view::{Explanation, View},
    },
    reasoning::knowledge::Reasoner,
};

#[derive(Args)]
pub struct Explain {
    /// Only this square, with its proof or its two caves
    #[arg(long, value_name = "x,y", group = "what")]
    square: Option<String>,
    /// List the knowledge base as sentences
    #[arg(long, group = "what", conflicts_with = "json")]
    sentences: bool,
    /// Print the knowledge base as DIMACS CNF
    #[arg(long, group = "what", conflicts_with = "json")]
    dimacs: bool,
    #[command(flatten)]
    output: Output,
    #[command(flatten)]
    source: Source,
}

impl Explain {
    pub fn run(self) -> Result<()> {
        let (game, _) = self.source.given()?;
        let (cave, knowledge) = (game.cave(), game.reasoner()?);
        if self.sentences || self.dimacs {
            let history = knowledge.history();
            say!(
                "{}",
                if self.dimacs {
                    dimacs::write(history)
                } else {
                    symbols::sentences(history).join("\n")
                }
                .trim_end()
            );
            return Ok(());
        }
        let square =
            self.square.as_ref().map(|square| moves::read_square(square, cave)).transpose()?;
        let squares: Vec<Square> =
            square.map_or_else(|| cave.size().squares().collect(), |square| vec![square]);
        let why =
            square.map(|square| Explanation::of_square(square, knowledge, cave)).transpose()?;
        let complete = knowledge.conclusions().complete;
        let (odds, _) = knowledge.odds();
        if self.output.json {
            let squares: Vec<Value> =
                squares.iter().map(|&square| square_to_json(knowledge, square)).collect();
            say!(
                "{}",
                json!({ "squares": squares, "exact": odds.exact, "complete": complete, "why": why.as_ref().map(to_json) })
            );
            return Ok(());
        }
        if square.is_none() {
            say!(
                "{}",
                ascii::screen(&View::of(&game, Lens { knowledge: true, ..Lens::default() }))
            );
        }
        for square in squares {
            let chances = narrate::odds::square(odds.at(square), odds.exact);
            say!("{square} {} Odds: {chances}", narrate::knowledge::square(knowledge, square));
        }
        if !complete {
            say!("{}", narrate::knowledge::INCOMPLETE);
        }
        say!("The odds: {}", narrate::odds::note(odds.exact, cave.fair));
        if let Some(why) = why {
            say!("\n{}", to_text(&why, self.output.resolution));
        }
        Ok(())
    }
}

fn square_to_json(knowledge: &Reasoner, square: Square) -> Value {
    let (history, known, chances) =
        (knowledge.history(), knowledge.conclusions(), knowledge.odds().0.at(square));
    let mut entry = json!({ "x": square.x, "y": square.y });
    for &thing in history.briefing.game.things {
        entry[thing.name()] = json!(known.verdict(thing, square));
    }
    entry["safe"] = json!(known.safe.contains(square));
    entry["visited"] = json!(history.visited.contains(square));
    for (key, chance) in
        [("p_pit", chances.pit), ("p_wumpus", chances.wumpus), ("p_death", chances.death)]
    {
        entry[key] = json!(chance);
    }
    entry
}
