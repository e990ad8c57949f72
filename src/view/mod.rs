//! What the page or the terminal draws, as data. It holds nothing hidden until that is revealed.

/// Declares a type that crosses to JavaScript, with camel-case names and a TypeScript declaration.
macro_rules! view_type {
    ($($item:item)+) => {$(
        #[derive(Debug, Clone, PartialEq, serde::Serialize)]
        #[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
        #[serde(rename_all = "camelCase")]
        $item
    )+};
}

mod advice;
mod answer;
mod board;
mod catalogue;
mod chase;
mod duel;
mod editor;
mod explore;
mod knowledge;
mod odds;
mod panels;
mod review;
mod tiles;

pub use advice::{Advice, Label, WeighedMove, Weighing};
pub use answer::Explanation;
pub use board::{Art, Board, Certainty, Figure, Flight, Ground, Piece, Tile, Tone};
pub use catalogue::Catalogue;
pub use editor::EditorView;
pub use knowledge::{Fact, KnowledgePanel};
pub use odds::{Hazard, OddsView};
pub use panels::{LogRow, Sense, Status};
pub use review::{Hint, ReviewView};

use crate::{
    cave::{Date, GameKind},
    engine::Outcome,
    narrate::Said,
    play::{Position, Session},
};

/// What the viewer has asked to see.
#[derive(Debug, Clone, Copy, Default)]
pub struct Lens {
    pub knowledge: bool,
    pub reveal: bool,
    /// Whether an agent is the one playing.
    pub watching: bool,
}

view_type! {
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
        /// The date, if this is a daily cave.
        pub daily: Option<String>,
        /// The latest moves, newest first.
        pub log: Vec<LogRow>,
        pub knowledge: Option<KnowledgePanel>,
    }
}

impl View {
    pub fn of(session: &Session, lens: Lens) -> Self {
        let position = session.position();
        let lens = Lens { reveal: lens.reveal || position.outcome().is_over(), ..lens };
        let scene = match position {
            Position::Explore(exploration) => explore::scene(exploration, session, lens),
            Position::Duel(game) => duel::scene(game, session),
            Position::Chase(game) => chase::scene(game, session, lens),
        };
        Self {
            game: session.cave().rules.game,
            outcome: position.outcome(),
            seat: position.seat(),
            at: session.at(),
            length: session.moves().len(),
            has_secrets: position.knowledge().is_some() || session.cave().rules.hides_wumpus(),
            board: scene.board,
            status: Status::of(position, scene.standing),
            message: scene.message,
            goal: scene.goal,
            briefing: scene.briefing,
            daily: Date::of_seed(session.cave().rules.seed)
                .filter(|_| session.cave().fair)
                .map(|date| date.to_string()),
            log: LogRow::latest(session),
            knowledge: KnowledgePanel::of(session, lens),
        }
    }
}

/// The part of a view that each game makes in its own way.
struct Scene {
    board: Board,
    standing: Vec<String>,
    message: Said,
    goal: String,
    briefing: String,
}
