//! The board, in terms that know no rules.

use crate::{
    data::view_type,
    world::{
        cave::{MoveKind, Rulebook, Thing},
        engine::{Effect, Outcome, Percept, Player, Step},
        grid::{Facing, Size, Square},
    },
};

view_type! {
    /// Describes the picture of a board, which the page or the terminal draws.
    pub struct Board {
        /// The labels of the columns from the left, and of the rows from the bottom.
        pub columns: Vec<u8>,
        pub rows: Vec<u8>,
        /// Each different look that a square has.
        pub tiles: Vec<Tile>,
        /// For each square, row by row from the bottom, its index in `tiles`.
        pub cells: Vec<u16>,
        pub pieces: Vec<Piece>,
        /// The arrow that the last move fired.
        pub flight: Option<Flight>,
        /// The piece that the last move walked into something.
        pub bumped: Option<usize>,
        /// What else the last move brought about, and the square of its player.
        pub happening: Option<PlacedHappening>,
    }

    pub struct PlacedHappening {
        pub kind: Happening,
        pub square: Square,
    }

    #[derive(Copy, Eq)]
    pub enum Happening {
        Scream,
        Bellow,
        /// It was grabbed.
        Gold,
        Fed,
        Held,
        Slip,
    }

    /// Describes how one square is drawn.
    #[derive(Default)]
    pub struct Tile {
        pub ground: Ground,
        /// The most important first.
        pub figures: Vec<Figure>,
        pub caption: String,
        pub tone: Tone,
        /// Percepts and facts in the terminal's short words, such as `stench` and `~wump`.
        pub notes: Vec<String>,
        /// For a screen reader.
        pub description: String,
    }

    /// Says how the background of a square is drawn.
    #[derive(Copy, Default, Eq)]
    pub enum Ground {
        #[default]
        Dark,
        Lit,
        /// Unvisited, but revealed.
        Uncovered,
    }

    /// Describes a picture on a square, and how certain the viewer is of what it shows.
    #[derive(Copy)]
    pub struct Figure {
        pub art: Art,
        pub certainty: Certainty,
    }

    /// Names a picture that can be drawn on the board.
    #[derive(Copy, Eq)]
    pub enum Art {
        Pit,
        Wumpus,
        DeadWumpus,
        Gold,
        Supmuw,
        WildSupmuw,
        DeadSupmuw,
        Wall,
        Exit,
        Breeze,
        Stench,
        Moo,
        Safe,
        Hero,
        Rival,
    }

    /// Says how the viewer knows of a thing, such as by seeing it or by proving it.
    #[derive(Copy, Eq)]
    pub enum Certainty {
        Seen,
        Proved,
        Suspected,
        /// The player thinks so.
        Marked,
        Revealed,
    }

    #[derive(Copy, Default, Eq)]
    pub enum Tone {
        #[default]
        Plain,
        Good,
        Bad,
        Gold,
    }

    /// Describes something that moves on the board, such as a player.
    pub struct Piece {
        pub art: Art,
        pub square: Square,
        pub facing: Option<Facing>,
        pub outcome: Outcome,
        pub has_gold: bool,
        /// The player's number, where there are two.
        pub badge: Option<usize>,
        /// Whether to point out that it is this one's turn.
        pub to_move: bool,
    }

    pub struct Flight {
        pub from: Square,
        pub facing: Facing,
        /// How many squares it is seen to fly. Where it really stopped may be a secret.
        pub squares: usize,
    }
}

impl Board {
    /// Builds a board. Squares with the same `look` share a tile, which keeps a large board small.
    pub(crate) fn new<Appearance: Eq + Copy>(
        game: &Rulebook,
        size: Size,
        look: impl Fn(Square) -> Appearance,
        tile: impl Fn(Appearance) -> Tile,
    ) -> Self {
        // There are few looks, so a search finds one as quickly as a hash would.
        let mut looks = Vec::new();
        let mut index_of = |look| {
            let known = looks.iter().position(|&known| known == look);
            known.unwrap_or_else(|| {
                looks.push(look);
                looks.len() - 1
            }) as u16
        };
        let cells = size.squares().map(|square| index_of(look(square))).collect();
        Self {
            columns: (1..=size.width()).map(|x| game.coordinates(Square::new(x, 1)).x).collect(),
            rows: (1..=size.height()).map(|y| game.coordinates(Square::new(1, y)).y).collect(),
            tiles: looks.into_iter().map(tile).collect(),
            cells,
            pieces: Vec::new(),
            flight: None,
            bumped: None,
            happening: None,
        }
    }

