//! A review in words.

use super::{Grade, Judgement, Review, ScoreParts};
use crate::{
    game::{
        kinds::{Fault, Measure},
        narrate::Said,
    },
    words::{capitalised, decimal, percent, signed_decimal},
    world::{cave::Cave, engine::Effect},
};

/// Sums up a review in a sentence or two.
pub fn summary(review: &Review, cave: &Cave) -> Said {
    let count = |grade| review.judgements.iter().filter(|judged| judged.grade == grade).count();
    let faults = [
        (Grade::Blunder, "blunders"),
        (Grade::Mistake, "mistakes"),
        (Grade::Inaccuracy, "inaccuracies"),
    ];
    let tally = |(grade, plural): (Grade, &str)| match count(grade) {
        0 => None,
        1 => Some(format!("1 {grade}")),
        many => Some(format!("{many} {plural}")),
    };
    let faults: Vec<String> = faults.into_iter().filter_map(tally).collect();
    let lead = match (&faults[..], &review.unsolved) {
        _ if review.judgements.is_empty() => "No moves to review.".to_owned(),
        ([], Some(_)) if cave.rules.shows_all() => "These moves cannot be graded.".to_owned(),
        ([], Some(_)) => "No fault found.".to_owned(),
        ([], None) if count(Grade::Good) == 0 => "Perfect play.".to_owned(),
        ([], None) => "Sound play, with very little given away.".to_owned(),
        _ => format!("{}.", faults.join(", ")),
    };
    let basis = match &review.unsolved {
        Some(cause) => format!(
            " This review is not exact, and flags only what logic and odds can show. {}.",
            capitalised(cause)
        ),
        None => " Each move is graded by what could be known when it was made.".to_owned(),
    };
    let is_promised = cave.needs_no_guess();
    let fair = match (is_promised, review.unsolved.is_some()) {
        (false, _) => "",
        (true, true) => " This cave is fair, so every risk was needless.",
        (true, false) => {
            " This cave is fair, so every risk was needless; the values are those of the plain \
             deal."
        }
    };
    Said::new(lead, basis + fair)
}

/// A value, as its game counts it.
pub fn value(value: f64, measure: Measure) -> String {
    if measure.is_chance { format!("{}%", decimal(100.0 * value)) } else { decimal(value) }
}

pub fn split(
    ScoreParts { deal, decisions, luck }: ScoreParts,
    measure: Measure,
    is_over: bool,
) -> [(&'static str, String); 4] {
    let change = |part: f64| {
        if measure.is_chance {
            format!("{}%", signed_decimal(100.0 * part))
        } else {
            signed_decimal(part)
        }
    };
    [
        ("The deal", value(deal, measure)),
        ("Decisions", change(decisions)),
        ("Luck", change(luck)),
        (if is_over { "Result" } else { "Expected now" }, value(deal + decisions + luck, measure)),
    ]
}

/// What is to be said of one move, apart from the better one.
pub fn remark(judged: &Judgement, measure: Measure) -> String {
    let what =
        judged.inspection.fault.map_or_else(|| choice(judged), |fault| self::fault(fault, judged));
    let cost = judged.regret.filter(|&regret| regret > 0.0).map(|regret| match regret {
        _ if measure.is_chance => {
            format!(" It gave away a {} chance to win.", value(regret, measure))
        }
        ..0.005 => " It gave away less than 0.01 points.".to_owned(),
        _ if decimal(regret) == "1" => " It gave away 1 point, on average.".to_owned(),
        _ => format!(" It gave away {} points, on average.", decimal(regret)),
    });
    let slip = match (judged.step.effect, decimal(judged.luck.abs().round())) {
        (Effect::Slipped(_), points) if judged.luck <= -1.0 => {
            let praise = if what.is_empty() && cost.is_none() { " The right move." } else { "" };
            format!("{praise} The slip was bad luck, and cost {points}.")
        }
        (Effect::Slipped(_), points) if judged.luck >= 1.0 => {
            format!(" The slip was good luck, and gained {points}.")
        }
        _ => String::new(),
    };
    (what + &cost.unwrap_or_default() + &slip).trim_start().to_owned()
}

fn fault(fault: Fault, judged: &Judgement) -> String {
    let risk = percent(judged.inspection.risk);
    let died = judged.step.player.outcome.is_death();
    match (fault, judged.inspection.hit_chance) {
        (Fault::NeedlessRisk, _) if judged.inspection.risk == 1.0 => {
            "That was certain death.".to_owned()
        }
        (Fault::NeedlessRisk, _) if died => format!("A needless {risk} risk of death."),
        (Fault::NeedlessRisk, _) => {
            format!("A needless {risk} risk of death, though it happened to work.")
        }
        (Fault::BadRisk, _) => format!("A {risk} risk of death, for too little."),
        (Fault::WastedArrow, _) => "Nothing could be on that line.".to_owned(),
        (Fault::NeedlessShot, Some(hit)) => {
            format!("An arrow went on a {} chance to hit, before it was needed.", percent(hit))
        }
        (Fault::NeedlessShot, None) => {
            "An arrow went before it was needed, and was not sure to hit a wumpus.".to_owned()
        }
        (Fault::LeftGold, _) => "The gold was left lying.".to_owned(),
        (Fault::LeftEarly, _) => "Safe ground was still to be explored.".to_owned(),
        (Fault::LeftSureShot, _) => {
            "A shot that could not miss would have opened the way.".to_owned()
        }
        (Fault::RanOutOfTime, _) => "Time ran out inside the cave.".to_owned(),
        (Fault::DidNothing, _) => "That did nothing.".to_owned(),
    }
}

/// What there is to say of a move that has no plain fault.
fn choice(judged: &Judgement) -> String {
    let (is_best, died) = (judged.better.is_none(), judged.step.player.outcome.is_death());
    let risk = percent(judged.inspection.risk);
    let slipped = matches!(judged.step.effect, Effect::Slipped(_));
    match (judged.step.effect, judged.inspection.hit_chance) {
        _ if judged.inspection.risk > 0.0 => match (judged.grade, died && !slipped) {
            (Grade::Best, true) => format!("The right gamble, at {risk} to die. It was bad luck."),
            (Grade::Best, false) => format!("The right gamble, at {risk} to die."),
            _ => format!("A gamble, at {risk} to die."),
        },
        _ if is_best => String::new(),
        (_, Some(hit)) => format!(
            "The shot had a {} chance to hit, and was not worth the arrow here.",
            percent(hit)
        ),
        (Effect::Climbed, _) => "Playing on was worth more than leaving.".to_owned(),
        _ => String::new(),
    }
}
