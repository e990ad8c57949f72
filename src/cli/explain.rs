//! `explain` and `ask`: what the knowledge base holds, and why.

use crate::{
    Square,
    formats::{dimacs, moves},
    knowledge::{KnowledgeBase, Question},
    narrate::{self, symbols},
    scene::Lens,
    view::{Explanation, View},
};
use anyhow::{Result, anyhow, bail};
use clap::Args;
use serde_json::{Value, json};

use super::{
    ascii, say,
    source::{DealOptions, Source},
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

// CAVE comes first and may be left out, so `run` works out what a lone argument is.
#[derive(Args)]
#[command(override_usage = "wumpus ask [OPTIONS] [CAVE] <FORMULA>")]
pub struct Ask {
    /// A file, - for standard input, a preset or a link; without it, --seed deals a cave
    #[arg(allow_hyphen_values = true)]
    cave: Option<String>,
    /// Such as "P22 | P31", over P, W, G, B, S, OK, M, Moo and Wall, with ~ & | => <=>
    #[arg(allow_hyphen_values = true)]
    formula: Option<String>,
    /// The moves so far, such as FLFG, in place of any that a link or preset holds
    #[arg(long)]
    actions: Option<String>,
    #[command(flatten)]
    output: Output,
    #[command(flatten)]
    deal: DealOptions,
}

#[derive(Args)]
struct Output {
    /// Also print a proof as a resolution refutation
    #[arg(long)]
    resolution: bool,
    /// Print JSON
    #[arg(long)]
    json: bool,
}

impl Explain {
    pub fn run(self) -> Result<()> {
        let (game, _) = self.source.given()?;
        let (cave, knowledge) = (game.cave(), game.knowledge_base()?);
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

impl Ask {
    pub fn run(self) -> Result<()> {
        let (cave, formula) = match (self.cave, self.formula) {
            (cave, Some(formula)) => (cave, formula),
            (Some(formula), None) if self.deal.seed.is_some() => (None, formula),
            _ => bail!("give a CAVE and then a FORMULA, or --seed and a FORMULA"),
        };
        let (game, _) = Source { cave, actions: self.actions, deal: self.deal }.given()?;
        let knowledge = game.knowledge_base()?;
        let question = Question::read(&formula, knowledge.history())
            .map_err(|error| with_caret(&error, &formula))?;
        let answer = Explanation::of(&question, knowledge, game.cave())?;
        if self.output.json {
            say!("{}", to_json(&answer));
        } else {
            say!("{}: {}", answer.verdict, to_text(&answer, self.output.resolution));
        }
        Ok(())
    }
}

/// Goes on to show the formula around the error's place, with a caret under it.
pub fn with_caret(error: &crate::Error, formula: &str) -> anyhow::Error {
    const AROUND: usize = 20;
    let Some(before) = error.place().map(|place| place.column - 1) else {
        return error.clone().into();
    };
    let shown = formula.chars().skip(before.saturating_sub(AROUND)).take(2 * AROUND);
    let shown: String = shown.map(|c| if c.is_control() { ' ' } else { c }).collect();
    anyhow!("{error}\n{shown}\n{}^", " ".repeat(before.min(AROUND)))
}

fn square_to_json(knowledge: &KnowledgeBase, square: Square) -> Value {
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

fn to_json(answer: &Explanation) -> Value {
    let steps =
        answer.steps.iter().map(|step| json!({ "words": step.words, "symbols": step.symbols }));
    let resolution = answer
        .refutation
        .iter()
        .map(|line| json!({ "clause": line.clause, "source": line.source }));
    json!({
        "verdict": answer.verdict,
        "probability": answer.probability,
        "summary": answer.headline.to_string(),
        "steps": steps.collect::<Vec<_>>(),
        "resolution": resolution.collect::<Vec<_>>(),
        "caves": answer.caves.iter().map(|cave| &cave.file).collect::<Vec<_>>(),
    })
}

fn to_text(answer: &Explanation, resolution: bool) -> String {
    let mut lines = vec![answer.headline.to_string()];
    lines.extend(answer.chance.clone());
    for step in &answer.steps {
        lines.push(format!("{:>3}  {}", step.mark, step.words));
        lines.extend((!step.symbols.is_empty()).then(|| format!("       {}", step.symbols)));
    }
    for cave in &answer.caves {
        lines.push(format!(
            "\n{}:\n{}",
            cave.title,
            cave.file.split("\n\n").last().unwrap_or("").trim_end()
        ));
    }
    if resolution && !answer.steps.is_empty() {
        lines.push(
            if answer.refutation.is_empty() {
                "\nThere is no short resolution proof to show."
            } else {
                "\nBy resolution:"
            }
            .to_owned(),
        );
        lines.extend(
            answer
                .refutation
                .iter()
                .zip(1..)
                .map(|(line, number)| format!("{number:>3}  {:<36} {}", line.clause, line.source)),
        );
    }
    lines.join("\n")
}
