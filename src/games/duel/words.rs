//! Sentences about a duel.

use crate::{
    cave::Fairness,
    engine::{Action, Engine, Environment, Outcome, Step},
    narrate::{
        Said, step,
        words::{capitalised, counted, decimal, listed, points, signed_decimal},
    },
    solver::duel::{Analysis, HIT_CHANCE, SearchDepth},
};

pub const SHOT: &str = "Both players see everything, and both starts are exits. A shot at the \
                        wumpus kills it 7 times in 10.";
pub const MEASURE: &str =
    "Player 1’s score less player 2’s: player 1 picks the highest, player 2 the lowest";

pub fn standing(game: &Environment, seat: usize) -> String {
    let player = game.players()[seat];
    let state = match player.outcome {
        Outcome::Playing if player.has_arrow() => "1 arrow",
        Outcome::Playing => "no arrow",
        Outcome::Timeout => "out of time",
        outcome => outcome.name(),
    };
    let gold = if player.gold > 0 && !player.outcome.is_death() { " · gold" } else { "" };
    format!("Player {}: {} · {state}{gold}", seat + 1, points(player.score))
}

pub fn news(game: &Environment, last: Option<&Step>) -> Said {
    let rest = last.map_or(String::new(), |last| {
        format!(" Last: {}.", step::describe(last, game.cave(), false))
    });
    Said::new(format!("Player {} to move.", game.seat() + 1), rest)
}

pub fn goal(game: &Environment) -> String {
    let task = match game.players().iter().position(|player| player.gold > 0) {
        Some(seat) if game.players()[seat].outcome.is_death() => {
            format!("The gold was lost with player {}. Climb out at either ladder.", seat + 1)
        }
        Some(seat) => format!("Player {} took the gold. Climb out at either ladder.", seat + 1),
        None => "Be first to grab the gold, then climb out at either ladder.".to_owned(),
    };
    format!("Round {}. {task}", game.player().actions + 1)
}

pub fn ending(game: &Environment) -> Said {
    let lead = match game.winner() {
        Some(seat) => format!(
            "Player {} wins by {}.",
            seat + 1,
            counted(game.score().unsigned_abs() as usize, "point")
        ),
        None => "A draw.".to_owned(),
    };
    let fates = game.players().iter().zip(1..).map(|(player, number)| {
        let fate = match player.outcome {
            Outcome::Escaped if player.gold > 0 => "escaped with the gold",
            Outcome::Escaped => "climbed out",
            Outcome::Fell => "fell into a pit",
            Outcome::Eaten => "was eaten",
            _ => "ran out of time",
        };
        format!("player {number} {fate} ({})", points(player.score))
    });
    Said::new(lead, format!(" {}.", capitalised(&listed(fates, "and"))))
}

pub fn reason(analysis: &Analysis, seat: usize, sporting: bool) -> String {
    let has_gold_here = analysis.dash == Some(Action::Grab);
    if sporting {
        let best = step::order(analysis.best().action.into());
        return format!(
            ", to race on: a mistake could still give it the gold. Against perfect play, “{best}” \
             would lose less."
        );
    }
    let value = analysis.best().value;
    let result = match value {
        0.0 => "a draw".to_owned(),
        _ => format!(
            "to {} by {}",
            if (value > 0.0) == (seat == 0) { "win" } else { "lose" },
            decimal(value.abs())
        ),
    };
    let basis = match analysis.depth {
        SearchDepth::ToTheEnd => "With perfect play".to_owned(),
        SearchDepth::Plies(plies) => format!("Looking {plies} actions ahead,"),
    };
    let own = analysis.line.iter().filter(|&&(mover, _)| mover == seat).map(|&(_, action)| action);
    let purpose = match own
        .enumerate()
        .find(|(_, action)| matches!(action, Action::Grab | Action::Shoot | Action::Climb))
    {
        Some((0, Action::Grab)) if has_gold_here => ", to take the gold",
        Some((0, Action::Shoot)) if analysis.best().outcomes.is_some() => {
            ", to clear the wumpus out of the way"
        }
        Some((0, Action::Climb)) => ", as staying would only cost more",
        Some((1.., Action::Grab)) => ", to be first to the gold",
        Some((1.., Action::Shoot)) => ", to line up a shot",
        Some((1.., Action::Climb)) => ", to get to an exit",
        _ => ", as nothing does better",
    };
    format!("{purpose}. {basis} player {} expects {result}.", seat + 1)
}

pub fn outcomes((hit, miss): (f64, f64)) -> String {
    let chance = HIT_CHANCE.value();
    let [hits, misses] = [chance, 1.0 - chance].map(decimal);
    format!("{hits} × hit {}, {misses} × miss {}", signed_decimal(hit), signed_decimal(miss))
}

pub fn line(analysis: &Analysis) -> String {
    let of = |seat| {
        let own = analysis.line.iter().filter(|&&(mover, _)| mover == seat);
        let letters: Vec<String> = own.map(|(_, action)| action.letter().to_string()).collect();
        (!letters.is_empty()).then(|| format!("player {}: {}", seat + 1, letters.join(" ")))
    };
    let first = analysis.line[0].0;
    let shoots = analysis.line.iter().any(|&(_, action)| action == Action::Shoot);
    let lines: Vec<String> = [first, 1 - first].into_iter().filter_map(of).collect();
    format!(
        "Expected play{}, by {}.",
        if shoots { " if shots hit" } else { "" },
        lines.join("; by ")
    )
}

pub fn effort(analysis: &Analysis) -> String {
    let positions = counted(analysis.positions, "position");
    match analysis.depth {
        SearchDepth::ToTheEnd => {
            format!("Exact: read from this cave’s table of {positions}, searched to the end.")
        }
        SearchDepth::Plies(plies) => {
            format!("Estimated: {positions}, searched {plies} actions deep.")
        }
    }
}

/// The editor's verdict on a valid duel.
pub fn rating(rating: Option<Fairness>) -> Said {
    match rating {
        Some(_) => {
            Said::new("Valid and fair.", " It is a close race, or one that turns on a shot.")
        }
        None => Said::new(
            "Valid, but not fair.",
            " It is neither a close race nor one that turns on a shot.",
        ),
    }
}
