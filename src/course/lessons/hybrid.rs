//! The book's agent at work: at each time, what it tells, what it asks, and the plan that follows.

use super::{
    Settings, Stage,
    cave_frame::{check_size, rewritten},
    script::Script,
    settings::start_of,
    stage::{CaveFrame, CaveRow},
};
use crate::{
    error::Result,
    game::{
        kinds::Exploration,
        narrate::Said,
        scene::{Appearance, Shown},
    },
    logic::Notation,
    reasoning::agents::hybrid::world_of,
    textbook::{HybridAgent, Purpose, World, axioms},
    words::{self, counted, listed},
    world::{
        cave::Thing,
        engine::{Action, Percept},
        grid::{Square, SquareSet},
    },
};

const LONGEST_SIDE: u8 = 6;
const MOST_ACTIONS: usize = 150;
/// The list holds this number of questions about squares.
const MOST_ASKED: usize = 4;
const ALGORITHM: &[&str] = &[
    "TELL the percept, and this time’s axioms.",
    "ASK which squares are safe.",
    "At a glitter: grab, go home, climb.",
    "Else go to a new safe square.",
    "Else shoot where the wumpus may be.",
    "Else risk a square.",
    "Else go home and climb out.",
    "Act on the plan, and TELL the action.",
];

/// The agent in its game.
pub(super) struct AgentAtWork {
    pub world: World,
    pub game: Exploration,
    pub agent: HybridAgent,
}

impl AgentAtWork {
    pub fn new(game: Exploration) -> Result<Self> {
        let world = world_of(&game.knowledge.history().briefing)?;
        check_size(world.size, LONGEST_SIDE)?;
        Ok(Self { world, game, agent: HybridAgent::new(world)? })
    }

    pub fn percepts(&self) -> Vec<Percept> {
        self.game.knowledge.history().player.percepts.iter().collect()
    }

    /// The game, with what the agent's own knowledge base entails at this time.
    fn frame(&mut self, t: usize) -> Result<(CaveFrame, SquareSet)> {
        let agent = &mut self.agent;
        let safe = agent.squares_proved(|square| format!("OK{square}^{t}"))?;
        let things = [
            (Thing::Pit, agent.squares_proved(|square| format!("P{square}"))?),
            (Thing::Wumpus, agent.squares_proved(|square| format!("W{square}"))?),
        ];
        let wumpus_dead = agent.knowledge_base().ask(&format!("~WumpusAlive^{t}"))?;
        let frame = CaveFrame::of(&self.game, |square, sensed| {
            let mut look = Appearance { safe: safe.contains(square), wumpus_dead, ..sensed };
            for (thing, _) in things.iter().filter(|(_, squares)| squares.contains(square)) {
                look.things[*thing as usize] = Shown::Proved;
            }
            look
        });
        Ok((CaveFrame { title: format!("Time {t}"), ..frame }, safe))
    }
}

