//! What `grade` writes: the gradebook, and a page for each student that needs no other file.

use std::{fs, path::Path};

use anyhow::Result;
use html_escape::encode_quoted_attribute as escaped;

use crate::{
    arena::{AgentReport, Report, WordedGame, WordedReport, as_text, csv_writer},
    narrate::words::{counted, printable},
};

const HEADER: [&str; 8] =
    ["name", "games", "mean", "luck_free", "win_rate", "death_rate", "forfeits", "unsound"];
const STYLE: &str = "body{max-width:44rem;margin:2rem auto;padding:0 1rem;font:1rem/1.5 system-ui,sans-serif;\
    overflow-wrap:anywhere}th{padding-right:2em;text-align:left}pre{overflow:auto}";

/// What came of one submission.
pub struct Graded {
    pub report: Report,
    /// How many games it forfeited without playing, once it had been given up.
    pub unplayed: usize,
}

pub fn write(out: &Path, reports: &[Graded]) -> Result<()> {
    let mut book = csv_writer(Vec::new());
    book.write_record(HEADER)?;
    for Graded { report, .. } in reports {
        let agent = &report.agents[0];
        book.write_record([
            as_text(&agent.name),
            agent.games.to_string(),
            agent.mean.to_string(),
            agent.luck_free.map(|score| score.mean.to_string()).unwrap_or_default(),
            agent.win_rate.to_string(),
            agent.death_rate.to_string(),
            agent.forfeits.to_string(),
            agent.unsound.to_string(),
        ])?;
        fs::write(out.join(format!("{}.html", agent.name)), page(report))?;
    }
    Ok(fs::write(out.join("gradebook.csv"), book.into_inner()?)?)
}

/// A line for each submission, with its first trouble.
pub fn summary(reports: &[Graded]) -> String {
    let line = |Graded { report, unplayed }: &Graded| {
        let (agent, worded) = (&report.agents[0], WordedReport::of(report).agents.remove(0));
        let forfeits = worded.forfeits.zip(agent.forfeit_causes.first());
        let forfeits = forfeits.map(|(count, (cause, _))| format!("{count}: it {cause}"));
        let unplayed = (*unplayed > 0).then(|| format!("{unplayed} of those were not played"));
        let notes: Vec<_> = forfeits
            .into_iter()
            .chain(unplayed)
            .chain(worded.unread_beliefs)
            .chain(worded.unsound)
            .collect();
        let name = printable(&agent.name);
        format!("{name:<24} {:>18}  {}", worded.figures[0], notes.join(". ")).trim_end().to_owned()
    };
    let heading = format!("{:<24} {:>18}", "Submission", "Mean");
    [heading].into_iter().chain(reports.iter().map(line)).collect::<Vec<_>>().join("\n")
}

fn page(report: &Report) -> String {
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
        "<!doctype html>\n<html lang=\"en\"><meta charset=\"utf-8\">\
         <meta name=\"viewport\" content=\"width=device-width\"><title>{name}</title><style>{STYLE}</style>\n\
         <h1>{name}</h1>\n<p>{} {}</p>\n<table>{rows}</table>\n\
         <h2>Forfeits</h2>\n{}\n<h2>Beliefs that did not follow</h2>\n<p>{}.</p>{}\n<h2>Worst games</h2>\n{}\n</html>\n",
        worded.introduction,
        worded.caution.as_deref().unwrap_or_default(),
        forfeits(agent),
        own.unsound
            .as_deref()
            .unwrap_or("None was found among those that your agent stated, if it stated any"),
        list(beliefs),
        list(own.worst.iter().map(link)),
        name = escaped(&agent.name),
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
