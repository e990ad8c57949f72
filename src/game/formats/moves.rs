//! Moves as text: letters in a cave (`FLFG` or `NNE`), squares in a chase (`1,1 2,1`).

use crate::{
    error::{Result, error, quoted},
    world::{
        cave::{Cave, MoveKind, Setup},
        engine::{Action, Move},
        grid::{Facing, Square},
    },
};

/// Reads a list of moves: the letters of actions, or in a chase, squares.
pub fn read(text: &str, cave: &Cave) -> Result<Vec<Move>> {
    let separator = |character: char| character.is_whitespace() || character == ',';
    if cave.rules.game.moves == MoveKind::Squares {
        return Ok(read_squares(text, cave)?.into_iter().map(|to| move_to(to, cave)).collect());
    }
    let letters = text.chars().zip(1..).filter(|&(character, _)| !separator(character));
    let (what, all) = match cave.rules.game.moves {
        MoveKind::Directions => ("a direction", "N, E, S and W"),
        _ => ("an action", "F, L, R, G, S and C"),
    };
    let read = |(letter, place): (char, usize)| {
        of_letter(letter, cave).ok_or_else(|| {
            let letter = quoted(&letter.to_string());
            error!(Syntax, "{letter}, at place {place} of the actions, is not {what}: use {all}")
        })
    };
    letters.map(read).collect()
}

/// Reads the letter or the name of an action or a direction, or a chase's square.
pub fn read_one(text: &str, cave: &Cave) -> Result<Move> {
    let mut letters = text.trim().chars();
    let lone_letter = letters.next().filter(|_| letters.next().is_none());
    match (cave.rules.game.moves, lone_letter.and_then(|letter| of_letter(letter, cave))) {
        (MoveKind::Squares, _) => read_square(text, cave).map(|to| move_to(to, cave)),
        (_, Some(made)) => Ok(made),
        (MoveKind::Actions, None) => text.parse().map(Move::Act),
        (MoveKind::Directions, None) => text.parse().map(Move::Head).map_err(|_| {
            error!(Syntax, "{} is no move: choose north, east, south or west", quoted(text))
        }),
    }
}

fn of_letter(letter: char, cave: &Cave) -> Option<Move> {
    match cave.rules.game.moves {
        MoveKind::Directions => {
            "ENWS".find(letter.to_ascii_uppercase()).map(|place| Move::Head(Facing::ALL[place]))
        }
        _ => Action::from_letter(letter).map(Move::Act),
    }
}

fn move_to(square: Square, cave: &Cave) -> Move {
    Move::Go(cave.rules.game.coordinates(square))
}

/// Reads a square of the cave, as its game numbers them.
pub fn read_square(text: &str, cave: &Setup) -> Result<Square> {
    cave.rules.game.square_at(text.parse()?, cave.size())
}

/// Reads squares such as `1,1 2,1` or `[1, 1], [2, 1]`.
pub fn read_squares(text: &str, cave: &Setup) -> Result<Vec<Square>> {
    let numbers = text.split(|c: char| c.is_whitespace() || ",;[]()".contains(c));
    let numbers: Vec<&str> = numbers.filter(|number| !number.is_empty()).collect();
    numbers.chunks(2).map(|pair| read_square(&pair.join(","), cave)).collect()
}

/// Writes a list of moves in the form that `read` accepts.
pub fn write(moves: &[Move]) -> String {
    let separator = if matches!(moves.first(), Some(Move::Go(_))) { " " } else { "" };
    moves.iter().map(Move::to_string).collect::<Vec<_>>().join(separator)
}
