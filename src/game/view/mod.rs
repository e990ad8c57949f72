//! What the page or the terminal draws, as data. It holds nothing hidden until that is revealed.

mod answer;
pub mod as_sentences;
mod catalogue;
mod editor;
mod knowledge;
mod odds;
mod panels;
mod review;
mod snapshot;

pub use answer::Explanation;
pub use catalogue::Catalogue;
pub use editor::EditorView;
use knowledge::KnowledgePanel;
pub use odds::{Hazard, OddsView};
pub use panels::LogRow;
use panels::Status;
pub use review::{Hint, ReviewView};
pub use snapshot::{About, Snapshot};

use crate::{
    data::view_type,
    game::{
        kinds::GameKind,
        narrate::Said,
        play::Game,
        scene::{Board, Lens},
    },
    world::engine::Outcome,
};

view_type! {
    /// Holds what is shown of a game's present position.
    pub struct View {
        pub game: GameKind,
        pub outcome: Outcome,
        /// Whose turn it is, from 0.
        pub seat: usize,
        /// The place on the timeline, and the timeline's length.
        pub at: usize,
        pub length: usize,
        /// Whether Reveal has anything to uncover.
        pub has_secrets: bool,
        pub board: Board,
        pub status: Status,
        /// What has just happened, or how the game ended.
        pub message: Said,
        /// What to aim for.
        pub goal: String,
        /// What the player is told about the cave and the scoring.
        pub briefing: String,
        /// The latest moves, newest first.
        pub log: Vec<LogRow>,
        pub knowledge: Option<KnowledgePanel>,
    }
}

impl View {
    /// Builds the view that the lens asks for. Once the game is over, the cave is revealed.
    pub fn of(game: &Game, lens: Lens) -> Self {
        let position = game.position();
        let lens = Lens { reveal: lens.reveal || position.outcome().is_over(), ..lens };
        let scene = position.scene(game.steps().last(), lens);
        Self {
            game: GameKind::of(game.cave().rules.game),
            outcome: position.outcome(),
            seat: position.seat(),
            at: game.at(),
            length: game.moves().len(),
            has_secrets: position.knowledge().is_some() || game.cave().rules.hides_wumpus(),
            board: scene.board,
            status: Status::of(position, scene.standing),
            message: scene.message,
            goal: scene.goal,
            briefing: scene.briefing,
            log: LogRow::latest(game),
            knowledge: KnowledgePanel::of(game, lens),
        }
    }
}
