//! What a student is told: as a page that needs no other file, as text, and for Gradescope.

use html_escape::encode_quoted_attribute as escaped;
use serde_json::{Value, json};

use super::{graded::Graded, readings::Part, scale::to_tenths};
use crate::{
    cli::report,
    course::{
        arena::{AgentReport, Report, WordedGame, WordedReport},
        axiom_check::AxiomReport,
    },
    words::{counted, printable},
};

const HELD: &str = "A mark that is held is left to your lecturer, for the reason given here.";
const STYLE: &str = "body{max-width:44rem;margin:2rem auto;padding:0 1rem;font:1rem/1.5 system-ui,sans-serif;\
    overflow-wrap:anywhere}th{padding-right:2em;text-align:left}pre{white-space:pre-wrap}";

fn marks(graded: &Graded) -> String {
    let has_axioms = graded.axioms_share > 0 || !graded.axioms.readings.is_empty();
    let say = |name: &str, mark: Option<f64>| match mark {
        Some(mark) => format!("{name}: {mark} of 100."),
        None => format!("{name}: held."),
    };
    let axioms = graded.axioms.sure_mark();
    let parts = [
        has_axioms.then(|| say("Axioms", axioms)),
        Some(say("Play", graded.play.sure_mark())),
        (graded.axioms_share > 0).then(|| say("Total", graded.total())),
        graded.total().is_none().then(|| HELD.to_owned()),
    ];
    parts.into_iter().flatten().collect::<Vec<_>>().join(" ")
}

/// The reports to show, each with the words that tell it from the others. If the mark is sure, that
/// is only the first.
fn reports<Report>(part: &Part<Report>) -> impl Iterator<Item = (String, &Report)> {
    let shown = if part.sure_mark().is_some() { 1 } else { part.readings.len() };
    let which = move |way: &str| match shown {
        1 => String::new(),
        _ => format!(": {}", printable(way.trim_end_matches(','))),
    };
    let readings = part.readings.iter().take(shown);
    readings.filter_map(move |reading| Some((which(&reading.way), reading.report.as_ref()?)))
}

fn axioms_text(graded: &Graded) -> Vec<String> {
    reports(&graded.axioms).map(|(which, report)| format!("AXIOMS{which}\n\n{report}")).collect()
}

fn play_text(graded: &Graded) -> Vec<String> {
    let text = |report| report::to_text(&WordedReport::of(report));
    reports(&graded.play)
        .map(|(which, report)| format!("PLAY{which}\n\n{}", text(report)))
        .collect()
}

pub fn text(graded: &Graded) -> String {
    let ending = [graded.notes(), vec![marks(graded)]].concat().join("\n");
    [axioms_text(graded), play_text(graded), vec![ending]].concat().join("\n\n")
}

/// Gradescope's `results.json`, out of 100. Gradescope needs a number, so a part that is held gets
/// the least that any of its readings earns, and the output says so.
pub fn for_gradescope(graded: &Graded) -> Value {
    let test = |name: &str, mark: f64, share: u8, output: Vec<String>| {
        let score = to_tenths(mark * f64::from(share) / 100.0);
        json!({ "name": name, "score": score, "max_score": share, "output": output.join("\n\n") })
    };
    let (axioms, play, share) =
        (graded.axioms.least_mark(), graded.play.least_mark(), graded.axioms_share);
    let has_axioms = share > 0 || !graded.axioms.readings.is_empty();
    let tests = [
        has_axioms.then(|| test("Axioms", axioms, share, axioms_text(graded))),
        Some(test("Play", play, 100 - share, play_text(graded))),
    ];
    let held = graded.total().is_none().then(|| {
        "HELD: this score is only what is sure so far. Mend the cause and hand in again, or ask \
         your lecturer."
            .to_owned()
    });
    json!({
        "score": graded.total_of(axioms, play),
        "output": held.into_iter().chain(graded.notes()).collect::<Vec<_>>().join("\n"),
        "extra_data": { "status": graded.status() },
        "tests": tests.into_iter().flatten().collect::<Vec<_>>(),
    })
}

pub fn page(graded: &Graded) -> String {
    let axioms =
        reports(&graded.axioms).map(|(which, report)| axioms_section(&escaped(&which), report));
    let play = reports(&graded.play).map(|(which, report)| play_section(&escaped(&which), report));
    format!(
        "<!doctype html>\n<html lang=\"en\"><meta charset=\"utf-8\">\
         <meta name=\"viewport\" content=\"width=device-width\"><title>{name}</title><style>{STYLE}</style>\n\
         <h1>{name}</h1>\n<p><b>{}</b></p>\n{}\n{}</html>\n",
        marks(graded),
        list(graded.notes().iter().map(|note| escaped(note).into())),
        axioms.chain(play).collect::<String>(),
        name = escaped(&graded.student.name),
    )
}

fn axioms_section(which: &str, report: &AxiomReport) -> String {
    let line = |line: &str| match report.unsound.iter().find(|unsound| unsound.link == line.trim())
    {
        Some(unsound) => format!("  <a href=\"{}\">Open this game</a>\n", escaped(&unsound.link)),
        None => format!("{}\n", escaped(line)),
    };
    format!(
        "<h2>Axioms{which}</h2>\n<pre>{}</pre>\n",
        report.to_string().lines().map(line).collect::<String>()
    )
}

fn play_section(which: &str, report: &Report) -> String {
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
        "<h2>Play{which}</h2>\n<p>{} {}</p>\n<table>{rows}</table>\n<h3>Forfeits</h3>\n{}\n\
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

fn link(WordedGame { result, forfeit, mistake, link }: &WordedGame) -> String {
    let forfeit =
        forfeit.as_ref().map(|cause| format!(" ({})", escaped(cause))).unwrap_or_default();
    let mistake = mistake.as_ref().map(|words| format!("<br>{words}")).unwrap_or_default();
    format!("<a href=\"{}\">{}</a>{forfeit}{mistake}", escaped(link), escaped(result))
}

fn list(items: impl Iterator<Item = String>) -> String {
    format!("<ul>{}</ul>", items.map(|item| format!("<li>{item}</li>")).collect::<String>())
}
