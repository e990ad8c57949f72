//! What the lessons on a game have in common.

use super::stage::{CaveFrame, CaveRow};
use crate::{
    error::{Result, require},
    game::{
        kinds::{Exploration, Playable},
        scene::{Appearance, Board, Lens},
    },
    logic::{Names, Notation},
    world::grid::{Size, Square},
};

impl CaveFrame {
    /// The game with its explorer. `add` puts more on a square than was sensed there.
    pub(super) fn of(game: &Exploration, add: impl Fn(Square, Appearance) -> Appearance) -> Self {
        let history = game.knowledge.history();
        let look = |square| add(square, Appearance::sensed(square, history));
        let board = Board {
            pieces: game.scene(None, Lens::default()).board.pieces,
            ..Board::new(history.briefing.game, history.size(), look, Appearance::tile)
        };
        Self::showing(board)
    }

    /// Makes a frame with nothing but this board.
    pub(super) fn showing(board: Board) -> Self {
        Self {
            board,
            pins: Vec::new(),
            path: Vec::new(),
            selected: None,
            labels: Vec::new(),
            title: String::new(),
            rows: Vec::new(),
        }
    }
}

impl CaveRow {
    pub(super) fn new(
        verb: impl Into<String>,
        formula: impl Into<String>,
        words: impl Into<String>,
    ) -> Self {
        Self { verb: verb.into(), formula: formula.into(), words: words.into(), ..Self::default() }
    }
}

/// A larger cave would not fit on the screen beside the lesson's sentences.
pub(super) fn check_size(size: Size, longest_side: u8) -> Result<()> {
    require!(
        size.width().max(size.height()) <= longest_side,
        TooLarge,
        "this lesson takes a cave of at most {longest_side} squares a side"
    );
    Ok(())
}

/// Each line of the text in this notation.
pub fn rewritten(text: &str, notation: Notation) -> Result<Vec<String>> {
    let mut names = Names::default();
    let sentences = names.parse_lines(text)?;
    let name = |&symbol: &usize| names[symbol].standard.to_string();
    Ok(sentences.iter().map(|(sentence, _)| notation.sentence(sentence, &name)).collect())
}
