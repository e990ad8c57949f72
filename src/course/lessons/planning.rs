//! Planning by SAT: longer and longer horizons, until the sentences have a model.

use std::collections::BTreeMap;

use super::{
    Settings, Stage,
    cave_frame::{check_size, rewritten},
    script::Script,
    stage::{CaveFrame, CaveRow},
};
use crate::{
    error::{Result, error},
    game::{kinds::Exploration, narrate::Said, scene::Appearance},
    logic::Notation,
    named::named_enum,
    textbook::{KnowledgeBase, World, axioms, keep_to, movement},
    words::{counted, listed},
    world::{
        engine::Action,
        grid::{Route, Square, SquareSet},
    },
};

const LONGEST_SIDE: u8 = 6;
const LONGEST_PLAN: usize = 20;
const ALGORITHM: &[&str] = &[
    "Write down the start.",
    "For each horizon t, from 0:",
    " Add the axioms up to t, and the goal at t.",
    " If there is no model, go on.",
    " Else read the plan off the model.",
];

named_enum! {
    /// Names a group of axioms that the lesson can switch off.
    pub enum Family as "family of axioms" {
        OneAction = "one-action",
        OnePlace = "one-place",
        SafeSquares = "safe-squares",
    }
}

struct Task {
    world: World,
    safe: SquareSet,
    goal: Square,
    without: Vec<Family>,
}

pub fn write_steps(settings: &Settings, script: &mut Script) -> Result<Stage> {
    let game = &settings.position()?;
    script.algorithm = ALGORITHM;
    let (task, mut frames) = (Task::of(game, settings)?, Vec::new());
    let mut say = |line, lead: String, rest: String, frame: &CaveFrame| {
        script.line = line;
        script.say(Said::new(lead, format!(" {rest}")), []);
        frames.push(frame.clone());
    };
    let mut frame = CaveFrame::of(game, |square, sensed| Appearance {
        safe: task.safe.contains(square),
        ..sensed
    });
    (frame.selected, frame.title) = (Some(task.goal), "The sentences".to_owned());
    frame.rows.push(folded("START", &task.start())?);
    let dropped = task.without.iter().map(|family| match family {
        Family::OneAction => "forbid two actions at a time",
        Family::OnePlace => "forbid two places at a time",
        Family::SafeSquares => "keep it to safe squares",
    });
    let rest = match task.without[..] {
        [] => "No route is searched for. The start, the moves and the goal become one sentence, and any model of it holds a plan.".to_owned(),
        _ => format!("This time, leave out the axioms that {}.", listed(dropped, "or")),
    };
    let is_exempt = !task.safe.contains(task.goal) && !task.without.contains(&Family::SafeSquares);
    let exempt = " The goal is not proved safe. The plan may end there all the same, and keeps to safe squares until then.";
    let rest = rest + if is_exempt { exempt } else { "" };
    say(0, format!("How does the explorer reach {}?", task.goal), rest, &frame);

    let (mut kb, mut moves) = (KnowledgeBase::new(), String::new());
    kb.tell(&task.start())?;
    for horizon in 0..=LONGEST_PLAN {
        let goal = format!("L{}^{horizon}", task.goal);
        let model = kb.model_with(&goal)?;
        frame.rows.truncate(1);
        if horizon > 0 {
            frame.rows.push(folded("MOVES", &moves)?);
        }
        let found = if model.is_some() { "a model" } else { "no model" };
        frame.rows.push(CaveRow::new("GOAL", rewritten(&goal, Notation::BOOK)?.concat(), found));
        let actions = counted(horizon, "action");
        let Some(model) = model else {
            let rest = format!("So no plan of {actions} ends in {}.", task.goal);
            say(3, format!("Horizon {horizon} has no model."), rest, &frame);
            kb.tell(&task.transition(horizon))?;
            moves += &task.transition(horizon);
            continue;
        };
        let rest = format!(
            "The solver has found a value for each of the {}.",
            counted(model.len(), "symbol")
        );
        say(2, format!("Horizon {horizon} has a model."), rest, &frame);
        let (lead, rest) = task.read_plan(&model, horizon, &mut frame);
        say(4, lead, rest, &frame);
        return Ok(Stage::Cave { frames });
    }
    let rest = "The safe squares may not lead there at all, but SATPlan can only go on trying.";
    say(1, format!("No plan has up to {LONGEST_PLAN} actions."), rest.to_owned(), &frame);
    Ok(Stage::Cave { frames })
}

