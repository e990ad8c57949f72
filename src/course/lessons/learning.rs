//! The lesson on learning: Q-learning or SARSA in a slippery cave, beside the true optimum.

use super::{
    Settings, Stage,
    chart::{Chart, SquareMark, tint},
    script::Script,
    values::Floor,
};
use crate::{
    data::view_type,
    error::Result,
    game::narrate::Said,
    named::named_enum,
    reasoning::solver::slippery::SlipperyValues,
    textbook::{
        mdp::{self, Mdp},
        q_learning::{Learner, Update},
    },
    words::{counted, decimal},
    world::{
        cave::{Random, Seed, Stream},
        engine::{Outcome, Slippery},
        grid::Facing,
    },
};

const LONGEST_EPISODE: usize = 500;
/// Each step comes after this number of whole episodes, and then this number of moves of the next.
const STEPS: [(usize, usize); 20] = [
    (0, 0),
    (0, 1),
    (0, 2),
    (0, 3),
    (3, 0),
    (5, 0),
    (7, 0),
    (10, 0),
    (20, 0),
    (20, 1),
    (20, 2),
    (20, 3),
    (50, 0),
    (100, 0),
    (200, 0),
    (500, 0),
    (1000, 0),
    (2000, 0),
    (5000, 0),
    (10_000, 0),
];

named_enum! {
    pub enum Rule as "learner" {
        QLearning = "q-learning",
        Sarsa = "sarsa",
    }
}

view_type! {
    /// Holds how well a learner has done so far.
    pub struct Curve {
        /// What the start is worth with best play.
        pub optimum: f64,
        /// The number of episodes at the lesson's end.
        pub episodes: usize,
        pub points: Vec<CurvePoint>,
    }

    pub struct CurvePoint {
        pub episode: usize,
        /// What its arrows are truly worth from the start, unless they may never end the game.
        pub greedy: Option<f64>,
        /// Its mean score since the last point, with its exploring.
        pub earned: f64,
    }
}

pub fn write_steps(settings: &Settings, script: &mut Script) -> Result<Stage> {
    let is_sarsa = settings.text("learner").parse::<Rule>()? == Rule::Sarsa;
    script.algorithm = if is_sarsa {
        &[
            "Give every move the estimate 0. Repeat:",
            " Move: at random with chance ε, else the best.",
            " Shift its estimate by α towards the reward plus the estimate of the move made next.",
        ]
    } else {
        &[
            "Give every move the estimate 0. Repeat:",
            " Move: at random with chance ε, else the best.",
            " Shift its estimate by α towards the reward plus the best estimate on the next square.",
        ]
    };
    let floor = Floor::of(settings, script)?;
    let (model, (episodes, moves)) =
        (&floor.model, STEPS[script.choose_step(settings, STEPS.len())]);
    let mut learner = Learner::new(
        model,
        settings.number("rate", 0.001..=1.0)?,
        settings.number("exploration", 0.0..=1.0)?,
        is_sarsa,
    );
    let mut stream = Random::new(Seed::from_text(settings.text("seed")), Stream::Agent, 0);
    let random = &mut || stream.below(1 << 30) as f64 / f64::from(1 << 30);
    let optimum = SlipperyValues::solve(model.clone())?.values[model.start];
    let mut curve = Curve { optimum, episodes: STEPS[STEPS.len() - 1].0, points: Vec::new() };

    let (mut earned, mut since) = (0.0, 0);
    for episode in 1..=episodes {
        learner.episode(model, (model.start, LONGEST_EPISODE), random, |it| {
            earned += it.outcome.reward
        });
        // A point just before a step's own would leave that one few episodes to average over.
        let is_step_near =
            STEPS.iter().any(|step| (episode..episode + episode / 5).contains(&step.0));
        if episode > since + since / 4 && !is_step_near || STEPS.contains(&(episode, 0)) {
            let policy: Vec<_> = (0..model.states()).map(|state| learner.greedy(state)).collect();
            let greedy = Some(mdp::policy_evaluation(model, &policy)[model.start])
                .filter(|it| it.is_finite());
            curve.points.push(CurvePoint {
                episode,
                greedy,
                earned: earned / (episode - since) as f64,
            });
            (earned, since) = (0.0, episode);
        }
    }
    // If an episode ends before the move that is on show, the next one begins.
    let (mut last, mut made, mut episode) = (None, 0, episodes);
    while made < moves {
        episode += 1;
        learner.episode(model, (model.start, moves - made), random, |update| {
            (last, made) = (Some(update), made + 1);
        });
    }

    script.line = if last.is_some() { 2 } else { episodes.min(1) };
    let words = last.map_or_else(
        || progress(&curve),
        |update| update_in_words(&floor, &learner, update, episode),
    );
    script.say(words, []);
    Ok(Stage::Charts {
        charts: vec![chart(&floor, &learner, last, episodes)],
        frontier: None,
        curve: Some(curve),
    })
}

