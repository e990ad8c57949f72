//! A file of any format, understood but not yet checked against the rules.

use super::text::Span;
use crate::{
    error::{Error, Result, error},
    game::kinds::GameKind,
    world::{
        cave::{Cave, Culprit, Flaw, Rules, Setup, Thing},
        grid::{Pose, Size, Square},
    },
};

/// Holds a cave file that has been read, but not yet checked against the rules.
pub struct Draft<'a> {
    pub setup: Setup,
    /// What was left out or assumed.
    pub warnings: Vec<String>,
    /// Where the file speaks of each square and key. A later entry wins.
    pub(super) places: Vec<(Culprit, Span<'a>)>,
    course_format: Option<&'static str>,
}

impl<'a> Draft<'a> {
    /// Makes every error of a course's file, now or in [`Self::validate`], name its format.
    pub(super) fn taken_for(format: &'static str, read: Result<Self>) -> Result<Self> {
        let draft = read.map_err(|error| naming(format, error))?;
        Ok(Self { course_format: Some(format), ..draft })
    }

    pub(super) fn new(size: Size, whole: Span<'a>) -> Self {
        Self {
            setup: Setup::empty(Rules::of(GameKind::Classic.rulebook()), size),
            warnings: Vec::new(),
            places: vec![(Culprit::Grid, whole)],
            course_format: None,
        }
    }

    pub(super) fn put(&mut self, thing: Thing, square: Square, span: Span<'a>) {
        self.setup.all_mut(thing).insert(square);
        self.places.push((Culprit::Square(square), span));
    }

    /// Chooses the start for a grid that marks none.
    pub(super) fn assume_start(&mut self) {
        self.setup.starts[0] = Some(Pose::CORNER);
        self.warnings.push(format!(
            "the grid was read as {} and marks no start, so [1,1] facing east is assumed",
            self.setup.size()
        ));
    }

    /// Returns the cave, or an error that points at the place in the file that breaks a rule.
    pub fn validate(&self) -> Result<Cave> {
        self.setup.clone().validate().map_err(|flaw| self.locate(flaw))
    }

    fn locate(&self, flaw: Flaw) -> Error {
        let (_, span) = self
            .places
            .iter()
            .rfind(|(place, _)| *place == flaw.culprit)
            .unwrap_or(&self.places[0]);
        let error = span.locate(flaw.into());
        match self.course_format {
            Some(format) => naming(format, error),
            None => error,
        }
    }
}

fn naming(format: &str, error: Error) -> Error {
    error.reworded(|cause| format!("{cause} (the file was taken for the {format} format)"))
}

/// What the course formats need of a cave: Classic, from the usual start, with one wumpus and one gold.
pub(super) fn check_plain(cave: &Cave, format: &str) -> Result<[Square; 2]> {
    let refuse = |what: &str| error!(Unsupported, "a {format} file cannot hold {what}");
    let game = cave.rules.game;
    let several = [Thing::Wumpus, Thing::Gold].into_iter().find(|&thing| cave.all(thing).len() > 1);
    if let Some(thing) = several.filter(|_| game == GameKind::Classic.rulebook()) {
        return Err(refuse(&format!("{}, only one", thing.counted(cave.all(thing).len()))));
    }
    match (cave.wumpus(), cave.all(Thing::Gold).first()) {
        _ if game != GameKind::Classic.rulebook() => Err(refuse(&format!("a game of {game}"))),
        _ if cave.start(0) != Pose::CORNER => Err(refuse("a start other than [1,1] facing east")),
        (Some(wumpus), Some(gold)) => Ok([wumpus, gold]),
        _ => Err(refuse("a cave without a wumpus")),
    }
}
