//! A contest's report in words, which the terminal and the page only lay out.

use super::{
    Estimate, Report,
    standings::{AgentReport, Difference, UnsoundGame, WorstGame},
};
use crate::{
    data::json_type,
    reasoning::agents::Agent,
    words::{counted, points, printable},
    world::engine::Outcome,
};

/// With more agents than this, the table is a ranking and only neighbours are compared.
const MOST_IN_PAIRS: usize = 4;

json_type! {
    /// Holds a contest's report as text that is ready to show.
    pub struct WordedReport {
        /// What was played, and how to read the table.
        pub introduction: String,
        /// The table's headings: one for the names, then one for each of an agent's figures.
        pub headings: Vec<String>,
        pub agents: Vec<WordedAgent>,
        pub caution: Option<String>,
        /// A sentence for each pair of agents, or in a ranking, of neighbours.
        pub differences: Vec<String>,
    }

    /// Holds one agent's part of a report as text.
    pub struct WordedAgent {
        pub name: String,
        /// Its row of the table.
        pub figures: Vec<String>,
        pub forfeits: Option<String>,
        /// What the luck-free score saves.
        pub saving: Option<String>,
        /// One for each range of scores that it reached.
        pub bars: Vec<ScoreBar>,
        pub worst: Vec<WordedGame>,
        /// How many of its beliefs were checked, if it stated any.
        pub beliefs: Option<String>,
        pub unread_beliefs: Option<String>,
        /// In how many games a belief did not follow, if in any, and the first few.
        pub unsound: Option<String>,
        pub unsound_games: Vec<WordedGame>,
    }

    pub struct ScoreBar {
        pub range: String,
        pub games: usize,
        /// Its part of the agent's games, from 0 to 1.
        pub share: f64,
        pub percent: String,
    }

    /// Holds one game's result as text, with a link to the game.
    pub struct WordedGame {
        pub result: String,
        pub forfeit: Option<String>,
        pub mistake: Option<String>,
        pub link: String,
    }
}

impl WordedReport {
    /// Puts the report into words.
    pub fn of(report: &Report) -> Self {
        Self::against(report, report.opponent.map(Agent::name))
    }

    /// Puts the report into words, and calls a duel's opponent by this name.
    pub(super) fn against(report: &Report, opponent: Option<&str>) -> Self {
        let has_luck_free = report.agents.iter().any(|agent| agent.luck_free.is_some());
        let headings = ["Agent", "Mean"].into_iter().chain(has_luck_free.then_some("Luck-free"));
        let mut agents: Vec<_> = report.agents.iter().map(WordedAgent::of).collect();
        let mut differences: Vec<_> = report.differences.iter().map(difference).collect();
        if agents.len() > MOST_IN_PAIRS {
            (agents, differences) = ranking(report, &agents);
        }
        Self {
            introduction: introduction(report, opponent, has_luck_free),
            headings: headings.chain(["Wins", "Deaths"]).map(str::to_owned).collect(),
            agents,
            caution: report.caution.clone(),
            differences,
        }
    }
}

/// The agents from the best, each with its rank, and the lead of each over the next.
fn ranking(report: &Report, agents: &[WordedAgent]) -> (Vec<WordedAgent>, Vec<String>) {
    let mut order: Vec<usize> = (0..agents.len()).collect();
    order.sort_by(|&one, &other| report.agents[other].mean.total_cmp(&report.agents[one].mean));
    let ranked = order.iter().zip(1..).map(|(&index, rank)| WordedAgent {
        name: format!("{rank}. {}", agents[index].name),
        ..agents[index].clone()
    });
    let lead = |neighbours: &[usize]| {
        let (early, late) = (neighbours[0].min(neighbours[1]), neighbours[0].max(neighbours[1]));
        // The pairs are listed by their later agent, and then by their earlier one.
        let Difference { first, second, lead } =
            report.differences[late * (late - 1) / 2 + early].clone();
        if early == neighbours[0] {
            return difference(&Difference { first, second, lead });
        }
        let lead =
            Estimate { mean: -lead.mean, interval: (-lead.interval.1, -lead.interval.0), ..lead };
        difference(&Difference { first: second, second: first, lead })
    };
    (ranked.collect(), order.windows(2).map(lead).collect())
}

