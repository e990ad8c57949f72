//! A benchmark's results as text.

use wumpus::arena::{Estimate, Report};

const BAR: f64 = 40.0;

pub fn to_text(report: &Report) -> String {
    let width =
        report.agents.iter().map(|agent| agent.name.chars().count()).max().unwrap_or(0).max(5);
    let mut lines = vec![format!(
        "{:<width$} {:>9} {:>20} {:>8} {:>8} {:>8}",
        "agent", "games", "mean (95%)", "wins", "deaths", "forfeits"
    )];
    for agent in &report.agents {
        let (mean, wins, deaths) =
            (spread(agent.mean, agent.interval), 100.0 * agent.win_rate, 100.0 * agent.death_rate);
        lines.push(format!(
            "{:<width$} {:>9} {mean:>20} {wins:>7.2}% {deaths:>7.2}% {:>8}",
            agent.name, agent.games, agent.forfeits
        ));
    }
    lines.extend(report.caution.clone());
    if !report.differences.is_empty() {
        lines.push("\nOn the same caves:".to_owned());
    }
    for pair in &report.differences {
        let Estimate { mean, interval, .. } = pair.lead;
        let verdict =
            if interval.0 <= 0.0 && 0.0 <= interval.1 { ", which may be luck" } else { "" };
        lines.push(format!(
            "  {} minus {}: {}{verdict}",
            pair.first,
            pair.second,
            spread(mean, interval)
        ));
    }
    for agent in &report.agents {
        lines.push(format!("\n{}", agent.name));
        if let Some(Estimate { mean, interval, .. }) = agent.luck_free {
            let saving = agent.luck_free_saving.map_or(String::new(), |times| {
                format!("; the plain mean needs {times:.1} times the games to be as sure")
            });
            lines.push(format!("  luck-free score {}{saving}", spread(mean, interval)));
        }
        for &(from, games) in &agent.histogram {
            let bar = "#".repeat((BAR * games as f64 / agent.games as f64).ceil() as usize);
            lines.push(format!("  {from:>6} to {:<6} {bar} {games}", from + 99));
        }
        for game in &agent.worst {
            lines.push(format!(
                "  worst: cave {}, {} {}: {}",
                game.cave.escape_debug(),
                game.outcome,
                game.score,
                game.link
            ));
        }
    }
    lines.join("\n")
}

fn spread(mean: f64, (_, high): (f64, f64)) -> String {
    format!("{mean:.2} ± {:.2}", high - mean)
}
