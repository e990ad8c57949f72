//! The editor's picture of a cave file.

use crate::{
    data::view_type,
    error::{Result, error},
    game::{
        formats::{Draft, cave_file},
        kinds::{Descriptor, GameKind},
        narrate::Said,
        play::{editor::Tool, fair},
        puzzle::{Puzzle, words},
        scene::{Appearance, Art, Board, Piece, Shown},
    },
    words::capitalised,
    world::{
        cave::{Arrows, Culprit, MoveKind, Setup, Thing},
        engine::Player,
        grid::Square,
    },
};

view_type! {
    /// Holds what the cave editor shows.
    pub struct EditorView {
        pub game: GameKind,
        pub board: Board,
        pub tools: Vec<ToolEntry>,
        pub valid: bool,
        /// Whether the text has the line `fair: yes`.
        pub says_fair: bool,
        /// Whether it is valid and fair, or why not.
        pub verdict: Said,
        /// For a valid Classic cave, its depth and ideas as a puzzle, or why it makes none.
        pub as_puzzle: Option<String>,
        /// The link that opens it as a puzzle.
        pub puzzle_link: Option<String>,
        /// What was left out or assumed in reading the text.
        pub warnings: Vec<String>,
        /// A name for its file, without the extension.
        pub name: String,
    }

    pub struct ToolEntry {
        pub tool: String,
        pub title: String,
        pub art: Option<Art>,
    }
}

impl EditorView {
    /// Builds the view of a cave file's text, and fails only if the text cannot be drawn at all.
    pub fn of(text: &str) -> Result<Self> {
        let draft = Draft::read(text)?;
        let (setup, game) = (&draft.setup, draft.setup.rules.game);
        let cave = setup.clone().validate().map_err(|flaw| match flaw.culprit {
            Culprit::Square(square) => error!(Invalid, "on {}, {flaw}", game.label(square)),
            _ => flaw.into(),
        });
        let cave = cave.and_then(|cave| fair::check_promise(&cave).map(|()| cave));
        let verdict = match &cave {
            Ok(cave) => (Descriptor::of(game).say_rating)(fair::rate(cave)),
            Err(cause) => {
                Said::new("Not valid yet.", format!(" {}.", capitalised(&cause.to_string())))
            }
        };
        let is_classic = GameKind::of(game) == GameKind::Classic;
        let puzzle = cave.as_ref().ok().filter(|_| is_classic).map(Puzzle::drawn);
        let mut board =
            Board::new(game, setup.size(), |square| look(setup, square), Appearance::tile);
        let starts = setup.starts.iter().enumerate();
        board.pieces.extend(starts.filter_map(|(seat, start)| {
            Some(Piece::player(&Player::at((*start)?, Arrows::NONE), seat, game))
        }));
        Ok(Self {
            game: GameKind::of(game),
            board,
            tools: Tool::of_game(game).map(entry).collect(),
            valid: cave.is_ok(),
            says_fair: setup.fair,
            verdict,
            as_puzzle: puzzle.as_ref().map(words::appraisal),
            puzzle_link: puzzle
                .and_then(Result::ok)
                .map(|puzzle| format!("#puzzle={}", puzzle.name)),
            name: cave.map_or_else(|_| format!("{game}-draft"), |cave| cave_file::name(&cave)),
            warnings: draft.warnings,
        })
    }
}

fn look(setup: &Setup, square: Square) -> Appearance {
    let senses = setup.rules.game.moves == MoveKind::Actions && !setup.has(Thing::Wall, square);
    let stench = senses && setup.smells(square);
    Appearance {
        lit: true,
        stench,
        supmuw_wild: stench,
        breeze: senses && setup.is_breezy(square),
        moo: senses && setup.is_in_earshot(square),
        things: Shown::Seen.wherever(|thing| setup.has(thing, square)),
        ..Appearance::default()
    }
}

fn entry(tool: Tool) -> ToolEntry {
    let art = match tool {
        Tool::Place(thing) => Some(Art::of(thing, false)),
        Tool::Start(seat) => Some(Art::of_player(seat)),
        Tool::Erase => None,
    };
    ToolEntry { tool: tool.name().to_owned(), title: capitalised(tool.name()), art }
}
