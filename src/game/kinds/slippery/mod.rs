//! Slippery: all is seen, but a move may slip to one side.

mod dealing;
mod scene;
pub mod words;

use super::{Descriptor, GameKind, Inspection, Measure, Playable, SafeSquares, Solvable, classic};
use crate::{
    error::Result,
    game::{
        narrate::{Said, step},
        scene::{Advice, Label, Lens, Scene, WeighedMove, Weighing},
    },
    reasoning::{
        agents::Agent,
        solver::{Solution, slippery::SlipperyValues},
    },
    textbook::mdp::{self, Mdp},
    words::decimal,
    world::{
        cave::{Chance, MoveKind, Rulebook, Scoring, Setting, Thing},
        engine::{Engine, Move, Slippery, Step},
        grid::{Facing, Size, SquareSet},
    },
};

/// Values are written on the squares this near the player, which is as far as a screen shows them.
const LABELLED: u8 = 20;

pub const SLIPPERY: Descriptor = Descriptor {
    rulebook: Rulebook {
        name: GameKind::Slippery.name(),
        is_explored: false,
        moves: MoveKind::Directions,
        usual_size: Size::of_side(6),
        things: &[Thing::Pit, Thing::Wumpus, Thing::Gold, Thing::Wall],
        settings: &[Setting::Slip, Setting::Prices, Setting::Pits, Setting::Walls, Setting::Seed],
        usual_scoring: Scoring::Slippery,
        usual_pits: Chance::percent(12),
        usual_walls: Chance::percent(15),
        deal: dealing::deal,
        fair_levels: &[],
        ..classic::RULEBOOK
    },
    best_agent: Agent::Optimal,
    measure: Measure { title: "Expected score", is_chance: false },
    deal_fairly: |_, _, _| Ok(None),
    rate: |_| None,
    say_rating: |_| Said::new("Valid.", ""),
    summary: "Reach the gold on a floor that slips.",
    how_to_play: &[
        "Walk north, east, south or west to the gold. You see the whole cave, and never have to turn.",
        "A move may slip, and take you to one side of where you meant to go. At a wall or the edge you stay.",
        "Pits and the wumpus kill. But every move has its price, so the long, safe way may not be the best.",
        "In the page, Watch shows what each square is worth with best play, and the best move from it.",
    ],
    greeting: "Keys: the arrows, or N, E, S and W; B back, ? help, Q quit.",
    prompt: "Your move:",
};

impl Playable for Slippery {
    fn scene(&self, last: Option<&Step>, _: Lens) -> Scene {
        scene::scene(self, last)
    }

    /// No walk is planned here, since any move may slip.
    fn safe_squares(&self, _: bool) -> SafeSquares {
        let none = SquareSet::empty(self.cave().size());
        SafeSquares { safe: none.clone(), firm: none }
    }
}

impl Solvable for Slippery {
    fn advise(&self, _: Agent, _: bool) -> Result<Advice> {
        let (solved, here) = (SlipperyValues::of(self.cave())?, self.player().pose.square);
        let SlipperyValues { model, values, policy } = &*solved;
        let state = model.size.index(here);
        let (way, choice) = (Facing::ALL[policy[state]], self.choose(Agent::Optimal)?);
        let label = |state: usize| Label {
            square: model.size.square(state),
            text: format!(
                "{} {}",
                ['→', '↑', '←', '↓'][policy[state]],
                decimal(values[state].round())
            ),
        };
        let labels = (0..model.states()).filter(|&state| !model.is_terminal(state)).map(label);
        let weighed = |&(made, value): &(Move, f64)| WeighedMove {
            name: step::order(made),
            value: decimal(value - f64::from(self.score())),
            chosen: made == choice,
            outcomes: None,
        };
        let weighing = Weighing {
            measure: "The points that are still to come, on average".to_owned(),
            moves: self.solve()?.moves.iter().map(weighed).collect(),
            notes: Vec::new(),
            lesson: None,
        };
        let sum = words::sum(self.cave(), model, values, state, policy[state]);
        Ok(Advice {
            focus: Some(Slippery::landing(self.cave(), here, way)),
            labels: labels.filter(|label| label.square.king_distance(here) <= LABELLED).collect(),
            weighing: Some(weighing),
            ..Advice::plain(
                choice,
                Said::new(step::order(choice), format!(", which is worth {sum}.")),
            )
        })
    }

    fn choose(&self, _: Agent) -> Result<Move> {
        let state = self.cave().size().index(self.player().pose.square);
        Ok(Move::Head(Facing::ALL[SlipperyValues::of(self.cave())?.policy[state]]))
    }

    fn advisers(&self) -> &'static [Agent] {
        &[Agent::Optimal]
    }

    fn solve(&self) -> Result<Solution> {
        let (solved, score) = (SlipperyValues::of(self.cave())?, f64::from(self.score()));
        let state = self.cave().size().index(self.player().pose.square);
        let worth = |action| score + mdp::q_value(&solved.model, &solved.values, state, action);
        let moves: Vec<_> = self.legal_moves().into_iter().zip((0..).map(worth)).collect();
        Ok(Solution { value: worth(solved.policy[state]), moves })
    }

    fn value_before_looking(&self) -> Result<f64> {
        Ok(Self::new(self.cave().clone()).solve()?.value)
    }

    fn inspect(&self, step: &Step) -> Inspection {
        let kills = |&(luck, _): &(usize, f64)| {
            self.clone().play_with(step.made, luck).is_ok_and(|it| it.player.outcome.is_death())
        };
        let deaths = self.chances(step.made).into_iter().enumerate().filter(kills);
        Inspection { risk: deaths.map(|(_, chance)| chance).sum(), ..Inspection::default() }
    }
}
