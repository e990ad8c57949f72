//! Sentences about a duel.

use crate::{
    game::narrate::{Said, step},
    reasoning::solver::duel::{Analysis, HIT_CHANCE, SearchDepth},
    words::{capitalised, counted, decimal, listed, points, signed_decimal},
    world::{
        cave::Fairness,
        engine::{Action, Engine, Environment, Outcome, Step},
        grid::Motion,
    },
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

pub fn reason(analysis: &Analysis, game: &Environment, sporting: bool) -> String {
    let seat = game.seat();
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
        SearchDepth::Plies(plies) => format!("Looking {} ahead,", counted(plies, "action")),
    };
    format!(", {}. {basis} player {} expects {result}.", purpose(analysis, game), seat + 1)
}

/// What the best action is for: the mover's first grab, shot or climb in the expected play. A
/// player who is waiting may grab, shoot or climb to no effect, and that is no purpose.
fn purpose(analysis: &Analysis, game: &Environment) -> &'static str {
    let (cave, player) = (game.cave(), game.player());
    let is_lined_up = analysis.of(Action::Shoot).outcomes.is_some();
    let can_kill = player.has_arrow() && game.wumpus_alive();
    let mut pose = player.pose;
    let own = analysis.line.iter().filter(|&&(mover, _)| mover == game.seat());
    for (waited, &(_, action)) in own.enumerate() {
        let (is_now, has_walked) = (waited == 0, pose.square != player.pose.square);
        let is_gold_here = game.gold().contains(pose.square);
        match action {
            Action::Forward => pose = pose.after(Motion::Forward, cave.size()),
            Action::Left => pose = pose.after(Motion::Left, cave.size()),
            Action::Right => pose = pose.after(Motion::Right, cave.size()),
            Action::Grab if is_gold_here && is_now => return "to take the gold",
            Action::Grab if is_gold_here && has_walked => return "to be first to the gold",
            Action::Shoot if is_lined_up && is_now => return "to clear the wumpus out of the way",
            Action::Shoot if is_lined_up => return "as the shot is lined up, and can wait",
            Action::Shoot if can_kill && pose != player.pose => return "to line up a shot",
            Action::Climb if cave.is_start(pose.square) => {
                return match (is_now, has_walked) {
                    (true, _) => "as staying would only cost more",
                    (_, true) => "to get to an exit",
                    _ => "to wait before leaving",
                };
            }
            Action::Grab | Action::Shoot | Action::Climb => {}
        }
    }
    "as nothing does better"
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
            format!("Estimated: {positions}, searched {} deep.", counted(plies, "action"))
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
