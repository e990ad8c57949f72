//! What the player is told about the cave.

use super::words::{counted, listed};
use crate::{
    cave::{Cave, Chance, Pits, Prices, Thing},
    engine::Briefing,
};

/// Such as "4×4 cave with 1 wumpus and 1 gold. Each square but the start is a pit with chance 0.2."
pub fn cave(cave: &Cave) -> String {
    let Briefing { game, size, wumpuses, supmuws, golds, pits, walls, .. } = Briefing::of(cave);
    let mut contents =
        vec![if wumpuses == 0 { "no wumpus".to_owned() } else { "1 wumpus".to_owned() }];
    if game.has(Thing::Supmuw) {
        contents.push(if supmuws == 0 { "no supmuw" } else { "1 supmuw" }.to_owned());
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
    format!("{}×{} cave with {}{dealt}.", size.width(), size.height(), listed(contents, "and"))
}

pub fn scoring(cave: &Cave) -> String {
    let Prices { arrow, death, gold_pays_on_grab } = cave.rules.scoring.prices();
    let arrow = if arrow == 0 { String::new() } else { format!(", the arrow −{arrow}") };
    let paid = if gold_pays_on_grab { "when grabbed" } else { "when carried out" };
    format!(
        "Each action −{}{arrow}, death −{death}; gold +{} {paid}.",
        Prices::ACTION,
        Prices::GOLD
    )
}
