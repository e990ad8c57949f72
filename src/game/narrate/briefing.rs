//! What the player is told about the cave.

use crate::{
    words::{counted, listed, signed},
    world::{
        cave::{Arrows, Cave, Chance, Pits, Prices, Thing},
        engine::Briefing,
    },
};

/// Describes the cave, as in "4×4 cave with 1 wumpus and 1 gold; pits with chance 0.2."
pub fn cave(cave: &Cave) -> String {
    let Briefing { game, size, wumpuses, supmuws, golds, pits, walls, .. } = Briefing::of(cave);
    let mut contents = vec![Thing::Wumpus.counted(wumpuses)];
    if game.has(Thing::Supmuw) {
        contents.push(Thing::Supmuw.counted(supmuws));
    }
    contents.push(counted(golds, "gold"));
    let mut chances = Vec::new();
    match pits {
        Pits::Exactly(count) => contents.push(format!("exactly {}", counted(count, "pit"))),
        Pits::Chance(chance) => chances.push(format!("pits with chance {chance}")),
    }
    chances.extend((walls != Chance::NEVER).then(|| format!("walls with chance {walls}")));
    let dealt =
        if chances.is_empty() { String::new() } else { format!("; {}", listed(chances, "and")) };
    let quiver = match cave.arrows() {
        Arrows::Count(1) => String::new(),
        many => format!(" You start with {}.", many.in_words()),
    };
    let contents = listed(contents, "and");
    format!("{}×{} cave with {contents}{dealt}.{quiver}", size.width(), size.height())
}

/// Such as "Each action −1, the arrow −10, death −1000; gold +1000 when carried out."
pub fn scoring(cave: &Cave) -> String {
    let Prices { forward, action, arrow, gold, death, escape } = cave.rules.prices();
    let mut prices = if forward == action {
        vec![format!("Each action {}", signed(action))]
    } else {
        vec![format!("Each move {}, any other action {}", signed(forward), signed(action))]
    };
    let an_arrow = if cave.arrows() == Arrows::Count(1) { "the arrow" } else { "an arrow" };
    for (what, price) in [(an_arrow, arrow), ("death", death), ("climbing out", escape)] {
        prices.extend((price != 0).then(|| format!("{what} {}", signed(price))));
    }
    let paid = if cave.rules.scoring.pays_on_grab() { "when grabbed" } else { "when carried out" };
    format!("{}; gold {} {paid}.", prices.join(", "), signed(gold))
}