fn progress(Curve { optimum, points, .. }: &Curve) -> Said {
    let Some(CurvePoint { episode, greedy, earned }) = points.last() else {
        let rest = " The learner is not told where anything is, or how moves slip. Each square has an estimate for each of its four moves.";
        return Said::new("Every estimate starts at 0.", rest);
    };
    let lately = episode - points.iter().nth_back(1).map_or(0, |before| before.episode);
    let lately =
        if lately == 1 { "episode".to_owned() } else { format!("{lately} episodes, on average,") };
    let [optimum, earned] = [optimum, earned].map(|value| decimal(value.round()));
    let worth = greedy.map_or("might never end the game".to_owned(), |value| {
        format!("are truly worth {}", decimal(value.round()))
    });
    Said::new(
        format!("After {}.", counted(*episode, "episode").replace("000 ", ",000 ")),
        format!(
            " Its favourite moves {worth}, and the best are worth {optimum}. In its last {lately} it earned {earned}."
        ),
    )
}

fn update_in_words(floor: &Floor, learner: &Learner, update: Update, episode: usize) -> Said {
    let Update { state, action, outcome, later, old, new } = update;
    let [from, to] = [state, outcome.next].map(|state| floor.map.size.square(state));
    let [reward, later, old, new] = [outcome.reward, later, old, new].map(decimal);
    let has_slipped = to != Slippery::landing(&floor.cave, from, Facing::ALL[action]);
    let ends = match Slippery::fate_on(&floor.cave, to).0 {
        Outcome::Won => "reaches the gold".to_owned(),
        fate if fate.is_death() => format!("dies in {to}"),
        _ if to == from => "is blocked".to_owned(),
        _ => format!("lands on {to}"),
    };
    let ends = if has_slipped { format!("slips, {ends}") } else { ends };
    let then = match floor.model.is_terminal(outcome.next) {
        true => "The game is over, so nothing follows.".to_owned(),
        false if learner.is_sarsa => format!("Its next move is estimated at {later}."),
        false => format!("The best estimate there is {later}."),
    };
    let [plus_later, minus_old] =
        [&later, &old].map(|it| if it.starts_with('−') { format!("({it})") } else { it.clone() });
    Said::new(
        format!("Episode {episode}: it tries {} from {from}.", Facing::ALL[action]),
        format!(
            " It {ends}, and earns {reward}. {then} The estimate becomes {old} + {} × ({reward} + {plus_later} − {minus_old}) = {new}.",
            learner.alpha
        ),
    )
}

fn chart(floor: &Floor, learner: &Learner, last: Option<Update>, episodes: usize) -> Chart {
    let (model, size, mut chart) = (&floor.model, floor.map.size, floor.chart());
    for state in floor.open_states() {
        let sides =
            learner.q[state].iter().map(|&value| (tint(value), decimal(value.round()))).collect();
        chart
            .marks
            .push(SquareMark { sides, ..SquareMark::new(size.square(state), String::new()) });
    }
    chart.selected = last.map(|update| size.square(update.state));
    if last.is_none() && episodes > 0 {
        let onward = |&state: &usize| {
            model
                .transitions(state, learner.greedy(state))
                .next()
                .filter(|_| !model.is_terminal(state))
                .map(|it| it.next)
        };
        for square in
            std::iter::successors(Some(model.start), onward).map(|state| size.square(state))
        {
            if chart.path.contains(&square) {
                break;
            }
            chart.path.push(square);
        }
        chart.caption = "The line follows its favourite moves.".to_owned();
    }
    chart
}