    /// The part of at most `side` squares a side around this one, and its place in that part.
    pub fn around(&self, centre: Square, side: u8) -> (Self, Square) {
        self.part(centre, usize::from(side), usize::from(side))
    }

    /// Cuts out a part of the board around `centre`, of at most this width and height.
    pub fn part(&self, centre: Square, width: usize, height: usize) -> (Self, Square) {
        let window = |centre: u8, length: usize, room: usize| {
            let shown = length.min(room);
            let first = usize::from(centre - 1).saturating_sub(shown / 2).min(length - shown);
            first..first + shown
        };
        let (xs, ys) = (
            window(centre.x, self.columns.len(), width),
            window(centre.y, self.rows.len(), height),
        );
        let within = |Square { x, y }| {
            Square::new(x.wrapping_sub(xs.start as u8), y.wrapping_sub(ys.start as u8))
        };
        let rows = self.cells.chunks(self.columns.len()).take(ys.end).skip(ys.start);
        let part = Self {
            columns: self.columns[xs.clone()].to_vec(),
            rows: self.rows[ys.clone()].to_vec(),
            cells: rows.flat_map(|row| &row[xs.clone()]).copied().collect(),
            pieces: self
                .pieces
                .iter()
                .map(|piece| Piece { square: within(piece.square), ..piece.clone() })
                .collect(),
            ..self.clone()
        };
        (part, within(centre))
    }

    /// Shows what the last step brought about, such as a bump, or an arrow that flies until the viewer can see that it `stops`.
    pub(crate) fn show_last(
        &mut self,
        last: Option<&Step>,
        stops: impl Fn(Square, Option<Thing>) -> bool,
    ) {
        let Some(&Step { seat, effect, player, .. }) = last else { return };
        self.bumped = (effect == Effect::Bumped).then_some(seat);
        let happening = match effect {
            Effect::Slipped(_) => Some(Happening::Slip),
            Effect::Grabbed => Some(Happening::Gold),
            Effect::Shot { killed: Some(Thing::Wumpus) } => Some(Happening::Scream),
            Effect::Shot { killed: Some(_) } => Some(Happening::Bellow),
            Effect::Moved if player.percepts.has(Percept::Fed) => Some(Happening::Fed),
            Effect::Moved if player.percepts.has(Percept::Held) => Some(Happening::Held),
            _ => None,
        };
        self.happening = happening.map(|kind| PlacedHappening { kind, square: player.pose.square });
        if let Effect::Shot { killed } = effect {
            let stops = |square| stops(square, killed);
            let line = player.pose.line(self.size());
            let squares = line.clone().position(stops).map_or(line.count(), |before| before + 1);
            self.flight =
                Some(Flight { from: player.pose.square, facing: player.pose.facing, squares });
        }
    }

    /// Returns the board's width and height.
    pub fn size(&self) -> Size {
        Size::new(self.columns.len(), self.rows.len()).expect("a board is made from a size")
    }

    /// Returns the tile that is drawn on this square.
    pub fn tile(&self, square: Square) -> &Tile {
        &self.tiles[usize::from(self.cells[self.size().index(square)])]
    }
}

impl Piece {
    pub(crate) fn player(player: &Player, seat: usize, game: &Rulebook) -> Self {
        Self {
            art: Art::of_player(seat),
            square: player.pose.square,
            facing: (game.moves != MoveKind::Squares).then_some(player.pose.facing),
            outcome: player.outcome,
            has_gold: player.gold > 0,
            badge: (game.players > 1).then_some(seat + 1),
            to_move: false,
        }
    }
}

impl Art {
    pub(crate) fn of_player(seat: usize) -> Self {
        if seat == 0 { Self::Hero } else { Self::Rival }
    }

    pub(crate) fn of(thing: Thing, dead: bool) -> Self {
        match (thing, dead) {
            (Thing::Pit, _) => Self::Pit,
            (Thing::Gold, _) => Self::Gold,
            (Thing::Wall, _) => Self::Wall,
            (Thing::Wumpus, false) => Self::Wumpus,
            (Thing::Wumpus, true) => Self::DeadWumpus,
            (Thing::Supmuw, false) => Self::Supmuw,
            (Thing::Supmuw, true) => Self::DeadSupmuw,
        }
    }
}
