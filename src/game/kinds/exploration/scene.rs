//! The scene of Classic and Wumplus.

use super::Exploration;
use crate::{
    game::{
        kinds::Playable,
        narrate::{briefing, situation},
        scene::{Appearance, Board, Lens, Piece, Scene, Shown, Standing},
    },
    reasoning::knowledge::{CaveConclusions, History, Temper, Verdict},
    world::{
        cave::Thing,
        engine::{Engine, Step},
        grid::{Route, Square},
    },
};

pub fn scene(exploration: &Exploration, last: Option<&Step>, lens: Lens) -> Scene {
    let game = &exploration.environment;
    let (cave, player) = (game.cave(), game.player());
    let mut board = Board::new(
        cave.rules.game,
        cave.size(),
        |square| look(exploration, square, lens),
        Appearance::tile,
    );
    board.pieces.push(Piece::player(player, 0, cave.rules.game));
    board.show_last(last, |square, killed| is_seen_to_stop(exploration, square, killed, lens));
    let (message, goal) = if player.outcome.is_over() {
        (situation::ending(game, if lens.watching { "The explorer" } else { "You" }), String::new())
    } else {
        (situation::news(game, last), situation::goal(game, || has_way_home(exploration, lens)))
    };
    let briefing = format!("{} {}", briefing::cave(cave), briefing::scoring(cave));
    let [pose, rest] = situation::standing(player);
    Scene { board, standing: vec![Standing { pose, rest }], message, goal, briefing }
}

/// Only shooting the supmuw that guarded a pit can cut the way back.
fn has_way_home(exploration: &Exploration, lens: Lens) -> bool {
    let game = &exploration.environment;
    let is_ladder = |square| game.cave().is_start(square);
    exploration.knowledge.history().guarded_pit().is_none()
        || Route::shortest(
            game.player().pose,
            &exploration.safe_squares(lens.knowledge).firm,
            is_ladder,
        )
        .is_some()
}

/// Whether the viewer can tell that the last arrow ended on this square.
fn is_seen_to_stop(
    exploration: &Exploration,
    square: Square,
    killed: Option<Thing>,
    lens: Lens,
) -> bool {
    let things = look(exploration, square, lens).things;
    let is_shown = |thing: Thing| {
        matches!(things[thing as usize], Shown::Seen | Shown::Proved | Shown::Revealed)
    };
    let is_victim = || {
        let (knowledge, history) = (&exploration.knowledge, exploration.knowledge.history());
        if lens.reveal {
            return exploration.environment.victims().last() == Some(&square);
        }
        let victim = history.background().victim(history.screams.len() - 1, square);
        knowledge.conclusions().facts.value(victim) == Some(true)
    };
    is_shown(Thing::Wall)
        || killed.is_some_and(|creature| {
            is_shown(creature) && (creature == Thing::Supmuw || is_victim())
        })
}

fn look(exploration: &Exploration, square: Square, lens: Lens) -> Appearance {
    let (game, history) = (&exploration.environment, exploration.knowledge.history());
    let known = lens.knowledge.then(|| exploration.knowledge.conclusions());

    let shown = |thing: Thing| {
        let truth = if thing == Thing::Gold { game.gold() } else { game.cave().all(thing) };
        let inferred = known.map_or(Shown::Nothing, |known| infer(thing, square, history, known));
        match inferred {
            _ if is_seen(thing, square, history) => Shown::Seen,
            Shown::Proved => Shown::Proved,
            _ if lens.reveal && truth.contains(square) => Shown::Revealed,
            Shown::Suspected if lens.reveal => Shown::Nothing,
            _ => inferred,
        }
    };
    let things = std::array::from_fn(|thing| shown(Thing::ALL[thing]));
    // A square that cannot kill may still turn out to be a wall, and nobody can stand on that.
    let is_wall = things[Thing::Wall as usize] == Shown::Revealed;
    let safe = !is_wall && known.is_some_and(|known| known.safe.contains(square));
    let supmuw_wild = match things[Thing::Supmuw as usize] {
        Shown::Nothing | Shown::Refuted => false,
        _ if lens.reveal => game.cave().smells(square),
        _ => lens.knowledge && exploration.knowledge.temper() == Some(Temper::Foe),
    };
    let (may_live, must_live) = match (things[Thing::Wumpus as usize], known) {
        (Shown::Proved, Some(known)) if !lens.reveal => {
            (known.may_live.contains(square), known.must_live.contains(square))
        }
        (Shown::Proved | Shown::Revealed, _) => [game.living_wumpuses().contains(square); 2].into(),
        _ => (true, true),
    };
    Appearance {
        uncovered: lens.reveal,
        safe,
        things,
        supmuw_wild,
        wumpus_dead: !may_live,
        wumpus_perhaps_dead: may_live && !must_live,
        ..Appearance::sensed(square, history)
    }
}

/// Whether a percept showed the thing itself.
fn is_seen(thing: Thing, square: Square, history: &History) -> bool {
    match thing {
        Thing::Gold => history.glitters.contains(square),
        Thing::Wall => history.walls.contains(square),
        Thing::Supmuw => history.supmuw == Some(square),
        Thing::Pit => history.guarded_pit() == Some(square),
        Thing::Wumpus => false,
    }
}

fn infer(thing: Thing, square: Square, history: &History, known: &CaveConclusions) -> Shown {
    let size = history.size();
    let has_sign = || match thing {
        Thing::Pit => history.breezes.borders(square),
        Thing::Wumpus => known.may_live.contains(square) && history.stenches.borders(square),
        Thing::Supmuw => {
            history.supmuw_alive
                && size.on_or_around(square).any(|near| history.moos.contains(near))
        }
        Thing::Gold | Thing::Wall => false,
    };
    match known.verdict(thing, square) {
        Verdict::Yes => Shown::Proved,
        // That a square holds no wall, or that a game has no supmuw, goes without saying.
        Verdict::No if thing == Thing::Wall || !history.briefing.game.has(thing) => Shown::Nothing,
        Verdict::No => Shown::Refuted,
        Verdict::Unknown if has_sign() => Shown::Suspected,
        Verdict::Unknown => Shown::Nothing,
    }
}
