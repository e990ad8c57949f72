//! The timeline, walking by tap, and what a view gives away.

use wumpus::{
    Action, Facing, Outcome,
    game::{formats::moves, play::walk, scene::Lens, view::View},
};

use crate::support::{at, knowledge, played};

#[test]
fn going_back_undoes_a_death_and_what_it_taught() {
    let mut game = played("book", "FF");
    game.seek(1);
    assert_eq!((game.position().outcome(), game.position().score()), (Outcome::Playing, -1));
    assert_eq!(knowledge(&game).conclusions(), knowledge(&played("book", "F")).conclusions());
    game.seek(9);
    assert_eq!(game.position().outcome(), Outcome::Fell);
}

#[test]
fn only_a_different_move_drops_the_future() {
    let mut game = played("book", "FLF");
    game.seek(0);
    game.play(Action::Forward.into()).unwrap();
    assert_eq!(moves::write(game.moves()), "FLF");
    game.play(Action::Right.into()).unwrap();
    assert_eq!(moves::write(game.moves()), "FR");
}

#[test]
fn a_walk_keeps_to_known_ground() {
    let walk = |actions, x, y, informed| {
        let walk = walk::walk_to(played("book", actions).position(), at(x, y), informed, true);
        walk.map(|walk| (moves::write(&walk.moves), walk.stops_short)).ok()
    };
    assert_eq!(
        walk("F", 3, 1, false),
        Some(("F".into(), false)),
        "a neighbour is the player's own choice"
    );
    assert_eq!(walk("F", 1, 2, false), Some(("LLFRF".into(), false)), "round the unknown [2,2]");
    assert_eq!(walk("FLLF", 3, 1, true), Some(("LLF".into(), true)));
    assert_eq!(walk("F", 4, 4, true), None);
    assert_eq!(walk("FLLFRFLLF", 2, 2, true), Some(("LFLF".into(), false)));
    assert_eq!(
        walk("FLLFRFLLF", 2, 2, false),
        Some(("LFL".into(), true)),
        "inference is not given away"
    );
    assert_eq!(
        moves::write(&walk::step_towards(played("book", "").position(), Facing::South).unwrap()),
        "RF"
    );
}

#[test]
fn a_view_is_the_same_for_caves_that_feel_the_same() {
    let view = |source, reveal| {
        View::of(&played(source, "FS"), Lens { knowledge: true, reveal, ..Lens::default() })
    };
    let (near, far) = ("G . . . . | > . . W .", ". . . P G | > . . . W");
    assert_eq!(view(near, false), view(far, false));
    assert_ne!(view(near, true), view(far, true));
}

#[test]
fn new_conclusions_are_marked() {
    let news = |actions| {
        let view = View::of(&played("book", actions), Lens { knowledge: true, ..Lens::default() });
        view.knowledge
            .unwrap()
            .facts
            .into_iter()
            .filter(|fact| fact.new)
            .map(|fact| fact.text)
            .collect::<Vec<_>>()
    };
    assert_eq!(news("FLLFRF")[..3], ["Wumpus [1,3]", "Pit [3,1]", "Safe [2,2]"]);
    assert!(news("FLLFRFR").is_empty());
}
