//! The scene of Duel, where both players see everything.

use super::words;
use crate::{
    game::{
        narrate::briefing,
        scene::{Appearance, Board, Piece, Scene, Shown},
    },
    world::{
        cave::Thing,
        engine::{Engine, Environment, Step},
    },
};

pub fn scene(game: &Environment, last: Option<&Step>) -> Scene {
    let cave = game.cave();
    let look = |square| {
        let all = |thing| if thing == Thing::Gold { game.gold() } else { cave.all(thing) };
        Appearance {
            lit: true,
            exit: cave.is_start(square),
            wumpus_dead: !game.wumpus_alive(),
            things: Shown::Seen.wherever(|thing| all(thing).contains(square)),
            ..Appearance::default()
        }
    };
    let mut board = Board::new(cave.rules.game, cave.size(), look, Appearance::tile);
    for (seat, player) in game.players().iter().enumerate() {
        let to_move = seat == game.seat() && !player.outcome.is_over();
        board.pieces.push(Piece { to_move, ..Piece::player(player, seat, cave.rules.game) });
    }
    board.show_last(last, |square, killed| {
        killed.is_some_and(|creature| cave.has(creature, square))
    });
    let (message, goal) = if game.outcome().is_over() {
        (words::ending(game), String::new())
    } else {
        (words::news(game, last), words::goal(game))
    };
    let briefing = format!("{} {}", words::SHOT, briefing::scoring(cave));
    Scene {
        board,
        standing: (0..2).map(|seat| words::standing(game, seat).into()).collect(),
        message,
        goal,
        briefing,
    }
}
