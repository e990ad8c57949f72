//! Wumplus: Classic with several golds, walls and a supmuw.

use super::{
    Descriptor, GameKind,
    classic::{self, CLASSIC},
};
use crate::world::{
    cave::{Chance, Deal, Random, Rulebook, Scoring, Setting, Setup, Thing},
    grid::Size,
};

pub const WUMPLUS: Descriptor = Descriptor {
    rulebook: Rulebook {
        name: GameKind::Wumplus.name(),
        usual_size: Size::of_side(10),
        things: Thing::ALL,
        single_things: &[Thing::Supmuw],
        usual_golds: 3,
        settings: &[
            Setting::Scoring,
            Setting::Prices,
            Setting::Arrows,
            Setting::Pits,
            Setting::Walls,
            Setting::Seed,
        ],
        usual_scoring: Scoring::Wumplus,
        usual_pits: Chance::percent(8),
        usual_walls: Chance::percent(12),
        deal,
        ..classic::RULEBOOK
    },
    summary: "A larger cave, with walls and a friend.",
    how_to_play: &[
        "As in Classic, a breeze warns of a pit and a stench of a wumpus. There are usually several \
         golds, and each pays when you grab it.",
        "Walls are unseen until you bump into them. They stop arrows, but not smells or sounds.",
        "A moo means that the supmuw is on your square or one of the eight around it.",
        "Where there is a stench, the supmuw eats you. Otherwise it is a friend: in a pit it \
         catches you, and elsewhere it feeds you, once, for 100. You then sense “held” or “fed”. A \
         bellow means that your arrow killed it.",
    ],
    ..CLASSIC
};

fn deal(deal: &Deal, setup: &mut Setup, random: &mut Random) {
    let others = setup.start_in_corner();
    setup.dig_pits(&others, random);
    setup.all_mut(Thing::Wumpus).extend(random.pick_distinct(&others, deal.wumpuses));
    setup.all_mut(Thing::Supmuw).insert(random.pick(&others));
    setup.all_mut(Thing::Gold).extend(random.pick_distinct(&others, deal.golds));
    for square in others {
        if setup.things_on(square).next().is_none() && random.happens(setup.rules.walls) {
            setup.all_mut(Thing::Wall).insert(square);
        }
    }
}
