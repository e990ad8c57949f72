//! The book's agent plays on a student's laws alone, and the law that fails it is named.

use super::{
    Settings, Stage,
    script::Script,
    stage::{CaveFrame, CaveRow},
};
use crate::{
    course::laws::{CAVES, Ending, Run, Trial},
    error::Result,
    game::{
        narrate::Said,
        scene::{Appearance, Shown},
    },
    textbook::axioms,
    words::listed,
    world::engine::Engine,
};

const ALGORITHM: &[&str] = &[
    "Know nothing but your laws. Then repeat:",
    " TELL the percept, ASK what is safe, and act.",
    "Stop if no way on is proved safe.",
];

pub fn write_steps(settings: &Settings, script: &mut Script) -> Result<Stage> {
    script.algorithm = ALGORITHM;
    let trial = Trial::of(|topic| settings.text(topic.name()).to_owned())?;
    let Run { turns, last, .. } = &trial.run;
    let which = if trial.wins == CAVES { "the first of them" } else { "one where it fails" };
    let promise = if trial.wins == CAVES { "" } else { " With all ten right, it wins them all." };
    script.say(
        Said::new(
            format!("With your laws it finds the gold in {} of {CAVES} caves.", trial.wins),
            format!("{promise} This is cave {}, {which}. Press Step or Run.", trial.number),
        ),
        [],
    );
    let mut frames =
        vec![CaveFrame::of(turns.first().map_or(last, |turn| &turn.0), |_, sensed| sensed)];
    script.line = 1;
    for (t, (game, safe, action)) in turns.iter().enumerate() {
        let percepts = game.player().percepts.iter().map(|percept| format!("a {percept}"));
        let sensed = Some(listed(percepts, "and")).filter(|sensed| !sensed.is_empty());
        let (sensed, action) =
            (sensed.unwrap_or("nothing".to_owned()), axioms::action_symbol(*action));
        let rest = format!(" By your laws, the ticked squares are safe. It does {action}.");
        script.say(Said::new(format!("At time {t} it senses {sensed}."), rest), []);
        let rows = vec![
            CaveRow::new("TELL", "", format!("that it senses {sensed}")),
            CaveRow::new("ASK", "", format!("which squares are OK: {} of 16", safe.len())),
            CaveRow::new("DO", action, ""),
        ];
        let frame = CaveFrame::of(game, |square, sensed| Appearance {
            safe: safe.contains(square),
            ..sensed
        });
        frames.push(CaveFrame { title: format!("Time {t}"), rows, ..frame });
    }
    script.line = 2;
    script.say(ending(&trial), []);
    let uncovered = CaveFrame::of(last, |square, sensed| Appearance {
        uncovered: true,
        wumpus_dead: !last.environment.wumpus_alive(),
        things: Shown::Revealed.wherever(|thing| last.cave().all(thing).contains(square)),
        ..sensed
    });
    let rows =
        Vec::from_iter(trial.falsehood.iter().map(|sentence| CaveRow::new("FALSE", sentence, "")));
    frames.push(CaveFrame { title: "The true cave".to_owned(), rows, ..uncovered });
    Ok(Stage::Cave { frames })
}

fn ending(Trial { run, culprit, falsehood, .. }: &Trial) -> Said {
    let lead = match run.ending {
        Ending::Won => {
            return Said::new("It brings the gold home.", " It knew nothing but your laws.");
        }
        Ending::Died => "It dies on a square that it had proved safe.",
        Ending::Inconsistent => "Your laws contradict what it has sensed and done.",
        Ending::Lost => "It stands still, as it cannot prove where it is and which way it faces.",
        Ending::Stuck => "It stands still, as it cannot prove any way on to be safe.",
        Ending::Misled => "It is led astray, and never brings the gold home.",
    };
    let fault = match falsehood {
        Some(_) => "is false in this game, as the proposition in the figure shows",
        None => "is missing or not yet right",
    };
    Said::new(lead, culprit.map_or(String::new(), |title| format!(" Your law “{title}” {fault}.")))
}
