//! What a student is told: as a page that needs no other file, as text, and for Gradescope.

use html_escape::encode_quoted_attribute as escaped;
use serde_json::{Value, json};

use super::{
    examiner::{Graded, Play},
    scale::to_tenths,
};
use crate::{
    arena::{AgentReport, Report, WordedGame, WordedReport},
    axiom_check::AxiomReport,
    cli::report,
    narrate::words::counted,
};

const STYLE: &str = "body{max-width:44rem;margin:2rem auto;padding:0 1rem;font:1rem/1.5 system-ui,sans-serif;\
    overflow-wrap:anywhere}th{padding-right:2em;text-align:left}pre{white-space:pre-wrap}";

fn marks(graded: &Graded) -> String {
    let axioms = graded.axioms.as_ref().map(|report| format!("Axioms: {} of 100.", report.mark));
    let play = graded.play.as_ref().map(|play| format!("Play: {} of 100.", play.mark));
    let is_mixed = graded.total != graded.play.as_ref().map(|play| play.mark);
    let total = graded.total.filter(|_| is_mixed).map(|total| format!("Total: {total} of 100."));
    [axioms, play, total].into_iter().flatten().collect::<Vec<_>>().join(" ")
}

fn play_text(play: &Play) -> String {
    report::to_text(&WordedReport::of(&play.report))
}

pub fn text(graded: &Graded) -> String {
    let axioms = graded.axioms.as_ref().map(|report| format!("AXIOMS\n\n{report}"));
    let play = graded.play.as_ref().map(|play| format!("PLAY\n\n{}", play_text(play)));
    let ending = graded.notes.iter().cloned().chain([marks(graded)]).collect::<Vec<_>>().join("\n");
    axioms.into_iter().chain(play).chain([ending]).collect::<Vec<_>>().join("\n\n")
}

/// Gradescope's `results.json`, out of 100.
pub fn for_gradescope(graded: &Graded, axioms_share: u8) -> Value {
    let test = |name: &str, mark: f64, share: u8, output: String| {
        let score = to_tenths(mark * f64::from(share) / 100.0);
        json!({ "name": name, "score": score, "max_score": share, "output": output })
    };
    let axioms = (axioms_share > 0 || graded.axioms.is_some()).then(|| {
        let (mark, output) =
            graded.axioms.as_ref().map(|of| (of.mark, of.to_string())).unwrap_or_default();
        test("Axioms", mark as f64, axioms_share, output)
    });
    let (mark, output) =
        graded.play.as_ref().map(|play| (play.mark, play_text(play))).unwrap_or_default();
    let tests: Vec<_> =
        axioms.into_iter().chain([test("Play", mark, 100 - axioms_share, output)]).collect();
    json!({ "score": graded.total.unwrap_or(0.0), "output": graded.notes.join("\n"), "tests": tests })
}

pub fn page(graded: &Graded) -> String {
    format!(
        "<!doctype html>\n<html lang=\"en\"><meta charset=\"utf-8\">\
         <meta name=\"viewport\" content=\"width=device-width\"><title>{name}</title><style>{STYLE}</style>\n\
         <h1>{name}</h1>\n<p><b>{}</b></p>\n{}\n{}{}</html>\n",
        marks(graded),
        list(graded.notes.iter().map(|note| escaped(note).into())),
        graded.axioms.as_ref().map(axioms_section).unwrap_or_default(),
        graded.play.as_ref().map(|play| play_section(&play.report)).unwrap_or_default(),
        name = escaped(&graded.student.name),
    )
}

fn axioms_section(report: &AxiomReport) -> String {
    let line = |line: &str| match report.unsound.iter().find(|unsound| unsound.link == line.trim())
    {
        Some(unsound) => format!("  <a href=\"{}\">Open this game</a>\n", escaped(&unsound.link)),
        None => format!("{}\n", escaped(line)),
    };
    format!(
        "<h2>Axioms</h2>\n<pre>{}</pre>\n",
        report.to_string().lines().map(line).collect::<String>()
    )
}

fn play_section(report: &Report) -> String {
    let (agent, worded) = (&report.agents[0], WordedReport::of(report));
    let own = &worded.agents[0];
    let figures = worded.headings[1..].iter().zip(&own.figures);
    let rows: String = figures
        .map(|(name, figure)| format!("<tr><th>{name}</th><td>{}</td></tr>", escaped(figure)))
        .collect();
    let beliefs = own.unsound_games.iter().zip(&agent.unsound_games).map(|(game, details)| {
        format!(
            "{}. This cave fits all that your agent had sensed, and says otherwise \
             (P is a pit, W a wumpus, G gold and &gt; the start; the top row comes first):<pre>{}</pre>",
            link(game),
            escaped(&details.counterexample)
        )
    });
    format!(
        "<h2>Play</h2>\n<p>{} {}</p>\n<table>{rows}</table>\n<h3>Forfeits</h3>\n{}\n\
         <h3>Beliefs</h3>\n<p>{}</p>{}\n<h3>Worst games</h3>\n{}\n",
        worded.introduction,
        worded.caution.as_deref().unwrap_or_default(),
        forfeits(agent),
        own.beliefs.as_deref().unwrap_or("Your agent stated no beliefs, so none was checked."),
        list(beliefs),
        list(own.worst.iter().map(link)),
    )
}

fn forfeits(agent: &AgentReport) -> String {
    if agent.forfeits == 0 {
        return "<p>There were none.</p>".to_owned();
    }
    let causes = agent.forfeit_causes.iter();
    let causes = causes
        .map(|(cause, games)| format!("In {} it {}", counted(*games, "game"), escaped(cause)));
    format!(
        "<p>Your agent forfeited {}. Each is scored as a death.</p>{}",
        counted(agent.forfeits, "game"),
        list(causes)
    )
}

fn link(WordedGame { result, forfeit, link }: &WordedGame) -> String {
    let forfeit =
        forfeit.as_ref().map(|cause| format!(" ({})", escaped(cause))).unwrap_or_default();
    format!("<a href=\"{}\">{}</a>{forfeit}", escaped(link), escaped(result))
}

fn list(items: impl Iterator<Item = String>) -> String {
    format!("<ul>{}</ul>", items.map(|item| format!("<li>{item}</li>")).collect::<String>())
}
