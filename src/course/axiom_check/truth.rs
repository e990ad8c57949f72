//! What is true in every game of so many actions: the axioms of each topic, and what the world
//! itself does.

use crate::{
    named::named_enum,
    textbook::{World, axioms},
    world::{
        engine::Action,
        grid::{Facing, Pose},
    },
};

named_enum! {
    pub enum AxiomTopic as "topic" {
        Start = "start",
        Breeze = "breeze",
        Stench = "stench",
        OneWumpus = "one-wumpus",
        Percepts = "percepts",
        Location = "location",
        Facing = "facing",
        Arrow = "arrow",
        WumpusAlive = "wumpus-alive",
        Ok = "ok",
    }
}

#[derive(Clone, Copy)]
pub struct Truth {
    pub world: World,
    /// The number of actions, which is also the last time.
    pub steps: usize,
}

impl Truth {
    pub fn axioms_of(self, topic: AxiomTopic) -> String {
        let Self { world, steps } = self;
        let (times, moves) = (0..=steps, 0..steps);
        match topic {
            AxiomTopic::Start => {
                axioms::start(world)
                    + "L1,1^0\nFacingEast^0\nHaveArrow^0\nWumpusAlive^0\n"
                    + &axioms::one_place(world, 0)
                    + &axioms::one_facing(0)
            }
            AxiomTopic::Breeze => axioms::breeze(world),
            AxiomTopic::Stench => axioms::stench(world),
            AxiomTopic::OneWumpus => axioms::one_wumpus(world),
            AxiomTopic::Percepts => times.map(|t| axioms::percepts_of_squares(world, t)).collect(),
            AxiomTopic::Location => moves.map(|t| axioms::location(world, t)).collect(),
            AxiomTopic::Facing => moves.map(axioms::facing).collect(),
            AxiomTopic::Arrow => moves.map(axioms::have_arrow).collect(),
            AxiomTopic::WumpusAlive => moves.map(axioms::wumpus_alive).collect(),
            AxiomTopic::Ok => times.map(|t| axioms::ok(world, t)).collect(),
        }
    }

    /// One action at a time, and when a bump and a scream come. No student need say this.
    pub fn physics(self) -> String {
        let at_each_time = (0..self.steps).map(|t| {
            let actions =
                Action::ALL.iter().map(|&action| format!("{}^{t}", axioms::action_symbol(action)));
            let some_action = actions.collect::<Vec<_>>().join(" | ");
            let scream = format!(
                "Scream^{} <=> Shoot^{t} & HaveArrow^{t} & WumpusAlive^{t} & ({})",
                t + 1,
                self.faces_wumpus(t)
            );
            format!("{some_action}\n~Climb^{t}\n{scream}\n")
                + &axioms::action_exclusion(t)
                + &axioms::bump(self.world, t)
        });
        "~Bump^0\n~Scream^0\n".to_owned() + &at_each_time.collect::<String>()
    }

    /// The explorer survives, and there is one gold, which glitters until it is grabbed.
    pub fn rest_of_the_game(self) -> String {
        let world = self.world;
        let at_each_time = (0..=self.steps).map(|t| {
            let on_gold: Vec<_> =
                world.squares().map(|square| format!("(L{square}^{t} & Gold{square})")).collect();
            let gold = if t == 0 { "~HaveGold^0\n".to_owned() } else { axioms::have_gold(t - 1) };
            format!("Glitter^{t} <=> ~HaveGold^{t} & ({})\n", on_gold.join(" | "))
                + &gold
                + &axioms::survival(world, t)
        });
        axioms::exactly_one(world.squares().map(|square| format!("Gold{square}")))
            + &at_each_time.collect::<String>()
    }

    fn faces_wumpus(self, t: usize) -> String {
        let poses = self
            .world
            .squares()
            .flat_map(|square| Facing::ALL.iter().map(move |&facing| Pose::new(square, facing)));
        let sights = poses.filter_map(|pose| {
            let ahead: Vec<_> = self
                .world
                .squares()
                .filter(|&square| pose.faces(square))
                .map(|square| format!("W{square}"))
                .collect();
            let facing = axioms::facing_symbol(pose.facing);
            (!ahead.is_empty())
                .then(|| format!("(L{}^{t} & {facing}^{t} & ({}))", pose.square, ahead.join(" | ")))
        });
        sights.collect::<Vec<_>>().join(" | ")
    }
}
