//! The scene of Chase.

use super::words;
use crate::{
    game::scene::{Art, Board, Ground, Lens, Piece, Scene, Tile},
    world::engine::{Chase, Engine, Outcome, Step},
};

pub fn scene(chase: &Chase, last: Option<&Step>, lens: Lens) -> Scene {
    let (cave, player, sight) = (chase.cave(), chase.player(), chase.sight());
    let within_reach =
        |square| square == sight.player || sight.legal_moves().any(|legal| legal == square);
    let tile = |lit| {
        let (ground, description) =
            if lit { (Ground::Lit, "within reach") } else { (Ground::Dark, "out of reach") };
        Tile { ground, description: description.to_owned(), ..Tile::default() }
    };
    let mut board = Board::new(cave.rules.game, cave.size(), within_reach, tile);
    let hunter = Piece::player(player, 0, cave.rules.game);
    let art = if player.outcome == Outcome::Won { Art::DeadWumpus } else { Art::Wumpus };
    let wumpus = sight.wumpus.or(lens.reveal.then_some(chase.wumpus()));
    let piece =
        wumpus.map(|square| Piece { art, square, outcome: Outcome::Playing, ..hunter.clone() });
    board.pieces.extend([Some(hunter), piece].into_iter().flatten());
    let goal = if player.outcome.is_over() { "" } else { words::goal(sight) };
    Scene {
        board,
        standing: vec![words::standing(chase).into()],
        message: words::news(chase, last),
        goal: goal.to_owned(),
        briefing: words::RULE.to_owned(),
    }
}
