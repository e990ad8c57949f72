//! Lays a contest's worded report out for the terminal.

use crate::course::arena::{WordedAgent, WordedGame, WordedReport};

/// How many characters long the bar of all games would be.
const BAR: f64 = 40.0;

pub fn to_text(report: &WordedReport) -> String {
    let mut lines = vec![report.introduction.clone(), String::new()];
    lines.extend(table(report));
    lines.extend(report.caution.clone());
    if !report.differences.is_empty() {
        lines.push(String::new());
        lines.extend(report.differences.clone());
    }
    lines.extend(report.agents.iter().flat_map(details));
    lines.join("\n")
}

/// The names stand on the left, and the figures on the right of their columns.
fn table(report: &WordedReport) -> Vec<String> {
    let mut rows: Vec<Vec<&String>> = vec![report.headings.iter().collect()];
    for agent in &report.agents {
        rows.push([&agent.name].into_iter().chain(&agent.figures).collect());
    }
    let cell = |(column, text): (usize, &&String)| {
        let width = rows.iter().map(|row| row[column].chars().count()).max().unwrap_or(0);
        if column == 0 { format!("{text:<width$}") } else { format!("   {text:>width$}") }
    };
    rows.iter().map(|row| row.iter().enumerate().map(cell).collect()).collect()
}

fn details(agent: &WordedAgent) -> Vec<String> {
    let notes = agent.forfeits.iter().chain(&agent.saving);
    let heading: Vec<&str> = [&agent.name].into_iter().chain(notes).map(String::as_str).collect();
    let mut lines = vec![String::new(), heading.join(" · ")];
    for bar in &agent.bars {
        let drawn = "#".repeat((BAR * bar.share).ceil() as usize);
        lines.push(format!("  {:>14} {drawn} {}", bar.range, bar.games));
    }
    let game = |game: &WordedGame| {
        let forfeit = game.forfeit.as_ref().map_or(String::new(), |cause| format!(" ({cause})"));
        let mistake =
            game.mistake.as_ref().map_or(String::new(), |words| format!("\n      {words}"));
        format!("    {}{forfeit}: {}{mistake}", game.result, game.link)
    };
    lines.push("  Worst games".to_owned());
    lines.extend(agent.worst.iter().map(game));
    let beliefs = [&agent.beliefs, &agent.unread_beliefs, &agent.unsound];
    lines.extend(beliefs.into_iter().flatten().map(|words| format!("  {words}")));
    lines.extend(agent.unsound_games.iter().map(game));
    lines
}
