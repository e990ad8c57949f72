//! A review in words.

use super::{Grade, Judgement, Review, Split};
use crate::{
    cave::Cave,
    games::{Fault, Measure},
    narrate::{
        Said,
        words::{capitalised, counted, decimal, percent, signed_decimal},
    },
};

pub fn summary(review: &Review, cave: &Cave) -> Said {
    let count = |grade| review.judgements.iter().filter(|judged| judged.grade == grade).count();
    let faults = [
        (Grade::Blunder, "blunder"),
        (Grade::Mistake, "mistake"),
        (Grade::Inaccuracy, "inaccuracy"),
    ];
    let faults = faults.into_iter().filter(|&(grade, _)| count(grade) > 0);
    let faults: Vec<String> =
        faults.map(|(grade, noun)| counted(count(grade), noun).replace("cys", "cies")).collect();
    let lead = match (&faults[..], &review.unsolved) {
        _ if review.judgements.is_empty() => "No moves to review.".to_owned(),
        ([], Some(_)) => "No fault found.".to_owned(),
        ([], None) if count(Grade::Good) == 0 => "Perfect play.".to_owned(),
        ([], None) => "Sound play, with a few points given away.".to_owned(),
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
    Split { deal, decisions, luck }: Split,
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
    let risk = percent(judged.risk);
    let (died, risked) = (judged.step.player.outcome.is_death(), judged.risk > 0.0);
    let what = match judged.fault {
        Some(Fault::NeedlessRisk) if judged.risk == 1.0 => "That was certain death.".to_owned(),
        Some(Fault::NeedlessRisk) if died => format!("A needless {risk} risk of death."),
        Some(Fault::NeedlessRisk) => {
            format!("A needless {risk} risk of death, though it happened to work.")
        }
        Some(Fault::BadRisk) => format!("A {risk} risk of death, for too little."),
        Some(Fault::WastedArrow) => "Nothing could be on that line.".to_owned(),
        Some(Fault::LeftGold) => "The gold was left lying.".to_owned(),
        Some(Fault::LeftEarly) => "Safe ground was still to be explored.".to_owned(),
        Some(Fault::DidNothing) => "That did nothing.".to_owned(),
        None if risked && judged.grade == Grade::Best && died => {
            format!("The right gamble, at {risk} to die. It was bad luck.")
        }
        None if risked && judged.grade == Grade::Best => {
            format!("The right gamble, at {risk} to die.")
        }
        None if risked => format!("A gamble, at {risk} to die."),
        None => String::new(),
    };
    let cost = judged.regret.filter(|&regret| regret > 0.0).map(|regret| match regret {
        _ if measure.is_chance => {
            format!(" It gave away a {} chance to win.", value(regret, measure))
        }
        ..0.005 => " It gave away less than 0.01 points.".to_owned(),
        _ if decimal(regret) == "1" => " It gave away 1 point, on average.".to_owned(),
        _ => format!(" It gave away {} points, on average.", decimal(regret)),
    });
    (what + &cost.unwrap_or_default()).trim_start().to_owned()
}
