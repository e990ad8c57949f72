//! The part of the API that asks the knowledge base and the solver.

use crate::{
    data::json_type,
    error::Result,
    game::{play::Game, view::Explanation},
    reasoning::knowledge::{Question, Verdict},
    world::{cave::Thing, grid::Square},
};

json_type! {
    /// Holds the knowledge base's answer to a query.
    #[non_exhaustive]
    pub struct Answer {
        pub verdict: Verdict,
        /// Its chance in the plain deal, if that is known exactly.
        pub probability: Option<f64>,
        /// A sentence or two.
        pub summary: String,
        /// The proof in words, unless the verdict is unknown.
        pub steps: Vec<String>,
        /// If it is unknown, the files of two caves that fit all that was sensed. The formula is
        /// true in one and false in the other.
        pub caves: Vec<String>,
    }

    /// Holds what is proved about one square.
    #[non_exhaustive]
    pub struct Conclusions {
        pub pit: Verdict,
        /// Dead or alive.
        pub wumpus: Verdict,
        pub gold: Verdict,
        /// Whether it is proved that entering now would not kill.
        pub safe: bool,
        pub visited: bool,
    }

    /// Holds one square's probabilities, ignoring any promise that the cave is fair.
    #[non_exhaustive]
    pub struct Odds {
        pub pit: f64,
        /// Dead or alive.
        pub wumpus: f64,
        pub gold: f64,
        /// That entering now would kill.
        pub death: f64,
        /// Otherwise the figures between 0 and 1 are estimates.
        pub exact: bool,
    }

    /// Holds what optimal play can expect: the final score, or in a chase the chance of winning.
    #[non_exhaustive]
    pub struct Values {
        pub value: f64,
        pub actions: Vec<ActionValue>,
    }

    /// What best play can expect after one move.
    #[non_exhaustive]
    pub struct ActionValue {
        /// As [`Game::step`] takes it.
        pub action: String,
        pub value: f64,
    }
}

impl Game {
    /// Asks whether a formula such as `P22 | P31` follows from all that was sensed.
    pub fn ask(&self, formula: &str) -> Result<Answer> {
        let knowledge = self.reasoner()?;
        let question = Question::read(formula, knowledge.history())?;
        let Explanation { verdict, probability, headline, steps, caves, .. } =
            Explanation::of(&question, knowledge, self.cave())?;
        let steps = steps.into_iter().map(|step| step.words).collect();
        let caves = caves.into_iter().map(|cave| cave.file).collect();
        Ok(Answer { verdict, probability, summary: headline.to_string(), steps, caves })
    }

    /// Returns what the knowledge base has proved about a square.
    pub fn conclusions(&self, square: Square) -> Result<Conclusions> {
        let (knowledge, square) = (self.reasoner()?, self.cave().size().check(square)?);
        let known = knowledge.conclusions();
        let [pit, wumpus, gold] =
            [Thing::Pit, Thing::Wumpus, Thing::Gold].map(|thing| known.verdict(thing, square));
        let (safe, visited) =
            (known.safe.contains(square), knowledge.history().visited.contains(square));
        Ok(Conclusions { pit, wumpus, gold, safe, visited })
    }

    /// Returns a square's probabilities, given all that was sensed.
    pub fn odds(&self, square: Square) -> Result<Odds> {
        let (odds, _) = self.reasoner()?.odds();
        let at = odds.at(self.cave().size().check(square)?);
        Ok(Odds {
            pit: at.pit,
            wumpus: at.wumpus,
            gold: at.gold,
            death: at.death,
            exact: odds.exact,
        })
    }

    /// Computes this position's exact values, from the player's knowledge alone. In a duel they are
    /// player 1's lead. A cave that is too large to solve is an error.
    pub fn solve(&self) -> Result<Values> {
        let solution = self.position().solve()?;
        let actions = solution
            .moves
            .iter()
            .map(|&(made, value)| ActionValue { action: made.to_string(), value });
        Ok(Values { value: solution.value, actions: actions.collect() })
    }
}
