//! The step/observe API.

use pyo3::{prelude::*, types::PyDict};
use wumpus::{Branch, Square};

use crate::{
    invalid,
    picture::Picture,
    record::{empty_record, read, record},
    refused, with_settings,
};

/// A game in progress. Whatever it refuses is a `ValueError`, and changes nothing.
#[pyclass(module = "wumpus_world")]
pub struct Game(std::sync::Mutex<wumpus::Game>);

pub fn send(
    python: Python,
    value: Result<impl serde::Serialize, wumpus::Error>,
) -> PyResult<Py<PyAny>> {
    record(python, value.map_err(refused)?)
}

/// What a pickle calls, with the game's link.
#[pyfunction]
pub fn open_game(link: &str) -> PyResult<Game> {
    Game::open(link)
}

fn square(x: &Bound<PyAny>, y: &Bound<PyAny>) -> PyResult<Square> {
    format!("{x},{y}").parse().map_err(refused)
}

impl Game {
    pub fn of(game: wumpus::Game) -> Self {
        Self(game.into())
    }

    /// The knowledge base reasons in place, so two threads must take turns.
    fn game(&self) -> std::sync::MutexGuard<'_, wumpus::Game> {
        self.0.lock().unwrap_or_else(|poisoned| poisoned.into_inner())
    }
}

#[pymethods]
impl Game {
    /// Opens a preset by its name, a link, or the text of a cave file.
    #[staticmethod]
    fn open(source: &str) -> PyResult<Self> {
        wumpus::Game::open(source).map(Self::of).map_err(refused)
    }

    /// Deals a cave, from settings such as `size="6x6", seed=42`. The seed is 0 if none is given.
    #[staticmethod]
    #[pyo3(signature = (**settings))]
    fn deal(settings: Option<&Bound<PyDict>>) -> PyResult<Self> {
        with_settings(settings, wumpus::Game::deal).map(Self::of)
    }

    /// What was left out or assumed in reading the source.
    fn warnings(&self) -> Vec<String> {
        self.game().warnings().to_vec()
    }

    /// What the player is told about the cave.
    fn briefing(&self, python: Python) -> PyResult<Py<PyAny>> {
        let briefing = self.game().briefing();
        send(python, Ok(briefing))
    }

    /// The present percepts, score and outcome.
    fn observe(&self, python: Python) -> PyResult<Py<PyAny>> {
        let observation = self.game().observe();
        send(python, Ok(observation))
    }

    /// Makes one move, given by its name or its letter; in a chase, as a square such as "1,1".
    fn step(&self, python: Python, action: &Bound<PyAny>) -> PyResult<Py<PyAny>> {
        let action = action.to_string();
        let observation = self.game().step(action);
        send(python, observation)
    }

    /// What can follow a move, in a game where all is seen: each has its `chance` and its `game`.
    fn outcomes(&self, python: Python, action: &Bound<PyAny>) -> PyResult<Vec<Py<PyAny>>> {
        let action = action.to_string();
        let branches = self.game().outcomes(action).map_err(refused)?;
        let record = |Branch { chance, game, .. }| {
            let record = empty_record(python)?;
            record.set_item("chance", chance)?;
            record.set_item("game", Self::of(game))?;
            Ok(record.into_any().unbind())
        };
        branches.into_iter().map(record).collect()
    }

    /// Builds the game that an agent was told of. The briefing must have a map.
    #[staticmethod]
    fn from_observation(briefing: &Bound<PyAny>, observation: &Bound<PyAny>) -> PyResult<Self> {
        let (briefing, observation) =
            (read(briefing, "a briefing")?, read(observation, "an observation")?);
        wumpus::Game::from_observation(&briefing, &observation).map(Self::of).map_err(refused)
    }

    /// Takes the last move back, and says whether there was one.
    fn undo(&self) -> bool {
        self.game().undo()
    }

    /// What a built-in agent would do now.
    fn suggest(&self, python: Python, agent: &str) -> PyResult<Py<PyAny>> {
        send(python, agent.parse().and_then(|agent| self.game().suggest(agent)))
    }

    /// Whether a formula such as "P22 | P31" follows from all that was sensed.
    fn ask(&self, python: Python, formula: &str) -> PyResult<Py<PyAny>> {
        let answer = self.game().ask(formula);
        send(python, answer)
    }

    /// What the knowledge base has proved of a square.
    fn conclusions(&self, x: &Bound<PyAny>, y: &Bound<PyAny>) -> PyResult<Py<PyAny>> {
        send(x.py(), square(x, y).map(|square| self.game().conclusions(square))?)
    }

    /// A square's chances, given all that was sensed.
    fn odds(&self, x: &Bound<PyAny>, y: &Bound<PyAny>) -> PyResult<Py<PyAny>> {
        send(x.py(), square(x, y).map(|square| self.game().odds(square))?)
    }

    /// The exact values of this position, and of each move.
    fn solve(&self, python: Python) -> PyResult<Py<PyAny>> {
        let values = self.game().solve();
        send(python, values)
    }

    /// The fragment, with its `#`, of a link to this position.
    fn link(&self) -> PyResult<String> {
        self.game().checked_link().map_err(refused)
    }

    /// The cave as the text of a cave file.
    fn cave_file(&self) -> String {
        self.game().cave_file()
    }

    /// Another game in the same position. A move in one does not change the other.
    fn copy(&self) -> Self {
        Self::of(self.game().clone())
    }

    fn __copy__(&self) -> Self {
        self.copy()
    }

    fn __deepcopy__(&self, _memo: &Bound<PyAny>) -> Self {
        self.copy()
    }

    fn __reduce__<'py>(&self, python: Python<'py>) -> PyResult<(Bound<'py, PyAny>, (String,))> {
        Ok((python.import("wumpus_world._native")?.getattr("open_game")?, (self.link()?,)))
    }

    /// The board in characters, as the player sees it.
    fn __str__(&self) -> String {
        let view = wumpus::game::view::View::of(&self.game(), Default::default());
        wumpus::cli::ascii::screen_within(&view, None)
    }

    /// The same as a picture for a notebook, with coordinates and conclusions.
    fn _repr_png_(&self) -> PyResult<Vec<u8>> {
        Picture::for_notebook(&self.game()).png().map_err(|cause| invalid(cause.to_string()))
    }

    /// The picture's height, its width, and its pixels as red, green and blue.
    fn _pixels(&self) -> (usize, usize, Vec<u8>) {
        let Picture { width, height, pixels } = Picture::of(&self.game());
        (height, width, pixels)
    }
}
