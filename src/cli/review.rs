//! `review`: a game's decisions, graded.

use anyhow::Result;
use clap::Args;
use serde_json::json;

use super::{ascii::plain, say, source::Source};
use crate::game::{play::review::Review, view::ReviewView};

#[derive(Args)]
pub struct ReviewCommand {
    /// Print JSON
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    source: Source,
}

impl ReviewCommand {
    pub fn run(self) -> Result<()> {
        let (mut game, _) = self.source.given()?;
        // A link may open in the middle of its game, as those of a report do.
        game.seek(game.moves().len());
        let review = Review::of(&game);
        if self.json {
            let steps = review.judgements.iter().enumerate().map(|(at, judged)| {
                let [action, best] = [judged.step.made, judged.best()];
                json!({
                    "action": action,
                    "regret": judged.regret,
                    "best": best,
                    "grade": judged.grade,
                    "risk": judged.inspection.risk,
                    "expected": review.expected.get(at + 1),
                })
            });
            let split = review.split.map(|split| {
                json!({ "deal": split.deal, "decisions": split.decisions, "luck": split.luck })
            });
            let whole = json!({
                "exact": review.unsolved.is_none(),
                "score": game.position().score(),
                "split": split,
                "steps": steps.collect::<Vec<_>>(),
            });
            say!("{whole}");
            return Ok(());
        }
        let view = ReviewView::of(&review, &game);
        say!("{}\n", view.summary);
        let (low, high) = review
            .expected
            .iter()
            .fold((0.0, 1.0), |(low, high), &value| (value.min(low), value.max(high)));
        if let Some(start) = view.graph.first() {
            say!("{} at the start, and after each move: {}", view.measure, plain(&start.text));
        }
        for (at, judged) in review.judgements.iter().enumerate() {
            let remark = view.remarks.iter().find(|remark| remark.at == at);
            let graph = view.graph.get(at + 1).map(|point| {
                format!(
                    "{:>9} {}",
                    plain(&point.text),
                    "#".repeat((30.0 * (point.value - low) / (high - low)) as usize)
                )
            });
            if graph.is_some() || remark.is_some() {
                say!(
                    "{:>4}  {:<4}{:<11}{}",
                    at + 1,
                    judged.step.made,
                    judged.grade,
                    graph.unwrap_or_default()
                );
            }
            if let Some(remark) = remark {
                let better = remark
                    .better
                    .as_ref()
                    .map_or(String::new(), |better| format!(" Better: {better}"));
                say!(
                    "        {}",
                    plain(format!("{}. {}{better}", remark.description, remark.words))
                );
            }
        }
        for (name, value) in &view.split {
            say!("{name:>12} {:>10}", plain(value));
        }
        Ok(())
    }
}
