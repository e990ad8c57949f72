//! Chase: land on a wumpus that jumps after every miss.

mod scene;
mod words;

use super::{Descriptor, GameKind, Inspection, Measure, Playable, SafeSquares, Solvable, classic};
use crate::{
    error::Result,
    game::{
        narrate::{Said, step},
        scene::{Advice, Label, Lens, Scene},
    },
    reasoning::{
        agents::{Agent, chaser},
        solver::{Solution, chase::ChaseValues},
    },
    words::percent,
    world::{
        cave::{Chance, Deal, MoveKind, Numbering, Random, Rulebook, Setting, Setup, Thing},
        engine::{Chase, Engine, Move, Step},
        grid::{Square, SquareSet},
    },
};

const SIDE: u8 = 4;

pub const CHASE: Descriptor = Descriptor {
    rulebook: Rulebook {
        name: GameKind::Chase.name(),
        is_explored: false,
        moves: MoveKind::Squares,
        numbering: Numbering::Screen { rows: SIDE },
        sides: SIDE..=SIDE,
        things: &[Thing::Wumpus],
        single_things: &[Thing::Wumpus],
        usual_golds: 0,
        goal: Thing::Wumpus,
        settings: &[Setting::Reach, Setting::Hidden, Setting::Seed],
        usual_pits: Chance::NEVER,
        deal,
        fair_levels: &[],
        ..classic::RULEBOOK
    },
    best_agent: Agent::Optimal,
    measure: Measure { title: "Chance to win", is_chance: true },
    deal_fairly: |_, _, _| Ok(None),
    rate: |_| None,
    say_rating: |_| Said::new("Valid.", ""),
    summary: "Catch a wumpus that jumps about.",
    how_to_play: &[
        "Move to one of the eight squares around you. Land on the wumpus, and you win.",
        "After each miss the wumpus jumps to any of the 16 squares. If that is yours, it eats you.",
        "Squares are x,y, from 0,0 at the top left.",
    ],
    greeting: words::WELCOME,
    prompt: words::PROMPT,
};

fn deal(_: &Deal, setup: &mut Setup, random: &mut Random) {
    let others = setup.start_in_corner();
    setup.all_mut(Thing::Wumpus).insert(random.pick(&others));
}

fn move_to(square: Square) -> Move {
    Move::Go(CHASE.rulebook.coordinates(square))
}

impl Playable for Chase {
    fn scene(&self, last: Option<&Step>, lens: Lens) -> Scene {
        scene::scene(self, last, lens)
    }

    fn safe_squares(&self, _: bool) -> SafeSquares {
        let board = SquareSet::full(self.cave().size());
        SafeSquares { safe: board.clone(), firm: board }
    }

    fn wumpus_in_sight(&self) -> Option<Square> {
        self.sight().wumpus
    }
}

impl Solvable for Chase {
    fn advise(&self, _: Agent, _: bool) -> Result<Advice> {
        let sight = self.sight();
        let decision = chaser::decide(sight);
        let choice = move_to(decision.to);
        let label = |&(square, chance)| Label { square, text: percent(chance) };
        Ok(Advice {
            path: vec![sight.player, decision.to],
            focus: Some(decision.to),
            labels: decision.chances.iter().map(label).collect(),
            ..Advice::plain(choice, Said::new(step::order(choice), words::reason(sight, &decision)))
        })
    }

    fn advisers(&self) -> &'static [Agent] {
        &[Agent::Optimal]
    }

    fn solve(&self) -> Result<Solution> {
        let (sight, chances) = (self.sight(), ChaseValues::for_sight(self.sight()));
        let moves = sight.legal_moves().map(|to| (move_to(to), chances.of_move(sight, to)));
        Ok(Solution { value: chances.of_position(sight), moves: moves.collect() })
    }

    fn value_before_looking(&self) -> Result<f64> {
        Ok(ChaseValues::of_deal(&self.cave().rules, self.cave().start(0).square))
    }

    fn inspect(&self, step: &Step) -> Inspection {
        Inspection::riskless(step)
    }
}
