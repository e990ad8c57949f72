//! The odds of a pit, as the book works them out: by summing over the frontier's models.

use super::{
    Settings, Stage,
    cave_frame::check_size,
    script::Script,
    stage::{CaveFrame, OddsCase, WeighedModel},
};
use crate::{
    error::{Result, error, require},
    game::{
        kinds::{Exploration, classic},
        narrate::Said,
        scene::{Appearance, Board, Label, Shown},
    },
    reasoning::knowledge::Layouts,
    words::{counted, percent},
    world::{
        cave::{Chance, Pits, Thing},
        grid::{Square, SquareSet},
    },
};

/// With the square that is asked about, so that there are at most 32 models to draw.
const MOST_FRONTIER: usize = 5;
const LONGEST_SIDE: u8 = 8;
const ALGORITHM: &[&str] = &[
    "Part the squares into known, frontier and other.",
    "List the frontier’s models that fit the breezes.",
    "Weigh each model by its chance.",
    "Sum those with the pit,",
    "and those without it.",
    "Normalise the two.",
];

/// Whether there is a pit in one square, given the breezes.
#[derive(Debug, Clone)]
pub struct PitQuestion {
    pub visited: SquareSet,
    pub breezes: SquareSet,
    pub square: Square,
    /// That of a pit in any square, before anything is sensed.
    pub chance: f64,
}

impl PitQuestion {
    /// The other dark squares that may hold the pit of a breeze.
    pub fn frontier(&self) -> SquareSet {
        let dark = SquareSet::full(self.visited.size()) - &self.visited;
        dark.filter(|square| {
            square != self.square && self.breezes.borders(square) && !self.is_cleared(square)
        })
    }

    /// Each way to put pits on the frontier that fits the breezes, with its chance.
    pub fn models(&self, has_pit: bool) -> Vec<(SquareSet, f64)> {
        let frontier = self.frontier();
        let model = |mut pits: SquareSet| {
            let weight = Layouts::weight(self.chance, pits.len(), &frontier);
            pits.set(self.square, has_pit);
            let fits = self
                .visited
                .iter()
                .all(|square| pits.borders(square) == self.breezes.contains(square));
            fits.then_some((pits, weight))
        };
        Layouts::all_on(&frontier).rev().filter_map(model).collect()
    }

    /// The chance of the breezes together with a pit in the square, or with none.
    pub fn weight(&self, has_pit: bool) -> f64 {
        self.prior(has_pit) * self.models(has_pit).iter().fold(0.0, |sum, (_, weight)| sum + weight)
    }

    pub fn answer(&self) -> f64 {
        self.weight(true) / (self.weight(true) + self.weight(false))
    }

    /// Writes out a sum over the frontier's models, as in "0.2 × (0.04 + 0.16) = 0.04".
    pub fn sum(&self, has_pit: bool) -> String {
        let weights: Vec<_> =
            self.models(has_pit).iter().map(|&(_, weight)| figure(weight)).collect();
        let sum = if weights.is_empty() { "0".to_owned() } else { weights.join(" + ") };
        format!("{} × ({sum}) = {}", figure(self.prior(has_pit)), figure(self.weight(has_pit)))
    }

    /// Writes out the normalisation, as in "0.072 ÷ (0.072 + 0.16)".
    pub fn ratio(&self) -> String {
        let [with, without] = [true, false].map(|has_pit| figure(self.weight(has_pit)));
        format!("{with} ÷ ({with} + {without})")
    }

    /// Draws the board with its breezes and these pits.
    pub fn board(&self, pits: &SquareSet) -> Board {
        let look = |square| {
            let mut look = Appearance {
                lit: self.visited.contains(square),
                breeze: self.breezes.contains(square),
                ..Appearance::default()
            };
            if pits.contains(square) {
                look.things[Thing::Pit as usize] = Shown::Seen;
            }
            look
        };
        Board::new(&classic::RULEBOOK, self.visited.size(), look, Appearance::tile)
    }

    fn is_cleared(&self, square: Square) -> bool {
        (&self.visited - &self.breezes).borders(square)
    }

    fn prior(&self, has_pit: bool) -> f64 {
        if has_pit { self.chance } else { 1.0 - self.chance }
    }