impl WordedAgent {
    fn of(agent: &AgentReport) -> Self {
        let &AgentReport { mean, standard_error, interval, .. } = agent;
        let means =
            [Estimate { mean, standard_error, interval }].into_iter().chain(agent.luck_free);
        let rates = [agent.win_rate, agent.death_rate].map(percent);
        let bars =
            agent.histogram.iter().map(|&(lowest, games)| bar(agent, lowest, games)).collect();
        Self {
            name: agent.name.clone(),
            figures: means.map(with_margin).chain(rates).collect(),
            forfeits: (agent.forfeits > 0).then(|| format!("{} forfeited", agent.forfeits)),
            saving: agent.luck_free_saving.map(saving),
            bars,
            worst: agent.worst.iter().map(worst_game).collect(),
            beliefs: (agent.beliefs > 0).then(|| {
                let verdict = if agent.unsound == 0 { ", and none was unproved" } else { "" };
                format!("The knowledge base checked {}{verdict}.", counted(agent.beliefs, "belief"))
            }),
            unread_beliefs: unread_beliefs(agent.unread_beliefs),
            unsound: (agent.unsound > 0)
                .then(|| format!("A belief did not follow in {}", counted(agent.unsound, "game"))),
            unsound_games: agent.unsound_games.iter().map(unsound_game).collect(),
        }
    }
}

/// Writes a warning that this many beliefs could not be read, unless the count is 0.
pub fn unread_beliefs(count: usize) -> Option<String> {
    (count > 0).then(|| {
        format!(
            "{} could not be read. Give safe, pit and wumpus as lists of squares, each written \
             [1, 2], \"1,2\" or {{\"x\": 1, \"y\": 2}}.",
            counted(count, "belief")
        )
    })
}

/// The ratio of two noisy figures deserves only two digits.
fn saving(times: f64) -> String {
    let times = match times {
        ..10.0 => format!("about {times:.1}"),
        ..1000.0 => {
            let unit = if times < 100.0 { 1.0 } else { 10.0 };
            format!("about {}", (times / unit).round() * unit)
        }
        _ => "over 1000".to_owned(),
    };
    format!("the plain mean needs {times} times the games to be as sure")
}

fn introduction(report: &Report, opponent: Option<&str>, has_luck_free: bool) -> String {
    const LUCK_FREE: &str = " Luck-free estimates the same mean, with less noise for a good agent: best \
                             play’s average, minus what the agent’s decisions gave away.";
    let games = counted(report.agents.first().map_or(0, |agent| agent.games), "game");
    let luck_free = if has_luck_free { LUCK_FREE } else { "" };
    match opponent {
        Some(opponent) => format!(
            "{games} each against {opponent}, with 95% intervals. Every cave is played from both \
             seats, and a score is the agent’s lead."
        ),
        None => format!("{games} each, on the same caves, with 95% intervals.{luck_free}"),
    }
}

fn difference(Difference { first, second, lead }: &Difference) -> String {
    let (low, high) = lead.interval;
    if (low, high) == (0.0, 0.0) {
        return format!("{first} and {second} scored the same in every cave");
    }
    let verdict = if (low..=high).contains(&0.0) { ", which may be luck" } else { "" };
    format!("{first} minus {second}: {}{verdict}", with_margin(*lead))
}

fn bar(agent: &AgentReport, lowest: i32, games: usize) -> ScoreBar {
    let share = games as f64 / agent.games as f64;
    let step = agent.histogram_step;
    let highest = lowest.saturating_add(step - 1 - lowest.rem_euclid(step));
    let range = format!("{} to {}", points(lowest), points(highest));
    ScoreBar { range, games, share, percent: percent(share) }
}

fn unsound_game(game: &UnsoundGame) -> WordedGame {
    let result = format!("Cave {}: {}", printable(&game.cave), game.belief);
    WordedGame { result, forfeit: None, mistake: None, link: game.link.clone() }
}

fn worst_game(game: &WorstGame) -> WordedGame {
    // "Timeout" would be taken for a slow program.
    let outcome = match game.outcome {
        Outcome::Timeout => "used all its actions",
        other => other.name(),
    };
    WordedGame {
        result: format!("Cave {}: {outcome}, {}", printable(&game.cave), points(game.score)),
        forfeit: game.forfeit.clone(),
        mistake: game.mistake.clone(),
        link: game.link.clone(),
    }
}

/// Writes an estimate, as in "331.4 ± 2.9". A margin below 1 gets a second decimal.
fn with_margin(Estimate { mean, interval: (_, high), .. }: Estimate) -> String {
    let (margin, sign) = (high - mean, if mean < 0.0 { "−" } else { "" });
    let decimals = if margin < 1.0 { 2 } else { 1 };
    format!("{sign}{:.decimals$} ± {margin:.decimals$}", mean.abs())
}

/// To one decimal, but never rounded to none or to all.
fn percent(rate: f64) -> String {
    match 100.0 * rate {
        percent if percent > 0.0 && percent < 0.05 => "<0.1%".to_owned(),
        percent if (99.95..100.0).contains(&percent) => ">99.9%".to_owned(),
        percent => format!("{percent:.1}%"),
    }
}
