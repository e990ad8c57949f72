//! `explain`: what the knowledge base holds.

use anyhow::{Context, Result};
use clap::Args;
use serde_json::{Value, json};
use wumpus::{
    Square,
    cave::Thing,
    formats::moves,
    knowledge::KnowledgeBase,
    narrate,
    view::{Lens, View},
};

use crate::{ascii, say, source::Source};

#[derive(Args)]
pub struct Explain {
    /// Only this square
    #[arg(long, value_name = "x,y")]
    square: Option<String>,
    /// Print JSON
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    source: Source,
}

impl Explain {
    pub fn run(self) -> Result<()> {
        let (session, _) = self.source.given()?;
        let cave = session.cave();
        let knowledge = session
            .position()
            .knowledge()
            .context("only classic and wumplus have a knowledge base")?;
        let squares: Vec<Square> = match &self.square {
            Some(square) => vec![moves::read_square(square, cave)?],
            None => cave.size().squares().collect(),
        };
        if self.json {
            let squares: Vec<Value> =
                squares.iter().map(|&square| square_to_json(knowledge, square)).collect();
            say!("{}", json!({ "squares": squares }));
            return Ok(());
        }
        if self.square.is_none() {
            say!(
                "{}",
                ascii::screen(&View::of(&session, Lens { knowledge: true, ..Lens::default() }))
            );
        }
        for square in squares {
            say!("{square} {}", narrate::knowledge::square(knowledge, square));
        }
        Ok(())
    }
}

fn square_to_json(knowledge: &KnowledgeBase, square: Square) -> Value {
    let (journal, known) = (knowledge.journal(), knowledge.conclusions());
    let mut entry = json!({ "x": square.x, "y": square.y });
    for &thing in Thing::ALL.iter().filter(|thing| thing.belongs_in(journal.briefing.game)) {
        entry[thing.name()] = json!(known.verdict(thing, square));
    }
    entry["safe"] = json!(known.safe.contains(square));
    entry["visited"] = json!(journal.visited.contains(square));
    entry
}