    fn of(game: &Exploration, settings: &Settings) -> Result<Self> {
        let history = game.knowledge.history();
        let (size, here) = (history.size(), history.player.pose.square);
        check_size(size, LONGEST_SIDE)?;
        let chance: Chance = match (settings.text("chance"), history.briefing.pits) {
            ("", Pits::Chance(chance)) => chance,
            ("", _) => "0.2".parse()?,
            (typed, _) => typed.parse()?,
        };
        let chance = chance.value();
        require!(
            0.0 < chance && chance < 1.0,
            Invalid,
            "the chance of a pit must be above 0 and below 1"
        );
        let mut question = Self {
            visited: history.visited.clone(),
            breezes: history.breezes.clone(),
            square: here,
            chance,
        };
        let nearest = question.frontier().iter().min_by_key(|square| square.distance(here));
        question.square = settings.square("square", size)?.or(nearest).ok_or_else(|| {
            error!(Invalid, "no breeze has been felt in that game: walk on until one is")
        })?;
        require!(
            !history.visited.contains(question.square),
            Invalid,
            "{} has been visited: ask about a dark square",
            question.square
        );
        let frontier = question.frontier().len() + 1;
        require!(
            frontier <= MOST_FRONTIER,
            TooLarge,
            "this frontier has {frontier} squares, and the models of at most {MOST_FRONTIER} are drawn: use Odds in the game"
        );
        Ok(question)
    }
}

/// To three significant figures.
fn figure(value: f64) -> String {
    format!("{value:.2e}").parse().unwrap_or(value).to_string()
}

pub fn write_steps(settings: &Settings, script: &mut Script) -> Result<Stage> {
    let game = &settings.position()?;
    script.algorithm = ALGORITHM;
    let question = PitQuestion::of(game, settings)?;
    let (square, frontier) = (question.square, question.frontier());
    let mut say = |line, lead: String, rest: String| {
        script.line = line;
        script.say(Said::new(lead, format!(" {rest}")), [])
    };
    let (pit, none) = (figure(question.chance), figure(1.0 - question.chance));
    say(
        0,
        format!("How likely is a pit in {square}?"),
        format!(
            "Before anything is sensed, each square has one with the chance {pit}, whatever the others have."
        ),
    );
    say(0, "Only the frontier matters.".to_owned(), "A known square has no pit. The other squares touch no breeze, so whatever they hold changes nothing, and they drop out of the sums.".to_owned());
    let [with, without] = [true, false].map(|has_pit| question.models(has_pit).len());
    let models_at = say(
        1,
        format!("The breezes leave {}.", counted(with + without, "model")),
        format!(
            "There is a pit in {square} in {with} of them. But they are not equally likely, so counting is not enough."
        ),
    );
    let weighed_at = say(
        2,
        "Weigh each model.".to_owned(),
        format!(
            "Leave {square} aside. For each other square of the frontier, multiply by {pit} if it has a pit, and by {none} if not."
        ),
    );
    let sums = [
        say(
            3,
            "Sum the models with the pit.".to_owned(),
            format!("Then multiply by {pit}, the chance of that pit itself."),
        ),
        say(
            4,
            "Sum the models without it.".to_owned(),
            format!("Then multiply by {none}, the chance of no pit in {square}."),
        ),
    ];
    say(
        5,
        format!("The chance of a pit in {square} is {}.", percent(question.answer())),
        format!("One of the two cases must hold, so divide by their sum: {}.", question.ratio()),
    );

    let corner = |pick: fn(Square) -> u8| {
        (&question.visited | &frontier).iter().chain([square]).map(pick).max().unwrap_or(1)
    };
    let (width, height) = (corner(|square| square.x).into(), corner(|square| square.y).into());
    let model = |(pits, weight): (SquareSet, f64)| WeighedModel {
        board: question.board(&pits).part(Square::new(1, 1), width, height).0,
        description: if pits.is_empty() {
            "No pit".to_owned()
        } else {
            format!("Pits in {}", pits.in_words("and"))
        },
        weight: figure(weight),
    };
    let case = |(has_pit, summed_at)| OddsCase {
        title: format!("{} in {square}", if has_pit { "A pit" } else { "No pit" }),
        models: question.models(has_pit).into_iter().map(model).collect(),
        sum: question.sum(has_pit),
        summed_at,
    };
    let label = |at: Square| {
        let text = match () {
            _ if at == square => "asked",
            _ if question.visited.contains(at) || question.is_cleared(at) => "known",
            _ if frontier.contains(at) => "frontier",
            _ => "other",
        };
        Label { square: at, text: text.to_owned() }
    };
    let frame = CaveFrame {
        selected: Some(square),
        labels: frontier.size().squares().map(label).collect(),
        ..CaveFrame::of(game, |_, sensed| sensed)
    };
    let cases = [true, false].into_iter().zip(sums).map(case).collect();
    Ok(Stage::Odds { frame: Box::new(frame), cases, models_at, weighed_at })
}