pub fn write_steps(settings: &Settings, script: &mut Script) -> Result<Stage> {
    script.algorithm = ALGORITHM;
    let (mut work, mut frames) = (AgentAtWork::new(start_of(&settings.record()?)?)?, Vec::new());
    let mut say = |line, lead: String, rest: String, frame: &CaveFrame| {
        script.line = line;
        script.say(Said::new(lead, format!(" {rest}")), []);
        frames.push(frame.clone());
    };
    let (mut frame, _) = work.frame(0)?;
    frame.title = "Before it starts".to_owned();
    frame.rows.push(told_axioms(&axioms::atemporal(work.world), "for the whole game")?);
    let rest = "They say what a breeze and a stench mean, and that there is one wumpus. Nothing in them depends on the time.";
    say(0, "First it is told the timeless axioms.".to_owned(), rest.to_owned(), &frame);

    for t in 0..MOST_ACTIONS {
        let (percepts, had_plan) = (work.percepts(), !work.agent.plan.is_empty());
        work.agent.perceive(&percepts)?;
        let action = work.agent.choose()?;
        let (mut frame, safe) = work.frame(t)?;
        let history = work.game.knowledge.history();
        let percept = rewritten(&axioms::percept_sentence(&percepts, t), Notation::BOOK)?.concat();
        frame.rows.push(CaveRow::new("TELL", percept, ""));
        frame.rows.push(told_axioms(&axioms::temporal(work.world, t), &format!("about time {t}"))?);
        let sensed = match percepts[..] {
            [] => "nothing".to_owned(),
            _ => listed(percepts.iter().map(|percept| format!("a {percept}")), "and"),
        };
        let taken = format!("{}^{t}", axioms::action_symbol(action));
        let is_planning = !had_plan || percepts.contains(&Percept::Glitter);
        if is_planning {
            let rest = format!(
                "It TELLs its knowledge base that percept, and the axioms that tie time {t} to the cave{}.",
                if t > 0 { " and to the time before" } else { "" }
            );
            say(0, format!("At time {t} it senses {sensed}."), rest, &frame);

            let here = history.player.pose.square;
            let unvisited = &safe - &history.visited;
            let mut frontier: Vec<_> = (SquareSet::full(safe.size()) - &history.visited)
                .iter()
                .filter(|&square| history.visited.borders(square))
                .collect();
            frontier.sort_by_key(|&square| (!safe.contains(square), square.distance(here)));
            frame.rows[0].formula.clear();
            frame.rows[0].words = format!("that it senses {sensed}");
            frame.rows.push(asked(t, format!("L{here}^{t}"), true)?);
            for &square in frontier.iter().take(MOST_ASKED) {
                frame.rows.push(asked(t, format!("OK{square}^{t}"), safe.contains(square))?);
            }
            let lead = match unvisited.len() {
                0 => "No new square is proved safe.".to_owned(),
                count => format!(
                    "{} {} safe.",
                    unvisited.in_words("and"),
                    if count == 1 { "is" } else { "are" }
                ),
            };
            let rest = "It ASKs where it is, and whether each square is OK. A no means only that this cannot be proved.";
            say(1, lead, rest.to_owned(), &frame);
        }
        frame.path = path_of(&work.game, work.agent.plan.iter().copied());
        frame.rows.push(CaveRow::new("TELL", taken, "and no other action"));
        let plan = listed(work.agent.plan.iter(), "and");
        match is_planning {
            true => {
                let (line, aim) = aim_of(work.agent.purpose);
                say(
                    line,
                    aim.to_owned(),
                    format!("A search gives the plan: {plan}. It begins at once."),
                    &frame,
                );
            }
            false => say(
                7,
                format!("At time {t} it senses {sensed}."),
                format!("It TELLs that, and keeps to its plan, whose next action is {action}."),
                &frame,
            ),
        }
        work.agent.act(action)?;
        let step = work.game.act(action);
        if step.player.outcome.is_over() {
            frame = CaveFrame {
                title: format!("Time {}", t + 1),
                ..CaveFrame::of(&work.game, |_, sensed| sensed)
            };
            let lead = if action == Action::Climb {
                "It has climbed out."
            } else {
                "The risk has killed it."
            };
            let rest = format!(
                "That took {}, and its score is {}.",
                counted(t + 1, "action"),
                words::points(step.player.score)
            );
            say(7, lead.to_owned(), rest, &frame);
            break;
        }
    }
    Ok(Stage::Cave { frames })
}

fn told_axioms(text: &str, about: &str) -> Result<CaveRow> {
    let sentences = rewritten(text, Notation::BOOK)?;
    let words = format!("{} {about}", counted(sentences.len(), "axiom"));
    Ok(CaveRow { sentences, ..CaveRow::new("TELL", "", words) })
}

fn asked(t: usize, question: String, is_entailed: bool) -> Result<CaveRow> {
    let formula = rewritten(&question, Notation::BOOK)?.concat();
    Ok(CaveRow {
        asked: Some((t, question)),
        ..CaveRow::new("ASK", formula, if is_entailed { "yes" } else { "no" })
    })
}

/// The line of the algorithm that made the plan, and what the plan is for.
fn aim_of(purpose: Purpose) -> (usize, &'static str) {
    match purpose {
        Purpose::TakeGoldHome => (2, "It will take the gold home."),
        Purpose::Explore => (3, "It will explore the nearest safe square."),
        Purpose::Shoot => (4, "It will shoot where the wumpus may be."),
        Purpose::TakeRisk => (5, "It will risk a square that is not proved deadly."),
        Purpose::GiveUp => (6, "It will give up and go home."),
    }
}

/// The squares that these actions lead through, from where the explorer stands.
fn path_of(game: &Exploration, actions: impl Iterator<Item = Action>) -> Vec<Square> {
    let mut trial = game.clone();
    let mut path = vec![game.knowledge.history().player.pose.square];
    path.extend(actions.map(|action| trial.act(action).player.pose.square));
    path.dedup();
    path
}