fn folded(verb: &str, text: &str) -> Result<CaveRow> {
    let sentences = rewritten(text, Notation::BOOK)?;
    let words = counted(sentences.len(), "sentence");
    Ok(CaveRow { sentences, ..CaveRow::new(verb, "", words) })
}

impl Task {
    fn of(game: &Exploration, settings: &Settings) -> Result<Self> {
        let history = game.knowledge.history();
        let (size, pose) = (history.size(), history.player.pose);
        check_size(size, LONGEST_SIDE)?;
        let safe = game.knowledge.conclusions().safe.clone();
        let is_in_reach =
            |&goal: &Square| Route::shortest(pose, &safe, |square| square == goal).is_some();
        let furthest =
            safe.iter().filter(is_in_reach).max_by_key(|square| square.distance(pose.square));
        let goal = settings
            .square("square", size)?
            .or(furthest)
            .ok_or_else(|| error!(Invalid, "choose a goal"))?;
        let without = settings
            .text("without")
            .split(',')
            .filter(|name| !name.is_empty())
            .map(str::parse)
            .collect::<Result<_>>()?;
        let world =
            World::new(size.width(), size.height())?.starting_at(pose.square, pose.facing)?;
        Ok(Self { world, safe, goal, without })
    }

    fn start(&self) -> String {
        let pose = self.world.start;
        let start = format!("L{}^0\n{}^0\n", pose.square, axioms::facing_symbol(pose.facing));
        start
            + &axioms::one_facing(0)
            + &self.unless_off(Family::OnePlace, axioms::one_place(self.world, 0))
    }

    fn transition(&self, t: usize) -> String {
        let is_allowed = |square| square == self.goal || self.safe.contains(square);
        [
            movement(self.world, t),
            self.unless_off(Family::OneAction, axioms::action_exclusion(t)),
            self.unless_off(Family::SafeSquares, keep_to(self.world, is_allowed, t + 1)),
        ]
        .concat()
    }

    fn unless_off(&self, family: Family, axioms: String) -> String {
        if self.without.contains(&family) { String::new() } else { axioms }
    }

    /// Draws the model's route and lists its times, and says what is wrong with it, if anything is.
    fn read_plan(
        &self,
        model: &BTreeMap<String, bool>,
        horizon: usize,
        frame: &mut CaveFrame,
    ) -> (String, String) {
        let holds = |symbol: String| model.get(&symbol) == Some(&true);
        (frame.title, frame.rows) = ("What the model says".to_owned(), Vec::new());
        let (mut flaws, mut plan) = (Vec::new(), Vec::<&Action>::new());
        for t in 0..=horizon {
            let places = SquareSet::full(self.world.size)
                .filter(|at| holds(format!("L{},{}^{t}", at.x, at.y)));
            let is_taken = |&&action: &&Action| {
                t < horizon && holds(format!("{}^{t}", axioms::action_symbol(action)))
            };
            let actions: Vec<_> = Action::ALL.iter().filter(is_taken).collect();
            let (place, doing) = (places.in_words("and"), listed(&actions, "and"));
            let is_risky =
                places.iter().any(|square| square != self.goal && !self.safe.contains(square));
            if places.len() > 1 {
                flaws.push(format!("At time {t} the explorer is in {place} at once, since no axiom says that it is in one place."));
            } else if actions.len() > 1 {
                flaws.push(format!(
                    "At time {t} it does {doing} at once, since nothing forbids two actions at a time."
                ));
            } else if is_risky {
                flaws.push(format!(
                    "At time {t} it is in {place}, since no axiom keeps it to the safe squares."
                ));
            }
            frame.path.extend(places.iter());
            let words = if actions.is_empty() {
                format!("in {place}")
            } else {
                format!("in {place}: {doing}")
            };
            frame.rows.push(CaveRow::new(format!("t = {t}"), "", words));
            plan.extend(actions);
        }
        frame.path.dedup();
        match flaws.into_iter().next() {
            Some(flaw) => ("This plan is no good.".to_owned(), flaw),
            None if plan.is_empty() => (
                "There is nothing to do.".to_owned(),
                "The explorer stands on the goal.".to_owned(),
            ),
            None => (
                format!("The plan is {}.", listed(plan, "and")),
                "None is shorter, since every shorter horizon had no model.".to_owned(),
            ),
        }
    }
}
