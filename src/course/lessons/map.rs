//! A small cave that a student draws in a lesson. Its link has a character for each square.

use std::fmt;

use crate::{
    error::{Result, error, quoted, require},
    game::{
        kinds::{Position, classic},
        scene::{Appearance, Board, Piece, Shown, Tile},
    },
    world::{
        cave::{Arrows, Cave, Rules, Setup, Thing},
        engine::Player,
        grid::{Facing, Pose, Size, Square},
    },
};

/// The character on each square. A dot is an empty square.
pub struct Map {
    pub size: Size,
    /// They go row by row from the bottom.
    cells: Vec<char>,
}

impl Map {
    /// Reads rows from the top, with `/` between them. `letters` are those that may stand beside dots.
    pub fn read(text: &str, letters: &str, longest_side: usize) -> Result<Self> {
        let rows: Vec<Vec<char>> =
            text.split('/').rev().map(|row| row.trim().chars().collect()).collect();
        let (width, height, cells) = (rows[0].len(), rows.len(), rows.concat());
        require!(
            rows.iter().all(|row| row.len() == width),
            Syntax,
            "the rows of a cave have / between them, and are all of one length"
        );
        require!(
            width.max(height) <= longest_side,
            TooLarge,
            "this lesson takes a cave of at most {longest_side} squares a side"
        );
        let stranger = cells.iter().find(|&&cell| cell != '.' && !letters.contains(cell));
        require!(
            stranger.is_none(),
            Syntax,
            "a square here is a dot or one of {letters}, and not {}",
            quoted(&String::from_iter(stranger))
        );
        Ok(Self { size: Size::new(width, height)?, cells })
    }

    /// Makes a map from the character of each square.
    pub fn new(size: Size, cell: impl Fn(Square) -> char) -> Self {
        Self { size, cells: size.squares().map(cell).collect() }
    }

    /// Draws a game's whole cave, with the first gold that the player does not stand on.
    pub fn of(position: &Position) -> Result<Self> {
        let (cave, here) = (position.cave(), position.players()[0].pose.square);
        let start = if cave.has(Thing::Gold, here) { cave.start(0).square } else { here };
        let gold = cave.all(Thing::Gold).iter().find(|&gold| gold != start);
        let gold = gold.ok_or_else(|| error!(Unsupported, "that cave has no gold to walk to"))?;
        let obstacle = |square| {
            [Thing::Wall, Thing::Pit, Thing::Wumpus]
                .into_iter()
                .find(|&thing| cave.has(thing, square))
        };
        Ok(Self::new(cave.size(), |square| match square {
            _ if square == start => '>',
            _ if square == gold => 'G',
            _ => obstacle(square).map_or('.', Thing::letter),
        }))
    }

    /// Makes the cave that the map draws, under these rules.
    pub fn cave(&self, rules: Rules) -> Result<Cave> {
        let mut setup = Setup::empty(rules, self.size);
        setup.starts[0] = Some(Pose::new(self.only('>', "the explorer")?, Facing::East));
        for &thing in Thing::ALL {
            setup
                .all_mut(thing)
                .extend(self.size.squares().filter(|&square| self.at(square) == thing.letter()));
        }
        Ok(setup.validate()?)
    }

    /// Gives a square's character.
    pub fn at(&self, square: Square) -> char {
        self.cells[self.size.index(square)]
    }

    /// Tests whether an adjacent square has one of these letters.
    pub fn is_beside(&self, letters: &str, square: Square) -> bool {
        self.size.beside(square).any(|beside| letters.contains(self.at(beside)))
    }

    /// Gives the square with this letter, of which there must be just one. `what` says what it is.
    pub fn only(&self, letter: char, what: &str) -> Result<Square> {
        match self.size.squares().filter(|&square| self.at(square) == letter).collect::<Vec<_>>()[..]
        {
            [only] => Ok(only),
            _ => Err(error!(Invalid, "the cave needs exactly one {letter}, which is {what}")),
        }
    }

    /// Draws the cave with no words on it, and perhaps with its breezes and stenches.
    pub fn board(&self, has_warnings: bool) -> Board {
        let look = |square| {
            let is_warned =
                |letter| has_warnings && self.at(square) == '.' && self.is_beside(letter, square);
            Appearance {
                lit: true,
                breeze: is_warned("P"),
                stench: is_warned("W"),
                things: Shown::Seen.wherever(|thing| thing.letter() == self.at(square)),
                ..Appearance::default()
            }
        };
        let tile = |look: Appearance| Tile { caption: String::new(), ..look.tile() };
        let mut board = Board::new(&classic::RULEBOOK, self.size, look, tile);
        let explorer = |square| {
            let player = Player::at(Pose::new(square, Facing::East), Arrows::NONE);
            Piece { facing: None, ..Piece::player(&player, 0, &classic::RULEBOOK) }
        };
        board.pieces.extend(self.only('>', "").ok().map(explorer));
        board
    }
}

impl fmt::Display for Map {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let rows = self.cells.chunks(self.size.width().into()).rev();
        f.write_str(&rows.map(String::from_iter).collect::<Vec<_>>().join("/"))
    }
}
